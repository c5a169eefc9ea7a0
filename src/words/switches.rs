//! What pressing a switch has done.

use super::{names, rules};
use crate::catalogue::say;
use crate::run::{ShownRun, ShownWalk, Toggle};
use crate::search::{Pruning, Rule};
use crate::text::joined;

/// It reads like "distance off: 8 -> 11 nodes". The second number grows while the new run is
/// counted. `verdict` is what is known of a typed rule's safety on other mazes.
pub(crate) fn report(
    change: Toggle,
    run: &ShownRun<'_>,
    verdict: Option<String>,
) -> Option<String> {
    let (step, pruning) = (run.walk()?, run.method().pruning()?);
    let effect = effect(change, step, pruning);
    let verdict = verdict.filter(|_| pruning.is_on(change.rule) && !step.hidden.hides_outcome());
    let remarks: Vec<String> = remark(change.rule, step).into_iter().chain(verdict).collect();
    Some(match remarks.is_empty() {
        true => effect,
        false => say!("switched-with-remarks", effect, remarks = joined(remarks)),
    })
}

fn effect(change: Toggle, step: &ShownWalk<'_>, pruning: &Pruning) -> String {
    let (rule, before) = (names::rule(change.rule), change.entered_before);
    let switched = match pruning.all().any(|it| it == change.rule) {
        true if change.is_edit => say!("switched-by-edit", rule),
        true => say!("switched", rule, on = pruning.is_on(change.rule)),
        false => say!("switched-away", rule),
    };
    match step.entered_in_all {
        None => switched,
        Some(after) if !before.complete && !after.complete => say!("switched-uncounted", switched),
        Some(after) => say!("switched-effect", switched, before, after, nodes = after.value),
    }
}

fn remark(rule: Rule, step: &ShownWalk<'_>) -> Option<String> {
    let no_value = rule.slot().zip(step.at_end).map_or(0, |(slot, end)| end.no_value[slot]);
    let wrong = &step.wrong_cuts.found;
    if let Some(cut) = wrong.iter().find(|cut| Some(cut.slot) == rule.slot()).or(wrong.first()) {
        let loses_answer = step.at_end.is_some_and(|end| end.best.is_none());
        Some(say!("switched-wrongly", key = cut.slot.key(), loses_answer))
    } else if no_value > 0 {
        Some(say!("switched-with-glitches", nodes = no_value))
    } else {
        rules::why_it_never_cuts(rule, step).map(|[why, _]| say!("switched-in-vain", why))
    }
}
