//! A lesson as a row of frames: the steps of each of its runs, with its stops and questions among them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Handout;
use super::sprites::Sprites;
use crate::catalogue::say;
use crate::course::{Lesson, Stop};
use crate::export::cells::Cells;
use crate::export::frame_steps;
use crate::export::shape::{Area, Picture};
use crate::export::still::{Beside, ExportedRuns, Still, StillOptions, judge_line};
use crate::maze::Puzzle;
use crate::run::{Hidden, Runs};
use crate::words::{self, Question, names};

/// A run with more steps is sampled: the lesson's own run, another of its runs, any on a large maze.
const MOST_FRAMES: [u64; 3] = [400, 130, 40];
const LARGEST_SMALL_MAZE: usize = 1000;
/// About a second of counting past the last stop. The end of a longer run is left out.
const UNITS_FOR_THE_END: u64 = 50_000_000;

/// As narrow as a phone or half of one, where their text must still be read.
const SIDE: Cells = Cells { room: Area::of_size(500, 440), width: 10, height: 22 };
const QUEUE: Cells = Cells { room: Area::of_size(400, 312), width: 10, height: 24 };
const QUEUE_OF_TWO: Cells = Cells { room: Area::of_size(260, 120), ..QUEUE };

#[derive(Default, Serialize)]
pub(super) struct LessonFrames {
    #[serde(flatten)]
    sprites: Sprites,
    runs: Vec<RunFacts>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct RunFacts {
    facts: String,
    /// Which of its steps are left out, if any are.
    sample: String,
}

#[derive(Clone, Default, Serialize)]
struct Frame {
    run: usize,
    position: String,
    judge: String,
    sides: Vec<SideOfFrame>,
    /// The number of its stop. The lesson's opening has 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    stop: Option<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    ask: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    say: String,
    /// Each but the right one has what is said against it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<(String, Option<String>)>,
    /// On the question before: after no choice, and after the right one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    verdicts: Vec<String>,
}

#[derive(Clone, Serialize)]
struct SideOfFrame {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    pictures: Vec<usize>,
    narration: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mistake: bool,
}

/// One stretch of a lesson, while its frames are made.
struct Stretch<'a> {
    all: &'a mut LessonFrames,
    lesson: &'a Lesson,
    exported: ExportedRuns,
    is_quiz: bool,
    /// Of the last question, if the next step shows its answer.
    verdicts: Vec<String>,
}

impl LessonFrames {
    pub(super) fn of(handout: &Handout<'_>, lesson: &Lesson, case: &Puzzle) -> Self {
        let mut all = Self::default();
        for stops in lesson.stretches() {
            let (first, is_own) = (stops[0].1, stops[0].0.is_none());
            let mut exported = handout.runs(&first.setup, case);
            let runs = &mut exported.runs;
            let furthest = stops.iter().map(|(_, stop)| stop.step).max().unwrap_or(0);
            runs.count(furthest, UNITS_FOR_THE_END);
            let last = runs.counted();
            let most = MOST_FRAMES
                [if case.grid().area() > LARGEST_SMALL_MAZE { 2 } else { usize::from(!is_own) }];
            let mut steps = sample(last, most);
            steps.extend(stops.iter().map(|(_, stop)| stop.step));
            let is_quiz = (lesson.quiz || handout.quiz) && runs.first().method.replay().is_none();
            all.runs.push(facts(runs, steps.len(), last));
            let mut stretch =
                Stretch { all: &mut all, lesson, exported, is_quiz, verdicts: Vec::new() };
            for &step in &steps {
                let here: Vec<_> =
                    stops.iter().copied().filter(|(_, stop)| stop.step == step).collect();
                stretch.step(
                    step,
                    StillOptions::of_lesson(&first.setup, handout.theme),
                    &here,
                    steps.contains(&(step + 1)),
                );
            }
        }
        // The note of a quiz may give its answer away, so it comes last.
        if let Some(last) = all.frames.last_mut().filter(|_| lesson.quiz || handout.quiz) {
            last.say =
                say!("two-sentences", first = last.say, second = lesson.opening.say).trim().into();
        }
        all
    }
}

/// Every step, or else the first few, so that the start can be followed, and others evenly spaced.
fn sample(last: u64, most: u64) -> BTreeSet<u64> {
    match last < most {
        true => (0..=last).collect(),
        false => (0..most / 10).chain(frame_steps(0..=last, most / 2)).collect(),
    }
}

