//! A maze as its file has it.

use super::{Label, Legend, Role, Scene};
use crate::maze::{Block, Grid, Pos, Problem};

pub(crate) struct Plain<'a> {
    pub problem: Problem,
    pub grid: &'a Grid,
}

impl Scene for Plain<'_> {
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
        match (self.problem, self.grid[block]) {
            (_, Block::Floor) => Label::default(),
            (_, Block::Wall) => Label::symbol("#"),
            (_, Block::Guard) => Label::symbol("x").caption("guard"),
            (Problem::Tempter, Block::Start) => Label::symbol("S").caption("start"),
            (Problem::Tempter, Block::Goal) => Label::symbol("D").caption("door"),
            (Problem::Rescue, Block::Start) => Label::symbol("r").caption("friend"),
            (Problem::Rescue, Block::Goal) => Label::symbol("a").caption("Angel"),
        }
    }

    fn legend(&self) -> Vec<Legend> {
        let wall = (Role::Wall, "#", "wall");
        match self.problem {
            Problem::Tempter => vec![(Role::Start, "S", "start"), (Role::Goal, "D", "door"), wall],
            Problem::Rescue => {
                vec![
                    (Role::Start, "r", "friend"),
                    (Role::Goal, "a", "Angel"),
                    (Role::Guard, "x", "guard"),
                    wall,
                ]
            }
        }
    }
}
