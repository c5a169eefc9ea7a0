//! `mazestep stats`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use super::failure::CommandError;
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag};
use super::input::{Case, each_case};
use super::spinner::Spinner;
use crate::catalogue::say;
use crate::maze::Problem;
use crate::run::timeline::MAX_STEPS;
use crate::run::{Cost, Counters, Tally, WrongCuts};
use crate::search::{Choice, Formulas, Method, Rule, Setting, Slot};
use crate::solve::{Answer, budget_for, solve};
use crate::text::{grouped, left_aligned, right_aligned, width};
use crate::words::{BarScale, memo_is_full, names};

const BAR_WIDTH: usize = 24;
const NARROWEST_WORK: usize = 7;

#[derive(Args)]
pub(crate) struct StatsCommand {
    file: Option<PathBuf>,
    #[arg(long)]
    compare: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS)]
    limit: u64,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    solving: TimeoutFlag,
}

impl StatsCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let overrides = self.search.overrides(self.case)?;
        each_case(self.file.as_deref(), self.case, |case, out| {
            case.check_size(&overrides)?;
            let answer = case.decide(self.solving.timeout, out, solve)?;
            let mut rows = Cost::table(&case.puzzle, &overrides);
            rows.retain(|row| self.compare || row.is_current);
            if !self.json {
                let summary = case.puzzle.summary();
                writeln!(out, "{}", say!("stats-case", case = case.number, summary, answer))?;
            }
            for row in &mut rows {
                let tally = self.count(&case, row, out)?;
                if self.json {
                    let wrong = self.wrong_cuts(&row.method);
                    writeln!(out, "{}", object(&case, &row.method, answer, &tally, wrong))?;
                } else if !self.compare {
                    write_counters(out, &row.method, &tally, self.wrong_cuts(&row.method))?;
                    if answer == Answer::Tempter(true) && row.found == Some(Answer::Tempter(false))
                    {
                        writeln!(out, "  {}", say!("stats-wrong-answer"))?;
                    }
                }
            }
            if self.compare && !self.json {
                if let Some(settings) = names::shared_by_rows(&rows[0].method) {
                    writeln!(out, "  {settings}")?;
                }
                write_table(out, &rows, answer)?;
            }
            Ok(())
        })
    }

    /// `None` if no cut may be wrong, or if the cuts cannot all be checked in time.
    fn wrong_cuts(&self, method: &Method) -> Option<u64> {
        if !method.may_cut_wrongly() {
            return None;
        }
        let budget = &mut budget_for(&method.puzzle(), self.solving.timeout);
        Some(WrongCuts::find(method, self.limit, budget, &mut |_| {}).ok()?.found.len() as u64)
    }

    fn count(&self, case: &Case<&str>, row: &mut Cost, out: &mut dyn Write) -> io::Result<Tally> {
        let mut tally = Tally::new(&row.method);
        if tally.count_some(self.limit) {
            out.flush()?;
            let progress = Spinner::start(&say!("counting"));
            while tally.count_some(self.limit) {
                let (case, steps) = (case.number, tally.steps());
                progress.say(&say!("stats-progress", case, name = names::row(&row.method), steps));
            }
        }
        row.note(&tally);
        Ok(tally)
    }
}

fn object(
    case: &Case<&str>,
    method: &Method,
    answer: Answer,
    tally: &Tally,
    wrong_cuts: Option<u64>,
) -> Value {
    let mut object = json!({ "case": case.number, "problem": case.puzzle.problem().name() });
    if let Some(pruning) = method.pruning() {
        object["prune"] = pruning.rules.iter().map(Rule::name).collect();
    }
    // Tempter's search and the waves name a setting only if it is not the default.
    let problem = method.problem();
    for choice in method.choices().iter() {
        if choice.setting() == Setting::Strategy
            || method.bounding().is_some()
            || !choice.is_default(problem)
        {
            let value = if let Choice::Mirror(is_on) = choice {
                json!(is_on)
            } else {
                json!(choice.to_string())
            };
            object[choice.setting().name()] = value;
        }
    }
    object["answer"] = answer.to_string().into();
    object["found"] = match tally.counters() {
        Counters::Walk(counters) if problem == Problem::Rescue => counters.best.into(),
        Counters::Walk(counters) => counters.best.is_some().into(),
        Counters::Wave(counters) => counters.found.into(),
    };
    object["complete"] = tally.work().complete.into();
    object["steps"] = tally.steps().into();
    match tally.counters() {
        Counters::Walk(counters) => {
            object["entered"] = counters.entered.into();
            if method.bounding().is_some_and(|it| it.deepens) {
                object["repeated"] = counters.repeated.into();
            }
            let mut rules = method.rules_in_force();
            if problem == Problem::Tempter {
                object["early"] = counters.early.into();
                object["late"] = counters.late.into();
                rules.splice(..0, Rule::ALL);
            }
            let built_in = rules.into_iter().filter(|rule| rule.slot().is_none());
            let cuts = built_in.map(|rule| (rule.name().into(), counters.cuts_by[rule].into()));
            object["cuts"] = Map::from_iter(cuts).into();
            if let Some(typed) = method.typed().filter(|typed| typed.is_any_on()) {
                let rules = typed.switched_on().map(|(slot, formula)| {
                    let (cuts, no_value) = (counters.cuts_by[Rule::Typed(slot)], counters.no_value[slot]);
                    json!({ "key": slot.key(), "rule": formula.to_string(), "cuts": cuts, "no_value": no_value })
                });
                object["rules"] = rules.collect();
            }
            if method.may_cut_wrongly() {
                object["wrong_cuts"] = wrong_cuts.into();
            }
            if counters.is_memo_full {
                object["memo_full"] = true.into();
            }
        }
        Counters::Wave(counters) => {
            object["expanded"] = counters.expanded().into();
            object["fights"] = counters.fights.into();
        }
    }
    object
}

