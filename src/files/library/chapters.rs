//! A course by chapter, and what the first screen offers besides.

use super::{Item, Library};
use crate::catalogue::say;
use crate::course::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Offer {
    Practice,
    OwnMazes,
    OwnProgram,
}

impl Offer {
    const ALL: [Self; 3] = [Self::Practice, Self::OwnMazes, Self::OwnProgram];

    /// Returns its name, a few words on it, and the whole story.
    pub(crate) fn words(self) -> [String; 3] {
        match self {
            Self::Practice => {
                [say!("home-practice"), say!("home-practice-brief"), say!("home-practice-story")]
            }
            Self::OwnMazes => {
                [say!("home-mazes"), say!("home-mazes-brief"), say!("home-mazes-story")]
            }
            Self::OwnProgram => {
                [say!("home-program"), say!("home-program-brief"), say!("home-program-story")]
            }
        }
    }
}

impl Library {
    /// Neighbours that have the same chapter in the same course are in one.
    pub(crate) fn chapters(&self) -> impl Iterator<Item = &[Lesson]> {
        let is_same = |one: &Lesson, next: &Lesson| {
            (&one.chapter, &one.source.path) == (&next.chapter, &next.source.path)
        };
        self.lessons.chunk_by(is_same).filter(|lessons| lessons[0].chapter.is_some())
    }

    pub(crate) fn chapter_of(&self, lesson: &Lesson) -> Option<usize> {
        lesson.chapter.as_ref()?;
        self.chapters().position(|lessons| lessons.iter().any(|it| it.id == lesson.id))
    }

    /// A chapter stands for its first lesson, and an offer for nothing.
    pub(crate) fn first_to_open(&self, item: Item) -> Option<Item> {
        match item {
            Item::Chapter(index) => self.chapters().nth(index).map(|it| Item::Lesson(it[0].id)),
            Item::Offer(_) => None,
            _ => Some(item),
        }
    }

    /// The built-in course is the first screen, which says what mazestep is.
    pub(crate) fn is_home(&self) -> bool {
        self.is_built_in() && self.chapters().next().is_some()
    }

    pub(super) fn lines_of_lessons(&self, is_open: &dyn Fn(Item) -> bool) -> Vec<Item> {
        let mut lines = Vec::new();
        let mut last = None;
        for lesson in &self.lessons {
            let chapter = self.chapter_of(lesson).map(Item::Chapter);
            lines.extend(chapter.filter(|_| chapter != last));
            lines.extend(chapter.is_none_or(is_open).then_some(Item::Lesson(lesson.id)));
            last = chapter;
        }
        lines.extend(Offer::ALL.map(Item::Offer).into_iter().filter(|_| self.is_home()));
        lines
    }
}
