//! A step as it may be shown. Words and pictures are made from this and nothing else, so what
//! `Hidden` leaves out here cannot be given away.

use super::hope::{Hope, HopeQuery, WrongCut, WrongCuts, is_in_doubt};
use super::timeline::{
    Timeline, Waiting, WalkCounters, WalkMoment, WalkTimeline, WaveCounters, WaveMoment,
    WaveOutcome,
};
use super::tree::ShownCounts;
use super::{AnswerStatus, Cost, Count, Hidden, Overlay, Overrides, Run, Runs};
use crate::maze::{Block, Pos, Puzzle, Rescue, Route};
use crate::search::{BfsKind, DfsKind, Entry, Method, Setting, Slot, Undefined};

pub(crate) struct Shown<'a> {
    pub puzzle: Puzzle,
    /// There are two when comparing.
    pub runs: Vec<ShownRun<'a>>,
    pub active: usize,
    /// These are the active run's.
    pub overrides: &'a Overrides,
    pub step: u64,
    pub can_go_on: bool,
    pub overlay: Option<Overlay>,
    pub outcome: Option<RunOutcome<'a>>,
}

/// All that tells how the runs end.
pub(crate) struct RunOutcome<'a> {
    pub answer: AnswerStatus,
    /// The longer run has at least `counted` steps, and `total` once that is known.
    pub counted: u64,
    pub total: Option<u64>,
    /// This is the active run's, for its marks.
    pub timeline: &'a Timeline,
    pub wrong_cuts: &'a [WrongCut],
    /// This step of a replay is wrong.
    pub wrong_step: Option<u64>,
    /// It says whether each T from 1 on works.
    pub times: Option<&'a [Option<bool>]>,
    pub costs: Option<CostTable<'a>>,
}

pub(crate) struct CostTable<'a> {
    pub rows: &'a [Cost],
    pub is_complete: bool,
    /// No safe rule could enter fewer nodes.
    pub perfect: Option<u64>,
}

pub(crate) enum ShownRun<'a> {
    Walk(ShownWalk<'a>),
    Wave(ShownWave<'a>),
}

/// Where slow work has not ended, or its result is hidden, nothing is claimed.
pub(crate) struct ShownWalk<'a> {
    pub method: &'a Method,
    pub hidden: Hidden,
    pub now: &'a WalkMoment,
    /// This typed rule has no value on the node that has just been entered.
    pub no_value: Option<(Slot, Undefined)>,
    /// The cut that this step makes skips so many nodes.
    pub skipped: Option<Count>,
    /// At a memo's cut, this is the moment that it repeats.
    pub earlier: Option<&'a WalkMoment>,
    pub hope: Option<&'a Hope>,
    pub wrong_cuts: &'a WrongCuts,
    pub entered_in_all: Option<Count>,
    pub at_end: Option<&'a WalkCounters>,
    pub tree: Box<ShownCounts<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct ShownWave<'a> {
    pub method: &'a Method,
    pub hidden: Hidden,
    pub prison: &'a Rescue,
    pub total: Option<u64>,
    /// There is none while the run is being counted.
    now: Option<&'a WaveMoment>,
    outcome: Option<&'a WaveOutcome>,
}

impl Runs {
    /// It has what `prepare` has worked out so far.
    pub(crate) fn shown(&self, hidden: Hidden, overlay: Option<Overlay>) -> Shown<'_> {
        let puzzle = self.puzzle();
        let overlay =
            overlay.and_then(|it| it.on(puzzle.problem())).filter(|_| hidden != Hidden::ThisStep);
        Shown {
            runs: self.all().iter().map(|run| ShownRun::of(run, hidden, overlay)).collect(),
            active: self.active_index(),
            overrides: &self.active().overrides,
            step: self.step(),
            can_go_on: self.can_go_on(),
            outcome: (!hidden.hides_outcome()).then(|| self.outcome(hidden)),
            overlay,
            puzzle,
        }
    }

    fn outcome(&self, hidden: Hidden) -> RunOutcome<'_> {
        let run = self.active();
        let last_marked = if hidden == Hidden::Nothing { u64::MAX } else { run.timeline.step() };
        RunOutcome {
            answer: self.answer.status(),
            counted: self.counted(),
            total: self.total(),
            timeline: &run.timeline,
            wrong_cuts: run.wrong_cuts().until(last_marked),
            wrong_step: self.first().method.replay().and_then(|it| it.finding.step),
            times: self.times.get().map(Vec::as_slice),
            costs: self.costs.get_for(&(self.puzzle(), run.overrides.clone())).map(|rows| {
                CostTable {
                    rows,
                    is_complete: self.costs.has_ended(),
                    perfect: self.perfect.get_for(&run.method).copied(),
                }
            }),
        }
    }
}

