//! Each rule in words: its test, why it cuts here, what its overlay shows, and why it never cuts.

use crate::catalogue::{forms, say};
use crate::search::{Rule, Situation};
use crate::teach::RevealedWalk;

pub(crate) fn test(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-test"),
        Rule::Count => say!("count-test"),
        Rule::Distance => say!("distance-test"),
        Rule::Route => say!("route-test"),
        Rule::Room => say!("room-test"),
    }
}

/// The arithmetic of a rule that holds.
pub(crate) fn why_it_cuts(rule: Rule, now: &Situation<'_>) -> String {
    let (dog, seconds) = (now.dog, now.secs);
    match rule {
        Rule::Parity => say!("parity-cuts", dog, seconds, moves = now.dist()),
        Rule::Count => say!("count-cuts", dog, seconds, blocks = now.count()),
        Rule::Distance => say!("distance-cuts", dog, seconds, moves = now.dist()),
        Rule::Route => match now.route() {
            Some(moves) => say!("route-cuts", dog, seconds, moves),
            None => say!("route-cuts-sealed", dog, seconds),
        },
        Rule::Room => say!("room-cuts", dog, seconds, blocks = now.room().len()),
    }
}

/// The numbers that a rule compares, whether or not it holds.
pub(crate) fn measure(rule: Rule, now: &Situation<'_>) -> String {
    match rule {
        Rule::Parity => {
            say!("parity-measure", seconds = now.secs, moves = now.dist(), odd = rule.cuts(now))
        }
        Rule::Count => say!("count-measure", blocks = now.count()),
        Rule::Distance => say!("distance-measure", moves = now.dist()),
        Rule::Route => match now.route() {
            Some(moves) => say!("route-measure", moves),
            None => say!("route-measure-sealed"),
        },
        Rule::Room => say!("room-measure", blocks = now.room().len()),
    }
}

/// How to read a rule's overlay.
pub(crate) fn overlay(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-overlay"),
        Rule::Count => say!("count-overlay"),
        Rule::Distance => say!("distance-overlay"),
        Rule::Route => say!("route-overlay"),
        Rule::Room => say!("room-overlay"),
    }
}

pub(crate) struct Idleness {
    pub full: String,
    pub brief: String,
}

/// Why a rule that is on makes no cut in the whole run, if that is known.
pub(crate) fn why_it_never_cuts(rule: Rule, step: &RevealedWalk<'_>) -> Option<Idleness> {
    let (counters, maze) = (step.end?.counters, &step.now.maze);
    if !step.rules.contains(rule) || counters.cuts_by(rule) > 0 {
        return None;
    }
    let seconds = maze.time;
    let earlier = Rule::ALL
        .into_iter()
        .take_while(|&other| other != rule)
        .find(|&other| counters.cuts_by(other) > 0);
    let forms = match (rule, earlier) {
        _ if seconds == 0 => forms!("idle-no-time"),
        (_, Some(other)) if counters.entered == 1 => forms!("idle-forestalled", other),
        (Rule::Parity, _) => {
            forms!("idle-never-odd", seconds, moves = maze.start.manhattan(maze.door))
        }
        (Rule::Count, _) => {
            forms!("idle-always-enough", seconds, blocks = maze.standing_at_start())
        }
        (_, Some(_)) => forms!("idle-adds-nothing"),
        (Rule::Distance | Rule::Route, None) => forms!("idle-never-too-far"),
        (Rule::Room, None) => forms!("idle-always-room"),
    };
    let [full, brief] = forms.try_into().ok()?;
    Some(Idleness { full, brief })
}
