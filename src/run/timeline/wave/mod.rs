//! Seeking in a wave, which is short enough to record.

mod moment;
mod record;
mod recorder;

use std::sync::Arc;

pub(crate) use moment::{Waiting, WaveMoment};
pub(crate) use record::WaveOutcome;

use self::record::WaveRecord;
use super::Target;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::Rescue;
use crate::search::{Entry, WaveSource};

#[derive(Clone)]
pub(crate) struct WaveTimeline {
    pub prison: Rescue,
    source: WaveSource,
    /// `None` until the run has been recorded.
    now: Option<Arc<WaveMoment>>,
}

impl WaveTimeline {
    pub(super) fn new(prison: Rescue, source: WaveSource) -> Self {
        Self { prison, source, now: None }
    }

    pub(crate) fn now(&self) -> Option<&WaveMoment> {
        self.now.as_deref()
    }

    pub(crate) fn outcome(&self) -> Option<&WaveOutcome> {
        Some(&self.recorded()?.outcome)
    }

    /// The entry that the next step takes.
    pub(crate) fn upcoming(&self) -> Option<Entry> {
        self.recorded()?.taken(self.now()?.step() + 1)
    }

    fn recorded(&self) -> Option<&Arc<WaveRecord>> {
        Some(&self.now()?.record)
    }

    pub(super) fn total(&self) -> Option<u64> {
        Some(self.recorded()?.total().into())
    }

    pub(super) fn marks_in(&self, after: u64, until: u64) -> u64 {
        self.recorded().map_or(0, |run| run.marks_in(after as usize, until as usize))
    }

    pub(super) fn record(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if self.now.is_none() {
            budget.spend(2 * self.prison.grid.area() as u64)?;
            let record = recorder::record(&self.prison, (self.source)(), budget)?;
            self.now = Some(WaveMoment::at(record.into(), 0).into());
        }
        Ok(())
    }

    pub(super) fn learn_from(&mut self, other: &Self) {
        if self.now.is_none() {
            self.now = other.now.clone();
        }
    }

    pub(super) fn advance(&mut self) -> bool {
        // An unlimited budget cannot run out.
        let _ = self.record(&mut Budget::unlimited());
        self.now.as_mut().is_some_and(|now| Arc::make_mut(now).advance())
    }

    pub(super) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.record(budget)?;
        budget.spend(self.prison.grid.area() as u64 / 4)?;
        let Some(now) = self.now() else { return Ok(false) };
        let Some(step) = find_step(&now.record, now.step(), target) else { return Ok(false) };
        self.now = Some(WaveMoment::at(now.record.clone(), step).into());
        Ok(true)
    }
}

fn find_step(run: &WaveRecord, now: u32, target: &Target) -> Option<u32> {
    let second = |step| run.taken(step).map(|entry| entry.second);
    let within_run = |step: u64| step.min(run.total().into()) as u32;
    let mut ahead = now + 1..=run.total();
    match *target {
        Target::Step(step) => Some(within_run(step)),
        Target::NextMark => ahead.find(|&step| run.is_marked(step)),
        Target::PreviousMark => (1..now).rfind(|&step| run.is_marked(step)),
        Target::Over { at_most } => {
            let later = ahead.find(|&step| second(step) > second(now));
            Some(within_run(later.map_or(at_most, |step| at_most.min(step.into()))))
        }
        Target::Out => {
            let Some(earlier) = (1..now).rfind(|&step| second(step) < second(now)) else {
                return Some(0);
            };
            (1..=earlier).rev().take_while(|&step| second(step) == second(earlier)).last()
        }
        Target::NextOn(block) => run.next_on(block, now),
        Target::Position(_) => None,
    }
}
