//! Writing a stop into a `lessons.toml`, whose comments and order are kept.

use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{Array, ArrayOfTables, Document, DocumentMut, InlineTable, Item, TableLike, Value};

use super::schema::entries;
use super::stop_list::{StopList, spelled};
use super::{Course, LESSONS_FILE, Lesson, MAX_BYTES, Stop, lessons_file_in};
use crate::catalogue::{Lang, cause, say};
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
        let document = Document::parse(text.as_str()).map_err(|_| say!("record-not-toml"))?;
        let (place, ordinal, edited) = match &self.lesson {
            Some(lesson) if lesson.source.lines.text() != text => {
                return Err(say!("file-just-changed"));
            }
            Some(lesson) => {
                let (key, index) =
                    find(&document, lesson).ok_or_else(|| say!("record-not-toml"))?;
                let mut document = document.into_mut();
                let table = document[&key][index].as_table_like_mut();
                let table = table.ok_or_else(|| say!("record-not-toml"))?;
                let place = self.edit_stops(table, lesson, words, &case);
                let ordinal =
                    library.lessons_of(&path).position(|(_, it)| it.file_span == lesson.file_span);
                (place, ordinal, document.to_string())
            }
            None => {
                let lesson = self.new_lesson(&name_from(&path, &maze)?, words, &case);
                (Some(0), None, with_lesson(document.into_mut(), lesson)?)
            }
        };
        write(&path, &text, edited, has_mark, seen)?;
        library.reload_courses();
        let found = match ordinal {
            Some(ordinal) => library.lessons_of(&path).nth(ordinal),
            None => library.lessons_of(&path).last(),
        };
        let (number, lesson) = found.ok_or_else(|| say!("file-just-changed"))?;
        let has_place = |stop: &Stop| place.is_some_and(|it| stop.places.contains(&it));
        Ok((number, lesson.stops.iter().position(has_place)))
    }

    /// Returns the stop's place as written. A stop with no words is removed.
    fn edit_stops(
        &self,
        table: &mut dyn TableLike,
        lesson: &Lesson,
        words: &Words,
        case: &Puzzle,
    ) -> Option<usize> {
        let (mut list, stop) =
            (StopList::of(table), self.stop(words, &lesson.opening.setting, case));
        let Some((&place, joined)) =
            lesson.stop(self.after).places.split_first().filter(|_| self.replaces)
        else {
            let place = self.place_in(lesson, case);
            list.insert(place, stop);
            return Some(place);
        };
        joined.iter().rev().for_each(|&place| list.remove(place));
        if words.ask.is_empty() && words.say.is_empty() {
            list.remove(place);
            return None;
        }
        let old = list.get(place)?;
        for key in ["ask", "say", "time", "prune", "rule", "strategy", "beside", "overlay", "view"]
        {
            let name = spelled(old, key);
            if let Some(table) = old.get_mut(&name).and_then(Item::as_table_like_mut)
                && let Some(words) = stop.get(key)
            {
                let tag =
                    table.iter().map(|it| it.0).find(|&it| Lang::of(it) == Some(Lang::current()));
                let tag = tag.unwrap_or(Lang::current().tag()).to_owned();
                if table.get(&tag).and_then(Item::as_str) != words.as_str() {
                    table.insert(&tag, words.clone().into());
                }
                continue;
            }
            match (stop.get(key).cloned(), old.get_mut(&name).and_then(Item::as_value_mut)) {
                (Some(mut new), Some(value)) => {
                    *new.decor_mut() = value.decor().clone();
                    *value = new;
                }
                (Some(new), None) => drop(old.insert(key, new.into())),
                (None, _) => drop(old.remove(&name)),
            }
        }
        if let Some(inline) = table.get_mut(&spelled(table, "stops"))?[place].as_inline_table_mut()
        {
            inline.fmt();
        }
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

    fn stop(&self, words: &Words, lesson: &Setting, case: &Puzzle) -> InlineTable {
        let panels = lesson.panels_for_stop(self.setting.beside.is_some());
        let inherited = keys(&Setting { panels, ..lesson.clone() }, case);
        let differs = |(key, value): &(&str, Value)| {
            !inherited.iter().any(|it| it.0 == *key && it.1.to_string() == value.to_string())
        };
        let texts = [("ask", &words.ask), ("say", &words.say)].into_iter();
        let texts =
            texts.filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key, text.into()));
        let own = keys(&self.setting, case).into_iter().filter(differs);
        [("step", number(self.step))].into_iter().chain(own).chain(texts).collect()
    }

    fn new_lesson(&self, file: &str, words: &Words, case: &Puzzle) -> InlineTable {
        let problem = self.setting.overrides.problem.filter(|&it| it != case.problem());
        let setting = Setting { beside: None, ..self.setting.clone() };
        let mut plain = Setting::default();
        plain.overrides.problem = problem;
        let defaults = keys(&plain, case);
        let mut lesson = InlineTable::from_iter([("file", file), ("title", &words.title)]);
        lesson.extend((self.case > 0).then(|| ("case", number(self.case as u64 + 1))));
        lesson.extend(problem.map(|problem| ("as", problem.name())));
        lesson.extend(keys(&setting, case).into_iter().filter(|(key, value)| {
            matches!(*key, "prune" | "strategy")
                || !defaults.iter().any(|it| it.0 == *key && it.1.to_string() == value.to_string())
        }));
        StopList::of(&mut lesson).insert(0, self.stop(words, &setting, case));
        lesson
    }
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
            let typed = Array::from_iter(typed).into();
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
    keys.push(("view", Array::from_iter(setting.panels.names()).into()));
    keys
}

