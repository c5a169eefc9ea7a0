//! Adding a stop to the text of a `lessons.toml`, whose comments and order are kept.

use toml::Value;

use super::rewording::reword;
use super::schema::entries;
use super::toml_text::{Pairs, TomlText, inline_table};
use super::{Lesson, Stop};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::run::{Overlay, Overrides, Setup};
use crate::search::{Choice, Method, Rule, Setting};

#[derive(Clone, Default)]
pub(crate) struct StopText {
    /// Only a stop that begins a new lesson has a title.
    pub title: String,
    pub ask: String,
    pub say: String,
}

impl StopText {
    /// A stop that is given no words is removed.
    pub(crate) fn is_empty(&self) -> bool {
        self.ask.is_empty() && self.say.is_empty()
    }
}

/// A step as it is on screen, to become a stop.
#[derive(Clone)]
pub(crate) struct StopEdit {
    /// These are the id of the maze's file, and the index of the case in it.
    pub file: usize,
    pub case: usize,
    /// Without one, the stop begins a new lesson.
    pub lesson: Option<Lesson>,
    /// This stop was visited last. The new one follows it, or else `replaces` it.
    pub after: Option<usize>,
    pub replaces: bool,
    pub step: u64,
    pub setup: Setup,
}

impl StopEdit {
    /// Returns the course's new text, and the stop's place in its list as that is written.
    /// Only a new lesson needs the name of its maze's file.
    pub(crate) fn apply(
        &self,
        old: &str,
        words: &StopText,
        case: &Puzzle,
        maze_name: impl FnOnce() -> Result<String, String>,
    ) -> Result<(String, usize), String> {
        let not_toml = || say!("record-not-toml");
        let mut file = TomlText::parse(old.into()).ok_or_else(not_toml)?;
        let place = match &self.lesson {
            Some(lesson) if lesson.source.lines.text() != old => Err(say!("file-just-changed"))?,
            Some(lesson) => self.edit_stops(&mut file, lesson, words, case),
            None => file.push("lesson", &self.new_lesson(&maze_name()?, words, case)).map(|()| 0),
        };
        // An edit must never cost a lesson, whatever the file looks like.
        let (new, sound) = (file.into_text(), |text| entries(text).iter().flatten().count());
        let place = place.filter(|_| sound(&new) >= sound(old).max(1)).ok_or_else(not_toml)?;
        Ok((new, place))
    }

    /// Returns the stop whose words are being changed.
    pub(crate) fn replaced(&self) -> Option<&Stop> {
        self.lesson.as_ref()?.stops.get(self.after.filter(|_| self.replaces)?)
    }

    fn edit_stops(
        &self,
        file: &mut TomlText,
        lesson: &Lesson,
        words: &StopText,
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
        file.insert(&stops, place, &self.stop(words, &lesson.opening.setup, case))?;
        Some(place)
    }

    /// A stop goes by its step if it has the runs of the stop before, and else straight after that.
    fn place_in(&self, lesson: &Lesson, case: &Puzzle) -> usize {
        let end_of = |stops: &[Stop]| {
            stops.iter().flat_map(|stop| &stop.places).max().map_or(0, |place| place + 1)
        };
        let stretch = lesson.stretch_of(self.after);
        match self.after {
            _ if lesson.stop(self.after).setup.has_runs(&self.setup.runs(), case) => {
                let earlier =
                    lesson.stops[stretch.clone()].partition_point(|it| it.step <= self.step);
                end_of(&lesson.stops[..stretch.start + earlier])
            }
            Some(after) => end_of(&lesson.stops[..=after]),
            None => end_of(&lesson.stops),
        }
    }

