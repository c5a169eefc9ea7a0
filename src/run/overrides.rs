//! What flags, a lesson or keys have asked for, and the method that follows from it.

use std::sync::Arc;

use crate::catalogue::{Text, keep};
use crate::maze::{Problem, Puzzle, Unconvertible};
use crate::search::{
    Bound, Choice, Choices, Formulas, Method, Replay, RescueStrategy, Rules, Setting, Strategy,
};

/// Whatever is `None` is as the file has it, or the default. The settings of both problems are
/// kept, so that picking the other problem and back loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    pub problem: Option<Problem>,
    pub time: Option<u64>,
    pub rules: Option<Rules>,
    pub typed: Option<Formulas>,
    pub choices: Choices,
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
            choices: others.choices.iter().chain(self.choices.iter()).collect(),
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

    /// It says why the strategy that is asked for cannot search this case. `method` then takes the default.
    pub(crate) fn refusal(&self, puzzle: &Puzzle) -> Option<Text> {
        let Choice::Strategy(strategy) = self.choices.get(Setting::Strategy)? else { return None };
        let (grid, most) = (puzzle.grid(), RescueStrategy::MOST_SIDE_OF_A_WALK);
        let (rows, cols, name) = (grid.rows(), grid.cols(), strategy.name());
        (!strategy.takes(grid)).then(|| keep!("too-large-for-a-walk", rows, cols, name, most))
    }

    /// Returns how to search a case that `puzzle` has returned.
    pub(crate) fn method(&self, puzzle: Puzzle) -> Method {
        match self.replay.as_ref().filter(|it| it.facts().puzzle == puzzle) {
            Some(replay) => Method::Replay(replay.clone()),
            None => {
                let typed = self.typed.clone().unwrap_or_default();
                Method::new(puzzle, self.rules.unwrap_or_default(), typed, self.choices)
            }
        }
    }

    pub(crate) fn with(&self, choice: Choice) -> Self {
        Self { choices: self.choices.with(choice), ..self.clone() }
    }

    /// Returns each choice of a setting that applies to this search, with the method that it leads to.
    pub(crate) fn alternatives(&self, puzzle: &Puzzle, setting: Setting) -> Vec<(Choice, Method)> {
        let mut choices = setting.choices(puzzle.problem());
        let current = self.method(puzzle.clone()).choices().get(setting);
        if let Some(own_letters) = current.filter(|it| !choices.contains(it)) {
            choices.insert(1, own_letters);
        }
        let methods = choices.into_iter().map(|it| (it, self.with(it).method(puzzle.clone())));
        methods.filter(|(choice, method)| method.has(*choice)).collect()
    }

    pub(crate) fn resolve(&self, case: &Puzzle) -> Result<Method, Unconvertible> {
        Ok(self.method(self.puzzle(case)?))
    }

    pub(crate) fn runs_like(&self, other: &Self, case: &Puzzle) -> bool {
        let [ours, its] = [self, other].map(|it| it.resolve(case));
        ours.is_ok_and(|ours| its.is_ok_and(|its| ours.runs_like(&its)))
    }

    /// Keeps the way of searching, for a case whose problem and T are to be its own.
    pub(crate) fn for_another_case(&self) -> Self {
        Self { problem: None, time: None, ..self.clone() }
    }

    /// Returns the run that teaches most beside this one: the same without its last refinement,
    /// or else the plain search's opposite.
    pub(crate) fn rival(&self, puzzle: &Puzzle) -> Self {
        if let Some(replay) = &self.replay {
            let rules = replay.facts().finding.remedy.map(|rule| Rules::default().with(rule));
            return Self { rules, ..Self::default() };
        }
        let (method, wave) =
            (self.method(puzzle.clone()), |it| Choice::Strategy(RescueStrategy::Wave(it)));
        match (&method, method.refinements().last()) {
            (Method::Dfs(_, pruning), _) if pruning.typed.is_any_on() => {
                Self { typed: Some(pruning.typed.switched_off()), ..self.clone() }
            }
            (_, Some(choice)) => self.with(choice.setting().choices(puzzle.problem())[0]),
            (Method::Routes(..), None) => self.with(Choice::Bound(Bound::Estimate)),
            (Method::Bfs(_, Strategy::Naive, _), None) => self.with(wave(Strategy::Delay)),
            (Method::Bfs(..), None) => self.with(wave(Strategy::Naive)),
            _ if self.rules == Some(Rules::NONE) => {
                Self { rules: Some(Rules::default()), ..self.clone() }
            }
            _ => Self { rules: Some(Rules::NONE), ..self.clone() },
        }
    }
}
