//! A verdict in words, on one screen.

use std::path::Path;
use std::time::Duration;

use super::Verdict;
use super::mistake::Description;
use crate::budget::Budget;
use crate::catalogue::say;
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::platform::as_argument;
use crate::search::{Bfs, Strategy};
use crate::solve::route;
use crate::student::check::{Failure, Fault, Mistake, Outcome, SlowCase, Trial, seconds};
use crate::student::process::{Ending, MOST_MEMORY};
use crate::text::{clipped, joined, left_aligned, printable, printable_path, width, wrapped};

const WIDTH: usize = 79;
/// The last line of the screen is the prompt's.
const HEIGHT: usize = 23;
const WIDEST_INPUT: usize = 22;

type Lines = Vec<String>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Heading,
    Body,
    /// It is the line that names a mistake.
    Name,
    Note,
}

/// It lays a verdict out on a page of this size.
pub(crate) struct Report<'a> {
    pub verdict: &'a Verdict,
    pub timeout: Duration,
    pub width: usize,
    pub height: usize,
}

impl Report<'_> {
    pub(crate) fn lines(&self) -> Vec<(Part, String)> {
        let mut parts = vec![(Part::Heading, self.wrapped(&headline(self.verdict, self.timeout)))];
        let outcome = match self.verdict {
            Verdict::Tested(outcome) => outcome,
            Verdict::NotCompiled(message) => {
                parts.push((Part::Body, self.compiler_message(message)));
                return in_lines(parts);
            }
        };
        let room = |parts: &[(Part, Lines)]| {
            self.height.saturating_sub(parts.iter().map(|it| it.1.len()).sum())
        };
        if let Some(fault @ Fault { failure, trial, diagnosis }) = &outcome.fault {
            if *failure == Failure::TimeOut
                && diagnosis.slow_case.is_some()
                && trial.cases.len() > 1
            {
                parts.push((Part::Body, self.wrapped(&say!("check-time-is-a-sum"))));
            }
            parts
                .extend([(Part::Body, vec![String::new()]), (Part::Body, self.right_route(fault))]);
            let place = parts.len() - 1;
            parts.extend(self.diagnosis(fault, outcome.problem));
            let evidence = evidence(self.verdict, fault, room(&parts).max(5), self.width);
            parts.insert(place, (Part::Body, evidence));
        } else {
            parts.push((Part::Body, self.wrapped(&cost(outcome))));
        }
        for note in outcome.notes.iter().map(|note| self.wrapped(&say!("check-note", note))) {
            // A failure needs the screen more, and the note will still be there when that is mended.
            if outcome.fault.is_none() || note.len() <= room(&parts) {
                parts.push((Part::Note, note));
            }
        }
        in_lines(parts)
    }

    /// A line of source that is wrapped would no longer stand over its caret.
    fn compiler_message(&self, message: &str) -> Lines {
        let shown = |line: &str| match line.contains("rror") || message.lines().count() == 1 {
            true => self.indented(&printable(line)),
            false => vec![format!("  {}", printable(line))],
        };
        message.lines().flat_map(shown).collect()
    }

    fn wrapped(&self, text: &str) -> Lines {
        wrapped(text, self.width)
    }

    fn indented(&self, text: &str) -> Lines {
        wrapped(text, self.width.saturating_sub(2))
            .into_iter()
            .map(|line| format!("  {line}"))
            .collect()
    }

    fn right_route(&self, Fault { failure, trial, .. }: &Fault) -> Lines {
        let case = &trial.cases[trial.culprit()];
        let route =
            (*failure == Failure::WrongAnswer).then(|| route(case, &mut Budget::unlimited()));
        let Some(Ok(Some(route))) = route else { return Vec::new() };
        let sum = (case.problem() == Problem::Rescue).then(|| route.sum(case.grid()));
        let heading = match ((trial.cases.len() > 1).then(|| trial.culprit() + 1), sum) {
            (None, None) => say!("check-route"),
            (None, Some(sum)) => say!("check-route-with-sum", sum),
            (Some(case), None) => say!("check-route-of-case", case),
            (Some(case), Some(sum)) => say!("check-route-of-case-with-sum", case, sum),
        };
        let mut lines = self.wrapped(&format!("{heading} {route}"));
        if lines.len() > 2 {
            let rest = lines.split_off(1).join(" ");
            lines.push(clipped(&rest, self.width));
        }
        lines
    }

    fn diagnosis(&self, Fault { diagnosis, .. }: &Fault, problem: Problem) -> Vec<(Part, Lines)> {
        let mut parts = Vec::new();
        if let Some(mistake) = diagnosis.mistake {
            let (Description { name, advice }, (number, title)) =
                (mistake.describe(), mistake.lesson(problem));
            let body = joined(diagnosis.seen.iter().map(ToString::to_string).chain([advice]));
            parts.push((Part::Name, self.wrapped(&say!("check-likely-mistake", name))));
            parts.push((
                Part::Body,
                [self.indented(&body), self.indented(&say!("check-lesson", number, title))]
                    .concat(),
            ));
        } else if let Some(seen) = &diagnosis.seen {
            parts.push((Part::Body, self.wrapped(&say!("check-seen", seen))));
        }
        for mistake in &diagnosis.others {
            let (name, number) = (mistake.describe().name, mistake.lesson(problem).0);
            parts.push((Part::Name, self.wrapped(&say!("check-other-mistake", name, number))));
        }
        if !parts.is_empty() {
            parts.insert(0, (Part::Body, vec![String::new()]));
        }
        parts
    }
}

