//! Seeking in a depth-first search, which is far too long to record.
//!
//! Nearly every target is the first step at which something becomes true for good: a step number,
//! a number of cuts, a branch being over. So a binary search finds the checkpoint before it, and a
//! short replay does the rest.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::{MAX_STEPS, Moment, Target};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{BlockSet, Pos, Tempter};
use crate::search::{DfsKind, Rules};

/// How far behind a jump's end a spare moment is kept, to make stepping back from there cheap.
const FOOTHOLD_DISTANCE: u64 = 1024;
/// Long work reports about ten times a second.
const UNITS_BETWEEN_REPORTS: u64 = 8_000_000;

#[derive(Clone)]
pub(crate) struct TempterTimeline {
    now: Moment,
    foothold: Option<Arc<Moment>>,
    checkpoints: Arc<Checkpoints>,
}

/// Stepping that is paid for, and that says how far it has got.
struct Replay<'a> {
    budget: &'a mut Budget,
    progress: &'a mut dyn FnMut(u64),
    step_cost: u64,
    unreported: u64,
}

impl Replay<'_> {
    /// False if the run ends first.
    fn until(
        &mut self,
        moment: &mut Moment,
        mut reached: impl FnMut(&Moment) -> bool,
    ) -> Result<bool, OutOfBudget> {
        while !reached(moment) {
            if moment.counters.steps == MAX_STEPS || moment.advance().is_none() {
                return Ok(false);
            }
            self.budget.spend(self.step_cost)?;
            self.unreported += self.step_cost;
            if self.unreported >= UNITS_BETWEEN_REPORTS {
                self.unreported = 0;
                (self.progress)(moment.counters.steps);
            }
        }
        Ok(true)
    }
}

impl TempterTimeline {
    pub(crate) fn new(maze: &Tempter, rules: Rules) -> Self {
        let now = Moment::beginning(maze, rules);
        Self { checkpoints: Checkpoints::new(now.clone()).into(), now, foothold: None }
    }

    pub(crate) fn now(&self) -> &Moment {
        &self.now
    }

    /// The latest moment known: the end of the run, once that has been counted.
    pub(crate) fn furthest(&self) -> &Moment {
        std::cmp::max_by_key(self.checkpoints.last(), &self.now, |moment| moment.counters.steps)
    }

    pub(crate) fn has_cut(&self, after: u64, until: u64) -> bool {
        let cuts_by =
            |step| self.checkpoints.before(|moment| moment.counters.steps > step).counters.cuts();
        cuts_by(until) > cuts_by(after)
    }

    pub(crate) fn learn_from(&mut self, other: &Self) {
        if other.checkpoints.last().counters.steps > self.checkpoints.last().counters.steps {
            self.checkpoints = other.checkpoints.clone();
        }
    }

    pub(crate) fn count(
        &mut self,
        budget: &mut Budget,
        mut report: impl FnMut(Self),
    ) -> Result<(), OutOfBudget> {
        let mut moment = self.checkpoints.last().clone();
        let step_cost = moment.search.step_cost();
        let mut replay = Replay { budget, progress: &mut |_| {}, step_cost, unreported: 0 };
        let mut reported = moment.counters.steps;
        while !moment.search.is_over() && moment.counters.steps < MAX_STEPS {
            let (from, mut touched) = (moment.counters.steps, BlockSet::default());
            let due = from + self.checkpoints.spacing();
            replay.until(&mut moment, |moment| {
                if let Some(event) = moment.event {
                    touched.insert(event.block);
                }
                moment.counters.steps == due
            })?;
            replay.budget.spend(moment.search.walk().len() as u64 / 4 + 16)?;
            Arc::make_mut(&mut self.checkpoints).push(moment.clone(), touched);
            if (due - reported) * step_cost >= UNITS_BETWEEN_REPORTS {
                reported = due;
                report(self.clone());
            }
        }
        Ok(())
    }

