//! Reading a maze under the other problem's rules.

use std::fmt;

use super::{Block, Distances, Grid, Problem, Puzzle, Rescue, Tempter};
use crate::catalogue::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unconvertible {
    TooLarge(usize, usize),
    NoFriend,
}

impl fmt::Display for Unconvertible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::TooLarge(rows, cols) => {
                say!("too-large-for-tempter", rows, cols, most = Problem::Tempter.max_side())
            }
            Self::NoFriend => say!("no-friend-for-tempter"),
        })
    }
}

impl Puzzle {
    pub(crate) fn read_as(&self, problem: Problem) -> Result<Self, Unconvertible> {
        match (self, problem) {
            (Self::Tempter(tempter), Problem::Rescue) => {
                Ok(Self::Rescue(Rescue { grid: tempter.grid.clone(), angel: tempter.door }))
            }
            (Self::Rescue(rescue), Problem::Tempter) => as_tempter(rescue).map(Self::Tempter),
            _ => Ok(self.clone()),
        }
    }
}

fn as_tempter(rescue: &Rescue) -> Result<Tempter, Unconvertible> {
    let (rows, cols) = (rescue.grid.rows(), rescue.grid.cols());
    if rows.max(cols) > Problem::Tempter.max_side() {
        return Err(Unconvertible::TooLarge(rows, cols));
    }
    let start = rescue.friends().next().ok_or(Unconvertible::NoFriend)?;
    let grid = Grid::from_fn(rows, cols, |pos| match rescue.grid[pos] {
        Block::Guard | Block::Start if pos != start => Block::Floor,
        block => block,
    });
    let time = Distances::from(&grid, [start]).to(rescue.angel).unwrap_or(1).into();
    Ok(Tempter { grid: grid.into(), start, door: rescue.angel, time })
}
