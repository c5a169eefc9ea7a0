//! Trying a rule on every maze of one small size, with every T that works.

use super::board::{RuleTest, SmallMaze, positions};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Blocks, Pos, SmallSet, Tempter};
use crate::search::Measures;

/// The counterexample with the least T and then the fewest walls, if there is one.
pub(super) fn search(
    rows: usize,
    cols: usize,
    trial: &mut RuleTest<'_>,
    budget: &mut Budget,
) -> Result<Option<Tempter>, OutOfBudget> {
    let mut best: Option<(u64, SmallMaze)> = None;
    // No name tells a maze from its mirror image, so the start stays in one quarter.
    for start in positions(rows.div_ceil(2), cols.div_ceil(2)) {
        for door in positions(rows, cols).filter(|&door| door != start) {
            let floor: Vec<Pos> =
                positions(rows, cols).filter(|&pos| pos != start && pos != door).collect();
            budget.spend(8 << floor.len())?;
            for (standing, times) in
                subsets(door, &floor).into_iter().zip(times(start, door, &floor))
            {
                let board = SmallMaze { rows, cols, start, door, standing };
                let Some(time) = first_cut(&board, times, trial) else { continue };
                let is_plainer = |(least, other): &(u64, SmallMaze)| {
                    (time, other.standing.len()) < (*least, standing.len())
                };
                if best.as_ref().is_none_or(is_plainer) {
                    best = Some((time, board));
                }
            }
        }
    }
    Ok(best.map(|(time, board)| board.maze(time)))
}

/// Subset number `n` has `floor[i]` if bit `i` of `n` is set. Each has the door.
fn subsets(door: Pos, floor: &[Pos]) -> Vec<SmallSet> {
    let mut subsets = vec![SmallSet::only(door)];
    for &block in floor {
        let with_block: Vec<_> = subsets.iter().map(|&set| set | SmallSet::only(block)).collect();
        subsets.extend(with_block);
    }
    subsets
}

/// For each subset of the floor, a bit for each T that works when only that subset stands.
fn times(start: Pos, door: Pos, floor: &[Pos]) -> Vec<u16> {
    fn walk_on(dog: Pos, used: usize, door: Pos, floor: &[Pos], times: &mut [u16]) {
        if dog.manhattan(door) == 1 {
            times[used] = 1 << (used.count_ones() + 1);
        }
        for (index, &next) in floor.iter().enumerate() {
            if dog.manhattan(next) == 1 && used >> index & 1 == 0 {
                walk_on(next, used | 1 << index, door, floor, times);
            }
        }
    }
    let mut times = vec![0; 1 << floor.len()];
    walk_on(start, 0, door, floor, &mut times);
    // A walk works in every maze that has its blocks, and so in each with one block more.
    for block in 0..floor.len() {
        for pair in times.chunks_exact_mut(2 << block) {
            let (without, with) = pair.split_at_mut(1 << block);
            with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
        }
    }
    times
}

fn first_cut(board: &SmallMaze, mut times: u16, trial: &mut RuleTest<'_>) -> Option<u64> {
    let now = board.situation(0);
    let mut measures = Measures::new(&now);
    while times != 0 {
        measures.secs = times.trailing_zeros().into();
        if trial.cuts(&measures) {
            return Some(measures.secs);
        }
        times &= times - 1;
    }
    None
}
