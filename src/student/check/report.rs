//! A verdict in words, on one screen.

use std::path::Path;
use std::time::Duration;

use super::Verdict;
use crate::budget::Budget;
use crate::catalogue::say;
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::platform::as_argument;
use crate::search::{Bfs, Strategy};
use crate::solve::route;
use crate::student::build::Language;
use crate::student::check::{Failure, Fault, Mistake, Outcome, SlowCase, Trial, seconds};
use crate::student::process::{Ending, MOST_MEMORY};
use crate::text::{clipped, joined, left_aligned, printable, printable_path, width, wrapped};

const WIDTH: usize = 79;
/// The last line of the screen is the prompt's.
const HEIGHT: usize = 23;
const WIDEST_INPUT: usize = 22;

type Lines = Vec<String>;

/// `ending` says where the input is, and how to go on.
pub(crate) fn report(verdict: &Verdict, timeout: Duration, ending: Lines) -> String {
    let lines = match verdict {
        Verdict::NotCompiled(message) => {
            // A line of source that is wrapped would no longer stand over its caret.
            let shown = |line: &str| match line.contains("rror") || message.lines().count() == 1 {
                true => indented(&printable(line)),
                false => vec![format!("  {}", printable(line))],
            };
            [say!("check-compile-error")]
                .into_iter()
                .chain(message.lines().flat_map(shown))
                .collect()
        }
        Verdict::Tested(outcome) => match &outcome.fault {
            None => [passed(outcome), notes(outcome)].concat(),
            Some(fault) => {
                let top = [heading(fault, timeout), vec![String::new()]].concat();
                let blank = || vec![String::new()];
                let bottom =
                    [right_route(fault), diagnosis(fault), notes(outcome), blank(), ending]
                        .concat();
                let room = HEIGHT.saturating_sub(top.len() + bottom.len()).max(5);
                [top, evidence(verdict, fault, room), bottom].concat()
            }
        },
    };
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn indented(text: &str) -> Lines {
    wrapped(text, WIDTH - 2).into_iter().map(|line| format!("  {line}")).collect()
}

fn passed(outcome: &Outcome) -> Lines {
    let (cases, inputs, seconds) =
        (outcome.cases, outcome.inputs, format!("{:.2}", outcome.slowest.as_secs_f64()));
    let cost = match outcome.peak_memory {
        Some(bytes) => say!("check-time-and-memory", seconds, megabytes = bytes.div_ceil(1 << 20)),
        None => say!("check-time", seconds),
    };
    vec![say!("check-passed", cases, inputs), cost]
}

fn notes(outcome: &Outcome) -> Lines {
    outcome.notes.iter().flat_map(|note| wrapped(&say!("check-note", note), WIDTH)).collect()
}

fn heading(Fault { failure, trial, diagnosis }: &Fault, timeout: Duration) -> Lines {
    let first = match (failure, &trial.output.ending) {
        (Failure::WrongAnswer, _) => say!("check-wrong-answer"),
        (Failure::Presentation, _) => say!("check-presentation"),
        (Failure::Crash, Ending::Exited(status)) => say!("check-crash", status),
        (Failure::Crash | Failure::TooMuchMemory, _) => {
            say!("check-too-much-memory", megabytes = MOST_MEMORY >> 20)
        }
        (Failure::TimeOut, _) => {
            say!("check-time-out", seconds = seconds(timeout), cases = trial.cases.len())
        }
        (Failure::TooMuchOutput, _) => say!("check-too-much-output"),
    };
    let is_sum = diagnosis.slow_case.is_some() && trial.cases.len() > 1;
    [first]
        .into_iter()
        .chain(is_sum.then(|| say!("check-time-is-a-sum")))
        .flat_map(|it| wrapped(&it, WIDTH))
        .collect()
}

/// The input, and beside it what was expected and what came.
fn evidence(verdict: &Verdict, fault: &Fault, room: usize) -> Lines {
    let input = judge_input(verdict.failing_cases().unwrap_or_default());
    let left = section(say!("check-input"), &input, room, WIDEST_INPUT);
    let indent = left.iter().map(|line| width(line)).max().unwrap_or(0) + 3;
    let right = match fault.diagnosis.slow_case.as_ref() {
        Some(&SlowCase { time: Some(time), timed, .. }) => wrapped(
            &say!("check-slowest-case", cases = timed, seconds = seconds(time)),
            WIDTH - indent,
        ),
        Some(_) => wrapped(&say!("check-case-too-slow-alone"), WIDTH - indent),
        None => outputs(&fault.trial, room, WIDTH - indent - 2),
    };
    let cell = |lines: &Lines, row: usize| lines.get(row).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|row| left_aligned(&cell(&left, row), indent) + &cell(&right, row))
        .collect()
}

