//! A text of `lessons.toml`: a string, or a table of strings by language.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::schema::SpanMessage;
use crate::catalogue::{Lang, Text, keep};
use crate::text::printable;

#[derive(Deserialize)]
#[serde(untagged, expecting = "<words>")]
pub(super) enum Wording {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Wording {
    pub(super) fn is_translated(&self) -> bool {
        matches!(self, Self::ByLanguage(table) if table.len() > 1)
    }
}

/// A language that the table lacks gets the first that it has. Whatever it passes over is added to `doubts`.
pub(super) fn text_of(
    wording: &Spanned<Wording>,
    doubts: &mut Vec<SpanMessage>,
) -> Result<Text, SpanMessage> {
    let table = match wording.get_ref() {
        Wording::Plain(text) => return Ok(one_line(text).into()),
        Wording::ByLanguage(table) => table,
    };
    let tags = Lang::ALL.map(Lang::tag).join(", ");
    let unknown = table.keys().filter(|tag| Lang::of(tag).is_none());
    doubts.extend(unknown.map(|tag| (wording.span(), keep!("lesson-unknown-language", tag, tags))));
    let own =
        |lang| table.iter().find(|(tag, _)| Lang::of(tag) == Some(lang)).map(|(_, text)| text);
    let first = Lang::ALL.into_iter().find_map(own).or(table.values().next());
    let first = first.ok_or_else(|| (wording.span(), keep!("expected-words")))?;
    Ok(Text::Written(Lang::ALL.map(|lang| one_line(own(lang).unwrap_or(first)))))
}

/// Returns each lesson's `id` and title, without reading its mazes.
pub(crate) fn titles(course: &str) -> Vec<(String, Text)> {
    #[derive(Deserialize)]
    struct Entry {
        id: String,
        title: Spanned<Wording>,
    }
    let tables: BTreeMap<String, Vec<Entry>> = toml::from_str(course).unwrap_or_default();
    let title = |it: Entry| (it.id, text_of(&it.title, &mut Vec::new()).unwrap_or_default());
    tables.into_values().flatten().map(title).collect()
}

/// The screen wraps text itself.
fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
