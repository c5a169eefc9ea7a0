//! The built-in course, taken by a learner alone and presented to a class.

use super::Driver;
use super::folders::{browsing, folder};
use super::stops::whole_class;
use crate::budget::Budget;
use crate::catalogue::Lang;
use crate::course::{Answering, Progress};
use crate::files::Library;
use crate::maze::{Direction, Puzzle};
use crate::search::{Bfs, Strategy};
use crate::solve::route;
use crate::testing::SAMPLE;
use crate::tui::action::Action;
use crate::tui::state::{App, Launch};

impl Driver {
    fn done(&self) -> usize {
        self.app.library.lessons.iter().filter(|it| self.app.progress.is_done(it)).count()
    }

    /// Begins another day, with what this one has left.
    fn next_day(&self) -> Self {
        let (app, effects) =
            App::new(Library::built_in(), Launch::default(), Ok(self.app.progress.clone()));
        Self::of(app, effects, false)
    }

    #[track_caller]
    fn assert_shows(&mut self, text: &str) {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let screen = self.screen();
        assert!(squeezed(&screen).contains(&squeezed(text)), "no {text:?} in:\n{screen}");
    }

    fn win_game(&mut self) {
        let board = self.app.screen.playing.as_ref().unwrap().practice.board();
        let (puzzle, question) =
            (board.run.method().puzzle(), board.question.clone().map(|it| it.0));
        drop(board);
        if let Some(question) = question {
            self.assert_shows(&question.prompt);
            let right = question.choices.iter().find(|it| it.why_not.is_none()).unwrap();
            return self.type_keys(&right.key.to_string());
        }
        match (&puzzle, route(&puzzle, &mut Budget::unlimited()).unwrap()) {
            (Puzzle::Rescue(prison), _) => Bfs::new(prison, Strategy::Delay).for_each(|event| {
                self.act(Action::Point(event.block));
                self.type_text(&event.second.to_string());
                self.type_keys("Enter");
            }),
            (_, None) => self.type_keys("x 3 6"),
            (_, Some(route)) => route.0.array_windows().for_each(|&[from, to]| {
                let way = Direction::ALL.into_iter().find(|&way| from.moved(way) == to);
                self.type_keys(&format!("{:?}", way.unwrap()));
            }),
        }
    }

    /// Answers whatever is asked, with every wrong choice first if it `errs`. Returns the right digit of a choice.
    fn answer(&mut self, errs: bool) -> Option<u8> {
        if self.app.screen.playing.is_some() {
            self.win_game();
            return None;
        }
        let viewer = self.app.screen.viewer()?;
        let Some(question) = viewer.page().question else {
            let words = viewer.page().lesson.unwrap().text;
            self.assert_shows(&words);
            return None;
        };
        self.assert_shows(&question.prompt);
        let Some(right) = question.choices.iter().find(|it| it.why_not.is_none()) else {
            self.type_keys("r");
            self.type_text("room - ends < secs");
            self.type_keys("Enter");
            self.assert_shows("361");
            return None;
        };
        let maze = self.maze_area();
        for wrong in question.choices.iter().filter(|it| errs && it.key != right.key) {
            self.type_keys(&wrong.key.to_string());
            assert!(!wrong.why_not.as_ref().unwrap().is_empty());
            self.assert_shows(&wrong.objection().unwrap());
            self.assert_shows(&question.prompt);
            assert_eq!(self.maze_area(), maze);
        }
        self.type_keys(&right.key.to_string());
        self.assert_shows(&question.verdict(true, None));
        Some(right.key)
    }
}

#[test]
fn right_answers_finish_every_lesson_and_so_do_second_tries() {
    for (lang, errs) in [(Lang::English, false), (Lang::English, true), (Lang::Chinese, true)] {
        lang.speak();
        let (mut driver, mut digits) = (Driver::home(), Vec::new());
        driver.type_keys("Enter");
        while driver.app.screen.viewer().is_some() {
            digits.extend(driver.answer(errs));
            driver.type_keys("Enter");
        }
        let lessons = driver.app.library.lessons.len();
        assert_eq!(driver.done(), lessons - 2, "only the programs are left");
        for digit in 1..=3 {
            assert!(
                digits.iter().filter(|&&it| it == digit).count() * 2 < digits.len(),
                "{digits:?}"
            );
        }
    }
}

#[test]
fn enter_alone_comes_to_the_end_and_finishes_nothing() {
    let (mut driver, mut presses) = (Driver::stalled_home(), 0);
    driver.type_keys("Enter");
    while driver.app.screen.viewer().is_some() {
        driver.type_keys("Enter");
        presses += 1;
        assert!(presses < 400, "{}", driver.screen());
    }
    driver.expect("", "0 of 35 done");
}

#[test]
fn every_lesson_checks_something_and_every_chapter_ends_in_a_summary() {
    let library = Library::built_in();
    assert!(library.lessons.iter().all(|it| it.asks_after(None)));
    assert_eq!(library.chapters().flatten().count(), library.lessons.len());
    for last in library.chapters().map(|lessons| lessons.last().unwrap()) {
        assert!(last.stops.last().unwrap().say.to_string().contains("Summary."), "{}", last.title);
    }
}

