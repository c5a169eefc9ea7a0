//! Writing a stop into a `lessons.toml`, whose comments and order are kept.

use std::io;
use std::path::{Path, PathBuf};

use toml::Value;

use super::rewording::reword;
use super::schema::entries;
use super::toml_text::{Pairs, TomlText, inline_table};
use super::{Course, LESSONS_FILE, Lesson, MAX_BYTES, Stop, lessons_file_in};
use crate::catalogue::{cause, say};
use crate::format::decode_plausibly;
use crate::library::Library;
use crate::library::file::{Stamp, read_at_most, stamp};
use crate::library::replace::replace;
use crate::maze::Puzzle;
use crate::search::{Method, Rule};
use crate::teach::{Overlay, Overrides, Setting};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Default)]
pub(crate) struct Words {
    /// Of the lesson, if that is new.
    pub title: String,
    pub ask: String,
    pub say: String,
}

impl Words {
    /// A stop that is given no words is removed.
    pub(crate) fn is_empty(&self) -> bool {
        self.ask.is_empty() && self.say.is_empty()
    }
}

/// A step as it is on screen, to become a stop.
#[derive(Clone)]
pub(crate) struct Recording {
    /// The numbers of the file and the case, both counting from 0.
    pub file: usize,
    pub case: usize,
    /// Without one, the stop begins a new lesson.
    pub lesson: Option<Lesson>,
    /// The stop that was visited last, and whether the new one takes its place.
    pub after: Option<usize>,
    pub replaces: bool,
    pub step: u64,
    pub setting: Setting,
}

/// Why the file is left as it is.
type Refusal = String;

impl Recording {
    /// Why it cannot be saved, whatever its words are.
    pub(crate) fn obstacle(&self, library: &Library) -> Option<String> {
        let beside = self.setting.beside.as_ref().and_then(|run| run.typed.as_ref());
        match &self.lesson {
            Some(lesson) if lesson.source.path.is_none() => Some(say!("record-built-in")),
            None if self.setting.overrides.trace.is_some() => Some(say!("record-live-trace")),
            None if library.files[self.file].origin.path().is_none() => {
                Some(say!("record-unsaved-maze"))
            }
            _ => beside.filter(|typed| typed.is_any_on()).map(|_| say!("record-typed-beside")),
        }
    }

    /// Saves it and reloads `library`. Returns the numbers of its lesson and, unless removed, of the stop.
    pub(crate) fn save(
        &self,
        words: &Words,
        library: &mut Library,
    ) -> Result<(usize, Option<usize>), Refusal> {
        let case = library.files[self.file].cases().get(self.case).cloned();
        let case = case.ok_or_else(|| say!("file-lacks-case"))?;
        let maze = library.files[self.file].origin.path().unwrap_or(Path::new("")).to_owned();
        let path = match self.lesson.as_ref().and_then(|lesson| lesson.source.path.as_deref()) {
            Some(path) => path.to_owned(),
            None => library.course_for(&maze),
        };
        let seen = stamp(&path);
        let (text, has_mark) = read_for_editing(&path)?;
        let not_toml = || say!("record-not-toml");
        let mut file = TomlText::parse(text.clone()).ok_or_else(not_toml)?;
        let (place, ordinal) = match &self.lesson {
            Some(lesson) if lesson.source.lines.text() != text => {
                return Err(say!("file-just-changed"));
            }
            Some(lesson) => {
                let place =
                    self.edit_stops(&mut file, lesson, words, &case).ok_or_else(not_toml)?;
                let ordinal =
                    library.lessons_of(&path).position(|(_, it)| it.file_span == lesson.file_span);
                (Some(place).filter(|_| !words.is_empty()), ordinal)
            }
            None => {
                let lesson = self.new_lesson(&name_from(&path, &maze)?, words, &case);
                file.push("lesson", &lesson).ok_or_else(not_toml)?;
                (Some(0), None)
            }
        };
        write(&path, &text, file.into_text(), has_mark, seen)?;
        library.reload_courses();
        let found = match ordinal {
            Some(ordinal) => library.lessons_of(&path).nth(ordinal),
            None => library.lessons_of(&path).last(),
        };
        let (number, lesson) = found.ok_or_else(|| say!("file-just-changed"))?;
        let has_place = |stop: &Stop| place.is_some_and(|it| stop.places.contains(&it));
        Ok((number, lesson.stops.iter().position(has_place)))
    }

