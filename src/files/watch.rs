//! Noticing that another program has changed a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

/// Long enough for an editor to finish writing.
const SETTLING_TIME: Duration = Duration::from_millis(150);

/// Watches until it is dropped. After a change it has to be made anew, as the folder that it
/// watches may be gone, or a missing one may have come back.
pub(crate) struct FileWatcher {
    _debouncer: Debouncer<RecommendedWatcher>,
}

impl FileWatcher {
    /// Watches each file's folder, since editors save by putting a new file in the old one's place.
    /// While that is missing, it watches the nearest folder above. Gives `None` if the system cannot.
    pub(crate) fn new(paths: &[PathBuf], changed: impl Fn() + Send + 'static) -> Option<Self> {
        let paths = paths.iter().filter_map(|path| resolved(&std::path::absolute(path).ok()?));
        let paths: Vec<PathBuf> = paths.filter(|path| path.is_file() || !path.exists()).collect();
        let folder =
            |path: &PathBuf| path.ancestors().skip(1).find(|it| it.is_dir()).map(PathBuf::from);
        let folders: Vec<PathBuf> = paths.iter().filter_map(folder).collect();
        folders.first()?;
        let is_watched = move |changed: &Path| paths.iter().any(|path| path.starts_with(changed));
        let handler = move |batch: DebounceEventResult| match batch {
            Ok(DebouncedEventBatch::Events(events))
                if !events.iter().any(|event| is_watched(&event.path)) => {}
            _ => changed(),
        };
        let mut debouncer = new_debouncer(SETTLING_TIME, handler).ok()?;
        for folder in folders {
            let _ = debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive);
        }
        Some(Self { _debouncer: debouncer })
    }
}

/// Resolves the links in the part of the path that exists.
fn resolved(path: &Path) -> Option<PathBuf> {
    path.ancestors().find_map(|part| {
        let missing = path.strip_prefix(part).ok()?;
        Some(part.canonicalize().ok()?.components().chain(missing.components()).collect())
    })
}
