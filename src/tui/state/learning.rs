//! Noting what the learner does, and coming back to where that ended. A class notes nothing.

use super::{App, Context};
use crate::course::{Change, Deed};
use crate::files::Item;

impl App {
    pub(super) fn note(&mut self, change: Change) {
        if !self.options.present && self.progress.apply(&change) {
            self.unsaved.push(change);
        }
    }

    pub(super) fn note_deed(&mut self, item: Item, deed: Deed) {
        let Some(lesson) = self.library.lesson(item) else { return };
        self.note(lesson.change(deed));
        let is_finished =
            |it| matches!(deed, Deed::Passed(_)) && self.progress.left_in(it).is_empty();
        if self.library.lesson(item).is_some_and(is_finished) {
            self.note_deed(item, Deed::Finished);
        }
    }

    pub(super) fn note_lesson(&mut self) {
        let Some(viewer) = self.screen.viewer_mut() else { return };
        let item = viewer.subject.item;
        for deed in viewer.take_deeds() {
            self.note_deed(item, deed);
        }
    }

    /// Going back, a learner meets a question that was skipped before its answer.
    pub(super) fn ask_again_if_skipped(&mut self, context: &mut Context) {
        let Some(viewer) = self.screen.viewer.as_mut().filter(|_| !self.options.present) else {
            return;
        };
        let left =
            viewer.subject.lesson.as_ref().map(|it| self.progress.left_in(it)).unwrap_or_default();
        if let Some(mut keys) = viewer.lesson()
            && keys.number().is_some_and(|it| left.contains(&it))
        {
            keys.present(keys.number(), true, context);
        }
    }

    /// Selects the lesson in which the learner has stopped or, if that is done, the next that is not.
    pub(super) fn select_place(&mut self) {
        let (lessons, progress) = (&self.library.lessons, &self.progress);
        let place = lessons.iter().position(|it| progress.place_in(it).is_some());
        let (before, after) =
            lessons.split_at(place.filter(|_| !self.options.present).unwrap_or(0));
        let is_due = |it: &&_| self.options.present || !progress.is_done(it);
        if let Some(lesson) = after.iter().chain(before).find(is_due).or(after.first()) {
            self.browser.select(Item::Lesson(lesson.id), &self.library);
        }
    }

    /// An unfinished lesson opens where it was left or, if that was its end, on what was skipped.
    pub(super) fn open_at_place(&mut self, item: Item, context: &mut Context) {
        let is_fresh = !self.bookmarks.contains_key(&item);
        let lesson = self.library.lesson(item).filter(|it| !self.progress.is_done(it));
        let place = lesson.and_then(|lesson| match self.progress.place_in(lesson)?? {
            stop if stop + 1 < lesson.stops.len() => Some(stop).filter(|_| is_fresh),
            stop => self.progress.left_in(lesson).first().copied().or(Some(stop)),
        });
        let is_due = self.options.step.is_none() && !self.options.present && place.is_some();
        self.open(item, context);
        if is_due && let Some(mut keys) = self.screen.viewer_mut().and_then(|it| it.lesson()) {
            keys.present(place, true, context);
        }
    }
}
