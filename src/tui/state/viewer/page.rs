//! All of the viewer that the screen can see. Of the runs, that is only what is `Shown`.

use super::lesson::has_first_run_of;
use super::playback::Playback;
use super::quiz::{Feedback, QuizScore};
use super::{Subject, Viewer};
use crate::catalogue::{Text, say};
use crate::course::{Lesson, LessonWords};
use crate::files::Title;
use crate::maze::Puzzle;
use crate::picture::maze::Camera;
use crate::picture::{self, Scene};
use crate::run::{Panels, Shown, ShownRun};
use crate::text::{joined, wrapped};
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
    pub lesson: Option<LessonWords<'a>>,
    /// Its words may be hidden, so the screen learns only how long they are.
    whole_lesson: Option<&'a Lesson>,
    /// The header keeps the answer back until the lesson has put its first question.
    pub is_yet_to_ask: bool,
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

    fn is_yet_to_ask(&self) -> bool {
        let (runs, subject) = (self.runs(), &self.subject);
        let lesson = self.cursor.lesson_as_written(subject, runs).filter(|_| subject.is_built_in);
        let mut stops = lesson.into_iter().flat_map(|it| &it.stops).enumerate();
        stops.find(|(_, stop)| stop.ask.is_some()).is_some_and(|(number, stop)| {
            self.cursor.number < Some(number) && runs.step() <= stop.step && runs.can_go_on()
        })
    }

    fn lesson_words(&self) -> Option<LessonWords<'_>> {
        let (runs, number) = (self.runs(), self.cursor.number.filter(|_| self.cursor.is_on));
        let lesson = self.subject.lesson.as_ref().filter(|_| !runs.is_moving())?;
        let is_at_opening = || {
            runs.step() == 0 && lesson.opening.setup.has_runs(&runs.overrides(), &self.subject.case)
        };
        lesson.words(number, self.hidden()).filter(|_| number.is_some() || is_at_opening())
    }
}

impl<'a> Page<'a> {
    pub(crate) fn scene(&self, run: &ShownRun<'a>) -> Box<dyn Scene + 'a> {
        picture::of_step(run, self.shown.overlay)
    }

    /// Returns the lines that the longest words of the lesson take, on whichever page.
    pub(crate) fn most_lines_of_lesson(&self, cells: u16) -> usize {
        let stops =
            self.whole_lesson.into_iter().flat_map(|it| it.stops.iter().chain([&it.opening]));
        let texts = stops.flat_map(|stop| {
            let asked =
                stop.ask.as_ref().map(|ask| joined([say!("lead-question"), ask.to_string()]));
            asked.into_iter().chain([stop.say.to_string()])
        });
        texts.map(|text| wrapped(&text, cells.into()).len()).max().unwrap_or(0)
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
