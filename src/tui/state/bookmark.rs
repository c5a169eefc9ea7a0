//! How a viewer was left.

use super::playback::Playback;
use crate::maze::Puzzle;
use crate::search::Rule;
use crate::teach::Setup;
use crate::tui::viewport::Camera;

/// What the side of the screen is given over to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Panel {
    #[default]
    Code,
    Savings,
    Tree,
}

/// Enough to open a case again as it was left, without keeping its runs in memory.
#[derive(Default)]
pub(crate) struct Bookmark {
    pub case: Option<Puzzle>,
    pub setups: Vec<Setup>,
    pub step: u64,
    pub overlay: Option<Rule>,
    pub panel: Panel,
    pub camera: Camera,
    pub playback: Playback,
}

impl Bookmark {
    pub(crate) fn new(setup: Setup, step: u64) -> Self {
        Self { setups: vec![setup], step, ..Self::default() }
    }

    pub(crate) fn with_overlay(self, overlay: Option<Rule>) -> Self {
        Self { overlay, ..self }
    }

    pub(crate) fn is_for(&self, case: &Puzzle) -> bool {
        self.case.as_ref() == Some(case)
    }

    /// The same rules and view, from the start, with the problem and T that the file now has.
    pub(crate) fn for_changed_case(self) -> Self {
        let setups =
            self.setups.iter().map(|&setup| Setup { problem: None, time: None, ..setup }).collect();
        Self { setups, step: 0, ..self }
    }
}