/// The maze's name as a course gives it.
fn name_from(course: &Path, maze: &Path) -> Result<String, Refusal> {
    let course = std::path::absolute(course).map_err(|error| cause(&error))?;
    let within = maze.strip_prefix(course.parent().unwrap_or(&course)).unwrap_or(maze);
    let parts: Option<Vec<&str>> = within.iter().map(|part| part.to_str()).collect();
    Ok(parts.ok_or_else(|| say!("record-name-is-not-text"))?.join("/"))
}

/// The key of the list that the lesson is in, and its place there.
fn find(document: &Document<&str>, lesson: &Lesson) -> Option<(String, usize)> {
    document.iter().find_map(|(key, list)| {
        let mut tables = (0..).map_while(|index| list.get(index)?.as_table_like());
        let index = tables.position(|table| {
            table.get(&spelled(table, "file")).and_then(Item::span)
                == Some(lesson.file_span.clone())
        })?;
        Some((key.into(), index))
    })
}

fn with_lesson(mut document: DocumentMut, lesson: InlineTable) -> Result<String, Refusal> {
    let key = spelled(document.as_table(), "lesson");
    if let Some(list) = document.get_mut(&key).and_then(Item::as_array_mut) {
        list.push(lesson);
        return Ok(document.to_string());
    } else if document.get(&key).is_some_and(|it| !it.is_array_of_tables()) {
        return Err(say!("record-not-toml"));
    }
    // Written by itself, it also follows the comments at the end of the file.
    let mut addition = DocumentMut::new();
    addition[&key] = ArrayOfTables::from_iter([lesson.into_table()]).into();
    let before = document.to_string();
    let gap = if before.trim().is_empty() { "" } else { "\n\n" };
    Ok(format!("{}{gap}{addition}", before.trim_end()))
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

/// In UTF-8, with the line ends that it had, and with a mark if it could be misread without.
fn write(
    path: &Path,
    old: &str,
    mut new: String,
    has_mark: bool,
    seen: Option<Stamp>,
) -> Result<(), Refusal> {
    // Keys that differ only in case are one to us, and two to the editor.
    let sound = |text: &str| entries(text).iter().flatten().count();
    if sound(&new) < sound(old).max(1) {
        return Err(say!("record-not-toml"));
    }
    if old.contains("\r\n") {
        new = new.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    if has_mark || !matches!(decode_plausibly(new.as_bytes()), (text, None) if text == new) {
        new.insert_str(0, BYTE_ORDER_MARK);
    }
    replace(path, new.as_bytes(), seen).map_err(|why| why.to_string())
}
