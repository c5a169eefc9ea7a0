//! What the parts of the state share during one update.

use std::time::Duration;

use crate::maze::Puzzle;
use crate::solve::always_decided;
use crate::teach::Overrides;
use crate::tui::task::Effects;

pub(crate) struct Context {
    pub effects: Effects,
    pub notice: Option<String>,
    pub timeout: Option<Duration>,
    /// What the command line asks for. It overrides every lesson.
    pub flags: Overrides,
}

impl Context {
    /// How long the exact solver may try.
    pub(crate) fn timeout_for(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.timeout.filter(|_| !always_decided(puzzle))
    }

    pub(crate) fn say(&mut self, notice: String) {
        self.notice = Some(notice);
    }
}
