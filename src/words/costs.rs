//! What the rules and strategies cost, as bars.

use super::names;
use crate::catalogue::say;
use crate::run::{Cost, Count, Shown};
use crate::search::{Method, Rules, SearchKind};
use crate::solve::Answer;
use crate::text::clipped;

/// A typed rule names its row, in at most this many cells.
const LONGEST_NAME: usize = 24;

pub(crate) struct Bars {
    pub rows: Vec<Bar>,
    pub conclusion: String,
}

pub(crate) struct Bar {
    pub name: String,
    pub work: Count,
    pub figure: String,
    pub is_current: bool,
    pub is_wrong: bool,
}

pub(crate) fn title(kind: SearchKind) -> String {
    match kind {
        SearchKind::Walk => say!("savings-blocks"),
        SearchKind::Wave => say!("savings-steps"),
    }
}

pub(crate) fn row_name(method: &Method) -> String {
    let Some(pruning) = method.pruning() else {
        return method.strategy().map(names::strategy).unwrap_or_default();
    };
    match (pruning.rules, &Vec::from_iter(pruning.typed.switched_on())[..]) {
        (Rules::NONE, [(slot, formula)]) => {
            let formula = clipped(&formula.to_string(), LONGEST_NAME);
            say!("savings-typed", key = slot.key(), formula)
        }
        _ => names::pruning(pruning),
    }
}

/// There are none while the outcome is hidden, or before anything has been counted.
pub(crate) fn bars(shown: &Shown<'_>) -> Option<Bars> {
    let outcome = shown.outcome.as_ref()?;
    let (table, answer) = (outcome.costs.as_ref()?, outcome.answer.known());
    let mut rows: Vec<Bar> = table.rows.iter().map(|row| bar(row, answer)).collect();
    rows.extend(table.perfect.map(|value| {
        let (name, work) = (say!("savings-perfect"), Count { value, complete: true });
        Bar { name, work, figure: work.to_string(), is_current: false, is_wrong: false }
    }));
    // A rule can only turn YES into NO, and only a typed one can do that.
    let is_in_doubt = |row: &Cost| row.found.is_none() && row.method.has_typed_rule();
    let conclusion = match answer {
        _ if !table.is_complete => say!("savings-still-counting"),
        Some(answer @ Answer::Tempter(_)) if rows.iter().any(|row| row.is_wrong) => {
            say!("savings-some-wrong", answer)
        }
        Some(answer @ Answer::Tempter(true)) if table.rows.iter().any(is_in_doubt) => {
            say!("savings-judge-only", answer)
        }
        Some(answer @ Answer::Tempter(_)) => say!("savings-same-answer", answer),
        Some(Answer::Rescue(Some(time))) => say!("savings-right-time", time),
        Some(Answer::Rescue(None)) => say!("savings-unreachable"),
        None => String::new(),
    };
    Some(Bars { rows, conclusion })
}

fn bar(&Cost { ref method, is_current, work, found }: &Cost, answer: Option<Answer>) -> Bar {
    let is_wrong = found.zip(answer).is_some_and(|(found, answer)| found != answer);
    let figure = match found {
        Some(Answer::Rescue(Some(time))) => say!("savings-finds", work, time),
        Some(found @ Answer::Tempter(_)) if is_wrong => say!("savings-wrong", work, found),
        _ => work.to_string(),
    };
    Bar { name: row_name(method), work, figure, is_current, is_wrong }
}
