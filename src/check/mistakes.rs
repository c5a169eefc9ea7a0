//! Naming the mistake that explains a failure.

use std::io;

use super::{Failure, Program, Trial, inputs, models};

use crate::maze::{Block, Problem, Puzzle};
use crate::solve::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    NaiveQueue,
    OneFriend,
    FreeGuards,
    GuardsAsWalls,
    ByTime,
    NeverRising,
    NeverMarking,
    StartUnmarked,
    OtherProblem,
    StaleState,
    OneCaseRead,
    MistypedAnswer,
    ExtraOutput,
    MissedTheEnd,
    TooLittlePruning,
    SlowSearch,
    SmallArrays,
}

impl Mistake {
    /// Its name, and what to do about it.
    pub(crate) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::NaiveQueue => (
                "the naive queue",
                "A plain queue with +2 for a guard is not in order of time, so the first arrival need not be the fastest. Use a priority queue, or send a guard's block through the queue twice.",
            ),
            Self::OneFriend => (
                "one friend only",
                "There may be several friends. Queue them all at second 0, or search from Angel to the nearest.",
            ),
            Self::FreeGuards => ("free guards", "Entering a guard's block takes one second more."),
            Self::GuardsAsWalls => {
                ("guards taken for walls", "A guard can be beaten, for one second more.")
            }
            Self::ByTime => (
                "\"by T\" for \"exactly T\"",
                "The dog cannot wait. He must be on the door at exactly second T.",
            ),
            Self::NeverRising => (
                "blocks that never rise again",
                "Unmark a block when the search goes back from it. Another walk may need it.",
            ),
            Self::NeverMarking => (
                "blocks used twice",
                "A block sinks under the dog. Mark it on the way in, and unmark it on the way back.",
            ),
            Self::StartUnmarked => (
                "the start is not marked",
                "The start sinks too. Mark it before the search begins.",
            ),
            Self::OtherProblem => (
                "a solution to the other problem",
                "Name the problem that the program solves: tempter or rescue.",
            ),
            Self::StaleState => (
                "state left from the previous case",
                "The last case is right when it is run alone. Reset every mark, flag and queue for each case, and test the bounds against this case's N and M.",
            ),
            Self::OneCaseRead => (
                "only one case read",
                "Read cases in a loop: Tempter's until `0 0 0`, Rescue's until the end of the input.",
            ),
            Self::MistypedAnswer => (
                "a mistyped answer line",
                "Judges compare letter for letter. Copy the expected line.",
            ),
            Self::ExtraOutput => (
                "extra output",
                "Print one line for each case and nothing else: no prompts, and no answer for `0 0 0`.",
            ),
            Self::MissedTheEnd => (
                "the end of the input is missed, or a loop never ends",
                "Stop at `0 0 0` (Tempter), or when reading fails (Rescue: scanf returns EOF, which is not 0).",
            ),
            Self::TooLittlePruning => (
                "too little pruning",
                "Add the rules: cut when the seconds left minus the distance to the door is odd (parity), or negative (distance). Then try count, route and room.",
            ),
            Self::SlowSearch => (
                "a search that visits blocks many times",
                "Use a breadth-first search, and mark each block when it is first queued.",
            ),
            Self::SmallArrays => (
                "arrays too small, or recursion too deep",
                "Smaller mazes pass. Leave room for the largest (6x6 or 200x200), for the 0 that ends each row, and for a queue of every block.",
            ),
        }
    }

    /// The wrong solutions that `models` has, each with its number of variants.
    const MODELLED: [(Self, usize); 8] = [
        (Self::FreeGuards, 1),
        (Self::GuardsAsWalls, 1),
        (Self::OneFriend, 2),
        (Self::NaiveQueue, 2 * models::ORDERS),
        (Self::ByTime, 2),
        (Self::NeverRising, models::NEVER_RISING_VARIANTS),
        (Self::NeverMarking, 1),
        (Self::StartUnmarked, 1),
    ];

    /// What a program with this mistake prints.
    fn prints(self, case: &Puzzle, variant: usize) -> Option<String> {
        let answer = match (self, case) {
            (Self::NaiveQueue, Puzzle::Rescue(prison)) => {
                Answer::Rescue(models::naive_queue(prison, variant))
            }
            (Self::OneFriend, Puzzle::Rescue(prison)) => {
                Answer::Rescue(models::one_friend(prison, variant))
            }
            (Self::FreeGuards, Puzzle::Rescue(prison)) => {
                Answer::Rescue(models::guards_as(Block::Floor, prison))
            }
            (Self::GuardsAsWalls, Puzzle::Rescue(prison)) => {
                Answer::Rescue(models::guards_as(Block::Wall, prison))
            }
            (Self::ByTime, Puzzle::Tempter(maze)) => {
                Answer::Tempter(models::by_time(maze, variant))
            }
            (Self::NeverRising, Puzzle::Tempter(maze)) => {
                Answer::Tempter(models::never_rising(maze, variant))
            }
            (Self::NeverMarking, Puzzle::Tempter(maze)) => {
                Answer::Tempter(models::never_marking(maze))
            }
            (Self::StartUnmarked, Puzzle::Tempter(maze)) => {
                Answer::Tempter(models::start_unmarked(maze))
            }
            _ => return None,
        };
        Some(answer.to_string())
    }
}

