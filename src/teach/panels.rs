//! The panels beside the maze, as data.

use super::Count;
use crate::maze::Pos;

pub(crate) struct Code {
    pub title: String,
    pub lines: Vec<String>,
    /// The lines that this step ran.
    pub lit: Vec<usize>,
}

impl Code {
    /// `listing` has the title in its first line.
    pub(super) fn new(listing: &str, lit: Vec<usize>) -> Self {
        let mut lines = listing.lines().map(String::from);
        Self { title: lines.next().unwrap_or_default(), lines: lines.collect(), lit }
    }
}

pub(crate) struct Switches {
    pub title: String,
    /// What the switches' counts are of.
    pub aside: String,
    /// Exactly one is on, as on a radio. Otherwise each is on or off by itself.
    pub is_choice: bool,
    pub list: Vec<Switch>,
}

pub(crate) struct Switch {
    pub key: u8,
    pub name: String,
    pub is_on: bool,
    pub remark: String,
    pub count: Option<u64>,
    /// It has acted at this very step.
    pub has_fired: bool,
}

pub(crate) struct Counter {
    pub name: String,
    pub value: u64,
}

/// The work that a search has in hand.
pub(crate) enum Agenda {
    Tree(Vec<Node>),
    Queue(Queue),
}

/// A line of the search tree.
pub(crate) struct Node {
    pub depth: usize,
    pub is_last_child: bool,
    pub text: String,
    pub state: NodeState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeState {
    OnTheWalk,
    Current,
    Finished,
    Cut,
}

pub(crate) struct Queue {
    pub length: usize,
    pub is_out_of_order: bool,
    /// The front of the queue, or why there is nothing to show.
    pub front: Result<Vec<Chip>, String>,
}

pub(crate) struct Chip {
    pub block: Pos,
    pub second: u32,
    pub estimate: Option<u16>,
    pub state: ChipState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChipState {
    Waiting,
    Delayed,
    /// Earlier than the entry ahead of it.
    OutOfOrder,
}

/// The savings, as bars.
pub(crate) struct Bars {
    pub rows: Vec<Bar>,
    pub conclusion: String,
}

pub(crate) struct Bar {
    pub name: String,
    pub work: Count,
    pub figure: String,
    pub is_current: bool,
    pub is_wrong: bool,
}
