//! Any step of a run, on demand.
//!
//! A timeline is cheap to clone. Slow work is done on a clone, on another thread, and the original
//! then takes over what the clone has learned or where it has got to.

mod checkpoints;
mod counters;
mod moment;
mod recording;
mod rescue;
mod tempter;
#[cfg(test)]
mod tests;

pub(crate) use counters::{BfsCounters, DfsCounters};
pub(crate) use moment::{Branch, Moment, WalkPlace};
pub(crate) use recording::{Recording, Waiting};
pub(crate) use rescue::RescueTimeline;
pub(crate) use tempter::TempterTimeline;

use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Puzzle};
use crate::search::{Rules, Strategy};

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
    /// Tempter: the end of this branch. Rescue: the next second.
    Over,
    /// Tempter: the parent's entry. Rescue: the previous second.
    Out,
    /// The next event on a block.
    NextOn(Pos),
    /// The same place in the search tree, under other rules.
    Walk(WalkPlace),
}

#[derive(Clone)]
pub(crate) enum Timeline {
    Tempter(Box<TempterTimeline>),
    Rescue(RescueTimeline),
}

impl Timeline {
    /// At step 0, with nothing counted yet.
    pub(crate) fn new(puzzle: &Puzzle, rules: Rules, strategy: Strategy) -> Self {
        match puzzle {
            Puzzle::Tempter(maze) => Self::Tempter(TempterTimeline::new(maze, rules).into()),
            Puzzle::Rescue(prison) => Self::Rescue(RescueTimeline::new(prison, strategy)),
        }
    }

    pub(crate) fn step(&self) -> u64 {
        match self {
            Self::Tempter(timeline) => timeline.now().counters.steps,
            Self::Rescue(timeline) => timeline.step().into(),
        }
    }

    /// The counters at this step, by name, the most telling first.
    pub(crate) fn counters(&self) -> Vec<(&'static str, u64)> {
        match self {
            Self::Tempter(timeline) => {
                let now = timeline.now().counters;
                vec![
                    ("entered", now.entered),
                    ("cuts", now.cuts()),
                    ("early", now.early),
                    ("late", now.late),
                ]
            }
            Self::Rescue(timeline) => {
                vec![
                    ("expanded", timeline.counters().expanded()),
                    ("fights", timeline.counters().fights),
                ]
            }
        }
    }

    /// The steps that are known to exist.
    pub(crate) fn counted(&self) -> u64 {
        match self {
            Self::Tempter(timeline) => timeline.furthest().counters.steps,
            Self::Rescue(timeline) => timeline.recording().map_or(0, |run| run.total().into()),
        }
    }

    pub(crate) fn total(&self) -> Option<u64> {
        let known = match self {
            Self::Tempter(timeline) => timeline.furthest().search.is_over(),
            Self::Rescue(timeline) => timeline.recording().is_some(),
        };
        known.then(|| self.counted())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.total() == Some(self.step())
    }

    /// A Rescue run has to be counted before it can be stepped.
    pub(crate) fn can_seek(&self) -> bool {
        matches!(self, Self::Tempter(_)) || self.total().is_some()
    }

    /// Whether a cut or a fight lies in the steps `after + 1..=until`, as far as has been counted.
    pub(crate) fn has_mark(&self, after: u64, until: u64) -> bool {
        match self {
            Self::Tempter(timeline) => timeline.has_cut(after, until),
            Self::Rescue(timeline) => {
                timeline.recording().is_some_and(|run| run.has_mark(after, until))
            }
        }
    }

    /// Goes through the whole run, so that its total is known and every seek is short.
    pub(crate) fn count(
        &mut self,
        budget: &mut Budget,
        report: &mut dyn FnMut(Self),
    ) -> Result<(), OutOfBudget> {
        match self {
            Self::Tempter(timeline) => {
                timeline.count(budget, |so_far| report(Self::Tempter(so_far.into())))
            }
            Self::Rescue(timeline) => timeline.record(budget),
        }
    }

    /// Takes over what a clone has counted.
    pub(crate) fn learn_from(&mut self, clone: &Self) {
        match (self, clone) {
            (Self::Tempter(ours), Self::Tempter(theirs)) => ours.learn_from(theirs),
            (Self::Rescue(ours), Self::Rescue(theirs)) => ours.learn_from(theirs),
            _ => {}
        }
    }

    /// False if there is no such step. Unless it returns true, the timeline has not moved.
    pub(crate) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget> {
        match self {
            Self::Tempter(timeline) => timeline.seek(target, budget, progress),
            Self::Rescue(timeline) => timeline.seek(target, budget),
        }
    }

    /// Goes to a step, however long that takes.
    pub(crate) fn go_to(&mut self, step: u64) {
        // An unlimited budget cannot run out.
        let _ = self.seek(&Target::Step(step), &mut Budget::unlimited(), &mut |_| {});
    }
}
