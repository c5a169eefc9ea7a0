//! `mazestep judge`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use super::flags::{CaseFlags, TimeoutFlag};
use super::input::each_case;
use crate::solve::{Solver, route};

const EXAMPLES: &str = "\
Examples:
  mazestep judge maze.txt
  mazestep judge --path < maze.txt
  mazestep judge maze.txt --as tempter --time 14";

/// Print the judge's answer for every case
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    /// Judge input for either problem [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print a route under each answer that has one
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
