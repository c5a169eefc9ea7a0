//! Letter case in `lessons.toml`, and long courses.

use super::{folder, library_of, titles};
use crate::catalogue::Lang;
use crate::files::{LESSONS_FILE, Library};
use crate::run::Overlay;
use crate::search::{Rule, Rules};

fn course(text: &str) -> Library {
    library_of(&folder(&[("m.txt", "1 2 ra"), (LESSONS_FILE, text)]))
}

#[test]
fn keys_and_names_may_be_in_any_case_and_text_keeps_its_own() {
    let library = course(
        r#"
        [[lesson]]
        file = "m.txt"
        title = "One"
        prune = "ALL"
        overlay = "None"

        [[Lesson]]
        FILE = "m.txt"
        "Title" = """Two
        Key = Text"""
        As = "Tempter"
        Prune = ["Parity", "ROOM"]
        Strategy = "AStar"
        Overlay = "Route"
        [[lesson.Stops]]
        Step = 1
        SAY = "Look"

        [[lesson]]
        file = "m.txt"
        title = "Three"
        prune = "None"
        stops = [{ Step = 1, Say = "Here" }]
        "#,
    );
    assert_eq!(library.faults, []);
    assert_eq!(titles(&library)[..3], ["1. One", "2. Two Key = Text", "3. Three"]);
    let [one, two, three] = &library.lessons[..] else { panic!() };
    assert_eq!(
        (one.opening.setup.overrides.rules, three.opening.setup.overrides.rules),
        (Some(Rules::ALL), Some(Rules::NONE))
    );
    assert_eq!(
        two.opening.setup.overrides.rules,
        Some(Rules::NONE.with(Rule::Parity).with(Rule::Room))
    );
    assert_eq!(two.opening.setup.overrides.choices, crate::testing::choices("strategy=astar"));
    assert_eq!(
        (one.opening.setup.overlay, two.opening.setup.overlay),
        (None, Some(Overlay::Proof(Rule::Route)))
    );
    assert_eq!(
        (one.stops.len(), &*two.stops[0].say.to_string(), &*three.stops[0].say.to_string()),
        (0, "Look", "Here")
    );
}

#[test]
fn one_key_in_two_cases_costs_only_its_own_lesson() {
    let lesson = "[[LESSON]]\nfile = 'm.txt'\ntitle = 'a'\n";
    let library = course(&format!("{lesson}{lesson}Title = 'b'\n{lesson}"));
    assert_eq!((library.lessons.len(), library.faults.len()), (2, 1));
    assert!(library.faults[0].brief().contains(":7:1: duplicate key"), "{:?}", library.faults);
}

/// Elsewhere, two names cannot differ only in case.
#[cfg(target_os = "linux")]
#[test]
fn a_file_is_found_in_another_case_unless_two_would_do() {
    let lesson = |file| format!("[[lesson]]\nfile = '{file}'\ntitle = 'a'\n");
    let text = ["Maze.TXT", "SUB/É.txt", "Two", "TWO"].map(lesson).concat();
    let mut files = ["maze.txt", "sub/é.txt", "two", "Two"].map(|name| (name, "1 2 ra")).to_vec();
    files.push(("Lessons.TOML", &text));
    let library = library_of(&folder(&files));
    let found = library.lessons.iter().map(|lesson| &library.files[lesson.file].name);
    assert_eq!(found.collect::<Vec<_>>(), ["maze.txt", "sub/é.txt", "Two"]);
    assert_eq!((library.files.len(), library.faults.len()), (4, 1));
    assert!(library.faults[0].brief().contains("no file `TWO`"));

    let exact = lesson("two");
    files.push((LESSONS_FILE, &exact));
    assert_eq!(library_of(&folder(&files)).lessons.len(), 1);
}

