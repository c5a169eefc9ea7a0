//! Lessons and their format, `lessons.toml`. Only text comes in and goes out: `files` has the disk.

mod asking;
mod editing;
mod lesson;
mod progress;
mod reading;
mod rewording;
mod schema;
mod toml_errors;
mod toml_text;
mod wording;

pub(crate) use asking::Answering;
pub(crate) use editing::{StopEdit, StopText};
pub(crate) use lesson::{Lesson, LessonId, LessonWords, Stop};
pub(crate) use progress::{Change, Deed, Progress};
pub(crate) use reading::{CourseFiles, CourseText, LessonList};
pub(crate) use wording::titles;
