//! What the exact solver knows of a walk: whether it can still work, and since when it cannot.

use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Puzzle, Route, Tempter};
use crate::search::{Cutter, Method, ORDER, Search, Slot, WalkKind};
use crate::solve::{always_decided, route, solve};
use crate::teach::Overlay;
use crate::timeline::{Timeline, WalkMoment};

/// A command gives each step of a large maze about a fiftieth of a second.
const UNITS_FOR_A_STEP: u64 = 2_000_000;
/// The list of wrong cuts takes at most 16 MB.
const MOST_WRONG_CUTS: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hope {
    /// One way on, from the dog to the door.
    Alive(Route),
    /// With the second of the walk's first hopeless block, if that was asked for.
    Gone(Option<usize>),
}

/// A typed rule's cut of a walk that can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongCut {
    pub step: u64,
    pub slot: Slot,
}

/// The question to the solver about one step.
#[derive(Clone, PartialEq)]
pub(crate) struct Inquiry {
    maze: Tempter,
    walk: Vec<Pos>,
    asks_since_when: bool,
}

impl Inquiry {
    /// `None` if nothing that is shown at this step depends on the answer.
    pub(crate) fn at(timeline: &Timeline, overlay: Option<Overlay>) -> Option<Self> {
        let Timeline::Walk(timeline) = timeline else { return None };
        let (now, asks_since_when) = (timeline.now(), overlay == Some(Overlay::Hopeless));
        (asks_since_when || rests_on_typed_rule(now)).then(|| Self {
            maze: now.maze.clone(),
            walk: if now.walk.is_empty() { vec![now.maze.start] } else { now.walk.clone() },
            asks_since_when,
        })
    }

    pub(crate) fn answer(&self, budget: &mut Budget) -> Result<Hope, OutOfBudget> {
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

    /// For a command, which has no background. `None` if there is no question, or no answer in time.
    pub(crate) fn answer_now(timeline: &Timeline, overlay: Option<Overlay>) -> Option<Hope> {
        let inquiry = Self::at(timeline, overlay)?;
        let is_small = always_decided(&Puzzle::Tempter(inquiry.maze.clone()));
        inquiry.answer(&mut Budget::units(if is_small { u64::MAX } else { UNITS_FOR_A_STEP })).ok()
    }
}

/// Whether this step gives up on a walk, or on all of them, on the word of a typed rule.
pub(crate) fn rests_on_typed_rule(now: &WalkMoment) -> bool {
    matches!(now.cut(), Some(Cutter::Typed(_)))
        || now.has_given_up() && now.counters.has_typed_cuts()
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

/// The blocks that the search would enter if every hopeless walk were cut on its first hopeless block.
pub(crate) fn perfect(maze: &Tempter, budget: &mut Budget) -> Result<u64, OutOfBudget> {
    let (mut walk, mut entered) = (vec![maze.start], 1);
    if !can_work(maze, &walk, budget)? {
        return Ok(entered);
    }
    while let Some(&dog) = walk.last().filter(|&&dog| dog != maze.door) {
        for next in ORDER.map(|direction| dog.moved(direction)) {
            if maze.grid.is_open(next) && !walk.contains(&next) {
                entered += 1;
                walk.push(next);
                if can_work(maze, &walk, budget)? {
                    break;
                }
                walk.pop();
            }
        }
    }
    Ok(entered)
}

/// Adds the wrong cuts up to step `limit` to `found`, and reports as it goes.
/// With too many to list, it ends as if out of budget.
pub(crate) fn wrong_cuts(
    method: &Method,
    limit: u64,
    found: &mut Vec<WrongCut>,
    budget: &mut Budget,
    report: &mut dyn FnMut(&[WrongCut]),
) -> Result<(), OutOfBudget> {
    if !method.has_typed_rule() {
        return Ok(());
    }
    let Search::Walk(maze, events) = method.search() else { return Ok(()) };
    let step_cost = events.step_cost();
    // Only the part of the walk that can still work, so the solver is never asked below a hopeless block.
    let mut walk = Vec::new();
    for (step, event) in (1..=limit).zip(events) {
        budget.spend(step_cost)?;
        let second = event.second as usize;
        match event.kind {
            WalkKind::Enter if second == walk.len() => {
                walk.push(event.block);
                if !can_work(&maze, &walk, budget)? {
                    walk.pop();
                }
            }
            WalkKind::Cut(Cutter::Typed(slot)) if second < walk.len() => {
                found.push(WrongCut { step, slot });
                if found.len() <= 64 || found.len().is_power_of_two() {
                    report(found);
                }
            }
            WalkKind::Back => walk.truncate(second),
            _ => {}
        }
        if walk.is_empty() {
            break;
        }
        if found.len() == MOST_WRONG_CUTS {
            return Err(OutOfBudget);
        }
    }
    Ok(())
}
