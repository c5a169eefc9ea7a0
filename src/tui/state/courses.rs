//! StopEdit a stop, and reloading the courses. Both work on a clone of the library, in the background.

use super::{App, Context, Dialog, Screen, StopForm, Subject};
use crate::catalogue::say;
use crate::course::LessonId;
use crate::files::{Item, LESSONS_FILE, Library};
use crate::text::{joined, printable};
use crate::tui::action::Action;
use crate::tui::task::Task;

/// The library with the stop, and the numbers of its lesson and of the stop; or why it is not saved.
type Recorded = Result<(Library, LessonId, Option<usize>), String>;

#[derive(Default)]
pub(super) struct CourseWork {
    /// With the number of files when it began. It finds nothing if no course has changed.
    reloading: Option<(usize, Task<Option<Library>>)>,
    recording: Option<(Box<StopForm>, Task<Recorded>)>,
    /// The next reload is no news.
    is_quiet: bool,
}

impl App {
    pub(super) fn begin_recording(&mut self, context: &mut Context) {
        let Screen::Viewer(viewer) = &self.screen else {
            return context.say(say!("maze-is-being-edited"));
        };
        let Some((file, case)) = self.library.place(viewer.subject.item) else { return };
        let (recording, mut words) = viewer.recording(file, case);
        words.title = self.library.title(Item::Case { file, case }).without_folders().to_string();
        match self.library.obstacle_to(&recording) {
            Some(why) => context.say(why),
            None => self.dialog = Some(Dialog::Stop(StopForm::new(recording, words).into())),
        }
    }

    /// The dialog that stays open.
    pub(super) fn fill_in(
        &mut self,
        mut form: Box<StopForm>,
        action: Action,
        context: &mut Context,
    ) -> Dialog {
        if action != Action::Confirm {
            form.edit(action);
        } else if form.accept() {
            let (recording, words) = (form.recording.clone(), form.words());
            let mut library = self.library.clone();
            let task = Task::in_background(&mut context.effects, move |_, _| {
                let saved = library.save_stop(&recording, &words);
                Ok(saved.map(|(lesson, stop)| (library, lesson, stop)))
            });
            (self.course_work.recording, self.course_work.reloading) = (Some((form, task)), None);
            return Dialog::Saving;
        }
        Dialog::Stop(form)
    }

    /// Only their faults are in one language.
    pub(super) fn retell_courses(&mut self, context: &mut Context) {
        if !self.library.faults.is_empty() {
            self.library.forget_course_stamps();
            self.course_work.is_quiet = true;
            self.reload_courses(context);
        }
    }

    pub(super) fn reload_courses(&mut self, context: &mut Context) {
        if self.course_work.recording.is_none() && self.library.course_paths().next().is_some() {
            let mut library = self.library.clone();
            let task = Task::in_background(&mut context.effects, move |_, _| {
                Ok(library.has_changed_course().then(|| {
                    library.reload_courses();
                    library
                }))
            });
            self.course_work.reloading = Some((self.library.files.len(), task));
        }
    }

    pub(super) fn settle_courses(&mut self, context: &mut Context) {
        if let Some(outcome) = self.course_work.recording.as_mut().and_then(|it| it.1.poll().take())
            && let Some((form, _)) = self.course_work.recording.take()
        {
            self.recorded(form, outcome, context);
        }
        let Some((files, task)) = &mut self.course_work.reloading else { return };
        match task.poll().take().flatten() {
            // The numbers of its new files would be those of others.
            Some(_) if *files != self.library.files.len() => self.reload_courses(context),
            Some(library) => self.reloaded_courses(library, context),
            None => {}
        }
    }

    fn recorded(&mut self, mut form: Box<StopForm>, outcome: Recorded, context: &mut Context) {
        let (library, lesson, stop) = match outcome {
            Ok(recorded) => recorded,
            Err(why) => {
                form.refusal =
                    Some(say!("record-failed", file = LESSONS_FILE, why = printable(&why)));
                self.dialog = Some(Dialog::Stop(form));
                return self.reload_courses(context);
            }
        };
        self.dialog = None;
        self.take_courses(library);
        self.browser.select(Item::Lesson(lesson), &self.library);
        let subject = Subject::of(&self.library, Item::Lesson(lesson));
        if let Some((viewer, subject)) = self.screen.viewer_mut().zip(subject) {
            viewer.take_recorded(subject, stop);
        }
        context.say(match stop {
            Some(stop) => {
                let (typed, now) = (
                    form.words(),
                    self.library
                        .lesson(Item::Lesson(lesson))
                        .map(|it| it.stops[stop].words())
                        .unwrap_or_default(),
                );
                let stays = |typed: &str, now: &str| typed.is_empty() && !now.is_empty();
                let stays = stays(&typed.ask, &now.ask) || stays(&typed.say, &now.say);
                let saved = say!("recorded", number = stop + 1, file = LESSONS_FILE);
                joined([saved].into_iter().chain(stays.then(|| say!("record-translation-stays"))))
            }
            None => say!("record-removed", file = LESSONS_FILE),
        });
    }

    /// A lesson's bookmark is dropped, as its stops may have changed.
    fn take_courses(&mut self, clone: Library) {
        self.library.take_courses(clone, self.current_file());
        self.bookmarks.retain(|item, _| !matches!(item, Item::Lesson(_)));
        self.browser.refresh(&self.library);
    }

    fn reloaded_courses(&mut self, clone: Library, context: &mut Context) {
        self.take_courses(clone);
        let news = match self.library.faults.first() {
            Some(fault) => {
                say!("course-reloaded-with-fault", file = LESSONS_FILE, fault = fault.brief())
            }
            None => say!("course-reloaded", file = LESSONS_FILE),
        };
        if !std::mem::take(&mut self.course_work.is_quiet) {
            context.say(news);
        }
        let Screen::Viewer(viewer) = &mut self.screen else { return };
        let item = viewer.subject.item;
        match Subject::of(&self.library, item) {
            Some(subject) if subject.case == viewer.subject.case => {
                viewer.take_reloaded(subject, context)
            }
            Some(_) if self.dialog.is_none() => self.open_afresh(item, context),
            _ => viewer.subject.lesson = None,
        }
        // The stop that was being reworded may be another by now, so its words make a new one.
        if let Some(Dialog::Stop(form)) = &mut self.dialog {
            let recording = &mut form.recording;
            let lesson = self
                .library
                .lesson(item)
                .filter(|it| (it.file, it.case) == (recording.file, recording.case));
            recording.lesson = lesson.filter(|_| recording.lesson.is_some()).cloned();
            (recording.after, recording.replaces) = (None, false);
        }
    }
}
