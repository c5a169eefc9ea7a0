//! `mazestep trace`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde::{Serialize, Serializer};

use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, SearchFlags};
use super::input::{one_case, output};
use crate::catalogue::say;
use crate::maze::Route;
use crate::run::{Hidden, Needs, Runs, ShownRun, ShownWalk, Worker};
use crate::words;

/// There may be millions of cuts to narrate, so what each skips is counted only this far.
const MOST_SAVED: u64 = 10_000;

#[derive(Args)]
pub(crate) struct TraceCommand {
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
struct StepLine {
    step: u64,
    event: &'static str,
    row: usize,
    col: usize,
    second: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    /// On a memo's cut, this step has entered the same state.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u32>,
    /// On a cut that may be wrong, and on a NO that rests on one, if the solver has decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_pairs")]
    lost: Option<Route>,
    say: String,
}

fn as_pairs<S: Serializer>(walk: &Option<Route>, out: S) -> Result<S::Ok, S::Error> {
    walk.as_ref().map(Route::counted_from_one).serialize(out)
}

impl StepLine {
    /// There is none at step 0.
    fn of(run: &ShownRun<'_>) -> Option<Self> {
        let (event, block, second) = match run {
            ShownRun::Walk(walk) => {
                walk.now.event.map(|it| (it.kind.into(), it.block, it.second))?
            }
            ShownRun::Wave(wave) => {
                wave.event().map(|(kind, it)| (kind.into(), it.block, it.second))?
            }
        };
        let rule = run.walk().and_then(|walk| walk.now.cut()).map(|rule| {
            let formula = run.method().pruning().and_then(|pruning| pruning.formula(rule));
            formula.map_or_else(|| rule.to_string(), ToString::to_string)
        });
        Some(Self {
            step: run.step(),
            event,
            row: block.row() + 1,
            col: block.col() + 1,
            second,
            rule,
            earlier: run.walk().and_then(|walk| walk.now.earlier_step()),
            limit: run.walk().and_then(|walk| walk.now.round()).map(|round| round.limit),
            wrong: run.walk().and_then(|walk| walk.hope).map(|_| run.is_mistake()),
            lost: run.walk().and_then(ShownWalk::lost_walk).cloned(),
            say: words::narration(run)?,
        })
    }
}

impl TraceCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let overrides = self.search.overrides(self.case)?;
        let case = one_case(self.file.as_deref(), self.case)?;
        case.check_size(&overrides)?;
        let worker = &mut Worker::awaited(None, MOST_SAVED);
        let mut runs = Runs::new(&case.puzzle, vec![overrides], worker);
        while runs.step() + 1 < self.step && runs.advance() {}
        self.print(std::iter::from_fn(|| {
            runs.advance().then_some(())?;
            runs.prepare(Needs::default(), worker);
            StepLine::of(runs.shown(Hidden::Nothing, None).run())
        }))
    }

    fn print(&self, lines: impl Iterator<Item = StepLine>) -> Result<(), CommandError> {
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
