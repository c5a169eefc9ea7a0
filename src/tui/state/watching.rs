//! Somebody's program, which is checked again at each save. Its report takes the browser's place,
//! and the viewer opens over that on its search.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::{App, Bookmark, Context};
use crate::catalogue::say;
use crate::course::Change;
use crate::files::{Item, MazeFile, Origin, Placement, Stamp, stamp};
use crate::maze::{Direction, Puzzle};
use crate::run::{Overrides, Task};
use crate::search::Replay;
use crate::student::build::{Language, Source};
use crate::student::check::Verdict;
use crate::student::process::Turn;
use crate::student::{Assignment, Review, Solution, Terms};
use crate::tui::action::Action;
use crate::tui::keymap::Mode;

pub(crate) struct Watching {
    pub assignment: Assignment,
    /// It stays on screen while the next is being made.
    pub review: Option<Review>,
    /// It says what is being done, for as long as a check runs.
    pub doing: Option<String>,
    pub scroll: usize,
    pub files: Vec<PathBuf>,
    stamps: Vec<Option<Stamp>>,
    task: Option<Task<News>>,
    /// It outlasts a version that does not compile.
    last_failure: Option<Vec<Puzzle>>,
    /// The library has the traced case as this.
    item: Option<Item>,
    can_be_left: bool,
}

enum News {
    Doing(String),
    Done(Box<Review>),
}

impl Watching {
    fn stamps_now(&self) -> Vec<Option<Stamp>> {
        self.files.iter().map(|path| stamp(path)).collect()
    }

    fn start(&mut self, context: &mut Context) {
        (self.stamps, self.doing) = (self.stamps_now(), Some(say!("check-compiling")));
        let (assignment, last, turn) =
            (self.assignment.clone(), self.last_failure.clone(), Turn::take());
        self.task = Some(Task::in_background(&mut context.worker, move |_, report| {
            let report = RefCell::new(report);
            let tell = |doing: &str| report.borrow_mut()(News::Doing(doing.into()));
            Ok(News::Done(turn.run(|| assignment.review(last.as_deref(), &tell)).into()))
        }));
    }

    pub(super) fn start_if_saved(&mut self, context: &mut Context) {
        if self.stamps != self.stamps_now() {
            self.start(context);
        }
    }

    /// Returns the number of the built-in lesson on its mistake.
    fn lesson(&self) -> Option<usize> {
        let verdict = self.review.as_ref()?.verdict.as_ref()?;
        Some(verdict.mistakes().first()?.lesson(verdict.outcome()?.problem).0)
    }

    pub(crate) fn is_shown_as(&self, item: Item) -> bool {
        self.item == Some(item)
    }

    pub(super) fn modes(&self, has_course: bool) -> Vec<Mode> {
        let modes = [
            (self.item.is_some(), Mode::WithSearch),
            (has_course && self.lesson().is_some(), Mode::WithLesson),
            (true, Mode::Report),
            (self.can_be_left, Mode::WithBrowser),
        ];
        modes.into_iter().filter_map(|(is_on, mode)| is_on.then_some(mode)).collect()
    }
}

/// A check that nobody waits for is stopped.
impl Drop for Watching {
    fn drop(&mut self) {
        Turn::take();
    }
}

/// Only a program has one.
pub(crate) fn language_of(file: &MazeFile) -> Option<Language> {
    match &file.origin {
        Origin::Path(path) => Language::of(path),
        Origin::Pasted(text) => Language::of_text(text),
        Origin::BuiltIn(_) | Origin::Stdin => None,
    }
}

impl App {
    pub(super) fn start_watching(
        &mut self,
        assignment: Assignment,
        can_be_left: bool,
        context: &mut Context,
    ) {
        self.close_viewer();
        self.screen.watching = None;
        let (files, (review, doing, scroll, stamps, task, last_failure, item)) =
            (assignment.solution.files(), Default::default());
        let watching = Watching {
            assignment,
            review,
            doing,
            scroll,
            files,
            stamps,
            task,
            last_failure,
            item,
            can_be_left,
        };
        self.screen.watching.insert(watching).start(context);
    }

