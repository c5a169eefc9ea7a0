//! Lessons, checked against their mazes. A fault costs only the lesson that it is in.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::schema::{Entry, Flaw, StopEntry, entries, parts};
use super::wording::text_of;
use super::{Lesson, Stop, trace_file};
use crate::catalogue::say;
use crate::format::{Diagnostic, TextLines};
use crate::library::{Fault, Library, Shelf};
use crate::maze::{Problem, Puzzle};
use crate::search::Trace;
use crate::teach::Setting;
use crate::timeline::Timeline;

/// The part of a `lessons.toml` that a lesson was read from. Its spans count from `start`.
#[derive(Clone)]
pub(super) struct Source {
    name: Arc<str>,
    /// `None` for the built-in course.
    pub path: Option<Arc<Path>>,
    pub lines: Arc<TextLines>,
    pub start: usize,
}

impl Default for Source {
    fn default() -> Self {
        Self::new("", None, String::new())
    }
}

impl Source {
    pub(super) fn new(name: &str, path: Option<&Path>, text: String) -> Self {
        let lines = TextLines::new(text).into();
        Self { name: name.into(), path: path.map(Arc::from), lines, start: 0 }
    }

    fn fault(&self, span: Range<usize>, message: &str) -> Fault {
        let span = self.start + span.start..self.start + span.end;
        let diagnostic = Diagnostic::in_text(&self.lines, span, message, &say!("lessons-hint"));
        Fault::located(&self.name, &diagnostic)
    }
}

/// Finds or adds the file that a lesson names.
pub(super) type FindFile<'a> = dyn FnMut(&mut Library, &str) -> Option<usize> + 'a;

impl Library {
    pub(super) fn add_lessons(&mut self, whole: &Source, find_file: &mut FindFile<'_>) {
        let text = whole.lines.text();
        for part in parts(text) {
            let source = Source { start: part.start, ..whole.clone() };
            for entry in entries(&text[part]) {
                match entry.and_then(|entry| self.lesson_from(entry, find_file, &source)) {
                    Ok(lesson) => self.lessons.push(lesson),
                    Err((span, message)) => self.faults.push(source.fault(span, &message)),
                }
            }
        }
    }

    fn lesson_from(
        &mut self,
        entry: Entry,
        find_file: &mut FindFile<'_>,
        source: &Source,
    ) -> Result<Lesson, Flaw> {
        let mut setting = entry.setting()?;
        let file = self.file_named(&entry.file, find_file)?;
        let (number, case) = self.case_of(&entry, file)?;
        let puzzle = setting.overrides.puzzle(&case).map_err(|why| {
            (entry.problem.as_ref().unwrap_or(&entry.file).span(), why.to_string())
        })?;
        if let Some(name) = &entry.trace {
            setting.overrides.trace = Some(self.trace_named(name, &puzzle, find_file)?.into());
        }
        let (mut stops, doubts) = (Vec::new(), &mut Vec::new());
        let title = text_of(&entry.title, doubts)?;
        let note = entry.note.as_ref().map(|note| text_of(note, doubts)).transpose()?;
        for (place, stop) in entry.stops.iter().enumerate() {
            stops.push(stop_from(stop, place, &setting, puzzle.problem(), doubts)?);
        }
        for (span, doubt) in doubts.drain(..) {
            self.warnings.push(say!("lessons-warning", message = source.fault(span, &doubt).brief));
        }
        let step = entry.step.unwrap_or(Spanned::new(0..0, 0));
        let mut lesson = Lesson {
            file,
            case: number,
            title,
            quiz: entry.quiz,
            opening: Stop {
                step: *step.get_ref(),
                step_span: step.span(),
                setting,
                say: note.unwrap_or_default(),
                ..Stop::default()
            },
            stops: Vec::new(),
            source: source.clone(),
            file_span: entry.file.span(),
        };
        lesson.set_stops(stops, &case);
        Ok(lesson)
    }

