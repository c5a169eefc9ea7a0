//! What a rule looks at, as something to draw on the maze.

use crate::maze::{Block, BlockSet, Blocks, Distances, Grid, Pos};
use crate::search::{Formula, Measures, Name, Rule, Situation};

pub(super) enum Proof {
    /// Every block has one of two colours, which take turns along a walk.
    Colours,
    /// It leads from the dog to the door, and no walk is shorter.
    Line(Vec<Pos>),
    /// The dog can use only these blocks, and cannot pass through the dead ends among them.
    Room { blocks: BlockSet, dead_ends: Box<BlockSet> },
}

impl Proof {
    /// A typed rule is drawn by the most telling of the names in its formula.
    pub(super) fn of(rule: Rule, formula: Option<&Formula>, now: &Situation<'_>) -> Option<Self> {
        let room = |blocks| Self::Room { blocks, dead_ends: Box::default() };
        let uses = |name| formula.is_some_and(|formula| formula.uses(name));
        Some(match rule {
            Rule::Parity => Self::Colours,
            Rule::Count => room(*now.standing),
            Rule::Distance => {
                Self::Line(straight_line(now.dog, now.door, |it| now.standing.contains(it)))
            }
            Rule::Route => shortest_route(now).map_or_else(|| room(now.room()), Self::Line),
            Rule::Room | Rule::Memo | Rule::LooseMemo => room(now.room()),
            Rule::Mirror | Rule::Bound | Rule::Limit => return None,
            Rule::Typed(_) if uses(Name::Ends) => {
                Self::Room { blocks: now.room(), dead_ends: Measures::new(now).ends().into() }
            }
            Rule::Typed(_) => {
                let likenesses = [
                    (Name::Same, Rule::Parity),
                    (Name::Other, Rule::Parity),
                    (Name::Room, Rule::Room),
                    (Name::Route, Rule::Route),
                    (Name::Dist, Rule::Distance),
                    (Name::Standing, Rule::Count),
                ];
                let (_, like) = likenesses.into_iter().find(|&(name, _)| uses(name))?;
                return Self::of(like, None, now);
            }
        })
    }
}

/// It ignores walls and water, but is easier to see where it can keep to standing blocks.
pub(super) fn straight_line(from: Pos, to: Pos, stands: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let closer = |&block: &Pos| {
        let is_closer = |next: &Pos| next.manhattan(to) + 1 == block.manhattan(to);
        block.neighbours().filter(is_closer).max_by_key(|&next| stands(next))
    };
    std::iter::successors(Some(from), closer).collect()
}

fn shortest_route(now: &Situation<'_>) -> Option<Vec<Pos>> {
    let standing = Grid::from_fn(now.rows, now.cols, |block| {
        if now.standing.contains(block) || block == now.dog { Block::Floor } else { Block::Wall }
    });
    Some(Distances::from(&standing, [now.dog]).route_to(now.door)?.0)
}
