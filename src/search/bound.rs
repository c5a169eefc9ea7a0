//! Bounds: a route that cannot end sooner than the best so far is not worth following.

use crate::maze::Pos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Bound {
    #[default]
    None,
    /// The seconds so far are held against the best.
    Best,
    /// So are those plus the Manhattan distance to Angel, which no route can undercut.
    Estimate,
}

impl Bound {
    /// No route that is on `block` at `second` reaches Angel before this.
    #[inline]
    pub(crate) fn at_least(self, block: Pos, second: u32, angel: Pos) -> u32 {
        second + if self == Self::Estimate { block.manhattan(angel) } else { 0 }
    }

    #[inline]
    pub(super) fn cuts(self, at_least: u32, best: Option<u32>) -> bool {
        self != Self::None && best.is_some_and(|best| at_least >= best)
    }
}
