//! The frontier of a breadth-first search: a plain queue or a priority queue.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::maze::Pos;

/// A block that waits in the queue, and the second at which it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub block: Pos,
    pub second: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    priority: (u32, u32),
    ticket: u32,
    entry: Entry,
}

/// A strategy either gives every entry a priority or none, so one of the two halves stays empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    plain: VecDeque<Entry>,
    ranked: BinaryHeap<Reverse<Ranked>>,
    tickets: u32,
}

impl Queue {
    pub(crate) fn push(&mut self, entry: Entry, priority: Option<(u32, u32)>) {
        self.tickets += 1;
        match priority {
            Some(priority) => {
                self.ranked.push(Reverse(Ranked { priority, ticket: self.tickets, entry }))
            }
            None => self.plain.push_back(entry),
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Entry> {
        self.plain.pop_front().or_else(|| self.ranked.pop().map(|Reverse(ranked)| ranked.entry))
    }

    /// The entries of a plain queue, front first.
    pub(crate) fn plain(&self) -> impl Iterator<Item = Entry> {
        self.plain.iter().copied()
    }
}
