//! `mazestep check`

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::failure::{CommandError, tell};
use super::flags::{one_of, seconds};
use super::solution::named_by;
use super::spinner::Spinner;
use crate::catalogue::{Lang, cause, say};
use crate::course::Change;
use crate::files::{OutputFile, ProgressFile};
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::student::check::{Inputs, how_to_go_on, report};
use crate::student::process::{die_if_interrupted, watch_for_interrupts};
use crate::text::printable;

#[derive(Args)]
pub(crate) struct CheckCommand {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(value_name = "SOURCE | -- COMMAND", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    terms: TestFlags,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    force: bool,
    #[arg(long)]
    json: bool,
}

// On what terms a solution is tested.
#[derive(Args, Clone, Copy)]
pub(super) struct TestFlags {
    #[arg(id = "limit", long = "timeout", value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    #[arg(id = "inputs", long = "seed", value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

impl CheckCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let solution = named_by(&self.command, self.problem)?;
        // A saved failure is pure judge input, so none can be told from somebody's own mazes.
        let inputs = Vec::from_iter(self.command.iter().map(PathBuf::from));
        let claim = |path| OutputFile::claim(path, &inputs, self.force, |_| false);
        let file = self.save.as_deref().map(claim).transpose()?;
        watch_for_interrupts()?;
        let verdict = language_of_verdicts(self.json).during(|| {
            let progress = Spinner::start(&say!("check-checking"));
            let inputs = Inputs::new(self.problem, self.terms.seed);
            let verdict = solution.check(&inputs, self.terms.timeout, &|doing| progress.say(doing));
            verdict.map_err(|error| CommandError::Usage(solution.explain(&error)))
        });
        die_if_interrupted();
        let verdict = verdict?;
        // Somebody who has never opened the course gets no file, and a fault in it is not this command's.
        if let Some(file) = ProgressFile::of_user().filter(|it| verdict.is_pass() && it.exists()) {
            let _ = file.update(&[Change::Checked(self.problem)]);
        }
        let said = if self.json {
            if let Some(cases) = verdict.failing_cases().filter(|_| self.save.is_some())
                && let Err(why) = self.save_input(file.as_ref(), cases)
            {
                tell(&why);
            }
            format!("{}\n", verdict.json(&Path::new(&self.command[0]).to_string_lossy()))
        } else {
            let ending =
                verdict.failing_cases().map(|cases| match self.save_input(file.as_ref(), cases) {
                    Ok(path) => how_to_go_on(
                        &verdict,
                        &path,
                        self.problem,
                        solution.source().map(|it| &*it.path),
                    ),
                    Err(why) => vec![why],
                });
            report(&verdict, self.terms.timeout, ending.unwrap_or_default())
        };
        // The exit code must tell of a failure even if nobody reads the report.
        let written = io::stdout().write_all(said.as_bytes());
        if verdict.is_pass() { Ok(written?) } else { Err(CommandError::Reported) }
    }

    fn save_input(&self, file: Option<&OutputFile>, cases: &[Puzzle]) -> Result<PathBuf, String> {
        let input = judge_input(cases);
        let saved = match file {
            Some(file) => file
                .write(input.as_bytes())
                .map(|()| file.path().into())
                .map_err(|it| it.to_string()),
            None => save_as_new_file(self.problem, &input).map_err(|it| printable(&cause(&it))),
        };
        saved.map_err(|error| say!("check-not-saved", error))
    }
}

/// What is in JSON never changes with the language.
pub(super) fn language_of_verdicts(json: bool) -> Lang {
    if json { Lang::English } else { Lang::current() }
}

fn save_as_new_file(problem: Problem, input: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = PathBuf::from(format!("{}-failure-{number}.txt", problem.name()));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(input.as_bytes()).map(|()| path),
        }
    }
}
