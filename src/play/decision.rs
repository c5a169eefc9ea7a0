//! A point in a real search at which one idea decides what happens next.

use std::collections::HashMap;

use crate::catalogue::{Text, keep};
use crate::maze::{Block, BlockSet, Blocks, Pos, Problem, Puzzle, Rescue};
use crate::run::Overrides;
use crate::run::timeline::{Timeline, WalkMoment};
use crate::search::{
    Axis, Bound, Choice, DfsEvent, DfsKind, Memo, Method, Order, RescueStrategy, Rules,
};
use crate::words::tree::move_between;

const MOST_STEPS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Idea {
    Bound,
    Limit,
    Soonest,
    State,
    Order,
    Mirror,
}

pub(super) struct Decision {
    pub prompt: Text,
    /// Each has its words, and why it is wrong unless it is right.
    pub choices: Vec<(Text, Option<Text>)>,
    pub explanation: Text,
    /// The question is put at the first of these steps, and the second shows its answer.
    pub steps: [u64; 2],
    /// The question is about this block, where that is not the walker's own.
    pub block: Option<Pos>,
    /// The walk of this step is to be compared.
    pub earlier: Option<u64>,
}

/// The step and the room of the first walk that came to each block at each second.
type FirstWalks = HashMap<(Pos, u32), (u64, BlockSet)>;

impl Idea {
    pub(super) fn problem(self) -> Problem {
        match self {
            Self::Bound | Self::Limit | Self::Soonest => Problem::Rescue,
            Self::State | Self::Order | Self::Mirror => Problem::Tempter,
        }
    }

    pub(super) fn overrides(self) -> Overrides {
        let (dfs, estimate) =
            (Choice::Strategy(RescueStrategy::Dfs), Choice::Bound(Bound::Estimate));
        let choices = match self {
            Self::Bound => vec![dfs, estimate],
            Self::Limit => vec![Choice::Strategy(RescueStrategy::Deepening), estimate],
            Self::Soonest => vec![dfs, Choice::Memo(Memo::Soonest)],
            Self::State => Vec::new(),
            Self::Order => vec![Choice::Order(Order::FewestExits)],
            Self::Mirror => vec![Choice::Mirror(true)],
        };
        let choices = choices.into_iter().collect();
        Overrides { rules: Some(Rules::NONE), choices, ..Overrides::default() }
    }

    pub(super) fn law(self) -> Option<Text> {
        match self {
            Self::Bound => Some(keep!("decide-law-bound")),
            Self::Limit => Some(keep!("decide-law-limit")),
            Self::Soonest => Some(keep!("decide-law-soonest")),
            Self::State => None,
            Self::Order => Some(keep!("decide-law-order")),
            Self::Mirror => Some(keep!("decide-law-mirror")),
        }
    }

    /// Returns a close call from step `from` on, at which the idea `cuts` or does not. An order never
    /// cuts, so there it says whether the first move is another than the usual one.
    pub(super) fn decision(self, puzzle: &Puzzle, cuts: bool, from: u64) -> Option<Decision> {
        let method = self.overrides().method(puzzle.clone());
        let (mut timeline, mut firsts) = (Timeline::new(method.search()), FirstWalks::new());
        let mut before = timeline.walk()?.now().clone();
        while timeline.step() < MOST_STEPS && timeline.advance() {
            let (now, next) = (timeline.walk()?.now(), timeline.walk()?.upcoming()?);
            let is_tested = matches!(next.kind, DfsKind::Enter | DfsKind::Back | DfsKind::Cut(_));
            let is_goal = puzzle.grid()[now.dog()] == Block::Goal;
            if now.kind() == Some(DfsKind::Enter) && is_tested && !is_goal {
                let node = Node { method: &method, before: &before, now, next, cuts };
                let found = match (self, puzzle) {
                    (Self::State, _) => node.state(&mut firsts),
                    _ if now.counters.steps < from => None,
                    (Self::Order, _) => node.order(),
                    (Self::Soonest, _) => node.soonest(),
                    (_, Puzzle::Rescue(prison)) => node.estimate(prison),
                    (_, Puzzle::Tempter(_)) => node.mirror(),
                };
                if found.as_ref().is_some_and(|it| it.steps[1] >= from) {
                    return found;
                }
            }
            before = now.clone();
        }
        None
    }
}

/// A node that has just been entered. Each method returns its decision, if that is the one wanted.
struct Node<'a> {
    method: &'a Method,
    before: &'a WalkMoment,
    now: &'a WalkMoment,
    next: DfsEvent,
    cuts: bool,
}

