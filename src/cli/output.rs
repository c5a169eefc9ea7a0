//! Writing a file that a command has made.

use std::io;
use std::path::Path;

use crate::library::write_output;

/// Ctrl-C waits until the file is in place, so that it never leaves a temporary one behind.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    with_signals_held(|| write_output(path, bytes))?
}

#[cfg(unix)]
fn with_signals_held<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // Too large a file must fail like any other write.
    let mut held = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGXFSZ])?;
    let result = work();
    if let Some(signal) = held.pending().find(|&signal| signal != SIGXFSZ) {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    Ok(result)
}

#[cfg(not(unix))]
fn with_signals_held<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    Ok(work())
}
