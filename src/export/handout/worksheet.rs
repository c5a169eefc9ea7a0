//! A worksheet for A4: mazes to trace by hand with their questions, and then the worked answers.

use maud::{Markup, PreEscaped, html};

use super::{Handout, blank};
use crate::catalogue::say;
use crate::course::Lesson;
use crate::export::cells::Cells;
use crate::export::maze;
use crate::export::shape::{Area, Picture};
use crate::export::still::{Beside, ExportedRuns, StillOptions, judge_line};
use crate::export::svg::element;
use crate::maze::Puzzle;
use crate::picture;
use crate::run::{Hidden, Panels, Part, Setup, Tally};
use crate::search::{Method, SearchKind};
use crate::words::{Question, code, names};

/// Of a run with more steps, only the first are to be traced.
const MOST_STEPS_BY_HAND: u64 = 60;
const FIRST_STEPS: u64 = 20;
/// The blocks of a larger maze are too small to write in.
const LONGEST_SIDE_BY_HAND: usize = 24;
/// Of a quiz that has no stops.
const MOST_PREDICTIONS: usize = 4;
/// About a tenth of a second.
const UNITS_FOR_THE_END: u64 = 5_000_000;

/// A maze with more columns takes the whole width of the page.
const MOST_COLUMNS_BESIDE_CODE: usize = 8;
const TREE: Cells = Cells::new(Area::of_size(560, 320), 8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sheets {
    Exercises,
    Answers,
    Both,
}

struct Query {
    /// The moment that it is about, unless that is the start.
    picture: Option<Markup>,
    /// It stands in for a picture that would show what is to be traced.
    place: Option<String>,
    /// The run, if it is not the lesson's own.
    facts: Option<String>,
    ask: String,
    choices: Vec<String>,
    answer: String,
}

impl Handout<'_> {
    /// Returns a page for each of these selections.
    pub(crate) fn worksheets(&self, selections: &[Sheets]) -> Vec<String> {
        let parts = self.each_lesson(|title, lesson, case| self.exercise(title, lesson, case));
        let body = |sheets: Sheets| {
            html! {
                @if sheets != Sheets::Answers {
                    section #exercises {
                        header { h1 { (self.title) } p.blank { (say!("sheet-name")) } }
                        @for (exercise, _) in &parts { (exercise) }
                    }
                }
                @if sheets != Sheets::Exercises {
                    section #answers {
                        h1 { (say!("sheet-answers", title = self.title)) }
                        @for (_, answers) in &parts { (answers) }
                    }
                }
            }
        };
        selections.iter().map(|&it| self.page(include_str!("worksheet.css"), body(it))).collect()
    }

    /// The exercise, and its answers.
    fn exercise(&self, title: &str, lesson: &Lesson, case: &Puzzle) -> (Markup, Markup) {
        let run = &mut self.first_run(&lesson.opening.setup, case);
        run.runs.count(MOST_STEPS_BY_HAND + 1, UNITS_FOR_THE_END);
        let steps = run.runs.total().filter(|&total| total <= MOST_STEPS_BY_HAND);
        let is_by_hand = case.grid().rows().max(case.grid().cols()) <= LONGEST_SIDE_BY_HAND;
        let traced = if is_by_hand { steps.unwrap_or(FIRST_STEPS) } else { 0 };
        let queries = self.queries(lesson, case, traced);
        let heading = html! { h2 { (title) small { (facts(&run.runs.first().method)) } } };
        let note = lesson.opening.say.to_string();
        let exercise = html! {
            article {
                div.whole {
                    (heading)
                    @if !lesson.opens_asking() { p.note { (note) } }
                    (self.task(run, steps, is_by_hand))
                }
                @for (letter, query) in ('a'..).zip(&queries) {
                    div.query.whole {
                        @if let Some(picture) = &query.picture { (picture) }
                        div {
                            p { b { (letter) ") " } @if let Some(place) = &query.place { (place) " " } (query.ask) @if let Some(facts) = &query.facts { small { (facts) } } }
                            @if query.choices.is_empty() { p.blank {} p.blank {} }
                            @for choice in &query.choices { span.choice { (choice) } }
                        }
                    }
                }
            }
        };
        let answers = html! {
            article {
                (self.worked(heading, run, steps, is_by_hand))
                @if lesson.opens_asking() && queries.iter().all(|it| it.ask != note) { p.note { (note) } }
                @for (letter, query) in ('a'..).zip(&queries) {
                    p.whole { b { (letter) ") " } i { (query.ask) } " " (query.answer) }
                }
            }
        };
        (exercise, answers)
    }

    /// `steps` are those of a run that is short enough to trace whole.
    fn task(&self, run: &mut ExportedRuns, steps: Option<u64>, is_by_hand: bool) -> Markup {
        let (puzzle, is_walk) =
            (run.runs.puzzle(), run.runs.first().method.kind() == SearchKind::Walk);
        let is_wide = is_wide(&puzzle);
        let empty = svg(match is_by_hand {
            true => blank::to_write_on(&puzzle),
            false => maze::alone(&picture::of_maze(puzzle.problem(), puzzle.grid()), self.theme),
        });
        let code = run.with_still(self.options(), |still| code::of(still.run, Default::default()));
        let code = code.lines.iter().filter(|line| !line.is_off).map(|line| line.text.as_str());
        let is_traced = run.runs.first().method.replay().is_some();
        html! {
            @if is_by_hand {
                p {
                    (names::how_to_trace(&run.runs.first().method))
                    @if steps.is_none() { " " (say!("sheet-first-steps", steps = FIRST_STEPS)) }
                }
                div.mazes.wide[is_wide] {
                    pre { (code.collect::<Vec<_>>().join("\n")) }
                    @for _ in 0..if is_walk && !is_wide && !is_traced { 2 } else { 1 } { (empty) }
                }
                @if steps.is_some() {
                    div.result {
                        p.blank { (say!("sheet-answer")) }
                        p.blank { (say!("sheet-work", is_walk)) }
                    }
                }
            } @else {
                p { (say!("sheet-too-large")) }
                div.mazes { (empty) }
            }
        }
    }

    fn worked(
        &self,
        heading: Markup,
        run: &mut ExportedRuns,
        steps: Option<u64>,
        is_by_hand: bool,
    ) -> Markup {
        let mut narrations = Vec::new();
        for step in (1..=steps.unwrap_or(FIRST_STEPS)).filter(|_| is_by_hand) {
            run.runs.go_to(step);
            narrations.push(run.with_still(self.options(), |still| still.narration()));
        }
        if !is_by_hand {
            run.runs.go_to(run.runs.total().unwrap_or(0));
        }
        let options = StillOptions {
            panels: Panels { parts: [Part::Tree].into_iter().collect(), ..Panels::NONE },
            ..self.options()
        };
        let is_wide = is_wide(&run.runs.puzzle()) && is_by_hand;
        let own = steps.and_then(|_| own_answer(&run.runs.first().method));
        let (pictures, counters, judge) = run.with_still(options, |still| {
            let tree = (still.what_is_beside() == Some(Beside::Tree))
                .then(|| svg(Picture::around(still.beside(Beside::Tree, TREE))));
            let pictures = html! { (svg(still.maze_alone())) @if let Some(tree) = tree { (tree) } };
            (pictures, still.counters(), judge_line(still.shown))
        });
        html! {
            div.whole {
                (heading)
                p { @if let Some(own) = own { b { (say!("sheet-answer")) " " (own) } "  " } (judge) small { (say!("sheet-at-step", step = run.runs.step(), counters)) } }
                div.mazes.wide[is_wide] { (pictures) }
            }
            ol.steps { @for narration in narrations { li { (narration) } } }
        }
    }

    fn options(&self) -> StillOptions {
        StillOptions::of_lesson(&Setup { panels: Panels::NONE, ..Setup::default() }, self.theme)
    }

    /// Returns the questions of its stops, and in a quiz the predictions at its stops or else its first ones.
    /// The first `traced` steps of its own run are the exercise.
    fn queries(&self, lesson: &Lesson, case: &Puzzle, traced: u64) -> Vec<Query> {
        let (mut queries, is_quiz) = (Vec::new(), lesson.quiz || self.quiz);
        for stops in lesson.stretches() {
            let (first, mut exported) = (stops[0], None);
            // Other rules or a second run leave the walks much the same. Another T does not.
            let puzzles = [first.1, &lesson.opening].map(|it| it.setup.overrides.puzzle(case).ok());
            let traced = if puzzles[0] == puzzles[1] { traced } else { 0 };
            for (_, stop) in stops.iter().filter(|(number, stop)| {
                stop.ask.is_some() && stop.is_for_paper() || is_quiz && number.is_some()
            }) {
                let run = exported.get_or_insert_with(|| self.first_run(&stop.setup, case));
                run.runs.count(stop.step + 1, 0);
                run.runs.go_to(stop.step);
                let facts = first.0.map(|_| facts(&run.runs.first().method));
                queries.extend(stop.question().filter(|_| stop.is_for_paper()).map(|question| {
                    let narration = run.with_still(self.options(), |still| still.narration());
                    let mut answer = stop.answer(false);
                    if run.runs.first().is_at_verdict() || answer.is_empty() {
                        answer = say!("two-sentences", first = answer, second = narration);
                    }
                    let (picture, place) = self.moment(stop.hidden_while_asking(), run, traced);
                    let choices = question.choices.into_iter().map(|it| it.text).collect();
                    Query {
                        picture,
                        place,
                        facts: facts.clone(),
                        ask: question.prompt,
                        choices,
                        answer,
                    }
                }));
                queries.extend(is_quiz.then(|| self.prediction(run, facts, traced)).flatten());
            }
        }
        if is_quiz && lesson.stops.is_empty() {
            let run = &mut self.first_run(&lesson.opening.setup, case);
            run.runs.count(MOST_STEPS_BY_HAND + 1, 0);
            let predictions = (1..=run.runs.counted().min(MOST_STEPS_BY_HAND)).filter_map(|step| {
                run.runs.go_to(step);
                self.prediction(run, None, traced)
            });
            queries.extend(predictions.take(MOST_PREDICTIONS));
        }
        queries
    }

    fn prediction(
        &self,
        run: &mut ExportedRuns,
        facts: Option<String>,
        traced: u64,
    ) -> Option<Query> {
        let question = Question::at(run.runs.first())?;
        let (picture, place) = self.moment(Hidden::NextStep, run, traced);
        Some(Query {
            picture,
            place,
            facts,
            answer: question.verdict(false, None),
            ask: question.prompt,
            choices: question.choices.into_iter().map(|it| it.text).collect(),
        })
    }

    /// Returns a picture of the run's step or, where that would show what is to be `traced`, its place in words.
    fn moment(
        &self,
        hidden: Hidden,
        run: &mut ExportedRuns,
        traced: u64,
    ) -> (Option<Markup>, Option<String>) {
        let step = run.runs.step();
        run.with_still(self.options().hiding(hidden), |still| {
            match (still.run.step(), still.run.walk()) {
                (0, _) => (None, None),
                (1, Some(_)) => (Some(svg(still.maze_alone())), None),
                _ if step > traced => (Some(svg(still.maze_alone())), None),
                (_, Some(walk)) => (
                    None,
                    Some(say!(
                        "sheet-on-block",
                        block = walk.now.dog(),
                        second = walk.now.second()
                    )),
                ),
                (steps, None) => (None, Some(say!("sheet-after-entries", steps))),
            }
        })
    }

    /// A sheet has no room for a second run.
    fn first_run(&self, setup: &Setup, case: &Puzzle) -> ExportedRuns {
        self.runs(&Setup { beside: None, ..setup.clone() }, case)
    }
}

/// A search that is wrong on purpose does not answer as the judge does.
fn own_answer(method: &Method) -> Option<String> {
    if let Some(replay) = method.replay() {
        return Some(replay.printed.clone().unwrap_or_else(|| say!("printed-nothing")));
    }
    let mut tally = Tally::new(method);
    while tally.count_some(u64::MAX) {}
    tally.found().map(|answer| answer.to_string())
}

fn is_wide(puzzle: &Puzzle) -> bool {
    puzzle.grid().cols() > MOST_COLUMNS_BESIDE_CODE
}

fn facts(method: &Method) -> String {
    format!("{}  {}", method.puzzle().summary(), names::method_in_full(method))
}

fn svg(Picture { area: Area { x, y, width, height }, shapes }: Picture) -> Markup {
    html! {
        svg viewBox={ (x) " " (y) " " (width) " " (height) } width=(width) height=(height) {
            @for shape in &shapes { (PreEscaped(element(shape))) }
        }
    }
}
