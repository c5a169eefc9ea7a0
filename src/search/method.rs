//! A case together with the way to search it.

use std::sync::Arc;

use super::routes::Routes;
use super::{
    Bfs, Bound, Bounding, Choice, Choices, Dfs, Formulas, Order, Origin, Pruning, Replay,
    ReplayFacts, RescueStrategy, Rule, Rules, Search, SearchKind, Strategy, Twin, WalkSource, Wave,
    mirror,
};
use crate::maze::{BlockSet, Blocks, Pos, Problem, Puzzle, Rescue, Tempter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Dfs(Tempter, Pruning),
    Bfs(Rescue, Strategy, Origin),
    Routes(Rescue, Bounding),
    Replay(Arc<dyn Replay>),
}

impl Method {
    /// A choice that does not apply is ignored. So is a strategy that cannot take so large a prison.
    pub(crate) fn new(puzzle: Puzzle, rules: Rules, typed: Formulas, choices: Choices) -> Self {
        let (mut strategy, mut from, mut bound, mut memo, mut mirror) = Default::default();
        let mut order = Order::usual(puzzle.problem());
        for choice in choices.iter().filter(|it| it.suits(puzzle.problem())) {
            match choice {
                Choice::Strategy(it) if it.takes(puzzle.grid()) => strategy = it,
                Choice::Strategy(_) => {}
                Choice::From(it) => from = it,
                Choice::Bound(it) => bound = it,
                Choice::Order(it) => order = it,
                Choice::Memo(it) => memo = it,
                Choice::Mirror(it) => mirror = it,
            }
        }
        match (puzzle, strategy) {
            (Puzzle::Tempter(maze), _) => {
                Self::Dfs(maze, Pruning { rules, typed, order, memo, mirror })
            }
            (Puzzle::Rescue(prison), RescueStrategy::Wave(it)) => Self::Bfs(prison, it, from),
            (Puzzle::Rescue(prison), strategy) => {
                let deepens = strategy == RescueStrategy::Deepening;
                // Deepening ends at its first find, so it never has a best to hold anything against.
                let bound = if deepens && bound == Bound::Best { Bound::None } else { bound };
                Self::Routes(prison, Bounding { deepens, bound, order, memo })
            }
        }
    }

    /// It has a choice for each setting that applies.
    pub(crate) fn choices(&self) -> Choices {
        match *self {
            Self::Dfs(_, Pruning { order, memo, mirror, .. }) => Choices::from_iter([
                Choice::Order(order),
                Choice::Memo(memo),
                Choice::Mirror(mirror),
            ]),
            Self::Bfs(_, strategy, from) => Choices::from_iter([
                Choice::Strategy(RescueStrategy::Wave(strategy)),
                Choice::From(from),
            ]),
            Self::Routes(_, Bounding { deepens, bound, order, memo }) => {
                let strategy =
                    if deepens { RescueStrategy::Deepening } else { RescueStrategy::Dfs };
                let others = [Choice::Bound(bound), Choice::Order(order), Choice::Memo(memo)];
                Choices::from_iter(others).with(Choice::Strategy(strategy))
            }
            Self::Replay(_) => Choices::default(),
        }
    }

    pub(crate) fn has(&self, choice: Choice) -> bool {
        self.choices().get(choice.setting()) == Some(choice)
    }

    /// Returns the choices that are not the defaults, other than the strategy.
    pub(crate) fn refinements(&self) -> impl Iterator<Item = Choice> + use<> {
        let problem = self.puzzle().problem();
        self.choices()
            .iter()
            .filter(move |it| !matches!(it, Choice::Strategy(_)) && !it.is_default(problem))
    }

    /// This is the one place where a method becomes a search.
    pub(crate) fn search(&self) -> Search {
        match self.clone() {
            Self::Dfs(maze, pruning) => {
                Search::Walk(self.puzzle(), Box::new(Dfs::with_pruning(&maze, pruning)))
            }
            Self::Routes(prison, settings) => {
                Search::Walk(self.puzzle(), Box::new(Routes::new(&prison, settings)))
            }
            Self::Bfs(prison, strategy, from) => Search::Wave(
                prison.clone(),
                Arc::new(move || {
                    let (search, starts) = Bfs::start(&prison, strategy, from);
                    let checked_from = (!strategy.is_exact()).then_some(from);
                    Wave { starts, events: Box::new(search), checked_from }
                }),
            ),
            Self::Replay(replay) => replay.search(),
        }
    }

