//! Builds one case from the rows under its header.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ambiguity::{check_capital_x, check_ellipses};
use super::diagnostic::{Diagnostic, Location};
use super::dialect::{Alphabet, Dialect, symbol_under_header, unknown_symbol};
use super::header::{Dimensions, IntegerRun};
use super::lines::LineCursor;
use super::lookahead::{filled_lines, row_end};
use super::margin::Margin;
use super::markup::prefix;
use super::symbols::{self, ELLIPSIS, is_maze_symbol, symbol};
use super::unsupported;
use super::warnings::Warnings;
use super::words::{LineWords, SymbolCount, cells_in};
use crate::catalogue::{Text, keep};
use crate::maze::{Block, Grid, Pos, Problem, Puzzle, Rescue, Tempter};

pub(super) struct CaseBuilder {
    size: Dimensions,
    dialect: &'static Dialect,
    header: Location,
    blocks: Vec<Block>,
    rows_read: usize,
    margin: Margin,
    /// All the rows are one unbroken run of symbols.
    is_unbroken: bool,
    /// This is a maze, sound or not, rather than two numbers in some other file.
    pub is_recognised: bool,
    pub warnings: Vec<Diagnostic>,
    start: Option<Pos>,
    goal: Option<Pos>,
    /// A case should keep to the first of `x`, `X` and Tempter's `#` that it uses.
    spelling: Option<char>,
    has_mixed_spelling: bool,
    /// Rows that are not clean add to these four, which show whether there is a second reading.
    alphabet: Alphabet,
    first_capital_x: Option<Box<Location>>,
    shortened_rows: FxHashMap<usize, String>,
    first_row_with_ellipses: Option<Box<Location>>,
    /// The last row is on this line, and so far below the row or header before it.
    line: u64,
    line_spacing: u64,
}

impl CaseBuilder {
    pub(super) fn new(
        size: Dimensions,
        dialect: &'static Dialect,
        header: Location,
        margin: Margin,
    ) -> Self {
        Self {
            size,
            dialect,
            line: header.line,
            line_spacing: 1,
            header,
            blocks: Vec::with_capacity(size.rows * size.cols),
            rows_read: 0,
            margin,
            is_unbroken: false,
            is_recognised: false,
            warnings: Vec::new(),
            start: None,
            goal: None,
            spelling: None,
            has_mixed_spelling: false,
            alphabet: Alphabet::default(),
            first_capital_x: None,
            shortened_rows: FxHashMap::default(),
            first_row_with_ellipses: None,
        }
    }

    pub(super) fn read_rows(
        &mut self,
        lines: &mut LineCursor<impl Read>,
    ) -> Result<(), Diagnostic> {
        let Dimensions { rows, cols, .. } = self.size;
        while self.rows_read < rows {
            if self.margin.may_be_empty() && lines.take_line_if(cols, |it| self.push_clean_row(it))
            {
                self.margin.note_empty();
                lines.note_row(0..cols);
            } else {
                let span = self.read_row(lines).map_err(|it| self.explain(it, lines))?;
                lines.note_row(span);
            }
            (self.line_spacing, self.line) = (lines.number - self.line, lines.number);
            (self.rows_read, self.is_recognised) = (self.rows_read + 1, true);
        }
        Ok(())
    }

    pub(super) fn skip_to_text(
        &self,
        lines: &mut LineCursor<impl Read>,
    ) -> Result<bool, Diagnostic> {
        self.margin.skip_to_text(lines, self.size.cols)
    }

    /// Returns the row's span in its line.
    fn read_row(&mut self, lines: &mut LineCursor<impl Read>) -> Result<Range<usize>, Diagnostic> {
        let (Dimensions { rows, cols, .. }, found) = (self.size, self.rows_read);
        if !self.skip_to_text(lines)? {
            return Err(self.header.clone().error(keep!("read-cut-off", found, rows)));
        }
        let (start, mid_line) = (lines.cursor, lines.number == self.line);
        if let Some(next) = IntegerRun::starting(lines.words()).filter(|_| !self.is_unbroken) {
            let too_few = keep!("read-too-few-rows", rows = found, wanted = rows);
            return Err(match found {
                0 => self.header.clone().error(keep!("read-no-rows")),
                _ => lines.locate(next.span).error(too_few),
            });
        }
        if found == 0 && rows > 1 {
            let first = lines.words().peek();
            self.is_unbroken = first.is_some_and(|word| word.symbols().count() == rows * cols);
        }
        if !mid_line {
            self.margin.check(lines, if self.is_unbroken { 1 } else { rows }, cols)?;
        }
        if self.push_clean_row(lines.rest().trim_end().as_bytes()) {
            lines.skip_line();
            return Ok(start..start + cols);
        }
        let end = match lines.rest().char_indices().nth(cols).filter(|_| self.is_unbroken) {
            Some((length, _)) => start + length,
            None => row_end(lines.words(), cols, mid_line),
        };
        let span = lines.words().until(end).span();
        self.push_row(lines, end)?;
        lines.cursor = span.end;
        Ok(span)
    }

