//! Choosing mazes by the work that their search takes.

use std::ops::RangeInclusive;

use crate::search::{BfsKind, DfsKind, Method, Search};

/// Of the mazes that are passed over for one case. It is a count, so that a seed gives the same anywhere.
const MOST_BLOCKS_SEARCHED: u64 = 300_000_000;

/// The blocks that a walk may enter, or a wave expand.
pub(crate) struct Work {
    wanted: RangeInclusive<u64>,
    searched: u64,
}

impl Work {
    pub(crate) fn new(wanted: RangeInclusive<u64>) -> Self {
        Self { wanted, searched: 0 }
    }

    pub(crate) fn fits(&mut self, method: &Method) -> bool {
        let (least, most) = (*self.wanted.start(), *self.wanted.end());
        let enough = if most == u64::MAX { least } else { most + 1 };
        let enough = usize::try_from(enough).unwrap_or(usize::MAX);
        let blocks = match method.search() {
            Search::Walk(_, events) => {
                events.filter(|it| it.kind == DfsKind::Enter).take(enough).count()
            }
            Search::Wave(_, wave) => {
                wave().events.filter(|it| it.kind != BfsKind::Fight).take(enough).count()
            }
        } as u64;
        self.searched += blocks;
        self.wanted.contains(&blocks)
    }

    pub(crate) fn has_searched_enough(&self) -> bool {
        self.searched > MOST_BLOCKS_SEARCHED
    }
}
