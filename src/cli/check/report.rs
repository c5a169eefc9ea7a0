//! The body of a failure's report.

use crate::budget::Budget;
use crate::catalogue::say;
use crate::check::{self, Mistake, Trial};
use crate::format::judge_input;
use crate::maze::Problem;
use crate::solve::route;
use crate::text::{clipped, printable, wrapped};

const MOST_INPUT_LINES: usize = 15;
const MOST_OTHER_LINES: usize = 6;
const WIDTH: usize = 78;

pub(super) fn evidence(trial: &Trial) -> String {
    let mut text = section_of(MOST_INPUT_LINES, &say!("check-input"), &judge_input(&trial.cases))
        + &section(&say!("check-expected"), &trial.expected.join("\n"));
    // Quotes show the spaces that a presentation error is about.
    let got = match trial.failure {
        Some(check::Failure::Presentation) => {
            trial.printed().lines().map(|line| format!("\"{line}\"\n")).collect()
        }
        _ => trial.printed().to_owned(),
    };
    text +=
        &section(&say!("check-got"), &if got.is_empty() { say!("check-got-nothing") } else { got });
    if trial.failure == Some(check::Failure::Crash) && !trial.complaints().trim().is_empty() {
        let lines: Vec<&str> = trial.complaints().lines().collect();
        let last_lines = lines[lines.len().saturating_sub(4)..].join("\n");
        text +=
            &section(&say!("check-standard-error"), &wrapped(&last_lines, WIDTH - 2).join("\n"));
    }
    let case = &trial.cases[trial.culprit()];
    if let Ok(Some(route)) = route(case, &mut Budget::unlimited()) {
        let sum = (case.problem() == Problem::Rescue).then(|| route.sum(case.grid()));
        let number = (trial.cases.len() > 1).then(|| trial.culprit() + 1);
        let heading = match (number, sum) {
            (None, None) => say!("check-route"),
            (None, Some(sum)) => say!("check-route-with-sum", sum),
            (Some(case), None) => say!("check-route-of-case", case),
            (Some(case), Some(sum)) => say!("check-route-of-case-with-sum", case, sum),
        };
        text += &section(&heading, &wrapped(&route.to_string(), WIDTH - 2).join("\n"));
    }
    text
}

pub(super) fn diagnosis(mistake: Option<Mistake>) -> String {
    mistake.map(Mistake::describe).map_or(String::new(), |(name, advice)| {
        let advice = wrapped(&advice, WIDTH - 2).join("\n  ");
        format!("\n{}\n  {advice}\n", say!("check-likely-mistake", name))
    })
}

fn section(heading: &str, body: &str) -> String {
    section_of(MOST_OTHER_LINES, heading, body)
}

fn section_of(most: usize, heading: &str, body: &str) -> String {
    let mut text = format!("\n{heading}\n");
    for line in body.lines().take(most) {
        text += &format!("  {}\n", clipped(&printable(line), WIDTH - 2));
    }
    if let more @ 1.. = body.lines().count().saturating_sub(most) {
        text += &format!("  {}\n", say!("check-more-lines", lines = more));
    }
    text
}
