//! Growing a shortest route into a walk of exactly T moves, by random detours.

use super::Decision;
use crate::budget::{Budget, OutOfBudget};
use crate::dice::Dice;
use crate::maze::{Direction, Distances, Grid, Pos, Route, Tempter};

/// A detour that loses `n` moves is still taken once in `n * n * RELUCTANCE` times, to get unstuck.
const RELUCTANCE: usize = 16;

/// Chance only decides how soon a walk is found. If there is none, the budget runs out.
pub(crate) fn find(
    maze: &Tempter,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Decision, OutOfBudget> {
    let blocks_wanted = maze.time as usize + 1;
    let shortest = Distances::from(&maze.grid, [maze.start]).route_to(maze.door);
    let Some(Route(blocks)) = shortest.filter(|route| route.0.len() <= blocks_wanted) else {
        return Ok(Decision::No);
    };
    let mut walk = Walk { grid: &maze.grid, blocks, marks: vec![Use::Free; maze.grid.area()] };
    walk.renumber(0);
    let mut detour = Vec::new();
    while walk.blocks.len() < blocks_wanted {
        let from = dice.below(walk.blocks.len());
        let rejoins = walk.ramble(from, blocks_wanted - walk.blocks.len(), &mut detour, dice);
        budget.spend(4 * (detour.len() as u64 + 1))?;
        if let Some(to) = rejoins {
            walk.splice(from, to, &mut detour);
            budget.spend(walk.blocks.len() as u64 / 16)?;
        }
    }
    Ok(Decision::Walk(walk.blocks))
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Detour,
    /// The second at which the walk is on the block.
    Walk(u16),
}

struct Walk<'a> {
    grid: &'a Grid,
    blocks: Vec<Pos>,
    marks: Vec<Use>,
}

impl Walk<'_> {
    /// Wanders off the walk at second `from`. Returns the second at which the detour joins it
    /// again, if that is worth doing and gains at most `room` moves.
    fn ramble(
        &mut self,
        from: usize,
        room: usize,
        detour: &mut Vec<Pos>,
        dice: &mut Dice,
    ) -> Option<usize> {
        detour.clear();
        let mut at = self.blocks[from];
        let rejoins = 'ramble: loop {
            let mut onward = None;
            let mut directions = Direction::ALL;
            directions.rotate_left(dice.below(4));
            for next in directions.map(|way| at.moved(way)) {
                match self.grid.is_open(next).then(|| self.marks[self.grid.index_of(next)]) {
                    Some(Use::Free) => onward = Some(next),
                    Some(Use::Walk(to)) => {
                        let (old, new) = (from.abs_diff(to.into()), detour.len() + 1);
                        let worth_it = match old.checked_sub(new) {
                            None => old > 0 && new - old <= room,
                            Some(0) => new > 1 && dice.below(2) == 0,
                            Some(lost) => dice.below(lost * lost * RELUCTANCE) == 0,
                        };
                        if worth_it {
                            break 'ramble Some(to.into());
                        }
                    }
                    _ => {}
                }
            }
            let Some(next) = onward else { break None };
            self.marks[self.grid.index_of(next)] = Use::Detour;
            detour.push(next);
            at = next;
        };
        for &block in detour.iter() {
            self.marks[self.grid.index_of(block)] = Use::Free;
        }
        rejoins
    }

    /// Replaces the blocks between two seconds with a detour that leads from `from` to `to`.
    fn splice(&mut self, from: usize, to: usize, detour: &mut [Pos]) {
        if to < from {
            detour.reverse();
        }
        for dropped in self.blocks.splice(from.min(to) + 1..from.max(to), detour.iter().copied()) {
            self.marks[self.grid.index_of(dropped)] = Use::Free;
        }
        self.renumber(from.min(to));
    }

    fn renumber(&mut self, from: usize) {
        for (second, &block) in self.blocks.iter().enumerate().skip(from) {
            self.marks[self.grid.index_of(block)] = Use::Walk(second as u16);
        }
    }
}
