//! A whole breadth-first search, as the steps at which each block was queued and settled.
//!
//! Any step is then a comparison with those numbers, so nothing is ever replayed or copied.

mod queue;

pub(crate) use queue::Waiting;

use super::BfsCounters;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Distances, Pos, Rescue, Route};
use crate::search::{Bfs, BfsEvent, BfsKind, Strategy};

const NEVER: u32 = u32::MAX;

/// A block's number in reading order, and in the top bit whether its step is marked.
#[derive(Clone, Copy)]
struct Removal(u32);

impl Removal {
    const MARK: u32 = 1 << 31;

    fn index(self) -> usize {
        (self.0 & !Self::MARK) as usize
    }

    fn is_marked(self) -> bool {
        self.0 & Self::MARK != 0
    }
}

/// A* reached a queued block sooner.
struct Replacement {
    index: u32,
    step: u32,
    second_before: u32,
}

pub(crate) struct Recording {
    puzzle: Rescue,
    strategy: Strategy,
    total: u32,
    /// What each step removed, then whatever was left in a plain queue at the end.
    removals: Vec<Removal>,
    /// For each block: the step that first queued it, the step that settled it, and its final second.
    queued: Vec<u32>,
    settled: Vec<u32>,
    seconds: Vec<u32>,
    /// Sorted by block, then by step.
    replacements: Vec<Replacement>,
    /// Under `naive` only: the true times, and a truly fastest route.
    best_seconds: Vec<u32>,
    pub best_route: Option<Route>,
    /// The route that this search found.
    pub route: Option<Route>,
    /// The second of the last step, or a later one that a step before it had.
    pub latest_second: u32,
}

impl Recording {
    pub(crate) fn of(
        puzzle: &Rescue,
        strategy: Strategy,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let area = puzzle.grid.area();
        budget.spend(2 * area as u64)?;
        let mut run = Self {
            puzzle: puzzle.clone(),
            strategy,
            total: 0,
            removals: Vec::with_capacity(area + puzzle.grid.count(Block::Guard)),
            queued: vec![NEVER; area],
            settled: vec![NEVER; area],
            seconds: Vec::new(),
            replacements: Vec::new(),
            best_seconds: Vec::new(),
            best_route: None,
            route: None,
            latest_second: 0,
        };
        run.follow(Bfs::new(puzzle, strategy), budget)?;
        if run.settled_by(puzzle.angel, run.total) {
            run.route = Some(Route::traced_back(puzzle.angel, |block| run.came_from(block)));
        }
        if strategy == Strategy::Naive {
            run.mark_disorder();
            let best = Distances::from(&puzzle.grid, puzzle.friends());
            run.best_route = best.route_to(puzzle.angel);
            run.best_seconds = best.into_seconds();
        }
        Ok(run)
    }

    fn follow(&mut self, mut search: Bfs, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let grid = self.puzzle.grid.clone();
        for friend in search.just_queued() {
            self.queued[grid.index_of(friend.block)] = 0;
        }
        while let Some(event) = search.next() {
            budget.spend(3)?;
            self.total += 1;
            self.latest_second = self.latest_second.max(event.second);
            let index = grid.index_of(event.block);
            let marked = match self.strategy {
                Strategy::Delay => event.kind == BfsKind::Fight,
                Strategy::Dijkstra | Strategy::AStar => grid[event.block] == Block::Guard,
                Strategy::Naive => false,
            };
            self.removals.push(Removal(index as u32 | if marked { Removal::MARK } else { 0 }));
            if event.kind == BfsKind::Fight {
                continue;
            }
            self.settled[index] = self.total;
            for entry in search.just_queued() {
                let queued = &mut self.queued[grid.index_of(entry.block)];
                *queued = self.total.min(*queued);
            }
            self.replacements.extend(search.just_replaced().iter().map(|old| Replacement {
                index: grid.index_of(old.block) as u32,
                step: self.total,
                second_before: old.second,
            }));
        }
        self.removals
            .extend(search.plain_queue().map(|entry| Removal(grid.index_of(entry.block) as u32)));
        self.replacements.sort_unstable_by_key(|replacement| (replacement.index, replacement.step));
        self.seconds = search.into_seconds();
        Ok(())
    }

