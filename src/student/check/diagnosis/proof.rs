//! Mistakes that answers alone cannot show. Each is put to the proof on the program itself.

use std::collections::BTreeSet;
use std::{fs, io};

use super::Diagnosis;
use crate::catalogue::say;
use crate::maze::{Problem, Puzzle};
use crate::student::build::tokens::{edited, tokens};
use crate::student::build::{BuildError, Built, Source};
use crate::student::check::{Candidate, Failure, Mistake, Trial};
use crate::student::process::Ending;
use crate::text::printable;

/// What the languages say of an index that is too large, or of a stack that is full.
const OVERRUNS: [&str; 5] =
    ["IndexError", "IndexOutOfBounds", "index", "RecursionError", "StackOverflow"];

/// `None` if it does not compile that way.
fn rebuilt(
    candidate: &Candidate<'_>,
    source: &Source,
    flags: &[&str],
) -> io::Result<Option<Built>> {
    let Some((_, toolchains)) = candidate.source else { return Ok(None) };
    match source.build(toolchains, flags) {
        Err(BuildError::Io(error)) => Err(error),
        outcome => Ok(outcome.ok()),
    }
}

/// Whether it calls `freopen`, even with `ONLINE_JUDGE` defined, and prints nothing whatever it is given.
pub(super) fn is_redirected(candidate: &Candidate<'_>) -> io::Result<bool> {
    let is_in_source = candidate.source.is_none_or(|(source, _)| source.uses("freopen"));
    let [file] = &candidate.program.command[..] else { return Ok(false) };
    let is_linked =
        || fs::read(file).is_ok_and(|bytes| memchr::memmem::find(&bytes, b"freopen").is_some());
    let quick = candidate.timeout / 4;
    Ok(is_in_source
        && is_linked()
        && Trial::run(candidate.program, candidate.trivial_case(), quick)?.answers().is_empty())
}

/// Takes the `=` out of one comparison after another, until the program is right throughout.
pub(super) fn of_off_by_one(
    candidate: &Candidate<'_>,
    sample: &Trial,
) -> io::Result<Option<Diagnosis>> {
    const MOST_TRIED: usize = 6;
    let Some((source, _)) = candidate.source.filter(|_| sample.failure.is_some()) else {
        return Ok(None);
    };
    let lines: Vec<&str> = source.text.lines().collect();
    let found = tokens(&source.text);
    let is_in_loop_head = |index: usize| {
        let before = found[..index].iter().rev().take_while(|it| it.line == found[index].line);
        before
            .map(|it| it.text)
            .find(|word| ["for", "while", "if"].contains(word))
            .is_some_and(|it| it != "if")
    };
    let signs = found
        .iter()
        .enumerate()
        .filter(|&(at, it)| ["<=", ">="].contains(&it.text) && !is_in_loop_head(at));
    let mut signs: Vec<_> = signs.map(|(_, sign)| sign).collect();
    // A line that tests the maze's edges has several comparisons, and a cut usually has one.
    signs.sort_by_key(|sign| lines[sign.line - 1].matches(['<', '>']).count());
    for sign in signs.into_iter().take(MOST_TRIED) {
        let (old, new) = (sign.text, &sign.text[..1]);
        let mended = source.with_text(edited(&source.text, vec![(sign.span(), new.into())]));
        if let Some(built) = rebuilt(candidate, &mended, &[])?
            && Trial::run(&built.program, sample.cases.clone(), candidate.timeout)?
                .failure
                .is_none()
        {
            let seen =
                say!("proof-off-by-one", line = sign.line, old, new, cases = sample.cases.len());
            return Ok(Some(Diagnosis { seen: Some(seen), ..Mistake::OffByOne.into() }));
        }
    }
    Ok(None)
}

/// It passes every smaller maze, and on this one an index is too large or the stack too deep.
pub(super) fn of_small_arrays(
    candidate: &Candidate<'_>,
    trial: &Trial,
) -> io::Result<Option<Diagnosis>> {
    let side = |case: &Puzzle| case.grid().rows().max(case.grid().cols());
    let failing = side(&trial.cases[trial.culprit()]);
    let least = if candidate.inputs.problem == Problem::Tempter { 5 } else { 9 };
    let smaller: Vec<Puzzle> =
        candidate.inputs.telling.iter().filter(|it| side(it) < failing).cloned().collect();
    if failing < least || candidate.run(smaller.clone())?.failure.is_some() {
        return Ok(None);
    }
    if let Some((source, _)) = candidate.source.filter(|(source, _)| source.is_compiled_c())
        && let Some(built) = rebuilt(candidate, source, &["-O1", "-fsanitize=bounds"])?
    {
        let overruns = |cases| {
            Ok::<_, io::Error>(overruns(&Trial::run(&built.program, cases, candidate.timeout)?))
        };
        let harmless: BTreeSet<usize> =
            overruns(smaller)?.into_iter().map(|(line, _)| line).collect();
        if let Some((line, words)) =
            overruns(trial.cases.clone())?.into_iter().find(|it| !harmless.contains(&it.0))
        {
            let seen = say!("proof-overrun", line, words = printable(&words));
            return Ok(Some(Diagnosis { seen: Some(seen), ..Mistake::SmallArrays.into() }));
        }
    }
    let has_overrun = matches!(&trial.output.ending, Ending::Exited(exit) if exit.is_overrun())
        || OVERRUNS.iter().any(|sign| trial.output.complaints.contains(sign));
    let is_overrun = trial.failure == Some(Failure::Crash) && has_overrun;
    Ok(is_overrun.then(|| Mistake::SmallArrays.into()))
}

/// The lines at which the sanitizer saw an index beyond its array, with its words.
fn overruns(trial: &Trial) -> Vec<(usize, String)> {
    let overrun = |message: &str| {
        let (place, words) =
            message.split_once(" error: ").filter(|(_, words)| words.starts_with("index "))?;
        let line = place.split(':').nth(1)?.parse().ok()?;
        (!words.starts_with("index -")).then(|| (line, words.to_owned()))
    };
    trial.output.complaints.lines().filter_map(overrun).collect()
}
