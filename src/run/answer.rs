//! The judge's answer for a maze, which may take a while.

use super::{Derived, Worker};
use crate::maze::Puzzle;
use crate::solve::{Answer, solve};

#[derive(Default)]
pub(crate) struct ExactAnswer(Derived<Puzzle, Answer>);

#[derive(Clone, Copy)]
pub(crate) enum AnswerStatus {
    /// It is hidden, or still being worked out.
    Unknown,
    /// The time ran out.
    Undecided,
    Known(Answer),
}

impl ExactAnswer {
    pub(crate) fn follow(&mut self, puzzle: &Puzzle, worker: &mut Worker) {
        let timeout = worker.timeout_for(puzzle);
        self.0.follow(Some(puzzle.clone()), worker, move |puzzle, budget, _| {
            budget.spend(puzzle.grid().area() as u64 / 4)?;
            budget.end_within(timeout);
            solve(puzzle, budget)
        });
    }

    pub(crate) fn status(&self) -> AnswerStatus {
        match self.0.get() {
            Some(&answer) => AnswerStatus::Known(answer),
            None if self.0.has_ended() => AnswerStatus::Undecided,
            None => AnswerStatus::Unknown,
        }
    }
}

impl AnswerStatus {
    pub(crate) fn known(self) -> Option<Answer> {
        if let Self::Known(answer) = self { Some(answer) } else { None }
    }
}
