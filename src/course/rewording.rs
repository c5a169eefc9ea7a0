//! Changing or removing a stop's words. Nothing is touched but the language on screen.

use toml::{Table, Value};

use super::toml_text::TomlText;
use super::{Stop, StopText};
use crate::catalogue::Lang;
use crate::text::joined;

/// `stops` is the path of the list that the stop is written in.
pub(super) fn reword(
    file: &mut TomlText,
    stops: &[&str],
    stop: &Stop,
    new: &StopText,
) -> Option<()> {
    let old = stop.words();
    let places: Vec<String> = stop.places.iter().map(usize::to_string).collect();
    let mut paths: Vec<Vec<&str>> = places.iter().map(|it| [stops, &[it]].concat()).collect();
    if new.is_empty() {
        return paths.iter().rev().try_for_each(|path| file.remove(path));
    } else if (&old.ask, &old.say) == (&new.ask, &new.say) {
        return Some(());
    }
    if paths.len() > 1 {
        merge(file, &paths, stop)?;
    }
    let path = paths.swap_remove(0);
    let texts = [("ask", old.ask, &new.ask), ("say", old.say, &new.say)];
    let mut changed = Vec::from_iter(texts.into_iter().filter(|(_, old, new)| old != *new));
    // What is cleared goes last, as a new key is put beside one that is there.
    changed.sort_by_key(|(_, _, new)| new.is_empty());
    changed.into_iter().try_for_each(|(key, _, new)| set(file, &[&path[..], &[key]].concat(), new))
}

fn set(file: &mut TomlText, path: &[&str], words: &str) -> Option<()> {
    let languages = file.get(path).map_or(&[][..], |node| &node.children);
    let own = languages.iter().find(|it| Lang::of(&it.key) == Some(Lang::current()));
    let tag = own.map_or(Lang::current().tag(), |own| &own.key).to_owned();
    let of_language = [path, &[&tag]].concat();
    match (languages.len(), own) {
        (0, _) | (1, Some(_)) if words.is_empty() => file.remove(path),
        (_, Some(_)) if words.is_empty() => file.remove(&of_language),
        // What was on screen is another language's.
        (_, None) if words.is_empty() => Some(()),
        (0, _) => file.set(path, &Value::from(words).to_string()),
        _ => file.set(&of_language, &Value::from(words).to_string()),
    }
}

/// Plain stops on one step show as one. The first takes the words of all, in every language.
fn merge(file: &mut TomlText, paths: &[Vec<&str>], stop: &Stop) -> Option<()> {
    let texts = paths.iter().filter_map(|path| file.get(path)?.child("say"));
    let mut table = Table::new();
    for entry in texts.flat_map(|text| &text.children) {
        let earlier = table.get(&entry.key).and_then(Value::as_str);
        let words = joined(earlier.into_iter().chain(entry.string.as_deref()));
        table.insert(entry.key.clone(), words.into());
    }
    let value = if table.is_empty() {
        Value::from(stop.say.to_string())
    } else {
        table.extend(
            Lang::ALL.map(|it| (it.tag().into(), it.during(|| stop.say.to_string()).into())),
        );
        table.into()
    };
    paths[1..].iter().rev().try_for_each(|path| file.remove(path))?;
    let say = [&paths[0][..], &["say"]].concat();
    if file.get(&say).is_some_and(|old| !old.children.is_empty()) {
        file.remove(&say)?;
    }
    file.set(&say, &value.to_string())
}
