//! The screens in Chinese.

use std::fs;

use super::Driver;
use super::folders::{browsing, folder};
use super::stops::whole_class;
use crate::catalogue::Lang;
use crate::files::Library;
use crate::testing::SAMPLE;
use crate::text::has_ambiguous_width;

const SIZES: [(u16, u16); 2] = [(80, 24), (50, 16)];
/// What is the same in every language: names of problems, keys, files and variables, and code.
const UNTRANSLATED: &str = "mazestep tempter rescue yes english windows enter esc tab space shift ctrl pgup pgdn home end \
    backspace delete left right down python toml txt cpp lessons init watch wrong answer rule friends bfs dfs tle \
    vis true false limit best secs dist route standing room exits door ends same other rows cols while elif else return for maze \
    hdu bone the dijkstra ida check mine java sec play topic parity queue";

/// It has no English, and no line of it begins with punctuation.
#[track_caller]
fn assert_chinese(screen: &str) {
    let is_code = screen.contains("C++ ─")
        || screen.contains(" ● ")
        || screen.contains(".cpp ─")
        || screen.contains("Poor ANGEL");
    for word in screen.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2) {
        let is_known = UNTRANSLATED.split_whitespace().any(|it| it.eq_ignore_ascii_case(word));
        assert!(is_known || is_code || word.eq_ignore_ascii_case("hjkl"), "{word}:\n{screen}");
    }
    for part in screen.lines().flat_map(|line| line.split("  ")) {
        assert!(
            !part.trim_start().starts_with(['，', '。', '：', '；', '？', '！', '）', '」', '、']),
            "{screen}"
        );
    }
}

#[test]
fn every_page_of_the_class_is_chinese_and_has_all_its_words() {
    Lang::Chinese.speak();
    for size in SIZES {
        whole_class(Library::built_in(), size, |driver| {
            let screen = driver.screen();
            assert_chinese(&screen);
            if driver.app.screen.playing.is_some() {
                return;
            }
            let page = driver.app.screen.viewer().unwrap().page();
            // A quiz's verdict takes the place of the stop's words.
            let lesson = page
                .lesson
                .clone()
                .filter(|_| page.feedback.is_none())
                .map(|it| it.text.to_string());
            let is_narrated = !page.shown.is_comparing() && page.shown.step > 0;
            let is_narrated = is_narrated && page.lesson.is_none() && page.feedback.is_none();
            let narration = crate::words::narration(page.shown.run()).filter(|_| is_narrated);
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            for words in
                lesson.iter().chain(&narration).chain(page.question.as_ref().map(|it| &it.prompt))
            {
                assert!(squeezed(&screen).contains(&squeezed(words)), "{words}\n{screen}");
            }
        });
    }
}

#[test]
fn every_other_screen_is_chinese_and_nothing_in_it_is_cut_off() {
    Lang::Chinese.speak();
    let walk = [
        "",
        "Esc",
        "Esc /",
        "Esc n",
        "x",
        "x x 1",
        "x Right h h h",
        "Esc a",
        "n",
        "n 3",
        "n s",
        "n t",
        "n i",
        "n o",
        "n O",
        "n v v v",
        "n c",
        "n c t",
        "f",
        "a Right",
        "a Right 3",
        "End y",
        "g",
        "p",
        "m",
        "e",
        "e L q",
        "e W",
        "r",
        "r ( Enter",
        "r 1 Enter",
        "r 1 Enter w",
        "r 1 Enter u",
    ];
    let wave = [
        "",
        "n",
        "x 0 Enter 7 Enter",
        "n i",
        "n s",
        "n o",
        "n v v v",
        "4 n",
        "4 End",
        "3 n",
        "c End",
        "a Right",
        "e",
        "5",
        "5 s",
        "5 End",
        "6 n",
        "6 a Right",
        "6 n v v v",
    ];
    for (maze, all_keys) in [(SAMPLE, &walk[..]), ("2 3 r.x x.a", &wave)] {
        for (keys, size) in all_keys.iter().flat_map(|keys| SIZES.map(|size| (keys, size))) {
            let screen = Driver::maze(maze).sized(size.0, size.1).press(keys);
            assert_chinese(&screen);
            // Two runs side by side shorten their narration on a small screen, as they do in English.
            let under_header = screen.split_once('\n').unwrap().1;
            assert!(
                !under_header.contains('…') || keys.contains('c') && size.0 < 80,
                "{keys}:\n{screen}"
            );
        }
    }
    let mut driver = Driver::maze(SAMPLE);
    ["?", "PgDn", "Esc e ?", "Esc Esc Esc ?"]
        .into_iter()
        .for_each(|keys| assert_chinese(&driver.press(keys)));
}

