//! Some mazes can be read in two ways, and are refused if the answer depends on the way.
//!
//! Rescue's answer is a plain distance, so no solver is needed to compare two readings.

use rustc_hash::FxHashMap;

use super::diagnostic::{Diagnostic, Location};
use super::dialect::Alphabet;
use super::symbols::ELLIPSIS;
use super::warnings::Warnings;
use crate::catalogue::{Text, forms, keep, say};
use crate::maze::{Block, Distances, Grid, Pos, Problem, Puzzle};

/// The other readings of `…` are compared only while they have this many blocks in all.
const MOST_BLOCKS_COMPARED: usize = 1 << 20;

/// Text that has two readings. A maze's edges are settled in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ambiguity {
    LineOfSpaces,
    Hash,
    Indent,
    TrailingSpaces,
    Spacing,
    CapitalX,
    Ellipses,
}

/// One of an ambiguity's two readings. The literal one takes the text for what it usually means
/// inside a row: a space for road, `#` for a wall, `X` for a guard and `…` for three dots.
#[derive(Clone, Copy)]
pub(super) struct Interpretation {
    pub ambiguity: Ambiguity,
    pub is_literal: bool,
}

impl Interpretation {
    /// Returns the words for this reading, for the other one, and for the way to settle them.
    fn words(self) -> Vec<String> {
        let mut words = match self.ambiguity {
            Ambiguity::LineOfSpaces => forms!("ambiguous-line-of-spaces"),
            Ambiguity::Hash => forms!("ambiguous-hash"),
            Ambiguity::Indent => forms!("ambiguous-indent"),
            Ambiguity::TrailingSpaces => forms!("ambiguous-trailing-spaces"),
            Ambiguity::Spacing => forms!("ambiguous-spacing"),
            Ambiguity::CapitalX => forms!("ambiguous-capital-x"),
            Ambiguity::Ellipses => forms!("ambiguous-ellipses"),
        };
        words.swap(0, usize::from(!self.is_literal));
        words
    }

    pub(super) fn warning(self) -> Text {
        keep!("read-same-answer", reading = self.words()[0], other = self.words()[1])
    }
}

/// Fails if the answers differ. `first` is read as `chosen` says, and `second` the opposite way.
pub(super) fn compare(first: &Grid, second: &Grid, chosen: &[Interpretation]) -> Result<(), Text> {
    let answers = [first, second].map(|grid| {
        Distances::from(grid, grid.find(Block::Start)).to(grid.find(Block::Goal).next()?)
    });
    if answers[0] == answers[1] {
        return Ok(());
    }
    let outcome = |side: usize| {
        let readings: Vec<String> = chosen.iter().map(|it| it.words().remove(side)).collect();
        let reading = readings.join(&say!("list-comma"));
        match answers[side] {
            Some(seconds) => say!("read-answer-with", reading, seconds),
            None => say!("read-no-way-with", reading),
        }
    };
    let hint = || chosen[0].words().remove(2);
    Err(keep!("read-two-readings", first = outcome(0), second = outcome(1), hint = hint()))
}

/// `X` may be a wall if the other letters are small, and nothing else is a wall or a guard.
/// Such a prison gets a warning, or is refused if that would change its answer.
pub(super) fn check_capital_x(
    grid: &Grid,
    alphabet: Alphabet,
    at: &Location,
    warnings: &mut Warnings,
) -> Result<(), Diagnostic> {
    if !alphabet.has_any("X") || !alphabet.is_within("raX.") || grid.count(Block::Wall) > 0 {
        return Ok(());
    }
    let walled = Grid::from_fn(grid.rows(), grid.cols(), |pos| match grid[pos] {
        Block::Guard => Block::Wall,
        block => block,
    });
    let as_guard = Interpretation { ambiguity: Ambiguity::CapitalX, is_literal: true };
    compare(grid, &walled, &[as_guard]).map_err(|fault| at.clone().error(fault))?;
    warnings.add(|| at.clone().warning(as_guard.warning()));
    Ok(())
}

