//! Building one case from its rows.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use super::ambiguity::{Ambiguity, Choice, Conflict};
use super::diagnostic::{Diagnostic, Place};
use super::dialect::Dialect;
use super::ellipsis::{DottedRow, check_shares, dots_per_ellipsis, has_two_dots};
use super::fault::{Doubt, Fault};
use super::header::{Numbers, Shape};
use super::layout::Layout;
use super::lines::Lines;
use super::lookahead::filled_lines;
use super::margin::Margin;
use super::markup::prefix;
use super::row::{empty_cell, row_end};
use super::symbols::{self, ELLIPSIS, Likeness};
use super::unread::Unread;
use super::warnings::Warnings;
use super::words::Words;
use crate::maze::{Block, Grid, Pos, Problem, Puzzle, Rescue, Tempter};

type Located = (Fault, Range<usize>);

pub(crate) struct Case {
    shape: Shape,
    dialect: &'static Dialect,
    header: Place,
    blocks: Vec<Block>,
    rows_read: usize,
    margin: Margin,
    /// All the rows are one unbroken run of symbols.
    is_unbroken: bool,
    is_unread_kind: bool,
    layout: Option<Layout>,
    start: Option<Pos>,
    goal: Option<Pos>,
    /// The first of `x`, `X` and Tempter's `#` that the case used.
    spelling: Option<char>,
    /// The doubts about the current row. Each kind is raised once a case.
    doubts: Vec<(Doubt, Range<usize>)>,
    warned_of_mix: bool,
    warned_of_ellipsis: bool,
    /// What the rows have shown of their spelling, if they were not all clean.
    untidy: Option<Box<Untidy>>,
    /// The line of the last row, and how far below the row or header before it that was.
    line: u64,
    line_spacing: u64,
}

/// The evidence for a second reading.
#[derive(Default)]
struct Untidy {
    first_capital_x: Option<Place>,
    has_capital_end: bool,
    /// The rows with several `…`, and where the first of them is.
    dotted_rows: Vec<DottedRow>,
    first_dotted_row: Option<Place>,
    /// The rows with any `…`, and whether one of them has two dots side by side.
    shortened_rows: Vec<usize>,
    has_two_dots: bool,
}

impl Case {
    /// `lines` is on the header's line.
    pub(super) fn new<R: Read>(
        shape: Shape,
        dialect: &'static Dialect,
        header: Place,
        layout: Option<Layout>,
        lines: &Lines<R>,
    ) -> Self {
        Self {
            shape,
            dialect,
            line: header.line,
            line_spacing: 1,
            header,
            blocks: Vec::with_capacity(shape.rows * shape.cols),
            rows_read: 0,
            margin: Margin::under(lines.text()),
            is_unbroken: false,
            is_unread_kind: false,
            layout,
            start: None,
            goal: None,
            spelling: None,
            doubts: Vec::new(),
            warned_of_mix: false,
            warned_of_ellipsis: false,
            untidy: None,
        }
    }

