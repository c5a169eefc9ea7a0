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
