//! `lessons.toml`. A fault costs only the lesson that it is in.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{Fault, Library, Origin};
use crate::budget::Budget;
use crate::format::{Diagnostic, decode_text};
use crate::maze::Problem;
use crate::search::{Rule, Rules, Strategy};
use crate::teach::Setup;
use crate::text::{counted, printable, printable_path};
use crate::timeline::Target;

pub(crate) const LESSONS_FILE: &str = "lessons.toml";
const MAX_BYTES: u64 = 4 << 20;
const WHOLE_NUMBER: &str = "a whole number";
const HINT: &str = "the lessons.toml that `mazestep lessons init` writes explains every key";

#[derive(Clone)]
pub(crate) struct Lesson {
    /// The numbers of the file and the case, both counting from 0.
    pub file: usize,
    pub case: usize,
    pub title: String,
    pub note: String,
    pub setup: Setup,
    pub step: u64,
    pub overlay: Option<Rule>,
    pub quiz: bool,
    /// In the order of their steps.
    pub stops: Vec<Stop>,
    /// The latest step that the lesson names, and what to say if the run is shorter.
    furthest_step: Option<(u64, Fault)>,
}

#[derive(Clone)]
pub(crate) struct Stop {
    pub step: u64,
    pub say: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[lesson]] table")]
struct Entry {
    file: Spanned<String>,
    title: String,
    case: Option<Spanned<usize>>,
    #[serde(default)]
    note: String,
    #[serde(rename = "as")]
    problem: Option<Spanned<String>>,
    time: Option<u64>,
    prune: Option<Spanned<Prune>>,
    strategy: Option<Spanned<String>>,
    step: Option<Spanned<u64>>,
    overlay: Option<Spanned<Overlay>>,
    #[serde(default)]
    quiz: bool,
    #[serde(default)]
    stops: Vec<StopEntry>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected rules, such as \"parity,distance\"")]
enum Prune {
    Text(String),
    List(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a rule's name, such as \"parity\"")]
enum Overlay {
    Name(String),
    On(bool),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a stop, such as { step = 4, say = \"Look\" }")]
struct StopEntry {
    step: Spanned<u64>,
    say: String,
}

/// A span of the text that was parsed, and what is wrong there.
type Flaw = (Range<usize>, String);
/// Finds or adds the file that a lesson names.
type FindFile<'a> = dyn Fn(&mut Library, &str) -> Option<usize> + 'a;

impl Library {
    pub(super) fn add_lessons_from(&mut self, path: &Path, top: &Path) {
        let (name, mut bytes) = (printable_path(path), Vec::new());
        match super::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Err(error) => self.faults.push(Fault::of_file(&name, error)),
            Ok(length) if length as u64 > MAX_BYTES => {
                self.faults.push(Fault::of_file(&name, "over the limit of 4 MiB"))
            }
            Ok(_) => self.add_lessons(&name, &decode_text(&bytes), &|library, file| {
                let file = path.with_file_name(file);
                let name = printable_path(file.strip_prefix(top).unwrap_or(&file));
                file.is_file().then(|| library.add_file(name, Origin::Path(file)))
            }),
        }
    }

    pub(super) fn add_lessons(&mut self, name: &str, text: &str, find_file: &FindFile<'_>) {
        for part in parts(text) {
            let fault = |(span, message): Flaw| {
                let span = part.start + span.start..part.start + span.end;
                Fault::located(name, &Diagnostic::in_text(text, span, &message, HINT))
            };
            for entry in entries(&text[part.clone()]) {
                match entry.and_then(|entry| self.lesson_from(entry, find_file, &fault)) {
                    Ok(lesson) => self.lessons.push(lesson),
                    Err(flaw) => self.faults.push(fault(flaw)),
                }
            }
        }
    }

    fn lesson_from(
        &mut self,
        entry: Entry,
        find_file: &FindFile<'_>,
        fault: &dyn Fn(Flaw) -> Fault,
    ) -> Result<Lesson, Flaw> {
        let setup = setup(&entry)?;
        let name = entry.file.get_ref();
        let file = find_file(self, name)
            .ok_or((entry.file.span(), format!("there is no file `{name}` in this folder")))?;
        self.read(file);
        let (number, span) = entry
            .case
            .as_ref()
            .map_or((1, entry.file.span()), |case| (*case.get_ref(), case.span()));
        let case = number.checked_sub(1).ok_or((span.clone(), "cases count from 1".into()))?;
        let puzzle =
            self.files[file].cases().get(case).ok_or_else(|| match self.files[file].fault() {
                Some(fault) => (span, format!("the maze cannot be read: {}", fault.brief)),
                None => (
                    span,
                    format!(
                        "there is no case {number}: `{name}` has {}",
                        counted(self.files[file].cases().len(), "case")
                    ),
                ),
            })?;
        if let (Err(why), Some(problem)) = (setup.puzzle(puzzle), &entry.problem) {
            return Err((problem.span(), why.to_string()));
        }
        let steps = entry.stops.iter().map(|stop| &stop.step).chain(&entry.step);
        let furthest_step = steps.max().map(|step| {
            (
                *step.get_ref(),
                fault((
                    step.span(),
                    format!(
                        "the run ends before step {}; `mazestep stats` counts its steps",
                        step.get_ref()
                    ),
                )),
            )
        });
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
            setup,
            step: entry.step.map_or(0, Spanned::into_inner),
            overlay: entry.overlay.as_ref().map(overlay).transpose()?.flatten(),
            quiz: entry.quiz,
            stops,
            furthest_step,
        })
    }

    /// The lessons that name a step beyond the end of their run. Finding them means running each.
    pub(crate) fn steps_out_of_reach(&self) -> impl Iterator<Item = &Fault> {
        self.lessons.iter().filter_map(|lesson| {
            let (step, fault) = lesson.furthest_step.as_ref()?;
            let puzzle = lesson.setup.puzzle(&self.files[lesson.file].cases()[lesson.case]).ok()?;
            let mut timeline = lesson.setup.timeline(&puzzle);
            timeline.seek(&Target::Step(*step), &mut Budget::unlimited(), &mut |_| {}).ok()?;
            (timeline.step() < *step).then_some(fault)
        })
    }
}

