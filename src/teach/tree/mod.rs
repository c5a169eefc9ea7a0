//! The search tree at one step: what each of its nodes is doing, and where a click on one leads.

mod shape;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use shape::{Extent, Shape, Strand};
pub(crate) use survey::{Survey, Unpruned};

use self::shape::Order;
use super::{Revealed, RevealedWalk};
use crate::catalogue::{forms, say};
use crate::maze::{Direction, Pos};
use crate::search::{Cutter, Place, WalkEvent, WalkKind, move_number};
use crate::timeline::Target;

/// What a node is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Under a cut that is yet to be made.
    SparedLater,
    Spared,
    ToCome,
    /// In bands: a block of the present walk, over the part of its branch that is to come.
    UnderWay,
    Entered,
    CutLater(Cutter),
    Cut(Cutter),
    /// On a walk that works, whether the run finds it or loses it.
    Works,
    Walk,
    WrongCut,
    Current,
}

impl Mark {
    /// Of two marks in one place, the louder shows.
    pub(crate) fn loudness(self) -> u8 {
        match self {
            Self::SparedLater => 0,
            Self::Spared => 1,
            Self::ToCome => 2,
            Self::UnderWay | Self::Entered => 3,
            Self::CutLater(_) => 4,
            Self::Cut(_) => 5,
            Self::Works => 6,
            Self::Walk => 7,
            Self::WrongCut => 8,
            Self::Current => 9,
        }
    }
}

/// A node, by the number of a strand that goes through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub strand: usize,
    pub second: usize,
}

pub(crate) struct Tree<'a> {
    pub shape: &'a Shape,
    step: &'a RevealedWalk<'a>,
    /// Whether a wrong cut is marked as such before the run has made it.
    foretells_mistakes: bool,
    /// The present walk is shown as the beginning of the one that works.
    pub follows_winner: bool,
    /// The present walk, as the orders of its knots.
    walk: Vec<u32>,
    /// What sorts no later than this has been reached.
    frontier: Vec<u32>,
}

/// A walk as the numbers of its moves, after a 0 for the start.
fn move_numbers(walk: &[Pos]) -> impl Iterator<Item = u32> {
    let moves = walk.windows(2).map(|pair| move_number(pair[0], pair[1]).unwrap_or(0) as u32);
    walk.first().map(|_| 0).into_iter().chain(moves)
}

fn common_length(strand: &Strand, orders: &[u32]) -> usize {
    strand.orders().zip(orders).take_while(|(ours, its)| ours == *its).count()
}

impl<'a> Tree<'a> {
    /// `None` if the step has no tree, or the shape holds more than the step may reveal.
    pub(crate) fn new(
        shape: &'a Shape,
        step: &'a Revealed<'a>,
        foretells_mistakes: bool,
    ) -> Option<Self> {
        let Revealed::Walk(step) = step else { return None };
        let now = step.now;
        if !step.is_open() && shape.extent != Extent::Until(now.counters.steps) {
            return None;
        }
        let walk: Vec<u32> = match shape.order {
            Order::ByMove => move_numbers(&now.walk).collect(),
            Order::ByStep => now.entry_steps().map(|step| step as u32).collect(),
        };
        let mut frontier = walk.clone();
        if let Some(WalkEvent { kind: WalkKind::Back | WalkKind::Aside, block, .. }) = now.event {
            let left = match shape.order {
                Order::ByMove => move_number(now.dog(), block).unwrap_or(0) as u32,
                Order::ByStep => now.counters.steps as u32,
            };
            frontier.extend([left, u32::MAX]);
        }
        Some(Self { shape, step, foretells_mistakes, follows_winner: false, walk, frontier })
    }

