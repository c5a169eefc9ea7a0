//! The body of a failure's report.

use crate::budget::Budget;
use crate::check::{self, Mistake, Trial};
use crate::format::judge_input;
use crate::maze::Problem;
use crate::solve::route;
use crate::text::{clipped, counted, printable};

const MOST_INPUT_LINES: usize = 15;
const MOST_OTHER_LINES: usize = 6;
const WIDTH: usize = 78;

pub(super) fn evidence(trial: &Trial) -> String {
    let mut text = section_of(MOST_INPUT_LINES, "Input", &judge_input(&trial.cases))
        + &section("Expected", &trial.expected.join("\n"));
    // Quotes show the spaces that a presentation error is about.
    let got = match trial.failure {
        Some(check::Failure::Presentation) => {
            trial.printed().lines().map(|line| format!("\"{line}\"\n")).collect()
        }
        _ => trial.printed().to_owned(),
    };
    text += &section("Got", if got.is_empty() { "(nothing)" } else { &got });
    if trial.failure == Some(check::Failure::Crash) && !trial.complaints().trim().is_empty() {
        let lines: Vec<&str> = trial.complaints().lines().collect();
        text += &section(
            "Its standard error ended with",
            &textwrap::fill(&lines[lines.len().saturating_sub(4)..].join("\n"), WIDTH - 2),
        );
    }
    let case = &trial.cases[trial.culprit()];
    if let Ok(Some(route)) = route(case, &mut Budget::unlimited()) {
        let sum = if case.problem() == Problem::Rescue {
            format!(", {}", route.sum(case.grid()))
        } else {
            String::new()
        };
        let which = if trial.cases.len() > 1 {
            format!(" for case {}", trial.culprit() + 1)
        } else {
            String::new()
        };
        text += &section(
            &format!("The right route{which}{sum}"),
            &textwrap::fill(&route.to_string(), WIDTH - 2),
        );
    }
    text
}

pub(super) fn diagnosis(mistake: Option<Mistake>) -> String {
    mistake.map(Mistake::describe).map_or(String::new(), |(name, advice)| {
        format!(
            "\nLikely mistake: {name}.\n{}\n",
            textwrap::indent(&textwrap::fill(advice, WIDTH - 2), "  ")
        )
    })
}

fn section(heading: &str, body: &str) -> String {
    section_of(MOST_OTHER_LINES, heading, body)
}

fn section_of(most: usize, heading: &str, body: &str) -> String {
    let mut text = format!("\n{heading}:\n");

    for line in body.lines().take(most) {
        text += &format!("  {}\n", clipped(&printable(line), WIDTH - 2));
    }
    if let more @ 1.. = body.lines().count().saturating_sub(most) {
        text += &format!("  (and {})\n", counted(more, "more line"));
    }
    text
}
