//! Choosing the case on which to show a program.

use std::io;

use crate::catalogue::Text;
use crate::maze::{Problem, Puzzle};
use crate::student::check::{Failure, Mistake, Trial, Verdict, sample};
use crate::student::solution::Runnable;

pub(in crate::student) struct ChosenCases {
    /// The last is shown. The others are run before it.
    pub cases: Vec<Puzzle>,
    /// The program runs out of time or memory on an input that the last case is from.
    pub excess: Option<Failure>,
    /// They are known once the program has been checked.
    pub mistakes: Option<Vec<Mistake>>,
    /// No trace shows it, but a check may have.
    pub cause_of_crash: Option<Text>,
}

impl ChosenCases {
    /// Chooses the smallest input that fails, or else the sample.
    pub(in crate::student) fn of_verdict(verdict: &Verdict, problem: Problem) -> Self {
        let (cases, excess) = match verdict.fault() {
            None => (Vec::from_iter(sample(problem).pop()), None),
            Some(fault) => match &fault.diagnosis.slow_case {
                Some(slow) => (vec![slow.case.clone()], Some(fault.failure)),
                None => (fault.trial.cases[..=fault.trial.culprit()].into(), None),
            },
        };
        let crash = verdict.fault().filter(|it| it.failure == Failure::Crash);
        let cause_of_crash = crash.and_then(|it| it.diagnosis.seen.clone());
        Self { cases, excess, mistakes: Some(verdict.mistakes()), cause_of_crash }
    }

    /// Chooses the last of a file's cases, or the first that the program gets wrong. Those before
    /// it are kept only if the fault needs them.
    pub(in crate::student) fn of_file(
        runnable: &Runnable<'_>,
        mut cases: Vec<Puzzle>,
        wants_last: bool,
    ) -> io::Result<Self> {
        if cases.len() == 1 {
            return Ok(Self { cases, excess: None, mistakes: None, cause_of_crash: None });
        }
        let run =
            |cases: &[Puzzle]| Trial::run(&runnable.program, cases.into(), runnable.terms.timeout);
        let whole = run(&cases)?;
        if !wants_last {
            cases.truncate(if whole.failure.is_some() { whole.culprit() + 1 } else { 1 });
        }
        let (last, excess) = (cases.len() - 1, whole.failure.filter(|_| whole.is_too_slow()));
        let is_wrong = whole.answers().get(last) != Some(&whole.expected[last].as_str());
        let needs_earlier =
            last > 0 && is_wrong && excess.is_none() && run(&cases[last..])?.failure.is_none();
        Ok(Self {
            cases: if needs_earlier { cases } else { cases.split_off(last) },
            excess,
            mistakes: None,
            cause_of_crash: None,
        })
    }
}
