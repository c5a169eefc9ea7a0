//! Progress on standard error, when that is a terminal and the work turns out to be long.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::words::terminal_is_dumb;
use crate::catalogue::say;

const QUIET_AT_FIRST: Duration = Duration::from_millis(400);

fn can_redraw() -> bool {
    io::stderr().is_terminal() && !terminal_is_dumb()
}

/// The line is cleared when this is dropped.
pub(crate) struct Spinner(Option<ProgressBar>);

impl Spinner {
    pub(crate) fn start(doing: &str) -> Self {
        let progress = Self(can_redraw().then(ProgressBar::new_spinner));
        progress.say(doing);
        progress.0.iter().for_each(|bar| bar.enable_steady_tick(Duration::from_millis(100)));
        progress
    }

    pub(crate) fn say(&self, doing: &str) {
        let (Some(bar), Ok(style)) = (&self.0, ProgressStyle::with_template("{line}")) else {
            return;
        };
        let doing = doing.to_owned();
        bar.set_style(style.with_key(
            "line",
            move |state: &ProgressState, line: &mut dyn Write| {
                if state.elapsed() > QUIET_AT_FIRST {
                    let seconds = format!("{:.1}", state.elapsed().as_secs_f32());
                    let _ = line.write_str(&say!("cli-progress", doing, seconds));
                }
            },
        ));
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// A bar for a known number of things. It is cleared when this is dropped.
pub(crate) struct Meter(ProgressBar);

impl Meter {
    pub(crate) fn start(doing: &str, things: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}");
        let style = style.unwrap_or(ProgressStyle::default_bar()).progress_chars("=> ");
        let bar =
            if can_redraw() { ProgressBar::new(things as u64) } else { ProgressBar::hidden() };
        let bar = bar.with_style(style).with_message(doing.to_owned());
        bar.tick();
        Self(bar)
    }

    pub(crate) fn add_one(&self) {
        self.0.inc(1);
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
