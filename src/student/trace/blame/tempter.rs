//! The first wrong step of a search of Tempter.

use super::{Answers, finding_at};
use crate::budget::Budget;
use crate::catalogue::keep;
use crate::maze::{Block, Pos, Puzzle, Route, Tempter};
use crate::search::{Finding, Rule, Rules, Situation};
use crate::solve::route;
use crate::student::trace::point::are_neighbours;
use crate::student::trace::record::{Record, TraceEvent, TraceKind};
use crate::words::names;

/// What the solver may spend on one walk of a maze larger than the judges'.
const UNITS_FOR_A_WALK: u64 = 5_000_000;

pub(super) fn first_wrong_step(
    maze: &Tempter,
    record: &Record,
    answers: &Answers<'_>,
) -> Option<Finding> {
    let steps = || (1..).zip(record.events.iter().copied());
    let on_time = steps().find(|(_, event)| event.kind == TraceKind::Found).map(|(step, _)| step);
    let says = |line: &str| answers.printed == Some(line) && !answers.is_right;
    let may_have_lost_a_walk = says("NO") || answers.printed.is_none();
    let errors = [
        stray(maze, record),
        may_have_lost_a_walk.then(|| giving_up(maze, record, says("NO"))).flatten(),
    ];
    if let Some(first) = errors.into_iter().flatten().min_by_key(|finding| finding.step) {
        return Some(first);
    }
    let is_on_door = |(_, event): &(u64, TraceEvent)| {
        matches!(event.kind, TraceKind::Enter | TraceKind::Bounce) && event.block() == maze.door
    };
    // An arrival is the cause if the search ends on it, or if there is none at another second.
    let is_the_cause = |step: u64, event: TraceEvent| {
        steps().skip(step as usize).all(|it| it.1.kind == TraceKind::Back)
            && event.second as u64 <= maze.time
            || steps().filter(is_on_door).all(|it| it.1.second == event.second)
    };
    let unblamed = |words| Finding { words, ..Finding::default() };
    match (on_time, steps().filter(is_on_door).last()) {
        (Some(step), _) if says("NO") => {
            Some(finding_at(step, keep!("wrong-no-on-time", second = maze.time)))
        }
        _ if !says("YES") || record.is_truncated => None,
        (None, _) if answers.has_earlier_cases => {
            Some(unblamed(keep!("wrong-yes-after-others", time = maze.time)))
        }
        (_, Some((step, event)))
            if event.kind == TraceKind::Enter && !is_the_cause(step, event) =>
        {
            Some(unblamed(keep!("wrong-yes-somehow", time = maze.time)))
        }
        (_, Some((step, event))) if event.kind == TraceKind::Enter => Some(finding_at(
            step,
            keep!("wrong-yes-off-time", second = event.second, time = maze.time),
        )),
        _ if record.events.len() <= 2 => {
            Some(finding_at(record.last_step(), keep!("wrong-yes-at-once")))
        }
        _ => Some(unblamed(keep!("wrong-yes-unseen"))),
    }
}

/// It goes on from a block that it may not be on, or to one that is no neighbour.
fn stray(maze: &Tempter, record: &Record) -> Option<Finding> {
    let mut walk: Vec<TraceEvent> = Vec::new();
    for (step, &event) in (1..).zip(&record.events) {
        match event.kind {
            TraceKind::Back => drop(walk.pop()),
            TraceKind::Enter => {
                // A crash or the end of the trace may have come before its return.
                let (block, is_last) = (event.place(), step == record.last_step());
                let from = walk.last().filter(|from| !are_neighbours(from.at(), event.at()));
                let words = match from {
                    _ if is_last => return None,
                    _ if !event.is_inside(&maze.grid) => keep!("wrong-outside", block),
                    _ if maze.grid[event.block()] == Block::Wall => keep!("wrong-wall", block),
                    _ if walk.iter().any(|it| it.block() == event.block()) => {
                        keep!("wrong-sunk", block)
                    }
                    Some(from) => keep!("wrong-jump", block, from = from.place()),
                    None => {
                        walk.push(event);
                        continue;
                    }
                };
                return Some(finding_at(step, words));
            }
            _ => {}
        }
    }
    None
}

