//! The simplest cure for a search of Tempter that is too slow.

use super::finding_at;
use crate::catalogue::keep;
use crate::maze::Tempter;
use crate::search::{Finding, Rule, Situation};
use crate::student::trace::record::{Record, TraceEvent, TraceKind};
use crate::words::names;

/// They go from the simplest to the hardest to write. With no rule, the cure is to stop when the time is up.
const CURES: [Option<Rule>; 6] = [
    Some(Rule::Parity),
    None,
    Some(Rule::Count),
    Some(Rule::Distance),
    Some(Rule::Route),
    Some(Rule::Room),
];
/// Fewer nodes are not worth a word.
const LEAST_NODES: usize = 20;

/// A node that a cure would have cut, and the nodes under it.
#[derive(Clone, Copy)]
struct Branch {
    step: u64,
    root: TraceEvent,
    nodes: usize,
}

fn nodes_in(events: &[TraceEvent]) -> usize {
    events.iter().filter(|event| event.kind == TraceKind::Enter).count()
}

/// A cure is enough if it leaves a tenth of the nodes. Failing that, one that leaves half is named.
pub(in crate::student::trace) fn waste(maze: &Tempter, record: &Record) -> Option<Finding> {
    let (all, is_cut) = (nodes_in(&record.events), record.is_truncated);
    if let Some(found) = record.events.iter().position(|it| it.kind == TraceKind::Found) {
        let nodes = nodes_in(&record.events[found..]);
        if nodes >= LEAST_NODES.max(all / 2) {
            return Some(finding_at(found as u64 + 1, keep!("wrong-goes-on", nodes, is_cut)));
        }
    }
    let mut tried = Vec::new();
    for cure in CURES {
        let branches = branches_cut_by(cure, maze, record);
        let saved: usize = branches.iter().map(|it| it.nodes).sum();
        // One second past T is how many a program finds out that the time is up.
        if cure.is_some() || 10 * saved >= 9 * all {
            tried.push((saved, cure, branches));
        }
        if 10 * saved >= 9 * all {
            break;
        }
    }
    let (_, remedy, branches) =
        tried.into_iter().max_by_key(|it| it.0).filter(|it| 2 * it.0 >= all)?;
    let large = branches.iter().map(|it| it.nodes).max()?.min(LEAST_NODES.max(all / 100));
    let Branch { step, root, nodes } = branches.into_iter().find(|it| it.nodes >= large)?;
    let block = || record.name(root.block());
    let words = match remedy {
        Some(rule) => {
            keep!("wrong-waste", block = block(), rule = names::rule(rule), nodes, is_cut)
        }
        None => keep!("wrong-past-time", block = block(), second = root.second, nodes, is_cut),
    };
    Some(Finding { remedy, ..finding_at(step, words) })
}

fn branches_cut_by(cure: Option<Rule>, maze: &Tempter, record: &Record) -> Vec<Branch> {
    let (mut standing, mut branches) = (maze.open_blocks(), Vec::<Branch>::new());
    // So many calls are open in the last branch, with its root.
    let mut depth = 0;
    for (step, &event) in (1..).zip(&record.events).filter(|it| it.1.is_inside(&maze.grid)) {
        match (event.kind, branches.last_mut()) {
            (TraceKind::Enter, Some(branch)) if depth > 0 => {
                (branch.nodes, depth) = (branch.nodes + 1, depth + 1)
            }
            (TraceKind::Enter, _) => {
                standing.remove(event.block());
                let now = Situation::on(maze, event.block(), event.second as usize, &standing);
                if cure.map_or(now.secs == 0, |rule| now.is_tested() && rule.cuts(&now)) {
                    branches.push(Branch { step, root: event, nodes: 0 });
                    depth = 1;
                }
            }
            (TraceKind::Back, _) if depth > 1 => depth -= 1,
            (TraceKind::Back, _) => {
                standing.insert(event.block());
                depth = 0;
            }
            _ => {}
        }
    }
    branches
}
