//! Where two runs on one maze part ways.

use super::timeline::MAX_STEPS;
use crate::budget::{Budget, OutOfBudget};
use crate::search::{BfsEvent, DfsEvent, Method, Search, WaveSource};

/// Returns the first step at which the two runs do different things.
pub(crate) fn first_difference(
    [one, other]: &[Method; 2],
    budget: &mut Budget,
) -> Result<Option<u64>, OutOfBudget> {
    match (one.search(), other.search()) {
        _ if one.runs_like(other) => Ok(None),
        (Search::Walk(_, one), Search::Walk(_, other)) => {
            let cost = one.step_cost() + other.step_cost();
            let action = |DfsEvent { kind, block, .. }| (kind, block);
            compare([one.map(action), other.map(action)], cost, budget)
        }
        (Search::Wave(prison, one), Search::Wave(_, other)) => {
            budget.spend(prison.grid.area() as u64)?;
            let removal = |event: BfsEvent| (event.kind, event.block, event.second);
            let removals = |source: WaveSource| source().events.map(removal);
            compare([one, other].map(removals), 6, budget)
        }
        _ => Ok(Some(1)),
    }
}

fn compare<Events: Iterator<Item: PartialEq>>(
    [mut first, mut second]: [Events; 2],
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
