//! Switching a rule, and reporting the effect.

use super::{keyed_rules, reasons};
use crate::catalogue::say;
use crate::search::{Method, Rule, Rules};
use crate::teach::method::Change;
use crate::teach::{Count, Revealed};
use crate::timeline::{Target, WalkTimeline};

/// A rule that has just been switched.
pub(crate) struct Toggle {
    rule: Rule,
    entered_before: Count,
}

pub(crate) fn entered_in_all(timeline: &WalkTimeline) -> Count {
    Count { value: timeline.furthest().counters.entered, complete: timeline.end().is_some() }
}

/// The dog stays on the same walk.
pub(crate) fn switch(rules: Rules, timeline: &WalkTimeline, key: u8) -> Option<Change> {
    let (_, rule) = keyed_rules().find(|&(each, _)| each == key)?;
    let (rules, now) = (rules.toggled(rule), timeline.now());
    Some(Change {
        method: Method::Walk(now.maze.clone(), rules),
        target: Target::Place(now.place_under(rules)),
        toggle: Some(Toggle { rule, entered_before: entered_in_all(timeline) }),
    })
}

impl Toggle {
    /// "distance off: 8 -> 11 blocks". The second number grows while the new run is counted.
    pub(crate) fn report(&self, step: &Revealed<'_>) -> Option<String> {
        let Revealed::Walk(step) = step else { return None };
        let (rule, before) = (self.rule, self.entered_before);
        let switched = say!("switched", rule, on = step.rules.contains(rule));
        let Some(after) = step.entered_in_all else { return Some(switched) };
        if !before.complete && !after.complete {
            return Some(say!("switched-uncounted", switched));
        }
        let effect = say!("switched-effect", switched, before, after, blocks = after.value);
        Some(match reasons::why_it_never_cuts(rule, step) {
            Some(idle) => say!("switched-in-vain", effect, why = idle.full),
            None => effect,
        })
    }
}
