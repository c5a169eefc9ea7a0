//! `mazestep trace`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::failure::{Failure, tell};
use super::flags::{CaseFlags, SearchFlags};
use super::input::{one_case, output};
use crate::budget::Budget;
use crate::maze::{Pos, Puzzle};
use crate::search::{BfsKind, DfsKind, Rule};
use crate::teach::{narration, saved_by_cut};
use crate::timeline::{Moment, Recording};

/// There may be millions of cuts to narrate, so each one's saving is counted only this far.
const MOST_SAVED: u64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  mazestep trace maze.txt --case 2
  mazestep trace maze.txt --prune none --limit 20
  mazestep trace prison.txt --strategy naive --json";

/// Print the steps of one case, a narrated line each
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Trace {
    /// Judge input for either problem [default: standard input]
    file: Option<PathBuf>,
    /// Print JSON Lines, with step, event, row, col, second, rule (on a cut) and say
    #[arg(long)]
    json: bool,
    /// Print at most this many steps
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Start at this step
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
    rule: Option<&'static str>,
    say: String,
}

impl Line {
    fn new(step: u64, event: &'static str, block: Pos, second: u32, say: String) -> Self {
        Self { step, event, row: block.row() + 1, col: block.col() + 1, second, rule: None, say }
    }
}

impl Trace {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let setup = self.search.setup(self.case);
        match one_case(self.file.as_deref(), self.case)?.puzzle {
            Puzzle::Tempter(maze) => {
                let mut moment = Moment::beginning(&maze, setup.rules());
                while moment.counters.steps + 1 < self.step && moment.advance().is_some() {}
                self.print(std::iter::from_fn(|| next_dfs_line(&mut moment)))
            }
            Puzzle::Rescue(prison) => {
                let run = Recording::of(&prison, setup.strategy(), &mut Budget::unlimited())
                    .map_err(io::Error::other)?;
                self.print(
                    (self.step.max(1)..=run.total().into())
                        .filter_map(|step| bfs_line(&run, step as u32)),
                )
            }
        }
    }

    fn print(&self, lines: impl Iterator<Item = Line>) -> Result<(), Failure> {
        let mut lines = lines.peekable();
        if lines.peek().is_none() && self.step > 1 {
            tell(&format!("note: the run ends before step {}", self.step));
        }
        let mut out = output();
        for (_, line) in (0..self.limit.unwrap_or(u64::MAX)).zip(lines) {
            if self.json {
                serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
                writeln!(out)?;
            } else {
                writeln!(out, "{:>4}  {:6}  {}", line.step, line.event, line.say)?;
            }
        }
        Ok(out.flush()?)
    }
}

fn next_dfs_line(moment: &mut Moment) -> Option<Line> {
    let event = moment.advance()?;
    let name = match event.kind {
        DfsKind::Enter => "enter",
        DfsKind::Found => "found",
        DfsKind::Early => "early",
        DfsKind::Late => "late",
        DfsKind::Cut(_) => "cut",
        DfsKind::Back => "back",
    };
    let say = narration::tempter::step(
        moment,
        saved_by_cut(moment, MOST_SAVED, &mut Budget::unlimited()).ok()?,
    );
    Some(Line {
        rule: moment.cut().map(Rule::name),
        ..Line::new(moment.counters.steps, name, event.block, event.second, say)
    })
}

fn bfs_line(run: &Recording, step: u32) -> Option<Line> {
    let event = run.event(step)?;
    let name = match event.kind {
        BfsKind::Expand => "expand",
        BfsKind::Fight => "fight",
        BfsKind::Found => "found",
    };
    Some(Line::new(
        step.into(),
        name,
        event.block,
        event.second,
        narration::rescue::step(run, step, false),
    ))
}
