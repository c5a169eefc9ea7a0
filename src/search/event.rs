//! The contract between a search and whatever shows it: an event says all that a step changed.

use arrayvec::ArrayVec;

use super::Rule;
use super::pruning::NoValue;
use crate::maze::Pos;

/// One step of a [`Dfs`](super::Dfs).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DfsEvent {
    /// What happened.
    pub kind: DfsKind,
    /// The block that the dog is on or, going back, the one that he leaves.
    pub block: Pos,
    /// The second at which he entered that block.
    pub second: u32,
    /// A root has depth 0. Entering a node leaves every open node that is as deep or deeper.
    pub(crate) depth: u32,
    /// The nodes under one parent, and the roots, are entered in rising order of this number.
    pub(crate) branch: u32,
    /// These typed rules were tested on the way to this step, and had no value.
    pub(crate) no_value: NoValue,
    /// At a memo's cut, this step has entered the same state before.
    pub(crate) earlier: u32,
    /// Rounds of deepening count from 1, and each has a limit of one second less than its number.
    pub(crate) round: u16,
    /// The round before has entered this node too.
    pub(crate) is_repeat: bool,
    pub(crate) memo: MemoNote,
}

/// What a step has done to the memo, as far as that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MemoNote {
    Nothing,
    /// The second of this step is now its block's soonest.
    Soonest,
    /// A state was not kept, as the table is full.
    Full,
}

impl DfsEvent {
    #[inline]
    pub(super) fn new(kind: DfsKind, block: Pos, second: u32, depth: u32, branch: u32) -> Self {
        let (no_value, memo) = (NoValue::default(), MemoNote::Nothing);
        Self {
            kind,
            block,
            second,
            depth,
            branch,
            no_value,
            earlier: 0,
            round: 0,
            is_repeat: false,
            memo,
        }
    }
}

/// What a step of a [`Dfs`](super::Dfs) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DfsKind {
    /// The dog steps onto a block.
    Enter,
    /// He is on the door on time.
    Found,
    /// He is on the door before it opens.
    Early,
    /// The time is up and he is not on the door.
    Late,
    /// A rule proves that no walk from here works.
    Cut(Rule),
    /// He leaves the block the way he came, and it rises again.
    Back,
    /// Somebody's program tries a block that does not join the walk, and may lie outside the maze.
    /// The event has the depth of the open node, and the branch number of its next child.
    #[doc(hidden)]
    Bounce,
}

/// One step of a [`Bfs`](super::Bfs): an entry leaves the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BfsEvent {
    /// What happened.
    pub kind: BfsKind,
    /// The entry's block.
    pub block: Pos,
    /// The entry's second.
    pub second: u32,
    rank: Rank,
    /// These entries joined the queue, in this order. The one that was taken is their parent.
    pub(crate) queued: ArrayVec<Entry, 4>,
    /// These were dropped, because one of those reaches their block sooner.
    pub(crate) replaced: ArrayVec<Entry, 4>,
}

impl BfsEvent {
    pub(crate) fn new(kind: BfsKind, Entry { block, second, rank }: Entry) -> Self {
        Self { kind, block, second, rank, queued: ArrayVec::new(), replaced: ArrayVec::new() }
    }

    pub(crate) fn taken(&self) -> Entry {
        Entry { block: self.block, second: self.second, rank: self.rank }
    }
}

/// What a step of a [`Bfs`](super::Bfs) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BfsKind {
    /// The block is settled, and its new neighbours are queued.
    Expand,
    /// A guard's block goes to the back of the queue, one second later.
    Fight,
    /// The block is the goal, which ends the search.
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
