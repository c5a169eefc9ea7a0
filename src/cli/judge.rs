//! `mazestep judge`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use super::flags::{CaseFlags, TimeoutFlag};
use super::input::each_case;
use crate::solve::{Solver, route};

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

impl Judge {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let mut solver = Solver::default();
        let standard_input = self.files.is_empty().then_some(None);
        self.files.iter().map(|file| Some(file.as_path())).chain(standard_input).try_for_each(
            |file| {
                each_case(file, self.case, |case, out| {
                    let answer = case.decide(self.limit.timeout, out, |puzzle, budget| {
                        solver.solve(puzzle, budget)
                    })?;
                    writeln!(out, "{answer}")?;
                    if self.path
                        && answer.has_route()
                        && let Some(route) = case.decide(self.limit.timeout, out, route)?
                    {
                        writeln!(out, "{route}")?;
                    }
                    Ok(())
                })
            },
        )
    }
}
