//! A priority queue by time:
//!
//! ```text
//! queue every friend at t = 0
//! take the least t (block, t):
//!   if Angel: return t
//!   queue its new neighbours at t+1,
//!     or at t+2 if guarded
//! queue empty: Angel stays
//! ```
//!
//! A block costs the same from every side, so the first to queue it is also the fastest.

use super::neighbours;
use super::priority_queue::PriorityQueue;
use crate::maze::{Block, PerBlock, Pos, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Rank};

#[derive(Clone, Debug)]
pub(crate) struct Dijkstra {
    prison: Rescue,
    goal: Block,
    queue: PriorityQueue,
    marked: PerBlock<bool>,
}

impl Dijkstra {
    pub(super) fn new(prison: &Rescue, goal: Block) -> Self {
        let marked = PerBlock::new(&prison.grid, false);
        Self { prison: prison.clone(), goal, queue: PriorityQueue::default(), marked }
    }

    pub(super) fn enqueue(&mut self, block: Pos, second: u32) -> Entry {
        let entry = Entry { block, second, rank: Rank::Second };
        self.marked[block] = true;
        self.queue.push(entry);
        entry
    }

    pub(super) fn step(&mut self) -> Option<BfsEvent> {
        let taken @ Entry { block, second, .. } = self.queue.pop_least()?;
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
