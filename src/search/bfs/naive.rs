//! A plain queue, with a guard paid for on queueing. **Wrong on purpose.**
//!
//! ```text
//! queue every friend at t = 0
//! take the front (block, t):
//!   if Angel: return t
//!   queue its new neighbours at t+1,
//!     or at t+2 if guarded
//! queue empty: Angel stays
//! ```
//!
//! An entry at t+2 may stand ahead of one at t+1. It then marks its neighbours first, and the
//! faster way finds them marked already.

use std::collections::VecDeque;

use super::neighbours;
use crate::maze::{Block, PerBlock, Pos, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Rank};

#[derive(Clone, Debug)]
pub(crate) struct Naive {
    prison: Rescue,
    goal: Block,
    queue: VecDeque<Entry>,
    marked: PerBlock<bool>,
}

impl Naive {
    pub(super) fn new(prison: &Rescue, goal: Block) -> Self {
        let marked = PerBlock::new(&prison.grid, false);
        Self { prison: prison.clone(), goal, queue: VecDeque::new(), marked }
    }

    pub(super) fn enqueue(&mut self, block: Pos, second: u32) -> Entry {
        let entry = Entry { block, second, rank: Rank::Arrival };
        self.marked[block] = true;
        self.queue.push_back(entry);
        entry
    }

    pub(super) fn step(&mut self) -> Option<BfsEvent> {
        let taken @ Entry { block, second, .. } = self.queue.pop_front()?;
        if self.prison.grid[block] == self.goal {
            self.queue.clear();
            return Some(BfsEvent::new(BfsKind::Found, taken));
        }
        let mut expansion = BfsEvent::new(BfsKind::Expand, taken);
        for neighbour in neighbours(&self.prison, block) {
            if !self.marked[neighbour] {
                let arrival = second + self.prison.grid[neighbour].seconds();
                expansion.queued.push(self.enqueue(neighbour, arrival));
            }
        }
        Some(expansion)
    }
}
