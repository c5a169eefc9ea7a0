//! Everything that the reader can say about an input, and what to do about it.

use std::io;

use super::ambiguity::{Choice, Conflict};
use super::diagnostic::{Diagnostic, Place};
use super::dialect::Dialect;
use super::symbols::{is_maze_symbol, symbol};
use super::unread::Unread;
use crate::catalogue::{cause, say};
use crate::maze::{Block, Pos, Problem};
use crate::text::printable;

/// A reason to refuse an input.
#[derive(Debug)]
pub(super) enum Fault {
    Unreadable(io::Error),
    Binary,
    LineTooLong,
    Endless,
    NoCase,
    /// `0 0 0` comes before the first case, which is on this line.
    EndsTooSoon(u64),
    HeaderDue,
    HiddenRows,
    Ambiguous(Conflict),
    Digit(char),
    TooManyNumbers,
    RaggedHeader,
    NoRows,
    SizeNotPositive,
    NegativeTime,
    HugeTime,
    TooLarge(Problem),
    MixedProblems {
        case: Problem,
        file: Problem,
    },
    CutOff {
        found: usize,
        wanted: usize,
    },
    TooFewRows {
        found: usize,
        wanted: usize,
    },
    TooManyRows {
        rows: usize,
    },
    RowWidth {
        found: usize,
        wanted: usize,
        swapped: bool,
    },
    EmptyCell,
    ShiftedRow,
    AmbiguousEllipsis {
        cols: usize,
    },
    UnknownSymbol(Problem, char),
    /// A symbol of the problem that the header is not.
    ForeignSymbol(Problem, char),
    Second(Problem, Block, Pos),
    Missing(Problem, Block),
    OtherPrefix,
    /// With no header, a row is measured against the first.
    Ragged {
        found: usize,
        wanted: usize,
    },
    EllipsisWithoutHeader,
    NotOfDialect(&'static Dialect, char),
    Twice(&'static Dialect, char, Pos),
    Lacks(&'static Dialect, Block),
    Unread(Unread),
}

/// A reason to warn about an input that is read all the same.
pub(super) enum Doubt {
    /// A run of prose, with its first and last line.
    Prose(u64, u64),
    /// The format, and whether spaces stood in place of its dots.
    Converted(&'static Dialect, bool),
    /// The cases that the input announces, and those that it has.
    Miscounted(i128, usize),
    AfterTheEnd,
    MazeAfterTheEnd,
    /// The other reading has the same answer.
    Chosen(Choice),
    SpacesAsRoad,
    MixedSpelling(Problem, char, char),
    Ellipsis,
}

impl Fault {
    /// A symbol that the problem does not have.
    pub(super) fn stray_in(problem: Problem, c: char) -> Self {
        match c {
            _ if is_maze_symbol(c) => Self::ForeignSymbol(problem, c),
            _ => Self::UnknownSymbol(problem, c),
        }
    }

    pub(super) fn stray(dialect: &'static Dialect, c: char) -> Self {
        match c {
            '1'..='9' => Self::Digit(c),
            _ if dialect.is_own() => Self::stray_in(Problem::Rescue, c),
            _ => Self::NotOfDialect(dialect, c),
        }
    }

    pub(super) fn at(self, place: Place) -> Diagnostic {
        Diagnostic::error(|| (self.message(), self.hint()), place)
    }

    fn message(&self) -> String {
        match *self {
            Self::Unreadable(ref error) => say!("read-unreadable", error = cause(error)),
            Self::Binary => say!("read-binary"),
            Self::LineTooLong => say!("read-line-too-long"),
            Self::Endless => say!("read-endless"),
            Self::NoCase => say!("read-no-case"),
            Self::EndsTooSoon(line) => say!("read-ends-too-soon", line),
            Self::HeaderDue => say!("read-header-due"),
            Self::HiddenRows => say!("read-hidden-rows"),
            Self::Ambiguous(ref conflict) => conflict.message(),
            Self::Digit(symbol) => say!("read-digit", symbol),
            Self::TooManyNumbers => say!("read-too-many-numbers"),
            Self::RaggedHeader => say!("read-ragged-header"),
            Self::NoRows => say!("read-no-rows"),
            Self::ShiftedRow => say!("read-shifted-row"),
            Self::SizeNotPositive => say!("read-size-not-positive"),
            Self::NegativeTime => say!("read-negative-time"),
            Self::HugeTime => say!("read-huge-time", limit = u64::MAX),
            Self::TooLarge(problem) => say!("read-too-large", limit = problem.max_side(), problem),
            Self::MixedProblems { case, file } => say!("read-mixed-problems", case, file),
            Self::CutOff { found, wanted } => say!("read-cut-off", found, rows = wanted),
            Self::TooFewRows { found, wanted } => say!("read-too-few-rows", rows = found, wanted),
            Self::TooManyRows { rows } => say!("read-too-many-rows", rows),
            Self::RowWidth { found, wanted, .. } => say!("read-row-width", blocks = found, wanted),
            Self::EmptyCell => say!("read-empty-cell"),
            Self::AmbiguousEllipsis { .. } => say!("read-ambiguous-ellipsis"),
            Self::UnknownSymbol(problem, c) => unknown_symbol(problem, c),
            Self::ForeignSymbol(Problem::Rescue, symbol) => {
                say!("read-tempter-symbol-in-rescue", symbol)
            }
            Self::ForeignSymbol(Problem::Tempter, symbol) => {
                say!("read-rescue-symbol-in-tempter", symbol)
            }
            Self::Second(_, Block::Start, first) => say!("read-second-start", first),
            Self::Second(Problem::Tempter, _, first) => say!("read-second-door", first),
            Self::Second(Problem::Rescue, _, first) => say!("read-second-angel", first),
            Self::Missing(_, Block::Start) => say!("read-no-start"),
            Self::Missing(Problem::Tempter, _) => say!("read-no-door"),
            Self::Missing(Problem::Rescue, _) => say!("read-no-angel"),
            Self::OtherPrefix => say!("read-other-prefix"),
            Self::Ragged { found, wanted } => say!("read-row-width", blocks = found, wanted),
            Self::EllipsisWithoutHeader => say!("read-ambiguous-ellipsis"),
            Self::NotOfDialect(dialect, c) => {
                say!(
                    "read-not-of-dialect",
                    symbol = printable(&c.to_string()),
                    format = dialect.name.text()
                )
            }
            Self::Twice(_, symbol, first) => say!("read-second-symbol", symbol, first),
            Self::Lacks(dialect, block) => {
                say!("read-lacks-symbol", symbol = &dialect.letters_of(block)[..1])
            }
            Self::Unread(kind) => kind.message(),
        }
    }

    fn hint(&self) -> String {
        match *self {
            Self::Unreadable(_) => say!("read-unreadable-hint"),
            Self::Binary => say!("read-binary-hint"),
            Self::LineTooLong => say!("read-line-too-long-hint"),
            Self::Endless => say!("read-endless-hint"),
            Self::NoRows => say!("read-no-rows-hint"),
            Self::HiddenRows => say!("read-hidden-rows-hint"),
            Self::Ambiguous(ref conflict) => conflict.hint(),
            Self::Digit(_) => say!("read-digit-hint"),
            Self::EndsTooSoon(_) => say!("read-after-the-end-hint"),
            Self::NoCase
            | Self::RaggedHeader
            | Self::HeaderDue
            | Self::TooManyNumbers
            | Self::ForeignSymbol(..) => say!("read-header-hint"),
            Self::SizeNotPositive | Self::TooLarge(_) => say!("read-size-hint"),
            Self::NegativeTime | Self::HugeTime => say!("read-time-hint"),
            Self::MixedProblems { .. } => say!("read-mixed-problems-hint"),
            Self::CutOff { .. } | Self::TooFewRows { .. } => say!("read-too-few-rows-hint"),
            Self::TooManyRows { .. } => say!("read-too-many-rows-hint"),
            Self::RowWidth { swapped: true, .. } => say!("read-swapped-size-hint"),
            Self::RowWidth { .. } => say!("read-row-width-hint"),
            Self::EmptyCell | Self::ShiftedRow => say!("read-empty-cell-hint"),
            Self::AmbiguousEllipsis { cols } => say!("read-ambiguous-ellipsis-hint", blocks = cols),
            Self::UnknownSymbol(Problem::Tempter, _) => say!("read-tempter-symbols-hint"),
            Self::UnknownSymbol(Problem::Rescue, _) => say!("read-rescue-symbols-hint"),
            Self::Second(problem, block, _) | Self::Missing(problem, block) => {
                say!("read-exactly-one-hint", problem, symbol = symbol(problem, block))
            }
            Self::OtherPrefix => say!("read-other-prefix-hint"),
            Self::Ragged { .. } => say!("read-ragged-hint"),
            Self::EllipsisWithoutHeader => say!("read-ellipsis-without-header-hint"),
            Self::NotOfDialect(dialect, _) | Self::Twice(dialect, ..) | Self::Lacks(dialect, _) => {
                say!(
                    "read-dialect-hint",
                    format = dialect.name.text(),
                    legend = dialect.legend(false)
                )
            }
            Self::Unread(kind) => kind.hint(),
        }
    }
}

/// A character outside ASCII may look just like a symbol, so its code is given too.
fn unknown_symbol(problem: Problem, c: char) -> String {
    let symbol = printable(&c.to_string());
    if c.is_ascii() {
        say!("read-unknown-symbol", symbol, problem)
    } else {
        let code = format!("U+{:04X}", c as u32);
        say!("read-unknown-symbol-with-code", symbol, code, problem)
    }
}

impl Doubt {
    pub(super) fn at(self, place: Place) -> Diagnostic {
        let words = || match self {
            Self::Prose(first, last) if first == last => (say!("read-prose"), String::new()),
            Self::Prose(_, last) => (say!("read-prose-lines", last), String::new()),
            Self::Converted(dialect, has_spaces) => {
                let (format, legend) = (dialect.name.text(), dialect.legend(has_spaces));
                (say!("read-converted", format, legend), String::new())
            }
            Self::Miscounted(announced, cases) => {
                (say!("read-miscounted", announced, cases), String::new())
            }
            Self::AfterTheEnd => (say!("read-after-the-end"), say!("read-after-the-end-hint")),
            Self::MazeAfterTheEnd => {
                (say!("read-maze-after-the-end"), say!("read-after-the-end-hint"))
            }
            Self::Chosen(choice) => {
                let (reading, other) = (choice.text(), choice.opposite().text());
                (say!("read-same-answer", reading, other), String::new())
            }
            Self::SpacesAsRoad => (say!("read-spaces-as-road"), String::new()),
            Self::MixedSpelling(Problem::Tempter, first, second) => {
                (say!("read-mixed-walls", first, second), say!("read-mixed-spelling-hint"))
            }
            Self::MixedSpelling(Problem::Rescue, first, second) => {
                (say!("read-mixed-guards", first, second), say!("read-mixed-spelling-hint"))
            }
            Self::Ellipsis => (say!("read-ellipsis"), say!("read-ellipsis-hint")),
        };
        Diagnostic::warning(words, place)
    }
}
