//! Editing a stop changes nothing else in `lessons.toml`.

use std::fs;
use std::sync::Barrier;

use super::{folder, library_of};
use crate::catalogue::Lang;
use crate::course::{Stop, StopEdit, StopText};
use crate::files::{LESSONS_FILE, Library};
use crate::run::Overrides;
use crate::testing::{choices, puzzle};

const LESSON: &str = "[[lesson]]\nfile = 'm'\ntitle = 'a'\n";

fn edit_of(library: &Library, stop: Option<usize>, step: u64) -> StopEdit {
    let lesson = library.lessons[0].clone();
    let (file, setup) = (lesson.file, lesson.stop(stop).setup.clone());
    let (lesson, replaces) = (Some(lesson), stop.is_some());
    StopEdit { file, case: 0, lesson, after: stop, replaces, step, setup }
}

/// The file after a stop has got these words. With no stop's number, one is added at `step`.
fn edited(text: &str, stop: Option<usize>, step: u64, [ask, say]: [&str; 2]) -> String {
    let folder = folder(&[("m", "1 6 r....a"), (LESSONS_FILE, text)]);
    let mut library = library_of(&folder);
    let words = StopText { ask: ask.into(), say: say.into(), ..StopText::default() };
    let saved = library.save_stop(&edit_of(&library, stop, step), &words);
    let new = fs::read_to_string(folder.path().join(LESSONS_FILE)).unwrap();
    assert!(saved.is_ok() && library.faults.is_empty(), "{saved:?} {stop:?} {ask} {say}\n{new}");
    new
}

/// Stops on steps 1 and 3 that ask and say, in each way that TOML has. Every comment has a number.
const LAYOUTS: [&str; 7] = [
    "stops = [ #1\n  #2\n  { step = 1, ask = { en = 'A1', zh = '问1' }, say = 'S1' }, #3\n  #4\n  { ask = 'A3', step = 3, say = { zh = '说3', EN = 'S3' } } #5\n  #6\n] #7\n",
    "stops = [{step=1,ask.en='A1',say.en='S1',ask.zh='问1'},{say . 'en'='S3',step=3,say.zh='说3',ask='A3'}]",
    "stops = [\n  { #1\n    step = 1, #2\n    ask = { #3\n      en = 'A1', #4\n      zh = '问1' #5\n    }, #6\n    say = '''\nS1''' #7\n  } #8\n  , { step = 3, #9\n ask = 'A3' #10\n , say = { zh = '说3', #11\n en = 'S3', }, }\n]\n",
    "\n#1\n[[lesson.stops]] #2\nstep = 1 #3\n#4\nask.en = 'A1' #5\nsay = 'S1'\nask.zh = '问1'\n\n#6\n[[Lesson.Stops]]\n  Say = { en = 'S3', zh = '说3' } #7\n  ask = 'A3'\n  step = 3",
    "#1\n[[lesson.stops]]\nstep = 1\nsay = 'S1'\n[lesson.note]\nen = 'N'\n#2\n[lesson.stops.ask] #3\nen = 'A1' #4\nzh = '问1'\n[[lesson.stops]]\nstep = 3\nask = 'A3'\n#5\n[lesson.stops.say]\nzh = '说3'\nen = 'S3'\n#6\n",
    "stops = [\r\n\t{ step = 1, ask = { en = 'A1', zh = '问1' }, say = 'S1' }, #1\r\n\t{ step = 3, ask = 'A3', #2\r\n say = { en = 'S3', zh = '说3' } },\r\n]\r\n",
    "stops = [ { step = 3, ask = 'A3', say = { en = 'S3', zh = '说3' } }, { step = 1, ask = { en = 'A1', zh = '问1' }, say = 'S1' } ] #1",
];

/// Each stop as "step ask say", in English and then in Chinese.
fn stops_of(text: &str) -> [Vec<String>; 2] {
    let library = library_of(&folder(&[("m", "1 6 r....a"), (LESSONS_FILE, text)]));
    let line = |it: &Stop| format!("{} {} {}", it.step, it.words().ask, it.say);
    Lang::ALL.map(|lang| lang.during(|| library.lessons[0].stops.iter().map(line).collect()))
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line.split_once('#')?.1)).collect()
}

