//! A step of a walk in a sentence or two, with its numbers.

use super::{Hope, reasons};
use crate::catalogue::say;
use crate::search::{Cutter, Situation, WalkEvent, WalkKind};
use crate::teach::{Count, RevealedWalk};

pub(crate) fn of(step: &RevealedWalk<'_>, saved: Option<Count>) -> String {
    let (now, maze) = (step.now, &step.now.maze);
    let (seconds, blocks) = (now.secs(), now.counters.entered);
    let Some(WalkEvent { kind, block, second, .. }) = now.event else {
        return say!("walk-puzzle", seconds);
    };
    match kind {
        WalkKind::Enter if second == 0 => with_glitch(say!("walk-start", block, seconds), step),
        WalkKind::Enter if block == maze.door => say!("walk-enter-door", block, second, seconds),
        WalkKind::Enter => with_glitch(say!("walk-enter", block, second, seconds), step),
        WalkKind::Found => say!("walk-found", second, blocks),
        WalkKind::Early => say!("walk-early", second, seconds),
        WalkKind::Late => say!("walk-late", block, second, moves = block.manhattan(maze.door)),
        WalkKind::Cut(cutter) => now.with_situation(|now| cut(step, cutter, now, saved)),
        WalkKind::Back if now.has_given_up() => match step.findings.hope {
            Some(Hope::Alive(_)) => say!("walk-give-up-wrongly"),
            None if now.counters.has_typed_cuts() => say!("walk-give-up-unchecked", blocks),
            _ => say!("walk-give-up", blocks),
        },
        WalkKind::Aside => String::new(),
        WalkKind::Back => say!("walk-back", dog = now.dog(), block, seconds),
    }
}

fn with_glitch(first: String, step: &RevealedWalk<'_>) -> String {
    if !step.pruning.typed.is_any_on() {
        return first;
    }
    let Some((slot, glitch)) = step.now.with_situation(|now| step.pruning.first_glitch(now)) else {
        return first;
    };
    let second = say!("typed-has-no-value", key = slot.key(), why = reasons::glitch(glitch));
    say!("two-sentences", first, second)
}

fn cut(
    step: &RevealedWalk<'_>,
    cutter: Cutter,
    now: &Situation<'_>,
    saved: Option<Count>,
) -> String {
    let why = reasons::why_it_cuts(cutter, step, now);
    // A cut that may be wrong cannot be said to save anything.
    let is_right =
        matches!(cutter, Cutter::Rule(_)) || matches!(step.findings.hope, Some(Hope::Gone(_)));
    let Some(saved) = saved.filter(|_| is_right) else { return why };
    let second = match step.pruning.toggled(cutter).first_to_cut(now) {
        Some(other) => say!("cut-saves-nothing-new", other = reasons::name(other)),
        None if saved.value == 0 => say!("cut-saves-nothing"),
        None if saved.complete => say!("cut-saves", blocks = saved.value),
        None => say!("cut-saves-more-than", blocks = saved.value),
    };
    say!("two-sentences", first = why, second)
}

/// Whether the walk can still work.
pub(crate) fn hope(step: &RevealedWalk<'_>) -> String {
    match step.findings.hope {
        _ if !step.is_open() => say!("hope-hidden"),
        None | Some(Hope::Gone(None)) => say!("hope-unknown"),
        Some(Hope::Alive(_)) if step.now.counters.found => say!("hope-fulfilled"),
        Some(Hope::Alive(_)) => say!("hope-alive"),
        Some(&Hope::Gone(Some(second))) => {
            let block = step.now.walk.get(second).unwrap_or(&step.now.maze.start);
            let blocks = match step.now.has_given_up() {
                true => step.now.counters.entered - 1,
                false => step.now.entered_after(second),
            };
            match blocks {
                0 => say!("hope-gone-here", second, block),
                _ => say!("hope-gone", second, block, blocks),
            }
        }
    }
}
