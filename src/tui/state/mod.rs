//! The program's state, and how actions change it. Nothing here does I/O or reads a clock.

mod browser;
mod composer;
mod context;
mod counterexample;
mod courses;
mod derived;
mod dialog;
mod editor;
mod files;
mod frame;
mod judge;
mod language;
mod new_maze;
mod opening;
mod paste;
mod presenting;
mod saving;
mod screen;
mod stop_form;
mod surveying;
mod typing;
mod viewer;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::Event;

pub(crate) use browser::Browser;
pub(crate) use composer::Composer;
pub(crate) use dialog::Dialog;
pub(crate) use editor::Editor;
pub(crate) use judge::Ruling;
pub(crate) use new_maze::NEW_MAZES;
pub(crate) use screen::Screen;
pub(crate) use stop_form::StopForm;
pub(crate) use viewer::{Badge, LessonWords, Shown, Side, Viewer};

use self::context::Context;
use self::counterexample::Detour;
use self::courses::CourseWork;
use self::dialog::Leaving;
use self::files::FileWork;
use self::frame::Frame;
use self::judge::Judge;
use self::saving::Saving;
use self::surveying::Surveying;
use self::viewer::{Bookmark, Subject};
use super::action::Action;
use super::keymap::{self, Mode};
use super::task::Effects;
use crate::catalogue::say;
use crate::dice::Dice;
use crate::files::{FolderScan, Item, Library};
use crate::generate;
use crate::maze::Direction;
use crate::platform::Platform;
use crate::search::Formula;
use crate::teach::Overrides;
use crate::text::{joined, width};

/// Earlier notices give way to a new one once they take this many cells.
const LONGEST_NOTICES: usize = 160;

/// What the command line asks for.
#[derive(Default)]
pub(crate) struct Launch {
    /// What to open at once, in place of the browser.
    pub open: Option<Item>,
    pub flags: Overrides,
    /// The step at which the first maze opens.
    pub step: Option<u64>,
    pub quiz: bool,
    pub present: bool,
    /// For the mazes that are generated on screen.
    pub seed: u64,
    /// How long the judge tries a hard case.
    pub timeout: Option<Duration>,
}

pub(crate) struct App {
    pub library: Library,
    pub browser: Browser,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// Messages that last until the next key.
    notices: Vec<String>,
    pub projector: bool,
    /// Ask mode, for every maze.
    pub asking: bool,
    /// Decides which keys are offered.
    pub platform: Platform,
    /// The page keys run the class.
    presenting: bool,
    launch: Launch,
    dice: Dice,
    bookmarks: HashMap<Item, Bookmark>,
    /// Those that have been typed, on any maze. The latest comes last.
    formulas: Vec<Arc<Formula>>,
    detours: Vec<Detour>,
    file_work: FileWork,
    course_work: CourseWork,
    retelling: language::Retelling,
    saving: Saving,
    surveying: Surveying,
    frame: Frame,
}

impl App {
    pub(crate) fn new(library: Library, launch: Launch) -> (Self, Effects) {
        let mut app = Self {
            browser: Browser::new(&library),
            library,
            screen: Screen::Browser,
            dialog: None,
            notices: Vec::new(),
            projector: false,
            asking: launch.quiz,
            platform: Platform::CURRENT,
            presenting: false,
            dice: Dice::new(launch.seed),
            launch,
            bookmarks: HashMap::new(),
            formulas: Vec::new(),
            detours: Vec::new(),
            file_work: FileWork::default(),
            course_work: CourseWork::default(),
            retelling: None,
            saving: Saving::default(),
            surveying: None,
            frame: Frame::default(),
        };
        let effects = app.change(|app, context| {
            app.continue_survey(FolderScan::of(&app.library), context);
            if let Some(item) = app.launch.open {
                app.open(item, context);
            }
            if app.launch.present {
                app.toggle_presenting(context);
                // The first page is the class's to see.
                context.notice = None;
            }
        });
        (app, effects)
    }

