//! Which keys the footer offers, and how the help and the manual group them all.

use super::action::Action::*;
use super::keymap::{self, Binding, Mode, WALK, WAVE};
use crate::catalogue::say;

pub(crate) const MOST_HINTS: usize = 6;

/// Returns the keys that are of use now, in the keymap's order.
pub(crate) fn hints(modes: &[Mode]) -> impl Iterator<Item = &'static Binding> {
    let is_asking = modes.contains(&Mode::Holding) || modes.contains(&Mode::Question);
    keymap::bindings(modes).filter(move |binding| match (binding.mode, binding.action()) {
        _ if binding.rank.is_none() => false,
        // A learner needs the way on and the way back, and little else.
        (Mode::Viewer | Mode::Search(_), NextMark | Savings | Code | Play) | (_, Quit)
            if modes.contains(&Mode::Course) =>
        {
            false
        }
        (
            Mode::Choosing
            | Mode::Challenged
            | Mode::Holding
            | Mode::Question
            | Mode::Presenting
            | Mode::Screen
            | Mode::Course,
            _,
        )
        | (_, Back) => true,
        (_, NextMark | NextWrongCut | Difference | Verdict) if modes.contains(&Mode::Hiding) => {
            false
        }
        // Somebody's own program has no cuts or fights to go to.
        (_, NextMark) if modes.contains(&Mode::OnTrace) => false,
        _ => !is_asking,
    })
}

/// The hint for which this is greatest is the first to go. The help leads to all the others, so it stays longest.
pub(crate) fn dispensability(binding: &Binding) -> Option<u8> {
    binding.rank.filter(|_| !matches!(binding.action(), Help))
}

/// The help lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Everyday,
    Moving,
    Search,
    Looking,
    Editing,
    Teaching,
    Other,
}

impl Topic {
    fn of(binding: &Binding) -> Self {
        match binding.action() {
            _ if binding.rank.is_some() => Self::Everyday,
            Move(_) => Self::Everyday,
            Backward | NextStop | TurnPage(_) | Page(_) | First | Over | Out | PreviousMark
            | PreviousStop | Faster | GoTo | PreviousCase | WinningWalk | Filter | Back => {
                Self::Moving
            }
            Overlay | Hopeless | Tree | Details | ZoomIn | Pan(_) | Projector => Self::Looking,
            _ if binding.mode == Mode::Editor => Self::Editing,
            Edit | New => Self::Editing,
            Switch(_) | Compose | TimeDown | PickProblem | Compare | Try => Self::Search,
            Ask | Present | BeginClass | Record => Self::Teaching,
            _ => Self::Other,
        }
    }

    fn heading(self) -> String {
        match self {
            Self::Everyday => say!("topic-everyday"),
            Self::Moving => say!("topic-moving"),
            Self::Search => say!("topic-search"),
            Self::Looking => say!("topic-looking"),
            Self::Editing => say!("topic-editing"),
            Self::Teaching => say!("topic-teaching"),
            Self::Other => say!("topic-other"),
        }
    }
}

pub(crate) enum HelpLine {
    Heading(String),
    Keys(&'static Binding),
    Gap,
}

impl HelpLine {
    pub(crate) fn binding(&self) -> Option<&'static Binding> {
        if let Self::Keys(binding) = self { Some(binding) } else { None }
    }
}

/// Lists every key that works in these modes.
pub(crate) fn help_lines(modes: &[Mode]) -> Vec<HelpLine> {
    let mut bindings: Vec<_> = keymap::bindings(modes).map(|it| (Topic::of(it), it)).collect();
    bindings.sort_by_key(|&(topic, _)| topic);
    let groups = bindings.chunk_by(|one, other| one.0 == other.0).flat_map(|group| {
        let keys = group.iter().map(|&(_, binding)| HelpLine::Keys(binding));
        [HelpLine::Gap, HelpLine::Heading(group[0].0.heading())].into_iter().chain(keys)
    });
    groups.skip(1).collect()
}

/// Makes the manual's tables: a heading, and under it the keys with what they do.
pub(crate) fn key_tables() -> Vec<(String, Vec<(String, String)>)> {
    let sections: [(String, &[Mode]); 26] = [
        (say!("keys-everywhere"), &[Mode::Screen, Mode::Always, Mode::JobControl]),
        (say!("keys-in-browser"), &[Mode::Browser]),
        (say!("keys-in-viewer"), &[Mode::Course, Mode::Viewer, Mode::Lesson]),
        (say!("keys-walking"), &[Mode::Walking, Mode::Game]),
        (say!("keys-giving-reason"), &[Mode::GivingReason]),
        (say!("keys-queueing"), &[Mode::Queueing, Mode::Game]),
        (say!("keys-deciding"), &[Mode::Deciding]),
        (say!("keys-on-timed"), &[Mode::Timed, Mode::Formulas]),
        (say!("keys-on-untimed"), &[Mode::Untimed]),
        (say!("keys-on-walk"), &[WALK, Mode::Repeating]),
        (say!("keys-in-menu"), &[Mode::Menu]),
        (say!("keys-in-tree"), &[Mode::Climbing]),
        (say!("keys-composing"), &[Mode::Composing, Mode::Line, Mode::Typing]),
        (say!("keys-on-wave"), &[WAVE]),
        (say!("keys-on-source"), &[Mode::Program]),
        (
            say!("keys-in-report"),
            &[Mode::WithSearch, Mode::WithLesson, Mode::Report, Mode::WithBrowser],
        ),
        (say!("keys-on-trace"), &[Mode::Traced, Mode::Watched]),
        (say!("keys-comparing"), &[Mode::Comparing]),
        (say!("keys-at-question"), &[Mode::Choosing, Mode::Question]),
        (say!("keys-holding"), &[Mode::Choosing, Mode::Holding]),
        (say!("keys-presenting"), &[Mode::Presenting]),
        (say!("keys-recording"), &[Mode::Recording, Mode::Line, Mode::Typing]),
        (say!("keys-creating"), &[Mode::Creating]),
        (say!("keys-in-picker"), &[Mode::Picker]),
        (say!("keys-in-editor"), &[Mode::Editor]),
        (say!("keys-unsaved"), &[Mode::Unsaved]),
    ];
    let rows = |modes| {
        keymap::bindings(modes)
            .map(|binding| (binding.key_names(true), binding.help.text()))
            .collect()
    };
    sections.map(|(heading, modes)| (heading, rows(modes))).into()
}
