//! One run of the program, and the verdict on it.

use std::io;

use super::process::{Ending, Output, Program};
use crate::budget::Budget;
use crate::format::judge_input;
use crate::maze::Puzzle;
use crate::solve::solve;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    WrongAnswer,
    /// The right words, with the wrong spaces or line breaks.
    Presentation,
    Crash,
    TimeOut,
    TooMuchOutput,
}

pub(crate) struct Trial {
    pub cases: Vec<Puzzle>,
    pub expected: Vec<String>,
    pub failure: Option<Failure>,
    output: Output,
}

impl Trial {
    pub(crate) fn run(program: &Program, cases: Vec<Puzzle>) -> io::Result<Self> {
        let output = program.run(&judge_input(&cases))?;
        let answers = cases.iter().flat_map(|case| solve(case, &mut Budget::unlimited()));
        let expected: Vec<String> = answers.map(|answer| answer.to_string()).collect();
        let expected_words = expected.iter().flat_map(|line| line.split_whitespace());
        let failure = match output.ending {
            Ending::TimedOut => Some(Failure::TimeOut),
            Ending::Flooded => Some(Failure::TooMuchOutput),
            Ending::Exited(status) if !status.success() => Some(Failure::Crash),
            // `lines` takes CRLF as LF, and does not mind a missing last newline.
            Ending::Exited(_) if output.printed.lines().eq(&expected) => None,
            Ending::Exited(_)
                if output
                    .printed
                    .split_whitespace()
                    .flat_map(str::chars)
                    .eq(expected_words.flat_map(str::chars)) =>
            {
                Some(Failure::Presentation)
            }
            Ending::Exited(_) => Some(Failure::WrongAnswer),
        };
        Ok(Self { cases, expected, failure, output })
    }

    pub(crate) fn printed(&self) -> &str {
        &self.output.printed
    }

    pub(crate) fn complaints(&self) -> &str {
        &self.output.complaints
    }

    /// How the program ended, if it did so by itself.
    pub(crate) fn exit_status(&self) -> Option<String> {
        match self.output.ending {
            Ending::Exited(status) => Some(status.to_string()),
            _ => None,
        }
    }

    /// The lines that it printed, leaving aside blank ones and stray spaces.
    pub(crate) fn answers(&self) -> Vec<&str> {
        self.printed().lines().map(str::trim).filter(|line| !line.is_empty()).collect()
    }

    /// The first case without the right answer, or else the last case.
    pub(crate) fn culprit(&self) -> usize {
        let right = self
            .expected
            .iter()
            .zip(self.answers())
            .take_while(|(expected, got)| expected == got)
            .count();
        right.min(self.cases.len() - 1)
    }
}
