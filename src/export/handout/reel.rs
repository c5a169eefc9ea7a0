//! A lesson as a row of frames: the steps of each of its runs, with its stops and questions among them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Handout;
use super::sprites::Sprites;
use crate::catalogue::say;
use crate::course::{Lesson, Stop};
use crate::export::frame_steps;
use crate::export::run::{Look, Run, Side, Still, position};
use crate::export::shape::{Area, Picture};
use crate::maze::Puzzle;
use crate::teach::{Question, Secrecy, method};

/// A run with more steps is sampled: the lesson's own run, another of its runs, any on a large maze.
const MOST_FRAMES: [u64; 3] = [400, 130, 40];
const LARGEST_SMALL_MAZE: usize = 1000;
/// About a second of counting past the last stop. The end of a longer run is left out.
const UNITS_FOR_THE_END: u64 = 50_000_000;

/// As narrow as a phone or half of one, where their text must still be read.
const SIDE: Area = Area { x: 10, y: 0, width: 460, height: 340 };
const QUEUE_OF_TWO: Area = Area { x: 10, y: 0, width: 310, height: 120 };

#[derive(Default, Serialize)]
pub(super) struct Reel {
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
    /// Each with whether it is right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<(String, bool)>,
    /// On the question before: after a wrong choice, after the right one, and after none.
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
struct Shoot<'a> {
    reel: &'a mut Reel,
    lesson: &'a Lesson,
    runs: Vec<Run>,
    is_quiz: bool,
    /// Of the last question, if the next step shows its answer.
    verdicts: Vec<String>,
}

impl Reel {
    pub(super) fn of(handout: &Handout<'_>, lesson: &Lesson, case: &Puzzle) -> Self {
        let mut reel = Self::default();
        for stops in lesson.stretches() {
            let (first, is_own) = (stops[0].1, stops[0].0.is_none());
            let mut runs = handout.runs(&first.setting, case);
            let furthest = stops.iter().map(|(_, stop)| stop.step).max().unwrap_or(0);
            runs.iter_mut().for_each(|run| run.count(furthest, UNITS_FOR_THE_END));
            let last = runs.iter().map(|run| run.timeline.counted()).max().unwrap_or(0);
            let most = MOST_FRAMES
                [if case.grid().area() > LARGEST_SMALL_MAZE { 2 } else { usize::from(!is_own) }];
            let mut steps = sample(last, most);
            steps.extend(stops.iter().map(|(_, stop)| stop.step));
            let is_quiz = (lesson.quiz || handout.quiz) && runs[0].method.trace().is_none();
            reel.runs.push(facts(&runs, steps.len(), last));
            let mut shoot = Shoot { reel: &mut reel, lesson, runs, is_quiz, verdicts: Vec::new() };
            for &step in &steps {
                let here: Vec<_> =
                    stops.iter().copied().filter(|(_, stop)| stop.step == step).collect();
                shoot.step(
                    step,
                    Look::of_lesson(&first.setting, handout.theme),
                    &here,
                    steps.contains(&(step + 1)),
                );
            }
        }
        // The note of a quiz may give its answer away, so it comes last.
        if let Some(last) = reel.frames.last_mut().filter(|_| lesson.quiz || handout.quiz) {
            last.say =
                say!("two-sentences", first = last.say, second = lesson.opening.say).trim().into();
        }
        reel
    }
}

/// Every step, or else the first few, so that the start can be followed, and others evenly spaced.
fn sample(last: u64, most: u64) -> BTreeSet<u64> {
    match last < most {
        true => (0..=last).collect(),
        false => (0..most / 10).chain(frame_steps(0..=last, most / 2)).collect(),
    }
}

fn facts(runs: &[Run], frames: usize, steps: u64) -> RunFacts {
    let (summary, name) =
        (runs[0].method.puzzle().summary(), method::name_in_full(&runs[0].method));
    let sample = match Run::total(runs) {
        None => say!("page-sample-of-beginning", frames, steps),
        Some(_) if frames as u64 <= steps => say!("page-sample", frames, steps),
        Some(_) => String::new(),
    };
    RunFacts { facts: if runs.len() > 1 { summary } else { format!("{summary}  {name}") }, sample }
}

