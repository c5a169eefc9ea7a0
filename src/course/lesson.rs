//! A lesson and its stops.

use std::ops::Range;

use super::{Answering, CourseText, StopText};
use crate::catalogue::Text;
use crate::maze::{Problem, Puzzle};
use crate::run::{Hidden, Setup};
use crate::text::joined;

/// The library gives each lesson one, which it keeps when its course is edited and read again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LessonId(pub usize);

#[derive(Clone, Default)]
pub(crate) struct Lesson {
    pub id: LessonId,
    /// These are the id of the maze's file, and the index of the case in it.
    pub file: usize,
    pub case: usize,
    pub title: Text,
    pub chapter: Option<Text>,
    /// Progress is kept under this name.
    pub(super) key: String,
    /// It is done only when a program for this problem has passed `check`.
    pub program: Option<Problem>,
    pub quiz: bool,
    /// The lesson opens like a stop, whose words are the lesson's note.
    pub opening: Stop,
    /// They are in the order in which they are visited.
    pub stops: Vec<Stop>,
    pub source: CourseText,
    /// An edit finds the lesson in its source by where the value of `file` stands.
    pub(super) file_span: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    pub step: u64,
    pub setup: Setup,
    /// The question comes first, and holds back `say` with all else that would answer it.
    pub ask: Option<Text>,
    pub say: Text,
    pub answering: Answering,
    /// While it asks, the screen keeps back all that the run would tell.
    pub(super) hides: bool,
    /// It has words in more than one language, so the screen never shows them all.
    pub is_translated: bool,
    /// Neighbours with the same runs are in the same stretch.
    pub(super) stretch: usize,
    /// These are its places in the list of stops as written. Plain stops on one step are joined.
    pub places: Vec<usize>,
    pub(super) step_span: Range<usize>,
}

impl Stop {
    /// Returns its words in the language on screen.
    pub(crate) fn words(&self) -> StopText {
        let ask = self.ask.as_ref().map(Text::to_string).unwrap_or_default();
        StopText { ask, say: self.say.to_string(), ..StopText::default() }
    }
}

/// What a lesson says on its opening or on a stop.
#[derive(Clone)]
pub(crate) struct LessonWords {
    pub text: String,
    pub is_question: bool,
    /// A stop has its number, from 1, and the number of stops.
    pub place: Option<[usize; 2]>,
}

impl Lesson {
    /// Returns the words of a stop or of the opening, unless they could tell what is hidden.
    /// Only a quiz has words that were written to stand beside a prediction.
    pub(crate) fn words(&self, number: Option<usize>, hidden: Hidden) -> Option<LessonWords> {
        let (stop, place) = (self.stop(number), number.map(|it| [it + 1, self.stops.len()]));
        let is_said = match (&stop.ask, hidden) {
            (Some(text), Hidden::ThisStep) => {
                return Some(LessonWords { text: text.to_string(), is_question: true, place });
            }
            (Some(_), _) => hidden != Hidden::NextStep,
            (None, _) => !hidden.hides_outcome() || self.quiz && number.is_some(),
        };
        let text = stop.answer(false);
        (is_said && !text.is_empty()).then_some(LessonWords { text, is_question: false, place })
    }

    /// The answer to a stop's question could answer a prediction too, so it comes after that.
    pub(crate) fn words_after_prediction(&self, number: Option<usize>) -> Option<&Text> {
        let stop = self.stop(number);
        (stop.ask.is_some() && !stop.say.is_empty()).then_some(&stop.say)
    }

    pub(crate) fn checked_stops(&self) -> impl Iterator<Item = usize> {
        (0..self.stops.len()).filter(|&number| self.stops[number].is_checked())
    }

    /// Until its last checked question is past, the judge's answer could give one away.
    pub(crate) fn asks_after(&self, number: Option<usize>) -> bool {
        self.checked_stops().any(|checked| Some(checked) > number)
    }

    /// Makes a lesson of a case, with no words and no stops.
    pub(crate) fn plain(file: usize, case: usize, setup: Setup) -> Self {
        let opening = Stop { setup, ..Stop::default() };
        Self { file, case, opening, ..Self::default() }
    }

    /// Returns the stop of this number, or else the opening.
    pub(crate) fn stop(&self, number: Option<usize>) -> &Stop {
        number.and_then(|number| self.stops.get(number)).unwrap_or(&self.opening)
    }

    /// Returns the stops in the same stretch. The opening's is stretch 0, which may have none.
    pub(crate) fn stretch_of(&self, number: Option<usize>) -> Range<usize> {
        let stretch = self.stop(number).stretch;
        self.stops.partition_point(|stop| stop.stretch < stretch)
            ..self.stops.partition_point(|stop| stop.stretch <= stretch)
    }

    /// Returns the opening and then the stops, each with its number, in stretches.
    pub(crate) fn stretches(&self) -> Vec<Vec<(Option<usize>, &Stop)>> {
        let numbers = [None].into_iter().chain((0..self.stops.len()).map(Some));
        let all: Vec<_> = numbers.map(|number| (number, self.stop(number))).collect();
        all.chunk_by(|one, next| one.1.stretch == next.1.stretch).map(Vec::from).collect()
    }

    /// A first stop that stands where the lesson opens takes the opening's place.
    pub(crate) fn opens_on_stop(&self) -> bool {
        self.stops.first().is_some_and(|it| it.stretch == 0 && it.step == self.opening.step)
    }

    /// A class must not see such a lesson's answer beforehand.
    pub(crate) fn opens_asking(&self) -> bool {
        self.quiz || self.opens_on_stop() && self.stops[0].ask.is_some()
    }

    /// Takes stops as they are written, and puts each stretch in the order of its steps.
    pub(super) fn set_stops(&mut self, mut stops: Vec<Stop>, case: &Puzzle) {
        let (mut stretch, mut runs) = (0, self.opening.setup.runs());
        for stop in &mut stops {
            if stop.setup.runs() != runs && !stop.setup.has_runs(&runs, case) {
                (stretch, runs) = (stretch + 1, stop.setup.runs());
            }
            stop.stretch = stretch;
        }
        stops.sort_by_key(|stop| (stop.stretch, stop.step));
        stops.dedup_by(|later, earlier| {
            let is_same = (later.step, &later.setup) == (earlier.step, &earlier.setup)
                && later.ask.is_none()
                && earlier.ask.is_none();
            if is_same {
                earlier.say = Text::in_every_language(|| {
                    joined([&earlier.say, &later.say].map(Text::to_string))
                });
                earlier.is_translated |= later.is_translated;
                earlier.places.append(&mut later.places);
            }
            is_same
        });
        self.stops = stops;
    }
}
