//! Choosing the case on which to show a program.

use std::io;
use std::time::Duration;

use crate::maze::Puzzle;
use crate::student::check::{Candidate, Mistake, Trial, sample};
use crate::student::process::Program;

pub(super) struct ChosenCases {
    /// The last is shown. The others are run before it.
    pub cases: Vec<Puzzle>,
    /// The program is too slow on an input that the last case is from.
    pub is_slow: bool,
    /// Once the program has been checked, this has its mistake if one was named.
    pub mistake: Option<Option<Mistake>>,
}

impl ChosenCases {
    /// Chooses the smallest input that fails, or else the sample.
    pub(super) fn by_checking(candidate: &Candidate<'_>, tell: &dyn Fn(&str)) -> io::Result<Self> {
        let fault = candidate.check(tell)?.fault;
        let mistake = fault.as_ref().and_then(|fault| fault.diagnosis.mistake);
        let (cases, is_slow) = match fault {
            None => (Vec::from_iter(sample(candidate.inputs.problem).pop()), false),
            Some(fault) => match fault.diagnosis.slow_case {
                Some(slow) => (vec![slow.case], true),
                None => (fault.trial.cases[..=fault.trial.culprit()].into(), false),
            },
        };
        Ok(Self { cases, is_slow, mistake: Some(mistake) })
    }

    /// Chooses the last of a file's cases, or the first that the program gets wrong. Those before
    /// it are kept only if the fault needs them.
    pub(super) fn of_file(
        program: &Program,
        mut cases: Vec<Puzzle>,
        wants_last: bool,
        timeout: Duration,
    ) -> io::Result<Self> {
        if cases.len() == 1 {
            return Ok(Self { cases, is_slow: false, mistake: None });
        }
        let run = |cases: &[Puzzle]| Trial::run(program, cases.into(), timeout);
        let whole = run(&cases)?;
        if !wants_last {
            cases.truncate(if whole.failure.is_some() { whole.culprit() + 1 } else { 1 });
        }
        let (last, is_slow) = (cases.len() - 1, whole.is_too_slow());
        let is_wrong = whole.answers().get(last) != Some(&whole.expected[last].as_str());
        let needs_earlier =
            last > 0 && is_wrong && !is_slow && run(&cases[last..])?.failure.is_none();
        Ok(Self {
            cases: if needs_earlier { cases } else { cases.split_off(last) },
            is_slow,
            mistake: None,
        })
    }
}
