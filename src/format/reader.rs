//! Finds the cases in an input.

use std::collections::VecDeque;
use std::io::Read;
use std::iter::FusedIterator;
use std::ops::Range;

use super::case::CaseBuilder;
use super::diagnostic::{Diagnostic, Location};
use super::dialect::{Dialect, RESCUE};
use super::drawing::{self, Drawing};
use super::fragment::Fragment;
use super::header::{Dimensions, Header, IntegerRun};
use super::hidden_rows::refuse_rows;
use super::lines::{LineCursor, LineSpan};
use super::lookahead::{alphabet_of_rows, comment_follows, filled_lines, find_header, rows_follow};
use super::margin::Margin;
use super::spaces::fill_in_road;
use super::warnings::Warnings;
use super::{headerless, unsupported};
use crate::catalogue::keep;
use crate::maze::{Block, Problem, Puzzle};

/// Reads the cases of an input one at a time, holding no more than one case and the text before it.
///
/// The problem is detected from the first header. Mazes in the formats of other judges and courses
/// are read as Rescue. After an error there are no more items.
///
/// ```
/// let mut reader = mazestep::Reader::new("1 2\nra\n2 3\nr.a\n..\n".as_bytes());
/// assert!(reader.next().unwrap().is_ok());
/// let fault = reader.next().unwrap().unwrap_err();
/// assert_eq!((fault.line(), fault.column()), (5, 1));
/// assert_eq!(fault.to_string(), "5:1: case 2: the row has 2 blocks, not 3");
/// ```
pub struct Reader<R> {
    lines: LineCursor<R>,
    problem: Option<Problem>,
    /// A file keeps to one dialect, once a case has settled it.
    dialect: Option<&'static Dialect>,
    /// The first case with any road settles whether the road is spaces.
    has_spaces: Option<bool>,
    /// A lone integer above the first case may announce the number of cases.
    announced: Option<(i128, Location)>,
    /// A `0 0 0` before the first case is kept with the line of that case, for the message.
    early_end: Option<(Location, u64)>,
    cases: usize,
    warnings: Warnings,
    /// Someone is typing, and waits for each answer before the next line.
    typed: bool,
    /// The text since the last case is kept until it is known what follows it.
    prose: Vec<Fragment>,
    met_a_maze: bool,
    /// Looking past a case has already found the next header.
    upcoming: Option<IntegerRun>,
    /// Mazes with no header wait here, as does a fault beyond a case that is itself sound.
    ready: VecDeque<Result<Puzzle, Diagnostic>>,
    done: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: LineCursor::new(input),
            problem: None,
            dialect: None,
            has_spaces: None,
            announced: None,
            early_end: None,
            cases: 0,
            warnings: Warnings::default(),
            typed: false,
            prose: Vec::new(),
            met_a_maze: false,
            upcoming: None,
            ready: VecDeque::new(),
            done: false,
        }
    }

    /// Returns the first ten warnings so far, such as that for a run of skipped prose.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings.first
    }

    /// Counts the warnings so far, with those beyond the first ten.
    pub fn warning_count(&self) -> u64 {
        self.warnings.count
    }

    pub(crate) fn typed(self, typed: bool) -> Self {
        Self { typed, ..self }
    }

    /// Returns a case with the line and span of its header and of each row. It gives `None` unless
    /// the case has a header and the judges' own symbols, as an edit could not be put back.
    pub(super) fn locate_case(mut self, index: usize) -> Option<(Puzzle, Vec<LineSpan>)> {
        self.lines.spans = Some(Vec::new());
        let puzzle = self.nth(index)?.ok()?;
        let is_plain = self.dialect.is_none_or(Dialect::is_rescue) && self.has_spaces != Some(true);
        Some((puzzle, self.lines.spans.filter(|spans| is_plain && !spans.is_empty())?))
    }

    /// This is false if the input is some other kind of file, rather than a maze with a fault.
    pub(crate) fn met_a_maze(&self) -> bool {
        self.met_a_maze || self.lines.source.is_unreadable
    }

    pub(crate) fn all_warnings(&self) -> &Warnings {
        &self.warnings
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, Diagnostic> {
        let number = self.cases + 1;
        let Some(mut case) = self.find_case()? else { return self.finish() };
        let read = case.read_rows(&mut self.lines);
        for warning in &case.warnings {
            self.warnings.add(|| warning.clone().in_case(number));
        }
        self.met_a_maze |= case.is_recognised;
        let puzzle = read
            .and_then(|()| self.look_past(&case))
            .and_then(|()| case.finish(&mut self.warnings));
        let puzzle = puzzle.map_err(|fault| fault.in_case(number))?;
        // A prison with no road might be OpenJudge's, which only a later case can tell.
        if (self.dialect.is_none() || self.has_spaces.is_none())
            && puzzle.grid().count(Block::Floor) > 0
        {
            self.dialect.get_or_insert(RESCUE);
            self.has_spaces.get_or_insert(false);
        }
        self.cases = number;
        Ok(Some(puzzle))
    }

    /// Skips prose up to the next case's header, and reads that.
    fn find_case(&mut self) -> Result<Option<CaseBuilder>, Diagnostic> {
        while self.lines.skip_blanks()? {
            let Some(numbers) = self.upcoming.take().or_else(|| self.header_on_this_line()) else {
                self.skip_prose(self.lines.text().len());
                continue;
            };
            self.skip_prose(numbers.span.start);
            if self.cases == 0 && !self.typed {
                self.look_at_first_header(&numbers)?;
            }
            let (header, end) = numbers.header(self.problem).map_err(|fault| {
                self.lines.locate(numbers.span.clone()).error(fault).in_case(self.cases + 1)
            })?;
            self.lines.cursor = end;
            match header {
                Header::Case(size) => return self.begin_case(size, numbers.span).map(Some),
                Header::Separator => {}
                Header::End => {
                    self.close_prose_unless_first()?;
                    let zeros = self.lines.locate(numbers.span.start..end);
                    self.early_end = self.skip_the_rest().map(|line| (zeros, line));
                    break;
                }
            }
        }
        Ok(None)
    }

    fn header_on_this_line(&mut self) -> Option<IntegerRun> {
        let numbers = find_header(&mut self.lines, self.cases > 0)?;
        let is_in_list = !self.prose.is_empty()
            && self.lines.text().contains(',')
            && Fragment::leaves_list_open(&self.prose)
            && !rows_follow(&mut self.lines, &numbers);
        (!is_in_list).then_some(numbers)
    }

    /// The first numbers tell whether this is a maze at all, and may be the top of a matrix.
    fn look_at_first_header(&mut self, numbers: &IntegerRun) -> Result<(), Diagnostic> {
        if rows_follow(&mut self.lines, numbers) {
            self.met_a_maze = true;
            return Ok(());
        }
        let mut top = vec![self.lines.text().to_owned()];
        top.extend(filled_lines(&mut self.lines, Problem::Rescue.max_side()));
        let Some(kind) = unsupported::in_place_of_header(&top) else { return Ok(()) };
        self.met_a_maze = true;
        Err(self.lines.locate(numbers.span.clone()).error(kind))
    }

    fn begin_case(
        &mut self,
        size: Dimensions,
        span: Range<usize>,
    ) -> Result<CaseBuilder, Diagnostic> {
        self.problem = Some(size.problem);
        let header = self.lines.locate(span.clone());
        let has_comment = comment_follows(&mut self.lines, size.cols);
        let comment = has_comment.then(|| self.lines.put_aside(self.lines.text().len()));
        let has_spaces = self.has_spaces != Some(false) && fill_in_road(&mut self.lines, size);
        let mut new_dialect = None;
        if size.problem == Problem::Rescue && self.dialect.is_none() {
            let dialect = Dialect::nearest(alphabet_of_rows(&mut self.lines, size.rows, size.cols));
            new_dialect = (!dialect.is_rescue() && !dialect.has_spaces()).then_some(dialect);
        }
        if self.cases == 0 {
            // It may take a later case to show that this is a count.
            let count = self.prose.last();
            self.announced = count.and_then(|line| Some((line.lone_integer()?, line.location())));
            if self.announced.is_some() && new_dialect.is_some_and(|dialect| dialect.is_counted) {
                self.prose.pop();
            }
        }
        self.close_prose()?;
        if let Some(comment) = comment {
            self.warnings.add_prose(&[comment]);
        }
        if let Some(dialect) = new_dialect {
            self.dialect = new_dialect;
            self.met_a_maze = true;
            self.warnings.add(|| header.clone().warning(dialect.conversion(has_spaces)));
        } else if has_spaces && self.has_spaces.is_none() {
            self.warnings.add(|| header.clone().warning(keep!("read-spaces-as-road")));
        }
        self.has_spaces = has_spaces.then_some(true).or(self.has_spaces);
        if let Some(spans) = &mut self.lines.spans {
            *spans = vec![(header.line, span)];
        }
        let (dialect, margin) = (self.dialect.unwrap_or(RESCUE), Margin::under(self.lines.text()));
        Ok(CaseBuilder::new(size, dialect, header, margin))
    }

    /// Puts the line aside, up to `end`.
    #[inline]
    fn skip_prose(&mut self, end: usize) {
        if end > self.lines.cursor {
            self.prose.push(self.lines.put_aside(end));
        }
    }

    /// Gives the text since the last case its one warning, unless it holds rows that lack a header.
    #[inline]
    fn close_prose(&mut self) -> Result<(), Diagnostic> {
        if self.prose.is_empty() {
            return Ok(());
        }
        let prose = std::mem::take(&mut self.prose);
        let mut drawings = drawing::find(&prose).into_iter().map(|lines| Drawing(&prose[lines]));
        let bare = drawings.find(|drawing| drawing.lacks_header());
        let fault = bare.map(|it| it.top().error(keep!("read-header-due")));
        if let Some(fault) = fault.or_else(|| refuse_rows(&prose).err()) {
            self.met_a_maze = true;
            return Err(fault.in_case(self.cases + 1));
        }
        self.warnings.add_prose(&prose);
        Ok(())
    }

    /// Text before the first case is kept, as it may yet turn out to be a maze with no header.
    fn close_prose_unless_first(&mut self) -> Result<(), Diagnostic> {
        if self.cases > 0 { self.close_prose() } else { Ok(()) }
    }

    /// A case is sound only once the text after it proves not to be a row.
    fn look_past(&mut self, case: &CaseBuilder) -> Result<(), Diagnostic> {
        if self.typed && self.lines.words().peek().is_none() {
            return Ok(());
        }
        match case.skip_to_text(&mut self.lines) {
            Ok(true) => {
                self.upcoming = find_header(&mut self.lines, true);
                return case.refuse_extra_row(&self.lines, self.upcoming.as_ref());
            }
            Ok(false) => {}
            Err(fault) => self.ready.push_back(Err(fault)),
        }
        Ok(())
    }

    /// Text after `0 0 0` is ignored, but a case there was probably meant to be read.
    /// Returns that case's line, if there was none before.
    fn skip_the_rest(&mut self) -> Option<u64> {
        let (mut rest, mut has_warned) = (Vec::new(), false);
        while !self.typed {
            let more = self.lines.skip_blanks();
            if !matches!(more, Ok(true)) {
                break;
            }
            if let Some(numbers) = find_header(&mut self.lines, false) {
                if !std::mem::replace(&mut has_warned, true) {
                    let header = self.lines.locate(numbers.span.clone());
                    self.warnings.add(|| header.warning(keep!("read-after-the-end")));
                }
                if self.cases > 0 {
                    return None;
                } else if rows_follow(&mut self.lines, &numbers) {
                    return Some(self.lines.number);
                }
            }
            if self.cases == 0 {
                rest.push(self.lines.put_aside(self.lines.text().len()));
            }
            self.lines.skip_line();
        }
        let mut drawings = drawing::find(&rest).into_iter().map(|lines| Drawing(&rest[lines]));
        let Drawing(rows) = drawings.find(|it| it.0.len() > 1 && it.has_both_ends())?;
        self.warnings.add(|| rows[0].location().warning(keep!("read-maze-after-the-end")));
        Some(rows[0].number)
    }

    /// There is no further header. If there was none at all, the text itself may be mazes.
    fn finish(&mut self) -> Result<Option<Puzzle>, Diagnostic> {
        self.done = true;
        self.close_prose_unless_first()?;
        if let Some((announced, location)) = self.announced.take()
            && self.dialect.is_some_and(|dialect| dialect.is_counted)
            && announced != self.cases as i128
        {
            self.warnings
                .add(|| location.warning(keep!("read-miscounted", announced, cases = self.cases)));
        }
        self.met_a_maze |= self.early_end.is_some();
        let mut page = std::mem::take(&mut self.prose);
        let Some(first) = page.first().map(Fragment::location) else { return Ok(None) };
        page.append(&mut self.lines.wordless);
        self.ready = headerless::read(page, &mut self.warnings).into();
        self.met_a_maze = !self.ready.is_empty() || self.early_end.is_some();
        let no_case = match self.early_end.take() {
            Some((zeros, line)) => zeros.error(keep!("read-ends-too-soon", line)),
            None => first.error(keep!("read-no-case")),
        };
        self.ready.pop_front().unwrap_or(Err(no_case)).map(Some)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.ready.pop_front() {
            None if self.done => None,
            None => self.next_case().transpose(),
            ready => ready,
        };
        if !matches!(item, Some(Ok(_))) {
            self.done = true;
            self.ready.clear();
        }
        Some(item?.map_err(|fault| fault.decoded_as(self.lines.source.encoding())))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