#[test]
fn the_last_of_many_lessons_has_its_faults_at_their_lines() {
    let lesson = |step| format!("[[lesson]]\nfile = 'm.txt'\ntitle = 'a'\nstep = {step}\n");
    let library = course(&(lesson("1").repeat(5000) + &lesson("?") + &lesson("99")));
    assert_eq!(library.lessons.len(), 5001);
    let faults: Vec<_> =
        library.faults.iter().cloned().chain(library.steps_out_of_reach()).collect();
    let [syntax, step] = &faults[..] else { panic!("{faults:?}") };
    assert!(
        syntax.brief().contains(":20004:8:") && step.brief().contains(":20008:8: the run ends")
    );
}

#[test]
fn a_lesson_has_up_to_four_typed_rules_and_a_faulty_one_is_located() {
    let lesson = |rule| format!("[[lesson]]\nfile = 'm.txt'\ntitle = 'a'\nrule = {rule}\n");
    let rules = [
        "'secs > 1'",
        "['1', '2', '3', '4']",
        "'secs = 1'",
        "['1', 't']",
        "['1','1','1','1','1']",
        "3",
    ];
    let library = course(&rules.map(lesson).concat());
    let counts = library
        .lessons
        .iter()
        .map(|it| it.opening.setup.overrides.typed.as_ref().unwrap().all().count());
    assert_eq!(counts.collect::<Vec<_>>(), [1, 4]);
    let expected = [
        ":12:14: there is no sign `=`; did you mean `==`?",
        ":16:8: in `t`,",
        "at most four",
        "a condition in quotes",
    ];
    assert_eq!(library.faults.len(), expected.len());
    for (fault, words) in library.faults.iter().zip(expected) {
        assert!(fault.brief().contains(words), "{}", fault.brief());
    }
}

#[test]
fn stops_go_as_written_and_neighbours_with_one_run_by_their_steps() {
    let stops = "stops = [{step=2, say='b'}, {step=1, say='a'}, {step=2, ask='c'}, {step=1, strategy='naive', say='d'}, {step=0, say='e'}, {step=9, strategy='astar', prune='all', say='f'}]";
    let library = course(&format!("[[lesson]]\nfile = 'm.txt'\ntitle = 'a'\n{stops}"));
    let words = library.lessons[0].stops.iter().map(|stop| stop.ask.as_ref().unwrap_or(&stop.say));
    assert!(words.map(ToString::to_string).eq(["a", "b", "c", "d", "e", "f"]));
    let faults: Vec<_> = library.steps_out_of_reach().collect();
    assert!(faults.len() == 1 && faults[0].brief().contains(":4:129: the run ends"), "{faults:?}");
    assert!(library.warnings[0].contains("changes nothing in Rescue"), "{:?}", library.warnings);
}

#[test]
fn a_faulty_key_of_a_stop_is_located() {
    for (key, cause) in [
        ("prune = 'party'", "not a rule"),
        ("rule = 'secs ='", "no sign"),
        ("beside = 'parity'", "not one of delay"),
        ("overlay = 'x'", "not one of"),
        ("view = ['cpp', 'savings']", "second panel"),
        ("as = 'tempter'", "unknown field"),
    ] {
        let library = course(&format!(
            "[[lesson]]\nfile = 'm.txt'\ntitle = 'a'\n[[lesson.stops]]\nstep = 1\nsay = ''\n{key}"
        ));
        let brief = &library.faults[0].brief();
        assert!(brief.contains("toml:7:") && brief.contains(cause), "{brief}");
    }
}

