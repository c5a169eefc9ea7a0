//! What a lesson or a case is called.

use std::fmt;

use crate::catalogue::{Text, say};
use crate::text::{clipped, printable_name, width};

#[derive(Clone)]
pub(crate) struct Title {
    pub name: Text,
    /// A file of several cases needs the case's number said, and how many there are.
    pub case: Option<(usize, usize)>,
    pub is_edited: bool,
}

impl Title {
    pub(crate) fn new(name: impl Into<Text>) -> Self {
        Self { name: name.into(), case: None, is_edited: false }
    }

    /// A lesson's title is handed out, where the teacher's folders mean nothing.
    pub(crate) fn without_folders(self) -> Self {
        Self { name: printable_name(self.name.to_string().as_ref()).into(), ..self }
    }

    /// Clips the name rather than the case's number, which is what tells a file's cases apart.
    pub(crate) fn clipped(&self, cells: usize) -> String {
        const SHORTEST_NAME: usize = 4;
        match (cells.checked_sub(width(&self.with(&"", None))), self.case) {
            (Some(room @ SHORTEST_NAME..), Some(_)) => {
                self.with(&clipped(&self.name.to_string(), room), None)
            }
            _ => clipped(&self.to_string(), cells),
        }
    }

    /// Gives the title with this name, and with `gap` in place of the case's number.
    pub(super) fn with(&self, name: &dyn fmt::Display, gap: Option<char>) -> String {
        let title = self.case.map_or(name.to_string(), |(case, cases)| {
            say!("case-of", name, case = gap.map_or(case.to_string(), String::from), cases)
        });
        if self.is_edited { say!("edited", title) } else { title }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with(&self.name, None))
    }
}