    /// Marks each step that leaves a later second ahead of an earlier one in the queue.
    fn mark_disorder(&mut self) {
        let mut marked_until = 0;
        for ahead in 0..self.removals.len().saturating_sub(1) {
            let [first, second] = [ahead, ahead + 1].map(|place| self.removals[place].index());
            if self.seconds[first] > self.seconds[second] {
                let until = ahead.min(self.total as usize);
                for step in (self.queued[second] as usize).max(marked_until + 1)..=until {
                    self.removals[step - 1].0 |= Removal::MARK;
                }
                marked_until = until;
            }
        }
    }

    pub(crate) fn puzzle(&self) -> &Rescue {
        &self.puzzle
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn total(&self) -> u32 {
        self.total
    }

    /// `None` at step 0 and beyond the end.
    pub(crate) fn event(&self, step: u32) -> Option<BfsEvent> {
        let index =
            self.removals[..self.total as usize].get((step as usize).checked_sub(1)?)?.index();
        let (block, second) = (self.puzzle.grid.pos_of(index), self.seconds[index]);
        Some(if self.settled[index] != step {
            BfsEvent { kind: BfsKind::Fight, block, second: second - 1 }
        } else if block == self.puzzle.angel {
            BfsEvent { kind: BfsKind::Found, block, second }
        } else {
            BfsEvent { kind: BfsKind::Expand, block, second }
        })
    }

    pub(crate) fn counters(&self, step: u32) -> BfsCounters {
        let fights = match self.strategy {
            Strategy::Delay => {
                self.removals[..step as usize].iter().filter(|removal| removal.is_marked()).count()
            }
            _ => 0,
        };
        let found =
            self.event(step).filter(|event| event.kind == BfsKind::Found).map(|event| event.second);
        BfsCounters { steps: step.into(), fights: fights as u64, found }
    }

    /// A step is marked if it is a fight; with a priority queue, if it takes a guard's block; and
    /// under `naive`, if it leaves the queue out of order.
    pub(crate) fn is_marked(&self, step: u32) -> bool {
        step > 0 && self.removals[step as usize - 1].is_marked()
    }

    pub(crate) fn has_mark(&self, after: u64, until: u64) -> bool {
        let steps = self.removals.get(after as usize..until as usize).unwrap_or_default();
        steps.iter().any(|removal| removal.is_marked())
    }

    pub(crate) fn settled_by(&self, block: Pos, step: u32) -> bool {
        self.settled[self.puzzle.grid.index_of(block)] <= step
    }

    /// The step that first queued a block.
    pub(crate) fn queued_at(&self, block: Pos) -> Option<u32> {
        Some(self.queued[self.puzzle.grid.index_of(block)]).filter(|&step| step != NEVER)
    }

    /// The second at which a block is settled.
    pub(crate) fn second(&self, block: Pos) -> u32 {
        self.seconds[self.puzzle.grid.index_of(block)]
    }

    /// The true time of a block that `naive` reaches too late.
    pub(crate) fn better_second(&self, block: Pos) -> Option<u32> {
        let best = self.best_seconds.get(self.puzzle.grid.index_of(block)).copied();
        best.filter(|&best| best < self.second(block))
    }

    fn came_from(&self, block: Pos) -> Option<Pos> {
        let grid = &self.puzzle.grid;
        let before = self.second(block).checked_sub(grid[block].seconds())?;
        let candidates = grid.open_neighbours(block).filter(|&from| self.second(from) == before);
        candidates.min_by_key(|&from| self.settled[grid.index_of(from)])
    }
}
