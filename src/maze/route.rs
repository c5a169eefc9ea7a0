//! Plain shortest times, and routes.

use std::fmt;

use super::{Block, Grid, PerBlock, Pos};
use crate::catalogue::say;

const UNREACHED: u32 = u32::MAX;

/// The least time to every block from the nearest of some sources.
pub(crate) struct Distances<'a> {
    grid: &'a Grid,
    seconds: PerBlock<u32>,
}

impl<'a> Distances<'a> {
    pub(crate) fn from(grid: &'a Grid, sources: impl IntoIterator<Item = Pos>) -> Self {
        let mut seconds = PerBlock::new(grid, UNREACHED);
        // The blocks reached in this second, the next, and the one after.
        let mut due: [Vec<Pos>; 3] = [sources.into_iter().collect(), Vec::new(), Vec::new()];
        for &source in &due[0] {
            seconds[source] = 0;
        }
        while due.iter().any(|blocks| !blocks.is_empty()) {
            while let Some(from) = due[0].pop() {
                for to in grid.open_neighbours(from) {
                    if seconds[to] == UNREACHED {
                        let cost = grid[to].seconds();
                        seconds[to] = seconds[from] + cost;
                        due[cost as usize].push(to);
                    }
                }
            }
            due.rotate_left(1);
        }
        Self { grid, seconds }
    }

    pub(crate) fn to(&self, pos: Pos) -> Option<u32> {
        Some(self.seconds[pos]).filter(|&second| second != UNREACHED)
    }

    pub(crate) fn route_to(&self, goal: Pos) -> Option<Route> {
        self.to(goal)?;
        Some(Route::traced_back(goal, |pos| {
            let before = self.to(pos)?.checked_sub(self.grid[pos].seconds())?;
            self.grid.open_neighbours(pos).find(|&from| self.to(from) == Some(before))
        }))
    }

    /// The times, with `u32::MAX` for a block that cannot be reached.
    pub(crate) fn into_seconds(self) -> PerBlock<u32> {
        self.seconds
    }
}

/// Neighbouring blocks from a start to a goal, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(pub Vec<Pos>);

impl Route {
    pub(crate) fn traced_back(goal: Pos, previous: impl Fn(Pos) -> Option<Pos>) -> Self {
        let mut blocks: Vec<Pos> =
            std::iter::successors(Some(goal), |&pos| previous(pos)).collect();
        blocks.reverse();
        Self(blocks)
    }

    /// Each block's row and column, as users count them.
    pub(crate) fn counted_from_one(&self) -> Vec<[usize; 2]> {
        self.0.iter().map(|block| [block.row() + 1, block.col() + 1]).collect()
    }

    /// "12 moves + 1 guard = 13".
    pub(crate) fn sum(&self, grid: &Grid) -> String {
        let moves = self.0.len() - 1;
        let guards = self.0.iter().filter(|&&pos| grid[pos] == Block::Guard).count();
        say!("route-sum", moves, guards, seconds = moves + guards)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, pos) in self.0.iter().enumerate() {
            write!(f, "{}{pos}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
