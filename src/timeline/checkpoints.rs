//! Evenly spaced moments of a depth-first search, thinned to fit a fixed amount of memory.

use std::sync::Arc;

use super::Moment;
use crate::maze::BlockSet;

const MOST_CHECKPOINTS: usize = 2048;
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub moment: Arc<Moment>,
    /// The blocks with an event since the checkpoint before.
    pub touched: BlockSet,
}

/// Checkpoint `i` is at step `i * spacing`, except that the last may be at the end of the run.
#[derive(Clone)]
pub(crate) struct Checkpoints {
    list: Vec<Checkpoint>,
    spacing: u64,
    /// An even number, so that thinning keeps the newest.
    most_intervals: usize,
}

impl Checkpoints {
    pub(crate) fn new(beginning: Moment) -> Self {
        let most_intervals = (MOST_BYTES / beginning.most_bytes()).min(MOST_CHECKPOINTS) & !1;
        let first = Checkpoint { moment: beginning.into(), touched: BlockSet::default() };
        Self { list: vec![first], spacing: 1, most_intervals }
    }

    pub(crate) fn spacing(&self) -> u64 {
        self.spacing
    }

    pub(crate) fn last(&self) -> &Moment {
        &self.list[self.list.len() - 1].moment
    }

    pub(crate) fn push(&mut self, moment: Moment, touched: BlockSet) {
        self.list.push(Checkpoint { moment: moment.into(), touched });
        if self.list.len() > self.most_intervals {
            let merged = self.list[1..].chunks_exact(2).map(|pair| Checkpoint {
                moment: pair[1].moment.clone(),
                touched: pair[0].touched | pair[1].touched,
            });
            self.list = [self.list[0].clone()].into_iter().chain(merged).collect();
            self.spacing *= 2;
        }
    }

    /// The last checkpoint that has not `reached` something, or else the beginning.
    /// Once true, `reached` must stay true for the rest of the run.
    pub(crate) fn before(&self, reached: impl Fn(&Moment) -> bool) -> &Moment {
        let count = self.list.partition_point(|checkpoint| !reached(&checkpoint.moment));
        &self.list[count.saturating_sub(1)].moment
    }

    pub(crate) fn after(&self, step: u64) -> &[Checkpoint] {
        &self.list
            [self.list.partition_point(|checkpoint| checkpoint.moment.counters.steps <= step)..]
    }
}
