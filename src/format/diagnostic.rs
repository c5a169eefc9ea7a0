//! Shows a message with its line and a caret.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use arrayvec::ArrayString;

use crate::catalogue::{Text, say};
use crate::text::printable;

/// So many bytes of a long line are shown before the fault, and from the fault on.
const SHOWN_BEFORE: usize = 32;
const SHOWN_AFTER: usize = 40;

/// A span of a line, with enough of that line to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Location {
    pub line: u64,
    column: usize,
    /// Every header is located, so this does without the heap. Each end may gain three bytes.
    excerpt: ArrayString<{ SHOWN_BEFORE + SHOWN_AFTER + 6 }>,
    span: Range<usize>,
    clipped: (bool, bool),
}

impl Location {
    pub(super) fn new(line: u64, column: usize, text: &str, span: Range<usize>) -> Self {
        // A dot that was put in for a wide space is shorter than the space that is shown.
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let start = text.floor_char_boundary(span.start.saturating_sub(SHOWN_BEFORE));
        let end = text.ceil_char_boundary(span.start + SHOWN_AFTER);
        Self {
            line,
            column,
            excerpt: ArrayString::from(&text[start..end]).unwrap_or_default(),
            span: span.start - start..span.end.min(end) - start,
            clipped: (start > 0, end < text.len()),
        }
    }

    pub(super) fn error(self, message: Text) -> Diagnostic {
        let details =
            DiagnosticParts { is_error: true, message, case: None, encoding: None, location: self };
        Diagnostic(Box::new(details))
    }

    pub(super) fn warning(self, message: Text) -> Diagnostic {
        Diagnostic(Box::new(DiagnosticParts { is_error: false, ..*self.error(message).0 }))
    }

    /// Returns the printable excerpt, and the span within it.
    fn shown(&self) -> (String, Range<usize>) {
        // The usual dots would pass for floor.
        let mark = |clipped: bool| if clipped { "[~]" } else { "" };
        let before = mark(self.clipped.0).to_owned() + &printable(&self.excerpt[..self.span.start]);
        let marked = printable(&self.excerpt[self.span.clone()]);
        let after = printable(&self.excerpt[self.span.end..]) + mark(self.clipped.1);
        (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
    }
}

/// An error or a warning about a place in an input. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<DiagnosticParts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct DiagnosticParts {
    is_error: bool,
    /// Its `.hint` in the catalogue says what to do about it.
    message: Text,
    case: Option<usize>,
    encoding: Option<&'static str>,
    location: Location,
}

impl Diagnostic {
    pub(super) fn in_case(mut self, number: usize) -> Self {
        self.0.case = Some(number);
        self
    }

    /// An encoding other than UTF-8 is a guess, and so may be the true cause of a strange symbol.
    pub(super) fn decoded_as(mut self, encoding: &'static str) -> Self {
        let may_matter = encoding != "UTF-8" && !self.0.location.excerpt.is_ascii();
        self.0.encoding = may_matter.then_some(encoding);
        self
    }

    fn message(&self) -> String {
        let message = &self.0.message;
        self.0.case.map_or_else(|| message.to_string(), |case| say!("read-in-case", case, message))
    }

    fn hint(&self) -> Option<String> {
        self.0.message.forms().into_iter().nth(1).filter(|hint| !hint.is_empty())
    }

    /// Returns the line, counting from 1.
    pub fn line(&self) -> u64 {
        self.0.location.line
    }

    /// Returns the column in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.0.location.column
    }

    /// Returns a warning in one line, for an input called `name`.
    pub(crate) fn brief(&self, name: &str) -> String {
        match self.hint() {
            None => say!("read-warning", name, warning = self),
            Some(hint) => say!("read-warning-with-hint", name, warning = self, hint),
        }
    }

    /// Returns the full message for an input called `name`: the cause, the line with a caret, and a hint.
    pub fn render(&self, name: &str) -> String {
        let DiagnosticParts { is_error, encoding, location, .. } = &*self.0;
        let level = if *is_error {
            Level::ERROR.with_name(say!("read-error-label"))
        } else {
            Level::WARNING.with_name(say!("read-warning-label"))
        };
        let (excerpt, span) = location.shown();
        let line = location.line as usize;
        let snippet = Snippet::source(&excerpt)
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(span));
        let help = Level::HELP.with_name(say!("read-hint-label"));
        let guess = encoding.map(|encoding| say!("read-guessed-encoding", encoding));
        let group = Group::with_title(level.primary_title(self.message()))
            .element(snippet)
            .elements(self.hint().into_iter().chain(guess).map(|hint| help.clone().message(hint)));
        let rendered = Renderer::plain().term_width(u16::MAX.into()).render(&[group]);
        // The renderer would give the column within the excerpt, so we add the location ourselves.
        let indent = " ".repeat(line.to_string().len());
        rendered.replacen(
            '\n',
            &format!("\n{indent}--> {}:{line}:{}\n", printable(name), location.column),
            1,
        )
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.message())
    }
}

impl std::error::Error for Diagnostic {}
