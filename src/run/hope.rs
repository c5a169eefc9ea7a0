//! What the exact solver knows of a walk in Tempter: whether it can still work, and since when not.

use super::timeline::WalkMoment;
use super::{Derived, Overlay, Worker};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Puzzle, Route, Tempter};
use crate::search::{Dfs, DfsKind, Method, Order, Pruning, Rule, Rules, Slot, WalkSource};
use crate::solve::{always_decided, route, solve};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hope {
    /// This is one way on, from the dog to the door.
    Alive(Route),
    /// It has the depth of the walk's first hopeless block, if that was asked for.
    Gone(Option<usize>),
}

/// The question to the solver about one step.
#[derive(Clone, PartialEq)]
pub(super) struct HopeQuery {
    maze: Tempter,
    walk: Vec<Pos>,
    asks_since_when: bool,
}

impl HopeQuery {
    /// Returns `None` if nothing that is shown at this step depends on the answer.
    pub(super) fn at(now: &WalkMoment, overlay: Option<Overlay>) -> Option<Self> {
        let (maze, asks_since_when) = (now.maze()?, overlay == Some(Overlay::Hopeless));
        (asks_since_when || is_in_doubt(now)).then(|| Self {
            maze: maze.clone(),
            walk: if now.walk.is_empty() { vec![maze.start] } else { now.walk.clone() },
            asks_since_when,
        })
    }

    /// A command may ask about every step, so each step of a large maze gets a fiftieth of a second.
    pub(super) fn budget_of_a_command(&self) -> Budget {
        let is_small = always_decided(&Puzzle::Tempter(self.maze.clone()));
        Budget::units(if is_small { u64::MAX } else { 2_000_000 })
    }

    pub(super) fn answer(&self, budget: &mut Budget) -> Result<Hope, OutOfBudget> {
        let Self { maze, walk, .. } = self;
        if can_work(maze, walk, budget)? {
            let rest = match walk.ends_with(&[maze.door]) {
                true => None,
                false => route(&Puzzle::Tempter(maze.after(walk)), budget)?,
            };
            return Ok(Hope::Alive(rest.unwrap_or(Route(vec![maze.door]))));
        }
        if !self.asks_since_when {
            return Ok(Hope::Gone(None));
        }
        // Hope never comes back, so the first hopeless block can be found by halving.
        let (mut first, mut last) = (0, walk.len() - 1);
        while first < last {
            let middle = first.midpoint(last);
            match can_work(maze, &walk[..=middle], budget)? {
                true => first = middle + 1,
                false => last = middle,
            }
        }
        Ok(Hope::Gone(Some(first)))
    }
}

/// The same question about a learner's walk. It has no answer while the solver works, or if that gives up.
#[derive(Default)]
pub(crate) struct HopeOfWalk(Derived<HopeQuery, Hope>);

impl HopeOfWalk {
    pub(crate) fn follow(&mut self, maze: &Tempter, walk: &[Pos], worker: &mut Worker) {
        let query = HopeQuery { maze: maze.clone(), walk: walk.into(), asks_since_when: true };
        let timeout = worker.timeout_for(&Puzzle::Tempter(maze.clone()));
        self.0.follow(Some(query), worker, move |query, budget, _| {
            budget.end_within(timeout);
            query.answer(budget)
        });
    }

    pub(crate) fn get(&self) -> Option<&Hope> {
        self.0.get()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.0.has_ended()
    }
}

/// Such a step gives up on a walk, or on all of them, on the word of a rule that may be wrong.
pub(super) fn is_in_doubt(now: &WalkMoment) -> bool {
    now.cut().is_some_and(Rule::may_be_wrong)
        || now.has_given_up() && now.counters.has_doubtful_cuts()
}

fn can_work(maze: &Tempter, walk: &[Pos], budget: &mut Budget) -> Result<bool, OutOfBudget> {
    let is_time_up = walk.len() as u64 > maze.time;
    let is_on_door = walk.ends_with(&[maze.door]);
    if is_time_up || is_on_door {
        return Ok(is_time_up && is_on_door);
    }
    budget.spend(maze.grid.area() as u64)?;
    Ok(solve(&Puzzle::Tempter(maze.after(walk)), budget)?.has_route())
}

/// Returns the nodes that the search would enter if it cut every walk on its first hopeless block.
pub(crate) fn perfect(
    maze: &Tempter,
    order: Order,
    budget: &mut Budget,
) -> Result<u64, OutOfBudget> {
    let mut search = Dfs::with_pruning(maze, Pruning { order, ..Rules::NONE.into() });
    let (mut walk, mut entered) = (Vec::new(), 0);
    while let Some(event) = search.find(|event| event.kind == DfsKind::Enter) {
        entered += 1;
        walk.truncate(event.depth as usize);
        walk.push(event.block);
        if !can_work(maze, &walk, budget)? {
            search.skip_branch();
        }
    }
    Ok(entered)
}

/// A cut of a walk that can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongCut {
    pub step: u64,
    pub rule: Rule,
}

impl WrongCut {
    /// A typed rule has one.
    pub(crate) fn slot(self) -> Option<Slot> {
        self.rule.slot()
    }
}

/// A run's first wrong cuts.
#[derive(Clone)]
pub(crate) struct WrongCuts {
    pub found: Vec<WrongCut>,
    pub is_complete: bool,
}

impl WrongCuts {
    pub(super) const UNKNOWN: &Self = &Self { found: Vec::new(), is_complete: false };
    /// The list then takes at most 16 MB.
    const MOST: usize = 1 << 20;

    pub(crate) fn until(&self, step: u64) -> &[WrongCut] {
        &self.found[..self.found.partition_point(|cut| cut.step <= step)]
    }

    /// It reports as it goes, and before it gives up. Too many cuts count as running out of budget.
    pub(crate) fn find(
        method: &Method,
        last_step: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(Self),
    ) -> Result<Self, OutOfBudget> {
        let mut cuts = Self::UNKNOWN.clone();
        if let Method::Dfs(maze, pruning) = method
            && method.may_cut_wrongly()
        {
            let search = Dfs::with_pruning(maze, pruning.clone());
            cuts.collect(maze, search, last_step, budget, report)
                .inspect_err(|_| report(cuts.clone()))?;
        }
        Ok(Self { is_complete: true, ..cuts })
    }

    fn collect(
        &mut self,
        maze: &Tempter,
        search: Dfs,
        last_step: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(Self),
    ) -> Result<(), OutOfBudget> {
        // Only the part of the walk that can still work is kept, so nothing is asked below a hopeless block.
        let (step_cost, mut walk) = (search.step_cost(), Vec::new());
        for (step, event) in (1..=last_step).zip(search) {
            budget.spend(step_cost)?;
            let depth = event.depth as usize;
            match event.kind {
                DfsKind::Enter if depth == walk.len() => {
                    walk.push(event.block);
                    if !can_work(maze, &walk, budget)? {
                        walk.pop();
                    }
                }
                DfsKind::Cut(rule) if rule.may_be_wrong() && depth < walk.len() => {
                    self.found.push(WrongCut { step, rule });
                    if self.found.len() <= 64 || self.found.len().is_power_of_two() {
                        report(self.clone());
                    }
                }
                DfsKind::Back => walk.truncate(depth),
                _ => {}
            }
            if walk.is_empty() {
                break;
            } else if self.found.len() == Self::MOST {
                return Err(OutOfBudget);
            }
        }
        Ok(())
    }
}
