//! A moment together with the source of what follows it.

use super::WalkMoment;
use crate::maze::Puzzle;
use crate::search::{DfsEvent, WalkSource};

pub(super) struct Playhead {
    pub now: WalkMoment,
    /// One event is read ahead, so that the last step is known for what it is.
    pub upcoming: Option<DfsEvent>,
    pub source: Box<dyn WalkSource>,
}

impl Playhead {
    pub(super) fn new(puzzle: Puzzle, mut source: Box<dyn WalkSource>) -> Self {
        Self { now: WalkMoment::beginning(puzzle), upcoming: source.next(), source }
    }

    /// Returns false at the end of the run.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        let Some(event) = self.upcoming else { return false };
        self.now.apply(event);
        self.source.next_into(&mut self.upcoming);
        self.now.is_last = self.upcoming.is_none();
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
