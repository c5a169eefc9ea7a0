//! The search tree at one step: what each of its nodes is doing, and where a click on one leads.

use std::sync::Arc;

use super::sample::{Leaf, MOST_LEVELS, TreeSample};
use crate::maze::Direction;
use crate::run::timeline::{Target, TreePosition};
use crate::run::{Hidden, ShownRun, ShownWalk};
use crate::search::{DfsEvent, DfsKind, Rule};

/// What a node is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeState {
    /// It lies under a cut that is yet to be made.
    SparedLater,
    Spared,
    ToCome,
    /// In bands, it is a node of the present walk, over the part of its branch that is to come.
    UnderWay,
    Entered,
    CutLater(Rule),
    Cut(Rule),
    /// It is on a walk that works, whether the run finds it or loses it.
    Works,
    Walk,
    WrongCut,
    Current,
}

impl NodeState {
    /// Of two states in one place, the louder shows.
    pub(crate) fn loudness(self) -> u8 {
        match self {
            Self::SparedLater => 0,
            Self::Spared => 1,
            Self::ToCome => 2,
            Self::UnderWay | Self::Entered => 3,
            Self::CutLater(_) => 4,
            Self::Cut(_) => 5,
            Self::Works => 6,
            Self::Walk => 7,
            Self::WrongCut => 8,
            Self::Current => 9,
        }
    }
}

/// A node, by the index of a leaf under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId {
    pub leaf: usize,
    pub depth: usize,
}

pub(crate) struct Tree<'a> {
    pub sample: &'a Arc<TreeSample>,
    pub step: &'a ShownWalk<'a>,
    /// The present walk is shown as the beginning of the one that works.
    pub follows_winner: bool,
    /// These are the branch numbers of the present walk.
    walk: Vec<u32>,
    /// What sorts no later than this has been reached.
    frontier: Vec<u32>,
}

fn common_length(leaf: &Leaf, branches: &[u32]) -> usize {
    leaf.branches().zip(branches).take_while(|(ours, its)| ours == *its).count()
}

impl<'a> Tree<'a> {
    /// Returns `None` if the run has no tree, or none yet.
    pub(crate) fn of(run: &'a ShownRun<'a>) -> Option<Self> {
        let step = run.walk()?;
        let walk = Vec::from_iter(step.now.branches().take(MOST_LEVELS));
        let last_left = match step.now.event {
            Some(DfsEvent { kind: DfsKind::Back, branch, .. }) => Some(branch),
            Some(DfsEvent { kind: DfsKind::Bounce, branch, .. }) => branch.checked_sub(1),
            _ => None,
        };
        let beyond = last_left.into_iter().flat_map(|branch| [branch, u32::MAX]);
        let frontier = walk.iter().copied().chain(beyond).collect();
        Some(Self { sample: step.tree?, step, follows_winner: false, walk, frontier })
    }

    /// Returns the states of the nodes from a root down to a leaf, leaving the present walk aside.
    pub(crate) fn states(&self, leaf: &Leaf) -> impl Iterator<Item = NodeState> + use<> {
        let reached = match self.is_passed(leaf) {
            true => leaf.path.len(),
            false => common_length(leaf, &self.frontier),
        };
        let is_about_to_be_judged = |depth: usize| {
            self.step.now.kind() == Some(DfsKind::Enter)
                && depth + 1 == self.walk.len()
                && self.on_walk(leaf) > depth
        };
        let cut = leaf.cut;
        let is_made =
            cut.is_some_and(|cut| cut.depth < reached && !is_about_to_be_judged(cut.depth));
        let tells = is_made || self.step.hidden == Hidden::Nothing;
        let (is_wrong, works) = (tells && self.is_cut_wrongly(leaf), leaf.works());
        (0..leaf.path.len()).map(move |depth| match cut {
            Some(cut) if depth == cut.depth => match (is_wrong, is_made) {
                (true, _) => NodeState::WrongCut,
                (false, true) => NodeState::Cut(cut.rule),
                (false, false) => NodeState::CutLater(cut.rule),
            },
            Some(cut) if depth > cut.depth => match (works && tells, is_made) {
                (true, _) => NodeState::Works,
                (false, true) => NodeState::Spared,
                (false, false) => NodeState::SparedLater,
            },
            None if works => NodeState::Works,
            _ if depth < reached => NodeState::Entered,
            _ => NodeState::ToCome,
        })
    }

    pub(crate) fn is_passed(&self, leaf: &Leaf) -> bool {
        leaf.branches().le(self.frontier.iter().copied())
    }

    fn is_cut_wrongly(&self, leaf: &Leaf) -> bool {
        let Some(cut) = leaf.cut else { return false };
        let found = &self.step.wrong_cuts.found;
        cut.is_wrong || found.binary_search_by_key(&cut.step, |wrong| Some(wrong.step)).is_ok()
    }

