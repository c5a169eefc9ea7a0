//! Time-outs. A mistake must foretell which further inputs are slow, and which are not.

use std::io;
use std::time::Duration;

use super::form::answer_in;
use super::{Diagnosis, SlowCase, proof};
use crate::catalogue::say;
use crate::maze::{Problem, Puzzle};
use crate::student::check::inputs::{self, Input, rescue, tempter};
use crate::student::check::{Candidate, Failure, Mistake, Trial};

/// Timing cases alone goes on for about this long.
const PATIENCE: Duration = Duration::from_millis(300);

struct Stopwatch<'a> {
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
    let watch = Stopwatch { candidate, moment: candidate.moment()? };
    let mistake = match candidate.inputs.problem {
        Problem::Tempter => watch.lacks_parity()?.then_some(Mistake::NoParity),
        Problem::Rescue => watch.repeats_routes()?,
    };
    Ok(Diagnosis {
        mistake,
        seen: None,
        slow_case: watch.slowest(&trial.cases, trivial.output.time)?,
    })
}

/// It ends where nobody can move, and never where two blocks let it go back and forth.
fn never_marks(candidate: &Candidate<'_>) -> io::Result<bool> {
    let run = |text| Trial::run(candidate.program, inputs::read(text), candidate.timeout / 4);
    Ok(candidate.inputs.problem == Problem::Rescue
        && run("1 3 r#a")?.failure.is_none()
        && run("1 5 r.#.a")?.is_too_slow())
}

/// Enough cases fill the program's buffer, so that its answers show although it never ends.
fn never_ends(candidate: &Candidate<'_>, trivial: &Trial) -> io::Result<Diagnosis> {
    const CASES: usize = 20_000;
    if proof::is_redirected(candidate)? {
        return Ok(Mistake::Freopen.into());
    }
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
            Diagnosis::seen(say!("seen-never-ends-memory"))
        }
        false => Diagnosis::seen(say!("seen-never-ends")),
    })
}

impl Stopwatch<'_> {
    fn run(&self, cases: Input) -> io::Result<Trial> {
        Trial::run(self.candidate.program, cases, self.moment)
    }

    /// The same open maze is quick with no second to spare, and slow where only parity could tell.
    fn lacks_parity(&self) -> io::Result<bool> {
        let copies = |time, is_right| vec![tempter::open(tempter::corners(), time, is_right); 30];
        Ok(self.run(copies(10, true))?.failure.is_none()
            && self.run(copies(35, false))?.is_too_slow())
    }

    /// A row of 49 rings has 2^49 routes. Queueing a block once for each fastest route to it is slow
    /// only if both ways round are equally long. Trying every route is slow either way.
    fn repeats_routes(&self) -> io::Result<Option<Mistake>> {
        let run = |entry_row, has_choice| self.run(vec![rescue::rings(entry_row, has_choice)]);
        if run(1, false)?.failure.is_some() || !run(1, true)?.is_too_slow() {
            return Ok(None);
        }
        let unequal = run(0, true)?;
        Ok(match unequal.failure {
            None => Some(Mistake::MarksLate),
            Some(_) => unequal.is_too_slow().then_some(Mistake::EveryRoute),
        })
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
