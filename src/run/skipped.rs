//! What a cut skips: the nodes under it, as the tree counts them.

use super::Count;
use crate::budget::{Budget, OutOfBudget};
use crate::search::{DfsKind, WalkSource};

/// Counts the nodes of the search under a cut, up to `most`. Returns too whether it finds the goal.
pub(super) fn count(
    search: &dyn WalkSource,
    most: u64,
    budget: &mut Budget,
) -> Result<(Count, bool), OutOfBudget> {
    let (mut value, mut finds, step_cost) = (0, false, search.step_cost());
    for event in search.fork() {
        budget.spend(step_cost)?;
        match event.kind {
            DfsKind::Enter if value == most => {
                return Ok((Count { value, complete: false }, finds));
            }
            DfsKind::Enter => value += 1,
            kind => finds |= kind == DfsKind::Found,
        }
    }
    Ok((Count::exactly(value), finds))
}
