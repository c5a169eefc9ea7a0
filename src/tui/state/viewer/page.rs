//! All of the viewer that the screen can see. Of the runs, that is only what is `Shown`.

use super::lesson::has_first_run_of;
use super::playback::Playback;
use super::quiz::{Feedback, QuizScore};
use super::{Badge, Subject, Viewer};
use crate::catalogue::{Text, say};
use crate::course::LessonWords;
use crate::files::Title;
use crate::maze::Puzzle;
use crate::picture::maze::Camera;
use crate::picture::{self, Scene};
use crate::run::{Panels, Shown, ShownRun};
use crate::words::code::{self, Code};
use crate::words::{Question, switches};

pub(crate) struct Page<'a> {
    pub shown: Shown<'a>,
    pub title: &'a Title,
    pub warning: Option<&'a Text>,
    /// This is the case as its file has it.
    pub case: &'a Puzzle,
    pub panels: Panels,
    pub camera: Camera,
    pub playback: Playback,
    /// They say what a long jump is doing, what the last switch did, and how far the winning walk is.
    pub progress: Option<String>,
    pub switch_report: Option<String>,
    pub winning_walk: Option<String>,
    pub badges: Vec<Badge>,
    pub lesson: Option<LessonWords<'a>>,
    /// The lesson has stops at these steps of this run.
    pub stops: Vec<u64>,
    pub score: Option<QuizScore>,
    pub question: Option<&'a Question>,
    pub feedback: Option<&'a Feedback>,
}

impl Viewer {
    pub(crate) fn page(&self) -> Page<'_> {
        let (shown, player) = (self.shown(), &self.player);
        let Subject { title, warning, case, lesson, .. } = &self.subject;
        let stops =
            lesson.iter().flat_map(|lesson| &lesson.stops).filter(|_| shown.outcome.is_some());
        let switch_report = player.last_switch().and_then(|toggle| {
            let verdict =
                toggle.slot().and_then(|slot| self.safety.verdict_in_words(slot, shown.run()));
            switches::report(toggle, shown.run(), verdict)
        });
        let winning_walk =
            player.winning_steps().filter(|_| player.follows_winning_walk).map(|steps| {
                let (passed, last) =
                    (steps.partition_point(|&step| step <= shown.run().step()), steps.len() - 2);
                say!("winning-walk", second = passed.saturating_sub(1).min(last), last)
            });
        Page {
            title,
            warning: warning.as_ref(),
            case,
            panels: self.view.panels,
            camera: self.view.camera,
            playback: player.playback,
            progress: player.progress(),
            switch_report,
            winning_walk,
            badges: self.safety.badges(shown.run()),
            lesson: self.lesson_words(),
            stops: stops
                .filter(|it| has_first_run_of(it, self.runs(), case))
                .map(|it| it.step)
                .collect(),
            score: player.quiz.score,
            question: player.quiz.question.as_ref(),
            feedback: player.quiz.feedback.as_ref(),
            shown,
        }
    }

    fn lesson_words(&self) -> Option<LessonWords<'_>> {
        let (runs, number) = (self.runs(), self.cursor.number.filter(|_| self.cursor.is_on));
        let lesson = self.subject.lesson.as_ref().filter(|_| !runs.is_moving())?;
        let is_at_opening = || {
            runs.step() == 0
                && lesson.opening.setting.has_runs(&runs.overrides(), &self.subject.case)
        };
        lesson.words(number, self.hidden()).filter(|_| number.is_some() || is_at_opening())
    }
}

impl<'a> Page<'a> {
    pub(crate) fn scene(&self, run: &ShownRun<'a>) -> Box<dyn Scene + 'a> {
        picture::of_step(run, self.shown.overlay)
    }

    pub(crate) fn code(&self) -> Code {
        code::of(self.shown.run(), self.panels.language)
    }
}
