//! One run of the program, and the verdict on it.

use std::io;
use std::time::Duration;

use crate::budget::Budget;
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::solve::{Answer, Solver};
use crate::student::process::{Ending, Output, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    WrongAnswer,
    /// The right words, with the wrong spaces or line breaks.
    Presentation,
    Crash,
    TimeOut,
    TooMuchOutput,
    TooMuchMemory,
}

pub(crate) struct Trial {
    pub cases: Vec<Puzzle>,
    pub expected: Vec<String>,
    pub failure: Option<Failure>,
    pub output: Output,
}

impl Trial {
    pub(crate) fn run(program: &Program, cases: Vec<Puzzle>, time: Duration) -> io::Result<Self> {
        let output = program.run(&judge_input(&cases), time)?;
        Ok(Self::of(cases, output))
    }

    pub(super) fn of(cases: Vec<Puzzle>, output: Output) -> Self {
        let mut solver = Solver::default();
        let answers = cases.iter().flat_map(|case| solver.solve(case, &mut Budget::unlimited()));
        let expected: Vec<String> = answers.map(|answer| answer.to_string()).collect();
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        let failure = match &output.ending {
            Ending::TimedOut => Some(Failure::TimeOut),
            Ending::Flooded => Some(Failure::TooMuchOutput),
            Ending::Overgrown => Some(Failure::TooMuchMemory),
            ending if !ending.is_success() => Some(Failure::Crash),
            // `lines` takes CRLF as LF, and does not mind a missing last newline.
            _ if output.printed.lines().eq(&expected) => None,
            _ if letters(&output.printed) == letters(&expected.concat()) => {
                Some(Failure::Presentation)
            }
            _ => Some(Failure::WrongAnswer),
        };
        Self { cases, expected, failure, output }
    }

    /// It ran out of time, or of memory on its way there.
    pub(crate) fn is_too_slow(&self) -> bool {
        matches!(self.failure, Some(Failure::TimeOut | Failure::TooMuchMemory))
    }

    pub(crate) fn answers(&self) -> Vec<&str> {
        self.output.answers().collect()
    }

    /// Whether it ended well, with one line for each case.
    pub(super) fn is_answered(&self) -> bool {
        self.output.ending.is_success() && self.answers().len() == self.cases.len()
    }

    /// Each case with the right line and the printed one.
    pub(super) fn results(&self) -> impl Iterator<Item = (&Puzzle, &str, &str)> {
        let lines = self.expected.iter().zip(self.answers());
        self.cases.iter().zip(lines).map(|(case, (expected, got))| (case, expected.as_str(), got))
    }

    /// The first case without the right answer, or else the last case.
    pub(crate) fn culprit(&self) -> usize {
        let right = self.results().take_while(|(_, expected, got)| expected == got).count();
        right.min(self.cases.len() - 1)
    }
}

/// Returns the answer that a printed line is, letter for letter.
pub(super) fn answer_in(problem: Problem, line: &str) -> Option<Answer> {
    let fixed = match problem {
        Problem::Tempter => [Answer::Tempter(true), Answer::Tempter(false)],
        Problem::Rescue => [Answer::Rescue(None), Answer::Rescue(line.parse().ok())],
    };
    fixed.into_iter().find(|answer| answer.to_string() == line)
}
