//! A program's trace as JSON Lines. `watch --json` writes it, and a lesson can show it.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::blame::{Answers, first_wrong_step, left_marked};
use super::record::{Record, TraceEvent, TraceKind};
use super::replay::{ProgramFacts, Trace};
use crate::catalogue::{Lang, Text, keep};
use crate::maze::Puzzle;
use crate::search::{Finding, Replay};
use crate::text::{clipped, printable};

/// This is deeper than any walk in Tempter that `watch` records.
const DEEPEST_WALK: usize = 1100;
/// Sums of seconds and places stay far from overflowing.
const LATEST_SECOND: u32 = 100_000_000;
const FURTHEST_PLACE: u16 = 10_000;

#[derive(Deserialize)]
struct EventLine {
    step: Option<u64>,
    event: TraceKind,
    row: i16,
    col: i16,
    second: u32,
    line: Option<u16>,
    parent: u32,
    values: Vec<i32>,
}

#[derive(Deserialize)]
struct LastLine {
    printed: Option<String>,
    answer: String,
    wrong_step: Option<u64>,
    say: String,
    remarks: Vec<String>,
    cut: bool,
    input: String,
    program: String,
    source: Vec<String>,
    arguments: Map<String, Value>,
    own_seconds: bool,
    plain_queue: bool,
    #[serde(default)]
    never_unmarks: bool,
    counts_from: Option<(u8, u8)>,
}

pub(crate) fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let Trace { facts, record } = trace;
    let words: usize = record.arguments.iter().map(|(_, words)| words).sum();
    let (mut steps, mut step) = (record.steps.iter().peekable(), 0);
    for (index, event) in (0..).zip(&record.events) {
        step += u64::from(steps.next_if_eq(&&index).is_some());
        let TraceEvent { second, parent, .. } = event;
        let kind: &str = event.kind.into();
        let (row, col, line) =
            (event.row + 1, event.col + 1, json!(Some(event.line).filter(|&it| it > 0)));
        let values = record.values.get(event.values as usize..).and_then(|rest| rest.get(..words));
        let values = json!(values.unwrap_or_default());
        writeln!(
            out,
            r#"{{"step":{step},"event":"{kind}","row":{row},"col":{col},"second":{second},"line":{line},"parent":{parent},"values":{values}}}"#
        )?;
    }
    let arguments = record.arguments.iter().map(|(name, words)| (name.clone(), json!(words)));
    let last = json!({
        "printed": facts.printed,
        "answer": facts.answer,
        "wrong_step": facts.finding.step,
        "say": facts.finding.words.to_string(),
        "remarks": Lang::English.during(|| Vec::from_iter(facts.remarks.iter().map(Text::to_string))),
        "cut": record.is_truncated,
        "input": facts.puzzle.to_string(),
        "program": facts.name,
        "source": facts.listing,
        "arguments": Map::from_iter(arguments),
        "own_seconds": record.has_seconds,
        "plain_queue": record.is_plain_queue,
        "never_unmarks": !facts.finding.left_marked.is_empty(),
        "counts_from": record.origin,
    });
    writeln!(out, "{last}")?;
    out.flush()
}

/// Reads a trace of this puzzle, or says why the text is none.
pub(crate) fn read(text: &str, puzzle: &Puzzle) -> Result<Arc<dyn Replay>, Text> {
    Ok(Arc::new(parse(text, puzzle)?))
}

