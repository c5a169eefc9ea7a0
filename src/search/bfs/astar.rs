//! A priority queue by time plus the distance to Angel:
//!
//! ```text
//! queue every friend at t = 0
//! take the least t + dist to Angel:
//!   if Angel: return t
//!   queue new or sooner neighbours
//!     at t+1, or t+2 if guarded
//! queue empty: Angel stays
//! ```
//!
//! Blocks no longer leave in order of time, so a block that is waiting may yet be reached sooner.

use rustc_hash::FxHashMap;

use super::neighbours;
use super::priority_queue::{PriorityQueue, QueuePosition};
use crate::maze::{PerBlock, Pos, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Rank};

#[derive(Clone, Debug)]
pub(crate) struct AStar {
    prison: Rescue,
    queue: PriorityQueue,
    soonest: PerBlock<u32>,
    waiting: FxHashMap<Pos, QueuePosition>,
}

impl AStar {
    pub(super) fn new(prison: &Rescue) -> Self {
        Self {
            prison: prison.clone(),
            queue: PriorityQueue::default(),
            soonest: PerBlock::new(&prison.grid, u32::MAX),
            waiting: FxHashMap::default(),
        }
    }

    pub(super) fn enqueue(&mut self, block: Pos, second: u32) -> Entry {
        let dist = block.manhattan(self.prison.angel) as u16;
        let entry = Entry { block, second, rank: Rank::Estimate(dist) };
        self.soonest[block] = second;
        self.waiting.insert(block, self.queue.push(entry));
        entry
    }

    pub(super) fn step(&mut self) -> Option<BfsEvent> {
        let taken @ Entry { block, second, .. } = self.queue.pop_least()?;
        self.waiting.remove(&block);
        if block == self.prison.angel {
            self.queue.clear();
            return Some(BfsEvent::new(BfsKind::Found, taken));
        }
        let mut expansion = BfsEvent::new(BfsKind::Expand, taken);
        for neighbour in neighbours(&self.prison, block) {
            let arrival = second + self.prison.grid[neighbour].seconds();
            if arrival < self.soonest[neighbour] {
                if let Some(&slower) = self.waiting.get(&neighbour) {
                    expansion.replaced.extend(self.queue.remove(slower));
                }
                expansion.queued.push(self.enqueue(neighbour, arrival));
            }
        }
        Some(expansion)
    }
}
