//! A maze as its file has it.

use super::{Label, Legend, Role, Scene};
use crate::maze::{Block, Grid, Pos, Problem};
use crate::words::problems::block_name;

pub(crate) struct Plain<'a> {
    pub problem: Problem,
    pub grid: &'a Grid,
}

impl Plain<'_> {
    pub(super) fn letter(&self, block: Block) -> &'static str {
        match (self.problem, block) {
            (_, Block::Floor) => "",
            (_, Block::Wall) => "#",
            (_, Block::Guard) => "x",
            (Problem::Tempter, Block::Start) => "S",
            (Problem::Tempter, Block::Goal) => "D",
            (Problem::Rescue, Block::Start) => "r",
            (Problem::Rescue, Block::Goal) => "a",
        }
    }

    pub(super) fn caption(&self, block: Block) -> Vec<String> {
        vec![block_name(self.problem, block)]
    }

    /// A free block shows its distance to the goal.
    pub(super) fn estimate(&self, block: Pos, goal: Pos) -> Label {
        match self.grid[block] {
            Block::Floor => Label::new(format!("d{}", block.manhattan(goal)), "d"),
            _ => self.label(block),
        }
    }

    pub(super) fn legend_of(&self, block: Block) -> Legend {
        (role_of(block), self.letter(block), block_name(self.problem, block))
    }
}

fn role_of(block: Block) -> Role {
    match block {
        Block::Floor => Role::Floor,
        Block::Wall => Role::Wall,
        Block::Guard => Role::Guard,
        Block::Start => Role::Start,
        Block::Goal => Role::Goal,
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
        role_of(self.grid[block])
    }

    fn label(&self, block: Pos) -> Label {
        match self.grid[block] {
            Block::Floor => Label::default(),
            Block::Wall => Label::symbol(self.letter(Block::Wall)),
            block => Label::symbol(self.letter(block)).caption(self.caption(block)),
        }
    }

    fn legend(&self) -> Vec<Legend> {
        let blocks = [Block::Start, Block::Goal, Block::Guard, Block::Wall].into_iter();
        let own = blocks.filter(|block| self.problem.blocks().contains(block));
        own.map(|block| self.legend_of(block)).collect()
    }
}
