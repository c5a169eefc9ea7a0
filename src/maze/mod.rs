//! The grid, the two puzzles, and plain distances.

mod block_set;
mod blocks;
mod convert;
mod grid;
mod per_block;
mod pos;
mod puzzle;
mod route;
mod small_set;

pub(crate) use block_set::BlockSet;
pub(crate) use blocks::Blocks;
pub(crate) use convert::Unconvertible;
pub(crate) use grid::{Block, Grid};
pub(crate) use per_block::PerBlock;
pub(crate) use pos::Direction;
pub use pos::Pos;
pub(crate) use puzzle::Problem;
pub use puzzle::{Puzzle, Rescue, Tempter};
pub(crate) use route::{Distances, Route};
pub(crate) use small_set::SmallSet;
