//! One run or two side by side, and what is known of the maze that they share.
//!
//! The viewer, `export` and `trace` all go through here, so none can disagree with another.

use super::hope::perfect;
use super::single::Arrival;
use super::timeline::{MAX_STEPS, Target, Timeline};
use super::times::times_that_work;
use super::{Cost, Derived, ExactAnswer, Hidden, Overlay, Overrides, Run, Worker};
use crate::budget::Budget;
use crate::maze::{Puzzle, Tempter};
use crate::search::{DfsEvent, Method, Rules, Search};

pub(crate) struct Runs {
    runs: Vec<Run>,
    /// The digits change this run.
    active: usize,
    pub(super) answer: ExactAnswer,
    pub(super) times: Derived<Puzzle, Vec<Option<bool>>>,
    pub(super) costs: Derived<(Puzzle, Overrides), Vec<Cost>>,
    pub(super) perfect: Derived<Method, u64>,
}

/// What is going to be shown. Only the work that this needs is done.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub hidden: Hidden,
    pub overlay: Option<Overlay>,
    /// The judge's answer and the wrong cuts are wanted.
    pub answer: bool,
    pub times: bool,
    pub costs: bool,
    /// At a memo's cut, the earlier walk is wanted.
    pub earlier: bool,
    /// The tree is wanted, under the open node of this depth.
    pub tree: Option<usize>,
}

impl Runs {
    /// The last run is the active one.
    pub(crate) fn new(puzzle: &Puzzle, overrides: Vec<Overrides>, worker: &mut Worker) -> Self {
        Self::of(overrides.into_iter().map(|it| Run::new(puzzle, it, worker)).collect())
    }

    /// It stands at the last of a learner's moves, which no rule has cut.
    pub(crate) fn of_moves(maze: &Tempter, events: Vec<DfsEvent>, worker: &mut Worker) -> Self {
        let (puzzle, step) = (Puzzle::Tempter(maze.clone()), events.len() as u64);
        let overrides = Overrides { rules: Some(Rules::NONE), ..Overrides::default() };
        let method = overrides.method(puzzle.clone());
        let timeline = Timeline::new(Search::Walk(puzzle, Box::new(events.into_iter()))).at(step);
        Self::of(vec![Run::resume(overrides, method, timeline, worker)])
    }

    fn of(runs: Vec<Run>) -> Self {
        let (answer, times, costs, perfect) = Default::default();
        Self { active: runs.len() - 1, runs, answer, times, costs, perfect }
    }

