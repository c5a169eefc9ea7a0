//! A moment together with the source of what follows it.

use super::WalkMoment;
use crate::maze::Tempter;
use crate::search::{WalkEvent, WalkSource};

pub(super) struct Playhead {
    pub now: WalkMoment,
    /// Read one event ahead, so that the last step is known for what it is.
    pub upcoming: Option<WalkEvent>,
    pub source: Box<dyn WalkSource>,
}

impl Playhead {
    pub(super) fn new(maze: Tempter, mut source: Box<dyn WalkSource>) -> Self {
        Self { now: WalkMoment::beginning(maze), upcoming: source.next(), source }
    }

    /// False at the end of the run.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        let Some(event) = self.upcoming else { return false };
        self.now.apply(event);
        self.upcoming = self.source.next();
        true
    }

    pub(super) fn step(&self) -> u64 {
        self.now.counters.steps
    }
}

impl Clone for Playhead {
    fn clone(&self) -> Self {
        Self { now: self.now.clone(), upcoming: self.upcoming, source: self.source.fork() }
    }
}
