//! What floods and rules need of a set of blocks, whatever its size.

use std::ops::{BitAnd, BitOr, Sub};

use super::Pos;

pub(crate) trait Blocks:
    Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn only(block: Pos) -> Self;

    /// Every block of one colour of the checkerboard.
    fn of_colour(is_dark: bool) -> Self;

    /// False for any place outside the maze.
    fn contains(&self, block: Pos) -> bool;

    fn len(&self) -> u32;

    fn is_empty(&self) -> bool;

    /// The set, moved one block in each direction. Some of its blocks may then lie outside the maze.
    fn shifted(&self) -> [Self; 4];

    /// Every block that is one move from a block of this set.
    #[inline]
    fn neighbours(&self) -> Self {
        let [a, b, c, d] = self.shifted();
        a | b | c | d
    }
}
