//! What the other rules or strategies would cost on the same maze.

use super::{Count, Tally};
use crate::budget::{Budget, OutOfBudget};
use crate::search::{Method, Pruning, Rules, SearchKind, Strategy};
use crate::solve::Answer;

/// A row of the table that compares rule sets or strategies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub method: Method,
    pub is_current: bool,
    pub work: Count,
    /// This is what the row's own run found, if it has ended.
    pub found: Option<Answer>,
}

impl Cost {
    /// Returns the rows, not yet counted.
    pub(crate) fn table(current: &Method) -> Vec<Self> {
        let methods: Vec<Method> = match current {
            Method::Dfs(maze, chosen) => sets_to_compare(chosen)
                .into_iter()
                .map(|it| Method::Dfs(maze.clone(), it))
                .collect(),
            Method::Bfs(prison, _) => {
                Strategy::ALL.map(|it| Method::Bfs(prison.clone(), it)).into()
            }
            Method::Replay(_) => Vec::new(),
        };
        let row = |method: Method| Self {
            is_current: method.runs_like(current),
            method,
            work: Count::default(),
            found: None,
        };
        methods.into_iter().map(row).collect()
    }

    pub(crate) fn note(&mut self, tally: &Tally) {
        (self.work, self.found) = (tally.work(), tally.found());
    }

    /// Counts each row, and reports as it goes. A very long run ends as "more than N".
    pub(super) fn count_table(
        current: &Method,
        budget: &mut Budget,
        report: &mut dyn FnMut(Vec<Self>),
    ) -> Result<Vec<Self>, OutOfBudget> {
        const MOST_STEPS: u64 = 100_000_000;
        const TURNS_BETWEEN_REPORTS: u32 = 16;
        let mut table = Self::table(current);
        // Walks take turns, so a short run never waits for an endless one. Waves go one by one:
        // they all end, and each takes memory.
        let together = if current.kind() == SearchKind::Walk { table.len().max(1) } else { 1 };
        let mut turns = 0;
        for first in (0..table.len()).step_by(together) {
            budget.spend(current.puzzle().grid().area() as u64)?;
            let rows = first..first + together;
            let mut running = Vec::from_iter(rows.map(|row| (row, Tally::new(&table[row].method))));
            while !running.is_empty() {
                budget.spend(Tally::UNITS_AT_A_TIME * running.len() as u64)?;
                running.retain_mut(|(row, tally)| {
                    let more = tally.count_some(MOST_STEPS);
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
}

/// Returns no rule, each rule alone, and all five. The chosen set is among them.
fn sets_to_compare(chosen: &Pruning) -> Vec<Pruning> {
    let none = Pruning { rules: Rules::NONE, typed: chosen.typed.switched_off() };
    let mut sets = vec![none.clone()];
    sets.extend(chosen.all().map(|rule| none.toggled(rule)));
    sets.push(Rules::ALL.into());
    if !sets.iter().any(|set| set.cuts_like(chosen)) {
        let before_all = usize::from(chosen.rules != Rules::ALL);
        sets.insert(sets.len() - before_all, chosen.clone());
    }
    sets
}
