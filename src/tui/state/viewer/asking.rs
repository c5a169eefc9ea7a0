//! A stop's question: putting it, taking a choice, and noticing what the learner has passed.

use super::Viewer;
use crate::catalogue::say;
use crate::course::{Answering, Deed, Stop};
use crate::run::Overrides;
use crate::tui::state::Context;
use crate::words::Question;

impl Viewer {
    /// Returns the stop that is putting its question, with its number.
    pub(in crate::tui::state) fn asking(&self) -> Option<(usize, &Stop)> {
        let number = self.cursor.number.filter(|_| self.cursor.is_on && self.cursor.is_held)?;
        Some((number, self.subject.lesson.as_ref()?.stops.get(number)?))
    }

    /// It is a stop's own, or else a prediction.
    pub(super) fn question(&self) -> Option<Question> {
        self.asking().and_then(|(_, stop)| stop.question()).or(self.player.quiz.question.clone())
    }

    pub(super) fn choose(&mut self, key: u8) {
        if self.question().is_some_and(|question| self.player.quiz.try_choice(&question, key)) {
            self.passed = self.cursor.number;
            self.show_answer(true);
        }
    }

    pub(in crate::tui::state) fn show_answer(&mut self, is_right: bool) {
        let quiz = &mut self.player.quiz;
        (self.cursor.is_held, quiz.was_right, quiz.wrong) = (false, is_right, Vec::new());
    }

    /// The run has to be the stop's own but for a formula, and every cut has to be known to be right.
    pub(super) fn notice_beaten(&mut self, context: &mut Context) {
        let Some(stop) = self.subject.lesson.as_ref().map(|it| it.stop(self.cursor.number)) else {
            return;
        };
        let (Answering::Beating(most), run) = (&stop.answering, self.runs().active()) else {
            return;
        };
        let as_written =
            Overrides { typed: stop.setup.overrides.typed.clone(), ..run.overrides.clone() };
        let (cuts, end) = (run.wrong_cuts(), run.timeline.walk().and_then(|it| it.end()));
        let nodes = end.map(|end| end.counters.entered).filter(|nodes| nodes < most);
        let is_fair = cuts.is_complete
            && cuts.found.is_empty()
            && as_written.runs_like(&stop.setup.overrides, &self.subject.case);
        let nodes = nodes.filter(|_| is_fair);
        if let Some(nodes) = nodes.filter(|_| !self.has_beaten) {
            self.passed = self.cursor.number;
            context.say(say!("challenge-met", nodes));
        }
        self.has_beaten = nodes.is_some();
    }

    /// A lesson that checks nothing is finished by coming to its end.
    pub(in crate::tui::state) fn take_deeds(&mut self) -> Vec<Deed> {
        let Some(lesson) = &self.subject.lesson else { return Vec::new() };
        let is_at_end = match lesson.stops.len().checked_sub(1) {
            None => self.runs().have_ended(),
            last => self.cursor.number == last && !self.cursor.is_held,
        };
        let finished = (is_at_end && !lesson.asks_after(None)).then_some(Deed::Finished);
        let passed = self.passed.take().map(Deed::Passed);
        [Deed::Visited(self.cursor.number)].into_iter().chain(passed).chain(finished).collect()
    }
}