impl<'a> Shown<'a> {
    /// Returns the run that the digits change.
    pub(crate) fn run(&self) -> &ShownRun<'a> {
        &self.runs[self.active]
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.runs.len() > 1
    }
}

impl<'a> ShownRun<'a> {
    fn of(run: &'a Run, hidden: Hidden, overlay: Option<Overlay>) -> Self {
        let (method, is_open) = (&run.method, !hidden.hides_outcome());
        match run.drawn_timeline(hidden) {
            Timeline::Walk(timeline) => Self::Walk(ShownWalk::of(run, timeline, hidden, overlay)),
            whole @ Timeline::Wave(timeline) => Self::Wave(ShownWave {
                method,
                hidden,
                prison: &timeline.prison,
                total: whole.total().filter(|_| is_open),
                now: timeline.now(),
                outcome: timeline.outcome().filter(|_| is_open),
            }),
        }
    }

    pub(crate) fn method(&self) -> &'a Method {
        match self {
            Self::Walk(ShownWalk { method, .. }) | Self::Wave(ShownWave { method, .. }) => method,
        }
    }

    pub(crate) fn hidden(&self) -> Hidden {
        match self {
            Self::Walk(ShownWalk { hidden, .. }) | Self::Wave(ShownWave { hidden, .. }) => *hidden,
        }
    }

    pub(crate) fn walk(&self) -> Option<&ShownWalk<'a>> {
        if let Self::Walk(walk) = self { Some(walk) } else { None }
    }

    pub(crate) fn step(&self) -> u64 {
        match self {
            Self::Walk(walk) => walk.now.counters.steps,
            Self::Wave(wave) => wave.counters().steps,
        }
    }

    /// This step is known to be a wrong cut, a wrong answer, or a replay's first wrong step.
    pub(crate) fn is_mistake(&self) -> bool {
        self.method().replay().is_some_and(|it| it.finding.step == Some(self.step()))
            || self.walk().is_some_and(|walk| walk.lost_walk().is_some())
    }
}

fn route_lost_at(method: &Method, step: u64) -> Option<&Route> {
    let finding = &method.replay()?.finding;
    finding.route.as_ref().filter(|_| finding.step == Some(step))
}

impl<'a> ShownWalk<'a> {
    fn of(
        run: &'a Run,
        timeline: &'a WalkTimeline,
        hidden: Hidden,
        overlay: Option<Overlay>,
    ) -> Self {
        let (now, is_open) = (timeline.now(), !hidden.hides_outcome());
        let judging = timeline.upcoming().filter(|_| now.kind() == Some(DfsKind::Enter));
        let query = HopeQuery::at(now, overlay).filter(|_| is_open);
        Self {
            method: &run.method,
            hidden,
            now,
            no_value: judging
                .filter(|_| !hidden.is_question())
                .and_then(|it| it.no_value.iter().next()),
            skipped: run
                .skipped
                .get_for(&now.counters.steps)
                .copied()
                .filter(|_| !hidden.is_question()),
            earlier: now.earlier_step().and_then(|step| run.earlier.get_for(&step)),
            hope: query.and_then(|query| run.hope.get_for(&query)),
            wrong_cuts: if is_open { run.wrong_cuts() } else { WrongCuts::UNKNOWN },
            entered_in_all: is_open.then(|| timeline.entered_in_all()),
            at_end: timeline.end().filter(|_| is_open).map(|end| &end.counters),
            tree: run.tree.shown(now, hidden).into(),
        }
    }

