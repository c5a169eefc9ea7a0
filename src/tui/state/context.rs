//! What the parts of the state share during one update.

use std::time::Duration;

use crate::maze::Puzzle;
use crate::solve::always_decided;
use crate::teach::Overrides;
use crate::tui::task::{Effects, Task};

pub(crate) struct Context {
    pub effects: Effects,
    pub notice: Option<String>,
    pub timeout: Option<Duration>,
    /// What the command line asks for overrides every lesson.
    pub flags: Overrides,
}

impl Context {
    /// Returns how long the exact solver may try.
    pub(crate) fn timeout_for(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.timeout.filter(|_| !always_decided(puzzle))
    }

    /// Starts work on the disk, which no key may have to wait for.
    pub(super) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        Task::in_background(&mut self.effects, move |_, _| Ok(work()))
    }

    pub(crate) fn say(&mut self, notice: String) {
        self.notice = Some(notice);
    }
}
