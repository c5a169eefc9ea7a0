//! Seeking in a walk, which is far too long to record.
//!
//! Nearly every target is the first step at which something becomes true for good: a step number,
//! a number of cuts, a branch being over. So a binary search finds the checkpoint before it, and a
//! short replay does the rest.

mod checkpoints;
mod moment;
mod playhead;
mod position;

use std::sync::Arc;

pub(crate) use moment::WalkMoment;
pub(crate) use position::TreePosition;

use self::checkpoints::{Checkpoints, Touched};
use self::playhead::Playhead;
use super::{MAX_STEPS, Target};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Puzzle};
use crate::run::Count;
use crate::search::{DfsEvent, DfsKind, WalkSource};

/// A spare moment is kept this far behind a jump's end, to make stepping back from there cheap.
const SPARE_DISTANCE: u64 = 1024;
/// Long work reports about ten times a second.
const UNITS_BETWEEN_REPORTS: u64 = 8_000_000;

#[derive(Clone)]
pub(crate) struct WalkTimeline {
    head: Playhead,
    spare: Option<Arc<Playhead>>,
    checkpoints: Arc<Checkpoints>,
}

/// Stepping that is paid for, and that says how far it has got.
struct Stepper<'a> {
    budget: &'a mut Budget,
    progress: &'a mut dyn FnMut(u64),
    step_cost: u64,
    unreported: u64,
}

impl Stepper<'_> {
    /// Returns false if the run ends first.
    fn until(
        &mut self,
        head: &mut Playhead,
        mut reached: impl FnMut(&WalkMoment) -> bool,
    ) -> Result<bool, OutOfBudget> {
        while !reached(&head.now) {
            if head.step() == MAX_STEPS || !head.advance() {
                return Ok(false);
            }
            self.budget.spend(self.step_cost)?;
            self.unreported += self.step_cost;
            if self.unreported >= UNITS_BETWEEN_REPORTS {
                self.unreported = 0;
                (self.progress)(head.step());
            }
        }
        Ok(true)
    }
}

impl WalkTimeline {
    pub(super) fn new(puzzle: Puzzle, source: Box<dyn WalkSource>) -> Self {
        let head = Playhead::new(puzzle, source);
        Self { checkpoints: Checkpoints::new(head.clone()).into(), head, spare: None }
    }

    pub(crate) fn now(&self) -> &WalkMoment {
        &self.head.now
    }

    pub(crate) fn upcoming(&self) -> Option<DfsEvent> {
        self.head.upcoming
    }

    /// Returns the events after this step.
    pub(crate) fn events_to_come(&self) -> impl Iterator<Item = DfsEvent> + use<> {
        self.head.upcoming.into_iter().chain(self.head.source.fork())
    }

    pub(crate) fn step_cost(&self) -> u64 {
        self.head.source.step_cost()
    }

    pub(crate) fn entered_in_all(&self) -> Count {
        Count { value: self.furthest().counters.entered, complete: self.end().is_some() }
    }

    /// Returns the latest moment that is known.
    pub(crate) fn furthest(&self) -> &WalkMoment {
        &self.furthest_head().now
    }

    /// Returns the last moment of the run, once that has been counted.
    pub(crate) fn end(&self) -> Option<&WalkMoment> {
        self.furthest_head().upcoming.is_none().then(|| self.furthest())
    }

    fn furthest_head(&self) -> &Playhead {
        std::cmp::max_by_key(self.checkpoints.last(), &self.head, |head| head.step())
    }

    pub(super) fn advance(&mut self) -> bool {
        self.head.advance()
    }

    pub(super) fn cuts_in(&self, after: u64, until: u64) -> u64 {
        let cuts_by =
            |step| self.checkpoints.before(|moment| moment.counters.steps > step).now.counters.cuts;
        cuts_by(until) - cuts_by(after)
    }

    pub(super) fn learn_from(&mut self, other: &Self) {
        if other.checkpoints.last().step() > self.checkpoints.last().step() {
            self.checkpoints = other.checkpoints.clone();
        }
    }

    pub(super) fn count(
        &mut self,
        until: u64,
        budget: &mut Budget,
        mut report: impl FnMut(Self),
    ) -> Result<(), OutOfBudget> {
        let mut head = self.checkpoints.last().clone();
        let step_cost = head.source.step_cost();
        let mut stepper = Stepper { budget, progress: &mut |_| {}, step_cost, unreported: 0 };
        let mut reported = head.step();
        while head.upcoming.is_some() && head.step() < until.min(MAX_STEPS) {
            let (due, mut touched) = (head.step() + self.checkpoints.spacing(), Touched::default());
            stepper.until(&mut head, |moment| {
                if let Some(event) = moment.event {
                    touched.insert(event.block);
                }
                moment.counters.steps == due
            })?;
            stepper.budget.spend(head.now.walk.len() as u64 / 4 + 16)?;
            Arc::make_mut(&mut self.checkpoints).push(head.clone(), touched);
            if (due - reported) * step_cost >= UNITS_BETWEEN_REPORTS {
                reported = due;
                report(self.clone());
            }
        }
        Ok(())
    }

