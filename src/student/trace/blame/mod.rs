//! The first wrong step of somebody's own search, by the exact solver.

mod rescue;
mod tempter;
mod waste;

use rustc_hash::FxHashMap;
pub(super) use waste::waste;

use super::record::{Record, TraceKind};
use crate::catalogue::{Text, keep};
use crate::maze::{Pos, Puzzle};
use crate::search::Finding;

/// How the program did on the case that is shown.
pub(super) struct Answers<'a> {
    pub answer: &'a str,
    pub printed: Option<&'a str>,
    pub is_right: bool,
    /// These cases were run before it, as the fault needs them.
    pub earlier: &'a [Puzzle],
    /// A check has shown that it says YES here for coming before T.
    pub takes_early_arrivals: bool,
}

pub(super) fn first_wrong_step(
    puzzle: &Puzzle,
    record: &Record,
    answers: &Answers<'_>,
) -> Option<Finding> {
    match puzzle {
        Puzzle::Tempter(maze) => tempter::first_wrong_step(maze, record, answers),
        Puzzle::Rescue(prison) => rescue::first_wrong_step(prison, record, answers),
    }
}

/// Lists the blocks that a program which never unmarks has left, each with the step at which it
/// returns. A call that goes no further may return before it marks, so it counts only where it
/// bars the way that is lost.
pub(super) fn left_marked(record: &Record, finding: &Finding) -> Vec<(u64, Pos)> {
    let steps = (1..).zip(&record.events).filter(|(_, event)| event.kind != TraceKind::Bounce);
    let given_up = finding.step.and_then(|step| record.at(step)).map(|event| event.block());
    let way = finding.route.iter().flat_map(|route| &route.0);
    let barring = way.skip_while(|&&block| Some(block) != given_up).nth(1).copied();
    let is_lost = |block| Some(block) == barring;
    let returns = steps.clone().zip(steps.skip(1)).filter(|((_, last), (_, event))| {
        event.kind == TraceKind::Back && (last.kind == TraceKind::Back || is_lost(event.block()))
    });
    returns.map(|(_, (step, event))| (step, event.block())).collect()
}

fn finding_at(step: u64, words: Text) -> Finding {
    Finding { step: Some(step), words, ..Finding::default() }
}

/// Finds the block that it takes most often, at the second time that it does.
pub(super) fn busiest_block(record: &Record, is_memory: bool) -> Option<Finding> {
    const LEAST_TIMES: u32 = 5;
    let mut visits = FxHashMap::<_, (u32, u64)>::default();
    for step in 1..=record.last_step() {
        if let Some(event) =
            record.at(step).filter(|it| matches!(it.kind, TraceKind::Enter | TraceKind::Take))
        {
            let (times, again) = visits.entry((event.row, event.col)).or_default();
            *times += 1;
            *again = if *times == 2 { step } else { *again };
        }
    }
    let (times, step) = visits.into_values().max().filter(|&(times, _)| times >= LEAST_TIMES)?;
    let block = record.at(step)?.block();
    let words = keep!(
        "wrong-again",
        block = record.name(block),
        times,
        is_memory,
        is_walk = record.is_walk,
        is_cut = record.is_truncated
    );
    Some(finding_at(step, words))
}
