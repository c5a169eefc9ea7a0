//! `mazestep check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::failure::{CommandError, tell};
use super::flags::seconds;
use super::solution::{follows_dashes, named_by, problem_named};
use super::spinner::Spinner;
use crate::catalogue::{Lang, say};
use crate::course::Change;
use crate::files::{OutputFile, ProgressFile, save_failure};
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::student::Terms;
use crate::student::check::{how_to_go_on, report};
use crate::student::process::{die_if_interrupted, watch_for_interrupts};
use crate::text::{printable, printable_path};

#[derive(Args)]
pub(crate) struct CheckCommand {
    #[arg(id = "problem", value_name = "PROBLEM | SOURCE", value_hint = ValueHint::FilePath)]
    first: OsString,
    #[arg(value_name = "SOURCE | -- COMMAND", trailing_var_arg = true)]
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
    #[arg(id = "limit", long = "timeout", value_name = "SECONDS", default_value = Terms::USUAL.timeout.as_secs().to_string(), value_parser = seconds)]
    pub timeout: Duration,
    #[arg(id = "inputs", long = "seed", value_name = "N", default_value_t = Terms::USUAL.seed)]
    pub seed: u64,
}

impl TestFlags {
    pub(super) fn on(self, problem: Option<Problem>) -> Terms {
        Terms { problem, timeout: self.timeout, seed: self.seed }
    }
}

impl CheckCommand {
    /// Returns the problem if it is named, and the words that name the solution.
    fn problem_and_words(&self) -> Result<(Option<Problem>, Vec<OsString>), CommandError> {
        let all = [std::slice::from_ref(&self.first), &self.command].concat();
        match (problem_named(&self.first), &self.command[..]) {
            (Some(_), []) => Err(CommandError::Usage(say!("watch-needs-program"))),
            (Some(problem), words) => Ok((Some(problem), words.into())),
            (None, [_, ..]) if !follows_dashes(&all) && !Path::new(&self.first).is_file() => {
                Err(CommandError::Usage(say!(
                    "check-no-such-problem",
                    word = printable_path(self.first.as_ref())
                )))
            }
            (None, _) => Ok((None, all)),
        }
    }

    pub(crate) fn run(self) -> Result<(), CommandError> {
        let (problem, words) = self.problem_and_words()?;
        let solution = named_by(&words, problem)?;
        let inputs = Vec::from_iter(words.iter().map(PathBuf::from));
        // A failure is pure judge input, so `--save` cannot tell an old one from somebody's own mazes.
        let claim = |path| OutputFile::claim(path, &inputs, self.force, |_| false);
        let file = self.save.as_deref().map(claim).transpose()?;
        watch_for_interrupts()?;
        let verdict = language_of_verdicts(self.json).during(|| {
            let progress = Spinner::start(&say!("check-checking"));
            let verdict = solution.check(self.terms.on(problem), &|doing| progress.say(doing));
            verdict.map_err(|error| CommandError::Usage(solution.explain(&error)))
        });
        die_if_interrupted();
        let verdict = verdict?;
        // Somebody who has never opened the course gets no file, and a fault in it is not this command's.
        if let Some((file, problem)) =
            ProgressFile::of_user().filter(ProgressFile::exists).zip(verdict.passed_problem())
        {
            let _ = file.update(&[Change::Checked(problem)]);
        }
        let said = if self.json {
            if let Some(cases) = verdict.failing_cases().filter(|_| self.save.is_some())
                && let Err(why) = save_input(file.as_ref(), cases)
            {
                tell(&why);
            }
            format!("{}\n", verdict.json(&Path::new(&words[0]).to_string_lossy()))
        } else {
            let ending =
                verdict.failing_cases().map(|cases| match save_input(file.as_ref(), cases) {
                    Ok(path) => how_to_go_on(
                        &verdict,
                        &path,
                        cases[0].problem(),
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
}

fn save_input(file: Option<&OutputFile>, cases: &[Puzzle]) -> Result<PathBuf, String> {
    let input = judge_input(cases);
    let saved = match file {
        Some(file) => {
            file.write(input.as_bytes()).map(|()| file.path().into()).map_err(|it| it.to_string())
        }
        None => save_failure(cases[0].problem(), input.as_bytes())
            .map_err(|it| printable(&it.to_string())),
    };
    saved.map_err(|error| say!("check-not-saved", error))
}

/// What is in JSON never changes with the language.
pub(super) fn language_of_verdicts(json: bool) -> Lang {
    if json { Lang::English } else { Lang::current() }
}
