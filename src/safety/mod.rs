//! Whether a typed rule is safe, and how good it is.
//!
//! A rule sees only the present. So it is unsafe exactly if it holds at the start of some maze whose
//! answer is YES: take any walk that it cuts wrongly, and turn the sunk blocks into walls. That is
//! the maze to look for.

mod board;
mod every_small;
mod larger;
mod report;
mod score;
#[cfg(test)]
mod tests;
mod walks;

use std::sync::Arc;

pub(crate) use score::Score;

use self::board::RuleTest;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Puzzle, Route, Tempter};
use crate::search::{Formula, Name, Undefined};
use crate::solve::route;

/// The judges' sides.
const SIDES: std::ops::RangeInclusive<usize> = 2..=6;
/// Every maze of up to this many blocks is tried.
const SMALL: usize = 16;

pub(crate) struct SafetyVerdict {
    pub result: SafetyResult,
    /// The first way in which the rule had no value on some maze, if it had none.
    pub no_value: Option<Undefined>,
}

pub(crate) enum SafetyResult {
    /// The rule cuts at the start of this maze, and so loses this walk.
    Counterexample(Tempter, Route),
    NoCounterexample(TestCounts, Score),
}

/// How many pairs of a maze and a T that works were tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TestCounts {
    pub small: u64,
    pub larger: u64,
}

pub(crate) fn verdict(
    formula: &Arc<Formula>,
    budget: &mut Budget,
) -> Result<SafetyVerdict, OutOfBudget> {
    let (mut trial, mut tried) = (RuleTest::new(formula), TestCounts::default());
    let mut found = None;
    for (rows, cols) in sizes(formula) {
        found = match rows * cols {
            ..=SMALL => every_small::search(rows, cols, &mut trial, budget)?,
            _ => larger::search(rows, cols, &mut trial, budget)?,
        };
        let count = if rows * cols <= SMALL { &mut tried.small } else { &mut tried.larger };
        *count += trial.take_count();
        if found.is_some() {
            break;
        }
    }
    let scored = match found {
        Some(maze) => Err(maze),
        None => score::of(formula, budget)?,
    };
    let result = match scored {
        Ok(score) => SafetyResult::NoCounterexample(tried, score),
        Err(maze) => {
            let walk = route(&Puzzle::Tempter(maze.clone()), budget)?;
            SafetyResult::Counterexample(maze, walk.expect("only mazes that can be won are tried"))
        }
    };
    Ok(SafetyVerdict { result, no_value: trial.no_value })
}

/// The smallest first. Turning a maze on its side changes only `rows` and `cols`.
fn sizes(formula: &Formula) -> Vec<(usize, usize)> {
    let both_ways = formula.uses(Name::Rows) || formula.uses(Name::Cols);
    let all = SIDES.flat_map(|rows| SIDES.map(move |cols| (rows, cols)));
    let mut sizes: Vec<_> = all.filter(|(rows, cols)| rows <= cols || both_ways).collect();
    sizes.sort_by_key(|&(rows, cols)| (rows * cols, rows.abs_diff(cols), rows));
    sizes
}
