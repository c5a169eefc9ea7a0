//! What the rules and strategies save.

use super::panels::{Bar, Bars};
use super::{Count, Tally};
use crate::budget::{Budget, OutOfBudget};
use crate::catalogue::say;
use crate::search::{Kind, Method, Rule, Rules, Strategy};
use crate::solve::Answer;

/// A row of the table that compares rule sets or strategies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Savings {
    pub name: String,
    pub method: Method,
    pub is_current: bool,
    pub work: Count,
    /// What this row's own run found, if it has ended.
    pub found: Option<Answer>,
}

impl Savings {
    /// The rows, not yet counted: no rule, each alone, the current set and all; or every strategy.
    pub(crate) fn table(current: &Method) -> Vec<Self> {
        let row = |name: String, method: Method| Self {
            name,
            is_current: method == *current,
            method,
            work: Count::default(),
            found: None,
        };
        match current {
            Method::Walk(maze, chosen) => {
                let mut sets = vec![Rules::NONE];
                sets.extend(Rule::ALL.map(|rule| Rules::NONE.with(rule)));
                if !sets.contains(chosen) && *chosen != Rules::ALL {
                    sets.push(*chosen);
                }
                sets.push(Rules::ALL);
                let with = |rules: Rules| row(rules.to_string(), Method::Walk(maze.clone(), rules));
                sets.into_iter().map(with).collect()
            }
            Method::Wave(prison, _) => Strategy::ALL
                .map(|strategy| row(strategy.to_string(), Method::Wave(prison.clone(), strategy)))
                .into(),
        }
    }

    pub(crate) fn note(&mut self, tally: &Tally) {
        (self.work, self.found) = (tally.work(), tally.found());
    }

    /// Counts each row up to `limit` steps, and reports as it goes.
    pub(crate) fn count(
        current: &Method,
        limit: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(Vec<Self>),
    ) -> Result<Vec<Self>, OutOfBudget> {
        const TURNS_BETWEEN_REPORTS: u32 = 16;
        let mut table = Self::table(current);
        // Walks take turns, so a short run never waits for an endless one. Waves go one by one:
        // they all end, and each takes memory.
        let together = if current.kind() == Kind::Walk { table.len() } else { 1 };
        let mut turns = 0;
        for first in (0..table.len()).step_by(together) {
            let rows = first..first + together;
            let mut running: Vec<_> =
                rows.map(|row| (row, Tally::new(&table[row].method))).collect();
            while !running.is_empty() {
                budget.check()?;
                running.retain_mut(|(row, tally)| {
                    let more = tally.count_some(limit);
                    table[*row].note(tally);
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

    pub(crate) fn title(kind: Kind) -> String {
        match kind {
            Kind::Walk => say!("savings-blocks"),
            Kind::Wave => say!("savings-steps"),
        }
    }

    /// `answer` is the judge's, if that is known.
    pub(crate) fn bars(table: &[Self], is_counting: bool, answer: Option<Answer>) -> Bars {
        let bar = |row: &Self| Bar {
            name: row.name.clone(),
            work: row.work,
            figure: match row.found {
                Some(Answer::Rescue(Some(time))) => say!("savings-finds", work = row.work, time),
                _ => row.work.to_string(),
            },
            is_current: row.is_current,
            is_wrong: row.found.zip(answer).is_some_and(|(found, answer)| found != answer),
        };
        let conclusion = match answer {
            _ if is_counting => say!("savings-still-counting"),
            Some(answer @ Answer::Tempter(_)) => say!("savings-same-answer", answer),
            Some(Answer::Rescue(Some(time))) => say!("savings-right-time", time),
            Some(Answer::Rescue(None)) => say!("savings-unreachable"),
            None => String::new(),
        };
        Bars { rows: table.iter().map(bar).collect(), conclusion }
    }
}
