//! Going from one screen or dialog to another.

use std::sync::Arc;

use super::counterexample::Counterexample;
use super::dialog::{GoTo, NewMazeMenu, ProblemPicker};
use super::editor::SaveTarget;
use super::{
    App, Bookmark, Context, Dialog, Editor, FormulaPrompt, Game, StopForm, Subject, Viewer,
};
use crate::catalogue::say;
use crate::course::Change;
use crate::files::{Item, Offer, Placement};
use crate::generate::{blank, like};
use crate::maze::Problem;
use crate::play::Topic;
use crate::search::{Formula, Slot};
use crate::student::build::Language;
use crate::tui::action::Action;
use crate::tui::keymap;

/// What a screen or a dialog asks of `App`. Every request closes the dialog that is open.
pub(super) enum Request {
    Close,
    Show(Dialog),
    /// Opens a lesson or a case, and passes the viewer this action.
    Open(Item, Option<Action>),
    /// Opens the editor on a maze that is generated, or else blank.
    NewMaze(Problem, bool),
    GoToStep(u64),
    PickProblem(Problem),
    SetFormula(Slot, Option<Arc<Formula>>),
    StartTrial,
    Save(SaveTarget),
    /// Asks first if edits would be lost.
    Leave(Leaving),
    LeaveNow(Leaving),
}

/// What the user is about to leave.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leaving {
    Editor,
    Program,
    /// The program is left by Ctrl-C.
    Abruptly,
}

impl App {
    pub(super) fn carry_out(&mut self, request: Request, context: &mut Context) {
        self.dialog = None;
        match (request, &mut self.screen.viewer) {
            (Request::Show(dialog), _) => self.dialog = Some(dialog),
            (Request::Open(Item::Offer(offer), _), _) => self.take_up(offer, context),
            (Request::Open(item, then), _) => {
                self.open_at_place(item, context);
                then.into_iter().for_each(|action| self.act_on_viewer(action, context));
            }
            (Request::NewMaze(problem, generated), _) => self.new_maze(problem, generated, context),
            (Request::Leave(leaving), _) => self.leave(leaving, context),
            (Request::LeaveNow(leaving), _) => self.leave_now(leaving, context),
            (Request::StartTrial, _) => self.screen.start_trial(&self.library, context),
            (Request::Save(target), _) if let Some(editor) = &mut self.screen.editor => {
                self.dialog =
                    Some(editor.file.save(target, &editor.puzzle, &self.library, context));
            }
            (Request::GoToStep(step), Some(viewer)) => viewer.jump_to_step(step, context),
            (Request::PickProblem(problem), Some(viewer)) => {
                // If the maze cannot be read that way, the picker stays open with the reason in view.
                let is_refused = !viewer.pick_problem(problem, context);
                self.dialog = is_refused.then_some(Dialog::Picker(ProblemPicker(problem)));
            }
            (Request::SetFormula(slot, new), Some(viewer)) => {
                let old = viewer.typed().and_then(|typed| typed.get(slot));
                let typed = Vec::from_iter(old.into_iter().chain(&new).map(ToString::to_string));
                viewer.retype(slot, new, context);
                typed.into_iter().for_each(|formula| self.note(Change::Typed(formula)));
            }
            _ => {}
        }
    }

