//! Noticing that another program has changed a file.

use std::path::Path;
use std::time::Duration;

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

/// Long enough for an editor to finish writing.
const SETTLING_TIME: Duration = Duration::from_millis(150);

/// Watches until it is dropped.
pub(crate) struct Watch {
    _debouncer: Debouncer<RecommendedWatcher>,
}

impl Watch {
    /// Watches the file's folder, since editors save by putting a new file in the old one's place.
    /// `None` if the system cannot watch it.
    pub(crate) fn new(path: &Path, changed: impl Fn() + Send + 'static) -> Option<Self> {
        let path = path.canonicalize().ok().filter(|path| path.is_file())?;
        let folder = path.parent()?.to_owned();
        let handler = move |batch: DebounceEventResult| match batch {
            Ok(DebouncedEventBatch::Events(events))
                if events.iter().all(|event| event.path != path) => {}
            _ => changed(),
        };
        let mut debouncer = new_debouncer(SETTLING_TIME, handler).ok()?;
        debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _debouncer: debouncer })
    }
}
