//! Only the text after some numbers tells whether they are a header, and where its rows are.

use std::io::Read;

use super::dialect::{Alphabet, Dialect};
use super::header::IntegerRun;
use super::lines::LineCursor;
use super::markup::{content, prefix};
use super::symbols::ELLIPSIS;
use super::words::{LineWords, SymbolCount, Word, first_word_at};

/// So many blank lines may lie between a header and its rows.
pub(super) const MOST_BLANK_LINES: usize = 1000;

/// Finds the index of the first line ahead, from `from` on, that is not blank.
fn next_filled(lines: &mut LineCursor<impl Read>, from: usize) -> Option<usize> {
    for index in from..from + MOST_BLANK_LINES {
        if content(lines.peek(index)?).peek().is_some() {
            return Some(index);
        }
    }
    None
}

/// Returns the next `count` lines that are not blank, or as many as there are.
pub(super) fn filled_lines(lines: &mut LineCursor<impl Read>, count: usize) -> Vec<String> {
    let (mut filled, mut from) = (Vec::new(), 0);
    while filled.len() < count
        && let Some(index) = next_filled(lines, from)
    {
        filled.extend(lines.peek(index).map(String::from));
        from = index + 1;
    }
    filled
}

/// Finds the first header in the rest of the current line. Other numbers are prose or code.
pub(super) fn find_header(
    lines: &mut LineCursor<impl Read>,
    after_case: bool,
) -> Option<IntegerRun> {
    let mut from = lines.cursor;
    let mut line_below = None;
    loop {
        let numbers = IntegerRun::find(lines.words_from(from))?;
        if lines.has_markup()
            && let Some(start) = break_among(lines, &numbers)
        {
            from = start;
            continue;
        }
        if is_surely_header(lines, &numbers, after_case) {
            return Some(numbers);
        }
        if !numbers.is_end() {
            if rows_follow_on_the_line(lines, &numbers) {
                return Some(numbers);
            }
            let below = line_below.get_or_insert_with(|| LineBelow::of(lines));
            if below.as_ref().is_some_and(|below| below.is_row_for(lines, &numbers)) {
                return Some(numbers);
            }
        }
        from = numbers.run_end;
    }
}

/// Finds a quote or a tag that has numbers of its own after it, as in `check(1, "2 3` and `1<br>2
/// 3`. Those before it are no part of the header.
fn break_among(lines: &LineCursor<impl Read>, numbers: &IntegerRun) -> Option<usize> {
    let run = &lines.written()[numbers.span.start..numbers.run_end];
    let inside = numbers.span.start + run.rfind(['"', '\'', '`', '>'])? + 1;
    let opens = lines.text()[inside..].trim_start().starts_with(|c: char| c.is_ascii_digit());
    (opens && IntegerRun::starting(lines.words_from(inside)).is_some()).then_some(inside)
}

/// Tells whether the rest of a header's line is a comment, with the first row below it.
pub(super) fn comment_follows(lines: &mut LineCursor<impl Read>, cols: usize) -> bool {
    first_word_at(lines.text(), lines.cursor).is_some()
        && is_comment(lines.words(), cols)
        && LineBelow::of(lines).is_some_and(|below| below.is_like_row_of(cols))
}

fn starts_comment(words: LineWords<'_>) -> bool {
    let start: String = words.plain().take(2).collect();
    start.starts_with(['#', '(', '[']) || ["//", "--", "<-"].contains(&&*start)
}

/// Words after a header are a comment only if they are nothing like a row of `cols` blocks, even a
/// damaged one.
fn is_comment(words: LineWords<'_>, cols: usize) -> bool {
    let row = words.clone().until(row_end(words.clone(), cols, true));
    let count = SymbolCount::of(row.clone());
    let is_row = (count.is_only_symbols() || Dialect::any_has(row.clone().plain().collect()))
        && (count.width == cols || row.plain().any(|c| c == ELLIPSIS));
    let first = words.clone().find(|word| word.symbols().any(|(_, c)| !"/-<".contains(c)));
    let is_like_row = first.is_some_and(|word| {
        let count = SymbolCount::of([word]);
        count.width > 1
            && count.is_mostly_symbols()
            && word.symbols().any(|(_, c)| ".#".contains(c))
    });
    if is_row || is_like_row {
        return false;
    }
    let whole = SymbolCount::of(words.clone());
    let is_blocks = whole.is_only_symbols() || Dialect::any_has(words.clone().plain().collect());
    // Other numbers may be the header that was meant.
    let has_header = IntegerRun::find(words.clone()).is_some_and(|it| it.could_be_header());
    let is_wordy = || {
        words.clone().plain().all(|c| !c.is_ascii_digit())
            && !whole.could_be_row_of(cols)
            && !whole.is_mostly_symbols()
    };
    !is_blocks && !has_header && (starts_comment(words.clone()) || is_wordy())
}