    /// A fault in the very first row may mean a kind of maze that is not read.
    fn explain(&mut self, fault: Diagnostic, lines: &mut LineCursor<impl Read>) -> Diagnostic {
        if self.rows_read > 0 || lines.number == self.line {
            return fault;
        }
        let mut top = vec![lines.text().to_owned()];
        // Integers may be a grid of digits, or up to four lines of coordinates above the rows.
        if unsupported::is_integers(&top[0]) {
            top.extend(filled_lines(lines, (self.size.rows - 1).max(4)));
        }
        let Some(kind) = unsupported::under_header(&top, self.size.cols) else { return fault };
        self.is_recognised = true;
        lines.locate(lines.words_from(0).span()).error(kind)
    }

    /// Reads a row quickly if it is just as the judges write it, and otherwise changes nothing.
    fn push_clean_row(&mut self, row: &[u8]) -> bool {
        let Dimensions { problem, cols, .. } = self.size;
        let lettered = symbols::lettered_block(problem);
        let letter = symbol(problem, lettered);
        let is_foreign = !self.dialect.is_rescue() || self.spelling.is_some_and(|it| it != letter);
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

    /// Returns false, and notes nothing, if the last row has one too many. `kinds` are that row's.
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
        let is_tempter = self.size.problem == Problem::Tempter;
        let start = if is_tempter { note(Block::Start, self.start) } else { Some(None) };
        let (Some(start), Some(goal)) = (start, note(Block::Goal, self.goal)) else { return false };
        (self.start, self.goal) = (start, goal);
        true
    }

    /// Reads the row from the cursor to `end`, in any accepted spelling.
    fn push_row(&mut self, lines: &LineCursor<impl Read>, end: usize) -> Result<(), Diagnostic> {
        let (Dimensions { rows, cols, .. }, row) = (self.size, lines.words().until(end));
        if let Some(gap) = empty_cell(row.clone(), cols) {
            return Err(lines.locate(gap).error(keep!("read-empty-cell")));
        }
        let ellipses = row.clone().plain().filter(|&c| c == ELLIPSIS).count();
        let dots = (cols + ellipses).saturating_sub(row.clone().plain().count());
        let (mut width, mut noticed) = (0, Vec::new());
        for (span, c) in row.clone().flat_map(|word| word.symbols()) {
            let here = || lines.locate(span.clone());
            let mut warn = |message| noticed.push(here().warning(message));
            let (block, count) = if c == ELLIPSIS {
                if self.shortened_rows.is_empty() {
                    warn(keep!("read-ellipsis"));
                }
                let symbols = || row.clone().plain().collect();
                self.shortened_rows.entry(self.rows_read).or_insert_with(symbols);
                // Editors shorten exactly three dots, and blogs any two or more.
                if dots != 3 * ellipses && (ellipses > 1 || dots < 2) {
                    return Err(here().error(keep!("read-ambiguous-ellipsis", blocks = cols)));
                }
                (Block::Floor, dots / ellipses)
            } else {
                (self.note_symbol(c, width, warn).map_err(|fault| here().error(fault))?, 1)
            };
            if c == 'X' {
                self.first_capital_x.get_or_insert_with(|| here().into());
            }
            width += count;
            if width <= cols {
                self.blocks.extend(std::iter::repeat_n(block, count));
            }
        }
        if ellipses > 1 {
            self.first_row_with_ellipses.get_or_insert_with(|| lines.locate(row.span()).into());
        }
        if width != cols {
            let is_swapped = self.rows_read == 0 && width == rows;
            let fault = keep!("read-row-width", blocks = width, wanted = cols, is_swapped);
            return Err(lines.locate(row.span()).error(fault));
        }
        self.warnings.append(&mut noticed);
        Ok(())
    }