#[test]
fn a_key_changes_the_language_of_all_that_is_on_screen_and_nothing_else() {
    let files =
        [("m", SAMPLE), ("n", "2 2 1 S?"), ("lessons.toml", "[[lesson]]\nfile = 'x'\ntitle = 'a'")];
    let folder = folder(&files);
    let starts: [(&dyn Fn() -> Driver, &str); 6] = [
        (&Driver::browser, ""),
        (&|| Driver::lesson("All the rules"), "Tab Tab Tab Tab"),
        (&|| Driver::lesson("Your turn: who"), "Tab"),
        (&|| Driver::lesson("A program"), "Tab w"),
        (&|| browsing(&folder, &[""], false), ""),
        (&|| browsing(&folder, &[""], false), "End"),
    ];
    for (start, keys) in starts {
        let [english, chinese] = Lang::ALL.map(|lang| lang.during(|| start().press(keys)));
        let mut driver = start();
        driver.press(keys);
        assert_eq!((driver.press("T"), driver.press("T")), (chinese, english));
    }
}

#[test]
fn faults_and_warnings_change_their_language_though_their_files_are_gone() {
    let course =
        "[[lesson]]\nfile = 'm'\ntitle = 'a'\nprune = 'party'\n[[lesson]]\nfile = 'x'\ntitle = 'b'";
    let files = [("m", "A title\n1 2 ra"), ("n", "1 2 ra 2 2 r?"), ("lessons.toml", course)];
    for keys in ["", "Down", "Down Down", "Down Down Enter", "End Up Enter", "End"] {
        let folder = folder(&files);
        let start = || browsing(&folder, &[""], false);
        let [english, chinese] = Lang::ALL.map(|lang| lang.during(|| start().press(keys)));
        let mut driver = start();
        driver.press(keys);
        drop(folder);
        assert_eq!((driver.press("T"), driver.press("T")), (chinese, english));
    }
}

#[test]
fn rewording_a_stop_keeps_its_other_language() {
    let course = "[[lesson]]\nfile = 'm'\ntitle = 'a'\n[[lesson.stops]]\nstep = 1\nsay.en = 'Look'\nsay.zh = '看'\n";
    let folder = folder(&[("m", SAMPLE), ("lessons.toml", course)]);
    browsing(&folder, &[""], false).expect("T Enter Tab m 这 里 Enter", "看这里");
    let written = fs::read_to_string(folder.path().join("lessons.toml")).unwrap();
    assert_eq!(written, course.replace("'看'", "\"看这里\""));
}

#[test]
fn a_terminal_that_draws_ambiguous_characters_wide_gets_none() {
    Lang::Chinese.speak();
    for (lesson, keys) in
        [("Tempter", "n"), ("All the rules", "Tab s"), ("The whole", "Tab ?"), ("Rescue", "n p")]
    {
        let mut driver = Driver::lesson(lesson);
        assert!(has_ambiguous_width(&driver.press(keys)));
        driver.look = driver.look.for_wide_ambiguous();
        let screen = driver.screen();
        assert!(
            !has_ambiguous_width(&screen) && screen.contains("答案") && !screen.contains("??"),
            "{screen}"
        );
    }
}
