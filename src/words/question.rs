//! The one way of asking, for a lesson's own questions and for predictions of the next step.

use super::{names, routes, rules};
use crate::catalogue::{Text, say};
use crate::maze::Pos;
use crate::run::Run;
use crate::run::timeline::{Timeline, WalkTimeline, WaveMoment, WaveTimeline};
use crate::search::{DfsKind, Entry, Method, Rank, Rule};
use crate::text::joined;

/// This digit answers "go on". Each rule answers to its switch's.
const GO_ON: u8 = 0;

#[derive(Clone)]
pub(crate) struct Question {
    pub prompt: String,
    /// An open question has none.
    pub choices: Vec<Reply>,
    /// It has what the narration does not say already.
    pub explanation: String,
    /// If the next step does not show the answer, the explanation does.
    pub shown_by_next_step: bool,
}

#[derive(Clone)]
pub(crate) struct Reply {
    /// This digit picks it.
    pub key: u8,
    pub text: String,
    /// Only the right one has none.
    pub why_not: Option<String>,
}

impl Reply {
    /// Returns what is said to somebody who picks it, unless it is right.
    pub(crate) fn objection(&self) -> Option<String> {
        let why = self.why_not.clone()?;
        Some(joined([say!("lead-not-so"), if why.is_empty() { say!("try-again") } else { why }]))
    }
}

impl Question {
    /// Each choice has its words, and why it is wrong unless it is right.
    pub(crate) fn of(prompt: &Text, choices: &[(Text, Option<Text>)]) -> Self {
        let reply = |(key, (text, why_not)): (u8, &(Text, Option<Text>))| Reply {
            key,
            text: text.to_string(),
            why_not: why_not.as_ref().map(Text::to_string),
        };
        let (prompt, choices) = (prompt.to_string(), (1..).zip(choices).map(reply).collect());
        Self { prompt, choices, explanation: String::new(), shown_by_next_step: false }
    }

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

    /// It gives the answer, to somebody who has picked it or else to somebody who has asked for it.
    /// `held_back` are a lesson's words, which would have given the answer away.
    pub(crate) fn verdict(&self, is_right: bool, held_back: Option<&Text>) -> String {
        let why = &self.explanation;
        let verdict = match self.choices.iter().find(|it| it.why_not.is_none()) {
            Some(right) if is_right => say!("verdict-right", choice = right.text, why),
            Some(right) => say!("verdict-revealed", choice = right.text, why),
            None => why.clone(),
        };
        match held_back {
            Some(second) => say!("two-sentences", first = verdict.trim_end(), second),
            None => verdict.trim_end().into(),
        }
    }

    /// It has the prompt and then each choice, where those cannot be laid out.
    pub(crate) fn in_one_text(&self) -> String {
        let choices =
            self.choices.iter().map(|it| say!("slide-choice", key = it.key, text = it.text));
        joined([self.prompt.clone()].into_iter().chain(choices))
    }

    pub(crate) fn choice(&self, key: u8) -> Option<&Reply> {
        self.choices.iter().find(|it| it.key == key)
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
    let reply = |choice @ &(key, rule): &(u8, Rule)| {
        // What is tested after the first cut has not been tested at all.
        let is_later = rules.iter().take_while(|it| it.1 != rule).any(|it| Some(it.1) == cut);
        let why_not = match is_later {
            true => say!("not-the-first-cut"),
            false => say!("not-this-cut", measure = measure(choice).unwrap_or_default()),
        };
        Reply { key, text: names::rule(rule), why_not: (cut != Some(rule)).then_some(why_not) }
    };
    let go_on = Reply {
        key: GO_ON,
        text: say!("choice-go-on"),
        why_not: cut.map(|_| say!("something-cuts")),
    };
    Some(Question {
        prompt,
        choices: [go_on].into_iter().chain(rules.iter().map(reply)).collect(),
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
    let reply = |(key, (block, second))| Reply {
        key,
        text: say!("entry", block, second),
        why_not: why_not_next(now, next, block, second),
    };
    Some(Question {
        prompt: say!("question-next"),
        choices: (1..).zip(choices).map(reply).collect(),
        explanation: match next.rank {
            Rank::Arrival => say!("next-by-arrival"),
            Rank::Second => say!("next-by-second"),
            Rank::Estimate(_) => say!("next-by-estimate"),
        },
        shown_by_next_step: true,
    })
}

/// It says why this entry is not the `next` to leave, without giving that away.
pub(crate) fn why_not_next(
    now: &WaveMoment,
    next: Entry,
    block: Pos,
    second: u32,
) -> Option<String> {
    let is_delayed = now.waiting_on(block).is_some_and(|it| it.is_delayed);
    Some(match next.rank {
        _ if (block, second) == (next.block, next.second) => return None,
        Rank::Arrival if block != next.block => say!("not-next-by-arrival", block),
        _ if block != next.block => say!("not-next-by-priority", block),
        _ if next.second == 0 => say!("not-that-second-start", block),
        _ if is_delayed => say!("not-that-second-guard", block),
        _ => say!("not-that-second", block),
    })
}
