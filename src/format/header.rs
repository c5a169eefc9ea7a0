//! A header is two or three integers in a row, on one line.

use std::ops::Range;

use super::words::{LineWords, Word};
use crate::catalogue::{Text, keep};
use crate::maze::Problem;

/// Two or more integers in a row, which may or may not be a header.
#[derive(Default)]
pub(super) struct IntegerRun {
    pub span: Range<usize>,
    /// The run ends here, even if it is longer than `span`.
    pub run_end: usize,
    /// Five are enough to tell every kind of header from a run that is too long.
    values: [i128; 5],
    ends: [usize; 5],
    count: usize,
    /// The word after the run starts like a number too, as `5.5` and `5<br>` do.
    is_ragged: bool,
}

pub(super) enum Header {
    Case(Dimensions),
    /// Some files put `0 0` among Rescue cases.
    Separator,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Dimensions {
    pub problem: Problem,
    pub rows: usize,
    pub cols: usize,
    pub time: u64,
}

impl IntegerRun {
    /// Reads the run that starts at the very first word.
    pub(super) fn starting(mut words: LineWords<'_>) -> Option<Self> {
        let mut run = Self::default();
        let mut rest = words.clone();
        while run.count < run.values.len()
            && let Some((value, span)) = words.next_integer()
        {
            run.span = if run.count == 0 { span } else { run.span.start..span.end };
            (run.values[run.count], run.ends[run.count]) = (value, run.span.end);
            run.count += 1;
            rest = words.clone();
        }
        run.run_end = run.span.end;
        while run.count == run.values.len()
            && let Some((_, span)) = words.next_integer()
        {
            run.run_end = span.end;
        }
        let next_symbol = |word: Word<'_>| word.symbols().next().map(|(_, c)| c);
        run.is_ragged =
            run.count == 2 && rest.peek().and_then(next_symbol).is_some_and(|c| c.is_ascii_digit());
        (run.count >= 2).then_some(run)
    }

    /// Finds the first run anywhere among the words.
    pub(super) fn find(mut words: LineWords<'_>) -> Option<Self> {
        loop {
            if let Some(run) = Self::starting(words.clone()) {
                return Some(run);
            }
            words.next()?;
        }
    }

    pub(super) fn is_zeros(&self) -> bool {
        self.values[..2] == [0, 0]
    }

    pub(super) fn is_end(&self) -> bool {
        self.values[..self.count].starts_with(&[0, 0, 0])
    }

    /// Returns the rows and the columns, if the first two numbers can be those.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let side = |value: i128| usize::try_from(value).ok().filter(|&side| side > 0);
        side(self.values[0]).zip(side(self.values[1]))
    }

    pub(super) fn could_be_header(&self) -> bool {
        matches!(self.header(None), Ok((Header::Case(_), _)))
    }

    /// Returns the header, and the offset at which it ends. `file` is the problem of the earlier
    /// cases.
    pub(super) fn header(&self, file: Option<Problem>) -> Result<(Header, usize), Text> {
        // In an input on one line, the zeros may run straight into the next header.
        let (header, used) = match self.values[..self.count] {
            _ if self.is_ragged => return Err(keep!("read-ragged-header")),
            [0, 0, 0, 0, ..] if file == Some(Problem::Rescue) => (Header::Separator, 2),
            [0, 0, 0, ..] => (Header::End, 3),
            [0, 0] | [0, 0, _, _] => (Header::Separator, 2),
            [_, _] => (Header::Case(self.dimensions(Problem::Rescue, file)?), 2),
            [_, _, _] => (Header::Case(self.dimensions(Problem::Tempter, file)?), 3),
            _ => return Err(keep!("read-too-many-numbers")),
        };
        Ok((header, self.ends[used - 1]))
    }

    fn dimensions(&self, problem: Problem, file: Option<Problem>) -> Result<Dimensions, Text> {
        let [rows, cols, time, ..] = self.values;
        if rows.min(cols) < 1 {
            return Err(keep!("read-size-not-positive"));
        } else if let Some(file) = file.filter(|&file| file != problem) {
            return Err(keep!("read-mixed-problems", case = problem, file));
        } else if rows.max(cols) > problem.max_side() as i128 {
            return Err(keep!("read-too-large", limit = problem.max_side(), problem));
        } else if time < 0 {
            return Err(keep!("read-negative-time"));
        }
        let time = u64::try_from(time).map_err(|_| keep!("read-huge-time", limit = u64::MAX))?;
        Ok(Dimensions { problem, rows: rows as usize, cols: cols as usize, time })
    }
}
