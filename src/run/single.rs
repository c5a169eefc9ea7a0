//! One run: its method, its timeline, and what has been worked out about it.

use super::hidden::is_verdict;
use super::hope::{Hope, HopeQuery, WrongCuts};
use super::timeline::{MAX_STEPS, Target, Timeline, WalkMoment};
use super::tree::TreeCounts;
use super::{Count, Derived, Hidden, Overlay, Overrides, Task, Worker, skipped};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::Puzzle;
use crate::search::Method;

/// A step this near is no long jump, even where nothing has been counted.
const NEARBY: u64 = 1024;

pub(crate) struct Run {
    /// This was asked for, and `method` is what it came to on this case.
    pub overrides: Overrides,
    pub method: Method,
    pub timeline: Timeline,
    /// A command counts only as far as it needs, so it has no such task.
    counting: Option<Task<Timeline>>,
    /// The seek starts as soon as the timeline can seek.
    seek: Option<(Target, Option<Task<Seek>>)>,
    before_verdict: Option<Timeline>,
    /// These two follow from a step: the cut, or the one that a memo's cut repeats.
    pub(super) skipped: Derived<u64, Count>,
    pub(super) earlier: Derived<u64, WalkMoment>,
    pub(super) hope: Derived<HopeQuery, Hope>,
    wrong_cuts: Derived<u64, WrongCuts>,
    pub(super) tree: TreeCounts,
}

enum Seek {
    Passing(u64),
    Arrived(Timeline),
    NoSuchStep,
}

/// How a move ended.
pub(super) enum Arrival {
    At(Target),
    Missed(Target),
}

impl Run {
    pub(crate) fn new(puzzle: &Puzzle, overrides: Overrides, worker: &mut Worker) -> Self {
        let method = overrides.method(puzzle.clone());
        let timeline = Timeline::new(method.search());
        Self::resume(overrides, method, timeline, worker)
    }

    pub(crate) fn resume(
        overrides: Overrides,
        method: Method,
        timeline: Timeline,
        worker: &mut Worker,
    ) -> Self {
        let mut counted = timeline.clone();
        let counting = (!worker.is_awaited).then(|| {
            Task::start(worker, move |budget, report| {
                counted.count(budget, report).map(|()| counted.clone())
            })
        });
        let (seek, before_verdict, skipped, earlier, hope, wrong_cuts, tree) = Default::default();
        let mut run = Self {
            overrides,
            method,
            timeline,
            counting,
            seek,
            before_verdict,
            skipped,
            earlier,
            hope,
            wrong_cuts,
            tree,
        };
        run.settle(worker);
        run
    }

    /// Sets off for a target, giving up any earlier one. `settle` reports the arrival.
    /// Going to the present step is no move, so nothing waits for it.
    pub(super) fn head_for(&mut self, target: Target) {
        self.seek = (target != Target::Step(self.timeline.step())).then_some((target, None));
    }

    pub(crate) fn heading_for(mut self, target: Target) -> Self {
        self.head_for(target);
        self
    }

    pub(super) fn is_moving(&self) -> bool {
        self.seek.is_some()
    }

    /// Returns how far a long jump has got.
    pub(crate) fn progress(&self) -> Option<u64> {
        if let Seek::Passing(step) = self.seek.as_ref()?.1.as_ref()?.get()? {
            Some(*step)
        } else {
            None
        }
    }

    /// Returns the step that the next key starts from, so that no key is lost during a short seek.
    pub(crate) fn intended_step(&self) -> u64 {
        let (now, counted) = (self.timeline.step(), self.timeline.counted());
        match self.seek {
            Some((Target::Step(step), _)) if self.timeline.total().is_some() => step.min(counted),
            Some((Target::Step(step), _)) if step <= counted + NEARBY => step,
            _ => now,
        }
    }