fn write_counters(
    out: &mut dyn Write,
    method: &Method,
    tally: &Tally,
    wrong_cuts: Option<u64>,
) -> io::Result<()> {
    let steps =
        if method.strategy().is_some() { say!("stats-entries") } else { say!("stats-steps") };
    let mut lines = vec![(steps, grouped(tally.steps()))];
    let mut add = |name: String, value: u64| lines.push((name, grouped(value)));
    match tally.counters() {
        Counters::Walk(counters) => {
            add(say!("counter-entered"), counters.entered);
            if method.bounding().is_some_and(|it| it.deepens) {
                add(say!("counter-repeated"), counters.repeated);
            } else if method.problem() == Problem::Tempter {
                add(say!("counter-early"), counters.early);
                add(say!("counter-late"), counters.late);
            }
            for rule in method.rules_in_force() {
                add(say!("stats-cuts-by", rule = names::rule(rule)), counters.cuts_by[rule]);
            }
            for slot in Slot::ALL.into_iter().filter(|&slot| counters.no_value[slot] > 0) {
                add(say!("stats-glitches", key = slot.key()), counters.no_value[slot]);
            }
            if method.may_cut_wrongly() {
                let cuts = wrong_cuts.map_or_else(|| say!("stats-undecided"), grouped);
                lines.push((say!("counter-wrong"), cuts));
            }
            if let Some(found @ Answer::Rescue(_)) = tally.found() {
                lines.push((say!("stats-time-found"), brief(found)));
            }
        }
        Counters::Wave(counters) => {
            add(say!("counter-expanded"), counters.expanded());
            add(say!("counter-fights"), counters.fights);
            lines.push((say!("stats-time-found"), brief(Answer::Rescue(counters.found))));
        }
    }
    let name = names::method(method);
    writeln!(out, "  {}", if tally.work().complete { name } else { say!("stats-stopped", name) })?;
    for (slot, formula) in method.typed().into_iter().flat_map(Formulas::switched_on) {
        writeln!(out, "  {}", say!("stats-typed", key = slot.key(), formula))?;
    }
    if matches!(tally.counters(), Counters::Walk(counters) if counters.is_memo_full) {
        writeln!(out, "  {}", memo_is_full())?;
    }
    lines.iter().try_for_each(|(name, value)| {
        writeln!(out, "  {}{}", left_aligned(name, 18), right_aligned(value, 13))
    })
}

fn brief(answer: Answer) -> String {
    if answer == Answer::Rescue(None) { say!("stats-no-time") } else { answer.to_string() }
}

/// What the row's own run found, and how that stands to the judge's answer.
fn outcome(row: &Cost, answer: Answer) -> String {
    match row.found {
        None => "?".into(),
        Some(found) if found != answer => say!("stats-wrong", found = brief(found)),
        Some(found) if row.method.is_wrong_on_purpose() => {
            say!("stats-by-luck", found = brief(found))
        }
        Some(found) => brief(found),
    }
}

fn write_table(out: &mut dyn Write, rows: &[Cost], answer: Answer) -> io::Result<()> {
    let [method, work, result] = match answer {
        Answer::Tempter(_) => [say!("stats-rules"), say!("counter-entered"), say!("stats-answer")],
        Answer::Rescue(_) if rows[0].method.bounding().is_some() => {
            [say!("stats-settings"), say!("counter-entered"), say!("stats-time-found")]
        }
        Answer::Rescue(_) => {
            [say!("stats-strategy"), say!("stats-entries"), say!("stats-time-found")]
        }
    };
    let scale = BarScale::of(rows.iter().map(|row| row.work.value));
    let remark = scale.remarks().pop().unwrap_or_default();
    let mut lines = vec![(' ', [method, work, remark, result])];
    lines.extend(rows.iter().map(|row| {
        let bar = scale.drawn(row.work.value, BAR_WIDTH, ["#", "|"]);
        let marker = if row.is_current { '>' } else { ' ' };
        (marker, [names::row(&row.method), row.work.to_string(), bar, outcome(row, answer)])
    }));
    let widest =
        |column: usize| lines.iter().map(|(_, cells)| width(&cells[column])).max().unwrap_or(0);
    let (name_width, work_width) = (widest(0), widest(1).max(NARROWEST_WORK));
    lines.iter().try_for_each(|(marker, [name, work, bar, result])| {
        let (name, work) = (left_aligned(name, name_width), right_aligned(work, work_width));
        writeln!(out, "{marker} {name}  {work}  {}  {result}", left_aligned(bar, BAR_WIDTH))
    })
}
