//! The settings of a search, besides its rules. Each is declared here once: its flag, its key in
//! `lessons.toml`, its field in JSON and its rows in the menu all follow.

use std::fmt;

use strum::IntoEnumIterator;

use super::{Bound, Memo, Order, Origin, RescueStrategy};
use crate::catalogue::say;
use crate::maze::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Setting {
    Strategy,
    From,
    Bound,
    Order,
    Memo,
    Mirror,
}

/// One value of one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Strategy(RescueStrategy),
    From(Origin),
    Bound(Bound),
    Order(Order),
    Memo(Memo),
    Mirror(bool),
}

/// At most one choice for each setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices([Option<Choice>; Setting::ALL.len()]);

impl Setting {
    pub(crate) const ALL: [Self; 6] =
        [Self::Strategy, Self::From, Self::Bound, Self::Order, Self::Memo, Self::Mirror];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The default comes first. Of the orders of four letters, only the problem's usual one is listed.
    pub(crate) fn choices(self, problem: Problem) -> Vec<Choice> {
        match self {
            Self::Strategy => RescueStrategy::all().map(Choice::Strategy).collect(),
            Self::From => Origin::iter().map(Choice::From).collect(),
            Self::Bound => Bound::iter().map(Choice::Bound).collect(),
            Self::Order => {
                let orders = [Order::usual(problem)].into_iter().chain(Order::NAMED);
                orders.map(Choice::Order).collect()
            }
            Self::Memo => Memo::iter().filter(|it| it.suits(problem)).map(Choice::Memo).collect(),
            Self::Mirror => [false, true].map(Choice::Mirror).into(),
        }
    }

    /// Returns the choices of both problems, each once.
    pub(crate) fn every_choice(self) -> Vec<Choice> {
        let mut all = self.choices(Problem::Tempter);
        let others = self.choices(Problem::Rescue);
        all.extend(Vec::from_iter(others.into_iter().filter(|it| !all.contains(it))));
        all
    }

    pub(crate) fn parse(self, text: &str) -> Result<Choice, String> {
        let (name, all) = (text.trim().to_ascii_lowercase(), self.every_choice());
        if self == Self::Order {
            let names = Order::NAMED.map(|it| it.to_string()).join(", ");
            let unknown = || say!("not-an-order", name = text, names);
            return Order::parse(&name).map(Choice::Order).ok_or_else(unknown);
        }
        all.iter().copied().find(|choice| choice.to_string() == name).ok_or_else(|| {
            let names = Vec::from_iter(all.iter().map(Choice::to_string)).join(", ");
            say!("lesson-unknown-name", name = text, names)
        })
    }
}

impl Choice {
    pub(crate) fn setting(self) -> Setting {
        match self {
            Self::Strategy(_) => Setting::Strategy,
            Self::From(_) => Setting::From,
            Self::Bound(_) => Setting::Bound,
            Self::Order(_) => Setting::Order,
            Self::Memo(_) => Setting::Memo,
            Self::Mirror(_) => Setting::Mirror,
        }
    }

    /// Some search of this problem takes it.
    pub(crate) fn suits(self, problem: Problem) -> bool {
        match self {
            Self::Strategy(_) | Self::From(_) | Self::Bound(_) => problem == Problem::Rescue,
            Self::Order(_) => true,
            Self::Memo(memo) => memo.suits(problem),
            Self::Mirror(_) => problem == Problem::Tempter,
        }
    }

    pub(crate) fn is_default(self, problem: Problem) -> bool {
        self.setting().choices(problem)[0] == self
    }

    pub(crate) fn is_wrong_on_purpose(self) -> bool {
        match self {
            Self::Strategy(RescueStrategy::Wave(strategy)) => !strategy.is_exact(),
            _ => self == Self::Memo(Memo::Second),
        }
    }
}

/// It is written as in flags, JSON and `lessons.toml`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Strategy(strategy) => f.pad(strategy.name()),
            Self::From(origin) => f.pad(origin.into()),
            Self::Bound(bound) => f.pad(bound.into()),
            Self::Order(order) => order.fmt(f),
            Self::Memo(memo) => f.pad(memo.into()),
            Self::Mirror(is_on) => is_on.fmt(f),
        }
    }
}

impl Choices {
    pub(crate) fn iter(self) -> impl Iterator<Item = Choice> {
        self.0.into_iter().flatten()
    }

    pub(crate) fn get(self, setting: Setting) -> Option<Choice> {
        self.0[setting as usize]
    }

    pub(crate) fn with(mut self, choice: Choice) -> Self {
        self.0[choice.setting() as usize] = Some(choice);
        self
    }
}

/// Of two choices for one setting, the later stays.
impl FromIterator<Choice> for Choices {
    fn from_iter<I: IntoIterator<Item = Choice>>(choices: I) -> Self {
        choices.into_iter().fold(Self::default(), Self::with)
    }
}
