//! The mistakes that have a name.

use crate::catalogue::{Sentence, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    NaiveQueue,
    ReversedHeap,
    OneFriend,
    FreeGuards,
    GuardsAsWalls,
    MarksLate,
    EveryRoute,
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
    /// The lesson or command that shows it.
    pub shown_by: String,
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
        Description { name: next(), advice: next(), shown_by: next() }
    }
}