fn facts(runs: &Runs, frames: usize, steps: u64) -> RunFacts {
    let (summary, name) = (runs.puzzle().summary(), names::method_in_full(&runs.first().method));
    let sample = match runs.total() {
        None => say!("page-sample-of-beginning", frames, steps),
        Some(_) if frames as u64 <= steps => say!("page-sample", frames, steps),
        Some(_) => String::new(),
    };
    RunFacts {
        facts: if runs.is_comparing() { summary } else { format!("{summary}  {name}") },
        sample,
    }
}

impl Stretch<'_> {
    fn step(
        &mut self,
        step: u64,
        plain: StillOptions,
        stops: &[(Option<usize>, &Stop)],
        has_next: bool,
    ) {
        self.exported.runs.go_to(step);
        let hidden = if self.is_quiz && !self.exported.runs.have_ended() {
            Hidden::Outcome
        } else {
            Hidden::Nothing
        };
        let question = Question::at(self.exported.runs.first()).filter(|_| hidden.hides_outcome());
        let is_start = step == 0 && self.all.runs.len() == 1;
        let (lesson, mut frames, mut held_back) = (self.lesson, Vec::new(), None);
        let say = |number: Option<usize>, hidden| {
            let words = lesson.words(number, hidden).filter(|_| number.is_some() || is_start);
            words.map(|words| words.text).unwrap_or_default()
        };
        let stops =
            Vec::from_iter(stops.iter().filter(|it| it.0.is_some() || !lesson.opens_on_stop()));
        for &&(number, stop) in &stops {
            let options = StillOptions::of_lesson(&stop.setup, plain.theme).hiding(hidden);
            let stop_number = Some(number.map_or(0, |number| number + 1));
            let mut answer =
                Frame { stop: stop_number, say: say(number, hidden), ..self.frame(options) };
            if let Some(question) = stop.question() {
                let asking = self.asking(&question, options.hiding(stop.hidden_while_asking()));
                let mut asking =
                    Frame { stop: stop_number, judge: say!("judge", answer = "?"), ..asking };
                asking
                    .sides
                    .iter_mut()
                    .for_each(|side| (side.narration, side.mistake) = Default::default());
                frames.push(asking);
                if !question.choices.is_empty() {
                    (answer.say, answer.verdicts) =
                        (String::new(), [false, true].map(|it| stop.answer(it)).into());
                }
            }
            if lesson.asks_after(number) {
                answer.judge = say!("judge", answer = "?");
            }
            frames.push(answer);
            held_back = lesson.words_after_prediction(number);
        }
        if frames.is_empty() {
            frames.push(Frame { say: say(None, hidden), ..self.frame(plain.hiding(hidden)) });
        }
        let verdicts = std::mem::take(&mut self.verdicts);
        if let Some(question) = question
            && let Some(open) = frames.pop()
        {
            let asking = self.asking(&question, plain.hiding(Hidden::NextStep));
            let revealed = Frame { say: String::new(), stop: None, ..open.clone() };
            frames.extend((!verdicts.is_empty()).then(|| revealed.clone()));
            let number = stops.last().and_then(|it| it.0);
            frames.push(Frame { stop: open.stop, say: say(number, Hidden::NextStep), ..asking });
            self.verdicts = [false, true].map(|it| question.verdict(it, held_back)).into();
            if !(question.shown_by_next_step && has_next) {
                frames.push(Frame { verdicts: std::mem::take(&mut self.verdicts), ..revealed });
            }
        }
        if !verdicts.is_empty() {
            frames[0].verdicts = verdicts;
        }
        self.all.frames.extend(frames);
    }

    fn asking(&mut self, question: &Question, options: StillOptions) -> Frame {
        let choices = question.choices.iter().map(|it| (it.text.clone(), it.objection()));
        Frame { ask: question.prompt.clone(), choices: choices.collect(), ..self.frame(options) }
    }

    fn frame(&mut self, options: StillOptions) -> Frame {
        let shown = &self.exported.shown(options);
        let side = |run| {
            let still = Still::of(shown, run, options);
            let beside = still.what_is_beside().map(|what| {
                let cells = match what {
                    Beside::Queue if shown.is_comparing() => QUEUE_OF_TWO,
                    Beside::Queue => QUEUE,
                    _ => SIDE,
                };
                Picture { area: cells.room, shapes: still.beside(what, cells) }
            });
            let pictures = [still.maze_alone()].into_iter().chain(beside);
            SideOfFrame {
                name: if shown.is_comparing() {
                    names::method(run.method())
                } else {
                    String::new()
                },
                pictures: pictures.map(|picture| self.all.sprites.add(picture)).collect(),
                narration: still.narration(),
                mistake: run.is_mistake(),
            }
        };
        Frame {
            sides: shown.runs.iter().map(side).collect(),
            run: self.all.runs.len() - 1,
            position: words::position(shown),
            judge: judge_line(shown),
            ..Frame::default()
        }
    }
}
