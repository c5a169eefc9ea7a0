//! When a step moves, and how far it has come. Only the picture knows of it, so no key waits.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_millis(150);
pub(super) const FRAME: Duration = Duration::from_millis(20);
/// The first frame is this far on, so that a key has an effect at once.
const HEAD_START: f32 = 0.15;

#[derive(Default)]
pub(super) struct Motion {
    /// The last frame showed this step.
    step: Option<u64>,
    changed: Option<Instant>,
    is_moving: bool,
}

impl Motion {
    /// Notes the step that is about to be drawn, and returns its progress if it moves. Only a single
    /// step forward does, and not one that comes hard on the last, as in fast play.
    pub(super) fn progress(&mut self, step: Option<u64>, now: Instant) -> Option<f32> {
        let age = |changed: Option<Instant>| changed.map_or(LENGTH, |it| now - it);
        if step != self.step {
            let is_next = step.is_some() && step == self.step.map(|step| step + 1);
            let is_moving = is_next && age(self.changed) >= LENGTH;
            *self = Self { step, changed: self.step.map(|_| now), is_moving };
        }
        self.is_moving &= age(self.changed) < LENGTH;
        let share = age(self.changed).div_duration_f32(LENGTH);
        self.is_moving.then_some(HEAD_START + (1.0 - HEAD_START) * share)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.is_moving
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each frame has its step and its time in milliseconds.
    fn moving(frames: &[(u64, u64)]) -> Vec<bool> {
        let (mut motion, start) = (Motion::default(), Instant::now());
        let frame =
            |&(step, time)| motion.progress(Some(step), start + Duration::from_millis(time));
        frames.iter().map(frame).map(|it| it.is_some()).collect()
    }

    #[test]
    fn a_step_forward_moves_and_then_rests() {
        assert_eq!(moving(&[(0, 0), (1, 10), (1, 100), (1, 160)]), [false, true, true, false]);
    }

    #[test]
    fn jumps_steps_back_and_fast_steps_do_not_move() {
        assert_eq!(moving(&[(0, 0), (5, 500), (4, 1000)]), [false; 3]);
        assert_eq!(moving(&[(0, 0), (1, 100), (2, 200), (3, 300)]), [false, true, false, false]);
    }
}
