//! Which numbers of a program's reports are the row, the column and the second.
//!
//! It is run on a few small, lopsided mazes. The row and the column are the two fields that always
//! name a start, or a neighbour of a block named before. If no two do, there is no trace.

use std::collections::BTreeSet;

use super::point::{Point, are_neighbours, block_at};
use super::tracer::{Report, ReportKind};
use crate::format::Reader;
use crate::maze::{Block, Distances, Grid, Pos, Problem, Puzzle};

/// With time to spare, with every block taken, and with neither: a faulty cut lets one through. The last needs a long detour, which no helper settles.
const TEMPTERS: &str = "3 5 7 ...S. X.... D....  3 4 7 XXS. D.X. X...  5 3 5 D.. .X. ... .X. .S.  4 5 14 .S... ..... X.... ..D..";
/// No guards and no rings, so that each block has only one second.
const PRISONS: &str = "3 6 #...r# #.##.. a.#..#  6 3 .#a ... #.# ..# .#. .r.";

pub(super) type SampleRun = (Puzzle, Vec<Report>);

/// A word of a report, or some of its bits.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Field {
    word: usize,
    shift: u32,
    bits: u32,
}

#[derive(Clone, Copy)]
enum BlockFields {
    Apart(Field, Field),
    /// Row times a stride plus column. The stride is fixed, or so much more than the columns.
    Packed {
        field: Field,
        stride: i32,
        is_fixed: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub channel: u32,
    pub is_recursive: bool,
    layout: BlockFields,
    /// The numbers of the first row and column.
    pub origin: Point,
    /// With its value at the start, and 1 if it counts up or -1 if down.
    second: Option<(Field, i32, i32)>,
}

pub(super) fn mazes(problem: Problem) -> Vec<Puzzle> {
    Reader::new(if problem == Problem::Tempter { TEMPTERS } else { PRISONS }.as_bytes())
        .flatten()
        .collect()
}

impl Field {
    fn of(self, report: &Report) -> Option<i32> {
        Some(report.words.get(self.word)? << (32 - self.shift - self.bits) >> (32 - self.bits))
    }

    fn overlaps(self, other: Self) -> bool {
        self.word == other.word
            && self.shift < other.shift + other.bits
            && other.shift < self.shift + self.bits
    }

    /// Whole words first, as they are the likeliest.
    fn all(words: usize) -> Vec<Self> {
        let parts = [(0, 32), (0, 16), (16, 16), (0, 8), (8, 8), (16, 8)];
        parts
            .into_iter()
            .flat_map(|(shift, bits)| (0..words).map(move |word| Self { word, shift, bits }))
            .collect()
    }
}

/// A search may begin on a start or on the goal.
pub(super) fn is_an_end(grid: &Grid, place: Point) -> bool {
    matches!(block_at(grid, place), Some(Block::Start | Block::Goal))
}

impl Fields {
    /// A second that the program prints is its own, however wrong.
    pub(super) fn find(
        problem: Problem,
        samples: &[SampleRun],
        has_printed_seconds: bool,
    ) -> Option<Self> {
        let steps = samples
            .iter()
            .flat_map(|(_, reports)| reports)
            .filter(|it| matches!(it.kind, ReportKind::Call | ReportKind::Take));
        let printed = steps.clone().next().filter(|_| has_printed_seconds).and_then(|first| {
            let field = Field { word: first.words.len() - 1, shift: 0, bits: 32 };
            Some((field, field.of(first)?, 1))
        });
        let mut channels: BTreeSet<_> =
            steps.map(|it| (it.channel, it.kind == ReportKind::Call, it.words.len())).collect();
        // Beside a recursion, a queue in Tempter is only its helper.
        let has_walk = problem == Problem::Tempter && channels.iter().any(|it| it.1);
        channels.retain(|it| it.1 || !has_walk);
        let best_of_channel = |&(channel, is_recursive, words): &(u32, bool, usize)| {
            let fields = Field::all(words);
            let apart = fields
                .iter()
                .flat_map(|&row| fields.iter().map(move |&col| BlockFields::Apart(row, col)));
            let strides = (0..=2)
                .map(|more| (more, false))
                .chain((6..=1024).chain([10_000]).map(|it| (it, true)));
            let packed = strides.flat_map(|(stride, is_fixed)| {
                fields[..words].iter().map(move |&field| BlockFields::Packed {
                    field,
                    stride,
                    is_fixed,
                })
            });
            let readings = apart.chain(packed).flat_map(|layout| {
                [(0, 0), (1, 1), (1, 0), (0, 1)].map(|origin| Self {
                    channel,
                    is_recursive,
                    layout,
                    origin,
                    second: None,
                })
            });
            let scored = readings.filter_map(|reading| Some((reading.score(samples)?, reading)));
            let (score, reading) = scored.min_by_key(|&(score, _)| std::cmp::Reverse(score))?;
            Some((
                score,
                Self { second: reading.find_second(samples, &fields).or(printed), ..reading },
            ))
        };
        // A flood that only helps the search has no seconds, or is of the other kind.
        let rank = |&(score, it): &((bool, usize), Self)| {
            (it.is_recursive == (problem == Problem::Tempter), it.second.is_some(), score)
        };
        Some(channels.iter().filter_map(best_of_channel).max_by_key(rank)?.1)
    }

