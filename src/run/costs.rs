//! What other rules and settings would cost on the same maze.

use std::time::{Duration, Instant};

use super::{Count, Overrides, Tally};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::Puzzle;
use crate::search::{Method, Pruning, Rules, SearchKind, Setting};
use crate::solve::Answer;

/// Every walk is counted to the first of these limits before any goes on to the next, so a short
/// one never waits for an endless one. They go one by one, as each may take memory.
const STEP_LIMITS: [u64; 3] = [50_000, 3_000_000, 100_000_000];
/// A run that is shorter than this is timed several times, and the quickest counts.
const SHORT: Duration = Duration::from_millis(2);
const TIMINGS_OF_A_SHORT_RUN: usize = 5;

/// A row of a table that compares methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub method: Method,
    pub is_current: bool,
    pub work: Count,
    /// This is what the row's own run found, if it has ended.
    pub found: Option<Answer>,
    /// The whole run took so long on this machine.
    pub time: Option<Duration>,
}

impl Cost {
    /// Returns the rows of `stats`, not yet counted: the rules, the waves, or a walk's settings.
    pub(crate) fn table(puzzle: &Puzzle, overrides: &Overrides) -> Vec<Self> {
        let current = overrides.method(puzzle.clone());
        let varied = |setting| overrides.alternatives(puzzle, setting).into_iter().map(|it| it.1);
        let methods: Vec<Method> = match &current {
            Method::Dfs(maze, chosen) => sets_to_compare(chosen)
                .into_iter()
                .map(|it| Method::Dfs(maze.clone(), it))
                .collect(),
            Method::Bfs(..) => {
                varied(Setting::Strategy).filter(|it| it.kind() == SearchKind::Wave).collect()
            }
            Method::Routes(..) => [Setting::Bound, Setting::Order, Setting::Memo]
                .into_iter()
                .flat_map(varied)
                .collect(),
            Method::Replay(_) => Vec::new(),
        };
        Self::rows(methods, &current)
    }

    /// Returns those rows, and one for each other choice of each setting.
    pub(super) fn menu(puzzle: &Puzzle, overrides: &Overrides) -> Vec<Self> {
        let listed = Self::table(puzzle, overrides).into_iter().map(|row| row.method);
        let varied = Setting::ALL.into_iter().flat_map(|it| overrides.alternatives(puzzle, it));
        Self::rows(listed.chain(varied.map(|it| it.1)), &overrides.method(puzzle.clone()))
    }

    fn rows(methods: impl IntoIterator<Item = Method>, current: &Method) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for method in methods {
            // Two typed rules may be alike, and each still has its row.
            if rows.iter().all(|row| row.method != method) {
                let is_current = method.runs_like(current);
                rows.push(Self {
                    method,
                    is_current,
                    work: Count::default(),
                    found: None,
                    time: None,
                });
            }
        }
        rows
    }

    pub(crate) fn note(&mut self, tally: &Tally) {
        (self.work, self.found) = (tally.work(), tally.found());
    }

    /// Counts each row, and reports as it goes. A very long run ends as "more than N".
    pub(super) fn count(
        mut table: Vec<Self>,
        is_timed: bool,
        budget: &mut Budget,
        report: &mut dyn FnMut(Vec<Self>),
    ) -> Result<Vec<Self>, OutOfBudget> {
        // Beside a wave, a walk has lost long before the last limit.
        let is_wave = table.iter().any(|it| it.is_current && it.method.kind() == SearchKind::Wave);
        for &limit in &STEP_LIMITS[..STEP_LIMITS.len() - usize::from(is_wave)] {
            for index in 0..table.len() {
                if !table[index].work.complete {
                    table[index].count_to(limit, is_timed, budget)?;
                    report(table.clone());
                }
            }
        }
        Ok(table)
    }

    fn count_to(
        &mut self,
        limit: u64,
        is_timed: bool,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        // A wave always ends.
        let limit = if self.method.kind() == SearchKind::Wave { u64::MAX } else { limit };
        for _ in 0..TIMINGS_OF_A_SHORT_RUN {
            budget.spend(self.method.puzzle().grid().area() as u64)?;
            let (started, mut tally) = (Instant::now(), Tally::new(&self.method));
            budget.spend(Tally::UNITS_AT_A_TIME)?;
            while tally.count_some(limit) {
                budget.spend(Tally::UNITS_AT_A_TIME)?;
            }
            let time = started.elapsed();
            self.note(&tally);
            if is_timed && self.work.complete {
                self.time = Some(self.time.map_or(time, |least| least.min(time)));
            }
            if self.time.is_none_or(|time| time > SHORT) {
                break;
            }
        }
        Ok(())
    }
}

/// Returns no rule, each rule alone, and all five. The chosen set is among them.
fn sets_to_compare(chosen: &Pruning) -> Vec<Pruning> {
    let none = chosen.with_only(Rules::NONE);
    let mut sets = vec![none.clone()];
    sets.extend(chosen.all().map(|rule| none.toggled(rule)));
    sets.push(chosen.with_only(Rules::ALL));
    if !sets.iter().any(|set| set.cuts_like(chosen)) {
        let before_all = usize::from(chosen.rules != Rules::ALL);
        sets.insert(sets.len() - before_all, chosen.clone());
    }
    sets
}