    pub(crate) fn seek(
        &mut self,
        target: &Target,
        budget: &mut Budget,
        progress: &mut dyn FnMut(u64),
    ) -> Result<bool, OutOfBudget> {
        let replay =
            &mut Replay { budget, progress, step_cost: self.now.search.step_cost(), unreported: 0 };
        let cuts = self.now.counters.cuts();
        let arrived = match *target {
            Target::Step(step) => Some(self.at_step(step, replay)?),
            Target::NextMark => self.at_cut(cuts + 1, replay)?,
            Target::PreviousMark => {
                self.at_cut(cuts - u64::from(self.now.cut().is_some()), replay)?
            }
            Target::Over => Some(self.over_this_branch(replay)?),
            Target::Out => {
                let parent =
                    self.now.event.and_then(|event| (event.second as usize).checked_sub(1));
                let entry = parent.and_then(|second| self.now.entry_step(second));
                Some(self.at_step(entry.unwrap_or(0), replay)?)
            }
            Target::NextOn(block) => self.next_on(block, replay)?,
            Target::Walk(ref place) => {
                Some(self.first(|moment| moment.has_reached(place), replay)?)
            }
        };
        Ok(arrived.map(|moment| self.now = moment).is_some())
    }

    /// The first moment that has `reached` something for good, or else the last of the run.
    fn first(
        &self,
        reached: impl Fn(&Moment) -> bool,
        replay: &mut Replay<'_>,
    ) -> Result<Moment, OutOfBudget> {
        let mut moment = self.nearest_before(&reached).clone();
        replay.until(&mut moment, reached)?;
        Ok(moment)
    }

    fn nearest_before(&self, reached: impl Fn(&Moment) -> bool) -> &Moment {
        let nearby = [Some(&self.now), self.foothold.as_deref()].into_iter().flatten();
        nearby.filter(|moment| !reached(moment)).fold(self.checkpoints.before(&reached), |a, b| {
            std::cmp::max_by_key(a, b, |m| m.counters.steps)
        })
    }

    fn at_step(&mut self, step: u64, replay: &mut Replay<'_>) -> Result<Moment, OutOfBudget> {
        let mut moment = self.nearest_before(|moment| moment.counters.steps > step).clone();
        if step - moment.counters.steps > 2 * FOOTHOLD_DISTANCE {
            replay
                .until(&mut moment, |moment| moment.counters.steps == step - FOOTHOLD_DISTANCE)?;
            self.foothold = Some(moment.clone().into());
        }
        replay.until(&mut moment, |moment| moment.counters.steps == step)?;
        Ok(moment)
    }

    /// Cuts are numbered from 1.
    fn at_cut(&self, number: u64, replay: &mut Replay<'_>) -> Result<Option<Moment>, OutOfBudget> {
        if number == 0 || self.now.search.rules() == Rules::NONE {
            return Ok(None);
        }
        let moment = self.first(|moment| moment.counters.cuts() >= number, replay)?;
        Ok((moment.counters.cuts() == number).then_some(moment))
    }

    /// Just after a branch has ended, the next sibling is the one to step over, as in a debugger.
    fn over_this_branch(&self, replay: &mut Replay<'_>) -> Result<Moment, OutOfBudget> {
        let mut inside = self.now.clone();
        if matches!(inside.kind(), None | Some(DfsKind::Back)) {
            inside.advance();
        }
        let Some(event) =
            inside.event.filter(|event| self.now.event.is_some() && event.kind != DfsKind::Back)
        else {
            return Ok(inside);
        };
        let (second, step) = (event.second as usize, inside.counters.steps);
        let entry = inside.entry_step(second);
        self.first(
            |moment| moment.counters.steps > step && moment.entry_step(second) != entry,
            replay,
        )
    }

    fn next_on(&self, block: Pos, replay: &mut Replay<'_>) -> Result<Option<Moment>, OutOfBudget> {
        let from = self.now.counters.steps;
        let is_hit = |moment: &Moment| {
            moment.counters.steps > from && moment.event.is_some_and(|event| event.block == block)
        };
        if !self.now.search.puzzle().grid.is_open(block) {
            return Ok(None);
        }
        let mut interval_start = &self.now;
        for checkpoint in self.checkpoints.after(from) {
            if checkpoint.touched.contains(block) {
                let (mut moment, end) = (interval_start.clone(), checkpoint.moment.counters.steps);
                replay
                    .until(&mut moment, |moment| is_hit(moment) || moment.counters.steps == end)?;
                if is_hit(&moment) {
                    return Ok(Some(moment));
                }
            }
            interval_start = &checkpoint.moment;
        }
        let mut moment = interval_start.clone();
        Ok(replay.until(&mut moment, is_hit)?.then_some(moment))
    }
}
