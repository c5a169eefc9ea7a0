//! Listing a folder and those below it.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::FileFault;
use super::spelling::Spellings;
use crate::catalogue::keep;
use crate::text::printable_path;

pub(crate) const LESSONS_FILE: &str = "lessons.toml";

#[derive(Default)]
pub(crate) struct Listing {
    /// They are in natural order, with a folder's own files before those of its subfolders.
    pub files: Vec<PathBuf>,
    pub lesson_files: Vec<PathBuf>,
    pub faults: Vec<FileFault>,
}

/// Leaves out hidden entries, pipes and devices. Links to folders are not followed, so none can loop.
/// No further folder is opened after `most_entries`, and it is the deepest that are left out.
pub(crate) fn list_folder(top: &Path, most_entries: usize) -> Listing {
    let mut listing = Listing::default();
    // A folder's place in the tree is its rank among its siblings, after those of its ancestors.
    let mut folders = VecDeque::from([(Vec::new(), top.to_owned())]);
    let mut files_by_place = BTreeMap::new();
    let mut seen = 0;
    while let Some((place, folder)) = folders.pop_front() {
        if seen > most_entries {
            let cause = keep!("file-too-many-entries", entries = most_entries);
            listing.faults.push(FileFault::of_file(&printable_path(top), cause));
            break;
        }
        let mut entries: Vec<_> = match folder.read_dir() {
            Ok(entries) => entries.flatten().collect(),
            Err(error) => {
                listing.faults.push(FileFault::of_error(&printable_path(&folder), &error));
                continue;
            }
        };
        seen += entries.len();
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        entries.sort_by_cached_key(|entry| {
            (natural_order(&entry.file_name().to_string_lossy()), entry.file_name())
        });
        let mut files = Vec::new();
        for (rank, entry) in entries.into_iter().enumerate() {
            let (path, Ok(kind)) = (entry.path(), entry.file_type()) else { continue };
            // A broken link is listed, so that its fault can be seen.
            let is_file = kind.is_file() || kind.is_symlink() && (path.is_file() || !path.exists());
            if kind.is_dir() {
                folders.push_back(([&place[..], &[rank]].concat(), path));
            } else if is_file && is_lessons_file(&folder, &entry.file_name()) {
                listing.lesson_files.push(path);
            } else if is_file && !is_trace(&path) {
                files.push(path);
            }
        }
        files_by_place.insert(place, files);
    }
    listing.files = files_by_place.into_values().flatten().collect();
    listing
}

/// What `watch --json` printed has a maze in it, but is there for a lesson.
fn is_trace(path: &Path) -> bool {
    const START: [u8; 8] = *br#"{"step":"#;
    let mut start = [0; START.len()];
    path.extension().is_some_and(|it| it == "jsonl")
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == START
}

/// Finds a folder's `lessons.toml`, in whatever letter case.
pub(crate) fn lessons_file_in(folder: &Path) -> Option<PathBuf> {
    Spellings::default().find(folder, LESSONS_FILE)
}

/// Beside `lessons.toml` itself, `Lessons.toml` is a file like any other.
fn is_lessons_file(folder: &Path, name: &OsStr) -> bool {
    name == LESSONS_FILE
        || name.eq_ignore_ascii_case(LESSONS_FILE)
            && lessons_file_in(folder).is_some_and(|file| file.ends_with(name))
}

/// Makes a sort key that puts `maze2` before `maze10`.
pub(crate) fn natural_order(name: &str) -> Vec<(bool, usize, Vec<u8>)> {
    let lower = name.to_lowercase();
    let runs = lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        if run[0].is_ascii_digit() { (false, run.len(), run.into()) } else { (true, 0, run.into()) }
    })
    .collect()
}
