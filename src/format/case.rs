//! Building one case from its rows.

use std::io::Read;
use std::ops::Range;

use super::diagnostic::{Diagnostic, Place};
use super::fault::{Doubt, Fault};
use super::header::{Numbers, Shape};
use super::lines::Lines;
use super::row::{dots_per_ellipsis, empty_cell, row_end};
use super::symbols::{self, ELLIPSIS, Likeness, is_maze_symbol};
use super::words::{Words, cells_in};
use crate::maze::{Block, Grid, Pos, Problem, Puzzle, Rescue, Tempter};

type Located = (Fault, Range<usize>);

pub(crate) struct Case {
    shape: Shape,
    header: Place,
    blocks: Vec<Block>,
    rows_read: usize,
    /// The empty cells of a spreadsheet before each row.
    indent: Option<usize>,
    start: Option<Pos>,
    goal: Option<Pos>,
    /// The first of `x`, `X` and Tempter's `#` that the case used.
    spelling: Option<char>,
    /// The doubts about the current row. Each kind is raised once a case.
    doubts: Vec<(Doubt, Range<usize>)>,
    warned_of_mix: bool,
    warned_of_ellipsis: bool,
    /// The line of the last row, and how far below the row or header before it that was.
    line: u64,
    line_spacing: u64,
}

impl Case {
    pub(crate) fn new(shape: Shape, header: Place) -> Self {
        Self {
            shape,
            line: header.line,
            line_spacing: 1,
            header,
            blocks: Vec::with_capacity(shape.rows * shape.cols),
            rows_read: 0,
            indent: None,
            start: None,
            goal: None,
            spelling: None,
            doubts: Vec::new(),
            warned_of_mix: false,
            warned_of_ellipsis: false,
        }
    }

