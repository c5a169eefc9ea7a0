//! A step of Tempter's depth-first search in a sentence or two, with its numbers.

use super::{memo_is_full, rules, tree};
use crate::catalogue::say;
use crate::run::{Count, Hope, ShownWalk};
use crate::search::{DfsEvent, DfsKind, MemoNote, Rule};

pub(super) fn lead(step: &ShownWalk<'_>) -> Option<String> {
    let now = step.now;
    Some(match now.kind()? {
        DfsKind::Enter | DfsKind::Bounce => return None,
        DfsKind::Found => say!("lead-found"),
        DfsKind::Early => say!("lead-early"),
        DfsKind::Late => say!("lead-late"),
        DfsKind::Cut(_) if step.lost_walk().is_some() => say!("lead-wrong-cut"),
        DfsKind::Cut(_) => say!("lead-cut"),
        DfsKind::Back if now.has_given_up() => match step.hope {
            Some(Hope::Alive(_)) => say!("lead-wrong-answer"),
            None if now.counters.has_doubtful_cuts() => say!("lead-back"),
            _ => say!("lead-no-way"),
        },
        DfsKind::Back => say!("lead-back"),
    })
}

pub(super) fn reason(step: &ShownWalk<'_>) -> Option<String> {
    let (now, door) = (step.now, step.now.maze()?.door);
    let (seconds, nodes) = (now.secs(), now.counters.entered);
    let Some(DfsEvent { kind, block, second, .. }) = now.event else {
        return Some(say!("walk-puzzle", seconds));
    };
    Some(match kind {
        DfsKind::Enter if second == 0 => say!("walk-start", block, seconds),
        DfsKind::Enter if block == door => say!("walk-enter-door", block, second, seconds),
        DfsKind::Enter => say!("walk-enter", block, second, seconds),
        DfsKind::Found => say!("walk-found", second, nodes),
        DfsKind::Early => say!("walk-early", seconds),
        DfsKind::Late => say!("walk-late", second, moves = block.manhattan(door)),
        DfsKind::Cut(rule) => now.with_situation(|now| rules::why_it_cuts(rule, step, now))??,
        DfsKind::Back if now.has_given_up() => match step.hope {
            Some(Hope::Alive(_)) => {
                say!("walk-give-up-wrongly", by_memo = now.counters.cuts_by[Rule::LooseMemo] > 0)
            }
            None if now.counters.has_doubtful_cuts() => say!("walk-give-up-unchecked", nodes),
            _ => say!("walk-give-up", nodes),
        },
        DfsKind::Back => say!("walk-back", dog = now.dog(), block, seconds),
        DfsKind::Bounce => return None,
    })
}

/// It follows the reason for a step of either problem's walk.
pub(super) fn remark(step: &ShownWalk<'_>) -> Option<String> {
    let is_full = step.now.event?.memo == MemoNote::Full;
    let no_value = step.no_value.map(|(slot, cause)| {
        say!("typed-has-no-value", key = slot.key(), why = rules::why_undefined(cause))
    });
    no_value
        .or_else(|| is_full.then(memo_is_full))
        .or_else(|| skipped(step))
        .or_else(|| ranking(step))
}

fn ranking(step: &ShownWalk<'_>) -> Option<String> {
    let (from, moves) = (step.now.dog(), step.ranked_moves());
    let ways = moves.iter().filter_map(|&(_, to)| Some(tree::move_between(from, to)?.1));
    let ways = Vec::from_iter(ways).join(&say!("list-comma"));
    (step.now.kind()? == DfsKind::Enter && moves.len() > 1).then(|| say!("order-ranks", ways))
}

fn skipped(step: &ShownWalk<'_>) -> Option<String> {
    // A cut that may be wrong cannot be said to save anything.
    let may_be_wrong =
        step.now.cut().is_some_and(Rule::may_be_wrong) && !matches!(step.hope, Some(Hope::Gone(_)));
    Some(match step.skipped.filter(|_| !may_be_wrong)? {
        Count { value: 0, .. } => say!("cut-saves-nothing"),
        Count { value, complete: true } => say!("cut-saves", nodes = value),
        Count { value, .. } => say!("cut-saves-more-than", nodes = value),
    })
}

/// It says whether the walk can still work.
pub(super) fn hope(step: &ShownWalk<'_>) -> String {
    let now = step.now;
    match step.hope {
        _ if step.hidden.hides_outcome() => say!("hope-hidden"),
        None | Some(Hope::Gone(None)) => say!("hope-unknown"),
        Some(Hope::Alive(_)) if now.counters.best.is_some() => say!("hope-fulfilled"),
        Some(Hope::Alive(_)) => say!("hope-alive"),
        Some(&Hope::Gone(Some(second))) => {
            let block = now.walk.get(second).copied().unwrap_or(now.dog());
            let nodes = if now.has_given_up() {
                now.counters.entered - 1
            } else {
                now.entered_below(second)
            };
            match nodes {
                0 => say!("hope-gone-here", second, block),
                _ => say!("hope-gone", second, block, nodes),
            }
        }
    }
}
