//! Whether the formulas that the user has typed are safe, on this maze and on others.

use std::sync::Arc;

use crate::catalogue::say;
use crate::run::{Derived, Hidden, ShownRun};
use crate::safety::{SafetyVerdict, verdict};
use crate::search::{Formula, Formulas, PerSlot, Slot};
use crate::text::joined;
use crate::tui::state::Context;
use crate::tui::state::counterexample::Counterexample;
use crate::words::menu::Badge;

#[derive(Default)]
pub(super) struct SafetyChecks(PerSlot<Derived<Arc<Formula>, SafetyVerdict>>);

fn formulas<'a>(run: &ShownRun<'a>) -> impl Iterator<Item = (Slot, &'a Arc<Formula>)> + use<'a> {
    run.method().typed().into_iter().flat_map(Formulas::all)
}

fn first_wrong_cut(slot: Slot, run: &ShownRun<'_>) -> Option<u64> {
    Some(run.walk()?.wrong_cuts.found.iter().find(|cut| cut.slot() == Some(slot))?.step)
}

impl SafetyChecks {
    pub(super) fn settle(&mut self, typed: Option<&Formulas>, context: &mut Context) {
        for slot in Slot::ALL {
            let formula = typed.and_then(|typed| typed.get(slot)).cloned();
            self.0[slot].follow(formula, &mut context.worker, |formula, budget, _| {
                verdict(formula, budget)
            });
        }
    }

    pub(super) fn badges(&self, run: &ShownRun<'_>) -> Vec<Badge> {
        let badge = |(slot, formula): (Slot, _)| {
            let (wrong_cut, verdict) = (first_wrong_cut(slot, run), self.0[slot].get_for(formula));
            let is_bad = wrong_cut.is_some() || verdict.is_some_and(SafetyVerdict::is_unsafe);
            let has_gone_wrong = wrong_cut.is_some_and(|step| step <= run.step());
            let word = match verdict {
                _ if run.hidden() != Hidden::Nothing && !has_gone_wrong => String::new(),
                _ if is_bad => say!("safety-mark-unsafe"),
                Some(_) => say!("safety-mark-tested"),
                None => say!("safety-mark-testing"),
            };
            Badge { key: slot.key(), word, is_bad }
        };
        formulas(run).map(badge).collect()
    }

    /// There is none for an empty slot.
    pub(super) fn verdict_in_words(&self, slot: Slot, run: &ShownRun<'_>) -> Option<String> {
        let (formula, key) = (run.method().typed()?.get(slot)?, slot.key());
        Some(match self.0[slot].get_for(formula) {
            None => say!("safety-testing", key),
            Some(verdict) if !verdict.is_unsafe() && first_wrong_cut(slot, run).is_some() => {
                say!("safety-unsafe-only-here", key)
            }
            Some(verdict) => verdict.summary(key),
        })
    }

    /// Returns that of the first unsafe formula, preferring one that is on, or else the verdicts.
    pub(super) fn counterexample(&self, run: &ShownRun<'_>) -> Result<Counterexample, String> {
        let switched_on = run.method().typed().into_iter().flat_map(Formulas::switched_on);
        let found = switched_on.chain(formulas(run)).find_map(|(slot, formula)| {
            let case = self.0[slot].get_for(formula)?.counterexample()?;
            Some(Counterexample { case, slot, formula: formula.clone() })
        });
        found.ok_or_else(|| {
            joined(formulas(run).filter_map(|(slot, _)| self.verdict_in_words(slot, run)))
        })
    }
}
