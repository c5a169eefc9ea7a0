//! The searches as the library promises them: thin faces over `dfs` and `bfs`.

use std::iter::FusedIterator;

use super::bfs::BreadthFirst;
use super::dfs::DepthFirst;
use super::{BfsKind, Cutter, Rule, Rules, Strategy, WalkEvent, WalkKind, WaveEvent};
use crate::maze::{Pos, Rescue, Tempter};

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
pub struct Dfs(DepthFirst);

impl Dfs {
    /// A search that has not taken its first step.
    pub fn new(puzzle: &Tempter, rules: Rules) -> Self {
        Self(DepthFirst::new(puzzle, rules.into()))
    }
}

impl Iterator for Dfs {
    type Item = DfsEvent;

    #[inline]
    fn next(&mut self) -> Option<DfsEvent> {
        let WalkEvent { kind, block, second, .. } = self.0.next()?;
        let kind = match kind {
            WalkKind::Enter => DfsKind::Enter,
            WalkKind::Found => DfsKind::Found,
            WalkKind::Early => DfsKind::Early,
            WalkKind::Late => DfsKind::Late,
            WalkKind::Cut(Cutter::Rule(rule)) => DfsKind::Cut(rule),
            WalkKind::Cut(Cutter::Typed(_)) => unreachable!("`Dfs::new` takes no typed rule"),
            WalkKind::Aside => unreachable!("only a traced program steps aside"),
            WalkKind::Back => DfsKind::Back,
        };
        Some(DfsEvent { kind, block, second })
    }
}

impl FusedIterator for Dfs {}

/// One step of a [`Bfs`]: an entry leaves the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BfsEvent {
    /// What happened.
    pub kind: BfsKind,
    /// The entry's block.
    pub block: Pos,
    /// The entry's second.
    pub second: u32,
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
pub struct Bfs(BreadthFirst);

impl Bfs {
    /// A search with every friend queued, which has not taken its first step.
    pub fn new(puzzle: &Rescue, strategy: Strategy) -> Self {
        Self(BreadthFirst::start(puzzle, strategy).0)
    }
}

impl Iterator for Bfs {
    type Item = BfsEvent;

    fn next(&mut self) -> Option<BfsEvent> {
        let WaveEvent { kind, taken, .. } = self.0.next()?;
        Some(BfsEvent { kind, block: taken.block, second: taken.second })
    }
}

impl FusedIterator for Bfs {}
