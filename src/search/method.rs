//! A case together with the way to search it.

use std::sync::Arc;

use super::{Bfs, Dfs, Formulas, Pruning, Replay, ReplayFacts, Search, SearchKind, Strategy, Wave};
use crate::maze::{Puzzle, Rescue, Tempter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Dfs(Tempter, Pruning),
    Bfs(Rescue, Strategy),
    Replay(Arc<dyn Replay>),
}

impl Method {
    /// This is the one place where a method becomes a search.
    pub(crate) fn search(&self) -> Search {
        match self.clone() {
            Self::Dfs(maze, pruning) => {
                Search::Walk(self.puzzle(), Box::new(Dfs::with_pruning(&maze, pruning)))
            }
            Self::Bfs(prison, strategy) => Search::Wave(
                prison.clone(),
                Arc::new(move || {
                    let (search, friends) = Bfs::start(&prison, strategy);
                    Wave { friends, events: Box::new(search), is_exact: strategy.is_exact() }
                }),
            ),
            Self::Replay(replay) => replay.search(),
        }
    }

    pub(crate) fn kind(&self) -> SearchKind {
        match self {
            Self::Dfs(..) => SearchKind::Walk,
            Self::Bfs(..) => SearchKind::Wave,
            Self::Replay(replay) => replay.facts().kind,
        }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        match self {
            Self::Dfs(maze, _) => Puzzle::Tempter(maze.clone()),
            Self::Bfs(prison, _) => Puzzle::Rescue(prison.clone()),
            Self::Replay(replay) => replay.facts().puzzle.clone(),
        }
    }

    /// Rules that are switched off make no difference to a run.
    pub(crate) fn runs_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dfs(maze, ours), Self::Dfs(same, theirs)) => {
                maze == same && ours.cuts_like(theirs)
            }
            _ => self == other,
        }
    }

    pub(crate) fn pruning(&self) -> Option<&Pruning> {
        if let Self::Dfs(_, pruning) = self { Some(pruning) } else { None }
    }

    pub(crate) fn strategy(&self) -> Option<Strategy> {
        if let Self::Bfs(_, strategy) = self { Some(*strategy) } else { None }
    }

    pub(crate) fn replay(&self) -> Option<&ReplayFacts> {
        if let Self::Replay(replay) = self { Some(replay.facts()) } else { None }
    }

    pub(crate) fn typed(&self) -> Option<&Formulas> {
        Some(&self.pruning()?.typed)
    }

    /// A run with a typed rule may cut wrongly.
    pub(crate) fn has_typed_rule(&self) -> bool {
        self.typed().is_some_and(Formulas::is_any_on)
    }

    pub(crate) fn is_wrong_on_purpose(&self) -> bool {
        self.strategy().is_some_and(|strategy| !strategy.is_exact())
    }
}
