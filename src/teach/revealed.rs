//! A step as it may be shown. Scenes, panels and narration are made from this and nothing else,
//! so what is left out here cannot be given away.

use super::panels::{Code, Counter, Queue, Switches};
use super::{Count, Hope, Language, WrongCut, code, traced, walk, wave};
use crate::maze::{Pos, Rescue, Route};
use crate::search::{BfsKind, Entry, Method, Pruning, Strategy, Trace};
use crate::timeline::{Hindsight, Timeline, Waiting, WalkMoment, WaveMoment};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Secrecy {
    None,
    /// Nothing is known of later steps, or of the true answer.
    Future,
    /// The class is being asked what comes next, so the queue's seconds are kept back too.
    Question,
}

pub(crate) enum Revealed<'a> {
    Walk(RevealedWalk<'a>),
    Wave(RevealedWave<'a>),
}

/// What the exact solver has found out about a walk. Where it has not, nothing is claimed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Findings<'a> {
    /// At this step.
    pub hope: Option<&'a Hope>,
    /// The run's first wrong cuts, and whether they are all that it has.
    pub wrong_cuts: &'a [WrongCut],
    pub has_every_wrong_cut: bool,
}

pub(crate) struct RevealedWalk<'a> {
    pub pruning: Pruning,
    pub trace: Option<&'a Trace>,
    pub now: &'a WalkMoment,
    pub findings: Findings<'a>,
    /// The blocks that the whole run enters, as far as they have been counted.
    pub(super) entered_in_all: Option<Count>,
    pub(super) end: Option<&'a WalkMoment>,
}

#[derive(Clone, Copy)]
pub(crate) struct RevealedWave<'a> {
    /// A traced program's wave is drawn as Dijkstra's is.
    pub strategy: Strategy,
    pub trace: Option<&'a Trace>,
    pub prison: &'a Rescue,
    /// `None` while the run is being counted.
    pub(super) now: Option<&'a WaveMoment>,
    pub(super) hides_queue: bool,
    hindsight: Option<&'a Hindsight>,
}

impl<'a> Revealed<'a> {
    pub(crate) fn of(method: &'a Method, timeline: &'a Timeline, secrecy: Secrecy) -> Self {
        let (is_open, trace) = (secrecy == Secrecy::None, method.trace());
        match timeline {
            Timeline::Walk(timeline) => Self::Walk(RevealedWalk {
                pruning: method.pruning(),
                trace,
                findings: Findings::default(),
                now: timeline.now(),
                entered_in_all: is_open.then(|| walk::entered_in_all(timeline)),
                end: timeline.end().filter(|_| is_open),
            }),
            Timeline::Wave(timeline) => Self::Wave(RevealedWave {
                strategy: match method {
                    Method::Wave(_, strategy) => *strategy,
                    Method::Walk(..) | Method::Traced(_) => Strategy::Dijkstra,
                },
                trace,
                prison: &timeline.prison,
                now: timeline.now(),
                hides_queue: secrecy == Secrecy::Question,
                hindsight: timeline.hindsight().filter(|_| is_open),
            }),
        }
    }

