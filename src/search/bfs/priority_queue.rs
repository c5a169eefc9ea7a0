//! A priority queue in which ties go to the earliest queued: a plain queue for each priority.

use std::collections::{BTreeMap, VecDeque};

use crate::search::Entry;

#[derive(Clone, Debug, Default)]
pub(super) struct PriorityQueue(BTreeMap<u64, VecDeque<Entry>>);

impl PriorityQueue {
    pub(super) fn push(&mut self, entry: Entry) {
        // One number is quicker to compare than two.
        let (first, second) = entry.priority();
        self.0.entry(u64::from(first) << 16 | u64::from(second)).or_default().push_back(entry);
    }

    pub(super) fn pop_least(&mut self) -> Option<Entry> {
        let mut least = self.0.first_entry()?;
        let entry = least.get_mut().pop_front();
        if least.get().is_empty() {
            least.remove();
        }
        entry
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