#[test]
fn any_text_may_be_a_table_by_language_and_a_language_that_is_missing_gets_another() {
    let library = course(
        "[[lesson]]\nfile = 'm.txt'\ntitle = { en = 'One', ZH = '一' }\nnote.zh = '注'\n\
         stops = [{ step = 1, ask = { en = 'Why?', cn = '为何' }, say = 'So.' }]\n\
         [[lesson]]\nfile = 'm.txt'\ntitle = {}\n[[lesson]]\nfile = 'm.txt'\ntitle.en = 3",
    );
    let [lesson] = &library.lessons[..] else { panic!("{:?}", library.faults) };
    let (stop, note) = (&lesson.stops[0], &lesson.opening.say);
    let words = || format!("{} {note} {} {}", lesson.title, stop.ask.as_ref().unwrap(), stop.say);
    assert_eq!(Lang::ALL.map(|lang| lang.during(words)), ["One 注 Why? So.", "一 注 Why? So."]);
    assert!(
        library.warnings[0].contains(":5:28: `cn` is not one of the languages"),
        "{:?}",
        library.warnings
    );
    assert!(
        library.faults.len() == 2
            && library.faults.iter().all(|it| it.brief().contains("or a table such as"))
    );
}

#[test]
fn an_open_quote_a_full_width_sign_and_a_strange_space_are_named_where_they_stand() {
    for (rest, fault) in [
        (
            "stops = [\n{ step = 1, say = \"Look },\n# 注释，\n{ step = 2 }]",
            "5:19: this text has no closing \"",
        ),
        ("note = '", "4:8: this text has no closing '"),
        ("note = “看”", "4:8: `“` is not a sign of TOML: write `\"`"),
        ("note\u{a0}= 'a'", "4:5: this is a no-break space (U+00A0)"),
        ("note = 'a\u{a0}b'\n\u{a0}\u{a0}step = 1", "5:1: this is a no-break space"),
        ("step =\u{3000}1", "4:7: this is a full-width space"),
        ("step = 1\u{200b}", "4:9: there is an invisible character"),
        ("note＝'看'", "4:5: `＝`"),
        ("view = ['tree'，'code']", "4:15: `，`"),
        ("case = '2'", "4:8: invalid value: \"2\", expected a whole number"),
    ] {
        let library = course(&format!("[[lesson]]\nfile = 'm.txt'\ntitle = '“甲，乙”'\n{rest}\n"));
        assert!(library.faults[0].brief().contains(fault), "{}", library.faults[0].brief());
    }
}

#[test]
fn a_lesson_keeps_its_id_when_it_is_moved_renamed_or_lost_for_a_while() {
    let folder = folder(&[("m", "1 2 ra"), ("n", "1 2 ar")]);
    let mut library = library_of(&folder);
    let mut ids_after = |lessons: &[(&str, &str)]| {
        let entry = |(file, title): &_| format!("[[lesson]]\nfile = '{file}'\ntitle = '{title}'\n");
        let text: String = lessons.iter().map(entry).collect();
        std::fs::write(folder.path().join(LESSONS_FILE), text).unwrap();
        library.reload_courses();
        Vec::from_iter(library.lessons.iter().map(|lesson| lesson.id.0))
    };
    assert_eq!(ids_after(&[("m", "a"), ("m", "b"), ("n", "b")]), [0, 1, 2]);
    assert_eq!(ids_after(&[("n", "b"), ("m", "new"), ("m", "b"), ("m", "a")]), [2, 3, 1, 0]);
    assert_eq!(ids_after(&[("n", "renamed"), ("missing", "a"), ("n", "new")]), [2, 3]);
    assert_eq!(ids_after(&[("m", "a"), ("m", "b"), ("m", "b")]), [0, 1, 4]);
}

#[test]
fn a_faulty_setting_names_its_cause() {
    let fault = |keys: &str| {
        course(&format!("[[lesson]]\nfile = 'm.txt'\ntitle = 'a'\n{keys}")).faults[0].brief()
    };
    assert!(fault("order = 'lrul'").contains("`lrul` is not an order"));
    assert!(fault("memo = 'rom'").contains("not one of none, room, second, soonest"));
    assert!(
        fault("stops = [{ step = 1, say = 's', beside = { bond = 'best' } }]")
            .contains("`bond` is not one of prune")
    );
}
