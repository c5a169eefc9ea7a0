//! What the lines ahead tell: whether some numbers are a header, and what its rows are written in.

use std::io::Read;

use super::dialect::{Alphabet, Dialect};
use super::header::Numbers;
use super::lines::Lines;
use super::markup::{content, prefix};
use super::remark::{is_marked, is_remark};
use super::symbols::Likeness;
use super::words::Words;

/// So many blank lines may lie between a header and its rows.
pub(super) const MOST_BLANK_LINES: usize = 1000;

/// The place among the lines ahead of the first from `from` on that is not blank.
fn next_filled<R: Read>(lines: &mut Lines<R>, from: usize) -> Option<usize> {
    for index in from..from + MOST_BLANK_LINES {
        if content(lines.peek(index)?).peek().is_some() {
            return Some(index);
        }
    }
    None
}

/// The next `count` lines that are not blank, or as many as there are.
pub(super) fn filled_lines<R: Read>(lines: &mut Lines<R>, count: usize) -> Vec<String> {
    let (mut filled, mut from) = (Vec::new(), 0);
    while filled.len() < count
        && let Some(index) = next_filled(lines, from)
    {
        filled.extend(lines.peek(index).map(String::from));
        from = index + 1;
    }
    filled
}

/// The first header in the rest of the current line. Other numbers are prose or code.
pub(super) fn find_header<R: Read>(lines: &mut Lines<R>, after_case: bool) -> Option<Numbers> {
    let mut from = lines.cursor();
    let mut line_below = None;
    loop {
        let numbers = Numbers::find(lines.words_from(from))?;
        if lines.has_markup()
            && let Some(quote) = string_among(lines, &numbers)
        {
            from = quote;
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

/// Where a string or a tag is followed by numbers of its own, as in `check(1, "2 3` and `1<br>2 3`.
/// Those before it are no part of the header.
fn string_among<R: Read>(lines: &Lines<R>, numbers: &Numbers) -> Option<usize> {
    let run = &lines.written()[numbers.span.start..numbers.run_end];
    let inside = numbers.span.start + run.rfind(['"', '\'', '`', '>'])? + 1;
    let opens = lines.text()[inside..].trim_start().starts_with(|c: char| c.is_ascii_digit());
    (opens && Numbers::starting(lines.words_from(inside)).is_some()).then_some(inside)
}

/// Whether the rest of a header's line is a comment, with the first row below it.
pub(super) fn remark_follows<R: Read>(lines: &mut Lines<R>, cols: usize) -> bool {
    lines.words().peek().is_some()
        && is_remark(lines.words(), cols)
        && LineBelow::of(lines).is_some_and(|below| below.is_like_row_of(cols))
}

/// Whether a maze comes after these numbers, on their line or below it.
pub(super) fn rows_follow<R: Read>(lines: &mut Lines<R>, numbers: &Numbers) -> bool {
    rows_follow_on_the_line(lines, numbers)
        || LineBelow::of(lines).is_some_and(|below| below.is_row_for(lines, numbers))
}

/// A line of only integers is a header, whatever follows it. So are the integers that come straight
/// after a case's last row, and the zeros that end an input.
fn is_surely_header<R: Read>(lines: &Lines<R>, numbers: &Numbers, after_case: bool) -> bool {
    let is_first = numbers.span.start == lines.cursor();
    let is_last = lines.words_from(numbers.run_end).peek().is_none();
    if is_first && is_last && !lines.has_markup() {
        return true;
    }
    let text = lines.text();
    let is_listed = || text[numbers.span.clone()].contains(',') && has_brackets(lines.written());
    let leads = is_first || numbers.span.start <= prefix(text).len();
    let follows_row = is_first && lines.is_on_last_row();
    after_case && (follows_row || leads && numbers.is_zeros()) && !is_listed()
}

fn rows_follow_on_the_line<R: Read>(lines: &Lines<R>, numbers: &Numbers) -> bool {
    const ENOUGH: usize = 64;
    if is_in_brackets(&lines.text()[..numbers.span.start]) {
        return false;
    }
    let (rows, cols) = numbers.size().unwrap_or((4, 2));
    let (mut seen, mut alphabet) = (Likeness::default(), Alphabet::default());
    for word in lines.words_from(numbers.run_end) {
        if seen.width >= ENOUGH.min(rows.saturating_mul(cols)) || word.is_integer() {
            break;
        }
        word.symbols().for_each(|(_, c)| alphabet.add(c));
        seen.add(word);
        if seen.could_be_row_of(cols) && alphabet.has_any(".#") {
            return true;
        }
    }
    let is_foreign = || Dialect::any_has(alphabet) && seen.width.is_multiple_of(cols);
    let is_short_row = seen.width > 1
        && (seen.is_only_symbols()
            || numbers.span.start == lines.cursor()
                && seen.is_half_symbols()
                && alphabet.has_any(".#"));
    is_short_row || seen.width >= cols.min(ENOUGH) && (seen.is_mostly_symbols() || is_foreign())
}

fn has_brackets(line: &str) -> bool {
    line.contains(['(', ')', '[', ']', '{', '}'])
}

/// As in `f(x, 1, 2, a)`.
fn is_in_brackets(before: &str) -> bool {
    let mut brackets = before.bytes().rev().take(200).filter(|byte| b"([{}])".contains(byte));
    brackets.next().is_some_and(|last| b"([{".contains(&last))
}

struct LineBelow {
    likeness: Likeness,
    alphabet: Alphabet,
}

impl LineBelow {
    fn of<R: Read>(lines: &mut Lines<R>) -> Option<Self> {
        let index = next_filled(lines, 0)?;
        let words = content(lines.peek(index)?);
        let next_header = Numbers::find(words.clone()).map(|numbers| numbers.span.start);
        let words = next_header.map_or(words.clone(), |start| words.until(start));
        let likeness = Likeness::of(words.clone());
        // A line with numbers of its own is a row only up to those, and only if that part is sound.
        (next_header.is_none() || likeness.is_only_symbols() && likeness.width > 1)
            .then(|| Self { likeness, alphabet: words.plain().collect() })
    }

    fn is_like_row_of(&self, cols: usize) -> bool {
        let mut with_spaces = self.alphabet;
        with_spaces.add(' ');
        self.likeness.width == cols && Dialect::any_has(self.alphabet)
            || self.likeness.width < cols && Dialect::any_has(with_spaces)
            || self.likeness.is_half_symbols()
    }

    /// A sound header at the end of its line needs less of it than other numbers do.
    fn is_row_for<R: Read>(&self, lines: &Lines<R>, numbers: &Numbers) -> bool {
        let is_last = lines.words_from(numbers.run_end).peek().is_none();
        let cols = numbers.size().map(|(_, cols)| cols);
        let has_comment =
            || numbers.span.start == lines.cursor() && is_marked(lines.words_from(numbers.run_end));
        if (is_last || has_comment()) && numbers.could_be_header() {
            cols.is_some_and(|cols| self.is_like_row_of(cols))
        } else if is_last {
            self.likeness.is_only_symbols() && !self.alphabet.is_within(".")
        } else {
            !is_in_brackets(&lines.text()[..numbers.span.start])
                && cols.is_some_and(|cols| self.likeness.could_be_row_of(cols))
        }
    }
}

/// The alphabet of the rows that start at the cursor, or enough of it to tell their dialect.
pub(super) fn alphabet_of_rows<R: Read>(
    lines: &mut Lines<R>,
    rows: usize,
    cols: usize,
) -> Alphabet {
    let mut alphabet = Alphabet::default();
    // Returns how many rows the words hold.
    let mut add = |words: Words<'_>| {
        let symbols = words.plain().take_while(|c| !c.is_ascii_digit()).take(rows * (cols + 1));
        let width = symbols.inspect(|&c| alphabet.add(c)).count();
        if alphabet.is_surely_own() { rows } else { (width / cols).max(width.min(1)) }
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
