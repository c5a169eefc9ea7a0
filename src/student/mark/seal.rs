//! The word by which a sheet or a report is known again, so that the next marking may replace it.
//!
//! It names what the file is for and holds a checksum of all else, so an edited file is not ours.

pub(super) fn seal(purpose: &str, before: &[u8], after: &[u8]) -> String {
    format!("mazestep:{purpose}:{:08x}", crc32fast::hash(&[before, after].concat()))
}

pub(super) fn is_sealed(purpose: &str, file: &[u8]) -> bool {
    let length = seal(purpose, &[], &[]).len();
    let start = format!("mazestep:{purpose}:");
    let places = [
        memchr::memmem::find(file, start.as_bytes()),
        memchr::memmem::rfind(file, start.as_bytes()),
    ];
    places.into_iter().flatten().any(|at| {
        let (before, rest) = file.split_at(at);
        rest.split_at_checked(length)
            .is_some_and(|(word, after)| word == seal(purpose, before, after).as_bytes())
    })
}

/// Whether the file has a seal for this purpose, even one that no longer fits it.
pub(super) fn was_sealed(purpose: &str, file: &[u8]) -> bool {
    memchr::memmem::find(file, format!("mazestep:{purpose}:").as_bytes()).is_some()
}