    fn note_symbol(&mut self, c: char, col: usize, warn: impl FnOnce(Text)) -> Result<Block, Text> {
        let (problem, pos) = (self.size.problem, Pos::new(self.rows_read, col));
        let is_tempter = problem == Problem::Tempter;
        let block = match is_tempter || self.dialect.is_rescue() && is_maze_symbol(c) {
            true => symbols::block(problem, c).ok_or_else(|| self.blame(c))?,
            false => self.dialect.block(c)?,
        };
        self.alphabet = self.alphabet.with(c);
        if block == symbols::lettered_block(problem) {
            let first = *self.spelling.get_or_insert(c);
            if first != c && !std::mem::replace(&mut self.has_mixed_spelling, true) {
                warn(keep!("read-mixed-spelling", first, second = c, is_tempter));
            }
        }
        let earlier = match block {
            Block::Start if is_tempter => self.start.replace(pos),
            Block::Goal => self.goal.replace(pos),
            _ => None,
        };
        let (Some(first), symbol) = (earlier, symbol(problem, block)) else { return Ok(block) };
        match self.dialect.is_rescue() {
            true => Err(keep!("read-second-end", problem, symbol, first)),
            false => Err(self.dialect.second_end(c, first)),
        }
    }

    /// A start or a goal of the header's own problem shows that the header is right.
    fn blame(&self, c: char) -> Text {
        match self.blocks.iter().any(|it| matches!(it, Block::Start | Block::Goal)) {
            true => unknown_symbol(self.size.problem, c),
            false => symbol_under_header(self.size.problem, c),
        }
    }

    /// Fails if what lies between the last row and the next header is one more row.
    pub(super) fn refuse_extra_row(
        &self,
        lines: &LineCursor<impl Read>,
        header: Option<&IntegerRun>,
    ) -> Result<(), Diagnostic> {
        let text = header.map_or(lines.words(), |header| lines.words().until(header.span.start));
        let Some(first) = text.peek() else { return Ok(()) };
        let (Dimensions { rows, cols, .. }, whole) = (self.size, SymbolCount::of(text.clone()));
        let is_foreign_row = !self.dialect.is_rescue()
            && whole.width == cols
            && self.dialect.has_all(text.clone().plain().collect());
        // A row in a comment that the case does not stand in is no row of the case.
        let has_same_margin = lines.is_on_last_row()
            || !self.margin.may_be_empty()
            || prefix(lines.text()).is_empty();
        let is_row = whole.is_only_symbols() && has_same_margin
            || is_foreign_row
            || match lines.number - self.line {
                0 => SymbolCount::of([first]).could_be_row_of(cols),
                // In a double-spaced file, "directly under" is two lines down.
                below => below <= self.line_spacing.max(1) && whole.could_be_row_of(cols),
            };
        if is_row {
            Err(lines.locate(text.span()).error(keep!("read-too-many-rows", rows)))
        } else {
            Ok(())
        }
    }

    pub(super) fn finish(self, warnings: &mut Warnings) -> Result<Puzzle, Diagnostic> {
        let Dimensions { problem, rows, cols, time } = self.size;
        let grid = Arc::new(Grid::new(rows, cols, self.blocks));
        let has_no_start = || grid.count(Block::Start) == 0;
        let missing = |end| match self.dialect.is_rescue() {
            true => keep!("read-missing-end", problem, symbol = symbol(problem, end)),
            false => self.dialect.missing_end(end),
        };
        let puzzle = match (problem, self.start, self.goal) {
            (_, _, None) if has_no_start() => Err(keep!("unsupported-no-ends")),
            (_, _, None) => Err(missing(Block::Goal)),
            (Problem::Tempter, Some(start), Some(door)) => {
                Ok(Puzzle::Tempter(Tempter { grid, start, door, time }))
            }
            (Problem::Rescue, _, Some(angel)) if !self.dialect.needs_start() || !has_no_start() => {
                Ok(Puzzle::Rescue(Rescue { grid, angel }))
            }
            _ => Err(missing(Block::Start)),
        };
        let puzzle = puzzle.map_err(|fault| self.header.error(fault))?;
        if let (Some(at), Problem::Rescue, Some('X')) =
            (self.first_capital_x, problem, self.spelling)
        {
            check_capital_x(puzzle.grid(), self.alphabet, &at, warnings)?;
        }
        if let Some(at) = self.first_row_with_ellipses {
            check_ellipses(&puzzle, &self.shortened_rows).map_err(|fault| at.error(fault))?;
        }
        Ok(puzzle)
    }
}

/// Finds the first gap in which a spreadsheet has left a cell empty. Tabs may be mere spacing,
/// so two of them count only in a row that is short, or that has single ones too.
fn empty_cell(row: LineWords<'_>, cols: usize) -> Option<Range<usize>> {
    let gaps = || row.clone().skip(1);
    let tabs_end_cells =
        || gaps().any(|word| word.gap == "\t") || SymbolCount::of(row.clone()).width < cols;
    let after_tabs = || gaps().find(|word| word.gap.contains("\t\t")).filter(|_| tabs_end_cells());
    let word = gaps().find(|word| cells_in(word.gap) > 1).or_else(after_tabs)?;
    Some(word.start - word.gap.len()..word.start)
}
