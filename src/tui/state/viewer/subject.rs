//! A case or a lesson, taken from the library to be viewed.

use crate::catalogue::{Text, keep};
use crate::course::Lesson;
use crate::files::{Item, Library, Title};
use crate::maze::Puzzle;

pub(crate) struct Subject {
    pub item: Item,
    pub title: Title,
    /// As the file has it.
    pub case: Puzzle,
    pub lesson: Option<Lesson>,
    /// What the reader had to say about the file.
    pub warning: Option<Text>,
}

impl Subject {
    pub(crate) fn of(library: &Library, item: Item) -> Option<Self> {
        let case = library.case(item)?.clone();
        let file = &library.files[library.file_of(item)?];
        let error = file.fault().map(|fault| keep!("error-later-in-file", fault = fault.brief()));
        let warning = error.or_else(|| file.warning());
        Some(Self {
            item,
            title: library.title(item),
            case,
            lesson: library.lesson(item).cloned(),
            warning,
        })
    }
}
