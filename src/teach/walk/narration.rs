//! A step of a walk in a sentence or two, with its numbers.

use super::reasons;
use crate::catalogue::say;
use crate::search::{Rule, Situation, WalkEvent, WalkKind};
use crate::teach::{Count, RevealedWalk};

pub(crate) fn of(step: &RevealedWalk<'_>, saved: Option<Count>) -> String {
    let (now, maze) = (step.now, &step.now.maze);
    let (seconds, blocks) = (now.secs(), now.counters.entered);
    let Some(WalkEvent { kind, block, second }) = now.event else {
        return say!("walk-puzzle", seconds);
    };
    match kind {
        WalkKind::Enter if second == 0 => say!("walk-start", block, seconds),
        WalkKind::Enter if block == maze.door => say!("walk-enter-door", block, second, seconds),
        WalkKind::Enter => say!("walk-enter", block, second, seconds),
        WalkKind::Found => say!("walk-found", second, blocks),
        WalkKind::Early => say!("walk-early", second, seconds),
        WalkKind::Late => say!("walk-late", block, second, moves = block.manhattan(maze.door)),
        WalkKind::Cut(rule) => now.with_situation(|now| {
            let why = reasons::why_it_cuts(rule, now);
            match saved {
                Some(saved) => {
                    say!("two-sentences", first = why, second = saving(step, rule, now, saved))
                }
                None => why,
            }
        }),
        WalkKind::Back if now.has_given_up() => say!("walk-give-up", blocks),
        WalkKind::Back => say!("walk-back", dog = now.dog(), block, seconds),
    }
}

fn saving(step: &RevealedWalk<'_>, rule: Rule, now: &Situation<'_>, saved: Count) -> String {
    match step.rules.without(rule).first_to_cut(now) {
        Some(other) => say!("cut-saves-nothing-new", other),
        None if saved.value == 0 => say!("cut-saves-nothing"),
        None if saved.complete => say!("cut-saves", blocks = saved.value),
        None => say!("cut-saves-more-than", blocks = saved.value),
    }
}
