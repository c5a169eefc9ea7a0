//! One maze file, read whole for the viewer.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::read::{Stamp, open, stamp};
use super::{FileFault, Placement};
use crate::catalogue::{Text, keep};
use crate::format::{Reader, Warnings};
use crate::maze::Puzzle;

pub(super) const MAX_BYTES: u64 = 256 << 20;
/// A tiny case takes ten times its size in memory, so the size alone does not bound it.
const MAX_CASES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    BuiltIn(&'static [u8]),
    Path(PathBuf),
    Stdin,
    Pasted(Arc<str>),
}

impl Origin {
    pub(crate) const STDIN_NAME: &str = "<stdin>";

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct MazeFile {
    pub name: String,
    pub origin: Origin,
    pub placement: Placement,
    /// This is `None` until the file has been read.
    pub contents: Option<Arc<Contents>>,
}

impl MazeFile {
    pub(crate) fn new(name: String, origin: Origin) -> Self {
        Self { name, origin, placement: Placement::Named, contents: None }
    }

    pub(crate) fn cases(&self) -> &[Puzzle] {
        self.contents.as_ref().map_or(&[], |contents| &contents.cases)
    }

    /// Returns `None` if the file has been read, and still looks as it did.
    pub(crate) fn read_if_changed(&self) -> Option<Contents> {
        let now = self.origin.path().and_then(stamp);
        let unchanged = self.contents.as_ref().is_some_and(|contents| contents.stamp == now);
        (!unchanged).then(|| Contents::read(&self.name, &self.origin))
    }

    pub(crate) fn warning(&self) -> Option<Text> {
        let warnings = &self.contents.as_ref().filter(|it| it.warnings.count > 0)?.warnings;
        Some(Text::in_every_language(|| warnings.summary(&self.name).unwrap_or_default()))
    }

    pub(crate) fn fault(&self) -> Option<&FileFault> {
        self.contents.as_ref()?.fault.as_ref()
    }
}

#[derive(Default)]
pub(crate) struct Contents {
    /// If there is a fault, these are the cases before it.
    pub cases: Vec<Puzzle>,
    pub fault: Option<FileFault>,
    /// The file could be read, and has not even a damaged maze.
    pub holds_no_maze: bool,
    pub warnings: Warnings,
    pub stamp: Option<Stamp>,
}

impl Contents {
    pub(crate) fn read(name: &str, origin: &Origin) -> Self {
        let stamp = origin.path().and_then(stamp);
        let contents = match origin {
            _ if stamp.is_some_and(|file| file.bytes > MAX_BYTES) => Err(too_large()),
            Origin::BuiltIn(bytes) => Self::parse(name, *bytes),
            Origin::Path(path) => open(path).and_then(|file| Self::parse(name, file)),
            Origin::Stdin => Self::parse(name, io::stdin().lock()),
            Origin::Pasted(text) => Self::parse(name, text.as_bytes()),
        };
        let unreadable =
            |error| Self { fault: Some(FileFault::of_error(name, &error)), ..Self::default() };
        Self { stamp, ..contents.unwrap_or_else(unreadable) }
    }

    /// A judge's file can be large, so it is parsed as it streams in and never held whole.
    pub(super) fn parse(name: &str, input: impl Read) -> io::Result<Self> {
        let mut input = input.take(MAX_BYTES + 1);
        let mut reader = Reader::new(&mut input);
        let mut contents = Self::default();
        for case in &mut reader {
            match case {
                Ok(_) if contents.cases.len() == MAX_CASES => {
                    return Err(io::Error::other(keep!("file-too-many-cases", cases = MAX_CASES)));
                }
                Ok(puzzle) => contents.cases.push(puzzle),
                Err(diagnostic) => contents.fault = Some(FileFault::located(name, &diagnostic)),
            }
        }
        contents.holds_no_maze = !reader.met_a_maze();
        contents.warnings = reader.all_warnings().clone();
        if input.limit() == 0 { Err(too_large()) } else { Ok(contents) }
    }
}

fn too_large() -> io::Error {
    io::Error::other(keep!("file-too-large"))
}
