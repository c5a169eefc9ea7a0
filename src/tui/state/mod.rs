//! The program's state, and how actions change it. Nothing here does I/O or reads a clock.

mod bookmark;
mod browser;
mod context;
mod dialog;
mod editor;
mod files;
mod playback;
mod quiz;
mod run;
mod subject;
mod travel;
mod viewer;

use std::collections::HashMap;
use std::time::Duration;

use crossterm::event::Event;

pub(crate) use bookmark::Panel;
pub(crate) use browser::Browser;
pub(crate) use dialog::Dialog;
pub(crate) use editor::Editor;
pub(crate) use quiz::Quiz;
pub(crate) use run::Run;
pub(crate) use viewer::Viewer;

use self::bookmark::Bookmark;
use self::context::Context;
use self::dialog::Leaving;
use self::files::FileWork;
use self::subject::Subject;
use super::action::Action;
use super::keymap::{self, Mode};
use super::task::Effects;
use super::zones::Zones;
use crate::library::{Item, Library};
use crate::maze::Problem;

use crate::teach::Setup;

const LONGEST_NOTICE: usize = 160;

/// What the command line asks for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Launch {
    /// What to open at once, in place of the browser.
    pub open: Option<Item>,
    pub setup: Setup,
    /// The step at which the first maze opens.
    pub step: Option<u64>,
    pub quiz: bool,
    /// How long a large Tempter case is tried.
    pub timeout: Option<Duration>,
}

pub(crate) struct App {
    pub library: Library,
    pub browser: Browser,
    pub viewer: Option<Viewer>,
    /// While there is a viewer too, that is showing the editor's maze.
    pub editor: Option<Editor>,
    pub dialog: Option<Dialog>,
    /// A message that lasts until the next key.
    pub notice: Option<String>,
    pub projector: bool,
    /// Ask mode, for every maze.
    pub asking: bool,
    launch: Launch,
    bookmarks: HashMap<Item, Bookmark>,
    file_work: FileWork,
    zones: Zones,
}

impl App {
    pub(crate) fn new(library: Library, launch: Launch) -> (Self, Effects) {
        let mut app = Self {
            browser: Browser::new(&library),
            library,
            viewer: None,
            editor: None,
            dialog: None,
            notice: None,
            projector: false,
            asking: launch.quiz,
            launch,
            bookmarks: HashMap::new(),
            file_work: FileWork::default(),
            zones: Zones::default(),
        };
        let effects = app.change(|app, context| {
            launch.open.into_iter().for_each(|item| app.open(item, context))
        });
        (app, effects)
    }

    pub(crate) fn note_frame(&mut self, zones: Zones) {
        self.zones = zones;
    }

    /// The modes of the keymap that are in force.
    pub(crate) fn modes(&self) -> Vec<Mode> {
        match &self.dialog {
            Some(dialog) => dialog.mode().into_iter().chain([Mode::Always]).collect(),
            None => self.screen_modes(),
        }
    }

    /// The modes of the screen that lies under any dialog.
    pub(crate) fn screen_modes(&self) -> Vec<Mode> {
        let mut modes = match (&self.viewer, &self.editor) {
            (Some(viewer), _) => {
                let problem = if viewer.puzzle.problem() == Problem::Tempter {
                    Mode::Tempter
                } else {
                    Mode::Rescue
                };
                let special = [
                    (viewer.question().is_some(), Mode::Question),
                    (viewer.is_comparing(), Mode::Comparing),
                    (viewer.lesson().is_some_and(|lesson| !lesson.stops.is_empty()), Mode::Lesson),
                ];
                special
                    .into_iter()
                    .filter_map(|(on, mode)| on.then_some(mode))
                    .chain([problem, Mode::Viewer])
                    .collect()
            }
            (None, Some(_)) => vec![Mode::Editor],
            (None, None) => vec![Mode::Browser],
        };
        modes.extend([Mode::Screen, Mode::Always]);
        modes
    }

    pub(crate) fn tick_interval(&self) -> Option<Duration> {
        self.viewer.as_ref().filter(|_| self.dialog.is_none())?.playback.tick_interval()
    }

