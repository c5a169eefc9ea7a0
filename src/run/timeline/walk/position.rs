//! A position in a walk's tree, which means the same under any rules.

use std::cmp::Ordering;

use super::moment::WalkMoment;
use crate::search::{DfsEvent, DfsKind};

/// It says what the search did last at each depth. Positions compare in the order of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TreePosition(Vec<NodeProgress>);

/// How far the search has got with one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NodeProgress {
    Entered,
    Judged,
    Child { branch: u32, has_returned: bool },
}

impl TreePosition {
    pub(crate) fn of(moment: &WalkMoment) -> Self {
        Self(progress(moment).collect())
    }

    /// Returns whether the moment is before this position, at it or beyond it.
    pub(super) fn locate(&self, moment: &WalkMoment) -> Ordering {
        progress(moment).cmp(self.0.iter().copied())
    }
}

fn inside(branch: u32) -> NodeProgress {
    NodeProgress::Child { branch, has_returned: false }
}

fn progress(moment: &WalkMoment) -> impl Iterator<Item = NodeProgress> {
    let returned_from = |branch| NodeProgress::Child { branch, has_returned: true };
    let last = moment.event.map(|DfsEvent { kind, branch, .. }| match kind {
        DfsKind::Enter => NodeProgress::Entered,
        DfsKind::Back => returned_from(branch),
        DfsKind::Bounce if branch > 0 => returned_from(branch - 1),
        _ => NodeProgress::Judged,
    });
    moment.branches().map(inside).chain(last)
}
