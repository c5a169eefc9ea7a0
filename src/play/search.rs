//! Being the search. The learner makes one of its decisions, and the picture shows what it did.

use super::decision::{Decision, Idea};
use super::{Board, Input, Remark, Side, Stage};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::picture;
use crate::run::{Hidden, Needs, Overlay, Runs, Worker};
use crate::search::Rule;
use crate::text::joined;
use crate::words::Question;
use crate::words::aside::Aside;

pub(super) struct SearchGame {
    idea: Idea,
    decision: Decision,
    runs: Runs,
    earlier: Option<Runs>,
    /// These wrong choices have been tried.
    wrong: Vec<u8>,
    /// Once the answer is out, it says whether the learner has picked it.
    is_picked: Option<bool>,
}

impl SearchGame {
    pub(super) fn new(idea: Idea, maze: &Puzzle, decision: Decision, worker: &mut Worker) -> Self {
        let mut runs_at = |step| {
            let mut runs = Runs::new(maze, vec![idea.overrides()], worker);
            runs.go_to(step);
            runs
        };
        let (runs, earlier) = (runs_at(decision.steps[0]), decision.earlier.map(runs_at));
        Self { idea, decision, runs, earlier, wrong: Vec::new(), is_picked: None }
    }

    fn question(&self) -> Question {
        Question::of(&self.decision.prompt, &self.decision.choices)
    }

    /// With two or three choices, only a first try shows anything.
    pub(super) fn stage(&self) -> Stage {
        match self.is_picked {
            Some(is_picked) => Stage::Over { is_won: is_picked && self.wrong.is_empty() },
            None => Stage::Deciding,
        }
    }

    pub(super) fn act(&mut self, input: Input) {
        self.is_picked = match input {
            _ if self.is_picked.is_some() => return,
            Input::Digit(digit) => match self.question().choice(digit) {
                Some(choice) if choice.why_not.is_none() => Some(true),
                Some(_) => return self.wrong.push(digit),
                None => return,
            },
            Input::Enter | Input::GiveUp => Some(false),
            _ => return,
        };
        self.runs.go_to(self.decision.steps[1]);
    }

    fn hidden(&self) -> Hidden {
        if self.is_picked.is_some() { Hidden::Outcome } else { Hidden::ThisStep }
    }

    pub(super) fn settle(&mut self, worker: &mut Worker) {
        self.runs.settle(worker);
        self.runs.prepare(Needs { hidden: self.hidden(), ..Needs::default() }, worker);
    }

    pub(super) fn board(&self) -> Board<'_> {
        let run = self.runs.shown(self.hidden(), None).runs.swap_remove(0);
        let is_over = self.is_picked.is_some();
        let rooms = (is_over && self.earlier.is_some()).then_some(Overlay::Proof(Rule::Room));
        let side = match &self.earlier {
            Some(runs) => {
                Side::Earlier(picture::of_step(runs.shown(Hidden::Outcome, None).run(), rooms))
            }
            None => Side::Law {
                aside: Aside::of(&run, false).filter(|_| self.idea == Idea::Bound),
                law: self.idea.law().map(|it| it.to_string()).unwrap_or_default(),
            },
        };
        let why = self.decision.explanation.to_string();
        let remark = match self.is_picked {
            Some(true) if self.wrong.is_empty() => Remark::right(why),
            Some(true) => Remark::right(joined([why, say!("decide-second-try")])),
            _ => Remark::answer(why),
        };
        Board {
            title: say!("play-title-search"),
            scene: picture::of_step(&run, rooms),
            run,
            cursor: self.decision.block.filter(|_| !is_over),
            side,
            remark,
            question: (!is_over).then(|| (self.question(), &self.wrong[..])),
        }
    }
}
