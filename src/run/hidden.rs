//! The one policy on what a reader may not see yet. `shown.rs` leaves it out.

use super::timeline::Timeline;
use crate::search::{BfsKind, DfsKind, Method};

/// Each level hides all that the ones before it do, except that `ThisStep` shows the queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hidden {
    #[default]
    Nothing,
    /// A lesson tells its story in order, so it marks no mistake that lies ahead.
    LaterMistakes,
    /// Nothing is known of later steps, or of the true answer.
    Outcome,
    /// The next step is to be predicted, so the narration and the queue's order are kept back.
    NextStep,
    /// A stop asks about this step. Its narration, its overlay and its running line are kept
    /// back, and a verdict is drawn as the step before it.
    ThisStep,
}

impl Hidden {
    pub(crate) fn hides_outcome(self) -> bool {
        self >= Self::Outcome
    }

    pub(crate) fn is_question(self) -> bool {
        self >= Self::NextStep
    }
}

/// Such a step would answer a question about itself: it is a cut, a fight, a mistake or the end.
pub(super) fn is_verdict(method: &Method, timeline: &Timeline) -> bool {
    let is_wrong = method.replay().is_some_and(|it| it.finding.step == Some(timeline.step()));
    is_wrong
        || match timeline {
            Timeline::Walk(timeline) => {
                let kind = timeline.now().kind();
                timeline.now().has_given_up()
                    || !matches!(kind, None | Some(DfsKind::Enter | DfsKind::Back))
            }
            Timeline::Wave(timeline) => timeline.now().is_some_and(|now| {
                now.disorder().is_some() || now.event().is_some_and(|it| it.0 != BfsKind::Expand)
            }),
        }
}
