//! Headers: two or three integers in a row, on one line.

use std::ops::Range;

use super::fault::Fault;
use super::words::{Word, Words};
use crate::maze::Problem;

/// A run of two or more integers, not yet checked.
pub(crate) struct Numbers {
    pub span: Range<usize>,
    /// Where the run ends, however long it is.
    pub run_end: usize,
    /// Five are enough to tell every kind of header from a run that is too long.
    values: [i128; 5],
    ends: [usize; 5],
    count: usize,
    /// The word after the run starts like a number too, as `5.5` and `5<br>` do.
    is_ragged: bool,
}

pub(crate) enum Header {
    Case(Shape),
    /// `0 0`, which some files put among Rescue cases.
    Separator,
    /// `0 0 0`.
    End,
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub problem: Problem,
    pub rows: usize,
    pub cols: usize,
    pub time: u64,
}

impl Numbers {
    /// The run that starts at the very first word.
    pub(crate) fn starting(mut words: Words<'_>) -> Option<Self> {
        let mut run = Self {
            span: 0..0,
            run_end: 0,
            values: [0; 5],
            ends: [0; 5],
            count: 0,
            is_ragged: false,
        };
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

    /// The first run anywhere among the words.
    pub(crate) fn find(mut words: Words<'_>) -> Option<Self> {
        loop {
            if let Some(run) = Self::starting(words.clone()) {
                return Some(run);
            }
            words.next()?;
        }
    }

    pub(crate) fn is_zeros(&self) -> bool {
        self.values[..2] == [0, 0]
    }

    pub(crate) fn is_end(&self) -> bool {
        self.values[..self.count].starts_with(&[0, 0, 0])
    }

    /// The rows and the columns, if the first two numbers can be those.
    pub(crate) fn size(&self) -> Option<(usize, usize)> {
        let side = |value: i128| usize::try_from(value).ok().filter(|&side| side > 0);
        side(self.values[0]).zip(side(self.values[1]))
    }

    pub(crate) fn could_be_header(&self) -> bool {
        matches!(self.header(None), Ok((Header::Case(_), _)))
    }

    /// The header, and the offset at which it ends. `file` is the problem of the earlier cases.
    pub(super) fn header(&self, file: Option<Problem>) -> Result<(Header, usize), Fault> {
        // In an input on one line, the zeros may run straight into the next header.
        let (header, used) = match self.values[..self.count] {
            _ if self.is_ragged => return Err(Fault::RaggedHeader),
            [0, 0, 0, 0, ..] if file == Some(Problem::Rescue) => (Header::Separator, 2),
            [0, 0, 0, ..] => (Header::End, 3),
            [0, 0] | [0, 0, _, _] => (Header::Separator, 2),
            [rows, cols] => (Header::Case(shape(Problem::Rescue, rows, cols, 0, file)?), 2),
            [rows, cols, time] => {
                (Header::Case(shape(Problem::Tempter, rows, cols, time, file)?), 3)
            }
            _ => return Err(Fault::TooManyNumbers),
        };
        Ok((header, self.ends[used - 1]))
    }
}

fn shape(
    problem: Problem,
    rows: i128,
    cols: i128,
    time: i128,
    file: Option<Problem>,
) -> Result<Shape, Fault> {
    if rows.min(cols) < 1 {
        return Err(Fault::SizeNotPositive);
    }
    if let Some(file) = file.filter(|&file| file != problem) {
        return Err(Fault::MixedProblems { case: problem, file });
    }
    if rows.max(cols) > problem.max_side() as i128 {
        return Err(Fault::TooLarge(problem));
    }
    let out_of_range = if time < 0 { Fault::NegativeTime } else { Fault::HugeTime };
    let time = u64::try_from(time).map_err(|_| out_of_range)?;
    Ok(Shape { problem, rows: rows as usize, cols: cols as usize, time })
}
