//! One maze file, read whole for the viewer.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::Shelf;
use crate::catalogue::{cause, say};
use crate::format::{Diagnostic, Reader, Warnings};
use crate::maze::Puzzle;

const MAX_BYTES: u64 = 256 << 20;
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

/// Something wrong with a file, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub name: String,
    /// One line, and the whole message.
    pub brief: String,
    pub full: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.full)
    }
}

impl std::error::Error for Fault {}

impl Fault {
    pub(crate) fn located(name: &str, diagnostic: &Diagnostic) -> Self {
        Self {
            name: name.into(),
            brief: format!("{name}:{diagnostic}"),
            full: diagnostic.render(name),
        }
    }

    pub(crate) fn of_error(name: &str, error: &io::Error) -> Self {
        Self::of_file(name, cause(error))
    }

    pub(crate) fn of_file(name: &str, cause: impl Display) -> Self {
        let brief = format!("{name}: {cause}");
        Self { name: name.into(), full: say!("cli-error", message = brief), brief }
    }
}

#[derive(Clone)]
pub(crate) struct MazeFile {
    pub name: String,
    pub origin: Origin,
    pub shelf: Shelf,
    /// `None` until the file has been read.
    pub contents: Option<Arc<Contents>>,
}

impl MazeFile {
    pub(crate) fn new(name: String, origin: Origin) -> Self {
        Self { name, origin, shelf: Shelf::Named, contents: None }
    }

    pub(crate) fn cases(&self) -> &[Puzzle] {
        self.contents.as_ref().map_or(&[], |contents| &contents.cases)
    }

    /// `None` if the file has been read, and still looks as it did.
    pub(crate) fn read_if_changed(&self) -> Option<Contents> {
        let now = self.origin.path().and_then(stamp);
        let unchanged = self.contents.as_ref().is_some_and(|contents| contents.stamp == now);
        (!unchanged).then(|| Contents::read(&self.name, &self.origin))
    }

    pub(crate) fn can_be_read_again(&self) -> bool {
        match self.origin {
            Origin::Path(_) => self.contents.as_ref().is_some_and(|it| it.stamp.is_some()),
            Origin::Stdin => false,
            Origin::BuiltIn(_) | Origin::Pasted(_) => true,
        }
    }

    pub(crate) fn warning(&self) -> Option<String> {
        self.contents.as_ref()?.warnings.summary(&self.name)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.contents.as_ref()?.fault.as_ref()
    }
}

/// What tells one version of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub bytes: u64,
    modified: Option<SystemTime>,
    /// Two saves can fall within one tick of the file system's clock, but each makes a new file.
    #[cfg(unix)]
    inode: u64,
}

#[derive(Default)]
pub(crate) struct Contents {
    /// The cases before the fault, if there is one.
    pub cases: Vec<Puzzle>,
    pub fault: Option<Fault>,
    /// It could be read, and has not even a damaged maze.
    pub holds_no_maze: bool,
    pub warnings: Warnings,
    pub skipped_text: bool,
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
            |error| Self { fault: Some(Fault::of_error(name, &error)), ..Self::default() };
        Self { stamp, ..contents.unwrap_or_else(unreadable) }
    }

    pub(super) fn parse(name: &str, input: impl Read) -> io::Result<Self> {
        let mut input = input.take(MAX_BYTES + 1);
        let mut reader = Reader::new(&mut input);
        let mut contents = Self::default();
        for case in &mut reader {
            match case {
                Ok(_) if contents.cases.len() == MAX_CASES => {
                    return Err(io::Error::other(say!("file-too-many-cases", cases = MAX_CASES)));
                }
                Ok(puzzle) => contents.cases.push(puzzle),
                Err(diagnostic) => contents.fault = Some(Fault::located(name, &diagnostic)),
            }
        }
        contents.holds_no_maze = !reader.met_a_maze();
        contents.skipped_text = reader.skipped_text();
        contents.warnings = reader.all_warnings().clone();
        if input.limit() == 0 { Err(too_large()) } else { Ok(contents) }
    }
}

fn too_large() -> io::Error {
    io::Error::other(say!("file-too-large"))
}

/// `None` for anything but a regular file, as a pipe cannot be read twice.
pub(crate) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    Some(Stamp {
        bytes: metadata.len(),
        modified: metadata.modified().ok(),
        #[cfg(unix)]
        inode: std::os::unix::fs::MetadataExt::ino(&metadata),
    })
}

/// Opens a file for reading. A folder is refused here, not at the first read.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::other(say!("file-is-folder")));
    }
    File::open(path)
}

/// Reads a whole file. One of more than `most` bytes is an error of the kind `FileTooLarge`.
pub(crate) fn read_at_most(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (open(path)?, Vec::new());
    // A pipe or a growing file has more than its size tells.
    if file.metadata()?.len() > most || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        let message = say!("file-over-limit", mebibytes = most >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}
