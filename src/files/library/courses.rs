//! Each `lessons.toml` of the library, read and read again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Library, Placement, assign_ids};
use crate::catalogue::{Text, cause, keep, say};
use crate::course::{CourseFiles, CourseText, Lesson, LessonList};
use crate::files::read::{Stamp, read_at_most, stamp};
use crate::files::spelling::Spellings;
use crate::files::{FileFault, Origin};
use crate::format::decode;
use crate::maze::Puzzle;
use crate::search::Replay;
use crate::text::printable_path;

pub(super) const MAX_BYTES: u64 = 4 << 20;
const MAX_TRACE_BYTES: u64 = 8 << 20;

/// A `lessons.toml`, which need not exist yet.
#[derive(Clone)]
pub(super) struct CourseFile {
    pub path: PathBuf,
    /// The browser names its mazes from this folder.
    pub top: PathBuf,
    pub stamp: Option<Stamp>,
}

/// The files that one course may name.
struct NamedFiles<'a> {
    library: &'a mut Library,
    /// The built-in course has no file, and names only built-in mazes.
    course: Option<(&'a CourseFile, &'a mut Spellings)>,
}

impl CourseFiles for NamedFiles<'_> {
    fn find(&mut self, name: &str) -> Option<usize> {
        let Some((course, spellings)) = &mut self.course else {
            return self.library.files.iter().position(|file| file.name == name);
        };
        let file = spellings.find(course.path.parent()?, name)?;
        let name = printable_path(file.strip_prefix(&course.top).unwrap_or(&file));
        Some(self.library.add_file(name, Origin::Path(file)))
    }

    fn case(&mut self, file: usize, name: &str, index: usize) -> Result<Puzzle, Text> {
        self.library.read(file);
        let file = &self.library.files[file];
        file.cases().get(index).cloned().ok_or_else(|| match file.fault() {
            Some(fault) => keep!("lesson-maze-is-faulty", fault = fault.brief()),
            None => keep!("lesson-has-no-case", case = index + 1, name, cases = file.cases().len()),
        })
    }

    fn trace(&mut self, file: usize, puzzle: &Puzzle) -> Result<Arc<dyn Replay>, Text> {
        let file = &mut self.library.files[file];
        file.placement = Placement::Unlisted;
        let bytes = match &file.origin {
            Origin::BuiltIn(built_in) => built_in.to_vec(),
            Origin::Path(path) => read_at_most(path, MAX_TRACE_BYTES)
                .map_err(|error| Text::in_every_language(|| cause(&error)))?,
            Origin::Stdin | Origin::Pasted(_) => Vec::new(),
        };
        (self.library.read_trace)(&decode(&bytes), puzzle)
    }
}

impl Library {
    /// Reads these courses, each of which is a `lessons.toml` and the folder that was opened.
    pub(super) fn add_courses(&mut self, courses: impl Iterator<Item = (PathBuf, PathBuf)>) {
        let spellings = &mut Spellings::default();
        for (path, top) in courses {
            let course = CourseFile { stamp: stamp(&path), path: path.clone(), top };
            let name = printable_path(&path);
            match read_at_most(&path, MAX_BYTES) {
                Err(_) if path.symlink_metadata().is_err() => {}
                Err(error) => self.faults.push(FileFault::of_error(&name, &error)),
                Ok(bytes) => {
                    let text = CourseText::new(&name, Some(&path), decode(&bytes));
                    self.add_lessons(&text, Some((&course, spellings)));
                }
            }
            self.courses.push(course);
        }
        assign_ids(&mut self.lessons, &mut self.known_lessons);
    }

    pub(super) fn add_lessons(
        &mut self,
        text: &CourseText,
        course: Option<(&CourseFile, &mut Spellings)>,
    ) {
        let list = LessonList::read(text, &mut NamedFiles { library: self, course });
        let located = |diagnostic| FileFault::located(&text.name, diagnostic);
        let warning = |it| say!("lessons-warning", message = located(it).brief());
        self.faults.extend(list.faults.iter().map(located));
        self.warnings.extend(list.warnings.iter().map(warning));
        self.lessons.extend(list.lessons);
    }

    pub(crate) fn steps_out_of_reach(&self) -> impl Iterator<Item = FileFault> {
        self.lessons.iter().flat_map(|lesson| self.steps_out_of_reach_in(lesson))
    }

    pub(crate) fn steps_out_of_reach_in(&self, lesson: &Lesson) -> Vec<FileFault> {
        let faults = lesson.steps_out_of_reach(&self.files[lesson.file].cases()[lesson.case]);
        faults.iter().map(|it| FileFault::located(&lesson.source.name, it)).collect()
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

    /// Reads every course again, and those of its mazes that have changed.
    pub(crate) fn reload_courses(&mut self) {
        for file in self.files.iter_mut().filter(|it| it.origin.path().is_some()) {
            if let Some(changed) = file.contents.as_ref().and_then(|_| file.read_if_changed()) {
                file.contents = Some(changed.into());
            }
        }
        self.lessons.retain(|lesson| lesson.source.path.is_none());
        (self.faults, self.warnings) = (self.folder_faults.clone(), Vec::new());
        let courses = std::mem::take(&mut self.courses);
        self.add_courses(courses.into_iter().map(|course| (course.path, course.top)));
    }

    /// Takes over what a clone has reloaded. The file that is open is left to its own watcher.
    pub(crate) fn take_courses(&mut self, mut clone: Self, open_file: Option<usize>) {
        for (number, (theirs, ours)) in clone.files.iter_mut().zip(&mut self.files).enumerate() {
            if theirs.contents.is_none() || open_file == Some(number) && ours.contents.is_some() {
                theirs.contents = ours.contents.take();
            }
        }
        *self = Self { revision: self.revision + 1, ..clone };
    }
}
