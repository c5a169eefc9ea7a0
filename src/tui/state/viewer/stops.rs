//! Where the viewer stands in its lesson, and going from stop to stop.

use super::Viewer;
use super::gate::Move;
use super::run::Run;
use crate::catalogue::say;
use crate::course::{Lesson, Stop};
use crate::teach::{Overrides, Setting, method};
use crate::timeline::{MAX_STEPS, Target};
use crate::tui::state::Context;

/// The stop that was visited last. Before the first, it is the lesson's opening.
#[derive(Clone, Copy, Default)]
pub(crate) struct Visit {
    pub number: Option<usize>,
    /// The viewer is on it, or on its way there.
    pub is_on: bool,
    /// Its question has been put, and not yet answered.
    pub is_held: bool,
}

impl Viewer {
    fn has_first_run_of(&self, stop: &Stop) -> bool {
        self.overrides().runs_like(&stop.setting.overrides, &self.subject.case)
    }

    pub(super) fn has_runs_of(&self, stop: &Stop) -> bool {
        stop.setting.has_runs(&self.stage.overrides(), &self.subject.case)
    }

    /// The lesson, if the first run is one that it was written for.
    pub(super) fn lesson_as_written(&self) -> Option<&Lesson> {
        self.lesson().filter(|lesson| {
            self.has_first_run_of(lesson.stop(self.visit.number))
                || self.has_first_run_of(&lesson.opening)
        })
    }

    /// The steps of the stops on this run.
    pub(super) fn stop_steps(&self) -> Vec<u64> {
        let stops = self.lesson().into_iter().flat_map(|lesson| &lesson.stops);
        stops.filter(|stop| self.has_first_run_of(stop)).map(|stop| stop.step).collect()
    }

    /// Whether the answer to a stop's question is being held back. Stepping back does not give it away.
    pub(super) fn holds_answer(&self) -> bool {
        self.visit.is_held && self.lesson().is_some()
    }

    pub(super) fn is_at_question_of_stop(&self) -> bool {
        self.holds_answer() && self.visit.is_on
    }

    /// A single step onto a stop puts its question. Jumping and playing pass it by.
    pub(super) fn ask_on_stepping_to(&mut self, step: u64) {
        let Some(lesson) = self.lesson().filter(|_| self.stage.intended_step() == step) else {
            return;
        };
        if let Some(number) =
            self.stop_on(lesson, step).filter(|&it| lesson.stops[it].ask.is_some())
        {
            self.visit = Visit { number: Some(number), is_on: true, is_held: true };
        }
    }

    /// Of several, the next from the last that was visited.
    fn stop_on(&self, lesson: &Lesson, step: u64) -> Option<usize> {
        let (from, all) = (self.visit.number.unwrap_or(0), lesson.stops.len());
        let mut numbers = (from..all).chain((0..from.min(all)).rev());
        numbers.find(|&it| lesson.stops[it].step == step && self.has_runs_of(&lesson.stops[it]))
    }

    /// If keys have changed the run, the lesson goes on from where it was left.
    fn next_stop(&self, lesson: &Lesson) -> Option<usize> {
        let (number, now) = (self.visit.number, self.stage.intended_step());
        let after = number.map_or(0, |number| number + 1);
        let next = match self.has_runs_of(lesson.stop(number)) {
            _ if self.visit.is_on => after,
            true => {
                let mut stretch = lesson.stretch_of(number);
                let end = stretch.end;
                // A quiz may have shown its answer on the step of the next stop.
                let is_due = |it: usize| it >= after && self.stage.quiz.verdict.is_some();
                stretch
                    .find(|&it| lesson.stops[it].step + u64::from(is_due(it)) > now)
                    .unwrap_or(end)
            }
            false => after.min(lesson.stops.len().checked_sub(1)?),
        };
        (next < lesson.stops.len()).then_some(next)
    }

    /// `Some(None)` is the opening.
    fn previous_stop(&self, lesson: &Lesson) -> Option<Option<usize>> {
        let (number, now) = (self.visit.number, self.stage.intended_step());
        let has_runs = self.has_runs_of(lesson.stop(number));
        let previous = match number {
            Some(0) if self.visit.is_on && lesson.opens_on_stop() => return None,
            Some(number) if self.visit.is_on => number.checked_sub(1),
            None if has_runs && now == lesson.opening.step => return None,
            _ if has_runs => {
                let stretch = lesson.stretch_of(number);
                let earlier = stretch.clone().rfind(|&it| lesson.stops[it].step < now);
                earlier.or(stretch.start.checked_sub(1))
            }
            _ => number,
        };
        Some(previous.or(lesson.opens_on_stop().then_some(0)))
    }

    pub(super) fn go_to_next_stop(&mut self, context: &mut Context) {
        match self.lesson().and_then(|lesson| self.next_stop(lesson)) {
            Some(next) => drop(self.go_to_stop(Some(next), context)),
            None => context.say(say!("last-stop")),
        }
    }

    pub(super) fn go_to_previous_stop(&mut self, context: &mut Context) {
        match self.lesson().and_then(|lesson| self.previous_stop(lesson)) {
            Some(previous) => drop(self.go_to_stop(previous, context)),
            None => context.say(say!("first-stop")),
        }
    }

