//! Ending work early, for Ctrl-C or for newer work. Its programs are stopped first, and their folders removed.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// The signal that has told us to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static LATEST_TURN: AtomicUsize = AtomicUsize::new(0);
static RUNNING_TURN: AtomicUsize = AtomicUsize::new(0);

/// The right to run programs. Taking one interrupts whoever has had it.
pub(crate) struct Turn(usize);

impl Turn {
    pub(crate) fn take() -> Self {
        Self(LATEST_TURN.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// Waits until the earlier work has cleaned up.
    pub(crate) fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _held = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        RUNNING_TURN.store(self.0, Ordering::Relaxed);
        work()
    }

    /// Stops all work, and returns once it has cleaned up.
    pub(crate) fn end_all() {
        Self::take().run(|| _ = Self::take());
    }
}

/// Those that ask this process to end. Under `nohup`, a hang-up does not.
fn ending_signals() -> impl Iterator<Item = i32> {
    #[cfg(unix)]
    let hang_up = (!*IGNORES_HANG_UP).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    signal_hook::consts::TERM_SIGNALS.iter().copied().chain(hang_up)
}

/// Safe Rust cannot ask how a signal is handled. But a child inherits that it is ignored, and so outlives it.
#[cfg(unix)]
static IGNORES_HANG_UP: LazyLock<bool> = LazyLock::new(|| {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
});

/// From now on such a signal only makes each run fail, and `die_if_interrupted` has to follow.
pub(crate) fn watch_for_interrupts() -> io::Result<()> {
    for signal in ending_signals() {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    Ok(())
}

pub(crate) fn is_interrupted() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
        || RUNNING_TURN.load(Ordering::Relaxed) != LATEST_TURN.load(Ordering::Relaxed)
}

pub(crate) fn fail_if_interrupted() -> io::Result<()> {
    if is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

pub(crate) fn die_if_interrupted() {
    if let signal @ 1.. = SIGNAL.load(Ordering::Relaxed) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}

/// Once no program is running, such a signal has its usual effect again.
pub(crate) fn die_at_once_if_interrupted() -> io::Result<()> {
    for signal in ending_signals() {
        signal_hook::flag::register_conditional_default(signal, Arc::new(true.into()))?;
    }
    Ok(())
}
