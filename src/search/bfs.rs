//! Rescue's breadth-first search:
//!
//! ```text
//! queue every friend at second 0
//! while the queue is not empty:
//!     take the first entry
//!     Angel:                      found
//!     a guard not yet fought:     queue it again, one second later     (delay only)
//!     otherwise:                  queue its new neighbours
//! ```

use std::iter::FusedIterator;

use super::Strategy;
use super::queue::{Entry, Queue};
use crate::maze::{Block, Direction, Pos, Rescue};

const UNREACHED: u32 = u32::MAX;

/// One step of a [`Bfs`]: an entry leaves the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BfsEvent {
    /// What happened.
    pub kind: BfsKind,
    /// The entry's block.
    pub block: Pos,
    /// The entry's second.
    pub second: u32,
}

/// What a step of a [`Bfs`] does.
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

/// The breadth-first search of a [`Rescue`] case, as an iterator of its steps.
///
/// ```
/// use mazestep::{Bfs, Puzzle, Reader, Strategy};
///
/// let input = "2 3\nr.x\nx.a\n";
/// let Some(Ok(Puzzle::Rescue(prison))) = Reader::new(input.as_bytes()).next() else { panic!() };
/// let time = |strategy| Bfs::new(&prison, strategy).last().unwrap().second;
/// assert_eq!(time(Strategy::Delay), 3);
/// assert_eq!(time(Strategy::Naive), 4); // wrong on purpose
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    puzzle: Rescue,
    strategy: Strategy,
    queue: Queue,
    /// The second of each block's latest entry.
    seconds: Vec<u32>,
    fought: Vec<bool>,
    just_queued: Vec<Entry>,
    just_replaced: Vec<Entry>,
    /// The entries in the queue, less those that were replaced.
    waiting: usize,
    found: bool,
}

impl Bfs {
    pub(crate) const ORDER: [Direction; 4] =
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

    /// A search with every friend queued, which has not taken its first step.
    pub fn new(puzzle: &Rescue, strategy: Strategy) -> Self {
        let mut search = Self {
            puzzle: puzzle.clone(),
            strategy,
            queue: Queue::default(),
            seconds: vec![UNREACHED; puzzle.grid.area()],
            fought: vec![false; puzzle.grid.area()],
            just_queued: Vec::new(),
            just_replaced: Vec::new(),
            waiting: 0,
            found: false,
        };
        for friend in puzzle.friends() {
            search.enqueue(friend, 0);
        }
        search
    }

    fn enqueue(&mut self, block: Pos, second: u32) {
        let entry = Entry { block, second };
        self.seconds[self.puzzle.grid.index_of(block)] = second;
        self.queue.push(entry, self.strategy.priority(second, block.manhattan(self.puzzle.angel)));
        self.just_queued.push(entry);
        self.waiting += 1;
    }

    /// The first entry that has not been replaced by a sooner one.
    fn dequeue(&mut self) -> Option<Entry> {
        std::iter::from_fn(|| self.queue.pop())
            .find(|entry| entry.second == self.seconds[self.puzzle.grid.index_of(entry.block)])
    }

    fn must_fight(&self, block: Pos) -> bool {
        self.strategy == Strategy::Delay
            && self.puzzle.grid[block] == Block::Guard
            && !self.fought[self.puzzle.grid.index_of(block)]
    }

    fn expand(&mut self, from: Entry) {
        for direction in Self::ORDER {
            let neighbour = from.block.moved(direction);
            if !self.puzzle.grid.is_open(neighbour) {
                continue;
            }
            // Delay pays for a guard later, in the fight. The others pay on queueing.
            let cost = match self.strategy {
                Strategy::Delay => 1,
                _ => self.puzzle.grid[neighbour].seconds(),
            };
            let known = self.seconds[self.puzzle.grid.index_of(neighbour)];
            if known == UNREACHED {
                self.enqueue(neighbour, from.second + cost);
            } else if self.strategy == Strategy::AStar && from.second + cost < known {
                self.just_replaced.push(Entry { block: neighbour, second: known });
                self.waiting -= 1;
                self.enqueue(neighbour, from.second + cost);
            }
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.found || self.waiting == 0
    }

    /// The entries that the last step added; before the first step, the friends.
    pub(crate) fn just_queued(&self) -> &[Entry] {
        &self.just_queued
    }

    /// The entries that the last step replaced with sooner ones.
    pub(crate) fn just_replaced(&self) -> &[Entry] {
        &self.just_replaced
    }

    pub(crate) fn plain_queue(&self) -> impl Iterator<Item = Entry> {
        self.queue.plain()
    }

    /// The second of each block's latest entry, in reading order.
    pub(crate) fn into_seconds(self) -> Vec<u32> {
        self.seconds
    }
}

impl Iterator for Bfs {
    type Item = BfsEvent;

    fn next(&mut self) -> Option<BfsEvent> {
        if self.is_over() {
            return None;
        }
        let entry @ Entry { block, second } = self.dequeue()?;
        self.waiting -= 1;
        self.just_queued.clear();
        self.just_replaced.clear();
        let kind = if block == self.puzzle.angel {
            self.found = true;
            BfsKind::Found
        } else if self.must_fight(block) {
            self.fought[self.puzzle.grid.index_of(block)] = true;
            self.enqueue(block, second + 1);
            BfsKind::Fight
        } else {
            self.expand(entry);
            BfsKind::Expand
        };
        Some(BfsEvent { kind, block, second })
    }
}

impl FusedIterator for Bfs {}
