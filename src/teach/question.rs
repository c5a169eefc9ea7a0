//! Predictions to ask a class for.

use super::reasons;
use crate::search::{DfsKind, Entry, Strategy};
use crate::text::counted;
use crate::timeline::{Moment, RescueTimeline, Timeline};

pub(crate) struct Question {
    pub prompt: String,
    /// Each choice with the digit that picks it.
    pub choices: Vec<(u8, String)>,
    pub right: u8,
    /// What the narration does not say already.
    pub explanation: String,
    /// Whether the next step shows the answer. If not, the explanation does.
    pub shown_by_next_step: bool,
}

impl Question {
    /// The question about what follows this step, if there is anything to predict.
    pub(crate) fn at(timeline: &Timeline) -> Option<Self> {
        match timeline {
            Timeline::Tempter(timeline) => cut_or_go_on(timeline.now()),
            Timeline::Rescue(timeline) => who_is_next(timeline),
        }
    }

    pub(crate) fn choice(&self, digit: u8) -> Option<&str> {
        self.choices.iter().find(|(key, _)| *key == digit).map(|(_, text)| text.as_str())
    }
}

fn cut_or_go_on(moment: &Moment) -> Option<Question> {
    let now = moment.search.situation()?;
    let rules = moment.search.rules();
    if moment.kind() != Some(DfsKind::Enter) || now.dog == now.door || now.left == 0 {
        return None;
    }
    rules.iter().next()?;
    let to_go = counted(now.left, "second");
    let cut = rules.first_to_cut(&now);
    let measures: Vec<String> = rules.iter().map(|rule| reasons::measure(rule, &now)).collect();
    let cuts = rules.iter().map(|rule| (rule as u8 + 1, format!("cut by {rule}")));
    Some(Question {
        prompt: format!(
            "The dog is on {} with {to_go} to go. Go on, or cut? If several rules hold, name the first.",
            now.dog
        ),
        choices: [(0, "go on".into())].into_iter().chain(cuts).collect(),
        right: cut.map_or(0, |rule| rule as u8 + 1),
        explanation: match cut {
            Some(_) => String::new(),
            None => format!("With {to_go} to go no rule holds: {}.", measures.join(", ")),
        },
        shown_by_next_step: cut.is_some(),
    })
}

fn who_is_next(timeline: &RescueTimeline) -> Option<Question> {
    let queue = timeline.queue();
    timeline.event()?;
    timeline.recording()?.event(timeline.step() + 1)?;
    let front = queue.first()?.entry;
    // Each block comes with a true and a false second. Which is the lower changes with the block.
    let mut entries = Vec::new();
    for Entry { block, second } in [front, queue.last()?.entry] {
        let lower = second > 0 && (block.row() + timeline.step() as usize).is_multiple_of(2);
        entries.extend(
            [second, if lower { second - 1 } else { second + 1 }]
                .map(|second| Entry { block, second }),
        );
    }
    entries.sort();
    entries.dedup();
    let explanation = match timeline.strategy() {
        Strategy::Delay | Strategy::Naive => "It had waited longest.",
        Strategy::Dijkstra => "No entry had an earlier second.",
        Strategy::AStar => "No entry had a lower second + distance.",
    };
    Some(Question {
        prompt: "Which block leaves the queue next, and at what second? (Neighbours are queued right, down, left, up.)".into(),
        right: entries.iter().position(|&entry| entry == front)? as u8 + 1,
        choices: (1..)
            .zip(entries.iter().map(|entry| format!("{} at {}", entry.block, entry.second)))
            .collect(),
        explanation: explanation.into(),
        shown_by_next_step: true,
    })
}
