//! Finding out whether the terminal draws lines and half blocks two cells wide, which would shift its rows.
//!
//! One such character is written in the corner, and the terminal is asked where the cursor then is.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

/// A terminal that has not answered by then is taken to be one that never does.
const PATIENCE: Duration = Duration::from_secs(1);

static IS_ANSWER_DUE: Mutex<bool> = Mutex::new(false);
static ANSWERED: Condvar = Condvar::new();

fn set_answer_due(is_due: bool) {
    *IS_ANSWER_DUE.lock().unwrap_or_else(PoisonError::into_inner) = is_due;
    ANSWERED.notify_all();
}

/// An answer that came after the terminal was given back would be typed into the shell.
pub(super) fn wait_for_answers() {
    let is_due = IS_ANSWER_DUE.lock().unwrap_or_else(PoisonError::into_inner);
    drop(ANSWERED.wait_timeout_while(is_due, 2 * PATIENCE, |is_due| *is_due));
}

/// The character is wiped out again. Returns `None` if the answer is yet to come, for `listen` to take.
pub(super) fn ask() -> io::Result<Option<bool>> {
    let mut out = io::stdout();
    crossterm::execute!(out, crossterm::cursor::MoveTo(0, 0), crossterm::style::Print('─'))?;
    // Windows tells through a call, and so at once.
    let at_once = cfg!(windows).then(has_moved_two_cells);
    set_answer_due(at_once.is_none());
    write!(out, "{}\r  \r", if cfg!(windows) { "" } else { "\x1b[6n" })?;
    out.flush().map(|()| at_once)
}

fn has_moved_two_cells() -> bool {
    crossterm::cursor::position().is_ok_and(|place| place == (2, 0))
}

/// Waits for the answer, but no key has to wait for it: each is passed to `heard` meanwhile.
#[cfg(unix)]
pub(super) fn listen(mut heard: impl FnMut(crossterm::event::Event), is_wide: impl FnOnce()) {
    // crossterm gives the position only by asking again. It returns the answer that it has
    // already, and so leaves a second one to come.
    if take_answer(&mut heard).unwrap_or(false) {
        if has_moved_two_cells() {
            is_wide();
        }
        let _ = take_answer(&mut heard);
    }
    set_answer_due(false);
}

/// crossterm would block all input until the answer came. So input is read as usual, and that
/// which makes no event must have been the answer. Returns false if none came in time.
#[cfg(unix)]
fn take_answer(mut heard: impl FnMut(crossterm::event::Event)) -> io::Result<bool> {
    use crossterm::{event, terminal};

    const MOMENT: Duration = Duration::from_millis(1);
    let (asked, mut size) = (std::time::Instant::now(), terminal::size()?);
    while asked.elapsed() < PATIENCE {
        let has_input = rustix::io::ioctl_fionread(io::stdout())? > 0;
        let is_resized = std::mem::replace(&mut size, terminal::size()?) != size;
        if !has_input && !is_resized {
            std::thread::sleep(MOMENT);
        } else if !event::poll(MOMENT)? && has_input {
            return Ok(true);
        }
        while (has_input || is_resized) && event::poll(MOMENT)? {
            heard(event::read()?);
        }
    }
    Ok(false)
}
