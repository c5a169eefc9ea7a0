//! Mazes to start editing from.

use super::{Recipe, Style, Work};
use crate::dice::Dice;
use crate::maze::{Block, Grid, Pos, Problem, Puzzle};
use crate::search::Method;

/// A search of about this length can be followed in class.
const TELLING_BLOCKS: std::ops::RangeInclusive<u64> = 12..=150;
const MOST_ATTEMPTS: usize = 100;

/// Only floor, with the start and the goal in opposite corners.
pub(crate) fn blank(problem: Problem) -> Puzzle {
    let (rows, cols) = if problem == Problem::Tempter { (4, 5) } else { (6, 8) };
    let mut grid = Grid::from_fn(rows, cols, |_| Block::Floor);
    (grid[Pos::new(0, 0)], grid[Pos::new(rows - 1, cols - 1)]) = (Block::Start, Block::Goal);
    Puzzle::new(problem, grid, (rows + cols) as u64).expect("it has a start and a goal")
}

/// A random maze of the same problem and size. If that is small, its search is worth watching.
pub(crate) fn like(maze: &Puzzle, dice: &mut Dice) -> Puzzle {
    let (problem, grid) = (maze.problem(), maze.grid());
    let guards = if problem == Problem::Rescue { 15 } else { 0 };
    let (rows, cols, style) = (grid.rows(), grid.cols(), Style::Scatter);
    let recipe = Recipe { problem, rows, cols, style, walls: 20, guards, starts: 1, time: None };
    if recipe.check().is_err() {
        return maze.clone();
    }
    let is_telling = |puzzle: &Puzzle| {
        let (rules, typed, choices) = Default::default();
        let method = Method::new(puzzle.clone(), rules, typed, choices);
        Work::new(TELLING_BLOCKS).fits(&method)
    };
    let attempts = if grid.area() <= *TELLING_BLOCKS.end() as usize { MOST_ATTEMPTS } else { 0 };
    (0..attempts).map(|_| recipe.draw(dice)).find(is_telling).unwrap_or_else(|| recipe.draw(dice))
}
