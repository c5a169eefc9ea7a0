//! A lesson and its stops.

use std::ops::Range;

use super::Words;
use super::reading::Source;
use crate::catalogue::Text;
use crate::maze::Puzzle;
use crate::teach::Setting;
use crate::text::joined;

#[derive(Clone, Default)]
pub(crate) struct Lesson {
    /// The numbers of the file and the case, both counting from 0.
    pub file: usize,
    pub case: usize,
    pub title: Text,
    pub quiz: bool,
    /// How it opens. What that says is the lesson's note.
    pub opening: Stop,
    /// In the order in which they are visited.
    pub stops: Vec<Stop>,
    pub(super) source: Source,
    /// Where the value of `file` stands, by which the lesson is found in its source.
    pub(super) file_span: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    pub step: u64,
    pub setting: Setting,
    /// It comes first, and holds back `say` with all else that would answer it.
    pub ask: Option<Text>,
    pub say: Text,
    /// It has words in more than one language, so the screen never shows them all.
    pub is_translated: bool,
    /// Neighbours with the same runs are in the same stretch.
    pub(super) stretch: usize,
    /// Its places in the list of stops as written. Plain stops on one step are joined.
    pub(super) places: Vec<usize>,
    pub(super) step_span: Range<usize>,
}

impl Stop {
    /// Its words in the language on screen.
    pub(crate) fn words(&self) -> Words {
        let ask = self.ask.as_ref().map(Text::to_string).unwrap_or_default();
        Words { ask, say: self.say.to_string(), ..Words::default() }
    }
}

impl Lesson {
    /// A case with no words and no stops.
    pub(crate) fn plain(file: usize, case: usize, setting: Setting) -> Self {
        let opening = Stop { setting, ..Stop::default() };
        Self { file, case, opening, ..Self::default() }
    }

    /// The stop of this number, or else the opening.
    pub(crate) fn stop(&self, number: Option<usize>) -> &Stop {
        number.and_then(|number| self.stops.get(number)).unwrap_or(&self.opening)
    }

    /// The numbers of the stops in the same stretch. The opening's is stretch 0, which may have none.
    pub(crate) fn stretch_of(&self, number: Option<usize>) -> Range<usize> {
        let stretch = self.stop(number).stretch;
        self.stops.partition_point(|stop| stop.stretch < stretch)
            ..self.stops.partition_point(|stop| stop.stretch <= stretch)
    }

    /// The opening and then the stops, each with its number, in stretches.
    pub(crate) fn stretches(&self) -> Vec<Vec<(Option<usize>, &Stop)>> {
        let numbers = [None].into_iter().chain((0..self.stops.len()).map(Some));
        let all: Vec<_> = numbers.map(|number| (number, self.stop(number))).collect();
        all.chunk_by(|one, next| one.1.stretch == next.1.stretch).map(Vec::from).collect()
    }

    /// Whether the first stop stands where the lesson opens, and so takes the opening's place.
    pub(crate) fn opens_on_stop(&self) -> bool {
        self.stops.first().is_some_and(|it| it.stretch == 0 && it.step == self.opening.step)
    }

    /// Whether a class must not see its answer beforehand.
    pub(crate) fn opens_asking(&self) -> bool {
        self.quiz || self.opens_on_stop() && self.stops[0].ask.is_some()
    }

    /// Which of the lessons that were read anew is this one, which stood among `earlier`.
    pub(crate) fn find_among(&self, lessons: &[Self], earlier: &[Self]) -> Option<usize> {
        let has_same_case = |it: &Self| (it.file, it.case) == (self.file, self.case);
        let is_renamed =
            |it: &Self| has_same_case(it) && earlier.iter().all(|old| old.title != it.title);
        let own =
            || lessons.iter().enumerate().filter(|(_, it)| it.source.path == self.source.path);
        let distance = |it: &Self| it.file_span.start.abs_diff(self.file_span.start);
        let namesakes = own().filter(|(_, it)| it.title == self.title);
        let found = namesakes.min_by_key(|(_, it)| (!has_same_case(it), distance(it)));
        found.or_else(|| own().find(|(_, it)| is_renamed(it))).map(|(number, _)| number)
    }

    /// Takes stops as they are written, and puts each stretch in the order of its steps.
    pub(super) fn set_stops(&mut self, mut stops: Vec<Stop>, case: &Puzzle) {
        let (mut stretch, mut runs) = (0, self.opening.setting.runs());
        for stop in &mut stops {
            if stop.setting.runs() != runs && !stop.setting.has_runs(&runs, case) {
                (stretch, runs) = (stretch + 1, stop.setting.runs());
            }
            stop.stretch = stretch;
        }
        stops.sort_by_key(|stop| (stop.stretch, stop.step));
        stops.dedup_by(|later, earlier| {
            let is_same = (later.step, &later.setting) == (earlier.step, &earlier.setting)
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
