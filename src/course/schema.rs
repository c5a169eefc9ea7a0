//! The syntax of `lessons.toml`: its entries as written, each value with its place.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

use super::asking::{ChoiceEntry, PlayValue};
use super::toml_errors::{first_typo, in_plain_words};
use super::wording::Wording;
use crate::catalogue::{Text, keep, say};
use crate::maze::{Problem, Puzzle};
use crate::run::{Overlay, Overrides, Panel, Panels, Setup};
use crate::search::{Choice, Formula, Formulas, Rule, Rules, Setting};

/// This is as deep as the TOML reader itself goes.
const DEEPEST_NESTING: u32 = 80;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "<lesson>")]
pub(super) struct LessonEntry {
    pub file: Spanned<String>,
    pub title: Spanned<Wording>,
    pub chapter: Option<Spanned<Wording>>,
    pub id: Option<String>,
    pub program: Option<Spanned<String>>,
    pub case: Option<Spanned<usize>>,
    pub note: Option<Spanned<Wording>>,
    #[serde(rename = "as")]
    pub problem: Option<Spanned<String>>,
    time: Option<Spanned<u64>>,
    prune: Option<Spanned<PruneValue>>,
    rule: Option<Spanned<RuleValue>>,
    strategy: Option<Spanned<String>>,
    from: Option<Spanned<String>>,
    bound: Option<Spanned<String>>,
    order: Option<Spanned<String>>,
    memo: Option<Spanned<String>>,
    mirror: Option<Spanned<bool>>,
    pub step: Option<Spanned<u64>>,
    overlay: Option<Spanned<OverlayValue>>,
    view: Option<Spanned<ViewValue>>,
    pub trace: Option<Spanned<String>>,
    #[serde(default)]
    pub quiz: bool,
    #[serde(default)]
    pub stops: Vec<Spanned<StopEntry>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<prune>")]
enum PruneValue {
    Text(String),
    List(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<prune>")]
enum BesideValue {
    Short(PruneValue),
    Table(toml::Table),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<rule>")]
enum RuleValue {
    One(String),
    Several(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<overlay>")]
enum OverlayValue {
    Name(String),
    On(bool),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<view>")]
enum ViewValue {
    Text(String),
    List(Vec<String>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "<stop>")]
pub(super) struct StopEntry {
    pub step: Spanned<u64>,
    pub say: Option<Spanned<Wording>>,
    pub ask: Option<Spanned<Wording>>,
    pub choices: Option<Spanned<Vec<ChoiceEntry>>>,
    pub play: Option<Spanned<PlayValue>>,
    pub beat: Option<Spanned<u64>>,
    pub hide: Option<bool>,
    time: Option<Spanned<u64>>,
    prune: Option<Spanned<PruneValue>>,
    rule: Option<Spanned<RuleValue>>,
    strategy: Option<Spanned<String>>,
    from: Option<Spanned<String>>,
    bound: Option<Spanned<String>>,
    order: Option<Spanned<String>>,
    memo: Option<Spanned<String>>,
    mirror: Option<Spanned<bool>>,
    beside: Option<Spanned<BesideValue>>,
    overlay: Option<Spanned<OverlayValue>>,
    view: Option<Spanned<ViewValue>>,
}

/// A span of the text that was parsed, and what is wrong there.
pub(super) type SpanMessage = (Range<usize>, Text);

/// Splits a text that is not TOML at each `[[lesson]]`, so that the sound lessons still open.
pub(super) fn parts(text: &str) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    if DeTable::parse(&with_lower_case_keys(text)).is_err() {
        let text = text.to_ascii_lowercase();
        let lines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        starts.extend(lines.filter(|&start| {
            let is_space = |c: char| c.is_whitespace() && c != '\n';
            text[start..].trim_start_matches(is_space).starts_with("[[lesson]")
        }));
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

pub(super) fn entries(text: &str) -> Vec<Result<LessonEntry, SpanMessage>> {
    let flaw = |error: toml::de::Error, around: Range<usize>| {
        (
            error.span().unwrap_or(around),
            Text::in_every_language(|| in_plain_words(error.message())),
        )
    };
    let text = with_lower_case_keys(text);
    let table = match DeTable::parse(&text) {
        Ok(table) => table.into_inner(),
        Err(error) => return vec![Err(first_typo(&text).unwrap_or_else(|| flaw(error, 0..0)))],
    };
    let mut entries = Vec::new();
    for (key, value) in table {
        match value.into_inner() {
            DeValue::Array(lessons) if key.get_ref() == "lesson" => {
                entries.extend(lessons.into_iter().map(|lesson| {
                    let span = lesson.span();
                    LessonEntry::deserialize(ValueDeserializer::from(lesson))
                        .map_err(|error| flaw(error, span))
                }))
            }
            _ => entries.push(Err((key.span(), keep!("lesson-stray-key", key = key.get_ref())))),
        }
    }
    entries
}

/// Every byte keeps its place, so the spans are still those of the text as it was written.
pub(super) fn with_lower_case_keys(text: &str) -> String {
    let mut lowered = text.to_owned();
    let mut lower = |event: Event| {
        if event.kind() == EventKind::SimpleKey
            && let Some(key) = lowered.get_mut(event.span().start()..event.span().end())
            // In an escape, the case has a meaning.
            && !key.contains('\\')
        {
            key.make_ascii_lowercase();
        }
    };
    let tokens = toml_parser::Source::new(text).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut lower, DEEPEST_NESTING), &mut ());
    lowered
}

impl LessonEntry {
    pub(super) fn choices(&self) -> Result<Vec<Spanned<Choice>>, SpanMessage> {
        choices([&self.strategy, &self.from, &self.bound, &self.order, &self.memo], &self.mirror)
    }

    pub(super) fn setup(&self) -> Result<Setup, SpanMessage> {
        let problem = self.problem.as_ref().map(|name| one_of(name, &Problem::ALL, Problem::name));
        let overrides = overrides(&self.time, &self.prune, &self.rule, &self.choices()?)?;
        let lead = self.trace.as_ref().map(|_| Panel::Code);
        Ok(Setup {
            overrides: Overrides { problem: problem.transpose()?, ..overrides },
            beside: None,
            overlay: self.overlay.as_ref().map_or(Ok(None), overlay)?,
            panels: self.view.as_ref().map_or(Ok(Panels { lead, ..Panels::default() }), panels)?,
        })
    }
}

impl StopEntry {
    fn choices(&self) -> Result<Vec<Spanned<Choice>>, SpanMessage> {
        choices([&self.strategy, &self.from, &self.bound, &self.order, &self.memo], &self.mirror)
    }

    /// What it leaves out is as its lesson has it.
    pub(super) fn setup(&self, lesson: &Setup, problem: Problem) -> Result<Setup, SpanMessage> {
        let own = overrides(&self.time, &self.prune, &self.rule, &self.choices()?)?;
        let overrides = own.or(&lesson.overrides);
        let beside = self.beside.as_ref().map(|value| beside(value, &overrides, problem));
        let inherited = lesson.panels_for_stop(beside.is_some());
        Ok(Setup {
            beside: beside.transpose()?,
            overrides,
            overlay: self.overlay.as_ref().map_or(Ok(lesson.overlay), overlay)?,
            panels: self.view.as_ref().map_or(Ok(inherited), panels)?,
        })
    }

    /// Finds a key that changes nothing, since it is for the other problem or another strategy.
    pub(super) fn idle_key(&self, setup: &Setup, puzzle: &Puzzle) -> Option<SpanMessage> {
        let problem = puzzle.problem();
        let tempters = (self.prune.as_ref().map(Spanned::span))
            .or(self.rule.as_ref().map(Spanned::span))
            .or(self.time.as_ref().map(Spanned::span));
        if let Some(span) = tempters.filter(|_| problem == Problem::Rescue) {
            return Some((span, keep!("stop-idle-key", problem)));
        }
        let method = Overrides { replay: None, ..setup.overrides.clone() }.method(puzzle.clone());
        let idle = self.choices().ok()?.into_iter().find(|it| !method.has(*it.get_ref()))?;
        Some(match idle.get_ref().suits(problem) {
            true => (idle.span(), keep!("stop-idle-for-strategy")),
            false => (idle.span(), keep!("stop-idle-key", problem)),
        })
    }
}

/// `names` are those of the settings in their order, and the mirror comes last.
fn choices(
    names: [&Option<Spanned<String>>; Setting::ALL.len() - 1],
    mirror: &Option<Spanned<bool>>,
) -> Result<Vec<Spanned<Choice>>, SpanMessage> {
    let named = Setting::ALL.into_iter().zip(names).filter_map(|(setting, name)| {
        let name = name.as_ref()?;
        Some(choice(setting, name.get_ref(), name.span()).map(|it| Spanned::new(name.span(), it)))
    });
    named
        .chain(mirror.iter().map(|on| Ok(Spanned::new(on.span(), Choice::Mirror(*on.get_ref())))))
        .collect()
}

fn choice(setting: Setting, name: &str, span: Range<usize>) -> Result<Choice, SpanMessage> {
    let why = || setting.parse(name).err().unwrap_or_default();
    setting.parse(name).map_err(|_| (span, Text::in_every_language(why)))
}

fn overrides(
    time: &Option<Spanned<u64>>,
    prune: &Option<Spanned<PruneValue>>,
    rule: &Option<Spanned<RuleValue>>,
    choices: &[Spanned<Choice>],
) -> Result<Overrides, SpanMessage> {
    Ok(Overrides {
        time: time.as_ref().map(|time| *time.get_ref()),
        rules: prune.as_ref().map(|it| rules(it.get_ref(), it.span())).transpose()?,
        typed: rule.as_ref().map(typed_rules).transpose()?,
        choices: choices.iter().map(|it| *it.get_ref()).collect(),
        ..Overrides::default()
    })
}

impl PruneValue {
    fn text(&self) -> String {
        match self {
            Self::Text(list) => list.to_ascii_lowercase(),
            Self::List(names) if names.is_empty() => Rules::NONE.to_string(),
            Self::List(names) => names.join(",").to_ascii_lowercase(),
        }
    }
}

fn rules(value: &PruneValue, span: Range<usize>) -> Result<Rules, SpanMessage> {
    let parse = || Rules::parse(&value.text());
    parse().map_err(|_| (span, Text::in_every_language(|| parse().err().unwrap_or_default())))
}

/// The second run is the built-in search on the same case as `first`. It has these rules or this
/// strategy and otherwise the defaults, or else differs from `first` in the keys of this table.
fn beside(
    value: &Spanned<BesideValue>,
    first: &Overrides,
    problem: Problem,
) -> Result<Overrides, SpanMessage> {
    let mut run = Overrides { problem: first.problem, time: first.time, ..Overrides::default() };
    match (value.get_ref(), problem) {
        (BesideValue::Short(it), Problem::Tempter) => run.rules = Some(rules(it, value.span())?),
        (BesideValue::Short(it), Problem::Rescue) => {
            run = run.with(choice(Setting::Strategy, &it.text(), value.span())?);
        }
        (BesideValue::Table(table), _) => {
            (run.rules, run.choices) = (first.rules, first.choices);
            let keys = Vec::from_iter([None].into_iter().chain(Setting::ALL.map(Some)));
            for (key, given) in table {
                let text = given
                    .clone()
                    .try_into()
                    .map_or_else(|_| given.to_string(), |it: PruneValue| it.text());
                match named(key, value.span(), &keys, |key| key.map_or("prune", Setting::name))? {
                    Some(setting) => run = run.with(choice(setting, &text, value.span())?),
                    None => run.rules = Some(rules(&PruneValue::Text(text), value.span())?),
                }
            }
        }
    }
    Ok(run)
}

fn typed_rules(value: &Spanned<RuleValue>) -> Result<Formulas, SpanMessage> {
    let (span, texts) = match value.get_ref() {
        RuleValue::One(text) => (value.span(), std::slice::from_ref(text)),
        RuleValue::Several(texts) => (value.span(), &texts[..]),
    };
    let parsed = |text: &String| {
        Formula::parse(text).map(Into::into).map_err(|flaw| {
            let words = Text::in_every_language(|| {
                let flaw = Formula::parse(text).err().unwrap_or_else(|| flaw.clone());
                say!("flaw-with-hint", message = flaw.message, hint = flaw.hint)
            });
            // Only between plain quotes is each byte of the rule a byte of the file.
            match span.len() == text.len() + 2 {
                true => (span.start + 1 + flaw.span.start..span.start + 1 + flaw.span.end, words),
                false => (span.clone(), keep!("lesson-faulty-rule", text, words)),
            }
        })
    };
    let formulas: Vec<_> = texts.iter().map(parsed).collect::<Result<_, _>>()?;
    Formulas::of(formulas).ok_or_else(|| (span, keep!("typed-too-many")))
}

fn overlay(value: &Spanned<OverlayValue>) -> Result<Option<Overlay>, SpanMessage> {
    match value.get_ref() {
        OverlayValue::On(on) => Ok(on.then_some(Overlay::Proof(Rule::Parity))),
        OverlayValue::Name(name) if name.eq_ignore_ascii_case("none") => Ok(None),
        OverlayValue::Name(name) => {
            named(name, value.span(), &Overlay::NAMED, Overlay::name).map(Some)
        }
    }
}

fn panels(value: &Spanned<ViewValue>) -> Result<Panels, SpanMessage> {
    let list = match value.get_ref() {
        ViewValue::Text(list) => list.clone(),
        ViewValue::List(names) => names.join(","),
    };
    let known: Vec<_> = Panels::known_names().collect();
    let mut names = list.split(',').map(str::trim).filter(|name| !name.is_empty());
    names.try_fold(Panels::NONE, |panels, name| {
        let name = named(name, value.span(), &known, |name| name)?;
        panels.with(name).ok_or_else(|| (value.span(), keep!("lesson-second-lead", name)))
    })
}

pub(super) fn one_of<T: Copy>(
    name: &Spanned<String>,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, SpanMessage> {
    named(name.get_ref(), name.span(), all, name_of)
}

pub(super) fn named<T: Copy>(
    name: &str,
    span: Range<usize>,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, SpanMessage> {
    all.iter().copied().find(|&each| name_of(each).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<&str> = all.iter().map(|&each| name_of(each)).collect();
        (span, keep!("lesson-unknown-name", name, names = names.join(", ")))
    })
}
