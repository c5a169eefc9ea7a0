//! The first wrong step of a search of Rescue, measured from where the program starts.
//!
//! A block's time is what the program's own route to it takes. So it does not matter when the
//! program pays for a guard, or in what order it takes its entries.

use super::{Answers, finding_at};
use crate::catalogue::keep;
use crate::maze::{Block, Distances, Grid, PerBlock, Pos, Puzzle, Rescue, Route};
use crate::search::Finding;
use crate::solve::Answer;
use crate::student::trace::point::are_neighbours;
use crate::student::trace::record::{Record, TraceEvent, TraceKind};

struct RescueSearch<'a> {
    grid: &'a Grid,
    record: &'a Record,
    /// What the route to each step's block takes, after a 0 for step 0.
    times: Vec<u32>,
    /// Where it starts, and the kind of block that it looks for.
    sources: Vec<Pos>,
    goal: Block,
}

pub(super) fn first_wrong_step(
    prison: &Rescue,
    record: &Record,
    answers: &Answers<'_>,
) -> Option<Finding> {
    let time_in = |line: &str| {
        line.parse::<i64>().ok().or((line == Answer::Rescue(None).to_string()).then_some(i64::MAX))
    };
    let search = RescueSearch::new(prison, record);
    let (printed, answer) = (answers.printed.and_then(time_in), time_in(answers.answer)?);
    match printed {
        _ if !answers.earlier.is_empty()
            && let Some(finding) =
                search.left_over().or_else(|| search.goal_outside(answers.earlier, printed?)) =>
        {
            Some(finding)
        }
        Some(printed) if (0..answer).contains(&printed) => search.too_small(printed as u32),
        Some(printed) if printed != answer && answer != i64::MAX && !record.is_truncated => {
            search.too_large(answer as u32, printed)
        }
        None if answers.printed.is_none() => search.outside(),
        _ => None,
    }
}

impl<'a> RescueSearch<'a> {
    fn new(prison: &'a Rescue, record: &'a Record) -> Self {
        let grid = &*prison.grid;
        let roots = record
            .events
            .iter()
            .filter(|it| it.parent == 0 && it.is_inside(grid))
            .map(|it| it.block());
        let mut sources: Vec<Pos> = roots.collect();
        let goal = if sources.first() == Some(&prison.angel) { Block::Start } else { Block::Goal };
        sources.sort();
        sources.dedup();
        let mut search = Self { grid, record, times: vec![0], sources, goal };
        for event in (1..=record.last_step()).filter_map(|step| record.at(step)) {
            search.times.push(search.time_of(event));
        }
        search
    }

    fn name(&self, block: Pos) -> String {
        self.record.name(block)
    }

    fn time_of(&self, event: TraceEvent) -> u32 {
        let parent = self.record.at(event.parent.into());
        parent.map_or(0, |from| {
            self.times[event.parent as usize] + from.seconds_to(self.grid, event.at())
        })
    }

    /// Its own clock may run later than its route.
    fn arrival(&self, event: TraceEvent) -> u32 {
        self.time_of(event).max(if self.record.has_seconds { event.second } else { 0 })
    }

    /// Returns the steps that take or enter a block of the maze.
    fn steps(&self) -> impl DoubleEndedIterator<Item = (u64, TraceEvent)> {
        let steps =
            (1..=self.record.last_step()).filter_map(|step| Some((step, self.record.at(step)?)));
        steps.filter(|(_, it)| {
            matches!(it.kind, TraceKind::Enter | TraceKind::Take) && it.is_inside(self.grid)
        })
    }

    /// All that it has queued or called, in the maze.
    fn entries(&self) -> impl Iterator<Item = TraceEvent> {
        let events = self.record.events.iter().copied();
        events.filter(|it| {
            matches!(it.kind, TraceKind::Queue | TraceKind::Enter) && it.is_inside(self.grid)
        })
    }

    /// An entry that no probe saw queued, and that no search begins with.
    fn left_over(&self) -> Option<Finding> {
        let is_source = |it: TraceEvent| {
            it.second == 0 && matches!(self.grid[it.block()], Block::Start | Block::Goal)
        };
        let (step, event) = self.steps().find(|&(_, it)| {
            it.kind == TraceKind::Take && it.line > 0 && it.parent == 0 && !is_source(it)
        })?;
        Some(finding_at(
            step,
            keep!("wrong-left-over", block = self.name(event.block()), second = event.second),
        ))
    }

