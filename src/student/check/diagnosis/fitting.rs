//! Holding a program's answers to the models. One mistake may hide another, so there are ways to run it that keep the first from showing.

use std::io;
use std::time::Duration;

use super::form::answer_in;
use crate::maze::{Block, Grid, Pos, Problem, Puzzle};
use crate::student::build::Language;
use crate::student::check::inputs::read;
use crate::student::check::models::{self, Evidence};
use crate::student::check::{Candidate, Mistake, Trial};

/// Returns the mistakes whose model gives every answer, with the cause of the first answer in front.
pub(super) fn mistakes_in(
    candidate: &Candidate<'_>,
    trials: &[&Trial],
    can_loop: bool,
) -> io::Result<Vec<Mistake>> {
    let problem = candidate.inputs.problem;
    let fitting = |more: Option<&Trial>| {
        let results = trials.iter().copied().chain(more).flat_map(Trial::results);
        let evidence = results.map(|(case, right, got)| {
            Some(Evidence {
                case,
                got: answer_in(problem, got)?,
                right: answer_in(problem, right)?,
            })
        });
        let evidence: Option<Vec<_>> = evidence.collect();
        let are_answered = trials.iter().copied().chain(more).all(Trial::is_answered);
        evidence
            .filter(|_| are_answered)
            .map_or(Vec::new(), |it| models::that_fit(problem, &it, can_loop))
    };
    let mut fits = fitting(None);
    if fits.iter().flatten().any(|&it| it == Mistake::Memo) {
        fits = fitting(Some(&candidate.run(models::parting_cases())?));
    }
    Ok(if fits.len() == 1 { fits.remove(0) } else { Vec::new() })
}

/// It gets some case right alone, and wrong after the one before.
pub(super) fn has_stale_state(candidate: &Candidate<'_>, together: &Trial) -> io::Result<bool> {
    const MOST_TRIED: usize = 8;
    let wrong =
        together.results().enumerate().filter(|&(at, (_, right, got))| at > 0 && right != got);
    for (at, (case, right, _)) in wrong.take(MOST_TRIED) {
        let is_right_after = |earlier: &[Puzzle]| {
            let trial = candidate.run([earlier, std::slice::from_ref(case)].concat())?;
            Ok::<_, io::Error>(trial.answers().get(earlier.len()) == Some(&right))
        };
        if is_right_after(&[])? && !is_right_after(&together.cases[..at])? && is_right_after(&[])? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// With a run for each case, nothing can be left over from an earlier one.
pub(super) fn mistakes_alone(
    candidate: &Candidate<'_>,
    failure: Option<&Trial>,
) -> io::Result<Vec<Mistake>> {
    const CASES: usize = 200;
    const PATIENCE: Duration = Duration::from_secs(3);
    let (telling, mut trials, mut spent) = (&candidate.inputs.telling, Vec::new(), Duration::ZERO);
    for case in telling.iter().step_by(telling.len() / CASES) {
        let trial = candidate.run(vec![case.clone()])?;
        spent += trial.output.time;
        if spent > PATIENCE {
            break;
        }
        trials.push(trial);
    }
    match trials.len() < CASES / 2 {
        true => Ok(Vec::new()),
        false => mistakes_in(candidate, &Vec::from_iter(failure.into_iter().chain(&trials)), false),
    }
}

/// In Python, index -1 is the last. So such a program gets past a wall to the left or upwards, and only that way.
pub(super) fn wraps_round(candidate: &Candidate<'_>) -> io::Result<bool> {
    if candidate.source.is_none_or(|(source, _)| source.language != Language::Python) {
        return Ok(false);
    }
    let pairs = match candidate.inputs.problem {
        Problem::Tempter => {
            ["2 4 1 SXXD XXXX  2 4 1 DXXS XXXX", "4 2 1 SX XX XX DX  4 2 1 DX XX XX SX"]
        }
        Problem::Rescue => ["1 4 r##a  1 4 a##r", "4 1 r # # a  4 1 a # # r"],
    };
    for pair in pairs {
        let trial = candidate.run(read(pair))?;
        let wrong = Vec::from_iter(trial.results().filter(|it| it.1 != it.2).map(|it| it.2));
        if trial.is_answered() && matches!(wrong[..], ["YES" | "1"]) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Runs the cases with a wall along the top and the left, and returns the run as if it had been of the cases themselves.
pub(super) fn run_walled(candidate: &Candidate<'_>, cases: &[Puzzle]) -> io::Result<Trial> {
    let walled = |case: &Puzzle| {
        let old = case.grid();
        let block = |at: Pos| match at.row().min(at.col()) {
            0 => Block::Wall,
            _ => old[Pos::new(at.row() - 1, at.col() - 1)],
        };
        case.with_grid(Grid::from_fn(old.rows() + 1, old.cols() + 1, block))
    };
    let trial = candidate.run(cases.iter().filter_map(walled).collect())?;
    Ok(Trial { cases: cases.into(), ..trial })
}
