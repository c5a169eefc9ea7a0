//! Any step of a run, on demand. A *moment* is the fold of the events up to a step.
//!
//! A timeline is cheap to clone. Slow work is done on a clone, on another thread, and the original
//! then takes over what the clone has learned or where it has got to.

mod counters;
#[cfg(test)]
mod tests;
mod walk;
mod wave;

pub(crate) use counters::{WalkCounters, WaveCounters};
pub(crate) use walk::{TreePosition, WalkMoment, WalkTimeline};
pub(crate) use wave::{Waiting, WaveMoment, WaveOutcome, WaveTimeline};

use crate::budget::{Budget, OutOfBudget};
use crate::maze::Pos;
use crate::search::Search;

/// Counting stops here, and so does the timeline.
pub(crate) const MAX_STEPS: u64 = 1_000_000_000;

/// Where to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// This step, or the last if the run is shorter.
    Step(u64),
    /// The next cut or fight.
    NextMark,
    PreviousMark,
    /// A walk: the end of this branch. A wave: the next second.
    Over {
        at_most: u64,
    },
    /// A walk: the parent's entry. A wave: the previous second.
    Out,
    /// The next event on a block.
    NextOn(Pos),
    /// The last step of a walk that is not beyond this position in its tree.
    Position(TreePosition),
}

#[derive(Clone)]
pub(crate) enum Timeline {
    Walk(Box<WalkTimeline>),
    Wave(WaveTimeline),
}

impl Timeline {
    /// It starts at step 0, with nothing counted yet.
    pub(crate) fn new(search: Search) -> Self {
        match search {
            Search::Walk(puzzle, source) => Self::Walk(WalkTimeline::new(puzzle, source).into()),
            Search::Wave(prison, source) => Self::Wave(WaveTimeline::new(prison, source)),
        }
    }

    pub(crate) fn walk(&self) -> Option<&WalkTimeline> {
        if let Self::Walk(timeline) = self { Some(timeline) } else { None }
    }

    pub(crate) fn step(&self) -> u64 {
        match self {
            Self::Walk(timeline) => timeline.now().counters.steps,
            Self::Wave(timeline) => timeline.now().map_or(0, |now| now.counters.steps),
        }
    }

    /// Returns the steps that are known to exist.
    pub(crate) fn counted(&self) -> u64 {
        match self {
            Self::Walk(timeline) => timeline.furthest().counters.steps,
            Self::Wave(timeline) => timeline.total().unwrap_or(0),
        }
    }

    pub(crate) fn total(&self) -> Option<u64> {
        match self {
            Self::Walk(timeline) => timeline.end().map(|end| end.counters.steps),
            Self::Wave(timeline) => timeline.total(),
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.total() == Some(self.step())
    }

    /// A wave has to be counted before it can be stepped.
    pub(crate) fn can_seek(&self) -> bool {
        matches!(self, Self::Walk(_)) || self.total().is_some()
    }

    /// Returns the cuts or fights in the steps `after + 1..=until`, as far as they have been counted.
    pub(crate) fn marks_in(&self, after: u64, until: u64) -> u64 {
        match self {
            Self::Walk(timeline) => timeline.cuts_in(after, until),
            Self::Wave(timeline) => timeline.marks_in(after, until),
        }
    }

    /// Goes through the whole run, so that its total is known and every seek is short.
    pub(crate) fn count(
        &mut self,
        budget: &mut Budget,
        report: &mut dyn FnMut(Self),
    ) -> Result<(), OutOfBudget> {
        match self {
            Self::Walk(timeline) => {
                timeline.count(MAX_STEPS, budget, |so_far| report(Self::Walk(so_far.into())))
            }
            Self::Wave(timeline) => timeline.record(budget),
        }
    }

    /// Counts at least as far as a step, however long that takes. A shorter run's total is then known.
    pub(crate) fn count_to(&mut self, step: u64) {
        // An unlimited budget cannot run out.
        let _ = match self {
            Self::Walk(timeline) => timeline.count(step, &mut Budget::unlimited(), |_| {}),
            Self::Wave(timeline) => timeline.record(&mut Budget::unlimited()),
        };
    }

    /// Takes over what a clone has counted.
    pub(crate) fn learn_from(&mut self, clone: &Self) {
        match (self, clone) {
            (Self::Walk(ours), Self::Walk(theirs)) => ours.learn_from(theirs),
            (Self::Wave(ours), Self::Wave(theirs)) => ours.learn_from(theirs),
            _ => {}
        }
    }

    /// Returns false if there is no such step. Unless it returns true, the timeline has not moved.
    pub(crate) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget> {
        match self {
            Self::Walk(timeline) => timeline.seek(target, budget, progress),
            Self::Wave(timeline) => timeline.seek(target, budget),
        }
    }

    /// Goes to a step, however long that takes.
    pub(crate) fn go_to(&mut self, step: u64) {
        if step == self.step() + 1 {
            self.advance();
        } else {
            // An unlimited budget cannot run out.
            let _ = self.seek(&Target::Step(step), &mut Budget::unlimited(), &mut |_| {});
        }
    }

    pub(crate) fn at(mut self, step: u64) -> Self {
        self.go_to(step);
        self
    }

    /// Takes one step. Returns false at the end of the run.
    pub(crate) fn advance(&mut self) -> bool {
        match self {
            Self::Walk(timeline) => timeline.advance(),
            Self::Wave(timeline) => timeline.advance(),
        }
    }
}
