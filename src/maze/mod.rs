//! The grid, the two puzzles, and plain distances.

mod block_set;
mod convert;
mod grid;
mod pos;
mod puzzle;
mod route;

pub use block_set::BlockSet;
pub use convert::Unconvertible;
pub use grid::{Block, Grid};
pub use pos::{Direction, Pos};
pub use puzzle::{Problem, Puzzle, Rescue, Tempter};
pub use route::{Distances, Route};