    /// If the step is of somebody's own program.
    pub(crate) fn trace(&self) -> Option<&'a Trace> {
        match self {
            Self::Walk(step) => step.trace,
            Self::Wave(step) => step.trace,
        }
    }

    fn number(&self) -> u64 {
        match self {
            Self::Walk(step) => step.now.counters.steps,
            Self::Wave(step) => step.now.map_or(0, |now| now.counters.steps),
        }
    }

    /// They tell the answer, so they are taken only if that is no secret.
    pub(crate) fn with(self, findings: Findings<'a>) -> Self {
        match self {
            Self::Walk(step) if step.is_open() => Self::Walk(RevealedWalk { findings, ..step }),
            _ => self,
        }
    }

    /// Whether this step is known to be a mistake: a wrong cut, or a wrong answer.
    pub(crate) fn is_mistake(&self) -> bool {
        self.trace().is_some_and(|trace| trace.finding.step == Some(self.number()))
            || matches!(self, Self::Walk(step) if step.lost_walk().is_some())
    }

    /// The step in a sentence or two. `saved` is what it saved, if it is a cut and that is known.
    pub(crate) fn narration(&self, saved: Option<Count>) -> String {
        match self {
            _ if let Some(trace) = self.trace() => traced::narration(trace, self.number()),
            Self::Walk(step) => walk::narration::of(step, saved),
            Self::Wave(step) => wave::narration::of(step),
        }
    }

    pub(crate) fn code(&self, language: Language) -> Code {
        self.trace().map_or_else(|| code::of(self, language), |it| traced::code(it, self.number()))
    }

    pub(crate) fn switches(&self) -> Switches {
        match self {
            Self::Walk(step) => walk::switches(step),
            Self::Wave(step) => wave::switches(step),
        }
    }

    /// The most telling first.
    pub(crate) fn counters(&self) -> Vec<Counter> {
        match self {
            Self::Walk(step) => walk::counters(step),
            Self::Wave(step) => wave::counters(step),
        }
    }

    /// A wave's, with at most the `most` entries at its front.
    pub(crate) fn queue(&self, most: usize) -> Option<Queue> {
        match self {
            Self::Walk(_) => None,
            Self::Wave(step) => Some(wave::queue(step, most)),
        }
    }
}

fn lost_at(trace: &Trace, step: u64) -> Option<&Route> {
    trace.finding.route.as_ref().filter(|_| trace.finding.step == Some(step))
}

impl<'a> RevealedWalk<'a> {
    pub(super) fn is_open(&self) -> bool {
        self.entered_in_all.is_some()
    }

    /// A way from the dog to the door, which a typed rule has thrown away.
    pub(crate) fn lost_walk(&self) -> Option<&'a Route> {
        if let Some(trace) = self.trace {
            return lost_at(trace, self.now.counters.steps);
        }
        match self.findings.hope? {
            Hope::Alive(route) if walk::rests_on_typed_rule(self.now) => Some(route),
            Hope::Alive(_) | Hope::Gone(_) => None,
        }
    }
}

impl<'a> RevealedWave<'a> {
    pub(crate) fn is_counted(&self) -> bool {
        self.now.is_some()
    }

    pub(crate) fn event(&self) -> Option<(BfsKind, Entry)> {
        self.now?.event()
    }

    pub(crate) fn settled(&self, block: Pos) -> Option<u32> {
        self.now?.settled(block)
    }

    /// If a block is in the queue: its second unless that is hidden, and whether it is delayed.
    pub(crate) fn waiting_on(&self, block: Pos) -> Option<(Option<u32>, bool)> {
        let Waiting { entry, is_delayed, .. } = self.now?.waiting_on(block)?;
        Some(((!self.hides_queue).then_some(entry.second), is_delayed))
    }

    pub(crate) fn waiting_blocks(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.now.into_iter().flat_map(WaveMoment::queue).map(|waiting| waiting.entry.block)
    }

    /// The route by which this step found Angel, or the one that a traced program loses here.
    pub(crate) fn route(&self) -> Option<&'a Route> {
        let now = self.now?;
        self.trace.map_or(now.route(), |trace| lost_at(trace, now.counters.steps))
    }

    pub(crate) fn latest_second(&self) -> Option<u32> {
        Some(self.hindsight?.latest_second)
    }

    /// A truly fastest route, if the search is one that may be wrong.
    pub(crate) fn best_route(&self) -> Option<&'a Route> {
        self.hindsight?.best_route.as_ref()
    }

    pub(crate) fn true_second(&self, block: Pos) -> Option<u32> {
        Some(self.hindsight?.true_seconds.as_ref()?[block])
    }

    /// The true time of a block, if that is sooner than `second`.
    pub(crate) fn sooner_than(&self, block: Pos, second: u32) -> Option<u32> {
        self.true_second(block).filter(|&best| best < second)
    }
}
