//! The rules in plain words, for a learner who may not know their names yet.

use crate::catalogue::say;
use crate::maze::{Blocks, Route};
use crate::search::{Rule, Situation};
use crate::words::tree::move_between;

pub(super) fn reason(rule: Option<Rule>) -> String {
    let Some(rule) = rule else { return say!("play-reason-search") };
    match rule {
        Rule::Parity => say!("play-reason-parity"),
        Rule::Count => say!("play-reason-count"),
        Rule::Distance => say!("play-reason-distance"),
        Rule::Route => say!("play-reason-route"),
        _ => say!("play-reason-room"),
    }
}

/// It gives a rule's own numbers, whether or not the rule holds.
pub(super) fn sum(rule: Rule, now: &Situation<'_>) -> String {
    let (seconds, holds) = (now.secs, rule.cuts(now));
    match rule {
        Rule::Parity => say!("play-sum-parity", moves = now.dist(), seconds, holds),
        Rule::Count => say!("play-sum-count", blocks = now.count(), seconds, holds),
        Rule::Distance => say!("play-sum-distance", moves = now.dist(), seconds, holds),
        Rule::Route => match now.route() {
            Some(moves) => say!("play-sum-route", moves, seconds, holds),
            None => say!("play-sum-sealed"),
        },
        _ => say!("play-sum-room", blocks = now.room().len(), seconds, holds),
    }
}

pub(super) fn spare_time(now: &Situation<'_>) -> String {
    match now.route() {
        Some(moves) if moves < now.secs => {
            say!("play-hint-detour", moves, seconds = now.secs - moves)
        }
        Some(moves) => say!("play-hint-tight", moves, seconds = now.secs),
        None => say!("play-hint-sealed"),
    }
}

pub(super) fn next_move(route: &Route) -> String {
    let way = route.0.first_chunk().and_then(|&[from, to]| move_between(from, to));
    way.map(|(_, way)| say!("play-hint-move", way)).unwrap_or_default()
}
