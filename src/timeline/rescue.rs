//! Seeking in a recorded breadth-first search.

use std::sync::Arc;

use super::{BfsCounters, Recording, Target, Waiting};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::Rescue;
use crate::search::{BfsEvent, Strategy};

#[derive(Clone)]
pub(crate) struct RescueTimeline {
    puzzle: Rescue,
    strategy: Strategy,
    recording: Option<Arc<Recording>>,
    counters: BfsCounters,
    queue: Arc<[Waiting]>,
}

impl RescueTimeline {
    pub(crate) fn new(puzzle: &Rescue, strategy: Strategy) -> Self {
        let counters = BfsCounters::default();
        Self { puzzle: puzzle.clone(), strategy, recording: None, counters, queue: Arc::new([]) }
    }

    pub(crate) fn puzzle(&self) -> &Rescue {
        &self.puzzle
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn recording(&self) -> Option<&Recording> {
        self.recording.as_deref()
    }

    pub(crate) fn step(&self) -> u32 {
        self.counters.steps as u32
    }

    pub(crate) fn event(&self) -> Option<BfsEvent> {
        self.recording()?.event(self.step())
    }

    pub(crate) fn counters(&self) -> BfsCounters {
        self.counters
    }

    /// Front first.
    pub(crate) fn queue(&self) -> &[Waiting] {
        &self.queue
    }

    pub(crate) fn record(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if self.recording.is_none() {
            let recording = Recording::of(&self.puzzle, self.strategy, budget)?;
            self.queue = recording.queue(0).into();
            self.recording = Some(recording.into());
        }
        Ok(())
    }

    pub(crate) fn learn_from(&mut self, other: &Self) {
        if self.recording.is_none() {
            *self = other.clone();
        }
    }

    pub(crate) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.record(budget)?;
        budget.spend(self.puzzle.grid.area() as u64 / 4)?;
        let Some(run) = self.recording() else { return Ok(false) };
        let Some(step) = find_step(run, self.step(), target) else { return Ok(false) };
        (self.counters, self.queue) = (run.counters(step), run.queue(step).into());
        Ok(true)
    }
}

fn find_step(run: &Recording, now: u32, target: &Target) -> Option<u32> {
    let second = |step| run.event(step).map(|event| event.second);
    let mut ahead = now + 1..=run.total();
    match *target {
        Target::Step(step) => Some(step.min(run.total().into()) as u32),
        Target::NextMark => ahead.find(|&step| run.is_marked(step)),
        Target::PreviousMark => (1..now).rfind(|&step| run.is_marked(step)),
        Target::Over => ahead.find(|&step| second(step) > second(now)).or(Some(run.total())),
        Target::Out => {
            let Some(earlier) = (1..now).rfind(|&step| second(step) < second(now)) else {
                return Some(0);
            };
            (1..=earlier).rev().take_while(|&step| second(step) == second(earlier)).last()
        }
        Target::NextOn(block) => {
            let queued = run.queued_at(block)?;
            if queued > now {
                return Some(queued);
            }
            ahead
                .take_while(|&step| !run.settled_by(block, step - 1))
                .find(|&step| run.event(step).is_some_and(|event| event.block == block))
        }
        Target::Walk(_) => None,
    }
}