    /// `change` is given the active run's index, and returns the new one.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Vec<Run>, usize) -> usize) {
        self.active = change(&mut self.runs, self.active);
    }

    pub(crate) fn all(&self) -> &[Run] {
        &self.runs
    }

    pub(crate) fn first(&self) -> &Run {
        &self.runs[0]
    }

    pub(crate) fn active(&self) -> &Run {
        &self.runs[self.active]
    }

    pub(super) fn active_index(&self) -> usize {
        self.active
    }

    /// Returns the case as it is being searched.
    pub(crate) fn puzzle(&self) -> Puzzle {
        self.active().method.puzzle()
    }

    pub(crate) fn overrides(&self) -> Vec<Overrides> {
        self.runs.iter().map(|run| run.overrides.clone()).collect()
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.runs.len() > 1
    }

    /// Beside a longer run, a finished one waits at its end. So the longer one counts here.
    pub(crate) fn step(&self) -> u64 {
        self.most(|run| run.timeline.step())
    }

    pub(crate) fn intended_step(&self) -> u64 {
        self.most(Run::intended_step)
    }

    pub(crate) fn counted(&self) -> u64 {
        self.most(|run| run.timeline.counted())
    }

    pub(crate) fn total(&self) -> Option<u64> {
        self.runs.iter().try_fold(0, |most, run| Some(run.timeline.total()?.max(most)))
    }

    fn most(&self, number: impl Fn(&Run) -> u64) -> u64 {
        self.runs.iter().map(number).max().unwrap_or(0)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.runs.iter().any(Run::is_moving)
    }

    pub(crate) fn have_ended(&self) -> bool {
        self.runs.iter().all(|run| run.timeline.is_at_end())
    }

    pub(crate) fn can_go_on(&self) -> bool {
        self.runs.iter().any(|run| !run.timeline.is_at_end() && run.timeline.step() < MAX_STEPS)
    }

    /// A step number suits every run. Any other target is the active run's, and the rest follow it.
    pub(crate) fn head_for(&mut self, target: &Target) {
        for (index, run) in self.runs.iter_mut().enumerate() {
            if index == self.active || matches!(target, Target::Step(_)) {
                run.head_for(target.clone());
            }
        }
    }

    /// Takes in what counting and seeking have found. Returns a target that turned out not to exist.
    pub(crate) fn settle(&mut self, worker: &mut Worker) -> Option<Target> {
        let arrival = self.runs[self.active].settle(worker);
        if matches!(&arrival, Some(Arrival::At(target)) if !matches!(target, Target::Step(_))) {
            self.head_for(&Target::Step(self.active().timeline.step()));
        }
        for run in &mut self.runs {
            run.settle(worker);
        }
        if let Arrival::Missed(target) = arrival? { Some(target) } else { None }
    }

    /// A command counts as far as a step, and then on for so many units of work.
    pub(crate) fn count(&mut self, step: u64, units: u64) {
        for Run { timeline, .. } in &mut self.runs {
            timeline.count_to(step);
            // Running out only leaves the total unknown.
            let _ = timeline.count(&mut Budget::units(units), &mut |_| {});
        }
    }

    /// A command goes to a step, however long that takes.
    pub(crate) fn go_to(&mut self, step: u64) {
        self.runs.iter_mut().for_each(|run| run.timeline.go_to(step));
    }

    /// A command takes one step. Returns false at the end.
    pub(crate) fn advance(&mut self) -> bool {
        self.runs.iter_mut().filter_map(|run| run.timeline.advance().then_some(())).count() > 0
    }

    /// Takes in what slow work has found, and starts what is still needed.
    pub(crate) fn prepare(&mut self, needs: Needs, worker: &mut Worker) {
        let Needs { hidden, overlay, .. } = needs;
        let (puzzle, is_open) = (self.puzzle(), !hidden.hides_outcome());
        for run in &mut self.runs {
            run.prepare_step(hidden, overlay, worker);
            if needs.earlier {
                run.find_earlier_walk(worker);
            }
        }
        if needs.answer {
            self.answer.follow(&puzzle, worker);
            self.runs.iter_mut().for_each(|run| run.find_wrong_cuts(worker));
        }
        // The strip is the same whatever T is.
        self.times.follow(needs.times.then(|| puzzle.with_time(0)), worker, times_that_work);
        self.prepare_costs(needs.costs && is_open, worker);
        // A run that is on its way to the same place after a switch has not left its branch.
        if self.is_moving() && needs.tree > Some(0) {
            return;
        }
        for run in &mut self.runs {
            run.prepare_tree(needs.tree, hidden, worker);
        }
    }

    fn prepare_costs(&mut self, is_wanted: bool, worker: &mut Worker) {
        let run =
            Some(&self.runs[self.active]).filter(|it| is_wanted && it.method.replay().is_none());
        let (timeout, is_timed) = (worker.timeout_for(&self.puzzle()), worker.may_read_clock());
        let input = run.map(|run| (run.method.puzzle(), run.overrides.clone()));
        self.costs.follow(input, worker, move |(puzzle, overrides), budget, report| {
            Cost::count(Cost::menu(puzzle, overrides), is_timed, budget, report)
        });
        let method = run.map(|run| run.method.clone()).filter(|it| it.pruning().is_some());
        self.perfect.follow(method, worker, move |method, budget, _| {
            budget.end_within(timeout);
            let Method::Dfs(maze, pruning) = method else { return Ok(0) };
            perfect(maze, pruning.order, budget)
        });
    }
}