    /// The marks of a strand's knots from the start down, leaving the present walk aside.
    pub(crate) fn marks(&self, strand: &Strand) -> impl Iterator<Item = Mark> + use<> {
        let reached = match self.is_passed(strand) {
            true => strand.knots.len(),
            false => common_length(strand, &self.frontier),
        };
        let is_about_to_be_judged = |second: usize| {
            self.step.now.kind() == Some(WalkKind::Enter)
                && second + 1 == self.walk.len()
                && self.on_walk(strand) > second
        };
        let cut = strand.cut;
        let is_made =
            cut.is_some_and(|cut| cut.second < reached && !is_about_to_be_judged(cut.second));
        let tells = is_made || self.foretells_mistakes;
        let (is_wrong, works) = (tells && self.is_cut_wrongly(strand), strand.works());
        (0..strand.knots.len()).map(move |second| match cut {
            Some(cut) if second == cut.second => match (is_wrong, is_made) {
                (true, _) => Mark::WrongCut,
                (false, true) => Mark::Cut(cut.cutter),
                (false, false) => Mark::CutLater(cut.cutter),
            },
            Some(cut) if second > cut.second => match (works && tells, is_made) {
                (true, _) => Mark::Works,
                (false, true) => Mark::Spared,
                (false, false) => Mark::SparedLater,
            },
            None if works => Mark::Works,
            _ if second < reached => Mark::Entered,
            _ => Mark::ToCome,
        })
    }

    pub(crate) fn is_passed(&self, strand: &Strand) -> bool {
        strand.orders().le(self.frontier.iter().copied())
    }

    fn is_cut_wrongly(&self, strand: &Strand) -> bool {
        let Some(cut) = strand.cut else { return false };
        let step = u64::from(strand.knots[cut.second].order) + 1;
        let found = self.step.findings.wrong_cuts.binary_search_by_key(&step, |cut| cut.step);
        cut.is_wrong || self.shape.order == Order::ByStep && found.is_ok()
    }

    /// How many of a strand's knots are on the present walk.
    pub(crate) fn on_walk(&self, strand: &Strand) -> usize {
        common_length(strand, &self.walk)
    }

    /// The marks of the present walk, from the start down.
    pub(crate) fn walk_marks(&self) -> Vec<Mark> {
        let now = self.step.now;
        let behind = if now.counters.found { Mark::Works } else { Mark::Walk };
        let tip = match now.cut() {
            Some(_) if self.step.lost_walk().is_some() => Mark::WrongCut,
            Some(cutter) => Mark::Cut(cutter),
            None => Mark::Current,
        };
        (1..=self.walk.len()).map(|it| if it < self.walk.len() { behind } else { tip }).collect()
    }

    /// The number of the strand at which the search is.
    pub(crate) fn here(&self) -> usize {
        if self.follows_winner && self.shape.strands.last().is_some_and(Strand::works) {
            return self.shape.strands.len() - 1;
        }
        let passed = self.shape.strands.partition_point(|strand| self.is_passed(strand));
        let is_on_walk = |index: &usize| {
            self.shape.strands.get(*index).is_some_and(|it| self.on_walk(it) == self.walk.len())
        };
        let before = passed.saturating_sub(1);
        [before, passed].into_iter().find(is_on_walk).unwrap_or(before)
    }

