//! The order in which a depth-first search tries its moves. It cuts nothing, but a search that
//! stops at its first find, or keeps a best so far, does less if that comes early.

use std::fmt;

use crate::maze::Direction::{self, Down, Left, Right, Up};
use crate::maze::{BlockSet, Blocks, Pos, Problem};

pub(crate) type Ways = [Direction; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Letters(Ways),
    /// The block with the fewest standing neighbours comes first, as in Warnsdorff's rule.
    FewestExits,
    Nearest,
    Farthest,
}

impl Order {
    pub(crate) const TEMPTER: Ways = [Left, Right, Up, Down];
    pub(crate) const RESCUE: Ways = [Right, Down, Left, Up];
    pub(crate) const NAMED: [Self; 3] = [Self::FewestExits, Self::Nearest, Self::Farthest];

    pub(crate) fn usual(problem: Problem) -> Self {
        Self::Letters(if problem == Problem::Tempter { Self::TEMPTER } else { Self::RESCUE })
    }

    /// Returns about what a step costs with it, in a budget's units.
    pub(super) fn step_cost(self) -> u64 {
        if matches!(self, Self::Letters(_)) { 1 } else { 3 }
    }

    /// Returns the four ways from a block, first to last. Ties keep the `usual` order.
    #[inline]
    pub(super) fn ways(self, usual: Ways, from: Pos, goal: Pos, standing: &BlockSet) -> Ways {
        match self {
            Self::Letters(ways) => ways,
            _ => self.ranked(usual, from, goal, standing),
        }
    }

    #[inline(never)]
    fn ranked(self, mut ways: Ways, from: Pos, goal: Pos, standing: &BlockSet) -> Ways {
        let key = |to: Pos| match self {
            Self::Letters(_) => 0,
            Self::FewestExits => to.neighbours().filter(|&it| standing.contains(it)).count() as i64,
            Self::Nearest => to.manhattan(goal).into(),
            Self::Farthest => -i64::from(to.manhattan(goal)),
        };
        ways.sort_by_key(|&way| key(from.moved(way)));
        ways
    }

    /// Reads a name, or the letters `l`, `r`, `u` and `d` in any order.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let way = |c| Direction::ALL.into_iter().find(|&way| letter(way) == c);
        let letters = || {
            let ways: Ways = text.chars().map(way).collect::<Option<Vec<_>>>()?.try_into().ok()?;
            Direction::ALL.iter().all(|way| ways.contains(way)).then_some(Self::Letters(ways))
        };
        Self::NAMED.into_iter().find(|order| order.to_string() == text).or_else(letters)
    }
}

fn letter(way: Direction) -> char {
    match way {
        Left => 'l',
        Right => 'r',
        Up => 'u',
        Down => 'd',
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letters(ways) => f.pad(&String::from_iter(ways.map(letter))),
            Self::FewestExits => f.pad("fewest-exits"),
            Self::Nearest => f.pad("nearest"),
            Self::Farthest => f.pad("farthest"),
        }
    }
}
