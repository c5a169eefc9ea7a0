//! The keys that move the viewer through time: steps, jumps, play, stops and answers.

use super::Viewer;
use super::gate::Move;
use crate::catalogue::say;
use crate::library::Lesson;
use crate::maze::Direction;
use crate::teach::{Overrides, method};
use crate::timeline::{MAX_STEPS, Target};
use crate::tui::action::Action;
use crate::tui::state::Context;

impl Viewer {
    pub(super) fn travel(&mut self, action: Action, context: &mut Context) {
        let step = self.stage.intended_step();
        let is_forward = matches!(action, Action::Forward | Action::Move(Direction::Down));
        let target = match action {
            Action::Answer(digit) => return self.reveal(Some(digit), context),
            Action::Forward | Action::Move(Direction::Down) if self.has_question() => {
                return self.reveal(None, context);
            }
            Action::Forward | Action::Backward | Action::Move(_)
                if let Some(step) = self.step_on_winning_walk(is_forward) =>
            {
                self.playback.playing = false;
                return self.go_along(step, context);
            }
            Action::WinningWalk => return self.follow_winning_walk(context),
            Action::Forward | Action::Move(Direction::Down) => Target::Step(step + 1),
            Action::Backward | Action::Move(_) => Target::Step(step.saturating_sub(1)),
            Action::First => Target::Step(0),
            Action::Last => Target::Step(MAX_STEPS),
            Action::Over => Target::Over { at_most: MAX_STEPS },
            Action::Out => Target::Out,
            Action::NextMark => Target::NextMark,
            Action::PreviousMark => Target::PreviousMark,
            Action::Point(block) => Target::NextOn(block),
            Action::Scrub(share) => {
                Target::Step((share * self.stage.leader().timeline.counted() as f64).round() as u64)
            }
            Action::NextStop => return self.next_stop(context),
            Action::Difference => return self.go(Move::ToDifference, context),
            Action::NextWrongCut => return self.jump(Move::ToWrongCut, context),
            Action::Play => return self.play_or_pause(context),
            Action::Tick => return self.play_on(context),
            Action::Faster => return self.playback.shift(1),
            Action::Slower => return self.playback.shift(-1),
            _ => return,
        };
        self.jump(Move::To(target), context);
    }

    /// Goes to a step that the user has typed.
    pub(crate) fn jump_to_step(&mut self, step: u64, context: &mut Context) {
        let total = self.shown().spoilers.and_then(|spoilers| spoilers.total);
        if let Some(steps) = total.filter(|&total| step > total + 1 && !self.stage.is_comparing()) {
            context.say(say!("run-is-shorter", steps));
        }
        self.jump(Move::To(Target::Step(step)), context);
    }

    pub(super) fn jump(&mut self, wanted: Move, context: &mut Context) {
        self.playback.playing = false;
        self.outlook.camera.centre = None;
        self.go(wanted, context);
    }

    fn play_or_pause(&mut self, context: &mut Context) {
        self.playback.playing = !self.playback.playing;
        if self.has_question() {
            self.reveal(None, context);
        } else if self.playback.playing && !self.stage.can_go_on() {
            self.go(Move::To(Target::Step(0)), context);
        }
    }

    fn play_on(&mut self, context: &mut Context) {
        if self.playback.playing && !self.stage.is_moving() {
            if let Some(step) = self.step_on_winning_walk(true) {
                return self.go_along(step, context);
            }
            let step = self.stage.intended_step() + self.playback.steps_a_tick();
            self.go(Move::To(Target::Step(step)), context);
        }
    }

    fn reveal(&mut self, prediction: Option<u8>, context: &mut Context) {
        let step = self.stage.asked_run().timeline.step();
        self.playback.playing = false;
        if let Some(score) = &mut self.score
            && self.stage.quiz.reveal(prediction, step, score)
        {
            self.go(Move::ToAnswer(step + 1), context);
        }
    }

    /// Whether `overrides` give the very run that the lesson's stops were written for.
    fn fits(&self, lesson: &Lesson, overrides: &Overrides) -> bool {
        let [ours, its] = [overrides, &lesson.overrides].map(|it| it.resolve(&self.subject.case));
        ours.is_ok_and(|ours| its.is_ok_and(|its| ours.runs_like(&its)))
    }

    /// The lesson, if the first run is the one that it was written for.
    pub(super) fn lesson_as_written(&self) -> Option<&Lesson> {
        self.lesson().filter(|lesson| self.fits(lesson, self.overrides()))
    }

    /// If keys have changed the run, the lesson's own comes back, and it goes on where it was.
    fn next_stop(&mut self, context: &mut Context) {
        let Some(lesson) = self.lesson().cloned() else { return };
        let as_written = self.lesson_as_written().is_some();
        let after = if as_written { Some(self.stage.intended_step()) } else { self.last_stop };
        let next = lesson.stops.iter().find(|stop| Some(stop.step) > after);
        let Some(stop) = next.or(lesson.stops.last().filter(|_| !as_written)) else {
            return context.say(say!("last-stop"));
        };
        if !as_written {
            let mut overrides = context.flags.or(&lesson.overrides);
            if let (false, Ok(own)) =
                (self.fits(&lesson, &overrides), lesson.overrides.resolve(&self.subject.case))
            {
                let (case, method) = (own.puzzle().summary(), method::name(&own));
                return context.say(say!("flags-override-lesson", case, method));
            }
            // What the user has typed stays, switched off.
            if let Some(theirs) = &self.stage.run().overrides.typed
                && !overrides.typed.get_or_insert_default().keep(theirs)
            {
                context.say(say!("typed-not-kept"));
            }
            self.restart(|_| overrides.clone(), context);
        }
        self.last_stop = Some(stop.step);
        self.jump(Move::ToStop(stop.step), context);
    }

    pub(super) fn settle_travel(&mut self, context: &mut Context) {
        match self.stage.take_difference() {
            Some(Some(step)) => {
                context.say(say!("first-difference", step));
                self.jump(Move::To(Target::Step(step)), context);
            }
            Some(None) => context.say(say!("no-difference")),
            None => {}
        }
        self.stage.settle(self.is_asking(), context);
        if !self.stage.is_moving() && (!self.stage.can_go_on() || self.has_question()) {
            self.playback.playing = false;
        }
    }
}
