//! Ask mode: predict, reveal, and keep score.

use std::collections::HashSet;

use crate::teach::Question;
use crate::timeline::Timeline;

#[derive(Default)]
pub(crate) struct Quiz {
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
    pub right: u32,
    pub answered: u32,
    /// The steps of this run whose question has been revealed, so that none is scored twice.
    revealed: HashSet<u64>,
}

pub(crate) struct Verdict {
    /// `None` if the answer was revealed without a prediction.
    pub correct: Option<bool>,
    pub text: String,
}

impl Quiz {
    /// Puts this step's question, unless the last one is still being explained.
    pub(crate) fn pose(&mut self, timeline: &Timeline) {
        let is_due = self.verdict.is_none() && !self.revealed.contains(&timeline.step());
        self.question = is_due.then(|| Question::at(timeline)).flatten();
    }

    pub(crate) fn move_on(&mut self) {
        (self.question, self.verdict) = (None, None);
    }

    pub(crate) fn start_new_run(&mut self) {
        self.move_on();
        self.revealed.clear();
    }

    /// Scores the prediction, if there is one. True if a step forward now shows the answer.
    pub(crate) fn reveal(&mut self, prediction: Option<u8>, step: u64) -> bool {
        let is_valid = |question: &mut Question| {
            prediction.is_none_or(|digit| question.choice(digit).is_some())
        };
        let Some(question) = self.question.take_if(is_valid) else { return false };
        let correct = prediction.map(|digit| digit == question.right);
        self.answered += u32::from(correct.is_some());
        self.right += u32::from(correct == Some(true));
        self.revealed.insert(step);
        let opening = match correct {
            Some(true) => "Right:",
            Some(false) => "Not so. The answer is:",
            None => "The answer is:",
        };
        let text = format!(
            "{opening} {}. {}",
            question.choice(question.right).unwrap_or_default(),
            question.explanation
        );
        self.verdict = Some(Verdict { correct, text });
        question.shown_by_next_step
    }
}
