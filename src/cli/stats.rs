//! `mazestep stats`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use super::failure::Failure;
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag};
use super::input::{Case, each_case};
use super::progress::Progress;
use crate::search::{Rule, Strategy};
use crate::solve::{Answer, solve};
use crate::teach::{Savings, Setup, Tally};
use crate::text::grouped;
use crate::timeline::MAX_STEPS;

const BAR_WIDTH: usize = 24;

const EXAMPLES: &str = "\
Examples:
  mazestep stats maze.txt
  mazestep stats maze.txt --compare
  mazestep stats maze.txt --prune all --json";

/// Print the counters of each case's search
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Stats {
    /// Judge input for either problem [default: standard input]
    file: Option<PathBuf>,
    /// Compare no rule, each rule alone, the chosen set and all; or the four strategies
    #[arg(long)]
    compare: bool,
    /// Print a JSON object for each case, or for each row of the comparison
    #[arg(long)]
    json: bool,
    /// Stop counting a run at this many steps
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS)]
    limit: u64,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    solving: TimeoutFlag,
}

impl Stats {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let setup = self.search.setup(self.case);
        each_case(self.file.as_deref(), self.case, |case, out| {
            let answer = case.decide(self.solving.timeout, out, solve)?;
            let mut rows = Savings::table(case.puzzle.problem(), &setup);
            rows.retain(|row| self.compare || row.is_current);
            if !self.json {
                writeln!(out, "case {}: {}, judge: {answer}", case.number, case.puzzle.summary())?;
            }
            for row in &mut rows {
                let tally = self.count(&case, row, out)?;
                if self.json {
                    writeln!(out, "{}", object(&case, &row.setup, answer, &tally))?;
                } else if !self.compare {
                    write_counters(
                        out,
                        &row.setup.method(case.puzzle.problem()),
                        &row.setup,
                        &tally,
                    )?;
                }
            }
            if self.compare && !self.json {
                write_table(out, &rows, answer)?;
            }
            Ok(())
        })
    }

    fn count(
        &self,
        case: &Case<&str>,
        row: &mut Savings,
        out: &mut dyn Write,
    ) -> io::Result<Tally> {
        let mut tally = Tally::new(&case.puzzle, &row.setup);
        if tally.count_some(self.limit) {
            out.flush()?;
            let progress = Progress::start("counting");
            while tally.count_some(self.limit) {
                progress.say(&format!(
                    "case {}, {}: {} steps",
                    case.number,
                    row.name,
                    grouped(tally.steps())
                ));
            }
        }
        (row.work, row.time_found) = (tally.work(), tally.time_found());
        Ok(tally)
    }
}

fn object(case: &Case<&str>, setup: &Setup, answer: Answer, tally: &Tally) -> Value {
    let (problem, answer, complete) =
        (case.puzzle.problem().name(), answer.to_string(), tally.is_complete());
    match tally {
        Tally::Tempter(_, counters) => json!({
            "case": case.number,
            "problem": problem,
            "prune": setup.rules().iter().map(Rule::name).collect::<Vec<_>>(),
            "answer": answer,
            "found": counters.found,
            "complete": complete,
            "steps": counters.steps,
            "entered": counters.entered,
            "early": counters.early,
            "late": counters.late,
            "cuts": Map::from_iter(Rule::ALL.map(|rule| (rule.name().into(), counters.cuts_by(rule).into()))),
        }),
        Tally::Rescue(_, counters) => json!({
            "case": case.number,
            "problem": problem,
            "strategy": setup.strategy().name(),
            "answer": answer,
            "found": counters.found,
            "complete": complete,
            "steps": counters.steps,
            "expanded": counters.expanded(),
            "fights": counters.fights,
        }),
    }
}

fn write_counters(
    out: &mut dyn Write,
    method: &str,
    setup: &Setup,
    tally: &Tally,
) -> io::Result<()> {
    let mut lines = vec![("steps".to_owned(), grouped(tally.steps()))];
    let mut add = |name: &str, value: u64| lines.push((name.into(), grouped(value)));
    match tally {
        Tally::Tempter(_, counters) => {
            add("entered", counters.entered);
            add("early", counters.early);
            add("late", counters.late);
            setup
                .rules()
                .iter()
                .for_each(|rule| add(&format!("cuts by {rule}"), counters.cuts_by(rule)));
        }
        Tally::Rescue(_, counters) => {
            add("expanded", counters.expanded());
            add("fights", counters.fights);
            lines.push(("time found".into(), time_found(counters.found)));
        }
    }
    writeln!(
        out,
        "  {method}{}",
        if tally.is_complete() { "" } else { " (counting stopped at the limit)" }
    )?;
    lines.iter().try_for_each(|(name, value)| writeln!(out, "  {name:18}{value:>13}"))
}

fn time_found(time: Option<u32>) -> String {
    time.map_or("none".into(), |time| time.to_string())
}

fn write_table(out: &mut dyn Write, rows: &[Savings], answer: Answer) -> io::Result<()> {
    let name_width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    let work_width =
        rows.iter().map(|row| row.work.to_string().len()).max().unwrap_or(0).max("entered".len());
    let most = rows.iter().map(|row| row.work.value).max().unwrap_or(0);
    let (method, work, result) = if matches!(answer, Answer::Tempter(_)) {
        ("rules", "entered", "answer")
    } else {
        ("strategy", "steps", "time found")
    };
    writeln!(
        out,
        "  {method:name_width$}  {work:>work_width$}  {:BAR_WIDTH$}  {result}",
        "log scale"
    )?;
    for row in rows {
        let result = match answer {
            Answer::Tempter(_) => answer.to_string(),
            _ if !row.work.complete => "?".into(),
            Answer::Rescue(time) if time != row.time_found => {
                format!("{} (wrong)", time_found(row.time_found))
            }
            _ if row.setup.strategy() == Strategy::Naive => {
                format!("{} (by luck)", time_found(row.time_found))
            }
            _ => time_found(row.time_found),
        };
        let (marker, bar) =
            (if row.is_current { '>' } else { ' ' }, "#".repeat(row.work.bar(most, BAR_WIDTH)));
        writeln!(
            out,
            "{marker} {:name_width$}  {:>work_width$}  {bar:BAR_WIDTH$}  {result}",
            row.name, row.work
        )?;
    }
    Ok(())
}
