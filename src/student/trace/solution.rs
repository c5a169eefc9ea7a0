//! Trying each way to trace a program, and saying why none works.

use std::cell::OnceCell;

use super::cases::ChosenCases;
use super::job::TraceJob;
use super::replay::Trace;
use super::tracer::Tracer;
use crate::catalogue::{Text, say};
use crate::student::Solution;
use crate::student::build::{BuildError, Language};
use crate::student::check::{Failure, Trial, sample};
use crate::student::process::Ending;
use crate::student::solution::Runnable;
use crate::text::{joined, printable};

/// `probed` is the source's copy with probes, if it has a source. With no trace, returns what to do.
pub(in crate::student) fn trace(
    runnable: &Runnable<'_>,
    probed: Option<Result<Tracer, BuildError>>,
    chosen: &ChosenCases,
) -> Result<Result<Trace, Text>, BuildError> {
    let (Runnable { solution, program, problem, terms, .. }, known) = (runnable, OnceCell::new());
    // A trace can only suggest a mistake, so a program that has not been checked is checked when that matters.
    let mistakes = &|| {
        let check = || runnable.check(&|_| {}).map(|it| it.mistakes()).unwrap_or_default();
        known.get_or_init(|| chosen.mistakes.clone().unwrap_or_else(check)).clone()
    };
    // A program that takes no probes may still print its own steps.
    let lines = Tracer::of_lines(program, *problem)?;
    for tracer in probed.iter().flatten().chain([&lines]) {
        if let Some(trace) = (TraceJob { runnable, tracer, chosen }).run(mistakes)? {
            return Ok(Ok(trace));
        }
    }
    // A printed line would not help a program that fails before it searches.
    let (name, on_sample) =
        (solution.name(), Trial::run(program, sample(*problem), terms.timeout)?);
    let cause = on_sample
        .failure
        .and_then(|_| mistakes().into_iter().find(|it| it.comes_before_the_search()));
    let has_stray_steps = probed.iter().flatten().chain([&lines]).any(Tracer::has_reported);
    let (is_mute, probing) = (on_sample.answers().is_empty(), probed.and_then(Result::err));
    Ok(Err(Text::in_every_language(|| match &on_sample.output.ending {
        _ if let Some(mistake) = cause.map(|it| it.describe()) => {
            say!("watch-stopped-by", name, mistake = mistake.name, advice = mistake.advice)
        }
        Ending::Exited(status) if is_mute && on_sample.failure == Some(Failure::Crash) => joined(
            [say!("watch-crashes-first", name, status)]
                .into_iter()
                .chain(chosen.cause_of_crash.as_ref().map(Text::to_string)),
        ),
        _ if is_mute && on_sample.is_too_slow() => say!("watch-hangs-first", name),
        _ => advice(solution, probing.as_ref(), has_stray_steps),
    })))
}

fn advice(solution: &Solution, probing: Option<&BuildError>, has_stray_steps: bool) -> String {
    let line = match solution.language() {
        Some(Language::Python) => say!("watch-line-in-python"),
        Some(Language::Java) => say!("watch-line-in-java"),
        Some(Language::C | Language::Cpp) | None => say!("watch-line-in-c"),
    };
    let name = solution.name();
    let mut lines = vec![say!("watch-no-search", name), format!("  {line}")];
    lines.extend(has_stray_steps.then(|| say!("watch-stray-steps")));
    if let Some(error @ BuildError::Refused(_)) = probing {
        let message = printable(error.to_string().lines().next().unwrap_or_default());
        lines.push(say!("watch-does-not-trace", name, message));
    }
    lines.join("\n")
}
