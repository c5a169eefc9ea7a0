//! Cuts the input into lines of text.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use super::decode::DetectingReader;
use crate::catalogue::{Text, cause, keep};

pub(super) const MAX_LINE_BYTES: usize = 32 << 20;

pub(super) struct LineSplitter<R> {
    input: BufReader<DetectingReader<R>>,
    /// The line is gathered here, as it may run over several chunks.
    bytes: Vec<u8>,
    after_cr: bool,
    pub ended: bool,
    pub is_unreadable: bool,
}

impl<R: Read> LineSplitter<R> {
    pub(super) fn new(input: R) -> Self {
        let input = BufReader::with_capacity(64 << 10, DetectingReader::new(input));
        Self { input, bytes: Vec::new(), after_cr: false, ended: false, is_unreadable: false }
    }

    pub(super) fn encoding(&self) -> &'static str {
        self.input.get_ref().encoding.name()
    }

    /// Offers the next line to `accept` undecoded, if it is at hand and `length` bytes long, and
    /// moves past it if that returns true.
    pub(super) fn take_if(&mut self, length: usize, accept: impl FnOnce(&[u8]) -> bool) -> bool {
        let chunk = self.input.buffer();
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
    pub(super) fn read(&mut self, text: &mut String) -> Result<(), Text> {
        self.bytes.clear();
        let result = self.read_bytes();
        self.ended |= result.is_err();
        self.input.get_ref().decode_line(&self.bytes, text);
        result
    }

    fn read_bytes(&mut self) -> Result<(), Text> {
        loop {
            let chunk = match self.input.fill_buf() {
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => {
                    self.is_unreadable = true;
                    return Err(keep!("read-unreadable", error = cause(&error)));
                }
            };
            let start = usize::from(self.after_cr && chunk.first() == Some(&b'\n'));
            let end = memchr::memchr3(b'\n', b'\r', 0, &chunk[start..])
                .map_or(chunk.len(), |it| start + it);
            let stop = chunk.get(end).copied();
            (self.ended, self.after_cr) = (chunk.is_empty(), stop == Some(b'\r'));
            self.bytes.extend_from_slice(&chunk[start..end]);
            self.input.consume(end + usize::from(stop.is_some()));
            match stop {
                Some(0) => return Err(keep!("read-binary")),
                _ if self.bytes.len() > MAX_LINE_BYTES => return Err(keep!("read-line-too-long")),
                None if !self.ended => {}
                _ => return Ok(()),
            }
        }
    }
}
