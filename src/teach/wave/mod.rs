//! What there is to say about a wave: its pseudocode, switches, counters, queue and question.

pub(super) mod narration;

use super::panels::{Chip, ChipState, Code, Counter, Queue, Switch, Switches};
use super::{Question, RevealedWave};
use crate::catalogue::say;
use crate::search::{BfsKind, Entry, Rank, Strategy};
use crate::timeline::{Waiting, WaveTimeline};

fn keyed_strategies() -> impl Iterator<Item = (u8, Strategy)> {
    (1..).zip(Strategy::ALL)
}

pub(super) fn strategy_of(key: u8) -> Option<Strategy> {
    keyed_strategies().find(|&(each, _)| each == key).map(|(_, strategy)| strategy)
}

pub(super) fn brief_name(strategy: Strategy) -> String {
    if strategy.is_exact() { strategy.to_string() } else { say!("method-wrong", strategy) }
}

pub(super) fn code(step: &RevealedWave<'_>) -> Code {
    let [begin, _take, found, fight_or_queue, queue_unless_fighting, give_up] =
        std::array::from_fn(|line| line);
    let (listing, queue) = match step.strategy {
        Strategy::Delay => (say!("code-delay"), queue_unless_fighting),
        Strategy::Dijkstra => (say!("code-dijkstra"), fight_or_queue),
        Strategy::AStar => (say!("code-astar"), fight_or_queue),
        Strategy::Naive => (say!("code-naive"), fight_or_queue),
    };
    let lit = match step.event() {
        Some((BfsKind::Found, _)) => found,
        _ if step.now.is_some_and(|now| now.queue().len() == 0) => give_up,
        None => begin,
        Some((BfsKind::Fight, _)) => fight_or_queue,
        Some((BfsKind::Expand, _)) => queue,
    };
    Code::new(&listing, vec![lit])
}

pub(super) fn switches(step: &RevealedWave<'_>) -> Switches {
    let switch = |(key, strategy)| Switch {
        key,
        name: brief_name(strategy),
        is_on: strategy == step.strategy,
        remark: String::new(),
        count: None,
        has_fired: false,
    };
    Switches {
        title: say!("panel-strategy"),
        aside: String::new(),
        is_choice: true,
        list: keyed_strategies().map(switch).collect(),
    }
}

pub(super) fn counters(step: &RevealedWave<'_>) -> Vec<Counter> {
    let now = step.now.map(|now| now.counters).unwrap_or_default();
    vec![
        Counter { name: say!("counter-expanded"), value: now.expanded() },
        Counter { name: say!("counter-fights"), value: now.fights },
    ]
}

pub(super) fn queue(step: &RevealedWave<'_>, most: usize) -> Queue {
    let nothing = |length, why| Queue { length, is_out_of_order: false, front: Err(why) };
    let Some(now) = step.now else { return nothing(0, say!("counting")) };
    let length = now.queue().len();
    if step.hides_queue {
        return nothing(length, say!("queue-hidden"));
    } else if length == 0 {
        return nothing(length, say!("queue-empty"));
    }
    let ahead = [None].into_iter().chain(now.queue().map(|waiting| Some(waiting.entry)));
    let chip = |(Waiting { entry, is_delayed, .. }, ahead): (Waiting, Option<Entry>)| Chip {
        block: entry.block,
        second: entry.second,
        estimate: match entry.rank {
            Rank::Estimate(to_go) => Some(to_go),
            Rank::Arrival | Rank::Second => None,
        },
        state: match ahead {
            Some(ahead) if entry.is_out_of_order_behind(ahead) => ChipState::OutOfOrder,
            _ if is_delayed => ChipState::Delayed,
            _ => ChipState::Waiting,
        },
    };
    let front = now.queue().zip(ahead).take(most).map(chip).collect();
    Queue { length, is_out_of_order: now.disorder().is_some(), front: Ok(front) }
}

/// Who is next? It is asked after every step but the last.
pub(super) fn question(timeline: &WaveTimeline) -> Option<Question> {
    let now = timeline.now().filter(|now| now.event().is_some())?;
    let (next, last) = (timeline.upcoming()?, now.queue().next_back()?.entry);
    // Each block comes with a true and a false second. Which is the lower changes with the block.
    let mut choices = Vec::new();
    for Entry { block, second, .. } in [next, last] {
        let lower = second > 0 && (block.row() as u64 + now.counters.steps).is_multiple_of(2);
        choices.extend([(block, second), (block, if lower { second - 1 } else { second + 1 })]);
    }
    choices.sort();
    choices.dedup();
    let choices = || (1..).zip(choices.iter().copied());
    Some(Question {
        prompt: say!("question-next"),
        right: choices().find(|&(_, choice)| choice == (next.block, next.second))?.0,
        choices: choices()
            .map(|(digit, (block, second))| (digit, say!("entry", block, second)))
            .collect(),
        explanation: match next.rank {
            Rank::Arrival => say!("next-by-arrival"),
            Rank::Second => say!("next-by-second"),
            Rank::Estimate(_) => say!("next-by-estimate"),
        },
        shown_by_next_step: true,
    })
}
