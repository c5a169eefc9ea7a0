//! Mazes that can be read in two ways. They are refused if the answer depends on the way.
//!
//! Rescue's answer is a plain distance, so no solver is needed to compare two readings.

use crate::catalogue::say;
use crate::maze::{Block, Distances, Grid, Puzzle};

/// What may be read in two ways. A maze's edges are settled in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ambiguity {
    LineOfSpaces,
    Hash,
    Indent,
    TrailingSpaces,
    CapitalX,
    Ellipses,
}

/// One of an ambiguity's two readings. The literal one takes the text for what it usually means
/// inside a row: a space for road, `#` for a wall, `X` for a guard and `…` for three dots.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub ambiguity: Ambiguity,
    pub is_literal: bool,
}

impl Choice {
    pub(super) fn literal(ambiguity: Ambiguity) -> Self {
        Self { ambiguity, is_literal: true }
    }

    pub(super) fn opposite(self) -> Self {
        Self { is_literal: !self.is_literal, ..self }
    }

    pub(super) fn text(self) -> String {
        match (self.ambiguity, self.is_literal) {
            (Ambiguity::LineOfSpaces, true) => say!("choice-spaces-as-row"),
            (Ambiguity::LineOfSpaces, false) => say!("choice-spaces-as-blank"),
            (Ambiguity::Hash, true) => say!("choice-hash-as-blocks"),
            (Ambiguity::Hash, false) => say!("choice-hash-as-comment"),
            (Ambiguity::Indent, true) => say!("choice-indent-as-road"),
            (Ambiguity::Indent, false) => say!("choice-indent-as-margin"),
            (Ambiguity::TrailingSpaces, true) => say!("choice-trailing-as-road"),
            (Ambiguity::TrailingSpaces, false) => say!("choice-trailing-as-margin"),
            (Ambiguity::CapitalX, true) => say!("choice-x-as-guard"),
            (Ambiguity::CapitalX, false) => say!("choice-x-as-wall"),
            (Ambiguity::Ellipses, true) => say!("choice-three-dots"),
            (Ambiguity::Ellipses, false) => say!("choice-uneven-dots"),
        }
    }
}

/// Two readings of a maze whose answers differ.
#[derive(Debug)]
pub(super) struct Conflict {
    /// The second reading makes the opposite of these choices.
    choices: Vec<Choice>,
    answers: [Option<u32>; 2],
}

impl Conflict {
    pub(super) fn between(first: &Grid, second: &Grid, choices: &[Choice]) -> Option<Self> {
        let answers = [first, second].map(|grid| {
            Distances::from(grid, grid.find(Block::Start)).to(grid.find(Block::Goal).next()?)
        });
        (answers[0] != answers[1]).then(|| Self { choices: choices.into(), answers })
    }

    /// Compares a prison whose guards are all `X` with the one that has walls there.
    pub(super) fn over_capital_x(puzzle: &Puzzle) -> Option<Self> {
        let grid = puzzle.grid();
        let walled = Grid::from_fn(grid.rows(), grid.cols(), |pos| match grid[pos] {
            Block::Guard => Block::Wall,
            block => block,
        });
        Self::between(grid, &walled, &[Choice::literal(Ambiguity::CapitalX)])
    }

    pub(super) fn message(&self) -> String {
        let outcome = |choices: Vec<String>, answer: Option<u32>| {
            let reading = choices.join(&say!("list-comma"));
            match answer {
                Some(seconds) => say!("read-answer-with", reading, seconds),
                None => say!("read-no-way-with", reading),
            }
        };
        let choices = || self.choices.iter();
        let first = outcome(choices().map(|it| it.text()).collect(), self.answers[0]);
        let second = outcome(choices().map(|it| it.opposite().text()).collect(), self.answers[1]);
        say!("read-two-readings", first, second)
    }

    pub(super) fn hint(&self) -> String {
        match self.choices[0].ambiguity {
            Ambiguity::CapitalX => say!("read-capital-x-hint"),
            Ambiguity::Ellipses => say!("read-ellipsis-hint"),
            _ => say!("read-edges-hint"),
        }
    }
}
