//! Mazes that are known to be winnable, because a walk was laid first and the walls after it.

use super::board::{SmallMaze, positions};
use crate::dice::Dice;
use crate::maze::{Blocks, Direction, Pos, SmallSet};

/// A walk of at least one move, and the other blocks that stand.
#[derive(Clone)]
pub(super) struct WorkingWalk {
    rows: usize,
    cols: usize,
    pub walk: Vec<Pos>,
    /// It may name blocks of the walk too, which then stay standing if the walk leaves them.
    pub open: SmallSet,
}

impl WorkingWalk {
    /// A walk over every block, row by row.
    pub(super) fn filling(rows: usize, cols: usize) -> Self {
        let winding = |pos: Pos| {
            Pos::new(
                pos.row(),
                if pos.row().is_multiple_of(2) { pos.col() } else { cols - 1 - pos.col() },
            )
        };
        Self::of(rows, cols, positions(rows, cols).map(winding).collect())
    }

    pub(super) fn of(rows: usize, cols: usize, walk: Vec<Pos>) -> Self {
        Self { rows, cols, walk, open: SmallSet::default() }
    }

    pub(super) fn time(&self) -> u64 {
        self.walk.len() as u64 - 1
    }

    pub(super) fn board(&self) -> SmallMaze {
        let (start, door) = (self.walk[0], self.walk[self.walk.len() - 1]);
        let standing = (self.open | self.walk.iter().copied().collect()) - SmallSet::only(start);
        SmallMaze { rows: self.rows, cols: self.cols, start, door, standing }
    }

    fn is_inside(&self, block: Pos) -> bool {
        block.row() < self.rows && block.col() < self.cols
    }

    fn is_free(&self, block: Pos) -> bool {
        self.is_inside(block) && !self.walk.contains(&block)
    }

    /// Some stretch of this walk, often a long one, with anything from no walls to all around it.
    pub(super) fn stretch(&self, dice: &mut Dice) -> Self {
        let spare = self.walk.len() - 2;
        let dropped = dice.below(spare + 1).min(dice.below(2 * spare + 1));
        let first = dice.below(dropped + 1);
        let walls = dice.below(7).saturating_sub(1).min(4);
        Self {
            walk: self.walk[first..self.walk.len() - (dropped - first)].into(),
            open: positions(self.rows, self.cols).filter(|_| dice.below(4) >= walls).collect(),
            ..*self
        }
    }

    /// The walk's end goes on to a neighbour. If the walk has been there, the loop is turned round.
    pub(super) fn wriggle(&mut self, dice: &mut Dice) {
        if dice.below(2) == 0 {
            self.walk.reverse();
        }
        let next = self.walk[self.walk.len() - 1].moved(any_way(dice));
        match self.walk.iter().position(|&block| block == next) {
            Some(index) => self.walk[index + 1..].reverse(),
            None if self.is_inside(next) => self.walk.push(next),
            None => {}
        }
    }

    /// One small change, after which the walk still works.
    pub(super) fn change(&mut self, dice: &mut Dice) {
        let (at, way) = (dice.below(self.walk.len() - 1), any_way(dice));
        match dice.below(8) {
            0 | 1 => self.wriggle(dice),
            2 if self.walk.len() > 2 => {
                self.walk.remove(if dice.below(2) == 0 { 0 } else { self.walk.len() - 1 });
            }
            3 => {
                let detour = [at, at + 1].map(|index| self.walk[index].moved(way));
                if detour.iter().all(|&block| self.is_free(block)) {
                    self.walk.splice(at + 1..at + 1, detour);
                }
            }
            4 => {
                let beside = self.walk[at].moved(way);
                if let Some(skipped) = self.walk[at + 1..].iter().position(|&block| block == beside)
                {
                    self.walk.drain(at + 1..at + 1 + skipped);
                }
            }
            5 if at + 2 < self.walk.len() => {
                let corner = self.walk[at].moved(way);
                if self.is_free(corner) && corner.manhattan(self.walk[at + 2]) == 1 {
                    self.walk[at + 1] = corner;
                }
            }
            _ => {
                let block = SmallSet::only(Pos::new(dice.below(self.rows), dice.below(self.cols)));
                self.open = (self.open | block) - (self.open & block);
            }
        }
    }

    /// Visits every way to go on from this walk without coming next to itself. With walls all
    /// around, those are the most winding routes that there are. Stops when `visit` returns true.
    pub(super) fn any_corridor(&mut self, visit: &mut impl FnMut(&Self) -> bool) -> bool {
        let (dog, behind) = (self.walk[self.walk.len() - 1], &self.walk[..self.walk.len() - 1]);
        let behind: SmallSet = behind.iter().copied().collect();
        let too_near = behind | behind.neighbours();
        for next in dog.neighbours() {
            if self.is_inside(next) && !too_near.contains(next) {
                self.walk.push(next);
                if visit(self) || self.any_corridor(visit) {
                    return true;
                }
                self.walk.pop();
            }
        }
        false
    }
}

fn any_way(dice: &mut Dice) -> Direction {
    Direction::ALL[dice.below(Direction::ALL.len())]
}
