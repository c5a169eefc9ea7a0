//! The ways in which a breadth-first search can treat a guard.

use std::fmt;

/// How a [`Bfs`](super::Bfs) orders its queue and pays for guards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// A plain queue, which a guard's block goes through twice.
    #[default]
    Delay,
    /// A priority queue by time.
    Dijkstra,
    /// A priority queue by time plus the Manhattan distance to Angel.
    AStar,
    /// A plain queue with a guard's block queued two seconds on. **Wrong on purpose.**
    Naive,
}

impl Strategy {
    /// Their keys are in this order.
    pub(crate) const ALL: [Self; 4] = [Self::Delay, Self::Dijkstra, Self::AStar, Self::Naive];

    /// The name in flags and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// This digit chooses the strategy.
    pub(crate) fn key(self) -> u8 {
        1 + self as u8
    }

    pub(crate) fn is_exact(self) -> bool {
        self != Self::Naive
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