    pub(super) fn read_rows<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        mut warn: impl FnMut(Doubt, &mut Lines<R>, Range<usize>),
    ) -> Result<(), Diagnostic> {
        while self.rows_read < self.shape.rows {
            let cols = self.shape.cols;
            let span = if self.margin.may_be_empty()
                && lines.take_line_if(cols, |row| self.push_clean_row(row))
            {
                self.margin.note_empty();
                0..cols
            } else {
                let span = self.read_row(lines).map_err(|fault| self.explained(fault, lines))?;
                self.note_spelling(lines, span.clone());
                self.doubts.drain(..).for_each(|(doubt, span)| warn(doubt, lines, span));
                span
            };
            if let Some(layout) = &mut self.layout {
                layout.rows.push((lines.number(), span));
            }
            (self.line_spacing, self.line) = (lines.number() - self.line, lines.number());
            lines.note_row();
            self.rows_read += 1;
        }
        Ok(())
    }

    fn note_spelling<R: Read>(&mut self, lines: &mut Lines<R>, span: Range<usize>) {
        let row = || lines.words_from(span.start).until(span.end);
        let ellipses = row().plain().enumerate().filter(|&(_, c)| c == ELLIPSIS).enumerate();
        let starts: Vec<usize> = ellipses.map(|(earlier, (at, _))| at + 2 * earlier).collect();
        let has_capital_end = row().plain().any(|c| matches!(c, 'R' | 'A'));
        let x = row().flat_map(|word| word.symbols()).find(|&(_, c)| c == 'X');
        let untidy = self.untidy.get_or_insert_default();
        untidy.has_capital_end |= has_capital_end;
        if !starts.is_empty() {
            untidy.shortened_rows.push(self.rows_read);
            untidy.has_two_dots |= has_two_dots(row().plain());
        }
        if let Some((span, _)) = x {
            untidy.first_capital_x.get_or_insert_with(|| lines.place(span));
        }
        if starts.len() > 1 {
            untidy.dotted_rows.push((self.rows_read, starts));
            untidy.first_dotted_row.get_or_insert_with(|| lines.place(span));
        }
    }

    pub(super) fn skip_to_text<R: Read>(&self, lines: &mut Lines<R>) -> Result<bool, Diagnostic> {
        self.margin.skip_to_text(lines, self.shape.cols)
    }

    /// Whether this is a maze, sound or not, rather than two numbers in some other file.
    pub(super) fn is_recognised(&self) -> bool {
        self.rows_read > 0 || self.is_unread_kind
    }

    pub(super) fn take_layout(&mut self) -> Option<Layout> {
        self.layout.take()
    }

    /// Returns the row's span in its line.
    fn read_row<R: Read>(&mut self, lines: &mut Lines<R>) -> Result<Range<usize>, Diagnostic> {
        let Shape { rows, cols, .. } = self.shape;
        if !self.skip_to_text(lines)? {
            return Err(
                Fault::CutOff { found: self.rows_read, wanted: rows }.at(self.header.clone())
            );
        }
        let (start, mid_line) = (lines.cursor(), lines.number() == self.line);
        if !self.is_unbroken
            && let Some(next) = Numbers::starting(lines.words())
        {
            return Err(match self.rows_read {
                0 => Fault::NoRows.at(self.header.clone()),
                found => Fault::TooFewRows { found, wanted: rows }.at(lines.place(next.span)),
            });
        }
        if self.rows_read == 0 && rows > 1 {
            let first = lines.words().peek();
            self.is_unbroken = first.is_some_and(|word| word.symbols().count() == rows * cols);
        }
        if !mid_line {
            self.margin.check(lines, (if self.is_unbroken { 1 } else { rows }, cols))?;
        }
        if self.push_clean_row(lines.rest().trim_end().as_bytes()) {
            lines.skip_line();
            return Ok(start..start + cols);
        }
        let end = match lines.rest().char_indices().nth(cols).filter(|_| self.is_unbroken) {
            Some((length, _)) => start + length,
            None => row_end(lines.words(), cols, mid_line),
        };
        let row = self.push_row(lines.words().until(end));
        let end = row.map_err(|(fault, span)| fault.at(lines.place(span)))?;
        lines.skip_to(end);
        Ok(start..end)
    }

    /// A fault in the very first row may mean a kind of maze that is not read.
    fn explained<R: Read>(&mut self, fault: Diagnostic, lines: &mut Lines<R>) -> Diagnostic {
        const LEAST_NUMBER_LINES: usize = 4;
        if self.rows_read > 0 || lines.number() == self.line {
            return fault;
        }
        let mut top = vec![lines.text().to_owned()];
        if Unread::needs_more_lines(&top[0]) {
            top.extend(filled_lines(lines, LEAST_NUMBER_LINES.max(self.shape.rows - 1)));
        }
        let Some(kind) = Unread::under_header(&top, self.shape.cols) else { return fault };
        self.is_unread_kind = true;
        Fault::Unread(kind).at(lines.place(lines.words_from(0).span()))
    }

    /// The fast path, for a row just as the judges write it. False if the row needs a closer look.
    fn push_clean_row(&mut self, row: &[u8]) -> bool {
        let Shape { problem, cols, .. } = self.shape;
        let (lettered, letter) =
            if problem == Problem::Tempter { (Block::Wall, 'X') } else { (Block::Guard, 'x') };
        let is_foreign = !self.dialect.is_own() || self.spelling.is_some_and(|it| it != letter);
        if row.len() != cols || is_foreign {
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
    fn push_row(&mut self, row: Words<'_>) -> Result<usize, Located> {
        let Shape { rows, cols, .. } = self.shape;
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
        let block = match problem {
            Problem::Tempter => symbols::block(problem, c).ok_or(Fault::stray_in(problem, c)),
            Problem::Rescue => self.dialect.block(c).ok_or_else(|| Fault::stray(self.dialect, c)),
        };
        let block = block.map_err(|fault| (fault, span.clone()))?;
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
            Some(first) if !self.dialect.is_own() => {
                Err((Fault::Twice(self.dialect, c, first), span))
            }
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
        let is_foreign_row = !self.dialect.is_own()
            && whole.width == cols
            && text.clone().plain().all(|c| self.dialect.block(c).is_some());
        let is_row = whole.is_only_symbols() && self.could_be_row(lines)
            || is_foreign_row
            || match lines.number() - self.line {
                0 => Likeness::of(text.clone().until(first.span().end)).could_be_row_of(cols),
                // In a double-spaced file, "directly under" is two lines down.
                below => below <= self.line_spacing.max(1) && whole.could_be_row_of(cols),
            };
        let span = text.span();
        if is_row { Err(Fault::TooManyRows { rows }.at(lines.place(span))) } else { Ok(()) }
    }

    /// A row in a comment that the case does not stand in is no row of the case.
    fn could_be_row<R: Read>(&self, lines: &Lines<R>) -> bool {
        lines.is_on_last_row() || !self.margin.may_be_empty() || prefix(lines.text()).is_empty()
    }

    pub(super) fn finish(mut self, warnings: &mut Warnings) -> Result<Puzzle, Diagnostic> {
        let Some(untidy) = self.untidy.take() else { return self.into_puzzle() };
        let has_only_x = self.spelling == Some('X') && !self.warned_of_mix && self.dialect.is_own();
        let puzzle = self.into_puzzle()?;
        if let Some(place) = untidy.first_capital_x
            && has_only_x
            && !untidy.has_capital_end
            && puzzle.problem() == Problem::Rescue
            && puzzle.grid().count(Block::Wall) == 0
        {
            if let Some(conflict) = Conflict::over_capital_x(&puzzle) {
                return Err(Fault::Ambiguous(conflict).at(place));
            }
            warnings.add(Doubt::Chosen(Choice::literal(Ambiguity::CapitalX)), |it| it.at(place));
        }
        let mut whole_rows =
            (0..puzzle.grid().rows()).filter(|row| !untidy.shortened_rows.contains(row));
        let has_pair = |row| puzzle.grid().row(row).windows(2).any(|it| it == [Block::Floor; 2]);
        if let Some(place) = untidy.first_dotted_row
            && !untidy.has_two_dots
            && !whole_rows.any(has_pair)
        {
            check_shares(&puzzle, &untidy.dotted_rows).map_err(|it| it.at(place))?;
        }
        Ok(puzzle)
    }

    fn into_puzzle(self) -> Result<Puzzle, Diagnostic> {
        let Shape { problem, rows, cols, time } = self.shape;
        let grid = Arc::new(Grid::new(rows, cols, self.blocks));
        let has_no_start = || grid.count(Block::Start) == 0;
        match (problem, self.start, self.goal) {
            (_, _, None) if has_no_start() => Err(Fault::Unread(Unread::NoEnds).at(self.header)),
            (_, _, None) if !self.dialect.is_own() => {
                Err(Fault::Lacks(self.dialect, Block::Goal).at(self.header))
            }
            _ if self.dialect.needs_start() && has_no_start() => {
                Err(Fault::Lacks(self.dialect, Block::Start).at(self.header))
            }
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
