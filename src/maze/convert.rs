//! Reading a maze under the other problem's rules.

use super::{Block, Distances, Grid, Problem, Puzzle, Rescue, Tempter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unconvertible {
    #[error("the maze is {0}x{1}, and Tempter takes at most 32 blocks a side")]
    TooLarge(usize, usize),
    #[error("the maze has no friend to be the dog's start")]
    NoFriend,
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
