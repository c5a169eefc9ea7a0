//! Rescue's breadth-first searches, a file each. They differ in how they pay for a guard.

mod astar;
mod delay;
mod dijkstra;
mod naive;
mod priority_queue;

use std::iter::FusedIterator;

use arrayvec::ArrayVec;

use self::astar::AStar;
use self::delay::Delay;
use self::dijkstra::Dijkstra;
use self::naive::Naive;
use super::{BfsEvent, Entry, Strategy};
use crate::maze::{Direction, Pos, Rescue};

const ORDER: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

#[inline(always)]
fn neighbours(prison: &Rescue, block: Pos) -> ArrayVec<Pos, 4> {
    let mut open = ArrayVec::new();
    for neighbour in ORDER.map(|way| block.moved(way)) {
        if prison.grid.is_open(neighbour) {
            open.push(neighbour);
        }
    }
    open
}

/// The breadth-first search of a [`Rescue`] case, as an iterator of its steps.
///
/// ```
/// use mazestep::{Bfs, Puzzle, Reader, Strategy};
///
/// let input = "2 3\nr.x\nx.a\n";
/// let Some(Ok(Puzzle::Rescue(prison))) = Reader::new(input.as_bytes()).next() else { panic!() };
/// let time = |strategy| Bfs::new(&prison, strategy).last().unwrap().second;
/// assert_eq!(time(Strategy::Delay), 3);
/// assert_eq!(time(Strategy::Naive), 4); // wrong on purpose
/// ```
#[derive(Clone, Debug)]
pub struct Bfs(Algorithm);

#[derive(Clone, Debug)]
enum Algorithm {
    Delay(Delay),
    Dijkstra(Dijkstra),
    AStar(AStar),
    Naive(Naive),
}

impl Bfs {
    /// A search with every friend queued, which has not taken its first step.
    pub fn new(puzzle: &Rescue, strategy: Strategy) -> Self {
        Self::start(puzzle, strategy).0
    }

    /// Returns the friends' entries too.
    pub(super) fn start(prison: &Rescue, strategy: Strategy) -> (Self, Vec<Entry>) {
        let mut search = match strategy {
            Strategy::Delay => Algorithm::Delay(Delay::new(prison)),
            Strategy::Dijkstra => Algorithm::Dijkstra(Dijkstra::new(prison)),
            Strategy::AStar => Algorithm::AStar(AStar::new(prison)),
            Strategy::Naive => Algorithm::Naive(Naive::new(prison)),
        };
        let friends = prison.friends().map(|friend| match &mut search {
            Algorithm::Delay(search) => search.enqueue(friend, 0),
            Algorithm::Dijkstra(search) => search.enqueue(friend, 0),
            Algorithm::AStar(search) => search.enqueue(friend, 0),
            Algorithm::Naive(search) => search.enqueue(friend, 0),
        });
        let friends = friends.collect();
        (Self(search), friends)
    }
}

impl Iterator for Bfs {
    type Item = BfsEvent;

    fn next(&mut self) -> Option<BfsEvent> {
        match &mut self.0 {
            Algorithm::Delay(search) => search.step(),
            Algorithm::Dijkstra(search) => search.step(),
            Algorithm::AStar(search) => search.step(),
            Algorithm::Naive(search) => search.step(),
        }
    }
}

impl FusedIterator for Bfs {}
