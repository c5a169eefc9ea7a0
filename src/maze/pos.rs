//! Places and directions.

use std::fmt;

/// A block's place. It is stored counting from 0 and displayed counting from 1, as `(row,col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    row: u16,
    col: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The change in row and column.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        }
    }
}

impl Pos {
    pub(crate) fn new(row: usize, col: usize) -> Self {
        Self { row: row as u16, col: col as u16 }
    }

    /// The row, counting from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counting from 0.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// A move off the top or left edge wraps to a place far outside any grid.
    pub(crate) fn moved(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self {
            row: self.row.wrapping_add_signed(down as i16),
            col: self.col.wrapping_add_signed(right as i16),
        }
    }

    /// Some may lie outside the maze.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |direction| self.moved(direction))
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// The block's colour on a checkerboard. Every move changes it.
    pub(crate) fn is_dark(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row() + 1, self.col() + 1)
    }
}
