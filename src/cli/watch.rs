//! `mazestep watch`

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::check::TestFlags;
use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, from_one};
use super::input::{each_case, no_such_case, output};
use super::solution::{problem_named, read_source};
use super::spinner::Spinner;
use super::view::{LookFlags, seed_from_clock};
use super::words::terminal_is_dumb;
use crate::catalogue::say;
use crate::files::{Library, ProgressFile};
use crate::maze::{Problem, Puzzle};
use crate::student::check::{Verdict, report};
use crate::student::process::{
    Program, die_at_once_if_interrupted, die_if_interrupted, watch_for_interrupts,
};
use crate::student::trace::{read_trace, write_trace};
use crate::student::{Assignment, Solution};
use crate::text::printable_path;
use crate::tui::{self, Launch};

#[derive(Args)]
pub(crate) struct WatchCommand {
    #[arg(value_name = "[PROBLEM] [SOURCE] [FILE]")]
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
        let problem = self.paths.first().and_then(|it| problem_named(it.as_os_str()));
        let (solution, file) = match (&self.paths[problem.iter().len()..], &self.command[..]) {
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
        let cases = file.map(|file| self.read(file, problem)).transpose()?;
        let problem = problem.or(cases.as_ref().map(|it| it[0].problem()));
        let assignment = Assignment {
            solution,
            terms: self.terms.on(problem),
            cases,
            wants_last: self.case.is_some(),
        };
        if self.json {
            return print_trace(&assignment);
        }
        // As under `check`, somebody who has never opened the course gets no file of progress.
        let progress_file = ProgressFile::of_user().filter(ProgressFile::exists);
        let (look, seed) = (self.look.look(), seed_from_clock());
        let launch = Launch {
            program: Some(assignment),
            progress_file,
            seed,
            glides: !look.is_still,
            ..Launch::default()
        };
        Ok(tui::run(Library::new(read_trace).with_built_in(), launch, look)?)
    }

    /// The file's cases, up to the one that `--case` names.
    fn read(&self, file: &Path, problem: Option<Problem>) -> Result<Vec<Puzzle>, CommandError> {
        let mut cases = Vec::new();
        each_case(Some(file), CaseFlags { problem, case: None, time: None }, |case, _| {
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

fn print_trace(assignment: &Assignment) -> Result<(), CommandError> {
    watch_for_interrupts()?;
    let progress = Spinner::start(&say!("check-compiling"));
    let review = assignment.review(None, &|doing| progress.say(doing));
    drop(progress);
    die_if_interrupted();
    if let Some(verdict @ Verdict::NotCompiled(_)) = &review.verdict {
        tell(report(verdict, assignment.terms.timeout, Vec::new()).trim_end());
        return Err(CommandError::Reported);
    }
    let trace = review.trace.map_err(|why| CommandError::Usage(why.to_string()))?;
    die_at_once_if_interrupted()?;
    Ok(write_trace(&mut output(), &trace)?)
}
