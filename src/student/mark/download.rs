//! The files of a folder or a zip, with the zips inside it opened. Nothing is unpacked to disk.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::catalogue::{cause, say};
use crate::files::{natural_order, read_capped};
use crate::student::build::{LARGEST_SOURCE, Language, source_text};
use crate::text::printable;

const DEEPEST_FOLDER: usize = 16;
const DEEPEST_ZIP: usize = 4;
/// How much may be read from the whole class, and from each zip inside it.
const MOST_IN_CLASS: u64 = 8 << 30;
const MOST_IN_ZIP: u64 = 256 << 20;
/// Each entry counts as this many bytes more, so that their number is limited too.
const COST_OF_ENTRY: u64 = 4 << 10;

pub(super) struct DownloadEntry {
    /// Its folders and its name. A zip counts as a folder.
    pub path: Vec<String>,
    pub content: Content,
    /// `None` for an entry of a zip.
    pub on_disk: Option<PathBuf>,
}

pub(super) enum Content {
    /// A source file or a header.
    Code(Vec<u8>),
    Folder,
    /// It may hold a program, but this is why it cannot be read.
    Unreadable(String),
    /// It leads out of the submission, so it is not followed.
    Link,
    /// An earlier marking wrote it.
    Output,
    Other,
}

/// How many bytes may still be read.
struct Allowance(u64);

/// In natural order. `is_output` knows the files and folders that marking itself has written.
pub(super) fn read(
    class: &Path,
    is_output: &dyn Fn(&Path) -> bool,
) -> io::Result<Vec<DownloadEntry>> {
    let mut allowance = Allowance(MOST_IN_CLASS);
    let mut entries = if class.metadata()?.is_dir() {
        read_folder(class, is_output, &mut allowance)?
    } else if class.is_file() && extension(&class.to_string_lossy()) == "zip" {
        read_zip(BufReader::new(File::open(class)?), &[], 1, &mut allowance)?
    } else {
        return Err(io::Error::other(say!("download-of-other-kind")));
    };
    entries.sort_by_cached_key(|entry| {
        Vec::from_iter(entry.path.iter().map(|name| (natural_order(name), name.clone())))
    });
    Ok(entries)
}

fn read_folder(
    class: &Path,
    is_output: &dyn Fn(&Path) -> bool,
    allowance: &mut Allowance,
) -> io::Result<Vec<DownloadEntry>> {
    class.read_dir()?;
    let is_wanted = |it: &DirEntry| !is_litter(&it.file_name().to_string_lossy());
    let mut entries = Vec::new();
    for found in WalkDir::new(class)
        .min_depth(1)
        .max_depth(DEEPEST_FOLDER)
        .into_iter()
        .filter_entry(is_wanted)
    {
        let file = found
            .as_ref()
            .map_or_else(|error| error.path().unwrap_or(class), DirEntry::path)
            .to_owned();
        let parts = file.strip_prefix(class).unwrap_or(&file);
        let path = Vec::from_iter(parts.iter().map(|it| source_text(it.as_encoded_bytes())));
        allowance.spend(COST_OF_ENTRY)?;
        let content = match found {
            Err(error) => {
                Content::unreadable(&error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
            }
            Ok(found) if found.path_is_symlink() && !is_file_of_same_student(class, parts) => {
                Content::Link
            }
            Ok(_) if is_output(&file) => Content::Output,
            Ok(found) if file.is_dir() && found.depth() == DEEPEST_FOLDER => {
                Content::Unreadable(say!("download-too-deep"))
            }
            Ok(_) if file.is_dir() => Content::Folder,
            // Opening a pipe would wait for ever.
            Ok(_) if !file.is_file() => Content::Other,
            Ok(_) => read_file(|| File::open(&file), &path, 0, allowance, &mut entries)?,
        };
        entries.push(DownloadEntry { path, content, on_disk: Some(file) });
    }
    Ok(entries)
}

/// The class may lie in wrappers, so only the link's own folder is sure to be the same student's.
fn is_file_of_same_student(class: &Path, link: &Path) -> bool {
    let (target, folder) =
        (class.join(link).canonicalize(), link.parent().filter(|it| *it != Path::new("")));
    let folder = folder.and_then(|it| class.join(it).canonicalize().ok());
    target.is_ok_and(|it| it.is_file() && folder.is_some_and(|folder| it.starts_with(folder)))
}

fn read_zip(
    zip: impl Read + Seek,
    at: &[String],
    depth: usize,
    allowance: &mut Allowance,
) -> io::Result<Vec<DownloadEntry>> {
    let not_a_zip = |error| io::Error::other(say!("download-bad-zip", error));
    let mut zip = ZipArchive::new(zip).map_err(not_a_zip)?;
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        allowance.spend(COST_OF_ENTRY)?;
        let header = zip.by_index_data(index).map_err(not_a_zip)?;
        let (name, is_link) = (source_text(header.name_raw()), header.is_symlink());
        // As in `unzip`, a name loses what would lead out of the folder.
        let parts = name.split(['/', '\\']).filter(|it| !["", ".", ".."].contains(it));
        let path = Vec::from_iter(at.iter().cloned().chain(parts.map(String::from)));
        if path.len() == at.len() || path.iter().any(|it| is_litter(it)) {
            continue;
        }
        let content = if name.ends_with(['/', '\\']) {
            Content::Folder
        } else if is_link {
            Content::Link
        } else if path.len() > DEEPEST_FOLDER {
            Content::Unreadable(say!("download-too-deep"))
        } else {
            read_file(
                || zip.by_index(index).map_err(not_a_zip),
                &path,
                depth,
                allowance,
                &mut entries,
            )?
        };
        entries.push(DownloadEntry { path, content, on_disk: None });
    }
    Ok(entries)
}

