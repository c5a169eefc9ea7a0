//! Narration of the breadth-first search.

use crate::maze::{Block, Pos, Rescue};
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

/// With `hides_answer`, nothing is said of the true times.
pub(crate) fn step(run: &Recording, step: u32, hides_answer: bool) -> String {
    let Some(event @ BfsEvent { block, second, .. }) = run.event(step) else {
        return puzzle(run.puzzle());
    };
    let mut text = match event.kind {
        BfsKind::Found => return found(run, second),
        BfsKind::Fight => format!(
            "Fight: {block} is guarded, so at second {second} it goes to the back of the queue, for second {}.",
            second + 1
        ),
        BfsKind::Expand => {
            let taken = taken(run, step, event);
            match shut_out(run, step, event) {
                Some(remark) if run.queued_by(step).is_empty() => format!("{taken} {remark}."),
                _ => format!("{taken} queues {}.", queued(run, step, hides_answer)),
            }
        }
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

fn taken(run: &Recording, step: u32, BfsEvent { block, second, .. }: BfsEvent) -> String {
    let prison = run.puzzle();
    let distance = block.manhattan(prison.angel);
    let when = match run.strategy() {
        Strategy::AStar => {
            format!("Second {second}, estimate {second} + {distance} = {}", second + distance)
        }
        _ if run.event(step - 1).is_some_and(|before| before.second > second) => {
            format!("Time runs back to second {second}")
        }
        _ => format!("Second {second}"),
    };
    match prison.grid[block] {
        Block::Guard => format!("{when}: the guard is beaten, and {block}"),
        _ => format!("{when}: {block}"),
    }
}

/// The moment at which `naive` goes wrong: a faster way finds its neighbour marked already.
fn shut_out(run: &Recording, step: u32, from: BfsEvent) -> Option<String> {
    let grid = &run.puzzle().grid;
    let arrival = |block: Pos| from.second + grid[block].seconds();
    let is_shut =
        |&block: &Pos| run.queued_at(block) < Some(step) && arrival(block) < run.second(block);
    let block = grid
        .open_neighbours(from.block)
        .find(is_shut)
        .filter(|_| run.strategy() == Strategy::Naive)?;
    Some(format!(
        "could reach {block} at {}, but that is marked already, at {}",
        arrival(block),
        run.second(block)
    ))
}

fn queued(run: &Recording, step: u32, hides_answer: bool) -> String {
    let describe = |Entry { block, second }| {
        let remark = match run.better_second(block).filter(|_| !hides_answer) {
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
