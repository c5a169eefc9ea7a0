//! Holding a program's answers to the models. One mistake may hide another, so there are ways to run it that keep the first from showing.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use crate::maze::{Block, Grid, Pos, Problem, Puzzle};
use crate::solve::Answer;
use crate::student::build::Language;
use crate::student::check::inputs::read;
use crate::student::check::models::{self, Evidence};
use crate::student::check::trial::answer_in;
use crate::student::check::{Candidate, Mistake, Trial};

/// Returns the mistakes whose model gives every answer, with the cause of the first answer in front.
pub(super) fn mistakes_in(
    candidate: &Candidate<'_>,
    trials: &[&Trial],
    can_loop: bool,
) -> io::Result<Vec<Mistake>> {
    let mut fits = fitting(candidate.inputs.problem, trials, can_loop);
    if fits.iter().flatten().any(|&it| it == Mistake::Memo) {
        let parting = candidate.run(models::parting_cases())?;
        fits = fitting(candidate.inputs.problem, &[trials, &[&parting]].concat(), can_loop);
    }
    Ok(if fits.len() == 1 { fits.remove(0) } else { Vec::new() })
}

fn fitting(problem: Problem, trials: &[&Trial], can_loop: bool) -> Vec<Vec<Mistake>> {
    let (results, no_route) =
        (Vec::from_iter(trials.iter().flat_map(|it| it.results())), Answer::Rescue(None));
    // A program may have a line of its own for "no route", such as -1.
    let own_lines = BTreeSet::from_iter(
        results.iter().filter(|it| it.1 == no_route.to_string()).map(|it| it.2),
    );
    let own_line =
        own_lines.first().copied().filter(|&it| own_lines.len() == 1 && it != no_route.to_string());
    let evidence = results.iter().map(|&(case, right, got)| {
        let any_case = || answer_in(problem, got).or(answer_in(problem, &got.to_uppercase()));
        let got = if Some(got) == own_line { no_route } else { any_case()? };
        Some(Evidence { case, got, right: answer_in(problem, right)? })
    });
    let evidence =
        evidence.collect::<Option<Vec<_>>>().filter(|_| trials.iter().all(|it| it.is_answered()));
    let Some(evidence) = evidence else { return Vec::new() };
    let mut fits = models::that_fit(problem, &evidence, can_loop);
    if own_line.is_some() && evidence.iter().all(|it| it.got == it.right) {
        fits.push(Vec::new());
    }
    for set in fits.iter_mut().filter(|_| own_line.is_some()) {
        set.insert(
            if evidence[0].got == evidence[0].right { 0 } else { set.len() },
            Mistake::NoRouteLine,
        );
    }
    fits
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

/// In Python, index -1 is the last. So such a program finds ways off the top and the left, which walls there stop.
pub(super) fn wraps_round(candidate: &Candidate<'_>, failure: &Trial) -> io::Result<bool> {
    if candidate.language() != Some(Language::Python) {
        return Ok(false);
    }
    let time_in = |line: &str| line.parse().unwrap_or(u32::MAX);
    let has_false_way = failure
        .results()
        .any(|(_, right, got)| (right, got) == ("NO", "YES") || time_in(got) < time_in(right));
    let has_bad_index = failure.output.complaints.contains("IndexError");
    if (has_false_way || has_bad_index) && run_walled(candidate, &failure.cases)?.failure.is_none()
    {
        return Ok(true);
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
