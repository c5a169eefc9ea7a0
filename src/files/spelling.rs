//! Finding a file whose name was written in another letter case, as Windows and macOS allow.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Each folder's entries by their names in lower case. A folder is listed at most once.
#[derive(Default)]
pub(super) struct Spellings(HashMap<PathBuf, HashMap<String, Vec<OsString>>>);

impl Spellings {
    /// Finds the file of exactly this name, or else the only one that differs from it just in case.
    pub(super) fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut path = folder.to_owned();
        for part in Path::new(name) {
            let exact = path.join(part);
            path = if exact.exists() { exact } else { self.only_one_like(&path, part)? };
        }
        path.is_file().then_some(path)
    }

    fn only_one_like(&mut self, folder: &Path, name: &OsStr) -> Option<PathBuf> {
        let entries = self.0.entry(folder.to_owned()).or_insert_with(|| {
            let mut entries: HashMap<String, Vec<OsString>> = HashMap::new();
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                entries.entry(lower_case(&entry.file_name())).or_default().push(entry.file_name());
            }
            entries
        });
        let [only] = &entries.get(&lower_case(name))?[..] else { return None };
        Some(folder.join(only))
    }
}

fn lower_case(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}
