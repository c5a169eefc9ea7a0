//! Naming the mistake that explains a failure.

use std::io;

use super::{Failure, Program, Trial, inputs, models};
use crate::catalogue::say;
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
    pub(crate) fn describe(self) -> (String, String) {
        match self {
            Self::NaiveQueue => (say!("check-naive-queue"), say!("check-naive-queue-advice")),
            Self::OneFriend => (say!("check-one-friend"), say!("check-one-friend-advice")),
            Self::FreeGuards => (say!("check-free-guards"), say!("check-free-guards-advice")),
            Self::GuardsAsWalls => {
                (say!("check-guards-as-walls"), say!("check-guards-as-walls-advice"))
            }
            Self::ByTime => (say!("check-by-time"), say!("check-by-time-advice")),
            Self::NeverRising => (say!("check-never-rising"), say!("check-never-rising-advice")),
            Self::NeverMarking => (say!("check-never-marking"), say!("check-never-marking-advice")),
            Self::StartUnmarked => {
                (say!("check-start-unmarked"), say!("check-start-unmarked-advice"))
            }
            Self::OtherProblem => (say!("check-other-problem"), say!("check-other-problem-advice")),
            Self::StaleState => (say!("check-stale-state"), say!("check-stale-state-advice")),
            Self::OneCaseRead => (say!("check-one-case-read"), say!("check-one-case-read-advice")),
            Self::MistypedAnswer => {
                (say!("check-mistyped-answer"), say!("check-mistyped-answer-advice"))
            }
            Self::ExtraOutput => (say!("check-extra-output"), say!("check-extra-output-advice")),
            Self::MissedTheEnd => {
                (say!("check-missed-the-end"), say!("check-missed-the-end-advice"))
            }
            Self::TooLittlePruning => {
                (say!("check-too-little-pruning"), say!("check-too-little-pruning-advice"))
            }
            Self::SlowSearch => (say!("check-slow-search"), say!("check-slow-search-advice")),
            Self::SmallArrays => (say!("check-small-arrays"), say!("check-small-arrays-advice")),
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
