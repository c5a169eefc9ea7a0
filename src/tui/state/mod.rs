//! The program's state, and how actions change it. Slow work and I/O are left to tasks.
//!
//! Each screen and dialog owns its state and its keys. `App` passes an action to the one in front,
//! which answers with a `Request` if it wants something beyond itself.

mod browser;
mod context;
mod counterexample;
mod dialog;
mod editor;
mod last_frame;
mod learning;
mod loader;
mod navigation;
mod playing;
mod screen;
mod text_field;
mod viewer;
mod watching;

use std::collections::HashMap;
use std::time::Duration;

use crossterm::event::Event;

pub(crate) use browser::Browser;
pub(crate) use context::Effects;
pub(crate) use dialog::{Dialog, FormulaPrompt, Help, NEW_MAZES, StopForm};
pub(crate) use editor::Editor;
pub(crate) use playing::{Game, Playing};
pub(crate) use text_field::TextField;
pub(crate) use viewer::{Page, Viewer};
pub(crate) use watching::{Watching, language_of};

use self::context::Context;
use self::counterexample::Counterexamples;
use self::last_frame::LastFrame;
use self::loader::Loader;
use self::navigation::{Leaving, Request};
use self::screen::Screen;
use self::viewer::{Bookmark, Subject};
use super::action::Action;
use super::keymap::{self, Mode};
use super::zones::Zones;
use crate::catalogue::{Lang, say};
use crate::course::{Change, Progress};
use crate::dice::Dice;
use crate::files::{FileFault, Item, LESSONS_FILE, Library, ProgressFile};
use crate::maze::Direction;
use crate::platform::Platform;
use crate::run::{Overrides, Worker};
use crate::student::Assignment;
use crate::text::{joined, width};

/// Earlier notices give way to a new one once they take this many cells.
const LONGEST_NOTICES: usize = 160;

/// What the command line asks for.
#[derive(Default)]
pub(crate) struct Launch {
    /// This opens at once, in place of the browser.
    pub open: Option<Item>,
    pub game: Option<Game>,
    /// This program is checked at once, and at each save.
    pub program: Option<Assignment>,
    pub flags: Overrides,
    /// The first maze opens at this step.
    pub step: Option<u64>,
    pub quiz: bool,
    pub present: bool,
    /// The search plays briefly between two pages.
    pub glides: bool,
    pub progress_file: Option<ProgressFile>,
    /// Mazes that are generated on screen follow from this.
    pub seed: u64,
    /// The judge gives up a hard case after this long.
    pub timeout: Option<Duration>,
}

pub(crate) struct App {
    pub library: Library,
    pub browser: Browser,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// They last only until the next key, so none outlives a change of language.
    notices: Vec<String>,
    pub projector: bool,
    /// It decides which keys are offered.
    pub platform: Platform,
    /// Its `quiz` and `present` are switched by keys from then on.
    pub options: Launch,
    pub progress: Progress,
    unsaved: Vec<Change>,
    /// That progress cannot be kept is said only once.
    has_warned: bool,
    dice: Dice,
    bookmarks: HashMap<Item, Bookmark>,
    counterexamples: Counterexamples,
    loader: Loader,
    last_frame: LastFrame,
}

impl App {
    pub(crate) fn new(
        library: Library,
        options: Launch,
        progress: Result<Progress, FileFault>,
    ) -> (Self, Effects) {
        let mut app = Self {
            browser: Browser::new(&library),
            library,
            screen: Screen::default(),
            dialog: None,
            notices: Vec::new(),
            projector: false,
            platform: Platform::CURRENT,
            dice: Dice::new(options.seed),
            options,
            bookmarks: HashMap::new(),
            has_warned: false,
            unsaved: Vec::new(),
            progress: progress.clone().unwrap_or_default(),
            counterexamples: Counterexamples::default(),
            loader: Loader::default(),
            last_frame: LastFrame::default(),
        };
        let effects = app.change(|app, context| {
            app.loader.start_scan(&app.library, context);
            app.select_place();
            progress.err().into_iter().for_each(|fault| app.warn(&fault, context));
            if let Some(game) = app.options.game.take() {
                app.start_game(game, context);
            }
            if let Some(assignment) = app.options.program.take() {
                app.start_watching(assignment, false, context);
            }
            if let Some(item) = app.options.open {
                app.open(item, context);
            }
            if app.options.present {
                app.begin_class(context);
                // The first page is the class's to see.
                context.notice = None;
            }
        });
        (app, effects)
    }

