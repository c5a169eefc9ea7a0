//! `mazestep judge`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, tell};
use super::flags::{CaseFlags, TimeoutFlag};
use super::input::{each_case, no_such_case};
use crate::catalogue::say;
use crate::files::{FileFault, list_folder};
use crate::solve::{Solver, route};
use crate::text::printable_path;

#[derive(Args)]
pub(crate) struct Judge {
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
struct Setbacks {
    mazeless: usize,
    faulty: usize,
    undecided: usize,
}

impl Judge {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (solver, mut setbacks) = (&mut Solver::default(), Setbacks::default());
        let standard_input = self.files.is_empty().then_some(Path::new("-"));
        let mut paths = self.files.iter().map(PathBuf::as_path).chain(standard_input);
        let result = paths.try_for_each(|path| match path != "-" && path.is_dir() {
            true => self.judge_folder(path, solver, &mut setbacks),
            false => self.judge_file(path, solver, || {}),
        });
        setbacks.conclude(result)
    }

    fn judge_file(
        &self,
        path: &Path,
        solver: &mut Solver,
        mut before_each_case: impl FnMut(),
    ) -> Result<(), Failure> {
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
        setbacks: &mut Setbacks,
    ) -> Result<(), Failure> {
        let listing = list_folder(folder, usize::MAX);
        listing.faults.iter().for_each(|fault| setbacks.report(fault));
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
                Ok(()) | Err(Failure::NoMaze(_)) => mazeless += 1,
                // This is how a blank file answers `--case`.
                Err(Failure::BadInput(fault)) if fault == no_such_case(&name, 1, 0) => {
                    mazeless += 1
                }
                Err(Failure::BadInput(fault)) => setbacks.report(&fault),
                Err(Failure::Undecided(message)) => {
                    tell(&say!("cli-error", message));
                    setbacks.undecided += 1;
                }
                Err(other) => return Err(other),
            }
        }
        if mazeless == listing.files.len() && listing.faults.is_empty() {
            setbacks.report(&FileFault::of_file(
                &printable_path(folder),
                say!("judge-folder-has-no-maze"),
            ));
        } else {
            setbacks.mazeless += mazeless;
        }
        Ok(())
    }
}

impl Setbacks {
    fn report(&mut self, fault: &FileFault) {
        tell(&fault.to_string());
        self.faulty += 1;
    }

    /// Bad input outweighs an undecided case.
    fn conclude(self, result: Result<(), Failure>) -> Result<(), Failure> {
        if self.mazeless > 0 && !matches!(result, Err(Failure::Output(_))) {
            tell(&say!("judge-skipped", files = self.mazeless));
        }
        match result {
            Err(Failure::Undecided(message)) if self.faulty > 0 => {
                tell(&say!("cli-error", message));
                Err(Failure::Reported)
            }
            Ok(()) if self.faulty > 0 => Err(Failure::Reported),
            Ok(()) if self.undecided > 0 => {
                Err(Failure::Undecided(say!("judge-left-undecided", files = self.undecided)))
            }
            result => result,
        }
    }
}
