//! Rescue's breadth-first searches, a file each. They differ in how they pay for a guard.

mod astar;
mod delay;
mod dijkstra;
mod naive;
mod priority_queue;

use arrayvec::ArrayVec;

use self::astar::AStar;
use self::delay::Delay;
use self::dijkstra::Dijkstra;
use self::naive::Naive;
use super::{Entry, Strategy, WaveEvent};
use crate::maze::{Direction, Pos, Rescue};

const ORDER: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

fn neighbours(prison: &Rescue, block: Pos) -> ArrayVec<Pos, 4> {
    ORDER.into_iter().map(|way| block.moved(way)).filter(|&to| prison.grid.is_open(to)).collect()
}

#[derive(Clone, Debug)]
pub(super) enum BreadthFirst {
    Delay(Delay),
    Dijkstra(Dijkstra),
    AStar(AStar),
    Naive(Naive),
}

impl BreadthFirst {
    /// The search, and the friends' entries that it has queued.
    pub(super) fn start(prison: &Rescue, strategy: Strategy) -> (Self, Vec<Entry>) {
        let mut search = match strategy {
            Strategy::Delay => Self::Delay(Delay::new(prison)),
            Strategy::Dijkstra => Self::Dijkstra(Dijkstra::new(prison)),
            Strategy::AStar => Self::AStar(AStar::new(prison)),
            Strategy::Naive => Self::Naive(Naive::new(prison)),
        };
        let friends = prison.friends().map(|friend| match &mut search {
            Self::Delay(search) => search.enqueue(friend, 0),
            Self::Dijkstra(search) => search.enqueue(friend, 0),
            Self::AStar(search) => search.enqueue(friend, 0),
            Self::Naive(search) => search.enqueue(friend, 0),
        });
        let friends = friends.collect();
        (search, friends)
    }
}

impl Iterator for BreadthFirst {
    type Item = WaveEvent;

    fn next(&mut self) -> Option<WaveEvent> {
        match self {
            Self::Delay(search) => search.step(),
            Self::Dijkstra(search) => search.step(),
            Self::AStar(search) => search.step(),
            Self::Naive(search) => search.step(),
        }
    }
}
