//! The mistakes that have a name.

use crate::catalogue::{Sentence, Text, sentence};
use crate::files::built_in_lesson;
use crate::maze::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub(crate) enum Mistake {
    NaiveQueue,
    ReversedHeap,
    OneFriend,
    FreeGuards,
    GuardsAsWalls,
    MarksLate,
    EveryRoute,
    DeepFirst,
    Overflow16,
    NoRouteLine,
    ByTime,
    ShortestOnly,
    NeverUnmarks,
    NeverMarks,
    StartUnmarked,
    Memo,
    OffByOne,
    ReversedCount,
    NoParity,
    KeepsSearching,
    PastTime,
    BadIndex,
    NegativeIndex,
    BigLocals,
    LineEnds,
    MixedSides,
    SmallArrays,
    StaleState,
    OneCaseRead,
    MissedTheEnd,
    StuckCase,
    ExitCode,
    Freopen,
    Mistyped,
    ExtraOutput,
    OtherProblem,
}

pub(crate) struct Description {
    pub name: String,
    pub advice: String,
}

impl Mistake {
    /// Its key in the catalogue, after `mistake-`, is also its name in JSON and must not change.
    fn sentence(self) -> Sentence<'static> {
        match self {
            Self::NaiveQueue => sentence!("mistake-naive-queue"),
            Self::ReversedHeap => sentence!("mistake-reversed-heap"),
            Self::OneFriend => sentence!("mistake-one-friend"),
            Self::FreeGuards => sentence!("mistake-free-guards"),
            Self::GuardsAsWalls => sentence!("mistake-guards-as-walls"),
            Self::MarksLate => sentence!("mistake-marks-late"),
            Self::EveryRoute => sentence!("mistake-every-route"),
            Self::DeepFirst => sentence!("mistake-deep-first"),
            Self::Overflow16 => sentence!("mistake-overflow-16"),
            Self::NoRouteLine => sentence!("mistake-no-route-line"),
            Self::ByTime => sentence!("mistake-by-time"),
            Self::ShortestOnly => sentence!("mistake-shortest-only"),
            Self::NeverUnmarks => sentence!("mistake-never-unmarks"),
            Self::NeverMarks => sentence!("mistake-never-marks"),
            Self::StartUnmarked => sentence!("mistake-start-unmarked"),
            Self::Memo => sentence!("mistake-memo"),
            Self::OffByOne => sentence!("mistake-off-by-one"),
            Self::ReversedCount => sentence!("mistake-reversed-count"),
            Self::NoParity => sentence!("mistake-no-parity"),
            Self::KeepsSearching => sentence!("mistake-keeps-searching"),
            Self::PastTime => sentence!("mistake-past-time"),
            Self::BadIndex => sentence!("mistake-bad-index"),
            Self::NegativeIndex => sentence!("mistake-negative-index"),
            Self::BigLocals => sentence!("mistake-big-locals"),
            Self::LineEnds => sentence!("mistake-line-ends"),
            Self::MixedSides => sentence!("mistake-mixed-sides"),
            Self::SmallArrays => sentence!("mistake-small-arrays"),
            Self::StaleState => sentence!("mistake-stale-state"),
            Self::OneCaseRead => sentence!("mistake-one-case"),
            Self::MissedTheEnd => sentence!("mistake-missed-end"),
            Self::StuckCase => sentence!("mistake-stuck-case"),
            Self::ExitCode => sentence!("mistake-exit-code"),
            Self::Freopen => sentence!("mistake-freopen"),
            Self::Mistyped => sentence!("mistake-mistyped"),
            Self::ExtraOutput => sentence!("mistake-extra-output"),
            Self::OtherProblem => sentence!("mistake-other-problem"),
        }
    }

    pub(crate) fn short_name(self) -> &'static str {
        self.sentence().0.trim_start_matches("mistake-")
    }

    pub(crate) fn describe(self) -> Description {
        let mut forms = self.sentence().forms_with(&[]).into_iter();
        let mut next = || forms.next().unwrap_or_default();
        Description { name: next(), advice: next() }
    }

    /// Returns the number and the title of the built-in lesson that teaches it.
    pub(crate) fn lesson(self, problem: Problem) -> (usize, Text) {
        built_in_lesson(match (self, problem) {
            (Self::NaiveQueue, _) => "naive",
            (Self::ReversedHeap, _) => "dijkstra",
            (Self::OneFriend | Self::MarksLate, _) | (Self::NeverMarks, Problem::Rescue) => "wave",
            (Self::FreeGuards | Self::GuardsAsWalls, _) => "guards",
            (Self::EveryRoute | Self::DeepFirst, _) => "prison",
            (Self::ByTime | Self::ShortestOnly, _) => "tempter",
            (
                Self::NeverUnmarks | Self::NeverMarks | Self::StartUnmarked | Self::KeepsSearching,
                _,
            ) => "dfs",
            (Self::Memo, _) => "practice-memo",
            (Self::OffByOne | Self::PastTime, _) => "distance",
            (Self::ReversedCount | Self::NoParity, _) => "parity",
            (_, Problem::Tempter) => "write-tempter",
            (_, Problem::Rescue) => "write-rescue",
        })
        .unwrap_or_default()
    }

    /// The program fails before it searches, or searches some other maze than it was given.
    pub(crate) fn comes_before_the_search(self) -> bool {
        matches!(self, Self::Freopen | Self::BigLocals | Self::LineEnds | Self::OtherProblem)
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_mistake_has_advice_a_lesson_and_a_place_in_the_manual() {
        for mistake in Mistake::iter() {
            let name = format!("`{}`", mistake.short_name());
            assert!(!mistake.describe().advice.is_empty(), "{name}");
            assert!(Problem::ALL.iter().all(|&it| mistake.lesson(it).0 > 0), "{name}");
            assert!(include_str!("../../../docs/checking.md").contains(&name), "{name}");
        }
    }
}
