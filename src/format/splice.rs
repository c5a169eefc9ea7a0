//! Writes an edited case back into its file, so that no other byte changes.
//!
//! Only the symbols and numbers that differ are replaced. New rows and columns copy what lies
//! between the old ones, so a comment's prefix, a spreadsheet's commas and the line ends carry on.

use std::ops::Range;

use super::decode::DecodedFile;
use super::lines::LineSpan;
use super::markup::blanked;
use super::reader::Reader;
use super::symbols::{self, ELLIPSIS, lettered_block, symbol};
use super::words::LineWords;
use crate::maze::{Block, Puzzle};

/// Returns the file with case `index` replaced. It gives `None` if that is in another format, or if
/// the result would not read as the same cases with only that one changed.
pub(crate) fn splice(file: &[u8], index: usize, edited: &Puzzle) -> Option<Vec<u8>> {
    let decoded = DecodedFile::new(file, None);
    let (old, spans) = Reader::new(decoded.text.as_bytes()).locate_case(index)?;
    let spliced = decoded.edited(CaseText::new(&decoded.text, spans).edits(&old, edited));

    let expected = Reader::new(file).map(Result::ok).enumerate();
    let expected = expected.map(|(at, case)| if at == index { Some(edited.clone()) } else { case });
    Reader::new(&spliced[..]).map(Result::ok).eq(expected).then_some(spliced)
}

/// The text of a file, with the places of one case's header and rows, which are its parts.
struct CaseText<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    parts: Vec<LineSpan>,
}

impl<'a> CaseText<'a> {
    fn new(text: &'a str, parts: Vec<LineSpan>) -> Self {
        let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
        let starts = ends.filter(|&end| !text[end..].starts_with("\r\n")).map(|end| end + 1);
        Self { text, line_starts: [0].into_iter().chain(starts).collect(), parts }
    }

    /// Finds the numbers of the header, which is part 0, or the symbols of a row, in the whole
    /// text.
    fn pieces(&self, part: usize) -> Vec<(Range<usize>, char)> {
        let (number, span) = &self.parts[part];
        let start = self.line_starts[*number as usize - 1];
        let line = self.text[start..].split(['\n', '\r']).next().unwrap_or_default();
        let plain = blanked(line).unwrap_or_else(|| line.into());
        let words = LineWords::new(&plain, span.start).until(span.end);
        let pieces: Vec<_> = match part {
            0 => words.map(|word| (word.span(), '0')).collect(),
            _ => words.flat_map(|word| word.symbols()).collect(),
        };
        pieces.into_iter().map(|(at, c)| (start + at.start..start + at.end, c)).collect()
    }

    /// Lists the spans to replace, in order, each with its new text.
    fn edits(&self, old: &Puzzle, new: &Puzzle) -> Vec<(Range<usize>, String)> {
        let (problem, before, after) = (old.problem(), old.grid(), new.grid());
        let last_row = self.pieces(before.rows());
        let gap = match &last_row[..] {
            [(first, _), (second, _), ..] => &self.text[first.end..second.start],
            _ => "",
        };
        // The case keeps its own letter for a wall or a guard, as a mixture would get a warning.
        let lettered = lettered_block(problem);
        let mut letters = (1..=before.rows()).flat_map(|part| self.pieces(part)).map(|(_, c)| c);
        let letter = letters.find(|&c| symbols::block(problem, c) == Some(lettered));
        let spell = |&block: &Block| {
            letter.filter(|_| block == lettered).unwrap_or(symbol(problem, block)).to_string()
        };
        let spell_row = |row: usize| after.row(row).iter().map(spell).collect::<Vec<_>>().join(gap);

        let numbers = |case: &Puzzle| {
            [case.grid().rows() as u64, case.grid().cols() as u64, case.time().unwrap_or(0)]
        };
        let mut edits = Vec::new();
        for ((was, is), (span, _)) in numbers(old).into_iter().zip(numbers(new)).zip(self.pieces(0))
        {
            edits.extend((was != is).then(|| (span, is.to_string())));
        }
        let end_of = |part: usize| self.pieces(part).pop().map_or(0, |(span, _)| span.end);
        let kept_rows = before.rows().min(after.rows());
        for row in (0..kept_rows).filter(|&row| before.row(row) != after.row(row)) {
            let (symbols, blocks, end) = (self.pieces(row + 1), after.row(row), end_of(row + 1));
            if symbols.iter().any(|&(_, c)| c == ELLIPSIS) {
                edits.push((symbols[0].0.start..end, spell_row(row)));
                continue;
            }
            for ((span, _), (was, is)) in symbols.iter().zip(before.row(row).iter().zip(blocks)) {
                edits.extend((was != is).then(|| (span.clone(), spell(is))));
            }
            let kept = symbols.len().min(blocks.len());
            let added = blocks[kept..].iter().map(|block| gap.to_owned() + &spell(block));
            edits.push((symbols[kept - 1].0.end..end, added.collect()));
        }
        let between_rows = &self.text[end_of(before.rows() - 1)..last_row[0].0.start];
        let added = (kept_rows..after.rows()).map(|row| between_rows.to_owned() + &spell_row(row));
        edits.push((end_of(kept_rows)..end_of(before.rows()), added.collect()));
        edits
    }
}
