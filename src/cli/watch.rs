//! `mazestep watch`

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use clap::Args;

use super::check::Terms;
use super::failure::{Failure, tell};
use super::flags::{CaseFlags, from_one, one_of};
use super::input::{each_case, no_such_case, output};
use super::progress::Progress;
use super::solution::Solution;
use super::view::LookFlags;
use super::words::terminal_is_dumb;
use crate::catalogue::say;
use crate::course::trace_file;
use crate::files::{Item, Library};
use crate::maze::{Problem, Puzzle};
use crate::search::Trace;
use crate::student::build::{BuildError, Language, Source, Toolchains};
use crate::student::check::{Candidate, Inputs, Trial, Verdict, report, sample};
use crate::student::process::{
    Program, die_at_once_if_interrupted, die_if_interrupted, watch_for_interrupts,
};
use crate::student::trace::{Tracer, Watched};
use crate::teach::Overrides;
use crate::text::{printable, printable_path};
use crate::tui::{self, Launch};

// Less time than `check` gives, so that even a program that hangs is shown within two seconds.
#[derive(Args)]
#[command(mut_arg("limit", |flag| flag.default_value("1.5")))]
pub(crate) struct Watch {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(value_name = "[SOURCE] [FILE]")]
    paths: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    look: LookFlags,
}

