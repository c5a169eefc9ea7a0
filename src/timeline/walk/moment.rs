//! One step of a walk, with all that the screen shows of it.

use crate::maze::{BlockSet, Pos, Tempter};
use crate::search::{Cutter, Place, Pruning, Situation, WalkEvent, WalkKind};
use crate::timeline::WalkCounters;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WalkMoment {
    pub maze: Tempter,
    /// What this step did. `None` at step 0.
    pub event: Option<WalkEvent>,
    pub counters: WalkCounters,
    /// From the start to the dog.
    pub walk: Vec<Pos>,
    /// One for each block of the walk.
    arrivals: Vec<Arrival>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Arrival {
    step: u64,
    entered_before: u64,
}

impl WalkMoment {
    pub(crate) fn beginning(maze: Tempter) -> Self {
        Self {
            maze,
            event: None,
            counters: WalkCounters::default(),
            walk: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn apply(&mut self, event: WalkEvent) {
        let entered_before = self.counters.entered;
        self.counters.note(event);
        match event.kind {
            WalkKind::Enter => {
                self.walk.push(event.block);
                self.arrivals.push(Arrival { step: self.counters.steps, entered_before });
            }
            WalkKind::Back => {
                self.walk.pop();
                self.arrivals.pop();
            }
            WalkKind::Aside
            | WalkKind::Found
            | WalkKind::Early
            | WalkKind::Late
            | WalkKind::Cut(_) => {}
        }
        self.event = Some(event);
    }

    pub(crate) fn kind(&self) -> Option<WalkKind> {
        self.event.map(|event| event.kind)
    }

    /// The rule that cut at this step.
    pub(crate) fn cut(&self) -> Option<Cutter> {
        match self.kind() {
            Some(WalkKind::Cut(cutter)) => Some(cutter),
            _ => None,
        }
    }

    /// Whether the dog has gone back from the start.
    pub(crate) fn has_given_up(&self) -> bool {
        self.walk.is_empty() && self.event.is_some() && !self.counters.found
    }

    /// The dog's block. While he is outside the maze, he is imagined on the start.
    pub(crate) fn dog(&self) -> Pos {
        self.walk.last().copied().unwrap_or(self.maze.start)
    }

    pub(crate) fn secs(&self) -> u64 {
        self.maze.time.saturating_sub(self.walk.len().saturating_sub(1) as u64)
    }

    /// Lends out what a rule would see at this step.
    pub(crate) fn with_situation<T>(&self, look: impl FnOnce(&Situation<'_>) -> T) -> T {
        let sunk: BlockSet = self.walk.iter().copied().chain([self.dog()]).collect();
        let standing = &(self.maze.open_blocks() - sunk);
        look(&Situation::on(&self.maze, self.dog(), self.walk.len().saturating_sub(1), standing))
    }

    pub(crate) fn place_under(&self, pruning: &Pruning) -> Place {
        Place::under(pruning, &self.maze, &self.walk, self.event)
    }

    /// The blocks that have been entered since the walk's block of this second.
    pub(crate) fn entered_after(&self, second: usize) -> u64 {
        self.arrivals.get(second).map_or(0, |it| self.counters.entered - it.entered_before - 1)
    }

    /// The step at which the dog entered the walk's block of this second.
    pub(crate) fn entry_step(&self, second: usize) -> Option<u64> {
        self.arrivals.get(second).map(|arrival| arrival.step)
    }

    /// The same for each block of the walk.
    pub(crate) fn entry_steps(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.arrivals.iter().map(|arrival| arrival.step)
    }

    /// About the most memory that a moment of this run takes, with its source.
    pub(super) fn most_bytes(&self) -> usize {
        let depth = self.maze.time.min(self.maze.standing_at_start()) as usize + 1;
        let per_block = 3 * size_of::<Pos>() + size_of::<Arrival>();
        2 * size_of::<Self>() + depth * per_block
    }
}
