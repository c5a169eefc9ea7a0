//! The built-in course is sound, and every number in its text comes from the engine.

use crate::budget::Budget;
use crate::catalogue::{Lang, Text, say};
use crate::course::Lesson;
use crate::files::{Library, Origin};
use crate::format::judge_input;
use crate::maze::{Block, Distances, Grid, Pos, Problem, Puzzle};
use crate::run::{Counters, Overrides, Tally, perfect, times_that_work};
use crate::search::{Choice, Formula, Formulas, Order, RescueStrategy, Rule, Rules, Strategy};
use crate::solve::Answer;

const NAIVE_LESSON: &str = "The naive queue";

struct Engine {
    puzzle: Puzzle,
    own: Overrides,
}

impl Engine {
    fn tally(&self, changes: Overrides) -> Tally {
        let mut tally = Tally::new(&changes.or(&self.own).method(self.puzzle.clone()));
        while tally.count_some(u64::MAX) {}
        tally
    }

    fn entered(&self, rules: Rules) -> u64 {
        self.tally(Overrides { rules: Some(rules), ..Overrides::default() }).work().value
    }

    fn under(&self, strategy: Strategy) -> Tally {
        self.tally(Overrides::default().with(Choice::Strategy(RescueStrategy::Wave(strategy))))
    }

    fn time(&self, strategy: Strategy) -> u64 {
        let Some(Answer::Rescue(Some(time))) = self.under(strategy).found() else { panic!() };
        time.into()
    }

    /// The blocks entered as the lesson is written, and with the rule switched.
    fn switching(&self, rule: Rule) -> [u64; 2] {
        let rules = self.own.rules.unwrap_or_default();
        [self.entered(rules), self.entered(rules.toggled(rule))]
    }

    /// The same for the lesson's typed rule.
    fn without_typed(&self) -> [u64; 2] {
        let entered = |typed| self.tally(Overrides { typed, ..Overrides::default() }).work().value;
        [entered(None), entered(Some(Default::default()))]
    }

    /// The least time from the first friend, with each guard turned into `guard`.
    fn first_friends_time(&self, guard: Block) -> u64 {
        let old = self.puzzle.grid();
        let grid = Grid::from_fn(old.rows(), old.cols(), |pos| {
            if old[pos] == Block::Guard { guard } else { old[pos] }
        });
        Distances::from(&grid, grid.find(Block::Start).take(1))
            .to(grid.find(Block::Goal).next().unwrap())
            .unwrap()
            .into()
    }
}

/// The numbers that a lesson's note and stops should quote, in order.
fn figures(title: &str, engine: &Engine) -> Vec<u64> {
    let (time, grid) = (engine.puzzle.time().unwrap_or(0), engine.puzzle.grid());
    match (title.split(':').next().unwrap(), &engine.puzzle) {
        ("Tempter of the Bone", Puzzle::Tempter(maze)) => {
            vec![time - 3, Pos::new(1, 0).manhattan(maze.door).into(), time - 3]
        }
        ("Searching without pruning", _) => {
            let [without, with] = engine.switching(Rule::Distance);
            vec![without, without, with]
        }
        ("Distance to the door", _) => engine.switching(Rule::Distance).into(),
        ("Parity", _) => [&[time][..], &engine.switching(Rule::Parity)].concat(),
        ("Count", _) => engine.switching(Rule::Count).into(),
        ("Route to the door", _) => engine.switching(Rule::Route).into(),
        ("Room", _) => engine.switching(Rule::Room).into(),
        ("Each T is a new question", maze) => {
            let works = times_that_work(maze, &mut Budget::unlimited(), &mut |_| {}).unwrap();
            let works = (1..).zip(works).filter(|(_, works)| works.unwrap()).map(|(time, _)| time);
            let question: Vec<u64> = works.chain([time]).collect();
            [&question[..], &question, &question[1..2]].concat()
        }
        ("All the rules together", _) => {
            let alone = |rule| engine.entered(Rules::NONE.with(rule));
            assert_eq!(Rule::ALL.into_iter().min_by_key(|&rule| alone(rule)), Some(Rule::Room));
            vec![time, engine.entered(Rules::ALL)]
        }
        ("Why judges time out", _) => {
            let Counters::Walk(counters) = engine.tally(Overrides::default()).counters() else {
                panic!()
            };
            let with_parity = engine.entered(Rules::NONE.with(Rule::Parity));
            vec![grid.area() as u64, counters.entered, counters.early, with_parity]
        }
        ("A program with Wrong Answer", _) => vec![time - 2],
        ("The guards' delay", _) => {
            [Block::Floor, Block::Wall].map(|guard| engine.first_friends_time(guard)).repeat(2)
        }
        (NAIVE_LESSON, _) => {
            [Strategy::Naive, Strategy::Delay].map(|strategy| engine.time(strategy)).into()
        }
        ("Several friends", _) => {
            vec![0, engine.time(Strategy::Delay), engine.first_friends_time(Block::Guard)]
        }
        ("A*", _) => [Strategy::AStar, Strategy::Dijkstra, Strategy::Delay]
            .map(|each| engine.under(each).steps())
            .into(),
        ("The whole prison", _) => vec![
            grid.rows() as u64,
            grid.cols() as u64,
            engine.under(Strategy::Delay).steps(),
            grid.area() as u64,
        ],
        ("Dead ends", _) => engine.without_typed().into(),
        ("Counting colours", _) => [&[time, time / 2][..], &engine.without_typed()].concat(),
        ("Beat all five", Puzzle::Tempter(maze)) => {
            let typed = Formulas::of([Formula::parse("room - ends < secs").unwrap().into()]);
            let with_ends = engine.tally(Overrides { typed, ..Overrides::default() }).work().value;
            let perfect =
                perfect(maze, Order::Letters(Order::TEMPTER), &mut Budget::unlimited()).unwrap();
            vec![engine.entered(Rules::ALL), perfect, with_ends]
        }
        _ => Vec::new(),
    }
}

