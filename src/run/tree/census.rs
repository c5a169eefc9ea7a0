//! The sizes of a tree's branches, in little memory.
//!
//! Every large branch is kept with its children. A small one is folded into its root, as it can be
//! counted again in a moment.

use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Problem};
use crate::run::{Count, skipped};
use crate::search::{DfsEvent, DfsKind, Method, Rule};

/// No pane has room for more nodes than this.
pub(super) const MOST_DRAWN: u64 = 1000;
/// A branch that takes less work than this may be folded.
const UNITS_TO_UNFOLD: u64 = 20_000;
/// Nothing is folded among so few nodes, so a folded branch comes out whole when counted alone.
const NEVER_FOLDED: usize = (UNITS_TO_UNFOLD / 2 + 2 * MOST_DRAWN) as usize;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub block: Pos,
    /// A root has level 1. Over the roots stands a node of level 0, which is no call.
    pub level: u32,
    pub(super) branch: u32,
    /// This step judges it or else enters it. For a skipped node, this step makes the cut.
    pub(super) step: u64,
    pub ending: Option<DfsKind>,
    /// The counts are of its whole branch, with itself.
    pub(super) entered: u64,
    pub skipped: Count,
    /// Counting has reached the end of its branch.
    pub(super) is_whole: bool,
    /// It is on a walk that works.
    pub(super) works: bool,
    /// A cut in its branch throws away a walk that works.
    pub(super) loses: bool,
    /// The nodes under it have been left out.
    pub(super) is_folded: bool,
    /// So many of the kept nodes are in its branch.
    kept: u32,
}

impl Node {
    pub(super) fn new(block: Pos, level: u32, branch: u32, step: u64) -> Self {
        Self {
            block,
            level,
            branch,
            step,
            ending: None,
            entered: level.min(1).into(),
            skipped: Count::exactly(0),
            is_whole: true,
            works: false,
            loses: false,
            is_folded: false,
            kept: 1,
        }
    }

    pub(crate) fn cut(&self) -> Option<Rule> {
        if let DfsKind::Cut(rule) = self.ending? { Some(rule) } else { None }
    }

    pub(crate) fn searched(&self) -> Count {
        Count { value: self.entered, complete: self.is_whole }
    }

    pub(crate) fn size(&self) -> Count {
        self.searched() + self.skipped
    }
}

/// A node, and after it those that are kept of its branch, in the order of the search.
#[derive(Clone, Copy)]
pub(crate) struct Branch<'a>(pub(super) &'a [Node]);

impl<'a> Branch<'a> {
    pub(crate) fn root(self) -> &'a Node {
        &self.0[0]
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || rest.split_off(..rest.first()?.kept as usize).map(Self))
    }

    /// It is small, and none of its nodes is left out.
    pub(crate) fn can_be_drawn(self) -> bool {
        self.0.len() as u64 <= MOST_DRAWN + 1 && self.0.iter().all(|node| !node.is_folded)
    }
}

/// It follows a walk's events, and counts their tree.
#[derive(Clone)]
pub(super) struct Census {
    nodes: Vec<Node>,
    /// These are the indices of the open nodes.
    open: Vec<usize>,
    step_cost: u64,
}

impl Census {
    pub(super) fn new(root: Node, step_cost: u64) -> Self {
        Self { nodes: vec![root], open: vec![0], step_cost }
    }

    /// Returns false if the event leaves the root.
    #[inline]
    pub(super) fn follow(&mut self, step: u64, event: DfsEvent) -> bool {
        let DfsEvent { kind, block, depth, branch, .. } = event;
        match kind {
            DfsKind::Enter | DfsKind::Back => {
                let Some(above) = depth.checked_sub(self.nodes[0].level) else { return false };
                self.close_to(above as usize + 1);
                if kind == DfsKind::Enter {
                    self.open.push(self.nodes.len());
                    self.nodes.push(Node::new(block, depth + 1, branch, step));
                }
            }
            DfsKind::Bounce => {}
            _ => {
                let node = self.innermost();
                (node.ending, node.step) = (Some(kind), step);
                node.works |= kind == DfsKind::Found;
            }
        }
        true
    }

    fn innermost(&mut self) -> &mut Node {
        &mut self.nodes[self.open[self.open.len() - 1]]
    }

    #[inline]
    fn close_to(&mut self, open: usize) {
        while self.open.len() > open {
            let index = self.open[self.open.len() - 1];
            let (length, node) = (self.nodes.len(), &mut self.nodes[index]);
            let units = 2 * (node.entered * self.step_cost + node.skipped.value);
            let folds = length > NEVER_FOLDED.max(index + 1) && units < UNITS_TO_UNFOLD;
            if folds && node.is_whole {
                node.is_folded = true;
                self.nodes.truncate(index + 1);
            } else {
                node.kept = (length - index) as u32;
            }
            self.open.pop();
            let Node { entered, skipped, works, loses, ending, .. } = self.nodes[index];
            let is_cut = matches!(ending, Some(DfsKind::Cut(_)));
            let parent = self.innermost();
            parent.entered += entered;
            parent.skipped = parent.skipped + skipped;
            parent.works |= works && !is_cut;
            parent.loses |= loses;
        }
    }

    /// Counts up to `most` nodes under the cut that has just been made, and returns their number.
    pub(super) fn add_skipped(
        &mut self,
        method: &Method,
        above: &[Pos],
        most: u64,
        budget: &mut Budget,
    ) -> Result<u64, OutOfBudget> {
        let open = self.open.iter().map(|&index| &self.nodes[index]).filter(|it| it.level > 0);
        let walk = Vec::from_iter(above.iter().copied().chain(open.map(|node| node.block)));
        let Some(search) = method.search_below(&walk) else { return Ok(0) };
        budget.spend(method.puzzle().grid().area() as u64)?;
        let (skipped, finds) = skipped::count(&*search, most, budget)?;
        // In Rescue a cut skips routes to Angel all the time, and none is better than one that it keeps.
        let loses = finds && method.problem() == Problem::Tempter;
        let is_kept = skipped.complete && self.nodes.len() as u64 + skipped.value <= MOST_DRAWN + 1;
        if is_kept {
            let (step, open) = (self.innermost().step, self.open.len());
            for event in search.filter(|it| loses || it.kind != DfsKind::Found) {
                self.follow(step, event);
                if event.kind == DfsKind::Enter {
                    let node = self.innermost();
                    (node.entered, node.skipped.value) = (0, 1);
                }
            }
            self.close_to(open);
        }
        let cut = self.innermost();
        (cut.skipped, cut.loses) = (skipped, loses);
        cut.is_folded = !is_kept && skipped != Count::exactly(0);
        Ok(skipped.value)
    }

    /// Nothing is told of what lies under the cut that has just been made.
    pub(super) fn withhold_skipped(&mut self) {
        self.innermost().skipped.complete = false;
    }

    /// Unless the events have reached the root's end, the open nodes have more to come.
    pub(super) fn finish(mut self, is_whole: bool) -> Vec<Node> {
        for &index in &self.open {
            self.nodes[index].is_whole = is_whole;
        }
        self.close_to(1);
        self.nodes[0].kept = self.nodes.len() as u32;
        self.nodes
    }
}
