//! What the parts of the state share during one update.

use std::time::Duration;

use crate::maze::Puzzle;
use crate::solve::{Answer, always_decided, solve};
use crate::tui::task::{Effects, Task};

pub(crate) struct Context {
    pub effects: Effects,
    pub notice: Option<String>,
    pub timeout: Option<Duration>,
}

impl Context {
    pub(crate) fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// The judge's answer. The task ends with none if the time runs out.
    pub(crate) fn solve(&mut self, puzzle: &Puzzle) -> Task<Answer> {
        let (puzzle, timeout) = (puzzle.clone(), self.timeout.filter(|_| !always_decided(puzzle)));
        Task::start(&mut self.effects, move |budget, _| {
            budget.spend(puzzle.grid().area() as u64 / 4)?;
            budget.end_within(timeout);
            solve(&puzzle, budget)
        })
    }
}