    /// Returns the language of the file that is open or selected, if that is a program.
    pub(crate) fn language_on_offer(&self) -> Option<Language> {
        let is_free = self.screen.editor.is_none()
            && self.screen.playing.is_none()
            && self.screen.watching.is_none();
        language_of(&self.library.files[self.current_file().filter(|_| is_free)?])
    }

    /// This is the only way in which opening a file leads to running it.
    pub(super) fn check_file(&mut self, context: &mut Context) {
        let (Some(language), Some(file)) = (self.language_on_offer(), self.current_file()) else {
            return;
        };
        let file = &self.library.files[file];
        let solution = match &file.origin {
            Origin::Pasted(text) => {
                Ok(Solution::Source(Source::new(Path::new(&file.name), language, text.as_bytes())))
            }
            origin => Solution::read(origin.path().unwrap_or(Path::new(""))),
        };
        match solution {
            Ok(solution) => {
                self.start_watching(Assignment::new(solution, Terms::USUAL), true, context)
            }
            Err(why) => context.say(why.to_string()),
        }
    }

    pub(super) fn act_on_report(&mut self, action: Action, context: &mut Context) {
        let Some(watching) = &mut self.screen.watching else { return };
        match action {
            Action::Confirm => watching.item.into_iter().for_each(|item| self.open(item, context)),
            Action::Check => watching.start(context),
            Action::Hint => {
                let lesson =
                    watching.lesson().and_then(|number| self.library.lessons.get(number - 1));
                lesson
                    .map(|it| Item::Lesson(it.id))
                    .into_iter()
                    .for_each(|it| self.open_afresh(it, context));
            }
            Action::Move(Direction::Up) => watching.scroll = watching.scroll.saturating_sub(1),
            Action::Move(_) => {
                watching.scroll = self.last_frame.zones.most_scroll.min(watching.scroll + 1)
            }
            Action::Back => self.screen.watching = None,
            _ => {}
        }
    }

    pub(super) fn poll_review(&mut self, context: &mut Context) {
        let Some(watching) = &mut self.screen.watching else { return };
        let review = match watching.task.as_mut().and_then(|task| task.poll().take()) {
            None => return,
            Some(News::Doing(doing)) => return watching.doing = Some(doing),
            Some(News::Done(review)) => *review,
        };
        if let Some(outcome) = review.verdict.as_ref().and_then(Verdict::outcome) {
            watching.last_failure = outcome.fault.as_ref().map(|it| it.trial.cases.clone());
        }
        let passed = review.verdict.as_ref().and_then(Verdict::passed_problem);
        let (trace, has_report) = (review.trace.clone().ok(), review.verdict.is_some());
        let file = trace
            .as_ref()
            .map(|it| it.facts())
            .and_then(|it| self.library.add_text(it.name.clone(), &it.puzzle.to_string()).ok());
        let old =
            std::mem::replace(&mut watching.item, file.map(|file| Item::Case { file, case: 0 }));
        (watching.review, watching.doing, watching.scroll) = (Some(review), None, 0);
        let item = watching.item;
        passed.into_iter().for_each(|problem| self.note(Change::Checked(problem)));
        // Unsaved edits to a maze keep the screen.
        let is_free = self.screen.editor.is_none();
        if is_free {
            self.close_viewer();
            (self.screen.playing, self.dialog) = (None, None);
        }
        self.bookmarks.retain(|&it, _| Some(it) != old);
        let (Some(trace), Some(file), Some(item)) = (trace, file, item) else { return };
        self.library.files[file].placement = Placement::Unlisted;
        let (step, case) = (trace.facts().finding.step, Some(trace.facts().puzzle.clone()));
        let overrides = Overrides { replay: Some(trace), ..Overrides::default() };
        self.bookmarks
            .insert(item, Bookmark { case, ..Bookmark::new(overrides, step.unwrap_or(0), None) });
        if is_free && (step.is_some() || !has_report) {
            self.open(item, context);
        }
    }
}
