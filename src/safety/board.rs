//! A maze of the judges' size in one machine word, and a rule tried on it.

use rustc_hash::FxHashMap;

use crate::maze::{Block, Blocks, Grid, Pos, SmallSet, Tempter};
use crate::search::{Formula, Measures, Name, Situation, Undefined};

#[derive(Clone, Copy)]
pub(super) struct SmallMaze {
    pub rows: usize,
    pub cols: usize,
    pub start: Pos,
    pub door: Pos,
    /// The door and the floor.
    pub standing: SmallSet,
}

impl SmallMaze {
    pub(super) fn situation(&self, secs: u64) -> Situation<'_, SmallSet> {
        let Self { rows, cols, start, door, .. } = *self;
        Situation { dog: start, door, secs, standing: &self.standing, rows, cols }
    }

    pub(super) fn maze(&self, time: u64) -> Tempter {
        let grid = Grid::from_fn(self.rows, self.cols, |pos| match pos {
            _ if pos == self.start => Block::Start,
            _ if pos == self.door => Block::Goal,
            _ if self.standing.contains(pos) => Block::Floor,
            _ => Block::Wall,
        });
        Tempter { grid: grid.into(), start: self.start, door: self.door, time }
    }
}

pub(super) fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// From this cost on, it is faster to look a rule's value up than to work it out.
const WORTH_REMEMBERING: usize = 5;

/// A rule, with the count of its tests and what went wrong in them.
pub(super) struct RuleTest<'a> {
    pub formula: &'a Formula,
    names: Vec<Name>,
    /// For a long rule: whether it holds, and its gap, by the values of its names.
    holds: FxHashMap<u128, bool>,
    gaps: FxHashMap<u128, u64>,
    pub no_value: Option<Undefined>,
    count: u64,
}

impl<'a> RuleTest<'a> {
    pub(super) fn new(formula: &'a Formula) -> Self {
        let names = Name::ALL.into_iter().filter(|&name| formula.uses(name)).collect();
        let (holds, gaps) = Default::default();
        Self { formula, names, holds, gaps, no_value: None, count: 0 }
    }

    #[inline]
    pub(super) fn cuts(&mut self, measures: &Measures<'_, SmallSet>) -> bool {
        self.count += 1;
        let key = self.key(measures);
        let mut work_out = || {
            let holds = self.formula.holds(measures);
            self.no_value = self.no_value.or(holds.err());
            holds == Ok(true)
        };
        match key {
            Some(key) => *self.holds.entry(key).or_insert_with(work_out),
            None => work_out(),
        }
    }

    pub(super) fn gap(&mut self, measures: &Measures<'_, SmallSet>) -> u64 {
        self.count += 1;
        match self.key(measures) {
            Some(key) => *self.gaps.entry(key).or_insert_with(|| self.formula.gap(measures)),
            None => self.formula.gap(measures),
        }
    }

    /// On a maze of the judges' size that can be won, each name's value fits in a byte.
    #[inline]
    fn key(&self, measures: &Measures<'_, SmallSet>) -> Option<u128> {
        let values = self.names.iter().map(|&name| u128::from(measures.exact(name)));
        (self.formula.cost() >= WORTH_REMEMBERING).then(|| values.fold(0, |key, it| key << 8 | it))
    }

    pub(super) fn take_count(&mut self) -> u64 {
        std::mem::take(&mut self.count)
    }
}
