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

/// A search that never unmarks a block. The variants past `ORDERS` prune by distance.
pub(crate) fn never_rising(maze: &Tempter, variant: usize) -> bool {
    fn escapes(maze: &Tempter, grid: &mut Grid, at: Pos, left: u64, variant: usize) -> bool {
        if at == maze.door {
            return left == 0;
        }
        grid[at] = Block::Wall;
        let needed = if variant < ORDERS { 1 } else { at.manhattan(maze.door).into() };
        left >= needed
            && order(variant % ORDERS).into_iter().any(|way| {
                grid.is_open(at.moved(way)) && escapes(maze, grid, at.moved(way), left - 1, variant)
            })
    }
    escapes(maze, &mut Grid::clone(&maze.grid), maze.start, maze.time, variant)
}
