//! Text between cases is kept, since it may turn out to be a maze with no header.

use std::ops::Range;

use super::diagnostic::Location;
use super::markup::{blanked, content};
use super::words::LineWords;

/// A line that is no part of a case with a header, or the piece of one.
#[derive(Clone)]
pub(super) struct Fragment {
    pub number: u64,
    /// `text` starts in this column, counting from 1.
    pub column: usize,
    pub text: String,
    /// If the line was not written as `text`, this has it, with the offset of `text` in it.
    pub source: Option<(String, usize)>,
    /// A string starts here, so the line above is no part of the same maze.
    pub opens_string: bool,
}

impl Fragment {
    pub(super) fn words(&self) -> LineWords<'_> {
        content(&self.text)
    }

    pub(super) fn locate(&self, span: Range<usize>) -> Location {
        let column = self.column + self.text[..span.start].chars().count();
        let (line, start) = self.source();
        Location::new(self.number, column, line, start + span.start..start + span.end)
    }

    fn source(&self) -> (&str, usize) {
        self.source.as_ref().map_or((&self.text, 0), |(line, start)| (line, *start))
    }

    /// Returns the text with its markup.
    pub(super) fn written(&self) -> &str {
        let (line, start) = self.source();
        &line[start..start + self.text.len()]
    }

    pub(super) fn is_blank(&self) -> bool {
        self.words().peek().is_none()
    }

    /// Tells whether something has been cut off the line.
    pub(super) fn is_cut(&self) -> bool {
        self.source().0.len() > self.text.len()
    }

    /// Makes a fragment of a span of this one. Messages still quote all of it.
    pub(super) fn inside(&self, span: Range<usize>) -> Self {
        let ((line, start), piece) = (self.source(), &self.written()[span.clone()]);
        Self {
            number: self.number,
            column: self.column + self.text[..span.start].chars().count(),
            text: blanked(piece).unwrap_or_else(|| piece.into()),
            source: Some((line.into(), start + span.start)),
            opens_string: false,
        }
    }

    pub(super) fn location(&self) -> Location {
        let indent = self.text.len() - self.text.trim_start().len();
        self.locate(LineWords::new(&self.text, indent).span())
    }

    /// Returns the line's value, if it is one integer.
    pub(super) fn lone_integer(&self) -> Option<i128> {
        let mut words = self.words();
        let (value, _) = words.next_integer()?;
        words.next().is_none().then_some(value)
    }

    /// Numbers after `int d[] = {` are a program's list and no header, even on a line of their own.
    pub(super) fn leaves_list_open(lines: &[Self]) -> bool {
        const LONGEST_LIST: usize = 100;
        let is_numbers = |line: &&Self| {
            line.text.trim_end().ends_with(',') && line.words().all(|word| word.is_integer())
        };
        let opening = lines.iter().rev().take(LONGEST_LIST).find(|line| !is_numbers(line));
        opening.is_some_and(|line| match line.text.rsplit_once(['{', '[', '(']) {
            Some((_, inside)) => LineWords::new(inside, 0).all(|word| word.is_integer()),
            None => false,
        })
    }
}
