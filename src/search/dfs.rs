//! Tempter's depth-first search:
//!
//! ```text
//! dfs(block, secs to go):
//!     enter block; it sinks
//!     if door: early, or found at secs 0
//!     elif secs == 0: late
//!     elif the move mirrors an earlier one: cut
//!     elif a rule holds: cut
//!     elif the memo has this state: cut
//!     else: dfs(each neighbour, secs - 1)
//!     go back; block rises
//! ```
//!
//! The recursion is unrolled onto `stack`, so that the search can pause after any event.

use std::iter::FusedIterator;

use super::memo::{Lookup, Seen};
use super::pruning::NoValue;
use super::{
    DfsEvent, DfsKind, MemoNote, Order, Pruning, Rule, Rules, Situation, WalkSource, Ways, mirror,
};
use crate::maze::{BlockSet, Blocks, Pos, Tempter};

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
    maze: Tempter,
    pruning: Pruning,
    stack: Vec<Call>,
    /// A search of one branch does not go back from so many calls.
    kept: usize,
    standing: BlockSet,
    seen: Option<Seen>,
    steps: u64,
    next: Next,
    /// The next event reports this.
    no_value: NoValue,
}

/// One call of `dfs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Call {
    block: Pos,
    /// The move to it has this place among its parent's ways.
    branch: u8,
    ways: Ways,
    /// It has looked so many ways.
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

impl Dfs {
    /// A search that has not taken its first step.
    pub fn new(puzzle: &Tempter, rules: Rules) -> Self {
        Self::with_pruning(puzzle, rules.into())
    }

    pub(crate) fn with_pruning(maze: &Tempter, pruning: Pruning) -> Self {
        Self {
            maze: maze.clone(),
            stack: Vec::new(),
            kept: 0,
            standing: maze.open_blocks(),
            seen: Seen::new(pruning.memo, &maze.grid),
            steps: 0,
            next: Next::Start,
            no_value: NoValue::default(),
            pruning,
        }
    }

    /// Searches only the branch under a walk, with no cuts.
    pub(super) fn below(maze: &Tempter, order: Order, walk: &[Pos]) -> Self {
        let mut search = Self::with_pruning(maze, Pruning { order, ..Rules::NONE.into() });
        for &block in walk {
            search.enter(block, 0);
        }
        Self { kept: walk.len(), ..search }
    }

    #[cfg(test)]
    pub(super) fn with_memo_of(self, states: usize) -> Self {
        Self { seen: self.seen.map(|it| it.with_room_for(states)), ..self }
    }

    /// Goes back from the block that has just been entered, without a look at it.
    pub(crate) fn skip_branch(&mut self) {
        self.next = Next::GoBack;
    }

    #[inline(always)]
    fn enter(&mut self, block: Pos, branch: u8) -> Option<DfsEvent> {
        self.standing.remove(block);
        let ways = self.pruning.order.ways(Order::TEMPTER, block, self.maze.door, &self.standing);
        self.stack.push(Call { block, branch, ways, tried: 0 });
        self.next = Next::Judge;
        self.event(DfsKind::Enter)
    }

    /// Ends the branch on the block just entered, if there is a reason to.
    #[inline(always)]
    fn judge(&mut self) -> Option<DfsEvent> {
        let (dog, second) = (self.stack.last()?.block, self.stack.len() - 1);
        let now = Situation::on(&self.maze, dog, second, &self.standing);
        if now.dog == now.door {
            return self.end_branch(if now.secs == 0 { DfsKind::Found } else { DfsKind::Early });
        }
        if now.secs == 0 {
            return self.end_branch(DfsKind::Late);
        }
        if self.pruning.mirror && self.has_twin() {
            return self.end_branch(DfsKind::Cut(Rule::Mirror));
        }
        let (rule, no_value) = self.pruning.test(&now);
        self.no_value = no_value;
        match rule {
            Some(rule) => self.end_branch(DfsKind::Cut(rule)),
            None if self.seen.is_some() => self.ask_memo(dog, second),
            None => self.explore(),
        }
    }

    /// Inlined, this and the next would slow down the searches that do without.
    #[inline(never)]
    fn ask_memo(&mut self, dog: Pos, second: usize) -> Option<DfsEvent> {
        let now = Situation::on(&self.maze, dog, second, &self.standing);
        match self.seen.as_mut()?.visit(&now, second as u16, self.steps) {
            Lookup::New => self.explore(),
            Lookup::NotKept => Some(DfsEvent { memo: MemoNote::Full, ..self.explore()? }),
            Lookup::SeenAt(earlier) => Some(DfsEvent {
                earlier,
                ..self.end_branch(DfsKind::Cut(self.pruning.memo_rule()?))?
            }),
        }
    }

    #[inline(never)]
    fn has_twin(&self) -> bool {
        let [.., parent, call] = self.stack[..] else { return false };
        let earlier = parent.ways[..call.branch.into()].iter().map(|&way| parent.block.moved(way));
        mirror::twin(&self.maze, &self.standing, [parent.block, call.block], earlier).is_some()
    }

    #[inline(always)]
    fn end_branch(&mut self, ending: DfsKind) -> Option<DfsEvent> {
        self.next = if ending == DfsKind::Found { Next::Stop } else { Next::GoBack };
        self.event(ending)
    }

    /// Enters the next standing neighbour, or goes back after the last.
    #[inline(always)]
    fn explore(&mut self) -> Option<DfsEvent> {
        let call = self.stack.last_mut()?;
        while let Some(&direction) = call.ways.get(usize::from(call.tried)) {
            let (neighbour, branch) = (call.block.moved(direction), call.tried);
            call.tried += 1;
            if self.standing.contains(neighbour) {
                return self.enter(neighbour, branch);
            }
        }
        self.go_back()
    }

    #[inline(always)]
    fn go_back(&mut self) -> Option<DfsEvent> {
        if self.stack.len() == self.kept {
            return None;
        }
        let event = self.event(DfsKind::Back)?;
        self.stack.pop();
        self.standing.insert(event.block);
        self.next = Next::Explore;
        Some(event)
    }

    #[inline(always)]
    fn event(&mut self, kind: DfsKind) -> Option<DfsEvent> {
        let Call { block, branch, .. } = *self.stack.last()?;
        let (depth, no_value) = (self.stack.len() as u32 - 1, std::mem::take(&mut self.no_value));
        self.steps += 1;
        Some(DfsEvent { no_value, ..DfsEvent::new(kind, block, depth, depth, branch.into()) })
    }
}

impl Iterator for Dfs {
    type Item = DfsEvent;

    #[inline(always)]
    fn next(&mut self) -> Option<DfsEvent> {
        match self.next {
            Next::Start => self.enter(self.maze.start, 0),
            Next::Judge => self.judge(),
            Next::Explore => self.explore(),
            Next::GoBack => self.go_back(),
            Next::Stop => None,
        }
    }
}

impl FusedIterator for Dfs {}

impl WalkSource for Dfs {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }

    fn step_cost(&self) -> u64 {
        let flood = self.maze.grid.rows() + self.maze.grid.cols();
        self.pruning.order.step_cost() + self.pruning.cost(flood) as u64
    }

    fn may_cut(&self) -> bool {
        self.pruning.may_cut()
    }
}
