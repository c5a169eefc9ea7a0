//! Where a tree's sample comes from.
//!
//! The tree with no rules is counted once, and the search then says where it would cut that, so
//! switching a rule moves nothing. Where that will not do, the sample comes from the run's events.

use std::sync::Arc;

use super::sample::{Cut, Extent, Node, Sampler, TreeSample};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Pos, Tempter};
use crate::run::Hidden;
use crate::run::timeline::{Target, Timeline, WalkMoment};
use crate::search::{Dfs, DfsKind, Method, Rules, WalkSource};

/// This is about a second of counting, which is enough for any maze of the judges'.
const MOST_UNITS: u64 = 100_000_000;
/// So much is drawn while the whole tree is being counted.
const UNITS_FOR_A_PREVIEW: u64 = 200_000;
/// A shortened branch ends at its first leaf after this many nodes.
const NODES_UNDER_A_CUT: u64 = 40;
const UNITS_BETWEEN_REPORTS: u64 = 8_000_000;

/// The tree with no rules, or one branch of it.
#[derive(Clone, PartialEq)]
pub(in crate::run) struct UnprunedTree {
    maze: Tempter,
    root: Vec<Node>,
}

fn open_nodes(now: &WalkMoment) -> Vec<Node> {
    now.walk
        .iter()
        .zip(&now.calls)
        .map(|(&block, call)| Node { block, branch: call.branch })
        .collect()
}

fn blocks(path: &[Node]) -> Vec<Pos> {
    path.iter().map(|node| node.block).collect()
}

impl UnprunedTree {
    /// It lies under the open node of depth `top`. Only the built-in search is a part of that tree.
    pub(in crate::run) fn of(method: &Method, timeline: &Timeline, top: usize) -> Option<Self> {
        let Method::Dfs(maze, _) = method else { return None };
        let start = [Node { block: maze.start, branch: 0 }];
        let root = open_nodes(timeline.walk()?.now()).get(..=top).unwrap_or(&start).into();
        Some(Self { maze: maze.clone(), root })
    }

    pub(in crate::run) fn sample(
        &self,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<TreeSample>),
    ) -> Result<Arc<TreeSample>, OutOfBudget> {
        let (mut sampler, mut next_report) = (Sampler::new(self.root.clone()), 1 << 20);
        for (steps, event) in
            (0..).zip(Dfs::below(&self.maze, Rules::NONE.into(), &blocks(&self.root)))
        {
            if steps == MOST_UNITS {
                return Ok(sampler.finish(Extent::Beginning).into());
            } else if steps == next_report {
                next_report += UNITS_BETWEEN_REPORTS;
                report(sampler.sample.clone().into());
            }
            budget.spend(1)?;
            sampler.follow(event);
        }
        Ok(sampler.finish(Extent::Whole).into())
    }
}

/// What the tree of one run is to be made from.
#[derive(Clone, PartialEq)]
pub(in crate::run) struct TreeSource {
    method: Method,
    /// The run enters the root at this step. It is 0 for the whole tree, which may have many roots.
    root_step: u64,
    basis: Basis,
}

#[derive(Clone, PartialEq)]
enum Basis {
    Unpruned(Arc<TreeSample>),
    /// The run's first events stand in until the unpruned tree has been counted.
    Preview,
    Events,
    /// The events after this step are hidden.
    Past(u64),
}

impl TreeSource {
    /// `unpruned` is what is known of the tree with no rules. A wave has no tree.
    pub(in crate::run) fn of(
        method: &Method,
        timeline: &Timeline,
        top: usize,
        unpruned: Option<&Arc<TreeSample>>,
        hidden: Hidden,
    ) -> Option<Self> {
        let root_step = timeline.walk()?.now().entry_step(top).filter(|_| top > 0).unwrap_or(0);
        let basis = match (method.pruning(), unpruned) {
            _ if hidden.hides_outcome() => Basis::Past(timeline.step()),
            (None, _) => Basis::Events,
            (Some(pruning), Some(tree)) if tree.extent == Extent::Whole || !pruning.may_cut() => {
                Basis::Unpruned(tree.clone())
            }
            (_, Some(tree)) if tree.extent == Extent::Beginning => Basis::Events,
            _ => Basis::Preview,
        };
        Some(Self { method: method.clone(), root_step, basis })
    }

