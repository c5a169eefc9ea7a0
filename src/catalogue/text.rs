//! Words that are kept, and so must be able to follow a change of language.

use std::fmt::{self, Display};

use super::{Lang, Sentence};

/// It displays in the language that is being spoken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    /// In each of `Lang::ALL`.
    Written([String; Lang::ALL.len()]),
    /// A message of the catalogue, with its arguments.
    Said(Sentence<'static>, Vec<(&'static str, Text)>),
}

impl Text {
    pub(crate) fn in_every_language(words: impl Fn() -> String) -> Self {
        Self::Written(Lang::ALL.map(|lang| lang.during(&words)))
    }

    /// Returns the message and then each of its attributes, as `forms!` does.
    pub(crate) fn forms(&self) -> Vec<String> {
        let Self::Said(sentence, arguments) = self else { return vec![self.to_string()] };
        let arguments = arguments.iter().map(|(name, value)| (*name, value as &dyn Display));
        sentence.forms_with(&arguments.collect::<Vec<_>>())
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Written(all) if all.iter().all(String::is_empty))
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Written(Default::default())
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::Written(Lang::ALL.map(|_| words.clone()))
    }
}

/// An `io::Error` can carry it, and then follows the language too.
impl std::error::Error for Text {}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written(all) => f.write_str(&all[Lang::current() as usize]),
            Self::Said(sentence, arguments) => {
                let arguments =
                    arguments.iter().map(|(name, value)| (*name, value as &dyn Display));
                f.write_str(&sentence.with(&arguments.collect::<Vec<_>>()))
            }
        }
    }
}
