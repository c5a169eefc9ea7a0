//! Which panels stand beside the maze.

/// A part of the screen that a lesson may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Tree,
    Code,
    Switches,
    Counters,
    Times,
    Legend,
}

impl Part {
    pub(crate) const ALL: [Self; 6] =
        [Self::Tree, Self::Code, Self::Switches, Self::Counters, Self::Times, Self::Legend];

    /// The name in `lessons.toml`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tree => "tree",
            Self::Code => "code",
            Self::Switches => "rules",
            Self::Counters => "counters",
            Self::Times => "times",
            Self::Legend => "legend",
        }
    }
}

/// The parts that are shown where there is room for them. By default, that is all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View(u8);

impl View {
    pub(crate) fn has(self, part: Part) -> bool {
        self.0 >> part as u8 & 1 == 1
    }

    pub(crate) fn add(&mut self, part: Part) {
        self.0 |= 1 << part as u8;
    }
}

impl FromIterator<Part> for View {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self(parts.into_iter().fold(0, |bits, part| bits | 1 << part as u8))
    }
}

impl Default for View {
    fn default() -> Self {
        Part::ALL.into_iter().collect()
    }
}
