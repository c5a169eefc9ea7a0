//! What a block is doing.

/// Listed from the least important to the most, which decides what a shrunken picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Floor,
    /// In a shrunken picture, it is part wall and part floor.
    Rubble,
    /// It lies beyond the horizon of a round of deepening.
    Beyond,
    Wall,
    /// The search remembers it: it is in a memo, or it is a mirror's twin.
    Noted,
    /// These are the two colours of the parity proof.
    Even,
    Odd,
    /// A proof counts on it.
    Proof,
    /// A proof leaves it out, as it is a dead end or too far.
    Useless,
    /// The dog has just gone back from it.
    Risen,
    /// It is shaded by its second, from 0 to `SHADES - 1`.
    Settled(u8),
    BeatenGuard,
    Guard,
    Sunk,
    /// It sank after the walk could no longer work.
    Hopeless,
    /// It sank under a walk that works.
    SunkOnRoute,
    /// It is reached later than it could be.
    TooLate,
    Frontier,
    Fighting,
    WrongRoute,
    Route,
    Start,
    Goal,
    /// The dog is on it, or it has just left the queue.
    Current,
    Found,
    /// The walk ends on it, too early or too late.
    Failed,
    Cut,
}

impl Role {
    pub(crate) const SHADES: u8 = 6;

    /// Returns the character that stands for the role where a block is one cell and has no colour.
    pub(crate) fn pattern(self) -> char {
        match self {
            Self::Floor | Self::Odd | Self::Risen => ' ',
            Self::Rubble => '=',
            Self::Beyond => '/',
            Self::Wall => '#',
            Self::Even | Self::Proof => ':',
            Self::Settled(_) | Self::BeatenGuard | Self::Noted => '.',
            Self::Guard => 'x',
            Self::Sunk => '~',
            Self::Hopeless | Self::TooLate | Self::WrongRoute => '?',
            Self::Frontier => '+',
            Self::Fighting | Self::Cut => '!',
            Self::Route | Self::SunkOnRoute | Self::Found => '*',
            Self::Start => 'S',
            Self::Goal => 'D',
            Self::Current => '@',
            Self::Useless | Self::Failed => '-',
        }
    }

    /// The block is gone, and only the trail shows where it was.
    pub(crate) fn is_sunk(self) -> bool {
        matches!(self, Self::Sunk | Self::Hopeless | Self::SunkOnRoute)
    }

    /// Somebody stands on the block, and nothing is happening to it.
    pub(crate) fn is_idle_figure(self) -> bool {
        matches!(self, Self::Start | Self::Goal | Self::Guard)
    }

    /// It is shown in reverse where there is no colour.
    pub(crate) fn stands_out(self) -> bool {
        matches!(self, Self::Frontier | Self::Fighting | Self::Route) || self >= Self::Current
    }
}
