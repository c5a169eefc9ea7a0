//! Lessons and their format, `lessons.toml`. Only text comes in and goes out: `files` has the disk.

mod editing;
mod lesson;
mod reading;
mod rewording;
mod schema;
#[cfg(test)]
mod tests;
mod toml_errors;
mod toml_text;
pub(crate) mod trace_file;
mod wording;

pub(crate) use editing::{StopEdit, StopText};
pub(crate) use lesson::{Lesson, LessonId, Stop};
pub(crate) use reading::{CourseFiles, CourseText, LessonList};
