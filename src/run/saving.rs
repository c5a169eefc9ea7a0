//! What a cut saves.

use super::Count;
use super::timeline::WalkMoment;
use crate::budget::{Budget, OutOfBudget};
use crate::search::{Dfs, DfsKind, Method, Rule, WalkSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    Nodes(Count),
    /// This other rule would have cut the same node.
    Nothing(Rule),
}

/// Returns the search that a step has spared, if it is a cut: from its node on, with its rule off.
pub(super) fn spared_search(method: &Method, now: &WalkMoment) -> Option<Dfs> {
    Some(Dfs::below(now.maze()?, method.pruning()?.toggled(now.cut()?), &now.walk))
}

/// Counts the nodes that the spared search would have entered, up to `most`.
pub(super) fn count(spared: Dfs, most: u64, budget: &mut Budget) -> Result<Saving, OutOfBudget> {
    let (step_cost, mut value) = (spared.step_cost(), 0);
    for event in spared {
        budget.spend(step_cost)?;
        match event.kind {
            DfsKind::Cut(rule) if value == 0 => return Ok(Saving::Nothing(rule)),
            DfsKind::Enter if value == most => {
                return Ok(Saving::Nodes(Count { value, complete: false }));
            }
            DfsKind::Enter => value += 1,
            _ => {}
        }
    }
    Ok(Saving::Nodes(Count { value, complete: true }))
}
