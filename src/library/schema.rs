//! The syntax of `lessons.toml`: its entries as written, each value with its place.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::maze::Problem;
use crate::search::{Rule, Rules, Strategy};
use crate::teach::Setup;

const WHOLE_NUMBER: &str = "a whole number";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[lesson]] table")]
pub(super) struct Entry {
    pub file: Spanned<String>,
    pub title: String,
    pub case: Option<Spanned<usize>>,
    #[serde(default)]
    pub note: String,
    #[serde(rename = "as")]
    pub problem: Option<Spanned<String>>,
    time: Option<u64>,
    prune: Option<Spanned<Prune>>,
    strategy: Option<Spanned<String>>,
    pub step: Option<Spanned<u64>>,
    pub overlay: Option<Spanned<Overlay>>,
    #[serde(default)]
    pub quiz: bool,
    #[serde(default)]
    pub stops: Vec<StopEntry>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected rules, such as \"parity,distance\"")]
pub(super) enum Prune {
    Text(String),
    List(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a rule's name, such as \"parity\"")]
pub(super) enum Overlay {
    Name(String),
    On(bool),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a stop, such as { step = 4, say = \"Look\" }")]
pub(super) struct StopEntry {
    pub step: Spanned<u64>,
    pub say: String,
}

/// A span of the text that was parsed, and what is wrong there.
pub(super) type Flaw = (Range<usize>, String);
/// The whole text if it is TOML. Otherwise each `[[lesson]]` by itself, to save the sound ones.
pub(super) fn parts(text: &str) -> Vec<Range<usize>> {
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

pub(super) fn entries(text: &str) -> Vec<Result<Entry, Flaw>> {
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

pub(super) fn setup(entry: &Entry) -> Result<Setup, Flaw> {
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

pub(super) fn overlay(value: &Spanned<Overlay>) -> Result<Option<Rule>, Flaw> {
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
