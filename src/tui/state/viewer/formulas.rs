//! The formulas that the user has typed: changing them, their wrong cuts, and their verdicts.

use std::sync::Arc;

use super::Viewer;
use crate::catalogue::say;
use crate::safety::{Verdict, verdict};
use crate::search::{Formula, Formulas, Slot};
use crate::teach::method;
use crate::tui::state::Context;
use crate::tui::state::counterexample::Counterexample;
use crate::tui::state::derived::Derived;
use crate::tui::task::Task;

/// A word beside a formula's switch.
pub(crate) struct Badge {
    pub key: u8,
    pub word: String,
    pub is_bad: bool,
}

impl Viewer {
    pub(crate) fn typed(&self) -> Option<&Formulas> {
        self.stage.run().method.typed()
    }

    pub(super) fn formulas(&self) -> impl Iterator<Item = (Slot, &Arc<Formula>)> {
        self.typed().into_iter().flat_map(Formulas::all)
    }

    pub(crate) fn retype(
        &mut self,
        slot: Slot,
        formula: Option<Arc<Formula>>,
        context: &mut Context,
    ) {
        let run = self.stage.run();
        if let Some(change) = method::retype(&run.method, &run.timeline, slot, formula) {
            self.change_method(change, context);
        }
    }

    pub(super) fn settle_verdicts(&mut self, context: &mut Context) {
        for slot in Slot::ALL {
            let Some(formula) = self.typed().and_then(|typed| typed.get(slot)).cloned() else {
                self.verdicts[slot] = Derived::default();
                continue;
            };
            self.verdicts[slot].follow(formula.clone(), |_| {
                Task::start(&mut context.effects, move |budget, _| verdict(&formula, budget))
            });
        }
    }

    fn verdict_on(&self, slot: Slot) -> Option<&Verdict> {
        self.verdicts[slot].task()?.get()
    }

    pub(super) fn badges(&self) -> Vec<Badge> {
        let badge = |(slot, _): (Slot, _)| {
            let verdict = self.verdict_on(slot);
            Badge {
                key: slot.key(),
                word: verdict.map_or_else(|| say!("safety-mark-testing"), Verdict::mark),
                is_bad: verdict.is_some_and(Verdict::is_unsafe),
            }
        };
        self.formulas().map(badge).collect()
    }

    /// `None` for an empty slot.
    pub(super) fn verdict_in_words(&self, slot: Slot) -> Option<String> {
        self.typed()?.get(slot)?;
        let key = slot.key();
        Some(
            self.verdict_on(slot).map_or_else(|| say!("safety-testing", key), |it| it.summary(key)),
        )
    }

    /// That of the first unsafe formula, preferring one that is on. Otherwise the verdicts in words.
    pub(in crate::tui::state) fn counterexample(&self) -> Result<Counterexample, String> {
        let switched_on = self.typed().into_iter().flat_map(Formulas::switched_on);
        let found = switched_on.chain(self.formulas()).find_map(|(slot, formula)| {
            let case = self.verdict_on(slot)?.counterexample()?;
            Some(Counterexample { case, slot, formula: formula.clone() })
        });
        found.ok_or_else(|| {
            let verdicts = self.formulas().filter_map(|(slot, _)| self.verdict_in_words(slot));
            verdicts.collect::<Vec<_>>().join(" ")
        })
    }

    /// The step of the next wrong cut, or else of the first, or why there is none.
    pub(super) fn next_wrong_cut(&self) -> Result<u64, String> {
        let (run, now) = (self.stage.run(), self.stage.intended_step());
        let cuts = run.scrutiny.findings().wrong_cuts;
        match cuts.iter().find(|&&step| step > now).or(cuts.first()) {
            Some(&step) => Ok(step),
            None if run.scrutiny.has_checked_every_cut() => Err(say!("no-wrong-cut")),
            None => Err(say!("no-wrong-cut-yet")),
        }
    }
}
