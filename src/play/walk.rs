//! Walking the dog. The learner's moves become a walk's events, so they are drawn as any search is.

use super::{Board, Input, Remark, Side, Stage, hints};
use crate::catalogue::say;
use crate::maze::{Pos, Route, Tempter};
use crate::picture;
use crate::run::{Hidden, Hope, HopeOfWalk, Needs, Overlay, Runs, ShownRun, Worker};
use crate::search::{CallStack, DfsEvent, DfsKind, Rule, Rules, Situation};
use crate::words::Mood;

const LAST_HINT: u8 = 3;

pub(super) struct WalkGame {
    maze: Tempter,
    on_offer: Rules,
    stack: CallStack,
    events: Vec<DfsEvent>,
    walk: Vec<Pos>,
    last: Said,
    /// The hints go on from the last one that was asked for.
    hints: u8,
    /// It has the events that are drawn.
    runs: Runs,
    hope: HopeOfWalk,
}

/// What the learner has last done.
#[derive(Clone, Copy, PartialEq)]
enum Said {
    Move,
    MoveOnto(Pos),
    Hint,
    Impossible,
    /// With no rule, the reason is that every walk fails.
    Reason(Option<Rule>),
    GiveUp,
}

impl WalkGame {
    pub(super) fn new(maze: Tempter, on_offer: Rules, worker: &mut Worker) -> Self {
        let (runs, start) = (Runs::of_moves(&maze, Vec::new(), worker), maze.start);
        let (stack, events, walk, hope) = Default::default();
        let mut game =
            Self { maze, on_offer, stack, events, walk, last: Said::Move, hints: 0, runs, hope };
        game.enter(start);
        game
    }

    fn enter(&mut self, block: Pos) {
        let second = self.walk.len() as u32;
        self.events.push(self.stack.enter(block, second));
        self.walk.push(block);
        let verdict = match (block == self.maze.door, u64::from(second) == self.maze.time) {
            (true, true) => DfsKind::Found,
            (true, false) => DfsKind::Early,
            (false, true) => DfsKind::Late,
            (false, false) => return,
        };
        self.events.extend(self.stack.judge(verdict));
    }

    fn take_back_to(&mut self, depth: usize) {
        while self.walk.len() > depth + 1 {
            self.events.extend(self.stack.back());
            self.walk.pop();
        }
    }

    fn dog(&self) -> Pos {
        self.walk.last().copied().unwrap_or(self.maze.start)
    }

    fn kind(&self) -> Option<DfsKind> {
        self.events.last().map(|event| event.kind)
    }

    fn stands(&self, block: Pos) -> bool {
        self.maze.grid.is_open(block) && !self.walk.contains(&block)
    }

    fn is_lost(&self) -> bool {
        match self.kind() {
            Some(DfsKind::Found) => false,
            Some(DfsKind::Early | DfsKind::Late) => true,
            _ => !self.dog().neighbours().any(|block| self.stands(block)),
        }
    }

    /// A reason is about the whole maze, so it is tested and drawn at the start.
    fn is_at_start(&self) -> bool {
        matches!(self.last, Said::Impossible | Said::Reason(_) | Said::GiveUp)
    }

    /// Each has its digit. The last is that every walk fails.
    fn reasons(&self) -> impl Iterator<Item = (u8, Option<Rule>)> {
        (1..).zip(self.on_offer.iter().map(Some).chain([None]))
    }

    fn holds_at(&self, rule: Rule, depth: usize) -> bool {
        Situation::after(&self.maze, &self.walk[..=depth], |now| rule.cuts(now))
    }

    fn proof_at(&self, depth: usize) -> Option<Rule> {
        // The plainest reason comes first.
        let rules = [Rule::Distance, Rule::Count, Rule::Parity, Rule::Route, Rule::Room];
        let is_tested = self.walk[depth] != self.maze.door;
        let holds = |&rule: &Rule| self.on_offer.contains(rule) && self.holds_at(rule, depth);
        rules.into_iter().find(holds).filter(|_| is_tested)
    }

    fn sum(&self, rule: Rule, depth: usize) -> String {
        Situation::after(&self.maze, &self.walk[..=depth], |now| hints::sum(rule, now))
    }

