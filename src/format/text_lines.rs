//! Finds the line and column of any byte of a text, without counting from its start each time.

use std::fmt::Display;
use std::ops::Range;

use super::diagnostic::{Diagnostic, Location};
use crate::catalogue::keep;
use crate::text::printable;

pub(crate) struct TextLines {
    text: String,
    line_starts: Vec<usize>,
    /// The bytes at these offsets start no character, and so take no column.
    continuations: Vec<usize>,
}

impl TextLines {
    pub(crate) fn new(text: String) -> Self {
        let after_newlines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        let line_starts = [0].into_iter().chain(after_newlines).collect();
        let continuations = (0..text.len()).filter(|&at| !text.is_char_boundary(at)).collect();
        Self { text, line_starts, continuations }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn locate(&self, span: Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        let number = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line_start = self.line_starts[number - 1];
        let line_end = self.line_starts.get(number).copied().unwrap_or(self.text.len());
        let line = self.text[line_start..line_end].trim_end_matches(['\r', '\n']);
        let within = |offset: usize| line.floor_char_boundary(offset.max(start) - line_start);
        let characters = |end: usize| end - self.continuations.partition_point(|&at| at < end);
        let column = characters(start) - characters(line_start) + 1;
        Location::new(number as u64, column, line, within(start)..within(span.end))
    }
}

impl Diagnostic {
    /// Makes an error about a span of a whole text, such as a `lessons.toml`.
    pub(crate) fn in_text(
        text: &TextLines,
        span: Range<usize>,
        message: impl Display,
        hint: impl Display,
    ) -> Self {
        let safe = |words: &dyn Display| printable(&words.to_string());
        text.locate(span).error(keep!("read-in-text", message = safe(&message), hint = safe(&hint)))
    }
}
