//! Evenly spaced moments of a walk, thinned to fit a fixed amount of memory.

use std::sync::Arc;

use super::WalkMoment;
use super::playhead::Playhead;
use crate::maze::BlockSet;

const MOST_CHECKPOINTS: usize = 2048;
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub playhead: Arc<Playhead>,
    /// The blocks with an event since the checkpoint before.
    pub touched: BlockSet,
}

/// Checkpoint `i` is at step `i * spacing`, except that the last may be at the end of the run.
#[derive(Clone)]
pub(super) struct Checkpoints {
    list: Vec<Checkpoint>,
    spacing: u64,
    /// An even number, so that thinning keeps the newest.
    most_intervals: usize,
}

impl Checkpoints {
    pub(super) fn new(beginning: Playhead) -> Self {
        let most_intervals = (MOST_BYTES / beginning.now.most_bytes()).min(MOST_CHECKPOINTS) & !1;
        let first = Checkpoint { playhead: beginning.into(), touched: BlockSet::default() };
        Self { list: vec![first], spacing: 1, most_intervals }
    }

    pub(super) fn spacing(&self) -> u64 {
        self.spacing
    }

    pub(super) fn last(&self) -> &Playhead {
        &self.list[self.list.len() - 1].playhead
    }

    pub(super) fn push(&mut self, playhead: Playhead, touched: BlockSet) {
        self.list.push(Checkpoint { playhead: playhead.into(), touched });
        if self.list.len() > self.most_intervals {
            let merged = self.list[1..].chunks_exact(2).map(|pair| Checkpoint {
                playhead: pair[1].playhead.clone(),
                touched: pair[0].touched | pair[1].touched,
            });
            self.list = [self.list[0].clone()].into_iter().chain(merged).collect();
            self.spacing *= 2;
        }
    }

    /// The last checkpoint that has not `reached` something, or else the beginning.
    /// Once true, `reached` must stay true for the rest of the run.
    pub(super) fn before(&self, reached: impl Fn(&WalkMoment) -> bool) -> &Playhead {
        let count = self.list.partition_point(|checkpoint| !reached(&checkpoint.playhead.now));
        &self.list[count.saturating_sub(1)].playhead
    }

    pub(super) fn after(&self, step: u64) -> &[Checkpoint] {
        &self.list[self.list.partition_point(|checkpoint| checkpoint.playhead.step() <= step)..]
    }
}
