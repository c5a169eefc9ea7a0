//! Symmetry. If a flip leaves the dog, the door and the standing blocks as they are, then two moves
//! that it swaps have the same walks under them. The first has failed, so the second is cut.

use crate::maze::{BlockSet, Blocks, Pos, Tempter};

/// A line through the middle of the maze. Only a square maze has the two diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
    /// It runs from the top left to the bottom right.
    Falling,
    Rising,
}

/// An earlier move, and the axis in which the present one mirrors it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Twin {
    pub block: Pos,
    pub axis: Axis,
}

impl Axis {
    pub(crate) fn of(maze: &Tempter) -> &'static [Self] {
        let axes = &[Self::Horizontal, Self::Vertical, Self::Falling, Self::Rising];
        &axes[..if maze.grid.rows() == maze.grid.cols() { 4 } else { 2 }]
    }

    pub(crate) fn flip(self, block: Pos, maze: &Tempter) -> Pos {
        let (row, col) = (block.row(), block.col());
        let (rows_below, cols_right) = (maze.grid.rows() - 1 - row, maze.grid.cols() - 1 - col);
        match self {
            Self::Horizontal => Pos::new(rows_below, col),
            Self::Vertical => Pos::new(row, cols_right),
            Self::Falling => Pos::new(col, row),
            Self::Rising => Pos::new(cols_right, rows_below),
        }
    }
}

/// The dog has moved `from` a block `to` another, after the moves in `earlier`. Neither block is
/// `standing` now.
pub(super) fn twin(
    maze: &Tempter,
    standing: &BlockSet,
    [from, to]: [Pos; 2],
    earlier: impl Iterator<Item = Pos> + Clone,
) -> Option<Twin> {
    let stood = |block| block == to || standing.contains(block);
    Axis::of(maze).iter().find_map(|&axis| {
        let flip = |block| axis.flip(block, maze);
        let is_twin = flip(maze.door) == maze.door
            && flip(from) == from
            && earlier.clone().any(|block| block == flip(to))
            && maze.grid.positions().all(|block| stood(block) == stood(flip(block)));
        is_twin.then(|| Twin { block: flip(to), axis })
    })
}
