//! Where two runs on one maze part ways.

use super::Setup;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::Puzzle;
use crate::search::{Bfs, Dfs};
use crate::timeline::MAX_STEPS;

/// The first step at which the two runs do different things.
pub(crate) fn first_difference(
    puzzle: &Puzzle,
    setups: [Setup; 2],
    budget: &mut Budget,
) -> Result<Option<u64>, OutOfBudget> {
    match puzzle {
        Puzzle::Tempter(_) if setups[0].rules() == setups[1].rules() => Ok(None),
        Puzzle::Tempter(maze) => {
            let runs = setups.map(|setup| Dfs::new(maze, setup.rules()));
            let cost = runs.iter().map(Dfs::step_cost).sum();
            compare(runs, cost, budget)
        }
        Puzzle::Rescue(prison) => {
            budget.spend(prison.grid.area() as u64)?;
            compare(setups.map(|setup| Bfs::new(prison, setup.strategy())), 6, budget)
        }
    }
}

fn compare<Run: Iterator<Item: PartialEq>>(
    [mut first, mut second]: [Run; 2],
    step_cost: u64,
    budget: &mut Budget,
) -> Result<Option<u64>, OutOfBudget> {
    for step in 1..=MAX_STEPS {
        budget.spend(step_cost)?;
        match (first.next(), second.next()) {
            (None, None) => break,
            (one, other) if one != other => return Ok(Some(step)),
            _ => {}
        }
    }
    Ok(None)
}
