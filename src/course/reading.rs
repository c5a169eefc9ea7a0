//! Lessons, checked against their mazes. A fault costs only the lesson that it is in.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::schema::{LessonEntry, SpanMessage, StopEntry, entries, one_of, parts};
use super::wording::text_of;
use super::{Answering, Lesson, Stop};
use crate::catalogue::{Lang, Text, keep};
use crate::format::{Diagnostic, TextLines};
use crate::maze::{Problem, Puzzle};
use crate::run::Setup;
use crate::run::timeline::Timeline;
use crate::search::Replay;

/// The text of a `lessons.toml`. The spans in a lesson count from `start`.
#[derive(Clone)]
pub(crate) struct CourseText {
    pub name: Arc<str>,
    /// The built-in course has no path.
    pub path: Option<Arc<Path>>,
    pub(super) lines: Arc<TextLines>,
    start: usize,
}

impl Default for CourseText {
    fn default() -> Self {
        Self::new("", None, String::new())
    }
}

impl CourseText {
    pub(crate) fn new(name: &str, path: Option<&Path>, text: String) -> Self {
        let lines = TextLines::new(text).into();
        Self { name: name.into(), path: path.map(Arc::from), lines, start: 0 }
    }

    fn locate(&self, (span, message): SpanMessage) -> Diagnostic {
        let span = self.start + span.start..self.start + span.end;
        Diagnostic::in_text(&self.lines, span, message, keep!("lessons-hint"))
    }
}

/// Lessons name mazes and traces, which the caller fetches.
pub(crate) trait CourseFiles {
    /// Returns the id of the file with this name.
    fn find(&mut self, name: &str) -> Option<usize>;
    fn case(&mut self, file: usize, name: &str, index: usize) -> Result<Puzzle, Text>;
    fn trace(&mut self, file: usize, puzzle: &Puzzle) -> Result<Arc<dyn Replay>, Text>;
}

