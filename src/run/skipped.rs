//! What a cut skips: the nodes under it, as the tree counts them.

use super::Count;
use super::timeline::WalkMoment;
use crate::budget::{Budget, OutOfBudget};
use crate::search::{Dfs, DfsKind, Rules};

/// Returns the search that a step has skipped, if it is a cut.
pub(super) fn search(now: &WalkMoment) -> Option<Dfs> {
    now.cut()?;
    Some(Dfs::below(now.maze()?, Rules::NONE.into(), &now.walk))
}

/// Counts its nodes, up to `most`.
pub(super) fn count(search: Dfs, most: u64, budget: &mut Budget) -> Result<Count, OutOfBudget> {
    let mut value = 0;
    for _ in search.filter(|event| event.kind == DfsKind::Enter) {
        budget.spend(2)?;
        if value == most {
            return Ok(Count { value, complete: false });
        }
        value += 1;
    }
    Ok(Count::exactly(value))
}
