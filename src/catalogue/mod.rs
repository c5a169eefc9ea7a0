//! Every sentence that a user reads, by key, from the Fluent files in `en/` and `zh/`.
//!
//! Keys are always literals, so that `tests/catalogue.rs` can check each key and its arguments.

mod language;
mod text;

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

pub(crate) use language::Lang;
pub(crate) use text::Text;

use crate::text::grouped;

/// In the order of `Lang::ALL`.
static SENTENCES: [Dir<'_>; Lang::ALL.len()] = [
    include_dir!("$CARGO_MANIFEST_DIR/src/catalogue/en"),
    include_dir!("$CARGO_MANIFEST_DIR/src/catalogue/zh"),
];

/// Read at its first sentence, so a `judge` with nothing to complain of never pays for it.
fn bundle(lang: Lang) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[lang as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![lang.tag().parse().unwrap_or_default()]);
        // The marks that isolate each argument would show on many terminals.
        bundle.set_use_isolating(false);
        bundle.add_function("GROUPED", group_digits).expect("the function is new");
        for file in SENTENCES[lang as usize].files() {
            let text = file.contents_utf8().unwrap_or_default().to_owned();
            let resource =
                FluentResource::try_new(text).unwrap_or_else(|(sound_part, _)| sound_part);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}

/// Reads the catalogue on another thread, while this one gets on with reading the mazes.
pub(crate) fn read_ahead() {
    std::thread::spawn(|| bundle(Lang::current()));
}

/// `say!("cut-saves", nodes = 3)` is "That skips 3 nodes." A bare `nodes` is `nodes = nodes`.
macro_rules! say {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Sentence($key)
            .with(&[$($crate::catalogue::argument!($name $(= $value)?)),*])
    };
}

/// Like `say!`, but with the shorter forms too: the message, then each of its attributes.
macro_rules! forms {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Sentence($key)
            .forms_with(&[$($crate::catalogue::argument!($name $(= $value)?)),*])
    };
}

/// Like `say!`, but a `Text`, which is put into words only when it is shown.
macro_rules! keep {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Text::Said($crate::catalogue::Sentence($key), vec![$((
            stringify!($name),
            $crate::catalogue::Text::in_every_language(|| {
                $crate::catalogue::argument!($name $(= $value)?).1.to_string()
            }),
        )),*])
    };
}

/// A sentence without arguments, as a constant for a table.
macro_rules! sentence {
    ($key:literal) => {
        $crate::catalogue::Sentence($key)
    };
}

macro_rules! argument {
    ($name:ident) => {
        (stringify!($name), &$name as &dyn std::fmt::Display)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value as &dyn std::fmt::Display)
    };
}

pub(crate) use {argument, forms, keep, say, sentence};

/// Why the system refused. It says so only in English, so the usual reasons are in the catalogue.
pub(crate) fn cause(error: &io::Error) -> String {
    let kind = match error.kind() {
        _ if error.raw_os_error().is_none() => return error.to_string(),
        ErrorKind::NotFound => "missing",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "denied",
        ErrorKind::AlreadyExists => "exists",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::NotADirectory => "no-folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "full",
        ErrorKind::InvalidFilename => "name",
        _ => "other",
    };
    say!("system-error", kind, words = error)
}

type Arguments<'a> = [(&'static str, &'a dyn Display)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sentence<'a>(pub &'a str);

impl Sentence<'_> {
    pub(crate) fn exists(self) -> bool {
        self.message().is_some()
    }

    pub(crate) fn text(self) -> String {
        self.with(&[])
    }

    pub(crate) fn with(self, arguments: &Arguments<'_>) -> String {
        self.forms(arguments).next().unwrap_or_else(|| self.0.into())
    }

    pub(crate) fn forms_with(self, arguments: &Arguments<'_>) -> Vec<String> {
        self.forms(arguments).collect()
    }

    fn message(self) -> Option<FluentMessage<'static>> {
        bundle(Lang::current()).get_message(self.0)
    }

    fn forms(self, arguments: &Arguments<'_>) -> impl Iterator<Item = String> {
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|&(name, value)| (name, fluent_value(value))).collect();
        let patterns = self.message().into_iter().flat_map(|message| {
            message.value().into_iter().chain(message.attributes().map(|form| form.value()))
        });
        patterns.map(move |pattern| {
            let mut faults = Vec::new();
            let text = bundle(Lang::current())
                .format_pattern(pattern, Some(&arguments), &mut faults)
                .into_owned();
            debug_assert!(faults.is_empty(), "{faults:?}");
            text
        })
    }
}

/// Only a number chooses a plural. Fluent's are floats, so a large one stays text, and exact.
fn fluent_value(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

fn group_digits<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => grouped(number.value as u64).into(),
        [FluentValue::String(text)] => text.parse().map_or(text.to_string(), grouped).into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn a_locale_names_its_language() {
        let found = ["zh", "zh-Hans-CN", "zh_TW.UTF-8", "EN_us", "C", "zhx", ""].map(Lang::of);
        let (english, chinese) = (Some(Lang::English), Some(Lang::Chinese));
        assert_eq!(found, [chinese, chinese, chinese, english, None, None, None]);
    }

    #[test]
    fn what_is_kept_follows_the_language_with_its_arguments() {
        let text = keep!("check-note", note = say!("n-seconds", seconds = 1));
        assert_eq!(
            Lang::ALL.map(|lang| lang.during(|| text.to_string())),
            ["Note: 1 second", "注意：1 秒"]
        );
    }

    #[test]
    fn nouns_agree_and_numbers_stay_exact() {
        let seconds = |seconds: u64| say!("n-seconds", seconds);
        assert_eq!([0, 1, 1000].map(seconds), ["0 seconds", "1 second", "1,000 seconds"]);
        assert_eq!(seconds(u64::MAX), "18,446,744,073,709,551,615 seconds");
    }

    #[test]
    fn a_variant_for_zero_is_chosen() {
        let words = |line: u16| say!("wrong-gives-up", block = "(1,1)", seconds = 2, line);
        assert!(!words(0).contains("line") && words(7).contains("line 7"), "{}", words(0));
    }

    #[test]
    fn an_argument_is_only_text() {
        for name in ["007", "+1", "1.50", "{ $seconds }", "-term"] {
            assert_eq!(say!("case-of", name, case = 1, cases = 2), format!("{name}  case 1/2"));
        }
    }
}
