//! Reading, reloading and saving files, all in the background.

use std::io;
use std::path::{Path, PathBuf};

use super::dialog::Leaving;
use super::{App, Context, Dialog, Screen, Subject, Viewer};
use crate::catalogue::say;
use crate::library::{Contents, Item, Origin, SavePlan};
use crate::text::{printable, printable_path};
use crate::tui::task::Task;

#[derive(Default)]
pub(crate) struct FileWork {
    /// A file's number, and its contents if they have changed.
    reading: Option<(usize, Task<Option<Contents>>)>,
    open_when_read: Option<usize>,
    saving: Option<Task<Result<Saving, String>>>,
    after_saving: Option<Leaving>,
}

enum Saving {
    MustAsk(SavePlan),
    Done(SavePlan, Contents),
}

impl App {
    fn current_file(&self) -> Option<usize> {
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

    pub(super) fn save(&mut self, as_new_file: bool, then: Option<Leaving>, context: &mut Context) {
        self.file_work.after_saving = then;
        match self.own_path().filter(|_| !as_new_file) {
            Some(path) => self.plan_save(path.into(), context),
            None => self.dialog = Some(Dialog::SaveAs(String::new())),
        }
    }

    /// The file that the edited maze can go back into: one on disk, of the same problem.
    fn own_path(&self) -> Option<&Path> {
        let editor = self
            .screen
            .editor()
            .filter(|editor| editor.on_disk.problem() == editor.puzzle.problem())?;
        let file = &self.library.files[self.library.file_of(editor.item)?];
        file.contents.as_ref()?.stamp.and(file.origin.path())
    }

    pub(super) fn plan_save(&mut self, path: PathBuf, context: &mut Context) {
        let Some(editor) = self.screen.editor() else { return };
        let (edited, on_disk) = (editor.puzzle.clone(), editor.on_disk.clone());
        let own = self.own_path().map(Path::to_owned).zip(self.library.place(editor.item));
        self.start_saving(printable_path(&path), context, move || {
            let is_own = |own: &Path| {
                own == path
                    || own
                        .canonicalize()
                        .is_ok_and(|own| path.canonicalize().is_ok_and(|path| path == own))
            };
            let replaces =
                own.filter(|(own, _)| is_own(own)).map(|(_, (_, case))| (case, &on_disk));
            let plan = SavePlan::new(&path, edited, replaces)?;
            if plan.question.is_some() { Ok(Saving::MustAsk(plan)) } else { write(plan) }
        });
    }

    pub(super) fn carry_out_save(&mut self, plan: SavePlan, context: &mut Context) {
        self.start_saving(printable_path(&plan.path), context, move || write(plan));
    }

    fn start_saving(
        &mut self,
        name: String,
        context: &mut Context,
        work: impl FnOnce() -> io::Result<Saving> + Send + 'static,
    ) {
        self.dialog = Some(Dialog::Saving);
        self.file_work.saving = Some(Task::in_background(&mut context.effects, move |_, _| {
            Ok(work().map_err(|error| format!("{name}: {}", printable(&error.to_string()))))
        }));
    }

    pub(super) fn settle_files(&mut self, context: &mut Context) {
        if let Some(outcome) = self.file_work.saving.as_mut().and_then(|task| task.poll().take()) {
            self.dialog = None;
            match outcome {
                Ok(Saving::MustAsk(plan)) => self.dialog = Some(Dialog::Overwrite(plan.into())),
                Ok(Saving::Done(plan, contents)) => self.saved(&plan, contents, context),
                Err(why) => context.say(say!("not-saved", why)),
            }
        }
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

    fn saved(&mut self, plan: &SavePlan, contents: Contents, context: &mut Context) {
        let name = printable_path(&plan.path);
        let file = self.library.add_file(name.clone(), Origin::Path(plan.path.clone()));
        self.library.files[file].contents = Some(contents.into());
        self.browser.refresh(&self.library);
        if let Some(editor) = self.screen.editor_mut() {
            editor.mark_saved();
            if self.library.place(editor.item) != Some((file, plan.case)) {
                editor.item = Item::Case { file, case: plan.case };
            }
        }
        context.say(say!("saved", name));
        if let Some(leaving) = self.file_work.after_saving.take() {
            self.leave_now(leaving, context);
        }
    }

    fn reloaded(&mut self, file: usize, contents: Contents, context: &mut Context) {
        let was_read = self.library.files[file].contents.replace(contents.into()).is_some();
        self.browser.refresh(&self.library);
        let (item, old) = match &self.screen {
            Screen::Browser => return,
            Screen::Viewer(viewer) => (viewer.subject.item, &viewer.subject.case),
            Screen::Editor(editor) | Screen::Trial(editor, _) => (editor.item, &editor.on_disk),
        };
        if !was_read || self.library.file_of(item) != Some(file) {
            return;
        }
        let Some(subject) = Subject::of(&self.library, item) else {
            if let Some(editor) = self.screen.editor_mut() {
                // The editor now holds the only copy.
                editor.unedited = None;
            }
            return context.say(match self.library.files[file].fault() {
                Some(fault) => say!("changed-file-is-faulty", fault = fault.brief),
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
            Screen::Editor(_) | Screen::Trial(..) | Screen::Browser => return,
        }
        context.say(say!("changed-file-reloaded"));
    }
}

fn write(plan: SavePlan) -> io::Result<Saving> {
    plan.carry_out().map(|contents| Saving::Done(plan, contents))
}
