//! Predictions to ask a class for.

use super::{names, routes, rules};
use crate::catalogue::{Text, say};
use crate::run::Run;
use crate::run::timeline::{Timeline, WalkTimeline, WaveTimeline};
use crate::search::{DfsKind, Entry, Method, Rank, Rule};

/// This digit answers "go on". Each rule answers to its switch's.
const GO_ON: u8 = 0;

pub(crate) struct Question {
    pub prompt: String,
    /// Each choice has the digit that picks it.
    pub choices: Vec<(u8, String)>,
    pub right: u8,
    /// It has what the narration does not say already.
    pub explanation: String,
    /// If the next step does not show the answer, the explanation does.
    pub shown_by_next_step: bool,
}

impl Question {
    /// Returns the question about what follows a run's step, if there is anything to predict.
    pub(crate) fn at(run: &Run) -> Option<Self> {
        Self::about(&run.method, &run.timeline)
    }

    fn about(method: &Method, timeline: &Timeline) -> Option<Self> {
        match timeline {
            _ if !Self::can_come_up(method) => None,
            Timeline::Walk(timeline) => cut_or_go_on(method, timeline),
            Timeline::Wave(timeline) => who_is_next(timeline),
        }
    }

    /// A walk with no rules leaves nothing to predict, and nor does somebody's own program.
    pub(crate) fn can_come_up(method: &Method) -> bool {
        method.strategy().is_some() || !method.rules_in_force().is_empty()
    }

    /// Returns the first step from `from` on that has a question which `is_open` wants asked.
    pub(crate) fn next_step(run: &Run, from: u64, is_open: impl Fn(u64) -> bool) -> Option<u64> {
        if !Self::can_come_up(&run.method) {
            return None;
        } else if !run.timeline.can_seek() {
            // Any step of a wave that is still being counted may have one.
            return Some(from.max(1));
        }
        let mut ahead = run.timeline.clone();
        if ahead.step() != from {
            ahead.go_to(from);
        }
        while !(is_open(ahead.step()) && Self::about(&run.method, &ahead).is_some()) {
            ahead.advance().then_some(())?;
        }
        Some(ahead.step())
    }

    /// It gives the answer. `correct` is whether a prediction was, if there was one.
    /// `held_back` are a lesson's words, which would have given the answer away.
    pub(crate) fn verdict(&self, correct: Option<bool>, held_back: Option<&Text>) -> String {
        let (choice, why) = (self.choice(self.right).unwrap_or_default(), &self.explanation);
        let verdict = match correct {
            Some(true) => say!("verdict-right", choice, why),
            Some(false) => say!("verdict-wrong", choice, why),
            None => say!("verdict-revealed", choice, why),
        };
        match held_back {
            Some(second) => say!("two-sentences", first = verdict.trim_end(), second),
            None => verdict,
        }
    }

    pub(crate) fn choice(&self, digit: u8) -> Option<&str> {
        self.choices.iter().find(|(key, _)| *key == digit).map(|(_, text)| text.as_str())
    }
}

/// It is asked on each block where the rules are tested.
fn cut_or_go_on(method: &Method, timeline: &WalkTimeline) -> Option<Question> {
    let now = timeline.now();
    if now.kind() != Some(DfsKind::Enter) {
        return None;
    }
    let cut = match timeline.upcoming()?.kind {
        DfsKind::Cut(rule) => Some(rule),
        DfsKind::Enter | DfsKind::Back => None,
        DfsKind::Found | DfsKind::Early | DfsKind::Late | DfsKind::Bounce => return None,
    };
    let (block, seconds, second) = (now.dog(), now.secs(), now.second());
    let rules = with_digits(method.rules_in_force())?;
    let measure = |&(_, rule): &(u8, Rule)| match method.bounding() {
        Some(settings) => Some(routes::measure(rule, now, settings.bound)),
        None => now.with_situation(|now| Some(rules::measure(rule, method.pruning()?, now)))?,
    };
    let measures = Vec::from_iter(rules.iter().filter_map(measure)).join(&say!("list-comma"));
    let (prompt, goes_on) = match method.bounding() {
        Some(_) => (say!("question-cut-route", block, second), say!("nothing-cuts", measures)),
        None => (say!("question-cut", block, seconds), say!("no-rule-holds", seconds, measures)),
    };
    let cuts = rules.iter().map(|&(digit, rule)| (digit, names::rule(rule)));
    Some(Question {
        prompt,
        choices: [(GO_ON, say!("choice-go-on"))].into_iter().chain(cuts).collect(),
        right: rules.iter().find(|it| Some(it.1) == cut).map_or(GO_ON, |it| it.0),
        explanation: if cut.is_some() { String::new() } else { goes_on },
        shown_by_next_step: cut.is_some(),
    })
}

/// A rule that no digit switches takes one that is free. Returns `None` if there are too few.
fn with_digits(rules: Vec<Rule>) -> Option<Vec<(u8, Rule)>> {
    let mut free = (1..=9).filter(|&digit| rules.iter().all(|rule| rule.key() != digit));
    let digit = |&rule: &Rule| {
        Some((Some(rule.key()).filter(|&it| it <= 9).or_else(|| free.next())?, rule))
    };
    rules.iter().map(digit).collect()
}

/// It is asked after every step but the last.
fn who_is_next(timeline: &WaveTimeline) -> Option<Question> {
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
