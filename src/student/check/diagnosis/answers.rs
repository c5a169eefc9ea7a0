//! Wrong answers and crashes that one case alone brings about.

use std::io;

use super::{Diagnosis, crash, fitting, proof};
use crate::catalogue::{keep, say};
use crate::maze::{Block, Problem, Puzzle};
use crate::solve::Answer;
use crate::student::check::inputs::rescue::{FULL_SIDE, route_of};
use crate::student::check::{Candidate, Failure, Mistake, Trial};
use crate::text::{clipped, printable};

/// A search that never marks still ends soon within so many seconds.
const SHORT_TIME: u64 = 8;

/// `trial` is the shrunk failure, and `first` the one that it came from.
pub(super) fn explain(
    candidate: &Candidate<'_>,
    trial: &Trial,
    first: &Trial,
) -> io::Result<Diagnosis> {
    let (problem, mut cases) = (candidate.inputs.problem, candidate.inputs.telling.clone());
    let mut sample = Trial::run(candidate.program, cases.clone(), candidate.timeout / 2)?;
    let can_loop = sample.is_too_slow() && problem == Problem::Tempter;
    if can_loop {
        cases.retain(|case| case.time() <= Some(SHORT_TIME));
        sample = candidate.run(cases)?;
    }
    let is_wrong = trial.failure == Some(Failure::WrongAnswer);
    if is_wrong && trial.cases.len() == 1 && sample.is_answered() {
        let mistakes = fitting::mistakes_in(candidate, &[trial, &sample], can_loop)?;
        let no_route = Answer::Rescue(None).to_string();
        let mut results = trial.results().chain(sample.results());
        if !mistakes.is_empty() {
            return Ok(mistakes.into());
        } else if results.all(|(_, right, got)| (right == no_route) != (right == got)) {
            return Ok(Mistake::NoRouteLine.into());
        }
    }
    if fitting::wraps_round(candidate, trial)? {
        return of_negative_index(candidate, trial, &sample);
    } else if let Some(diagnosis) = crash::of_small_arrays(candidate, trial)? {
        return Ok(diagnosis);
    } else if let Some(diagnosis) = crash::of_bad_index(candidate, trial)? {
        return Ok(diagnosis);
    } else if problem == Problem::Rescue
        && sample.failure.is_none()
        && let Some(diagnosis) = limit_of_time(candidate, trial)?
    {
        return Ok(diagnosis);
    }
    let case = &trial.cases[trial.culprit()];
    let reads_one = sample.output.ending.is_success() && sample.answers().len() == 1;
    if !is_wrong || !sample.is_answered() && !reads_one {
        let seen = crash::last_words(trial).or(only_when_large(&sample, case).seen);
        return Ok(Diagnosis { seen, ..Diagnosis::default() });
    }
    if sample.is_answered() && mixes_sides(trial, &sample) {
        return Ok(Diagnosis::proved(Mistake::MixedSides, keep!("proof-square")));
    }
    let one_friend = proof::of_one_friend(candidate, trial)?;
    if trial.cases.len() == 1 && (reads_one || fitting::has_stale_state(candidate, &sample)?) {
        let mistakes = fitting::mistakes_alone(candidate, Some(trial))?;
        let unnamed = || one_friend.unwrap_or_else(|| Diagnosis::seen(keep!("seen-wrong-alone")));
        let mut diagnosis = if mistakes.is_empty() { unnamed() } else { mistakes.into() };
        diagnosis.others.push(if reads_one { Mistake::OneCaseRead } else { Mistake::StaleState });
        return Ok(diagnosis);
    } else if let Some(diagnosis) = one_friend {
        return Ok(diagnosis);
    }
    let results: Vec<_> = sample
        .results()
        .chain(first.results().filter(|_| first.is_answered()))
        .chain(trial.results())
        .collect();
    match problem {
        Problem::Tempter => describe_tempter(candidate, &sample, &results),
        Problem::Rescue if sample.failure.is_none() => Ok(only_when_large(&sample, case)),
        Problem::Rescue => Ok(describe_rescue(&results)),
    }
}

/// A case, its right line, and the printed one.
type AnsweredCase<'a> = (&'a Puzzle, &'a str, &'a str);

/// It is wrong on many mazes that are neither square nor thin, and on none that is square.
fn mixes_sides(failure: &Trial, sample: &Trial) -> bool {
    const LEAST_ERRORS: usize = 10;
    let wrong = failure.results().chain(sample.results()).filter(|it| it.1 != it.2);
    let sides = Vec::from_iter(wrong.map(|it| (it.0.grid().rows(), it.0.grid().cols())));
    sides.iter().all(|(rows, cols)| rows != cols)
        && sides.iter().filter(|it| it.0.min(it.1) >= 3).count() >= LEAST_ERRORS
}

/// Walls keep it from the edges, and show what else it gets wrong.
fn of_negative_index(
    candidate: &Candidate<'_>,
    trial: &Trial,
    sample: &Trial,
) -> io::Result<Diagnosis> {
    let (failure, sample) = (
        fitting::run_walled(candidate, &trial.cases)?,
        fitting::run_walled(candidate, &sample.cases)?,
    );
    let others = fitting::mistakes_in(candidate, &[&failure, &sample], false)?;
    Ok(match failure.failure {
        None => {
            Diagnosis { others, ..Diagnosis::proved(Mistake::NegativeIndex, keep!("proof-walled")) }
        }
        Some(_) => {
            let mut diagnosis = Diagnosis::from(others);
            diagnosis.others.push(Mistake::NegativeIndex);
            diagnosis
        }
    })
}

