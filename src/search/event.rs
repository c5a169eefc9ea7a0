//! The contract between a search and whatever shows it: an event says all that a step changed.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Cutter, Slots};
use crate::maze::{Pos, Rescue, Tempter};

/// A maze, and the source of a run's events on it.
pub(crate) enum Search {
    Walk(Tempter, Box<dyn WalkSource>),
    Wave(Rescue, WaveSource),
}

/// One step of a walk. `Enter` adds a block to the walk, `Back` takes the last one off, and the
/// others pass judgement on the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WalkEvent {
    pub kind: WalkKind,
    pub block: Pos,
    /// When the dog entered the block, which is also its place in the walk.
    pub second: u32,
    /// The typed rules that were tested on the way to this step, and had no value.
    pub glitched: Slots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WalkKind {
    Enter,
    Found,
    Early,
    Late,
    Cut(Cutter),
    Back,
    /// A traced program tries a block that does not join the walk. It may lie outside the maze.
    Aside,
}

/// A walk may be too long to record, so its source must be able to go on from any step.
pub(crate) trait WalkSource: Iterator<Item = WalkEvent> + Send + Sync {
    /// A source of the same remaining events.
    fn fork(&self) -> Box<dyn WalkSource>;

    /// About what an event costs, in a budget's units.
    fn step_cost(&self) -> u64 {
        1
    }

    /// If not, there is no need to go through the run in search of a cut.
    fn may_cut(&self) -> bool {
        true
    }

    /// If so, the run is a part of the tree that the built-in search has with no rules.
    fn is_built_in(&self) -> bool {
        false
    }
}

/// One step of a wave: an entry leaves the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WaveEvent {
    pub kind: BfsKind,
    pub taken: Entry,
    /// The entries that joined the queue, in order. `taken` is their parent.
    pub queued: ArrayVec<Entry, 4>,
    /// The entries that were dropped, because one of those reaches their block sooner.
    pub replaced: ArrayVec<Entry, 4>,
}

impl WaveEvent {
    pub(crate) fn new(kind: BfsKind, taken: Entry) -> Self {
        Self { kind, taken, queued: ArrayVec::new(), replaced: ArrayVec::new() }
    }
}

/// What a step of a [`Bfs`](super::Bfs) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BfsKind {
    /// The block is settled, and its new neighbours are queued.
    Expand,
    /// A guard's block goes to the back of the queue, one second later.
    Fight,
    /// The block is Angel's, which ends the search.
    Found,
}

/// A block that waits in the queue, and the second at which it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Entry {
    pub block: Pos,
    pub second: u32,
    pub rank: Rank,
}

/// What decides an entry's place in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rank {
    /// It joins at the back.
    Arrival,
    Second,
    /// Its second, plus this estimate of the seconds still to go.
    Estimate(u16),
}

/// The lowest stands first, and among equals the earliest queued.
pub(crate) type Priority = (u32, u16);

impl Entry {
    pub(crate) fn is_plain(self) -> bool {
        self.rank == Rank::Arrival
    }

    /// A plain queue is right only while it stays in order of time.
    pub(crate) fn is_out_of_order_behind(self, ahead: Self) -> bool {
        self.is_plain() && self.second < ahead.second
    }

    pub(crate) fn priority(self) -> Priority {
        match self.rank {
            Rank::Arrival => (0, 0),
            Rank::Second => (self.second, 0),
            Rank::Estimate(to_go) => (self.second + u32::from(to_go), to_go),
        }
    }
}

/// A wave that has not taken its first step.
pub(crate) struct Wave {
    /// What is in the queue to begin with.
    pub friends: Vec<Entry>,
    pub events: Box<dyn Iterator<Item = WaveEvent> + Send>,
    /// If not, its seconds are compared with the true ones.
    pub is_exact: bool,
}

/// Starting a wave takes memory for every block, so that waits until the events are wanted.
pub(crate) type WaveSource = Arc<dyn Fn() -> Wave + Send + Sync>;
