//! Failures that are not about the search: reading the input, printing, and ending.

use std::io;

use super::{Diagnosis, fitting};
use crate::catalogue::keep;
use crate::maze::Problem;
use crate::student::check::trial::answer_in;
use crate::student::check::{Candidate, Failure, Mistake, Trial};
use crate::student::process::{Ending, Exit};
use crate::text::{clipped, printable};

/// What the languages say when a program reads past the end.
const END_OF_INPUT: [&str; 4] =
    ["EOFError", "StopIteration", "NoSuchElementException", "UnexpectedEof"];

/// `None` if the failure is not of this kind.
pub(super) fn explain(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Diagnosis>> {
    let (problem, lines, expected) = (candidate.inputs.problem, trial.answers(), &trial.expected);
    let is_others = |line: &&str| {
        let other =
            Problem::ALL.into_iter().filter(|&it| it != problem).find_map(|it| answer_in(it, line));
        other.is_some() && line.parse::<u32>().is_err()
    };
    let begins_rightly = lines.len() >= expected.len() && lines[..expected.len()] == *expected;
    Ok(Some(match trial.failure {
        None | Some(Failure::Presentation) => Diagnosis::default(),
        _ if lines.first().is_some_and(is_others) => Mistake::OtherProblem.into(),
        Some(Failure::TooMuchOutput)
            if begins_rightly
                && lines
                    .iter()
                    .rev()
                    .skip(1)
                    .take(9)
                    .all(|it| answer_in(problem, it).is_some()) =>
        {
            match candidate.run(candidate.trivial_case())?.failure {
                None => Mistake::StuckCase.into(),
                Some(_) => Mistake::MissedTheEnd.into(),
            }
        }
        Some(Failure::TooMuchOutput) => Diagnosis::default(),
        Some(Failure::Crash) if begins_rightly => return ended_badly(candidate, trial),
        Some(Failure::WrongAnswer) => return misprinted(candidate, trial),
        Some(Failure::Crash | Failure::TimeOut | Failure::TooMuchMemory) => return Ok(None),
    }))
}

/// All the answers are there. If the ending is at fault, it is as bad on any input.
fn ended_badly(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Diagnosis>> {
    let other = candidate.run(candidate.inputs.groups[0].inputs[0].clone())?;
    let complaints = &trial.output.complaints;
    Ok((other.output.ending == trial.output.ending).then(|| match trial.output.ending {
        _ if END_OF_INPUT.iter().any(|sign| complaints.contains(sign)) => {
            Mistake::MissedTheEnd.into()
        }
        Ending::Exited(Exit::Code(_))
            if complaints.trim().is_empty() && trial.answers() == trial.expected =>
        {
            Mistake::ExitCode.into()
        }
        _ => Diagnosis::seen(keep!("seen-crash-at-the-end")),
    }))
}

fn misprinted(candidate: &Candidate<'_>, trial: &Trial) -> io::Result<Option<Diagnosis>> {
    let (problem, lines, expected) = (candidate.inputs.problem, trial.answers(), &trial.expected);
    if lines.len() < expected.len() {
        let many = candidate.run(candidate.inputs.telling.clone())?;
        return Ok(match many.answers().len() {
            0 => Some(Diagnosis::seen(keep!("seen-no-output"))),
            1 if expected.len() > 1 && many.output.ending.is_success() => Some(Diagnosis {
                others: fitting::mistakes_alone(candidate, None)?,
                ..Mistake::OneCaseRead.into()
            }),
            // Earlier state may garble the reading too, but the missing lines are all that is certain.
            _ if !lines.is_empty() => Some(Diagnosis::seen(keep!(
                "seen-too-few-lines",
                lines = lines.len(),
                cases = expected.len()
            ))),
            _ => Some(Diagnosis::seen(keep!("seen-no-line"))),
        });
    }
    // Every right line is there in its turn, whole or at the end of a longer one.
    let mut unread = lines.iter();
    let has_them_all = expected.iter().all(|answer| {
        unread.any(|line| {
            line.strip_suffix(answer.as_str())
                .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'))
        })
    });
    let got = lines[trial.culprit()];
    if has_them_all {
        return Ok(Some(Mistake::ExtraOutput.into()));
    } else if lines.len() > expected.len() {
        return Ok(Some(Diagnosis::seen(keep!("seen-too-many-lines"))));
    }
    let right = &expected[trial.culprit()];
    let is_like = strsim::normalized_levenshtein(&got.to_lowercase(), &right.to_lowercase()) >= 0.6;
    Ok(match answer_in(problem, got) {
        None if is_like && right.parse::<u32>().is_err() => {
            let mut others = fitting::mistakes_in(
                candidate,
                &[&candidate.run(candidate.inputs.telling.clone())?],
                false,
            )?;
            others.retain(|&it| it != Mistake::NoRouteLine);
            Some(Diagnosis { others, ..Mistake::Mistyped.into() })
        }
        None if got.parse::<i64>().is_err() || problem == Problem::Tempter => {
            Some(Diagnosis::seen(keep!("seen-no-answer", line = clipped(&printable(got), 30))))
        }
        _ => None,
    })
}
