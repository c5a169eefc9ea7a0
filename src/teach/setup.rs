//! A run's settings.

use crate::maze::{Problem, Puzzle, Unconvertible};
use crate::search::{Rules, Strategy};
use crate::timeline::Timeline;

/// How to run a case. Whatever is `None` is as the file has it, or the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub problem: Option<Problem>,
    pub time: Option<u64>,
    pub rules: Option<Rules>,
    pub strategy: Option<Strategy>,
}

impl Setup {
    /// This setup, with its gaps filled from another.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            problem: self.problem.or(other.problem),
            time: self.time.or(other.time),
            rules: self.rules.or(other.rules),
            strategy: self.strategy.or(other.strategy),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy.unwrap_or_default()
    }

    /// The case as it is to be searched.
    pub(crate) fn puzzle(&self, case: &Puzzle) -> Result<Puzzle, Unconvertible> {
        let puzzle = case.read_as(self.problem.unwrap_or(case.problem()))?;
        Ok(match self.time {
            Some(time) => puzzle.with_time(time),
            None => puzzle,
        })
    }

    pub(crate) fn timeline(&self, puzzle: &Puzzle) -> Timeline {
        Timeline::new(puzzle, self.rules(), self.strategy())
    }

    /// The rules or the strategy, whichever the problem uses.
    pub(crate) fn method(&self, problem: Problem) -> String {
        match (problem, self.strategy()) {
            (Problem::Tempter, _) => format!("rules: {}", self.rules()),
            (Problem::Rescue, Strategy::Naive) => "naive (wrong on purpose)".into(),
            (Problem::Rescue, strategy) => strategy.to_string(),
        }
    }
}
