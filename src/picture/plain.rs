//! A maze as its file has it.

use super::{Figure, Label, Role, Scene};
use crate::maze::{Block, Grid, Pos, Problem};

pub(crate) struct Plain<'a> {
    pub problem: Problem,
    pub grid: &'a Grid,
}

impl Plain<'_> {
    /// A free block shows the seconds that it is from the goal, at the least.
    pub(super) fn estimate(&self, block: Pos, seconds: u32) -> Label {
        match self.grid[block] {
            Block::Floor => Label::default().signed("+").at(seconds),
            _ => self.label(block),
        }
    }
}

impl Scene for Plain<'_> {
    fn problem(&self) -> Problem {
        self.problem
    }

    fn grid(&self) -> &Grid {
        self.grid
    }

    fn role(&self, block: Pos) -> Role {
        match self.grid[block] {
            Block::Floor => Role::Floor,
            Block::Wall => Role::Wall,
            Block::Guard => Role::Guard,
            Block::Start => Role::Start,
            Block::Goal => Role::Goal,
        }
    }

    fn label(&self, block: Pos) -> Label {
        Label { figure: Figure::on(self.problem, self.grid[block]), ..Label::default() }
    }
}