    pub(super) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget> {
        let stepper = &mut Stepper {
            budget,
            progress,
            step_cost: self.head.source.step_cost(),
            unreported: 0,
        };
        let now = self.now();
        let arrived = match *target {
            Target::Step(step) => Some(self.at_step(step, stepper)?),
            Target::NextMark => self.at_cut(now.counters.cuts + 1, stepper)?,
            Target::PreviousMark => {
                self.at_cut(now.counters.cuts - u64::from(now.cut().is_some()), stepper)?
            }
            Target::Over { at_most } => Some(self.over_this_branch(at_most, stepper)?),
            Target::Out => {
                let parent = now.event.and_then(|event| (event.depth as usize).checked_sub(1));
                let entry = parent.and_then(|depth| now.entry_step(depth));
                Some(self.at_step(entry.unwrap_or(0), stepper)?)
            }
            Target::NextOn(block) => self.next_on(block, stepper)?,
            Target::Position(ref position) => Some(self.at_position(position, stepper)?),
        };
        Ok(arrived.map(|head| self.head = head).is_some())
    }

    /// Returns the first moment that has `reached` something for good, or else the last of the run.
    fn first(
        &self,
        reached: impl Fn(&WalkMoment) -> bool,
        stepper: &mut Stepper<'_>,
    ) -> Result<Playhead, OutOfBudget> {
        let mut head = self.nearest_before(&reached).clone();
        stepper.until(&mut head, reached)?;
        Ok(head)
    }

    fn nearest_before(&self, reached: impl Fn(&WalkMoment) -> bool) -> &Playhead {
        let nearby = [Some(&self.head), self.spare.as_deref()].into_iter().flatten();
        nearby.filter(|head| !reached(&head.now)).fold(self.checkpoints.before(&reached), |a, b| {
            std::cmp::max_by_key(a, b, |head| head.step())
        })
    }

    fn at_step(&mut self, step: u64, stepper: &mut Stepper<'_>) -> Result<Playhead, OutOfBudget> {
        let mut head = self.nearest_before(|moment| moment.counters.steps > step).clone();
        if step - head.step() > 2 * SPARE_DISTANCE {
            stepper.until(&mut head, |moment| moment.counters.steps == step - SPARE_DISTANCE)?;
            self.spare = Some(head.clone().into());
        }
        stepper.until(&mut head, |moment| moment.counters.steps == step)?;
        Ok(head)
    }

    /// If the run skips that position, this is the cut above it.
    fn at_position(
        &mut self,
        position: &TreePosition,
        stepper: &mut Stepper<'_>,
    ) -> Result<Playhead, OutOfBudget> {
        let head = self.first(|moment| position.locate(moment).is_ge(), stepper)?;
        if position.locate(&head.now).is_gt() {
            self.at_step(head.step() - 1, stepper)
        } else {
            Ok(head)
        }
    }

    /// Cuts are numbered from 1.
    fn at_cut(
        &self,
        number: u64,
        stepper: &mut Stepper<'_>,
    ) -> Result<Option<Playhead>, OutOfBudget> {
        if number == 0 || !self.head.source.may_cut() {
            return Ok(None);
        }
        let head = self.first(|moment| moment.counters.cuts >= number, stepper)?;
        Ok((head.now.counters.cuts == number).then_some(head))
    }

    /// Just after a branch has ended, the next sibling is the one to step over, as in a debugger.
    fn over_this_branch(
        &self,
        at_most: u64,
        stepper: &mut Stepper<'_>,
    ) -> Result<Playhead, OutOfBudget> {
        let mut inside = self.head.clone();
        if matches!(inside.now.kind(), None | Some(DfsKind::Back)) {
            inside.advance();
        }
        let is_branch = |event: &DfsEvent| self.head.step() > 0 && event.kind != DfsKind::Back;
        let Some(event) = inside.now.event.filter(is_branch) else { return Ok(inside) };
        let (depth, step) = (event.depth as usize, inside.step());
        let entry = inside.now.entry_step(depth);
        let is_over = |moment: &WalkMoment| {
            moment.counters.steps >= at_most
                || moment.counters.steps > step && moment.entry_step(depth) != entry
        };
        self.first(is_over, stepper)
    }

    fn next_on(
        &self,
        block: Pos,
        stepper: &mut Stepper<'_>,
    ) -> Result<Option<Playhead>, OutOfBudget> {
        let from = self.head.step();
        let is_hit = |moment: &WalkMoment| {
            moment.counters.steps > from && moment.event.is_some_and(|event| event.block == block)
        };
        let mut interval_start = &self.head;
        for checkpoint in self.checkpoints.after(from) {
            if checkpoint.touched.may_contain(block) {
                let (mut head, end) = (interval_start.clone(), checkpoint.playhead.step());
                stepper
                    .until(&mut head, |moment| is_hit(moment) || moment.counters.steps == end)?;
                if is_hit(&head.now) {
                    return Ok(Some(head));
                }
            }
            interval_start = &checkpoint.playhead;
        }
        // What has not been counted may be endless, and is not worth replaying for a wall.
        if !self.now().puzzle.grid().is_open(block) {
            return Ok(None);
        }
        let mut head = interval_start.clone();
        Ok(stepper.until(&mut head, is_hit)?.then_some(head))
    }
}
