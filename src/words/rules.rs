//! Each rule in words: its test, why it cuts here, what its overlay shows, and why it never cuts.

use super::names;
use crate::catalogue::{forms, say};
use crate::maze::Blocks;
use crate::run::ShownWalk;
use crate::search::{Formula, Pruning, Rule, Situation, Undefined};
use crate::text::clipped;

/// In a sentence, a typed rule is shortened to this many cells.
const LONGEST_QUOTE: usize = 60;

/// It quotes a typed rule with the numbers filled in.
pub(super) fn numbers(formula: &Formula, now: &Situation<'_>) -> String {
    clipped(&formula.filled_in(now), LONGEST_QUOTE)
}

pub(crate) fn why_undefined(cause: Undefined) -> String {
    match cause {
        Undefined::DivisionByZero => say!("glitch-by-zero"),
        Undefined::Overflow => say!("glitch-overflow"),
    }
}

pub(super) fn test(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-test"),
        Rule::Count => say!("count-test"),
        Rule::Distance => say!("distance-test"),
        Rule::Route => say!("route-test"),
        Rule::Room => say!("room-test"),
        _ => String::new(),
    }
}

/// It gives the arithmetic of a rule that holds.
pub(super) fn why_it_cuts(rule: Rule, step: &ShownWalk<'_>, now: &Situation<'_>) -> Option<String> {
    let seconds = now.secs;
    Some(match rule {
        Rule::Parity => say!("parity-cuts", seconds, moves = now.dist()),
        Rule::Count => say!("count-cuts", seconds, blocks = now.count()),
        Rule::Distance => say!("distance-cuts", seconds, moves = now.dist()),
        Rule::Route => match now.route() {
            Some(moves) => say!("route-cuts", seconds, moves),
            None => say!("route-cuts-sealed"),
        },
        Rule::Room => say!("room-cuts", seconds, blocks = now.room().len()),
        Rule::Mirror => say!("mirror-cuts", twin = step.method.twin(&step.now.walk)?.block),
        Rule::Memo => say!("memo-cuts", step = step.now.earlier_step()?, blocks = now.room().len()),
        Rule::LooseMemo => {
            say!(
                "loose-memo-cuts",
                step = step.now.earlier_step()?,
                is_wrong = step.lost_walk().is_some()
            )
        }
        Rule::Bound | Rule::Limit => return None,
        Rule::Typed(slot) => {
            let typed = &step.method.typed()?.get(slot)?.deciding_part(now);
            let formula = clipped(&typed.to_string(), LONGEST_QUOTE);
            let why = match typed.filled_in(now) == typed.to_string() {
                true => say!("typed-always-holds", formula),
                false => say!("typed-holds", formula, numbers = numbers(typed, now)),
            };
            match step.lost_walk() {
                Some(_) => say!("typed-cuts-wrongly", key = slot.key(), why),
                None => say!("typed-cuts", key = slot.key(), why),
            }
        }
    })
}

/// It gives the numbers of a rule that does not hold.
pub(super) fn measure(rule: Rule, pruning: &Pruning, now: &Situation<'_>) -> String {
    match rule {
        Rule::Parity => say!("parity-measure", seconds = now.secs, moves = now.dist()),
        Rule::Count => say!("count-measure", blocks = now.count()),
        Rule::Distance => say!("distance-measure", moves = now.dist()),
        Rule::Route => match now.route() {
            Some(moves) => say!("route-measure", moves),
            None => say!("route-measure-sealed"),
        },
        Rule::Room => say!("room-measure", blocks = now.room().len()),
        Rule::Mirror => say!("mirror-measure"),
        Rule::Memo | Rule::LooseMemo | Rule::Bound | Rule::Limit => say!("memo-measure"),
        Rule::Typed(slot) => {
            let numbers = pruning.formula(rule).map(|formula| numbers(formula, now));
            say!("typed-measure", key = slot.key(), numbers = numbers.unwrap_or_default())
        }
    }
}

/// It says how to read a rule's overlay.
pub(super) fn overlay(rule: Rule) -> Option<String> {
    match rule {
        Rule::Parity => Some(say!("parity-overlay")),
        Rule::Count => Some(say!("count-overlay")),
        Rule::Distance => Some(say!("distance-overlay")),
        Rule::Route => Some(say!("route-overlay")),
        Rule::Room => Some(say!("room-overlay")),
        _ => None,
    }
}

/// It says, in full and in brief, why a rule that is on makes no cut in the whole run.
pub(super) fn why_it_never_cuts(rule: Rule, step: &ShownWalk<'_>) -> Option<[String; 2]> {
    let (counters, maze, pruning) = (step.at_end?, step.now.maze()?, step.method.pruning()?);
    if !pruning.is_on(rule) || counters.cuts_by[rule] > 0 {
        return None;
    }
    let seconds = maze.time;
    let earlier =
        pruning.all().take_while(|&other| other != rule).find(|&other| counters.cuts_by[other] > 0);
    let forms = match (rule, earlier) {
        _ if seconds == 0 => forms!("idle-no-time"),
        (_, Some(other)) if counters.entered == 1 => {
            forms!("idle-forestalled", other = names::rule(other))
        }
        (Rule::Parity, _) => {
            forms!("idle-never-odd", seconds, moves = maze.start.manhattan(maze.door))
        }
        (Rule::Count, _) => {
            forms!("idle-always-enough", seconds, blocks = maze.standing_at_start())
        }
        (_, Some(_)) => forms!("idle-adds-nothing"),
        (Rule::Distance | Rule::Route, None) => forms!("idle-never-too-far"),
        (Rule::Room, None) => forms!("idle-always-room"),
        (_, None) => forms!("idle-never-holds"),
    };
    forms.try_into().ok()
}