    /// The node that the run enters next to the present one. To either side, it is at least
    /// `stride` strands away if the tree goes on that far.
    pub(crate) fn neighbour(&self, direction: Direction, stride: usize) -> Option<Target> {
        let (strands, here) = (&self.shape.strands, self.here());
        let Some(second) = self.walk.len().checked_sub(1) else { return Some(Target::Step(1)) };
        let enters = |strand: usize, second: usize| {
            let strand = &strands[strand];
            second < strand.knots.len() && strand.cut.is_none_or(|cut| second <= cut.second)
        };
        let is_other = |&it: &usize| enters(it, second) && self.on_walk(&strands[it]) <= second;
        let aside = |strands: Vec<usize>| {
            let strand = strands.iter().find(|it| it.abs_diff(here) >= stride).or(strands.last());
            Some(self.target(Spot { strand: *strand?, second }))
        };
        let is_ahead = |it: &usize| strands[*it].orders().gt(self.walk.iter().copied());
        match direction {
            Direction::Up => self.step.now.entry_step(second.checked_sub(1)?).map(Target::Step),
            Direction::Down => {
                let is_below = |&it: &usize| self.on_walk(&strands[it]) > second;
                let child = (0..strands.len()).filter(is_below).find(|&it| enters(it, second + 1));
                match child {
                    Some(strand) => Some(self.target(Spot { strand, second: second + 1 })),
                    // No strand goes through this node, so only the run can tell.
                    None if self.step.is_open() && !self.shape.has_every_leaf => {
                        let next = self.step.now.counters.steps + 1;
                        (self.step.now.kind() == Some(WalkKind::Enter))
                            .then_some(Target::Step(next))
                    }
                    None => None,
                }
            }
            Direction::Left => aside(
                (0..strands.len()).rev().filter(is_other).filter(|it| !is_ahead(it)).collect(),
            ),
            Direction::Right => {
                aside((0..strands.len()).filter(is_other).filter(is_ahead).collect())
            }
        }
    }

    /// The step that enters a node or, for a leaf, judges it. Under a cut, it is that cut.
    pub(crate) fn target(&self, Spot { strand, second }: Spot) -> Target {
        let strand = &self.shape.strands[strand];
        let last = strand.cut.map_or(strand.knots.len() - 1, |cut| cut.second);
        let is_judged = second >= last && (strand.cut.is_some() || strand.ending.is_some());
        let knots = &strand.knots[..=second.min(last)];
        match self.shape.order {
            Order::ByStep => {
                Target::Step(u64::from(knots[knots.len() - 1].order) + u64::from(is_judged))
            }
            Order::ByMove => {
                let walk: Vec<Pos> = knots.iter().map(|knot| knot.block).collect();
                Target::Place(Place::on(&walk, is_judged))
            }
        }
    }

    /// The second of the present walk's first block whose branch is at most half of this one,
    /// or else of the last that has a branch.
    pub(crate) fn closer_top(&self) -> Option<usize> {
        let strands = &self.shape.strands;
        let width = |second: &usize| strands.iter().filter(|it| self.on_walk(it) > *second).count();
        let is_leaf = !matches!(self.step.now.kind(), Some(WalkKind::Enter | WalkKind::Back));
        let seconds = self.shape.top + 1..self.walk.len().saturating_sub(is_leaf.into());
        let forks = || seconds.clone().filter(|it| width(it) > 1 || !self.shape.has_every_leaf);
        forks().find(|it| 2 * width(it) <= strands.len()).or_else(|| forks().next_back())
    }

    /// The title, and the tree's size from the longest way to say it to the shortest.
    pub(crate) fn heading(&self) -> (String, Vec<String>) {
        let Shape { top, blocks, extent, .. } = *self.shape;
        let title = match (self.step.now.walk.get(top).filter(|_| top > 0), extent) {
            (Some(block), _) => say!("tree-branch", block, second = top),
            (None, Extent::Until(_)) => say!("tree-so-far"),
            (None, Extent::Trimmed | Extent::Beginning) => say!("tree-part"),
            (None, Extent::Whole | Extent::Counting) => say!("panel-tree"),
        };
        let entered = self.step.entered_in_all.filter(|count| count.complete && top == 0);
        let size = match (extent, entered) {
            (Extent::Until(_), _) => Vec::new(),
            (Extent::Counting, _) => vec![say!("counting")],
            (Extent::Beginning, _) => forms!("tree-beginning", blocks),
            (Extent::Trimmed, _) => forms!("tree-trimmed"),
            (Extent::Whole, Some(entered)) if entered.value < blocks => {
                forms!("tree-enters", entered, blocks)
            }
            (Extent::Whole, _) => vec![say!("n-blocks", blocks)],
        };
        (title, size)
    }
}
