//! The two problems' alphabets.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::words::{Word, Words};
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

/// Appends the blocks of a row in the judges' own symbols, and returns the bits of their kinds.
/// `None` if there is any other byte; what was appended is then of no use.
pub(crate) fn read_clean(problem: Problem, row: &[u8], blocks: &mut Vec<Block>) -> Option<u8> {
    match problem {
        Problem::Tempter => read_tempter_row(row, blocks),
        Problem::Rescue => read_rescue_row(row, blocks),
    }
}

/// Tempter's rows are too short for vector code to pay, so each byte is looked up.
fn read_tempter_row(row: &[u8], blocks: &mut Vec<Block>) -> Option<u8> {
    static BLOCKS: LazyLock<[(Block, bool); 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| {
            let written = char::from(byte as u8);
            let block = block(Problem::Tempter, written).unwrap_or(Block::Floor);
            (block, symbol(Problem::Tempter, block) == written)
        })
    });
    let (table, mut kinds, mut is_clean) = (&*BLOCKS, 0, true);
    blocks.extend(row.iter().map(|&byte| {
        let (block, is_known) = table[usize::from(byte)];
        kinds |= block as u8;
        is_clean &= is_known;
        block
    }));
    is_clean.then_some(kinds)
}

/// With no early exit and no `match`, both loops compile to vector code.
fn read_rescue_row(row: &[u8], blocks: &mut Vec<Block>) -> Option<u8> {
    let row_start = blocks.len();
    blocks.extend(row.iter().map(|&byte| {
        [Block::Wall, Block::Guard, Block::Start, Block::Goal].into_iter().fold(
            Block::Floor,
            |block, kind| {
                select_unpredictable(byte == symbol(Problem::Rescue, kind) as u8, kind, block)
            },
        )
    }));
    let (kinds, strays) =
        blocks[row_start..].iter().zip(row).fold((0, 0), |(kinds, strays), (&block, &byte)| {
            (kinds | block as u8, strays | u8::from((block == Block::Floor) & (byte != b'.')))
        });
    (strays == 0).then_some(kinds)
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
#[derive(Default)]
pub(crate) struct Likeness {
    /// An ellipsis counts as three, here and in `symbols`.
    pub width: usize,
    symbols: usize,
}

impl Likeness {
    pub(crate) fn of(words: Words<'_>) -> Self {
        let mut likeness = Self::default();
        words.for_each(|word| likeness.add(word));
        likeness
    }

    pub(crate) fn of_word(word: Word<'_>) -> Self {
        let mut likeness = Self::default();
        likeness.add(word);
        likeness
    }

    pub(crate) fn add(&mut self, word: Word<'_>) {
        for (_, c) in word.symbols() {
            let blocks = if c == ELLIPSIS { 3 } else { 1 };
            self.width += blocks;
            self.symbols += if is_maze_symbol(c) { blocks } else { 0 };
        }
    }

    pub(crate) fn is_half_symbols(&self) -> bool {
        self.width > 0 && 2 * self.symbols >= self.width
    }

    pub(crate) fn is_mostly_symbols(&self) -> bool {
        self.width > 0 && 4 * self.symbols >= 3 * self.width
    }

    pub(crate) fn is_only_symbols(&self) -> bool {
        self.width > 0 && self.symbols == self.width
    }

    pub(crate) fn could_be_row_of(&self, cols: usize) -> bool {
        self.width == cols && self.is_half_symbols()
    }
}
