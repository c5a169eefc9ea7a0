//! A trace as one more source of events, with the words for each of its steps.

use std::any::Any;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::point::block_at;
use super::record::{Record, TraceEvent, TraceKind};
use crate::catalogue::{Text, say};
use crate::maze::{Block, Problem, Puzzle, Route};
use crate::search::{
    BfsEvent, BfsKind, CallStack, DfsEvent, DfsKind, Entry, Finding, Rank, Replay, ReplayFacts,
    Search, SearchKind, WalkSource, Wave,
};
use crate::solve::Answer;
use crate::text::joined;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    pub(super) facts: ReplayFacts,
    pub(super) record: Record,
}

/// What is known of the program besides its record.
pub(super) struct ProgramFacts {
    pub name: String,
    pub listing: Vec<String>,
    pub answer: String,
    pub printed: Option<String>,
    pub remarks: Vec<Text>,
}

impl Trace {
    pub(super) fn new(
        puzzle: Puzzle,
        record: Record,
        finding: Finding,
        program: ProgramFacts,
    ) -> Self {
        let ProgramFacts { name, listing, answer, printed, remarks } = program;
        let first = record.at(1).filter(|first| first.is_inside(puzzle.grid()));
        let facts = ReplayFacts {
            kind: if record.is_walk { SearchKind::Walk } else { SearchKind::Wave },
            is_truncated: record.is_truncated,
            is_queue_order_known: record.is_plain_queue && record.has_seconds,
            is_reversed: first.is_some_and(|first| puzzle.grid()[first.block()] == Block::Goal),
            won: winning_walk(&puzzle, &record, &answer)
                .filter(|_| printed.as_ref() == Some(&answer))
                .map(|it| (record.last_step(), it)),
            name,
            puzzle,
            listing,
            answer,
            printed,
            finding,
            remarks,
        };
        Self { facts, record }
    }

    /// A step has room for four entries, so a fifth waits from the beginning.
    fn wave(self: Arc<Self>) -> Wave {
        let rank = if self.facts.is_queue_order_known { Rank::Arrival } else { Rank::Second };
        let entry =
            move |event: &TraceEvent| Entry { block: event.block(), second: event.second, rank };
        let joins = |it: &&TraceEvent| {
            it.kind == TraceKind::Queue && it.is_inside(self.facts.puzzle.grid())
        };
        let mut queued = Vec::from_iter(
            self.record.events.iter().filter(joins).map(|it| (it.parent, entry(it))),
        );
        queued.sort_by_key(|&(parent, _)| parent);
        let mut friends = Vec::new();
        for children in queued.chunk_by(|one, next| one.0 == next.0) {
            friends.extend(
                children.iter().skip(if children[0].0 == 0 { 0 } else { 4 }).map(|it| it.1),
            );
        }
        let mut next = 0;
        let events = (1..=self.record.last_step()).filter_map(move |step| {
            let taken = entry(&self.record.at(step)?);
            next += queued[next..].iter().take_while(|it| u64::from(it.0) < step).count();
            let children = queued[next..].iter().take_while(|it| u64::from(it.0) == step).take(4);
            let children: ArrayVec<Entry, 4> = children.map(|it| it.1).collect();
            let is_fight = matches!(children[..], [only] if only.block == taken.block);
            let mut event =
                BfsEvent::new(if is_fight { BfsKind::Fight } else { BfsKind::Expand }, taken);
            event.queued = children;
            Some(event)
        });
        Wave { starts: friends, events: Box::new(events), checked_from: None }
    }

    fn describe(&self, event: TraceEvent, step: u64) -> String {
        let (block, second, grid) =
            (self.record.name(event.block()), event.second, self.facts.puzzle.grid());
        match event.kind {
            TraceKind::Enter if !event.is_inside(grid) => {
                say!("traced-enter-outside", block, second)
            }
            TraceKind::Enter => say!("traced-enter", block, second),
            TraceKind::Bounce if !event.is_inside(grid) => say!("traced-bounce-outside", block),
            TraceKind::Bounce if grid[event.block()] == Block::Wall => {
                say!("traced-bounce-wall", block)
            }
            TraceKind::Bounce => match self.facts.puzzle.problem() {
                Problem::Tempter => say!("traced-bounce-sunk", block),
                Problem::Rescue => say!("traced-bounce-visited", block),
            },
            TraceKind::Back => say!("traced-back", block),
            TraceKind::Found => say!("traced-found", second),
            TraceKind::Queue | TraceKind::Take => {
                let is_child =
                    |it: &&TraceEvent| it.kind == TraceKind::Queue && u64::from(it.parent) == step;
                let queued = self.record.after(step).iter().filter(is_child).take(8);
                let entries = Vec::from_iter(
                    queued.map(|it| say!("entry", block = it.place(), second = it.second)),
                );
                match entries.join(&say!("list-comma")) {
                    entries if entries.is_empty() => say!("traced-take", block, second),
                    entries => say!("traced-take-and-queue", block, second, entries),
                }
            }
        }
    }
}

