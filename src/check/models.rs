//! Wrong solutions, written down so that a program's output can be compared with theirs.
//!
//! Each has variants, since what it prints depends on choices such as the order of the neighbours.

use std::collections::VecDeque;

use crate::maze::{Block, Direction, Distances, Grid, Pos, Rescue, Tempter};

/// The orders in which four neighbours can be tried.
pub(crate) const ORDERS: usize = 24;

fn order(mut number: usize) -> [Direction; 4] {
    let mut directions = Direction::ALL;
    for place in 0..4 {
        directions.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    directions
}

/// A plain queue with +2 for a guard. The variants past `ORDERS` start from Angel.
pub(crate) fn naive_queue(prison: &Rescue, variant: usize) -> Option<u32> {
    let (source, goal) =
        if variant < ORDERS { (Block::Start, Block::Goal) } else { (Block::Goal, Block::Start) };
    let mut unseen = Grid::clone(&prison.grid);
    let mut queue: VecDeque<(Pos, u32)> =
        prison.grid.find(source).map(|block| (block, 0)).collect();
    queue.iter().for_each(|&(block, _)| unseen[block] = Block::Wall);
    while let Some((block, second)) = queue.pop_front() {
        if prison.grid[block] == goal {
            return Some(second);
        }
        for next in order(variant % ORDERS).map(|way| block.moved(way)) {
            if unseen.is_open(next) {
                queue.push_back((next, second + unseen[next].seconds()));
                unseen[next] = Block::Wall;
            }
        }
    }
    None
}

/// Only the first friend, or only the last.
pub(crate) fn one_friend(prison: &Rescue, variant: usize) -> Option<u32> {
    let friend = if variant == 0 { prison.friends().next() } else { prison.friends().last() };
    Distances::from(&prison.grid, friend).to(prison.angel)
}

pub(crate) fn guards_as(block: Block, prison: &Rescue) -> Option<u32> {
    let old = &prison.grid;
    let grid = Grid::from_fn(old.rows(), old.cols(), |pos| {
        if old[pos] == Block::Guard { block } else { old[pos] }
    });
    Distances::from(&grid, prison.friends()).to(prison.angel)
}

/// The door within T seconds. The second variant checks parity too.
pub(crate) fn by_time(maze: &Tempter, variant: usize) -> bool {
    let spare = Distances::from(&maze.grid, [maze.start])
        .to(maze.door)
        .and_then(|moves| maze.time.checked_sub(moves.into()));
    spare.is_some_and(|spare| variant == 0 || spare % 2 == 0)
}

/// The door at exactly second T, by a walk that may use blocks twice.
pub(crate) fn never_marking(maze: &Tempter) -> bool {
    let can_dither = maze.grid.open_neighbours(maze.start).any(|block| block != maze.door);
    by_time(maze, 1) && (can_dither || maze.time == 1)
}

/// How a depth-first search marks its blocks.
#[derive(Clone, Copy)]
struct Marking {
    order: [Direction; 4],
    unmarks: bool,
    marks_start: bool,
    /// A search that marks before it recurses marks the door too.
    marks_door: bool,
    marks_dead_ends: bool,
    prunes: bool,
}

pub(crate) const NEVER_RISING_VARIANTS: usize = 8 * ORDERS;

/// A search that never unmarks a block.
pub(crate) fn never_rising(maze: &Tempter, variant: usize) -> bool {
    let [marks_door, marks_dead_ends, prunes] = [1, 2, 4].map(|bit| (variant / ORDERS) & bit != 0);
    let order = order(variant % ORDERS);
    Marking { order, unmarks: false, marks_start: true, marks_door, marks_dead_ends, prunes }
        .run(maze)
}

/// A sound search, except that the dog may come back to the start once.
pub(crate) fn start_unmarked(maze: &Tempter) -> bool {
    let order = Direction::ALL;
    Marking {
        order,
        unmarks: true,
        marks_start: false,
        marks_door: false,
        marks_dead_ends: false,
        prunes: true,
    }
    .run(maze)
}

impl Marking {
    fn run(self, maze: &Tempter) -> bool {
        self.escapes(maze, &mut Grid::clone(&maze.grid), maze.start, maze.time)
    }

    fn escapes(self, maze: &Tempter, grid: &mut Grid, at: Pos, left: u64) -> bool {
        let needed = if self.prunes { at.manhattan(maze.door).into() } else { 1 };
        let (is_door, is_dead_end) = (at == maze.door, left < needed);
        let marks = match (is_door, is_dead_end) {
            (true, _) => self.marks_door,
            (_, true) => self.marks_dead_ends,
            _ => self.marks_start || left < maze.time,
        };
        if marks {
            grid[at] = Block::Wall;
        }
        let mut onwards = self.order.into_iter().map(|way| at.moved(way));
        let escapes = match is_door {
            true => left == 0,
            false => {
                !is_dead_end
                    && onwards
                        .any(|next| grid.is_open(next) && self.escapes(maze, grid, next, left - 1))
            }
        };
        if self.unmarks {
            grid[at] = Block::Floor;
        }
        escapes
    }
}
