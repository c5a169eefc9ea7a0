//! Tempter's depth-first search:
//!
//! ```text
//! dfs(block, left):
//!     on the door:    found if left is 0, else early
//!     left is 0:      late
//!     a rule holds:   cut
//!     otherwise:      dfs(neighbour, left - 1) for each standing neighbour
//!     go back
//! ```
//!
//! The recursion is unrolled onto `walk`, so that the search can pause after any event.

use std::iter::FusedIterator;

use super::{Rule, Rules, Situation};
use crate::maze::{BlockSet, Direction, Pos, Tempter};

const ORDER: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// One step of a [`Dfs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DfsEvent {
    /// What happened.
    pub kind: DfsKind,
    /// The block that the dog is on or, going back, the one that he leaves.
    pub block: Pos,
    /// The second at which he entered that block.
    pub second: u32,
}

/// What a step of a [`Dfs`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DfsKind {
    /// The dog steps onto a block.
    Enter,
    /// He is on the door on time, which ends the search.
    Found,
    /// He is on the door before it opens.
    Early,
    /// The time is up and he is not on the door.
    Late,
    /// A rule proves that no walk from here works.
    Cut(Rule),
    /// He leaves the block the way he came, and it rises again.
    Back,
}

/// A block of the current walk, and how many of its neighbours have been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub block: Pos,
    pub tried: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    Arrived,
    Exploring,
    DeadEnd,
    Over,
}

/// The depth-first search of a [`Tempter`] case, as an iterator of its steps.
///
/// ```
/// use mazestep::{Dfs, DfsKind, Puzzle, Reader, Rules};
///
/// let input = "3 4 5\nS.X.\n..X.\n...D\n";
/// let Some(Ok(Puzzle::Tempter(maze))) = Reader::new(input.as_bytes()).next() else { panic!() };
/// let entered = |rules| Dfs::new(&maze, rules).filter(|step| step.kind == DfsKind::Enter).count();
/// assert_eq!(entered(Rules::NONE), 11);
/// assert_eq!(entered(Rules::default()), 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dfs {
    puzzle: Tempter,
    rules: Rules,
    walk: Vec<Visit>,
    standing: BlockSet,
    phase: Phase,
}

impl Dfs {
    /// A search that has not taken its first step.
    pub fn new(puzzle: &Tempter, rules: Rules) -> Self {
        let standing = puzzle.grid.positions().filter(|&pos| puzzle.grid.is_open(pos)).collect();
        Self { puzzle: puzzle.clone(), rules, walk: Vec::new(), standing, phase: Phase::Ready }
    }

    #[inline]
    fn enter(&mut self, block: Pos) -> Option<DfsEvent> {
        self.standing.remove(block);
        self.walk.push(Visit { block, tried: 0 });
        self.phase = Phase::Arrived;
        self.event(DfsKind::Enter)
    }

    /// Why the branch ends on the block just entered, if it does.
    #[inline]
    fn verdict(&self) -> Option<DfsKind> {
        let now = self.situation()?;
        if now.dog == now.door {
            Some(if now.left == 0 { DfsKind::Found } else { DfsKind::Early })
        } else if now.left == 0 {
            Some(DfsKind::Late)
        } else {
            self.rules.first_to_cut(&now).map(DfsKind::Cut)
        }
    }

    /// Enters the next standing neighbour, or goes back after the last.
    #[inline]
    fn explore(&mut self) -> Option<DfsEvent> {
        let visit = self.walk.last_mut()?;
        while let Some(&direction) = ORDER.get(usize::from(visit.tried)) {
            visit.tried += 1;
            let neighbour = visit.block.moved(direction);
            if self.standing.contains(neighbour) {
                return self.enter(neighbour);
            }
        }
        self.go_back()
    }

    #[inline]
    fn go_back(&mut self) -> Option<DfsEvent> {
        let event = self.event(DfsKind::Back)?;
        self.walk.pop();
        self.standing.insert(event.block);
        self.phase = if self.walk.is_empty() { Phase::Over } else { Phase::Exploring };
        Some(event)
    }

    #[inline]
    fn event(&self, kind: DfsKind) -> Option<DfsEvent> {
        let block = self.walk.last()?.block;
        Some(DfsEvent { kind, block, second: self.walk.len() as u32 - 1 })
    }

    /// `None` while the dog is outside the maze.
    #[inline]
    pub(crate) fn situation(&self) -> Option<Situation<'_>> {
        let dog = self.walk.last()?.block;
        let left = self.puzzle.time - (self.walk.len() as u64 - 1);
        Some(Situation { dog, door: self.puzzle.door, left, standing: &self.standing })
    }

    /// Like `situation`, but while the dog is outside the maze he is imagined on the start.
    pub(crate) fn with_situation<T>(&self, look: impl FnOnce(&Situation<'_>) -> T) -> T {
        let Tempter { start, door, time, .. } = self.puzzle;
        let standing = self.standing - BlockSet::from_iter([start]);
        look(&self.situation().unwrap_or(Situation {
            dog: start,
            door,
            left: time,
            standing: &standing,
        }))
    }

    pub(crate) fn puzzle(&self) -> &Tempter {
        &self.puzzle
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn walk(&self) -> &[Visit] {
        &self.walk
    }

    pub(crate) fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// About what a step costs, in a budget's units. Two of the rules flood the maze.
    pub(crate) fn step_cost(&self) -> u64 {
        let floods =
            [Rule::Route, Rule::Room].into_iter().filter(|&rule| self.rules.contains(rule));
        1 + floods.count() as u64 * (self.puzzle.grid.rows() + self.puzzle.grid.cols()) as u64
    }

    /// The search as if the dog had just arrived on block `second` of this walk, under other rules.
    pub(crate) fn arriving(&self, second: usize, rules: Rules) -> Self {
        let mut search = Self { rules, phase: Phase::Arrived, ..self.clone() };
        for visit in search.walk.drain(second + 1..) {
            search.standing.insert(visit.block);
        }
        search.walk[second].tried = 0;
        search
    }
}

impl Iterator for Dfs {
    type Item = DfsEvent;

    #[inline]
    fn next(&mut self) -> Option<DfsEvent> {
        match self.phase {
            Phase::Ready => self.enter(self.puzzle.start),
            Phase::Arrived => match self.verdict() {
                Some(kind) => {
                    self.phase = if kind == DfsKind::Found { Phase::Over } else { Phase::DeadEnd };
                    self.event(kind)
                }
                None => self.explore(),
            },
            Phase::Exploring => self.explore(),
            Phase::DeadEnd => self.go_back(),
            Phase::Over => None,
        }
    }
}

impl FusedIterator for Dfs {}