    fn file_named(
        &mut self,
        name: &Spanned<String>,
        find: &mut FindFile<'_>,
    ) -> Result<usize, Flaw> {
        find(self, name.get_ref())
            .ok_or_else(|| (name.span(), say!("lesson-has-no-file", name = name.get_ref())))
    }

    /// With its number, counting from 0.
    fn case_of(&mut self, entry: &Entry, file: usize) -> Result<(usize, Puzzle), Flaw> {
        self.read(file);
        let (file, name) = (&self.files[file], entry.file.get_ref());
        let (number, span) = entry
            .case
            .as_ref()
            .map_or((1, entry.file.span()), |case| (*case.get_ref(), case.span()));
        let case = number.checked_sub(1).ok_or_else(|| (span.clone(), say!("lesson-case-zero")))?;
        match (file.cases().get(case), file.fault()) {
            (Some(puzzle), _) => Ok((case, puzzle.clone())),
            (None, Some(fault)) => Err((span, say!("lesson-maze-is-faulty", fault = fault.brief))),
            (None, None) => {
                let cases = file.cases().len();
                Err((span, say!("lesson-has-no-case", case = number, name, cases)))
            }
        }
    }

    fn trace_named(
        &mut self,
        name: &Spanned<String>,
        puzzle: &Puzzle,
        find_file: &mut FindFile<'_>,
    ) -> Result<Trace, Flaw> {
        let file = self.file_named(name, find_file)?;
        self.files[file].shelf = Shelf::Unlisted;
        trace_file::read(&self.files[file].origin, puzzle)
            .map_err(|why| (name.span(), say!("lesson-faulty-trace", name = name.get_ref(), why)))
    }

    pub(crate) fn steps_out_of_reach(&self) -> impl Iterator<Item = Fault> {
        self.lessons.iter().flat_map(|lesson| self.steps_out_of_reach_in(lesson))
    }

    /// The steps that lie beyond the end of their run. Finding them means running each stretch.
    pub(crate) fn steps_out_of_reach_in(&self, lesson: &Lesson) -> Vec<Fault> {
        let (case, stretches) = (&self.files[lesson.file].cases()[lesson.case], lesson.stretches());
        let furthest =
            stretches.iter().filter_map(|it| Some(it.iter().max_by_key(|it| it.1.step)?.1));
        let fault = |stop: &Stop| {
            let message = say!("lesson-step-too-late", step = stop.step);
            lesson.source.fault(stop.step_span.clone(), &message)
        };
        furthest.filter(|stop| stop.step > 0 && !is_reached(stop, case)).map(fault).collect()
    }
}

/// Beside a longer run, a finished one waits at its end.
fn is_reached(stop: &Stop, case: &Puzzle) -> bool {
    stop.setting.runs().iter().flat_map(|run| run.resolve(case)).any(|method| {
        let mut timeline = Timeline::new(method.search());
        timeline.go_to(stop.step);
        timeline.step() == stop.step
    })
}

fn stop_from(
    entry: &Spanned<StopEntry>,
    place: usize,
    lesson: &Setting,
    problem: Problem,
    doubts: &mut Vec<Flaw>,
) -> Result<Stop, Flaw> {
    let stop = entry.get_ref();
    if stop.say.is_none() && stop.ask.is_none() {
        return Err((entry.span(), say!("stop-has-no-words")));
    }
    doubts.extend(stop.idle_key(problem).map(|span| (span, say!("stop-idle-key", problem))));
    let [ask, say] = [&stop.ask, &stop.say].map(|it| it.as_ref().map(|it| text_of(it, doubts)));
    Ok(Stop {
        step: *stop.step.get_ref(),
        step_span: stop.step.span(),
        setting: stop.setting(lesson, problem)?,
        ask: ask.transpose()?.filter(|ask| !ask.is_empty()),
        say: say.transpose()?.unwrap_or_default(),
        is_translated: stop.ask.iter().chain(&stop.say).any(|it| it.get_ref().is_translated()),
        stretch: 0,
        places: vec![place],
    })
}
