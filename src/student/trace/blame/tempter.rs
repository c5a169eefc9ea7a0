//! The first wrong step of a search of Tempter.

use super::{Answers, finding_at};
use crate::budget::Budget;
use crate::catalogue::{Text, keep};
use crate::maze::{Block, Pos, Puzzle, Route, Tempter};
use crate::search::Finding;
use crate::solve::route;
use crate::student::trace::point::are_neighbours;
use crate::student::trace::record::{Record, TraceEvent, TraceKind};

/// What the solver may spend on one walk of a maze larger than the judges'.
const UNITS_FOR_A_WALK: u64 = 5_000_000;

pub(super) fn first_wrong_step(
    maze: &Tempter,
    record: &Record,
    answers: &Answers<'_>,
) -> Option<Finding> {
    match answers.printed {
        _ if answers.is_right => None,
        Some("YES") => cause_of_yes(maze, record, answers),
        Some("NO") => {
            let on_time = (1..).zip(&record.events).find(|it| it.1.kind == TraceKind::Found);
            let ignored = on_time
                .map(|(step, _)| finding_at(step, keep!("wrong-no-on-time", second = maze.time)));
            giving_up(maze, record, true).or(ignored).or_else(|| first_stray(maze, record))
        }
        Some(_) => first_stray(maze, record),
        None => [first_stray(maze, record), giving_up(maze, record, false)]
            .into_iter()
            .flatten()
            .min_by_key(|it| it.step),
    }
}

type Step = (u64, TraceEvent);

/// It may make many a wrong step that leads nowhere. Only the walk that it takes for a win is blamed.
fn cause_of_yes(maze: &Tempter, record: &Record, answers: &Answers<'_>) -> Option<Finding> {
    let calls = || {
        (1..)
            .zip(record.events.iter().copied())
            .filter(|it| matches!(it.1.kind, TraceKind::Enter | TraceKind::Bounce))
    };
    let (time, arrivals) =
        (maze.time, Vec::from_iter(calls().filter(|it| it.1.block() == maze.door)));
    let off_time = |(step, event): Step| {
        finding_at(step, keep!("wrong-yes-off-time", second = event.second, time))
    };
    let early = arrivals.iter().find(|it| u64::from(it.1.second) < time);
    if let Some(&first) = early.filter(|_| answers.takes_early_arrivals) {
        return Some(off_time(first));
    }
    let last = calls().last().filter(|_| !record.is_truncated);
    // It may see the door from beside it, with no call.
    let is_a_win = |&(_, it): &Step| match time.checked_sub(it.second.into()) {
        Some(0) => it.block() == maze.door || !it.is_inside(&maze.grid),
        Some(1) => {
            it.kind == TraceKind::Enter && maze.door.neighbours().any(|block| block == it.block())
        }
        _ => false,
    };
    let on_time = arrivals.iter().copied().filter(|it| u64::from(it.1.second) == time);
    let mut wins =
        on_time.clone().filter(|it| it.1.kind == TraceKind::Enter).chain(last.filter(is_a_win));
    if let Some(finding) = wins.find_map(|end| stray_on_the_way(maze, record, end)) {
        return Some(finding);
    }
    let unblamed = |words| Some(Finding { words, ..Finding::default() });
    match arrivals.last() {
        _ if record.is_truncated || on_time.count() > 0 => None,
        _ if !answers.earlier.is_empty() => unblamed(keep!("wrong-yes-after-others", time)),
        // An arrival is the cause if the search ends on it, or if there is none at another second.
        Some(&end)
            if Some(end) == last && u64::from(end.1.second) <= time
                || arrivals.iter().all(|it| it.1.second == end.1.second) =>
        {
            Some(off_time(end))
        }
        Some(_) => unblamed(keep!("wrong-yes-somehow", time)),
        None if record.events.len() <= 2 => {
            Some(finding_at(record.last_step(), keep!("wrong-yes-at-once")))
        }
        None => unblamed(keep!("wrong-yes-unseen")),
    }
}

fn stray_on_the_way(maze: &Tempter, record: &Record, end: Step) -> Option<Finding> {
    let caller = |(_, it): &Step| Some((it.parent.into(), record.at(it.parent.into())?));
    let mut walk = Vec::from_iter(std::iter::successors(Some(end), caller));
    walk.reverse();
    let (place, words) =
        (0..walk.len()).find_map(|at| Some((at, stray(maze, record, &walk[..=at])?)))?;
    let (step, event) = walk[place];
    Some(finding_at(
        step,
        match event.kind {
            TraceKind::Bounce => keep!(
                "wrong-yes-barred",
                block = record.name(event.block()),
                is_inside = event.is_inside(&maze.grid)
            ),
            _ => words,
        },
    ))
}

fn first_stray(maze: &Tempter, record: &Record) -> Option<Finding> {
    let mut walk = Vec::new();
    // A crash or the end of the trace may have come before the last call's return.
    for (step, &event) in (1..record.last_step()).zip(&record.events) {
        match event.kind {
            TraceKind::Back => drop(walk.pop()),
            TraceKind::Enter => {
                walk.push((step, event));
                if let Some(words) = stray(maze, record, &walk) {
                    return Some(finding_at(step, words));
                }
            }
            _ => {}
        }
    }
    None
}

/// Says why the last move of a walk is none that the dog can make.
fn stray(maze: &Tempter, record: &Record, walk: &[Step]) -> Option<Text> {
    let ((_, event), before) = walk.split_last()?;
    let block = || record.name(event.block());
    Some(if !event.is_inside(&maze.grid) {
        keep!("wrong-outside", block = block())
    } else if maze.grid[event.block()] == Block::Wall {
        keep!("wrong-wall", block = block())
    } else if before.iter().any(|it| it.1.block() == event.block()) {
        keep!("wrong-sunk", block = block())
    } else {
        let (_, from) = before.last().filter(|it| !are_neighbours(it.1.at(), event.at()))?;
        keep!("wrong-jump", block = block(), from = record.name(from.block()))
    })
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
                let words = keep!(
                    "wrong-gives-up",
                    block = record.name(event.block()),
                    seconds,
                    line = event.line
                );
                return Some(Finding { route, ..finding_at(step, words) });
            }
            _ => {}
        }
    }
    None
}