    pub(super) fn stage(&self) -> Stage {
        match (self.last, self.hope.get()) {
            _ if self.kind() == Some(DfsKind::Found) => Stage::Over { is_won: true },
            (Said::Reason(Some(rule)), _) if self.holds_at(rule, 0) => Stage::Over { is_won: true },
            (Said::Reason(None), Some(hope)) => {
                Stage::Over { is_won: matches!(hope, Hope::Gone(_)) }
            }
            (Said::GiveUp, _) => Stage::Over { is_won: false },
            (Said::Impossible | Said::Reason(_), _) => Stage::GivingReason,
            _ => Stage::Walking,
        }
    }

    pub(super) fn act(&mut self, input: Input) {
        let depth = self.walk.len() - 1;
        self.last = match (self.stage(), input) {
            (Stage::Over { is_won: false }, Input::TakeBack) => {
                self.take_back_to(0);
                Said::Move
            }
            (Stage::Over { .. }, _) => return,
            (_, Input::Enter | Input::GiveUp) => Said::GiveUp,
            (Stage::GivingReason, Input::Digit(digit)) => {
                let Some((_, reason)) = self.reasons().find(|it| it.0 == digit) else { return };
                Said::Reason(reason)
            }
            (Stage::GivingReason, Input::Impossible | Input::TakeBack) => Said::Move,
            (_, Input::Hint) => {
                self.hints = LAST_HINT.min(self.hints + 1);
                Said::Hint
            }
            (Stage::GivingReason, _) | (_, Input::Digit(_)) => return,
            (_, Input::Impossible) => Said::Impossible,
            (_, Input::TakeBack) => {
                self.take_back_to(depth.saturating_sub(1));
                Said::Move
            }
            (_, Input::Click(block))
                if let Some(depth) = self.walk.iter().position(|&it| it == block) =>
            {
                self.take_back_to(depth);
                Said::Move
            }
            (_, Input::Click(block)) => self.step_onto(block),
            (_, Input::Arrow(way)) => self.step_onto(self.dog().moved(way)),
        };
    }

    fn step_onto(&mut self, block: Pos) -> Said {
        if self.is_lost() {
            Said::Move
        } else if self.stands(block) && block.manhattan(self.dog()) == 1 {
            self.enter(block);
            Said::Move
        } else {
            Said::MoveOnto(block)
        }
    }

    pub(super) fn settle(&mut self, worker: &mut Worker) {
        let (events, walk) = match self.is_at_start() {
            true => (&self.events[..1], &self.walk[..1]),
            false => (&self.events[..], &self.walk[..]),
        };
        if self.runs.step() != events.len() as u64 {
            self.runs = Runs::of_moves(&self.maze, events.into(), worker);
        }
        self.runs.settle(worker);
        self.runs
            .prepare(Needs { hidden: Hidden::Outcome, tree: Some(0), ..Needs::default() }, worker);
        self.hope.follow(&self.maze, walk, worker);
    }

