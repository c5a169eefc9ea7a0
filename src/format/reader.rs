//! Finding the cases in an input.

use std::io::Read;
use std::iter::FusedIterator;
use std::ops::Range;

use super::case::Case;
use super::diagnostic::{Diagnostic, Place};
use super::fault::{Doubt, Fault};
use super::header::{Header, Numbers};
use super::lines::Lines;
use super::symbols::Likeness;
use super::warnings::Warnings;
use crate::maze::{Problem, Puzzle};

/// Reads the cases of an input one at a time, holding no more than one line and one case.
///
/// The problem is detected from the first header. After an error there are no more items.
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
    cases: usize,
    warnings: Warnings,
    /// Someone is typing, and waits for each answer before the next line.
    typed: bool,
    first_prose: Option<Place>,
    skipped_text: bool,
    /// The header met while looking past a case.
    upcoming: Option<Numbers>,
    /// A fault met while looking past a case that is itself sound.
    deferred: Option<Diagnostic>,
    done: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            problem: None,
            cases: 0,
            warnings: Warnings::default(),
            typed: false,
            first_prose: None,
            skipped_text: false,
            upcoming: None,
            deferred: None,
            done: false,
        }
    }

    /// The first ten doubts about what has been read so far, such as skipped prose.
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

    /// Whether the input holds text that is not part of any case.
    pub(crate) fn skipped_text(&self) -> bool {
        self.skipped_text
    }

    pub(crate) fn into_warnings(self) -> Warnings {
        self.warnings
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, Diagnostic> {
        let number = self.cases + 1;
        let Some(mut case) = self.find_case()? else {
            return match self.first_prose.take() {
                Some(place) if self.cases == 0 => Err(Fault::NoCase.at(place)),
                _ => Ok(None),
            };
        };
        let read = case.read_rows(&mut self.lines, |doubt, lines, span| {
            self.warnings.add(doubt, |doubt| doubt.at(lines.place(span)).in_case(number));
        });
        let puzzle = read.and_then(|()| self.look_past(&case)).and_then(|()| case.finish());
        self.cases = number;
        puzzle.map(Some).map_err(|fault| fault.in_case(number))
    }

    /// Skips prose up to the next case's header, and reads that.
    fn find_case(&mut self) -> Result<Option<Case>, Diagnostic> {
        while self.lines.skip_blanks()? {
            let words = self.lines.words();
            let Some(numbers) = self.upcoming.take().or_else(|| Numbers::find(words.clone()))
            else {
                self.skip_prose(Likeness::of(words.clone()), words.span())?;
                self.lines.skip_line();
                continue;
            };
            if numbers.span.start > self.lines.cursor() {
                let prose = words.until(numbers.span.start);
                self.skip_prose(Likeness::of(prose.clone()), prose.span())?;
            }
            let (header, end) = numbers
                .header(self.problem)
                .map_err(|fault| self.fault_in_next_case(fault, numbers.span.clone()))?;
            self.lines.skip_to(end);
            match header {
                Header::Case(shape) => {
                    self.problem = Some(shape.problem);
                    return Ok(Some(Case::new(shape, self.lines.place(numbers.span))));
                }
                Header::Separator => {}
                Header::End => {
                    self.skip_the_rest();
                    break;
                }
            }
        }
        Ok(None)
    }

    fn skip_prose(&mut self, likeness: Likeness, span: Range<usize>) -> Result<(), Diagnostic> {
        if likeness.is_only_symbols() {
            return Err(self.fault_in_next_case(Fault::HeaderDue, span));
        }
        self.skipped_text = true;
        self.first_prose.get_or_insert_with(|| self.lines.place(span.clone()));
        self.warnings.add(Doubt::Prose, |doubt| doubt.at(self.lines.place(span)));
        Ok(())
    }

    fn fault_in_next_case(&mut self, fault: Fault, span: Range<usize>) -> Diagnostic {
        fault.at(self.lines.place(span)).in_case(self.cases + 1)
    }

    /// A case is sound only once the text after it proves not to be a row.
    fn look_past(&mut self, case: &Case) -> Result<(), Diagnostic> {
        if self.typed && self.lines.words().peek().is_none() {
            return Ok(());
        }
        match self.lines.skip_blanks() {
            Ok(true) => {
                self.upcoming = Numbers::find(self.lines.words());
                return case.refuse_extra_row(&mut self.lines, self.upcoming.as_ref());
            }
            Ok(false) => {}
            Err(fault) => self.deferred = Some(fault),
        }
        Ok(())
    }

    /// Text after `0 0 0` is ignored, but a case there was probably meant to be read.
    fn skip_the_rest(&mut self) {
        while !self.typed {
            let more = self.lines.skip_blanks();
            self.skipped_text |= !matches!(more, Ok(false));
            if !matches!(more, Ok(true)) {
                return;
            }
            if let Some(numbers) = Numbers::find(self.lines.words()) {
                return self
                    .warnings
                    .add(Doubt::AfterTheEnd, |doubt| doubt.at(self.lines.place(numbers.span)));
            }
            self.lines.skip_line();
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.done {
            return None;
        }
        let item = self.deferred.take().map_or_else(|| self.next_case(), Err).transpose();
        self.done = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