/// The rest of a walk that works, from the last block of this one.
fn way_on(maze: &Tempter, walk: &[Pos]) -> Option<Route> {
    let is_legal =
        (0..walk.len()).all(|it| maze.grid.is_open(walk[it]) && !walk[..it].contains(&walk[it]));
    if !is_legal
        || walk.contains(&maze.door)
        || walk.len() as u64 > maze.time
        || walk[0] != maze.start
    {
        return None;
    }
    route(&Puzzle::Tempter(maze.after(walk)), &mut Budget::units(UNITS_FOR_A_WALK)).ok()?
}

/// It returns from a block from which the door could still be reached on time.
fn giving_up(maze: &Tempter, record: &Record, says_no: bool) -> Option<Finding> {
    // Only the part of the walk that can still work, so the solver is never asked below a hopeless block.
    let (mut hopeful, mut ways) = (Vec::new(), Vec::<Route>::new());
    for (step, event) in (1..).zip(&record.events) {
        match event.kind {
            TraceKind::Found => return None,
            TraceKind::Enter if event.second as usize == hopeful.len() => {
                hopeful.push(event.block());
                match way_on(maze, &hopeful) {
                    Some(way) => ways.push(way),
                    None => drop(hopeful.pop()),
                }
            }
            TraceKind::Back if (event.second as usize) < hopeful.len() => {
                let (way, seconds) = (ways.pop()?, maze.time - u64::from(event.second));
                // It may have seen the door from here without a call, so only its NO tells.
                if seconds == 1 && !says_no {
                    return None;
                }
                let dog = hopeful.iter().rev().nth(1).copied();
                let route = Some(Route(dog.into_iter().chain(way.0).collect()));
                let words =
                    keep!("wrong-gives-up", block = event.place(), seconds, line = event.line);
                return Some(Finding { route, ..finding_at(step, words) });
            }
            _ => {}
        }
    }
    None
}

/// The first large branch that a built-in rule would have cut.
pub(in crate::student::trace) fn waste(maze: &Tempter, record: &Record) -> Option<Finding> {
    let entered = record.events.iter().filter(|event| event.kind == TraceKind::Enter).count();
    let (mut standing, mut depth) = (maze.open_blocks(), 0);
    // The outermost node that a rule would have cut: its step, event and rule, and the nodes under it.
    let mut doomed: Option<(u64, TraceEvent, Rule, usize)> = None;
    let is_large = |nodes: usize| nodes >= (entered / 100).max(20);
    for (step, &event) in (1..).zip(&record.events).filter(|(_, event)| event.is_inside(&maze.grid))
    {
        match (event.kind, &mut doomed) {
            (TraceKind::Enter, Some((.., nodes))) => (*nodes, depth) = (*nodes + 1, depth + 1),
            (TraceKind::Enter, None) => {
                standing.remove(event.block());
                let now = Situation::on(maze, event.block(), event.second as usize, &standing);
                let rule = Rules::ALL.first_to_cut(&now).filter(|_| now.is_tested());
                doomed = rule.map(|rule| (step, event, rule, 0));
            }
            (TraceKind::Back, Some(_)) if depth > 0 => depth -= 1,
            (TraceKind::Back, Some((.., nodes))) if is_large(*nodes) => break,
            (TraceKind::Back, _) => {
                standing.insert(event.block());
                doomed = None;
            }
            _ => {}
        }
    }
    let (step, event, rule, nodes) = doomed.filter(|it| is_large(it.3))?;
    let words = keep!(
        "wrong-waste",
        block = event.place(),
        rule = names::rule(rule),
        nodes,
        is_cut = record.is_truncated
    );
    Some(Finding { remedy: Some(rule), ..finding_at(step, words) })
}
