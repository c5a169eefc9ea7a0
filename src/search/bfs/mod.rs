//! Rescue's breadth-first searches, a file each. They differ in how they pay for a guard.

mod astar;
mod delay;
mod dijkstra;
mod ends;
mod naive;
mod priority_queue;

use std::iter::FusedIterator;

use arrayvec::ArrayVec;

use self::astar::AStar;
use self::delay::Delay;
use self::dijkstra::Dijkstra;
pub(crate) use self::ends::{Origin, ToGo};
use self::naive::Naive;
use super::{BfsEvent, Entry, Order, Strategy};
use crate::maze::{Pos, Rescue};

#[inline(always)]
fn neighbours(prison: &Rescue, block: Pos) -> ArrayVec<Pos, 4> {
    let mut open = ArrayVec::new();
    for neighbour in Order::RESCUE.map(|way| block.moved(way)) {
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
        Self::start(puzzle, strategy, Origin::Friends).0
    }

    /// Returns the first entries too.
    pub(super) fn start(prison: &Rescue, strategy: Strategy, from: Origin) -> (Self, Vec<Entry>) {
        let [start, goal] = from.ends();
        let mut search = match strategy {
            Strategy::Delay => Algorithm::Delay(Delay::new(prison, goal)),
            Strategy::Dijkstra => Algorithm::Dijkstra(Dijkstra::new(prison, goal)),
            Strategy::AStar => Algorithm::AStar(AStar::new(prison, goal, ToGo::new(prison, from))),
            Strategy::Naive => Algorithm::Naive(Naive::new(prison, goal)),
        };
        let starts = prison.grid.find(start).map(|block| match &mut search {
            Algorithm::Delay(search) => search.enqueue(block, 0),
            Algorithm::Dijkstra(search) => search.enqueue(block, 0),
            Algorithm::AStar(search) => search.enqueue(block, 0),
            Algorithm::Naive(search) => search.enqueue(block, 0),
        });
        let starts = starts.collect();
        (Self(search), starts)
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
