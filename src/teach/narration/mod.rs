//! Each step in a sentence or two, with its numbers.

pub(crate) mod rescue;
pub(crate) mod tempter;

use super::Count;
use crate::timeline::Timeline;

/// `saved` is what the step saved, if it is a cut and that has been counted.
pub(crate) fn of(timeline: &Timeline, saved: Option<Count>, hides_answer: bool) -> String {
    match timeline {
        Timeline::Tempter(timeline) => tempter::step(timeline.now(), saved),
        Timeline::Rescue(timeline) => match timeline.recording() {
            Some(run) => rescue::step(run, timeline.step(), hides_answer),
            None => rescue::puzzle(timeline.puzzle()),
        },
    }
}
