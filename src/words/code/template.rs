//! The programs in `templates/`, in pieces. A line may end in one tag, after two spaces:
//!
//! | Tag | The line |
//! |---|---|
//! | `@if a b` | is there only if the rule or strategy `a` or `b` is on |
//! | `@rule a` | is rule `a`'s test: it is there only if that is on, and runs when it cuts |
//! | `@at a b` | runs at a step of kind `a` or `b` |
//! | `@typed` | stands for each typed rule, which takes the place of `{}` |
//!
//! A line `@use name` stands for the piece of that name.

use include_dir::{Dir, include_dir};

use crate::maze::Problem;
use crate::run::CodeLanguage;

static PROGRAMS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/words/code/templates");

pub(super) struct TaggedLine<'a> {
    pub text: &'a str,
    tag: &'a str,
    names: &'a str,
}

impl TaggedLine<'_> {
    pub(super) fn is_on(&self, on: &[&str]) -> bool {
        !matches!(self.tag, "if" | "rule") || self.names.split(' ').any(|name| on.contains(&name))
    }

    pub(super) fn runs_at(&self, kind: &str) -> bool {
        matches!(self.tag, "at" | "rule") && self.names.split(' ').any(|name| name == kind)
    }

    pub(super) fn is_for_typed_rules(&self) -> bool {
        self.tag == "typed"
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = TaggedLine<'_>> {
    text.lines().map(|line| {
        let (text, tag) = line.split_once("  @").unwrap_or((line, ""));
        let (tag, names) = tag.split_once(' ').unwrap_or((tag, ""));
        TaggedLine { text, tag, names }
    })
}

pub(super) fn piece(problem: Problem, name: &str, language: CodeLanguage) -> &'static str {
    let ending = if language == CodeLanguage::Python { "py" } else { "cpp" };
    let file = PROGRAMS.get_file(format!("{}/{name}.{ending}.in", problem.name()));
    file.and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The whole program, with only what is `on`.
pub(super) fn program(problem: Problem, language: CodeLanguage, on: &[&str]) -> String {
    let kept = |name| {
        let lines = lines(piece(problem, name, language));
        lines.filter(|line| line.is_on(on) && !line.is_for_typed_rules()).map(|line| line.text)
    };
    let blank_lines = if language == CodeLanguage::Python { 2 } else { 1 };
    let mut program = Vec::new();
    for line in kept("frame") {
        match line.strip_prefix("@use ") {
            Some(name) => program.extend(kept(name).chain([""].repeat(blank_lines))),
            None => program.push(line),
        }
    }
    program.join("\n") + "\n"
}