    pub(super) fn place(&self, report: &Report, grid: &Grid) -> Option<Point> {
        let (row, col) = match self.layout {
            BlockFields::Apart(row, col) => (row.of(report)?, col.of(report)?),
            BlockFields::Packed { field, stride, is_fixed } => {
                let (number, stride) =
                    (field.of(report)?, stride + if is_fixed { 0 } else { grid.cols() as i32 });
                (number.div_euclid(stride), number.rem_euclid(stride))
            }
        };
        Some((row.saturating_sub(self.origin.0), col.saturating_sub(self.origin.1)))
    }

    pub(super) fn has_seconds(&self) -> bool {
        self.second.is_some()
    }

    pub(super) fn second(&self, report: &Report) -> Option<u32> {
        let (field, first, sign) = self.second?;
        Some(field.of(report)?.wrapping_sub(first).wrapping_mul(sign).max(0) as u32)
    }

    /// Each step's report and place, with the places of the calls that are open at it.
    fn steps<'a>(
        &self,
        (case, reports): &'a SampleRun,
    ) -> Option<Vec<(&'a Report, Point, Vec<Point>)>> {
        let (mut steps, mut open) = (Vec::new(), Vec::new());
        for report in reports.iter().filter(|it| it.channel == self.channel) {
            match report.kind {
                ReportKind::Return => drop(open.pop()),
                ReportKind::Push => {}
                ReportKind::Call | ReportKind::Take => {
                    let place = self.place(report, case.grid())?;
                    if steps.is_empty() && !is_near_an_end(case.grid(), place, self.is_recursive) {
                        return None;
                    }
                    steps.push((report, place, open.clone()));
                    open.extend(self.is_recursive.then_some(place));
                }
            }
        }
        Some(steps)
    }

    /// Whether it always begins on an end, and how many blocks it names. `None` if it does not fit.
    fn score(&self, samples: &[SampleRun]) -> Option<(bool, usize)> {
        let (mut is_exact, mut searched, mut named, mut strays, mut all) = (true, 0, 0, 0, 0);
        for sample @ (case, _) in samples {
            let (steps, mut seen) = (self.steps(sample)?, BTreeSet::<Point>::new());
            for (_, place, open) in &steps {
                let is_joined = match open.last() {
                    Some(&caller) => are_neighbours(caller, *place),
                    None if is_near_an_end(case.grid(), *place, self.is_recursive) => true,
                    None => !self.is_recursive && seen.iter().any(|&it| are_neighbours(it, *place)),
                };
                strays += usize::from(!is_joined);
                seen.insert(*place);
            }
            is_exact &= steps.first().is_none_or(|it| is_an_end(case.grid(), it.1));
            (searched, named, all) =
                (searched + usize::from(!steps.is_empty()), named + seen.len(), all + steps.len());
        }
        // A faulty table of moves makes one step in four stray.
        let is_sure = named >= searched + 4 || is_exact && searched >= 2 && all == searched;
        (is_sure && 10 * strays <= 3 * all).then_some((is_exact, named.saturating_sub(2 * strays)))
    }

    fn find_second(&self, samples: &[SampleRun], fields: &[Field]) -> Option<(Field, i32, i32)> {
        let runs: Vec<_> = samples
            .iter()
            .filter_map(|it| Some((it.0.grid(), self.steps(it)?)))
            .filter(|it| it.1.len() > 1)
            .collect();
        let fits = |field: Field, sign: i32| {
            runs.iter().all(|(grid, steps)| {
                let pos = |(row, col): Point| Pos::new(row as usize, col as usize);
                let distances =
                    Distances::from(grid, block_at(grid, steps[0].1).map(|_| pos(steps[0].1)));
                steps.iter().all(|(report, place, open)| {
                    let truth = match self.is_recursive {
                        true => Some(open.len() as u32),
                        false => block_at(grid, *place).and_then(|_| distances.to(pos(*place))),
                    };
                    let since = field
                        .of(report)
                        .zip(field.of(steps[0].0))
                        .map(|(now, first)| now.wrapping_sub(first));
                    truth.is_none_or(|truth| since == Some(sign * truth as i32))
                })
            })
        };
        let first = runs.first()?.1[0].0;
        // In a search that only goes along a row, the column counts as the seconds do.
        let is_free = |field: &&Field| match self.layout {
            BlockFields::Apart(row, col) => !field.overlaps(row) && !field.overlaps(col),
            BlockFields::Packed { field: place, .. } => !field.overlaps(place),
        };
        let mut choices =
            fields.iter().filter(is_free).flat_map(|&field| [(field, 1), (field, -1)]);
        let (field, sign) = choices.find(|&(field, sign)| fits(field, sign))?;
        Some((field, field.of(first)?, sign))
    }
}

/// On a start or the goal. A recursive search may also begin with each neighbour of a start.
fn is_near_an_end(grid: &Grid, (row, col): Point, may_be_beside: bool) -> bool {
    let mut beside = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(|_| may_be_beside);
    is_an_end(grid, (row, col))
        || beside.any(|(down, right)| {
            block_at(grid, (row.saturating_add(down), col.saturating_add(right)))
                == Some(Block::Start)
        })
}
