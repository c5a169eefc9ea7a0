//! A step of a wave in a sentence or two, with its numbers.

use crate::catalogue::say;
use crate::maze::{Block, Pos, Rescue};
use crate::run::ShownWave;
use crate::run::timeline::WaveMoment;
use crate::search::{BfsKind, Entry, Origin, Rank};

pub(super) fn lead(step: &ShownWave<'_>) -> Option<String> {
    let (now, (kind, taken)) = (step.moment()?, step.event()?);
    Some(match kind {
        BfsKind::Found if step.is_found_late(taken.second) => say!("lead-wrong"),
        BfsKind::Found => say!("lead-found"),
        BfsKind::Fight => say!("lead-fight"),
        BfsKind::Expand if now.queue().len() == 0 => say!("lead-no-way"),
        BfsKind::Expand => now.disorder().map(|_| say!("lead-disorder"))?,
    })
}

pub(super) fn reason(step: &ShownWave<'_>) -> String {
    let (Some(now), Some((kind, taken))) = (step.moment(), step.event()) else {
        return puzzle(step.prison, step.method.origin());
    };
    let Entry { block, second, .. } = taken;
    let taking = match kind {
        BfsKind::Found => return found(step, second),
        BfsKind::Fight => {
            let again = now.queued().next().map_or(second, |entry| entry.second);
            say!("wave-fight", block, again)
        }
        BfsKind::Expand => expansion(step, now, taken),
    };
    let remark = match now.disorder() {
        _ if now.queue().len() == 0 => say!("wave-runs-out"),
        Some([ahead, behind]) => {
            say!("wave-disorder", ahead = entry(ahead), behind = entry(behind))
        }
        None => return taking,
    };
    // The remark is the reason for the lead, so it comes next to it.
    say!("two-sentences", first = remark, second = taking)
}

pub(super) fn puzzle(prison: &Rescue, from: Origin) -> String {
    match prison.friends().take(2).count() {
        _ if from == Origin::Angel => say!("wave-puzzle-from-angel"),
        0 => say!("wave-puzzle-no-friend"),
        friends => say!("wave-puzzle", friends),
    }
}

fn entry(Entry { block, second, .. }: Entry) -> String {
    say!("entry", block, second)
}

fn expansion(step: &ShownWave<'_>, now: &WaveMoment, taken: Entry) -> String {
    let Entry { block, second, rank } = taken;
    let when = match rank {
        Rank::Estimate(to_go) => say!("when-estimated", second, to_go, sum = taken.priority().0),
        _ if now.taken_before().is_some_and(|before| before.second > second) => {
            say!("when-earlier", second)
        }
        _ => say!("when", second),
    };
    let guard = step.prison.grid[block] == Block::Guard;
    let queued: Vec<String> = now.queued().map(|entry| new_entry(step, now, entry)).collect();
    let entries = match &queued[..] {
        [] => match shut_out(step.prison, now, taken) {
            Some((neighbour, arrival, marked)) => {
                return say!("wave-shut-out", when, guard, block, neighbour, arrival, marked);
            }
            None => return say!("wave-queues-nothing", when, guard, block),
        },
        [only] => only.clone(),
        [others @ .., last] => say!("list-and", others = others.join(&say!("list-comma")), last),
    };
    say!("wave-queues", when, guard, block, entries)
}

fn new_entry(step: &ShownWave<'_>, now: &WaveMoment, new: Entry) -> String {
    let Entry { block, second, .. } = new;
    match step.sooner_than(block, second) {
        Some(best) => say!("entry-too-late", block, second, best),
        None if now.replaced().any(|old| old.block == block) => say!("entry-sooner", block, second),
        None if step.prison.grid[block] == Block::Guard => say!("entry-guard", block, second),
        None => entry(new),
    }
}

/// Where a wave goes wrong: a faster way finds its neighbour marked already. It gives that
/// neighbour, when it could be reached, and when it is.
fn shut_out(prison: &Rescue, now: &WaveMoment, from: Entry) -> Option<(Pos, u32, u32)> {
    prison.grid.open_neighbours(from.block).find_map(|block| {
        let waiting = now.waiting_on(block).map(|waiting| waiting.entry.second);
        let marked = now.settled(block).or(waiting)?;
        let arrival = from.second + prison.grid[block].seconds();
        (arrival < marked).then_some((block, arrival, marked))
    })
}

fn found(step: &ShownWave<'_>, second: u32) -> String {
    let grid = &step.prison.grid;
    let sum = step.route().map(|route| route.sum(grid)).unwrap_or_default();
    let whom: &str = step.method.origin().into();
    match step.best_route() {
        Some(best) if step.is_found_late(second) => {
            say!("wave-found-wrong", sum, best = best.sum(grid))
        }
        Some(_) => say!("wave-found-by-luck", whom, sum),
        None => say!("wave-found", whom, second, sum),
    }
}
