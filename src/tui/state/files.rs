//! Reading and reloading files, in the background.

use std::path::Path;

use super::{App, Context, Screen, Subject, Viewer};
use crate::catalogue::say;
use crate::files::{Contents, Item, find_case, has_twin};
use crate::tui::task::Task;

#[derive(Default)]
pub(crate) struct FileWork {
    /// A file's number, and its contents if they have changed.
    reading: Option<(usize, Task<Option<Contents>>)>,
    open_when_read: Option<usize>,
}

impl App {
    pub(super) fn current_file(&self) -> Option<usize> {
        let item = self.screen.maze().map(|(item, _)| item);
        self.library.file_of(item.or(self.browser.item())?)
    }

    /// The file to watch.
    pub(crate) fn current_path(&self) -> Option<&Path> {
        self.library.files[self.current_file()?].origin.path()
    }

    pub(super) fn reread_current_file(&mut self, context: &mut Context) {
        if let Some(file) = self.current_file().filter(|_| self.file_work.open_when_read.is_none())
        {
            self.read(file, context);
        }
    }

    pub(super) fn open_once_read(&mut self, item: Item, context: &mut Context) {
        match item {
            Item::File(file) if self.library.files[file].contents.is_none() => {
                self.file_work.open_when_read = Some(file);
                self.read(file, context);
            }
            _ => context.say(say!("no-maze-here")),
        }
    }

    fn read(&mut self, number: usize, context: &mut Context) {
        let file = self.library.files[number].clone();
        let task =
            Task::in_background(&mut context.effects, move |_, _| Ok(file.read_if_changed()));
        self.file_work.reading = Some((number, task));
    }

    pub(super) fn settle_files(&mut self, context: &mut Context) {
        self.settle_saving(context);
        if let Some((file, task)) = &mut self.file_work.reading
            && let Some(changed) = task.poll().take()
        {
            let file = *file;
            if let Some(contents) = changed {
                self.reloaded(file, contents, context);
            }
            if self.file_work.open_when_read.take().is_some() && self.screen.editor().is_none() {
                self.open(Item::Case { file, case: 0 }, context);
            }
        }
    }

    pub(super) fn reloaded(&mut self, file: usize, contents: Contents, context: &mut Context) {
        let before = self.library.files[file].contents.replace(contents.into());
        self.browser.refresh(&self.library);
        let (item, old) = match &self.screen {
            Screen::Browser => return,
            Screen::Viewer(viewer) => (viewer.subject.item, &viewer.subject.case),
            Screen::Editor(editor) | Screen::Trial(editor, _) => (editor.item, &editor.on_disk),
        };
        let Some(before) = before.filter(|_| self.library.file_of(item) == Some(file)) else {
            return;
        };
        let cases = self.library.files[file].cases();
        let is_lost =
            before.cases != cases && (has_twin(&before.cases, old) || has_twin(cases, old));
        let old = &old.clone();
        if let Some(editor) = self.screen.editor_mut() {
            editor.is_lost |= is_lost;
        }
        // A case that has only moved is followed. A lesson in the viewer goes by its number.
        let was_at = self.library.place(item).map_or(0, |(_, case)| case);
        let follows = self.screen.editor().is_some() || self.library.lesson(item).is_none();
        let item = match find_case(self.library.files[file].cases(), old, was_at) {
            Some(case) if case != was_at && follows => Item::Case { file, case },
            _ => item,
        };
        let Some(subject) = Subject::of(&self.library, item) else {
            if let Some(editor) = self.screen.editor_mut() {
                // The editor now holds the only copy.
                editor.unedited = None;
            }
            return context.say(match self.library.files[file].fault() {
                Some(fault) => say!("changed-file-is-faulty", fault = fault.brief()),
                None => say!("changed-file-lacks-case"),
            });
        };
        let changed = subject.case != *old;
        match &mut self.screen {
            Screen::Viewer(viewer) if changed => {
                let bookmark = viewer.bookmark().for_changed_case();
                **viewer = Viewer::new(subject, bookmark, viewer.is_asking(), context);
            }
            Screen::Viewer(viewer) => return viewer.subject = subject,
            Screen::Editor(editor) | Screen::Trial(editor, _) if changed => {
                if editor.is_unsaved() {
                    return context.say(say!("changed-file-not-reloaded"));
                }
                editor.reload(subject.case);
                self.screen.end_trial();
            }
            Screen::Editor(editor) | Screen::Trial(editor, _) => return editor.item = item,
            Screen::Browser => return,
        }
        context.say(say!("changed-file-reloaded"));
    }
}
