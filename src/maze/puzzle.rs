//! One case of either problem. Puzzles share their grid, so they are cheap to clone.

use std::fmt;
use std::sync::Arc;

use super::{Block, BlockSet, Grid, Pos};
use crate::catalogue::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Problem {
    Tempter,
    Rescue,
}

impl Problem {
    pub(crate) const ALL: [Self; 2] = [Self::Tempter, Self::Rescue];

    /// The name in flags, JSON and `lessons.toml`.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn max_side(self) -> usize {
        match self {
            Self::Tempter => 32,
            Self::Rescue => 4096,
        }
    }

    /// The kinds of block that its mazes have.
    pub(crate) fn blocks(self) -> &'static [Block] {
        match self {
            Self::Tempter => &[Block::Wall, Block::Floor, Block::Start, Block::Goal],
            Self::Rescue => &[Block::Wall, Block::Floor, Block::Guard, Block::Start, Block::Goal],
        }
    }

    /// Whether a maze has exactly one block of this kind.
    pub(crate) fn has_one(self, block: Block) -> bool {
        block == Block::Goal || (self, block) == (Self::Tempter, Block::Start)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Tempter => say!("tempter"),
            Self::Rescue => say!("rescue"),
        })
    }
}

/// A case of *Tempter of the Bone*: can the dog be on the door at exactly second T?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tempter {
    pub(crate) grid: Arc<Grid>,
    pub(crate) start: Pos,
    pub(crate) door: Pos,
    pub(crate) time: u64,
}

/// A case of *Rescue*: how soon can a friend reach Angel?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub(crate) grid: Arc<Grid>,
    pub(crate) angel: Pos,
}

/// A case of either problem. It displays as clean judge input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// HDU 1010, ZOJ 2110.
    Tempter(Tempter),
    /// HDU 1242, ZOJ 1649.
    Rescue(Rescue),
}

impl Tempter {
    pub(crate) fn with_time(&self, time: u64) -> Self {
        Self { time, ..self.clone() }
    }

    pub(crate) fn open_blocks(&self) -> BlockSet {
        BlockSet::open_in(&self.grid)
    }

    /// The case that remains after a walk: its last block is the start, and the others are walls.
    pub(crate) fn after(&self, walk: &[Pos]) -> Self {
        let Some((&dog, sunk)) = walk.split_last() else { return self.clone() };
        let mut grid = Grid::clone(&self.grid);
        for &block in sunk {
            grid[block] = Block::Wall;
        }
        grid[dog] = Block::Start;
        let time = self.time.saturating_sub(sunk.len() as u64);
        Self { grid: grid.into(), start: dog, door: self.door, time }
    }

    /// The blocks that stand when the dog is on the start. No walk takes more seconds than this.
    pub(crate) fn standing_at_start(&self) -> u64 {
        (self.grid.area() - self.grid.count(Block::Wall) - 1) as u64
    }
}

impl Rescue {
    pub(crate) fn friends(&self) -> impl Iterator<Item = Pos> {
        self.grid.find(Block::Start)
    }
}

impl Puzzle {
    /// `None` if the grid has no goal, or no start for Tempter. Rescue ignores `time`.
    pub(crate) fn new(problem: Problem, grid: Grid, time: u64) -> Option<Self> {
        let goal = grid.find(Block::Goal).next()?;
        Some(match problem {
            Problem::Tempter => {
                let start = grid.find(Block::Start).next()?;
                Self::Tempter(Tempter { grid: grid.into(), start, door: goal, time })
            }
            Problem::Rescue => Self::Rescue(Rescue { grid: grid.into(), angel: goal }),
        })
    }

    /// The same problem and T on another grid.
    pub(crate) fn with_grid(&self, grid: Grid) -> Option<Self> {
        Self::new(self.problem(), grid, self.time().unwrap_or(0))
    }

    /// The same maze with another T. Rescue has none to change.
    pub(crate) fn with_time(&self, time: u64) -> Self {
        match self {
            Self::Tempter(tempter) => Self::Tempter(tempter.with_time(time)),
            Self::Rescue(_) => self.clone(),
        }
    }

    pub(crate) fn problem(&self) -> Problem {
        match self {
            Self::Tempter(_) => Problem::Tempter,
            Self::Rescue(_) => Problem::Rescue,
        }
    }

    pub(crate) fn grid(&self) -> &Arc<Grid> {
        match self {
            Self::Tempter(tempter) => &tempter.grid,
            Self::Rescue(rescue) => &rescue.grid,
        }
    }

    pub(crate) fn time(&self) -> Option<u64> {
        match self {
            Self::Tempter(tempter) => Some(tempter.time),
            Self::Rescue(_) => None,
        }
    }

    /// "Tempter 3x4 T=5".
    pub(crate) fn summary(&self) -> String {
        self.summary_with(self.time().unwrap_or(0))
    }

    /// The summary with something else in place of T's value.
    pub(crate) fn summary_with(&self, time: impl fmt::Display) -> String {
        let time = self.time().map(|_| format!(" T={time}")).unwrap_or_default();
        format!("{} {}x{}{time}", self.problem(), self.grid().rows(), self.grid().cols())
    }
}
