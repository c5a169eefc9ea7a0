//! Working out the queue at any step of a recording.

use super::{Recording, Removal};
use crate::maze::{Block, Pos};
use crate::search::{Bfs, BfsKind, Entry, Strategy};

/// An entry of the queue at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub entry: Entry,
    /// A guard who is delaying the search.
    pub fighting: bool,
    /// The step that queued the entry.
    pub since: u32,
}

impl Recording {
    /// A queued block's entry as it is at `step`, leaving aside a fight that it has had.
    fn waiting(&self, block: Pos, step: u32) -> Waiting {
        let index = self.puzzle.grid.index_of(block);
        let is_guard = self.puzzle.grid[block] == Block::Guard;
        let delayed = self.strategy == Strategy::Delay;
        let mut second = self.seconds[index];
        if is_guard && delayed && self.is_ever_fought(index) {
            second -= 1;
        }
        let mut since = self.queued[index];
        let first =
            self.replacements.partition_point(|replacement| (replacement.index as usize) < index);
        for replacement in
            self.replacements[first..].iter().take_while(|r| r.index as usize == index)
        {
            if replacement.step > step {
                second = replacement.second_before;
                break;
            }
            since = replacement.step;
        }
        Waiting { entry: Entry { block, second }, fighting: is_guard && !delayed, since }
    }

    /// A fought guard's second is two more than that of the block which queued him.
    fn is_ever_fought(&self, index: usize) -> bool {
        self.event(self.queued[index]).is_some_and(|from| self.seconds[index] == from.second + 2)
    }

    /// The entries that an expansion added, in order.
    pub(crate) fn queued_by(&self, step: u32) -> Vec<Entry> {
        let expansion = self.event(step).filter(|event| event.kind == BfsKind::Expand);
        let neighbours =
            expansion.into_iter().flat_map(|event| Bfs::ORDER.map(|way| event.block.moved(way)));
        neighbours
            .filter(|&block| {
                self.puzzle.grid.is_open(block)
                    && self.queued_at(block).is_some_and(|at| at <= step)
            })
            .map(|block| self.waiting(block, step))
            .filter_map(|waiting| (waiting.since == step).then_some(waiting.entry))
            .collect()
    }

    /// The queue after `step`, front first.
    pub(crate) fn queue(&self, step: u32) -> Vec<Waiting> {
        let grid = &self.puzzle.grid;
        let spans = self.queued.iter().zip(&self.settled).enumerate();
        let in_queue =
            spans.filter(|&(_, (&queued, &settled))| (queued <= step) & (step < settled));
        let mut queue: Vec<Waiting> =
            in_queue.map(|(index, _)| self.waiting(grid.pos_of(index), step)).collect();
        // Fights end in the order in which they begin, so those going on are the latest.
        let fights = (1..=step).rev().take_while(|_| self.strategy == Strategy::Delay);
        let oldest = queue.iter().map(|waiting| waiting.since).min().unwrap_or(step);
        for fight in
            fights.take_while(|&fight| fight > oldest).filter(|&fight| self.is_marked(fight))
        {
            let block = grid.pos_of(self.removals[fight as usize - 1].index());
            if let Ok(place) = queue.binary_search_by_key(&block, |waiting| waiting.entry.block) {
                queue[place] = Waiting {
                    entry: Entry { block, second: self.second(block) },
                    fighting: true,
                    since: fight,
                };
            }
        }
        queue.sort_by_cached_key(|&Waiting { entry, since, .. }| {
            let from = self.event(since).map(|event| event.block);
            let direction = Bfs::ORDER
                .iter()
                .position(|&way| from.is_some_and(|from| from.moved(way) == entry.block));
            (
                self.strategy.priority(entry.second, entry.block.manhattan(self.puzzle.angel)),
                since,
                direction,
            )
        });
        queue
    }

    /// Under `naive`, the first two neighbours in the queue that stand in the wrong order.
    pub(crate) fn disorder(&self, step: u32) -> Option<[Entry; 2]> {
        if self.strategy != Strategy::Naive || !self.is_marked(step) {
            return None;
        }
        let entry = |removal: Removal| Entry {
            block: self.puzzle.grid.pos_of(removal.index()),
            second: self.seconds[removal.index()],
        };
        let mut pairs =
            self.removals[step as usize..].windows(2).map(|pair| [entry(pair[0]), entry(pair[1])]);
        pairs.find(|[ahead, behind]| ahead.second > behind.second)
    }
}
