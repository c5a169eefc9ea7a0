//! The viewer: one maze, and one run on it or two. Each part has its own state and keys.
//!
//! ```text
//! action --> menu, view, tree, lesson or player --> Runs --hidden--> Shown --> page
//! ```

mod asking;
mod authoring;
mod bookmark;
mod formulas;
mod lesson;
mod menu;
mod page;
mod playback;
mod player;
mod quiz;
mod subject;
mod tree;
mod view;

use std::sync::Arc;

pub(super) use bookmark::Bookmark;
pub(crate) use page::Page;
pub(super) use subject::Subject;

use self::formulas::SafetyChecks;
use self::lesson::{LessonCursor, LessonKeys};
use self::player::Player;
use self::quiz::Move;
use self::tree::TreeZoom;
use self::view::ViewState;
use super::Context;
use super::counterexample::Counterexample;
use crate::catalogue::say;
use crate::course::Answering;
use crate::maze::{Direction, Problem, Puzzle};
use crate::run::timeline::Target;
use crate::run::{Hidden, MethodChange, Needs, Overrides, Panel, Part, Runs, Shown};
use crate::search::{Formula, Formulas, Slot};
use crate::tui::action::Action;
use crate::tui::keymap::Mode;
use crate::tui::zones::Zones;

pub(crate) struct Viewer {
    pub(super) subject: Subject,
    pub player: Player,
    cursor: LessonCursor,
    view: ViewState,
    zoom: TreeZoom,
    safety: SafetyChecks,
    /// The learner has just passed this stop.
    passed: Option<usize>,
    has_beaten: bool,
}

impl Viewer {
    pub(super) fn new(
        subject: Subject,
        bookmark: Bookmark,
        asking: bool,
        context: &mut Context,
    ) -> Self {
        let is_fresh = bookmark.case.is_none();
        let Bookmark { mut overrides, step, mut view, playback, cursor, .. } = bookmark;
        let puzzle = overrides[0].puzzle(&subject.case).unwrap_or_else(|why| {
            context.say(say!("shown-as", problem = subject.case.problem(), why));
            overrides.iter_mut().for_each(|overrides| overrides.problem = None);
            subject.case.clone()
        });
        overrides[0].refusal(&puzzle).into_iter().for_each(|why| context.say(why.to_string()));
        let mut runs = Runs::new(&puzzle, overrides, &mut context.worker);
        runs.head_for(&Target::Step(step));
        view.overlay = view.overlay.and_then(|overlay| overlay.on(puzzle.problem()));
        let replay = runs.first().method.replay();
        if subject.lesson.is_none() && replay.is_some_and(|it| !it.listing.is_empty()) {
            view.panels.lead = Some(Panel::Code);
        }
        let asking = asking && replay.is_none();
        let (player, (zoom, safety)) = (Player::new(runs, playback, asking), Default::default());
        let mut viewer =
            Self { subject, player, cursor, view, zoom, safety, passed: None, has_beaten: false };
        let lesson = viewer.cursor.lesson_as_written(&viewer.subject, viewer.runs());
        let opens_on_stop =
            lesson.map(|it| is_fresh && it.opens_on_stop() && step == it.opening.step);
        if opens_on_stop == Some(true)
            && let Some(mut keys) = viewer.lesson()
        {
            keys.present(Some(0), true, context);
        }
        viewer
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark {
            case: Some(self.subject.case.clone()),
            overrides: self.runs().overrides(),
            step: self.runs().intended_step(),
            view: self.view,
            playback: self.player.playback.paused(),
            cursor: self.cursor,
        }
    }

    pub(super) fn runs(&self) -> &Runs {
        self.player.runs()
    }

    /// Returns the case as it is being searched.
    pub(super) fn puzzle(&self) -> Puzzle {
        self.runs().puzzle()
    }

    pub(super) fn overrides(&self) -> &Overrides {
        &self.runs().first().overrides
    }

    pub(super) fn typed(&self) -> Option<&Formulas> {
        self.runs().active().method.typed()
    }

