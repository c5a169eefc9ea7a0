//! What kind of news a step is, which gives the narration's first word its colour.

use crate::run::{ShownRun, ShownWave};
use crate::search::{BfsKind, DfsKind};

#[derive(Clone, Copy)]
pub(crate) enum Mood {
    Calm,
    Success,
    Failure,
    Delay,
}

impl Mood {
    pub(crate) fn of(run: &ShownRun<'_>) -> Self {
        match run {
            ShownRun::Wave(step) => Self::of_wave(step),
            ShownRun::Walk(step) => match step.now.kind() {
                Some(DfsKind::Found) if step.now.has_improved() => Self::Success,
                _ if step.now.is_last && step.now.best.is_some() => Self::Success,
                Some(DfsKind::Cut(_) | DfsKind::Early | DfsKind::Late) => Self::Failure,
                _ if step.now.has_given_up() => Self::Failure,
                _ => Self::Calm,
            },
        }
    }

    fn of_wave(step: &ShownWave<'_>) -> Self {
        let is_out_of_order = step.moment().is_some_and(|now| now.disorder().is_some());
        match step.event() {
            Some((BfsKind::Fight, _)) => Self::Delay,
            Some((BfsKind::Found, taken)) if step.is_found_late(taken.second) => Self::Failure,
            Some((BfsKind::Found, _)) => Self::Success,
            _ if is_out_of_order || step.queue_length() == 0 => Self::Failure,
            _ => Self::Calm,
        }
    }
}
