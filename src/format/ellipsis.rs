//! `…`, which some editors make of three dots, and some blogs of any two or more.

use super::ambiguity::{Ambiguity, Choice, Conflict};
use super::fault::Fault;
use super::symbols::ELLIPSIS;
use super::words::Words;
use crate::maze::{Block, Grid, Problem, Puzzle};

/// The other readings of a maze are compared only while they have this many blocks in all.
const MOST_BLOCKS_COMPARED: usize = 1 << 20;

/// The number of a row with several `…`, and the column of each if they are all three dots.
pub(super) type DottedRow = (usize, Vec<usize>);

/// Whether two dots stand side by side. If so, only runs of three were shortened in this maze.
pub(super) fn has_two_dots(row: impl Iterator<Item = char>) -> bool {
    let dots: Vec<bool> = row.map(|c| c == '.' || c == ELLIPSIS).collect();
    dots.windows(2).any(|pair| pair == [true, true])
}

/// How many dots each `…` of a row stands for, if the row's width allows that.
pub(super) fn dots_per_ellipsis(row: Words<'_>, cols: usize) -> Option<usize> {
    let ellipses = row.clone().plain().filter(|&c| c == ELLIPSIS).count();
    let missing = cols.checked_sub(row.plain().count() - ellipses)?;
    if missing == 3 * ellipses {
        Some(3)
    } else {
        (ellipses == 1 && missing >= 2).then_some(missing)
    }
}

/// Fails if sharing out the dots of these rows in another way changes the answer. Tempter's answers
/// would need a solver, so there it is enough that there is another way.
pub(super) fn check_shares(puzzle: &Puzzle, rows: &[DottedRow]) -> Result<(), Fault> {
    let grid = puzzle.grid();
    let most = match puzzle.problem() {
        Problem::Tempter => 1,
        Problem::Rescue => MOST_BLOCKS_COMPARED / grid.area(),
    };
    // Each reading is kept with the number of dots that it owes to the current row.
    let mut readings: Vec<(Vec<Block>, isize)> = vec![(Vec::new(), 0)];
    for row in 0..grid.rows() {
        let starts = rows.iter().find(|it| it.0 == row).map_or(&[][..], |it| &it.1);
        let mut done = 0;
        for (passed, &start) in starts.iter().enumerate() {
            let (before, left) =
                (&grid.row(row)[done..start], (starts.len() - passed - 1) as isize);
            let shares = |(blocks, owed): &(Vec<Block>, isize)| -> Vec<_> {
                let least = if left == 0 { 3 + owed } else { 2 };
                let with =
                    |dots: isize| [blocks, before, &vec![Block::Floor; dots as usize]].concat();
                (least..=3 + owed + left).map(|dots| (with(dots), owed + 3 - dots)).collect()
            };
            readings = readings.iter().flat_map(shares).take(most + 1).collect();
            if readings.len() > most {
                return Err(Fault::AmbiguousEllipsis { cols: grid.cols() });
            }
            done = start + 3;
        }
        readings.iter_mut().for_each(|(blocks, _)| blocks.extend(&grid.row(row)[done..]));
    }
    let mut others = readings.into_iter().map(|it| Grid::new(grid.rows(), grid.cols(), it.0));
    let choice = [Choice::literal(Ambiguity::Ellipses)];
    let conflict = others.find_map(|other| Conflict::between(grid, &other, &choice));
    conflict.map_or(Ok(()), |conflict| Err(Fault::Ambiguous(conflict)))
}
