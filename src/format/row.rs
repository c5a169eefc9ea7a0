//! The extent and the width of an untidy row.

use std::ops::Range;

use super::header::Numbers;
use super::symbols::{ELLIPSIS, Likeness};
use super::words::{Word, Words, cells_in};

/// Where the row that starts at the first word ends.
///
/// A row normally takes its whole line, so that a wrong width is caught and never reflowed. It ends
/// sooner where a header follows, or where the line plainly holds several rows, as `scanf` reads them.
pub(super) fn row_end(mut words: Words<'_>, cols: usize, mid_line: bool) -> usize {
    let width_of = |word: &Word<'_>| word.symbols().count();
    let fills_row = |word: &Word<'_>| {
        width_of(word) == cols || mid_line && word.symbols().any(|(_, c)| c == ELLIPSIS)
    };
    let Some(first) = words.next() else { return words.span().end };
    let (mut end, mut width) = (first.span().end, width_of(&first));
    let Some(second) = words.peek() else { return end };
    if fills_row(&first) && (mid_line || cols > 1 && fills_row(&second)) {
        return end;
    }
    while Numbers::starting(words.clone()).is_none()
        && let Some(word) = words.next()
    {
        width += width_of(&word);
        if mid_line && width > cols {
            break;
        }
        end = word.span().end;
    }
    end
}

/// The first gap of a row in which a spreadsheet has left a cell empty. Tabs may be mere spacing,
/// so two of them count only in a row that is short, or that has single ones too.
pub(super) fn empty_cell(row: Words<'_>, cols: usize) -> Option<Range<usize>> {
    let gaps = || row.clone().skip(1);
    let tabs_end_cells =
        || gaps().any(|word| word.gap == "\t") || Likeness::of(row.clone()).width < cols;
    let after_tabs = || gaps().find(|word| word.gap.contains("\t\t")).filter(|_| tabs_end_cells());
    gaps().find(|word| cells_in(word.gap) > 1).or_else(after_tabs).map(|word| word.gap_span())
}
