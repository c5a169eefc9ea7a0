//! Playing, and its speed.

use std::time::Duration;

/// These are in steps a second.
const SPEEDS: [u64; 13] =
    [1, 2, 5, 10, 25, 100, 300, 1_000, 3_000, 10_000, 100_000, 1_000_000, 10_000_000];
const MOST_TICKS_A_SECOND: u64 = 25;

#[derive(Clone, Copy)]
pub(crate) struct Playback {
    pub playing: bool,
    gear: usize,
}

impl Default for Playback {
    fn default() -> Self {
        Self { playing: false, gear: 1 }
    }
}

impl Playback {
    pub(super) fn paused(self) -> Self {
        Self { playing: false, ..self }
    }

    pub(crate) fn is_as_at_first(self) -> bool {
        !self.playing && self.speed() == Self::default().speed()
    }

    pub(crate) fn speed(self) -> u64 {
        SPEEDS[self.gear]
    }

    pub(crate) fn shift(&mut self, gears: isize) {
        self.gear = self.gear.saturating_add_signed(gears).min(SPEEDS.len() - 1);
    }

    pub(crate) fn tick_interval(self) -> Option<Duration> {
        self.playing.then(|| Duration::from_secs(1) / self.speed().min(MOST_TICKS_A_SECOND) as u32)
    }

    pub(crate) fn steps_a_tick(self) -> u64 {
        self.speed().div_ceil(MOST_TICKS_A_SECOND)
    }
}

/// The steps that are still to be shown on the way to a page. However far that is, it takes about a second.
#[derive(Default)]
pub(super) struct Glide {
    steps: std::vec::IntoIter<u64>,
    interval: Duration,
}

impl Glide {
    pub(super) fn between(from: u64, to: u64) -> Self {
        const MOST_FRAMES: u64 = 20;
        const LENGTH: Duration = Duration::from_millis(1200);
        /// It is long enough for a block to sink.
        const LONGEST_FRAME: Duration = Duration::from_millis(200);
        let frames = (to - from).min(MOST_FRAMES);
        let steps = Vec::from_iter((1..=frames).map(|frame| from + (to - from) * frame / frames));
        Self { steps: steps.into_iter(), interval: LONGEST_FRAME.min(LENGTH / frames as u32) }
    }

    pub(super) fn tick_interval(&self) -> Option<Duration> {
        (self.steps.len() > 0).then_some(self.interval)
    }
}

impl Iterator for Glide {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.steps.next()
    }
}