    /// Takes in what the file of progress holds after a save.
    pub(crate) fn take_saved(&mut self, result: Result<Progress, FileFault>) -> Effects {
        self.change(|app, context| match result {
            Ok(saved) => app.progress.learn_from(&saved),
            Err(fault) => app.warn(&fault, context),
        })
    }

    fn warn(&mut self, fault: &FileFault, context: &mut Context) {
        if !std::mem::replace(&mut self.has_warned, true) {
            context.say(say!("progress-not-kept", fault = fault.brief()));
        }
    }

    pub(crate) fn notice(&self) -> Option<String> {
        (!self.notices.is_empty()).then(|| joined(&self.notices))
    }

    /// Returns the modes of the keymap that are in force.
    pub(crate) fn modes(&self) -> Vec<Mode> {
        let mut modes = match &self.dialog {
            Some(dialog) => dialog.modes().into(),
            None => self.screen.modes(self.options.present, self.library.is_home()),
        };
        if self.dialog.is_none() && self.language_on_offer().is_some() {
            modes.insert(0, Mode::Program);
        }
        modes.extend(keymap::lasting_modes(self.platform));
        modes
    }

    /// Returns the step that is on screen, if there is one.
    pub(crate) fn step(&self) -> Option<u64> {
        let played = self.screen.playing.as_ref().map(|it| it.practice.board().run.step());
        played.or_else(|| Some(self.screen.viewer()?.runs().step()))
    }

    pub(crate) fn tick_interval(&self) -> Option<Duration> {
        self.screen.viewer().filter(|_| self.dialog.is_none())?.player.tick_interval()
    }

    /// Returns the file that is open or selected, which is the one to watch.
    pub(crate) fn current_file(&self) -> Option<usize> {
        let item = self.screen.maze().map(|(item, _)| item);
        self.library.file_of(item.or(self.browser.item())?)
    }

    pub(crate) fn note_frame(&mut self, zones: Zones) {
        self.last_frame = LastFrame::new(zones, self);
    }

    /// Turns a key, a click or a paste into actions.
    pub(crate) fn receive(&mut self, event: &Event) -> Effects {
        let modes = self.modes();
        let actions: Vec<Action> = match event {
            Event::Key(key) => keymap::action(&modes, *key).into_iter().collect(),
            Event::Mouse(mouse) => self.last_frame.action(*mouse, self).into_iter().collect(),
            Event::Paste(text) if modes.contains(&Mode::Typing) => {
                text.chars().take(TextField::LONG).map(Action::Type).collect()
            }
            Event::Paste(text) if self.dialog.is_none() && self.screen.playing.is_none() => {
                self.notices.clear();
                return self.change(|app, context| app.open_pasted(text, context));
            }
            _ => Vec::new(),
        };
        self.change(|app, context| actions.into_iter().for_each(|action| app.act(action, context)))
    }

    pub(crate) fn update(&mut self, action: Action) -> Effects {
        self.change(|app, context| app.act(action, context))
    }

