//! Changing a run's method: switching a rule or a strategy, or typing a rule.

use std::sync::Arc;

use super::timeline::{Target, TreePosition};
use super::{Count, Run};
use crate::search::{Formula, Method, Pruning, Rule, Slot, Strategy};

/// What a switch leads to.
pub(crate) struct MethodChange {
    pub method: Method,
    /// The new run goes on from here.
    pub target: Target,
    pub toggle: Option<Toggle>,
}

/// A rule that has just been switched, typed or removed.
#[derive(Clone, Copy)]
pub(crate) struct Toggle {
    pub rule: Rule,
    pub is_edit: bool,
    pub entered_before: Count,
}

impl MethodChange {
    /// Returns `None` if the key changes nothing.
    pub(crate) fn by_key(run: &Run, key: u8) -> Option<Self> {
        match &run.method {
            Method::Dfs(_, pruning) => {
                let rule = pruning.all().find(|rule| rule.key() == key)?;
                Self::of_rule(run, pruning.toggled(rule), rule, false)
            }
            Method::Bfs(prison, current) => {
                let strategy =
                    Strategy::ALL.into_iter().find(|it| it.key() == key && it != current)?;
                let method = Method::Bfs(prison.clone(), strategy);
                Some(Self { method, target: Target::Step(0), toggle: None })
            }
            Method::Replay(_) => None,
        }
    }

    /// Puts a typed rule in a slot, or empties that. Returns `None` for a search that takes none.
    pub(crate) fn by_typing(run: &Run, slot: Slot, formula: Option<Arc<Formula>>) -> Option<Self> {
        let mut pruning = run.method.pruning()?.clone();
        let is_edit = pruning.typed.get(slot).is_some_and(|old| Some(old) != formula.as_ref());
        pruning.typed.put(slot, formula);
        Self::of_rule(run, pruning, Rule::Typed(slot), is_edit)
    }

    /// The dog stays on the same walk, or on the part of it that is not cut now.
    fn of_rule(run: &Run, pruning: Pruning, rule: Rule, is_edit: bool) -> Option<Self> {
        let timeline = run.timeline.walk()?;
        Some(Self {
            method: Method::Dfs(timeline.now().maze()?.clone(), pruning),
            target: Target::Position(TreePosition::of(timeline.now())),
            toggle: Some(Toggle { rule, is_edit, entered_before: timeline.entered_in_all() }),
        })
    }
}

impl Toggle {
    /// A typed rule has a slot.
    pub(crate) fn slot(self) -> Option<Slot> {
        self.rule.slot()
    }
}
