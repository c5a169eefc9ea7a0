//! A comment after a header, where the first row could stand too.

use super::dialect::Dialect;
use super::header::Numbers;
use super::row::row_end;
use super::symbols::{ELLIPSIS, Likeness};
use super::words::Words;

/// Whether the words start as a comment does.
pub(super) fn is_marked(words: Words<'_>) -> bool {
    let start: String = words.plain().take(2).collect();
    start.starts_with(['#', '(', '[']) || ["//", "--", "<-"].contains(&&*start)
}

/// Whether the words are nothing like a row of `cols` blocks, even a damaged one.
pub(super) fn is_remark(words: Words<'_>, cols: usize) -> bool {
    let row = words.clone().until(row_end(words.clone(), cols, true));
    let likeness = Likeness::of(row.clone());
    let is_row = (likeness.is_only_symbols() || Dialect::any_has(row.clone().plain().collect()))
        && (likeness.width == cols || row.plain().any(|c| c == ELLIPSIS));
    let first = words.clone().find(|word| word.symbols().any(|(_, c)| !"/-<".contains(c)));
    let is_like_row = first.is_some_and(|word| {
        let likeness = Likeness::of_word(word);
        likeness.width > 1
            && likeness.is_mostly_symbols()
            && word.symbols().any(|(_, c)| ".#".contains(c))
    });
    if is_row || is_like_row {
        return false;
    }
    let whole = Likeness::of(words.clone());
    let is_blocks = whole.is_only_symbols() || Dialect::any_has(words.clone().plain().collect());
    // Other numbers may be the header that was meant.
    let has_header = Numbers::find(words.clone()).is_some_and(|it| it.could_be_header());
    let is_wordy = || {
        words.clone().plain().all(|c| !c.is_ascii_digit())
            && !whole.could_be_row_of(cols)
            && !whole.is_mostly_symbols()
    };
    !is_blocks && !has_header && (is_marked(words.clone()) || is_wordy())
}
