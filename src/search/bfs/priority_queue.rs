//! A priority queue in which ties go to the earliest queued, and any entry can be taken out.

use std::collections::BTreeMap;

use crate::search::{Entry, Priority};

/// An entry's priority, and how many were queued before it.
pub(super) type QueuePosition = (Priority, u32);

#[derive(Clone, Debug, Default)]
pub(super) struct PriorityQueue {
    entries: BTreeMap<QueuePosition, Entry>,
    pushed: u32,
}

impl PriorityQueue {
    pub(super) fn push(&mut self, entry: Entry) -> QueuePosition {
        let ticket = (entry.priority(), self.pushed);
        self.pushed += 1;
        self.entries.insert(ticket, entry);
        ticket
    }

    pub(super) fn pop_least(&mut self) -> Option<Entry> {
        self.entries.pop_first().map(|(_, entry)| entry)
    }

    pub(super) fn remove(&mut self, ticket: QueuePosition) -> Option<Entry> {
        self.entries.remove(&ticket)
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }
}
