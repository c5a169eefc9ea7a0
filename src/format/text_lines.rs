//! Finding the line and column of any byte of a text, without counting from its start each time.

use std::ops::Range;

use super::diagnostic::Place;

/// Characters are counted ahead in blocks of this many bytes, as one line may be the whole text.
const BLOCK: usize = 1024;

pub(crate) struct TextLines {
    text: String,
    line_starts: Vec<usize>,
    characters_before_block: Vec<usize>,
}

impl TextLines {
    pub(crate) fn new(text: String) -> Self {
        let after_newlines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        let line_starts = [0].into_iter().chain(after_newlines).collect();
        let (mut characters_before_block, mut so_far) = (vec![0], 0);
        for block in text.as_bytes().chunks(BLOCK) {
            so_far += characters_in(block);
            characters_before_block.push(so_far);
        }
        Self { text, line_starts, characters_before_block }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(span.start);
        let number = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line_start = self.line_starts[number - 1];
        let line_end = self.line_starts.get(number).copied().unwrap_or(self.text.len());
        let line = self.text[line_start..line_end].trim_end_matches(['\r', '\n']);
        let within = |offset: usize| line.floor_char_boundary(offset.max(start) - line_start);
        let column = self.characters_before(start) - self.characters_before(line_start) + 1;
        Place::new(number as u64, column, line, within(start)..within(span.end))
    }

    fn characters_before(&self, offset: usize) -> usize {
        let rest = &self.text.as_bytes()[offset - offset % BLOCK..offset];
        self.characters_before_block[offset / BLOCK] + characters_in(rest)
    }
}

/// Each character of UTF-8 has one byte that is not a continuation.
fn characters_in(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !matches!(byte, 0x80..=0xbf)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Diagnostic;

    #[test]
    fn every_character_is_placed_as_counting_from_the_start_would() {
        let text = format!("a\r\n\n{}\né\n", "迷x".repeat(700));
        let lines = TextLines::new(text.clone());
        for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
            let before: Vec<&str> = text[..offset].split('\n').collect();
            let found = Diagnostic::in_text(&lines, offset..offset + 1, "", "");
            assert_eq!(
                (found.line(), found.column()),
                (before.len() as u64, before[before.len() - 1].chars().count() + 1)
            );
        }
    }
}