    /// The stop whose words are being changed.
    pub(crate) fn replaced(&self) -> Option<&Stop> {
        self.lesson.as_ref()?.stops.get(self.after.filter(|_| self.replaces)?)
    }

    /// Returns the stop's place in the list as it is written.
    fn edit_stops(
        &self,
        file: &mut TomlText,
        lesson: &Lesson,
        words: &Words,
        case: &Puzzle,
    ) -> Option<usize> {
        let mut entries = file.get(&["lesson"])?.children.iter();
        let entry =
            entries.find(|it| it.child("file").is_some_and(|it| it.span == lesson.file_span));
        let index = entry?.key.clone();
        let stops = ["lesson", &index, "stops"];
        if let Some(stop) = self.replaced() {
            reword(file, &stops, stop, words)?;
            return stop.places.first().copied();
        } else if file.get(&stops).is_none() {
            file.set(&stops, "[]")?;
        }
        let place = self.place_in(lesson, case);
        file.insert(&stops, place, &self.stop(words, &lesson.opening.setting, case))?;
        Some(place)
    }

    /// By its step if it has the runs of the stop before, and else straight after that.
    fn place_in(&self, lesson: &Lesson, case: &Puzzle) -> usize {
        let end_of = |stops: &[Stop]| {
            stops.iter().flat_map(|stop| &stop.places).max().map_or(0, |place| place + 1)
        };
        let stretch = lesson.stretch_of(self.after);
        match self.after {
            _ if lesson.stop(self.after).setting.has_runs(&self.setting.runs(), case) => {
                let earlier =
                    lesson.stops[stretch.clone()].partition_point(|it| it.step <= self.step);
                end_of(&lesson.stops[..stretch.start + earlier])
            }
            Some(after) => end_of(&lesson.stops[..=after]),
            None => end_of(&lesson.stops),
        }
    }

    fn stop(&self, words: &Words, lesson: &Setting, case: &Puzzle) -> Pairs {
        let panels = lesson.panels_for_stop(self.setting.beside.is_some());
        let inherited = keys(&Setting { panels, ..lesson.clone() }, case);
        let own = keys(&self.setting, case).into_iter().filter(|pair| !inherited.contains(pair));
        let texts = [("ask", &*words.ask), ("say", &words.say)].into_iter();
        let texts =
            texts.filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key, text.into()));
        written([("step", number(self.step))].into_iter().chain(own).chain(texts))
    }

    fn new_lesson(&self, file: &str, words: &Words, case: &Puzzle) -> Pairs {
        let problem = self.setting.overrides.problem.filter(|&it| it != case.problem());
        let setting = Setting { beside: None, ..self.setting.clone() };
        let mut plain = Setting::default();
        plain.overrides.problem = problem;
        let defaults = keys(&plain, case);
        let mut lesson = vec![("file", file.into()), ("title", words.title.as_str().into())];
        lesson.extend((self.case > 0).then(|| ("case", number(self.case as u64 + 1))));
        lesson.extend(problem.map(|problem| ("as", problem.name().into())));
        lesson.extend(
            keys(&setting, case)
                .into_iter()
                .filter(|pair| matches!(pair.0, "prune" | "strategy") || !defaults.contains(pair)),
        );
        let (mut lesson, stop) = (written(lesson), self.stop(words, &setting, case));
        lesson.push(("stops", format!("[\n  {},\n]", inline_table(&stop))));
        lesson
    }
}

