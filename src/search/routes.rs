//! Rescue's depth-first search, which tries every route and keeps the best:
//!
//! ```text
//! for each friend: dfs(friend, 0)
//!
//! dfs(block, t):
//!     if beyond the round's limit: cut
//!     elif Angel: best = min(best, t)
//!     elif it cannot beat the best: cut
//!     elif the block was reached as soon before: cut
//!     else: dfs(each neighbour, t + 1, or t + 2 if guarded)
//! ```
//!
//! The recursion is unrolled onto `stack`, so that the search can pause after any event.

use std::sync::Arc;

use super::deepening::Deepening;
use super::{Bound, DfsEvent, DfsKind, Memo, MemoNote, Order, Rule, WalkSource, Ways};
use crate::maze::{BlockSet, Blocks, PerBlock, Pos, Rescue};

/// All that may differ between two such searches of one prison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounding {
    pub deepens: bool,
    pub bound: Bound,
    pub order: Order,
    pub memo: Memo,
}

#[derive(Clone)]
pub(super) struct Routes {
    prison: Rescue,
    friends: Arc<[Pos]>,
    settings: Bounding,
    stack: Vec<Call>,
    /// A search of one branch does not go back from so many calls.
    kept: usize,
    standing: BlockSet,
    /// So many roots have been entered, in all rounds.
    roots: usize,
    steps: u64,
    best: Option<u32>,
    deepening: Option<Deepening>,
    /// It has the soonest second of each block, and the step that entered it then.
    soonest: Option<PerBlock<(u32, u32)>>,
    next: Next,
}

#[derive(Clone, Copy)]
struct Call {
    block: Pos,
    second: u32,
    branch: u32,
    ways: Ways,
    tried: u8,
}

#[derive(Clone, Copy)]
enum Next {
    /// The branch ends in this way. For a memo's cut, it has the earlier step.
    End(DfsKind, u32),
    Explore,
    GoBack,
    Stop,
}

const NEVER: (u32, u32) = (u32::MAX, 0);

impl Routes {
    pub(super) fn new(prison: &Rescue, settings: Bounding) -> Self {
        Self {
            prison: prison.clone(),
            friends: prison.friends().collect(),
            settings,
            stack: Vec::new(),
            kept: 0,
            standing: BlockSet::open_in(&prison.grid),
            roots: 0,
            steps: 0,
            best: None,
            deepening: settings.deepens.then(Deepening::default),
            soonest: (settings.memo == Memo::Soonest).then(|| PerBlock::new(&prison.grid, NEVER)),
            next: Next::Explore,
        }
    }

    /// Searches only the branch under a walk, with no cuts.
    pub(super) fn below(prison: &Rescue, order: Order, walk: &[Pos]) -> Self {
        let plain = Bounding { deepens: false, bound: Bound::None, order, memo: Memo::None };
        let (mut search, mut second) = (Self::new(prison, plain), 0);
        for (depth, &block) in walk.iter().enumerate() {
            second += if depth == 0 { 0 } else { prison.grid[block].seconds() };
            search.enter(block, second, 0);
        }
        Self { kept: walk.len(), ..search }
    }

    fn enter(&mut self, block: Pos, second: u32, branch: u32) -> Option<DfsEvent> {
        let (Bounding { bound, .. }, angel) = (self.settings, self.prison.angel);
        let parent = self.stack.last().map(|it| bound.at_least(it.block, it.second, angel));
        let is_repeat = self.deepening.is_some_and(|round| round.repeats_children_of(parent));
        self.standing.remove(block);
        let ways =
            self.settings.order.ways(Order::RESCUE, block, self.prison.angel, &self.standing);
        self.stack.push(Call { block, second, branch, ways, tried: 0 });
        self.next = self.judge(block, second);
        let event = DfsEvent { is_repeat, ..self.event(DfsKind::Enter)? };
        if let (Next::Explore, Some(soonest)) = (self.next, &mut self.soonest) {
            soonest[block] = (second, self.steps.try_into().unwrap_or(u32::MAX));
            return Some(DfsEvent { memo: MemoNote::Soonest, ..event });
        }
        Some(event)
    }

