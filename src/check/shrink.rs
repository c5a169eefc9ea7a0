//! Making a failing input as small as it can be while it still fails in the same way.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::{Failure, Program, Trial};
use crate::maze::{Block, Grid, Pos, Puzzle};

/// No new run starts after this long.
const PATIENCE: Duration = Duration::from_secs(5);

struct Shrinker<'a> {
    program: &'a Program,
    smallest: Trial,
    started: Instant,
}

pub(crate) fn shrink(program: &Program, trial: Trial) -> io::Result<Trial> {
    let mut shrinker = Shrinker { program, smallest: trial, started: Instant::now() };
    shrinker.drop_cases()?;
    // A smaller maze would only find the edge of the time limit.
    while shrinker.smallest.failure != Some(Failure::TimeOut) && shrinker.smallest.cases.len() <= 2
    {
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

/// Whether a judge could have set this case.
pub(crate) fn is_legal(case: &Puzzle) -> bool {
    let sides = [case.grid().rows(), case.grid().cols()];
    match case {
        Puzzle::Tempter(maze) => {
            sides.iter().all(|side| (2..7).contains(side)) && (1..50).contains(&maze.time)
        }
        Puzzle::Rescue(prison) => {
            sides.iter().all(|&side| side <= 200) && prison.friends().next().is_some()
        }
    }
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        self.started.elapsed() < PATIENCE
    }

    /// Keeps the input if it fails as the last one did.
    fn attempt(&mut self, cases: Vec<Puzzle>) -> io::Result<bool> {
        if !self.has_time()
            || cases.is_empty()
            || cases == self.smallest.cases
            || !cases.iter().all(is_legal)
        {
            return Ok(false);
        }
        let trial = Trial::run(self.program, cases)?;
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
            self.attempt(cases[..=culprit].to_vec())?;
        }
        self.remove_runs(
            |shrinker| shrinker.smallest.cases.len(),
            |cases, run| Some([&cases[..run.start], &cases[run.end..]].concat()),
        )
    }

    fn shrink_maze(&mut self, case: usize) -> io::Result<()> {
        let grid = move |shrinker: &Self| shrinker.smallest.cases[case].grid().clone();
        let reshaped = |cases: &[Puzzle], grid: Grid, sooner: u64| {
            let mut cases = cases.to_vec();
            cases[case] = cases[case]
                .with_grid(grid)?
                .with_time(cases[case].time().unwrap_or(0).saturating_sub(sooner));
            Some(cases)
        };
        // A Tempter maze that loses a line may need a smaller T to keep its answer.
        let savings: &[u64] =
            if self.smallest.cases[case].time().is_some() { &[0, 1, 2] } else { &[0] };
        for &sooner in savings {
            self.remove_runs(
                |this| grid(this).rows(),
                |cases, run| reshaped(cases, without(cases[case].grid(), run, 0..0), sooner),
            )?;
            self.remove_runs(
                |this| grid(this).cols(),
                |cases, run| reshaped(cases, without(cases[case].grid(), 0..0, run), sooner),
            )?;
        }
        self.remove_runs(
            |this| grid(this).area(),
            |cases, run| reshaped(cases, cleared(&cases[case], run), 0),
        )?;
        for &sooner in &savings[1..] {
            while self.attempt(
                reshaped(&self.smallest.cases, Grid::clone(&grid(self)), sooner)
                    .unwrap_or_default(),
            )? {}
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