    pub(super) fn board(&self) -> Board<'_> {
        let (remark, drawing) = self.remark();
        let mut run = self.runs.shown(Hidden::Outcome, None).runs.swap_remove(0);
        if let ShownRun::Walk(step) = &mut run {
            step.hope = self.hope.get();
        }
        let scene = match (drawing, run.walk()) {
            (Drawing::Route(route), Some(step)) => picture::of_route(step.now, route),
            (Drawing::Overlay(overlay), _) => picture::of_step(&run, Some(overlay)),
            _ => picture::of_step(&run, None),
        };
        let side = match self.stage() {
            Stage::GivingReason => Side::Reasons(
                self.reasons().map(|(digit, it)| (digit, hints::reason(it))).collect(),
            ),
            _ => Side::ClockAndTree,
        };
        Board {
            title: say!("play-title-walk"),
            run,
            scene,
            cursor: None,
            side,
            remark,
            question: None,
        }
    }

    fn remark(&self) -> (Remark, Drawing<'_>) {
        let (time, depth) = (self.maze.time, self.walk.len() - 1);
        let plain = |remark| (remark, Drawing::Walk);
        match self.last {
            _ if self.kind() == Some(DfsKind::Found) => plain(Remark::new(
                Mood::Success,
                say!("play-lead-on-time"),
                say!("play-on-time", time),
            )),
            Said::Impossible => {
                plain(Remark::new(Mood::Calm, say!("play-lead-why"), say!("play-why", time)))
            }
            Said::Reason(Some(rule)) => {
                let remark = match self.holds_at(rule, 0) {
                    true => Remark::right(say!(
                        "two-sentences",
                        first = self.sum(rule, 0),
                        second = say!("play-so-no")
                    )),
                    false => Remark::not_so(self.sum(rule, 0)),
                };
                (remark, Drawing::Overlay(Overlay::Proof(rule)))
            }
            Said::Reason(None) | Said::GiveUp => self.solution(),
            Said::Hint => self.hint(),
            _ if self.is_lost() => self.loss(),
            Said::MoveOnto(block) => plain(Remark::new(
                Mood::Delay,
                say!("play-lead-blocked"),
                match block {
                    _ if self.walk.contains(&block) => say!("play-sunk"),
                    _ if self.stands(block) => say!("play-not-beside"),
                    _ if self.maze.grid.contains(block) => say!("play-wall"),
                    _ => say!("play-edge"),
                },
            )),
            Said::Move if self.kind() == Some(DfsKind::Back) => {
                plain(Remark::new(Mood::Calm, say!("lead-back"), say!("play-back", second = depth)))
            }
            Said::Move if depth == 0 => plain(Remark::your_move(say!("play-walk-or-say"))),
            Said::Move => {
                let (moves, seconds) = (self.dog().manhattan(self.maze.door), time - depth as u64);
                plain(Remark::your_move(say!("play-to-go", moves, seconds)))
            }
        }
    }

    fn waiting(&self) -> String {
        if self.hope.has_ended() { say!("play-undecided") } else { say!("play-thinking") }
    }

    fn solution(&self) -> (Remark, Drawing<'_>) {
        let is_claimed = self.last != Said::GiveUp;
        match (self.hope.get(), self.proof_at(0)) {
            (Some(Hope::Alive(route)), _) => {
                let told = if is_claimed { Remark::not_so } else { Remark::answer };
                (told(say!("play-this-works")), Drawing::Route(route))
            }
            (_, Some(rule)) => {
                let (sum, drawing) = (self.sum(rule, 0), Drawing::Overlay(Overlay::Proof(rule)));
                match is_claimed {
                    true => (Remark::right(say!("play-quicker-proof", sum)), drawing),
                    false => (Remark::answer(say!("play-impossible", why = sum)), drawing),
                }
            }
            (Some(_), None) => {
                let told = if is_claimed { Remark::right } else { Remark::answer };
                (told(say!("play-impossible", why = say!("play-only-search"))), Drawing::Walk)
            }
            (None, None) => (Remark::answer(self.waiting()), Drawing::Walk),
        }
    }

    /// It says since when the walk has been hopeless, and why. That it never had a chance is left to be proved.
    fn hopeless_since(&self, second: usize) -> String {
        match self.proof_at(second) {
            _ if second == 0 => say!("play-hopeless-from-start"),
            Some(rule) => say!("play-hopeless", second, why = self.sum(rule, second)),
            None if self.walk[second] == self.maze.door => say!("play-lost-on-door"),
            None => say!("play-hopeless", second, why = say!("play-no-length-fits")),
        }
    }

    fn loss(&self) -> (Remark, Drawing<'_>) {
        let lead = match self.kind() {
            Some(DfsKind::Early) => say!("lead-early"),
            Some(DfsKind::Late) => say!("lead-late"),
            _ => say!("play-lead-stuck"),
        };
        let text = match self.hope.get() {
            Some(&Hope::Gone(Some(second))) => self.hopeless_since(second),
            _ => self.waiting(),
        };
        (Remark::new(Mood::Failure, lead, text), Drawing::Overlay(Overlay::Hopeless))
    }

    /// The first hint says what to count, the second whether the walk can work, and the third what to do.
    fn hint(&self) -> (Remark, Drawing<'_>) {
        let (text, drawing) = match (self.hints, self.hope.get()) {
            (1, _) if !self.is_lost() => {
                (Situation::after(&self.maze, &self.walk, hints::spare_time), Drawing::Walk)
            }
            (_, None | Some(Hope::Gone(None))) => (self.waiting(), Drawing::Walk),
            (LAST_HINT, Some(Hope::Alive(route))) => (hints::next_move(route), Drawing::Walk),
            (_, Some(Hope::Alive(_))) => (say!("play-hint-alive"), Drawing::Walk),
            (LAST_HINT, Some(Hope::Gone(Some(0)))) => {
                let reason = hints::reason(self.proof_at(0));
                (say!("play-hint-reason", reason), Drawing::Walk)
            }
            (_, Some(&Hope::Gone(Some(second)))) => {
                (self.hopeless_since(second), Drawing::Overlay(Overlay::Hopeless))
            }
        };
        (Remark::hint(self.hints, text), drawing)
    }
}

/// What the maze shows along with a remark.
enum Drawing<'a> {
    Walk,
    Overlay(Overlay),
    Route(&'a Route),
}
