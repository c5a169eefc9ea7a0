//! Splits a line into words, however they are spaced, quoted or typed.

use std::ops::Range;

use super::symbols::{ELLIPSIS, half_width, is_maze_symbol};

/// This invisible space takes four bytes, and so can stand in for any character of that length.
pub(super) const WIDEST_GAP: char = '\u{e0020}';

fn ends_cell(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

#[inline]
fn is_gap(c: char) -> bool {
    match c {
        // 0x1a is Ctrl-Z, with which DOS ends a file.
        '\0'..='\x7f' => matches!(c, ' ' | '\t'..='\r' | ',' | ';' | '"' | '\'' | '\x1a'),
        _ => is_wide_gap(c),
    }
}

#[cold]
fn is_wide_gap(c: char) -> bool {
    let invisible = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | WIDEST_GAP);
    invisible
        || c.is_whitespace()
        || ends_cell(c)
        || matches!(c, '、' | '“' | '”' | '‘' | '’' | '＂')
}

/// A word ends at a gap, or where a number is glued to something: to a label, as in `输入：4`, to a
/// comment, as in `//4`, or to rows, as in `6#..r` and `...D0`.
fn word_length(text: &str) -> usize {
    let is_block = |c: char| is_maze_symbol(half_width(c));
    let (mut earlier, mut last, mut is_number) = (' ', ' ', true);
    for (offset, c) in text.char_indices() {
        let (rest, plain) = (&text[offset..], half_width(c));
        let is_glued = match plain {
            _ if is_gap(c) => return offset,
            '0'..='9' if matches!(last, ':' | '>' | '`' | '/' | '*') => !earlier.is_ascii_digit(),
            '0'..='9' if last == '#' && offset == 1 => true,
            '0'..='9' => {
                let after = || rest.trim_start_matches(|c: char| c.is_ascii_digit());
                is_block(earlier) && is_block(last) && after().starts_with(' ')
            }
            _ => is_number && offset > 0 && starts_like_rows(rest),
        };
        if is_glued {
            return offset;
        }
        (earlier, last, is_number) = (last, plain, is_number && plain.is_ascii_digit());
    }
    text.len()
}

/// Rows start with two maze symbols, or with a longer run that has a slip in it.
fn starts_like_rows(text: &str) -> bool {
    let run = text.chars().take(8).take_while(|&c| !is_gap(c));
    let blocks: Vec<bool> = run.map(|c| is_maze_symbol(half_width(c))).collect();
    blocks.starts_with(&[true, true]) || blocks.iter().filter(|&&is_block| is_block).count() >= 4
}

/// Counts the cells of a spreadsheet that end in this text.
pub(super) fn cells_in(gap: &str) -> usize {
    gap.matches(ends_cell).count()
}

/// Finds the start of the first word at or after `offset`.
#[inline(always)]
pub(super) fn first_word_at(line: &str, offset: usize) -> Option<usize> {
    match line.as_bytes().get(offset)? {
        // Most lines start with a word.
        &byte if byte.is_ascii() && !is_gap(byte.into()) => Some(offset),
        _ => line[offset..].find(|c| !is_gap(c)).map(|skipped| offset + skipped),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    text: &'a str,
    /// This lies between the word and the one before.
    pub gap: &'a str,
    pub start: usize,
}

impl<'a> Word<'a> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Yields each character in its plain form, with its span in the line.
    pub(super) fn symbols(self) -> impl Iterator<Item = (Range<usize>, char)> + use<'a> {
        let located = self.text.char_indices().map(move |(offset, c)| (self.start + offset, c));
        located.map(|(start, c)| (start..start + c.len_utf8(), half_width(c)))
    }

    pub(super) fn is_integer(&self) -> bool {
        self.integer().is_some()
    }

    /// The value stops growing far beyond every limit, so that it cannot overflow.
    fn integer(&self) -> Option<i128> {
        let mut chars = self.text.chars().map(half_width).peekable();
        let negative = chars.next_if(|c| matches!(c, '-' | '+' | '−')).is_some_and(|c| c != '+');
        chars.peek()?;
        let value = chars.try_fold(0, |value: i128, c| {
            Some((value * 10 + i128::from(c.to_digit(10)?)).min(1 << 80))
        })?;
        Some(if negative { -value } else { value })
    }
}

#[derive(Clone)]
pub(super) struct LineWords<'a> {
    line: &'a str,
    offset: usize,
}

impl<'a> LineWords<'a> {
    pub(super) fn new(line: &'a str, offset: usize) -> Self {
        Self { line, offset }
    }

    /// Keeps only the words that end by `end`.
    pub(super) fn until(self, end: usize) -> Self {
        Self { line: &self.line[..end], ..self }
    }

    /// The span runs from the first word to the end of the line, less trailing white space.
    pub(super) fn span(&self) -> Range<usize> {
        self.offset..self.line.trim_end().len().max(self.offset)
    }

    /// Returns the next word's value and span, if it is an integer.
    #[inline]
    pub(super) fn next_integer(&mut self) -> Option<(i128, Range<usize>)> {
        // A few digits between plain spaces, as in every clean header, need no general splitting.
        let bytes = self.line.as_bytes();
        let start = self.offset + usize::from(*bytes.get(self.offset)? == b' ');
        let (mut value, mut end) = (0, start);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end).filter(|_| end < start + 9) {
            (value, end) = (10 * value + u32::from(digit - b'0'), end + 1);
        }
        if end > start && matches!(bytes.get(end), None | Some(b' ')) {
            self.offset = end;
            return Some((value.into(), start..end));
        }
        let word = self.next()?;
        Some((word.integer()?, word.span()))
    }

    /// Yields the characters of all the words, each in its plain form.
    pub(super) fn plain(self) -> impl Iterator<Item = char> + use<'a> {
        self.flat_map(|word| word.text.chars()).map(half_width)
    }

    pub(super) fn peek(&self) -> Option<Word<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for LineWords<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let start = first_word_at(self.line, self.offset)?;
        let rest = &self.line[start..];
        let text = &rest[..word_length(rest)];
        let gap = &self.line[self.offset..start];
        self.offset = start + text.len();
        Some(Word { text, gap, start })
    }
}

/// Tells how much some words look like a row, by the share of maze symbols in them.
#[derive(Default)]
pub(super) struct SymbolCount {
    /// An ellipsis counts as three, here and in `symbols`.
    pub width: usize,
    symbols: usize,
}

impl SymbolCount {
    pub(super) fn of<'a>(words: impl IntoIterator<Item = Word<'a>>) -> Self {
        let mut count = Self::default();
        words.into_iter().for_each(|word| count.add(word));
        count
    }

    pub(super) fn add(&mut self, word: Word<'_>) {
        for (_, c) in word.symbols() {
            let blocks = if c == ELLIPSIS { 3 } else { 1 };
            self.width += blocks;
            self.symbols += if is_maze_symbol(c) { blocks } else { 0 };
        }
    }

    pub(super) fn is_half_symbols(&self) -> bool {
        self.width > 0 && 2 * self.symbols >= self.width
    }

    pub(super) fn is_mostly_symbols(&self) -> bool {
        self.width > 0 && 4 * self.symbols >= 3 * self.width
    }

    pub(super) fn is_only_symbols(&self) -> bool {
        self.width > 0 && self.symbols == self.width
    }

    pub(super) fn could_be_row_of(&self, cols: usize) -> bool {
        self.width == cols && self.is_half_symbols()
    }
}
