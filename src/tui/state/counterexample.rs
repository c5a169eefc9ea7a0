//! Opening the maze that a formula gets wrong, and coming back from it.

use std::sync::Arc;

use super::viewer::Bookmark;
use super::{App, Context, Screen};
use crate::catalogue::say;
use crate::files::Item;
use crate::maze::Puzzle;
use crate::search::{Formula, Formulas, Slot};
use crate::teach::Overrides;

/// The start is entered at step 1, and cut at step 2.
const WRONG_CUT: u64 = 2;

pub(super) struct Counterexample {
    pub case: Puzzle,
    pub slot: Slot,
    pub formula: Arc<Formula>,
}

/// A counterexample in the library, and where and for which formula it was last opened.
pub(super) struct Detour {
    item: Item,
    from: Option<(Item, Slot, Arc<Formula>)>,
}

impl App {
    pub(super) fn open_counterexample(&mut self, found: Counterexample, context: &mut Context) {
        if self.screen.editor().is_some() {
            return context.say(say!("leave-editor-for-counterexample"));
        }
        let Counterexample { case, slot, formula } = found;
        let Some(index) = self.detour_to(&case) else { return };
        let (item, from) = (self.detours[index].item, self.screen.maze().map(|(item, _)| item));
        if from != Some(item) {
            self.detours[index].from = from.map(|from| (from, slot, formula.clone()));
        }
        let mut typed = Formulas::default();
        typed.put(slot, Some(formula));
        let overrides = Overrides { typed: Some(typed), ..Overrides::default() };
        self.close_viewer();
        let bookmark = Bookmark { case: Some(case), ..Bookmark::new(overrides, WRONG_CUT, None) };
        self.bookmarks.insert(item, bookmark);
        self.open(item, context);
        context.say(say!("counterexample-opened"));
    }

    /// Each maze is added to the library only once.
    fn detour_to(&mut self, case: &Puzzle) -> Option<usize> {
        let is_same = |detour: &Detour| self.library.case(detour.item) == Some(case);
        self.detours.iter().position(is_same).or_else(|| {
            let name = say!("counterexample", number = self.detours.len() + 1);
            let file = self.library.add_text(name, &case.to_string()).ok()?;
            self.browser.refresh(&self.library);
            self.detours.push(Detour { item: Item::Case { file, case: 0 }, from: None });
            Some(self.detours.len() - 1)
        })
    }

    /// Goes back from a counterexample, with the formula if it was mended there. False on any other maze.
    pub(super) fn end_detour(&mut self, context: &mut Context) -> bool {
        let Screen::Viewer(viewer) = &self.screen else { return false };
        let detour = self.detours.iter_mut().find(|detour| detour.item == viewer.subject.item);
        let Some((item, slot, refuted)) = detour.and_then(|it| it.from.take()) else {
            return false;
        };
        let mended =
            viewer.typed().and_then(|typed| typed.get(slot)).filter(|it| **it != refuted).cloned();
        self.open(item, context);
        if let Some(viewer) = self.screen.viewer_mut().filter(|_| mended.is_some()) {
            viewer.retype(slot, mended, context);
        }
        true
    }
}
