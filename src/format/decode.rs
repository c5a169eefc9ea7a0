//! The one place where bytes become text. A byte order mark decides, and otherwise `chardetng`.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytes;

/// Detection is slow, so a stream's encoding stays as it is after this much evidence.
const ENOUGH_BYTES: usize = 32 << 10;

/// Decodes a lesson, a source or a file's name. Without the hint, short Chinese passes for Korean.
pub(crate) fn decode(bytes: &[u8]) -> String {
    DecodedFile::new(bytes, Some(b"cn")).text.into()
}

/// The only text with NUL bytes is UTF-16, which has a byte order mark.
pub(crate) fn is_binary(start: &[u8]) -> bool {
    start.contains(&0) && Encoding::for_bom(start).is_none()
}

pub(super) struct DecodedFile<'a> {
    pub text: Cow<'a, str>,
    bytes: &'a [u8],
    encoding: &'static Encoding,
}

impl<'a> DecodedFile<'a> {
    /// Mazes get no `region`, as the hint `cn` would join Windows-1252's `…` to the letter after
    /// it.
    pub(super) fn new(bytes: &'a [u8], region: Option<&[u8]>) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, encoding, _) = detector.guess(region, Utf8Detection::Allow).decode(bytes);
        Self { text, bytes, encoding }
    }

    /// Returns the file with these ordered spans of its text replaced. The bytes between them are
    /// copied, since encoding a text again need not give the bytes that it came from.
    pub(super) fn edited(&self, edits: Vec<(Range<usize>, String)>) -> Vec<u8> {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut written) = (Encoding::for_bom(self.bytes).map_or(0, |bom| bom.1), 0);
        let mut byte_offset = |text_offset: usize| {
            while written < text_offset && read < self.bytes.len() {
                // A byte gives at most three bytes of text, so this step cannot go too far.
                let step = &self.bytes[read..][..((text_offset - written) / 8).clamp(1, 256)];
                let (_, more_read, more, _) = decoder.decode_to_utf8(step, &mut [0; 1024], false);
                (read, written) = (read + more_read, written + more);
            }
            read
        };
        let (mut file, mut copied) = (Vec::new(), 0);
        for (span, new) in edits {
            file.extend(&self.bytes[copied..byte_offset(span.start)]);
            match self.encoding {
                it if it == UTF_16LE => file.extend(new.encode_utf16().flat_map(u16::to_le_bytes)),
                it if it == UTF_16BE => file.extend(new.encode_utf16().flat_map(u16::to_be_bytes)),
                it => file.extend(&*it.encode(&new).0),
            }
            copied = byte_offset(span.end);
        }
        file.extend(&self.bytes[copied..]);
        file
    }
}

/// A stream of mazes. UTF-16 comes out as UTF-8, so a line ends at the same bytes in any encoding.
/// The encoding is guessed from the bytes that have arrived, so no line waits for a later one.
pub(super) struct DetectingReader<R> {
    input: DecodeReaderBytes<io::Chain<R, io::Empty>, Vec<u8>>,
    detector: EncodingDetector,
    evidence_bytes: usize,
    pub encoding: &'static Encoding,
}

impl<R: Read> DetectingReader<R> {
    pub(super) fn new(input: R) -> Self {
        // The chain remembers the end of the input, which a terminal reports only once.
        let input = DecodeReaderBytes::new(input.chain(io::empty()));
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        Self { input, detector, evidence_bytes: 0, encoding: UTF_8 }
    }

    pub(super) fn decode_line(&self, line: &[u8], text: &mut String) {
        text.clear();
        text.push_str(&self.encoding.decode_without_bom_handling(line).0);
    }
}

impl<R: Read> Read for DetectingReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        // The detector would skip leading ASCII too, but more slowly.
        let is_clean = self.evidence_bytes == 0 && buffer[..count].is_ascii();
        if !is_clean && self.evidence_bytes < ENOUGH_BYTES {
            self.detector.feed(&buffer[..count], false);
            self.evidence_bytes += count;
            self.encoding = self.detector.guess(None, Utf8Detection::Allow);
        }
        Ok(count)
    }
}
