//! A Tempter maze of the judges' size in one word, for searching very many of them.

use crate::maze::{Direction, Pos, Tempter};

/// The orders in which four neighbours can be tried.
pub(super) const ORDERS: usize = 24;

pub(super) fn order(mut number: usize) -> [Direction; 4] {
    let mut directions = Direction::ALL;
    for place in 0..4 {
        directions.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    directions
}

/// A block is the number of its bit. Rows are 8 apart and start at 1, so no move wraps around.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub open: u64,
    pub start: i32,
    pub door: i32,
    pub time: i32,
}

impl Board {
    pub(super) fn of(maze: &Tempter) -> Self {
        let bit = |block: Pos| 8 * (block.row() as i32 + 1) + block.col() as i32;
        let open = maze.grid.positions().filter(|&block| maze.grid.is_open(block));
        let open = open.fold(0, |bits, block| bits | 1 << bit(block));
        Self { open, start: bit(maze.start), door: bit(maze.door), time: maze.time as i32 }
    }

    pub(super) fn moves(order: [Direction; 4]) -> [i32; 4] {
        order.map(|way| (8 * way.offset().0 + way.offset().1) as i32)
    }

    pub(super) fn dist(&self, block: i32) -> i32 {
        (block / 8 - self.door / 8).abs() + (block % 8 - self.door % 8).abs()
    }

    /// The moves to the door over open blocks, or more than any T if there is no way.
    pub(super) fn route(&self, block: i32) -> i32 {
        let spread = |&reached: &u64| {
            let wider =
                reached | (reached << 1 | reached >> 1 | reached << 8 | reached >> 8) & self.open;
            (wider != reached).then_some(wider)
        };
        let mut waves = std::iter::successors(Some(1 << block), spread);
        waves.position(|reached| reached >> self.door & 1 == 1).map_or(i32::MAX, |it| it as i32)
    }

    /// The blocks that stand while the dog is on the start.
    pub(super) fn standing(&self) -> u64 {
        self.open & !(1 << self.start)
    }

    /// The size of the tree with no rules and no T, and as bits the times that work.
    /// `None` if the tree has over `most` blocks.
    pub(super) fn whole_tree(&self, most: u32) -> Option<(u32, u64)> {
        fn enter(door: i32, at: i32, standing: u64, second: u32, left: &mut u32) -> Option<u64> {
            *left = left.checked_sub(1)?;
            if at == door {
                return Some(1 << second);
            }
            let mut onward =
                [at - 1, at + 1, at - 8, at + 8].into_iter().filter(|to| standing >> to & 1 == 1);
            onward.try_fold(0, |times, to| {
                Some(times | enter(door, to, standing & !(1 << to), second + 1, left)?)
            })
        }
        let mut left = most;
        let times = enter(self.door, self.start, self.standing(), 0, &mut left)?;
        Some((most - left, times))
    }

    /// The blocks that a textbook solution, with parity and distance, enters under the worst of
    /// all orders of moves. `None` if that is over `most`.
    pub(super) fn textbook_cost(&self, most: u32) -> Option<u32> {
        let mut worst = 0;
        for moves in (0..ORDERS).map(order).map(Self::moves) {
            let mut left = most;
            let works = self.textbook(moves, self.start, self.standing(), self.time, &mut left)?;
            worst = worst.max(most - left);
            // A NO takes the whole tree, in any order.
            if !works {
                break;
            }
        }
        Some(worst)
    }

    fn textbook(
        &self,
        moves: [i32; 4],
        at: i32,
        standing: u64,
        secs: i32,
        left: &mut u32,
    ) -> Option<bool> {
        *left = left.checked_sub(1)?;
        let spare = secs - self.dist(at);
        if at == self.door || spare < 0 || spare % 2 == 1 {
            return Some(at == self.door && secs == 0);
        }
        for to in moves.map(|by| at + by).into_iter().filter(|to| standing >> to & 1 == 1) {
            if self.textbook(moves, to, standing & !(1 << to), secs - 1, left)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
