//! A search tree of any size, kept as a few hundred of its leaves with the paths to them.

use std::sync::Arc;

use crate::maze::Pos;
use crate::search::{DfsEvent, DfsKind, Rule};

/// When there are more, every other one goes.
const MOST_LEAVES: usize = 512;
/// No walk in Tempter is this deep. Of a deeper one in Rescue, only the top is kept.
pub(super) const MOST_LEVELS: usize = 1100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeSample {
    /// They are in the order of the search, and evenly spaced by the nodes between them.
    pub leaves: Vec<Leaf>,
    pub nodes: u64,
    /// This is the depth of the root, which is not 0 if the sample is of one branch.
    pub top: usize,
    pub has_every_leaf: bool,
    pub extent: Extent,
}

/// How much of the tree a sample is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Extent {
    #[default]
    Counting,
    Whole,
    /// It has all that the run enters, but only the beginning of what lies under a cut.
    Trimmed,
    /// The tree goes on to the right, further than can be counted.
    Beginning,
    /// It has the run up to this step, and nothing after it.
    Until(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leaf {
    /// It leads from a root to the leaf.
    pub path: Arc<[Node]>,
    /// So many nodes of the tree come before its path branches off.
    pub before: u64,
    /// A leaf with no way on has no ending.
    pub ending: Option<DfsKind>,
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub block: Pos,
    /// Siblings sort by it.
    pub(super) branch: u32,
}

/// The run goes no further down a path than this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub depth: usize,
    pub rule: Rule,
    /// It is known if the sample comes from the run's own events.
    pub(super) step: Option<u64>,
    /// A walk that works has been seen under it.
    pub(super) is_wrong: bool,
}

impl Leaf {
    pub(crate) fn works(&self) -> bool {
        self.ending == Some(DfsKind::Found)
    }

    /// Returns how many nodes the two paths have in common.
    pub(crate) fn shares_with(&self, other: &Self) -> usize {
        self.path.iter().zip(other.path.iter()).take_while(|(ours, its)| ours == its).count()
    }

    pub(super) fn branches(&self) -> impl Iterator<Item = u32> {
        self.path.iter().map(|node| node.branch)
    }
}

/// Marks the cut over the last leaf as wrong, for every leaf under it.
fn blame_last_cut(leaves: &mut [Leaf]) {
    let Some(last @ Leaf { cut: Some(Cut { depth, .. }), .. }) = leaves.last().cloned() else {
        return;
    };
    let under_it = leaves.iter_mut().rev().take_while(|it| it.shares_with(&last) > depth);
    for cut in under_it.filter_map(|leaf| leaf.cut.as_mut()) {
        cut.is_wrong = true;
    }
}

/// It follows a walk's events, and keeps a sample of their tree.
pub(super) struct Sampler {
    pub sample: TreeSample,
    pub path: Vec<Node>,
    pub cut: Option<Cut>,
    ending: Option<DfsKind>,
    /// While the search is on its way down to a new leaf, this has the nodes before that way.
    descending_since: Option<u64>,
    /// One leaf is kept for this many nodes.
    spacing: u64,
    next_due: u64,
}

impl Sampler {
    /// The last node of `root` has just been entered. With no root, the search has yet to begin.
    pub(super) fn new(root: Vec<Node>) -> Self {
        let (top, nodes) = (root.len().saturating_sub(1), root.len().min(1) as u64);
        let sample = TreeSample { nodes, top, has_every_leaf: true, ..TreeSample::default() };
        let descending_since = root.first().map(|_| 0);
        Self {
            sample,
            path: root,
            cut: None,
            ending: None,
            descending_since,
            spacing: 1,
            next_due: 0,
        }
    }

    #[inline]
    pub(super) fn follow(&mut self, DfsEvent { kind, block, depth, branch, .. }: DfsEvent) {
        match kind {
            DfsKind::Enter => {
                self.go_back_to(depth as usize);
                self.descending_since.get_or_insert(self.sample.nodes);
                self.sample.nodes += 1;
                self.path.push(Node { block, branch });
                self.ending = None;
            }
            DfsKind::Back => self.go_back_to(depth as usize),
            DfsKind::Bounce => {}
            ending => self.ending = Some(ending),
        }
    }

    #[inline]
    pub(super) fn go_back_to(&mut self, length: usize) {
        if self.path.len() > length {
            self.end_descent();
            self.path.truncate(length);
            self.cut.take_if(|cut| cut.depth >= length);
        }
    }

    #[inline]
    fn end_descent(&mut self) {
        if let Some(before) = self.descending_since.take()
            && (before >= self.next_due || self.ending == Some(DfsKind::Found))
        {
            self.keep(before);
        }
    }

    fn keep(&mut self, before: u64) {
        let TreeSample { leaves, nodes, has_every_leaf, .. } = &mut self.sample;
        // A walk that works is never left out. It takes the place of its neighbour.
        if before < self.next_due {
            leaves.pop();
        }
        let path = self.path[..self.path.len().min(MOST_LEVELS)].into();
        *has_every_leaf &= self.path.len() <= MOST_LEVELS;
        leaves.push(Leaf { path, before, ending: self.ending, cut: self.cut });
        if self.ending == Some(DfsKind::Found) {
            blame_last_cut(leaves);
        }
        if leaves.len() > MOST_LEAVES {
            let spacing = 2 * nodes.div_ceil(MOST_LEAVES as u64);
            leaves.dedup_by(|later, kept| {
                let is_too_near = later.before / spacing == kept.before / spacing;
                if is_too_near && later.works() {
                    std::mem::swap(later, kept);
                }
                is_too_near
            });
            (self.spacing, *has_every_leaf) = (spacing, false);
        }
        self.next_due = (before / self.spacing + 1) * self.spacing;
    }

    pub(super) fn finish(mut self, extent: Extent) -> TreeSample {
        self.end_descent();
        TreeSample { extent, ..self.sample }
    }
}
