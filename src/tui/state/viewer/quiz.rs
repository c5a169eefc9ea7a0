//! Answering, with as many tries as it takes. Ask mode also keeps score, and lets no question be skipped.

use std::collections::HashSet;

use crate::catalogue::{Text, say};
use crate::run::timeline::{MAX_STEPS, Target};
use crate::run::{Run, Runs};
use crate::words::Question;

#[derive(Default)]
pub(crate) struct Quiz {
    /// There is none outside ask mode.
    pub(super) score: Option<QuizScore>,
    pub(super) question: Option<Question>,
    /// These words of a lesson come with the answer to that question.
    held_back: Option<Text>,
    pub(super) feedback: Option<Feedback>,
    /// These wrong choices have been tried, the latest last.
    pub(super) wrong: Vec<u8>,
    /// The stop's question has just been answered rightly.
    pub(super) was_right: bool,
    /// The questions of these steps have been revealed.
    revealed: HashSet<u64>,
    /// Only the first try at a step counts.
    scored: HashSet<u64>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct QuizScore {
    pub right: u32,
    pub answered: u32,
}

pub(crate) struct Feedback {
    /// Otherwise the answer was asked for.
    pub is_right: bool,
    pub text: Text,
}

/// A move through time. Each one has to be admitted.
pub(super) enum Move {
    To(Target),
    ToDifference,
    ToWrongStep,
    /// The teacher chose the lesson's stops, so they may lie beyond any number of questions.
    ToStop(u64),
}

/// Questions are about the active run, unless only the other has any left.
fn asked_run(runs: &Runs) -> &Run {
    let may_ask = |run: &&Run| Question::can_come_up(&run.method) && !run.timeline.is_at_end();
    [runs.active()].into_iter().chain(runs.all()).find(may_ask).unwrap_or(runs.active())
}

impl Quiz {
    pub(super) fn new(is_on: bool) -> Self {
        Self { score: is_on.then(QuizScore::default), ..Self::default() }
    }

    /// Other runs have other questions, but the score goes on.
    pub(super) fn for_other_runs(&self) -> Self {
        Self { score: self.score, ..Self::default() }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.score.is_some()
    }

    /// The answer is hidden until the runs have ended.
    pub(super) fn is_running(&self, runs: &Runs) -> bool {
        self.is_on() && !runs.have_ended()
    }

    /// Puts this step's question, unless the last one is still being explained.
    pub(super) fn pose(&mut self, runs: &Runs, held_back: Option<&Text>) {
        let run = asked_run(runs);
        let is_due = self.is_on()
            && self.feedback.is_none()
            && !self.revealed.contains(&run.timeline.step());
        (self.question, self.held_back) =
            (is_due.then(|| Question::at(run)).flatten(), held_back.cloned());
    }

    pub(super) fn ask_again(&mut self, step: u64) {
        self.revealed.remove(&step);
        self.scored.remove(&step);
    }

    pub(super) fn move_on(&mut self) {
        (self.question, self.feedback, self.wrong, self.was_right) = Default::default();
    }

    /// Returns whether the choice is right. A wrong one is kept, to be answered with its reason.
    pub(super) fn try_choice(&mut self, question: &Question, key: u8) -> bool {
        let Some(choice) = question.choice(key) else { return false };
        self.wrong.retain(|&tried| tried != key);
        self.wrong.extend(choice.why_not.as_ref().map(|_| key));
        choice.why_not.is_none()
    }

    /// Takes a prediction, or with none gives the answer. Returns the next step, if that shows it.
    pub(super) fn reveal(&mut self, prediction: Option<u8>, runs: &Runs) -> Option<u64> {
        let (question, run) = (self.question.clone()?, asked_run(runs));
        let is_right = prediction.is_some_and(|key| self.try_choice(&question, key));
        if let Some(key) = prediction {
            question.choice(key)?;
            if self.scored.insert(run.timeline.step()) {
                let score = self.score.as_mut()?;
                (score.answered, score.right) =
                    (score.answered + 1, score.right + u32::from(is_right));
            }
            is_right.then_some(())?;
        }
        self.revealed.insert(run.timeline.step());
        let verdict = || Question::at(run).map(|it| it.verdict(is_right, self.held_back.as_ref()));
        let text = Text::in_every_language(|| verdict().unwrap_or_default());
        (self.question, self.feedback, self.wrong) =
            (None, Some(Feedback { is_right, text }), Vec::new());
        question.shown_by_next_step.then(|| run.timeline.step() + 1)
    }

    /// Returns the move, shortened if need be, or why it is refused. Neither depends on how the run ends.
    pub(super) fn admit(&self, wanted: Move, runs: &Runs) -> Result<Move, String> {
        let (now, run) = (runs.intended_step(), asked_run(runs));
        let next_question = || {
            let from = run.intended_step() + u64::from(self.feedback.is_some());
            match Question::next_step(run, from, |step| !self.revealed.contains(&step)) {
                Some(step) if step <= now => Err(say!("question-comes-first")),
                step => Ok(step.unwrap_or(MAX_STEPS)),
            }
        };
        match wanted {
            _ if !self.is_running(runs) => Ok(wanted),
            Move::To(Target::Step(step)) if step > now => {
                Ok(Move::To(Target::Step(step.min(next_question()?))))
            }
            Move::To(Target::Over { .. }) => {
                Ok(Move::To(Target::Over { at_most: next_question()? }))
            }
            Move::To(Target::NextMark | Target::NextOn(_))
            | Move::ToDifference
            | Move::ToWrongStep => Err(say!("would-show-what-lies-ahead")),
            Move::To(
                Target::Step(_) | Target::PreviousMark | Target::Out | Target::Position(_),
            )
            | Move::ToStop(_) => Ok(wanted),
        }
    }
}
