//! Maps the two problems' symbols to blocks and back.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use crate::maze::{Block, Problem};

/// Blogs make this of a run of dots.
pub(super) const ELLIPSIS: char = '…';

/// Returns the plain form of a character from a Chinese input method.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '。' | '｡' => '.',
        c => c,
    }
}

/// Returns the symbol with which the judges write a block.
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
/// Any other byte gives `None`, and what was appended is then of no use.
pub(super) fn read_clean(problem: Problem, row: &[u8], blocks: &mut Vec<Block>) -> Option<u8> {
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

/// People write a block in either letter case, and use `#` for any wall.
pub(super) fn block(problem: Problem, symbol: char) -> Option<Block> {
    Some(match (problem, symbol.to_ascii_lowercase()) {
        (_, '.') => Block::Floor,
        (_, '#') | (Problem::Tempter, 'x') => Block::Wall,
        (Problem::Rescue, 'x') => Block::Guard,
        (Problem::Tempter, 's') | (Problem::Rescue, 'r') => Block::Start,
        (Problem::Tempter, 'd') | (Problem::Rescue, 'a') => Block::Goal,
        _ => return None,
    })
}

/// Returns the block that the problem writes as `x` or `X`.
pub(super) fn lettered_block(problem: Problem) -> Block {
    if problem == Problem::Tempter { Block::Wall } else { Block::Guard }
}

pub(super) fn is_maze_symbol(c: char) -> bool {
    c == ELLIPSIS || Problem::ALL.into_iter().any(|problem| block(problem, c).is_some())
}
