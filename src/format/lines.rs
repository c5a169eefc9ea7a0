//! A cursor over numbered lines, of which only the current one is held.

use std::io::{BufRead, Read};
use std::ops::Range;

use super::decode::{WithoutUtf16, decode_line};
use super::diagnostic::{Diagnostic, Place};
use super::fault::Fault;
use super::words::{Words, first_word_at};

pub(crate) const MAX_LINE_BYTES: usize = 32 << 20;
/// With more lines than this between two rows, or more bytes than a line may have, the input is endless.
pub(crate) const MAX_IDLE_LINES: u64 = 1_000_000;

pub(crate) struct Lines<R> {
    input: WithoutUtf16<R>,
    /// The start of a line that runs over several chunks.
    partial: Vec<u8>,
    after_cr: bool,
    ended: bool,
    text: String,
    number: u64,
    /// Where in `text` the unread part starts.
    cursor: usize,
    /// A byte offset in `text` and the characters before it, so that long lines are counted once.
    counted: (usize, usize),
    last_row_line: u64,
    idle_bytes: usize,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input: WithoutUtf16::new(input),
            partial: Vec::new(),
            after_cr: false,
            ended: false,
            text: String::new(),
            number: 0,
            cursor: 0,
            counted: (0, 0),
            last_row_line: 0,
            idle_bytes: 0,
        }
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub(crate) fn rest(&self) -> &str {
        &self.text[self.cursor..]
    }

    /// The unread words of this line.
    pub(crate) fn words(&self) -> Words<'_> {
        Words::new(&self.text, self.cursor)
    }

    pub(crate) fn skip_to(&mut self, offset: usize) {
        self.cursor = offset;
    }

    pub(crate) fn skip_line(&mut self) {
        self.cursor = self.text.len();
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
        let chunk = self.input.at_hand();
        let start = usize::from(self.after_cr && chunk.first() == Some(&b'\n'));
        let Some(&stop @ (b'\n' | b'\r')) = chunk.get(start + length) else { return false };
        if self.cursor < self.text.len() || !accept(&chunk[start..start + length]) {
            return false;
        }
        self.input.consume(start + length + 1);
        self.after_cr = stop == b'\r';
        self.number += 1;
        self.text.clear();
        self.cursor = 0;
        true
    }

    /// Moves to the next word, on this line or a later one. False at the end of the input.
    pub(crate) fn skip_blanks(&mut self) -> Result<bool, Diagnostic> {
        loop {
            if let Some(offset) = first_word_at(&self.text, self.cursor) {
                self.cursor = offset;
                return Ok(true);
            }
            if self.ended {
                return Ok(false);
            }
            self.idle_bytes += if self.number > self.last_row_line { self.text.len() } else { 0 };
            (self.cursor, self.counted) = (0, (0, 0));
            self.number += 1;
            self.read_line()?;
            let idle_lines = self.number - self.last_row_line;
            if idle_lines > MAX_IDLE_LINES || self.idle_bytes > MAX_LINE_BYTES {
                return Err(Fault::Endless.at(self.place(0..self.text.len())));
            }
        }
    }

    fn read_line(&mut self) -> Result<(), Diagnostic> {
        self.partial.clear();
        loop {
            let chunk = match self.input.fill_buf() {
                Ok(chunk) => chunk,
                Err(error) => return Err(self.give_up(Fault::Unreadable(error))),
            };
            if std::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            let length = memchr::memchr3(b'\n', b'\r', 0, chunk).unwrap_or(chunk.len());
            let stop = chunk.get(length).copied();
            self.ended = chunk.is_empty();
            let too_long = self.partial.len() + length > MAX_LINE_BYTES;
            if self.partial.is_empty() && matches!(stop, Some(b'\n' | b'\r')) {
                decode_line(&chunk[..length], &mut self.text);
            } else {
                self.partial.extend_from_slice(&chunk[..length]);
                match stop {
                    Some(0) => return Err(self.give_up(Fault::Binary)),
                    _ if too_long => return Err(self.give_up(Fault::LineTooLong)),
                    None if !self.ended => {
                        self.input.consume(length);
                        continue;
                    }
                    _ => decode_line(&self.partial, &mut self.text),
                }
            }
            self.after_cr = stop == Some(b'\r');
            self.input.consume(length + usize::from(stop.is_some()));
            return Ok(());
        }
    }

    /// Ends the input, with the fault placed where reading stopped.
    fn give_up(&mut self, fault: Fault) -> Diagnostic {
        self.ended = true;
        self.text = String::from_utf8_lossy(&self.partial).into_owned();
        self.skip_line();
        fault.at(self.place(self.cursor..self.cursor))
    }

    /// Where a span of the current line is, for a message.
    pub(crate) fn place(&mut self, span: Range<usize>) -> Place {
        if span.start < self.counted.0 {
            self.counted = (0, 0);
        }
        let before = self.counted.1 + self.text[self.counted.0..span.start].chars().count();
        self.counted = (span.start, before);
        Place::new(self.number, before + 1, &self.text, span)
    }
}
