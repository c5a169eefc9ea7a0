//! A cursor goes over numbered lines, whose markup is blanked out, and can look ahead.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

use super::diagnostic::{Diagnostic, Location};
use super::fragment::Fragment;
use super::markup::blanked;
use super::source::{LineSplitter, MAX_LINE_BYTES};
use super::words::{LineWords, first_word_at};
use crate::catalogue::{Text, keep};

/// With more lines than this between two rows, or more bytes than a line may have, the input is
/// endless.
const MAX_IDLE_LINES: u64 = 1_000_000;

/// A line's number, and a span of its text.
pub(super) type LineSpan = (u64, Range<usize>);

#[derive(Default)]
struct BufferedLine {
    text: String,
    /// A line with markup is also kept as it was written, for messages.
    written: Option<String>,
    /// The input ends in the middle of this line for this reason.
    fault: Option<Text>,
}

impl BufferedLine {
    fn read_from(&mut self, source: &mut LineSplitter<impl Read>) {
        self.fault = source.read(&mut self.text).err();
        self.written = blanked(&self.text).map(|plain| std::mem::replace(&mut self.text, plain));
    }
}

pub(super) struct LineCursor<R> {
    pub source: LineSplitter<R>,
    line: BufferedLine,
    ahead: VecDeque<BufferedLine>,
    bytes_ahead: usize,
    pub number: u64,
    /// The unread part of the line starts here.
    pub cursor: usize,
    /// So many bytes of the line are so many characters. This keeps a long line from being
    /// recounted.
    counted: Cell<(usize, usize)>,
    last_row_line: u64,
    idle_bytes: usize,
    /// Lines of spaces are kept until the first row, as they may be road in a maze with no header.
    pub wordless: Vec<Fragment>,
    /// If an edit is to be put back, this has the line and span of the last header and of its rows.
    pub spans: Option<Vec<LineSpan>>,
}