pub(super) fn parse(text: &str, puzzle: &Puzzle) -> Result<Trace, Text> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let faulty = |index: usize| keep!("trace-faulty-line", line = index + 1);
    let (last, events) = lines.split_last().ok_or_else(|| faulty(0))?;
    let last: LastLine = serde_json::from_str(last).map_err(|_| faulty(events.len()))?;
    if last.input != puzzle.to_string() {
        return Err(keep!("trace-of-other-maze"));
    }
    let safe = |text: &String| clipped(&printable(text), 400);
    let words = |value: &Value| value.as_u64().unwrap_or(0).min(8) as usize;
    let record = Record {
        is_walk: puzzle.time().is_some(),
        arguments: last.arguments.iter().map(|(name, it)| (safe(name), words(it))).collect(),
        has_seconds: last.own_seconds,
        is_plain_queue: last.plain_queue,
        is_truncated: last.cut,
        origin: last.counts_from.map(|(row, col)| (row.into(), col.into())),
        ..Record::default()
    };
    let mut checker =
        EventChecker { puzzle, record, last_step: 0, open: Vec::new(), waiting: HashMap::new() };
    for (index, line) in events.iter().enumerate() {
        let event = serde_json::from_str(line).ok();
        event.and_then(|event| checker.add(event)).ok_or_else(|| faulty(index))?;
    }
    let (record, printed) = (checker.record, last.printed.as_ref().map(safe));
    let (answer, is_right) = (safe(&last.answer), last.printed.as_ref() == Some(&last.answer));
    let answers = Answers {
        answer: &answer,
        printed: printed.as_deref(),
        is_right,
        earlier: &[],
        takes_early_arrivals: false,
    };
    // Found again, it has the walk that is lost, and today's words.
    let again = (!is_right).then(|| first_wrong_step(puzzle, &record, &answers)).flatten();
    let step = last.wrong_step.filter(|step| (1..=record.last_step()).contains(step));
    let finding = again.filter(|again| step.is_some() && again.step == step);
    let mut finding =
        finding.unwrap_or(Finding { step, words: safe(&last.say).into(), ..Finding::default() });
    if last.never_unmarks {
        finding.left_marked = left_marked(&record, &finding);
    }
    let program = ProgramFacts {
        name: safe(&last.program),
        listing: last.source.iter().map(safe).collect(),
        remarks: last.remarks.iter().map(|remark| safe(remark).into()).collect(),
        answer,
        printed,
    };
    Ok(Trace::new(puzzle.clone(), record, finding, program))
}

/// Takes only events that a program could have made, as the timelines rely on that.
struct EventChecker<'a> {
    puzzle: &'a Puzzle,
    record: Record,
    /// The line before had this number as its step.
    last_step: u64,
    /// The calls that have not returned, and the entries that have been queued and not taken.
    open: Vec<TraceEvent>,
    waiting: HashMap<((i32, i32), u32), u32>,
}

impl EventChecker<'_> {
    fn add(&mut self, event: EventLine) -> Option<()> {
        let EventLine { step, event: kind, row, col, second, line, parent, values } = event;
        let event = TraceEvent {
            kind,
            line: line.unwrap_or(0),
            row: row.checked_sub(1)?,
            col: col.checked_sub(1)?,
            second,
            parent,
            values: if values.is_empty() { u32::MAX } else { self.record.values.len() as u32 },
        };
        if self.record.events.is_empty() {
            self.record.is_walk |= matches!(kind, TraceKind::Enter | TraceKind::Bounce);
        }
        // A lesson's stops go by the file's own numbers, where several events may share a step.
        let is_numbered =
            step.is_none_or(|step| std::mem::replace(&mut self.last_step, step) != step);
        let is_step =
            self.record.is_step(event, self.puzzle.grid()) && (is_numbered || !self.record.is_walk);
        let is_in_bounds = u64::from(parent) <= self.record.last_step()
            && second <= LATEST_SECOND
            && row.unsigned_abs().max(col.unsigned_abs()) <= FURTHEST_PLACE;
        (is_in_bounds && self.follows(event)).then_some(())?;
        self.record.values.extend(values);
        self.record.push(event, is_step);
        Some(())
    }

    fn follows(&mut self, event: TraceEvent) -> bool {
        let is_tempter = self.puzzle.time().is_some();
        let is_in_time = !is_tempter || event.second as usize == self.open.len();
        let is_open_call =
            |call: &TraceEvent| (call.at(), call.second) == (event.at(), event.second);
        let waiting = self.waiting.entry((event.at(), event.second)).or_default();
        match event.kind {
            TraceKind::Enter => {
                self.open.push(event);
                is_in_time && (!is_tempter || self.open.len() <= DEEPEST_WALK)
            }
            TraceKind::Bounce => is_in_time,
            TraceKind::Back => self.open.pop().as_ref().is_some_and(is_open_call),
            TraceKind::Found => is_tempter && self.open.last().is_some_and(is_open_call),
            TraceKind::Queue => {
                *waiting += 1;
                !is_tempter
            }
            TraceKind::Take => waiting.checked_sub(1).map(|left| *waiting = left).is_some(),
        }
    }
}