    /// Under an order that is not the usual one, returns the moves that are still to be tried from
    /// here, each with its place from 1.
    pub(crate) fn ranked_moves(&self) -> Vec<(usize, Pos)> {
        let is_ordered = self.hidden != Hidden::ThisStep
            && self.method.refinements().any(|it| it.setting() == Setting::Order);
        let (now, grid) = (self.now, self.now.puzzle.grid());
        let has_ended =
            grid[now.dog()] == Block::Goal || now.puzzle.time().is_some() && now.secs() == 0;
        let Some(event) = now.event.filter(|_| is_ordered && !has_ended) else { return Vec::new() };
        let moves = (1..).zip(self.method.moves_after(&now.walk));
        match event.kind {
            DfsKind::Enter => moves.collect(),
            DfsKind::Back => moves.skip_while(|&(_, to)| to != event.block).skip(1).collect(),
            _ => Vec::new(),
        }
    }

    /// Returns a way to the goal that this step has thrown away.
    pub(crate) fn lost_walk(&self) -> Option<&'a Route> {
        match self.hope {
            Some(Hope::Alive(route)) if is_in_doubt(self.now) => Some(route),
            _ => route_lost_at(self.method, self.now.counters.steps),
        }
    }
}

impl<'a> ShownWave<'a> {
    pub(crate) fn is_counted(&self) -> bool {
        self.now.is_some()
    }

    pub(crate) fn counters(&self) -> WaveCounters {
        self.now.map(|now| now.counters).unwrap_or_default()
    }

    pub(crate) fn event(&self) -> Option<(BfsKind, Entry)> {
        self.now?.event()
    }

    /// The whole moment has the queue in order, which would answer a prediction.
    pub(crate) fn moment(&self) -> Option<&'a WaveMoment> {
        self.now.filter(|_| self.hidden != Hidden::NextStep)
    }

    pub(crate) fn settled(&self, block: Pos) -> Option<u32> {
        self.now?.settled(block)
    }

    pub(crate) fn queue_length(&self) -> usize {
        self.now.map_or(0, |now| now.queue().len())
    }

    /// For a block in the queue, returns its second unless that is hidden, and whether it is delayed.
    pub(crate) fn waiting_on(&self, block: Pos) -> Option<(Option<u32>, bool)> {
        let Waiting { entry, is_delayed, .. } = self.now?.waiting_on(block)?;
        Some((self.moment().map(|_| entry.second), is_delayed))
    }

    pub(crate) fn waiting_blocks(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.now.into_iter().flat_map(WaveMoment::queue).map(|waiting| waiting.entry.block)
    }

    /// Returns the route by which this step found Angel, or the one that a replay loses here.
    pub(crate) fn route(&self) -> Option<&'a Route> {
        self.now?.route().or(route_lost_at(self.method, self.counters().steps))
    }

    /// Returns a truly fastest route, if the search is one that may be wrong.
    pub(crate) fn best_route(&self) -> Option<&'a Route> {
        self.outcome?.best_route.as_ref()
    }

    pub(crate) fn true_second(&self, block: Pos) -> Option<u32> {
        Some(self.outcome?.true_seconds.as_ref()?[block])
    }

    /// The search has found its goal at this second, and a route to a goal is faster.
    pub(crate) fn is_found_late(&self, second: u32) -> bool {
        let goal = self.best_route().and_then(|route| route.0.last());
        goal.is_some_and(|&goal| self.sooner_than(goal, second).is_some())
    }

    /// Returns the true time of a block, if that is sooner than `second`.
    pub(crate) fn sooner_than(&self, block: Pos, second: u32) -> Option<u32> {
        self.true_second(block).filter(|&best| best < second)
    }
}