    /// Turns a key, a click or a paste into actions.
    pub(crate) fn receive(&mut self, event: &Event) -> Effects {
        let modes = self.modes();
        let actions: Vec<Action> = match event {
            Event::Key(key) => keymap::action(&modes, *key).into_iter().collect(),
            Event::Mouse(mouse) => self.zones.action(*mouse).into_iter().collect(),
            Event::Paste(text) if modes.contains(&Mode::Typing) => {
                text.chars().take(dialog::LONGEST_TEXT).map(Action::Type).collect()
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
        };
        change(self, context);
        self.settle_files(context);
        match (&mut self.viewer, &mut self.editor) {
            (Some(viewer), _) => viewer.settle(context),
            (None, Some(editor)) => drop(editor.answer.poll()),
            (None, None) => self.browser.settle(&self.library, self.launch.setup, context),
        }
        if let Some(new) = context.notice.take() {
            // News from the background must not wipe out what the user has yet to read.
            let unread =
                self.notice.take().filter(|old| !old.contains(&new) && old.len() < LONGEST_NOTICE);
            self.notice = Some(unread.map_or(new.clone(), |old| format!("{old} {new}")));
        }
        std::mem::take(&mut context.effects)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if !matches!(action, Action::Wake | Action::FileChanged | Action::Tick) {
            self.notice = None;
        }
        match action {
            Action::Wake => {}
            Action::FileChanged => self.reread_current_file(context),
            Action::Suspend => context.effects.suspend = true,
            Action::Quit => self.leave(Leaving::Program, context),
            _ if self.dialog.is_some() => self.act_on_dialog(action, context),
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            _ if self.viewer.is_some() => self.act_on_viewer(action, context),
            _ if self.editor.is_some() => self.act_on_editor(action, context),
            _ => self.act_on_browser(action, context),
        }
    }

    fn act_on_browser(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Filter => self.dialog = Some(Dialog::Filter),
            Action::Ask => self.asking = !self.asking,
            Action::Choose(line) if line == self.browser.selected => {
                self.act_on_browser(Action::Confirm, context)
            }
            Action::Confirm | Action::PickProblem | Action::Edit => {
                self.browser.item().into_iter().for_each(|item| self.open(item, context));
                if action != Action::Confirm {
                    self.act_on_viewer(action, context);
                }
            }
            _ => self.browser.act(action, &self.library),
        }
    }

    fn act_on_viewer(&mut self, action: Action, context: &mut Context) {
        let Some(viewer) = &mut self.viewer else { return };
        match action {
            Action::Projector => self.projector = !self.projector,
            Action::GoTo => self.dialog = Some(Dialog::GoTo(String::new())),
            Action::PickProblem => self.dialog = Some(Dialog::Picker(viewer.puzzle.problem())),
            Action::Ask => {
                self.asking = viewer.quiz.is_none();
                viewer.set_asking(self.asking);
            }
            Action::Back if viewer.close_something(context) => {}
            Action::Back => self.close_viewer(),
            Action::Edit => {
                self.editor
                    .get_or_insert_with(|| {
                        Editor::new(
                            viewer.subject.item,
                            &viewer.subject.case,
                            &viewer.puzzle,
                            context,
                        )
                    })
                    .asking = viewer.quiz.is_some();
                self.close_viewer();
            }
            Action::NextCase | Action::PreviousCase if self.editor.is_some() => {
                context.say("This is the maze being edited. Esc goes back to the editor.");
            }
            Action::NextCase | Action::PreviousCase => {
                let forward = action == Action::NextCase;
                match self.browser.neighbour(&self.library, viewer.subject.item, forward) {
                    Some(item) => self.open(item, context),
                    None => context.say(if forward {
                        "This is the last maze."
                    } else {
                        "This is the first maze."
                    }),
                }
            }
            Action::ZoomIn | Action::ZoomOut | Action::Pan(_) => {
                let focus = viewer.focus();
                viewer.camera.adjust(action, self.zones.mazes.first(), viewer.puzzle.grid(), focus);
            }
            _ => viewer.act(action, context),
        }
    }

    fn act_on_editor(&mut self, action: Action, context: &mut Context) {
        let Some(editor) = &mut self.editor else { return };
        match action {
            Action::Back => self.leave(Leaving::Editor, context),
            Action::Save | Action::SaveAs => self.save(action == Action::SaveAs, None, context),
            Action::Confirm => {
                let title = self.library.title(editor.item)
                    + if editor.is_unsaved() { " (edited)" } else { "" };
                let subject = Subject {
                    item: editor.item,
                    title,
                    case: editor.puzzle.clone(),
                    lesson: None,
                    warning: None,
                };
                let setup = Setup { problem: None, time: None, ..self.launch.setup };
                self.viewer =
                    Some(Viewer::new(subject, Bookmark::new(setup, 0), editor.asking, context));
            }
            Action::ZoomIn | Action::ZoomOut => {
                editor.camera.adjust(
                    action,
                    self.zones.mazes.first(),
                    editor.puzzle.grid(),
                    editor.cursor,
                );
            }
            _ => editor.act(action, context),
        }
    }

    /// Opens a lesson or a case as it was left, or else as it begins.
    fn open(&mut self, item: Item, context: &mut Context) {
        self.browser.select(item);
        let Some(subject) = Subject::of(&self.library, item) else {
            return self.open_once_read(item, context);
        };
        self.close_viewer();
        let lesson = subject.lesson.as_ref();
        let left = self.bookmarks.remove(&item).filter(|bookmark| bookmark.is_for(&subject.case));
        let bookmark = left.unwrap_or_else(|| {
            let setup = self.launch.setup.or(self.library.setup(item));
            let step = self.launch.step.take().or(lesson.map(|lesson| lesson.step)).unwrap_or(0);
            Bookmark::new(setup, step).with_overlay(lesson.and_then(|lesson| lesson.overlay))
        });
        let asking = self.asking || lesson.is_some_and(|lesson| lesson.quiz);
        self.viewer = Some(Viewer::new(subject, bookmark, asking, context));
    }

    fn close_viewer(&mut self) {
        if let Some(viewer) = self.viewer.take()
            && self.library.case(viewer.subject.item) == Some(&viewer.subject.case)
        {
            self.bookmarks.insert(viewer.subject.item, viewer.bookmark());
        }
    }
}
