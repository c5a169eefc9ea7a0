//! The shape of a search tree, kept as a few hundred of its walks however many blocks it has.

use std::sync::Arc;

use crate::maze::Pos;
use crate::search::{Cutter, WalkKind};

/// When there are more, every other one goes.
const MOST_STRANDS: usize = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    /// In the order of the search, and evenly spaced by the blocks between them.
    pub strands: Vec<Strand>,
    pub blocks: u64,
    /// The second of the root, which is not 0 if this is one branch.
    pub top: usize,
    /// If so, each leaf has its strand, and so every node is here.
    pub has_every_leaf: bool,
    pub extent: Extent,
    pub(super) order: Order,
}

/// How much of the tree a shape is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Extent {
    #[default]
    Counting,
    Whole,
    /// All that the run enters, but only the beginning of what lies under a cut.
    Trimmed,
    /// The tree goes on to the right, further than can be counted.
    Beginning,
    /// The run up to this step, and nothing after it.
    Until(u64),
}

/// What a knot's `order` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    /// The number of the move that leads to it, which is the same under any rules.
    #[default]
    ByMove,
    /// The step at which the run enters it.
    ByStep,
}

/// A walk from the start to a leaf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strand {
    pub knots: Arc<[Knot]>,
    /// The blocks of the tree that come before it branches off.
    pub before: u64,
    /// `None` if there is no way on.
    pub ending: Option<WalkKind>,
    pub cut: Option<Cut>,
}

/// A node, as one block of a strand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Knot {
    pub block: Pos,
    /// Siblings sort by it.
    pub(super) order: u32,
}

/// The run goes no further down a strand than this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub second: usize,
    pub cutter: Cutter,
    /// A walk that works has been seen under it.
    pub is_wrong: bool,
}

impl Strand {
    pub(crate) fn works(&self) -> bool {
        self.ending == Some(WalkKind::Found)
    }

    /// How many knots the two have in common.
    pub(crate) fn shares_with(&self, other: &Self) -> usize {
        self.knots.iter().zip(other.knots.iter()).take_while(|(ours, its)| ours == its).count()
    }

    pub(super) fn orders(&self) -> impl Iterator<Item = u32> {
        self.knots.iter().map(|knot| knot.order)
    }
}

/// Marks the cut over the last strand as wrong, in every strand that goes through it.
fn blame_last_cut(strands: &mut [Strand]) {
    let Some(last @ Strand { cut: Some(Cut { second, .. }), .. }) = strands.last().cloned() else {
        return;
    };
    let through_it = strands.iter_mut().rev().take_while(|it| it.shares_with(&last) > second);
    for cut in through_it.filter_map(|strand| strand.cut.as_mut()) {
        cut.is_wrong = true;
    }
}

/// Follows a depth-first search, and keeps its shape.
pub(super) struct Grower {
    shape: Shape,
    pub walk: Vec<Knot>,
    pub cut: Option<Cut>,
    pub ending: Option<WalkKind>,
    /// While the search is on its way down to a new leaf: the blocks before that way.
    growing_since: Option<u64>,
    /// One strand is kept for this many blocks.
    spacing: u64,
    next_due: u64,
}

impl Grower {
    /// The last knot of `root` has just been entered.
    pub(super) fn new(root: Vec<Knot>, order: Order) -> Self {
        let top = root.len().saturating_sub(1);
        let shape = Shape { blocks: 1, top, has_every_leaf: true, order, ..Shape::default() };
        let growing_since = Some(0);
        Self { shape, walk: root, cut: None, ending: None, growing_since, spacing: 1, next_due: 0 }
    }

    pub(super) fn blocks(&self) -> u64 {
        self.shape.blocks
    }

    #[inline]
    pub(super) fn enter(&mut self, knot: Knot) {
        self.growing_since.get_or_insert(self.shape.blocks);
        self.shape.blocks += 1;
        self.walk.push(knot);
        self.ending = None;
    }

    #[inline]
    pub(super) fn go_back(&mut self) {
        self.end_strand();
        self.walk.pop();
        self.cut.take_if(|cut| cut.second == self.walk.len());
    }

    #[inline]
    fn end_strand(&mut self) {
        if let Some(before) = self.growing_since.take()
            && (before >= self.next_due || self.ending == Some(WalkKind::Found))
        {
            self.keep(before);
        }
    }

    fn keep(&mut self, before: u64) {
        let strands = &mut self.shape.strands;
        // A walk that works is never left out. It takes the place of its neighbour.
        if before < self.next_due {
            strands.pop();
        }
        let strand =
            Strand { knots: self.walk[..].into(), before, ending: self.ending, cut: self.cut };
        let works = strand.works();
        strands.push(strand);
        if works {
            blame_last_cut(strands);
        }
        if strands.len() > MOST_STRANDS {
            let spacing = 2 * self.shape.blocks.div_ceil(MOST_STRANDS as u64);
            strands.dedup_by(|later, kept| {
                let is_too_near = later.before / spacing == kept.before / spacing;
                if is_too_near && later.works() {
                    std::mem::swap(later, kept);
                }
                is_too_near
            });
            (self.spacing, self.shape.has_every_leaf) = (spacing, false);
        }
        self.next_due = (before / self.spacing + 1) * self.spacing;
    }

    pub(super) fn so_far(&self) -> Shape {
        self.shape.clone()
    }

    pub(super) fn finish(mut self, extent: Extent) -> Shape {
        self.end_strand();
        Shape { extent, ..self.shape }
    }
}
