//! How a command fails, and its exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::catalogue::{cause, say};
use crate::files::{FileFault, OutputError};
use crate::text::printable;

pub(crate) enum CommandError {
    BadInput(FileFault),
    /// The input has not even a damaged maze. In a folder, that is no fault.
    NoMaze(FileFault),
    /// The command has said what is wrong already.
    Reported,
    Usage(String),
    /// Bad usage too, with a caret under the fault.
    BadRule(String),
    Undecided(String),
    Output(io::Error),
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<FileFault> for CommandError {
    fn from(fault: FileFault) -> Self {
        Self::BadInput(fault)
    }
}

impl From<OutputError> for CommandError {
    fn from(refusal: OutputError) -> Self {
        match refusal {
            OutputError::Protected(message) => Self::Usage(message),
            OutputError::Failed(fault) => Self::BadInput(fault),
        }
    }
}

impl CommandError {
    pub(crate) fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported => return ExitCode::FAILURE,
            Self::BadInput(fault) | Self::NoMaze(fault) => (fault.to_string(), 1),
            Self::Output(error) => (say!("cli-error", message = printable(&cause(&error))), 1),
            Self::Usage(message) => (say!("cli-error", message), 2),
            Self::BadRule(message) => (message, 2),
            Self::Undecided(message) => (say!("cli-error", message), 3),
        };
        tell(&message);
        ExitCode::from(code)
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
