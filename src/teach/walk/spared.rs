//! What a cut saves.

use crate::budget::{Budget, OutOfBudget};
use crate::search::{Method, Search, WalkKind};
use crate::teach::Count;
use crate::timeline::Timeline;

/// On screen and in pictures, a cut's saving is counted up to this many blocks.
pub(crate) const MOST_SAVED: u64 = 20_000_000;

/// The search that a cut has spared: from its block on, with its rule off.
pub(crate) struct Spared(Method);

impl Spared {
    /// `None` if the step is not a cut.
    pub(crate) fn by(method: &Method, timeline: &Timeline) -> Option<Self> {
        let (Method::Walk(maze, pruning), Timeline::Walk(timeline)) = (method, timeline) else {
            return None;
        };
        let cutter = timeline.now().cut()?;
        Some(Self(Method::Walk(maze.after(&timeline.now().walk), pruning.toggled(cutter))))
    }

    /// The blocks that it would have entered below the cut, counted up to `most`.
    pub(crate) fn count(&self, most: u64, budget: &mut Budget) -> Result<Count, OutOfBudget> {
        let mut value = 0;
        if let Search::Walk(_, events) = self.0.search() {
            let step_cost = events.step_cost();
            for event in events.filter(|event| event.second > 0) {
                budget.spend(step_cost)?;
                if event.kind == WalkKind::Enter {
                    if value == most {
                        return Ok(Count { value, complete: false });
                    }
                    value += 1;
                }
            }
        }
        Ok(Count { value, complete: true })
    }

    /// What this step saved, if it is a cut, however long the counting takes.
    pub(crate) fn count_now(method: &Method, timeline: &Timeline, most: u64) -> Option<Count> {
        Self::by(method, timeline)?.count(most, &mut Budget::unlimited()).ok()
    }
}
