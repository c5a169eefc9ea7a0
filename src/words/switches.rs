//! What pressing a switch has done.

use super::{names, rules};
use crate::catalogue::say;
use crate::run::{ShownRun, ShownWalk, Switched, Toggle};
use crate::search::Rule;
use crate::text::joined;

/// It reads like "distance off: 8 -> 11 nodes". The second number grows while the new run is
/// counted. `verdict` is what is known of a typed rule's safety on other mazes.
pub(crate) fn report(
    change: Toggle,
    run: &ShownRun<'_>,
    verdict: Option<String>,
) -> Option<String> {
    let (step, rule) = (run.walk()?, change.rule());
    let effect = effect(change, step);
    let is_on = rule.is_some_and(|rule| step.method.rules_in_force().contains(&rule));
    let verdict = verdict.filter(|_| is_on && !step.hidden.hides_outcome());
    let remarks: Vec<String> = remark(rule, step).into_iter().chain(verdict).collect();
    Some(match remarks.is_empty() {
        true => effect,
        false => say!("switched-with-remarks", effect, remarks = joined(remarks)),
    })
}

fn effect(change: Toggle, step: &ShownWalk<'_>) -> String {
    let exists = |rule| step.method.pruning().is_some_and(|it| it.all().any(|it| it == rule));
    let before = change.entered_before;
    let switched = match change.what {
        Switched::Chosen(choice) => names::setting_and_choice(choice),
        Switched::Edited(rule) if exists(rule) => {
            say!("switched-by-edit", rule = names::rule(rule))
        }
        Switched::Rule(rule) if exists(rule) => {
            say!(
                "switched",
                rule = names::rule(rule),
                on = step.method.rules_in_force().contains(&rule)
            )
        }
        Switched::Edited(rule) | Switched::Rule(rule) => {
            say!("switched-away", rule = names::rule(rule))
        }
    };
    match step.entered_in_all {
        None => switched,
        Some(after) if !before.complete && !after.complete => say!("switched-uncounted", switched),
        Some(after) => say!("switched-effect", switched, before, after, nodes = after.value),
    }
}

fn remark(rule: Option<Rule>, step: &ShownWalk<'_>) -> Option<String> {
    let no_value =
        rule.and_then(Rule::slot).zip(step.at_end).map_or(0, |(slot, end)| end.no_value[slot]);
    let wrong = &step.wrong_cuts.found;
    if let Some(cut) = wrong.iter().find(|cut| Some(cut.rule) == rule).or(wrong.first()) {
        let loses_answer = step.at_end.is_some_and(|end| end.best.is_none());
        let culprit = match cut.slot() {
            Some(slot) => say!("switched-typed-culprit", key = slot.key()),
            None => say!("switched-memo-culprit"),
        };
        Some(say!("switched-wrongly", culprit, loses_answer))
    } else if no_value > 0 {
        Some(say!("switched-with-glitches", nodes = no_value))
    } else {
        rules::why_it_never_cuts(rule?, step).map(|[why, _]| say!("switched-in-vain", why))
    }
}
