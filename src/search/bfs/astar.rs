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

use super::priority_queue::PriorityQueue;
use super::{ToGo, neighbours};
use crate::maze::{Block, PerBlock, Pos, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Rank};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct AStar {
    prison: Rescue,
    goal: Block,
    to_go: ToGo,
    queue: PriorityQueue,
    soonest: PerBlock<u32>,
}

impl AStar {
    pub(super) fn new(prison: &Rescue, goal: Block, to_go: ToGo) -> Self {
        let soonest = PerBlock::new(&prison.grid, NEVER);
        Self { prison: prison.clone(), goal, to_go, queue: PriorityQueue::default(), soonest }
    }

    fn entry(&self, block: Pos, second: u32) -> Entry {
        Entry { block, second, rank: Rank::Estimate(self.to_go.from(block)) }
    }

    pub(super) fn enqueue(&mut self, block: Pos, second: u32) -> Entry {
        let entry = self.entry(block, second);
        self.soonest[block] = second;
        self.queue.push(entry);
        entry
    }

    pub(super) fn step(&mut self) -> Option<BfsEvent> {
        // An entry that has been replaced is dropped only when it comes to the front.
        let mut front = std::iter::from_fn(|| self.queue.pop_least());
        let taken @ Entry { block, second, .. } =
            front.find(|it| it.second == self.soonest[it.block])?;
        if self.prison.grid[block] == self.goal {
            self.queue.clear();
            return Some(BfsEvent::new(BfsKind::Found, taken));
        }
        let mut expansion = BfsEvent::new(BfsKind::Expand, taken);
        for neighbour in neighbours(&self.prison, block) {
            let (arrival, known) =
                (second + self.prison.grid[neighbour].seconds(), self.soonest[neighbour]);
            if arrival < known {
                expansion.replaced.extend((known != NEVER).then(|| self.entry(neighbour, known)));
                expansion.queued.push(self.enqueue(neighbour, arrival));
            }
        }
        Some(expansion)
    }
}
