//! The keys of the search tree: zooming into a branch, and moving from node to node.

use crate::catalogue::say;
use crate::run::timeline::Target;
use crate::run::tree::{NodeId, Tree};
use crate::run::{Runs, Shown};
use crate::tui::action::Action;
use crate::tui::state::Context;
use crate::tui::zones::Zones;

/// It has the branch numbers that lead to each root that has been zoomed into, the closest last.
#[derive(Default)]
pub(super) struct TreeZoom(Vec<Vec<u32>>);

impl TreeZoom {
    /// Zooms out of the branches that the run has left. Returns the depth of the root that remains.
    pub(super) fn settle(&mut self, runs: &Runs, is_tree_large: bool) -> usize {
        // A run that is on its way to the same place after a switch has not left the branch.
        if !runs.is_moving() {
            let timeline =
                runs.active().timeline.walk().filter(|_| is_tree_large && !runs.is_comparing());
            let branches =
                timeline.map(|it| Vec::from_iter(it.now().branches())).unwrap_or_default();
            self.0.retain(|root| branches.starts_with(root));
        }
        self.0.last().map_or(0, |root| root.len() - 1)
    }

    /// Returns where the run is to go.
    pub(super) fn act(
        &mut self,
        action: Action,
        shown: &Shown<'_>,
        drawn: &Zones,
        context: &mut Context,
    ) -> Option<Target> {
        if action == Action::TreeOut {
            self.0.pop();
            return None;
        }
        let tree = Tree::of(shown.run())?;
        let most_nodes = drawn.tree.as_ref().map_or(u64::MAX, |drawn| drawn.most_nodes);
        match action {
            Action::Node(NodeId(step)) => return Some(Target::Step(step)),
            Action::Climb(way) => match tree.neighbour(way) {
                Some(NodeId(step)) => return Some(Target::Step(step)),
                None => context.say(say!("no-such-node")),
            },
            _ => match tree.closer_top(most_nodes).filter(|_| !shown.is_comparing()) {
                Some(top) => self.0.push(tree.step.now.branches().take(top + 1).collect()),
                None => context.say(say!("no-smaller-branch")),
            },
        }
        None
    }
}
