//! What the rules and strategies save.

use std::fmt;

use super::{Setup, Tally};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Problem, Puzzle, Tempter};
use crate::search::{DfsKind, Rule, Rules, Strategy};
use crate::solve::{always_decided, solve};
use crate::text::grouped;
use crate::timeline::Moment;

/// On screen and in pictures, a cut's saving is counted up to this many blocks.
pub(crate) const MOST_SAVED: u64 = 20_000_000;

/// A number, or as far as the counting got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub value: u64,
    pub complete: bool,
}

impl Count {
    /// The length of a bar on a log scale, where `most` takes the whole `width`.
    pub(crate) fn bar(self, most: u64, width: usize) -> usize {
        let share = (self.value.max(1) as f64).ln() / (most.max(2) as f64).ln();
        (1 + (share * width.saturating_sub(1) as f64).round() as usize).min(width)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", if self.complete { "" } else { "more than " }, grouped(self.value)))
    }
}

/// A row of the table that compares rule sets or strategies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Savings {
    pub name: String,
    pub setup: Setup,
    pub is_current: bool,
    pub work: Count,
    pub time_found: Option<u32>,
}

impl Savings {
    /// The rows, not yet counted: no rule, each alone, the current set and all; or every strategy.
    pub(crate) fn table(problem: Problem, current: &Setup) -> Vec<Self> {
        let row = |name: String, setup: Setup, is_current: bool| Self {
            name,
            setup,
            is_current,
            work: Count::default(),
            time_found: None,
        };
        if problem == Problem::Rescue {
            let with = |strategy| Setup { strategy: Some(strategy), ..*current };
            return Strategy::ALL
                .map(|each| row(each.to_string(), with(each), each == current.strategy()))
                .into();
        }
        let mut sets = vec![Rules::NONE];
        sets.extend(Rule::ALL.map(|rule| Rules::NONE.with(rule)));
        if !sets.contains(&current.rules()) && current.rules() != Rules::ALL {
            sets.push(current.rules());
        }
        sets.push(Rules::ALL);
        let with = |rules| Setup { rules: Some(rules), ..*current };
        sets.into_iter()
            .map(|each| row(each.to_string(), with(each), each == current.rules()))
            .collect()
    }

    /// Counts each row up to `limit` steps, and reports as it goes.
    pub(crate) fn count(
        puzzle: &Puzzle,
        current: &Setup,
        limit: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(Vec<Self>),
    ) -> Result<Vec<Self>, OutOfBudget> {
        const TURNS_BETWEEN_REPORTS: u32 = 16;
        let mut table = Self::table(puzzle.problem(), current);
        // Tempter's rows take turns, so a short run never waits for an endless one. Rescue's go one
        // by one: they all end, and each takes memory.
        let together = if puzzle.problem() == Problem::Tempter { table.len() } else { 1 };
        let mut turns = 0;
        for first in (0..table.len()).step_by(together) {
            let rows = first..first + together;
            let mut running: Vec<_> =
                rows.map(|row| (row, Tally::new(puzzle, &table[row].setup))).collect();
            while !running.is_empty() {
                budget.check()?;
                running.retain_mut(|(row, tally)| {
                    let more = tally.count_some(limit);
                    (table[*row].work, table[*row].time_found) = (tally.work(), tally.time_found());
                    turns += 1;
                    more
                });
                if turns >= TURNS_BETWEEN_REPORTS {
                    turns = 0;
                    report(table.clone());
                }
            }
        }
        Ok(table)
    }
}

/// The blocks that would have been entered below this cut with its rule off, counted up to `most`.
/// `None` if the step is not a cut.
pub(crate) fn saved_by_cut(
    moment: &Moment,
    most: u64,
    budget: &mut Budget,
) -> Result<Option<Count>, OutOfBudget> {
    let (Some(rule), Some(cut)) = (moment.cut(), moment.event) else { return Ok(None) };
    let search = moment.search.arriving(cut.second as usize, moment.search.rules().toggled(rule));
    let step_cost = search.step_cost();
    let mut value = 0;
    for event in search.take_while(|event| event.second > cut.second) {
        budget.spend(step_cost)?;
        if event.kind == DfsKind::Enter {
            if value == most {
                return Ok(Some(Count { value, complete: false }));
            }
            value += 1;
        }
    }
    Ok(Some(Count { value, complete: true }))
}

/// Whether each T from 1 to the number of standing blocks works. `None` is undecided.
pub(crate) fn times_that_work(
    maze: &Tempter,
    budget: &mut Budget,
    report: &mut dyn FnMut(Vec<Option<bool>>),
) -> Result<Vec<Option<bool>>, OutOfBudget> {
    // The easy times come first.
    let is_small = always_decided(&Puzzle::Tempter(maze.clone()));
    let efforts = [100_000, if is_small { u64::MAX } else { 1_000_000 }];
    let mut works = vec![None; maze.standing_at_start() as usize];
    for effort in efforts {
        for index in 0..works.len() {
            if works[index].is_none() {
                let puzzle = Puzzle::Tempter(maze.with_time(index as u64 + 1));
                works[index] = budget
                    .lend(effort, |loan| solve(&puzzle, loan))?
                    .map(|answer| answer.has_route());
                if effort > efforts[0] || index + 1 == works.len() {
                    report(works.clone());
                }
            }
        }
    }
    Ok(works)
}
