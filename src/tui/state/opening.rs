//! Opening a maze in the viewer, and closing it.

use super::viewer::Bookmark;
use super::{App, Context, Screen, Subject, Viewer};
use crate::files::{Item, Title};

impl App {
    pub(super) fn start_trial(&mut self, context: &mut Context) {
        self.screen = match std::mem::take(&mut self.screen) {
            Screen::Editor(editor) => {
                let subject = Subject {
                    item: editor.item,
                    title: Title {
                        is_edited: editor.is_unsaved(),
                        ..self.library.title(editor.item)
                    },
                    case: editor.puzzle.clone(),
                    lesson: None,
                    warning: None,
                };
                let bookmark = Bookmark::new(editor.overrides.clone(), 0, None);
                let viewer = Viewer::new(subject, bookmark, editor.asking, context);
                Screen::Trial(editor, viewer.into())
            }
            other => other,
        };
    }

    /// Opens a lesson or a case as it was left, or else as it begins.
    pub(super) fn open(&mut self, item: Item, context: &mut Context) {
        self.browser.select(item, &self.library);
        let Some(subject) = Subject::of(&self.library, item) else {
            return self.open_once_read(item, context);
        };
        self.close_viewer();
        let lesson = subject.lesson.as_ref();
        let left = self.bookmarks.remove(&item).filter(|bookmark| bookmark.is_for(&subject.case));
        let bookmark = left.unwrap_or_else(|| {
            let overrides = context.flags.or(&self.library.overrides(item));
            let step =
                self.launch.step.take().or(lesson.map(|lesson| lesson.opening.step)).unwrap_or(0);
            Bookmark::new(overrides, step, lesson)
        });
        let asking = self.asking || lesson.is_some_and(|lesson| lesson.quiz);
        self.screen = Screen::Viewer(Viewer::new(subject, bookmark, asking, context).into());
    }

    pub(super) fn open_afresh(&mut self, item: Item, context: &mut Context) {
        self.close_viewer();
        self.bookmarks.remove(&item);
        self.open(item, context);
    }

    /// Goes back to the browser, or from a trial to its editor.
    pub(super) fn close_viewer(&mut self) {
        let Some(viewer) = self.screen.viewer() else { return };
        if self.library.case(viewer.subject.item) == Some(&viewer.subject.case) {
            self.bookmarks.insert(viewer.subject.item, viewer.bookmark());
        }
        match self.screen {
            Screen::Trial(..) => self.screen.end_trial(),
            _ => self.screen = Screen::Browser,
        }
    }
}