impl<R: Read> LineCursor<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            source: LineSplitter::new(input),
            line: BufferedLine::default(),
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            number: 0,
            cursor: 0,
            counted: Cell::default(),
            last_row_line: 0,
            idle_bytes: 0,
            wordless: Vec::new(),
            spans: None,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.line.text
    }

    pub(super) fn rest(&self) -> &str {
        &self.line.text[self.cursor..]
    }

    /// Returns the unread words of this line.
    pub(super) fn words(&self) -> LineWords<'_> {
        self.words_from(self.cursor)
    }

    pub(super) fn words_from(&self, offset: usize) -> LineWords<'_> {
        LineWords::new(&self.line.text, offset)
    }

    /// Returns the line with its markup.
    pub(super) fn written(&self) -> &str {
        self.line.written.as_ref().unwrap_or(&self.line.text)
    }

    pub(super) fn has_markup(&self) -> bool {
        self.line.written.is_some()
    }

    pub(super) fn is_on_last_row(&self) -> bool {
        self.number == self.last_row_line
    }

    pub(super) fn skip_line(&mut self) {
        self.cursor = self.line.text.len();
    }

    /// Moves on to `end`, and returns what was skipped, with its indent if it starts the line.
    pub(super) fn put_aside(&mut self, end: usize) -> Fragment {
        let starts_line = first_word_at(&self.line.text, 0) == Some(self.cursor);
        let start = if starts_line { 0 } else { self.cursor };
        self.cursor = end;
        self.fragment(start..end)
    }

    fn fragment(&self, span: Range<usize>) -> Fragment {
        let source = self.line.written.as_ref().map(|line| (line[span.clone()].to_owned(), 0));
        let (column, text) = (self.column(span.start), self.line.text[span].to_owned());
        Fragment { number: self.number, column, text, source, opens_string: false }
    }

    /// Notes a row on this line, which shows that the input is not endless prose.
    pub(super) fn note_row(&mut self, span: Range<usize>) {
        if let Some(spans) = &mut self.spans {
            spans.push((self.number, span));
        }
        (self.last_row_line, self.idle_bytes) = (self.number, 0);
    }

    /// Offers the next line to `accept` undecoded, if it is at hand and `length` bytes long, and
    /// moves past it if that returns true. This spares clean rows all other work.
    pub(super) fn take_line_if(
        &mut self,
        length: usize,
        accept: impl FnOnce(&[u8]) -> bool,
    ) -> bool {
        let is_next = self.cursor == self.line.text.len() && self.ahead.is_empty();
        let is_taken = is_next && self.source.take_if(length, accept);
        if is_taken {
            self.number += 1;
            self.line.text.clear();
            self.cursor = 0;
        }
        is_taken
    }

    /// Returns a line below this one, counting from 0, unless the input ends first or is endless.
    pub(super) fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index && !self.source.ended && self.bytes_ahead <= MAX_LINE_BYTES
        {
            let mut line = BufferedLine::default();
            line.read_from(&mut self.source);
            self.bytes_ahead += line.text.len() + size_of::<BufferedLine>();
            self.ahead.push_back(line);
        }
        self.ahead.get(index).filter(|line| line.fault.is_none()).map(|line| &*line.text)
    }

    /// Returns a line below this one, as `peek` gives it and as it was written.
    pub(super) fn peek_with_markup(&mut self, index: usize) -> Option<(&str, &str)> {
        self.peek(index)?;
        let BufferedLine { text, written, .. } = &self.ahead[index];
        Some((text, written.as_ref().unwrap_or(text)))
    }

    /// Puts a dot in each of these spans of a line ahead, and `missing` more at `end`.
    pub(super) fn put_dots(
        &mut self,
        index: usize,
        spans: impl Iterator<Item = Range<usize>>,
        end: usize,
        missing: usize,
    ) {
        let BufferedLine { text, written, .. } = &mut self.ahead[index];
        written.get_or_insert_with(|| text.clone()).insert_str(end, &" ".repeat(missing));
        text.insert_str(end, &".".repeat(missing));
        self.bytes_ahead += missing;
        // A wide space has several bytes, and the others become a gap.
        spans.for_each(|span| text.replace_range(span.clone(), &".  "[..span.len()]));
    }

    /// Moves to the next word, on this line or a later one. Returns false at the end of the input.
    pub(super) fn skip_blanks(&mut self) -> Result<bool, Diagnostic> {
        loop {
            if let Some(offset) = first_word_at(&self.line.text, self.cursor) {
                self.cursor = offset;
                return Ok(true);
            }
            if self.source.ended && self.ahead.is_empty() {
                return Ok(false);
            }
            self.idle_bytes += if self.is_on_last_row() { 0 } else { self.line.text.len() };
            self.next_line()?;
            let idle_lines = self.number - self.last_row_line;
            if idle_lines > MAX_IDLE_LINES || self.idle_bytes > MAX_LINE_BYTES {
                return Err(self.locate(0..self.line.text.len()).error(keep!("read-endless")));
            }
            let text = self.text();
            if self.last_row_line == 0 && !text.is_empty() && first_word_at(text, 0).is_none() {
                self.wordless.push(self.fragment(0..text.len()));
            }
        }
    }

    fn next_line(&mut self) -> Result<(), Diagnostic> {
        (self.cursor, self.counted) = (0, Cell::default());
        self.number += 1;
        match self.ahead.pop_front() {
            Some(line) => {
                self.bytes_ahead -= line.text.len() + size_of::<BufferedLine>();
                self.line = line;
            }
            None => self.line.read_from(&mut self.source),
        }
        let Some(fault) = self.line.fault.take() else { return Ok(()) };
        self.skip_line();
        Err(self.locate(self.cursor..self.cursor).error(fault))
    }

    pub(super) fn locate(&self, span: Range<usize>) -> Location {
        Location::new(self.number, self.column(span.start), self.written(), span)
    }

    fn column(&self, offset: usize) -> usize {
        let (start, before) =
            Some(self.counted.get()).filter(|it| it.0 <= offset).unwrap_or((0, 0));
        let before = before + self.line.text[start..offset].chars().count();
        self.counted.set((offset, before));
        before + 1
    }
}
