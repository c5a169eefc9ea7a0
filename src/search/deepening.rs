//! Iterative deepening:
//!
//! ```text
//! for limit = 0, 1, 2, ...:
//!     search depth first, and cut every node beyond the limit
//!     if Angel is found: return limit
//!     if nothing was cut: Angel stays
//! ```
//!
//! The round before has shown that no route is shorter, so the first find is the best.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Deepening {
    pub limit: u32,
    has_cut: bool,
}

impl Deepening {
    #[inline]
    pub(super) fn cuts(&mut self, at_least: u32) -> bool {
        self.has_cut |= at_least > self.limit;
        at_least > self.limit
    }

    /// The round before went on from a node that was within its limit, and began at every root.
    pub(super) fn repeats_children_of(self, at_least: Option<u32>) -> bool {
        at_least.unwrap_or(0) < self.limit
    }

    /// Returns `None` if a higher limit would find nothing new.
    pub(super) fn next_round(self) -> Option<Self> {
        self.has_cut.then_some(Self { limit: self.limit + 1, has_cut: false })
    }
}