    /// `timeline` is the run's, at any step.
    pub(in crate::run) fn sample(
        &self,
        timeline: &Timeline,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<TreeSample>),
    ) -> Result<Arc<TreeSample>, OutOfBudget> {
        if let (Basis::Unpruned(unpruned), Method::Dfs(maze, pruning)) = (&self.basis, &self.method)
        {
            let sample = with_cuts(unpruned, &Dfs::with_pruning(maze, pruning.clone()), budget)?;
            // A run that cuts the walk that works goes on where the unpruned one has ended.
            if !sample.leaves.last().is_some_and(|last| last.works() && last.cut.is_some()) {
                return Ok(sample.into());
            }
        }
        self.sample_events(timeline.clone(), budget, report).map(Arc::new)
    }

    fn sample_events(
        &self,
        mut timeline: Timeline,
        budget: &mut Budget,
        report: &mut dyn FnMut(Arc<TreeSample>),
    ) -> Result<TreeSample, OutOfBudget> {
        let (most_units, last_step) = match self.basis {
            Basis::Past(step) => (MOST_UNITS, step),
            Basis::Preview => (UNITS_FOR_A_PREVIEW, u64::MAX),
            Basis::Unpruned(_) | Basis::Events => (MOST_UNITS, u64::MAX),
        };
        timeline.seek(&Target::Step(self.root_step), budget, &mut |_| {})?;
        let Timeline::Walk(timeline) = timeline else { return Ok(TreeSample::default()) };
        let mut sampler = Sampler::new(open_nodes(timeline.now()));
        let (root_length, mut extent) = (sampler.path.len(), Extent::Whole);
        let (mut units, mut next_report) = (0, UNITS_BETWEEN_REPORTS / 8);
        for (step, event) in (self.root_step + 1..=last_step).zip(timeline.events_to_come()) {
            let (nodes_before, depth) = (sampler.sample.nodes, event.depth as usize);
            match event.kind {
                DfsKind::Enter | DfsKind::Back if depth < root_length => break,
                DfsKind::Cut(rule) => {
                    sampler.cut = Some(Cut { depth, rule, step: Some(step), is_wrong: false });
                    // What lies under a typed rule's cut would tell whether that is wrong.
                    let is_hidden = matches!(self.basis, Basis::Past(_)) && rule.slot().is_some();
                    if let (Method::Dfs(maze, _), false) = (&self.method, is_hidden) {
                        let is_whole_wanted = matches!(self.basis, Basis::Unpruned(_));
                        let most = if is_whole_wanted { most_units / 2 } else { NODES_UNDER_A_CUT };
                        if !add_skipped_branch(maze, &mut sampler, most, budget)? {
                            extent = Extent::Trimmed;
                        }
                        units += maze.grid.area() as u64;
                    }
                }
                _ => sampler.follow(event),
            }
            budget.spend(timeline.step_cost())?;
            units += timeline.step_cost() + 2 * (sampler.sample.nodes - nodes_before);
            if units >= most_units {
                extent = Extent::Beginning;
                break;
            } else if units >= next_report && last_step == u64::MAX {
                next_report = units + UNITS_BETWEEN_REPORTS;
                report(sampler.sample.clone().into());
            }
        }
        Ok(sampler.finish(match self.basis {
            Basis::Past(step) => Extent::Until(step),
            Basis::Preview => Extent::Counting,
            Basis::Unpruned(_) | Basis::Events => extent,
        }))
    }
}

fn with_cuts(
    unpruned: &TreeSample,
    search: &Dfs,
    budget: &mut Budget,
) -> Result<TreeSample, OutOfBudget> {
    let mut sample = unpruned.clone();
    for index in (0..sample.leaves.len()).filter(|_| search.may_cut()) {
        let (leaf, before) = (&sample.leaves[index], sample.leaves[..index].last());
        let shared = before.map_or(0, |before| leaf.shares_with(before));
        let mut cut = before.and_then(|before| before.cut).filter(|cut| cut.depth < shared);
        if cut.is_none() {
            let found = search.first_cut_on(&blocks(&leaf.path), shared);
            cut = found.map(|(depth, rule)| Cut { depth, rule, step: None, is_wrong: false });
            let tested = cut.map_or(leaf.path.len(), |cut| cut.depth + 1) - shared;
            budget.spend(tested as u64 * search.step_cost())?;
        }
        sample.leaves[index].cut = cut;
    }
    Ok(sample)
}

/// Adds what the search with no rules would have entered under the cut that has just been made.
/// Returns false if that is shortened to about `most` nodes.
fn add_skipped_branch(
    maze: &Tempter,
    sampler: &mut Sampler,
    most: u64,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let walk = blocks(&sampler.path);
    let (enough, mut is_whole, mut is_going_down) = (sampler.sample.nodes + most, true, true);
    budget.spend(maze.grid.area() as u64)?;
    for event in Dfs::below(maze, Rules::NONE.into(), &walk) {
        budget.spend(1)?;
        if event.kind == DfsKind::Enter && !is_going_down && sampler.sample.nodes >= enough {
            is_whole = false;
            break;
        }
        is_going_down = event.kind == DfsKind::Enter;
        sampler.follow(event);
    }
    sampler.go_back_to(walk.len());
    Ok(is_whole)
}
