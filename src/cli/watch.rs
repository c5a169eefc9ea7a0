//! `mazestep watch`

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::check::TestFlags;
use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, from_one, one_of};
use super::input::{each_case, no_such_case, output};
use super::solution::read_source;
use super::spinner::Spinner;
use super::view::LookFlags;
use super::words::terminal_is_dumb;
use crate::catalogue::say;
use crate::files::{Item, Library};
use crate::maze::{Problem, Puzzle};
use crate::run::Overrides;
use crate::search::Replay;
use crate::student::Solution;
use crate::student::build::BuildError;
use crate::student::check::{Verdict, report};
use crate::student::process::{
    Program, die_at_once_if_interrupted, die_if_interrupted, watch_for_interrupts,
};
use crate::student::trace::{TraceError, TraceOptions, read_trace, trace, write_trace};
use crate::text::printable_path;
use crate::tui::{self, Launch};

// Less time than `check` gives, so that even a program that hangs is shown within two seconds.
#[derive(Args)]
#[command(mut_arg("limit", |flag| flag.default_value("1.5")))]
pub(crate) struct WatchCommand {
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
    terms: TestFlags,
    #[command(flatten)]
    look: LookFlags,
}

impl WatchCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let (solution, file) = match (&self.paths[..], &self.command[..]) {
            ([], []) => return Err(CommandError::Usage(say!("watch-needs-program"))),
            ([source, file @ ..], []) if file.len() <= 1 => (read_source(source)?, file.first()),
            (file @ ([] | [_]), [_, ..]) => {
                (Solution::Command(Program::new(self.command.clone())), file.first())
            }
            _ => return Err(CommandError::Usage(say!("watch-one-file"))),
        };
        if !self.json && !io::stdout().is_terminal() {
            return Err(CommandError::Usage(say!("watch-needs-terminal")));
        } else if !self.json && terminal_is_dumb() {
            return Err(CommandError::Usage(say!("watch-on-dumb-terminal")));
        }
        let cases = file.map(|file| self.read(file)).transpose()?;
        watch_for_interrupts()?;
        let (problem, TestFlags { timeout, seed }) = (self.problem, self.terms);
        let options =
            TraceOptions { problem, cases, wants_last: self.case.is_some(), timeout, seed };
        let progress = Spinner::start(&say!("check-compiling"));
        let trace = trace(&solution, options, &|doing| progress.say(doing));
        drop(progress);
        die_if_interrupted();
        let trace = trace.map_err(|error| match error {
            TraceError::Build(error @ BuildError::Refused(_)) => {
                tell(
                    report(&Verdict::NotCompiled(error.to_string()), timeout, Vec::new())
                        .trim_end(),
                );
                CommandError::Reported
            }
            TraceError::Build(error) => CommandError::Usage(solution.explain(&error)),
            TraceError::NoSearch(advice) => CommandError::Usage(advice),
        })?;
        if self.json {
            die_at_once_if_interrupted()?;
            return Ok(write_trace(&mut output(), &trace)?);
        }
        let mut library = Library::new(read_trace);
        let file =
            library.add_text(trace.facts().name.clone(), &trace.facts().puzzle.to_string())?;
        let flags = Overrides { replay: Some(Arc::new(trace)), ..Overrides::default() };
        let launch =
            Launch { open: Some(Item::Case { file, case: 0 }), flags, ..Launch::default() };
        Ok(tui::run(library, launch, self.look.look())?)
    }

    /// The file's cases, up to the one that `--case` names.
    fn read(&self, file: &Path) -> Result<Vec<Puzzle>, CommandError> {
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
}
