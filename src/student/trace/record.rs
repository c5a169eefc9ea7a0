//! What a traced program did, event by event.

use serde::Deserialize;

use super::point::{Point, block_at};
use crate::catalogue::say;
use crate::maze::{Block, Grid, Pos};

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub events: Vec<TraceEvent>,
    pub is_walk: bool,
    /// It has the index of the event of each step.
    pub steps: Vec<u32>,
    /// Each argument has its name and the number of its words. `values` has the words of every call.
    pub arguments: Vec<(String, usize)>,
    pub values: Vec<i32>,
    /// The seconds are the program's own. If not, they are what its routes take.
    pub has_seconds: bool,
    /// Entries leave its queue in the order in which they came.
    pub is_plain_queue: bool,
    pub is_truncated: bool,
    /// The program has these numbers for the first row and column.
    pub origin: Option<Point>,
}

/// One thing that the program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TraceEvent {
    pub kind: TraceKind,
    /// It is 0 if it is not known.
    pub line: u16,
    /// They count from 0, and may lie outside the maze.
    pub row: i16,
    pub col: i16,
    pub second: u32,
    /// This step called or queued it. A root has 0.
    pub parent: u32,
    /// Its arguments begin here in the record's `values`.
    pub values: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(super) enum TraceKind {
    Enter,
    /// A call on a wall, a sunk block or beyond the edge, which returns at once.
    Bounce,
    Back,
    /// The block just entered is the door, on time.
    Found,
    Queue,
    Take,
}

impl TraceEvent {
    /// A place outside the maze lies far outside any grid.
    pub(super) fn block(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }

    pub(super) fn is_inside(self, grid: &Grid) -> bool {
        grid.contains(self.block())
    }

    pub(super) fn at(self) -> Point {
        (self.row.into(), self.col.into())
    }

    /// Returns the seconds that it takes to go on to a place. Staying for a fight takes none more.
    pub(super) fn seconds_to(self, grid: &Grid, to: Point) -> u32 {
        if self.at() == to { 0 } else { block_at(grid, to).map_or(1, Block::seconds) }
    }

    /// Unlike a `Pos`, it can name row 0.
    pub(super) fn place(self) -> String {
        format!("({},{})", i32::from(self.row) + 1, i32::from(self.col) + 1)
    }
}

impl Record {
    /// In a walk, every event is a step. In a wave, only taking a block of the maze is one.
    pub(super) fn is_step(&self, event: TraceEvent, grid: &Grid) -> bool {
        self.is_walk || event.kind == TraceKind::Take && event.is_inside(grid)
    }

    pub(super) fn push(&mut self, event: TraceEvent, is_step: bool) {
        self.steps.extend(is_step.then_some(self.events.len() as u32));
        self.events.push(event);
    }

    /// Names a block as the picture does, and beside that as the program does if it counts from 0.
    pub(super) fn name(&self, block: Pos) -> String {
        let (row, col) = (i32::from(block.row() as i16), i32::from(block.col() as i16));
        let ours = format!("({},{})", row + 1, col + 1);
        match self.origin.filter(|&it| it != (1, 1)) {
            Some((top, left)) => say!("traced-block", ours, row = row + top, col = col + left),
            None => ours,
        }
    }

    /// Steps count from 1.
    pub(super) fn at(&self, step: u64) -> Option<TraceEvent> {
        Some(self.events[*self.steps.get(step.checked_sub(1)? as usize)? as usize])
    }

    /// Returns all that was done after a step, until the next.
    pub(super) fn after(&self, step: u64) -> &[TraceEvent] {
        let first = step.checked_sub(1).map_or(0, |it| self.steps[it as usize] as usize + 1);
        &self.events
            [first..self.steps.get(step as usize).map_or(self.events.len(), |&it| it as usize)]
    }

    pub(super) fn last_step(&self) -> u64 {
        self.steps.len() as u64
    }
}
