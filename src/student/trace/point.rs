//! A row and a column that may lie outside the maze, as those of somebody's program do.

use crate::maze::{Block, Grid, Pos};

pub(super) type Point = (i32, i32);

pub(super) fn are_neighbours(one: Point, other: Point) -> bool {
    one.0.abs_diff(other.0).saturating_add(one.1.abs_diff(other.1)) == 1
}

pub(super) fn block_at(grid: &Grid, (row, col): Point) -> Option<Block> {
    let is_inside =
        (0..grid.rows() as i32).contains(&row) && (0..grid.cols() as i32).contains(&col);
    is_inside.then(|| grid[Pos::new(row as usize, col as usize)])
}
