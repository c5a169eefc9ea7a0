//! Saving the editor's maze, in the background.

use std::path::Path;

use super::dialog::Leaving;
use super::{App, Context, Dialog};
use crate::catalogue::{cause, say};
use crate::files::{
    Contents, Item, LastSeen, MazeFile, Origin, SaveError, SavePlan, has_twin, typed_path,
};
use crate::text::printable;
use crate::tui::task::Task;

#[derive(Default)]
pub(super) struct Saving {
    /// The file's name, and the work on it.
    work: Option<(String, Task<Result<Progress, SaveError>>)>,
    then: Option<Leaving>,
}

enum Progress {
    MustAsk(SavePlan),
    Done(SavePlan, Contents),
}

impl App {
    pub(super) fn save(&mut self, as_new_file: bool, then: Option<Leaving>, context: &mut Context) {
        self.saving.then = then;
        match self.own_file().filter(|_| !as_new_file) {
            Some(_) => self.plan_save(None, context),
            None => self.dialog = Some(Dialog::SaveAs(String::new())),
        }
    }

    /// The file that the edited maze can go back into: one on disk, of the same problem.
    fn own_file(&self) -> Option<&MazeFile> {
        let editor = self.screen.editor()?;
        let file = &self.library.files[self.library.file_of(editor.item)?];
        let is_on_disk = file.contents.as_ref()?.stamp.is_some();
        (is_on_disk && editor.on_disk.problem() == editor.puzzle.problem()).then_some(file)
    }

    /// `typed` is the name from the prompt. Without one, the maze goes back into its own file.
    pub(super) fn plan_save(&mut self, typed: Option<String>, context: &mut Context) {
        let Some(editor) = self.screen.editor() else { return };
        let (shown, for_own_file) = (editor.puzzle.clone(), editor.for_own_file());
        let original = editor.on_disk.clone();
        let index = self.library.place(editor.item).map_or(0, |(_, case)| case);
        let read =
            self.own_file().and_then(|file| file.contents.as_ref()).filter(|_| !editor.is_lost);
        let stamp = read.and_then(|contents| contents.stamp);
        let had_twin = read.is_none_or(|contents| has_twin(&contents.cases, &original));
        let own = self.own_file().and_then(|file| Some((&file.name, file.origin.path()?)));
        let Some(name) = typed.as_deref().map(printable).or(own.map(|(name, _)| name.clone()))
        else {
            return;
        };
        let (own, folder) = (own.map(|(_, path)| path.to_owned()), editor.folder.clone());
        self.start_saving(name.clone(), context, move || {
            let plan = match (typed.map(|it| typed_path(&it, folder.as_deref())).transpose()?, own)
            {
                (Some(path), own) if !own.as_ref().is_some_and(|own| is_same_file(own, &path)) => {
                    SavePlan::whole_file(name, path, shown)?
                }
                (_, own) => {
                    let path = own.unwrap_or_default();
                    let seen = LastSeen { case: &original, index, stamp, had_twin };
                    SavePlan::in_place(name, path, for_own_file, seen)?
                }
            };
            if plan.question.is_some() { Ok(Progress::MustAsk(plan)) } else { write(plan) }
        });
    }

    pub(super) fn carry_out_save(&mut self, plan: SavePlan, context: &mut Context) {
        self.start_saving(plan.name.clone(), context, move || write(plan));
    }

    fn start_saving(
        &mut self,
        name: String,
        context: &mut Context,
        work: impl FnOnce() -> Result<Progress, SaveError> + Send + 'static,
    ) {
        self.dialog = Some(Dialog::Saving);
        let task = Task::in_background(&mut context.effects, move |_, _| Ok(work()));
        self.saving.work = Some((name, task));
    }

    pub(super) fn settle_saving(&mut self, context: &mut Context) {
        let Some((name, task)) = &mut self.saving.work else { return };
        let Some(outcome) = task.poll().take() else { return };
        self.dialog = None;
        match outcome {
            Ok(Progress::MustAsk(plan)) => self.dialog = Some(Dialog::Overwrite(plan.into())),
            Ok(Progress::Done(plan, contents)) => self.saved(plan, contents, context),
            Err(SaveError::Failed(error)) => {
                context.say(say!("not-saved", name, why = printable(&cause(&error))))
            }
            Err(SaveError::NeedsNewFile(why)) => {
                context.say(say!("needs-new-file", name, why));
                self.dialog = Some(Dialog::SaveAs(String::new()));
            }
        }
    }

    fn saved(&mut self, plan: SavePlan, contents: Contents, context: &mut Context) {
        let SavePlan { name, path, case, index, .. } = plan;
        let file = self.library.add_file(name.clone(), Origin::Path(path));
        self.library.files[file].contents = Some(contents.into());
        self.browser.refresh(&self.library);
        if let Some(editor) = self.screen.editor_mut() {
            context.say(match case.time().filter(|_| case != editor.puzzle) {
                Some(time) => say!("saved-with-own-time", name, time),
                None => say!("saved", name),
            });
            editor.mark_saved(case);
            if self.library.place(editor.item) != Some((file, index)) {
                editor.item = Item::Case { file, case: index };
            }
        }
        if let Some(leaving) = self.saving.then.take() {
            self.leave_now(leaving, context);
        }
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
        || one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|it| it == one))
}

fn write(plan: SavePlan) -> Result<Progress, SaveError> {
    plan.carry_out().map(|contents| Progress::Done(plan, contents))
}
