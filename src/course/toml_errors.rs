//! The messages of the TOML reader, in words that a teacher can act on.

use toml_parser::lexer::TokenKind;

use super::schema::SpanMessage;
use crate::catalogue::{Text, keep, say};

/// A Chinese input method types these signs in place of the one that was meant.
const FULL_WIDTH: [(&str, char); 8] = [
    ("“”＂", '"'),
    ("‘’", '\''),
    ("，、", ','),
    ("＝", '='),
    ("【［", '['),
    ("】］", ']'),
    ("｛", '{'),
    ("｝", '}'),
];

/// Finds the first open quote, full-width sign or strange space. The TOML reader notices those late,
/// and names something else.
pub(super) fn first_typo(text: &str) -> Option<SpanMessage> {
    toml_parser::Source::new(text).lex().find_map(|token| {
        let span = token.span().start()..token.span().end();
        let written = &text[span.clone()];
        match token.kind() {
            TokenKind::BasicString | TokenKind::LiteralString
                if !written[1..].ends_with(&written[..1]) =>
            {
                Some((span, keep!("toml-open-quote", quote = &written[..1])))
            }
            TokenKind::Atom => written.char_indices().find_map(|(at, sign)| {
                let start = span.start + at;
                Some((start..start + sign.len_utf8(), complaint_about(sign)?))
            }),
            _ => None,
        }
    })
}

fn complaint_about(sign: char) -> Option<Text> {
    let kind = match sign {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "no-break",
        '\u{3000}' => "full-width",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => "invisible",
        _ if sign.is_whitespace() => "other",
        _ => {
            let (_, meant) = FULL_WIDTH.iter().find(|(signs, _)| signs.contains(sign))?;
            return Some(keep!("toml-full-width", sign, meant));
        }
    };
    Some(keep!("toml-strange-space", kind, code = format!("U+{:04X}", u32::from(sign))))
}

pub(super) fn in_plain_words(message: &str) -> String {
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let after = |start: &str| found.strip_prefix(start);
    let expectation = |tag: &str| expectations().into_iter().find(|it| it.0 == tag).map(|it| it.1);
    match found.split_once(' ').map_or(found, |(first, _)| first) {
        _ if let Some(words) = expectation(message) => words,
        "unknown" if let Some(key) = found.splitn(3, ' ').nth(2) => {
            say!(
                "toml-unknown-key",
                key,
                keys = expected.find('`').map_or(expected, |at| &expected[at..])
            )
        }
        "missing" if let Some((_, key)) = found.split_once("field ") => {
            say!("toml-missing-key", key)
        }
        "duplicate" => say!("toml-duplicate-key", message),
        "invalid" if let Some(found) = after("invalid type: ").or(after("invalid value: ")) => {
            // The value says enough without the name of its type.
            let found = found.find(['"', '`']).map_or(found, |at| &found[at..]);
            let kind = expected.rsplit(' ').next().unwrap_or_default();
            say!("toml-wrong-value", found, expected = expectation(kind).unwrap_or(expected.into()))
        }
        _ => say!("toml-syntax", message),
    }
}

/// serde names what it expected by a Rust type, or by the tag that the type gives it.
fn expectations() -> [(&'static str, String); 14] {
    [
        ("u64", say!("expected-number")),
        ("usize", say!("expected-number")),
        ("string", say!("expected-text")),
        ("boolean", say!("expected-boolean")),
        ("sequence", say!("expected-list")),
        ("<lesson>", say!("expected-lesson")),
        ("<stop>", say!("expected-stop")),
        ("<choice>", say!("expected-choice")),
        ("<play>", say!("expected-play")),
        ("<prune>", say!("expected-prune")),
        ("<rule>", say!("expected-rule")),
        ("<view>", say!("expected-view")),
        ("<overlay>", say!("expected-overlay")),
        ("<words>", say!("expected-words")),
    ]
}
