//! The sentences about a step, whichever search it is of.

use super::{names, routes, rules, walk, wave};
use crate::catalogue::say;
use crate::run::timeline::Target;
use crate::run::{Count, Overlay, Shown, ShownRun};
use crate::search::{MOST_MEMO_BYTES, MemoNote, Method};

/// It says what has happened, such as "Cut.", and the narration begins with it. A plain step has
/// none, and nor has a replay.
pub(crate) fn lead(run: &ShownRun<'_>) -> Option<String> {
    match (run.method(), run) {
        _ if run.hidden().is_question() => None,
        (Method::Replay(_), _) => None,
        (Method::Routes(..), ShownRun::Walk(step)) => routes::lead(step),
        (_, ShownRun::Walk(step)) => walk::lead(step),
        (_, ShownRun::Wave(step)) => wave::lead(step),
    }
}

/// There is none at a question, which it would answer.
pub(crate) fn narration(run: &ShownRun<'_>) -> Option<String> {
    let reason = reason(run)?;
    Some(match lead(run) {
        Some(first) => say!("two-sentences", first, second = reason),
        None => reason,
    })
}

fn reason(run: &ShownRun<'_>) -> Option<String> {
    match (run.method(), run) {
        _ if run.hidden().is_question() => None,
        (Method::Replay(replay), _) => Some(replay.narration(run.step())),
        (method, ShownRun::Walk(step)) => {
            let first = match method.bounding() {
                Some(settings) => routes::reason(step, settings)?,
                None => walk::reason(step)?,
            };
            Some(match walk::remark(step) {
                Some(second) => say!("two-sentences", first, second),
                None => first,
            })
        }
        (_, ShownRun::Wave(step)) => Some(wave::reason(step)),
    }
}

/// It reads like "step 5/13".
pub(crate) fn position(shown: &Shown<'_>) -> String {
    let total = shown.outcome.as_ref().and_then(|outcome| outcome.total);
    say!("step-of", step = shown.step, total = total.map_or("?".into(), |total| total.to_string()))
}

/// It says how to read an overlay that looks the same at every step.
pub(crate) fn overlay_caption(overlay: Overlay) -> Option<String> {
    match overlay {
        Overlay::Proof(rule) => rules::overlay(rule),
        Overlay::Estimates => Some(say!("overlay-estimates")),
        Overlay::Hopeless => None,
    }
}

/// The caption of the hopeless overlay is news at each step. A full memo is not to be forgotten.
pub(crate) fn running_caption(run: &ShownRun<'_>, overlay: Option<Overlay>) -> Option<String> {
    let step = run.walk()?;
    let is_untold = step.now.event.is_some_and(|event| event.memo != MemoNote::Full);
    match overlay {
        Some(Overlay::Hopeless) => Some(walk::hope(step)),
        _ => (step.now.counters.is_memo_full && is_untold).then(memo_is_full),
    }
}

pub(crate) fn memo_is_full() -> String {
    say!("memo-is-full", megabytes = MOST_MEMO_BYTES >> 20)
}

/// It says that a target turned out not to exist.
pub(crate) fn why_missed(method: &Method, target: &Target, comparing: bool) -> String {
    let earlier = *target == Target::PreviousMark;
    match (target, method) {
        (Target::NextOn(block), _) => say!("nothing-more-on", block, comparing),
        (_, Method::Replay(_)) => say!("traced-has-no-marks"),
        (_, Method::Dfs(..) | Method::Routes(..)) => say!("no-such-cut", earlier, comparing),
        _ if method.is_wrong_on_purpose() => say!("no-such-disorder", earlier, comparing),
        (_, Method::Bfs(..)) => say!("no-such-fight", earlier, comparing),
    }
}

/// It sets a replay's work beside that of the built-in search, once both have been counted.
pub(crate) fn comparison(shown: &Shown<'_>) -> Option<String> {
    let [replayed, built_in] = &shown.runs[..] else { return None };
    let work = |run: &ShownRun<'_>| match run {
        ShownRun::Walk(walk) => walk.at_end.map(|counters| counters.entered),
        ShownRun::Wave(wave) => wave.total,
    };
    let (facts, ours) = (replayed.method().replay()?, work(built_in)?);
    let yours = Count { value: work(replayed)?, complete: !facts.is_truncated };
    if built_in.method().bounding().is_some() {
        return None;
    } else if let Some(pruning) = built_in.method().pruning() {
        let ours = Count { value: ours, complete: true };
        return Some(say!("traced-enters-beside", yours, rules = names::pruning(pruning), ours));
    }
    let strategy = names::strategy(built_in.method().strategy()?);
    let comparison = match replayed {
        ShownRun::Walk(_) => say!("traced-calls-beside", yours, strategy, ours),
        ShownRun::Wave(_) => say!("traced-takes-beside", yours, strategy, ours),
    };
    Some(if facts.is_reversed { say!("traced-from-the-other-end", comparison) } else { comparison })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::catalogue::Lang;
    use crate::run::{Hidden, Needs, Overrides};
    use crate::search::{Choice, Choices, RescueStrategy, Rules, Strategy};
    use crate::testing::{SAMPLE, puzzle, runs_of, shown};
    use crate::text::wrapped;

    /// It checks each step on the way.
    fn leads() -> BTreeSet<String> {
        let walks = [SAMPLE, "3 3 4 S.D ... ...", "3 3 5 S.D ... ...", "2 3 8 S.D ..."];
        let waves = ["2 3 r.x x.a", "1 3 r#a", "3 4 rx.. .... x..a"];
        let mut leads = BTreeSet::new();
        for text in walks.into_iter().chain(waves) {
            for (rules, strategy) in [(Rules::NONE, Strategy::Naive), (Rules::ALL, Strategy::Delay)]
            {
                let overrides = Overrides {
                    rules: Some(rules),
                    choices: Choices::from_iter([Choice::Strategy(RescueStrategy::Wave(strategy))]),
                    ..Overrides::default()
                };
                let mut runs = runs_of(&overrides.method(puzzle(text)));
                runs.count(0, u64::MAX);
                while runs.advance() {
                    assert_eq!(lead(runs.shown(Hidden::ThisStep, None).run()), None);
                    let shown = shown(&mut runs, Needs::default());
                    let (lead, words) = (lead(shown.run()), narration(shown.run()).unwrap());
                    assert!(words.starts_with(lead.as_deref().unwrap_or_default()), "{words}");
                    assert!(wrapped(&words, 78).len() <= 2, "{words}");
                    leads.extend(lead);
                }
            }
        }
        leads
    }

    #[test]
    fn a_narration_leads_with_what_happened_and_fits_two_lines() {
        assert_eq!(
            Vec::from_iter(leads()).join(" "),
            "Backtrack. Cut. Fight. Found. No way. Out of order. Too early. Too late. Wrong."
        );
        assert!(Lang::Chinese.during(leads).iter().all(|lead| lead.ends_with('。')));
    }
}
