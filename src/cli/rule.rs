//! `mazestep rule`

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde_json::{Value, json};

use super::failure::{CommandError, tell};
use super::flags::formula;
use super::input::output;
use super::output::save;
use super::spinner::Spinner;
use crate::budget::Budget;
use crate::catalogue::say;
use crate::files::OutputFile;
use crate::format::judge_input;
use crate::maze::{Puzzle, Route, Tempter};
use crate::platform::Platform;
use crate::platform::as_argument;
use crate::safety::{SafetyResult, SafetyVerdict, Score, TestCounts, verdict};
use crate::search::{Formula, Situation};
use crate::text::{grouped, left_aligned, right_aligned, wrapped};

const WIDTH: usize = 78;

#[derive(Args)]
pub(crate) struct RuleCommand {
    #[arg(value_name = "EXPR", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    expr: String,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    force: bool,
}

impl RuleCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let formula = formula(&self.expr)?;
        // A saved maze is pure judge input, so nothing in it could tell that it is ours.
        let claim = |path| OutputFile::claim(path, &[], self.force, |_| false);
        let file = self.save.as_deref().map(claim).transpose()?;
        let progress = Spinner::start(&say!("rule-trying"));
        let verdict = verdict(&formula, &mut Budget::unlimited())
            .map_err(|why| CommandError::Undecided(why.to_string()))?;
        drop(progress);
        let saved = file.as_ref().map_or(Ok(()), |file| save_counterexample(file, &verdict));
        let mut paragraphs = match &verdict.result {
            _ if self.json => vec![object(&formula, &verdict).to_string()],
            SafetyResult::Counterexample(maze, walk) => {
                let file = file.filter(|_| saved.is_ok()).map(|file| as_argument(file.path()));
                refutation(&formula, maze, walk, file)
            }
            SafetyResult::NoCounterexample(tried, score) => scorecard(&formula, *tried, *score),
        };
        paragraphs.extend(verdict.no_value_report().filter(|_| !self.json));
        let mut out = output();
        let printed = writeln!(out, "{}", paragraphs.join("\n\n")).and_then(|()| out.flush());
        saved?;
        // A reader that has gone away must not make an unsafe rule pass.
        if verdict.is_unsafe() { Err(CommandError::Reported) } else { Ok(printed?) }
    }
}

fn save_counterexample(file: &OutputFile, verdict: &SafetyVerdict) -> Result<(), CommandError> {
    match &verdict.result {
        SafetyResult::Counterexample(maze, _) => save(file, input(maze).as_bytes()),
        SafetyResult::NoCounterexample(..) => {
            tell(&say!("rule-not-saved"));
            Ok(())
        }
    }
}

fn input(maze: &Tempter) -> String {
    judge_input(&[Puzzle::Tempter(maze.clone())])
}

fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let heading = wrapped(heading, WIDTH).join("\n");
    lines.into_iter().fold(heading, |text, line| format!("{text}\n  {line}"))
}

/// `file` is where the maze has been saved, ready for a shell.
fn refutation(
    formula: &Formula,
    maze: &Tempter,
    walk: &Route,
    file: Option<String>,
) -> Vec<String> {
    let case = Puzzle::Tempter(maze.clone()).to_string();
    let flags = format!("--rule {} --step 2", Platform::CURRENT.quoted(&formula.to_string()));
    let command = match file {
        Some(file) => format!("mazestep {file} {flags}"),
        None => format!("{} | mazestep {flags}", Platform::CURRENT.printing(&case)),
    };
    let numbers = Situation::after(maze, &[], |now| formula.filled_in(now));
    vec![
        say!("rule-unsafe", formula),
        section(&say!("rule-unsafe-maze"), case.lines().map(String::from)),
        section(&say!("rule-unsafe-why", numbers), wrapped(&walk.to_string(), WIDTH - 2)),
        section(&say!("rule-watch"), [command]),
    ]
}

fn scorecard(
    formula: &Formula,
    TestCounts { small, larger }: TestCounts,
    score: Score,
) -> Vec<String> {
    let rows = [
        (say!("rule-score-classic"), score.classic),
        (say!("rule-score-all"), score.all),
        (say!("rule-score-with-rule"), score.with_rule),
        (say!("savings-perfect"), score.perfect),
    ];
    let rows =
        rows.map(|(name, blocks)| left_aligned(&name, 24) + &right_aligned(&grouped(blocks), 11));
    let ordinary = [
        (say!("rule-over-none"), score.over_none),
        (say!("rule-over-classic"), score.over_classic),
    ];
    let ordinary = ordinary.map(|(name, [without, with])| {
        let saved =
            say!("rule-saves", with = grouped(with), percent = 100 * (without - with) / without);
        left_aligned(&name, 24) + &right_aligned(&grouped(without), 11) + " " + &saved
    });
    let percent = 100 * (score.all - score.with_rule) / (score.all - score.perfect);
    vec![
        say!("rule-no-counterexample", formula),
        section(&say!("rule-tried-small", small, larger), []),
        section(&say!("rule-score-ordinary", mazes = score.mazes), ordinary),
        section(&say!("rule-score", mazes = score.mazes), rows),
        say!("rule-score-gap", percent),
    ]
}

fn object(formula: &Formula, verdict: &SafetyVerdict) -> Value {
    let mut object = json!({
        "rule": formula.to_string(),
        "counterexample": null,
        "lost": null,
        "tried": null,
        "entered": null,
        "ordinary": null,
        "has_no_value": verdict.no_value.is_some(),
    });
    match &verdict.result {
        SafetyResult::Counterexample(maze, walk) => {
            object["counterexample"] = input(maze).into();
            object["lost"] = json!(walk.counted_from_one());
        }
        SafetyResult::NoCounterexample(tried, score) => {
            object["tried"] = json!({ "small": tried.small, "larger": tried.larger });
            object["entered"] = json!({
                "classic": score.classic,
                "all": score.all,
                "with_rule": score.with_rule,
                "perfect": score.perfect,
            });
            object["ordinary"] = json!({
                "none": score.over_none[0],
                "none_with_rule": score.over_none[1],
                "classic": score.over_classic[0],
                "classic_with_rule": score.over_classic[1],
            });
        }
    }
    object
}
