//! A set of blocks of a maze that is small enough to search depth first.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Blocks, Grid, Pos};

const SIDE: usize = 32;

/// One bit a block and one word a row, so a whole wave of a flood takes a few instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BlockSet([u32; SIDE]);

impl Blocks for BlockSet {
    #[inline]
    fn only(block: Pos) -> Self {
        Self::from_iter([block])
    }

    fn of_colour(is_dark: bool) -> Self {
        const EVEN_COLUMNS: u32 = 0x5555_5555;
        Self(std::array::from_fn(|row| EVEN_COLUMNS << u32::from((row % 2 == 0) != is_dark)))
    }

    #[inline]
    fn contains(&self, pos: Pos) -> bool {
        pos.row() < SIDE && pos.col() < SIDE && self.0[pos.row()] >> pos.col() & 1 == 1
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    #[inline]
    fn shifted(&self) -> [Self; 4] {
        let (mut up, mut down) = (Self::default(), Self::default());
        up.0[..SIDE - 1].copy_from_slice(&self.0[1..]);
        down.0[1..].copy_from_slice(&self.0[..SIDE - 1]);
        [Self(self.0.map(|row| row >> 1)), Self(self.0.map(|row| row << 1)), up, down]
    }
}

impl BlockSet {
    pub(crate) const SIDE: usize = SIDE;

    pub(crate) fn open_in(grid: &Grid) -> Self {
        grid.positions().filter(|&pos| grid.is_open(pos)).collect()
    }

    /// Returns a bit for each block of a maze of this size, eight to a byte.
    pub(crate) fn packed(self, rows: usize, cols: usize) -> impl Iterator<Item = u8> {
        (0..rows * cols).step_by(8).scan((0u64, 0, 0), move |(bits, held, row), _| {
            while *held < 8 && *row < rows {
                (*bits, *held, *row) =
                    (*bits | u64::from(self.0[*row]) << *held, *held + cols, *row + 1);
            }
            let byte = *bits as u8;
            (*bits, *held) = (*bits >> 8, held.saturating_sub(8));
            Some(byte)
        })
    }

    pub(crate) fn insert(&mut self, pos: Pos) {
        self.0[pos.row()] |= 1 << pos.col();
    }

    pub(crate) fn remove(&mut self, pos: Pos) {
        self.0[pos.row()] &= !(1 << pos.col());
    }

    fn combine(self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|row| rows(self.0[row], other.0[row])))
    }
}

impl FromIterator<Pos> for BlockSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(blocks: I) -> Self {
        let mut set = Self::default();
        blocks.into_iter().for_each(|pos| set.insert(pos));
        set
    }
}

impl BitAnd for BlockSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for BlockSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for BlockSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
