//! What a student's work was at each time that it was handed in.
//!
//! A resubmission may hold only the files that have changed, so the others are carried over.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::class::StudentFile;
use super::download::Content;
use super::layout::Upload;

/// Each version lists the places of its code among `files`. The oldest comes first.
pub(super) fn versions(files: &[StudentFile]) -> Vec<Vec<usize>> {
    let mut uploads: BTreeMap<Option<&Upload>, Vec<usize>> = BTreeMap::new();
    for (at, file) in files.iter().enumerate() {
        if matches!(file.content, Content::Code(_)) {
            uploads.entry(file.upload.as_ref()).or_default().push(at);
        }
    }
    // Canvas does not say what was handed in together, but no name comes twice at one time.
    let mut batches: Vec<BTreeMap<String, Vec<usize>>> = Vec::new();
    let mut attempt = None;
    for (upload, code) in uploads {
        let name = upload.map(|it| own_name(&it.name, files)).unwrap_or_default();
        let own_attempt = upload.map(|it| &it.attempt);
        let is_same_attempt = std::mem::replace(&mut attempt, own_attempt) == own_attempt;
        match batches.last_mut() {
            Some(batch) if is_same_attempt && !batch.contains_key(&name) => {
                batch.insert(name, code);
            }
            _ => batches.push(BTreeMap::from([(name, code)])),
        }
    }
    let (mut versions, mut newest) = (Vec::new(), BTreeMap::new());
    let places = |newest: &BTreeMap<String, Vec<usize>>| {
        Vec::from_iter(BTreeSet::from_iter(newest.values().flatten().copied()))
    };
    for batch in batches {
        if batch.keys().any(|name| newest.contains_key(name)) {
            versions.push(places(&newest));
        }
        newest.extend(batch);
    }
    versions.push(places(&newest));
    versions
}

/// A number is the student's own if the code includes the file by it, as in `"part-2.h"`.
fn own_name(name: &str, files: &[StudentFile]) -> String {
    let quoted = format!("\"{name}\"");
    let is_included = files.iter().any(|file| {
        matches!(&file.content, Content::Code(code) if memchr::memmem::find(code, quoted.as_bytes()).is_some())
    });
    if is_included { name.to_lowercase() } else { original_name(name.as_ref()).to_lowercase() }
}

/// Canvas makes `maze-1.h` of a `maze.h` that is handed in again.
pub(super) fn original_name(path: &Path) -> String {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
    let suffix = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
    format!("{}.{extension}", suffix.map_or(&*stem, |(stem, _)| stem))
}
