//! What the rest of the program needs of anything that makes events.

use std::sync::Arc;

use super::{BfsEvent, DfsEvent, Entry, Origin};
use crate::maze::{Puzzle, Rescue};

/// A maze, and the source of a run's events on it.
pub(crate) enum Search {
    Walk(Puzzle, Box<dyn WalkSource>),
    Wave(Rescue, WaveSource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchKind {
    Walk,
    Wave,
}

/// A walk may be too long to record, so its source must be able to go on from any step.
pub(crate) trait WalkSource: Iterator<Item = DfsEvent> + Send + Sync {
    /// Returns a source of the same remaining events.
    fn fork(&self) -> Box<dyn WalkSource>;

    /// Through `dyn`, `next` would write the event and its caller copy it at once, which stalls the processor.
    fn next_into(&mut self, place: &mut Option<DfsEvent>) {
        *place = self.next();
    }

    /// Returns about what an event costs, in a budget's units.
    fn step_cost(&self) -> u64 {
        1
    }

    /// A run that cannot cut need not be searched for its next cut.
    fn may_cut(&self) -> bool {
        true
    }
}

/// A learner's moves are few enough to be recorded.
impl WalkSource for std::vec::IntoIter<DfsEvent> {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }
}

/// A wave that has not taken its first step.
pub(crate) struct Wave {
    /// These are in the queue to begin with.
    pub starts: Vec<Entry>,
    pub events: Box<dyn Iterator<Item = BfsEvent> + Send>,
    /// The seconds of a wave that may be wrong are compared with the true ones from here.
    pub checked_from: Option<Origin>,
}

/// Starting a wave takes memory for every block, so that waits until the events are wanted.
pub(crate) type WaveSource = Arc<dyn Fn() -> Wave + Send + Sync>;
