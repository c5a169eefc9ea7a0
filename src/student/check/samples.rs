//! Finding out which problem a program is for, by running it on the judges' samples.

use std::io;
use std::time::Duration;

use crate::maze::Problem;
use crate::student::build::Source;
use crate::student::check::{Trial, sample};
use crate::student::process::Program;

/// A sample needs no search to speak of, and a program may well hang on the other problem's.
const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct SampleResults {
    /// The problems whose sample it answers rightly, or else the one whose words it prints.
    pub problems: Vec<Problem>,
    /// It has only printed a likely time for the Rescue sample.
    pub is_weak: bool,
}

/// If it solves the sample of `expected`, the other is not tried.
pub(crate) fn evidence(program: &Program, expected: Option<Problem>) -> io::Result<SampleResults> {
    let run = |problem| Trial::run(program, sample(problem), TIME_FOR_A_SAMPLE);
    let mut trials = Vec::new();
    let first = expected.unwrap_or(Problem::Tempter);
    for problem in [first].into_iter().chain(Problem::ALL.into_iter().filter(|&it| it != first)) {
        let trial = run(problem)?;
        if expected == Some(problem) && trial.failure.is_none() {
            return Ok(SampleResults { problems: vec![problem], is_weak: false });
        }
        trials.push((problem, trial));
    }
    let solved = trials.iter().filter(|(_, trial)| trial.answers() == trial.expected);
    let solved = Vec::from_iter(solved.map(|&(problem, _)| problem));
    if !solved.is_empty() {
        return Ok(SampleResults { problems: solved, is_weak: false });
    }
    let prints = |words| trials.iter().any(|(_, trial)| has_words_of(words, &trial.output.printed));
    let prints_a_time = trials.iter().any(|(problem, trial)| {
        *problem == Problem::Rescue
            && matches!(trial.answers()[..], [line] if line.parse().is_ok_and(|it: u32| it > 1))
    });
    Ok(match (prints(Problem::Tempter), prints(Problem::Rescue), prints_a_time) {
        (true, false, false) => SampleResults { problems: vec![Problem::Tempter], is_weak: false },
        (false, true, _) => SampleResults { problems: vec![Problem::Rescue], is_weak: false },
        (false, false, true) => SampleResults { problems: vec![Problem::Rescue], is_weak: true },
        _ => SampleResults::default(),
    })
}

/// Whether a string in the source has a word of this problem's answers.
pub(crate) fn quotes_words_of(problem: Problem, source: &Source) -> bool {
    source.text.split(['"', '\'']).any(|it| !it.contains('\n') && has_words_of(problem, it))
}

/// Whether the text has a word of this problem's answers.
fn has_words_of(problem: Problem, text: &str) -> bool {
    let words: &[&str] = match problem {
        Problem::Tempter => &["YES", "NO", "Yes", "No", "yes", "no"],
        Problem::Rescue => &["Poor", "poor", "POOR"],
    };
    text.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}
