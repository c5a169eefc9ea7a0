//! Finding the cases in an input.

use std::collections::VecDeque;
use std::io::Read;
use std::iter::FusedIterator;
use std::ops::Range;

use super::case::Case;
use super::diagnostic::{Diagnostic, Place};
use super::dialect::{Dialect, OWN};
use super::drawing::{self, Drawing};
use super::fault::{Doubt, Fault};
use super::header::{Header, Numbers, Shape};
use super::headerless;
use super::hidden_rows::refuse_rows;
use super::layout::Layout;
use super::lines::Lines;
use super::lookahead::{alphabet_of_rows, filled_lines, find_header, remark_follows, rows_follow};
use super::prose::Skipped;
use super::spaces::fill_in_road;
use super::unread::Unread;
use super::warnings::Warnings;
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
    lines: Lines<R>,
    problem: Option<Problem>,
    /// What the rows are written in, once a case has settled that.
    dialect: Option<&'static Dialect>,
    /// Whether the road is spaces, once a case has had any road.
    has_spaces: Option<bool>,
    /// The number of cases that the input has announced, and where.
    announced: Option<(i128, Place)>,
    /// A `0 0 0` before the first case, and the line of that case.
    early_end: Option<(Place, u64)>,
    cases: usize,
    warnings: Warnings,
    /// Someone is typing, and waits for each answer before the next line.
    typed: bool,
    /// The text since the last case.
    prose: Vec<Skipped>,
    skipped_text: bool,
    met_a_maze: bool,
    /// Of the last case, if that is wanted.
    layout: Option<Layout>,
    /// The header met while looking past a case.
    upcoming: Option<Numbers>,
    /// What is known already: mazes with no header, or a fault beyond a case that is itself sound.
    ready: VecDeque<Result<Puzzle, Diagnostic>>,
    done: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            problem: None,
            dialect: None,
            has_spaces: None,
            announced: None,
            early_end: None,
            cases: 0,
            warnings: Warnings::default(),
            typed: false,
            prose: Vec::new(),
            skipped_text: false,
            met_a_maze: false,
            layout: None,
            upcoming: None,
            ready: VecDeque::new(),
            done: false,
        }
    }

    /// The first ten doubts about what has been read so far, such as a run of skipped prose.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings.first
    }

    /// How many warnings there have been, counting those beyond the first ten.
    pub fn warning_count(&self) -> u64 {
        self.warnings.count
    }

    pub(crate) fn typed(self, typed: bool) -> Self {
        Self { typed, ..self }
    }

    pub(super) fn keeping_layout(self) -> Self {
        Self { layout: Some(Layout::default()), ..self }
    }

    /// Where the last case lies, if it has a header and the judges' own symbols.
    pub(super) fn into_layout(self) -> Option<Layout> {
        self.layout
            .filter(|layout| !layout.rows.is_empty() && self.dialect.is_none_or(Dialect::is_own))
    }

    /// Whether the input holds text that is not part of any case.
    pub(crate) fn skipped_text(&self) -> bool {
        self.skipped_text || self.lines.has_met_markup()
    }

    /// False if the input is some other kind of file, rather than a maze with a fault.
    pub(crate) fn met_a_maze(&self) -> bool {
        self.met_a_maze || self.lines.is_unreadable()
    }

    pub(crate) fn all_warnings(&self) -> &Warnings {
        &self.warnings
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, Diagnostic> {
        let number = self.cases + 1;
        let Some(mut case) = self.find_case()? else { return self.finish() };
        let read = case.read_rows(&mut self.lines, |doubt, lines, span| {
            self.warnings.add(doubt, |doubt| doubt.at(lines.place(span)).in_case(number));
        });
        self.met_a_maze |= case.is_recognised();
        self.layout = case.take_layout();
        let puzzle = read
            .and_then(|()| self.look_past(&case))
            .and_then(|()| case.finish(&mut self.warnings));
        let puzzle = puzzle.map_err(|fault| fault.in_case(number))?;
        // A prison with no road might be OpenJudge's, which only a later case can tell.
        if (self.dialect.is_none() || self.has_spaces.is_none())
            && puzzle.grid().count(Block::Floor) > 0
        {
            self.dialect.get_or_insert(OWN);
            self.has_spaces.get_or_insert(false);
        }
        self.cases = number;
        Ok(Some(puzzle))
    }

    /// Skips prose up to the next case's header, and reads that.
    fn find_case(&mut self) -> Result<Option<Case>, Diagnostic> {
        while self.lines.skip_blanks()? {
            let Some(numbers) = self.upcoming.take().or_else(|| self.header_on_this_line()) else {
                self.skip_prose(self.lines.text().len());
                continue;
            };
            self.skip_prose(numbers.span.start);
            if self.cases == 0 && !self.typed {
                self.look_at_first_header(&numbers)?;
            }
            let (header, end) = match numbers.header(self.problem) {
                Ok(header) => header,
                Err(fault) => return Err(self.fault_in_next_case(fault, numbers.span)),
            };
            self.lines.skip_to(end);
            match header {
                Header::Case(shape) => return self.begin_case(shape, numbers.span).map(Some),
                Header::Separator => {}
                Header::End => {
                    self.close_prose_unless_first()?;
                    let zeros = self.lines.place(numbers.span.start..end);
                    self.early_end = self.skip_the_rest().map(|line| (zeros, line));
                    break;
                }
            }
        }
        Ok(None)
    }

    fn header_on_this_line(&mut self) -> Option<Numbers> {
        let numbers = find_header(&mut self.lines, self.cases > 0)?;
        let is_in_list = !self.prose.is_empty()
            && self.lines.text().contains(',')
            && Skipped::leaves_list_open(&self.prose)
            && !rows_follow(&mut self.lines, &numbers);
        (!is_in_list).then_some(numbers)
    }

    /// The first numbers tell whether this is a maze at all, and may be the top of a matrix.
    fn look_at_first_header(&mut self, numbers: &Numbers) -> Result<(), Diagnostic> {
        if rows_follow(&mut self.lines, numbers) {
            self.met_a_maze = true;
            return Ok(());
        }
        let (top, below) = (self.lines.text().to_owned(), filled_lines(&mut self.lines, 2));
        let kind_of = |below: &[String]| {
            Unread::of_lines([&top].into_iter().chain(below).map(String::as_str))
        };
        match kind_of(&below) {
            Some(kind) if Unread::is_more_than_headers(&top, &below) => {
                let all = filled_lines(&mut self.lines, Problem::Rescue.max_side());
                let kind = kind_of(&all).unwrap_or(kind);
                self.met_a_maze = true;
                Err(Fault::Unread(kind).at(self.lines.place(numbers.span.clone())))
            }
            _ => Ok(()),
        }
    }

    fn begin_case(&mut self, shape: Shape, span: Range<usize>) -> Result<Case, Diagnostic> {
        self.problem = Some(shape.problem);
        let header = self.lines.place(span.clone());
        let remark = (!self.lines.rest().is_empty() && remark_follows(&mut self.lines, shape.cols))
            .then(|| self.lines.put_aside(self.lines.text().len()));
        let has_spaces = self.has_spaces != Some(false) && fill_in_road(&mut self.lines, shape);
        let mut news = None;
        if shape.problem == Problem::Rescue && self.dialect.is_none() {
            let dialect =
                Dialect::nearest(alphabet_of_rows(&mut self.lines, shape.rows, shape.cols));
            news = (!dialect.is_own() && !dialect.has_spaces()).then_some(dialect);
        }
        if self.cases == 0 {
            // It may take a later case to show that this is a count.
            let count = self.prose.last();
            self.announced = count.and_then(|line| Some((line.lone_integer()?, line.whole())));
            if self.announced.is_some() && news.is_some_and(|dialect| dialect.is_counted) {
                self.prose.pop();
            }
        }
        self.close_prose()?;
        if let Some(remark) = remark {
            self.warnings.add_prose(&[remark]);
            self.skipped_text = true;
        }
        if let Some(dialect) = news {
            self.dialect = news;
            self.met_a_maze = true;
            self.warnings
                .add(Doubt::Converted(dialect, has_spaces), |doubt| doubt.at(header.clone()));
        } else if has_spaces && self.has_spaces.is_none() {
            self.warnings.add(Doubt::SpacesAsRoad, |doubt| doubt.at(header.clone()));
        }
        if has_spaces {
            self.has_spaces = Some(true);
            // An edit could not be put back among spaces, so the layout is not kept.
            self.layout = None;
        }
        let layout = self.layout.is_some().then(|| Layout::under((header.line, span)));
        Ok(Case::new(shape, news.or(self.dialect).unwrap_or(OWN), header, layout, &self.lines))
    }

    /// Puts the line aside, up to `end`.
    #[inline]
    fn skip_prose(&mut self, end: usize) {
        if end > self.lines.cursor() {
            self.prose.push(self.lines.put_aside(end));
            self.skipped_text = true;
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
        if let Some(fault) =
            bare.map(|it| Fault::HeaderDue.at(it.top())).or_else(|| refuse_rows(&prose).err())
        {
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

    fn fault_in_next_case(&mut self, fault: Fault, span: Range<usize>) -> Diagnostic {
        fault.at(self.lines.place(span)).in_case(self.cases + 1)
    }

    /// A case is sound only once the text after it proves not to be a row.
    fn look_past(&mut self, case: &Case) -> Result<(), Diagnostic> {
        if self.typed && self.lines.words().peek().is_none() {
            return Ok(());
        }
        match case.skip_to_text(&mut self.lines) {
            Ok(true) => {
                self.upcoming = find_header(&mut self.lines, true);
                return case.refuse_extra_row(&mut self.lines, self.upcoming.as_ref());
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
            self.skipped_text |= !matches!(more, Ok(false));
            if !matches!(more, Ok(true)) {
                break;
            }
            if let Some(numbers) = find_header(&mut self.lines, false) {
                if !std::mem::replace(&mut has_warned, true) {
                    let place = self.lines.place(numbers.span.clone());
                    self.warnings.add(Doubt::AfterTheEnd, |doubt| doubt.at(place));
                }
                if self.cases > 0 {
                    return None;
                } else if rows_follow(&mut self.lines, &numbers) {
                    return Some(self.lines.number());
                }
            }
            if self.cases == 0 {
                rest.push(self.lines.put_aside(self.lines.text().len()));
            }
            self.lines.skip_line();
        }
        let mut drawings = drawing::find(&rest).into_iter().map(|lines| Drawing(&rest[lines]));
        let Drawing(rows) = drawings.find(|it| it.0.len() > 1 && it.has_both_ends())?;
        self.warnings.add(Doubt::MazeAfterTheEnd, |doubt| doubt.at(rows[0].whole()));
        Some(rows[0].number)
    }

    /// There is no further header. If there was none at all, the text itself may be mazes.
    fn finish(&mut self) -> Result<Option<Puzzle>, Diagnostic> {
        self.done = true;
        self.close_prose_unless_first()?;
        if let Some((count, place)) = self.announced.take()
            && self.dialect.is_some_and(|dialect| dialect.is_counted)
            && count != self.cases as i128
        {
            self.warnings.add(Doubt::Miscounted(count, self.cases), |doubt| doubt.at(place));
        }
        self.met_a_maze |= self.early_end.is_some();
        let mut page = std::mem::take(&mut self.prose);
        let Some(first) = page.first().map(Skipped::whole) else { return Ok(None) };
        page.extend(self.lines.take_wordless());
        self.ready = headerless::read(page, &mut self.warnings).into();
        self.met_a_maze = !self.ready.is_empty() || self.early_end.is_some();
        let no_case = match self.early_end.take() {
            Some((zeros, line)) => Fault::EndsTooSoon(line).at(zeros),
            None => Fault::NoCase.at(first),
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
        item
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