impl Node<'_> {
    fn is_as_wanted(&self) -> bool {
        matches!(self.next.kind, DfsKind::Cut(_)) == self.cuts
    }

    fn cut_or_go_on(&self, prompt: Text, nudge: Text, explanation: Text) -> Decision {
        let choices = [(keep!("decide-go-on"), self.cuts), (keep!("decide-cut"), !self.cuts)];
        let choices =
            choices.map(|(text, is_wrong)| (text, is_wrong.then(|| nudge.clone()))).into();
        let step = self.now.counters.steps;
        let steps = [step, step + u64::from(matches!(self.next.kind, DfsKind::Cut(_)))];
        Decision { prompt, choices, explanation, steps, block: None, earlier: None }
    }

    /// The second alone would not cut, and the sum is within one of the mark.
    fn estimate(&self, prison: &Rescue) -> Option<Decision> {
        let (block, second, cuts) = (self.now.dog(), self.now.second(), self.cuts);
        let (moves, limit) = (block.manhattan(prison.angel), self.now.round().map(|it| it.limit));
        let (sum, mark) = (second + moves, limit.or(self.now.counters.best)?);
        if !self.is_as_wanted() || !(1..mark).contains(&second) || sum.abs_diff(mark) > 1 {
            return None;
        }
        let (prompt, explanation) = match limit {
            Some(limit) => (
                keep!("decide-limit", block, second, limit),
                keep!("decide-limit-why", second, moves, sum, limit, cuts),
            ),
            None => (
                keep!("decide-bound", block, second),
                keep!("decide-bound-why", second, moves, sum, best = mark, cuts),
            ),
        };
        Some(self.cut_or_go_on(prompt, keep!("decide-estimate-not"), explanation))
    }

    /// It is asked before the move, so that the learner works out its second.
    fn soonest(&self) -> Option<Decision> {
        let (block, arrival, cuts) = (self.now.dog(), self.now.second(), self.cuts);
        let (entry, second) = (self.before.soonest(block)?, self.before.second());
        if !self.is_as_wanted() || self.before.walk.is_empty() || arrival.abs_diff(entry) > 2 {
            return None;
        }
        let explanation = keep!("decide-soonest-why", arrival, entry, cuts);
        let is_guarded = self.now.puzzle.grid()[block] == Block::Guard;
        let prompt = keep!("decide-soonest", second, block, entry, is_guarded);
        let decision = self.cut_or_go_on(prompt, keep!("decide-soonest-not"), explanation);
        let steps = [self.before.counters.steps, decision.steps[1]];
        Some(Decision { steps, block: Some(block), ..decision })
    }

    fn state(&self, firsts: &mut FirstWalks) -> Option<Decision> {
        let (place, step) = ((self.now.dog(), self.now.second()), self.now.counters.steps);
        let room = self.now.with_situation(|now| now.room())?;
        let (earlier, first) = firsts.entry(place).or_insert((step, room));
        let mut blocks = self.now.puzzle.grid().positions();
        let odd = blocks.find(|&block| room.contains(block) != first.contains(block));
        if *earlier == step || room.len().min(first.len()) < 2 || odd.is_none() != self.cuts {
            return None;
        }
        let explanation = match odd {
            Some(block) => keep!("decide-state-differs", block),
            None => keep!("decide-state-same", blocks = room.len()),
        };
        let prompt = keep!("decide-state", block = place.0, second = place.1);
        let decision = self.cut_or_go_on(prompt, keep!("decide-state-not"), explanation);
        Some(Decision { earlier: Some(*earlier), ..decision })
    }

    /// Just one move has the fewest ways on.
    fn order(&self) -> Option<Decision> {
        let (maze, from, first) = (self.now.maze()?, self.now.dog(), self.next.block);
        let ways_on = |block: Pos| {
            maze.grid.open_neighbours(block).filter(|it| !self.now.walk.contains(it)).count()
        };
        let mut moves = self.method.moves_after(&self.now.walk);
        let is_clear = moves.get(1).is_some_and(|&second| ways_on(first) < ways_on(second));
        moves.sort_by_key(|&to| Order::TEMPTER.iter().position(|&way| from.moved(way) == to));
        if !is_clear || moves.contains(&maze.door) || (moves[0] != first) != self.cuts {
            return None;
        }
        let choice = |&block: &Pos| {
            let why_not = keep!("decide-order-not", block, ways = ways_on(block));
            (Text::in_every_language(|| way(from, block)), (block != first).then_some(why_not))
        };
        Some(Decision {
            prompt: keep!("decide-order"),
            choices: moves.iter().map(choice).collect(),
            explanation: keep!("decide-order-why", block = first, ways = ways_on(first)),
            steps: [self.now.counters.steps; 2],
            block: None,
            earlier: None,
        })
    }

    /// One flip keeps the door and swaps this move with an earlier one, and at most one block spoils it.
    fn mirror(&self) -> Option<Decision> {
        let (maze, (&to, stem)) = (self.now.maze()?, self.now.walk.split_last()?);
        let (from, moves) =
            (*stem.last().filter(|_| self.is_as_wanted())?, self.method.moves_after(stem));
        let mut axes = Axis::of(maze).iter().filter(|axis| {
            [maze.door, from].iter().all(|&block| axis.flip(block, maze) == block)
                && moves.iter().take_while(|&&it| it != to).any(|&it| it == axis.flip(to, maze))
        });
        let (Some(axis), None) = (axes.next(), axes.next()) else { return None };
        let stands = |block| maze.grid.is_open(block) && !stem.contains(&block);
        let odd = maze.grid.positions().filter(|&it| stands(it) && !stands(axis.flip(it, maze)));
        let explanation = match Vec::from_iter(odd)[..] {
            [] => keep!("decide-mirror-same"),
            [block] => keep!("decide-mirror-differs", block, image = axis.flip(block, maze)),
            _ => return None,
        };
        let (earlier, block) = (axis.flip(to, maze), from);
        let prompt =
            keep!("decide-mirror", block, earlier = way(from, earlier), way = way(from, to));
        Some(self.cut_or_go_on(prompt, keep!("decide-mirror-not"), explanation))
    }
}

fn way(from: Pos, to: Pos) -> String {
    move_between(from, to).map(|(_, name)| name).unwrap_or_default()
}
