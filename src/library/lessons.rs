//! Lessons, checked against their mazes. A fault costs only the lesson that it is in.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use super::schema::{Entry, Flaw, entries, overlay, overrides, parts, view};
use super::spelling::Spellings;
use super::{Fault, Library, Origin};
use crate::catalogue::say;
use crate::format::{Ambiguity, Diagnostic, TextLines, decode_plausibly};
use crate::teach::{Overlay, Overrides, View};
use crate::text::{printable, printable_path};
use crate::timeline::Timeline;

pub(crate) const LESSONS_FILE: &str = "lessons.toml";
const MAX_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub(crate) struct Lesson {
    /// The numbers of the file and the case, both counting from 0.
    pub file: usize,
    pub case: usize,
    pub title: String,
    pub note: String,
    pub overrides: Overrides,
    pub step: u64,
    pub overlay: Option<Overlay>,
    pub view: View,
    pub quiz: bool,
    /// In the order of their steps.
    pub stops: Vec<Stop>,
    /// The latest step that the lesson names, and where it does.
    furthest_step: Option<Spanned<u64>>,
    source: Source,
}

#[derive(Clone)]
pub(crate) struct Stop {
    pub step: u64,
    pub say: String,
}

/// The part of a `lessons.toml` that a lesson was read from. Its spans count from `start`.
#[derive(Clone)]
struct Source {
    name: Arc<str>,
    lines: Arc<TextLines>,
    start: usize,
}

impl Source {
    fn fault(&self, span: Range<usize>, message: &str) -> Fault {
        let span = self.start + span.start..self.start + span.end;
        let diagnostic = Diagnostic::in_text(&self.lines, span, message, &say!("lessons-hint"));
        Fault::located(&self.name, &diagnostic)
    }
}

/// Finds or adds the file that a lesson names.
type FindFile<'a> = dyn FnMut(&mut Library, &str) -> Option<usize> + 'a;

/// A folder's `lessons.toml`, in whatever letter case.
pub(crate) fn lessons_file_in(folder: &Path) -> Option<PathBuf> {
    Spellings::default().find(folder, LESSONS_FILE)
}

impl Library {
    pub(super) fn add_lessons_from(&mut self, path: &Path, top: &Path, spellings: &mut Spellings) {
        let (name, mut bytes) = (printable_path(path), Vec::new());
        match super::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Err(error) => self.faults.push(Fault::of_file(&name, error)),
            Ok(length) if length as u64 > MAX_BYTES => {
                self.faults.push(Fault::of_file(&name, say!("lessons-too-large")))
            }
            Ok(_) => {
                let (text, ambiguity) = decode_plausibly(&bytes);
                self.warnings.extend(ambiguity.map(|it| warning_of_encoding(&name, it)));
                self.add_lessons(&name, text, &mut |library, file| {
                    let file = spellings.find(path.parent()?, file)?;
                    let name = printable_path(file.strip_prefix(top).unwrap_or(&file));
                    Some(library.add_file(name, Origin::Path(file)))
                });
            }
        }
    }

    pub(super) fn add_lessons(&mut self, name: &str, text: String, find_file: &mut FindFile<'_>) {
        let whole = Source { name: name.into(), lines: TextLines::new(text).into(), start: 0 };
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
        let overrides = overrides(&entry)?;
        let name = entry.file.get_ref();
        let file = find_file(self, name)
            .ok_or_else(|| (entry.file.span(), say!("lesson-has-no-file", name)))?;
        self.read(file);
        let (number, span) = entry
            .case
            .as_ref()
            .map_or((1, entry.file.span()), |case| (*case.get_ref(), case.span()));
        let case = number.checked_sub(1).ok_or_else(|| (span.clone(), say!("lesson-case-zero")))?;
        let puzzle =
            self.files[file].cases().get(case).ok_or_else(|| match self.files[file].fault() {
                Some(fault) => (span, say!("lesson-maze-is-faulty", fault = fault.brief)),
                None => {
                    let cases = self.files[file].cases().len();
                    (span, say!("lesson-has-no-case", case = number, name, cases))
                }
            })?;
        if let (Err(why), Some(problem)) = (overrides.puzzle(puzzle), &entry.problem) {
            return Err((problem.span(), why.to_string()));
        }
        let steps = entry.stops.iter().map(|stop| &stop.step).chain(&entry.step);
        let furthest_step = steps.max().cloned();
        let mut stops: Vec<Stop> = entry
            .stops
            .iter()
            .map(|stop| Stop { step: *stop.step.get_ref(), say: one_line(&stop.say) })
            .collect();
        stops.sort_by_key(|stop| stop.step);
        stops.dedup_by(|later, earlier| {
            if later.step == earlier.step {
                earlier.say = format!("{} {}", earlier.say, later.say);
            }
            later.step == earlier.step
        });
        Ok(Lesson {
            file,
            case,
            title: one_line(&entry.title),
            note: one_line(&entry.note),
            overrides,
            step: entry.step.map_or(0, Spanned::into_inner),
            overlay: entry.overlay.as_ref().map(overlay).transpose()?.flatten(),
            view: entry.view.as_ref().map(view).transpose()?.unwrap_or_default(),
            quiz: entry.quiz,
            stops,
            furthest_step,
            source: source.clone(),
        })
    }

    /// The lessons that name a step beyond the end of their run. Finding them means running each.
    pub(crate) fn steps_out_of_reach(&self) -> impl Iterator<Item = Fault> {
        self.lessons.iter().filter_map(|lesson| {
            let furthest = lesson.furthest_step.as_ref()?;
            let step = *furthest.get_ref();
            let case = &self.files[lesson.file].cases()[lesson.case];
            let mut timeline = Timeline::new(lesson.overrides.resolve(case).ok()?.search());
            timeline.go_to(step);
            (timeline.step() < step)
                .then(|| lesson.source.fault(furthest.span(), &say!("lesson-step-too-late", step)))
        })
    }
}

fn warning_of_encoding(name: &str, ambiguity: Ambiguity) -> String {
    let Ambiguity { line, as_utf8, as_gbk, was_read_as_gbk } = ambiguity;
    let [utf8, gbk] = [as_utf8, as_gbk].map(|text| printable(&text));
    match was_read_as_gbk {
        true => say!("lessons-may-be-utf8", name, line, utf8, gbk),
        false => say!("lessons-may-be-gbk", name, line, utf8, gbk),
    }
}

/// The screen wraps text itself.
fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