#[derive(Default)]
pub(crate) struct LessonList {
    pub lessons: Vec<Lesson>,
    pub faults: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl LessonList {
    pub(crate) fn read(whole: &CourseText, files: &mut dyn CourseFiles) -> Self {
        let (mut list, text) = (Self::default(), whole.lines.text());
        let mut keys = HashSet::new();
        for part in parts(text) {
            let source = CourseText { start: part.start, ..whole.clone() };
            for entry in entries(&text[part]) {
                let mut doubts = Vec::new();
                match entry.and_then(|entry| lesson_from(entry, files, &source, &mut doubts)) {
                    Ok(mut lesson) => {
                        // A chapter goes on until the next begins.
                        lesson.chapter =
                            lesson.chapter.or_else(|| list.lessons.last()?.chapter.clone());
                        // Two lessons of one name must not share their progress.
                        while !keys.insert(lesson.key.clone()) {
                            lesson.key.push('+');
                        }
                        list.lessons.push(lesson);
                        list.warnings.extend(doubts.into_iter().map(|it| source.locate(it)));
                    }
                    Err(fault) => list.faults.push(source.locate(fault)),
                }
            }
        }
        list
    }
}

fn lesson_from(
    entry: LessonEntry,
    files: &mut dyn CourseFiles,
    source: &CourseText,
    doubts: &mut Vec<SpanMessage>,
) -> Result<Lesson, SpanMessage> {
    let mut setup = entry.setup()?;
    let file = file_named(&entry.file, files)?;
    let number = entry.case.clone().unwrap_or(Spanned::new(entry.file.span(), 1));
    let index = number.get_ref().checked_sub(1);
    let index = index.ok_or_else(|| (number.span(), keep!("lesson-case-zero")))?;
    let case = files.case(file, entry.file.get_ref(), index).map_err(|why| (number.span(), why))?;
    let puzzle = setup.overrides.puzzle(&case).map_err(|why| {
        let span = entry.problem.as_ref().unwrap_or(&entry.file).span();
        (span, Text::in_every_language(|| why.to_string()))
    })?;
    if let Some(why) = setup.overrides.refusal(&puzzle) {
        return Err((entry.choices()?.first().map_or(entry.file.span(), Spanned::span), why));
    }
    if let Some(name) = &entry.trace {
        let file = file_named(name, files)?;
        let trace = files.trace(file, &puzzle);
        let faulty = |why| (name.span(), keep!("lesson-faulty-trace", name = name.get_ref(), why));
        setup.overrides.replay = Some(trace.map_err(faulty)?);
    }
    let title = text_of(&entry.title, doubts)?;
    let note = entry.note.as_ref().map(|note| text_of(note, doubts)).transpose()?;
    let stop = |(place, stop)| stop_from(stop, place, &setup, &puzzle, doubts);
    let stops = entry.stops.iter().enumerate().map(stop).collect::<Result<_, _>>()?;
    let step = entry.step.unwrap_or(Spanned::new(0..0, 0));
    let mut lesson = Lesson {
        key: entry.id.unwrap_or_else(|| Lang::English.during(|| title.to_string())),
        chapter: entry
            .chapter
            .as_ref()
            .map(|it| text_of(it, doubts))
            .transpose()?
            .filter(|it| !it.is_empty()),
        program: entry
            .program
            .as_ref()
            .map(|it| one_of(it, &Problem::ALL, Problem::name))
            .transpose()?,
        title,
        quiz: entry.quiz,
        source: source.clone(),
        file_span: entry.file.span(),
        ..Lesson::plain(file, index, setup)
    };
    lesson.opening.say = note.unwrap_or_default();
    (lesson.opening.step, lesson.opening.step_span) = (*step.get_ref(), step.span());
    lesson.set_stops(stops, &case);
    Ok(lesson)
}

fn file_named(name: &Spanned<String>, files: &mut dyn CourseFiles) -> Result<usize, SpanMessage> {
    let missing = || (name.span(), keep!("lesson-has-no-file", name = name.get_ref()));
    files.find(name.get_ref()).ok_or_else(missing)
}

impl Lesson {
    /// Finds the steps that lie beyond the end of their run, which means running each stretch.
    pub(crate) fn steps_out_of_reach(&self, case: &Puzzle) -> Vec<Diagnostic> {
        let stretches = self.stretches();
        let furthest =
            stretches.iter().filter_map(|it| Some(it.iter().max_by_key(|it| it.1.step)?.1));
        let fault = |stop: &Stop| {
            let message = keep!("lesson-step-too-late", step = stop.step);
            self.source.locate((stop.step_span.clone(), message))
        };
        furthest.filter(|stop| stop.step > 0 && !is_reached(stop, case)).map(fault).collect()
    }
}

/// Beside a longer run, a finished one waits at its end.
fn is_reached(stop: &Stop, case: &Puzzle) -> bool {
    stop.setup
        .runs()
        .iter()
        .flat_map(|run| run.resolve(case))
        .any(|method| Timeline::new(method.search()).at(stop.step).step() == stop.step)
}

fn stop_from(
    entry: &Spanned<StopEntry>,
    place: usize,
    lesson: &Setup,
    puzzle: &Puzzle,
    doubts: &mut Vec<SpanMessage>,
) -> Result<Stop, SpanMessage> {
    let stop = entry.get_ref();
    if stop.say.is_none() && stop.ask.is_none() {
        return Err((entry.span(), keep!("stop-has-no-words")));
    }
    let setup = stop.setup(lesson, puzzle.problem())?;
    if let Some(why) = setup.runs().iter().find_map(|run| run.refusal(puzzle)) {
        return Err((entry.span(), why));
    }
    doubts.extend(stop.idle_key(&setup, puzzle));
    let [ask, say] = [&stop.ask, &stop.say].map(|it| it.as_ref().map(|it| text_of(it, doubts)));
    let ask = ask.transpose()?.filter(|ask| !ask.is_empty());
    let mut answering = Answering::of(stop, puzzle.problem(), doubts)?;
    // Clearing a question on screen must not cost its lesson.
    if ask.is_none() && !matches!(answering, Answering::Open) {
        doubts.push((stop.step.span(), keep!("stop-answer-without-question")));
        answering = Answering::Open;
    }
    Ok(Stop {
        answering,
        hides: stop.hide.unwrap_or(true),
        step: *stop.step.get_ref(),
        step_span: stop.step.span(),
        setup,
        ask,
        say: say.transpose()?.unwrap_or_default(),
        is_translated: stop.ask.iter().chain(&stop.say).any(|it| it.get_ref().is_translated()),
        stretch: 0,
        places: vec![place],
    })
}
