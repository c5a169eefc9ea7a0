//! The programs in `templates/`, in pieces. A line may end in tags, each after two spaces:
//!
//! | Tag | The line |
//! |---|---|
//! | `@with a b` | is there only if `a` or `b` is on |
//! | `@without a b` | is there only if neither is on |
//! | `@if a b` | is like `@with`, but the screen still shows it, as switched off |
//! | `@rule a` | is like `@if a`, and runs when rule `a` cuts |
//! | `@at a b` | runs at a step of kind `a` or `b` |
//! | `@typed` | stands for each typed rule, which takes the place of `{}` |
//!
//! A line `@use name` stands for the piece of that name, and `$NAME` for a blank that is filled in.

use include_dir::{Dir, include_dir};

use crate::maze::{Direction, Problem};
use crate::run::CodeLanguage;
use crate::search::{Choice, Method, Order, Origin, Rule, Setting};

static PROGRAMS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/words/code/templates");

pub(super) struct TaggedLine {
    pub text: String,
    /// It is not in the printed program.
    pub is_off: bool,
    pub is_for_typed_rules: bool,
    kinds: Vec<String>,
}

impl TaggedLine {
    pub(super) fn runs_at(&self, kind: &str) -> bool {
        self.kinds.iter().any(|it| it == kind)
    }
}

/// All that a method decides about its code.
pub(super) struct Variant {
    problem: Problem,
    /// A choice is on as `memo` and as `memo-room`, and a rule or a strategy by its name.
    on: Vec<String>,
    blanks: Vec<(&'static str, String)>,
}

impl Variant {
    pub(super) fn of(method: &Method) -> Self {
        let (problem, order) = (method.problem(), method.choices().get(Setting::Order));
        let rules = method.pruning().into_iter().flat_map(|it| it.rules.iter().map(Rule::name));
        let mut on = Vec::from_iter(rules.map(String::from));
        on.extend(method.choices().get(Setting::Strategy).map(|it| it.to_string()));
        for choice in method.refinements() {
            let setting = choice.setting().name();
            on.extend([setting.into(), format!("{setting}-{choice}")]);
        }
        let ways = match order {
            Some(Choice::Order(Order::Letters(ways))) => ways,
            _ if problem == Problem::Tempter => Order::TEMPTER,
            _ => Order::RESCUE,
        };
        on.extend(
            Order::NAMED.iter().any(|&it| method.has(Choice::Order(it))).then(|| "ranked".into()),
        );
        let list = |each: fn(Direction) -> String| ways.map(each).join(", ");
        let [starts, start, goal] = match method.origin() {
            Origin::Friends => ["friends", "r", "a"],
            Origin::Angel => ["starts", "a", "r"],
        };
        let blanks = vec![
            ("$DR", list(|way| way.offset().0.to_string())),
            ("$DC", list(|way| way.offset().1.to_string())),
            ("$MOVES", list(|way| format!("{:?}", way.offset()))),
            ("$WAYS", list(|way| format!("{way:?}").to_lowercase())),
            ("$STARTS", starts.into()),
            ("$START", start.into()),
            ("$GOAL", goal.into()),
        ];
        Self { problem, on, blanks }
    }

    pub(super) fn lines(&self, text: &str) -> Vec<TaggedLine> {
        text.lines().filter_map(|line| self.line(line)).collect()
    }

    fn line(&self, line: &str) -> Option<TaggedLine> {
        let mut parts = line.split("  @");
        let text = parts.next()?.to_owned();
        let text = self.blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value));
        let mut line =
            TaggedLine { text, is_off: false, is_for_typed_rules: false, kinds: Vec::new() };
        for part in parts {
            let (tag, names) = part.split_once(' ').unwrap_or((part, ""));
            let is_on = names.split(' ').any(|name| self.on.iter().any(|it| it == name));
            if tag == "with" && !is_on || tag == "without" && is_on {
                return None;
            }
            line.is_off |= matches!(tag, "if" | "rule") && !is_on;
            line.is_for_typed_rules |= tag == "typed";
            if matches!(tag, "at" | "rule") {
                line.kinds.extend(names.split(' ').map(String::from));
            }
        }
        Some(line)
    }

    pub(super) fn piece(&self, name: &str, language: CodeLanguage) -> Vec<TaggedLine> {
        let ending = if language == CodeLanguage::Python { "py" } else { "cpp" };
        let file = PROGRAMS.get_file(format!("{}/{name}.{ending}.in", self.problem.name()));
        self.lines(file.and_then(|file| file.contents_utf8()).unwrap_or_default())
    }

    /// Returns the lines of a whole program, with only what is on.
    pub(super) fn program(&self, frame: &str, language: CodeLanguage) -> Vec<TaggedLine> {
        let kept = |name: &str| {
            self.piece(name, language).into_iter().filter(|it| !it.is_off && !it.is_for_typed_rules)
        };
        let gap = if language == CodeLanguage::Python { "\n\n" } else { "\n" };
        let mut program = Vec::new();
        for line in kept(frame) {
            match line.text.strip_prefix("@use ") {
                Some(name) => program.extend(kept(name).chain(self.lines(gap))),
                None => program.push(line),
            }
        }
        program
    }
}
