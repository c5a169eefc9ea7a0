//! In a program's string of several lines, the first and last row may share a line with code.

use std::iter::once;
use std::ops::Range;

use super::drawing::{RowWidth, SCENERY, is_row};
use super::fragment::Fragment;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Cuts the code off the lines that open and close a string of rows. A quote with no partner is
/// left alone, as it may be a slip in a row.
pub(super) fn unwrap_strings(lines: &mut [Fragment]) {
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        let top = next;
        next += 1;
        let Some((quote, inside)) = opening(line.written()) else { continue };
        let Some(bottom) = (next..lines.len()).find(|&at| lines[at].written().contains(quote))
        else {
            continue;
        };
        let Some(end) = closing(lines[bottom].written(), quote) else { continue };
        let (first, last) = (lines[top].inside(inside), lines[bottom].inside(0..end));
        let rows = once(&first).chain(&lines[next..bottom]).chain(once(&last));
        let Some(row) = rows.into_iter().find(|line| is_row(line)) else { continue };
        let is_cut = |piece: &Fragment| piece.is_blank() || RowWidth::of(row).fits(piece);
        let cuts = [is_cut(&first), is_cut(&last)];
        for ((at, piece), is_cut) in [(top, first), (bottom, last)].into_iter().zip(cuts) {
            if is_cut {
                lines[at] = Fragment { opens_string: at == top, ..piece };
            }
        }
        next = bottom + 1;
    }
}

/// Returns the quote that the line leaves open, and the span after it.
fn opening(line: &str) -> Option<(char, Range<usize>)> {
    let at = line.rfind(QUOTES)?;
    let quote = line[at..].chars().next()?;
    let code = line[..at].trim_end_matches(quote);
    let is_apostrophe = quote == '\'' && code.len() == at && code.ends_with(char::is_alphanumeric);
    // C++ has `R"(` and `)"`.
    let start = at + 1 + usize::from(code.ends_with('R') && line[at..].starts_with("\"("));
    (is_lone(line, code, quote) && !is_apostrophe).then_some((quote, start..line.len()))
}

/// Finds the end of the string, if the line closes it.
fn closing(line: &str, quote: char) -> Option<usize> {
    let (inside, code) = line.split_once(quote)?;
    let end = inside.strip_suffix(')').unwrap_or(inside).len();
    is_lone(line, code.trim_start_matches(quote), quote).then_some(end)
}

/// A quote is lone if it has no partner on its line, and no other string there may be a row.
fn is_lone(line: &str, code: &str, quote: char) -> bool {
    let mut strings = code.split(QUOTES).skip(1).step_by(2);
    let is_like_row = |string: &str| string.len() > 1 && string.contains(|c| SCENERY.contains(c));
    line.matches(quote).count() % 2 == 1 && !(code.contains(quote) && strings.any(is_like_row))
}
