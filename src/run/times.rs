//! The strip of every T that works.

use crate::budget::{Budget, OutOfBudget};
use crate::maze::Puzzle;
use crate::solve::{always_decided, solve};

/// Returns whether each T from 1 to the number of standing blocks works. `None` is undecided.
pub(crate) fn times_that_work(
    puzzle: &Puzzle,
    budget: &mut Budget,
    report: &mut dyn FnMut(Vec<Option<bool>>),
) -> Result<Vec<Option<bool>>, OutOfBudget> {
    let Puzzle::Tempter(maze) = puzzle else { return Ok(Vec::new()) };
    // The easy times come first.
    let efforts = [100_000, if always_decided(puzzle) { u64::MAX } else { 1_000_000 }];
    let mut works = vec![None; maze.standing_at_start() as usize];
    for effort in efforts {
        for index in 0..works.len() {
            if works[index].is_none() {
                let puzzle = puzzle.with_time(index as u64 + 1);
                works[index] = budget
                    .lend(effort, |loan| solve(&puzzle, loan))?
                    .map(|answer| answer.has_route());
                if effort > efforts[0] || index + 1 == works.len() {
                    report(works.clone());
                }
            }
        }
    }
    Ok(works)
}
