//! Turning a program's reports into events on the maze.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::fields::{Fields, is_an_end};
use super::point::{Point, are_neighbours, block_at};
use super::record::{Record, TraceEvent, TraceKind};
use super::tracer::{Report, ReportKind, ReportStream};
use crate::maze::{Block, Puzzle};

/// A trace is cut where it would outgrow any of these.
const MOST_EVENTS: usize = 1_000_000;
const MOST_WAITING: usize = 60_000;
const DEEPEST_WALK: usize = 200;

struct Recorder<'a> {
    fields: &'a Fields,
    case: &'a Puzzle,
    record: Record,
    /// The calls that have not returned, each with its step.
    open: Vec<(TraceEvent, u32)>,
    /// How many of those are on each place.
    sunk: FxHashMap<Point, u32>,
    /// The entries that have been queued and not taken, by place and second.
    waiting: FxHashMap<(Point, Option<u32>), VecDeque<TraceEvent>>,
    waiting_count: usize,
    line_of_moves: Option<u32>,
    /// For a program that reports no pushes: the latest step on each place.
    taken: Option<FxHashMap<Point, u32>>,
}

/// `arguments` are the names of the function's, if there is one.
pub(super) fn record(
    reports: ReportStream,
    fields: &Fields,
    case: &Puzzle,
    arguments: Vec<String>,
) -> Record {
    let record = Record {
        is_walk: fields.is_recursive || case.time().is_some(),
        has_seconds: fields.has_seconds(),
        origin: Some(fields.origin),
        ..Record::default()
    };
    let (open, sunk, waiting) = Default::default();
    let mut recorder = Recorder {
        fields,
        case,
        record,
        open,
        sunk,
        waiting,
        waiting_count: 0,
        line_of_moves: None,
        taken: Some(FxHashMap::default()),
    };
    for report in reports.filter(|report| report.channel == fields.channel) {
        let is_too_deep = recorder.open.len() > DEEPEST_WALK.max(case.grid().area());
        if recorder.record.events.len() >= MOST_EVENTS
            || recorder.waiting_count > MOST_WAITING
            || is_too_deep
        {
            recorder.record.is_truncated = true;
            break;
        }
        match (report.kind, fields.place(&report, case.grid())) {
            (ReportKind::Return, _) => recorder.go_back(report.line),
            (ReportKind::Call, Some(place)) => recorder.call(&report, place, &arguments),
            (ReportKind::Push, Some(place)) => recorder.push(&report, place),
            (ReportKind::Take, Some(place)) => recorder.take(&report, place),
            (_, None) => {}
        }
    }
    recorder.record.events.shrink_to_fit();
    recorder.record
}

