//! The viewer's side of writing a lesson: what there is to record, and taking in a changed lesson.

use super::{LessonCursor, Subject, Viewer};
use crate::course::{Stop, StopEdit, StopText};
use crate::run::Setup;
use crate::tui::state::Context;

impl Viewer {
    /// Returns the step on screen as a stop, and the words that it has already.
    pub(in crate::tui::state) fn recording(
        &self,
        file: usize,
        case: usize,
    ) -> (StopEdit, StopText) {
        let mut runs = self.runs().overrides().into_iter();
        let (overrides, beside) = (runs.next().unwrap_or_default(), runs.next());
        let (overlay, panels) = (self.view.overlay, self.view.panels);
        let lesson = self.subject.lesson.as_ref().filter(|lesson| {
            let own = lesson.opening.setup.overrides.puzzle(&self.subject.case);
            own.is_ok_and(|own| own.problem() == self.puzzle().problem())
        });
        let after = self.cursor.number.filter(|_| lesson.is_some());
        // With another look, it is another stop on the same step.
        let same = lesson.map(|it| it.stop(after)).filter(|stop| {
            self.cursor.is_on
                && stop.setup.overlay.and_then(|it| it.on(self.puzzle().problem())) == overlay
                && stop.setup.panels.names() == panels.names()
        });
        let words = same.map(Stop::words);
        let recording = StopEdit {
            file,
            case,
            lesson: lesson.cloned(),
            after,
            replaces: same.is_some(),
            step: self.runs().intended_step(),
            setup: Setup { overrides, beside, overlay, panels },
        };
        (recording, words.unwrap_or_default())
    }

    pub(in crate::tui::state) fn take_recorded(&mut self, subject: Subject, stop: Option<usize>) {
        let before = self.cursor.number.and_then(|number| number.checked_sub(1));
        self.cursor =
            LessonCursor { number: stop.or(before), is_on: stop.is_some(), is_held: false };
        self.player.forget_switch();
        self.subject = subject;
    }

    /// Stays where it is, unless the stop that it is on has been changed.
    pub(in crate::tui::state) fn take_reloaded(&mut self, subject: Subject, context: &mut Context) {
        let (old, number) =
            (std::mem::replace(&mut self.subject, subject).lesson, self.cursor.number);
        let (Some(old), Some(new)) = (old, &self.subject.lesson) else {
            return self.cursor = LessonCursor::default();
        };
        let was = old.stop(number);
        let is_same = |it: &Stop| (it.step, &it.setup) == (was.step, &was.setup);
        let number = number.and_then(|number| match new.stops.get(number).is_some_and(is_same) {
            true => Some(number),
            false => new
                .stops
                .iter()
                .position(is_same)
                .or(Some(number.min(new.stops.len().checked_sub(1)?))),
        });
        let (stop, quiz) = (new.stop(number).clone(), new.quiz);
        let has_changed = !is_same(&stop) && (self.cursor.is_on || number.is_none());
        self.cursor.is_held =
            stop.ask.is_some() && (self.cursor.is_held || was.ask.is_none() && self.cursor.is_on);
        self.cursor.number = number;
        if quiz != old.quiz {
            self.player.set_asking(quiz);
        }
        if has_changed && let Some(mut keys) = self.lesson() {
            keys.present(number, true, context);
        }
    }
}
