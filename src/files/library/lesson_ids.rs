//! Keeping a lesson's id while its `lessons.toml` is edited and read again.
//!
//! A lesson that is gone keeps its id too. So a slip in the file does not close the lesson that is
//! open, and mending the slip brings it back.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use crate::catalogue::Text;
use crate::course::{Lesson, LessonId};

/// The file gives a lesson no id, so it is recognized by these facts.
#[derive(Clone)]
pub(super) struct KnownLesson {
    course: Option<Arc<Path>>,
    title: Text,
    pub file: usize,
    pub case: usize,
    /// This is its index in `Library::lessons`, or `None` if it is gone.
    pub index: Option<usize>,
}

impl KnownLesson {
    fn new((index, lesson): (usize, &Lesson)) -> Self {
        let (course, title) = (lesson.source.path.clone(), lesson.title.clone());
        Self { course, title, file: lesson.file, case: lesson.case, index: Some(index) }
    }
}

/// Gives each lesson the id of the known one that has its title and its case, or failing that its
/// title, or failing that its case. Lessons that are alike are paired in their order.
pub(super) fn assign_ids(lessons: &mut [Lesson], known: &mut Vec<KnownLesson>) {
    let mut unpaired: Vec<KnownLesson> = lessons.iter().enumerate().map(KnownLesson::new).collect();
    let mut free: Vec<usize> = (0..known.len()).collect();
    free.sort_by_key(|&id| known[id].index.unwrap_or(usize::MAX));
    known.iter_mut().for_each(|lesson| lesson.index = None);
    for (by_title, by_case) in [(true, true), (true, false), (false, true)] {
        let key = |it: &KnownLesson| {
            let title = by_title.then(|| it.title.to_string());
            (it.course.clone(), title, by_case.then_some((it.file, it.case)))
        };
        let mut candidates: HashMap<_, Vec<usize>> = HashMap::new();
        for &id in free.iter().rev().filter(|&&id| known[id].index.is_none()) {
            candidates.entry(key(&known[id])).or_default().push(id);
        }
        unpaired.retain(|lesson| {
            let id = candidates.get_mut(&key(lesson)).and_then(Vec::pop);
            id.map(|id| known[id] = lesson.clone()).is_none()
        });
    }
    known.append(&mut unpaired);
    for (id, index) in known.iter().enumerate().filter_map(|(id, it)| Some((id, it.index?))) {
        lessons[index].id = LessonId(id);
    }
}
