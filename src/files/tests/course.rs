//! The built-in course is sound, and the work that it quotes comes from the engine.

use crate::catalogue::{Lang, Text, say};
use crate::course::{Lesson, Stop};
use crate::files::{Library, Origin};
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::run::{Overrides, Tally};
use crate::search::{Rule, Rules, Setting};

const NAIVE_LESSON: &str = "The naive queue";

fn words(stop: &Stop) -> String {
    let question = stop.question();
    let choices = question
        .iter()
        .flat_map(|it| &it.choices)
        .flat_map(|it| [it.text.clone(), it.why_not.clone().unwrap_or_default()]);
    let asked = question.iter().map(|it| it.prompt.clone()).chain(choices);
    Vec::from_iter(asked.chain([stop.say.to_string()])).join(" ").replace(',', "")
}

fn stops(lesson: &Lesson) -> impl Iterator<Item = &Stop> {
    lesson.stops.iter().chain([&lesson.opening])
}

/// Returns the work of a stop's run, and of each that differs from it in one rule or one setting.
fn work_around(own: &Overrides, case: &Puzzle) -> Vec<u64> {
    let (puzzle, rules) = (own.puzzle(case).unwrap(), own.rules.unwrap_or_default());
    let mut methods = vec![own.method(puzzle.clone())];
    if puzzle.grid().area() < 36 || rules != Rules::NONE {
        let others =
            Rule::ALL.map(|rule| Overrides { rules: Some(rules.toggled(rule)), ..own.clone() });
        let others = others.into_iter().chain([Overrides { typed: None, ..own.clone() }]);
        methods.extend(others.map(|it| it.method(puzzle.clone())));
        methods.extend(
            Setting::ALL.into_iter().flat_map(|it| own.alternatives(&puzzle, it)).map(|it| it.1),
        );
    }
    let work = |method| {
        let mut tally = Tally::new(&method);
        while tally.count_some(u64::MAX) {}
        tally.work().value
    };
    methods.into_iter().map(work).collect()
}

#[test]
fn every_count_of_nodes_comes_from_the_engine_and_both_languages_have_the_same_numbers() {
    let (library, mut checked) = (Library::built_in(), 0);
    let numbers = |text: String| {
        let mut numbers =
            Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u64>));
        numbers.sort();
        numbers
    };
    for lesson in &library.lessons {
        for stop in stops(lesson) {
            let text = words(stop);
            assert_eq!(
                numbers(text.clone()),
                numbers(Lang::Chinese.during(|| words(stop))),
                "{text}"
            );
            let words = Vec::from_iter(text.split(' '));
            let counts = words.array_windows().filter(|[_, unit]| unit.starts_with("node"));
            let counts = Vec::from_iter(counts.flat_map(|[count, _]| count.parse::<u64>()));
            if !counts.is_empty() {
                let known = work_around(
                    &stop.setup.overrides,
                    &library.files[lesson.file].cases()[lesson.case],
                );
                assert!(counts.iter().all(|it| known.contains(it)), "{text}: {known:?}");
                checked += counts.len();
            }
        }
    }
    assert!(checked > 30);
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
    let titles =
        Lang::Chinese.during(|| Vec::from_iter(lessons.iter().map(|it| it.title.to_string())));
    let naming =
        include_str!("../../catalogue/zh/wave.ftl").lines().filter(|line| line.contains("课"));
    let named: Vec<&str> =
        naming.flat_map(|line| line.split(['「', '」']).skip(1).step_by(2)).collect();
    assert!(!named.is_empty());
    named.iter().for_each(|name| assert!(titles.iter().any(|title| title == name), "{name}"));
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
