//! How a viewer was left.

use super::lesson::LessonCursor;
use super::playback::Playback;
use super::view::ViewState;
use crate::course::Lesson;
use crate::maze::Puzzle;
use crate::run::Overrides;

/// Enough to open a case again as it was left, without keeping its runs in memory.
#[derive(Default)]
pub(crate) struct Bookmark {
    pub case: Option<Puzzle>,
    /// There is one for each run.
    pub overrides: Vec<Overrides>,
    pub step: u64,
    pub view: ViewState,
    pub playback: Playback,
    pub cursor: LessonCursor,
}

impl Bookmark {
    pub(crate) fn new(overrides: Overrides, step: u64, lesson: Option<&Lesson>) -> Self {
        let setup = lesson.map(|lesson| &lesson.opening.setup);
        let (overlay, panels) = setup.map(|it| (it.overlay, it.panels)).unwrap_or_default();
        let view = ViewState { overlay, panels, ..ViewState::default() };
        Self { overrides: vec![overrides], step, view, ..Self::default() }
    }

    pub(crate) fn is_for(&self, case: &Puzzle) -> bool {
        self.case.as_ref() == Some(case)
    }

    /// Keeps the method and the view, from the start, with the problem and T that the file now has.
    pub(crate) fn for_changed_case(self) -> Self {
        let overrides = self.overrides.iter().map(Overrides::for_another_case).collect();
        Self { overrides, step: 0, cursor: LessonCursor::default(), ..self }
    }
}
