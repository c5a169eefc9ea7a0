//! A cursor over numbered lines, with their markup blanked out. It can look a few lines ahead.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

use super::diagnostic::{Diagnostic, Place};
use super::fault::Fault;
use super::markup::blanked;
use super::prose::Skipped;
use super::source::{MAX_LINE_BYTES, Source};
use super::words::{Words, first_word_at};

/// With more lines than this between two rows, or more bytes than a line may have, the input is endless.
const MAX_IDLE_LINES: u64 = 1_000_000;

#[derive(Default)]
struct Line {
    text: String,
    /// The line as it was written, if that had markup.
    written: Option<String>,
    /// Why the input ends in the middle of this line.
    fault: Option<Fault>,
}

impl Line {
    fn read_from<R: Read>(&mut self, source: &mut Source<R>) {
        self.fault = source.read(&mut self.text).err();
        self.written = blanked(&self.text).map(|plain| std::mem::replace(&mut self.text, plain));
    }
}

pub(crate) struct Lines<R> {
    source: Source<R>,
    line: Line,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    number: u64,
    /// Where in the line the unread part starts.
    cursor: usize,
    /// A byte offset in the line and the characters before it, so that long lines are counted once.
    counted: (usize, usize),
    last_row_line: u64,
    idle_bytes: usize,
    has_met_markup: bool,
    is_unreadable: bool,
    /// The lines before the first row that have characters but no word. They may be rows of floor.
    wordless: Vec<Skipped>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            line: Line::default(),
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            number: 0,
            cursor: 0,
            counted: (0, 0),
            last_row_line: 0,
            idle_bytes: 0,
            has_met_markup: false,
            is_unreadable: false,
            wordless: Vec::new(),
        }
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn text(&self) -> &str {
        &self.line.text
    }

    pub(crate) fn before_cursor(&self) -> &str {
        &self.line.text[..self.cursor]
    }

    pub(crate) fn rest(&self) -> &str {
        &self.line.text[self.cursor..]
    }

    /// The unread words of this line.
    pub(crate) fn words(&self) -> Words<'_> {
        self.words_from(self.cursor)
    }

    pub(crate) fn words_from(&self, offset: usize) -> Words<'_> {
        Words::new(&self.line.text, offset)
    }

    /// The line with its markup.
    pub(crate) fn written(&self) -> &str {
        self.line.written.as_ref().unwrap_or(&self.line.text)
    }

    pub(crate) fn has_markup(&self) -> bool {
        self.line.written.is_some()
    }

    pub(crate) fn has_met_markup(&self) -> bool {
        self.has_met_markup
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    pub(crate) fn is_on_last_row(&self) -> bool {
        self.number == self.last_row_line
    }

    pub(crate) fn skip_to(&mut self, offset: usize) {
        self.cursor = offset;
    }

    pub(crate) fn skip_line(&mut self) {
        self.cursor = self.line.text.len();
    }

    /// Moves on to `end`, and returns what was skipped, with its indent if it starts the line.
    pub(super) fn put_aside(&mut self, end: usize) -> Skipped {
        let starts_line = first_word_at(&self.line.text, 0) == Some(self.cursor);
        let start = if starts_line { 0 } else { self.cursor };
        self.cursor = end;
        self.piece(start..end)
    }

    fn piece(&mut self, span: Range<usize>) -> Skipped {
        let source = self.line.written.as_ref().map(|line| (line[span.clone()].to_owned(), 0));
        let (column, text) = (self.column(span.start), self.line.text[span].to_owned());
        Skipped { number: self.number, column, text, source, opens_string: false }
    }

    #[cold]
    fn keep_if_wordless(&mut self) {
        if !self.line.text.is_empty() && first_word_at(&self.line.text, 0).is_none() {
            let line = self.piece(0..self.line.text.len());
            self.wordless.push(line);
        }
    }

    pub(super) fn take_wordless(&mut self) -> Vec<Skipped> {
        std::mem::take(&mut self.wordless)
    }

    /// Notes that the input is getting somewhere.
    pub(crate) fn note_row(&mut self) {
        (self.last_row_line, self.idle_bytes) = (self.number, 0);
    }

    /// Offers the next line to `accept` undecoded, if it is at hand and `length` bytes long, and
    /// moves past it if that returns true. This spares clean rows all other work.
    pub(crate) fn take_line_if(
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

    /// A line below this one, counting from 0. `None` if the input ends first, or is endless.
    pub(crate) fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index && !self.source.ended && self.bytes_ahead <= MAX_LINE_BYTES
        {
            let mut line = Line::default();
            line.read_from(&mut self.source);
            self.bytes_ahead += line.text.len() + size_of::<Line>();
            self.ahead.push_back(line);
        }
        self.ahead.get(index).filter(|line| line.fault.is_none()).map(|line| &*line.text)
    }

    /// A line below this one, as `peek` gives it and as it was written.
    pub(super) fn peek_with_markup(&mut self, index: usize) -> Option<(&str, &str)> {
        self.peek(index)?;
        let Line { text, written, .. } = &self.ahead[index];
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
        let Line { text, written, .. } = &mut self.ahead[index];
        written.get_or_insert_with(|| text.clone()).insert_str(end, &" ".repeat(missing));
        text.insert_str(end, &".".repeat(missing));
        self.bytes_ahead += missing;
        // A wide space has several bytes, and the others become a gap.
        spans.for_each(|span| text.replace_range(span.clone(), &".  "[..span.len()]));
    }

    /// Moves to the next word, on this line or a later one. False at the end of the input.
    pub(crate) fn skip_blanks(&mut self) -> Result<bool, Diagnostic> {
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
                return Err(Fault::Endless.at(self.place(0..self.line.text.len())));
            }
            if self.last_row_line == 0 {
                self.keep_if_wordless();
            }
        }
    }

    fn next_line(&mut self) -> Result<(), Diagnostic> {
        (self.cursor, self.counted) = (0, (0, 0));
        self.number += 1;
        match self.ahead.pop_front() {
            Some(line) => {
                self.bytes_ahead -= line.text.len() + size_of::<Line>();
                self.line = line;
            }
            None => self.line.read_from(&mut self.source),
        }
        self.has_met_markup |= self.has_markup();
        let Some(fault) = self.line.fault.take() else { return Ok(()) };
        self.is_unreadable = matches!(fault, Fault::Unreadable(_));
        self.skip_line();
        Err(fault.at(self.place(self.cursor..self.cursor)))
    }

    /// Where a span of the current line is, for a message.
    pub(crate) fn place(&mut self, span: Range<usize>) -> Place {
        Place::new(self.number, self.column(span.start), self.written(), span)
    }

    fn column(&mut self, offset: usize) -> usize {
        if offset < self.counted.0 {
            self.counted = (0, 0);
        }
        let before = self.counted.1 + self.line.text[self.counted.0..offset].chars().count();
        self.counted = (offset, before);
        before + 1
    }
}
