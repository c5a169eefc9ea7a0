//! Finding a tree's shape.
//!
//! The tree with no rules is counted once, and any rules are then drawn into it, so switching one
//! moves nothing. Where that will not do, the shape comes from the run's own events.

use std::sync::Arc;

use super::shape::{Cut, Extent, Grower, Knot, Order, Shape};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Tempter};
use crate::search::{
    Cutter, Method, Pruning, Rules, Search, Situation, WalkKind, WalkSource, move_number,
};
use crate::timeline::{Target, Timeline};

/// About a second of counting, which is enough for any maze of the judges'.
const MOST_UNITS: u64 = 100_000_000;
/// What is drawn while the whole tree is being counted.
const UNITS_FOR_A_GLIMPSE: u64 = 200_000;
/// A shortened branch ends at its first leaf after this many blocks.
const BLOCKS_UNDER_A_CUT: u64 = 40;
const UNITS_BETWEEN_REPORTS: u64 = 8_000_000;

/// The tree with no rules, or one branch of it.
#[derive(Clone, PartialEq)]
pub(crate) struct Unpruned {
    maze: Tempter,
    root: Vec<Pos>,
}

impl Unpruned {
    /// The branch under the present walk's block of second `top`.
    /// `None` unless the run is a part of that tree.
    pub(crate) fn of(timeline: &Timeline, top: usize) -> Option<Self> {
        let Timeline::Walk(timeline) = timeline else { return None };
        let now = timeline.now();
        let root = now.walk.get(..=top).unwrap_or(&[now.maze.start]).to_vec();
        timeline.is_built_in().then(|| Self { maze: now.maze.clone(), root })
    }

    pub(crate) fn survey(
        &self,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<Shape>),
    ) -> Result<Arc<Shape>, OutOfBudget> {
        let knots = self.root.iter().zip(super::move_numbers(&self.root));
        let root = knots.map(|(&block, order)| Knot { block, order }).collect();
        let (mut grower, mut next_report) = (Grower::new(root, Order::ByMove), 1 << 20);
        for (steps, event) in (0..).zip(unpruned_search(&self.maze, &self.root).skip(1)) {
            if steps == MOST_UNITS {
                return Ok(grower.finish(Extent::Beginning).into());
            } else if steps == next_report {
                next_report += UNITS_BETWEEN_REPORTS;
                report(grower.so_far().into());
            }
            budget.spend(1)?;
            follow(&mut grower, event.kind, event.block);
        }
        Ok(grower.finish(Extent::Whole).into())
    }
}

fn unpruned_search(maze: &Tempter, walk: &[Pos]) -> Box<dyn WalkSource> {
    match Method::Walk(maze.after(walk), Rules::NONE.into()).search() {
        Search::Walk(_, events) => events,
        Search::Wave(..) => unreachable!("a walk's method gives a walk"),
    }
}

#[inline]
fn follow(grower: &mut Grower, kind: WalkKind, block: Pos) {
    match kind {
        WalkKind::Enter => {
            let order = grower.walk.last().and_then(|last| move_number(last.block, block));
            grower.enter(Knot { block, order: order.unwrap_or(0) as u32 });
        }
        WalkKind::Back => grower.go_back(),
        WalkKind::Aside => {}
        ending => grower.ending = Some(ending),
    }
}

/// What the tree of one run is to be made from.
#[derive(Clone, PartialEq)]
pub(crate) struct Survey {
    maze: Tempter,
    pruning: Pruning,
    /// The step at which the run enters the root.
    root_step: u64,
    basis: Basis,
}

#[derive(Clone, PartialEq)]
enum Basis {
    Unpruned(Arc<Shape>),
    /// The run's first events, until the unpruned tree has been counted.
    Glimpse,
    Events,
    /// The run's events up to this step, as the rest is secret.
    Past(u64),
}

impl Survey {
    /// `unpruned` is what is known of the tree with no rules. `None` for a search with no tree.
    pub(crate) fn of(
        method: &Method,
        timeline: &Timeline,
        top: usize,
        unpruned: Option<&Arc<Shape>>,
        is_secret: bool,
    ) -> Option<Self> {
        let Timeline::Walk(walk) = timeline else { return None };
        let (maze, pruning) = (walk.now().maze.clone(), method.pruning());
        let basis = match unpruned {
            _ if is_secret => Basis::Past(timeline.step()),
            _ if !walk.is_built_in() => Basis::Events,
            Some(shape) if shape.extent == Extent::Whole || !pruning.may_cut() => {
                Basis::Unpruned(shape.clone())
            }
            Some(shape) if shape.extent == Extent::Beginning => Basis::Events,
            Some(_) | None => Basis::Glimpse,
        };
        let root_step = walk.now().entry_step(top).unwrap_or(1);
        Some(Self { maze, pruning, root_step, basis })
    }