    pub(crate) fn notice(&self) -> Option<String> {
        (!self.notices.is_empty()).then(|| joined(&self.notices))
    }

    /// The modes of the keymap that are in force.
    pub(crate) fn modes(&self) -> Vec<Mode> {
        match &self.dialog {
            Some(dialog) => [dialog.modes(), keymap::lasting_modes(self.platform)].concat(),
            None => self.screen_modes(),
        }
    }

    /// The modes of the screen that lies under any dialog.
    pub(crate) fn screen_modes(&self) -> Vec<Mode> {
        let mut modes = match &self.screen {
            Screen::Browser if self.presenting => vec![Mode::Presenting, Mode::Browser],
            Screen::Browser => vec![Mode::Browser],
            Screen::Editor(_) => vec![Mode::Editor],
            Screen::Viewer(viewer) => viewer.modes(self.presenting),
            Screen::Trial(_, viewer) => viewer.modes(false),
        };
        modes.push(Mode::Screen);
        modes.extend(keymap::lasting_modes(self.platform));
        modes
    }

    pub(crate) fn tick_interval(&self) -> Option<Duration> {
        self.screen.viewer().filter(|_| self.dialog.is_none())?.playback.tick_interval()
    }

    /// Turns a key, a click or a paste into actions.
    pub(crate) fn receive(&mut self, event: &Event) -> Effects {
        let modes = self.modes();
        let actions: Vec<Action> = match event {
            Event::Key(key) => keymap::action(&modes, *key).into_iter().collect(),
            Event::Mouse(mouse) => self.mouse_action(*mouse).into_iter().collect(),
            Event::Paste(text) if modes.contains(&Mode::Typing) => {
                text.chars().take(typing::LONGEST_LINE).map(Action::Type).collect()
            }
            Event::Paste(text) if self.dialog.is_none() => {
                return self.change(|app, context| app.paste(text, context));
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
        let context = &mut Context {
            effects: Effects::default(),
            notice: None,
            timeout: self.launch.timeout,
            flags: self.launch.flags.clone(),
        };
        change(self, context);
        self.settle_files(context);
        self.settle_courses(context);
        self.settle_language(context);
        self.settle_survey(context);
        match &mut self.screen {
            Screen::Browser => self.browser.settle(&self.library, self.asking, context),
            Screen::Editor(editor) => editor.settle(context),
            Screen::Viewer(viewer) | Screen::Trial(_, viewer) => viewer.settle(context),
        }
        if let Some(news) = context.notice.take() {
            // News from the background must not wipe out what the user has yet to read.
            let unread: usize = self.notices.iter().map(|notice| width(notice)).sum();
            if unread >= LONGEST_NOTICES || self.notices.contains(&news) {
                self.notices.clear();
            }
            self.notices.push(news);
        }
        std::mem::take(&mut context.effects)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if !matches!(
            action,
            Action::Wake | Action::FileChanged | Action::CourseChanged | Action::Tick
        ) {
            self.notices.clear();
        }
        match (action, &self.screen) {
            (Action::Wake, _) => {}
            (Action::FileChanged, _) => self.reread_current_file(context),
            (Action::CourseChanged, _) => self.reload_courses(context),
            (Action::Suspend, _) => context.effects.suspend = true,
            (Action::Quit, _) => self.leave(Leaving::Program, context),
            (Action::Interrupt, _) => self.leave(Leaving::Abruptly, context),
            _ if self.dialog.is_some() => self.act_on_dialog(action, context),
            (Action::Help, _) => self.dialog = Some(Dialog::Help { scroll: 0 }),
            (Action::OtherLanguage, _) => self.change_language(context),
            (Action::Present, _) => self.toggle_presenting(context),
            (Action::TurnPage(way), _) => self.turn_page(way == Direction::Down, context),
            (_, Screen::Browser) => self.act_on_browser(action, context),
            (_, Screen::Editor(_)) => self.act_on_editor(action, context),
            (_, Screen::Viewer(_) | Screen::Trial(..)) => self.act_on_viewer(action, context),
        }
    }

    fn act_on_browser(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Filter => self.dialog = Some(Dialog::Filter),
            Action::New => self.dialog = Some(Dialog::NewMaze(0)),
            Action::Ask => self.asking = !self.asking,
            Action::Choose(line)
                if line == self.browser.selected
                    || self.browser.items.get(line).is_some_and(|item| item.is_fold()) =>
            {
                self.browser.selected = line;
                self.act_on_browser(Action::Confirm, context)
            }
            Action::Confirm
                if let Some(fold) = self.browser.item().filter(|item| item.is_fold()) =>
            {
                self.browser.toggle(fold, &self.library)
            }
            Action::Confirm | Action::PickProblem | Action::Edit => {
                if let Some(item) = self.browser.item() {
                    self.open(item, context);
                }
                if action != Action::Confirm {
                    self.act_on_viewer(action, context);
                }
            }
            _ => self.browser.act(action, &self.library),
        }
    }

    fn act_on_viewer(&mut self, action: Action, context: &mut Context) {
        let is_trial = matches!(self.screen, Screen::Trial(..));
        let Some(viewer) = self.screen.viewer_mut() else { return };
        match action {
            _ if keymap::is_refused(&viewer.modes(false), action) => {
                context.say(say!("traced-cannot-change"));
            }
            Action::Record => self.begin_recording(context),
            Action::Projector => self.projector = !self.projector,
            Action::GoTo => self.dialog = Some(Dialog::GoTo(String::new())),
            Action::PickProblem => self.dialog = Some(Dialog::Picker(viewer.puzzle().problem())),
            Action::Ask => {
                self.asking = !viewer.is_asking();
                viewer.set_asking(self.asking);
            }
            Action::Back if viewer.close_something(context) => {}
            Action::Back => {
                if !self.end_detour(context) {
                    self.close_viewer();
                }
            }
            Action::Compose => {
                self.dialog =
                    viewer.typed().map(|typed| Dialog::Formula(Composer::new(typed).into()));
            }
            Action::Verdict => match viewer.counterexample() {
                Ok(found) => self.open_counterexample(found, context),
                Err(verdicts) => context.say(verdicts),
            },
            Action::Edit => {
                let (Subject { item, case, .. }, asking) = (&viewer.subject, viewer.is_asking());
                let lent_time = context.flags.or(&self.library.overrides(*item)).time;
                let fresh = Editor::new(*item, case, viewer.puzzle(), lent_time);
                let overrides = viewer.overrides().for_another_case();
                self.close_viewer();
                if !is_trial {
                    self.screen = Screen::Editor(fresh.into());
                }
                if let Some(editor) = self.screen.editor_mut() {
                    (editor.asking, editor.overrides) = (asking, overrides);
                }
            }
            Action::NextCase | Action::PreviousCase if is_trial => {
                context.say(say!("maze-is-being-edited"));
            }
            Action::NextCase | Action::PreviousCase => {
                let forward = action == Action::NextCase;
                match self.browser.neighbour(&self.library, viewer.subject.item, forward) {
                    Some(item) => self.open(item, context),
                    None if forward => context.say(say!("last-maze")),
                    None => context.say(say!("first-maze")),
                }
            }
            _ => viewer.act(action, &self.frame.zones, context),
        }
    }

    fn act_on_editor(&mut self, action: Action, context: &mut Context) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        match action {
            Action::Back => self.leave(Leaving::Editor, context),
            Action::Save | Action::SaveAs => self.save(action == Action::SaveAs, None, context),
            Action::Confirm => self.start_trial(context),
            Action::New => editor.commit(generate::like(&editor.puzzle, &mut self.dice)),
            Action::ZoomIn | Action::ZoomOut => {
                let drawn = self.frame.zones.mazes.first();
                editor.camera.adjust(action, drawn, editor.puzzle.grid(), editor.cursor);
            }
            _ => editor.act(action, context),
        }
    }
}