fn quoted(lesson: &Lesson) -> Vec<u64> {
    let text = lesson
        .stops
        .iter()
        .fold(lesson.opening.say.to_string(), |text, stop| {
            format!("{text} {} {}", stop.ask.clone().unwrap_or_default(), stop.say)
        })
        .replace(',', "");
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn engine(library: &Library, lesson: &Lesson) -> Engine {
    Engine {
        puzzle: lesson
            .opening
            .setup
            .overrides
            .puzzle(&library.files[lesson.file].cases()[lesson.case])
            .unwrap(),
        own: lesson.opening.setup.overrides.clone(),
    }
}

#[test]
fn every_figure_in_a_lesson_comes_from_the_engine() {
    let library = Library::built_in();
    for lesson in &library.lessons {
        let mut figures = figures(&lesson.title.to_string(), &engine(&library, lesson));
        assert_eq!(quoted(lesson), figures, "{}", lesson.title);
        let mut in_chinese = Lang::Chinese.during(|| quoted(lesson));
        in_chinese.sort();
        figures.sort();
        assert_eq!(in_chinese, figures, "{}", lesson.title);
    }
}

#[test]
fn every_text_is_translated_and_each_lesson_that_the_catalogue_names_exists() {
    let lessons = Library::built_in().lessons;
    for lesson in &lessons {
        let stops = lesson.stops.iter().chain([&lesson.opening]);
        for text in stops.flat_map(|stop| stop.ask.iter().chain([&stop.say])).chain([&lesson.title])
        {
            assert!(
                matches!(text, Text::Written([english, chinese]) if english.is_ascii() && !chinese.is_ascii()),
                "{text}"
            );
        }
    }
    let catalogue =
        [include_str!("../../catalogue/zh/check.ftl"), include_str!("../../catalogue/zh/wave.ftl")];
    let titles =
        Lang::Chinese.during(|| Vec::from_iter(lessons.iter().map(|it| it.title.to_string())));
    let naming = catalogue.iter().flat_map(|file| file.lines()).filter(|line| line.contains("课"));
    let named: Vec<&str> =
        naming.flat_map(|line| line.split(['「', '」']).skip(1).step_by(2)).collect();
    assert!(named.len() > 15);
    named.iter().for_each(|name| assert!(titles.iter().any(|title| title == name), "{name}"));
}

#[test]
fn each_rules_lesson_shows_it_saving_most_of_the_work_in_a_short_run() {
    let library = Library::built_in();
    for rule in Rule::ALL {
        let lesson = library
            .lessons
            .iter()
            .find(|lesson| lesson.title.to_string().to_lowercase().starts_with(rule.name()))
            .unwrap();
        let engine = engine(&library, lesson);
        let [with, without] = engine.switching(rule);
        assert!(2 * with < without && engine.tally(Overrides::default()).steps() <= 25, "{rule}");
    }
}

#[test]
fn the_course_has_no_faults_and_its_mazes_are_plain_judge_input() {
    let library = Library::built_in();
    assert_eq!(library.faults.iter().cloned().chain(library.steps_out_of_reach()).next(), None);
    assert!(
        library.lessons.len() >= 12
            && library.lessons.iter().any(|lesson| lesson.title.to_string() == NAIVE_LESSON)
            && say!("wave-found-by-luck", whom = "", sum = 0).contains(NAIVE_LESSON)
    );
    for file in library.files_of_lessons() {
        let Origin::BuiltIn(bytes) = file.origin else { panic!() };
        assert_eq!(judge_input(file.cases()).as_bytes(), bytes, "{}", file.name);
        let largest = |case: &Puzzle| if case.problem() == Problem::Tempter { 6 } else { 200 };
        assert!(
            file.cases()
                .iter()
                .all(|case| case.grid().rows().max(case.grid().cols()) <= largest(case))
        );
    }
}
