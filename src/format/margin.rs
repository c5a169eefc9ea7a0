//! A margin stands before each row of a case: a comment's prefix, or a spreadsheet's empty cells.

use std::io::Read;

use super::diagnostic::Diagnostic;
use super::lines::LineCursor;
use super::markup::{is_same_prefix, prefix};
use super::words::{SymbolCount, cells_in};
use crate::catalogue::keep;

/// Every row must have the margin of the first, so that a stray symbol never passes for one.
#[derive(Default)]
pub(super) struct Margin {
    /// The header stands in a comment that starts with `#`, which is also a wall.
    header_has_hash: bool,
    header_has_prefix: bool,
    first_row: Option<(String, usize)>,
}

impl Margin {
    pub(super) fn under(header_line: &str) -> Self {
        if header_line.starts_with(|c: char| c.is_ascii_digit()) {
            return Self::default();
        }
        Self {
            header_has_hash: header_line.trim_start().starts_with('#'),
            header_has_prefix: !prefix(header_line).is_empty(),
            first_row: None,
        }
    }

    /// Tells whether a row with nothing at all before it would fit.
    pub(super) fn may_be_empty(&self) -> bool {
        self.first_row.as_ref().is_none_or(|(prefix, cells)| prefix.is_empty() && *cells == 0)
    }

    pub(super) fn note_empty(&mut self) {
        self.first_row.get_or_insert_default();
    }

    /// Returns the prefix of the current line. A `#` is one only if the row is too long with it.
    fn prefix_of<'a>(&self, lines: &'a LineCursor<impl Read>, cols: usize) -> &'a str {
        let text = lines.text();
        let is_comment = |width: usize| width == cols + 1 || width == 1 && cols > 1;
        let hash_is_prefix =
            self.first_row.as_ref().is_some_and(|(prefix, _)| prefix.ends_with('#'))
                || self.header_has_hash
                    && self.first_row.is_none()
                    && is_comment(SymbolCount::of(lines.words_from(0)).width);
        match text.trim_start().strip_prefix('#') {
            Some(rest) if hash_is_prefix => &text[..text.len() - rest.len()],
            _ => prefix(text),
        }
    }

    /// Moves to the next word that is not a line's prefix. Returns false at the end of the input.
    pub(super) fn skip_to_text(
        &self,
        lines: &mut LineCursor<impl Read>,
        cols: usize,
    ) -> Result<bool, Diagnostic> {
        let line = lines.number;
        while lines.skip_blanks()? {
            let end = if lines.number == line { 0 } else { self.prefix_of(lines, cols).len() };
            if end <= lines.cursor {
                return Ok(true);
            }
            lines.cursor = end;
        }
        Ok(false)
    }

    /// Fails unless the row at the cursor, which starts its line, has the first row's margin.
    pub(super) fn check(
        &mut self,
        lines: &LineCursor<impl Read>,
        rows: usize,
        cols: usize,
    ) -> Result<(), Diagnostic> {
        let (own, cells) = (self.prefix_of(lines, cols), cells_in(&lines.text()[..lines.cursor]));
        // With no other row to compare, `*r.a` is as likely to be a slip.
        let is_doubtful = rows == 1 && own.len() == 1 && own != "#" && !self.header_has_prefix;
        let (first, first_cells) = self.first_row.get_or_insert_with(|| (own.into(), cells));
        if is_doubtful || !is_same_prefix(own, first) {
            Err(lines.locate(lines.words_from(0).span()).error(keep!("read-other-prefix")))
        } else if cells != *first_cells {
            Err(lines.locate(lines.words().span()).error(keep!("read-shifted-row")))
        } else {
            Ok(())
        }
    }
}
