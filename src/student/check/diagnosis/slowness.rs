//! Time-outs. A mistake must foretell which further inputs are slow, and which are not.

use std::io;
use std::time::Duration;

use super::{Diagnosis, SlowCase, crash};
use crate::budget::Budget;
use crate::catalogue::keep;
use crate::maze::{Pos, Problem, Puzzle};
use crate::search::{Rule, Situation};
use crate::solve::solve;
use crate::student::build::Language;
use crate::student::check::inputs::{self, Input, rescue, tempter};
use crate::student::check::trial::answer_in;
use crate::student::check::{Candidate, Failure, Mistake, Trial};

/// Timing cases alone goes on for about this long.
const PATIENCE: Duration = Duration::from_millis(300);

pub(super) struct Stopwatch<'a> {
    candidate: &'a Candidate<'a>,
    /// What takes longer than this is slow.
    moment: Duration,
}

pub(super) fn explain(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Diagnosis> {
    let trivial = Trial::run(candidate.program, candidate.trivial_case(), candidate.timeout / 2)?;
    if never_marks(candidate)? {
        return Ok(Mistake::NeverMarks.into());
    } else if trivial.is_too_slow() {
        return never_ends(candidate, &trivial);
    }
    let watch = Stopwatch::new(candidate)?;
    let mut slow_case = watch.slowest(&trial.cases, trivial.output.time)?;
    let mut causes = watch.causes(true)?;
    let is_cured =
        |it: &(Mistake, Puzzle)| slow_case.as_ref().is_some_and(|slow| cures(it.0, &slow.case));
    match causes.iter().position(is_cured) {
        Some(place) => causes[..=place].rotate_right(1),
        // The case that is shown has to be one that the mistake makes slow.
        None if let Some((_, case)) = causes.first() => {
            slow_case = watch.time_each(std::slice::from_ref(case))?
        }
        None => {}
    }
    Ok(Diagnosis { slow_case, ..Vec::from_iter(causes.into_iter().map(|it| it.0)).into() })
}

fn cures(mistake: Mistake, case: &Puzzle) -> bool {
    let Puzzle::Tempter(maze) = case else { return true };
    match mistake {
        Mistake::NoParity => Situation::after(maze, &[], |now| Rule::Parity.cuts(now)),
        Mistake::KeepsSearching => {
            solve(case, &mut Budget::unlimited()).is_ok_and(|it| it.has_route())
        }
        _ => 2 * maze.time < maze.standing_at_start(),
    }
}

/// It ends where nobody can move, and never where it can go back and forth.
pub(super) fn never_marks(candidate: &Candidate<'_>) -> io::Result<bool> {
    let run = |text| Trial::run(candidate.program, inputs::read(text), candidate.timeout / 4);
    if candidate.inputs.problem != Problem::Rescue {
        return Ok(false);
    }
    let trial = run("1 7 r..#..a")?;
    let is_endless = trial.is_too_slow() || crash::recurses_without_end(candidate, &trial)?;
    Ok(is_endless && run("1 5 r###a")?.failure.is_none())
}

/// Enough cases fill the program's buffer, so that its answers show although it never ends.
fn never_ends(candidate: &Candidate<'_>, trivial: &Trial) -> io::Result<Diagnosis> {
    const CASES: usize = 20_000;
    let cases = vec![candidate.trivial_case(); CASES].concat();
    let many = Trial::run(candidate.program, cases, candidate.timeout / 2)?;
    let answered = many
        .answers()
        .iter()
        .filter(|line| answer_in(candidate.inputs.problem, line).is_some())
        .count();
    Ok(match many.is_too_slow() && answered >= CASES * 3 / 4 {
        true => Mistake::MissedTheEnd.into(),
        false if trivial.failure == Some(Failure::TooMuchMemory) => {
            Diagnosis::seen(keep!("seen-never-ends-memory"))
        }
        false => Diagnosis::seen(keep!("seen-never-ends")),
    })
}

impl<'a> Stopwatch<'a> {
    pub(super) fn new(candidate: &'a Candidate<'a>) -> io::Result<Self> {
        Ok(Self { candidate, moment: candidate.moment()? })
    }

    /// Returns each mistake that makes it slow, from the simplest cure on, with a case that shows it.
    pub(super) fn causes(&self, is_right: bool) -> io::Result<Vec<(Mistake, Puzzle)>> {
        match self.candidate.inputs.problem {
            Problem::Tempter => self.missing_cuts(is_right),
            Problem::Rescue => Ok(Vec::from_iter(self.repeats_routes()?)),
        }
    }

    fn run(&self, cases: Input) -> io::Result<Trial> {
        Trial::run(self.candidate.program, cases, self.moment)
    }

    /// Each case is slow without one cut, whatever other textbook cuts there are.
    fn missing_cuts(&self, is_right: bool) -> io::Result<Vec<(Mistake, Puzzle)>> {
        // Python is slow enough on a few, and on a hundred even a right search might be.
        let copies = if self.candidate.language() == Some(Language::Python) { 3 } else { 100 };
        let is_slow =
            |case: &Puzzle| Ok::<_, io::Error>(self.run(vec![case.clone(); copies])?.is_too_slow());
        let (mut found, [corner, middle]) = (Vec::new(), [Pos::new(0, 0), Pos::new(2, 2)]);
        if is_slow(&tempter::sealed([corner, middle]))? {
            return Ok(found);
        }
        let tests = [
            (Mistake::PastTime, tempter::sealed([middle, corner])),
            (Mistake::KeepsSearching, tempter::easily_found()),
            (Mistake::NoParity, tempter::open(tempter::corners(), 35, false)),
        ];
        for (mistake, case) in tests {
            // Only a right search that stops at T is sure to come upon a walk so soon.
            let is_telling = mistake != Mistake::KeepsSearching || is_right && found.is_empty();
            if is_telling && is_slow(&case)? {
                found.push((mistake, case));
            }
        }
        Ok(found)
    }

    /// A row of 49 rings has 2^49 routes. Queueing a block once for each fastest route to it is slow
    /// only if both ways round are equally long. Trying every route is slow either way.
    fn repeats_routes(&self) -> io::Result<Option<(Mistake, Puzzle)>> {
        let run = |entry_row, has_choice| self.run(vec![rescue::rings(entry_row, has_choice)]);
        if run(1, false)?.failure.is_some() {
            return Ok(None);
        } else if !run(1, true)?.is_too_slow() {
            return self.goes_deep_first();
        }
        let unequal = run(0, true)?;
        let mistake = match unequal.failure {
            None => Some(Mistake::MarksLate),
            Some(_) => unequal.is_too_slow().then_some(Mistake::EveryRoute),
        };
        Ok(mistake.zip(Some(rescue::rings(1, true))))
    }

    /// A recursion with a table of times is quick along one long corridor, and slow in the open.
    fn goes_deep_first(&self) -> io::Result<Option<(Mistake, Puzzle)>> {
        let open = rescue::wide_open();
        let is_shown = self.candidate.source.is_some_and(|it| it.0.is_only_recursive())
            && !self.run(vec![rescue::route_of(u32::MAX)])?.is_too_slow()
            && self.run(vec![open.clone()])?.is_too_slow();
        Ok(is_shown.then_some((Mistake::DeepFirst, open)))
    }

    fn slowest(&self, mut cases: &[Puzzle], start_up: Duration) -> io::Result<Option<SlowCase>> {
        const FEW: usize = 6;
        if let [case] = cases {
            return Ok(Some(SlowCase { case: case.clone(), time: None, timed: 1 }));
        }
        let is_first_slow =
            self.run(cases[..1].into())?.output.time > 2 * start_up + self.moment / 20;
        while !is_first_slow && cases.len() > FEW {
            let (front, back) = cases.split_at(cases.len() / 2);
            let first = self.run(front.into())?;
            let is_slower =
                first.is_too_slow() || first.output.time >= self.run(back.into())?.output.time;
            cases = if is_slower { front } else { back };
        }
        self.time_each(cases)
    }

    fn time_each(&self, cases: &[Puzzle]) -> io::Result<Option<SlowCase>> {
        let (mut timed, mut spent) = (Vec::new(), Duration::ZERO);
        for case in cases {
            let alone = self.candidate.run(vec![case.clone()])?;
            spent += alone.output.time;
            timed.push(alone);
            if spent > PATIENCE {
                break;
            }
        }
        let count = timed.len();
        Ok(timed.into_iter().max_by_key(|it| (it.is_too_slow(), it.output.time)).map(
            |mut alone| SlowCase {
                time: (!alone.is_too_slow()).then_some(alone.output.time),
                case: alone.cases.swap_remove(0),
                timed: count,
            },
        ))
    }
}
