//! The two problems' alphabets.

use super::words::Words;
use crate::maze::{Block, Problem};

/// What blogs make of a run of dots.
pub(crate) const ELLIPSIS: char = '…';

/// How the judges write a block.
pub(crate) fn symbol(problem: Problem, block: Block) -> char {
    match (problem, block) {
        (_, Block::Floor) | (Problem::Tempter, Block::Guard) => '.',
        (Problem::Tempter, Block::Wall) => 'X',
        (Problem::Tempter, Block::Start) => 'S',
        (Problem::Tempter, Block::Goal) => 'D',
        (Problem::Rescue, Block::Wall) => '#',
        (Problem::Rescue, Block::Guard) => 'x',
        (Problem::Rescue, Block::Start) => 'r',
        (Problem::Rescue, Block::Goal) => 'a',
    }
}

/// How people write a block: in either letter case, and with `#` for any wall.
pub(crate) fn block(problem: Problem, symbol: char) -> Option<Block> {
    Some(match (problem, symbol.to_ascii_lowercase()) {
        (_, '.') => Block::Floor,
        (_, '#') | (Problem::Tempter, 'x') => Block::Wall,
        (Problem::Rescue, 'x') => Block::Guard,
        (Problem::Tempter, 's') | (Problem::Rescue, 'r') => Block::Start,
        (Problem::Tempter, 'd') | (Problem::Rescue, 'a') => Block::Goal,
        _ => return None,
    })
}

pub(crate) fn is_maze_symbol(c: char) -> bool {
    c == ELLIPSIS || Problem::ALL.into_iter().any(|problem| block(problem, c).is_some())
}

/// How much some words look like a row of a maze.
pub(crate) struct Likeness {
    /// An ellipsis counts as three, here and in `symbols`.
    pub width: usize,
    symbols: usize,
}

impl Likeness {
    pub(crate) fn of(words: Words<'_>) -> Self {
        let mut likeness = Self { width: 0, symbols: 0 };
        for word in words {
            for (_, c) in word.symbols() {
                let blocks = if c == ELLIPSIS { 3 } else { 1 };
                likeness.width += blocks;
                likeness.symbols += if is_maze_symbol(c) { blocks } else { 0 };
            }
        }
        likeness
    }

    pub(crate) fn is_only_symbols(&self) -> bool {
        self.width > 0 && self.symbols == self.width
    }

    pub(crate) fn could_be_row_of(&self, cols: usize) -> bool {
        self.width == cols && 2 * self.symbols >= self.width
    }
}
