//! A plain queue, which a guard's block goes through twice:
//!
//! ```text
//! queue every friend at t = 0
//! take the front (block, t):
//!   if Angel: return t
//!   if unfought guard: requeue at t+1
//!   else queue new neighbours at t+1
//! queue empty: Angel stays
//! ```
//!
//! Every entry joins one second after the one just taken, so the queue stays in order of time.

use std::collections::VecDeque;

use super::neighbours;
use crate::maze::{Block, PerBlock, Pos, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Rank};

#[derive(Clone, Debug)]
pub(crate) struct Delay {
    prison: Rescue,
    goal: Block,
    queue: VecDeque<Entry>,
    marked: PerBlock<bool>,
    fought: PerBlock<bool>,
}

impl Delay {
    pub(super) fn new(prison: &Rescue, goal: Block) -> Self {
        Self {
            prison: prison.clone(),
            goal,
            queue: VecDeque::new(),
            marked: PerBlock::new(&prison.grid, false),
            fought: PerBlock::new(&prison.grid, false),
        }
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
        if self.prison.grid[block] == Block::Guard && !self.fought[block] {
            self.fought[block] = true;
            let mut fight = BfsEvent::new(BfsKind::Fight, taken);
            fight.queued.push(self.enqueue(block, second + 1));
            return Some(fight);
        }
        let mut expansion = BfsEvent::new(BfsKind::Expand, taken);
        for neighbour in neighbours(&self.prison, block) {
            if !self.marked[neighbour] {
                expansion.queued.push(self.enqueue(neighbour, second + 1));
            }
        }
        Some(expansion)
    }
}
