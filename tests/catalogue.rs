//! The code and the catalogue agree, and no sentence is written in a Rust file.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use self::sources::{product_code, root};

type Names = BTreeSet<String>;

/// What a message needs: arguments, and other messages.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
    /// The names of its shorter forms, and the tags at the ends of its lines of code.
    shape: Vec<String>,
}

impl Needs {
    fn of(message: &Message<&str>) -> Self {
        let shape = message.attributes.iter().map(|it| it.id.name.into()).collect();
        let mut needs = Self { shape, ..Self::default() };
        for pattern in message.value.iter().chain(message.attributes.iter().map(|it| &it.value)) {
            needs.add_pattern(pattern);
        }
        needs
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.shape.extend(value.split_once("  @").map(|(_, tag)| tag.trim().into()))
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "GROUPED");
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the catalogue does not use {other:?}"),
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, Needs> {
    let mut catalogue = BTreeMap::new();
    for file in root().join("src/catalogue").join(language).read_dir().unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in
            fluent_syntax::parser::parse(&*text).map_err(|(_, faults)| faults).unwrap().body
        {
            if let Entry::Message(message) = entry {
                let earlier = catalogue.insert(message.id.name.to_owned(), Needs::of(&message));
                assert!(earlier.is_none(), "{} stands twice", message.id.name);
            }
        }
    }
    catalogue
}

fn arguments_of(key: &str, catalogue: &BTreeMap<String, Needs>) -> Names {
    let needs = catalogue.get(key).unwrap_or_else(|| panic!("{key} is not in the catalogue"));
    let inherited = needs.messages.iter().flat_map(|other| arguments_of(other, catalogue));
    inherited.chain(needs.arguments.clone()).collect()
}

/// What one file says: its uses of the catalogue, and its other strings with their lines.
#[derive(Default)]
struct Speech {
    uses: Vec<(String, Names)>,
    strings: Vec<(usize, String)>,
}

impl Speech {
    fn of(code: &str) -> Self {
        let mut speech = Self::default();
        speech.add(code.parse().unwrap());
        speech
    }

    fn add(&mut self, tokens: TokenStream) {
        let mut callee = String::new();
        for token in tokens {
            match token {
                TokenTree::Ident(name) => callee = name.to_string(),
                TokenTree::Punct(mark) if mark.as_char() == '!' => callee.push('!'),
                TokenTree::Punct(mark) => callee = mark.to_string(),
                TokenTree::Literal(text) => {
                    self.strings.push((text.span().start().line, text.to_string()))
                }
                TokenTree::Group(group) => match &*std::mem::take(&mut callee) {
                    "say!" | "keep!" | "forms!" | "sentence!" => self.add_use(group.stream()),
                    // These speak to whoever works on the code.
                    "expect" | "debug_assert!" | "unreachable!" => {}
                    "#" | "#!"
                        if group.delimiter() == Delimiter::Bracket
                            && group.stream().to_string().starts_with("doc") => {}
                    _ => self.add(group.stream()),
                },
            }
        }
    }

    fn add_use(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut parts = tokens.split(|token| token.to_string() == ",");
        let key = parts.next().unwrap()[0].to_string().replace('"', "");
        let names = parts.filter_map(|part| part.first()).map(TokenTree::to_string).collect();
        self.uses.push((key, names));
        self.add(tokens[1..].iter().cloned().collect());
    }
}

#[test]
fn each_key_exists_with_the_arguments_that_it_is_given_and_none_is_unused() {
    let (catalogue, mut used) = (catalogue("en"), Names::new());
    for (path, code) in product_code() {
        for (key, arguments) in Speech::of(&code).uses {
            assert_eq!(arguments, arguments_of(&key, &catalogue), "{key} in {}", path.display());
            used.insert(key);
        }
    }
    used.extend(catalogue.values().flat_map(|needs| needs.messages.clone()));
    // The keys of the help come from the names of commands and flags. `cli/help.rs` tests those.
    let unused = catalogue.keys().filter(|key| !used.contains(*key) && !key.starts_with("help-"));
    assert_eq!(unused.collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn every_language_has_every_sentence_with_the_same_arguments_and_forms() {
    let outline = |language: &str| -> BTreeMap<String, (Names, Vec<String>)> {
        let catalogue = catalogue(language);
        let entry = |(key, needs): (&String, &Needs)| {
            (key.clone(), (arguments_of(key, &catalogue), needs.shape.clone()))
        };
        catalogue.iter().map(entry).collect()
    };
    let english = outline("en");
    let entries = root().join("src/catalogue").read_dir().unwrap().map(Result::unwrap);
    for folder in entries.filter(|entry| entry.path().is_dir()) {
        let language = folder.file_name().into_string().unwrap();
        let other = outline(&language);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(other.get(key), english.get(key), "{key} in {language}");
        }
    }
}

/// Two words in a row, the second of them in lower case.
fn is_prose(string: &str) -> bool {
    let words: Vec<&str> = string.trim_matches('"').split(' ').collect();
    let is_word = |word: &str| {
        let word = word.trim_end_matches([',', '.', ':', '?']);
        word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic())
    };
    words.windows(2).any(|pair| {
        is_word(pair[0]) && is_word(pair[1]) && pair[1].starts_with(|c: char| c.is_lowercase())
    })
}

#[test]
fn no_sentence_is_written_in_the_code() {
    // The judges' own line, fonts, commands to be typed and serde's messages are the same in every language.
    let fixed =
        ["\"Poor ANGEL", "\"'DejaVu", "\"go build", "\"cmd /c", "\"mazestep ", "\"invalid "];
    let mut found = Vec::new();
    for (path, code) in product_code() {
        for (line, string) in Speech::of(&code).strings {
            if is_prose(&string) && !fixed.iter().any(|start| string.starts_with(start)) {
                found.push(format!("{}:{line}: {string}", path.display()));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_scan_sees_keys_arguments_and_prose() {
    let speech = Speech::of(r#"/** A doc. */ f(say!("key", a = g(1, "two words"), b), "x{y}")"#);
    assert_eq!(speech.uses, [("key".into(), ["a".into(), "b".into()].into())]);
    let prose = speech.strings.iter().filter(|(_, string)| is_prose(string));
    assert!(prose.map(|(_, string)| string).eq(["\"two words\""]));
}
