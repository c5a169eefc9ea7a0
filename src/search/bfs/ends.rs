//! Where a wave begins and ends. A route costs the same both ways, so it may begin at either end.

use std::sync::Arc;

use crate::maze::{Block, Grid, PerBlock, Pos, Rescue};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Origin {
    #[default]
    Friends,
    Angel,
}

impl Origin {
    /// Returns the kind of block on which a wave begins, and the kind that it looks for.
    pub(crate) fn ends(self) -> [Block; 2] {
        match self {
            Self::Friends => [Block::Start, Block::Goal],
            Self::Angel => [Block::Goal, Block::Start],
        }
    }
}

/// The Manhattan distance from any block to the nearest goal.
#[derive(Clone, Debug)]
pub(crate) enum ToGo {
    To(Pos),
    Table(Arc<PerBlock<u16>>),
}

impl ToGo {
    pub(crate) fn new(prison: &Rescue, from: Origin) -> Self {
        match (from, &Vec::from_iter(prison.friends().take(2))[..]) {
            (Origin::Angel, &[only]) => Self::To(only),
            (Origin::Angel, [_, _]) => Self::Table(nearest_friend(&prison.grid).into()),
            // With no friend there is nothing to head for, and any estimate will do.
            _ => Self::To(prison.angel),
        }
    }

    #[inline]
    pub(crate) fn from(&self, block: Pos) -> u16 {
        match self {
            Self::To(goal) => block.manhattan(*goal) as u16,
            Self::Table(table) => table[block],
        }
    }
}

/// A pass downwards finds the friends above and to the left, and a pass back finds the rest.
fn nearest_friend(grid: &Grid) -> PerBlock<u16> {
    let mut table = PerBlock::new(grid, u16::MAX);
    grid.find(Block::Start).for_each(|friend| table[friend] = 0);
    let place = |index: usize| Pos::new(index / grid.cols(), index % grid.cols());
    for block in (0..grid.area()).chain((0..grid.area()).rev()).map(place) {
        for near in block.neighbours().filter(|&it| grid.contains(it)) {
            table[block] = table[block].min(table[near].saturating_add(1));
        }
    }
    table
}
