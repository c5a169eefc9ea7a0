//! One search being watched, with the background work that belongs to it.

use crate::maze::Puzzle;
use crate::teach::{Count, MOST_SAVED, Setup, narration, saved_by_cut};
use crate::timeline::{Target, Timeline};
use crate::tui::task::{Effects, Task};

/// A step this near is no long jump, even where nothing has been counted.
const NEARBY: u64 = 1024;

pub(crate) struct Run {
    pub setup: Setup,
    pub timeline: Timeline,
    counting: Task<Timeline>,
    /// Where the run is going. The search starts as soon as the timeline can seek.
    heading: Option<(Target, Option<Task<Seeking>>)>,
    saved: Option<Task<Option<Count>>>,
}

enum Seeking {
    Passing(u64),
    Arrived(Timeline),
    NoSuchStep,
}

/// How a move ended.
pub(crate) enum Arrival {
    At(Target),
    Missed(Target),
}

impl Run {
    pub(crate) fn new(puzzle: &Puzzle, setup: Setup, effects: &mut Effects) -> Self {
        Self::resume(setup, setup.timeline(puzzle), effects)
    }

    pub(crate) fn resume(setup: Setup, timeline: Timeline, effects: &mut Effects) -> Self {
        let mut counted = timeline.clone();
        let counting = Task::start(effects, move |budget, report| {
            counted.count(budget, report).map(|()| counted.clone())
        });
        let mut run = Self { setup, timeline, counting, heading: None, saved: None };
        run.settle(effects);
        run
    }

    /// Sets off for a target, giving up any earlier one. `settle` reports the arrival.
    pub(crate) fn head_for(&mut self, target: Target) {
        self.heading = Some((target, None));
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.heading.is_some()
    }

    /// How far a long jump has got.
    pub(crate) fn progress(&self) -> Option<u64> {
        match self.heading.as_ref()?.1.as_ref()?.get()? {
            Seeking::Passing(step) => Some(*step),
            _ => None,
        }
    }

    /// The step that the next key starts from. Keys pressed during a short seek are not lost.
    pub(crate) fn intended_step(&self) -> u64 {
        let (now, counted) = (self.timeline.step(), self.timeline.counted());
        match self.heading {
            Some((Target::Step(step), _)) if self.timeline.total().is_some() => step.min(counted),
            Some((Target::Step(step), _)) if step <= counted + NEARBY => step,
            _ => now,
        }
    }

    pub(crate) fn settle(&mut self, effects: &mut Effects) -> Option<Arrival> {
        if let Some(counted) = self.counting.poll().take() {
            self.timeline.learn_from(&counted);
        }
        self.saved.as_mut().map(Task::poll);
        let (target, task) = self.heading.as_mut().filter(|_| self.timeline.can_seek())?;
        let task = task.get_or_insert_with(|| {
            let (mut timeline, target) = (self.timeline.clone(), target.clone());
            Task::start(effects, move |budget, report| {
                let found =
                    timeline.seek(&target, budget, &mut |step| report(Seeking::Passing(step)))?;
                Ok(if found { Seeking::Arrived(timeline.clone()) } else { Seeking::NoSuchStep })
            })
        });
        if task.poll().is_running() {
            return None;
        }
        let outcome = task.take();
        let (target, _) = self.heading.take()?;
        let Some(Seeking::Arrived(mut timeline)) = outcome else {
            return Some(Arrival::Missed(target));
        };
        timeline.learn_from(&self.timeline);
        self.timeline = timeline;
        self.count_saving(effects);
        Some(Arrival::At(target))
    }

    fn count_saving(&mut self, effects: &mut Effects) {
        self.saved = match &self.timeline {
            Timeline::Tempter(timeline) if timeline.now().cut().is_some() => {
                let moment = timeline.now().clone();
                Some(Task::start(effects, move |budget, _| {
                    saved_by_cut(&moment, MOST_SAVED, budget)
                }))
            }
            _ => None,
        };
    }

    pub(crate) fn narration(&self, hides_answer: bool) -> String {
        narration::of(
            &self.timeline,
            self.saved.as_ref().and_then(|task| *task.get()?),
            hides_answer,
        )
    }

    /// The blocks that the whole run enters, as far as they have been counted.
    pub(crate) fn entered_in_all(&self) -> Count {
        let value = match &self.timeline {
            Timeline::Tempter(timeline) => timeline.furthest().counters.entered,
            Timeline::Rescue(_) => 0,
        };
        Count { value, complete: self.timeline.total().is_some() }
    }
}
