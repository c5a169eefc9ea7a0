//! The two problems in words, for picking one and for editing its mazes.

use crate::catalogue::{forms, say};
use crate::maze::{Block, Problem, Puzzle};
use crate::run::ShownRun;

/// One line of the picker.
pub(crate) struct Offer {
    pub name: String,
    /// What the case would become, or why it cannot.
    pub description: Result<String, String>,
}

pub(crate) fn offer(problem: Problem, case: &Puzzle) -> Offer {
    let converted = problem != case.problem();
    let (name, description) = match problem {
        Problem::Tempter => (say!("tempter-in-full"), say!("offer-tempter", converted)),
        Problem::Rescue => (say!("rescue-in-full"), say!("offer-rescue", converted)),
    };
    let read = case.read_as(problem);
    Offer {
        name: if converted { name } else { say!("offer-as-in-file", name) },
        description: read.map(|_| description).map_err(|why| say!("offer-impossible", why)),
    }
}

/// It says what is sought, from the longest form to the shortest.
pub(crate) fn goal(puzzle: &Puzzle) -> Vec<String> {
    match puzzle.time() {
        Some(time) => forms!("goal-tempter", time),
        None => forms!("goal-rescue"),
    }
}

/// How much of its time a walk has used.
pub(crate) struct Clock {
    pub goal: String,
    pub second: u64,
    pub time: u64,
    pub left: String,
}

/// Only a walk that has to end at a given second has one.
pub(crate) fn clock(run: &ShownRun<'_>) -> Option<Clock> {
    let now = run.walk()?.now;
    let time = now.puzzle.time()?;
    let second = now.calls.last().map_or(0, |call| u64::from(call.second));
    let left = say!("clock-left", seconds = time.saturating_sub(second));
    Some(Clock { goal: say!("clock-goal", time), second, time, left })
}

pub(crate) fn block_name(problem: Problem, block: Block) -> String {
    match (problem, block) {
        (_, Block::Wall) => say!("block-wall"),
        (_, Block::Guard) => say!("block-guard"),
        (Problem::Tempter, Block::Floor) => say!("block-floor"),
        (Problem::Tempter, Block::Start) => say!("block-start"),
        (Problem::Tempter, Block::Goal) => say!("block-door"),
        (Problem::Rescue, Block::Floor) => say!("block-road"),
        (Problem::Rescue, Block::Start) => say!("block-friend"),
        (Problem::Rescue, Block::Goal) => say!("block-angel"),
    }
}
