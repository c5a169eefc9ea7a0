//! The pruning rules. Each one proves that no walk from here is on the door on time.

use std::fmt;

use crate::maze::{BlockSet, Pos};

/// A reason to give up on a branch of the depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The seconds left minus the Manhattan distance to the door is odd.
    Parity,
    /// Fewer blocks are standing than seconds are left.
    Count,
    /// The Manhattan distance to the door exceeds the seconds left.
    Distance,
    /// The shortest route over standing blocks exceeds the seconds left, or there is none.
    Route,
    /// Fewer standing blocks can be reached than seconds are left.
    Room,
}

impl Rule {
    /// In the order in which they are tested, which is also the order of their keys.
    pub(crate) const ALL: [Self; 5] =
        [Self::Parity, Self::Count, Self::Distance, Self::Route, Self::Room];

    /// The name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::Count => "count",
            Self::Distance => "distance",
            Self::Route => "route",
            Self::Room => "room",
        }
    }

    #[inline]
    pub(crate) fn cuts(self, now: &Situation<'_>) -> bool {
        match self {
            Self::Parity => now.left.abs_diff(now.distance()) % 2 == 1,
            Self::Count => now.count() < now.left,
            Self::Distance => now.distance() > now.left,
            Self::Route => now.route().is_none_or(|moves| moves > now.left),
            Self::Room => u64::from(now.room().len()) < now.left,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that a rule may look at.
pub(crate) struct Situation<'a> {
    pub dog: Pos,
    pub door: Pos,
    /// The seconds until the door opens.
    pub left: u64,
    pub standing: &'a BlockSet,
}

impl Situation<'_> {
    pub(crate) fn distance(&self) -> u64 {
        self.dog.manhattan(self.door).into()
    }

    pub(crate) fn count(&self) -> u64 {
        self.standing.len().into()
    }

    /// The moves of the shortest route to the door over standing blocks.
    pub(crate) fn route(&self) -> Option<u64> {
        self.waves().position(|wave| wave.contains(self.door)).map(|index| index as u64 + 1)
    }

    /// The standing blocks that the dog can still reach.
    pub(crate) fn room(&self) -> BlockSet {
        self.waves().fold(BlockSet::default(), |room, wave| room | wave)
    }

    /// The standing blocks one move away, then two, and so on. No wave passes through the door.
    fn waves(&self) -> impl Iterator<Item = BlockSet> {
        let mut unseen = *self.standing;
        let mut wave = BlockSet::from_iter([self.dog]);
        std::iter::from_fn(move || {
            wave.remove(self.door);
            wave = wave.neighbours() & unseen;
            unseen = unseen - wave;
            (!wave.is_empty()).then_some(wave)
        })
    }
}

/// A set of [`Rule`]s. The default is the classic pair, parity and distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(u8);

impl Rules {
    /// No pruning.
    pub const NONE: Self = Self(0);
    /// Parity, count, distance, route and room: these five, for good.
    pub const ALL: Self = Self(0b11111);

    /// This set and one more rule.
    #[must_use]
    pub fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    /// Whether `rule` is switched on.
    pub fn contains(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub(crate) fn toggled(self, rule: Rule) -> Self {
        Self(self.0 ^ 1 << rule as u8)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.contains(rule))
    }

    #[inline]
    pub(crate) fn first_to_cut(self, now: &Situation<'_>) -> Option<Rule> {
        self.iter().find(|rule| rule.cuts(now))
    }

    /// Reads `none`, `all`, or names separated by commas.
    pub(crate) fn parse(list: &str) -> Result<Self, String> {
        match list.trim() {
            "none" => Ok(Self::NONE),
            "all" => Ok(Self::ALL),
            list => list.split(',').map(str::trim).try_fold(Self::NONE, |rules, name| {
                let rule = Rule::ALL.into_iter().find(|rule| rule.name() == name);
                rule.map(|rule| rules.with(rule)).ok_or_else(|| {
                    let names = Rule::ALL.map(Rule::name).join(", ");
                    format!("{name:?} is not a rule: give `none`, `all`, or a list of {names}")
                })
            }),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::NONE.with(Rule::Parity).with(Rule::Distance)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.pad("none"),
            Self::ALL => f.pad("all"),
            _ => f.pad(&self.iter().map(Rule::name).collect::<Vec<_>>().join(",")),
        }
    }
}