#[test]
fn the_next_day_opens_where_the_last_one_ended() {
    let mut driver = Driver::home();
    driver.expect("Enter Right Down Right Up", "On time!");
    driver.expect("Enter Enter 2", "lesson done");
    driver.expect("Enter Enter 3 Enter", "What becomes of the blocks");
    let mut driver = driver.next_day();
    driver.expect("", "1 of 35 done");
    driver.expect("Enter", "What becomes of the blocks");
    driver.expect("Enter Enter", "not done: 1 skipped");
    driver.expect("Esc Enter", "What becomes of the blocks");
    driver.type_keys("Enter Enter");
    driver.expect("Backspace h Up 1 Enter", "lesson done");
    driver.next_day().expect("", "> 3. The search tree");
}

#[test]
fn a_typed_rule_is_recalled_the_next_day_and_a_wrong_one_meets_no_challenge() {
    let mut driver = Driver::home();
    driver.type_keys("/ b e a t Enter Enter r");
    driver.type_text("exits < 2");
    driver.type_keys("Enter");
    assert_eq!(driver.done(), 0);
    let mut driver = driver.next_day();
    driver.expect("Enter r Tab", "exits < 2");
}

#[test]
fn a_class_records_nothing_and_outlasts_a_clickers_other_keys() {
    let mut driver = Driver::home();
    driver.expect(
        "F5 Right Down Right Up PgDn PgDn 2 F5 Esc F5 PgDn Esc PgDn",
        "What should the search do now?",
    );
    assert!(driver.app.options.present);
    assert_eq!(driver.app.progress, Progress::default());
}

#[test]
fn the_classes_in_the_manual_have_about_forty_pages() {
    let mut pages = vec![0_usize; Library::built_in().lessons.len()];
    whole_class(Library::built_in(), (80, 24), |driver| {
        let viewer = driver.app.screen.viewer().unwrap();
        pages[viewer
            .page()
            .title
            .to_string()
            .split('.')
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
            - 1] += 1;
    });
    let rows =
        include_str!("../../../docs/teaching.md").lines().filter(|it| it.starts_with("| Class "));
    let mut next = 1;
    for row in rows.skip(1) {
        let numbers =
            Vec::from_iter(row.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<usize>));
        let [_, first, last, count, ..] = numbers[..] else { panic!() };
        assert_eq!((first, pages[first - 1..last].iter().sum()), (next, count), "{pages:?}");
        assert!((34..=48).contains(&count));
        next = last + 1;
    }
    let library = Library::built_in();
    assert_eq!(pages.len() + 1 - next, library.chapters().last().unwrap().len(), "the lab is left");
}

#[test]
fn the_search_plays_on_its_way_to_a_page_and_no_key_waits_for_it() {
    let launch = Launch { glides: true, ..Launch::default() };
    let mut driver = Driver::new(Library::built_in(), launch, false);
    assert!(!driver.press("Down Enter Enter").contains("What should"));
    let steps = [(); 5].map(|()| (driver.step(), driver.act(Action::Tick)).0);
    assert_eq!((steps, driver.app.tick_interval()), ([0, 1, 2, 3, 4], None));
    driver.expect("", "What should the search do now?");
    driver.expect("3 Enter 1", "Right: They rise again");
    assert_eq!((driver.step(), driver.app.tick_interval()), (9, None));
}

#[test]
fn a_teachers_question_may_have_choices_which_a_click_picks_and_may_keep_its_picture() {
    let course = "[[lesson]]\nfile = 'm'\ntitle = 'a'\nview = ['tree']\nstops = [{ step = 5, ask = 'Why?', hide = false, \
        choices = [{ text = 'Luck' }, { text = 'Walls', why = 'They do not count.' }, { text = 'Time', right = true }] }]";
    let mut driver = browsing(&folder(&[("m", SAMPLE), ("lessons.toml", course)]), &[""], false);
    assert!(matches!(driver.app.library.lessons[0].stops[0].answering, Answering::Choosing(_)));
    driver.expect("Enter Enter", "Search tree");
    driver.expect("7 1", "Not so. Try again.");
    driver.click_on("Walls");
    driver.expect("", "Not so. They do not count.");
    driver.click_on("Time");
    driver.expect("3", "Right: Time.");
    assert_eq!(driver.done(), 1);
}

#[test]
fn a_digit_too_many_after_a_game_changes_nothing() {
    let mut driver = Driver::home();
    driver.type_keys("/");
    driver.type_text("Practice: bounds");
    driver.expect("Enter Enter PgDn 1", "could only equal the best");
}

#[test]
fn any_maze_can_be_played_and_left_again() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n x Down Down Right Right Right", "On time!");
    driver.expect("Esc", "step 5/13");
    driver.expect("p 2 x 0 Enter", "Right. (1,1) leaves at second 0");
    insta::assert_snapshot!("first_screen", Driver::home().screen());
}

#[test]
fn the_first_screen_gives_one_command_for_a_program() {
    let mut driver = Driver::home();
    driver.expect("End", "mazestep watch mine.cpp");
    assert_eq!(driver.screen().matches("mazestep watch").count(), 1);
}
