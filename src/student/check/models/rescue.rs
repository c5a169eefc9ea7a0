//! Wrong solutions to Rescue.

use std::collections::VecDeque;

use super::Evidence;
use crate::maze::{Block, Distances, Grid, Pos, Puzzle, Rescue};
use crate::solve::Answer;
use crate::student::check::Mistake;
use crate::student::check::board::{ORDERS, order};

/// Whom a search starts from, or looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Friends {
    All,
    /// A search for each, and then the least time.
    Each,
    /// With `true`, the other friends are in his way.
    First(bool),
    Last(bool),
}

#[derive(Clone, Copy)]
enum RescueModel {
    /// A sound search, for which a guard is this block.
    Sound(Block),
    /// A plain queue with +2 for a guard, in this order of neighbours.
    Naive { order: usize, from_angel: bool },
}

pub(super) fn that_fit(evidence: &[Evidence<'_>]) -> Vec<Vec<Mistake>> {
    let prisons: Vec<(&Rescue, Option<u32>, Option<u32>)> = evidence
        .iter()
        .filter_map(|it| match (it.case, it.got, it.right) {
            (Puzzle::Rescue(prison), Answer::Rescue(got), Answer::Rescue(right)) => {
                Some((prison, got, right))
            }
            _ => None,
        })
        .collect();
    let naive = (0..2 * ORDERS).map(|it| {
        (Mistake::NaiveQueue, RescueModel::Naive { order: it / 2, from_angel: it % 2 == 1 })
    });
    let ways = [
        (Mistake::FreeGuards, RescueModel::Sound(Block::Floor)),
        (Mistake::GuardsAsWalls, RescueModel::Sound(Block::Wall)),
    ];
    let mut fitting = Vec::new();
    for (mistake, way) in ways.into_iter().chain(naive) {
        for friends in [
            Friends::All,
            Friends::Each,
            Friends::First(false),
            Friends::Last(false),
            Friends::First(true),
            Friends::Last(true),
        ] {
            if prisons.iter().all(|&(prison, got, _)| way.time(prison, friends) == got) {
                let (failure, got, _) = prisons[0];
                let is_only_the_friend =
                    RescueModel::Sound(Block::Guard).time(failure, friends) == got;
                fitting.push(match friends {
                    Friends::All | Friends::Each => vec![mistake],
                    _ if is_only_the_friend => vec![Mistake::OneFriend, mistake],
                    _ => vec![mistake, Mistake::OneFriend],
                });
            }
        }
    }
    if prisons.iter().all(|&(prison, got, _)| is_one_friends_time(prison, got)) {
        fitting.push(vec![Mistake::OneFriend]);
    }
    if fitting.is_empty()
        && [false, true].into_iter().any(|from_angel| is_reversed_heap(&prisons, from_angel))
    {
        fitting.push(vec![Mistake::ReversedHeap]);
    }
    fitting
}

impl RescueModel {
    fn time(self, prison: &Rescue, friends: Friends) -> Option<u32> {
        let all: Vec<Pos> = prison.friends().collect();
        let teams: Vec<&[Pos]> = match friends {
            Friends::All => vec![&all],
            Friends::Each => all.chunks(1).collect(),
            Friends::First(_) => all.chunks(1).take(1).collect(),
            Friends::Last(_) => all.chunks(1).rev().take(1).collect(),
        };
        if let (Friends::First(true) | Friends::Last(true), [team]) = (friends, &teams[..]) {
            let mut grid = replaced(&prison.grid, Block::Start, Block::Wall);
            team.iter().for_each(|&friend| grid[friend] = Block::Start);
            return self.time_of(&Rescue { grid: grid.into(), angel: prison.angel }, team);
        }
        teams.into_iter().filter_map(|team| self.time_of(prison, team)).min()
    }

    fn time_of(self, prison: &Rescue, team: &[Pos]) -> Option<u32> {
        match self {
            Self::Sound(guard) => {
                Distances::from(&replaced(&prison.grid, Block::Guard, guard), team.iter().copied())
                    .to(prison.angel)
            }
            Self::Naive { order, from_angel: true } => {
                naive_queue(&prison.grid, &[prison.angel], team, order)
            }
            Self::Naive { order, from_angel: false } => {
                naive_queue(&prison.grid, team, &[prison.angel], order)
            }
        }
    }
}

fn replaced(grid: &Grid, old: Block, new: Block) -> Grid {
    Grid::from_fn(grid.rows(), grid.cols(), |it| if grid[it] == old { new } else { grid[it] })
}

fn naive_queue(grid: &Grid, sources: &[Pos], goals: &[Pos], order_number: usize) -> Option<u32> {
    let mut unseen = grid.clone();
    let mut queue: VecDeque<(Pos, u32)> = sources.iter().map(|&block| (block, 0)).collect();
    sources.iter().for_each(|&block| unseen[block] = Block::Wall);
    while let Some((block, second)) = queue.pop_front() {
        if goals.contains(&block) {
            return Some(second);
        }
        for next in order(order_number).map(|way| block.moved(way)) {
            if unseen.is_open(next) {
                queue.push_back((next, second + unseen[next].seconds()));
                unseen[next] = Block::Wall;
            }
        }
    }
    None
}

/// Whether some one friend takes this time, with the others as floor or as walls.
fn is_one_friends_time(prison: &Rescue, time: Option<u32>) -> bool {
    let blocked = replaced(&prison.grid, Block::Start, Block::Wall);
    let mut tries =
        prison.friends().flat_map(|friend| [(friend, &*prison.grid), (friend, &blocked)]);
    tries.any(|(friend, grid)| Distances::from(grid, [friend]).to(prison.angel) == time)
}

/// A heap that gives out the latest entry first. Which of two equal ones comes first is up to the
/// library, so every choice is tried, on the prisons that are small enough for that.
fn is_reversed_heap(prisons: &[(&Rescue, Option<u32>, Option<u32>)], from_angel: bool) -> bool {
    const LARGEST: usize = 20;
    let mut forced_errors = 0;
    for &(prison, got, right) in prisons.iter().filter(|(prison, ..)| prison.grid.area() <= LARGEST)
    {
        let (source, goal) =
            if from_angel { (Block::Goal, Block::Start) } else { (Block::Start, Block::Goal) };
        let heap: Vec<(u32, Pos)> = prison.grid.find(source).map(|block| (0, block)).collect();
        let marked =
            heap.iter().fold(0, |bits, &(_, block)| bits | 1 << prison.grid.index_of(block));
        let can_give = |time| latest_first_can_give(&prison.grid, goal, &heap, marked, time);
        if !can_give(got) {
            return false;
        }
        forced_errors += usize::from(got != right && !can_give(right));
    }
    forced_errors >= super::LEAST_ERRORS
}

fn latest_first_can_give(
    grid: &Grid,
    goal: Block,
    heap: &[(u32, Pos)],
    marked: u32,
    time: Option<u32>,
) -> bool {
    let Some(&(latest, _)) = heap.iter().max() else { return time.is_none() };
    // A block's second is settled once it is queued, so a goal in the heap decides.
    let mut goals = heap.iter().filter(|&&(_, block)| grid[block] == goal).peekable();
    if goals.peek().is_some() && (time.is_none() || grid.count(goal) == 1) {
        return goals.any(|&(second, _)| Some(second) == time);
    }
    (0..heap.len()).filter(|&index| heap[index].0 == latest).any(|index| {
        let (mut heap, mut marked) = (heap.to_vec(), marked);
        let (_, block) = heap.swap_remove(index);
        if grid[block] == goal {
            return time == Some(latest);
        }
        for next in grid.open_neighbours(block) {
            if marked >> grid.index_of(next) & 1 == 0 {
                marked |= 1 << grid.index_of(next);
                heap.push((latest + grid[next].seconds(), next));
            }
        }
        latest_first_can_give(grid, goal, &heap, marked, time)
    })
}
