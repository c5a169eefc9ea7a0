//! The judge's answer for the maze on screen.

use super::Context;
use super::derived::Derived;
use crate::maze::Puzzle;
use crate::solve::{Answer, solve};
use crate::tui::task::Task;

#[derive(Default)]
pub(crate) struct Judge(Derived<Puzzle, Answer>);

#[derive(Clone, Copy)]
pub(crate) enum Ruling {
    /// It is hidden, or still being worked out.
    Unknown,
    /// The time ran out.
    Undecided,
    Known(Answer),
}

impl Judge {
    pub(super) fn follow(&mut self, puzzle: &Puzzle, context: &mut Context) {
        self.0.follow(puzzle.clone(), |puzzle| {
            let (puzzle, timeout) = (puzzle.clone(), context.timeout_for(puzzle));
            Task::start(&mut context.effects, move |budget, _| {
                budget.spend(puzzle.grid().area() as u64 / 4)?;
                budget.end_within(timeout);
                solve(&puzzle, budget)
            })
        });
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        self.0.task()?.get().copied()
    }

    pub(crate) fn ruling(&self) -> Ruling {
        match self.answer() {
            Some(answer) => Ruling::Known(answer),
            None if self.0.task().is_none_or(Task::is_running) => Ruling::Unknown,
            None => Ruling::Undecided,
        }
    }
}
