//! What is wrong with a file. It is put into words only when it is shown, so it follows the language.

use std::fmt::{self, Display};
use std::io;

use crate::catalogue::{Text, cause, say};
use crate::format::Diagnostic;

/// It displays as the whole message, with the faulty line and a caret if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileFault {
    pub name: String,
    scope: FaultScope,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum FaultScope {
    File(Text),
    Line(Diagnostic),
}

impl FileFault {
    pub(crate) fn of_file(name: &str, message: impl Into<Text>) -> Self {
        Self { name: name.into(), scope: FaultScope::File(message.into()) }
    }

    pub(crate) fn of_error(name: &str, error: &io::Error) -> Self {
        Self::of_file(name, Text::in_every_language(|| cause(error)))
    }

    pub(crate) fn located(name: &str, diagnostic: &Diagnostic) -> Self {
        Self { name: name.into(), scope: FaultScope::Line(diagnostic.clone()) }
    }

    /// Gives the message in one line.
    pub(crate) fn brief(&self) -> String {
        match &self.scope {
            FaultScope::File(message) => format!("{}: {message}", self.name),
            FaultScope::Line(diagnostic) => format!("{}:{diagnostic}", self.name),
        }
    }
}

impl Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.scope {
            FaultScope::File(_) => say!("cli-error", message = self.brief()),
            FaultScope::Line(diagnostic) => diagnostic.render(&self.name),
        })
    }
}