impl Recorder<'_> {
    fn event(
        &self,
        kind: TraceKind,
        line: u32,
        (row, col): Point,
        parent: u32,
        second: Option<u32>,
    ) -> TraceEvent {
        let by_route = self
            .record
            .at(parent.into())
            .map_or(0, |it| it.second + it.seconds_to(self.case.grid(), (row, col)));
        let [row, col] = [row, col].map(|it| it.clamp(-9999, 9999) as i16);
        let line = line.try_into().unwrap_or(0);
        TraceEvent {
            kind,
            line,
            row,
            col,
            second: second.unwrap_or(by_route),
            parent,
            values: u32::MAX,
        }
    }

    /// Returns the number of the latest step.
    fn note(&mut self, event: TraceEvent) -> u32 {
        self.record.push(event, self.record.is_step(event, self.case.grid()));
        self.record.steps.len() as u32
    }

    fn enter(&mut self, event: TraceEvent) {
        let step = self.note(event);
        self.open.push((event, step));
        *self.sunk.entry(event.at()).or_default() += 1;
    }

    fn call(&mut self, report: &Report, place: Point, names: &[String]) {
        let grid = self.case.grid();
        if self.open.is_empty() && !is_an_end(grid, place) {
            // Its main program has taken the first move.
            let mut starts = grid.find(Block::Start).map(|it| (it.row() as i32, it.col() as i32));
            if let Some(start) = starts.find(|&start| are_neighbours(start, place)) {
                self.enter(self.event(TraceKind::Enter, 0, start, 0, Some(0)));
                self.record.has_seconds = false;
            }
        }
        let second = match self.case.time() {
            Some(_) => Some(self.open.len() as u32),
            None => self.fields.second(report).filter(|_| self.record.has_seconds),
        };
        let parent = self.open.last().map_or(0, |&(_, step)| step);
        let event = TraceEvent {
            values: self.record.values.len() as u32,
            ..self.event(TraceKind::Enter, report.line, place, parent, second)
        };
        self.keep_values(report, names);
        self.enter(event);
        let is_on_time = self.case.time() == Some(event.second.into()) && self.sunk[&place] == 1;
        if is_on_time && block_at(grid, place) == Some(Block::Goal) {
            self.note(TraceEvent { kind: TraceKind::Found, ..event });
        }
    }

    /// The first call settles how many words each argument has.
    fn keep_values(&mut self, report: &Report, names: &[String]) {
        let mut words = report.words.iter().copied();
        for (index, name) in names.iter().enumerate() {
            let length = words.next().unwrap_or(0) as usize;
            if self.record.arguments.len() == index {
                self.record.arguments.push((name.clone(), length.min(8)));
            }
            let value: Vec<i32> = words.by_ref().take(length).collect();
            let padded = value.into_iter().chain(std::iter::repeat(0));
            self.record.values.extend(padded.take(self.record.arguments[index].1));
        }
    }

    fn go_back(&mut self, line: u32) {
        let Some((event, _)) = self.open.pop() else { return };
        let times_sunk =
            self.sunk.get_mut(&event.at()).map_or(0, |times| std::mem::replace(times, *times - 1));
        let is_barred = times_sunk > 1 || !self.case.grid().is_open(event.block());
        let (line, last) = (line.try_into().unwrap_or(0), self.record.events.len() - 1);
        if is_barred && self.record.events[last] == event {
            self.record.events[last] = TraceEvent { kind: TraceKind::Bounce, line, ..event };
        } else {
            self.note(TraceEvent { kind: TraceKind::Back, line, ..event });
        }
    }

    fn push(&mut self, report: &Report, place: Point) {
        let (step, second) = (self.record.last_step(), self.fields.second(report));
        let is_end = is_an_end(self.case.grid(), place);
        let is_child =
            |from: &TraceEvent| are_neighbours(from.at(), place) || from.at() == place && !is_end;
        // A search that begins anew queues an end, wherever the last one stopped. So may a jump, but
        // that has a later second, or comes from the line that queues the other moves.
        let is_a_move = |from: TraceEvent| match second {
            Some(second) => second > 0,
            None => is_child(&from) || self.line_of_moves == Some(report.line),
        };
        let is_new_search = is_end && !self.record.at(step).is_some_and(is_a_move);
        let line_of_sources = self.record.events.first().map(|it| u32::from(it.line));
        if !is_new_search && line_of_sources != Some(report.line) {
            self.line_of_moves = Some(report.line);
        }
        let parent = if is_new_search { 0 } else { step as u32 };
        self.taken = None;
        self.queue(self.event(TraceKind::Queue, report.line, place, parent, second), second);
    }

    fn queue(&mut self, event: TraceEvent, second: Option<u32>) {
        self.note(event);
        self.waiting.entry((event.at(), second)).or_default().push_back(event);
        self.waiting_count += 1;
    }

    fn take(&mut self, report: &Report, place: Point) {
        let second = self.fields.second(report);
        let unseen =
            self.event(TraceKind::Queue, 0, place, self.parent_by_seconds(place, second), second);
        let key = (unseen.at(), second);
        if !self.waiting.contains_key(&key) {
            self.queue(unseen, second);
        }
        let Some(mut equals) = self.waiting.remove(&key) else { return };
        let Some(entry) = equals.pop_front() else { return };
        self.waiting.extend((!equals.is_empty()).then_some((key, equals)));
        self.waiting_count -= 1;
        let step = self.note(TraceEvent {
            kind: TraceKind::Take,
            line: report.line.try_into().unwrap_or(0),
            ..entry
        });
        if let Some(taken) = &mut self.taken {
            taken.insert(place, step);
        }
    }

    /// The step on this block or a neighbour whose second is the nearest before this one, or 0.
    fn parent_by_seconds(&self, (row, col): Point, second: Option<u32>) -> u32 {
        let near = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]
            .map(|(down, right)| (row.saturating_add(down), col.saturating_add(right)));
        let steps = near.iter().filter_map(|place| self.taken.as_ref()?.get(place).copied());
        let gaps = steps.filter_map(|step| {
            let from = self.record.at(step.into())?;
            let gap = second?.checked_sub(from.second).filter(|&gap| gap > 0)?;
            let stays = from.at() == (row, col) && gap == 1;
            Some((
                if stays {
                    0
                } else {
                    1 + gap.abs_diff(from.seconds_to(self.case.grid(), (row, col)))
                },
                step,
            ))
        });
        gaps.min().map_or(0, |(_, step)| step)
    }
}
