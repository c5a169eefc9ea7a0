//! The ways to search Rescue.

use std::fmt;

use crate::maze::{BlockSet, Grid};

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

    pub(crate) fn is_exact(self) -> bool {
        self != Self::Naive
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that `--strategy` names: the four waves, and two walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RescueStrategy {
    Wave(Strategy),
    Dfs,
    Deepening,
}

impl RescueStrategy {
    pub(crate) const MOST_SIDE_OF_A_WALK: usize = BlockSet::SIDE;

    /// The digits from 1 on choose them, in this order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Strategy::ALL.map(Self::Wave).into_iter().chain([Self::Dfs, Self::Deepening])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wave(strategy) => strategy.name(),
            Self::Dfs => "dfs",
            Self::Deepening => "deepening",
        }
    }

    pub(crate) fn takes(self, grid: &Grid) -> bool {
        matches!(self, Self::Wave(_)) || grid.rows().max(grid.cols()) <= Self::MOST_SIDE_OF_A_WALK
    }
}

impl Default for RescueStrategy {
    fn default() -> Self {
        Self::Wave(Strategy::default())
    }
}
