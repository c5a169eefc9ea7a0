//! What a failure shows. A mistake is named only if it foretells what the program does on further
//! inputs; otherwise the report says what was seen, and no more.

mod answers;
mod form;
mod proof;
mod slowness;

use std::io;
use std::time::{Duration, SystemTime};

use super::{Candidate, Failure, Fault, Mistake, Trial, shrink};
use crate::catalogue::say;
use crate::maze::Puzzle;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub mistake: Option<Mistake>,
    /// What was seen, or what bears the mistake out.
    pub seen: Option<String>,
    pub slow_case: Option<SlowCase>,
}

/// The slowest of the cases that were timed alone.
pub(crate) struct SlowCase {
    pub case: Puzzle,
    /// `None` if it too ran out of time.
    pub time: Option<Duration>,
    pub timed: usize,
}

impl Diagnosis {
    fn seen(words: String) -> Self {
        Self { seen: Some(words), ..Self::default() }
    }
}

impl From<Mistake> for Diagnosis {
    fn from(mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::default() }
    }
}

/// `first` has failed.
pub(super) fn examine(candidate: &Candidate<'_>, first: Trial) -> io::Result<Fault> {
    let failure = first.failure.unwrap_or(Failure::WrongAnswer);
    if first.is_too_slow() {
        let diagnosis = slowness::explain(candidate, &first)?;
        return Ok(Fault { failure, trial: first, diagnosis });
    }
    // With no input to read, such a program may end differently each time.
    if first.answers().is_empty() && proof::is_redirected(candidate)? {
        return Ok(Fault { failure, trial: first, diagnosis: Mistake::Freopen.into() });
    }
    let unrepeatable =
        |trial| Fault { failure, trial, diagnosis: Diagnosis::seen(say!("seen-unrepeatable")) };
    if !repeats(candidate, &first, 2)? {
        return Ok(unrepeatable(first));
    }
    let trial = shrink::shrink(candidate, candidate.run(first.cases.clone())?)?;
    if trial.failure != first.failure {
        return Ok(unrepeatable(first));
    } else if !repeats(candidate, &trial, 5)? {
        return Ok(unrepeatable(trial));
    }
    let diagnosis = match form::explain(candidate, &trial)? {
        Some(diagnosis) => diagnosis,
        None if is_right_alone(candidate, &trial)? => {
            wait_for_another_seed(candidate);
            if !repeats(candidate, &first, 1)? {
                return Ok(unrepeatable(trial));
            }
            match trial.cases.len() {
                ..=3 => stale_state(candidate, &first)?,
                cases => Diagnosis::seen(say!("seen-only-many", cases)),
            }
        }
        None => answers::explain(candidate, &trial, &first)?,
    };
    Ok(Fault { failure, trial, diagnosis })
}

/// A program that takes its chance from the clock repeats itself for a second.
fn wait_for_another_seed(candidate: &Candidate<'_>) {
    let signs = ["srand", "random", "Random", "mt19937"];
    if candidate.source.is_none_or(|(source, _)| signs.iter().any(|sign| source.uses(sign))) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        std::thread::sleep(Duration::from_millis((1020 - now.subsec_millis()).into()));
    }
}

/// Whether it fails on the same case, so many times more.
fn repeats(candidate: &Candidate<'_>, trial: &Trial, times: usize) -> io::Result<bool> {
    for _ in 0..times {
        let again = candidate.run(trial.cases.clone())?;
        if again.failure != trial.failure || again.culprit() != trial.culprit() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether there are several cases, each of which passes by itself.
fn is_right_alone(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<bool> {
    const MOST_TRIED: usize = 4;
    for case in trial.cases.iter().rev().take(MOST_TRIED) {
        if trial.cases.len() == 1 || candidate.run(vec![case.clone()])?.failure.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// State from an earlier case foretells that the program's other errors go away alone too.
fn stale_state(candidate: &Candidate<'_>, first: &Trial) -> io::Result<Diagnosis> {
    const MOST_TRIED: usize = 8;
    for (case, ..) in first.results().filter(|(_, expected, got)| expected != got).take(MOST_TRIED)
    {
        if candidate.run(vec![case.clone()])?.failure.is_some() {
            return Ok(Diagnosis::seen(say!("seen-right-alone")));
        }
    }
    Ok(Mistake::StaleState.into())
}
