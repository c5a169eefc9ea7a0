//! Seeded mazes.
//!
//! A seed must give the same bytes in every release, so the dice have to be rolled in just this
//! order. `tests/generate.rs` pins the results.

mod walls;

use std::time::Duration;

use crate::dice::Dice;
use crate::maze::{Block, Grid, Problem, Puzzle};
use crate::solve::{budget_for, solve};
use crate::text::{counted, grouped};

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

#[derive(Debug, thiserror::Error)]
pub(crate) enum Impossible {
    #[error("{0} takes at most {max} blocks a side", max = grouped(.0.max_side() as u64))]
    TooLarge(Problem),
    #[error("{} cannot hold the goal and {}", counted(*.0, "block"), counted(*.1, "start"))]
    TooSmall(usize, usize),
    #[error("walls and guards add up to more than 100%")]
    OverFull,
    #[error("none of {} had that answer; change the size, the walls or T", counted(*.0, "random maze"))]
    NoSuchAnswer(usize),
    #[error(
        "a maze was undecided within the timeout; try a smaller size or T, or a longer --timeout"
    )]
    Undecided,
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

    /// Draws until a maze has a route, or has none. An undecided maze is never passed over, as the
    /// output would then depend on the machine's speed.
    pub(crate) fn draw_with_answer(
        &self,
        has_route: bool,
        timeout: Duration,
        dice: &mut Dice,
    ) -> Result<Puzzle, Impossible> {
        let attempts = (MOST_BLOCKS_DRAWN / (self.rows * self.cols)).clamp(5, MOST_ATTEMPTS);
        for _ in 0..attempts {
            let puzzle = self.draw(dice);
            let answer = solve(&puzzle, &mut budget_for(&puzzle, timeout))
                .map_err(|_| Impossible::Undecided)?;
            if answer.has_route() == has_route {
                return Ok(puzzle);
            }
        }
        Err(Impossible::NoSuchAnswer(attempts))
    }
}
