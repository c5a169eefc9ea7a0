//! A place in the depth-first search's tree, which means the same under any rules.

use std::cmp::Ordering;

use super::{Pruning, Situation, WalkEvent, WalkKind, move_number};
use crate::maze::{Pos, Tempter};

/// The turns that lead from the start to a place. Places sort in the order of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place(Vec<Turn>);

/// What the search did last on one block of the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Arrived,
    Judged,
    /// Towards the neighbour with this number, and whether he has come back from there.
    Explored(Option<usize>, bool),
    LeftTheMaze,
}

impl Place {
    /// Where the search enters the last block of a walk, or passes judgement on it.
    pub(crate) fn on(walk: &[Pos], is_judged: bool) -> Self {
        let last = if is_judged { Turn::Judged } else { Turn::Arrived };
        Self(turns(walk, None).chain([last]).collect())
    }

    /// Where a search under `pruning` passes this step: the same walk, or the ancestor that it cuts.
    pub(crate) fn under(
        pruning: &Pruning,
        maze: &Tempter,
        walk: &[Pos],
        event: Option<WalkEvent>,
    ) -> Self {
        let mut turns: Vec<Turn> = turns(walk, event).collect();
        let mut standing = maze.open_blocks();
        for (second, &dog) in walk.iter().enumerate() {
            standing.remove(dog);
            let now = Situation::on(maze, dog, second, &standing);
            let is_tested = now.is_tested() && turns[second] != Turn::Arrived;
            if is_tested && pruning.first_to_cut(&now).is_some() {
                turns.truncate(second);
                turns.push(Turn::Judged);
                return Self(turns);
            }
        }
        if let (Some(WalkKind::Cut(_)), Some(last)) = (event.map(|it| it.kind), turns.last_mut()) {
            *last = Turn::Arrived;
        }
        Self(turns)
    }

    /// Whether the search has got here or further, at the step with this walk and this event.
    pub(crate) fn is_reached(&self, walk: &[Pos], event: Option<WalkEvent>) -> bool {
        turns(walk, event).cmp(self.0.iter().copied()) != Ordering::Less
    }
}

fn turns(walk: &[Pos], event: Option<WalkEvent>) -> impl Iterator<Item = Turn> {
    let last = event.map(|event| match (event.kind, walk.last()) {
        (_, None) => Turn::LeftTheMaze,
        (WalkKind::Enter, _) => Turn::Arrived,
        (WalkKind::Back, Some(&dog)) => Turn::Explored(move_number(dog, event.block), true),
        _ => Turn::Judged,
    });
    walk.windows(2)
        .map(move |pair| Turn::Explored(move_number(pair[0], pair[1]), false))
        .chain(last)
}