    fn stop(&self, words: &StopText, lesson: &Setup, case: &Puzzle) -> Pairs {
        let panels = lesson.panels_for_stop(self.setup.beside.is_some());
        let mut inherited = keys(&Setup { panels, ..lesson.clone() }, case);
        // Under the stop's own strategy, the lesson's other settings may come into force.
        let strategy = self.setup.overrides.choices.get(Setting::Strategy);
        let method = strategy.and_then(|it| lesson.overrides.with(it).resolve(case).ok());
        inherited.extend(method.iter().flat_map(|it| it.choices().iter().skip(1)).map(key_of));
        let own = keys(&self.setup, case).into_iter().filter(|pair| !inherited.contains(pair));
        let texts = [("ask", &*words.ask), ("say", &words.say)].into_iter();
        let texts =
            texts.filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key, text.into()));
        written([("step", number(self.step))].into_iter().chain(own).chain(texts))
    }

    fn new_lesson(&self, file: &str, words: &StopText, case: &Puzzle) -> Pairs {
        let problem = self.setup.overrides.problem.filter(|&it| it != case.problem());
        let setup = Setup { beside: None, ..self.setup.clone() };
        let mut plain = Setup::default();
        plain.overrides.problem = problem;
        let defaults = keys(&plain, case);
        let mut lesson = vec![("file", file.into()), ("title", words.title.as_str().into())];
        lesson.extend((self.case > 0).then(|| ("case", number(self.case as u64 + 1))));
        lesson.extend(problem.map(|problem| ("as", problem.name().into())));
        lesson.extend(
            keys(&setup, case)
                .into_iter()
                .filter(|pair| matches!(pair.0, "prune" | "strategy") || !defaults.contains(pair)),
        );
        let (mut lesson, stop) = (written(lesson), self.stop(words, &setup, case));
        lesson.push(("stops", format!("[\n  {},\n]", inline_table(&stop))));
        lesson
    }
}

fn written(pairs: impl IntoIterator<Item = (&'static str, Value)>) -> Pairs {
    pairs.into_iter().map(|(key, value)| (key, value.to_string())).collect()
}

/// TOML has no larger number, and no run has so many steps or seconds.
fn number(value: u64) -> Value {
    i64::try_from(value).unwrap_or(i64::MAX).into()
}

/// Returns every key that would make this setup, even those that are defaults.
fn keys(setup: &Setup, case: &Puzzle) -> Vec<(&'static str, Value)> {
    let built_in = |run: &Overrides| Overrides { replay: None, ..run.clone() }.resolve(case).ok();
    let Some(method) = built_in(&setup.overrides) else { return Vec::new() };
    let mut keys: Vec<(&str, Value)> = Vec::new();
    if let Method::Dfs(maze, pruning) = &method {
        let typed =
            Vec::from_iter(pruning.typed.switched_on().map(|(_, formula)| formula.to_string()));
        keys.extend([
            ("time", number(maze.time)),
            ("prune", pruning.rules.to_string().into()),
            ("rule", typed.into()),
        ]);
    }
    keys.extend(method.choices().iter().map(key_of));
    keys.extend(setup.beside.as_ref().and_then(built_in).map(|it| ("beside", beside(&it))));
    let overlay = match setup.overlay.and_then(|overlay| overlay.on(method.puzzle().problem())) {
        Some(Overlay::Estimates) => Rule::Distance.name(),
        overlay => overlay.map_or("none", Overlay::name),
    };
    keys.push(("overlay", overlay.into()));
    keys.push(("view", Vec::from_iter(setup.panels.names()).into()));
    keys
}

fn key_of(choice: Choice) -> (&'static str, Value) {
    let value =
        if let Choice::Mirror(is_on) = choice { is_on.into() } else { choice.to_string().into() };
    (choice.setting().name(), value)
}

/// A second run that has only its rules or its strategy needs no table.
fn beside(method: &Method) -> Value {
    let rules = method.pruning().map(|it| ("prune", it.rules.to_string().into()));
    let keys = Vec::from_iter(rules.into_iter().chain(method.choices().iter().map(key_of)));
    match method.refinements().next() {
        None => keys[0].1.clone(),
        Some(_) => Value::Table(keys.into_iter().map(|(key, value)| (key.into(), value)).collect()),
    }
}
