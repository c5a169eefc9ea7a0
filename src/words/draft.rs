//! A rule while it is being typed: the names that it may use, and what it comes to at this step.

use super::rules;
use crate::catalogue::say;
use crate::run::ShownRun;
use crate::search::{Formula, FormulaError, Measures, Name, Pruning, Situation};

pub(crate) struct Draft {
    pub names: Vec<Term>,
    pub reading: Evaluation,
}

pub(crate) struct Term {
    pub word: &'static str,
    pub value: u64,
    pub meaning: String,
    pub is_used: bool,
}

pub(crate) enum Evaluation {
    Blank,
    Invalid(FormulaError),
    /// It has whether the rule holds, and its arithmetic in words.
    Valid(bool, String),
}

impl Draft {
    /// Returns `None` for a search that takes no typed rule.
    pub(crate) fn of(run: &ShownRun<'_>, text: &str) -> Option<Self> {
        let (step, pruning) = (run.walk()?, run.method().pruning()?);
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        step.now.with_situation(|now| {
            let measures = Measures::new(now);
            let entry = |name: Name| Term {
                word: name.word(),
                value: measures.exact(name),
                meaning: meaning(name),
                is_used: words.contains(&name.word()),
            };
            let reading = match Formula::parse(text) {
                _ if text.trim().is_empty() => Evaluation::Blank,
                Ok(formula) => reading(&formula, pruning, now),
                Err(error) => Evaluation::Invalid(error),
            };
            Self { names: Name::ALL.map(entry).into(), reading }
        })
    }
}

fn reading(formula: &Formula, pruning: &Pruning, now: &Situation<'_>) -> Evaluation {
    let (numbers, holds) = (rules::numbers(formula, now), formula.holds(&Measures::new(now)));
    let words = match (holds, pruning.rules.first_to_cut(now)) {
        (Err(cause), _) => say!("draft-no-value", numbers, why = rules::why_undefined(cause)),
        (Ok(false), _) => say!("draft-does-not-hold", numbers),
        (Ok(true), _) if !now.is_tested() => say!("draft-holds-untested", numbers),
        (Ok(true), Some(other)) => say!("draft-holds-second", numbers, other),
        (Ok(true), None) => say!("draft-holds", numbers),
    };
    Evaluation::Valid(holds == Ok(true), words)
}

fn meaning(name: Name) -> String {
    match name {
        Name::Secs => say!("name-secs"),
        Name::Dist => say!("name-dist"),
        Name::Route => say!("name-route"),
        Name::Standing => say!("name-standing"),
        Name::Room => say!("name-room"),
        Name::Exits => say!("name-exits"),
        Name::DoorExits => say!("name-door-exits"),
        Name::Ends => say!("name-ends"),
        Name::Same => say!("name-same"),
        Name::Other => say!("name-other"),
        Name::Rows => say!("name-rows"),
        Name::Cols => say!("name-cols"),
    }
}