/// The whole text if it is TOML. Otherwise each `[[lesson]]` by itself, to save the sound ones.
fn parts(text: &str) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    if DeTable::parse(text).is_err() {
        let lines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        starts.extend(lines.filter(|&start| {
            text[start..].trim_start_matches([' ', '\t']).starts_with("[[lesson]")
        }));
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn entries(text: &str) -> Vec<Result<Entry, Flaw>> {
    let flaw = |error: toml::de::Error, around: Range<usize>| {
        (
            error.span().unwrap_or(around),
            error.message().replace("u64", WHOLE_NUMBER).replace("usize", WHOLE_NUMBER),
        )
    };
    let table = match DeTable::parse(text) {
        Ok(table) => table.into_inner(),
        Err(error) => return vec![Err(flaw(error, 0..0))],
    };
    let mut entries = Vec::new();
    for (key, value) in table {
        match value.into_inner() {
            DeValue::Array(lessons) if key.get_ref() == "lesson" => {
                entries.extend(lessons.into_iter().map(|lesson| {
                    let span = lesson.span();
                    Entry::deserialize(ValueDeserializer::from(lesson))
                        .map_err(|error| flaw(error, span))
                }))
            }
            _ => entries
                .push(Err((key.span(), format!("`{}` is outside any [[lesson]]", key.get_ref())))),
        }
    }
    entries
}

fn setup(entry: &Entry) -> Result<Setup, Flaw> {
    let rules = entry.prune.as_ref().map(|prune| {
        let rules = match prune.get_ref() {
            Prune::Text(list) => Rules::parse(list),
            Prune::List(names) if names.is_empty() => Ok(Rules::NONE),
            Prune::List(names) => Rules::parse(&names.join(",")),
        };
        rules.map_err(|message| (prune.span(), message))
    });
    let problem = entry
        .problem
        .as_ref()
        .map(|name| named(name.get_ref(), name.span(), &Problem::ALL, Problem::name));
    let strategy = entry
        .strategy
        .as_ref()
        .map(|name| named(name.get_ref(), name.span(), &Strategy::ALL, Strategy::name));
    Ok(Setup {
        problem: problem.transpose()?,
        time: entry.time,
        rules: rules.transpose()?,
        strategy: strategy.transpose()?,
    })
}

fn overlay(value: &Spanned<Overlay>) -> Result<Option<Rule>, Flaw> {
    match value.get_ref() {
        Overlay::On(on) => Ok(on.then_some(Rule::Parity)),
        Overlay::Name(name) if name == "none" => Ok(None),
        Overlay::Name(name) => named(name, value.span(), &Rule::ALL, Rule::name).map(Some),
    }
}

fn named<T: Copy>(
    name: &str,
    span: Range<usize>,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Flaw> {
    all.iter().copied().find(|&each| name_of(each) == name).ok_or_else(|| {
        let names: Vec<&str> = all.iter().map(|&each| name_of(each)).collect();
        (span, format!("`{name}` is not one of {}", names.join(", ")))
    })
}

/// The screen wraps text itself.
fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