fn only_when_large(sample: &Trial, case: &Puzzle) -> Diagnosis {
    let (cases, rows, cols) = (sample.cases.len(), case.grid().rows(), case.grid().cols());
    let seen = sample.failure.is_none().then(|| keep!("seen-only-large", cases, rows, cols));
    Diagnosis { seen, ..Diagnosis::default() }
}

/// On prisons that differ only in where the friend stands: the time from which on it fails.
fn limit_of_time(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Diagnosis>> {
    let passes = |seconds: u32| {
        Ok::<_, io::Error>(candidate.run(vec![route_of(seconds)])?.failure.is_none())
    };
    // Such a limit explains the failure only if that lies beyond it.
    let answer = trial.expected[trial.culprit()].parse().unwrap_or(0);
    let (mut right, mut wrong) = (20, answer);
    if wrong <= right || !passes(right)? || passes(wrong)? {
        return Ok(None);
    }
    while wrong - right > 1 {
        let middle = right.midpoint(wrong);
        *(if passes(middle)? { &mut right } else { &mut wrong }) = middle;
    }
    if !passes(right / 2)? || passes(wrong + 100)? {
        return Ok(None);
    }
    let seen = Some(keep!("seen-limit-of-time", right, side = FULL_SIDE));
    // A queue may hold a second or two more than the answer.
    let is_short = (i16::MAX as u32 - 3..=i16::MAX as u32).contains(&right);
    Ok(Some(Diagnosis {
        mistake: is_short.then_some(Mistake::Overflow16),
        seen,
        ..Diagnosis::default()
    }))
}

fn describe_tempter(
    candidate: &Candidate<'_>,
    sample: &Trial,
    results: &[AnsweredCase<'_>],
) -> io::Result<Diagnosis> {
    let times_of = |right: &str, got: &str| -> Vec<u64> {
        results
            .iter()
            .filter(|it| (it.1, it.2) == (right, got))
            .filter_map(|it| it.0.time())
            .collect()
    };
    let (lost, invented) = (times_of("YES", "NO"), times_of("NO", "YES"));
    // A cut that is off by one loses short walks too, and each try at a proof costs a build.
    if lost.iter().any(|&time| time <= SHORT_TIME)
        && invented.is_empty()
        && let Some(diagnosis) = proof::of_off_by_one(candidate, sample)?
    {
        return Ok(diagnosis);
    }
    Ok(Diagnosis::seen(match (lost.iter().min(), invented.len()) {
        (Some(_), 0) if times_of("YES", "YES").is_empty() => keep!("seen-always", line = "NO"),
        (Some(least), 0) => keep!("seen-loses-walks", cases = lost.len(), least),
        (None, _) => keep!("seen-invents-walks", cases = invented.len()),
        (Some(_), invented) => keep!("seen-both-ways", lost = lost.len(), invented),
    }))
}

/// Each kind of error that was seen, with how often.
fn describe_rescue(results: &[AnsweredCase<'_>]) -> Diagnosis {
    if let [(_, _, first), rest @ ..] = results
        && rest.iter().all(|it| it.2 == *first)
    {
        return Diagnosis::seen(keep!("seen-always", line = clipped(&printable(first), 30)));
    }
    let excess = |(_, right, got): &AnsweredCase<'_>| {
        Some(i64::from(got.parse::<i32>().ok()?) - right.parse::<i64>().ok()?)
    };
    let routed =
        Vec::from_iter(results.iter().filter(|it| it.1.parse::<u32>().is_ok()).map(excess));
    if let [Some(first), rest @ ..] = &routed[..]
        && *first != 0
        && rest.iter().all(|it| *it == Some(*first))
    {
        return Diagnosis::seen(keep!(
            "seen-shifted",
            seconds = first.unsigned_abs(),
            is_late = *first > 0
        ));
    }
    let no_route = Answer::Rescue(None).to_string();
    let mut counts = [0; 5];
    for &(_, right, got) in results.iter().filter(|(_, right, got)| right != got) {
        counts[match (right.parse::<u32>(), got.parse::<u32>()) {
            (Ok(right), Ok(got)) => usize::from(got < right),
            (Ok(_), _) if got == no_route => 2,
            (Err(_), _) => 3,
            (Ok(_), Err(_)) => 4,
        }] += 1;
    }
    let errors = || {
        let kinds = [
            say!("seen-too-large", cases = counts[0]),
            say!("seen-too-small", cases = counts[1]),
            say!("seen-gives-up", cases = counts[2]),
            say!("seen-no-route-line", cases = counts[3]),
            say!("seen-no-time", cases = counts[4]),
        ];
        let made = kinds.into_iter().zip(counts).filter(|it| it.1 > 0).map(|it| it.0);
        Vec::from_iter(made).join(&say!("list-comma"))
    };
    let is_guarded = |case: &Puzzle| case.grid().count(Block::Guard) > 0;
    let needs_guard = results.iter().all(|(case, right, got)| right == got || is_guarded(case));
    Diagnosis::seen(keep!("seen-errors", cases = results.len(), errors = errors(), needs_guard))
}
