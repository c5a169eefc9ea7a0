//! The one projection of the viewer, and all of it that the screen can see.
//!
//! In ask mode there are no `Spoilers`, and each step is revealed without its future.

use std::sync::Arc;

use super::quiz::{Score, Verdict};
use super::run::Run;
use super::{Badge, Outlook, Playback, Subject, Viewer};
use crate::catalogue::{Text, say};
use crate::files::Title;
use crate::maze::Puzzle;
use crate::picture::{self, Scene};
use crate::search::Method;
use crate::teach::panels::{Bars, Code};
use crate::teach::tree::{Shape, Tree};
use crate::teach::{Question, Revealed, Savings, Secrecy, WrongCut, comparison};
use crate::timeline::Timeline;
use crate::tui::state::Ruling;
use crate::tui::task::Task;

pub(crate) struct Shown<'a> {
    pub title: &'a Title,
    pub warning: Option<&'a Text>,
    /// The case as its file has it, and as it is being searched.
    pub case: &'a Puzzle,
    pub puzzle: Puzzle,
    /// One, or two when comparing.
    pub sides: Vec<Side<'a>>,
    pub active: usize,
    pub step: u64,
    pub can_go_on: bool,
    pub outlook: Outlook,
    pub playback: Playback,
    /// What a long jump is doing, and what the last switch did.
    pub progress: Option<String>,
    pub switch_report: Option<String>,
    pub winning_walk: Option<String>,
    /// How a traced program's work compares with that of the run beside it.
    pub comparison: Option<String>,
    pub badges: Vec<Badge>,
    pub lesson: Option<LessonWords<'a>>,
    pub score: Option<Score>,
    pub question: Option<&'a Question>,
    pub verdict: Option<&'a Verdict>,
    pub spoilers: Option<Spoilers<'a>>,
}

/// What the lesson says at this step.
pub(crate) enum LessonWords<'a> {
    Note(&'a Text),
    /// With the stop's number and how many there are.
    Question(&'a Text, [usize; 2]),
    Stop(&'a Text, [usize; 2]),
}

pub(crate) struct Side<'a> {
    pub method: &'a Method,
    pub step: Revealed<'a>,
    /// `None` at a question, which it would answer.
    pub narration: Option<String>,
    /// Of its tree, as far as that has been counted. `tree` reads it.
    pub shape: Option<&'a Arc<Shape>>,
    foretells_mistakes: bool,
    follows_winner: bool,
}

/// All that tells how the run ends.
pub(crate) struct Spoilers<'a> {
    pub ruling: Ruling,
    /// The longer run's steps, as far as they have been counted, and then for good.
    pub counted: u64,
    pub total: Option<u64>,
    /// The active run, for its marks.
    pub timeline: &'a Timeline,
    pub wrong_cuts: &'a [WrongCut],
    /// Whether each T from 1 on works.
    pub times: Option<&'a [Option<bool>]>,
    pub savings: Option<Bars>,
    /// The steps of the lesson's stops on this run.
    pub stops: Vec<u64>,
}

impl Viewer {
    /// In ask mode, all that gives the answer away is hidden until the runs have ended.
    pub(super) fn is_quizzing(&self) -> bool {
        self.is_asking() && !self.stage.runs().iter().all(|run| run.timeline.is_at_end())
    }

    /// The question of a stop hides it too.
    pub(super) fn hides_answer(&self) -> bool {
        self.is_quizzing() || self.holds_answer()
    }

