//! `mazestep check`

mod report;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use self::report::{diagnosis, evidence};
use super::failure::Failure;
use super::flags::{one_of, seconds};
use super::output::{as_argument, refuse_to_overwrite, write_file};
use super::progress::Progress;
use crate::catalogue::say;
use crate::check::{self, Mistake, Outcome, Program, Trial, advice_for_source_file};
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::search::{Bfs, Strategy};
use crate::text::{printable, printable_path};

#[derive(Args)]
pub(crate) struct Check {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Check {
    pub(crate) fn run(self) -> Result<(), Failure> {
        self.refuse_source_file()?;
        self.save.as_deref().map_or(Ok(()), refuse_to_overwrite)?;
        let program = Program::new(self.command.clone(), self.timeout)?;
        let progress = Progress::start(&say!("check-checking"));
        let outcome = check::check(self.problem, &program, self.seed, &|doing| progress.say(doing));
        drop(progress);
        match outcome.map_err(|error| self.cannot_run(&error))? {
            Outcome::Passed { inputs, cases } => {
                Ok(writeln!(io::stdout(), "{}", say!("check-passed", cases, inputs))?)
            }
            Outcome::Failed { trial, failure, mistake } => {
                let report = [
                    self.verdict(failure, &trial) + "\n",
                    evidence(&trial),
                    diagnosis(mistake),
                    self.save(&trial, mistake),
                ];
                // The exit code must tell of the failure even if nobody reads the report.
                let _ = write!(io::stdout(), "{}", report.concat());
                Err(Failure::Reported)
            }
        }
    }

    fn refuse_source_file(&self) -> Result<(), Failure> {
        let path = Path::new(&self.command[0]);
        let Some((compile, run)) = advice_for_source_file(path) else { return Ok(()) };
        let (file, problem) = (printable_path(path), self.problem.name());
        let advice = match compile {
            Some(compile) => format!("{}\n  {compile}", say!("check-source-to-compile", file)),
            None => say!("check-source-to-run", file),
        };
        let command = format!("mazestep check {problem} -- {run}");
        Err(Failure::Usage(format!("{advice}\n  {command}")))
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.command[0]);
        let name = printable_path(path);
        Failure::Usage(match error.kind() {
            io::ErrorKind::NotFound if path.is_file() && path.parent() == Some("".as_ref()) => {
                say!("check-cannot-run-bare-name", name, error)
            }
            io::ErrorKind::NotFound if name.contains(' ') => {
                say!("check-cannot-run-quoted", name, error)
            }
            _ => say!("check-cannot-run", name, error),
        })
    }

    fn verdict(&self, failure: check::Failure, trial: &Trial) -> String {
        match failure {
            check::Failure::WrongAnswer => say!("check-wrong-answer"),
            check::Failure::Presentation => say!("check-presentation"),
            check::Failure::Crash => {
                say!("check-crash", status = trial.exit_status().unwrap_or_default())
            }
            check::Failure::TimeOut => {
                say!("check-time-out", timeout = format!("{:?}", self.timeout))
            }
            check::Failure::TooMuchOutput => say!("check-too-much-output"),
        }
    }

    /// Saves the input, and says how to open it.
    fn save(&self, trial: &Trial, mistake: Option<Mistake>) -> String {
        let input = judge_input(&trial.cases);
        let saved = match &self.save {
            Some(path) => write_file(path, input.as_bytes()).map(|()| path.clone()),
            None => save_as_new_file(self.problem, &input),
        };
        let path = match saved {
            Ok(path) => path,
            Err(error) => {
                let error = printable(&error.to_string());
                return format!("\n{}\n", say!("check-not-saved", error));
            }
        };
        let case = if trial.culprit() > 0 {
            format!(" --case {}", trial.culprit() + 1)
        } else {
            String::new()
        };
        let strategy = if mistake == Some(Mistake::NaiveQueue) && shows_under_naive(trial) {
            " --strategy naive"
        } else {
            ""
        };
        let (name, quoted) = (printable_path(&path), as_argument(&path));
        format!("\n{}\n  mazestep {quoted}{case}{strategy}\n", say!("check-saved", name))
    }
}

/// The viewer's `naive` tries the neighbours in one order, and may be lucky where the program is not.
fn shows_under_naive(trial: &Trial) -> bool {
    let Puzzle::Rescue(prison) = &trial.cases[trial.culprit()] else { return false };
    Bfs::new(prison, Strategy::Naive)
        .last()
        .is_some_and(|event| event.second.to_string() != trial.expected[trial.culprit()])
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
