//! One step of a walk. It tells of that step and those before it, never of what is to come.

use std::sync::Arc;

use crate::maze::{Block, PerBlock, Pos, Puzzle, Route, Tempter};
use crate::run::timeline::WalkCounters;
use crate::search::{DfsEvent, DfsKind, MemoNote, Rule, Situation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WalkMoment {
    pub puzzle: Puzzle,
    /// This is what the step did. There is nothing at step 0.
    pub event: Option<DfsEvent>,
    pub counters: WalkCounters,
    /// These are the blocks of the open nodes, from the root down.
    pub walk: Vec<Pos>,
    /// There is one for each block of the walk.
    pub calls: Vec<OpenCall>,
    /// So many blocks of the walk are also on the best walk that has been found.
    pub shared_with_best: usize,
    pub best: Option<Arc<Best>>,
    /// These rounds of deepening have begun. The last is the present one.
    pub rounds: Arc<Vec<Round>>,
    /// This is the table of a memo that keeps each block's soonest second.
    soonest: Option<PerBlock<Option<u16>>>,
    pub is_last: bool,
}

/// The best walk that has been found.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub walk: Route,
    /// These steps entered its nodes, and the last one found the goal.
    pub steps: Vec<u64>,
    /// These are the times of the walks that have been the best, which end with its own.
    pub times: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub limit: u32,
    /// The rounds before it have taken so many steps, and entered so many nodes.
    pub steps_before: u64,
    pub entered_before: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenCall {
    pub second: u32,
    pub branch: u32,
    /// This step entered it.
    pub step: u64,
    entered_before: u64,
}

impl WalkMoment {
    pub(crate) fn beginning(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            event: None,
            counters: WalkCounters::default(),
            walk: Vec::new(),
            calls: Vec::new(),
            shared_with_best: 0,
            best: None,
            rounds: Arc::default(),
            soonest: None,
            is_last: false,
        }
    }

    #[inline]
    pub(crate) fn apply(&mut self, event: DfsEvent) {
        let DfsEvent { kind, block, second, depth, branch, .. } = event;
        let WalkCounters { entered: entered_before, best, .. } = self.counters;
        self.counters.note(event);
        if matches!(kind, DfsKind::Enter | DfsKind::Back) {
            self.walk.truncate(depth as usize);
            self.calls.truncate(depth as usize);
            self.shared_with_best = self.shared_with_best.min(depth as usize);
        }
        let step = self.counters.steps;
        if kind == DfsKind::Enter {
            self.walk.push(block);
            self.calls.push(OpenCall { second, branch, step, entered_before });
            if depth == 0 && usize::from(event.round) > self.rounds.len() {
                self.begin_round(Round {
                    limit: u32::from(event.round) - 1,
                    steps_before: step - 1,
                    entered_before,
                });
            }
            if event.memo == MemoNote::Soonest {
                let table =
                    self.soonest.get_or_insert_with(|| PerBlock::new(self.puzzle.grid(), None));
                table[block] = Some(second as u16);
            }
        } else if self.counters.best != best {
            self.keep_as_best(second);
        }
        self.event = Some(event);
    }

    #[cold]
    fn begin_round(&mut self, round: Round) {
        Arc::make_mut(&mut self.rounds).push(round);
        self.soonest = None;
    }

    #[cold]
    fn keep_as_best(&mut self, second: u32) {
        let steps = self.calls.iter().map(|call| call.step).chain([self.counters.steps]).collect();
        let times = self.best.iter().flat_map(|old| &old.times).copied().chain([second]).collect();
        self.best = Some(Best { walk: Route(self.walk.clone()), steps, times }.into());
        self.shared_with_best = self.walk.len();
    }

    /// This very step has found a walk that beats all before it.
    pub(crate) fn has_improved(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.steps.last() == Some(&self.counters.steps))
    }

    pub(crate) fn round(&self) -> Option<Round> {
        self.rounds.last().copied()
    }

    pub(crate) fn soonest(&self, block: Pos) -> Option<u32> {
        self.soonest.as_ref()?[block].map(u32::from)
    }

    /// At a memo's cut, returns the step that entered the same state before.
    pub(crate) fn earlier_step(&self) -> Option<u64> {
        self.event.map(|event| event.earlier.into()).filter(|&step| step > 0)
    }

    pub(crate) fn kind(&self) -> Option<DfsKind> {
        self.event.map(|event| event.kind)
    }

    /// Returns the rule that cut at this step.
    pub(crate) fn cut(&self) -> Option<Rule> {
        if let DfsKind::Cut(rule) = self.kind()? { Some(rule) } else { None }
    }

    /// The search has gone back from its last root with nothing found.
    pub(crate) fn has_given_up(&self) -> bool {
        self.is_last && self.walk.is_empty() && self.counters.best.is_none()
    }

    /// While no node is open, the search is imagined on the root that it has left, or on a start.
    pub(crate) fn dog(&self) -> Pos {
        let left = self.event.filter(|it| it.kind == DfsKind::Back).map(|it| it.block);
        let start = || self.puzzle.grid().find(Block::Start).next().unwrap_or_default();
        self.walk.last().copied().or(left).unwrap_or_else(start)
    }

    pub(crate) fn second(&self) -> u32 {
        self.calls.last().map_or(0, |call| call.second)
    }

    /// Returns the seconds to go until the door opens.
    pub(crate) fn secs(&self) -> u64 {
        self.puzzle.time().unwrap_or(0).saturating_sub(self.second().into())
    }

    pub(crate) fn maze(&self) -> Option<&Tempter> {
        if let Puzzle::Tempter(maze) = &self.puzzle { Some(maze) } else { None }
    }

    /// Lends out the numbers that Tempter's rules look at.
    pub(crate) fn with_situation<T>(&self, look: impl FnOnce(&Situation<'_>) -> T) -> Option<T> {
        Some(Situation::after(self.maze()?, &self.walk, look))
    }

    /// Returns how many nodes have been entered under the open node of this depth.
    pub(crate) fn entered_below(&self, depth: usize) -> u64 {
        self.calls.get(depth).map_or(0, |call| self.counters.entered - call.entered_before - 1)
    }

    pub(crate) fn branches(&self) -> impl Iterator<Item = u32> {
        self.calls.iter().map(|call| call.branch)
    }

    pub(crate) fn entry_step(&self, depth: usize) -> Option<u64> {
        self.calls.get(depth).map(|call| call.step)
    }

    /// Returns about the memory that this moment takes, with the source that goes on from it.
    pub(super) fn bytes(&self) -> usize {
        let tables = self.soonest.as_ref().map_or(0, |_| 12 * self.puzzle.grid().area());
        let calls = self.walk.len() * (size_of::<Pos>() + size_of::<OpenCall>());
        2 * (size_of::<Self>() + calls) + tables
    }
}
