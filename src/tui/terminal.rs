//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

/// This says whether the terminal is ours. Holding the lock keeps other threads from changing that.
static TAKEN: Mutex<bool> = Mutex::new(false);

fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back when it is dropped.
pub(crate) struct TerminalGuard;

impl TerminalGuard {
    /// `resumed` is called when the program goes on after being stopped.
    pub(crate) fn new(resumed: impl Fn() + Send + 'static) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                let _held = give_back();
                report(panic);
                // The panic may be a worker's, and the other threads cannot go on without it.
                std::process::exit(101);
            }));
        });
        platform::watch_signals(resumed)?;
        // We choose the mono theme for NO_COLOR ourselves; crossterm would drop bold and reverse too.
        crossterm::style::force_color_output(true);
        let guard = Self;
        guard.take()?;
        Ok(guard)
    }

    pub(crate) fn take(&self) -> io::Result<()> {
        let mut taken = taken();
        *taken = true;
        // A shell may have changed the modes while we were stopped, and crossterm would not notice.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
        // Old Windows consoles have no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// `resumed` is called when the program goes on. Call `take` then.
    pub(crate) fn suspend(&self) {
        platform::stop();
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        drop(give_back());
    }
}

/// Errors are ignored, as the terminal may be gone.
fn give_back() -> MutexGuard<'static, bool> {
    let mut taken = taken();
    if std::mem::take(&mut *taken) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show);
        super::ambiguous_width::wait_for_answers();
        let _ = disable_raw_mode();
    }
    taken
}

/// Sends each frame in one piece, and none once the terminal has been given back.
#[derive(Default)]
pub(crate) struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (frame, taken) = (std::mem::take(&mut self.0), taken());
        if *taken {
            io::stdout().write_all(&frame)?;
            io::stdout().flush()?;
        }
        Ok(())
    }
}

#[cfg(unix)]
mod platform {
    use std::time::Duration;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::files::finish_saves;
    use crate::student::process::Turn;

    pub(crate) fn watch_signals(resumed: impl Fn() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        thread::spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGCONT => resumed(),
                    SIGTSTP => {
                        let _held = super::give_back();
                        let _ = emulate_default_handler(signal);
                    }
                    _ => die(signal),
                }
            }
        });
        // SIGHUP is not sent to every process of a closed terminal, and crossterm would then spin.
        thread::spawn(|| {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            if retry_on_intr(|| poll(&mut watched, None)).is_ok()
                && watched[0].revents().contains(PollFlags::HUP)
            {
                die(SIGHUP);
            }
        });
        Ok(())
    }

    fn die(signal: i32) {
        finish_saves();
        // A terminal that has stopped reading must not keep us alive.
        thread::spawn(move || {
            thread::sleep(Duration::from_secs(1));
            let _ = crossterm::terminal::disable_raw_mode();
            emulate_default_handler(signal)
        });
        Turn::end_all();
        let _held = super::give_back();
        let _ = emulate_default_handler(signal);
    }

    /// Stops the whole job, as the terminal's own Ctrl-Z would, so that a wrapper script stops too.
    pub(crate) fn stop() {
        // The job that leads its session has no shell above it to resume it.
        if getsid(None).is_ok_and(|session| session != getpgrp()) {
            drop(super::give_back());
            let _ = kill_current_process_group(Signal::TSTP);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    pub(crate) fn watch_signals(_resumed: impl Fn() + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub(crate) fn stop() {}
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The program has no known panic, so this test runs itself on a pseudo-terminal to have one.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_ON_PURPOSE").is_some() {
            let _guard = super::TerminalGuard::new(|| {}).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env("PANIC_ON_PURPOSE", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut written = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut written).unwrap();
        assert_eq!((child.wait().unwrap().exit_code(), pair.master.get_termios()), (101, modes));
        let [taken, given_back, message] = ["\x1b[?1049h", "\x1b[?1049l\x1b[?25h", "on purpose"]
            .map(|text| written.find(text).unwrap());
        assert!(taken < given_back && given_back < message);
    }
}