impl Shoot<'_> {
    fn step(&mut self, step: u64, plain: Look, stops: &[(Option<usize>, &Stop)], has_next: bool) {
        self.runs.iter_mut().for_each(|run| run.timeline.go_to(step));
        let is_secret = self.is_quiz && !self.runs.iter().all(|run| run.timeline.is_at_end());
        let secrecy = if is_secret { Secrecy::Future } else { Secrecy::None };
        let question =
            Question::at(&self.runs[0].method, &self.runs[0].timeline).filter(|_| is_secret);
        let note = if step == 0 && !self.is_quiz && self.reel.runs.len() == 1 {
            self.lesson.opening.say.to_string()
        } else {
            String::new()
        };
        let mut frames = Vec::new();
        for &(number, stop) in
            stops.iter().filter(|it| it.0.is_some() || !self.lesson.opens_on_stop())
        {
            let look = Look { secrecy, ..Look::of_lesson(&stop.setting, plain.theme) };
            let stop_number = Some(number.map_or(0, |number| number + 1));
            if let Some(ask) = stop.ask.as_ref().map(ToString::to_string) {
                frames.push(Frame { stop: stop_number, ask, ..self.frame(look.held()) });
            }
            let is_told = !is_secret || self.lesson.quiz || stop.ask.is_some();
            let say = match number {
                None => note.clone(),
                Some(_) if is_told => stop.say.to_string(),
                Some(_) => String::new(),
            };
            frames.push(Frame { stop: stop_number, say, ..self.frame(look) });
        }
        if frames.is_empty() {
            frames.push(Frame { say: note, ..self.frame(Look { secrecy, ..plain }) });
        }
        let verdicts = std::mem::take(&mut self.verdicts);
        if let Some(question) = question
            && let Some(open) = frames.pop()
        {
            let asking = self.asking(&question, Look { secrecy: Secrecy::Question, ..plain });
            let revealed = Frame { say: String::new(), stop: None, ..open.clone() };
            frames.extend((!verdicts.is_empty()).then(|| revealed.clone()));
            frames.push(Frame { stop: open.stop, say: open.say, ..asking });
            self.verdicts = [Some(false), Some(true), None].map(|it| question.verdict(it)).into();
            if !(question.shown_by_next_step && has_next) {
                frames.push(Frame { verdicts: std::mem::take(&mut self.verdicts), ..revealed });
            }
        }
        if !verdicts.is_empty() {
            frames[0].verdicts = verdicts;
        }
        self.reel.frames.extend(frames);
    }

    fn asking(&mut self, question: &Question, look: Look) -> Frame {
        let choices =
            question.choices.iter().map(|(key, text)| (text.clone(), *key == question.right));
        Frame { ask: question.prompt.clone(), choices: choices.collect(), ..self.frame(look) }
    }

    fn frame(&mut self, look: Look) -> Frame {
        let (is_alone, sprites) = (self.runs.len() == 1, &mut self.reel.sprites);
        let mut side = |run: &Run, still: &Still<'_>| {
            let framed = |area: Area, shapes| Picture {
                area: Area::of_size(area.width + 2 * area.x, area.height),
                shapes,
            };
            let beside = match still.side() {
                _ if is_alone => Some(framed(SIDE, still.beside(SIDE))),
                Side::Queue => Some(framed(QUEUE_OF_TWO, still.queue(QUEUE_OF_TWO))),
                _ => None,
            };
            let pictures = [still.maze_alone()].into_iter().chain(beside);
            SideOfFrame {
                name: if is_alone { String::new() } else { method::name(&run.method) },
                pictures: pictures.map(|picture| sprites.add(picture)).collect(),
                narration: still.narration.clone(),
                mistake: still.step.is_mistake(),
            }
        };
        Frame {
            sides: self
                .runs
                .iter()
                .map(|run| run.with_still(look, |still| side(run, still)))
                .collect(),
            run: self.reel.runs.len() - 1,
            position: position(&self.runs, look),
            judge: self.runs[0].ruling(look),
            ..Frame::default()
        }
    }
}