fn outputs(trial: &Trial, room: usize, cells: usize) -> Lines {
    let printed = &trial.output.printed;
    let got = match trial.failure {
        // Quotes show the spaces that a presentation error is about.
        Some(Failure::Presentation) => {
            printed.lines().map(|line| format!("\"{line}\"\n")).collect()
        }
        _ if printed.is_empty() => say!("check-got-nothing"),
        _ => printed.clone(),
    };
    let complaints: Vec<&str> =
        trial.output.complaints.lines().filter(|it| !it.trim().is_empty()).collect();
    // Java says what went wrong first, and Python last.
    let telling = complaints
        .iter()
        .position(|it| it.starts_with("Exception"))
        .unwrap_or(complaints.len().saturating_sub(3));
    let complaints: Vec<&str> = complaints.into_iter().skip(telling).take(3).collect();
    let has_complaints = trial.failure == Some(Failure::Crash) && !complaints.is_empty();
    let each = (room.saturating_sub(if has_complaints { 1 + complaints.len() } else { 0 }) / 2)
        .clamp(2, 5);
    let mut lines = section(say!("check-expected"), &trial.expected.join("\n"), each, cells);
    lines.extend(section(say!("check-got"), &got, each, cells));
    if has_complaints {
        lines.extend(section(say!("check-standard-error"), &complaints.join("\n"), 4, cells));
    }
    lines
}

/// At most `room` lines with the heading, of which the last may say how many are left out.
fn section(heading: String, body: &str, room: usize, cells: usize) -> Lines {
    let count = body.lines().count();
    let shown = if count < room { count } else { room.saturating_sub(2).max(1) };
    let lines = body.lines().take(shown).map(|line| clipped(&printable(line), cells));
    let rest = (shown < count).then(|| say!("check-more-lines", lines = count - shown));
    [heading].into_iter().chain(lines.chain(rest).map(|line| format!("  {line}"))).collect()
}

fn right_route(Fault { failure, trial, .. }: &Fault) -> Lines {
    let case = &trial.cases[trial.culprit()];
    let route = route(case, &mut Budget::unlimited()).ok().flatten();
    let Some(route) = route.filter(|_| *failure == Failure::WrongAnswer) else { return Vec::new() };
    let sum = (case.problem() == Problem::Rescue).then(|| route.sum(case.grid()));
    let heading = match ((trial.cases.len() > 1).then(|| trial.culprit() + 1), sum) {
        (None, None) => say!("check-route"),
        (None, Some(sum)) => say!("check-route-with-sum", sum),
        (Some(case), None) => say!("check-route-of-case", case),
        (Some(case), Some(sum)) => say!("check-route-of-case-with-sum", case, sum),
    };
    let mut lines = wrapped(&format!("{heading} {route}"), WIDTH);
    if lines.len() > 2 {
        let rest = lines.split_off(1).join(" ");
        lines.push(clipped(&rest, WIDTH));
    }
    lines
}

fn diagnosis(Fault { diagnosis, .. }: &Fault) -> Lines {
    let words = match (diagnosis.mistake.map(|it| it.describe()), &diagnosis.seen) {
        (None, None) => return Vec::new(),
        (None, Some(seen)) => wrapped(&say!("check-seen", seen), WIDTH),
        (Some(mistake), seen) => {
            let body = joined(seen.iter().chain([&mistake.advice]));
            [vec![say!("check-likely-mistake", name = mistake.name)], indented(&body)].concat()
        }
    };
    [vec![String::new()], words].concat()
}

/// Where the failing input is, and the commands that open it and trace `source` on it.
pub(crate) fn how_to_go_on(
    verdict: &Verdict,
    saved: &Path,
    problem: Problem,
    source: Option<&Path>,
) -> Vec<String> {
    let mut command = format!("  mazestep {}", as_argument(saved));
    if let Some(fault) = verdict.fault().filter(|fault| fault.diagnosis.slow_case.is_none()) {
        if fault.trial.culprit() > 0 {
            command += &format!(" --case {}", fault.trial.culprit() + 1);
        }
        if verdict.mistake() == Some(Mistake::NaiveQueue) && shows_under_naive(&fault.trial) {
            command += " --strategy naive";
        }
    } else if verdict.mistake() == Some(Mistake::NoParity) {
        command += " --prune distance";
    }
    let mut lines = vec![say!("check-saved", name = printable_path(saved)), command];
    if let Some(source) = source.filter(|it| Language::of(it) != Some(Language::Java)) {
        // One case of a time-out may well be in time, and then nothing would be blamed.
        let is_slow = verdict.fault().is_some_and(|fault| fault.trial.is_too_slow());
        let file = if is_slow { String::new() } else { format!(" {}", as_argument(saved)) };
        let command = format!("mazestep watch {} {}{file}", problem.name(), as_argument(source));
        lines.extend([say!("watch-suggested"), format!("  {command}")]);
    }
    lines
}

/// The viewer's `naive` tries the neighbours in one order, and may be lucky where the program is not.
fn shows_under_naive(trial: &Trial) -> bool {
    let Puzzle::Rescue(prison) = &trial.cases[trial.culprit()] else { return false };
    Bfs::new(prison, Strategy::Naive)
        .last()
        .is_some_and(|event| event.second.to_string() != trial.expected[trial.culprit()])
}
