//! The mazes that formulas get wrong, and the way back from each.

use std::sync::Arc;

use super::{Bookmark, Viewer};
use crate::catalogue::say;
use crate::files::{Item, Library};
use crate::maze::Puzzle;
use crate::run::Overrides;
use crate::search::{Formula, Formulas, Slot};

/// The start is entered at step 1, and cut at step 2.
const WRONG_CUT: u64 = 2;

pub(super) struct Counterexample {
    pub case: Puzzle,
    pub slot: Slot,
    pub formula: Arc<Formula>,
}

impl Counterexample {
    /// It opens on the wrong cut.
    pub(super) fn bookmark(self) -> Bookmark {
        let mut typed = Formulas::default();
        typed.put(self.slot, Some(self.formula));
        let overrides = Overrides { typed: Some(typed), ..Overrides::default() };
        Bookmark { case: Some(self.case), ..Bookmark::new(overrides, WRONG_CUT, None) }
    }
}

/// The maze from which a counterexample was opened, and the formula that it is about.
pub(super) struct WayBack {
    pub item: Item,
    pub slot: Slot,
    pub formula: Option<Arc<Formula>>,
}

#[derive(Default)]
pub(super) struct Counterexamples(Vec<(Item, Option<WayBack>)>);

impl Counterexamples {
    /// Notes the way back, and returns the counterexample's item. Each maze is listed only once.
    pub(super) fn enter(
        &mut self,
        found: &Counterexample,
        from: Item,
        library: &mut Library,
    ) -> Option<Item> {
        let is_same = |(item, _): &(Item, _)| library.case(*item) == Some(&found.case);
        if !self.0.iter().any(is_same) {
            let name = say!("counterexample", number = self.0.len() + 1);
            let file = library.add_text(name, &found.case.to_string()).ok()?;
            self.0.push((Item::Case { file, case: 0 }, None));
        }
        let (item, back) = self.0.iter_mut().find(|it| library.case(it.0) == Some(&found.case))?;
        if *item != from {
            *back = Some(WayBack {
                item: from,
                slot: found.slot,
                formula: found.formula.clone().into(),
            });
        }
        Some(*item)
    }

    /// If the viewer shows a counterexample, gives the way back. That has a formula only if it was mended here.
    pub(super) fn leave(&mut self, viewer: &Viewer) -> Option<WayBack> {
        let back = self.0.iter_mut().find(|it| it.0 == viewer.subject.item)?.1.take()?;
        let now = viewer.typed().and_then(|typed| typed.get(back.slot)).cloned();
        Some(WayBack { formula: now.filter(|it| Some(it) != back.formula.as_ref()), ..back })
    }
}
