//! The search tree at one step: what each of its nodes is doing, and where a click on one leads.

use std::ops::Range;

use super::census::{Branch, Node};
use crate::maze::Direction;
use crate::run::{Count, ShownRun, ShownWalk};
use crate::search::Rule;

/// What a node is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeState {
    ToCome,
    Skipped,
    Searched,
    /// It is on the present walk.
    Walk,
    /// It is on a walk that works, which the run has found.
    Works,
    /// It is on a walk that works, which the run has lost or is yet to take.
    WouldWork,
    Cut(Rule),
    WrongCut,
}

/// A node, by the step that a click on it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(pub u64);

impl Node {
    pub(crate) fn id(&self) -> NodeId {
        NodeId(self.step)
    }
}

/// An open node, with the branches beside the present walk.
#[derive(Default)]
pub(crate) struct Fork<'a> {
    /// There is none where counting has not got to.
    pub branch: Option<Branch<'a>>,
    pub passed: Vec<Branch<'a>>,
    pub ahead: Vec<Branch<'a>>,
    /// No branch is missing from `passed`.
    has_past: bool,
}

/// The nodes of the tree, or of the branch that is zoomed into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    pub searched: Count,
    pub skipped: Count,
    pub to_come: Count,
}

pub(crate) struct Tree<'a> {
    pub step: &'a ShownWalk<'a>,
    /// There is one for each level of the present walk, and the first is over the roots.
    pub forks: Vec<Fork<'a>>,
    /// The picture begins at this level, which is 0 unless a branch is zoomed into.
    pub top: usize,
    pub is_counting: bool,
    /// The present walk is shown as the beginning of the one that works.
    pub follows_winner: bool,
}

impl<'a> Tree<'a> {
    /// A wave has no tree.
    pub(crate) fn of(run: &'a ShownRun<'a>) -> Option<Self> {
        let step = run.walk()?;
        let (now, counts) = (step.now, &step.tree.counts);
        let mut forks = Vec::from_iter((0..=now.walk.len()).map(|_| Fork::default()));
        for counted in counts {
            for branch in counted.along(now) {
                let node = branch.root();
                let (level, is_cut) = (node.level as usize, node.cut().is_some());
                let on_walk = now.calls.get(level).map(|call| call.branch);
                let (passed, ahead) = (branch.children())
                    .filter(|child| !is_cut && Some(child.root().branch) != on_walk)
                    .partition(|child| child.root().step <= now.counters.steps);
                let has_past = counted.reached >= now.counters.steps && (is_cut || !node.is_folded);
                forks[level] = Fork { branch: Some(branch), passed, ahead, has_past };
            }
        }
        let top = if step.tree.top == 0 { 0 } else { step.tree.top + 1 };
        let is_counting = step.tree.is_counting;
        Some(Self { step, forks, top, is_counting, follows_winner: false })
    }