    /// Takes the keys that lead out of the viewer, and passes it the rest.
    pub(super) fn act_on_viewer(&mut self, action: Action, context: &mut Context) {
        let is_trial = self.screen.editor.is_some();
        let Some(viewer) = &mut self.screen.viewer else { return };
        let item = viewer.subject.item;
        match action {
            _ if keymap::is_refused(&viewer.modes(false), action) => {
                context.say(say!("traced-cannot-change"));
            }
            Action::Record | Action::NextCase | Action::PreviousCase if is_trial => {
                context.say(say!("maze-is-being-edited"));
            }
            Action::Record => match StopForm::new(viewer, &self.library) {
                Ok(form) => self.dialog = Some(Dialog::Stop(form.into())),
                Err(why) => context.say(why),
            },
            Action::Report => self.close_viewer(),
            Action::Projector => self.projector = !self.projector,
            Action::GoTo => self.dialog = Some(Dialog::GoTo(GoTo::default())),
            Action::PickProblem => {
                self.dialog = Some(Dialog::Picker(ProblemPicker(viewer.puzzle().problem())));
            }
            Action::Compose => {
                let prompt =
                    viewer.typed().map(|typed| FormulaPrompt::new(typed, &self.progress.formulas));
                self.dialog = prompt.map(|prompt| Dialog::Formula(prompt.into()));
            }
            Action::Ask => {
                self.options.quiz = !viewer.player.quiz.is_on();
                viewer.player.set_asking(self.options.quiz);
            }
            Action::Back if viewer.close_something(context) => {}
            Action::Back if !is_trial && let Some(back) = self.counterexamples.leave(viewer) => {
                self.open(back.item, context);
                if let Some(viewer) = self.screen.viewer_mut().filter(|_| back.formula.is_some()) {
                    viewer.retype(back.slot, back.formula, context);
                }
            }
            Action::Back => self.leave_viewer(context),
            Action::Try => {
                let game = Game::Mazes(vec![viewer.puzzle()]);
                viewer.player.playback.playing = false;
                self.start_game(game, context);
            }
            Action::Verdict => match viewer.counterexample() {
                Ok(_) if is_trial => context.say(say!("leave-editor-for-counterexample")),
                Ok(found) => self.open_counterexample(found, item, context),
                Err(verdicts) => context.say(verdicts),
            },
            Action::Edit => {
                let lent_time = context.flags.or(&self.library.overrides(item)).time;
                let fresh = Editor::new(item, &viewer.subject.case, viewer.puzzle(), lent_time);
                let editor = self.screen.editor.get_or_insert(fresh);
                editor.asking = viewer.player.quiz.is_on();
                editor.overrides = viewer.overrides().for_another_case();
                self.close_viewer();
            }
            Action::NextCase | Action::PreviousCase => {
                let forward = action == Action::NextCase;
                match self.library.neighbour(item, forward) {
                    Some(item) => self.open(item, context),
                    None if forward => context.say(say!("last-maze")),
                    None => context.say(say!("first-maze")),
                }
            }
            _ => viewer.act(action, &self.last_frame.zones, context),
        }
    }

    /// Opens a lesson or a case as it was left, or else as it begins.
    pub(super) fn open(&mut self, item: Item, context: &mut Context) {
        self.browser.select(item, &self.library);
        let Some(subject) = Subject::of(&self.library, item) else {
            return self.loader.open_once_read(item, &self.library, context);
        };
        self.close_viewer();
        let lesson = subject.lesson.as_ref();
        let left = self.bookmarks.remove(&item).filter(|bookmark| bookmark.is_for(&subject.case));
        let bookmark = left.unwrap_or_else(|| {
            let overrides = context.flags.or(&self.library.overrides(item));
            let step = self.options.step.take().or(lesson.map(|lesson| lesson.opening.step));
            Bookmark::new(overrides, step.unwrap_or(0), lesson)
        });
        let asking = self.options.quiz || lesson.is_some_and(|lesson| lesson.quiz);
        self.screen.viewer = Some(Viewer::new(subject, bookmark, asking, context));
    }

    pub(super) fn open_afresh(&mut self, item: Item, context: &mut Context) {
        self.close_viewer();
        self.bookmarks.remove(&item);
        self.open(item, context);
    }

    pub(super) fn open_pasted(&mut self, text: &str, context: &mut Context) {
        if self.screen.editor.is_some() {
            return context.say(say!("leave-editor-to-paste"));
        }
        let is_program = Language::of_text(text).is_some();
        match self.library.add_pasted(text, is_program) {
            Ok(file) => {
                self.browser.clear_filter(&self.library);
                self.screen.watching.take_if(|_| is_program);
                if self.library.files[file].cases().is_empty() {
                    self.close_viewer();
                    return self.browser.select(Item::File(file), &self.library);
                }
                self.open(Item::Case { file, case: 0 }, context);
            }
            Err(fault) => context.say(say!("paste-not-opened", fault = fault.brief())),
        }
    }

    fn open_counterexample(&mut self, found: Counterexample, from: Item, context: &mut Context) {
        if let Some(item) = self.counterexamples.enter(&found, from, &mut self.library) {
            self.close_viewer();
            self.bookmarks.insert(item, found.bookmark());
            self.open(item, context);
            context.say(say!("counterexample-opened"));
        }
    }

