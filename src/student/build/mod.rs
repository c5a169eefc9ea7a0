//! From a source file to a program, in a private folder. The file itself is only read.

mod c;
pub(crate) mod functions;
mod java;
mod leniency;
mod python;
mod source;
pub(crate) mod tokens;
mod toolchain;

use std::io;

use tempfile::TempDir;

pub(crate) use self::source::{ALL_HEADERS, LARGEST_SOURCE, Language, Source, source_text};
pub(crate) use self::toolchain::{BuildError, Toolchains};
use super::process::{Program, private_folder};
use crate::catalogue::{Text, keep, say};
use crate::text::printable;

pub(crate) struct Built {
    pub program: Program,
    /// What was let pass, as the old judges would.
    pub notes: Vec<Text>,
    /// It is removed with this.
    _folder: TempDir,
}

impl Source {
    /// `flags` go to a C or C++ compiler, after the usual ones.
    pub(crate) fn build(
        &self,
        toolchains: &Toolchains,
        flags: &[&str],
    ) -> Result<Built, BuildError> {
        let (folder, toolchain) = (private_folder()?, toolchains.of(self.language)?);
        let mut notes = Vec::from_iter((!self.was_utf8).then(|| keep!("lenient-encoding")));
        let program = match self.language {
            Language::C | Language::Cpp => {
                c::build(self, toolchain, flags, folder.path(), &mut notes)
            }
            Language::Python => python::build(self, toolchain, folder.path()),
            Language::Java => java::build(self, toolchain, folder.path()),
        };
        let program = program.map_err(|error| match error {
            BuildError::Refused(_) if self.language != Language::Python => {
                self.full_width_sign().map_or(error, BuildError::Refused)
            }
            _ => error,
        })?;
        let program = program.reading([folder.path()]).reading(&self.readable);
        Ok(Built { program: program.with("ONLINE_JUDGE", "1"), notes, _folder: folder })
    }
}

impl Toolchains {
    /// Builds and runs a program that does nothing. If even that fails, then a failure in this
    /// language is the machine's and not the student's.
    pub(crate) fn prove(&self, language: Language) -> Result<(), BuildError> {
        let toolchain = self.of(language)?;
        let complaint = || -> io::Result<Option<String>> {
            Ok(match Source::doing_nothing(language).build(self, &[]) {
                Ok(built) => {
                    let output = built.program.run("", toolchain::TIME_TO_COMPILE)?;
                    (!output.ending.is_success()).then_some(output.complaints)
                }
                Err(BuildError::Io(error)) => return Err(error),
                Err(error) => Some(error.to_string()),
            })
        };
        let complaint = toolchain
            .complaint
            .get_or_init(|| complaint().unwrap_or_else(|it| Some(it.to_string())));
        super::process::fail_if_interrupted()?;
        let Some(said) = complaint else { return Ok(()) };
        let message = printable(said.lines().next().unwrap_or_default());
        Err(BuildError::NoTool(say!("toolchain-broken", language, message)))
    }
}
