//! Where the viewer stands in its lesson, and the keys that go from stop to stop.

use super::Subject;
use super::player::Player;
use super::quiz::Move;
use super::view::ViewState;
use crate::catalogue::say;
use crate::course::{Lesson, Stop};
use crate::maze::Puzzle;
use crate::run::timeline::{MAX_STEPS, Target};
use crate::run::{Overrides, Run, Runs, Setup};
use crate::tui::state::Context;
use crate::words::names;

/// It is at the stop that was visited last. Before the first, it is at the lesson's opening.
#[derive(Clone, Copy, Default)]
pub(crate) struct LessonCursor {
    pub number: Option<usize>,
    /// The viewer is on that stop, or on its way there.
    pub is_on: bool,
    /// Its question has been put, and not yet answered. Stepping back does not give that away.
    pub is_held: bool,
}

/// The lesson's keys, with the parts of the viewer that a stop sets.
pub(crate) struct LessonKeys<'a> {
    pub(super) lesson: &'a Lesson,
    pub(super) case: &'a Puzzle,
    pub(super) cursor: &'a mut LessonCursor,
    pub(super) player: &'a mut Player,
    pub(super) view: &'a mut ViewState,
}

pub(super) fn has_first_run_of(stop: &Stop, runs: &Runs, case: &Puzzle) -> bool {
    runs.first().overrides.runs_like(&stop.setup.overrides, case)
}

impl LessonCursor {
    /// Returns the lesson, if the first run is one that it was written for.
    pub(super) fn lesson_as_written<'a>(
        self,
        subject: &'a Subject,
        runs: &Runs,
    ) -> Option<&'a Lesson> {
        subject.lesson.as_ref().filter(|lesson| {
            [lesson.stop(self.number), &lesson.opening]
                .iter()
                .any(|it| has_first_run_of(it, runs, &subject.case))
        })
    }
}

