//! The form in which a stop gets its words. It stays open until they are saved.

use crate::catalogue::say;
use crate::course::{Lesson, StopEdit, StopText};
use crate::files::{Item, LESSONS_FILE, Library};
use crate::maze::Direction;
use crate::run::Task;
use crate::text::{joined, printable};
use crate::tui::action::Action;
use crate::tui::state::{Context, TextField, Viewer};

const SAY: usize = 2;

/// A clone of the library that has the stop, its lesson, and its index unless it is removed.
type SavedStop = (Library, Item, Option<usize>);

pub(crate) struct StopForm {
    pub edit: StopEdit,
    /// They hold the title, the question and the words. Only a new lesson shows the first.
    fields: [TextField; 3],
    current: usize,
    /// This says why the stop was not saved.
    pub refusal: Option<String>,
    /// The user has been told that removing the stop costs words that are not on screen.
    is_warned: bool,
    saving: Option<Task<Result<SavedStop, String>>>,
}

impl StopForm {
    /// Makes a form for the step on screen, or says why that cannot be a stop.
    pub(crate) fn new(viewer: &Viewer, library: &Library) -> Result<Self, String> {
        let (file, case) =
            library.place(viewer.subject.item).ok_or_else(|| say!("no-maze-here"))?;
        let (edit, StopText { ask, say, .. }) = viewer.recording(file, case);
        library.obstacle_to(&edit).map_or(Ok(()), Err)?;
        let title = library.title(Item::Case { file, case }).without_folders().to_string();
        let fields = [title, ask, say].map(|text| TextField::new(text, TextField::LONG));
        Ok(Self { edit, fields, current: SAY, refusal: None, is_warned: false, saving: None })
    }

    fn first(&self) -> usize {
        self.edit.lesson.is_some().into()
    }

    /// Gives each field that is shown, with its name and whether it takes the keys.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (String, &TextField, bool)> {
        let names = [say!("field-title"), say!("field-ask"), say!("field-say")];
        let shown = names.into_iter().enumerate().skip(self.first());
        shown.map(|(index, name)| (name, &self.fields[index], index == self.current))
    }

    fn words(&self) -> StopText {
        let [title, ask, say] = self.fields.each_ref().map(|field| field.text().trim().to_owned());
        StopText { title, ask, say }
    }

    pub(super) fn act(&mut self, action: Action, library: &Library, context: &mut Context) {
        let was_warned = std::mem::take(&mut self.is_warned);
        self.refusal = None;
        match action {
            Action::Confirm => self.save(was_warned, library, context),
            Action::Move(Direction::Up) if self.current == self.first() => self.current = SAY,
            Action::Move(Direction::Up) => self.current -= 1,
            Action::Move(Direction::Down) if self.current == SAY => self.current = self.first(),
            Action::Move(Direction::Down) => self.current += 1,
            _ => _ = self.fields[self.current].act(action),
        }
    }

    fn save(&mut self, was_warned: bool, library: &Library, context: &mut Context) {
        let (edit, words) = (self.edit.clone(), self.words());
        match edit.replaced() {
            None if words.is_empty() => self.refusal = Some(say!("record-needs-words")),
            Some(stop) if words.is_empty() && stop.is_translated && !was_warned => {
                (self.refusal, self.is_warned) = (Some(say!("record-is-translated")), true);
            }
            _ if words.title.is_empty() && edit.lesson.is_none() => {
                self.refusal = Some(say!("record-needs-title"));
            }
            _ => {
                let mut library = library.clone();
                self.saving = Some(context.spawn(move || {
                    let (lesson, stop) = library.save_stop(&edit, &words)?;
                    Ok((library, Item::Lesson(lesson), stop))
                }));
            }
        }
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Once the save has ended, says how it went, and gives the stop unless it failed.
    pub(crate) fn poll_save(&mut self, context: &mut Context) -> Option<SavedStop> {
        let outcome = self.saving.as_mut()?.poll().take()?;
        self.saving = None;
        match &outcome {
            Ok((library, lesson, Some(stop))) => {
                let (typed, now) = (self.words(), library.lesson(*lesson)?.stops[*stop].words());
                let stays = |typed: &str, now: &str| typed.is_empty() && !now.is_empty();
                let stays = stays(&typed.ask, &now.ask) || stays(&typed.say, &now.say);
                let saved = say!("recorded", number = stop + 1, file = LESSONS_FILE);
                context.say(joined(
                    [saved].into_iter().chain(stays.then(|| say!("record-translation-stays"))),
                ));
            }
            Ok(_) => context.say(say!("record-removed", file = LESSONS_FILE)),
            Err(why) => {
                self.refusal =
                    Some(say!("record-failed", file = LESSONS_FILE, why = printable(why)));
            }
        }
        outcome.ok()
    }

    /// After a reload, the stop that was being reworded may be another, so its words make a new one.
    pub(crate) fn take_reloaded(&mut self, lesson: Option<&Lesson>) {
        let edit = &mut self.edit;
        let lesson = lesson.filter(|it| (it.file, it.case) == (edit.file, edit.case));
        edit.lesson = lesson.filter(|_| edit.lesson.is_some()).cloned();
        (edit.after, edit.replaces) = (None, false);
    }
}
