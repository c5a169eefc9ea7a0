//! Which panels stand beside the maze.

use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CodeLanguage {
    #[default]
    Pseudocode,
    Cpp,
    Python,
}

impl CodeLanguage {
    pub(crate) const REAL: [Self; 2] = [Self::Cpp, Self::Python];

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Pseudocode => Self::Cpp,
            Self::Cpp => Self::Python,
            Self::Python => Self::Pseudocode,
        }
    }
}

/// A part of the screen that a lesson may leave out. It has this name in `lessons.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Tree,
    Code,
    #[strum(serialize = "rules")]
    Switches,
    Counters,
    Times,
    Legend,
}

/// The parts that are shown where there is room for them. By default, that is all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts(u8);

impl Parts {
    pub(crate) fn has(self, part: Part) -> bool {
        self.0 >> part as u8 & 1 == 1
    }

    pub(crate) fn add(&mut self, part: Part) {
        self.0 |= 1 << part as u8;
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self(parts.into_iter().fold(0, |bits, part| bits | 1 << part as u8))
    }
}

impl Default for Parts {
    fn default() -> Self {
        Part::iter().collect()
    }
}

/// What a key can give the side of the screen over to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Code,
    Details,
    Savings,
    Tree,
}

/// All that `view` says in `lessons.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Panels {
    pub parts: Parts,
    pub lead: Option<Panel>,
    pub language: CodeLanguage,
}

const LEADS: [(&str, Panel, CodeLanguage); 6] = [
    ("large-tree", Panel::Tree, CodeLanguage::Pseudocode),
    ("savings", Panel::Savings, CodeLanguage::Pseudocode),
    ("details", Panel::Details, CodeLanguage::Pseudocode),
    ("pseudocode", Panel::Code, CodeLanguage::Pseudocode),
    ("cpp", Panel::Code, CodeLanguage::Cpp),
    ("python", Panel::Code, CodeLanguage::Python),
];

impl Panels {
    pub(crate) const NONE: Self =
        Self { parts: Parts(0), lead: None, language: CodeLanguage::Pseudocode };

    pub(crate) fn known_names() -> impl Iterator<Item = &'static str> {
        let leads = LEADS.map(|(name, ..)| name);
        Part::iter().map(Into::into).chain(leads).chain(["all", "none"])
    }

    /// Adds one of the known names. Returns `None` if that is a second panel to lead.
    pub(crate) fn with(mut self, name: &str) -> Option<Self> {
        for part in Part::iter().filter(|part| name == <&str>::from(*part) || name == "all") {
            self.parts.add(part);
        }
        match LEADS.into_iter().find(|lead| lead.0 == name) {
            Some(_) if self.lead.is_some() => None,
            Some((_, lead, language)) => Some(Self { lead: Some(lead), language, ..self }),
            None => Some(self),
        }
    }

    pub(crate) fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = match self.parts == Parts::default() {
            true => vec!["all"],
            false => Part::iter().filter(|&it| self.parts.has(it)).map(Into::into).collect(),
        };
        let lead = LEADS.into_iter().find(|&(_, lead, language)| {
            Some(lead) == self.lead && (lead != Panel::Code || language == self.language)
        });
        names.extend(lead.map(|(name, ..)| name));
        names
    }
}
