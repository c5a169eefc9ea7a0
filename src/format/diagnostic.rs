//! Located messages, shown with their line and a caret.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text_lines::TextLines;
use crate::catalogue::{Lang, Text, keep, say};
use crate::text::printable;

/// The bytes of a long line that are shown before the fault, and from the fault on.
const SHOWN_BEFORE: usize = 32;
const SHOWN_AFTER: usize = 40;

/// A span of a line, with enough of that line to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    column: usize,
    excerpt: String,
    span: Range<usize>,
    clipped: (bool, bool),
}

impl Place {
    pub(crate) fn new(line: u64, column: usize, text: &str, span: Range<usize>) -> Self {
        // A dot that was put in for a wide space is shorter than the space that is shown.
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let start = text.floor_char_boundary(span.start.saturating_sub(SHOWN_BEFORE));
        let end = text.ceil_char_boundary(span.start + SHOWN_AFTER);
        Self {
            line,
            column,
            excerpt: text[start..end].to_owned(),
            span: span.start - start..span.end.min(end) - start,
            clipped: (start > 0, end < text.len()),
        }
    }

    /// The printable excerpt, and the span within it.
    fn shown(&self) -> (String, Range<usize>) {
        // Not dots, which would pass for floor.
        let mark = |clipped: bool| if clipped { "[~]" } else { "" };
        let before = mark(self.clipped.0).to_owned() + &printable(&self.excerpt[..self.span.start]);
        let marked = printable(&self.excerpt[self.span.clone()]);
        let after = printable(&self.excerpt[self.span.end..]) + mark(self.clipped.1);
        (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
    }
}

/// An error or a warning about a place in an input. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    is_error: bool,
    message: Text,
    hint: Text,
    place: Place,
}

impl Diagnostic {
    /// `words` gives the message and the hint. They are kept in every language.
    fn new(is_error: bool, words: impl Fn() -> (String, String), place: Place) -> Self {
        let words = Lang::ALL.map(|lang| lang.during(&words));
        let (message, hint) = (words.clone().map(|it| it.0), words.map(|it| it.1));
        let (message, hint) = (Text::Written(message), Text::Written(hint));
        Self(Box::new(Details { is_error, message, hint, place }))
    }

    pub(super) fn error(words: impl Fn() -> (String, String), place: Place) -> Self {
        Self::new(true, words, place)
    }

    pub(super) fn warning(words: impl Fn() -> (String, String), place: Place) -> Self {
        Self::new(false, words, place)
    }

    /// An error about a span of a whole text, such as a `lessons.toml`.
    pub(crate) fn in_text(
        text: &TextLines,
        span: Range<usize>,
        message: impl fmt::Display,
        hint: impl fmt::Display,
    ) -> Self {
        let words = || (printable(&message.to_string()), printable(&hint.to_string()));
        Self::error(words, text.place(span))
    }

    pub(super) fn in_case(mut self, number: usize) -> Self {
        self.0.message = keep!("read-in-case", case = number, message = self.0.message);
        self
    }

    /// The line, counting from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.0.place.column
    }

    /// A warning in one line, for an input called `name`.
    pub(crate) fn brief(&self, name: &str) -> String {
        match &*self.0.hint.to_string() {
            "" => say!("read-warning", name, warning = self),
            hint => say!("read-warning-with-hint", name, warning = self, hint),
        }
    }

    /// The full message for an input called `name`: the cause, the line with a caret, and a hint.
    pub fn render(&self, name: &str) -> String {
        let Details { is_error, message, hint, place } = &*self.0;
        let level = if *is_error {
            Level::ERROR.with_name(say!("read-error-label"))
        } else {
            Level::WARNING.with_name(say!("read-warning-label"))
        };
        let (excerpt, span) = place.shown();
        let line = place.line as usize;
        let snippet = Snippet::source(&excerpt)
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(span));
        let help = Level::HELP.with_name(say!("read-hint-label"));
        let group = Group::with_title(level.primary_title(message.to_string()))
            .element(snippet)
            .elements((!hint.is_empty()).then(|| help.message(hint.to_string())));
        let rendered = Renderer::plain().term_width(u16::MAX.into()).render(&[group]);
        // The renderer would give the column within the excerpt, so we add the location ourselves.
        let indent = " ".repeat(line.to_string().len());
        rendered.replacen(
            '\n',
            &format!("\n{indent}--> {}:{line}:{}\n", printable(name), place.column),
            1,
        )
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.0.message)
    }
}

impl std::error::Error for Diagnostic {}
