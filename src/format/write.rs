//! Writes puzzles as clean judge input.

use std::fmt;

use super::symbols::symbol;
use crate::maze::{Problem, Puzzle};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.grid();
        match self.time() {
            Some(time) => writeln!(f, "{} {} {time}", grid.rows(), grid.cols())?,
            None => writeln!(f, "{} {}", grid.rows(), grid.cols())?,
        }
        (0..grid.rows()).try_for_each(|row| {
            let symbols = grid.row(row).iter().map(|&block| symbol(self.problem(), block));
            writeln!(f, "{}", symbols.collect::<String>())
        })
    }
}

/// Returns what follows the last case.
pub(crate) fn ending(problem: Problem) -> &'static str {
    match problem {
        Problem::Tempter => "0 0 0\n",
        Problem::Rescue => "",
    }
}

/// Makes a whole input from cases of one problem.
pub(crate) fn judge_input(cases: &[Puzzle]) -> String {
    let text: String = cases.iter().map(Puzzle::to_string).collect();
    text + cases.first().map_or("", |first| ending(first.problem()))
}
