//! The slow work behind a run's tree.
//!
//! The whole tree is counted once. Where the present walk goes into a branch that this count has
//! folded or not reached, that branch is counted by itself.

use super::census::{Branch, Census, MOST_DRAWN, Node};
use crate::budget::{Budget, OutOfBudget};
use crate::run::timeline::{Target, Timeline, WalkMoment, WalkTimeline};
use crate::run::{Derived, Hidden, Worker};
use crate::search::{DfsKind, Method};

/// These are about a second of counting each, which is enough for any maze of the judges'.
const MOST_UNITS: u64 = 100_000_000;
const MOST_SKIPPED: u64 = 50_000_000;
/// So many skipped nodes can be counted between a key and its frame.
const SKIPPED_AT_ONCE: u64 = 50_000;
/// Once the limit on skipped nodes is used up, each cut still gets so many.
const SKIPPED_AT_LEAST: u64 = 100;
/// So much is drawn while the whole tree is being counted.
const UNITS_FOR_A_PREVIEW: u64 = 1_000_000;
const UNITS_BETWEEN_REPORTS: u64 = 8_000_000;
/// Far into an endless run, even a branch of a branch may not reach the present step.
const MOST_COUNTS: usize = 4;

/// What is to be counted.
#[derive(Clone, Copy, PartialEq)]
struct Scope {
    /// The run enters the root at this step. For the whole tree, it is the step before the first, or
    /// before the present round of deepening: each round has a tree of its own.
    root_step: u64,
    /// The events after this step are hidden.
    until: Option<u64>,
    most_skipped: u64,
}

pub(super) struct Counted {
    scope: Scope,
    nodes: Vec<Node>,
    /// It has the events up to this step.
    pub reached: u64,
    pub is_final: bool,
}

/// The first count is of the whole tree, and each of the others is of a branch of the one before.
#[derive(Default)]
pub(in crate::run) struct TreeCounts {
    counts: [Derived<Scope, Counted>; MOST_COUNTS],
    /// The tree is wanted under the open node of this depth.
    top: usize,
}

/// The counts that may be shown at a step.
pub(crate) struct ShownCounts<'a> {
    pub(super) counts: Vec<&'a Counted>,
    pub(super) top: usize,
    pub(super) is_counting: bool,
}

fn first_step(now: &WalkMoment) -> u64 {
    now.round().map_or(0, |round| round.steps_before)
}

fn last_step_shown(now: &WalkMoment, hidden: Hidden) -> Option<u64> {
    hidden.hides_outcome().then_some(now.counters.steps)
}

impl TreeCounts {
    /// With no `top`, the tree is not wanted.
    pub(in crate::run) fn prepare(
        &mut self,
        method: &Method,
        timeline: &Timeline,
        top: Option<usize>,
        hidden: Hidden,
        worker: &mut Worker,
    ) {
        let Some(now) = timeline.walk().map(WalkTimeline::now) else { return };
        let until = last_step_shown(now, hidden);
        // What is hidden changes with each step, so that count has to be quick.
        let most_skipped = if until.is_some() { SKIPPED_AT_ONCE } else { MOST_SKIPPED };
        let mut scope = top.map(|_| Scope { root_step: first_step(now), until, most_skipped });
        self.top = top.unwrap_or(0);
        for count in &mut self.counts {
            let run = scope.map(|_| (method.clone(), timeline.clone()));
            count.follow(scope, worker, move |scope, budget, report| {
                let (method, timeline) = run.as_ref().ok_or(OutOfBudget)?;
                scope.count(method, timeline.clone(), budget, report)
            });
            scope = scope.and_then(|scope| count.get_for(&scope)?.lacks(now, self.top));
        }
    }

    pub(in crate::run) fn shown(&self, now: &WalkMoment, hidden: Hidden) -> ShownCounts<'_> {
        let mut counts = Vec::new();
        let mut wanted = self.counts[0].get().map(|whole| whole.scope);
        wanted.take_if(|scope| {
            (scope.root_step, scope.until) != (first_step(now), last_step_shown(now, hidden))
        });
        for count in &self.counts {
            let Some(counted) = wanted.and_then(|scope| count.get_for(&scope)) else { break };
            wanted = counted.lacks(now, self.top);
            counts.push(counted);
        }
        let is_counting = counts.is_empty()
            || counts.iter().any(|counted| !counted.is_final)
            || wanted.is_some() && counts.len() < MOST_COUNTS;
        ShownCounts { counts, top: self.top.min(now.walk.len().saturating_sub(1)), is_counting }
    }
}

