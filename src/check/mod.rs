//! Testing somebody's solution: run it on ever harder inputs, shrink the first that fails, and name
//! the mistake.

mod inputs;
mod mistakes;
mod models;
mod process;
mod shrink;
mod trial;

use std::io;

pub(crate) use mistakes::Mistake;
pub(crate) use process::{Program, advice_for_source_file};
pub(crate) use trial::{Failure, Trial};

use crate::catalogue::say;
use crate::maze::Problem;

pub(crate) enum Outcome {
    Passed { inputs: usize, cases: usize },
    Failed { trial: Trial, failure: Failure, mistake: Option<Mistake> },
}

/// `progress` is told what is being done.
pub(crate) fn check(
    problem: Problem,
    program: &Program,
    seed: u64,
    progress: &dyn Fn(&str),
) -> io::Result<Outcome> {
    let (mut inputs, mut cases) = (0, 0);
    for (round, input) in inputs::all(problem, seed) {
        progress(&round.text());
        let trial = Trial::run(program, input)?;
        if let Some(failure) = trial.failure {
            progress(&say!("check-shrinking"));
            let trial = shrink::shrink(program, trial)?;
            let mistake = mistakes::name(program, &trial, seed)?;
            return Ok(Outcome::Failed { trial, failure, mistake });
        }
        inputs += 1;
        cases += trial.cases.len();
    }
    Ok(Outcome::Passed { inputs, cases })
}
