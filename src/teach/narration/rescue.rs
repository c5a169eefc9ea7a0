//! Narration of the breadth-first search.

use crate::maze::{Block, Rescue};
use crate::search::{BfsEvent, BfsKind, Entry, Strategy};
use crate::timeline::Recording;

/// The built-in lesson in which `naive` goes wrong.
pub(crate) const NAIVE_LESSON: &str = "The naive queue";

pub(crate) fn puzzle(prison: &Rescue) -> String {
    let who = match prison.friends().take(2).count() {
        0 => {
            return "Angel (a) has no friend (r) here, so the queue starts empty and Angel stays."
                .into();
        }
        1 => "the friend (r)",
        _ => "any friend (r)",
    };
    format!("How soon can {who} reach Angel (a), if each guard (x) costs 1 second more?")
}

pub(crate) fn step(run: &Recording, step: u32) -> String {
    let Some(event @ BfsEvent { block, second, .. }) = run.event(step) else {
        return puzzle(run.puzzle());
    };
    let mut text = match event.kind {
        BfsKind::Found => return found(run, second),
        BfsKind::Fight => format!(
            "Fight: {block} is guarded, so at second {second} it goes to the back of the queue, for second {}.",
            second + 1
        ),
        BfsKind::Expand => format!("{} {}.", taken(run, event), queued(run, step)),
    };
    if step == run.total() {
        text += " The queue is empty: nobody can reach Angel.";
    } else if let Some([ahead, behind]) = run.disorder(step) {
        text += &format!(
            " Out of order: {} at {} is ahead of {} at {}.",
            ahead.block, ahead.second, behind.block, behind.second
        );
    }
    text
}

fn taken(run: &Recording, BfsEvent { block, second, .. }: BfsEvent) -> String {
    let prison = run.puzzle();
    let distance = block.manhattan(prison.angel);
    let when = match run.strategy() {
        Strategy::AStar => format!("Second {second} + {distance} to go = {}", second + distance),
        _ => format!("Second {second}"),
    };
    match prison.grid[block] {
        Block::Guard => format!("{when}: the guard on {block} is beaten, which queues"),
        _ => format!("{when}: {block} queues"),
    }
}

fn queued(run: &Recording, step: u32) -> String {
    let describe = |Entry { block, second }| {
        let remark = match run.better_second(block) {
            Some(best) => format!(" (too late: {best} is possible)"),
            None if run.queued_at(block) != Some(step) => " (sooner than before)".into(),
            None if run.puzzle().grid[block] == Block::Guard => " (a guard)".into(),
            None => String::new(),
        };
        format!("{block} at {second}{remark}")
    };
    match run.queued_by(step).into_iter().map(describe).collect::<Vec<_>>().as_slice() {
        [] => "nothing new".into(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

fn found(run: &Recording, second: u32) -> String {
    let grid = &run.puzzle().grid;
    let sum = run.route.as_ref().map(|route| route.sum(grid)).unwrap_or_default();
    match (&run.best_route, run.better_second(run.puzzle().angel)) {
        (Some(best), Some(_)) => {
            format!("Wrong: naive's route is {sum}, but the best route is {}.", best.sum(grid))
        }
        (Some(_), None) => format!(
            "Angel is reached: {sum}. Naive is right only by luck: see the lesson \"{NAIVE_LESSON}\"."
        ),
        (None, _) => format!("Angel is reached at second {second}: {sum}."),
    }
}
