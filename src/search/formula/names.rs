//! The names that a typed rule may use. Each is measured only if the rule asks for it.

use std::cell::OnceCell;

use super::Undefined;
use crate::maze::{Blocks, Pos};
use crate::search::Situation;

/// What `route` is when there is none.
const NO_ROUTE: u64 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Name {
    Secs,
    Dist,
    Route,
    Standing,
    Room,
    Exits,
    DoorExits,
    Ends,
    Same,
    Other,
    Rows,
    Cols,
}

impl Name {
    pub(crate) const ALL: [Self; 12] = [
        Self::Secs,
        Self::Dist,
        Self::Route,
        Self::Standing,
        Self::Room,
        Self::Exits,
        Self::DoorExits,
        Self::Ends,
        Self::Same,
        Self::Other,
        Self::Rows,
        Self::Cols,
    ];

    pub(crate) fn word(self) -> &'static str {
        self.into()
    }
}

/// A situation, with the floods that have been done on it.
pub(crate) struct Measures<'a, B> {
    now: &'a Situation<'a, B>,
    /// It may be changed, as no other name depends on it.
    pub secs: u64,
    route: OnceCell<u64>,
    room: OnceCell<B>,
}

impl<'a, B: Blocks> Measures<'a, B> {
    #[inline]
    pub(crate) fn new(now: &'a Situation<'a, B>) -> Self {
        Self { now, secs: now.secs, route: OnceCell::new(), room: OnceCell::new() }
    }

    #[inline]
    pub(super) fn of(&self, name: Name) -> Result<i64, Undefined> {
        i64::try_from(self.exact(name)).map_err(|_| Undefined::Overflow)
    }

    #[inline]
    pub(crate) fn exact(&self, name: Name) -> u64 {
        let now = self.now;
        let dogs_colour = || B::of_colour(now.dog.is_dark());
        match name {
            Name::Secs => self.secs,
            Name::Dist => now.dist(),
            Name::Route => *self.route.get_or_init(|| now.route().unwrap_or(NO_ROUTE)),
            Name::Standing => now.count(),
            Name::Room => self.room().len().into(),
            Name::Exits => self.standing_beside(now.dog),
            Name::DoorExits => self.standing_beside(now.door),
            Name::Ends => self.ends().len().into(),
            Name::Same => (self.room() & dogs_colour()).len().into(),
            Name::Other => (self.room() - dogs_colour()).len().into(),
            Name::Rows => now.rows as u64,
            Name::Cols => now.cols as u64,
        }
    }

    fn room(&self) -> B {
        *self.room.get_or_init(|| self.now.room())
    }

    fn standing_beside(&self, block: Pos) -> u64 {
        block.neighbours().filter(|&next| self.now.standing.contains(next)).count() as u64
    }

    /// The blocks of the room that a walk could enter but not leave.
    pub(crate) fn ends(&self) -> B {
        let [a, b, c, d] = (*self.now.standing | B::only(self.now.dog)).shifted();
        let two_ways = a & b | c & d | (a | b) & (c | d);
        self.room() - two_ways - B::only(self.now.door)
    }
}
