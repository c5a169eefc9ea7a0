//! What there is to say about a walk: its pseudocode, switches, counters and question.

pub(super) mod narration;
pub(super) mod reasons;
mod spared;
mod toggle;
pub(super) mod tree;

pub(crate) use spared::{MOST_SAVED, Spared};
pub(crate) use toggle::Toggle;
pub(super) use toggle::{entered_in_all, switch};

use super::panels::{Code, Counter, Switch, Switches};
use super::{Question, RevealedWalk};
use crate::catalogue::say;
use crate::search::{Rule, Rules, WalkEvent, WalkKind};
use crate::timeline::WalkTimeline;

/// The digit that answers "go on". Each rule answers to its switch's.
const GO_ON: u8 = 0;

fn keyed_rules() -> impl Iterator<Item = (u8, Rule)> {
    (1..).zip(Rule::ALL)
}

/// The digit that switches a rule.
pub(crate) fn key_of(rule: Rule) -> u8 {
    keyed_rules().find(|&(_, each)| each == rule).map_or(GO_ON, |(key, _)| key)
}

pub(super) fn code(step: &RevealedWalk<'_>) -> Code {
    let [enter, door, late, cut, recurse, back] = std::array::from_fn(|line| line);
    let lit = match step.now.event {
        None => vec![],
        Some(WalkEvent { kind, second, .. }) => match kind {
            WalkKind::Enter if second == 0 => vec![enter],
            // The parent's call and the child's first line are one step.
            WalkKind::Enter => vec![enter, recurse],
            WalkKind::Found | WalkKind::Early => vec![door],
            WalkKind::Late => vec![late],
            WalkKind::Cut(_) => vec![cut],
            WalkKind::Back => vec![back],
        },
    };
    Code::new(&say!("code-dfs"), lit)
}

pub(super) fn switches(step: &RevealedWalk<'_>) -> Switches {
    let switch = |(key, rule): (u8, Rule)| {
        let is_on = step.rules.contains(rule);
        let idle = reasons::why_it_never_cuts(rule, step);
        Switch {
            key,
            name: rule.to_string(),
            is_on,
            remark: idle.map_or_else(|| reasons::test(rule), |idle| idle.brief),
            count: is_on.then(|| step.now.counters.cuts_by(rule)),
            has_fired: step.now.cut() == Some(rule),
        }
    };
    Switches {
        title: say!("panel-rules"),
        aside: say!("counter-cuts"),
        is_choice: false,
        list: keyed_rules().map(switch).collect(),
    }
}

pub(super) fn counters(step: &RevealedWalk<'_>) -> Vec<Counter> {
    let now = step.now.counters;
    vec![
        Counter { name: say!("counter-entered"), value: now.entered },
        Counter { name: say!("counter-cuts"), value: now.cuts },
        Counter { name: say!("counter-early"), value: now.early },
        Counter { name: say!("counter-late"), value: now.late },
    ]
}

/// Go on, or cut? It is asked on each block where the rules are tested.
pub(super) fn question(rules: Rules, timeline: &WalkTimeline) -> Option<Question> {
    let now = timeline.now();
    if now.kind() != Some(WalkKind::Enter) || rules == Rules::NONE {
        return None;
    }
    let cut = match timeline.upcoming()?.kind {
        WalkKind::Cut(rule) => Some(rule),
        WalkKind::Enter | WalkKind::Back => None,
        WalkKind::Found | WalkKind::Early | WalkKind::Late => return None,
    };
    let seconds = now.secs();
    let measures: Vec<String> =
        now.with_situation(|now| rules.iter().map(|rule| reasons::measure(rule, now)).collect());
    let cuts = rules.iter().map(|rule| (key_of(rule), say!("choice-cut", rule)));
    Some(Question {
        prompt: say!("question-cut", block = now.dog(), seconds),
        choices: [(GO_ON, say!("choice-go-on"))].into_iter().chain(cuts).collect(),
        right: cut.map_or(GO_ON, key_of),
        explanation: match cut {
            Some(_) => String::new(),
            None => say!("no-rule-holds", seconds, measures = measures.join(&say!("list-comma"))),
        },
        shown_by_next_step: cut.is_some(),
    })
}