    /// Returns how many of a leaf's nodes are on the present walk.
    pub(crate) fn on_walk(&self, leaf: &Leaf) -> usize {
        common_length(leaf, &self.walk)
    }

    /// Returns the states of the present walk, from the start down.
    pub(crate) fn walk_states(&self) -> Vec<NodeState> {
        let now = self.step.now;
        let tip = match now.cut() {
            Some(_) if self.step.lost_walk().is_some() => NodeState::WrongCut,
            Some(rule) => NodeState::Cut(rule),
            None => NodeState::Current,
        };
        let state = |depth: usize| match depth {
            _ if depth + 1 == self.walk.len() => tip,
            _ if depth < now.shared_with_best => NodeState::Works,
            _ => NodeState::Walk,
        };
        (0..self.walk.len()).map(state).collect()
    }

    /// Returns the index of the leaf at which the search is.
    pub(crate) fn here(&self) -> usize {
        if self.follows_winner
            && let Some(winner) = self.sample.leaves.iter().rposition(Leaf::works)
        {
            return winner;
        }
        let passed = self.sample.leaves.partition_point(|leaf| self.is_passed(leaf));
        let is_on_walk = |index: &usize| {
            self.sample.leaves.get(*index).is_some_and(|it| self.on_walk(it) == self.walk.len())
        };
        let before = passed.saturating_sub(1);
        [before, passed].into_iter().find(is_on_walk).unwrap_or(before)
    }

    /// Finds the node that the run enters next to the present one. To either side, it is at least
    /// `stride` leaves away if the tree goes on that far.
    pub(crate) fn neighbour(&self, direction: Direction, stride: usize) -> Option<Target> {
        let (leaves, here) = (&self.sample.leaves, self.here());
        let Some(depth) = self.walk.len().checked_sub(1) else { return Some(Target::Step(1)) };
        let enters = |leaf: usize, depth: usize| {
            let leaf = &leaves[leaf];
            depth < leaf.path.len() && leaf.cut.is_none_or(|cut| depth <= cut.depth)
        };
        let is_other = |&it: &usize| enters(it, depth) && self.on_walk(&leaves[it]) <= depth;
        let aside = |leaves: Vec<usize>| {
            let leaf = leaves.iter().find(|it| it.abs_diff(here) >= stride).or(leaves.last());
            Some(self.target(NodeId { leaf: *leaf?, depth }))
        };
        let is_ahead = |it: &usize| leaves[*it].branches().gt(self.walk.iter().copied());
        match direction {
            Direction::Up => self.step.now.entry_step(depth.checked_sub(1)?).map(Target::Step),
            Direction::Down => {
                let is_below = |&it: &usize| self.on_walk(&leaves[it]) > depth;
                let child = (0..leaves.len()).filter(is_below).find(|&it| enters(it, depth + 1));
                match child {
                    Some(leaf) => Some(self.target(NodeId { leaf, depth: depth + 1 })),
                    // No sampled leaf lies under this node, so only the run can tell.
                    None if !self.step.hidden.hides_outcome() && !self.sample.has_every_leaf => {
                        let next = self.step.now.counters.steps + 1;
                        (self.step.now.kind() == Some(DfsKind::Enter)).then_some(Target::Step(next))
                    }
                    None => None,
                }
            }
            Direction::Left => {
                aside((0..leaves.len()).rev().filter(is_other).filter(|it| !is_ahead(it)).collect())
            }
            Direction::Right => {
                aside((0..leaves.len()).filter(is_other).filter(is_ahead).collect())
            }
        }
    }

    /// Finds the step that enters a node or, for a leaf, judges it. Under a cut, it is that cut.
    pub(crate) fn target(&self, NodeId { leaf, depth }: NodeId) -> Target {
        let leaf = &self.sample.leaves[leaf];
        let last = leaf.cut.map_or(leaf.path.len() - 1, |cut| cut.depth);
        let is_judged = depth >= last && (leaf.cut.is_some() || leaf.ending.is_some());
        Target::Position(TreePosition::of_node(
            leaf.branches().take(depth.min(last) + 1),
            is_judged,
        ))
    }

    /// Returns the depth of the present walk's first block whose branch is at most half of this one,
    /// or else of the last that has a branch.
    pub(crate) fn closer_top(&self) -> Option<usize> {
        let leaves = &self.sample.leaves;
        let width = |depth: &usize| leaves.iter().filter(|it| self.on_walk(it) > *depth).count();
        let is_leaf = !matches!(self.step.now.kind(), Some(DfsKind::Enter | DfsKind::Back));
        let depths = self.sample.top + 1..self.walk.len().saturating_sub(is_leaf.into());
        let forks = || depths.clone().filter(|it| width(it) > 1 || !self.sample.has_every_leaf);
        forks().find(|it| 2 * width(it) <= leaves.len()).or_else(|| forks().next_back())
    }
}
