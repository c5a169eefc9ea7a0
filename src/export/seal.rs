//! The comment by which an exported file is known again, so that the next export may replace it.
//!
//! It names the kind of export and holds a checksum of all else, so an edited file is no longer ours.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ExportKind {
    Svg,
    Png,
    Gif,
    Class,
    Worksheet,
}

impl ExportKind {
    pub(crate) fn sealed(self, file: &[u8]) -> Vec<u8> {
        let (body, ending) = file.split_at(file.len() - self.ending());
        [body, &self.seal(body, ending), ending].concat()
    }

    /// Whether the file is an export of this kind, and just as it was written.
    pub(crate) fn has_sealed(self, file: &[u8]) -> bool {
        let length = self.seal(&[], &[]).len();
        let Some(start) = file.len().checked_sub(length + self.ending()) else { return false };
        let (body, rest) = file.split_at(start);
        let (seal, ending) = rest.split_at(length);
        seal == self.seal(body, ending)
    }

    /// The number of bytes that have to stay last: a PNG's IEND chunk, or a GIF's trailer.
    fn ending(self) -> usize {
        match self {
            Self::Png => 12,
            Self::Gif => 1,
            Self::Svg | Self::Class | Self::Worksheet => 0,
        }
    }

    fn seal(self, body: &[u8], ending: &[u8]) -> Vec<u8> {
        let purpose = match self {
            Self::Svg | Self::Png | Self::Gif => "picture",
            Self::Class => "class",
            Self::Worksheet => "worksheet",
        };
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(body);
        checksum.update(ending);
        let text = format!("mazestep:{purpose}:{:08x}", checksum.finalize());
        match self {
            Self::Png => {
                let chunk = [b"tEXtSoftware\0", text.as_bytes()].concat();
                let (length, crc) = (chunk.len() as u32 - 4, crc32fast::hash(&chunk));
                [&length.to_be_bytes()[..], &chunk, &crc.to_be_bytes()].concat()
            }
            Self::Gif => [&[0x21, 0xfe, text.len() as u8], text.as_bytes(), &[0]].concat(),
            Self::Svg | Self::Class | Self::Worksheet => format!("<!--{text}-->\n").into(),
        }
    }
}
