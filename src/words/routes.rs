//! A step of Rescue's depth-first search in a sentence or two, with its numbers.

use super::wave;
use crate::catalogue::say;
use crate::maze::{Block, Puzzle, Rescue};
use crate::run::ShownWalk;
use crate::run::timeline::WalkMoment;
use crate::search::{Bound, Bounding, DfsEvent, DfsKind, Origin, Rule};

fn begins_round(now: &WalkMoment) -> bool {
    now.round().is_some_and(|round| round.steps_before + 1 == now.counters.steps)
}

pub(super) fn lead(step: &ShownWalk<'_>) -> Option<String> {
    let now = step.now;
    Some(match now.kind()? {
        DfsKind::Enter if begins_round(now) => say!("lead-round", round = now.rounds.len()),
        DfsKind::Found if !now.has_improved() => say!("lead-no-better"),
        DfsKind::Found if now.best.as_ref()?.times.len() > 1 => say!("lead-better"),
        DfsKind::Found => say!("lead-found"),
        DfsKind::Cut(_) => say!("lead-cut"),
        DfsKind::Back if now.has_given_up() => say!("lead-no-way"),
        DfsKind::Back if now.is_last => say!("lead-done"),
        DfsKind::Back => say!("lead-back"),
        _ => return None,
    })
}

pub(super) fn reason(step: &ShownWalk<'_>, settings: Bounding) -> Option<String> {
    let (now, nodes) = (step.now, step.now.counters.entered);
    let Puzzle::Rescue(prison) = &now.puzzle else { return None };
    let Some(DfsEvent { kind, block, second, depth, .. }) = now.event else {
        return Some(match prison.friends().next() {
            Some(_) => wave::puzzle(prison, Origin::Friends),
            None => say!("routes-no-friend"),
        });
    };
    let (best, limit) = (now.counters.best, now.round().map_or(0, |round| round.limit));
    Some(match kind {
        DfsKind::Enter if begins_round(now) && limit == 0 => say!("routes-first-round"),
        DfsKind::Enter if begins_round(now) => {
            say!("routes-next-round", seconds = limit - 1, limit)
        }
        DfsKind::Enter if depth == 0 => say!("routes-start", block),
        DfsKind::Enter if prison.grid[block] == Block::Guard => say!("routes-guard", block, second),
        DfsKind::Enter => say!("routes-enter", block, second),
        DfsKind::Found if settings.deepens => say!("routes-found-in-round", second, nodes),
        DfsKind::Found => match now.best.as_ref()?.times[..] {
            _ if !now.has_improved() => say!("routes-no-better", second, best = best?),
            [.., before, _] => say!("routes-better", second, before),
            _ => say!("routes-found", second),
        },
        DfsKind::Cut(rule) => why_it_cuts(rule, now, prison, settings.bound)?,
        DfsKind::Back if now.has_given_up() && settings.deepens => say!("routes-last-round", nodes),
        DfsKind::Back if now.has_given_up() => say!("routes-give-up", nodes),
        DfsKind::Back if now.is_last => say!("routes-done", best = best?, nodes),
        DfsKind::Back if depth == 0 => say!("routes-back-from-start", block),
        DfsKind::Back => say!("routes-back", block, to = now.dog(), second = now.second()),
        DfsKind::Early | DfsKind::Late | DfsKind::Bounce => return None,
    })
}

fn why_it_cuts(rule: Rule, now: &WalkMoment, prison: &Rescue, bound: Bound) -> Option<String> {
    let (block, seconds) = (now.dog(), now.second());
    let (moves, sum) =
        (block.manhattan(prison.angel), bound.at_least(block, seconds, prison.angel));
    let gone = match bound {
        Bound::Estimate => say!("routes-gone-and-to-go", seconds, moves, sum),
        _ => say!("routes-gone", seconds),
    };
    Some(match rule {
        Rule::Bound => say!("bound-cuts", gone, best = now.counters.best?),
        Rule::Limit => say!("limit-cuts", gone, limit = now.round()?.limit),
        _ => {
            let (soonest, step) = (now.soonest(block)?, now.earlier_step()?);
            say!("soonest-cuts", block, second = seconds, soonest, step)
        }
    })
}

/// Returns what a bound or a limit holds against its mark, as in "7 + 7".
pub(super) fn sum(now: &WalkMoment, bound: Bound) -> String {
    match (&now.puzzle, bound) {
        (Puzzle::Rescue(prison), Bound::Estimate) => {
            format!("{} + {}", now.second(), now.dog().manhattan(prison.angel))
        }
        _ => now.second().to_string(),
    }
}

/// It gives the numbers of a rule that does not hold.
pub(super) fn measure(rule: Rule, now: &WalkMoment, bound: Bound) -> String {
    match (rule, now.counters.best, now.round()) {
        (Rule::Bound, Some(best), _) => say!("bound-measure", sum = sum(now, bound), best),
        (Rule::Bound, None, _) => say!("bound-measure-no-best"),
        (Rule::Limit, _, Some(round)) => {
            say!("limit-measure", sum = sum(now, bound), limit = round.limit)
        }
        _ => say!("soonest-measure"),
    }
}
