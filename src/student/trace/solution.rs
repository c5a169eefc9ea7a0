//! From a solution to its trace: building it twice, choosing a case, and trying each way to trace.

use std::time::Duration;

use super::cases::ChosenCases;
use super::job::TraceJob;
use super::replay::Trace;
use super::tracer::Tracer;
use crate::catalogue::say;
use crate::maze::{Problem, Puzzle};
use crate::student::Solution;
use crate::student::build::{BuildError, Language, Toolchains};
use crate::student::check::{Candidate, Failure, Inputs, Mistake, Trial, sample};
use crate::student::process::Ending;
use crate::text::printable;

pub(crate) struct TraceOptions {
    pub problem: Problem,
    /// Without a file's cases, `check` finds one.
    pub cases: Option<Vec<Puzzle>>,
    /// The last of those is to be shown, whether it fails or not.
    pub wants_last: bool,
    pub timeout: Duration,
    pub seed: u64,
}

pub(crate) enum TraceError {
    Build(BuildError),
    /// It has the advice on what to do.
    NoSearch(String),
}

impl<Error: Into<BuildError>> From<Error> for TraceError {
    fn from(error: Error) -> Self {
        Self::Build(error.into())
    }
}

/// `tell` is given what is being done.
pub(crate) fn trace(
    solution: &Solution,
    TraceOptions { problem, cases, wants_last, timeout, seed }: TraceOptions,
    tell: &dyn Fn(&str),
) -> Result<Trace, TraceError> {
    let (toolchains, built);
    let (program, probed) = match solution {
        Solution::Command(program) => (program, Ok(None)),
        Solution::Source(source) => {
            toolchains = Toolchains::new(1, true);
            let (plain, probed) = rayon::join(
                || source.build(&toolchains, &[]),
                || Tracer::of_source(source, &toolchains),
            );
            built = plain.or_else(|error| toolchains.prove(source.language).and(Err(error)))?;
            (&built.program, probed)
        }
    };
    let check = |tell: &dyn Fn(&str)| {
        let inputs = &Inputs::new(problem, seed);
        ChosenCases::by_checking(&Candidate { program, source: None, inputs, timeout }, tell)
    };
    let diagnose = &|| Ok(check(&|_| {})?.mistake.flatten());
    let chosen = match cases {
        Some(cases) => ChosenCases::of_file(program, cases, wants_last, timeout)?,
        None => check(tell)?,
    };
    tell(&say!("watch-tracing"));
    // A program that takes no probes may still print its own steps.
    let lines = Tracer::of_lines(program, problem)?;
    for tracer in probed.iter().flatten().chain([&lines]) {
        if let Some(trace) =
            (TraceJob { solution, program, tracer, chosen: &chosen, timeout, diagnose }).run()?
        {
            return Ok(trace);
        }
    }
    // A printed line would not help a program that fails before it searches.
    let (name, on_sample) = (solution.name(), Trial::run(program, sample(problem), timeout)?);
    let is_mute = on_sample.answers().is_empty();
    Err(TraceError::NoSearch(match &on_sample.output.ending {
        _ if is_mute
            && chosen.mistake.flatten().map_or_else(diagnose, |it| Ok(Some(it)))?
                == Some(Mistake::Freopen) =>
        {
            say!("watch-stopped-by", name, advice = Mistake::Freopen.describe().advice)
        }
        Ending::Exited(status) if is_mute && on_sample.failure == Some(Failure::Crash) => {
            say!("watch-crashes-first", name, status)
        }
        _ if is_mute && on_sample.is_too_slow() => say!("watch-hangs-first", name),
        _ => advice(solution, probed.err()),
    }))
}

fn advice(solution: &Solution, probing: Option<BuildError>) -> String {
    let line = match solution.language() {
        Some(Language::Python) => say!("watch-line-in-python"),
        Some(Language::Java) => say!("watch-line-in-java"),
        Some(Language::C | Language::Cpp) | None => say!("watch-line-in-c"),
    };
    let name = solution.name();
    let mut lines = vec![say!("watch-no-search", name), format!("  {line}")];
    if let Some(error @ BuildError::Refused(_)) = probing {
        let message = printable(error.to_string().lines().next().unwrap_or_default());
        lines.push(say!("watch-does-not-trace", name, message));
    }
    lines.join("\n")
}