/// Where road is spaces, other spaces may part the blocks, as in `# S   #`. A maze whose symbols
/// are spaced so evenly gets a warning, or is refused if that would change its answer.
pub(super) fn check_spacing(
    grid: &Grid,
    at: &Location,
    warnings: &mut Warnings,
) -> Result<(), Diagnostic> {
    let Some(narrow) = without_spacing(grid) else { return Ok(()) };
    let as_road = Interpretation { ambiguity: Ambiguity::Spacing, is_literal: true };
    compare(grid, &narrow, &[as_road]).map_err(|fault| at.clone().error(fault))?;
    warnings.add(|| at.clone().warning(as_road.warning()));
    Ok(())
}

/// Returns every second column, or every third and so on, if only those have symbols.
fn without_spacing(grid: &Grid) -> Option<Grid> {
    let is_drawn =
        |row: usize, col: usize| grid.row(row).get(col).is_some_and(|&it| it != Block::Floor);
    let used = (0..grid.cols()).filter(|&col| (0..grid.rows()).any(|row| is_drawn(row, col)));
    let used = Vec::from_iter(used);
    let pitch = used.windows(2).map(|pair| pair[1] - pair[0]).min().filter(|&it| it > 1)?;
    let first = used[0] % pitch;
    if used.iter().any(|col| col % pitch != first) {
        return None;
    }
    let narrow = Grid::from_fn(grid.rows(), (grid.cols() - first).div_ceil(pitch), |pos| {
        grid[Pos::new(pos.row(), first + pos.col() * pitch)]
    });
    let has_run = |length: usize| {
        (0..narrow.rows())
            .flat_map(|row| narrow.row(row).windows(length))
            .any(|run| !run.contains(&Block::Floor))
    };
    // Two symbols with road between them are too common to show a spacing by themselves.
    (has_run(3) || pitch == 2 && has_run(2) && narrow.count(Block::Floor) > 0).then_some(narrow)
}

/// Fails if sharing out the dots of a row among its `…` in another way changes the answer.
/// `shortened` has the symbols of each row with a `…`. Tempter's answers would need a solver, so
/// there it is enough that there is another way.
pub(super) fn check_ellipses(
    puzzle: &Puzzle,
    shortened: &FxHashMap<usize, String>,
) -> Result<(), Text> {
    let grid = puzzle.grid();
    // Two dots side by side show that only runs of exactly three were shortened.
    let has_two_dots = |row: usize| match shortened.get(&row) {
        Some(symbols) => symbols.replace(ELLIPSIS, ".").contains(".."),
        None => grid.row(row).windows(2).any(|pair| pair == [Block::Floor; 2]),
    };
    if (0..grid.rows()).any(has_two_dots) {
        return Ok(());
    }
    let is_rescue = puzzle.problem() == Problem::Rescue;
    let most = if is_rescue { MOST_BLOCKS_COMPARED / grid.area() } else { 1 };
    // Each reading is kept with the number of dots that it owes to the current row.
    let mut readings: Vec<(Vec<Block>, isize)> = vec![(Vec::new(), 0)];
    for row in 0..grid.rows() {
        let mut blocks = grid.row(row);
        let symbols = shortened.get(&row).filter(|it| it.matches(ELLIPSIS).count() > 1);
        let pieces = symbols.map_or(Vec::new(), |it| it.split(ELLIPSIS).collect());
        for (piece, left) in pieces.iter().zip((0..pieces.len() as isize - 1).rev()) {
            let shares = |(so_far, owed): &(Vec<Block>, isize)| -> Vec<_> {
                let least = if left == 0 { 3 + owed } else { 2 };
                let with =
                    |dots| [so_far, &blocks[..piece.len()], &vec![Block::Floor; dots]].concat();
                (least..=3 + owed + left)
                    .map(|dots| (with(dots as usize), owed + 3 - dots))
                    .collect()
            };
            readings = readings.iter().flat_map(shares).take(most + 1).collect();
            if readings.len() > most {
                return Err(keep!("read-ambiguous-ellipsis", blocks = grid.cols()));
            }
            blocks = &blocks[piece.len() + 3..];
        }
        readings.iter_mut().for_each(|(so_far, _)| so_far.extend(blocks));
    }
    let as_three = [Interpretation { ambiguity: Ambiguity::Ellipses, is_literal: true }];
    let mut others = readings.into_iter().map(|it| Grid::new(grid.rows(), grid.cols(), it.0));
    others.try_for_each(|other| compare(grid, &other, &as_three))
}
