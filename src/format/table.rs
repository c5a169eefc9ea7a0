//! A line of a Markdown or HTML table, where a case lies in one cell and its answers in the next.

use std::ops::Range;

use super::dialect::{Alphabet, Dialect};
use super::symbols::Likeness;
use super::words::{WIDEST_GAP, Word, Words};

/// Blanks the bars and the cells that hold no rows, if some cell holds a case. Otherwise the
/// answers `4<br>3` would pass for the next header. `text` is `line` with its markup blanked.
pub(super) fn keep_maze_cells(line: &str, text: &mut String) {
    let mut borders: Vec<usize> = line.match_indices('|').map(|(at, _)| at).collect();
    borders.extend(line.match_indices("</td>").map(|(at, _)| at));
    borders.sort_unstable();
    let starts = [0].into_iter().chain(borders.iter().map(|at| at + 1));
    let ends = borders.iter().copied().chain([line.len()]);
    let cells: Vec<Range<usize>> = starts.zip(ends).map(|(start, end)| start..end).collect();
    let words = |cell: &Range<usize>| Words::new(text, cell.start).until(cell.end);
    if borders.is_empty() || !cells.iter().any(|cell| holds_case(words(cell))) {
        return;
    }
    let blanked = cells.iter().map(|cell| match &text[cell.clone()] {
        kept if holds_case(words(cell)) || words(cell).any(is_row) => kept.into(),
        // Every character keeps its length, so that offsets and columns stay true.
        other => other
            .chars()
            .map(|c| [' ', '\u{a0}', '\u{3000}', WIDEST_GAP][c.len_utf8() - 1])
            .collect(),
    });
    *text = blanked.collect::<Vec<String>>().join(" ");
}

/// Whether two integers are followed by something like a row, however damaged.
fn holds_case(words: Words<'_>) -> bool {
    let mut integers = 0;
    words.into_iter().any(|word| {
        let is_under_header = integers >= 2 && !word.is_integer();
        integers = if word.is_integer() { integers + 1 } else { 0 };
        is_under_header
            && (Likeness::of_word(word).is_half_symbols() || Dialect::any_has(alphabet(word)))
    })
}

fn is_row(word: Word<'_>) -> bool {
    let likeness = Likeness::of_word(word);
    likeness.width > 2 && likeness.is_mostly_symbols() && alphabet(word).has_any(".#")
}

fn alphabet(word: Word<'_>) -> Alphabet {
    word.symbols().map(|(_, c)| c).collect()
}