fn written(pairs: impl IntoIterator<Item = (&'static str, Value)>) -> Pairs {
    pairs.into_iter().map(|(key, value)| (key, value.to_string())).collect()
}

impl Library {
    fn lessons_of(&self, course: &Path) -> impl Iterator<Item = (usize, &Lesson)> {
        let lessons = self.lessons.iter().enumerate();
        lessons.filter(move |(_, lesson)| lesson.source.path.as_deref() == Some(course))
    }

    /// The nearest course above a maze, or else a new one beside it.
    fn course_for(&mut self, maze: &Path) -> PathBuf {
        let depth = |course: &&Course| {
            let folder = std::path::absolute(&course.path).ok()?.parent()?.to_owned();
            Some(maze.strip_prefix(folder).ok()?.components().count())
        };
        let above = self.courses.iter().filter(|course| depth(course).is_some());
        above.min_by_key(depth).map(|course| course.path.clone()).unwrap_or_else(|| {
            let top = maze.parent().unwrap_or(maze).to_owned();
            let path = lessons_file_in(&top).unwrap_or_else(|| top.join(LESSONS_FILE));
            self.courses.push(Course { path: path.clone(), top, stamp: None });
            path
        })
    }
}

/// TOML has no larger number, and no run has so many steps or seconds.
fn number(value: u64) -> Value {
    i64::try_from(value).unwrap_or(i64::MAX).into()
}

/// Every key that would set it, in full.
fn keys(setting: &Setting, case: &Puzzle) -> Vec<(&'static str, Value)> {
    let built_in = |run: &Overrides| Overrides { trace: None, ..run.clone() }.resolve(case).ok();
    let Some(method) = built_in(&setting.overrides) else { return Vec::new() };
    let name = |method: &Method| match method {
        Method::Wave(_, strategy) => strategy.name().to_owned(),
        _ => method.pruning().rules.to_string(),
    };
    let mut keys: Vec<(&str, Value)> = match &method {
        Method::Walk(maze, pruning) => {
            let typed = pruning.typed.switched_on().map(|(_, formula)| formula.to_string());
            let typed = Vec::from_iter(typed).into();
            vec![("time", number(maze.time)), ("prune", name(&method).into()), ("rule", typed)]
        }
        _ => vec![("strategy", name(&method).into())],
    };
    keys.extend(setting.beside.as_ref().and_then(built_in).map(|it| ("beside", name(&it).into())));
    let overlay = match setting.overlay.and_then(|overlay| overlay.on(method.kind())) {
        Some(Overlay::Estimates) => Rule::Distance.name(),
        overlay => overlay.map_or("none", Overlay::name),
    };
    keys.push(("overlay", overlay.into()));
    keys.push(("view", Vec::from_iter(setting.panels.names()).into()));
    keys
}

/// The maze's name as a course gives it.
fn name_from(course: &Path, maze: &Path) -> Result<String, Refusal> {
    let course = std::path::absolute(course).map_err(|error| cause(&error))?;
    let within = maze.strip_prefix(course.parent().unwrap_or(&course)).unwrap_or(maze);
    let parts: Option<Vec<&str>> = within.iter().map(|part| part.to_str()).collect();
    Ok(parts.ok_or_else(|| say!("record-name-is-not-text"))?.join("/"))
}

/// The text, and whether it is to be written with a byte order mark.
fn read_for_editing(path: &Path) -> Result<(String, bool), Refusal> {
    let bytes = match read_at_most(path, MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(|error| cause(&error))?,
    };
    match decode_plausibly(&bytes) {
        (text, _) if text.as_bytes() == bytes => Ok((text, false)),
        (text, None) if !text.contains(char::REPLACEMENT_CHARACTER) => Ok((text, true)),
        _ => Err(say!("record-unsure-encoding")),
    }
}

/// In UTF-8, with a mark if it could be misread without.
fn write(
    path: &Path,
    old: &str,
    mut new: String,
    has_mark: bool,
    seen: Option<Stamp>,
) -> Result<(), Refusal> {
    // An edit must never cost a lesson, whatever the file looks like.
    let sound = |text: &str| entries(text).iter().flatten().count();
    if sound(&new) < sound(old).max(1) {
        return Err(say!("record-not-toml"));
    }
    if has_mark || !matches!(decode_plausibly(new.as_bytes()), (text, None) if text == new) {
        new.insert_str(0, BYTE_ORDER_MARK);
    }
    replace(path, new.as_bytes(), seen).map_err(|why| why.to_string())
}
