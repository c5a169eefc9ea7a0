//! Seeded mazes.
//!
//! A seed must give the same bytes in every release, so the dice have to be rolled in just this
//! order. `tests/generate.rs` pins the results.

mod starter;
mod walls;
mod work;

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

pub(crate) use starter::{blank, like};
pub(crate) use work::Work;

use crate::catalogue::say;
use crate::dice::Dice;
use crate::maze::{Block, Grid, Problem, Puzzle};
use crate::search::Method;
use crate::solve::{budget_for, solve};

/// Mazes are drawn until one has the wanted answer, but no more than this many mazes or blocks.
const MOST_ATTEMPTS: usize = 20_000;
const MOST_BLOCKS_DRAWN: usize = 50_000_000;
/// Beyond this many blocks a random T stays well below the longest walk, where it is easy to decide.
const MOST_BLOCKS_FOR_ANY_TIME: usize = 144;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Scatter,
    Corridors,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub problem: Problem,
    pub rows: usize,
    pub cols: usize,
    pub style: Style,
    /// In percent of the blocks that are not a start or the goal.
    pub walls: usize,
    pub guards: usize,
    pub starts: usize,
    /// Random if `None`.
    pub time: Option<u64>,
}

/// What a maze must have to be kept.
pub(crate) struct Requirements<'a> {
    pub has_route: Option<bool>,
    pub timeout: Duration,
    /// What its search is to take, and the way to search it.
    pub blocks: Option<RangeInclusive<u64>>,
    pub method: &'a dyn Fn(Puzzle) -> Method,
}

#[derive(Debug)]
pub(crate) enum Impossible {
    TooLarge(Problem),
    TooSmall(usize, usize),
    OverFull,
    NoSuchAnswer(usize),
    NoSuchWork(usize),
    Undecided,
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooLarge(problem) => say!("gen-too-large", problem, blocks = problem.max_side()),
            Self::TooSmall(blocks, starts) => say!("gen-too-small", blocks, starts),
            Self::OverFull => say!("gen-over-full"),
            Self::NoSuchAnswer(mazes) => say!("gen-no-such-answer", mazes),
            Self::NoSuchWork(mazes) => say!("gen-no-such-work", mazes),
            Self::Undecided => say!("gen-undecided"),
        })
    }
}

impl Recipe {
    pub(crate) fn check(&self) -> Result<(), Impossible> {
        if self.rows.max(self.cols) > self.problem.max_side() {
            Err(Impossible::TooLarge(self.problem))
        } else if self.rows * self.cols <= self.starts {
            Err(Impossible::TooSmall(self.rows * self.cols, self.starts))
        } else if self.walls + self.guards > 100 {
            Err(Impossible::OverFull)
        } else {
            Ok(())
        }
    }

    /// One maze, from a recipe that has passed `check`.
    pub(crate) fn draw(&self, dice: &mut Dice) -> Puzzle {
        let free = self.rows * self.cols - self.starts - 1;
        let (wall_count, guards) = (free * self.walls / 100, free * self.guards / 100);
        let mut grid = match self.style {
            Style::Scatter => Grid::from_fn(self.rows, self.cols, |_| Block::Floor),
            Style::Corridors => walls::corridors(self.rows, self.cols, dice),
        };
        walls::make_number(&mut grid, wall_count, dice);
        for (block, count) in
            [(Block::Goal, 1), (Block::Start, self.starts), (Block::Guard, guards)]
        {
            walls::replace(&mut grid, Block::Floor, block, count, dice);
        }
        let standing = grid.area() - wall_count - 1;
        let longest =
            if grid.area() <= MOST_BLOCKS_FOR_ANY_TIME { standing } else { standing.div_ceil(2) };
        let time = self.time.unwrap_or_else(|| dice.between(1, longest.max(1)) as u64);
        Puzzle::new(self.problem, grid, time).expect("the start and the goal have just been placed")
    }

    /// Draws until a maze is as wished. An undecided maze is never passed over, as the output would
    /// then depend on the machine's speed.
    pub(crate) fn draw_as(
        &self,
        requirements: &Requirements<'_>,
        dice: &mut Dice,
    ) -> Result<Puzzle, Impossible> {
        let attempts = (MOST_BLOCKS_DRAWN / (self.rows * self.cols)).clamp(5, MOST_ATTEMPTS);
        let mut work = requirements.blocks.clone().map(Work::new);
        for attempt in 0..attempts {
            let puzzle = self.draw(dice);
            if let Some(work) = &mut work {
                if work.has_searched_enough() {
                    return Err(Impossible::NoSuchWork(attempt));
                } else if !work.fits(&(requirements.method)(puzzle.clone())) {
                    continue;
                }
            }
            let Some(has_route) = requirements.has_route else { return Ok(puzzle) };
            let answer = solve(&puzzle, &mut budget_for(&puzzle, requirements.timeout));
            if answer.map_err(|_| Impossible::Undecided)?.has_route() == has_route {
                return Ok(puzzle);
            }
        }
        Err(if work.is_some() {
            Impossible::NoSuchWork(attempts)
        } else {
            Impossible::NoSuchAnswer(attempts)
        })
    }
}
