//! What a solution is run on. Every case keeps to the judges' ranges.

pub(super) mod rescue;
pub(super) mod tempter;
#[cfg(test)]
mod tests;

use crate::catalogue::Sentence;
use crate::dice::Dice;
use crate::format::Reader;
use crate::maze::{Problem, Puzzle};

pub(super) type Input = Vec<Puzzle>;

pub(crate) struct Inputs {
    pub problem: Problem,
    /// From the cheapest to the dearest, so that a wrong answer shows before a time-out does.
    pub(super) groups: Vec<Group>,
    /// Small cases that tell one mistake from another.
    pub(super) telling: Input,
}

pub(super) struct Group {
    pub name: Sentence<'static>,
    pub scoring: Scoring,
    pub inputs: Vec<Input>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scoring {
    /// A textbook solution finds these cheap in any order of moves, even in a slow language.
    Everything,
    /// A wrong answer counts, but too much time gives only a note.
    Answers,
    /// The same, for cases that the count rule settles at once. They get very little time.
    CountRule,
}

impl Inputs {
    pub(crate) fn new(problem: Problem, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let (groups, telling) = match problem {
            Problem::Tempter => tempter::all(dice),
            Problem::Rescue => rescue::all(dice),
        };
        Self { problem, groups, telling }
    }
}

/// The judge's own sample.
pub(crate) fn sample(problem: Problem) -> Vec<Puzzle> {
    read(match problem {
        Problem::Tempter => tempter::TRAPS[0],
        Problem::Rescue => rescue::TRAPS[0],
    })
}

impl Group {
    fn new(name: Sentence<'static>, inputs: Vec<Input>) -> Self {
        Self { name, scoring: Scoring::Everything, inputs }
    }
}

pub(super) fn read(text: &str) -> Input {
    Reader::new(text.as_bytes()).flatten().collect()
}

/// Whether a judge could have set this case.
pub(super) fn is_legal(case: &Puzzle) -> bool {
    let sides = [case.grid().rows(), case.grid().cols()];
    match case {
        Puzzle::Tempter(maze) => {
            sides.iter().all(|side| tempter::SIDES.contains(side))
                && (1..=tempter::LAST_TIME).contains(&maze.time)
        }
        Puzzle::Rescue(prison) => {
            sides.iter().all(|&side| side <= rescue::FULL_SIDE) && prison.friends().next().is_some()
        }
    }
}