/// A zip adds what it holds to `entries`. Only the end of the allowance is an error, as one
/// student's damaged file must not stop the class.
fn read_file<R: Read>(
    open: impl FnOnce() -> io::Result<R>,
    path: &[String],
    depth: usize,
    allowance: &mut Allowance,
    entries: &mut Vec<DownloadEntry>,
) -> io::Result<Content> {
    const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
    const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
    let (name, mut own) = (&path[path.len() - 1], Allowance(MOST_IN_ZIP));
    let content = match extension(name).as_str() {
        "zip" if depth == DEEPEST_ZIP => Err(io::Error::other(say!("download-too-deep"))),
        "zip" => open().and_then(|zip| own.read(zip, MOST_IN_ZIP)).and_then(|bytes| {
            entries.extend(read_zip(Cursor::new(bytes), path, depth + 1, &mut own)?);
            Ok(Content::Folder)
        }),
        kind if HEADERS.contains(&kind) || Language::of(name.as_ref()).is_some() => {
            open().and_then(|file| own.read(file, LARGEST_SOURCE)).map(Content::Code)
        }
        kind if OTHER_ARCHIVES.contains(&kind) => {
            Err(io::Error::other(say!("download-other-archive")))
        }
        _ => Ok(Content::Other),
    };
    allowance.spend(MOST_IN_ZIP - own.0)?;
    Ok(content.unwrap_or_else(|error| Content::unreadable(&error)))
}

impl Content {
    fn unreadable(error: &io::Error) -> Self {
        Self::Unreadable(printable(&cause(error)))
    }
}

impl Allowance {
    fn spend(&mut self, bytes: u64) -> io::Result<()> {
        let left = self.0.checked_sub(bytes);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or_else(|| io::Error::other(say!("download-too-large")))
    }

    fn read(&mut self, file: impl Read, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let outcome = read_capped(file, most, &mut bytes);
        self.spend(bytes.len() as u64)?;
        if outcome? { Ok(bytes) } else { Err(io::Error::other(say!("source-too-large"))) }
    }
}

/// In lower case, or empty.
pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, it)| it.to_lowercase()).unwrap_or_default()
}

/// What systems, editors and build tools leave behind.
fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 8] = [
        "__MACOSX",
        "__pycache__",
        "CMakeFiles",
        "venv",
        "site-packages",
        "node_modules",
        "Thumbs.db",
        "desktop.ini",
    ];
    name.starts_with('.') || name.starts_with("~$") || NAMES.contains(&name)
}
