//! A set of blocks of a maze of the judges' size, for trying millions of such mazes in a second.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Blocks, Pos};

/// A byte a row. A maze has at most seven columns, so the eighth keeps the rows apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SmallSet(u64);

impl Blocks for SmallSet {
    fn only(block: Pos) -> Self {
        Self(1 << (8 * block.row() + block.col()))
    }

    fn of_colour(is_dark: bool) -> Self {
        const DARK: u64 = 0xaa55_aa55_aa55_aa55;
        Self(if is_dark { DARK } else { !DARK })
    }

    fn contains(&self, block: Pos) -> bool {
        block.row() < 8 && block.col() < 8 && self.0 & Self::only(block).0 != 0
    }

    fn len(&self) -> u32 {
        self.0.count_ones()
    }

    fn is_empty(&self) -> bool {
        self.0 == 0
    }

    fn shifted(&self) -> [Self; 4] {
        [Self(self.0 >> 1), Self(self.0 << 1), Self(self.0 >> 8), Self(self.0 << 8)]
    }
}

impl FromIterator<Pos> for SmallSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(blocks: I) -> Self {
        blocks.into_iter().fold(Self(0), |set, block| set | Self::only(block))
    }
}

impl BitAnd for SmallSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SmallSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SmallSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
