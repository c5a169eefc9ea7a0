//! The counters under the maze.

use super::names;
use crate::catalogue::say;
use crate::run::{ShownRun, ShownWalk};

pub(crate) struct Counter {
    pub name: String,
    pub value: u64,
}

/// The most important comes first.
pub(crate) fn counters(run: &ShownRun<'_>) -> Vec<Counter> {
    match run {
        ShownRun::Walk(step) => of_walk(step),
        ShownRun::Wave(step) => vec![
            Counter { name: say!("counter-expanded"), value: step.counters().expanded() },
            Counter { name: say!("counter-fights"), value: step.counters().fights },
        ],
    }
}

/// Each rule that is on has one.
pub(crate) fn cuts_of_each(run: &ShownRun<'_>) -> Vec<Counter> {
    let Some(step) = run.walk() else { return Vec::new() };
    let counter = |rule| Counter {
        name: say!("choice-cut", rule = names::rule(rule)),
        value: step.now.counters.cuts_by[rule],
    };
    step.method.rules_in_force().into_iter().map(counter).collect()
}

fn of_walk(step: &ShownWalk<'_>) -> Vec<Counter> {
    let now = step.now.counters;
    let mut counters = vec![Counter { name: say!("counter-entered"), value: now.entered }];
    // Why somebody's own program turns back is not known.
    if step.method.replay().is_some() {
        return counters;
    }
    counters.push(Counter { name: say!("counter-cuts"), value: now.cuts });
    if let Some(settings) = step.method.bounding() {
        counters.extend(
            settings
                .deepens
                .then(|| Counter { name: say!("counter-repeated"), value: now.repeated }),
        );
        counters.extend(
            now.best.map(|best| Counter { name: say!("counter-best"), value: best.into() }),
        );
        return counters;
    }
    if let wrong @ 1.. = step.wrong_cuts.until(now.steps).len() {
        let is_exact = step.wrong_cuts.is_complete || wrong < step.wrong_cuts.found.len();
        let name = if is_exact { say!("counter-wrong") } else { say!("counter-wrong-at-least") };
        counters.push(Counter { name, value: wrong as u64 });
    }
    counters.push(Counter { name: say!("counter-early"), value: now.early });
    counters.push(Counter { name: say!("counter-late"), value: now.late });
    counters
}
