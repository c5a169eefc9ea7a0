//! How the edited maze stands to its file, and saving it in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::catalogue::{cause, say};
use crate::files::{
    Contents, Item, LastSeen, Library, Origin, SaveError, SavePlan, has_twin, typed_path,
};
use crate::maze::Puzzle;
use crate::run::Task;
use crate::text::printable;
use crate::tui::state::{Context, Dialog, Leaving, Request, TextField};

pub(crate) enum SaveTarget {
    /// The name is asked for if the maze has no file. Once it is saved, the user leaves `then`.
    OwnFile {
        then: Option<Leaving>,
    },
    AskForName,
    Named(String),
    /// The user has agreed to overwrite the file.
    Confirmed(Arc<SavePlan>),
}

/// A plan with the file's new contents, or with none if the user must be asked first.
type SaveOutcome = Result<(Arc<SavePlan>, Option<Contents>), SaveError>;

pub(crate) struct EditedFile {
    pub item: Item,
    /// This is the case as its file has it.
    pub on_disk: Puzzle,
    /// This is the maze as it was when there was nothing to save.
    pub unedited: Option<Puzzle>,
    /// The file has changed while the case had a twin, so it is not known which is this one.
    pub is_ambiguous: bool,
    /// A name that is typed counts from here, if not from the current folder.
    pub folder: Option<PathBuf>,
    /// A flag or a lesson has put this T in place of the file's.
    lent_time: Option<u64>,
    /// This is the file's name, and the work on it.
    saving: Option<(String, Task<SaveOutcome>)>,
    then: Option<Leaving>,
}

impl EditedFile {
    pub(super) fn new(item: Item, on_disk: Puzzle, shown: Puzzle, lent_time: Option<u64>) -> Self {
        let (unedited, is_ambiguous) = (Some(shown), false);
        Self {
            item,
            on_disk,
            unedited,
            is_ambiguous,
            folder: None,
            lent_time,
            saving: None,
            then: None,
        }
    }

    pub(super) fn mark_saved(&mut self, on_disk: Puzzle, shown: &Puzzle) {
        self.lent_time.take_if(|_| on_disk == *shown);
        (self.on_disk, self.unedited, self.is_ambiguous) = (on_disk, Some(shown.clone()), false);
    }

    /// Returns the dialog that comes next.
    pub(in crate::tui::state) fn save(
        &mut self,
        target: SaveTarget,
        shown: &Puzzle,
        library: &Library,
        context: &mut Context,
    ) -> Dialog {
        // The maze can go back into a file that is on disk, and of the same problem.
        let file = library.file_of(self.item).map(|file| &library.files[file]);
        let own = file.and_then(|it| Some((&it.name, it.origin.path()?, it.contents.as_ref()?)));
        let own =
            own.filter(|it| it.2.stamp.is_some() && self.on_disk.problem() == shown.problem());
        match target {
            SaveTarget::OwnFile { then } => self.then = then,
            SaveTarget::AskForName => self.then = None,
            SaveTarget::Named(_) | SaveTarget::Confirmed(_) => {}
        }
        let (name, typed) = match (target, own) {
            (SaveTarget::Confirmed(plan), _) => {
                self.saving = Some((plan.name.clone(), context.spawn(move || write(plan))));
                return Dialog::Saving;
            }
            (SaveTarget::Named(typed), _) => (printable(&typed), Some(typed)),
            (SaveTarget::OwnFile { .. }, Some((name, ..))) => (name.clone(), None),
            _ => return Dialog::SaveAs(TextField::default()),
        };
        let read = own.map(|it| it.2).filter(|_| !self.is_ambiguous);
        let seen = LastSeen {
            case: self.on_disk.clone(),
            index: library.place(self.item).map_or(0, |(_, case)| case),
            stamp: read.and_then(|contents| contents.stamp),
            had_twin: read.is_none_or(|contents| has_twin(&contents.cases, &self.on_disk)),
        };
        // Its own file keeps its T, unless that was edited.
        let own_time = self.on_disk.time().filter(|_| shown.time() == self.lent_time);
        let for_own_file = own_time.map_or(shown.clone(), |time| shown.with_time(time));
        let (own, folder) = (own.map(|it| it.1.to_owned()), self.folder.clone());
        let (shown, shown_name) = (shown.clone(), name.clone());
        let task = context.spawn(move || {
            let typed = typed.map(|it| typed_path(&it, folder.as_deref())).transpose()?;
            let plan =
                match typed.filter(|it| !own.as_ref().is_some_and(|own| is_same_file(own, it))) {
                    Some(path) => SavePlan::whole_file(name, path, shown)?,
                    None => SavePlan::in_place(name, own.unwrap_or_default(), for_own_file, seen)?,
                };
            if plan.question.is_some() { Ok((plan.into(), None)) } else { write(plan.into()) }
        });
        self.saving = Some((shown_name, task));
        Dialog::Saving
    }

    pub(in crate::tui::state) fn poll_save(
        &mut self,
        shown: &Puzzle,
        library: &mut Library,
        context: &mut Context,
    ) -> Option<Request> {
        let (name, task) = self.saving.as_mut()?;
        let (plan, contents) = match task.poll().take()? {
            Ok((plan, Some(contents))) => (plan, contents),
            Ok((plan, None)) => return Some(Request::Show(Dialog::Overwrite(plan))),
            Err(SaveError::Failed(error)) => {
                context.say(say!("not-saved", name, why = printable(&cause(&error))));
                return Some(Request::Close);
            }
            Err(SaveError::NeedsNewFile(why)) => {
                context.say(say!("needs-new-file", name, why));
                return Some(Request::Show(Dialog::SaveAs(TextField::default())));
            }
        };
        context.say(match plan.case.time().filter(|_| plan.case != *shown) {
            Some(time) => say!("saved-with-own-time", name, time),
            None => say!("saved", name),
        });
        let file = library.add_file(plan.name.clone(), Origin::Path(plan.path.clone()));
        library.set_contents(file, contents);
        self.mark_saved(plan.case.clone(), shown);
        if library.place(self.item) != Some((file, plan.index)) {
            self.item = Item::Case { file, case: plan.index };
        }
        Some(self.then.take().map_or(Request::Close, Request::LeaveNow))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
        || one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|it| it == one))
}

fn write(plan: Arc<SavePlan>) -> SaveOutcome {
    plan.carry_out().map(|contents| (plan, Some(contents)))
}