/// `trial` is the shrunken failure.
pub(crate) fn name(program: &Program, trial: &Trial, seed: u64) -> io::Result<Option<Mistake>> {
    let (case, answers) = (&trial.cases[trial.culprit()], trial.answers());
    let (problem, area) = (case.problem(), case.grid().area());
    let is_large = case.grid().rows().max(case.grid().cols())
        > if problem == Problem::Tempter { 4 } else { 8 };
    let last_passes_alone = || -> io::Result<bool> {
        Ok(trial.cases.len() > 1
            && Trial::run(program, trial.cases[trial.cases.len() - 1..].to_vec())?
                .failure
                .is_none())
    };
    Ok(match trial.failure {
        None | Some(Failure::Presentation) => None,
        Some(Failure::TimeOut) if problem == Problem::Tempter && area >= 25 => {
            Some(Mistake::TooLittlePruning)
        }
        Some(Failure::TimeOut) if problem == Problem::Rescue && is_large => {
            Some(Mistake::SlowSearch)
        }
        Some(Failure::TimeOut | Failure::TooMuchOutput) => Some(Mistake::MissedTheEnd),
        Some(Failure::WrongAnswer) if trial.cases.len() > 1 && answers == trial.expected[..1] => {
            Some(Mistake::OneCaseRead)
        }
        Some(Failure::Crash) if answers == trial.expected => Some(Mistake::MissedTheEnd),
        _ if answers.first().is_some_and(|line| is_other_problems_answer(problem, line)) => {
            Some(Mistake::OtherProblem)
        }
        _ if last_passes_alone()? => Some(Mistake::StaleState),
        Some(Failure::Crash) => is_large.then_some(Mistake::SmallArrays),
        _ if answers.len() > trial.cases.len() => Some(Mistake::ExtraOutput),
        _ if answers.iter().any(|line| !is_answer(problem, line)) => Some(Mistake::MistypedAnswer),
        _ => modelled(trial, &Trial::run(program, inputs::for_diagnosis(problem, seed))?)
            .or(is_large.then_some(Mistake::SmallArrays)),
    })
}

fn is_answer(problem: Problem, line: &str) -> bool {
    match problem {
        Problem::Tempter => ["YES", "NO"].contains(&line),
        Problem::Rescue => line.parse::<u32>().is_ok() || line == Answer::Rescue(None).to_string(),
    }
}

/// Not a number: a Tempter solution may well print 0 or 1.
fn is_other_problems_answer(problem: Problem, line: &str) -> bool {
    line.parse::<u32>().is_err()
        && Problem::ALL.into_iter().any(|other| other != problem && is_answer(other, line))
}

/// One small case fits many mistakes, so a model must also foresee the errors in a larger `sample`.
fn modelled(trial: &Trial, sample: &Trial) -> Option<Mistake> {
    let (culprit, got, sample_answers) = (trial.culprit(), trial.answers(), sample.answers());
    let variants = Mistake::MODELLED
        .into_iter()
        .flat_map(|(mistake, variants)| (0..variants).map(move |variant| (mistake, variant)));
    let explaining = variants.filter(|&(mistake, variant)| {
        mistake
            .prints(&trial.cases[culprit], variant)
            .is_some_and(|line| Some(&&*line) == got.get(culprit))
    });
    let scored = explaining.filter_map(|(mistake, variant)| {
        let (mut foreseen, mut refuted) = (0, 0);
        for ((case, expected), &got) in
            sample.cases.iter().zip(&sample.expected).zip(&sample_answers)
        {
            if let Some(wrong) = mistake.prints(case, variant).filter(|line| line != expected) {
                foreseen += usize::from(got == wrong);
                refuted += usize::from(got == expected);
            }
        }
        // A second mistake may hide some errors of the first, so a few refutations are allowed.
        (4 * refuted <= foreseen).then(|| (foreseen - refuted, mistake))
    });
    scored.max_by_key(|&(score, _)| score).map(|(_, mistake)| mistake)
}
