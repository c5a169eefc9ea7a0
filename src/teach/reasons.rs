//! Each rule in words: its test, why it cuts here, what its overlay shows, and why it never cuts.

use crate::search::{Rule, Situation};
use crate::text::counted;
use crate::timeline::Moment;

pub(crate) fn test(rule: Rule) -> &'static str {
    match rule {
        Rule::Parity => "secs - dist is odd",
        Rule::Count => "standing < secs",
        Rule::Distance => "dist > secs",
        Rule::Route => "route > secs",
        Rule::Room => "reachable < secs",
    }
}

/// The arithmetic of a rule that holds.
pub(crate) fn why_it_cuts(rule: Rule, now: &Situation<'_>) -> String {
    let (dog, to_go) = (now.dog, format!("{} to go", counted(now.left, "second")));
    let away = counted(now.distance(), "move");
    match rule {
        Rule::Parity => format!(
            "at {dog} the door is {away} away with {to_go}; {} - {} is odd, and detours add moves in pairs",
            now.left,
            now.distance()
        ),
        Rule::Count => format!(
            "at {dog}, with {to_go}, he has only {} to step on",
            counted(now.count(), "block")
        ),
        Rule::Distance => format!("at {dog} the door is {away} away, with only {to_go}"),
        Rule::Route => match now.route() {
            Some(moves) => {
                format!(
                    "from {dog} the shortest route to the door takes {}, with only {to_go}",
                    counted(moves, "move")
                )
            }
            None => {
                format!("from {dog}, with {to_go}, no route over standing blocks leads to the door")
            }
        },
        Rule::Room => {
            format!(
                "from {dog}, with {to_go}, he can reach only {}",
                counted(now.room().len(), "standing block")
            )
        }
    }
}

/// The numbers that a rule compares, whether or not it holds.
pub(crate) fn measure(rule: Rule, now: &Situation<'_>) -> String {
    match rule {
        Rule::Parity => {
            let kind = if Rule::Parity.cuts(now) { "odd" } else { "even" };
            format!("{} - {} is {kind}", now.left, now.distance())
        }
        Rule::Count => format!("{} standing", now.count()),
        Rule::Distance => format!("distance {}", now.distance()),
        Rule::Route => now.route().map_or("no route".into(), |moves| format!("route {moves}")),
        Rule::Room => format!("{} reachable", now.room().len()),
    }
}

/// How to read a rule's overlay.
pub(crate) fn overlay(rule: Rule) -> &'static str {
    match rule {
        Rule::Parity => "he is on e blocks at even seconds, on o blocks at odd ones",
        Rule::Count => "each second uses up one standing block (+)",
        Rule::Distance => "d is the moves to the door, ignoring walls; lit if in time",
        Rule::Route => "d is the moves to the door on standing blocks; lit if in time",
        Rule::Room => "+ marks the blocks that he can still reach",
    }
}

/// Why a rule that is on made no cut in the run that ended with `end`: in brief, and in full.
pub(crate) fn why_it_never_cuts(rule: Rule, end: &Moment) -> Option<(String, String)> {
    let counters = end.counters;
    if !end.search.is_over() || !end.search.rules().contains(rule) || counters.cuts_by(rule) > 0 {
        return None;
    }
    let maze = end.search.puzzle();
    let time = maze.time;
    let earlier = Rule::ALL
        .into_iter()
        .take_while(|&other| other != rule)
        .find(|&other| counters.cuts_by(other) > 0);
    let (brief, full) = match (rule, earlier) {
        _ if time == 0 => (
            "no time to test".into(),
            "with T = 0 the dog is late before any rule is tested".into(),
        ),
        (_, Some(other)) if counters.entered == 1 => {
            (format!("{other} cuts first"), format!("{other} ends the search at the start"))
        }
        (Rule::Parity, _) => (
            "never odd".into(),
            format!(
                "{time} - {} is even at the start, and no move changes that",
                maze.start.manhattan(maze.door)
            ),
        ),
        (Rule::Count, _) => (
            "always enough".into(),
            format!(
                "he starts with {} for {}, and each move takes one of each",
                counted(maze.standing_at_start(), "block"),
                counted(time, "second")
            ),
        ),
        (_, Some(_)) => {
            ("adds nothing".into(), "it holds on no block that gets past the earlier rules".into())
        }
        (Rule::Distance | Rule::Route, None) => (
            "never too far".into(),
            "the door is near enough from every block that is tested".into(),
        ),
        (Rule::Room, None) => {
            ("always room".into(), "he can always reach enough standing blocks".into())
        }
    };
    Some((brief, full))
}