impl Watch {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (solution, file) = match (&self.paths[..], &self.command[..]) {
            ([], []) => return Err(Failure::Usage(say!("watch-needs-program"))),
            ([source, file @ ..], []) if file.len() <= 1 => {
                (Solution::source(source)?, file.first())
            }
            (file @ ([] | [_]), [_, ..]) => {
                (Solution::Command(Program::new(self.command.clone())), file.first())
            }
            _ => return Err(Failure::Usage(say!("watch-one-file"))),
        };
        if !self.json && !io::stdout().is_terminal() {
            return Err(Failure::Usage(say!("watch-needs-terminal")));
        } else if !self.json && terminal_is_dumb() {
            return Err(Failure::Usage(say!("watch-on-dumb-terminal")));
        }
        let cases = file.map(|file| self.read(file)).transpose()?;
        watch_for_interrupts()?;
        let trace = self.trace(&solution, cases);
        die_if_interrupted();
        let trace = trace?;
        if self.json {
            die_at_once_if_interrupted()?;
            return Ok(trace_file::write(&mut output(), &trace)?);
        }
        let mut library = Library::default();
        let file = library.add_text(trace.name.clone(), &trace.puzzle.to_string())?;
        let flags = Overrides { trace: Some(Arc::new(trace)), ..Overrides::default() };
        let launch =
            Launch { open: Some(Item::Case { file, case: 0 }), flags, ..Launch::default() };
        Ok(tui::run(library, launch, self.look.look())?)
    }

    /// The file's cases, up to the one that `--case` names.
    fn read(&self, file: &Path) -> Result<Vec<Puzzle>, Failure> {
        let mut cases = Vec::new();
        each_case(Some(file), CaseFlags::read_as(self.problem), |case, _| {
            cases.push(case.puzzle);
            Ok(())
        })?;
        let wanted = self.case.unwrap_or(cases.len().max(1));
        if wanted > cases.len() {
            return Err(no_such_case(&printable_path(file), wanted, cases.len()).into());
        }
        cases.truncate(wanted);
        Ok(cases)
    }

    fn trace(&self, solution: &Solution, cases: Option<Vec<Puzzle>>) -> Result<Trace, Failure> {
        let (progress, toolchains) =
            (Progress::start(&say!("check-compiling")), Toolchains::new(1, true));
        let cannot_run = |error: io::Error| solution.cannot_run(&error);
        let (built, program, source, probed) = match solution {
            Solution::Command(program) => (None, program.clone(), None, Ok(None)),
            Solution::Source(source) => {
                let (built, probed) = thread::scope(|scope| {
                    let probed = scope.spawn(|| Tracer::of_source(source, &toolchains));
                    (source.build(&toolchains, &[]), probed.join().unwrap_or(Ok(None)))
                });
                let built = built
                    .or_else(|error| toolchains.prove(source.language).and(Err(error)))
                    .map_err(|error| self.not_built(error, solution))?;
                let program = built.program.clone();
                (Some(built), program, Some(source), probed)
            }
        };
        let (cases, is_slow) = match cases {
            Some(cases) => self.telling_cases(&program, cases),
            None => self.failing_cases(&program, &progress),
        }
        .map_err(cannot_run)?;
        progress.say(&say!("watch-tracing"));
        // A program that takes no probes may still print its own steps.
        let lines = Tracer::of_lines(&program, self.problem)?;
        for tracer in probed.iter().flatten().chain([&lines]) {
            let watched = Watched {
                program: &program,
                source,
                tracer,
                cases: &cases,
                timeout: self.terms.timeout,
                is_slow,
            };
            if let Some(trace) = watched.trace().map_err(cannot_run)? {
                return Ok(trace);
            }
        }
        drop(built);
        Err(self.no_search(source, probed.err()))
    }

    fn not_built(&self, error: BuildError, solution: &Solution) -> Failure {
        match error {
            BuildError::Refused(_) => {
                let verdict = Verdict::NotCompiled(error.to_string());
                tell(report(&verdict, self.terms.timeout, Vec::new()).trim_end());
                Failure::Reported
            }
            BuildError::NoTool(advice) => Failure::Usage(advice),
            BuildError::Io(error) => solution.cannot_run(&error),
        }
    }

    /// The smallest input that fails, or else the sample; and whether it fails by its time.
    fn failing_cases(
        &self,
        program: &Program,
        progress: &Progress,
    ) -> io::Result<(Vec<Puzzle>, bool)> {
        let inputs = &Inputs::new(self.problem, self.terms.seed);
        let candidate = Candidate { program, source: None, inputs, timeout: self.terms.timeout };
        let Some(fault) = candidate.check(&|doing| progress.say(doing))?.fault else {
            return Ok((Vec::from_iter(sample(self.problem).pop()), false));
        };
        Ok(match fault.diagnosis.slow_case {
            Some(slow) => (vec![slow.case], true),
            None => (fault.trial.cases[..=fault.trial.culprit()].into(), false),
        })
    }

    /// The case to show, after those that it needs before it. Without `--case`, it is the first
    /// that the program gets wrong.
    fn telling_cases(
        &self,
        program: &Program,
        mut cases: Vec<Puzzle>,
    ) -> io::Result<(Vec<Puzzle>, bool)> {
        if cases.len() == 1 {
            return Ok((cases, false));
        }
        let run = |cases: &[Puzzle]| Trial::run(program, cases.into(), self.terms.timeout);
        let whole = run(&cases)?;
        if self.case.is_none() {
            cases.truncate(if whole.failure.is_some() { whole.culprit() + 1 } else { 1 });
        }
        let last = cases.len() - 1;
        let is_wrong = whole.answers().get(last) != Some(&whole.expected[last].as_str());
        let needs_earlier =
            last > 0 && is_wrong && !whole.is_too_slow() && run(&cases[last..])?.failure.is_none();
        Ok((if needs_earlier { cases } else { cases.split_off(last) }, whole.is_too_slow()))
    }

    fn no_search(&self, source: Option<&Source>, error: Option<BuildError>) -> Failure {
        let name = source.map_or_else(|| printable_path(self.command[0].as_ref()), Source::name);
        let named = || self.command.iter().find_map(|word| Language::of(word.as_ref()));
        let is_java =
            self.command.first().is_some_and(|word| word == "java").then_some(Language::Java);
        let line = match source.map(|it| it.language).or_else(named).or(is_java) {
            Some(Language::Python) => say!("watch-line-in-python"),
            Some(Language::Java) => say!("watch-line-in-java"),
            Some(Language::C | Language::Cpp) | None => say!("watch-line-in-c"),
        };
        let mut lines = vec![say!("watch-no-search", name), format!("  {line}")];
        if let Some(error @ BuildError::Refused(_)) = error {
            let message = printable(error.to_string().lines().next().unwrap_or_default());
            lines.push(say!("watch-does-not-trace", name, message));
        }
        Failure::Usage(lines.join("\n"))
    }
}
