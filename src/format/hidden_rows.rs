//! Refuses rows of a maze inside prose or code, where no header could be read. Skipping them would
//! drop a case from the answers.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::dialect::{Alphabet, Dialect, TEMPTER_SYMBOLS};
use super::fragment::Fragment;
use super::markup::prefix;
use super::symbols::{ELLIPSIS, half_width};
use crate::catalogue::keep;

/// A word that is made of one format's symbols, or several such words of one symbol each.
struct PossibleRow<'a> {
    line: &'a Fragment,
    span: Range<usize>,
    symbols: String,
    /// The last integers before it may be a header.
    numbers: Vec<usize>,
}

/// Fails at the first of some equally wide words that look more like rows than like anything else.
pub(super) fn refuse_rows(prose: &[Fragment]) -> Result<(), Diagnostic> {
    refuse_table(prose)?;
    let mut numbers = Vec::new();
    let rows: Vec<PossibleRow<'_>> =
        prose.iter().flat_map(|line| candidates(line, &mut numbers)).collect();
    let are_neighbours = |one: &PossibleRow<'_>, next: &PossibleRow<'_>| {
        // The second line of a Markdown table is a rule.
        one.symbols.len() == next.symbols.len() && next.line.number <= one.line.number + 2
    };
    let Some(maze) = rows.chunk_by(are_neighbours).find(|rows| is_maze(rows)) else {
        return Ok(());
    };
    let top = maze.iter().find(|row| !is_like_word(&row.symbols)).unwrap_or(&maze[0]);
    Err(top.line.locate(top.span.clone()).error(keep!("read-hidden-rows")))
}

/// Fails at a table that has a block in each cell. Its empty cells would hide it from the words.
fn refuse_table(prose: &[Fragment]) -> Result<(), Diagnostic> {
    let has_small_cells = |line: &Fragment| {
        let cells = &line.text[prefix(&line.text).len()..];
        let is_small = |cell: &str| cell.trim_matches([' ', '\t', '-', ':']).chars().count() <= 1;
        cells.contains('|') && cells.split('|').all(is_small)
    };
    let is_drawn = |table: &&[Fragment]| {
        let text = || table.iter().flat_map(|line| line.words().plain());
        // Digits may number the rows and the columns.
        let alphabet: Alphabet =
            text().filter(|c| !"|-:".contains(*c) && !c.is_ascii_digit()).collect();
        let has_no_digits = || table.len() > 2 && !text().any(|c| c.is_ascii_digit());
        table.len() > 1
            && Dialect::has_both_ends(alphabet)
            && (Dialect::any_has(alphabet) || alphabet.is_within(TEMPTER_SYMBOLS))
            && (alphabet.has_any("#.%@") || alphabet.has_any("sSr") && has_no_digits())
    };
    let mut tables = prose.chunk_by(|line, next| {
        next.number <= line.number + 2 && has_small_cells(line) && has_small_cells(next)
    });
    tables
        .find(is_drawn)
        .map_or(Ok(()), |table| Err(table[0].location().error(keep!("read-blocks-in-cells"))))
}

fn is_maze(rows: &[PossibleRow<'_>]) -> bool {
    let alphabet: Alphabet = rows.iter().flat_map(|row| row.symbols.chars()).collect();
    let (has_ends, width) = (Dialect::has_both_ends(alphabet), rows[0].symbols.len());
    let has_header =
        rows[0].numbers.windows(2).any(|size| size[1] == width && size[0] >= rows.len());
    let unlike_words = || rows.iter().filter(|row| !is_like_word(&row.symbols));
    let is_mixed =
        |row: &PossibleRow<'_>| row.symbols.bytes().any(|c| c != row.symbols.as_bytes()[0]);
    has_header
        && (has_ends && (rows.len() > 1 || width > 2 || alphabet.has_any(".#"))
            || unlike_words().any(is_mixed))
        || rows.len() > 1 && has_ends && unlike_words().any(is_mixed)
        || width > 2 && unlike_words().count() > 1 && unlike_words().any(is_mixed)
}

/// `add`, the `S.` that ends a sentence and a program's `a.x` are all made of maze symbols.
fn is_like_word(symbols: &str) -> bool {
    !symbols.starts_with('.') && !symbols.contains("..") && !symbols.contains(['#', '%', '@'])
}

fn candidates<'a>(line: &'a Fragment, numbers: &mut Vec<usize>) -> Vec<PossibleRow<'a>> {
    let mut found: Vec<PossibleRow<'a>> = Vec::new();
    // While the last row is made of single symbols, this has the gap between them.
    let mut open: Option<Option<&str>> = None;
    for span in tokens(&line.text) {
        let plain = line.text[span.clone()].replace(ELLIPSIS, "...");
        let symbols: String = plain.chars().map(half_width).collect();
        let alphabet: Alphabet = symbols.chars().collect();
        if let Ok(number) = symbols.trim_end_matches('.').parse() {
            numbers.drain(..numbers.len().saturating_sub(2));
            numbers.push(number);
        }
        if !Dialect::any_has(alphabet) && !alphabet.is_within(TEMPTER_SYMBOLS) {
            open = None;
        } else if let (Some(gap), Some(last), 1) = (&mut open, found.last_mut(), symbols.len())
            && let between = &line.text[last.span.end..span.start]
            && *gap.get_or_insert(between) == between
        {
            last.symbols += &symbols;
            last.span.end = span.end;
        } else {
            open = (symbols.len() == 1).then_some(None);
            found.push(PossibleRow { line, span, symbols, numbers: numbers.clone() });
        }
    }
    found.retain(|row| row.symbols.len() > 1);
    found
}

/// Yields the runs of letters, digits and scenery.
fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_part =
        |c: char| half_width(c).is_ascii_alphanumeric() || ".#%@…".contains(half_width(c));
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_part)?;
        end = text[start..].find(|c| !is_part(c)).map_or(text.len(), |length| start + length);
        Some(start..end)
    })
}
