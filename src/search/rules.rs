//! The pruning rules. Each one proves that no walk from here is on the door on time.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Situation;
use crate::catalogue::say;
use crate::maze::Blocks;

/// A reason to give up on a branch of the depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// The user of the program has typed the rule in this slot.
    #[doc(hidden)]
    Typed(Slot),
    /// The move mirrors an earlier one.
    #[doc(hidden)]
    Mirror,
    /// The search has been in this state before.
    #[doc(hidden)]
    Memo,
    /// A memo that is wrong on purpose takes the state for an earlier one.
    #[doc(hidden)]
    #[strum(serialize = "memo")]
    LooseMemo,
    /// No route from here can beat the best so far.
    #[doc(hidden)]
    Bound,
    /// The node lies beyond the limit of this round of deepening.
    #[doc(hidden)]
    Limit,
}

/// One of the places for a typed rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u8);

impl Slot {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn key(self) -> u8 {
        Rule::Typed(self).key()
    }
}

impl Rule {
    /// The built-in rules are tested in this order, and the typed ones after them.
    pub(crate) const ALL: [Self; 5] =
        [Self::Parity, Self::Count, Self::Distance, Self::Route, Self::Room];

    /// The name in flags and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Parity => 0,
            Self::Count => 1,
            Self::Distance => 2,
            Self::Route => 3,
            Self::Room => 4,
            Self::Typed(slot) => Self::ALL.len() + slot.index(),
            Self::Mirror => 9,
            Self::Memo => 10,
            Self::LooseMemo => 11,
            Self::Bound => 12,
            Self::Limit => 13,
        }
    }

    /// This digit switches one of the five or a typed rule, which is known by it.
    pub(crate) fn key(self) -> u8 {
        1 + self.index() as u8
    }

    pub(crate) fn slot(self) -> Option<Slot> {
        if let Self::Typed(slot) = self { Some(slot) } else { None }
    }

    pub(crate) fn may_be_wrong(self) -> bool {
        matches!(self, Self::Typed(_) | Self::LooseMemo)
    }

    /// Only the five can tell from the present alone. The others are tested by their search.
    #[inline(always)]
    pub(crate) fn cuts(self, now: &Situation<'_>) -> bool {
        match self {
            Self::Parity => now.secs.abs_diff(now.dist()) % 2 == 1,
            Self::Count => now.count() < now.secs,
            Self::Distance => now.dist() > now.secs,
            Self::Route => now.route().is_none_or(|moves| moves > now.secs),
            Self::Room => u64::from(now.room().len()) < now.secs,
            _ => false,
        }
    }

    /// Testing such a rule takes a flood of the maze.
    pub(super) fn floods(self) -> bool {
        matches!(self, Self::Route | Self::Room)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A value for each rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerRule<T>([T; 14]);

impl<T> Index<Rule> for PerRule<T> {
    type Output = T;

    fn index(&self, rule: Rule) -> &T {
        &self.0[rule.index()]
    }
}

impl<T> IndexMut<Rule> for PerRule<T> {
    fn index_mut(&mut self, rule: Rule) -> &mut T {
        &mut self.0[rule.index()]
    }
}

/// A set of [`Rule`]s. The default is the classic pair, parity and distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(u16);

impl Rules {
    /// No pruning.
    pub const NONE: Self = Self(0);
    /// Parity, count, distance, route and room: these five, for good.
    pub const ALL: Self = Self(0b11111);

    /// This set and one more rule.
    #[must_use]
    pub fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule.index())
    }

    /// Whether `rule` is switched on.
    pub fn contains(self, rule: Rule) -> bool {
        self.0 >> rule.index() & 1 == 1
    }

    pub(crate) fn toggled(self, rule: Rule) -> Self {
        Self(self.0 ^ 1 << rule.index())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.contains(rule))
    }

    #[inline(always)]
    pub(crate) fn first_to_cut(self, now: &Situation<'_>) -> Option<Rule> {
        // Spelt out, as a loop over them is not unrolled and takes a fifth of the whole search.
        let test = |rule| (self.contains(rule) && Rule::cuts(rule, now)).then_some(rule);
        (test(Rule::Parity).or_else(|| test(Rule::Count)).or_else(|| test(Rule::Distance)))
            .or_else(|| test(Rule::Route))
            .or_else(|| test(Rule::Room))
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
                    say!("not-a-rule", name = format!("{name:?}"), names)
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
