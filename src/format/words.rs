//! Splitting a line into words, however they are spaced, quoted or typed.

use std::ops::Range;

use super::symbols::is_maze_symbol;

/// An invisible space that takes four bytes, and so can stand in for any character of that length.
pub(super) const WIDEST_GAP: char = '\u{e0020}';

/// The plain form of a character from a Chinese input method.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '。' | '｡' => '.',
        c => c,
    }
}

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

/// Two maze symbols, or a longer run with a slip in it.
fn starts_like_rows(text: &str) -> bool {
    let run = text.chars().take(8).take_while(|&c| !is_gap(c));
    let blocks: Vec<bool> = run.map(|c| is_maze_symbol(half_width(c))).collect();
    blocks.starts_with(&[true, true]) || blocks.iter().filter(|&&is_block| is_block).count() >= 4
}

/// How many cells of a spreadsheet end in this text.
pub(crate) fn cells_in(gap: &str) -> usize {
    gap.matches(ends_cell).count()
}

/// Where the first word at or after `offset` starts.
#[inline(always)]
pub(crate) fn first_word_at(line: &str, offset: usize) -> Option<usize> {
    match line.as_bytes().get(offset)? {
        // Most lines start with a word.
        &byte if byte.is_ascii() && !is_gap(byte.into()) => Some(offset),
        _ => line[offset..].find(|c| !is_gap(c)).map(|skipped| offset + skipped),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    text: &'a str,
    /// What lies between this word and the one before.
    pub gap: &'a str,
    pub start: usize,
}

impl<'a> Word<'a> {
    pub(crate) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Each character in its plain form, with its span in the line.
    pub(crate) fn symbols(self) -> impl Iterator<Item = (Range<usize>, char)> + use<'a> {
        let located = self.text.char_indices().map(move |(offset, c)| (self.start + offset, c));
        located.map(|(start, c)| (start..start + c.len_utf8(), half_width(c)))
    }

    pub(crate) fn gap_span(&self) -> Range<usize> {
        self.start - self.gap.len()..self.start
    }

    pub(crate) fn is_integer(&self) -> bool {
        self.integer().is_some()
    }

    /// The word's value, which stops growing far beyond every limit.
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
pub(crate) struct Words<'a> {
    line: &'a str,
    offset: usize,
}

impl<'a> Words<'a> {
    pub(crate) fn new(line: &'a str, offset: usize) -> Self {
        Self { line, offset }
    }

    /// Only the words that end by `end`.
    pub(crate) fn until(self, end: usize) -> Self {
        Self { line: &self.line[..end], ..self }
    }

    /// From the first word to the end of the line, less trailing white space.
    pub(crate) fn span(&self) -> Range<usize> {
        self.offset..self.line.trim_end().len().max(self.offset)
    }

    /// The next word's value and span, if it is an integer.
    #[inline]
    pub(crate) fn next_integer(&mut self) -> Option<(i128, Range<usize>)> {
        // The fast path, for a few digits between plain spaces.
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

    /// The characters of all the words, each in its plain form.
    pub(crate) fn plain(self) -> impl Iterator<Item = char> + use<'a> {
        self.flat_map(|word| word.text.chars()).map(half_width)
    }

    pub(crate) fn peek(&self) -> Option<Word<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for Words<'a> {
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
