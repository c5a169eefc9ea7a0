//! Narration of the depth-first search.

use crate::search::{DfsEvent, DfsKind, Rule};
use crate::teach::{Count, reasons};
use crate::text::counted;
use crate::timeline::Moment;

pub(crate) fn step(moment: &Moment, saved: Option<Count>) -> String {
    let maze = moment.search.puzzle();
    let Some(DfsEvent { kind, block, second }) = moment.event else {
        return format!(
            "Can the dog get from S to the door D in exactly {}, using no block twice?",
            counted(maze.time, "second")
        );
    };
    let to_go = counted(maze.time - u64::from(second), "second");
    match (kind, moment.search.situation()) {
        (DfsKind::Enter, _) if second == 0 => {
            format!("The dog starts on {block} with {to_go} to go.")
        }
        (DfsKind::Enter, _) if block == maze.door => {
            format!(
                "The dog enters the door's block {block} at second {second}, with {to_go} to go."
            )
        }
        (DfsKind::Enter, _) => {
            format!("The dog enters {block} at second {second}, with {to_go} to go.")
        }
        (DfsKind::Found, _) => format!(
            "Found: the dog is on the door at exactly second {second}. The answer is YES, after entering {}.",
            counted(moment.counters.entered, "block")
        ),
        (DfsKind::Early, _) => {
            format!(
                "Early: he is on the door at second {second}, {to_go} too soon, and he cannot wait."
            )
        }
        (DfsKind::Late, _) => format!(
            "Late: the time is up at second {second}, and from {block} the door is still {} away.",
            counted(block.manhattan(maze.door), "move")
        ),
        (DfsKind::Cut(rule), Some(now)) => {
            let saving = saved.map(|saved| saving(moment, rule, saved)).unwrap_or_default();
            format!("Cut by {rule}: {}.{saving}", reasons::why_it_cuts(rule, &now))
        }
        (_, Some(now)) => format!(
            "Back to {}, with {} to go; {block} rises again.",
            now.dog,
            counted(now.left, "second")
        ),
        (_, None) => format!(
            "Back from the start: no walk works. The answer is NO, after entering {}.",
            counted(moment.counters.entered, "block")
        ),
    }
}

fn saving(moment: &Moment, rule: Rule, saved: Count) -> String {
    let others = moment.search.rules().toggled(rule);
    match moment.search.situation().and_then(|now| others.first_to_cut(&now)) {
        Some(other) => format!(" It saves 0 blocks, as {other} would cut here too."),
        None if saved.value == 0 => " It saves 0 blocks, as he has no way on.".into(),
        None if saved.complete => format!(" It saves {}.", counted(saved.value, "block")),
        None => format!(" It saves {saved} blocks."),
    }
}