    /// Makes a change, then takes in what background work has found and starts what is missing.
    fn change(&mut self, change: impl FnOnce(&mut Self, &mut Context)) -> Effects {
        let (worker, flags) =
            (Worker::in_background(self.options.timeout), self.options.flags.clone());
        let context = &mut Context { worker, notice: None, flags, quit: false, suspend: false };
        change(self, context);
        self.poll_files(context);
        self.poll_courses(context);
        self.poll_review(context);
        match (&mut self.screen.viewer, &mut self.screen.editor) {
            (Some(viewer), _) => viewer.settle(context),
            (None, Some(editor)) => editor.settle(context),
            (None, None) => self.browser.settle(&self.library, self.options.quiz, context),
        }
        self.note_lesson();
        self.settle_game(context);
        if let Some(news) = context.notice.take() {
            // News from the background must not wipe out what the user has yet to read.
            let unread: usize = self.notices.iter().map(|notice| width(notice)).sum();
            if unread >= LONGEST_NOTICES || self.notices.contains(&news) {
                self.notices.clear();
            }
            self.notices.push(news);
        }
        Effects {
            jobs: std::mem::take(&mut context.worker.jobs),
            progress: std::mem::take(&mut self.unsaved),
            quit: context.quit,
            suspend: context.suspend,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        use Action::{CourseChanged, FileChanged, ProgramChanged, Tick, Wake};
        if !matches!(action, Wake | FileChanged | CourseChanged | ProgramChanged | Tick) {
            self.notices.clear();
            self.screen.viewer_mut().into_iter().for_each(|viewer| viewer.end_glide(context));
        }
        match action {
            Wake => {}
            FileChanged => self.loader.reread(self.current_file(), &self.library, context),
            CourseChanged => self.loader.reload_courses(&self.library, context),
            ProgramChanged => {
                self.screen.watching.iter_mut().for_each(|it| it.start_if_saved(context))
            }
            Action::Check if self.screen.watching.is_none() => self.check_file(context),
            Action::Suspend => context.suspend = true,
            Action::Quit => self.leave(Leaving::Program, context),
            Action::Interrupt => self.leave(Leaving::Abruptly, context),
            Action::Help => self.dialog = Some(Dialog::Help(Help::new(self.modes()))),
            Action::OtherLanguage => Lang::current().next().speak(),
            Action::Present => {
                self.options.present ^= true;
                self.begin_class(context);
                context.say(say!("presenting", on = self.options.present));
            }
            Action::BeginClass => {
                self.options.present = true;
                self.begin_class(context);
            }
            _ if self.screen.playing.is_some() && self.dialog.is_none() => {
                self.act_on_game(action, context)
            }
            Action::TurnPage(way) => self.turn_page(way == Direction::Down, context),
            Action::Ask if self.screen.viewer().is_none() => self.options.quiz ^= true,
            _ => self.pass_to_front(action, context),
        }
    }

    fn pass_to_front(&mut self, action: Action, context: &mut Context) {
        let (library, drawn) = (&self.library, &self.last_frame.zones);
        let request = match (&mut self.dialog, &mut self.screen.editor) {
            (Some(Dialog::Filter), _) => self.browser.act_on_filter(action, library),
            (Some(dialog), _) => dialog.act(action, library, drawn, context),
            _ if self.screen.viewer.is_some() => return self.act_on_viewer(action, context),
            (_, Some(editor)) => editor.act(action, drawn, &mut self.dice, context),
            _ if self.screen.watching.is_some() => return self.act_on_report(action, context),
            (_, None) => self.browser.act(action, library),
        };
        if let Some(request) = request {
            self.carry_out(request, context);
        }
    }

    fn poll_files(&mut self, context: &mut Context) {
        if let Some(editor) = &mut self.screen.editor
            && let Some(request) = editor.file.poll_save(&editor.puzzle, &mut self.library, context)
        {
            self.carry_out(request, context);
        }
        self.loader.poll_scan(&mut self.library, context);
        let Some((file, changed, is_to_open)) = self.loader.poll_file() else { return };
        if let Some(before) = changed.and_then(|it| self.library.set_contents(file, it)) {
            self.screen.follow_file(file, &before.cases, &self.library, context);
        }
        if is_to_open && self.screen.editor.is_none() {
            self.open(Item::Case { file, case: 0 }, context);
        }
    }

    fn poll_courses(&mut self, context: &mut Context) {
        // A reload that began before a stop was saved is out of date, so the save comes first.
        if let Some(Dialog::Stop(form)) = &mut self.dialog
            && form.is_saving()
        {
            if let Some((courses, item, stop)) = form.poll_save(context) {
                self.dialog = None;
                self.take_courses(courses);
                self.browser.select(item, &self.library);
                let shown = self.screen.viewer_mut().zip(Subject::of(&self.library, item));
                shown.into_iter().for_each(|(viewer, subject)| viewer.take_recorded(subject, stop));
            } else if form.is_saving() {
                return;
            }
            return self.loader.reload_courses(&self.library, context);
        }
        let Some(courses) = self.loader.poll_courses(&self.library, context) else { return };
        self.take_courses(courses);
        context.say(match self.library.faults.first() {
            Some(it) => say!("course-reloaded-with-fault", file = LESSONS_FILE, fault = it.brief()),
            None => say!("course-reloaded", file = LESSONS_FILE),
        });
        let Screen { viewer: Some(viewer), editor: None, .. } = &mut self.screen else { return };
        let item = viewer.subject.item;
        match Subject::of(&self.library, item) {
            Some(new) if new.case == viewer.subject.case => viewer.take_reloaded(new, context),
            Some(_) if self.dialog.is_none() => self.open_afresh(item, context),
            _ => viewer.subject.lesson = None,
        }
        if let Some(Dialog::Stop(form)) = &mut self.dialog {
            form.take_reloaded(self.library.lesson(item));
        }
    }

    /// The bookmarks of lessons are dropped, as their stops may have changed.
    fn take_courses(&mut self, reloaded: Library) {
        self.library.take_courses(reloaded, self.current_file());
        self.bookmarks.retain(|item, _| !matches!(item, Item::Lesson(_)));
    }
}
