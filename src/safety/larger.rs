//! Looking for a counterexample among mazes that are too many to try them all.
//!
//! Scattered walls almost never give the long walks on which a rule is likely to fail. So three
//! other ways are tried: every winding corridor, stretches of walks that fill the maze, and small
//! changes that bring the rule nearer and nearer to holding.

use super::board::{RuleTest, positions};
use super::walks::WorkingWalk;
use crate::budget::{Budget, OutOfBudget};
use crate::dice::Dice;
use crate::maze::{Blocks, SmallSet, Tempter};
use crate::search::Measures;

/// A round tries so many stretches, and then one climb.
const STRETCHES: usize = 700;
const ROUNDS_FOR_A_BLOCK: usize = 3;
const CHANGES_IN_A_CLIMB: usize = 2_500;

pub(super) fn search(
    rows: usize,
    cols: usize,
    trial: &mut RuleTest<'_>,
    budget: &mut Budget,
) -> Result<Option<Tempter>, OutOfBudget> {
    let dice = &mut Dice::new((10 * rows + cols) as u64);
    let mut filling = WorkingWalk::filling(rows, cols);
    // A very long rule gets fewer rounds, so that its verdict too comes within seconds.
    let rounds = ROUNDS_FOR_A_BLOCK * rows * cols / (1 + trial.formula.cost() / 8);
    let mut found = corridors(rows, cols, trial);
    for _ in 0..rounds {
        budget.spend(20 * (STRETCHES + CHANGES_IN_A_CLIMB) as u64)?;
        let mut fresh = |dice: &mut Dice| {
            filling.wriggle(dice);
            filling.stretch(dice)
        };
        found = found
            .or_else(|| (0..STRETCHES).map(|_| fresh(dice)).find(|witness| is_cut(witness, trial)))
            .or_else(|| climb(fresh(dice), trial, dice));
    }
    Ok(found.map(|witness| plainer(witness, rows, cols, trial)))
}

fn is_cut(witness: &WorkingWalk, trial: &mut RuleTest<'_>) -> bool {
    let board = witness.board();
    trial.cuts(&Measures::new(&board.situation(witness.time())))
}

fn corridors(rows: usize, cols: usize, trial: &mut RuleTest<'_>) -> Option<WorkingWalk> {
    positions(rows.div_ceil(2), cols.div_ceil(2)).find_map(|start| {
        let mut witness = WorkingWalk::of(rows, cols, vec![start]);
        witness.any_corridor(&mut |corridor| is_cut(corridor, trial)).then_some(witness)
    })
}

/// Keeps each change that takes the rule no further from holding, and now and then one that does.
fn climb(
    mut witness: WorkingWalk,
    trial: &mut RuleTest<'_>,
    dice: &mut Dice,
) -> Option<WorkingWalk> {
    let mut gap = u64::MAX;
    for _ in 0..CHANGES_IN_A_CLIMB {
        let mut changed = witness.clone();
        (0..dice.between(1, 2)).for_each(|_| changed.change(dice));
        let board = changed.board();
        let now = board.situation(changed.time());
        let measures = Measures::new(&now);
        let new_gap = trial.gap(&measures);
        if new_gap == 0 && trial.cuts(&measures) {
            return Some(changed);
        }
        if new_gap <= gap || new_gap <= gap + 2 && dice.below(40) == 0 {
            (witness, gap) = (changed, new_gap);
        }
    }
    None
}

/// Takes away each wall that the counterexample does not need.
fn plainer(
    mut witness: WorkingWalk,
    rows: usize,
    cols: usize,
    trial: &mut RuleTest<'_>,
) -> Tempter {
    for block in positions(rows, cols) {
        let mut opened = witness.clone();
        opened.open = opened.open | SmallSet::only(block);
        if is_cut(&opened, trial) {
            witness = opened;
        }
    }
    witness.board().maze(witness.time())
}
