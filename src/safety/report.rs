//! A verdict, as the screen shows it.

use super::{Finding, Score, Verdict};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::teach::glitch_in_words;

impl Verdict {
    pub(crate) fn is_unsafe(&self) -> bool {
        matches!(self.finding, Finding::Counterexample(..))
    }

    pub(crate) fn counterexample(&self) -> Option<Puzzle> {
        match &self.finding {
            Finding::Counterexample(maze, _) => Some(Puzzle::Tempter(maze.clone())),
            Finding::NoCounterexample(..) => None,
        }
    }

    /// A sentence or two, for the screen.
    pub(crate) fn summary(&self, key: u8) -> String {
        let first = match &self.finding {
            Finding::Counterexample(maze, _) => {
                say!("safety-unsafe", key, rows = maze.grid.rows(), cols = maze.grid.cols())
            }
            Finding::NoCounterexample(_, Score { all, with_rule, perfect, .. }) => {
                say!("safety-tested", key, all, with_rule, perfect)
            }
        };
        match self.glitch_report() {
            Some(second) => say!("two-sentences", first, second),
            None => first,
        }
    }

    pub(crate) fn glitch_report(&self) -> Option<String> {
        Some(say!("safety-glitch", why = glitch_in_words(self.glitch?)))
    }
}
