//! A verdict, as the screen shows it.

use super::{SafetyResult, SafetyVerdict, Score};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::words::rules::why_undefined;

impl SafetyVerdict {
    pub(crate) fn is_unsafe(&self) -> bool {
        matches!(self.result, SafetyResult::Counterexample(..))
    }

    pub(crate) fn counterexample(&self) -> Option<Puzzle> {
        match &self.result {
            SafetyResult::Counterexample(maze, _) => Some(Puzzle::Tempter(maze.clone())),
            SafetyResult::NoCounterexample(..) => None,
        }
    }

    /// A sentence or two, for the screen.
    pub(crate) fn summary(&self, key: u8) -> String {
        let first = match &self.result {
            SafetyResult::Counterexample(maze, _) => {
                say!("safety-unsafe", key, rows = maze.grid.rows(), cols = maze.grid.cols())
            }
            SafetyResult::NoCounterexample(_, Score { all, with_rule, perfect, .. }) => {
                say!("safety-tested", key, all, with_rule, perfect)
            }
        };
        match self.no_value_report() {
            Some(second) => say!("two-sentences", first, second),
            None => first,
        }
    }

    pub(crate) fn no_value_report(&self) -> Option<String> {
        Some(say!("safety-glitch", why = why_undefined(self.no_value?)))
    }
}
