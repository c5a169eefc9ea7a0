//! All of the viewer that the screen can see. Of the runs, that is only what is `Shown`.

use super::lesson::has_first_run_of;
use super::playback::Playback;
use super::quiz::{Feedback, QuizScore};
use super::{Subject, Viewer};
use crate::catalogue::{Text, say};
use crate::course::{Answering, Lesson, LessonWords};
use crate::files::Title;
use crate::maze::Puzzle;
use crate::picture::maze::Camera;
use crate::picture::{self, Scene};
use crate::run::{Hidden, Panels, Shown, ShownRun};
use crate::text::wrapped;
use crate::words::code::{self, Code};
use crate::words::menu::Badge;
use crate::words::{Question, switches};

pub(crate) struct Page<'a> {
    pub shown: Shown<'a>,
    pub title: &'a Title,
    pub warning: Option<&'a Text>,
    /// This is the case as its file has it.
    pub case: &'a Puzzle,
    pub panels: Panels,
    pub camera: Camera,
    /// This choice of the menu is selected.
    pub selected: Option<usize>,
    pub has_changed_time: bool,
    pub playback: Playback,
    /// They say what a long jump is doing, what the last switch did, and how far the winning walk is.
    pub progress: Option<String>,
    pub switch_report: Option<String>,
    pub winning_walk: Option<String>,
    pub badges: Vec<Badge>,
    pub lesson: Option<LessonWords>,
    /// Its words may be hidden, so the screen learns only how long they are.
    whole_lesson: Option<&'a Lesson>,
    /// The header keeps the answer back until the lesson has put its last checked question.
    pub is_yet_to_ask: bool,
    /// The lesson has stops at these steps of this run.
    pub stops: Vec<u64>,
    pub score: Option<QuizScore>,
    pub question: Option<Question>,
    /// These wrong choices have been tried, the latest last.
    pub wrong: &'a [u8],
    /// The lesson's words give the right choice, which the learner has picked or has asked for.
    pub verdict: Option<bool>,
    /// A page is on its way, so nothing that passes by is told.
    pub is_gliding: bool,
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
                say!("winning-walk", moves = passed.saturating_sub(1).min(last), last)
            });
        Page {
            title,
            warning: warning.as_ref(),
            case,
            panels: self.view.panels,
            camera: self.view.camera,
            selected: self.view.menu.selected(self.view.panels),
            has_changed_time: self.view.has_changed_time,
            whole_lesson: lesson.as_ref(),
            is_yet_to_ask: self.is_yet_to_ask(),
            playback: player.playback,
            progress: player.progress(),
            switch_report,
            winning_walk,
            // That a formula is unsafe would answer a lesson's question about it.
            badges: if self.is_yet_to_ask() && self.is_as_written() {
                Vec::new()
            } else {
                self.safety.badges(shown.run())
            },
            lesson: self.lesson_words(),
            stops: stops
                .filter(|it| has_first_run_of(it, self.runs(), case))
                .map(|it| it.step)
                .collect(),
            score: player.quiz.score,
            question: self.question(),
            wrong: &player.quiz.wrong,
            verdict: lesson
                .as_ref()
                .filter(|it| {
                    matches!(it.stop(self.cursor.number).answering, Answering::Choosing(_))
                })
                .map(|_| player.quiz.was_right),
            is_gliding: player.is_gliding(),
            feedback: player.quiz.feedback.as_ref(),
            shown,
        }
    }

    fn is_as_written(&self) -> bool {
        self.cursor.lesson_as_written(&self.subject, self.runs()).is_some()
    }

    fn is_yet_to_ask(&self) -> bool {
        let lesson = self.cursor.lesson_as_written(&self.subject, self.runs());
        let is_browsing_the_end = !self.cursor.is_on && !self.runs().can_go_on();
        self.asking().is_some()
            || !is_browsing_the_end && lesson.is_some_and(|it| it.asks_after(self.cursor.number))
    }

    fn lesson_words(&self) -> Option<LessonWords> {
        let (runs, number) = (self.runs(), self.cursor.number.filter(|_| self.cursor.is_on));
        let lesson = self.subject.lesson.as_ref().filter(|_| !runs.is_moving())?;
        let is_at_opening = || {
            runs.step() == 0 && lesson.opening.setup.has_runs(&runs.overrides(), &self.subject.case)
        };
        let hidden = if self.asking().is_some() { Hidden::ThisStep } else { self.hidden() };
        let mut words =
            lesson.words(number, hidden).filter(|_| number.is_some() || is_at_opening())?;
        if self.player.quiz.was_right {
            words.text = lesson.stop(number).answer(true);
        }
        Some(words)
    }
}

impl<'a> Page<'a> {
    pub(crate) fn scene(&self, run: &ShownRun<'a>) -> Box<dyn Scene + 'a> {
        picture::of_step(run, self.shown.overlay)
    }

    /// Returns the lines that the lesson's longest words take, and those that its longest question does.
    pub(crate) fn most_lines_of_lesson(
        &self,
        cells: u16,
        lines_of: impl Fn(&Question) -> usize,
    ) -> [usize; 2] {
        let stops =
            || self.whole_lesson.into_iter().flat_map(|it| it.stops.iter().chain([&it.opening]));
        let said = stops().map(|stop| wrapped(&stop.answer(false), cells.into()).len());
        let asked = stops()
            .filter(|it| !matches!(it.answering, Answering::Playing(_)))
            .filter_map(|it| it.question());
        [said.max(), asked.map(|it| lines_of(&it)).max()].map(|lines| lines.unwrap_or(0))
    }

    pub(crate) fn lesson_to_pass(&self) -> Option<&Lesson> {
        self.whole_lesson.filter(|lesson| lesson.asks_after(None))
    }

    /// Returns the panels of the lesson's first stop that compares two runs, if it has one.
    pub(crate) fn panels_when_comparing(&self) -> Option<Panels> {
        let mut settings = self.whole_lesson?.stops.iter().map(|stop| &stop.setup);
        settings.find(|it| it.beside.is_some()).map(|it| Panels { lead: None, ..it.panels })
    }

    pub(crate) fn code(&self) -> Code {
        code::of(self.shown.run(), self.panels.language)
    }
}
