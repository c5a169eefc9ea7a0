//! Exact answers, as fast as can be. These solvers never run the stepped searches.

mod rescue;
mod tempter;
#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Duration;

use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Distances, Puzzle, Route};

/// A case's answer. It displays as the judge's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Whether the dog can be on the door at exactly second T.
    Tempter(bool),
    /// The least time in which a friend reaches Angel, if any can.
    Rescue(Option<u32>),
}

impl Answer {
    pub(crate) fn has_route(self) -> bool {
        matches!(self, Self::Tempter(true) | Self::Rescue(Some(_)))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tempter(true) => f.pad("YES"),
            Self::Tempter(false) => f.pad("NO"),
            Self::Rescue(Some(seconds)) => seconds.fmt(f),
            Self::Rescue(None) => f.pad("Poor ANGEL has to stay in the prison all his life."),
        }
    }
}

/// The exact answer. Only Tempter, which is NP-hard, draws on the budget; it never guesses.
///
/// ```
/// use mazestep::{Budget, Reader, solve};
///
/// let puzzle = Reader::new("2 3\nr.x\nx.a\n".as_bytes()).next().unwrap()?;
/// assert_eq!(solve(&puzzle, &mut Budget::unlimited())?.to_string(), "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Answer, OutOfBudget> {
    Solver::default().solve(puzzle, budget)
}

/// Solves case after case in the same memory.
#[derive(Default)]
pub(crate) struct Solver {
    prison: rescue::Prison,
}

impl Solver {
    pub(crate) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Answer, OutOfBudget> {
        Ok(match puzzle {
            Puzzle::Tempter(maze) => Answer::Tempter(tempter::escapes(maze, budget)?),
            Puzzle::Rescue(prison) => Answer::Rescue(rescue::least_time(prison, &mut self.prison)),
        })
    }
}

/// A route that achieves the answer, if there is one.
pub(crate) fn route(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Route>, OutOfBudget> {
    match puzzle {
        Puzzle::Tempter(maze) => tempter::walk(maze, budget),
        Puzzle::Rescue(prison) => {
            Ok(Distances::from(&prison.grid, prison.friends()).route_to(prison.angel))
        }
    }
}

/// Whether the case is solved soon enough that no timeout applies to it.
pub(crate) fn always_decided(puzzle: &Puzzle) -> bool {
    match puzzle {
        Puzzle::Tempter(maze) => tempter::is_small(maze),
        Puzzle::Rescue(_) => true,
    }
}

/// The budget under which a command tries a case.
pub(crate) fn budget_for(puzzle: &Puzzle, timeout: Duration) -> Budget {
    if always_decided(puzzle) { Budget::unlimited() } else { Budget::timeout(timeout) }
}
