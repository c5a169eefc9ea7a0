//! What a failure shows. A mistake is named only if it foretells what the program does on further
//! inputs; otherwise the report says what was seen, and no more.

mod answers;
mod crash;
mod fitting;
mod form;
mod proof;
mod reading;
mod slowness;

use std::io;
use std::time::{Duration, SystemTime};

use self::slowness::Stopwatch;
use super::trial::answer_in;
use super::{Candidate, Failure, Fault, Mistake, Trial, sample, shrink};
use crate::catalogue::{Text, keep};
use crate::maze::{Problem, Puzzle};

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// It is the cause of the failure that is shown.
    pub mistake: Option<Mistake>,
    /// The program has these too.
    pub others: Vec<Mistake>,
    /// What was seen, or what bears the mistake out.
    pub seen: Option<Text>,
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
    fn seen(words: Text) -> Self {
        Self { seen: Some(words), ..Self::default() }
    }

    fn proved(mistake: Mistake, proof: Text) -> Self {
        Self { mistake: Some(mistake), ..Self::seen(proof) }
    }

    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        self.mistake.iter().chain(&self.others).copied().collect()
    }

    /// It has named the index already, or a mistake from which any index may follow.
    pub(super) fn makes_indices_no_news(&self) -> bool {
        self.mistake.is_some_and(|it| {
            matches!(it, Mistake::BadIndex | Mistake::SmallArrays) || it.comes_before_the_search()
        })
    }
}

impl From<Vec<Mistake>> for Diagnosis {
    fn from(mistakes: Vec<Mistake>) -> Self {
        let mut mistakes = mistakes.into_iter();
        Self { mistake: mistakes.next(), others: mistakes.collect(), ..Self::default() }
    }
}

impl From<Mistake> for Diagnosis {
    fn from(mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::default() }
    }
}

/// All these trials have failed, each in a group of its own. The `first` is shown.
pub(super) fn examine(
    candidate: &Candidate<'_>,
    first: Trial,
    later: Vec<Trial>,
) -> io::Result<Fault> {
    let mut fault = examine_one(candidate, first)?;
    if fault.diagnosis.mistake.is_some_and(Mistake::comes_before_the_search) {
        return Ok(fault);
    }
    let mut found = Vec::new();
    if later.iter().any(Trial::is_too_slow) {
        found.extend(Stopwatch::new(candidate)?.causes(false)?.into_iter().map(|it| it.0));
    }
    let mut crashes = later.into_iter().filter(|it| it.failure == Some(Failure::Crash));
    if let Some(crash) = crashes.next().filter(|_| fault.failure != Failure::Crash) {
        found.extend(examine_one(candidate, crash)?.diagnosis.mistakes());
    }
    for mistake in found {
        if !fault.diagnosis.mistakes().contains(&mistake) {
            fault.diagnosis.others.push(mistake);
        }
    }
    Ok(fault)
}

/// They tell of what harder or untidier data would show.
pub(super) fn notes_on_a_pass(candidate: &Candidate<'_>) -> io::Result<Vec<Text>> {
    let mut notes = Vec::from_iter(
        reading::minds_trailing_spaces(candidate)?.then(|| keep!("note-trailing-spaces")),
    );
    if candidate.inputs.problem == Problem::Tempter {
        for (mistake, _) in Stopwatch::new(candidate)?.causes(true)? {
            notes.push(keep!(
                "note-slow-habit",
                name = mistake.describe().name,
                advice = mistake.describe().advice
            ));
        }
    }
    Ok(notes)
}

/// Returns the cause, if the program never gets to search the maze that it is given.
fn before_the_search(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Diagnosis>> {
    let problem = candidate.inputs.problem;
    // Any of these shows on the first few inputs.
    if !candidate.inputs.groups[..2].iter().any(|it| it.inputs.contains(&trial.cases)) {
        return Ok(None);
    }
    let is_answering = trial.answers().iter().any(|it| answer_in(problem, it).is_some());
    let solves_the_other = || {
        let other = Problem::ALL.into_iter().filter(|&it| it != problem).flat_map(sample);
        Ok::<_, io::Error>(
            Trial::run(candidate.program, other.collect(), candidate.timeout / 4)?
                .failure
                .is_none(),
        )
    };
    // With no input to read, such a program may end differently each time.
    Ok(if trial.answers().is_empty() && proof::uses_a_file(candidate)? {
        Some(Mistake::Freopen.into())
    } else if !is_answering && trial.cases == sample(problem) && solves_the_other()? {
        Some(Mistake::OtherProblem.into())
    } else {
        reading::misreads_line_ends(candidate)?.map(|it| Diagnosis::proved(Mistake::LineEnds, it))
    })
}

fn examine_one(candidate: &Candidate<'_>, first: Trial) -> io::Result<Fault> {
    let failure = first.failure.unwrap_or(Failure::WrongAnswer);
    if let Some(diagnosis) = before_the_search(candidate, &first)? {
        return Ok(Fault { failure, trial: first, diagnosis });
    }
    if first.is_too_slow() {
        let diagnosis = slowness::explain(candidate, &first)?;
        return Ok(Fault { failure, trial: first, diagnosis });
    }
    let unrepeatable =
        |trial| Fault { failure, trial, diagnosis: Diagnosis::seen(keep!("seen-unrepeatable")) };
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
        None if failure == Failure::Crash && slowness::never_marks(candidate)? => {
            Mistake::NeverMarks.into()
        }
        None if let Some(diagnosis) = crash::of_full_stack(candidate, &trial)? => diagnosis,
        None if is_right_alone(candidate, &trial)? => {
            wait_for_another_seed(candidate);
            if !repeats(candidate, &first, 1)? {
                return Ok(unrepeatable(trial));
            }
            match trial.cases.len() {
                ..=3 => stale_state(candidate, &first)?,
                cases => Diagnosis::seen(keep!("seen-only-many", cases)),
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

/// If its other errors do not go away alone, it has another mistake too.
fn stale_state(candidate: &Candidate<'_>, first: &Trial) -> io::Result<Diagnosis> {
    const MOST_TRIED: usize = 8;
    let mut diagnosis = Diagnosis::from(Mistake::StaleState);
    for (case, ..) in first.results().filter(|(_, expected, got)| expected != got).take(MOST_TRIED)
    {
        if candidate.run(vec![case.clone()])?.failure.is_some() {
            diagnosis.others = fitting::mistakes_alone(candidate, None)?;
            diagnosis.seen = diagnosis.others.is_empty().then(|| keep!("seen-others-alone"));
            break;
        }
    }
    Ok(diagnosis)
}
