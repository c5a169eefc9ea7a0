//! The words of the command line before clap sees them, and the language to answer in.

use std::env;
use std::ffi::OsString;
use std::sync::LazyLock;

use super::failure::tell;
use crate::catalogue::{Lang, say};
use crate::text::printable;

/// With wildcards expanded, which on Windows no shell has done.
pub(super) fn all_words() -> &'static [OsString] {
    static WORDS: LazyLock<Vec<OsString>> = LazyLock::new(|| {
        with_range_of_steps(with_command_first(wild::args_os().collect(), super::is_command))
    });
    &WORDS
}

/// `--lang zh judge` as `judge --lang zh`, since clap takes no flag before a command.
fn with_command_first(mut words: Vec<OsString>, is_command: fn(&str) -> bool) -> Vec<OsString> {
    let command = match words.get(1).and_then(|word| word.to_str()) {
        Some("--lang") => 3,
        Some(word) if word.starts_with("--lang=") => 2,
        _ => return words,
    };
    if words.get(command).and_then(|word| word.to_str()).is_some_and(is_command) {
        words[1..=command].rotate_right(1);
        if words[1] == "help" {
            words.remove(1);
            words[1..].rotate_left(command - 1);
            words.push("--help".into());
        }
    }
    words
}

/// In `export --from 10 --to 40`, `--from` is the first step, and not where a wave begins.
fn with_range_of_steps(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    for index in 2..if words.get(1).is_some_and(|it| it == "export") { words.len() } else { 0 } {
        let Some(rest) = words[index].to_str().and_then(|it| it.strip_prefix("--from")) else {
            continue;
        };
        let next = words.get(index + 1).and_then(|it| it.to_str()).filter(|_| rest.is_empty());
        if rest.strip_prefix('=').or(next).is_some_and(is_number) {
            words[index] = format!("--step{rest}").into();
        }
    }
    words
}

/// It must be known before parsing, whose errors are in it too.
pub(super) fn choose_language() {
    let ours: Vec<_> =
        all_words().iter().take_while(|&it| it != "--").map(|it| it.to_string_lossy()).collect();
    let flag =
        ours.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => Lang::of(ours.get(index + 1)?),
            rest => Lang::of(rest.strip_prefix('=')?),
        });
    let variable = env::var("MAZESTEP_LANG").ok().filter(|value| !value.is_empty());
    // Chinese would only be garbled on a terminal that is not in UTF-8.
    let system = || Lang::of(&sys_locale::get_locale()?).filter(|_| !locale_is_not_utf8());
    flag.or(variable.as_deref().and_then(Lang::of))
        .or_else(system)
        .unwrap_or_default()
        .speak_everywhere();
    if let Some(value) = variable.filter(|value| Lang::of(value).is_none()) {
        let tags = Lang::ALL.map(Lang::tag).join(", ");
        tell(&say!("cli-unknown-language", value = printable(&value), tags));
    }
}

/// A locale such as `C` names no encoding, and its terminal is nearly always UTF-8 all the same.
pub(super) fn locale_is_not_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .flat_map(env::var)
        .find(|value| !value.is_empty());
    locale.is_some_and(|locale| {
        locale.split_once('.').is_some_and(|(_, encoding)| {
            !encoding.to_lowercase().replace('-', "").starts_with("utf8")
        })
    })
}

/// It understands no escape code.
pub(super) fn terminal_is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}