    pub(crate) fn read_rows<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        mut warn: impl FnMut(Doubt, &mut Lines<R>, Range<usize>),
    ) -> Result<(), Diagnostic> {
        while self.rows_read < self.shape.rows {
            let is_indented = self.indent.is_some_and(|cells| cells > 0);
            if !is_indented && lines.take_line_if(self.shape.cols, |row| self.push_clean_row(row)) {
                self.indent = Some(0);
            } else {
                self.read_row(lines)?;
                self.doubts.drain(..).for_each(|(doubt, span)| warn(doubt, lines, span));
            }
            (self.line_spacing, self.line) = (lines.number() - self.line, lines.number());
            lines.note_row();
            self.rows_read += 1;
        }
        Ok(())
    }

    fn read_row<R: Read>(&mut self, lines: &mut Lines<R>) -> Result<(), Diagnostic> {
        if !lines.skip_blanks()? {
            let (found, wanted) = (self.rows_read, self.shape.rows);
            return Err(Fault::CutOff { found, wanted }.at(self.header.clone()));
        }
        let mid_line = lines.number() == self.line;
        if let Some(next) = Numbers::starting(lines.words()) {
            return Err(match self.rows_read {
                0 => Fault::NoRows.at(self.header.clone()),
                found => {
                    Fault::TooFewRows { found, wanted: self.shape.rows }.at(lines.place(next.span))
                }
            });
        }
        if !mid_line {
            let indent = cells_in(lines.before_cursor());
            if *self.indent.get_or_insert(indent) != indent {
                return Err(Fault::ShiftedRow.at(lines.place(lines.words().span())));
            }
        }
        if self.push_clean_row(lines.rest().trim_end().as_bytes()) {
            lines.skip_line();
        } else {
            let row = self.push_row(lines.words(), mid_line);
            let end = row.map_err(|(fault, span)| fault.at(lines.place(span)))?;
            lines.skip_to(end);
        }
        Ok(())
    }

    /// The fast path, for a row just as the judges write it. False if the row needs a closer look.
    fn push_clean_row(&mut self, row: &[u8]) -> bool {
        let Shape { problem, cols, .. } = self.shape;
        let (lettered, letter) =
            if problem == Problem::Tempter { (Block::Wall, 'X') } else { (Block::Guard, 'x') };
        if row.len() != cols || self.spelling.is_some_and(|spelling| spelling != letter) {
            return false;
        }
        let row_start = self.blocks.len();
        let is_clean = symbols::read_clean(problem, row, &mut self.blocks).is_some_and(|kinds| {
            self.spelling = self.spelling.or((kinds & lettered as u8 != 0).then_some(letter));
            self.note_start_and_goal(row_start, kinds)
        });
        if !is_clean {
            self.blocks.truncate(row_start);
        }
        is_clean
    }

    /// False, with nothing noted, if the last row holds one too many. `kinds` are the row's.
    fn note_start_and_goal(&mut self, row_start: usize, kinds: u8) -> bool {
        let row = &self.blocks[row_start..];
        let note = |kind: Block, known: Option<Pos>| {
            if kinds & kind as u8 == 0 {
                return Some(known);
            }
            let tally = |(count, last), (col, &block)| {
                (count + usize::from(block == kind), if block == kind { col } else { last })
            };
            let (count, col) = row.iter().enumerate().fold((0, 0), tally);
            (count == 1 && known.is_none()).then(|| Some(Pos::new(self.rows_read, col)))
        };
        let start = if self.shape.problem == Problem::Tempter {
            note(Block::Start, self.start)
        } else {
            Some(None)
        };
        let (Some(start), Some(goal)) = (start, note(Block::Goal, self.goal)) else { return false };
        (self.start, self.goal) = (start, goal);
        true
    }

    /// Reads a row in any accepted spelling, and returns the offset at which it ends.
    fn push_row(&mut self, words: Words<'_>, mid_line: bool) -> Result<usize, Located> {
        let Shape { rows, cols, .. } = self.shape;
        let row = words.clone().until(row_end(words, cols, mid_line));
        if let Some(gap) = empty_cell(row.clone(), cols) {
            return Err((Fault::EmptyCell, gap));
        }
        let dots = dots_per_ellipsis(row.clone(), cols);
        let mut width = 0;
        for word in row.clone() {
            for (span, c) in word.symbols() {
                let (block, count) = if c == ELLIPSIS {
                    if !std::mem::replace(&mut self.warned_of_ellipsis, true) {
                        self.doubts.push((Doubt::Ellipsis, span.clone()));
                    }
                    (Block::Floor, dots.ok_or((Fault::AmbiguousEllipsis { cols }, span))?)
                } else {
                    (self.note_symbol(c, Pos::new(self.rows_read, width), span)?, 1)
                };
                width += count;
                if width <= cols {
                    self.blocks.extend(std::iter::repeat_n(block, count));
                }
            }
        }
        if width != cols {
            let swapped = self.rows_read == 0 && width == rows;
            return Err((Fault::RowWidth { found: width, wanted: cols, swapped }, row.span()));
        }
        Ok(row.span().end)
    }

    fn note_symbol(&mut self, c: char, pos: Pos, span: Range<usize>) -> Result<Block, Located> {
        let problem = self.shape.problem;
        let Some(block) = symbols::block(problem, c) else {
            let fault = if is_maze_symbol(c) { Fault::ForeignSymbol } else { Fault::UnknownSymbol };
            return Err((fault(problem, c), span));
        };
        let earlier = match (problem, block) {
            (Problem::Tempter, Block::Start) => self.start.replace(pos),
            (_, Block::Goal) => self.goal.replace(pos),
            (Problem::Tempter, Block::Wall) | (_, Block::Guard) => {
                let first = *self.spelling.get_or_insert(c);
                if first != c && !std::mem::replace(&mut self.warned_of_mix, true) {
                    self.doubts.push((Doubt::MixedSpelling(problem, first, c), span.clone()));
                }
                None
            }
            _ => None,
        };
        match earlier {
            Some(first) => Err((Fault::Second(problem, block, first), span)),
            None => Ok(block),
        }
    }

    /// Fails if what lies between the last row and the next header is one more row.
    pub(crate) fn refuse_extra_row<R: Read>(
        &self,
        lines: &mut Lines<R>,
        header: Option<&Numbers>,
    ) -> Result<(), Diagnostic> {
        let text = header.map_or(lines.words(), |header| lines.words().until(header.span.start));
        let Some(first) = text.peek() else { return Ok(()) };
        let Shape { rows, cols, .. } = self.shape;
        let whole = Likeness::of(text.clone());
        let is_row = whole.is_only_symbols()
            || match lines.number() - self.line {
                0 => Likeness::of(text.clone().until(first.span().end)).could_be_row_of(cols),
                // In a double-spaced file, "directly under" is two lines down.
                below => below <= self.line_spacing.max(1) && whole.could_be_row_of(cols),
            };
        let span = text.span();
        if is_row { Err(Fault::TooManyRows { rows }.at(lines.place(span))) } else { Ok(()) }
    }

    pub(crate) fn finish(self) -> Result<Puzzle, Diagnostic> {
        let Shape { problem, rows, cols, time } = self.shape;
        let grid = Grid::new(rows, cols, self.blocks).into();
        match (problem, self.start, self.goal) {
            (Problem::Tempter, None, _) => {
                Err(Fault::Missing(problem, Block::Start).at(self.header))
            }
            (_, _, None) => Err(Fault::Missing(problem, Block::Goal).at(self.header)),
            (Problem::Tempter, Some(start), Some(door)) => {
                Ok(Puzzle::Tempter(Tempter { grid, start, door, time }))
            }
            (Problem::Rescue, _, Some(angel)) => Ok(Puzzle::Rescue(Rescue { grid, angel })),
        }
    }
}
