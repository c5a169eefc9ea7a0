//! Changing a run's method: switching a rule, typing one, or choosing a setting.

use std::sync::Arc;

use super::timeline::{Target, TreePosition};
use super::{Count, Overrides, Run};
use crate::search::{Choice, Formula, Pruning, RescueStrategy, Rule, Setting, Slot};

/// What a switch leads to.
pub(crate) struct MethodChange {
    pub overrides: Overrides,
    /// The new run goes on from here.
    pub target: Target,
    pub toggle: Option<Toggle>,
}

/// What has just been changed about a walk.
#[derive(Clone, Copy)]
pub(crate) struct Toggle {
    pub what: Switched,
    pub entered_before: Count,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Switched {
    /// It has been switched, typed or removed.
    Rule(Rule),
    Edited(Rule),
    Chosen(Choice),
}

impl MethodChange {
    /// Returns `None` if the key changes nothing.
    pub(crate) fn by_key(run: &Run, key: u8) -> Option<Self> {
        let Some(pruning) = run.method.pruning() else {
            let strategy = RescueStrategy::all().nth(usize::from(key).checked_sub(1)?)?;
            return Self::by_choice(run, Choice::Strategy(strategy));
        };
        let rule = pruning.all().find(|rule| rule.key() == key)?;
        Self::of_rules(run, pruning.toggled(rule), Switched::Rule(rule))
    }

    pub(crate) fn by_choice(run: &Run, choice: Choice) -> Option<Self> {
        run.method.choices().get(choice.setting()).filter(|&current| current != choice)?;
        let (overrides, timeline) = (run.overrides.with(choice), run.timeline.walk());
        // These only cut, so the tree stays the same.
        let only_cuts =
            matches!(choice.setting(), Setting::Bound | Setting::Memo | Setting::Mirror);
        let position = timeline.filter(|_| only_cuts).map(|it| TreePosition::of(it.now()));
        let entered = timeline
            .filter(|_| choice.setting() != Setting::Strategy)
            .map(|it| it.entered_in_all());
        let toggle =
            entered.map(|entered_before| Toggle { what: Switched::Chosen(choice), entered_before });
        Some(Self { overrides, target: position.map_or(Target::Step(0), Target::Position), toggle })
    }

    /// Puts a typed rule in a slot, or empties that. Returns `None` for a search that takes none.
    pub(crate) fn by_typing(run: &Run, slot: Slot, formula: Option<Arc<Formula>>) -> Option<Self> {
        let (mut pruning, rule) = (run.method.pruning()?.clone(), Rule::Typed(slot));
        let is_edit = pruning.typed.get(slot).is_some_and(|old| Some(old) != formula.as_ref());
        pruning.typed.put(slot, formula);
        Self::of_rules(
            run,
            pruning,
            if is_edit { Switched::Edited(rule) } else { Switched::Rule(rule) },
        )
    }

    /// The dog stays on the same walk, or on the part of it that is not cut now.
    fn of_rules(run: &Run, Pruning { rules, typed, .. }: Pruning, what: Switched) -> Option<Self> {
        let timeline = run.timeline.walk()?;
        Some(Self {
            overrides: Overrides {
                rules: Some(rules),
                typed: Some(typed),
                ..run.overrides.clone()
            },
            target: Target::Position(TreePosition::of(timeline.now())),
            toggle: Some(Toggle { what, entered_before: timeline.entered_in_all() }),
        })
    }
}

impl Toggle {
    pub(crate) fn rule(self) -> Option<Rule> {
        if let Switched::Rule(rule) | Switched::Edited(rule) = self.what {
            Some(rule)
        } else {
            None
        }
    }

    /// A typed rule has a slot.
    pub(crate) fn slot(self) -> Option<Slot> {
        self.rule()?.slot()
    }
}