impl Counted {
    /// Returns the branches of the open nodes from its root down, as far as it has them.
    pub(super) fn along<'a>(&'a self, now: &WalkMoment) -> impl Iterator<Item = Branch<'a>> {
        std::iter::successors(Some(Branch(&self.nodes)), |parent| {
            let call = now.calls.get(parent.root().level as usize)?;
            parent.children().find(|child| child.root().branch == call.branch)
        })
    }

    /// Returns the branch of the present walk that has to be counted by itself.
    fn lacks(&self, now: &WalkMoment, top: usize) -> Option<Scope> {
        let scope = |level: u32, skipped: u64| {
            let root_step = now.entry_step(level as usize - 1)?;
            Some(Scope { root_step, most_skipped: skipped + SKIPPED_AT_ONCE, ..self.scope })
        };
        let mut level = self.nodes[0].level;
        for branch in self.along(now).skip(1) {
            let node = branch.root();
            level = node.level;
            let is_zoomed_into = top > 0 && level as usize == top + 1;
            let is_lacking = match node.cut() {
                Some(_) => !node.skipped.complete && node.skipped.value < SKIPPED_AT_ONCE,
                None => node.is_folded,
            };
            if is_lacking
                || is_zoomed_into && node.size().value <= MOST_DRAWN && !branch.can_be_drawn()
            {
                return scope(level, node.skipped.value);
            }
        }
        scope(level + 1, 0).filter(|_| self.is_final)
    }
}

impl Scope {
    fn count(
        self,
        method: &Method,
        mut timeline: Timeline,
        budget: &mut Budget,
        report: &mut dyn FnMut(Counted),
    ) -> Result<Counted, OutOfBudget> {
        timeline.seek(&Target::Step(self.root_step), budget, &mut |_| {})?;
        let timeline = timeline.walk().ok_or(OutOfBudget)?;
        // A rule's stated cost is that of its worst case.
        let most_units = MOST_UNITS * timeline.step_cost().min(3);
        let mut previewed = 0;
        if self.most_skipped == MOST_SKIPPED {
            let limits = (UNITS_FOR_A_PREVIEW, SKIPPED_AT_ONCE);
            let preview = self.follow(method, timeline, limits, budget, &mut |_| {})?;
            if preview.nodes[0].size().complete {
                return Ok(preview);
            }
            previewed = preview.reached;
            report(Counted { is_final: false, ..preview });
        }
        self.follow(method, timeline, (most_units, self.most_skipped), budget, &mut |partial| {
            if partial.reached > previewed {
                report(partial);
            }
        })
    }

    /// `timeline` is at the root's step.
    fn follow(
        self,
        method: &Method,
        timeline: &WalkTimeline,
        (most_units, mut skipped_left): (u64, u64),
        budget: &mut Budget,
        report: &mut dyn FnMut(Counted),
    ) -> Result<Counted, OutOfBudget> {
        let (now, step_cost) = (timeline.now(), timeline.step_cost());
        let above = &now.walk[..now.walk.len().saturating_sub(1)];
        let branch = now.branches().last().unwrap_or(0);
        let root = Node::new(now.dog(), now.walk.len() as u32, branch, self.root_step);
        let mut census = Census::new(root, step_cost);
        let counted = |census: Census, reached: u64, is_final: bool| Counted {
            scope: self,
            nodes: census.finish(reached == u64::MAX),
            reached,
            is_final,
        };
        let (mut step, mut units, mut next_report) = (self.root_step, 0, UNITS_BETWEEN_REPORTS);
        let round = timeline.upcoming().map(|event| event.round);
        for event in timeline.events_to_come() {
            if Some(step) == self.until || units >= most_units {
                return Ok(counted(census, step, true));
            } else if Some(event.round) != round {
                return Ok(counted(census, u64::MAX, true));
            } else if units >= next_report {
                next_report = units + UNITS_BETWEEN_REPORTS;
                report(counted(census.clone(), step, false));
            }
            step += 1;
            units += step_cost;
            budget.spend(step_cost)?;
            if !census.follow(step, event) {
                return Ok(counted(census, u64::MAX, true));
            }
            match event.kind {
                // What lies under such a cut would tell whether it is wrong.
                DfsKind::Cut(rule) if self.until.is_some() && rule.may_be_wrong() => {
                    census.withhold_skipped();
                }
                DfsKind::Cut(_) => {
                    let most = skipped_left.max(SKIPPED_AT_LEAST);
                    let skipped = census.add_skipped(method, above, most, budget)?;
                    units += 2 * skipped.saturating_sub(skipped_left);
                    skipped_left = skipped_left.saturating_sub(skipped);
                }
                _ => {}
            }
        }
        let goes_on = self.until.is_some() || method.replay().is_some_and(|it| it.is_truncated);
        Ok(counted(census, if goes_on { step } else { u64::MAX }, true))
    }
}