    /// Returns the keys of the lesson, if there is one.
    pub(super) fn lesson(&mut self) -> Option<LessonKeys<'_>> {
        let Self { subject, cursor, player, view, .. } = self;
        Some(LessonKeys {
            lesson: subject.lesson.as_ref()?,
            case: &subject.case,
            cursor,
            player,
            view,
        })
    }

    /// This is the only place where the viewer decides what to hide.
    fn hidden(&self) -> Hidden {
        let (quiz, holds_answer) =
            (&self.player.quiz, self.cursor.is_held && self.subject.lesson.is_some());
        if let Some((_, stop)) = self.asking() {
            stop.hidden_while_asking()
        } else if quiz.question.is_some() {
            Hidden::NextStep
        } else if holds_answer || quiz.is_running(self.runs()) {
            Hidden::Outcome
        } else if self.cursor.lesson_as_written(&self.subject, self.runs()).is_some() {
            Hidden::LaterMistakes
        } else {
            Hidden::Nothing
        }
    }

    fn shown(&self) -> Shown<'_> {
        self.runs().shown(self.hidden(), self.view.overlay)
    }

    /// Returns the modes of the keymap that the viewer puts in force, the most special first.
    pub(super) fn modes(&self, is_presenting: bool) -> Vec<Mode> {
        let (runs, lesson, hidden) = (self.runs(), self.subject.lesson.as_ref(), self.hidden());
        let stop = lesson.map(|lesson| lesson.stop(self.cursor.number));
        let modes = [
            (self.question().is_some_and(|it| !it.choices.is_empty()), Mode::Choosing),
            (
                self.asking().is_some_and(|it| matches!(it.1.answering, Answering::Beating(_))),
                Mode::Challenged,
            ),
            (self.asking().is_some(), Mode::Holding),
            (hidden == Hidden::NextStep, Mode::Question),
            (hidden.hides_outcome() || self.asking().is_some(), Mode::Hiding),
            (is_presenting, Mode::Presenting),
            (self.view.menu.selected(self.view.panels).is_some(), Mode::Menu),
            // Where the lesson itself compares, Tab stays the lesson's.
            (stop.is_some_and(|stop| stop.setup.beside.is_some()), Mode::Lesson),
            (runs.is_comparing(), Mode::Comparing),
            (self.view.panels.lead == Some(Panel::Tree), Mode::Climbing),
            (lesson.is_some_and(|lesson| !lesson.stops.is_empty()), Mode::Lesson),
            (lesson.is_some(), Mode::Course),
            (runs.first().method.replay().is_some(), Mode::Traced),
            (runs.active().method.replay().is_some(), Mode::OnTrace),
            (self.earlier_step().is_some(), Mode::Repeating),
            (self.typed().is_some_and(|typed| typed.all().next().is_some()), Mode::Formulas),
            (runs.active().method.is_wrong_on_purpose() && self.typed().is_some(), Mode::Doubtful),
            (true, if self.puzzle().time().is_some() { Mode::Timed } else { Mode::Untimed }),
            (true, Mode::Search(runs.active().method.kind())),
            (true, Mode::Viewer),
        ];
        modes.into_iter().filter_map(|(is_on, mode)| is_on.then_some(mode)).collect()
    }

    /// `drawn` is where the last frame had the maze and the tree.
    pub(super) fn act(&mut self, action: Action, drawn: &Zones, context: &mut Context) {
        let (hidden, step) = (self.hidden(), self.runs().intended_step());
        let is_forward = matches!(action, Action::Forward | Action::Move(Direction::Down));
        let shown = self.player.runs().shown(hidden, self.view.overlay);
        let ViewState { menu, panels, .. } = &mut self.view;
        let Some(action) = menu.act(action, panels, &shown) else { return };
        if self.view.act(action, &shown, drawn, context) {
            return;
        }
        match action {
            // A second press of an answer must not change the run.
            Action::Switch(_)
                if self.player.quiz.feedback.is_some()
                    || self.player.quiz.was_right
                    || self.is_after_game() => {}
            Action::Answer(key) if self.asking().is_some() => self.choose(key),
            // A stray key must not take a learner's question away.
            Action::Backward | Action::Over | Action::Out
                if self
                    .asking()
                    .is_some_and(|it| matches!(it.1.answering, Answering::Choosing(_))) =>
            {
                context.say(say!("answer-first"))
            }
            Action::Switch(key) => {
                self.change_method(MethodChange::by_key(self.runs().active(), key), context)
            }
            Action::Set(choice) => {
                self.change_method(MethodChange::by_choice(self.runs().active(), choice), context)
            }
            Action::Earlier if let Some(step) = self.earlier_step() => {
                self.player.jump(Move::To(Target::Step(step)), context);
            }
            Action::TimeDown | Action::TimeUp => {
                self.view.panels.parts.add(Part::Times);
                self.view.has_changed_time = true;
                let by = if action == Action::TimeUp { 1 } else { -1 };
                let time = self.puzzle().time().map(|time| time.saturating_add_signed(by));
                self.player.restart(
                    &self.subject.case,
                    |old| Overrides { time, ..old.clone() },
                    context,
                );
            }
            Action::Compare => self.toggle_comparing(context),
            Action::Node(_) | Action::Climb(_) | Action::TreeIn | Action::TreeOut => {
                if let Some(target) = self.zoom.act(action, &shown, drawn, context) {
                    self.player.jump(Move::To(target), context);
                }
            }
            Action::NextStop | Action::PreviousStop if let Some(mut keys) = self.lesson() => {
                keys.go_to_neighbour(action == Action::NextStop, context);
            }
            Action::WinningWalk if hidden.hides_outcome() || self.player.quiz.is_on() => {
                context.say(say!("would-show-what-lies-ahead"));
            }
            _ if is_forward && self.asking().is_some() => self.show_answer(false),
            _ => {
                let is_plain_step =
                    is_forward && hidden != Hidden::NextStep && !self.player.follows_winning_walk;
                self.player.act(action, context);
                self.notice_moves();
                if is_plain_step && let Some(mut keys) = self.lesson() {
                    keys.ask_on_stepping_to(step + 1);
                }
            }
        }
    }

    fn is_after_game(&self) -> bool {
        let lesson = self.subject.lesson.as_ref().filter(|_| self.cursor.is_on);
        lesson.is_some_and(|it| {
            matches!(it.stop(self.cursor.number).answering, Answering::Playing(_))
        })
    }

    /// Returns the runs and their step, for `glide_from`.
    pub(super) fn place(&self) -> (Vec<Overrides>, u64) {
        (self.runs().overrides(), self.runs().intended_step())
    }

    /// Plays briefly to the page that has just been turned to, if that is further on in the same runs.
    pub(super) fn glide_from(&mut self, (overrides, step): (Vec<Overrides>, u64)) {
        let is_game =
            self.asking().is_some_and(|it| matches!(it.1.answering, Answering::Playing(_)));
        if overrides == self.runs().overrides() && !is_game {
            self.player.glide_from(step);
        }
    }

    /// No key waits for a glide, and each acts on the step at its end.
    pub(super) fn end_glide(&mut self, context: &mut Context) {
        if self.player.end_glide() {
            self.settle(context);
        }
    }

    /// Any move leaves the lesson's stop, and a jump brings the camera back to the action.
    fn notice_moves(&mut self) {
        if let Some(is_jump) = self.player.take_move() {
            self.cursor.is_on = false;
            self.view.camera.centre.take_if(|_| is_jump);
        }
    }

    /// Closes the innermost thing that is open. Returns false if nothing is.
    pub(super) fn close_something(&mut self, context: &mut Context) -> bool {
        if self.player.cancel(context) || self.view.panels.lead.take().is_some() {
            return true;
        }
        self.runs().is_comparing().then(|| self.toggle_comparing(context)).is_some()
    }

    fn toggle_comparing(&mut self, context: &mut Context) {
        self.player.toggle_comparing(context);
        let is_comparing = self.runs().is_comparing();
        self.view.panels.lead.take_if(|lead| is_comparing && *lead != Panel::Tree);
    }

    pub(super) fn retype(
        &mut self,
        slot: Slot,
        formula: Option<Arc<Formula>>,
        context: &mut Context,
    ) {
        self.change_method(MethodChange::by_typing(self.runs().active(), slot, formula), context);
    }

    fn change_method(&mut self, change: Option<MethodChange>, context: &mut Context) {
        let Some(change) = change else { return };
        match change.overrides.refusal(&self.puzzle()) {
            Some(why) => context.say(why.to_string()),
            None => self.player.change_method(change, context),
        }
    }

    fn earlier_step(&self) -> Option<u64> {
        self.shown().run().walk()?.now.earlier_step()
    }

    /// Returns false if the maze cannot be read that way.
    pub(super) fn pick_problem(&mut self, problem: Problem, context: &mut Context) -> bool {
        let (before, change) = (self.puzzle().problem(), |old: &Overrides| Overrides {
            problem: Some(problem),
            ..old.clone()
        });
        if problem != before && self.player.restart(&self.subject.case, change, context) {
            (self.view.overlay, self.view.panels.lead) = (None, None);
        }
        self.puzzle().problem() == problem
    }

    pub(super) fn jump_to_step(&mut self, step: u64, context: &mut Context) {
        let total = self.shown().outcome.and_then(|outcome| outcome.total);
        if let Some(steps) = total.filter(|&total| step > total + 1 && !self.runs().is_comparing())
        {
            context.say(say!("run-is-shorter", steps));
        }
        self.player.jump(Move::To(Target::Step(step)), context);
    }

    pub(super) fn counterexample(&self) -> Result<Counterexample, String> {
        self.safety.counterexample(self.shown().run())
    }

    /// Takes in what background work has found, and starts what the screen still needs.
    pub(super) fn settle(&mut self, context: &mut Context) {
        self.player.settle(context);
        self.notice_moves();
        self.lesson().into_iter().for_each(|mut keys| keys.settle());
        let lesson = self.subject.lesson.as_ref().filter(|_| self.cursor.is_on);
        let held_back = lesson.and_then(|it| it.words_after_prediction(self.cursor.number));
        self.player.pose(self.asking().is_some(), held_back);
        let ViewState { overlay, panels, .. } = self.view;
        let is_tree_large = panels.lead == Some(Panel::Tree);
        let root_depth = self.zoom.settle(self.player.runs(), is_tree_large);
        let needs = Needs {
            hidden: self.hidden(),
            overlay,
            answer: true,
            times: true,
            earlier: true,
            costs: panels.lead == Some(Panel::Savings),
            tree: (is_tree_large || panels.parts.has(Part::Tree)).then_some(root_depth),
        };
        self.player.prepare(needs, context);
        self.safety.settle(self.player.runs().active().method.typed(), context);
        self.notice_beaten(context);
    }
}
