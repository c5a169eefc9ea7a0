//! A program's trace as JSON Lines. `watch --json` writes it, and a lesson can show it.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::catalogue::{Lang, Text, keep};
use crate::maze::Puzzle;
use crate::search::{Deed, DeedKind, Finding, Record, Trace};
use crate::teach::blame::{Conduct, first_wrong_step};
use crate::text::{clipped, printable};

/// Deeper than any walk that `watch` records.
const DEEPEST_WALK: usize = 1100;
/// Sums of seconds and places stay far from overflowing.
const LATEST_SECOND: u32 = 100_000_000;
const FURTHEST_PLACE: u16 = 10_000;

const EVENTS: [(DeedKind, &str); 6] = [
    (DeedKind::Enter, "enter"),
    (DeedKind::Bounce, "bounce"),
    (DeedKind::Back, "back"),
    (DeedKind::Found, "found"),
    (DeedKind::Queue, "queue"),
    (DeedKind::Take, "take"),
];

#[derive(Deserialize)]
struct EventLine {
    event: String,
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
}

pub(crate) fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let record = &trace.record;
    let words: usize = record.arguments.iter().map(|(_, words)| words).sum();
    let (mut steps, mut step) = (record.steps.iter().peekable(), 0);
    for (index, deed) in (0..).zip(&record.deeds) {
        step += u64::from(steps.next_if_eq(&&index).is_some());
        let Deed { second, parent, .. } = deed;
        let event = EVENTS.iter().find(|it| it.0 == deed.kind).map_or("", |it| it.1);
        let (row, col, line) =
            (deed.row + 1, deed.col + 1, json!(Some(deed.line).filter(|&it| it > 0)));
        let values = record.values.get(deed.values as usize..).and_then(|rest| rest.get(..words));
        let values = json!(values.unwrap_or_default());
        writeln!(
            out,
            r#"{{"step":{step},"event":"{event}","row":{row},"col":{col},"second":{second},"line":{line},"parent":{parent},"values":{values}}}"#
        )?;
    }
    let arguments = record.arguments.iter().map(|(name, words)| (name.clone(), json!(words)));
    let last = json!({
        "printed": trace.printed,
        "answer": trace.answer,
        "wrong_step": trace.finding.step,
        "say": trace.finding.words.to_string(),
        "remarks": Lang::English.during(|| Vec::from_iter(trace.remarks.iter().map(Text::to_string))),
        "cut": record.is_cut,
        "input": trace.puzzle.to_string(),
        "program": trace.name,
        "source": trace.listing,
        "arguments": Map::from_iter(arguments),
        "own_seconds": record.has_seconds,
        "plain_queue": record.is_plain_queue,
    });
    writeln!(out, "{last}")?;
    out.flush()
}

/// Reads a trace of this puzzle, or says why the text is none.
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
        arguments: last.arguments.iter().map(|(name, it)| (safe(name), words(it))).collect(),
        has_seconds: last.own_seconds,
        is_plain_queue: last.plain_queue,
        is_cut: last.cut,
        ..Record::default()
    };
    let mut checker = EventChecker { puzzle, record, open: Vec::new(), waiting: HashMap::new() };
    for (index, line) in events.iter().enumerate() {
        let event = serde_json::from_str(line).ok();
        event.and_then(|event| checker.add(event)).ok_or_else(|| faulty(index))?;
    }
    let (record, printed) = (checker.record, last.printed.as_ref().map(safe));
    let (answer, is_right) = (safe(&last.answer), last.printed.as_ref() == Some(&last.answer));
    let conduct = Conduct {
        answer: &answer,
        printed: printed.as_deref(),
        is_right,
        has_earlier_cases: false,
    };
    // Found again, it has the walk that is lost, and today's words.
    let again = (!is_right).then(|| first_wrong_step(puzzle, &record, &conduct)).flatten();
    let step = last.wrong_step.filter(|step| (1..=record.last_step()).contains(step));
    let finding = again.filter(|again| step.is_some() && again.step == step);
    Ok(Trace {
        puzzle: puzzle.clone(),
        finding: finding.unwrap_or(Finding {
            step,
            words: safe(&last.say).into(),
            ..Finding::default()
        }),
        name: safe(&last.program),
        listing: last.source.iter().map(safe).collect(),
        remarks: last.remarks.iter().map(|remark| safe(remark).into()).collect(),
        record,
        answer,
        printed,
    })
}

/// Takes only events that a program could have made, as the timelines rely on that.
struct EventChecker<'a> {
    puzzle: &'a Puzzle,
    record: Record,
    /// The calls that have not returned, and the entries that have been queued and not taken.
    open: Vec<Deed>,
    waiting: HashMap<((i32, i32), u32), u32>,
}

impl EventChecker<'_> {
    fn add(&mut self, event: EventLine) -> Option<()> {
        let EventLine { event, row, col, second, line, parent, values } = event;
        let deed = Deed {
            kind: EVENTS.iter().find(|it| it.1 == event)?.0,
            line: line.unwrap_or(0),
            row: row.checked_sub(1)?,
            col: col.checked_sub(1)?,
            second,
            parent,
            values: if values.is_empty() { u32::MAX } else { self.record.values.len() as u32 },
        };
        let is_in_bounds = u64::from(parent) <= self.record.last_step()
            && second <= LATEST_SECOND
            && row.unsigned_abs().max(col.unsigned_abs()) <= FURTHEST_PLACE;
        (is_in_bounds && self.follows(deed)).then_some(())?;
        self.record.values.extend(values);
        self.record.push(deed, self.puzzle);
        Some(())
    }

    fn follows(&mut self, deed: Deed) -> bool {
        let is_walk = self.puzzle.time().is_some();
        let is_in_time = !is_walk || deed.second as usize == self.open.len();
        let is_open_call = |call: &Deed| (call.at(), call.second) == (deed.at(), deed.second);
        let waiting = self.waiting.entry((deed.at(), deed.second)).or_default();
        match deed.kind {
            DeedKind::Enter => {
                self.open.push(deed);
                is_in_time && (!is_walk || self.open.len() <= DEEPEST_WALK)
            }
            DeedKind::Bounce => is_in_time,
            DeedKind::Back => self.open.pop().as_ref().is_some_and(is_open_call),
            DeedKind::Found => is_walk && self.open.last().is_some_and(is_open_call),
            DeedKind::Queue => {
                *waiting += 1;
                !is_walk
            }
            DeedKind::Take => waiting.checked_sub(1).map(|left| *waiting = left).is_some(),
        }
    }
}