    pub(crate) fn shown(&self) -> Shown<'_> {
        let (stage, Subject { title, warning, case, .. }) = (&self.stage, &self.subject);
        let secrecy = match self.hides_answer() {
            true if self.has_question() => Secrecy::Question,
            true => Secrecy::Future,
            false => Secrecy::None,
        };
        // A lesson tells its story in order.
        let is_held = self.is_at_question_of_stop();
        let side = |run| Side {
            foretells_mistakes: self.lesson_as_written().is_none(),
            follows_winner: stage.follows_winning_walk,
            ..Side::of(run, secrecy, is_held)
        };
        let sides: Vec<Side<'_>> = stage.runs().iter().map(side).collect();
        Shown {
            title,
            warning: warning.as_ref(),
            case,
            puzzle: self.puzzle(),
            active: stage.active(),
            step: stage.leader().timeline.step(),
            can_go_on: stage.can_go_on(),
            outlook: Outlook { overlay: self.outlook.overlay.filter(|_| !is_held), ..self.outlook },
            playback: self.playback,
            progress: self.progress().filter(|_| !self.playback.playing),
            switch_report: self.switch_report(&sides[stage.active()].step),
            winning_walk: self.winning_walk_in_words(),
            comparison: match (&sides[..], stage.runs()) {
                ([yours, ours], [_, run]) if secrecy == Secrecy::None => {
                    comparison(&yours.step, &ours.step, run.timeline.total())
                }
                _ => None,
            },
            badges: self.badges(),
            lesson: self.lesson_words(),
            score: self.score,
            question: stage.quiz.question.as_ref(),
            verdict: stage.quiz.verdict.as_ref(),
            spoilers: (secrecy == Secrecy::None).then(|| self.spoilers()),
            sides,
        }
    }

    /// Ask mode hides words that were not written for it.
    fn lesson_words(&self) -> Option<LessonWords<'_>> {
        let lesson = self.lesson().filter(|_| !self.stage.is_moving())?;
        let Some(number) = self.visit.number.filter(|_| self.visit.is_on) else {
            let is_due = self.stage.intended_step() == 0 && self.has_runs_of(&lesson.opening);
            return (is_due && !self.hides_answer())
                .then_some(LessonWords::Note(&lesson.opening.say));
        };
        let (stop, place) = (lesson.stops.get(number)?, [number + 1, lesson.stops.len()]);
        match &stop.ask {
            Some(ask) if self.visit.is_held => Some(LessonWords::Question(ask, place)),
            None if self.is_quizzing() && !lesson.quiz => None,
            _ => Some(LessonWords::Stop(&stop.say, place)),
        }
    }

    /// What the last switch did and, if it is a formula's, the verdict on that.
    fn switch_report(&self, step: &Revealed<'_>) -> Option<String> {
        let toggle = self.stage.toggle()?;
        let slot = toggle.slot().filter(|_| !self.hides_answer());
        toggle.report(step, slot.and_then(|slot| self.verdict_in_words(slot)))
    }

    fn progress(&self) -> Option<String> {
        match self.stage.runs().iter().find_map(Run::progress) {
            Some(step) => Some(say!("jumping", step)),
            None => self.stage.is_finding_difference().then(|| say!("finding-difference")),
        }
    }

    fn spoilers(&self) -> Spoilers<'_> {
        let totals: Option<Vec<u64>> =
            self.stage.runs().iter().map(|run| run.timeline.total()).collect();
        Spoilers {
            ruling: self.judge.ruling(),
            counted: self.stage.leader().timeline.counted(),
            total: totals.and_then(|totals| totals.into_iter().max()),
            timeline: &self.stage.run().timeline,
            wrong_cuts: self.wrong_cuts_to_mark(),
            times: self.times.task().and_then(|task| task.get()).map(Vec::as_slice),
            savings: self.savings.task().and_then(|task| {
                let perfect = self.perfect.task().and_then(|task| *task.get()?);
                Some(Savings::bars(task.get()?, task.is_running(), self.judge.answer(), perfect))
            }),
            stops: self.stop_steps(),
        }
    }
}

impl<'a> Side<'a> {
    fn of(run: &'a Run, secrecy: Secrecy, is_held: bool) -> Self {
        let timeline = run.before_verdict.as_ref().unwrap_or(&run.timeline);
        let step = Revealed::of(&run.method, timeline, secrecy).with(run.scrutiny.findings());
        let narration =
            (secrecy != Secrecy::Question && !is_held).then(|| step.narration(run.saved()));
        let shape = run.tree.task().and_then(Task::get);
        Self {
            method: &run.method,
            step,
            narration,
            shape,
            foretells_mistakes: false,
            follows_winner: false,
        }
    }

    pub(crate) fn tree(&self) -> Option<Tree<'_>> {
        let mut tree = Tree::new(self.shape?, &self.step, self.foretells_mistakes)?;
        tree.follows_winner = self.follows_winner;
        Some(tree)
    }
}

impl<'a> Shown<'a> {
    /// The side that the digits change.
    pub(crate) fn side(&self) -> &Side<'a> {
        &self.sides[self.active]
    }

    pub(crate) fn scene(&self, side: &Side<'a>) -> Box<dyn Scene + 'a> {
        picture::of_step(&side.step, self.outlook.overlay)
    }

    pub(crate) fn code(&self) -> Code {
        let is_held = matches!(self.lesson, Some(LessonWords::Question(..)));
        self.side().step.code(self.outlook.language).held_if(is_held)
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.sides.len() > 1
    }
}