    /// It ends beside a goal of an earlier, larger case, and prints the time that it would take to get there.
    fn goal_outside(&self, earlier: &[Puzzle], printed: i64) -> Option<Finding> {
        let (step, last) = self.steps().next_back()?;
        let was_goal = |&block: &Pos| {
            let mut grids = earlier.iter().rev().map(Puzzle::grid);
            !self.grid.contains(block)
                && grids.find(|it| it.contains(block)).is_some_and(|it| it[block] == self.goal)
        };
        let block = last.block().neighbours().find(was_goal)?;
        let words = keep!(
            "wrong-goal-outside",
            block = self.name(block),
            printed,
            is_friend = self.goal == Block::Start
        );
        (printed == i64::from(self.arrival(last)) + 1).then(|| finding_at(step, words))
    }

    /// If a plain queue gave the late way to this block first: the second that it comes from.
    fn overtaking_second(&self, block: Pos, on_time: u64) -> Option<u32> {
        let late = self.entries().find(|it| it.block() == block)?;
        let from = self.record.at(late.parent.into())?;
        let is_out_of_order =
            u64::from(late.parent) < on_time && from.second > self.record.at(on_time)?.second;
        (self.record.is_plain_queue && is_out_of_order).then_some(from.second)
    }

    fn outside(&self) -> Option<Finding> {
        // To take such a block and drop it is a style. Printed lines do not tell which it does.
        let goes_on = |[it, next]: &&[TraceEvent; 2]| match it.kind {
            _ if it.is_inside(self.grid) || it.parent == 0 => false,
            TraceKind::Take => it.line > 0 && next.kind == TraceKind::Queue,
            kind => kind == TraceKind::Enter,
        };
        let [event, _] = self.record.events.array_windows().find(goes_on)?;
        Some(finding_at(
            event.parent.into(),
            keep!("wrong-outside", block = self.name(event.block())),
        ))
    }

    fn too_large(&self, answer: u32, printed: i64) -> Option<Finding> {
        let truth = Distances::from(self.grid, self.sources.iter().copied());
        let nearest = self
            .grid
            .find(self.goal)
            .filter(|&it| truth.to(it).is_some())
            .min_by_key(|&it| truth.to(it));
        if nearest.and_then(|it| truth.to(it)).is_none_or(|time| time > answer) {
            let route = Distances::from(self.grid, self.grid.find(Block::Start))
                .route_to(self.grid.find(Block::Goal).next()?)?;
            let words =
                keep!("wrong-friend-left-out", block = self.name(route.0[0]), seconds = answer);
            return Some(Finding { route: Some(route), ..finding_at(1, words) });
        }
        let route = truth.route_to(nearest?)?;
        let mut soonest = PerBlock::new(self.grid, u32::MAX);
        self.entries()
            .for_each(|it| soonest[it.block()] = soonest[it.block()].min(self.arrival(it)));
        let taken_on_time = |block| {
            self.steps()
                .find(|&(_, it)| it.block() == block && Some(self.arrival(it)) == truth.to(block))
        };
        let last = self.steps().next_back().map_or(0, |(step, _)| step);
        let (step, words) = match route.0.iter().position(|&it| Some(soonest[it]) > truth.to(it)) {
            Some(late) => {
                let (block, from, best) =
                    (route.0[late], route.0[late.checked_sub(1)?], truth.to(route.0[late])?);
                match (self.after_any_fight(taken_on_time(from)), soonest[block]) {
                    (None, _) => {
                        let second = truth.to(from)?;
                        (last, keep!("wrong-never-taken", block = self.name(from), second))
                    }
                    // It may have seen the goal from here, and not queued it.
                    (Some(step), u32::MAX)
                        if step == last && late + 1 == route.0.len() && self.has_entries_left() =>
                    {
                        return None;
                    }
                    // Printed lines tell only of what is taken.
                    (Some(step), u32::MAX) if self.record.at(step)?.line == 0 => (
                        step,
                        keep!(
                            "wrong-never-seen",
                            block = self.name(block),
                            from = self.name(from),
                            best
                        ),
                    ),
                    (Some(step), u32::MAX) => (
                        step,
                        keep!(
                            "wrong-never-reached",
                            block = self.name(block),
                            from = self.name(from),
                            best
                        ),
                    ),
                    (Some(step), second)
                        if let Some(later) = self.overtaking_second(block, step) =>
                    {
                        let earlier = self.record.at(step)?.second;
                        (
                            step,
                            keep!(
                                "wrong-order",
                                block = self.name(block),
                                from = self.name(from),
                                best,
                                second,
                                later,
                                earlier
                            ),
                        )
                    }
                    (Some(step), second) => (
                        step,
                        keep!(
                            "wrong-too-late",
                            block = self.name(block),
                            from = self.name(from),
                            best,
                            second
                        ),
                    ),
                }
            }
            None if self
                .grid
                .find(self.goal)
                .any(|it| truth.to(it).map(i64::from) == Some(printed)) =>
            {
                let (block, second) = (nearest?, answer);
                let queued =
                    self.entries().find(|&it| it.block() == block && self.arrival(it) == second);
                let step = taken_on_time(block).map_or(queued?.parent.into(), |it| it.0);
                (step, keep!("wrong-passes-friend", block = self.name(block), second))
            }
            None => match (
                taken_on_time(nearest?),
                self.steps().rfind(|it| self.grid[it.1.block()] == self.goal),
            ) {
                (None, Some((step, other))) => (
                    step,
                    keep!(
                        "wrong-takes-slower",
                        block = self.name(other.block()),
                        second = self.times[step as usize],
                        best = answer
                    ),
                ),
                _ => return None,
            },
        };
        Some(Finding { route: Some(route), ..finding_at(step, words) })
    }

