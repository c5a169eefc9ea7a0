//! All that is set for Tempter's search: its rules, built in or typed, and its order, memo and mirror.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Formula, Measures, Memo, Order, Rule, Rules, Situation, Slot, Undefined};

/// Which typed rules had no value on a block, and why. Each slot has two bits, to keep events small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NoValue(u8);

/// A value for each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerSlot<T>([T; Slot::ALL.len()]);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Formulas {
    formulas: PerSlot<Option<Arc<Formula>>>,
    is_on: PerSlot<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pruning {
    pub rules: Rules,
    pub typed: Formulas,
    pub order: Order,
    pub memo: Memo,
    pub mirror: bool,
}

impl NoValue {
    const CAUSES: [Undefined; 2] = [Undefined::DivisionByZero, Undefined::Overflow];

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (Slot, Undefined)> {
        let all = Slot::ALL.into_iter().flat_map(|slot| Self::CAUSES.map(|cause| (slot, cause)));
        all.filter(move |&(slot, cause)| self.0 & Self::bit(slot, cause) != 0)
    }

    fn bit(slot: Slot, cause: Undefined) -> u8 {
        1 << (2 * slot.index() + cause as usize)
    }
}

impl<T> Index<Slot> for PerSlot<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.0[slot.index()]
    }
}

impl<T> IndexMut<Slot> for PerSlot<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot.index()]
    }
}

impl Formulas {
    /// They are all switched on. Returns `None` if there are too many.
    pub(crate) fn of(formulas: impl IntoIterator<Item = Arc<Formula>>) -> Option<Self> {
        let mut typed = Self::default();
        for formula in formulas {
            typed.put(typed.free_slot()?, Some(formula));
        }
        Some(typed)
    }

    pub(crate) fn get(&self, slot: Slot) -> Option<&Arc<Formula>> {
        self.formulas[slot].as_ref()
    }

    /// Fills a slot and switches it on, or empties it.
    pub(crate) fn put(&mut self, slot: Slot, formula: Option<Arc<Formula>>) {
        self.is_on[slot] = formula.is_some();
        self.formulas[slot] = formula;
    }

    pub(crate) fn free_slot(&self) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.get(slot).is_none())
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (Slot, &Arc<Formula>)> {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub(crate) fn switched_on(&self) -> impl Iterator<Item = (Slot, &Arc<Formula>)> {
        self.all().filter(|&(slot, _)| self.is_on[slot])
    }

    pub(crate) fn is_any_on(&self) -> bool {
        self.is_on != PerSlot::default()
    }

    pub(crate) fn switched_off(&self) -> Self {
        Self { is_on: PerSlot::default(), ..self.clone() }
    }

    /// Adds, switched off, those of `others` that are not here already. Returns false if some do not fit.
    pub(crate) fn keep(&mut self, others: &Self) -> bool {
        for (slot, formula) in others.all() {
            if self.all().all(|(_, ours)| ours != formula) {
                let own_slot = Some(slot).filter(|&slot| self.get(slot).is_none());
                let Some(slot) = own_slot.or(self.free_slot()) else { return false };
                self.formulas[slot] = Some(formula.clone());
            }
        }
        true
    }

    /// Inlined, this would slow down the searches that have no typed rule.
    #[inline(never)]
    fn test(&self, now: &Situation<'_>) -> (Option<Rule>, NoValue) {
        let (measures, mut no_value) = (Measures::new(now), NoValue::default());
        for (slot, formula) in self.switched_on() {
            match formula.holds(&measures) {
                Ok(true) => return (Some(Rule::Typed(slot)), no_value),
                Ok(false) => {}
                Err(cause) => no_value.0 |= NoValue::bit(slot, cause),
            }
        }
        (None, no_value)
    }
}

impl Pruning {
    /// Returns every rule that there is, on or off, in the order in which they are tested.
    pub(crate) fn all(&self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().chain(self.typed.all().map(|(slot, _)| Rule::Typed(slot)))
    }

    pub(crate) fn switched_on(&self) -> impl Iterator<Item = Rule> {
        self.all().filter(|&rule| self.is_on(rule))
    }

    pub(crate) fn is_on(&self, rule: Rule) -> bool {
        rule.slot().map_or(self.rules.contains(rule), |slot| self.typed.is_on[slot])
    }

    pub(crate) fn formula(&self, rule: Rule) -> Option<&Arc<Formula>> {
        self.typed.get(rule.slot()?)
    }

    pub(crate) fn may_cut(&self) -> bool {
        self.rules != Rules::NONE
            || self.typed.is_any_on()
            || self.mirror
            || self.memo != Memo::None
    }

    pub(super) fn memo_rule(&self) -> Option<Rule> {
        match self.memo {
            Memo::None => None,
            Memo::Second => Some(Rule::LooseMemo),
            Memo::Room | Memo::Soonest => Some(Rule::Memo),
        }
    }

    /// Keeps the order, the memo and the mirror, and switches off the typed rules.
    pub(crate) fn with_only(&self, rules: Rules) -> Self {
        Self { rules, typed: self.typed.switched_off(), ..*self }
    }

    pub(crate) fn toggled(&self, rule: Rule) -> Self {
        let mut changed = self.clone();
        match rule.slot() {
            Some(slot) => changed.typed.is_on[slot] = !self.is_on(rule),
            None => changed.rules = self.rules.toggled(rule),
        }
        changed
    }

    /// Rules that are switched off make no difference.
    pub(crate) fn cuts_like(&self, other: &Self) -> bool {
        self.rules == other.rules && self.typed.switched_on().eq(other.typed.switched_on())
    }

    /// Returns the first rule that holds, and the typed ones before it that have no value here.
    #[inline(always)]
    pub(super) fn test(&self, now: &Situation<'_>) -> (Option<Rule>, NoValue) {
        match self.rules.first_to_cut(now) {
            None if self.typed.is_any_on() => self.typed.test(now),
            rule => (rule, NoValue::default()),
        }
    }

    /// Returns about what a test costs, in a budget's units, where a flood costs `flood`.
    pub(super) fn cost(&self, flood: usize) -> usize {
        let typed = self.typed.switched_on().map(|(_, it)| it.cost() + it.floods() * flood);
        let floods = self.rules.iter().filter(|rule| rule.floods()).count();
        (floods + usize::from(self.memo == Memo::Room)) * flood + typed.sum::<usize>()
    }
}

impl From<Rules> for Pruning {
    fn from(rules: Rules) -> Self {
        let order = Order::Letters(Order::TEMPTER);
        Self { rules, typed: Formulas::default(), order, memo: Memo::None, mirror: false }
    }
}
