//! Counting a run without keeping any of it.

use super::{Count, Setup};
use crate::maze::Puzzle;
use crate::search::{Bfs, Dfs};
use crate::timeline::{BfsCounters, DfsCounters};

/// A run and its counters so far. Counting can stop and go on.
pub(crate) enum Tally {
    Tempter(Dfs, DfsCounters),
    Rescue(Bfs, BfsCounters),
}

impl Tally {
    pub(crate) fn new(puzzle: &Puzzle, setup: &Setup) -> Self {
        match puzzle {
            Puzzle::Tempter(maze) => {
                Self::Tempter(Dfs::new(maze, setup.rules()), DfsCounters::default())
            }
            Puzzle::Rescue(prison) => {
                Self::Rescue(Bfs::new(prison, setup.strategy()), BfsCounters::default())
            }
        }
    }

    /// Counts on for a few milliseconds, up to step `limit`. False once there is no more to do.
    pub(crate) fn count_some(&mut self, limit: u64) -> bool {
        const UNITS: u64 = 1 << 19;
        let allowed = limit.saturating_sub(self.steps());
        match self {
            Self::Tempter(search, counters) => {
                let steps = allowed.min(UNITS / search.step_cost());
                search.take(steps as usize).for_each(|event| counters.note(event));
            }
            Self::Rescue(search, counters) => {
                search.take(allowed.min(UNITS / 4) as usize).for_each(|event| counters.note(event));
            }
        }
        !self.is_complete() && self.steps() < limit
    }

    pub(crate) fn steps(&self) -> u64 {
        match self {
            Self::Tempter(_, counters) => counters.steps,
            Self::Rescue(_, counters) => counters.steps,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        match self {
            Self::Tempter(search, _) => search.is_over(),
            Self::Rescue(search, _) => search.is_over(),
        }
    }

    /// The measure by which runs are compared: blocks entered, or removals from the queue.
    pub(crate) fn work(&self) -> Count {
        let value = match self {
            Self::Tempter(_, counters) => counters.entered,
            Self::Rescue(_, counters) => counters.steps,
        };
        Count { value, complete: self.is_complete() }
    }

    /// The time that a Rescue search found.
    pub(crate) fn time_found(&self) -> Option<u32> {
        match self {
            Self::Tempter(..) => None,
            Self::Rescue(_, counters) => counters.found,
        }
    }
}