    /// Returns all that the picture is of.
    pub(crate) fn whole(&self) -> Option<Branch<'a>> {
        self.forks[self.top].branch
    }

    fn has_reached(&self, node: &Node) -> bool {
        node.step <= self.step.now.counters.steps
    }

    pub(crate) fn is_on_walk(&self, node: &Node) -> bool {
        let open = self.forks.get(node.level as usize).and_then(|fork| fork.branch);
        open.is_some_and(|open| open.root().step == node.step)
    }

    pub(crate) fn state(&self, node: &Node) -> NodeState {
        if self.is_on_walk(node) {
            return self.state_on_walk(node.level as usize);
        }
        match (self.has_reached(node), node.cut()) {
            (false, None) if node.works && node.entered > 0 && self.follows_winner => {
                NodeState::WouldWork
            }
            (false, _) => NodeState::ToCome,
            (true, Some(_)) if self.has_wrong_cut(node) => NodeState::WrongCut,
            (true, Some(rule)) => NodeState::Cut(rule),
            (true, None) => match (node.entered > 0, node.works) {
                (true, true) => NodeState::Works,
                (true, false) => NodeState::Searched,
                (false, true) => NodeState::WouldWork,
                (false, false) => NodeState::Skipped,
            },
        }
    }

    pub(crate) fn state_on_walk(&self, level: usize) -> NodeState {
        let (now, node) = (self.step.now, self.forks[level].branch.map(Branch::root));
        match now.cut().filter(|_| level == now.walk.len()) {
            Some(_) if self.step.lost_walk().is_some() => NodeState::WrongCut,
            Some(_) if node.is_some_and(|node| self.has_wrong_cut(node)) => NodeState::WrongCut,
            Some(rule) => NodeState::Cut(rule),
            None if level <= now.shared_with_best => NodeState::Works,
            None => NodeState::Walk,
        }
    }

    /// The search has been through this node's branch, and is known to have cut wrongly in it.
    pub(crate) fn has_wrong_cut(&self, node: &Node) -> bool {
        let found = &self.step.wrong_cuts.found;
        self.has_reached(node)
            && (node.loses || found.binary_search_by_key(&node.step, |cut| cut.step).is_ok())
    }

    /// Returns the nodes under the present one, if that is cut now or at the next step.
    pub(crate) fn under_cut(&self) -> Option<Count> {
        let node = self.forks.last()?.branch?.root();
        node.cut().map(|_| node.skipped)
    }

    /// Adds up the branches beside these levels of the present walk.
    pub(crate) fn totals_beside(&self, levels: Range<usize>) -> Totals {
        let [mut searched, mut skipped, mut to_come] = [Count::exactly(0); 3];
        for fork in &self.forks[levels] {
            searched = fork.passed.iter().fold(searched, |sum, it| sum + it.root().searched());
            skipped = fork.passed.iter().fold(skipped, |sum, it| sum + it.root().skipped);
            to_come = fork.ahead.iter().fold(to_come, |sum, it| sum + it.root().size());
            searched.complete &= fork.has_past;
            skipped.complete &= fork.has_past;
            to_come.complete &= fork.has_past && fork.branch.is_some_and(|it| it.root().is_whole);
        }
        Totals { searched, skipped, to_come }
    }

    pub(crate) fn totals(&self) -> Totals {
        let now = self.step.now;
        let Totals { mut skipped, mut to_come, .. } =
            self.totals_beside(self.top..self.forks.len());
        let side = if now.cut().is_some() { &mut skipped } else { &mut to_come };
        *side = *side + self.under_cut().unwrap_or(Count::exactly(0));
        // The moment knows these without any counting.
        skipped.complete |= now.counters.cuts == 0;
        let searched = match self.top {
            0 => now.counters.entered - now.round().map_or(0, |round| round.entered_before),
            top => now.entered_below(top - 1) + 1,
        };
        Totals { searched: Count::exactly(searched), skipped, to_come }
    }

    /// Finds the node that the run enters next to the present one. Where the nodes of its level
    /// are folded, it is the root of their branch.
    pub(crate) fn neighbour(&self, direction: Direction) -> Option<NodeId> {
        let Some((here, above)) = self.forks.split_last().filter(|it| !it.1.is_empty()) else {
            return Some(NodeId(self.step.now.round().map_or(0, |round| round.steps_before) + 1));
        };
        let level = above.len() as u32;
        let is_beside = |node: &&Node| {
            node.entered > 0
                && (node.level == level || node.level < level && node.is_folded && node.entered > 1)
        };
        let node = match direction {
            Direction::Up => {
                return self.step.now.entry_step(above.len().checked_sub(2)?).map(NodeId);
            }
            Direction::Down => here.passed.iter().chain(&here.ahead).next().map(|it| it.root()),
            Direction::Left => (above.iter().rev().flat_map(|fork| fork.passed.iter().rev()))
                .find_map(|branch| branch.0.iter().rfind(is_beside)),
            Direction::Right => (above.iter().rev().flat_map(|fork| &fork.ahead))
                .find_map(|branch| branch.0.iter().find(is_beside)),
        };
        node.map(Node::id)
    }

    /// Returns the depth of the present walk's first node whose branch is at most half of this one
    /// and has at most `most` nodes, or else of the last that has a branch.
    pub(crate) fn closer_top(&self, most: u64) -> Option<usize> {
        let size = |level: usize| self.forks[level].branch.map_or(0, |it| it.root().size().value);
        let most = most.min(size(self.top) / 2);
        let mut levels = (self.top.max(1) + 1..self.forks.len()).filter(|&level| size(level) > 1);
        let level = levels.clone().find(|&level| size(level) <= most);
        Some(level.or_else(|| levels.next_back())? - 1)
    }
}
