//! Crashes, and arrays that are too small.

use std::io;

use super::Diagnosis;
use crate::catalogue::{Text, keep};
use crate::maze::{Problem, Puzzle};
use crate::student::check::{Candidate, Failure, Mistake, Trial};
use crate::student::process::Ending;
use crate::text::{clipped, printable};

const LARGE_STACK: u64 = 256 << 20;
/// A walk on so few blocks cannot fill a stack by its depth.
const FEW_BLOCKS: usize = 36;
/// What Python and Java say of an index that is too large, and of a stack that is full.
const BAD_INDICES: [&str; 2] = ["IndexError", "IndexOutOfBounds"];
const FULL_STACKS: [&str; 2] = ["RecursionError", "StackOverflow"];

fn is_bad_address(trial: &Trial) -> bool {
    matches!(&trial.output.ending, Ending::Exited(exit) if exit.is_overrun())
}

fn complains_of(trial: &Trial, signs: &[&str]) -> bool {
    trial.failure == Some(Failure::Crash)
        && signs.iter().any(|it| trial.output.complaints.contains(it))
}

/// A full stack looks like any other bad address, until the program is given a larger one.
fn with_large_stack(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Trial>> {
    let program = candidate.program.clone().with_stack(LARGE_STACK);
    let run = || Trial::run(&program, trial.cases.clone(), candidate.timeout);
    (is_bad_address(trial) && cfg!(unix)).then(run).transpose()
}

fn fills_the_large_stack(trial: &Trial) -> bool {
    is_bad_address(trial) && trial.output.peak_memory > Some(LARGE_STACK * 3 / 4)
}

/// `trial` is of a tiny maze.
pub(super) fn recurses_without_end(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<bool> {
    Ok(complains_of(trial, &FULL_STACKS)
        || with_large_stack(candidate, trial)?.is_some_and(|it| fills_the_large_stack(&it)))
}

pub(super) fn of_full_stack(
    candidate: &Candidate<'_>,
    trial: &Trial,
) -> io::Result<Option<Diagnosis>> {
    let Some(roomy) = with_large_stack(candidate, trial)? else { return Ok(None) };
    let is_small = trial.cases.iter().all(|case| case.grid().area() <= FEW_BLOCKS);
    Ok(if roomy.output.ending.is_success() {
        let mistake = if is_small { Mistake::BigLocals } else { Mistake::SmallArrays };
        Some(Diagnosis::proved(mistake, keep!("proof-larger-stack")))
    } else {
        fills_the_large_stack(&roomy).then(|| Diagnosis::seen(keep!("seen-endless-recursion")))
    })
}

/// Smaller mazes do not fail in this way, and on this one an index is too large or the stack too deep.
pub(super) fn of_small_arrays(
    candidate: &Candidate<'_>,
    trial: &Trial,
) -> io::Result<Option<Diagnosis>> {
    let side = |case: &Puzzle| case.grid().rows().max(case.grid().cols());
    let failing = side(&trial.cases[trial.culprit()]);
    let least = if candidate.inputs.problem == Problem::Tempter { 5 } else { 9 };
    let smaller =
        Vec::from_iter(candidate.inputs.telling.iter().filter(|it| side(it) < failing).cloned());
    if failing < least || candidate.run(smaller.clone())?.failure == trial.failure {
        return Ok(None);
    }
    let harmless = Vec::from_iter(candidate.bad_indices(smaller)?.iter().map(|it| it.line));
    let mut found = candidate.bad_indices(trial.cases.clone())?.into_iter();
    let found = found.find(|it| !it.is_negative && !harmless.contains(&it.line));
    let is_overrun =
        is_bad_address(trial) || complains_of(trial, &[BAD_INDICES, FULL_STACKS].concat());
    // Rust says only "index".
    let is_shown = found.is_some() || is_overrun || complains_of(trial, &["index"]);
    let seen = found.map(|it| it.words).or(last_words(trial));
    Ok(is_shown.then(|| Diagnosis { seen, ..Mistake::SmallArrays.into() }))
}

pub(super) fn of_bad_index(
    candidate: &Candidate<'_>,
    trial: &Trial,
) -> io::Result<Option<Diagnosis>> {
    let seen = match is_bad_address(trial) {
        true => candidate.bad_indices(trial.cases.clone())?.into_iter().next().map(|it| it.words),
        false => last_words(trial).filter(|_| complains_of(trial, &BAD_INDICES)),
    };
    Ok(seen.map(|seen| Diagnosis::proved(Mistake::BadIndex, seen)))
}

/// Python and Java name the line of an exception themselves.
pub(super) fn last_words(trial: &Trial) -> Option<Text> {
    let lines = Vec::from_iter(trial.output.complaints.lines().map(str::trim));
    let error = lines.iter().rfind(|it| it.contains("Exception") || it.contains("Error"))?;
    let number = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty())?.parse().ok()
    };
    let in_python = lines.iter().rev().find_map(|it| number(it.split_once("solution.py\",")?.1));
    let mut own = lines.iter().filter(|it| it.starts_with("at") && !it.contains("java.base/"));
    let line: Option<usize> =
        in_python.or_else(|| own.find_map(|it| number(it.split_once(".java:")?.1)));
    let error =
        error.split_once("java.").map_or(*error, |it| it.1.split_once('.').map_or(it.1, |it| it.1));
    let error = clipped(&printable(error), 120);
    Some(keep!("seen-complaint", line = line.unwrap_or(0), error))
}
