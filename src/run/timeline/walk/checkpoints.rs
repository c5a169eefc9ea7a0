//! Evenly spaced moments of a walk, thinned to fit a fixed amount of memory.

use std::sync::Arc;

use super::WalkMoment;
use super::playhead::Playhead;
use crate::maze::{BlockSet, Blocks, Pos};

const MOST_CHECKPOINTS: usize = 2048;
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub playhead: Arc<Playhead>,
    pub touched: Touched,
}

/// The blocks with an event since the checkpoint before. In a maze of over 32 a side, several
/// blocks share a bit, which at worst costs a needless replay.
#[derive(Clone, Copy, Default)]
pub(super) struct Touched(BlockSet);

impl Touched {
    #[inline]
    pub(super) fn insert(&mut self, block: Pos) {
        self.0.insert(Self::folded(block));
    }

    pub(super) fn may_contain(&self, block: Pos) -> bool {
        self.0.contains(Self::folded(block))
    }

    fn folded(block: Pos) -> Pos {
        Pos::new(block.row() % 32, block.col() % 32)
    }
}

/// Checkpoint `i` is at step `i * spacing`, except that the last may be at the end of the run.
#[derive(Clone)]
pub(super) struct Checkpoints {
    list: Vec<Checkpoint>,
    spacing: u64,
    bytes: usize,
}

impl Checkpoints {
    pub(super) fn new(beginning: Playhead) -> Self {
        let first = Checkpoint { playhead: beginning.into(), touched: Touched::default() };
        Self { list: vec![first], spacing: 1, bytes: 0 }
    }

    pub(super) fn spacing(&self) -> u64 {
        self.spacing
    }

    pub(super) fn last(&self) -> &Playhead {
        &self.list[self.list.len() - 1].playhead
    }

    pub(super) fn push(&mut self, playhead: Playhead, touched: Touched) {
        self.bytes += playhead.now.bytes();
        self.list.push(Checkpoint { playhead: playhead.into(), touched });
        let intervals = self.list.len() - 1;
        // With an even number of intervals, thinning keeps the newest checkpoint.
        if intervals.is_multiple_of(2) && (intervals >= MOST_CHECKPOINTS || self.bytes > MOST_BYTES)
        {
            let merged = self.list[1..].chunks_exact(2).map(|pair| Checkpoint {
                playhead: pair[1].playhead.clone(),
                touched: Touched(pair[0].touched.0 | pair[1].touched.0),
            });
            self.list = [self.list[0].clone()].into_iter().chain(merged).collect();
            self.bytes = self.list.iter().map(|it| it.playhead.now.bytes()).sum();
            self.spacing *= 2;
        }
    }

    /// Returns the last checkpoint that has not `reached` something, or else the beginning.
    /// Once true, `reached` must stay true for the rest of the run.
    pub(super) fn before(&self, reached: impl Fn(&WalkMoment) -> bool) -> &Playhead {
        let count = self.list.partition_point(|checkpoint| !reached(&checkpoint.playhead.now));
        &self.list[count.saturating_sub(1)].playhead
    }

    pub(super) fn after(&self, step: u64) -> &[Checkpoint] {
        &self.list[self.list.partition_point(|checkpoint| checkpoint.playhead.step() <= step)..]
    }
}