    /// Returns the search that a cut at the end of this walk skips: its branch, with no cuts.
    /// Deepening has none, as it comes back to what lies beyond its limit.
    pub(crate) fn search_below(&self, walk: &[Pos]) -> Option<Box<dyn WalkSource>> {
        match self {
            Self::Dfs(maze, pruning) => Some(Box::new(Dfs::below(maze, pruning.order, walk))),
            Self::Routes(prison, it) if !it.deepens => {
                Some(Box::new(Routes::below(prison, it.order, walk)))
            }
            _ => None,
        }
    }

    /// Returns the blocks that a walk may go on to, in the order in which they are tried.
    pub(crate) fn moves_after(&self, walk: &[Pos]) -> Vec<Pos> {
        let (usual, order, goal) = match self {
            Self::Dfs(maze, pruning) => (Order::TEMPTER, pruning.order, maze.door),
            Self::Routes(prison, settings) => (Order::RESCUE, settings.order, prison.angel),
            _ => return Vec::new(),
        };
        let (Some(&from), standing) = (walk.last(), self.standing_after(walk)) else {
            return Vec::new();
        };
        let moves = order.ways(usual, from, goal, &standing).map(|way| from.moved(way));
        moves.into_iter().filter(|&to| standing.contains(to)).collect()
    }

    fn standing_after(&self, walk: &[Pos]) -> BlockSet {
        BlockSet::open_in(self.puzzle().grid()) - walk.iter().copied().collect()
    }

    /// Returns the earlier move that a walk's last move mirrors.
    pub(crate) fn twin(&self, walk: &[Pos]) -> Option<Twin> {
        let (Self::Dfs(maze, _), &[.., from, to]) = (self, walk) else { return None };
        let earlier =
            self.moves_after(&walk[..walk.len() - 1]).into_iter().take_while(|&it| it != to);
        mirror::twin(maze, &self.standing_after(walk), [from, to], earlier)
    }

    pub(crate) fn kind(&self) -> SearchKind {
        match self {
            Self::Dfs(..) | Self::Routes(..) => SearchKind::Walk,
            Self::Bfs(..) => SearchKind::Wave,
            Self::Replay(replay) => replay.facts().kind,
        }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        match self {
            Self::Dfs(maze, _) => Puzzle::Tempter(maze.clone()),
            Self::Bfs(prison, ..) | Self::Routes(prison, _) => Puzzle::Rescue(prison.clone()),
            Self::Replay(replay) => replay.facts().puzzle.clone(),
        }
    }

    pub(crate) fn problem(&self) -> Problem {
        self.puzzle().problem()
    }

    /// Rules that are switched off make no difference to a run.
    pub(crate) fn runs_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dfs(maze, ours), Self::Dfs(same, theirs)) => {
                maze == same && ours.cuts_like(theirs) && self.choices() == other.choices()
            }
            _ => self == other,
        }
    }

    /// Returns all that may cut, in the order in which it is tested.
    pub(crate) fn rules_in_force(&self) -> Vec<Rule> {
        match self {
            Self::Dfs(_, pruning) => {
                let mirror = pruning.mirror.then_some(Rule::Mirror);
                mirror.into_iter().chain(pruning.switched_on()).chain(pruning.memo_rule()).collect()
            }
            Self::Routes(_, settings) => settings.rules().collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn pruning(&self) -> Option<&Pruning> {
        if let Self::Dfs(_, pruning) = self { Some(pruning) } else { None }
    }

    pub(crate) fn bounding(&self) -> Option<Bounding> {
        if let Self::Routes(_, settings) = self { Some(*settings) } else { None }
    }

    /// Only a wave has one.
    pub(crate) fn strategy(&self) -> Option<Strategy> {
        if let Self::Bfs(_, strategy, _) = self { Some(*strategy) } else { None }
    }

    pub(crate) fn origin(&self) -> Origin {
        if let Self::Bfs(.., from) = self { *from } else { Origin::Friends }
    }

    pub(crate) fn replay(&self) -> Option<&ReplayFacts> {
        if let Self::Replay(replay) = self { Some(replay.facts()) } else { None }
    }

    pub(crate) fn typed(&self) -> Option<&Formulas> {
        Some(&self.pruning()?.typed)
    }

    /// It is its problem's usual search, with nothing switched on.
    pub(crate) fn is_plain(&self) -> bool {
        (self.pruning().is_some() || self.strategy() == Some(Strategy::Delay))
            && self.rules_in_force().is_empty()
            && self.refinements().next().is_none()
    }

    pub(crate) fn may_cut_wrongly(&self) -> bool {
        self.rules_in_force().into_iter().any(Rule::may_be_wrong)
    }

    pub(crate) fn is_wrong_on_purpose(&self) -> bool {
        self.choices().iter().any(Choice::is_wrong_on_purpose)
    }
}
