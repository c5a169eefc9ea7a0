//! A value for each block of a grid, like a contest program's `vis[row][col]`.

use std::ops::{Index, IndexMut};

use super::{Grid, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PerBlock<T> {
    cols: usize,
    values: Vec<T>,
}

impl<T: Clone> PerBlock<T> {
    pub(crate) fn new(grid: &Grid, value: T) -> Self {
        Self { cols: grid.cols(), values: vec![value; grid.area()] }
    }
}

impl<T> Index<Pos> for PerBlock<T> {
    type Output = T;

    fn index(&self, block: Pos) -> &T {
        &self.values[block.row() * self.cols + block.col()]
    }
}

impl<T> IndexMut<Pos> for PerBlock<T> {
    fn index_mut(&mut self, block: Pos) -> &mut T {
        &mut self.values[block.row() * self.cols + block.col()]
    }
}
