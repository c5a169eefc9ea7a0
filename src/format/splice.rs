//! Writing an edited case back into its file, so that no other byte changes.
//!
//! Only the symbols and numbers that differ are replaced. New rows and columns copy what lies
//! between the old ones, so a comment's prefix, a spreadsheet's commas and the line ends carry on.

use std::ops::Range;

use super::decode::{Narrowed, decode_line, offset_in_bytes};
use super::layout::{Layout, Stretch};
use super::markup::blanked;
use super::reader::Reader;
use super::symbols::{self, ELLIPSIS, symbol};
use super::words::Words;
use crate::maze::{Block, Problem, Puzzle};

/// The file with case `index` replaced. `None` if that is in another format, or if the result
/// would not read as the same cases with only that one changed.
pub(crate) fn splice(file: &[u8], index: usize, edited: &Puzzle) -> Option<Vec<u8>> {
    let mut reader = Reader::new(file).keeping_layout();
    let old = reader.nth(index)?.ok()?;
    let layout = reader.into_layout()?;
    let narrowed = Narrowed::of(file)?;
    let text = Text::new(&narrowed.bytes);
    let mut edits = header_edits(&text, &layout, &old, edited);
    edits.extend(row_edits(&text, &layout, &old, edited));
    let spliced = narrowed.widen(&text.with(edits))?;

    let expected = Reader::new(file).map(Result::ok).enumerate();
    let expected = expected.map(|(at, case)| if at == index { Some(edited.clone()) } else { case });
    Reader::new(&spliced[..]).map(Result::ok).eq(expected).then_some(spliced)
}

/// Bytes to take out, and what to put in their place.
type Edit = (Range<usize>, Vec<u8>);

/// A file's bytes, cut into lines.
struct Text<'a> {
    bytes: &'a [u8],
    lines: Vec<Range<usize>>,
}

impl<'a> Text<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let (mut lines, mut start) = (Vec::new(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if !bytes[..=end].ends_with(b"\r\n") {
                lines.push(start..end);
            }
            start = end + 1;
        }
        lines.push(start..bytes.len());
        Self { bytes, lines }
    }

    /// The bytes of each piece that `split` finds in a span of a line, with its first character.
    fn pieces(
        &self,
        (number, span): &Stretch,
        split: impl Fn(Words<'_>) -> Vec<(Range<usize>, char)>,
    ) -> Vec<(Range<usize>, char)> {
        let (line, mut text) = (self.lines[*number as usize - 1].clone(), String::new());
        decode_line(&self.bytes[line.clone()], &mut text);
        let plain = blanked(&text).unwrap_or_else(|| text.clone());
        let in_bytes = offset_in_bytes(&self.bytes[line.clone()], &text);
        let pieces = split(Words::new(&plain, span.start).until(span.end)).into_iter();
        pieces
            .map(|(at, c)| (line.start + in_bytes(at.start)..line.start + in_bytes(at.end), c))
            .collect()
    }

    fn symbols(&self, row: &Stretch) -> Vec<(Range<usize>, char)> {
        self.pieces(row, |words| words.flat_map(|word| word.symbols()).collect())
    }

    fn numbers(&self, header: &Stretch) -> Vec<(Range<usize>, char)> {
        self.pieces(header, |words| words.map(|word| (word.span(), '0')).collect())
    }

    /// `edits` are in order, and do not overlap.
    fn with(&self, edits: Vec<Edit>) -> Vec<u8> {
        let (mut result, mut copied) = (Vec::new(), 0);
        for (span, replacement) in edits {
            result.extend(&self.bytes[copied..span.start]);
            result.extend(replacement);
            copied = span.end;
        }
        result.extend(&self.bytes[copied..]);
        result
    }
}

fn header_edits(text: &Text<'_>, layout: &Layout, old: &Puzzle, new: &Puzzle) -> Vec<Edit> {
    let numbers = |case: &Puzzle| {
        [case.grid().rows() as u64, case.grid().cols() as u64, case.time().unwrap_or(0)]
    };
    let changes = numbers(old).into_iter().zip(numbers(new)).zip(text.numbers(&layout.header));
    let changes = changes.filter(|((old, new), _)| old != new);
    changes.map(|((_, new), (span, _))| (span, new.to_string().into())).collect()
}

fn row_edits(text: &Text<'_>, layout: &Layout, old: &Puzzle, new: &Puzzle) -> Vec<Edit> {
    let (before, after) = (old.grid(), new.grid());
    let extent =
        |symbols: &[(Range<usize>, char)]| symbols[0].0.start..symbols[symbols.len() - 1].0.end;
    let last_row = text.symbols(&layout.rows[before.rows() - 1]);
    let pen = Pen::new(text, layout, old.problem(), &last_row);
    let mut edits = Vec::new();
    for row in (0..before.rows().min(after.rows())).filter(|&row| before.row(row) != after.row(row))
    {
        let (symbols, blocks) = (text.symbols(&layout.rows[row]), after.row(row));
        if symbols.iter().any(|&(_, c)| c == ELLIPSIS) {
            edits.push((extent(&symbols), pen.row(blocks)));
            continue;
        }
        for ((span, _), (was, &is)) in symbols.iter().zip(before.row(row).iter().zip(blocks)) {
            edits.extend((*was != is).then(|| (span.clone(), pen.row(&[is]))));
        }
        let kept = symbols.len().min(blocks.len());
        let added = blocks[kept..].iter().flat_map(|&block| [pen.gap, &pen.row(&[block])].concat());
        edits.push((extent(&symbols[..kept]).end..extent(&symbols).end, added.collect()));
    }
    let end_of = |row: usize| extent(&text.symbols(&layout.rows[row])).end;
    let above_last_row = match before.rows() {
        1 => extent(&text.numbers(&layout.header)).end,
        rows => end_of(rows - 2),
    };
    let between_rows = &text.bytes[above_last_row..extent(&last_row).start];
    let kept = before.rows().min(after.rows());
    let added =
        (kept..after.rows()).flat_map(|row| [between_rows, &pen.row(after.row(row))].concat());
    edits.push((end_of(kept - 1)..extent(&last_row).end, added.collect()));
    edits
}

/// Writes blocks the way that the case has them.
struct Pen<'a> {
    problem: Problem,
    gap: &'a [u8],
    /// The case's own letter for a wall (Tempter) or a guard (Rescue). Another would get a warning.
    lettered: Option<(Block, char)>,
}

impl<'a> Pen<'a> {
    fn new(
        text: &Text<'a>,
        layout: &Layout,
        problem: Problem,
        row: &[(Range<usize>, char)],
    ) -> Self {
        let gap = match row {
            [(first, _), (second, _), ..] => &text.bytes[first.end..second.start],
            _ => &[],
        };
        let kind = if problem == Problem::Tempter { Block::Wall } else { Block::Guard };
        let mut letters = layout.rows.iter().flat_map(|row| text.symbols(row)).map(|(_, c)| c);
        let letter = letters.find(|&c| symbols::block(problem, c) == Some(kind));
        Self { problem, gap, lettered: letter.map(|letter| (kind, letter)) }
    }

    fn row(&self, blocks: &[Block]) -> Vec<u8> {
        let letter = |&block: &Block| match self.lettered {
            Some((kind, letter)) if kind == block => vec![letter as u8],
            _ => vec![symbol(self.problem, block) as u8],
        };
        blocks.iter().map(letter).collect::<Vec<_>>().join(self.gap)
    }
}