impl LessonKeys<'_> {
    pub(crate) fn number(&self) -> Option<usize> {
        self.cursor.number
    }

    fn has_runs_of(&self, stop: &Stop) -> bool {
        stop.setup.has_runs(&self.player.runs().overrides(), self.case)
    }

    /// A single step onto a stop puts its question. Jumping and playing pass it by.
    pub(super) fn ask_on_stepping_to(&mut self, step: u64) {
        let number = self.stop_on(step).filter(|&it| self.lesson.stops[it].ask.is_some());
        if number.is_some() && self.player.runs().intended_step() == step {
            *self.cursor = LessonCursor { number, is_on: true, is_held: true };
        }
    }

    /// Of several stops on a step, returns the next from the last that was visited.
    fn stop_on(&self, step: u64) -> Option<usize> {
        let (from, stops) = (self.cursor.number.unwrap_or(0), &self.lesson.stops);
        let mut numbers = (from..stops.len()).chain((0..from.min(stops.len())).rev());
        numbers.find(|&it| stops[it].step == step && self.has_runs_of(&stops[it]))
    }

    /// If keys have changed the run, the lesson goes on from where it was left.
    fn next_stop(&self) -> Option<usize> {
        let (lesson, number, now) =
            (self.lesson, self.cursor.number, self.player.runs().intended_step());
        let after = number.map_or(0, |number| number + 1);
        let next = match self.has_runs_of(lesson.stop(number)) {
            _ if self.cursor.is_on => after,
            true => {
                let mut stretch = lesson.stretch_of(number);
                let end = stretch.end;
                // A quiz may have shown its answer on the step of the next stop.
                let is_due = |it: usize| it >= after && self.player.quiz.feedback.is_some();
                stretch
                    .find(|&it| lesson.stops[it].step + u64::from(is_due(it)) > now)
                    .unwrap_or(end)
            }
            false => after.min(lesson.stops.len().checked_sub(1)?),
        };
        (next < lesson.stops.len()).then_some(next)
    }

    /// `Some(None)` is the opening.
    fn previous_stop(&self) -> Option<Option<usize>> {
        let (lesson, number, now) =
            (self.lesson, self.cursor.number, self.player.runs().intended_step());
        let has_runs = self.has_runs_of(lesson.stop(number));
        let previous = match number {
            Some(0) if self.cursor.is_on && lesson.opens_on_stop() => return None,
            Some(number) if self.cursor.is_on => number.checked_sub(1),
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

    pub(super) fn go_to_neighbour(&mut self, forward: bool, context: &mut Context) {
        match if forward { self.next_stop().map(Some) } else { self.previous_stop() } {
            Some(number) => _ = self.go_to_stop(number, context),
            None => context.say(if forward { say!("last-stop") } else { say!("first-stop") }),
        }
    }

    /// This is a clicker's key. Backwards, an answer goes to its question. Returns false if the
    /// lesson has no more to show.
    pub(crate) fn turn_page(&mut self, forward: bool, context: &mut Context) -> bool {
        let LessonCursor { number, is_on, is_held } = *self.cursor;
        match forward {
            true if self.lesson.stops.is_empty()
                && self.player.quiz.is_running(self.player.runs()) =>
            {
                self.player.jump(Move::To(Target::Step(MAX_STEPS)), context);
                true
            }
            true => self.next_stop().is_some_and(|next| self.present(Some(next), true, context)),
            false if is_on && !is_held && self.lesson.stop(number).ask.is_some() => {
                self.present(number, true, context)
            }
            false => {
                self.previous_stop().is_some_and(|previous| self.present(previous, false, context))
            }
        }
    }

    pub(crate) fn turn_to_last_page(&mut self, context: &mut Context) {
        if let last @ Some(_) = self.lesson.stops.len().checked_sub(1) {
            self.present(last, false, context);
        }
    }

    /// Goes to a stop, and leaves nothing on screen of what other keys have done.
    pub(crate) fn present(
        &mut self,
        number: Option<usize>,
        asks: bool,
        context: &mut Context,
    ) -> bool {
        let Stop { step, setup, .. } = self.lesson.stop(number);
        self.player.quiz.ask_again(*step);
        let has_gone = self.go_to_stop(number, context);
        if has_gone {
            self.view.set(setup.overlay, setup.panels, self.player.runs().puzzle().problem());
            self.cursor.is_held &= asks;
        }
        has_gone
    }

    /// Returns false if a flag has changed the run that its words are about.
    fn go_to_stop(&mut self, number: Option<usize>, context: &mut Context) -> bool {
        let (stop, opening) = (self.lesson.stop(number), &self.lesson.opening.setup);
        if !self.has_runs_of(stop) && !self.restore_runs(&stop.setup, context) {
            return false;
        }
        // What no stop changes stays as the user's keys have it.
        let settings = || self.lesson.stops.iter().map(|stop| &stop.setup);
        let overlay = if settings().any(|it| it.overlay != opening.overlay) {
            stop.setup.overlay
        } else {
            self.view.overlay
        };
        let panels = if settings().any(|it| it.panels != opening.panels) {
            stop.setup.panels
        } else {
            self.view.panels
        };
        self.view.set(overlay, panels, self.player.runs().puzzle().problem());
        self.player.jump(Move::ToStop(stop.step), context);
        // This move does not leave a stop, so nothing else is to notice it.
        self.player.take_move();
        self.view.camera.centre = None;
        *self.cursor =
            LessonCursor { number, is_on: number.is_some(), is_held: stop.ask.is_some() };
        true
    }

    fn restore_runs(&mut self, setup: &Setup, context: &mut Context) -> bool {
        let Ok(own) = setup.overrides.resolve(self.case) else { return false };
        let mut wanted = setup.runs();
        wanted[0] = context.flags.or(&wanted[0]);
        if !wanted[0].runs_like(&setup.overrides, self.case) {
            context.say(say!(
                "flags-override-lesson",
                case = own.puzzle().summary(),
                method = names::method(&own)
            ));
            return false;
        }
        if !self.keep_typed(&mut wanted[0]) {
            context.say(say!("typed-not-kept"));
        }
        self.player.change_runs(|runs, _| {
            let mut old = std::mem::take(runs).into_iter();
            for overrides in wanted {
                let kept = old.next().filter(|run| run.overrides == overrides);
                runs.push(
                    kept.unwrap_or_else(|| Run::new(&own.puzzle(), overrides, &mut context.worker)),
                );
            }
            runs.len() - 1
        });
        true
    }

    /// What the user has typed stays, switched off. Returns false if there is no room for it.
    fn keep_typed(&self, wanted: &mut Overrides) -> bool {
        let Some(present) = &self.player.runs().active().overrides.typed else { return true };
        let stops = || [&self.lesson.opening].into_iter().chain(&self.lesson.stops);
        let mut theirs = present.clone();
        for (slot, formula) in present.all() {
            let mut own = stops().flat_map(|it| &it.setup.overrides.typed).flat_map(|it| it.all());
            if own.any(|(_, own)| own == formula) {
                theirs.put(slot, None);
            }
        }
        wanted.typed.get_or_insert_default().keep(&theirs)
    }

    /// Notices that other keys have left a stop, or come to one.
    pub(super) fn settle(&mut self) {
        let (LessonCursor { number, is_on, is_held }, runs) = (*self.cursor, self.player.runs());
        let stop = self.lesson.stop(number);
        let (is_on, is_held) =
            (is_on && self.has_runs_of(stop), is_held && has_first_run_of(stop, runs, self.case));
        *self.cursor = match is_on || runs.is_moving() || self.player.quiz.feedback.is_some() {
            true => LessonCursor { number, is_on, is_held },
            false => match self.stop_on(runs.step()) {
                None => LessonCursor { number, is_on, is_held: is_held && runs.step() < stop.step },
                here => {
                    LessonCursor { number: here, is_on: true, is_held: is_held && here == number }
                }
            },
        };
    }
}