    fn new_maze(&mut self, problem: Problem, generated: bool, context: &mut Context) {
        let maze = if generated { like(&blank(problem), &mut self.dice) } else { blank(problem) };
        let Ok(file) = self.library.add_text(say!("new-maze"), &maze.to_string()) else { return };
        self.library.files[file].placement = Placement::Unlisted;
        let mut editor = Editor::new(Item::Case { file, case: 0 }, &maze, maze.clone(), None);
        (editor.file.unedited, editor.file.folder) = (None, self.library.home.clone());
        self.screen.editor = Some(editor);
        context.say(say!("new-maze-advice"));
    }

    fn take_up(&mut self, offer: Offer, context: &mut Context) {
        match offer {
            Offer::Practice => self.start_game(Game::Fresh(Topic::Cuts), context),
            Offer::OwnMazes => self.dialog = Some(Dialog::NewMaze(NewMazeMenu::default())),
            Offer::OwnProgram => {
                let lesson = self.library.lessons.iter().find(|it| it.program.is_some());
                lesson
                    .map(|it| Item::Lesson(it.id))
                    .into_iter()
                    .for_each(|it| self.open(it, context));
            }
        }
    }

    /// A clicker sends Esc of its own accord, so that never ends a class.
    pub(super) fn leave_viewer(&mut self, context: &mut Context) {
        match self.options.present && self.screen.editor.is_none() {
            true => context.say(say!("class-goes-on")),
            false => self.close_viewer(),
        }
    }

    /// Goes back to the browser, or from a trial to its editor.
    pub(super) fn close_viewer(&mut self) {
        if let Some(viewer) = self.screen.viewer.take()
            && self.library.case(viewer.subject.item) == Some(&viewer.subject.case)
        {
            self.bookmarks.insert(viewer.subject.item, viewer.bookmark());
        }
    }

    /// Asks first if edits would be lost. A second Ctrl-C is an answer.
    pub(super) fn leave(&mut self, leaving: Leaving, context: &mut Context) {
        let asked = matches!(self.dialog, Some(Dialog::Unsaved(Leaving::Abruptly)));
        if !asked && self.screen.editor.as_ref().is_some_and(Editor::is_unsaved) {
            self.screen.viewer = None;
            self.dialog = Some(Dialog::Unsaved(leaving));
        } else {
            self.leave_now(leaving, context);
        }
    }

    fn leave_now(&mut self, leaving: Leaving, context: &mut Context) {
        if leaving != Leaving::Editor {
            context.quit = true;
        } else if let Some(editor) = self.screen.editor.take()
            && self.library.is_listed(editor.file.item)
        {
            self.open(editor.file.item, context);
        }
    }

    /// A class that is presented from the browser begins with the selected lesson.
    pub(super) fn begin_class(&mut self, context: &mut Context) {
        if self.options.present && self.screen.viewer().is_none() {
            self.turn_page(true, context);
        }
    }

    /// Each lesson begins as it is written, whatever was done in it before.
    pub(super) fn turn_page(&mut self, forward: bool, context: &mut Context) {
        let Some(viewer) = &mut self.screen.viewer else {
            let item = self.browser.item().and_then(|it| self.library.first_to_open(it));
            return item.into_iter().for_each(|it| self.open_afresh(it, context));
        };
        let from = viewer.place();
        if viewer.lesson().is_some_and(|mut keys| keys.turn_page(forward, context)) {
            match forward {
                true if self.options.glides => viewer.glide_from(from),
                true => {}
                false => self.ask_again_if_skipped(context),
            }
            return;
        }
        let Some(item) = self.library.neighbour(viewer.subject.item, forward) else {
            if forward && !self.options.present {
                self.close_viewer();
                self.select_place();
                return context.say(say!("course-ends"));
            }
            return context.say(if forward { say!("class-ends") } else { say!("class-begins") });
        };
        self.open_afresh(item, context);
        if let Some(mut keys) =
            self.screen.viewer_mut().filter(|_| !forward).and_then(Viewer::lesson)
        {
            keys.turn_to_last_page(context);
            self.ask_again_if_skipped(context);
        }
    }
}
