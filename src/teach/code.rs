//! The pseudocode on screen, and which line a step is on.
//!
//! The seconds left are `secs` here, so that nobody takes them for a direction.

use crate::search::{BfsKind, DfsKind, Strategy};
use crate::timeline::{Moment, RescueTimeline, Timeline};

pub(crate) struct Code {
    pub title: &'static str,
    pub lines: Vec<&'static str>,
    pub current: Option<usize>,
}

pub(crate) fn of(timeline: &Timeline) -> Code {
    match timeline {
        Timeline::Tempter(timeline) => dfs(timeline.now()),
        Timeline::Rescue(rescue) => bfs(rescue, timeline.is_at_end()),
    }
}

fn dfs(moment: &Moment) -> Code {
    let lines = vec![
        "enter block; it sinks",
        "if door: early, or found at secs 0",
        "elif secs == 0: late",
        "elif a rule holds: cut",
        "else: dfs(each neighbour, secs - 1)",
        "go back; block rises",
    ];
    let current = moment.kind().map(|kind| match kind {
        DfsKind::Enter => 0,
        DfsKind::Found | DfsKind::Early => 1,
        DfsKind::Late => 2,
        DfsKind::Cut(_) => 3,
        DfsKind::Back => 5,
    });
    Code { title: "dfs(block, secs to go)", lines, current }
}

fn bfs(timeline: &RescueTimeline, at_end: bool) -> Code {
    let pay_on_queueing = ["  queue its new neighbours at t+1,", "    or at t+2 if guarded"];
    let (title, take, [fourth, fifth]) = match timeline.strategy() {
        Strategy::Delay => (
            "bfs, guards delay",
            "take the front (block, t):",
            ["  if unfought guard: requeue at t+1", "  else queue new neighbours at t+1"],
        ),
        Strategy::Dijkstra => ("Dijkstra", "take the least t (block, t):", pay_on_queueing),
        Strategy::AStar => (
            "A*",
            "take the least t + dist to Angel:",
            ["  queue new or sooner neighbours", "    at t+1, or t+2 if guarded"],
        ),
        Strategy::Naive => {
            ("naive bfs: wrong on purpose", "take the front (block, t):", pay_on_queueing)
        }
    };
    let lines = vec![
        "queue every friend at t = 0",
        take,
        "  if Angel: return t",
        fourth,
        fifth,
        "queue empty: Angel stays",
    ];
    let current = match timeline.event().map(|event| event.kind) {
        Some(BfsKind::Found) => 2,
        _ if at_end => 5,
        None => 0,
        Some(BfsKind::Expand) if timeline.strategy() == Strategy::Delay => 4,
        Some(BfsKind::Fight | BfsKind::Expand) => 3,
    };
    Code { title, lines, current: Some(current) }
}
