//! Courses: each `lessons.toml` of the library, read and read again.

mod lesson;
mod messages;
mod reading;
mod recording;
mod rewording;
mod schema;
mod toml_text;
pub(crate) mod trace_file;
mod wording;

use std::path::{Path, PathBuf};

pub(crate) use lesson::{Lesson, Stop};
pub(crate) use recording::{Recording, Words};

use self::reading::Source;
use super::file::{Stamp, read_at_most, stamp};
use super::spelling::Spellings;
use super::{Fault, Library, Origin};
use crate::catalogue::say;
use crate::format::{Ambiguity, decode_plausibly};
use crate::text::{printable, printable_path};

pub(crate) const LESSONS_FILE: &str = "lessons.toml";
const MAX_BYTES: u64 = 4 << 20;

/// A `lessons.toml`, which need not exist yet.
#[derive(Clone)]
pub(super) struct Course {
    path: PathBuf,
    /// The folder from which its mazes are named in the browser.
    top: PathBuf,
    stamp: Option<Stamp>,
}

/// A folder's `lessons.toml`, in whatever letter case.
pub(crate) fn lessons_file_in(folder: &Path) -> Option<PathBuf> {
    Spellings::default().find(folder, LESSONS_FILE)
}

impl Library {
    pub(super) fn add_built_in_course(&mut self, text: &str) {
        self.add_lessons(&Source::new(LESSONS_FILE, None, text.into()), &mut |library, name| {
            library.files.iter().position(|file| file.name == name)
        });
    }

    pub(super) fn add_course(&mut self, path: &Path, top: &Path, spellings: &mut Spellings) {
        self.courses.push(Course { path: path.into(), top: top.into(), stamp: stamp(path) });
        let name = printable_path(path);
        match read_at_most(path, MAX_BYTES) {
            Err(_) if path.symlink_metadata().is_err() => {}
            Err(error) => self.faults.push(Fault::of_error(&name, &error)),
            Ok(bytes) => {
                let (text, ambiguity) = decode_plausibly(&bytes);
                self.warnings.extend(ambiguity.map(|it| warning_of_encoding(&name, it)));
                self.add_lessons(&Source::new(&name, Some(path), text), &mut |library, file| {
                    let file = spellings.find(path.parent()?, file)?;
                    let name = printable_path(file.strip_prefix(top).unwrap_or(&file));
                    Some(library.add_file(name, Origin::Path(file)))
                });
            }
        }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.lessons.first().is_some_and(|lesson| lesson.source.path.is_none())
    }

    pub(crate) fn course_paths(&self) -> impl Iterator<Item = &Path> {
        self.courses.iter().map(|course| course.path.as_path())
    }

    pub(crate) fn has_changed_course(&self) -> bool {
        self.courses.iter().any(|course| stamp(&course.path) != course.stamp)
    }

    /// Each then counts as changed.
    pub(crate) fn forget_course_stamps(&mut self) {
        self.courses.iter_mut().for_each(|course| course.stamp = None);
    }

    /// Reads every course again, and those of its mazes that have changed. No file changes its number.
    pub(crate) fn reload_courses(&mut self) {
        for file in self.files.iter_mut().filter(|it| it.origin.path().is_some()) {
            if let Some(changed) = file.contents.as_ref().and_then(|_| file.read_if_changed()) {
                file.contents = Some(changed.into());
            }
        }
        self.lessons.retain(|lesson| lesson.source.path.is_none());
        (self.faults, self.warnings) = (self.folder_faults.clone(), Vec::new());
        let spellings = &mut Spellings::default();
        for Course { path, top, .. } in std::mem::take(&mut self.courses) {
            self.add_course(&path, &top, spellings);
        }
    }

    /// Takes over what a clone has reloaded. The file that is open is left to its own watcher.
    pub(crate) fn take_courses(&mut self, mut clone: Self, open_file: Option<usize>) {
        for (number, (theirs, ours)) in clone.files.iter_mut().zip(&mut self.files).enumerate() {
            if theirs.contents.is_none() || open_file == Some(number) && ours.contents.is_some() {
                theirs.contents = ours.contents.take();
            }
        }
        *self = clone;
    }
}

fn warning_of_encoding(name: &str, ambiguity: Ambiguity) -> String {
    let Ambiguity { line, as_utf8, as_gbk, was_read_as_gbk } = ambiguity;
    let [utf8, gbk] = [as_utf8, as_gbk].map(|text| printable(&text));
    match was_read_as_gbk {
        true => say!("lessons-may-be-utf8", name, line, utf8, gbk),
        false => say!("lessons-may-be-gbk", name, line, utf8, gbk),
    }
}
