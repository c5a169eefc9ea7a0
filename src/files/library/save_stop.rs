//! Saving a stop into a `lessons.toml`. A failure leaves the file as it is, and says why.

use std::io;
use std::path::{Path, PathBuf};

use super::Library;
use super::courses::{CourseFile, MAX_BYTES};
use crate::catalogue::{cause, say};
use crate::course::{LessonId, Stop, StopEdit, StopText};
use crate::files::read::{read_at_most, stamp};
use crate::files::replace::replace;
use crate::files::{Item, LESSONS_FILE, lessons_file_in};
use crate::format::decode;

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Library {
    /// Says why a stop cannot be saved, whatever its words are.
    pub(crate) fn obstacle_to(&self, edit: &StopEdit) -> Option<String> {
        let beside = edit.setup.beside.as_ref().and_then(|run| run.typed.as_ref());
        match &edit.lesson {
            Some(lesson) if lesson.source.path.is_none() => Some(say!("record-built-in")),
            None if edit.setup.overrides.replay.is_some() => Some(say!("record-live-trace")),
            None if self.files[edit.file].origin.path().is_none() => {
                Some(say!("record-unsaved-maze"))
            }
            _ => beside.filter(|typed| typed.is_any_on()).map(|_| say!("record-typed-beside")),
        }
    }

    /// Saves the stop and reloads the courses. Returns its lesson and, unless it is removed, its index.
    pub(crate) fn save_stop(
        &mut self,
        edit: &StopEdit,
        words: &StopText,
    ) -> Result<(LessonId, Option<usize>), String> {
        let case = self.files[edit.file].cases().get(edit.case).cloned();
        let case = case.ok_or_else(|| say!("file-lacks-case"))?;
        let maze = self.files[edit.file].origin.path().unwrap_or(Path::new("")).to_owned();
        let path = match edit.lesson.as_ref().and_then(|lesson| lesson.source.path.as_deref()) {
            Some(path) => path.to_owned(),
            None => self.course_for(&maze),
        };
        let seen = stamp(&path);
        let (old, mark) = read_for_editing(&path)?;
        let (new, place) = edit.apply(&old, words, &case, || name_from(&path, &maze))?;
        replace(&path, format!("{mark}{new}").as_bytes(), seen).map_err(|why| why.to_string())?;
        self.reload_courses();
        let lesson = match &edit.lesson {
            Some(lesson) => self.lesson(Item::Lesson(lesson.id)),
            None => self.lessons.iter().rfind(|it| it.source.path.as_deref() == Some(&path)),
        };
        let lesson = lesson.ok_or_else(|| say!("file-just-changed"))?;
        let has_place = |stop: &Stop| !words.is_empty() && stop.places.contains(&place);
        Ok((lesson.id, lesson.stops.iter().position(has_place)))
    }

    /// Finds the nearest course above a maze, or else a new one beside it.
    fn course_for(&mut self, maze: &Path) -> PathBuf {
        let depth = |course: &&CourseFile| {
            let folder = std::path::absolute(&course.path).ok()?.parent()?.to_owned();
            Some(maze.strip_prefix(folder).ok()?.components().count())
        };
        let above = self.courses.iter().filter(|course| depth(course).is_some());
        above.min_by_key(depth).map(|course| course.path.clone()).unwrap_or_else(|| {
            let top = maze.parent().unwrap_or(maze).to_owned();
            let path = lessons_file_in(&top).unwrap_or_else(|| top.join(LESSONS_FILE));
            self.courses.push(CourseFile { path: path.clone(), top, stamp: None });
            path
        })
    }
}

/// Returns the maze's name as a course gives it.
fn name_from(course: &Path, maze: &Path) -> Result<String, String> {
    let course = std::path::absolute(course).map_err(|error| cause(&error))?;
    let within = maze.strip_prefix(course.parent().unwrap_or(&course)).unwrap_or(maze);
    let parts: Option<Vec<&str>> = within.iter().map(|part| part.to_str()).collect();
    Ok(parts.ok_or_else(|| say!("record-name-is-not-text"))?.join("/"))
}

/// Returns the text, and the byte order mark that it needs if it was not plain UTF-8.
fn read_for_editing(path: &Path) -> Result<(String, &'static str), String> {
    let bytes = match read_at_most(path, MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(|error| cause(&error))?,
    };
    match decode(&bytes) {
        text if text.as_bytes() == bytes => Ok((text, "")),
        text if !text.contains(char::REPLACEMENT_CHARACTER) => Ok((text, BYTE_ORDER_MARK)),
        _ => Err(say!("record-unsure-encoding")),
    }
}
