//! Tempter's depth-first search:
//!
//! ```text
//! dfs(block, secs to go):
//!     enter block; it sinks
//!     if door: early, or found at secs 0
//!     elif secs == 0: late
//!     elif a rule holds: cut
//!     else: dfs(each neighbour, secs - 1)
//!     go back; block rises
//! ```
//!
//! The recursion is unrolled onto `walk`, so that the search can pause after any event.

use super::{Pruning, Situation, Slots, WalkEvent, WalkKind};
use crate::maze::{BlockSet, Blocks, Direction, Pos, Tempter};

/// The order in which neighbours are tried.
pub(crate) const ORDER: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// The place in `ORDER` of the move from one block to another.
#[inline]
pub(crate) fn move_number(from: Pos, to: Pos) -> Option<usize> {
    ORDER.iter().position(|&way| from.moved(way) == to)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DepthFirst {
    pub maze: Tempter,
    pub pruning: Pruning,
    walk: Vec<Call>,
    standing: BlockSet,
    next: Next,
    /// What the next event has to report.
    glitched: Slots,
}

/// One call of `dfs`: its block, and how many of the neighbours it has looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Call {
    block: Pos,
    tried: u8,
}

/// Where the innermost call goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Start,
    Judge,
    Explore,
    GoBack,
    Stop,
}

impl DepthFirst {
    pub(super) fn new(maze: &Tempter, pruning: Pruning) -> Self {
        let standing = maze.open_blocks();
        Self {
            maze: maze.clone(),
            pruning,
            walk: Vec::new(),
            standing,
            next: Next::Start,
            glitched: Slots::default(),
        }
    }

    #[inline]
    fn enter(&mut self, block: Pos) -> Option<WalkEvent> {
        self.standing.remove(block);
        self.walk.push(Call { block, tried: 0 });
        self.next = Next::Judge;
        self.event(WalkKind::Enter)
    }

    /// Ends the branch on the block just entered, if there is a reason to.
    #[inline]
    fn judge(&mut self) -> Option<WalkEvent> {
        let now =
            Situation::on(&self.maze, self.walk.last()?.block, self.walk.len() - 1, &self.standing);
        if now.dog == now.door {
            return self.end_branch(if now.secs == 0 { WalkKind::Found } else { WalkKind::Early });
        }
        if now.secs == 0 {
            return self.end_branch(WalkKind::Late);
        }
        let (cutter, glitched) = self.pruning.test(&now);
        self.glitched = glitched;
        match cutter {
            Some(cutter) => self.end_branch(WalkKind::Cut(cutter)),
            None => self.explore(),
        }
    }

    #[inline]
    fn end_branch(&mut self, ending: WalkKind) -> Option<WalkEvent> {
        self.next = if ending == WalkKind::Found { Next::Stop } else { Next::GoBack };
        self.event(ending)
    }

    /// Enters the next standing neighbour, or goes back after the last.
    #[inline]
    fn explore(&mut self) -> Option<WalkEvent> {
        let call = self.walk.last_mut()?;
        while let Some(&direction) = ORDER.get(usize::from(call.tried)) {
            call.tried += 1;
            let neighbour = call.block.moved(direction);
            if self.standing.contains(neighbour) {
                return self.enter(neighbour);
            }
        }
        self.go_back()
    }

    #[inline]
    fn go_back(&mut self) -> Option<WalkEvent> {
        let event = self.event(WalkKind::Back)?;
        self.walk.pop();
        self.standing.insert(event.block);
        self.next = if self.walk.is_empty() { Next::Stop } else { Next::Explore };
        Some(event)
    }

    #[inline]
    fn event(&mut self, kind: WalkKind) -> Option<WalkEvent> {
        let block = self.walk.last()?.block;
        Some(WalkEvent {
            kind,
            block,
            second: self.walk.len() as u32 - 1,
            glitched: std::mem::take(&mut self.glitched),
        })
    }
}

impl Iterator for DepthFirst {
    type Item = WalkEvent;

    #[inline]
    fn next(&mut self) -> Option<WalkEvent> {
        match self.next {
            Next::Start => self.enter(self.maze.start),
            Next::Judge => self.judge(),
            Next::Explore => self.explore(),
            Next::GoBack => self.go_back(),
            Next::Stop => None,
        }
    }
}