#[test]
fn an_edit_keeps_every_comment_and_all_other_words_in_any_layout() {
    let (en, zh) = (["1 A1 S1", "3 A3 S3"], ["1 问1 S1", "3 A3 说3"]);
    let edits: [(_, _, _, &[&str], &[&str]); 11] = [
        (Some(0), 1, ["", ""], &en[1..], &zh[1..]),
        (Some(1), 3, ["", ""], &en[..1], &zh[..1]),
        (Some(0), 1, ["B", "T"], &["1 B T", en[1]], &["1 问1 T", zh[1]]),
        (Some(1), 3, ["B", "T"], &[en[0], "3 B T"], &[zh[0], "3 B 说3"]),
        (Some(0), 1, ["", "S1"], &[zh[0], en[1]], &zh),
        (Some(0), 1, ["A1", ""], &["1 A1 ", en[1]], &["1 问1 ", zh[1]]),
        (Some(1), 3, ["", "S3"], &[en[0], "3  S3"], &[zh[0], "3  说3"]),
        (Some(1), 3, ["A3", ""], &[en[0], zh[1]], &zh),
        (None, 0, ["B", "T"], &["0 B T", en[0], en[1]], &["0 B T", zh[0], zh[1]]),
        (None, 2, ["B", "T"], &[en[0], "2 B T", en[1]], &[zh[0], "2 B T", zh[1]]),
        (None, 4, ["B", "T"], &[en[0], en[1], "4 B T"], &[zh[0], zh[1], "4 B T"]),
    ];
    for old in LAYOUTS.map(|stops| format!("{LESSON}{stops}")) {
        assert_eq!(edited(&old, Some(0), 1, ["A1", "S1"]), old);
        for (stop, step, words, en, zh) in edits {
            let new = edited(&old, stop, step, words);
            assert_eq!(stops_of(&new), [en, zh], "{new}");
            assert_eq!(comments(&new), comments(&old), "{new}");
            // What has been cleared can be written again.
            if let Some(number) = stop.filter(|_| words != ["", ""]) {
                let again = stops_of(&edited(&new, stop, step, ["C", "U"]));
                assert_eq!(again[0][number], format!("{step} C U"), "{new}");
                assert!(again[1][number].contains(["问1", "说3"][number]), "{new}");
            }
        }
    }
}

#[test]
fn only_the_bytes_of_the_edit_change() {
    for (old, words, new) in [
        ("{ step=1,  say='a', prune='all' }", ["", "b"], "{ step=1,  say=\"b\", prune='all' }"),
        ("{ step = 1, ask = 'q', say = 'a' }", ["", "a"], "{ step = 1, say = 'a' }"),
        ("{ step = 1, ask = 'q', say = 'a' }", ["q", ""], "{ step = 1, ask = 'q' }"),
        (
            "{ step = 1, ask.zh = '问', say = 'a' }",
            ["", "a"],
            "{ step = 1, ask.zh = '问', say = 'a' }",
        ),
        ("{ step = 1, ask.zh = '问' }", ["问", "a"], "{ step = 1, ask.zh = '问', say = \"a\" }"),
        ("\n  # why\n  { step = 1, say = 'a' },\n", ["", ""], "\n  # why\n"),
        (
            "{ step = 1, say = 'a' }, { step = 1, say = { en = 'b', zh = '乙', fr = 'deux' } }",
            ["", "c"],
            "{ step = 1, say = { en = \"c\", fr = \"deux\", zh = \"a 乙\" } }",
        ),
    ] {
        let [old, new] = [old, new].map(|stops| format!("{LESSON}stops = [{stops}]\n"));
        assert_eq!(edited(&old, Some(0), 1, words), new);
    }
}

#[test]
fn of_two_windows_that_save_at_once_each_has_its_stop_or_is_told() {
    for _ in 0..40 {
        let (folder, start) =
            (folder(&[("m", "1 6 r....a"), (LESSONS_FILE, LESSON)]), Barrier::new(2));
        let save = |say: &str| {
            let (mut library, words) =
                (library_of(&folder), StopText { say: say.into(), ..StopText::default() });
            let edit = edit_of(&library, None, 1);
            start.wait();
            library.save_stop(&edit, &words).is_ok()
        };
        let saved = std::thread::scope(|scope| {
            ["One", "Two"].map(|say| scope.spawn(move || save(say))).map(|it| it.join().unwrap())
        });
        let text = fs::read_to_string(folder.path().join(LESSONS_FILE)).unwrap();
        assert_eq!(saved, ["One", "Two"].map(|say| text.contains(say)));
        assert!(saved.contains(&true));
    }
}

#[test]
fn a_stop_is_read_back_with_the_settings_of_both_its_runs() {
    let runs = [
        (
            "1 6 r....a",
            "strategy = 'dfs'\nbound = 'best'\n",
            ["strategy=deepening order=dulr", "strategy=dfs memo=soonest"],
        ),
        ("1 6 r....a", "memo = 'soonest'\n", ["strategy=dfs", "strategy=astar from=angel"]),
        ("1 6 r....a", "", ["from=angel", "strategy=deepening"]),
        ("1 6 5 S....D", "mirror = true\n", ["memo=second", "mirror=true order=nearest"]),
    ];
    for (maze, keys, runs) in runs {
        let folder = folder(&[("m", maze), (LESSONS_FILE, &format!("{LESSON}{keys}"))]);
        let (mut library, words) =
            (library_of(&folder), StopText { say: "S".into(), ..StopText::default() });
        let [first, second] =
            runs.map(|it| Overrides { choices: choices(it), ..Overrides::default() });
        let mut edit = edit_of(&library, None, 1);
        (edit.setup.overrides, edit.setup.beside) = (first, Some(second));
        library.save_stop(&edit, &words).unwrap();
        let library = library_of(&folder);
        assert!(library.faults.is_empty() && library.warnings.is_empty(), "{runs:?}");
        assert!(
            library.lessons[0].stops[0].setup.has_runs(&edit.setup.runs(), &puzzle(maze)),
            "{runs:?}"
        );
    }
}
