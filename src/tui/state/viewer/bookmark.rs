//! How a viewer was left.

use super::playback::Playback;
use crate::maze::Puzzle;
use crate::teach::{Overlay, Overrides};
use crate::tui::viewport::Camera;

/// What the side of the screen is given over to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Panel {
    #[default]
    Code,
    Savings,
    Tree,
}

/// How a step is looked at. None of it depends on the run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub overlay: Option<Overlay>,
    pub panel: Panel,
    pub camera: Camera,
}

/// Enough to open a case again as it was left, without keeping its runs in memory.
#[derive(Default)]
pub(crate) struct Bookmark {
    pub case: Option<Puzzle>,
    /// One for each run.
    pub overrides: Vec<Overrides>,
    pub step: u64,
    pub outlook: Outlook,
    pub playback: Playback,
}

impl Bookmark {
    pub(crate) fn new(overrides: Overrides, step: u64, overlay: Option<Overlay>) -> Self {
        let outlook = Outlook { overlay, ..Outlook::default() };
        Self { overrides: vec![overrides], step, outlook, ..Self::default() }
    }

    pub(crate) fn is_for(&self, case: &Puzzle) -> bool {
        self.case.as_ref() == Some(case)
    }

    /// The same method and outlook, from the start, with the problem and T that the file now has.
    pub(crate) fn for_changed_case(self) -> Self {
        let overrides = self.overrides.iter().map(Overrides::for_another_case).collect();
        Self { overrides, step: 0, ..self }
    }
}