    /// `timeline` is the run's, at any step.
    pub(crate) fn carry_out(
        &self,
        timeline: &Timeline,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<Shape>),
    ) -> Result<Arc<Shape>, OutOfBudget> {
        if let Basis::Unpruned(unpruned) = &self.basis {
            let shape = self.with_cuts(unpruned, budget)?;
            // A run that cuts the walk that works goes on where the unpruned one has ended.
            if !shape.strands.last().is_some_and(|last| last.works() && last.cut.is_some()) {
                return Ok(shape.into());
            }
        }
        self.replay(timeline.clone(), budget, report).map(Arc::new)
    }

    /// For a command, which has no background.
    pub(crate) fn carry_out_now(
        method: &Method,
        timeline: &Timeline,
        is_secret: bool,
    ) -> Option<Arc<Shape>> {
        let budget = &mut Budget::unlimited();
        let unpruned = Unpruned::of(timeline, 0).filter(|_| !is_secret);
        let unpruned = unpruned.and_then(|tree| tree.survey(budget, &mut |_| {}).ok());
        let survey = Self::of(method, timeline, 0, unpruned.as_ref(), is_secret)?;
        survey.carry_out(timeline, budget, &mut |_| {}).ok()
    }

    fn with_cuts(&self, unpruned: &Shape, budget: &mut Budget) -> Result<Shape, OutOfBudget> {
        let mut shape = unpruned.clone();
        let cost = self.pruning.cost(self.maze.grid.rows() + self.maze.grid.cols()) as u64;
        for index in (0..shape.strands.len()).filter(|_| self.pruning.may_cut()) {
            let (strand, before) = (&shape.strands[index], shape.strands[..index].last());
            let shared = before.map_or(0, |before| strand.shares_with(before));
            let mut cut = before.and_then(|before| before.cut).filter(|cut| cut.second < shared);
            let mut standing = self.maze.open_blocks();
            for (second, knot) in strand.knots.iter().enumerate() {
                standing.remove(knot.block);
                let now = Situation::on(&self.maze, knot.block, second, &standing);
                if cut.is_none() && second >= shared && now.is_tested() {
                    budget.spend(1 + cost)?;
                    let cutter = self.pruning.first_to_cut(&now);
                    cut = cutter.map(|cutter| Cut { second, cutter, is_wrong: false });
                }
            }
            shape.strands[index].cut = cut;
        }
        Ok(shape)
    }

    fn replay(
        &self,
        mut timeline: Timeline,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<Shape>),
    ) -> Result<Shape, OutOfBudget> {
        let (most_units, last_step) = match self.basis {
            Basis::Past(0) => {
                return Ok(Shape { extent: Extent::Until(0), ..Shape::default() });
            }
            Basis::Past(step) => (MOST_UNITS, step),
            Basis::Glimpse => (UNITS_FOR_A_GLIMPSE, u64::MAX),
            Basis::Unpruned(_) | Basis::Events => (MOST_UNITS, u64::MAX),
        };
        timeline.seek(&Target::Step(self.root_step), budget, &mut |_| {})?;
        let Timeline::Walk(timeline) = timeline else { return Ok(Shape::default()) };
        let root = timeline.now().walk.iter().zip(timeline.now().entry_steps());
        let root = root.map(|(&block, step)| Knot { block, order: step as u32 }).collect();
        let mut grower = Grower::new(root, Order::ByStep);
        let (top, mut extent) = (grower.walk.len(), Extent::Whole);
        let (mut units, mut next_report) = (0, UNITS_BETWEEN_REPORTS / 8);
        for (step, event) in (self.root_step + 1..=last_step).zip(timeline.events_to_come()) {
            let blocks_before = grower.blocks();
            match event.kind {
                WalkKind::Enter => grower.enter(Knot { block: event.block, order: step as u32 }),
                WalkKind::Back if grower.walk.len() <= top => break,
                WalkKind::Cut(cutter) => {
                    let second = grower.walk.len() - 1;
                    grower.cut = Some(Cut { second, cutter, is_wrong: false });
                    // What lies under a typed rule's cut would tell whether that is wrong.
                    let is_secret =
                        matches!((&self.basis, cutter), (Basis::Past(_), Cutter::Typed(_)));
                    if timeline.is_built_in() && !is_secret {
                        let most = match self.basis {
                            Basis::Unpruned(_) => most_units / 2,
                            _ => BLOCKS_UNDER_A_CUT,
                        };
                        if !self.graft(&mut grower, most, budget)? {
                            extent = Extent::Trimmed;
                        }
                        units += self.maze.grid.area() as u64;
                    }
                }
                kind => follow(&mut grower, kind, event.block),
            }
            budget.spend(timeline.step_cost())?;
            units += timeline.step_cost() + 2 * (grower.blocks() - blocks_before);
            if units >= most_units {
                extent = Extent::Beginning;
                break;
            } else if units >= next_report && last_step == u64::MAX {
                next_report = units + UNITS_BETWEEN_REPORTS;
                report(grower.so_far().into());
            }
        }
        Ok(grower.finish(match self.basis {
            Basis::Past(step) => Extent::Until(step),
            Basis::Glimpse => Extent::Counting,
            Basis::Unpruned(_) | Basis::Events => extent,
        }))
    }

    /// Grows what the search with no rules would have entered under the cut that has just been
    /// made. False if that is shortened to about `most` blocks.
    fn graft(
        &self,
        grower: &mut Grower,
        most: u64,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let walk: Vec<Pos> = grower.walk.iter().map(|knot| knot.block).collect();
        let (enough, mut is_whole) = (grower.blocks() + most, true);
        let mut is_going_down = true;
        budget.spend(self.maze.grid.area() as u64)?;
        for event in unpruned_search(&self.maze, &walk).filter(|event| event.second > 0) {
            budget.spend(1)?;
            if event.kind == WalkKind::Enter && !is_going_down && grower.blocks() >= enough {
                is_whole = false;
                break;
            }
            is_going_down = event.kind == WalkKind::Enter;
            follow(grower, event.kind, event.block);
        }
        while grower.walk.len() > walk.len() {
            grower.go_back();
        }
        Ok(is_whole)
    }
}
