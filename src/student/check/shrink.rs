//! Making a failing input as small as it can be while it still fails in the same way.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::inputs::is_legal;
use super::{Candidate, Failure, Trial};
use crate::maze::{Block, Grid, Pos, Puzzle};

/// No new run starts once the runs have taken this much processor time, which load does not change.
const PATIENCE: Duration = Duration::from_secs(3);
/// What a run costs us, besides the program's own time.
const OVERHEAD: Duration = Duration::from_millis(3);

struct Shrinker<'a> {
    candidate: &'a Candidate<'a>,
    smallest: Trial,
    spent: Duration,
}

pub(super) fn shrink(candidate: &Candidate<'_>, trial: Trial) -> io::Result<Trial> {
    let mut shrinker = Shrinker { candidate, smallest: trial, spent: Duration::ZERO };
    shrinker.drop_cases()?;
    while shrinker.smallest.cases.len() <= 2 {
        let before = shrinker.smallest.cases.clone();
        for case in (0..before.len()).rev() {
            shrinker.shrink_maze(case)?;
        }
        shrinker.drop_cases()?;
        if shrinker.smallest.cases == before {
            break;
        }
    }
    Ok(shrinker.smallest)
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        self.spent < PATIENCE
    }

    /// Keeps the input if it fails as the last one did.
    fn attempt(&mut self, cases: Vec<Puzzle>) -> io::Result<bool> {
        let is_new = !cases.is_empty() && cases != self.smallest.cases;
        if !self.has_time() || !is_new || !cases.iter().all(is_legal) {
            return Ok(false);
        }
        // A smaller input that takes far longer is of no use.
        let time = (4 * self.smallest.output.time + PATIENCE / 15).min(self.candidate.timeout);
        let trial = Trial::run(self.candidate.program, cases, time)?;
        self.spent += trial.output.time + OVERHEAD;
        let fails = trial.failure == self.smallest.failure;
        if fails {
            self.smallest = trial;
        }
        Ok(fails)
    }

    fn drop_cases(&mut self) -> io::Result<()> {
        let (cases, culprit) = (self.smallest.cases.clone(), self.smallest.culprit());
        if self.attempt(vec![cases[culprit].clone()])? || cases.len() == 1 {
            return Ok(());
        }
        if self.smallest.failure == Some(Failure::WrongAnswer) {
            let pair = cases[culprit.saturating_sub(1)..=culprit].to_vec();
            let _ = self.attempt(pair)? || self.attempt(cases[..=culprit].to_vec())?;
        }
        self.remove_runs(
            |shrinker| shrinker.smallest.cases.len(),
            |cases, run| Some([&cases[..run.start], &cases[run.end..]].concat()),
        )
    }

    fn shrink_maze(&mut self, case: usize) -> io::Result<()> {
        let grid = move |shrinker: &Self| shrinker.smallest.cases[case].grid().clone();
        self.crop(case)?;
        // A Tempter maze that loses a line may need a smaller T to keep its answer.
        let savings: &[u64] =
            if self.smallest.cases[case].time().is_some() { &[0, 1, 2] } else { &[0] };
        for &sooner in savings {
            self.remove_runs(
                |this| grid(this).rows(),
                |cases, run| reshaped(cases, case, without(cases[case].grid(), run, 0..0), sooner),
            )?;
            self.remove_runs(
                |this| grid(this).cols(),
                |cases, run| reshaped(cases, case, without(cases[case].grid(), 0..0, run), sooner),
            )?;
        }
        self.remove_runs(
            |this| grid(this).area(),
            |cases, run| reshaped(cases, case, cleared(&cases[case], run), 0),
        )?;
        for &sooner in &savings[1..] {
            while self.attempt(
                reshaped(&self.smallest.cases, case, Grid::clone(&grid(self)), sooner)
                    .unwrap_or_default(),
            )? {}
        }
        Ok(())
    }

    /// Cuts rows and then columns off the end of a large prison, finding how many by halving.
    fn crop(&mut self, case: usize) -> io::Result<()> {
        const LARGE: usize = 8;
        for side in 0..2 {
            let size = |this: &Self| {
                let grid = this.smallest.cases[case].grid();
                [grid.rows(), grid.cols()]
            };
            let mut too_small = 0;
            while size(self)[side] > LARGE.max(too_small + 1) && self.has_time() {
                let mut smaller = size(self);
                smaller[side] = smaller[side].midpoint(too_small);
                let grid = cropped(self.smallest.cases[case].grid(), smaller);
                if !self
                    .attempt(reshaped(&self.smallest.cases, case, grid, 0).unwrap_or_default())?
                {
                    too_small = smaller[side];
                }
            }
        }
        Ok(())
    }

    /// Tries to do without runs of things, from half of them at a time down to single ones.
    fn remove_runs(
        &mut self,
        count: impl Fn(&Self) -> usize,
        remove: impl Fn(&[Puzzle], Range<usize>) -> Option<Vec<Puzzle>>,
    ) -> io::Result<()> {
        let mut length = count(self);
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < count(self) && self.has_time() {
                let run = start..count(self).min(start + length);
                if !self.attempt(remove(&self.smallest.cases, run).unwrap_or_default())? {
                    start += length;
                }
            }
        }
        Ok(())
    }
}

/// The input with another grid for one case, whose T is `sooner` by so many seconds.
fn reshaped(cases: &[Puzzle], case: usize, grid: Grid, sooner: u64) -> Option<Vec<Puzzle>> {
    let mut cases = cases.to_vec();
    let time = cases[case].time().unwrap_or(0).saturating_sub(sooner);
    cases[case] = cases[case].with_grid(grid)?.with_time(time);
    Some(cases)
}

/// A friend or Angel who would be cut off moves to the nearest block that is left.
fn cropped(grid: &Grid, [rows, cols]: [usize; 2]) -> Grid {
    let mut kept = Grid::from_fn(rows, cols, |pos| grid[pos]);
    for kind in [Block::Start, Block::Goal] {
        if let (0, Some(lost)) = (kept.count(kind), grid.find(kind).next()) {
            kept[Pos::new(lost.row().min(rows - 1), lost.col().min(cols - 1))] = kind;
        }
    }
    kept
}

fn without(grid: &Grid, rows: Range<usize>, cols: Range<usize>) -> Grid {
    let skip = |index: usize, gap: &Range<usize>| {
        if index < gap.start { index } else { index + gap.len() }
    };
    Grid::from_fn(grid.rows() - rows.len(), grid.cols() - cols.len(), |pos| {
        grid[Pos::new(skip(pos.row(), &rows), skip(pos.col(), &cols))]
    })
}

/// Turns a run of blocks, in reading order, into floor. The goal and Tempter's start stay.
fn cleared(case: &Puzzle, run: Range<usize>) -> Grid {
    let mut grid = Grid::clone(case.grid());
    for pos in run.map(|index| case.grid().pos_of(index)) {
        if grid[pos] != Block::Goal && (grid[pos] != Block::Start || case.time().is_none()) {
            grid[pos] = Block::Floor;
        }
    }
    grid
}