    /// Takes in what counting and seeking have found.
    pub(super) fn settle(&mut self, worker: &mut Worker) -> Option<Arrival> {
        if let Some(counted) = self.counting.as_mut().and_then(|task| task.poll().take()) {
            self.timeline.learn_from(&counted);
        }
        let (target, task) = self.seek.as_mut().filter(|_| self.timeline.can_seek())?;
        let task = task.get_or_insert_with(|| {
            let (mut timeline, target) = (self.timeline.clone(), target.clone());
            Task::start(worker, move |budget, report| {
                let found =
                    timeline.seek(&target, budget, &mut |step| report(Seek::Passing(step)))?;
                Ok(if found { Seek::Arrived(timeline.clone()) } else { Seek::NoSuchStep })
            })
        });
        if task.poll().is_running() {
            return None;
        }
        let outcome = task.take();
        let (target, _) = self.seek.take()?;
        let Some(Seek::Arrived(mut timeline)) = outcome else {
            return Some(Arrival::Missed(target));
        };
        timeline.learn_from(&self.timeline);
        self.timeline = timeline;
        Some(Arrival::At(target))
    }

    pub(crate) fn is_at_verdict(&self) -> bool {
        self.timeline.step() > 0 && is_verdict(&self.method, &self.timeline)
    }

    /// While a stop asks about a verdict, the step before it is drawn.
    pub(super) fn drawn_timeline(&self, hidden: Hidden) -> &Timeline {
        self.before_verdict
            .as_ref()
            .filter(|_| hidden == Hidden::ThisStep)
            .unwrap_or(&self.timeline)
    }

    /// Works out what the words and the picture of this step need.
    pub(super) fn prepare_step(
        &mut self,
        hidden: Hidden,
        overlay: Option<Overlay>,
        worker: &mut Worker,
    ) {
        let step = self.timeline.step();
        let known = self.before_verdict.take().filter(|before| before.step() + 1 == step);
        if hidden == Hidden::ThisStep && self.is_at_verdict() {
            self.before_verdict = known.or_else(|| Some(self.timeline.clone().at(step - 1)));
        }
        let Some(now) = self.timeline.walk().map(|timeline| timeline.now()) else { return };
        let cut = now.cut().filter(|_| !hidden.is_question());
        let below = cut.and_then(|_| self.method.search_below(&now.walk));
        let most = worker.most_saved;
        self.skipped.follow(below.as_ref().map(|_| step), worker, move |_, budget, _| {
            Ok(skipped::count(below.as_deref().ok_or(OutOfBudget)?, most, budget)?.0)
        });
        let query = HopeQuery::at(now, overlay).filter(|_| !hidden.hides_outcome());
        let (timeout, is_awaited) = (worker.timeout_for(&now.puzzle), worker.is_awaited);
        self.hope.follow(query, worker, move |query, budget, _| match is_awaited {
            true => query.answer(&mut query.budget_of_a_command()),
            false => {
                budget.end_within(timeout);
                query.answer(budget)
            }
        });
    }

    pub(super) fn find_earlier_walk(&mut self, worker: &mut Worker) {
        let earlier = self.timeline.walk().and_then(|timeline| timeline.now().earlier_step());
        let mut timeline = earlier.map(|_| self.timeline.clone());
        self.earlier.follow(earlier, worker, move |&step, budget, _| {
            let timeline = timeline.as_mut().ok_or(OutOfBudget)?;
            timeline.seek(&Target::Step(step), budget, &mut |_| {})?;
            Ok(timeline.walk().ok_or(OutOfBudget)?.now().clone())
        });
    }

    pub(super) fn find_wrong_cuts(&mut self, worker: &mut Worker) {
        let (method, timeout) = (self.method.clone(), worker.timeout_for(&self.method.puzzle()));
        let last_step = if worker.is_awaited { self.timeline.counted() } else { MAX_STEPS };
        self.wrong_cuts.follow(
            Some(last_step),
            worker,
            move |&last_step, budget: &mut Budget, report| {
                budget.end_within(timeout);
                WrongCuts::find(&method, last_step, budget, report)
            },
        );
    }

    /// They give the answer away, so drawing gets them only through `Shown`.
    pub(crate) fn wrong_cuts(&self) -> &WrongCuts {
        self.wrong_cuts.get().unwrap_or(WrongCuts::UNKNOWN)
    }

    /// The tree is wanted under the open node of depth `top`.
    pub(super) fn prepare_tree(&mut self, top: Option<usize>, hidden: Hidden, worker: &mut Worker) {
        let timeline = self.drawn_timeline(hidden).clone();
        self.tree.prepare(&self.method, &timeline, top, hidden, worker);
    }
}