    /// Whether it stops with entries still waiting, as a search that has its answer does.
    fn has_entries_left(&self) -> bool {
        self.entries().count() > self.steps().count()
    }

    /// A block that goes round the queue again goes on at its second step.
    fn after_any_fight(&self, taken: Option<(u64, TraceEvent)>) -> Option<u64> {
        let (step, event) = taken?;
        let again = self
            .steps()
            .find(|(_, it)| u64::from(it.parent) == step && it.block() == event.block());
        Some(again.map_or(step, |(step, _)| step))
    }

    /// The first wall, jump or unpaid guard on the route that gave its answer.
    fn too_small(&self, printed: u32) -> Option<Finding> {
        let goals = || self.entries().filter(|it| self.grid[it.block()] == self.goal);
        let claimed = goals().find(|it| self.record.has_seconds && it.second == printed);
        let end = claimed
            .or(goals().min_by_key(|&it| self.chain(it).len()))
            .or(self.steps().next_back().map(|it| it.1))?;
        let chain = self.chain(end);
        if chain.iter().any(|(_, event)| !event.is_inside(self.grid)) {
            return self.outside();
        }
        let route = Route(chain.iter().map(|(_, event)| event.block()).collect());
        let moves = route.0.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
            + u32::from(self.grid[end.block()] != self.goal);
        let mut guard = None;
        for (index, &(step, event)) in chain.iter().enumerate() {
            let (block, kind) = (event.block(), self.grid[event.block()]);
            let from =
                index.checked_sub(1).map(|it| chain[it].1).filter(|it| it.block() != event.block());
            let is_behind = match self.record.has_seconds {
                true => event.second < self.time_of(event),
                false => printed == moves,
            };
            let (step, words) = match (from, guard) {
                _ if index == 0 && !matches!(kind, Block::Start | Block::Goal) => {
                    (step, keep!("wrong-from-nowhere", block = self.name(block)))
                }
                _ if kind == Block::Wall => (step, keep!("wrong-wall", block = self.name(block))),
                (Some(from), _) if !are_neighbours(from.at(), event.at()) => (
                    step,
                    keep!("wrong-jump", block = self.name(block), from = self.name(from.block())),
                ),
                _ if kind == Block::Guard => {
                    guard = guard.or(Some((step, event)));
                    continue;
                }
                (_, Some((step, guard))) if is_behind => {
                    (step, keep!("wrong-unpaid-guard", block = self.name(guard.block())))
                }
                _ => {
                    guard = None;
                    continue;
                }
            };
            return Some(Finding {
                route: Some(route),
                is_route_wrong: true,
                ..finding_at(step, words)
            });
        }
        self.outside()
    }

    /// The events from a source to this one, each with its step. The last has its parent's.
    fn chain(&self, last: TraceEvent) -> Vec<(u64, TraceEvent)> {
        let parent = |(_, event): &(u64, TraceEvent)| {
            Some((event.parent.into(), self.record.at(event.parent.into())?))
        };
        let mut chain: Vec<_> =
            std::iter::successors(Some((u64::from(last.parent).max(1), last)), parent).collect();
        chain.reverse();
        chain
    }
}