/// It gives the verdict in one sentence.
pub(crate) fn headline(verdict: &Verdict, timeout: Duration) -> String {
    let Some(outcome) = verdict.outcome() else { return say!("check-compile-error") };
    let Some(Fault { failure, trial, .. }) = &outcome.fault else {
        return say!("check-passed", cases = outcome.cases, inputs = outcome.inputs);
    };
    match (failure, &trial.output.ending) {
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
    }
}

fn in_lines(parts: Vec<(Part, Lines)>) -> Vec<(Part, String)> {
    parts
        .into_iter()
        .flat_map(|(part, lines)| lines.into_iter().map(move |line| (part, line)))
        .collect()
}

/// `ending` says where the input is, and how to go on.
pub(crate) fn report(verdict: &Verdict, timeout: Duration, mut ending: Lines) -> String {
    ending.splice(..0, verdict.fault().map(|_| String::new()));
    let page = Report { verdict, timeout, width: WIDTH, height: HEIGHT - ending.len() };
    let lines = Vec::from_iter(page.lines().into_iter().map(|it| it.1).chain(ending));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn cost(outcome: &Outcome) -> String {
    let seconds = format!("{:.2}", outcome.slowest.as_secs_f64());
    match outcome.peak_memory {
        Some(bytes) => say!("check-time-and-memory", seconds, megabytes = bytes.div_ceil(1 << 20)),
        None => say!("check-time", seconds),
    }
}

/// The input, and beside it what was expected and what came.
fn evidence(verdict: &Verdict, fault: &Fault, room: usize, cells: usize) -> Lines {
    let input = judge_input(verdict.failing_cases().unwrap_or_default());
    let left = section(say!("check-input"), &input, room, WIDEST_INPUT);
    let indent = left.iter().map(|line| width(line)).max().unwrap_or(0) + 3;
    let cells = cells.saturating_sub(indent).max(4);
    let right = match fault.diagnosis.slow_case.as_ref() {
        Some(&SlowCase { time: Some(time), timed, .. }) => {
            wrapped(&say!("check-slowest-case", cases = timed, seconds = seconds(time)), cells)
        }
        Some(_) => wrapped(
            &say!("check-case-too-slow-alone", is_memory = fault.failure == Failure::TooMuchMemory),
            cells,
        ),
        None => outputs(&fault.trial, room, cells - 2),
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
    if let Some(source) = source {
        let command = format!("mazestep watch {} {}", problem.name(), as_argument(source));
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