    fn judge(&mut self, block: Pos, second: u32) -> Next {
        let (bound, cut) = (self.settings.bound, |rule| Next::End(DfsKind::Cut(rule), 0));
        let at_least = bound.at_least(block, second, self.prison.angel);
        let (soonest, earlier) = self.soonest.as_ref().map_or(NEVER, |table| table[block]);
        if self.deepening.as_mut().is_some_and(|round| round.cuts(at_least)) {
            cut(Rule::Limit)
        } else if block == self.prison.angel {
            self.best = Some(self.best.map_or(second, |best| best.min(second)));
            Next::End(DfsKind::Found, 0)
        } else if bound.cuts(at_least, self.best) {
            cut(Rule::Bound)
        } else if soonest <= second {
            Next::End(DfsKind::Cut(Rule::Memo), earlier)
        } else {
            Next::Explore
        }
    }

    /// Enters the next standing neighbour, or goes back after the last.
    fn explore(&mut self) -> Option<DfsEvent> {
        let Some(call) = self.stack.last_mut() else { return self.start_from_next_friend() };
        while let Some(&way) = call.ways.get(usize::from(call.tried)) {
            let (neighbour, branch, second) = (call.block.moved(way), call.tried, call.second);
            call.tried += 1;
            if self.standing.contains(neighbour) {
                let arrival = second + self.prison.grid[neighbour].seconds();
                return self.enter(neighbour, arrival, branch.into());
            }
        }
        self.go_back()
    }

    fn start_from_next_friend(&mut self) -> Option<DfsEvent> {
        let place = self.roots.checked_rem(self.friends.len())?;
        if place == 0 && self.roots > 0 {
            self.deepening = Some(self.deepening?.next_round()?);
            self.soonest = self.soonest.as_ref().map(|_| PerBlock::new(&self.prison.grid, NEVER));
        }
        self.roots += 1;
        self.enter(self.friends[place], 0, self.roots as u32 - 1)
    }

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

    fn event(&mut self, kind: DfsKind) -> Option<DfsEvent> {
        let Call { block, second, branch, .. } = *self.stack.last()?;
        self.steps += 1;
        let round = self.deepening.map_or(0, |round| round.limit as u16 + 1);
        let depth = self.stack.len() as u32 - 1;
        Some(DfsEvent { round, ..DfsEvent::new(kind, block, second, depth, branch) })
    }
}

impl Iterator for Routes {
    type Item = DfsEvent;

    fn next(&mut self) -> Option<DfsEvent> {
        match self.next {
            Next::End(kind, earlier) => {
                let is_over = kind == DfsKind::Found && self.settings.deepens;
                self.next = if is_over { Next::Stop } else { Next::GoBack };
                Some(DfsEvent { earlier, ..self.event(kind)? })
            }
            Next::Explore => self.explore(),
            Next::GoBack => self.go_back(),
            Next::Stop => None,
        }
    }
}

impl WalkSource for Routes {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }

    fn step_cost(&self) -> u64 {
        self.settings.order.step_cost()
    }

    fn may_cut(&self) -> bool {
        self.settings.rules().next().is_some()
    }
}

impl Bounding {
    /// Returns those that are on, in the order in which they are tested.
    pub(super) fn rules(self) -> impl Iterator<Item = Rule> {
        let is_bounded = self.bound != Bound::None && !self.deepens;
        let has_memo = self.memo != Memo::None;
        let all = [(Rule::Limit, self.deepens), (Rule::Bound, is_bounded), (Rule::Memo, has_memo)];
        all.into_iter().filter_map(|(rule, is_on)| is_on.then_some(rule))
    }
}
