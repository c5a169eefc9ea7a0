//! Finding out whether the terminal draws lines and half blocks two cells wide, which would shift its rows.
//!
//! One such character is written in the corner, and the terminal is asked where the cursor then is.

use std::io::{self, Write};

/// The character is wiped out again. Returns `None` if the answer is yet to come, for `is_wide` to take.
pub(super) fn ask() -> io::Result<Option<bool>> {
    let mut out = io::stdout();
    crossterm::execute!(out, crossterm::cursor::MoveTo(0, 0), crossterm::style::Print('─'))?;
    // Windows tells through a call, and so at once.
    let at_once = cfg!(windows).then(has_moved_two_cells);
    write!(out, "{}\r  \r", if cfg!(windows) { "" } else { "\x1b[6n" })?;
    out.flush().map(|()| at_once)
}

fn has_moved_two_cells() -> bool {
    crossterm::cursor::position().is_ok_and(|place| place == (2, 0))
}

/// Waits for the answer, but no key has to wait for it: each is passed to `heard` meanwhile.
#[cfg(unix)]
pub(super) fn is_wide(mut heard: impl FnMut(crossterm::event::Event)) -> io::Result<bool> {
    use std::time::{Duration, Instant};

    use crossterm::{event, terminal};

    const PATIENCE: Duration = Duration::from_secs(1);
    const MOMENT: Duration = Duration::from_millis(1);
    let (asked, mut size) = (Instant::now(), terminal::size()?);
    // crossterm gives the position only by blocking all input until it comes. So it is asked only
    // after input that made no event, which must have been the answer.
    while asked.elapsed() < PATIENCE {
        let has_input = rustix::io::ioctl_fionread(io::stdout())? > 0;
        let is_resized = std::mem::replace(&mut size, terminal::size()?) != size;
        if !has_input && !is_resized {
            std::thread::sleep(MOMENT);
        } else if !event::poll(MOMENT)? && has_input {
            return Ok(has_moved_two_cells());
        }
        while (has_input || is_resized) && event::poll(MOMENT)? {
            heard(event::read()?);
        }
    }
    Ok(false)
}
