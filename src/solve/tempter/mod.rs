//! Tempter's answer, from four exact methods that cover each other's weak spots.
//!
//! - `probe`, a sharply pruned search, settles nearly every small case in microseconds.
//! - `chain` drops the blocks that no walk can use, and says NO when too few remain.
//! - `grow` lengthens a route at random, and says YES soon when T leaves room to spare.
//! - `sweep` is slow but sure: its cost depends on the maze's width, not on luck.

mod bits;
mod chain;
mod grow;
mod probe;
mod sweep;

use crate::budget::{Budget, OutOfBudget};
use crate::dice::Dice;
use crate::maze::{Block, Distances, Grid, Pos, Route, Tempter};

/// Up to this side, the sweep always fits in memory and ends within seconds.
const SMALL_SIDE: usize = 12;
/// What each method may spend in the first round. Later rounds multiply it.
const FIRST_EFFORT: u64 = 20_000;

enum Decision {
    No,
    /// Yes, and a walk may begin like this. A shortest route over the standing blocks finishes it.
    Walk(Vec<Pos>),
    /// Yes, but with no walk to show for it.
    Exists,
}

pub(crate) fn is_small(maze: &Tempter) -> bool {
    maze.grid.rows().max(maze.grid.cols()) <= SMALL_SIDE
}

pub(crate) fn escapes(maze: &Tempter, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    Ok(!matches!(decide(maze, budget)?, Decision::No))
}

/// A walk that is on the door on time.
pub(crate) fn walk(maze: &Tempter, budget: &mut Budget) -> Result<Option<Route>, OutOfBudget> {
    match decide(maze, budget)? {
        Decision::No => Ok(None),
        Decision::Walk(mut blocks) => {
            let dog = blocks.pop().unwrap_or(maze.start);
            let grid = sunk(&maze.grid, &blocks);
            let rest = Distances::from(&grid, [dog]).route_to(maze.door);
            Ok(rest.map(|Route(rest)| Route([blocks, rest].concat())))
        }
        // Some first move leaves a smaller case whose answer is YES too.
        Decision::Exists => {
            let grid = std::sync::Arc::new(sunk(&maze.grid, &[maze.start]));
            for start in grid.open_neighbours(maze.start).filter(|&next| next != maze.door) {
                let smaller =
                    Tempter { grid: grid.clone(), start, door: maze.door, time: maze.time - 1 };
                if let Some(Route(rest)) = walk(&smaller, budget)? {
                    return Ok(Some(Route([vec![maze.start], rest].concat())));
                }
            }
            Ok(None)
        }
    }
}

fn sunk(grid: &Grid, blocks: &[Pos]) -> Grid {
    let mut grid = grid.clone();
    blocks.iter().for_each(|&pos| grid[pos] = Block::Wall);
    grid
}

fn decide(maze: &Tempter, budget: &mut Budget) -> Result<Decision, OutOfBudget> {
    let spare = maze.time.checked_sub(maze.start.manhattan(maze.door).into());
    if spare.is_none_or(|spare| spare % 2 == 1) || maze.time >= maze.grid.area() as u64 {
        return Ok(Decision::No);
    }
    if let Some(verdict) = budget.lend(FIRST_EFFORT, |loan| probe::decide(maze, loan))? {
        return Ok(verdict);
    }
    let Some(maze) = chain::usable_part(maze) else { return Ok(Decision::No) };
    let mut dice = Dice::new(0);
    let mut effort = FIRST_EFFORT;
    loop {
        if let Some(verdict) = budget.lend(effort, |loan| grow::find(&maze, &mut dice, loan))? {
            return Ok(verdict);
        }
        let sweep_effort = if is_small(&maze) { u64::MAX } else { effort };
        if let Some(Some(verdict)) = budget.lend(sweep_effort, |loan| sweep::decide(&maze, loan))? {
            return Ok(verdict);
        }
        effort = effort.saturating_mul(3);
        if let Some(verdict) = budget.lend(effort / 4, |loan| probe::decide(&maze, loan))? {
            return Ok(verdict);
        }
    }
}

/// How many dark and how many light blocks a walk of `maze.time` moves stands on.
fn colours_needed(maze: &Tempter) -> (usize, usize) {
    let blocks = maze.time as usize + 1;
    let dark = if maze.start.is_dark() { blocks.div_ceil(2) } else { blocks / 2 };
    (dark, blocks - dark)
}

#[cfg(test)]
mod tests;
