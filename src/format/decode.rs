//! Encodings.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 * 1024;

/// Passes bytes through, except that UTF-16 becomes UTF-8 and a byte order mark is dropped.
/// After this, a line ends at the same bytes in every encoding that we read.
pub(crate) struct WithoutUtf16<R> {
    input: R,
    utf16: Option<Decoder>,
    sniffed: bool,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> WithoutUtf16<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, utf16: None, sniffed: false, buffer: vec![0; CHUNK], start: 0, end: 0 }
    }

    /// What can be consumed without reading more.
    pub(crate) fn at_hand(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Reads the next chunk. False at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        self.buffer.resize(CHUNK, 0);
        (self.start, self.end) = (0, 0);
        let more = self.read_more()?;
        if !self.sniffed {
            self.sniff()?;
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(2 * CHUNK);
            // The capacity is enough for any chunk, and a malformed unit becomes U+FFFD.
            let _ = decoder.decode_to_string(&self.buffer[self.start..self.end], &mut text, !more);
            (self.start, self.end) = (0, text.len());
            self.buffer = text.into_bytes();
        }
        if !more {
            self.utf16 = None;
        }
        Ok(more)
    }

    fn sniff(&mut self) -> io::Result<()> {
        self.sniffed = true;
        // Every mark starts outside ASCII, so a short line typed at a terminal is not held up.
        while (1..3).contains(&self.end) && !self.buffer[0].is_ascii() && self.read_more()? {}
        if let Some((encoding, length)) = Encoding::for_bom(&self.buffer[..self.end]) {
            self.start = length;
            self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        }
        Ok(())
    }

    fn read_more(&mut self) -> io::Result<bool> {
        loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let count = result?;
                    self.end += count;
                    return Ok(count > 0);
                }
            }
        }
    }
}

impl<R: Read> Read for WithoutUtf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for WithoutUtf16<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.start == self.end && self.refill()? {}
        Ok(self.at_hand())
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

/// Decodes one line into `text`: as UTF-8, else GB18030, else Windows-1252, which never fails.
/// Choosing by the line lets a stream start before its first foreign byte has been seen.
pub(crate) fn decode_line(bytes: &[u8], text: &mut String) {
    text.clear();
    if let Some(utf8) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        text.push_str(&utf8);
    } else if !is_western(bytes)
        && let Some(gb) = GB18030.decode_without_bom_handling_and_without_replacement(bytes)
    {
        text.push_str(&gb);
    } else {
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
    }
}

/// Whether all that is not ASCII is Windows-1252's ellipsis, curly quotes or no-break space.
/// With the byte after it, any of those could pass for GB18030.
fn is_western(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| matches!(byte, 0..=0x7f | 0x85 | 0x91..=0x94 | 0xa0))
}

/// Decodes a whole file that is not a maze, by the same rules.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let (mut narrow, mut text) = (Vec::new(), String::new());
    // Reading from memory cannot fail.
    let _ = WithoutUtf16::new(bytes).read_to_end(&mut narrow);
    decode_line(&narrow, &mut text);
    text
}

/// A file with its UTF-16, if it is that, turned into UTF-8, and without its byte order mark.
pub(super) struct Narrowed {
    pub bytes: Vec<u8>,
    mark: Option<(&'static Encoding, Vec<u8>)>,
}

impl Narrowed {
    /// `None` if the file could not be made again from the result.
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        let mut bytes = Vec::new();
        WithoutUtf16::new(file).read_to_end(&mut bytes).ok()?;
        let mark =
            Encoding::for_bom(file).map(|(encoding, length)| (encoding, file[..length].into()));
        let narrowed = Self { bytes, mark };
        (narrowed.widen(&narrowed.bytes)? == file).then_some(narrowed)
    }

    /// Other bytes, in this file's encoding.
    pub(super) fn widen(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let Some((encoding, mark)) = &self.mark else { return Some(bytes.into()) };
        if *encoding == UTF_8 {
            return Some([mark, bytes].concat());
        }
        let in_order = if *encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        let units = str::from_utf8(bytes).ok()?.encode_utf16().flat_map(in_order);
        Some(mark.iter().copied().chain(units).collect())
    }
}

/// Turns an offset in the `text` that `decode_line` made into one in the line's `bytes`.
pub(super) fn offset_in_bytes<'a>(
    bytes: &[u8],
    text: &'a str,
) -> impl Fn(usize) -> usize + use<'a> {
    let encoding = [UTF_8, GB18030].into_iter().find(|encoding| encoding.encode(text).0 == bytes);
    let (encoding, length) = (encoding.unwrap_or(WINDOWS_1252), bytes.len());
    move |offset| encoding.encode(&text[..offset]).0.len().min(length)
}
