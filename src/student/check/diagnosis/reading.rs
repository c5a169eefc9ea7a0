//! A program that reads letter by letter may take a line end for a block. Its input is typed in other ways to find out.

use std::io;

use crate::catalogue::{Text, keep};
use crate::format::judge_input;
use crate::student::check::inputs::Input;
use crate::student::check::{Candidate, Trial};

/// So many small cases show how it reads.
const CASES: usize = 60;

fn run_retyped(
    candidate: &Candidate<'_>,
    cases: Input,
    retype: impl Fn(&str) -> String,
) -> io::Result<Trial> {
    let text = String::from_iter(judge_input(&cases).lines().map(retype));
    Ok(Trial::of(cases, candidate.program.run(&text, candidate.timeout / 4)?))
}

/// It loses its place in the input, and keeps it if the lines end in another way.
pub(super) fn misreads_line_ends(candidate: &Candidate<'_>) -> io::Result<Option<Text>> {
    let cases = candidate.inputs.telling[..CASES].to_vec();
    let answers_in = |header_end: &str, row_end: &str| {
        let is_header = |line: &str| line.starts_with(|c: char| c.is_ascii_digit());
        let retype =
            |line: &str| line.to_owned() + if is_header(line) { header_end } else { row_end };
        let trial = run_retyped(candidate, cases.clone(), retype)?;
        let right = trial.results().filter(|(_, expected, got)| expected == got).count();
        // It may well have another mistake, which spoils a few.
        Ok::<_, io::Error>(trial.is_answered() && 4 * right >= 3 * cases.len())
    };
    Ok(if candidate.source.is_some_and(|it| !it.0.is_compiled_c()) || answers_in("\n", "\n")? {
        None
    } else if answers_in("\n", "")? || answers_in("", "")? {
        Some(keep!("proof-no-line-ends"))
    } else {
        answers_in("\r\n", "\r\n")?.then(|| keep!("proof-long-line-ends"))
    })
}

/// Some judges' data has a space at the end of a line.
pub(super) fn minds_trailing_spaces(candidate: &Candidate<'_>) -> io::Result<bool> {
    let cases = candidate.inputs.telling[..CASES].to_vec();
    let trial = run_retyped(candidate, cases, |line| format!("{line} \n"))?;
    Ok(trial.answers() != trial.expected)
}
