//! What is wrong with a rule's text, and what was probably meant.

use std::ops::Range;

use super::Name;
use super::tokens::WORDS;
use crate::catalogue::{forms, say};
use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FormulaError {
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Empty,
    OperandDue,
    OperatorDue,
    NeverOpened,
    NeverClosed,
    ChainedComparison,
    UnclearNot,
    CallWithoutBrackets,
    WrongArguments,
}

impl FormulaError {
    /// `words` are a message and its hint.
    fn new(span: Range<usize>, words: Vec<String>) -> Self {
        let [message, hint] = words.try_into().unwrap_or_default();
        Self { span, message, hint }
    }

    pub(super) fn syntax(span: Range<usize>, syntax: Syntax) -> Self {
        let words = match syntax {
            Syntax::Empty => forms!("flaw-empty"),
            Syntax::OperandDue => forms!("flaw-operand-due"),
            Syntax::OperatorDue => forms!("flaw-operator-due"),
            Syntax::NeverOpened => forms!("flaw-never-opened"),
            Syntax::NeverClosed => forms!("flaw-never-closed"),
            Syntax::ChainedComparison => forms!("flaw-chained-comparison"),
            Syntax::UnclearNot => forms!("flaw-unclear-not"),
            Syntax::CallWithoutBrackets => forms!("flaw-call-without-brackets"),
            Syntax::WrongArguments => forms!("flaw-wrong-arguments"),
        };
        Self::new(span, words)
    }

    pub(super) fn too_long(span: Range<usize>, most: usize) -> Self {
        Self::new(span, forms!("flaw-too-long", most))
    }

    pub(super) fn too_deep(span: Range<usize>, most: usize) -> Self {
        Self::new(span, forms!("flaw-too-deep", most))
    }

    pub(super) fn bad_number(span: Range<usize>, text: &str) -> Self {
        let words = if text.contains('.') {
            forms!("flaw-fraction")
        } else if text.starts_with('0') {
            forms!("flaw-octal")
        } else {
            forms!("flaw-huge-number", most = i64::MAX)
        };
        Self::new(span, words)
    }

    pub(super) fn unknown_name(span: Range<usize>, name: &str) -> Self {
        let lower = name.to_lowercase();
        let hint = match &*lower {
            "t" | "step" | "steps" | "time" | "left" | "k" | "second" | "seconds" | "remaining" => {
                say!("hint-secs")
            }
            "distance" | "manhattan" | "d" => say!("hint-instead", meant = "dist"),
            "count" | "blocks" | "free" => say!("hint-instead", meant = "standing"),
            "door" => say!("hint-instead", meant = "door_exits"),
            "reachable" => say!("hint-instead", meant = "room"),
            "n" => say!("hint-instead", meant = "rows"),
            "m" => say!("hint-instead", meant = "cols"),
            "parity" => say!("hint-instead", meant = "(secs - dist) % 2 != 0"),
            "true" => say!("hint-instead", meant = "1"),
            "false" => say!("hint-instead", meant = "0"),
            "if" | "return" => say!("hint-only-condition"),
            _ => match nearest_word(&lower) {
                Some(meant) => say!("hint-instead", meant),
                None => say!("hint-names", names = Name::ALL.map(Name::word).join(", ")),
            },
        };
        Self { span, message: say!("flaw-unknown-name", name = printable(name)), hint }
    }

    pub(super) fn unknown_sign(span: Range<usize>, sign: &str) -> Self {
        let instead = |meant: &str| say!("hint-instead", meant);
        let hint = match sign {
            "=" | "===" => instead("=="),
            "!==" | "<>" | "≠" => instead("!="),
            "=>" | "≥" => instead(">="),
            "=<" | "≤" => instead("<="),
            "&" => say!("hint-bitwise-and"),
            "|" => instead("||"),
            "//" | "÷" => instead("/"),
            "×" => instead("*"),
            "--" => instead("- -"),
            "++" => instead("+"),
            "[" | "{" => instead("("),
            ";" | ":" => say!("hint-only-condition"),
            _ => say!("hint-signs"),
        };
        Self { span, message: say!("flaw-unknown-sign", sign = printable(sign)), hint }
    }
}

fn nearest_word(name: &str) -> Option<&'static str> {
    let words = Name::ALL.map(Name::word).into_iter().chain(WORDS.map(|(word, _)| word));
    let slips = |word: &&str| strsim::damerau_levenshtein(word, name);
    words.min_by_key(slips).filter(|word| slips(word) <= 1 + name.chars().count() / 5)
}
