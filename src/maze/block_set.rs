//! A set of blocks of a Tempter maze.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Blocks, Pos};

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