/// Returns the calls that were open when a recursion first came to its goal at the answer's second.
fn winning_walk(puzzle: &Puzzle, record: &Record, answer: &str) -> Option<Route> {
    let (grid, first) = (puzzle.grid(), record.at(1).filter(|_| !record.is_truncated)?);
    let goal = if block_at(grid, first.at())? == Block::Goal { Block::Start } else { Block::Goal };
    let is_win = |it: &TraceEvent| match it.kind {
        TraceKind::Enter => {
            block_at(grid, it.at()) == Some(goal) && answer.parse() == Ok(it.second)
        }
        kind => kind == TraceKind::Found && answer == Answer::Tempter(true).to_string(),
    };
    let last = record.events.iter().copied().find(is_win);
    let mut walk = Vec::from_iter(
        std::iter::successors(last, |it| record.at(it.parent.into())).map(TraceEvent::block),
    );
    if goal == Block::Goal {
        walk.reverse();
    }
    (last.is_some() && walk.iter().all(|&it| grid.is_open(it))).then_some(Route(walk))
}

impl Replay for Trace {
    fn facts(&self) -> &ReplayFacts {
        &self.facts
    }

    fn search(self: Arc<Self>) -> Search {
        match self.facts.puzzle.clone() {
            Puzzle::Rescue(prison) if !self.record.is_walk => {
                Search::Wave(prison, Arc::new(move || self.clone().wave()))
            }
            puzzle => Search::Walk(
                puzzle,
                Box::new(TracedWalk { trace: self, step: 0, stack: CallStack::default() }),
            ),
        }
    }

    fn narration(&self, step: u64) -> String {
        let (record, finding) = (&self.record, &self.facts.finding);
        let Some(event) = record.at(step).filter(|_| finding.step != Some(step)) else {
            return match finding.step {
                Some(wrong) if step == 0 => say!("traced-goes-wrong", step = wrong),
                _ => finding.words.to_string(),
            };
        };
        let first = self.describe(event, step);
        match (step == record.last_step(), record.is_truncated) {
            (true, true) => say!("two-sentences", first, second = say!("traced-is-cut-here")),
            (true, false) if finding.step.is_none() => {
                joined([first, say!("traced-ends-here"), finding.words.to_string()])
            }
            (true, false) => joined([first, say!("traced-ends-here")]),
            (false, _) => first,
        }
    }

    /// The values read like "x=2 y=3", or for a struct "p={2,3,7}".
    fn running_line(&self, step: u64) -> Option<(usize, String)> {
        let event = self.record.at(step)?;
        let mut words = self.record.values.get(event.values as usize..).unwrap_or_default().iter();
        let value = |(name, length): &(String, usize)| match &Vec::from_iter(
            words.by_ref().take(*length).map(i32::to_string),
        )[..]
        {
            [] => None,
            [only] => Some(format!("{name}={only}")),
            words => Some(format!("{name}={{{}}}", words.join(","))),
        };
        Some((
            event.line.into(),
            Vec::from_iter(self.record.arguments.iter().filter_map(value)).join(" "),
        ))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone)]
struct TracedWalk {
    trace: Arc<Trace>,
    step: u64,
    /// It has the calls inside the maze that have not returned.
    stack: CallStack,
}

impl Iterator for TracedWalk {
    type Item = DfsEvent;

    fn next(&mut self) -> Option<DfsEvent> {
        let Trace { facts, record } = &*self.trace;
        let step = record.at(self.step + 1)?;
        let mut apply = |event: &TraceEvent| {
            let (block, second) = (event.block(), event.second);
            let made = match event.kind {
                _ if !event.is_inside(facts.puzzle.grid()) => None,
                TraceKind::Enter => Some(self.stack.enter(block, second)),
                TraceKind::Back => self.stack.back(),
                TraceKind::Found => self.stack.judge(DfsKind::Found),
                TraceKind::Bounce | TraceKind::Queue | TraceKind::Take => None,
            };
            made.unwrap_or_else(|| self.stack.bounce(block, second))
        };
        // A stored trace says which of its events are steps, and its returns need not be.
        let event = record
            .after(self.step)
            .iter()
            .chain([&step])
            .map(&mut apply)
            .fold(None, |_, it| Some(it));
        self.step += 1;
        event
    }
}

impl WalkSource for TracedWalk {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }

    fn may_cut(&self) -> bool {
        false
    }
}
