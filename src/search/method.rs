//! A case together with the way to search it.

use std::sync::Arc;

use super::bfs::BreadthFirst;
use super::dfs::DepthFirst;
use super::{Formulas, Pruning, Rules, Search, Strategy, Trace, WalkSource, Wave};
use crate::maze::{Puzzle, Rescue, Tempter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Walk(Tempter, Pruning),
    Wave(Rescue, Strategy),
    /// Somebody's own program.
    Traced(Arc<Trace>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Walk,
    Wave,
}

impl Method {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Walk(..) => Kind::Walk,
            Self::Traced(trace) if trace.puzzle.time().is_some() => Kind::Walk,
            Self::Wave(..) | Self::Traced(_) => Kind::Wave,
        }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        match self {
            Self::Walk(maze, _) => Puzzle::Tempter(maze.clone()),
            Self::Wave(prison, _) => Puzzle::Rescue(prison.clone()),
            Self::Traced(trace) => trace.puzzle.clone(),
        }
    }

    /// Whether the two give the same run, whatever is switched off in them.
    pub(crate) fn runs_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Walk(maze, ours), Self::Walk(same, theirs)) => {
                maze == same && ours.cuts_like(theirs)
            }
            _ => self == other,
        }
    }

    /// None, unless it is the built-in walk.
    pub(crate) fn pruning(&self) -> Pruning {
        match self {
            Self::Walk(_, pruning) => pruning.clone(),
            Self::Wave(..) | Self::Traced(_) => Rules::NONE.into(),
        }
    }

    pub(crate) fn trace(&self) -> Option<&Trace> {
        match self {
            Self::Traced(trace) => Some(trace),
            Self::Walk(..) | Self::Wave(..) => None,
        }
    }

    /// Those of a walk.
    pub(crate) fn typed(&self) -> Option<&Formulas> {
        match self {
            Self::Walk(_, pruning) => Some(&pruning.typed),
            Self::Wave(..) | Self::Traced(_) => None,
        }
    }

    /// Whether one is switched on, so that the run may cut wrongly.
    pub(crate) fn has_typed_rule(&self) -> bool {
        self.typed().is_some_and(Formulas::is_any_on)
    }

    /// The one place where a method becomes a search.
    pub(crate) fn search(&self) -> Search {
        match self.clone() {
            Self::Traced(trace) => trace.search(),
            Self::Walk(maze, pruning) => {
                let source = Box::new(DepthFirst::new(&maze, pruning));
                Search::Walk(maze, source)
            }
            Self::Wave(prison, strategy) => Search::Wave(
                prison.clone(),
                Arc::new(move || {
                    let (search, friends) = BreadthFirst::start(&prison, strategy);
                    Wave { friends, events: Box::new(search), is_exact: strategy.is_exact() }
                }),
            ),
        }
    }
}

impl WalkSource for DepthFirst {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }

    fn step_cost(&self) -> u64 {
        1 + self.pruning.cost(self.maze.grid.rows() + self.maze.grid.cols()) as u64
    }

    fn may_cut(&self) -> bool {
        self.pruning.may_cut()
    }

    fn is_built_in(&self) -> bool {
        true
    }
}