    /// A clicker's key for forwards. False if the lesson has no more to show.
    pub(crate) fn turn_page(&mut self, context: &mut Context) -> bool {
        let Some(lesson) = self.lesson() else { return false };
        if lesson.stops.is_empty() && self.is_quizzing() {
            self.jump(Move::To(Target::Step(MAX_STEPS)), context);
            return true;
        }
        self.next_stop(lesson).is_some_and(|next| self.present(Some(next), true, context))
    }

    /// The same pages in reverse, so an answer goes back to its question.
    pub(crate) fn turn_page_back(&mut self, context: &mut Context) -> bool {
        let Some(lesson) = self.lesson() else { return false };
        let Visit { number, is_on, is_held } = self.visit;
        if is_on && !is_held && lesson.stop(number).ask.is_some() {
            return self.present(number, true, context);
        }
        self.previous_stop(lesson).is_some_and(|previous| self.present(previous, false, context))
    }

    pub(crate) fn turn_to_last_page(&mut self, context: &mut Context) {
        let last = self.lesson().and_then(|lesson| lesson.stops.len().checked_sub(1));
        if last.is_some() {
            self.present(last, false, context);
        }
    }

    /// Goes to a stop, and leaves nothing on screen of what other keys have done.
    pub(super) fn present(
        &mut self,
        number: Option<usize>,
        asks: bool,
        context: &mut Context,
    ) -> bool {
        let Some(stop) = self.lesson().map(|lesson| lesson.stop(number).clone()) else {
            return false;
        };
        self.stage.quiz.ask_again(stop.step);
        let has_gone = self.go_to_stop(number, context);
        if has_gone {
            self.outlook.set(stop.setting.overlay, stop.setting.panels, self.kind());
            self.visit.is_held &= asks;
        }
        has_gone
    }

    /// False if a flag has changed the run that its words are about.
    fn go_to_stop(&mut self, number: Option<usize>, context: &mut Context) -> bool {
        let Some(lesson) = self.lesson().cloned() else { return false };
        let (stop, opening) = (lesson.stop(number), &lesson.opening.setting);
        if !self.has_runs_of(stop) && !self.restore_runs(&lesson, &stop.setting, context) {
            return false;
        }
        // What no stop changes stays as the user's keys have it.
        let settings = || lesson.stops.iter().map(|stop| &stop.setting);
        let overlay = match settings().any(|it| it.overlay != opening.overlay) {
            true => stop.setting.overlay,
            false => self.outlook.overlay,
        };
        let panels = match settings().any(|it| it.panels != opening.panels) {
            true => stop.setting.panels,
            false => self.outlook.panels(),
        };
        self.outlook.set(overlay, panels, self.kind());
        self.jump(Move::ToStop(stop.step), context);
        let (is_on, is_held) = (number.is_some(), stop.ask.is_some());
        self.visit = Visit { number, is_on, is_held };
        true
    }

    fn restore_runs(&mut self, lesson: &Lesson, setting: &Setting, context: &mut Context) -> bool {
        let (case, mut wanted) = (&self.subject.case, setting.runs());
        let Ok(own) = setting.overrides.resolve(case) else { return false };
        wanted[0] = context.flags.or(&wanted[0]);
        if !wanted[0].runs_like(&setting.overrides, case) {
            let (case, method) = (own.puzzle().summary(), method::name(&own));
            context.say(say!("flags-override-lesson", case, method));
            return false;
        }
        if !self.keep_typed(lesson, &mut wanted[0]) {
            context.say(say!("typed-not-kept"));
        }
        self.stage.rebuild(|runs, _| {
            let mut old = std::mem::take(runs).into_iter();
            for overrides in wanted {
                let kept = old.next().filter(|run| run.overrides == overrides);
                runs.push(
                    kept.unwrap_or_else(|| {
                        Run::new(&own.puzzle(), overrides, &mut context.effects)
                    }),
                );
            }
            runs.len() - 1
        });
        true
    }

    /// What the user has typed stays, switched off. False if there is no room for it.
    fn keep_typed(&self, lesson: &Lesson, wanted: &mut Overrides) -> bool {
        let Some(present) = &self.stage.run().overrides.typed else { return true };
        let stops = || [&lesson.opening].into_iter().chain(&lesson.stops);
        let mut theirs = present.clone();
        for (slot, formula) in present.all() {
            let mut own =
                stops().flat_map(|it| &it.setting.overrides.typed).flat_map(|it| it.all());
            if own.any(|(_, own)| own == formula) {
                theirs.put(slot, None);
            }
        }
        wanted.typed.get_or_insert_default().keep(&theirs)
    }

    /// Notices that other keys have left a stop, or come to one.
    pub(super) fn settle_stops(&mut self) {
        let Some(lesson) = self.lesson() else { return };
        let (mut visit, now) = (self.visit, self.stage.leader().timeline.step());
        let stop = lesson.stop(visit.number);
        visit.is_on = visit.is_on && self.has_runs_of(stop);
        visit.is_held = visit.is_held && self.has_first_run_of(stop);
        if !visit.is_on && !self.stage.is_moving() && self.stage.quiz.verdict.is_none() {
            visit = match self.stop_on(lesson, now) {
                None => Visit { is_held: visit.is_held && now < stop.step, ..visit },
                number => {
                    Visit { number, is_on: true, is_held: visit.is_held && number == visit.number }
                }
            };
        }
        self.visit = visit;
        self.playback.playing &= !self.is_at_question_of_stop();
        self.stage.veil(self.is_at_question_of_stop());
    }
}
