//! `mazestep judge`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, TimeoutFlag};
use super::input::{each_case, no_such_case};
use crate::catalogue::say;
use crate::files::{FileFault, list_folder};
use crate::solve::{Solver, route};
use crate::text::printable_path;

#[derive(Args)]
pub(crate) struct JudgeCommand {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub path: bool,
    #[command(flatten)]
    pub case: CaseFlags,
    #[command(flatten)]
    pub limit: TimeoutFlag,
}

/// The files of folders that were passed over, or given up on.
#[derive(Default)]
struct SkippedFiles {
    mazeless: usize,
    faulty: usize,
    undecided: usize,
}

impl JudgeCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let (solver, mut skipped) = (&mut Solver::default(), SkippedFiles::default());
        let standard_input = self.files.is_empty().then_some(Path::new("-"));
        let mut paths = self.files.iter().map(PathBuf::as_path).chain(standard_input);
        let result = paths.try_for_each(|path| match path != "-" && path.is_dir() {
            true => self.judge_folder(path, solver, &mut skipped),
            false => self.judge_file(path, solver, || {}),
        });
        skipped.conclude(result)
    }

    fn judge_file(
        &self,
        path: &Path,
        solver: &mut Solver,
        mut before_each_case: impl FnMut(),
    ) -> Result<(), CommandError> {
        each_case(Some(path), self.case, |case, out| {
            before_each_case();
            let answer = case
                .decide(self.limit.timeout, out, |puzzle, budget| solver.solve(puzzle, budget))?;
            writeln!(out, "{answer}")?;
            if self.path
                && answer.has_route()
                && let Some(route) = case.decide(self.limit.timeout, out, route)?
            {
                writeln!(out, "{route}")?;
            }
            Ok(())
        })
    }

    /// A file's trouble ends only that file.
    fn judge_folder(
        &self,
        folder: &Path,
        solver: &mut Solver,
        skipped: &mut SkippedFiles,
    ) -> Result<(), CommandError> {
        let listing = list_folder(folder, usize::MAX);
        listing.faults.iter().for_each(|fault| skipped.report(fault));
        let (shows_names, mut mazeless) = (io::stderr().is_terminal(), 0);
        for path in &listing.files {
            let (name, mut has_begun) = (printable_path(path), false);
            let result = self.judge_file(path, solver, || {
                if shows_names && !has_begun {
                    tell(&say!("judge-file-heading", name));
                }
                has_begun = true;
            });
            match result {
                Ok(()) if has_begun => {}
                Ok(()) | Err(CommandError::NoMaze(_)) => mazeless += 1,
                // This is how a blank file answers `--case`.
                Err(CommandError::BadInput(fault)) if fault == no_such_case(&name, 1, 0) => {
                    mazeless += 1
                }
                Err(CommandError::BadInput(fault)) => skipped.report(&fault),
                Err(CommandError::Undecided(message)) => {
                    tell(&say!("cli-error", message));
                    skipped.undecided += 1;
                }
                Err(other) => return Err(other),
            }
        }
        if mazeless == listing.files.len() && listing.faults.is_empty() {
            skipped.report(&FileFault::of_file(
                &printable_path(folder),
                say!("judge-folder-has-no-maze"),
            ));
        } else {
            skipped.mazeless += mazeless;
        }
        Ok(())
    }
}

impl SkippedFiles {
    fn report(&mut self, fault: &FileFault) {
        tell(&fault.to_string());
        self.faulty += 1;
    }

    /// Bad input outweighs an undecided case.
    fn conclude(self, result: Result<(), CommandError>) -> Result<(), CommandError> {
        if self.mazeless > 0 && !matches!(result, Err(CommandError::Output(_))) {
            tell(&say!("judge-skipped", files = self.mazeless));
        }
        match result {
            Err(CommandError::Undecided(message)) if self.faulty > 0 => {
                tell(&say!("cli-error", message));
                Err(CommandError::Reported)
            }
            Ok(()) if self.faulty > 0 => Err(CommandError::Reported),
            Ok(()) if self.undecided > 0 => {
                Err(CommandError::Undecided(say!("judge-left-undecided", files = self.undecided)))
            }
            result => result,
        }
    }
}
