//! Cutting the input into lines of text.

use std::io::{BufRead, Read};

use super::decode::{WithoutUtf16, decode_line};
use super::fault::Fault;

pub(super) const MAX_LINE_BYTES: usize = 32 << 20;

pub(super) struct Source<R> {
    input: WithoutUtf16<R>,
    /// The start of a line that runs over several chunks.
    partial: Vec<u8>,
    after_cr: bool,
    pub ended: bool,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input: WithoutUtf16::new(input), partial: Vec::new(), after_cr: false, ended: false }
    }

    /// Offers the next line to `accept` undecoded, if it is at hand and `length` bytes long, and
    /// moves past it if that returns true.
    pub(super) fn take_if(&mut self, length: usize, accept: impl FnOnce(&[u8]) -> bool) -> bool {
        let chunk = self.input.at_hand();
        let start = usize::from(self.after_cr && chunk.first() == Some(&b'\n'));
        let Some(&stop @ (b'\n' | b'\r')) = chunk.get(start + length) else { return false };
        if !accept(&chunk[start..start + length]) {
            return false;
        }
        self.input.consume(start + length + 1);
        self.after_cr = stop == b'\r';
        true
    }

    /// Reads a line into `text`. A fault ends the input, and leaves the line as far as it got.
    pub(super) fn read(&mut self, text: &mut String) -> Result<(), Fault> {
        let result = self.read_whole(text);
        if result.is_err() {
            self.ended = true;
            *text = String::from_utf8_lossy(&self.partial).into_owned();
        }
        result
    }

    fn read_whole(&mut self, text: &mut String) -> Result<(), Fault> {
        self.partial.clear();
        loop {
            let chunk = self.input.fill_buf().map_err(Fault::Unreadable)?;
            if std::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            let length = memchr::memchr3(b'\n', b'\r', 0, chunk).unwrap_or(chunk.len());
            let stop = chunk.get(length).copied();
            self.ended = chunk.is_empty();
            let too_long = self.partial.len() + length > MAX_LINE_BYTES;
            if self.partial.is_empty() && matches!(stop, Some(b'\n' | b'\r')) {
                decode_line(&chunk[..length], text);
            } else {
                self.partial.extend_from_slice(&chunk[..length]);
                match stop {
                    Some(0) => return Err(Fault::Binary),
                    _ if too_long => return Err(Fault::LineTooLong),
                    None if !self.ended => {
                        self.input.consume(length);
                        continue;
                    }
                    _ => decode_line(&self.partial, text),
                }
            }
            self.after_cr = stop == Some(b'\r');
            self.input.consume(length + usize::from(stop.is_some()));
            return Ok(());
        }
    }
}
