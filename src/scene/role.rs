//! What a block is doing, and what is written on it.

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
    /// Shaded by arrival time, from 0 to `SHADES - 1`.
    Settled(u8),
    BeatenGuard,
    Guard,
    Sunk,
    /// A block that was cut, while its parent is on the walk.
    CutMark,
    /// Reached later than it could be, by `naive`.
    TooLate,
    Frontier,
    Fighting,
    WrongRoute,
    Route,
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
            Self::Floor | Self::Odd => ' ',
            Self::Rubble => '=',
            Self::Wall => '#',
            Self::Even | Self::Proof => ':',
            Self::Settled(_) | Self::BeatenGuard => '.',
            Self::Guard => 'x',
            Self::Sunk => '~',
            Self::CutMark => '/',
            Self::TooLate | Self::WrongRoute => '?',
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
        matches!(self, Self::Fighting | Self::Route | Self::Current | Self::DeadEnd | Self::Cut)
    }
}

/// The words on a block, in ASCII. A painter shows as much as the block has room for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    /// For a block with room for two lines: a symbol or number, and a word under it.
    main: String,
    caption: String,
    /// For a block with one line: the whole meaning, then the least that will do.
    brief: String,
    tiny: &'static str,
}

impl Label {
    pub(crate) fn symbol(symbol: &'static str) -> Self {
        Self::new(symbol, symbol)
    }

    /// `tiny` is at most two characters.
    pub(crate) fn new(main: impl Into<String>, tiny: &'static str) -> Self {
        let main = main.into();
        Self { brief: main.clone(), main, caption: String::new(), tiny }
    }

    /// Shorter forms may follow, each after a `|`.
    pub(crate) fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    pub(crate) fn brief(self, brief: impl Into<String>) -> Self {
        Self { brief: brief.into(), ..self }
    }

    /// The main line and the caption for a block of this many characters and lines.
    /// The main line may take two characters, whatever the width.
    pub(crate) fn fitted(&self, width: usize, lines: usize) -> (&str, &str) {
        let fits = |text: &&str| !text.is_empty() && text.len() <= width;
        let caption = self.caption.split('|').find(fits).filter(|_| lines > 1);
        let main = if caption.is_some() { &self.main } else { &self.brief };
        (Some(main.as_str()).filter(fits).unwrap_or(self.tiny), caption.unwrap_or_default())
    }
}
