//! `mazestep trace`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde::{Serialize, Serializer};

use super::failure::{Failure, tell};
use super::flags::{CaseFlags, SearchFlags};
use super::input::{one_case, output};
use crate::catalogue::say;
use crate::maze::Route;
use crate::search::{BfsKind, Cutter, Entry, Method, WalkEvent, WalkKind};
use crate::teach::{Findings, Hope, Inquiry, Revealed, Secrecy, Spared};
use crate::timeline::Timeline;

/// There may be millions of cuts to narrate, so each one's saving is counted only this far.
const MOST_SAVED: u64 = 10_000;

#[derive(Args)]
pub(crate) struct Trace {
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: u64,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Serialize)]
struct Line {
    step: u64,
    event: &'static str,
    row: usize,
    col: usize,
    second: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    /// On a typed rule's cut, and on a NO that rests on one, if the solver has decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_pairs")]
    lost: Option<Route>,
    say: String,
}

fn as_pairs<S: Serializer>(walk: &Option<Route>, out: S) -> Result<S::Ok, S::Error> {
    walk.as_ref().map(Route::counted_from_one).serialize(out)
}

impl Line {
    /// `None` at step 0.
    fn of(method: &Method, timeline: &Timeline) -> Option<Self> {
        let hope = Inquiry::answer_now(timeline, None);
        let step = Revealed::of(method, timeline, Secrecy::None)
            .with(Findings { hope: hope.as_ref(), ..Findings::default() });
        let (event, block, second, rule) = match &step {
            Revealed::Walk(walk) => {
                let WalkEvent { kind, block, second, .. } = walk.now.event?;
                let rule = walk.now.cut().and_then(|cutter| match cutter {
                    Cutter::Rule(rule) => Some(rule.name().into()),
                    Cutter::Typed(slot) => walk.pruning.typed.get(slot).map(ToString::to_string),
                });
                (walk_event_name(kind), block, second, rule)
            }
            Revealed::Wave(wave) => {
                let (kind, Entry { block, second, .. }) = wave.event()?;
                (wave_event_name(kind), block, second, None)
            }
        };
        let say = step.narration(Spared::count_now(method, timeline, MOST_SAVED));
        let (row, col) = (block.row() + 1, block.col() + 1);
        let wrong = hope.is_some().then(|| step.is_mistake());
        let lost = match hope {
            Some(Hope::Alive(walk)) => Some(walk),
            Some(Hope::Gone(_)) | None => None,
        };
        Some(Self { step: timeline.step(), event, row, col, second, rule, wrong, lost, say })
    }
}

fn walk_event_name(kind: WalkKind) -> &'static str {
    match kind {
        WalkKind::Enter => "enter",
        WalkKind::Found => "found",
        WalkKind::Early => "early",
        WalkKind::Late => "late",
        WalkKind::Cut(_) => "cut",
        WalkKind::Back => "back",
        WalkKind::Aside => "bounce",
    }
}

fn wave_event_name(kind: BfsKind) -> &'static str {
    match kind {
        BfsKind::Expand => "expand",
        BfsKind::Fight => "fight",
        BfsKind::Found => "found",
    }
}

impl Trace {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let overrides = self.search.overrides(self.case)?;
        let puzzle = one_case(self.file.as_deref(), self.case)?.puzzle;
        let method = overrides.method(puzzle);
        let mut timeline = Timeline::new(method.search());
        while timeline.step() + 1 < self.step && timeline.advance() {}
        self.print(std::iter::from_fn(|| {
            timeline.advance().then(|| Line::of(&method, &timeline))?
        }))
    }

    fn print(&self, lines: impl Iterator<Item = Line>) -> Result<(), Failure> {
        let mut lines = lines.peekable();
        if lines.peek().is_none() && self.step > 1 {
            tell(&say!("trace-ends-sooner", step = self.step));
        }
        let mut out = output();
        for (_, line) in (0..self.limit.unwrap_or(u64::MAX)).zip(lines) {
            if self.json {
                serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
                writeln!(out)?;
            } else {
                let words = match line.lost {
                    Some(walk) => say!("trace-lost-walk", words = line.say, walk),
                    None => line.say,
                };
                writeln!(out, "{:>4}  {:6}  {words}", line.step, line.event)?;
            }
        }
        Ok(out.flush()?)
    }
}
