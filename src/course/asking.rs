//! How a stop's question is answered: in the head, by a choice, by playing, or by typing a rule.

use serde::Deserialize;
use toml::Spanned;

use super::Stop;
use super::schema::{SpanMessage, StopEntry, named};
use super::wording::{Wording, text_of};
use crate::catalogue::{Text, keep};
use crate::maze::Problem;
use crate::play::Topic;
use crate::run::Hidden;
use crate::words::Question;

/// Each has a digit.
const CHOICES: std::ops::RangeInclusive<usize> = 2..=9;

#[derive(Clone, Debug, Default)]
pub(crate) enum Answering {
    /// Nothing is checked.
    #[default]
    Open,
    /// Each choice has its words, and why it is wrong unless it is right.
    Choosing(Vec<(Text, Option<Text>)>),
    /// With a topic, fresh mazes follow the stop's own.
    Playing(Option<Topic>),
    /// A typed rule is to bring the run below so many nodes, with no wrong cut.
    Beating(u64),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "<choice>")]
pub(super) struct ChoiceEntry {
    text: Spanned<Wording>,
    why: Option<Spanned<Wording>>,
    #[serde(default)]
    right: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "<play>")]
pub(super) enum PlayValue {
    On(bool),
    Topic(String),
}

impl Answering {
    pub(super) fn of(
        stop: &StopEntry,
        problem: Problem,
        doubts: &mut Vec<SpanMessage>,
    ) -> Result<Self, SpanMessage> {
        let play = stop.play.as_ref().filter(|it| !matches!(it.get_ref(), PlayValue::On(false)));
        match (&stop.choices, play, &stop.beat) {
            (None, None, None) => Ok(Self::Open),
            (Some(choices), None, None) => choosing(choices, doubts),
            (None, Some(play), None) => {
                let PlayValue::Topic(name) = play.get_ref() else { return Ok(Self::Playing(None)) };
                let topics =
                    Vec::from_iter(Topic::ALL.into_iter().filter(|it| it.may_follow(problem)));
                Ok(Self::Playing(Some(named(name, play.span(), &topics, Topic::name)?)))
            }
            (None, None, Some(beat)) if problem == Problem::Rescue => {
                Err((beat.span(), keep!("stop-idle-key", problem)))
            }
            (None, None, Some(beat)) => Ok(Self::Beating(*beat.get_ref())),
            _ => Err((stop.step.span(), keep!("stop-answered-twice"))),
        }
    }
}

fn choosing(
    choices: &Spanned<Vec<ChoiceEntry>>,
    doubts: &mut Vec<SpanMessage>,
) -> Result<Answering, SpanMessage> {
    let entries = choices.get_ref();
    if !CHOICES.contains(&entries.len()) || entries.iter().filter(|it| it.right).count() != 1 {
        return Err((choices.span(), keep!("stop-faulty-choices")));
    }
    let choice = |entry: &ChoiceEntry| {
        let why = entry.why.as_ref().map(|why| text_of(why, doubts)).transpose()?;
        doubts.extend(
            entry
                .why
                .as_ref()
                .filter(|_| entry.right)
                .map(|it| (it.span(), keep!("stop-why-on-right"))),
        );
        Ok((text_of(&entry.text, doubts)?, (!entry.right).then(|| why.unwrap_or_default())))
    };
    Ok(Answering::Choosing(entries.iter().map(choice).collect::<Result<_, _>>()?))
}

impl Stop {
    pub(crate) fn question(&self) -> Option<Question> {
        let choices =
            if let Answering::Choosing(choices) = &self.answering { &choices[..] } else { &[] };
        let question = Question::of(self.ask.as_ref()?, choices);
        Some(Question { explanation: self.say.to_string(), ..question })
    }

    /// Returns the words that follow its question, which begin with the right choice if it has one.
    pub(crate) fn answer(&self, is_right: bool) -> String {
        self.question().map_or_else(|| self.say.to_string(), |it| it.verdict(is_right, None))
    }

    pub(crate) fn hidden_while_asking(&self) -> Hidden {
        if self.hides { Hidden::ThisStep } else { Hidden::LaterMistakes }
    }

    /// A game and a typed rule need the program itself.
    pub(crate) fn is_for_paper(&self) -> bool {
        matches!(self.answering, Answering::Open | Answering::Choosing(_))
    }

    pub(crate) fn is_checked(&self) -> bool {
        !matches!(self.answering, Answering::Open)
    }
}
