//! What flags, a lesson or keys have asked for, and the method that follows from it.

use std::sync::Arc;

use crate::maze::{Problem, Puzzle, Unconvertible};
use crate::search::{Formulas, Method, Pruning, Replay, Rules, Strategy};

/// Whatever is `None` is as the file has it, or the default. The settings of both problems are
/// kept, so that picking the other problem and back loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    pub problem: Option<Problem>,
    pub time: Option<u64>,
    pub rules: Option<Rules>,
    pub typed: Option<Formulas>,
    pub strategy: Option<Strategy>,
    /// This is shown in place of ours on its own case.
    pub replay: Option<Arc<dyn Replay>>,
}

impl Overrides {
    /// Fills the gaps in these overrides from others.
    pub(crate) fn or(&self, others: &Self) -> Self {
        Self {
            problem: self.problem.or(others.problem),
            time: self.time.or(others.time),
            rules: self.rules.or(others.rules),
            typed: self.typed.as_ref().or(others.typed.as_ref()).cloned(),
            strategy: self.strategy.or(others.strategy),
            replay: self.replay.clone().or(others.replay.clone()),
        }
    }

    /// Returns the case as it is to be searched.
    pub(crate) fn puzzle(&self, case: &Puzzle) -> Result<Puzzle, Unconvertible> {
        let puzzle = case.read_as(self.problem.unwrap_or(case.problem()))?;
        Ok(match self.time {
            Some(time) => puzzle.with_time(time),
            None => puzzle,
        })
    }

    /// Returns how to search a case that `puzzle` has returned.
    pub(crate) fn method(&self, puzzle: Puzzle) -> Method {
        match puzzle {
            _ if let Some(replay) =
                self.replay.as_ref().filter(|it| it.facts().puzzle == puzzle) =>
            {
                Method::Replay(replay.clone())
            }
            Puzzle::Tempter(maze) => {
                let typed = self.typed.clone().unwrap_or_default();
                Method::Dfs(maze, Pruning { rules: self.rules.unwrap_or_default(), typed })
            }
            Puzzle::Rescue(prison) => Method::Bfs(prison, self.strategy.unwrap_or_default()),
        }
    }

    pub(crate) fn resolve(&self, case: &Puzzle) -> Result<Method, Unconvertible> {
        Ok(self.method(self.puzzle(case)?))
    }

    pub(crate) fn runs_like(&self, other: &Self, case: &Puzzle) -> bool {
        let [ours, its] = [self, other].map(|it| it.resolve(case));
        ours.is_ok_and(|ours| its.is_ok_and(|its| ours.runs_like(&its)))
    }

    /// Changes these overrides to ask for the rules or the strategy of `method`.
    pub(crate) fn asking_for(&self, method: &Method) -> Self {
        match method.clone() {
            Method::Dfs(_, Pruning { rules, typed }) => {
                Self { rules: Some(rules), typed: Some(typed), ..self.clone() }
            }
            Method::Bfs(_, strategy) => Self { strategy: Some(strategy), ..self.clone() },
            Method::Replay(_) => self.clone(),
        }
    }

    /// Keeps the way of searching, for a case whose problem and T are to be its own.
    pub(crate) fn for_another_case(&self) -> Self {
        Self { problem: None, time: None, ..self.clone() }
    }

    /// Returns the run that teaches most beside this one.
    pub(crate) fn rival(&self) -> Self {
        if let Some(replay) = &self.replay {
            let rules = replay.facts().finding.remedy.map(|rule| Rules::default().with(rule));
            return Self { rules, ..Self::default() };
        }
        let rules = match self.rules {
            // Beside typed rules stands the same search without them.
            rules if self.typed.as_ref().is_some_and(Formulas::is_any_on) => rules,
            Some(Rules::NONE) => Some(Rules::default()),
            _ => Some(Rules::NONE),
        };
        let typed = self.typed.as_ref().map(Formulas::switched_off);
        let is_naive = self.strategy == Some(Strategy::Naive);
        let strategy = if is_naive { Strategy::Delay } else { Strategy::Naive };
        Self { rules, typed, strategy: Some(strategy), ..self.clone() }
    }
}
