//! Everything that the reader can say about an input, and what to do about it.

use std::io;

use super::diagnostic::{Diagnostic, Place};
use super::symbols::symbol;
use crate::maze::{Block, Pos, Problem};
use crate::text::{counted, grouped, printable};

const HEADERS: &str = "a case starts with `N M T` (Tempter) or `N M` (Rescue) on one line";

/// A reason to refuse an input.
#[derive(Debug)]
pub(crate) enum Fault {
    Unreadable(io::Error),
    Binary,
    LineTooLong,
    Endless,
    NoCase,
    HeaderDue,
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
}

/// A reason to warn about an input that is read all the same.
pub(crate) enum Doubt {
    Prose,
    AfterTheEnd,
    MixedSpelling(Problem, char, char),
    Ellipsis,
}

impl Fault {
    pub(crate) fn at(self, place: Place) -> Diagnostic {
        Diagnostic::error(self.message(), self.hint(), place)
    }

    fn message(&self) -> String {
        match *self {
            Self::Unreadable(ref error) => format!("the input cannot be read: {error}"),
            Self::Binary => "a NUL byte: this is binary data, not text".into(),
            Self::LineTooLong => "the line is over the limit of 32 MiB".into(),
            Self::Endless => "the text goes on and on with no maze in it".into(),
            Self::NoCase => "there is no maze in this text".into(),
            Self::HeaderDue => "a header is due, but this is a row of a maze".into(),
            Self::TooManyNumbers => "a header has two or three numbers, and this has more".into(),
            Self::RaggedHeader => "what follows these two numbers is not a whole number".into(),
            Self::NoRows => "these numbers are read as a header, but no rows follow them".into(),
            Self::ShiftedRow => {
                "an empty cell: this row starts in another column than the first row".into()
            }
            Self::SizeNotPositive => "a size must be positive".into(),
            Self::NegativeTime => "T must not be negative".into(),
            Self::HugeTime => format!("T is over the limit of {}", grouped(u64::MAX)),
            Self::TooLarge(problem) => {
                format!(
                    "a side is over the limit of {} for {problem}",
                    grouped(problem.max_side() as u64)
                )
            }
            Self::MixedProblems { case, file } => format!("a {case} case in a {file} file"),
            Self::CutOff { found, wanted } => {
                format!("the input ends after {found} of {}", counted(wanted, "row"))
            }
            Self::TooFewRows { found, wanted } => {
                format!("the maze has {}, not {wanted}", counted(found, "row"))
            }
            Self::TooManyRows { rows } => {
                format!("a row too many: the header gives {}", counted(rows, "row"))
            }
            Self::RowWidth { found, wanted, .. } => {
                format!("the row has {}, not {wanted}", counted(found, "block"))
            }
            Self::EmptyCell => "an empty cell inside a row".into(),
            Self::AmbiguousEllipsis { .. } => {
                "the row is ambiguous: `…` hides how many dots there were".into()
            }
            Self::UnknownSymbol(problem, c) => {
                let code =
                    if c.is_ascii() { String::new() } else { format!(" (U+{:04X})", c as u32) };
                format!("`{}`{code} is not a {problem} symbol", printable(&c.to_string()))
            }
            Self::ForeignSymbol(Problem::Rescue, c) => {
                format!("`{c}` is a Tempter symbol, but the header has no T")
            }
            Self::ForeignSymbol(Problem::Tempter, c) => {
                format!("`{c}` is a Rescue symbol, but the header has a T")
            }
            Self::Second(problem, block, first) => {
                format!("a second {}: the first is at {first}", noun(problem, block))
            }
            Self::Missing(problem, block) => format!("the maze has no {}", noun(problem, block)),
        }
    }

    fn hint(&self) -> String {
        match *self {
            Self::Unreadable(_) => "check that it is a file that you may read".into(),
            Self::Binary => "save the maze as plain text, or a spreadsheet as CSV (UTF-16 needs its byte order mark)".into(),
            Self::LineTooLong => "put each row on a line of its own".into(),
            Self::Endless => "at most a million lines, or 32 MiB, may lie between two rows".into(),
            Self::NoRows => "add the rows, or remove the numbers if they are part of a title".into(),
Self::NoCase | Self::RaggedHeader | Self::HeaderDue | Self::TooManyNumbers => HEADERS.into(),
            Self::SizeNotPositive | Self::TooLarge(_) => {
                "the header's first two numbers are the rows and the columns".into()
            }
            Self::NegativeTime | Self::HugeTime => "T is the second at which the door opens".into(),
            Self::MixedProblems { .. } => {
                format!("{HEADERS}, and a file holds only one kind")
            }
            Self::CutOff { .. } | Self::TooFewRows { .. } => {
                "add the missing rows, or correct the header's first number".into()
            }
            Self::TooManyRows { .. } => {
                "remove the row, correct the header's first number, or give the next case a header"
                    .into()
            }
            Self::RowWidth { swapped: true, .. } => {
                "if every row is like this, rows and columns may be swapped: the header gives the rows first".into()
            }
            Self::RowWidth { .. } => "every row is as wide as the header's second number".into(),
            Self::EmptyCell | Self::ShiftedRow => "write `.` in a cell that is floor".into(),
            Self::AmbiguousEllipsis { cols } => {
                format!("type the dots out, so that the row has {}", counted(cols, "block"))
            }
            Self::UnknownSymbol(Problem::Tempter, _) => {
                "a row is due here, of `S` start, `D` door, `X` wall and `.` floor".into()
            }
            Self::UnknownSymbol(Problem::Rescue, _) => {
                "a row is due here, of `a` Angel, `r` friend, `x` guard, `#` wall and `.` road"
                    .into()
            }
            Self::ForeignSymbol(..) => HEADERS.into(),
            Self::Second(problem, block, _) | Self::Missing(problem, block) => {
                format!("a {problem} maze has exactly one `{}`", symbol(problem, block))
            }
        }
    }
}

fn noun(problem: Problem, block: Block) -> &'static str {
    match (problem, block) {
        (_, Block::Start) => "start",
        (Problem::Tempter, _) => "door",
        (Problem::Rescue, _) => "Angel",
    }
}

impl Doubt {
    pub(crate) fn at(self, place: Place) -> Diagnostic {
        let (message, hint) = match self {
            Self::Prose => ("skipped text that is not part of a case".into(), HEADERS),
            Self::AfterTheEnd => (
                "ignored a header after `0 0 0`".into(),
                "`0 0 0` ends the input: remove it to read the cases that follow",
            ),
            Self::MixedSpelling(problem, first, second) => {
                let meaning = if problem == Problem::Tempter { "a wall" } else { "a guard" };
                (
                    format!(
                        "the maze mixes `{first}` and `{second}`, and both are read as {meaning}"
                    ),
                    "Tempter's wall is `X`; Rescue's wall is `#` and its guard is `x`",
                )
            }
            Self::Ellipsis => (
                "`…` is read as the dots that fill its row".into(),
                "blogs turn runs of dots into `…`: type the dots out to be sure",
            ),
        };
        Diagnostic::warning(message, hint.into(), place)
    }
}
