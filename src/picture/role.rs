//! What a block is doing.

/// Listed from the least important to the most, which decides what a shrunken picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Floor,
    /// In a shrunken picture, part wall and part floor.
    Rubble,
    Wall,
    /// The parity overlay's checkerboard.
    Even,
    Odd,
    /// Lit by an overlay.
    Proof,
    /// The dog has just gone back from it.
    Risen,
    /// Shaded by arrival time, from 0 to `SHADES - 1`.
    Settled(u8),
    BeatenGuard,
    Guard,
    Sunk,
    /// Sunk, after the walk could no longer work.
    Hopeless,
    /// Reached later than it could be, by `naive`.
    TooLate,
    Frontier,
    Fighting,
    WrongRoute,
    Route,
    GuardOnRoute,
    Start,
    Goal,
    /// The dog, or the block that has just left the queue.
    Current,
    DeadEnd,
    Cut,
}

impl Role {
    pub(crate) const SHADES: u8 = 6;

    /// The character that stands for the role where there is no colour.
    pub(crate) fn pattern(self) -> char {
        match self {
            Self::Floor | Self::Odd | Self::Risen => ' ',
            Self::Rubble => '=',
            Self::Wall => '#',
            Self::Even | Self::Proof => ':',
            Self::Settled(_) | Self::BeatenGuard => '.',
            Self::Guard | Self::GuardOnRoute => 'x',
            Self::Sunk => '~',
            Self::Hopeless | Self::TooLate | Self::WrongRoute => '?',
            Self::Frontier => '+',
            Self::Fighting | Self::Cut => '!',
            Self::Route => '*',
            Self::Start => 'S',
            Self::Goal => 'D',
            Self::Current => '@',
            Self::DeadEnd => '-',
        }
    }

    /// Whether the role is shown in reverse where there is no colour.
    pub(crate) fn stands_out(self) -> bool {
        matches!(
            self,
            Self::Sunk
                | Self::Hopeless
                | Self::Frontier
                | Self::Fighting
                | Self::Route
                | Self::GuardOnRoute
        ) || self >= Self::Current
    }
}