/// Finds the end of the row that starts at the first word.
///
/// A row normally takes its whole line, so that a wrong width is caught and never reflowed. It ends
/// sooner where a header follows, or where the line plainly holds several rows, as `scanf` reads
/// them.
pub(super) fn row_end(mut words: LineWords<'_>, cols: usize, mid_line: bool) -> usize {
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
    while IntegerRun::starting(words.clone()).is_none()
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

/// Tells whether a maze comes after these numbers, on their line or below it.
pub(super) fn rows_follow(lines: &mut LineCursor<impl Read>, numbers: &IntegerRun) -> bool {
    rows_follow_on_the_line(lines, numbers)
        || LineBelow::of(lines).is_some_and(|below| below.is_row_for(lines, numbers))
}

/// A line of only integers is a header, whatever follows it. So are the integers that come straight
/// after a case's last row, and the zeros that end an input.
fn is_surely_header(lines: &LineCursor<impl Read>, numbers: &IntegerRun, after_case: bool) -> bool {
    let is_first = numbers.span.start == lines.cursor;
    let is_last = lines.words_from(numbers.run_end).peek().is_none();
    if is_first && is_last && !lines.has_markup() {
        return true;
    }
    let text = lines.text();
    let has_brackets = || lines.written().contains(['(', ')', '[', ']', '{', '}']);
    let is_listed = || text[numbers.span.clone()].contains(',') && has_brackets();
    let leads = is_first || numbers.span.start <= prefix(text).len();
    let follows_row = is_first && lines.is_on_last_row();
    after_case && (follows_row || leads && numbers.is_zeros()) && !is_listed()
}

fn rows_follow_on_the_line(lines: &LineCursor<impl Read>, numbers: &IntegerRun) -> bool {
    const ENOUGH: usize = 64;
    if is_in_brackets(&lines.text()[..numbers.span.start]) {
        return false;
    }
    let (rows, cols) = numbers.size().unwrap_or((4, 2));
    let (mut seen, mut alphabet) = (SymbolCount::default(), Alphabet::default());
    for word in lines.words_from(numbers.run_end) {
        if seen.width >= ENOUGH.min(rows.saturating_mul(cols)) || word.is_integer() {
            break;
        }
        alphabet = word.symbols().map(|(_, c)| c).fold(alphabet, Alphabet::with);
        seen.add(word);
        if seen.could_be_row_of(cols) && alphabet.has_any(".#") {
            return true;
        }
    }
    let is_foreign = || Dialect::any_has(alphabet) && seen.width.is_multiple_of(cols);
    let is_short_row = seen.width > 1
        && (seen.is_only_symbols()
            || numbers.span.start == lines.cursor
                && seen.is_half_symbols()
                && alphabet.has_any(".#"));
    is_short_row || seen.width >= cols.min(ENOUGH) && (seen.is_mostly_symbols() || is_foreign())
}

/// Numbers in brackets are code, as in `f(x, 1, 2, a)`.
fn is_in_brackets(before: &str) -> bool {
    let mut brackets = before.bytes().rev().take(200).filter(|byte| b"([{}])".contains(byte));
    brackets.next().is_some_and(|last| b"([{".contains(&last))
}

struct LineBelow {
    count: SymbolCount,
    alphabet: Alphabet,
}

impl LineBelow {
    fn of(lines: &mut LineCursor<impl Read>) -> Option<Self> {
        let index = next_filled(lines, 0)?;
        let words = content(lines.peek(index)?);
        let next_header = IntegerRun::find(words.clone()).map(|numbers| numbers.span.start);
        let words = next_header.map_or(words.clone(), |start| words.until(start));
        let count = SymbolCount::of(words.clone());
        // A line with numbers of its own is a row only up to those, and only if that part is sound.
        (next_header.is_none() || count.is_only_symbols() && count.width > 1)
            .then(|| Self { count, alphabet: words.plain().collect() })
    }

    fn is_like_row_of(&self, cols: usize) -> bool {
        self.count.width == cols && Dialect::any_has(self.alphabet)
            || self.count.width < cols && Dialect::any_has(self.alphabet.with(' '))
            || self.count.is_half_symbols()
    }

    /// A sound header at the end of its line needs less likeness to a row than other numbers do.
    fn is_row_for(&self, lines: &LineCursor<impl Read>, numbers: &IntegerRun) -> bool {
        let is_last = lines.words_from(numbers.run_end).peek().is_none();
        let cols = numbers.size().map(|(_, cols)| cols);
        let has_comment = || {
            numbers.span.start == lines.cursor && starts_comment(lines.words_from(numbers.run_end))
        };
        if (is_last || has_comment()) && numbers.could_be_header() {
            cols.is_some_and(|cols| self.is_like_row_of(cols))
        } else if is_last {
            self.count.is_only_symbols() && !self.alphabet.is_within(".")
        } else {
            !is_in_brackets(&lines.text()[..numbers.span.start])
                && cols.is_some_and(|cols| self.count.could_be_row_of(cols))
        }
    }
}

/// Collects the alphabet of the rows that start at the cursor, or enough of it to tell their
/// dialect.
pub(super) fn alphabet_of_rows(
    lines: &mut LineCursor<impl Read>,
    rows: usize,
    cols: usize,
) -> Alphabet {
    // In a faulty maze the first rows may mislead, so a small one is looked at whole.
    const ENOUGH_BLOCKS: usize = 1 << 12;
    let (mut alphabet, mut blocks) = (Alphabet::default(), 0);
    // This returns how many rows the words hold.
    let mut add = |words: LineWords<'_>| {
        let symbols = words.plain().take_while(|c| !c.is_ascii_digit()).take(rows * (cols + 1));
        let width = symbols.inspect(|&c| alphabet = alphabet.with(c)).count();
        blocks += width;
        if blocks >= ENOUGH_BLOCKS && alphabet.is_surely_rescue() {
            rows
        } else {
            (width / cols).max(width.min(1))
        }
    };
    let (mut rows_seen, mut from) = (add(lines.words()), 0);
    while rows_seen < rows
        && let Some(index) = next_filled(lines, from)
    {
        match lines.peek(index).map(|line| add(content(line))) {
            Some(more @ 1..) => (rows_seen, from) = (rows_seen + more, index + 1),
            _ => break,
        }
    }
    alphabet
}
