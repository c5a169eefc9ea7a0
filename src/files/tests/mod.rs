mod course;
mod editing;
mod filter;
mod lessons;
mod output;
mod progress;
mod saving;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::library::FILES_READ_AT_ONCE;
use super::*;
use crate::catalogue::{Lang, Text};
use crate::course::{Lesson, Stop};
use crate::words::names::method_in_full;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn library_of(folder: &TempDir) -> Library {
    let mut library = Library::default();
    library.add_path(folder.path());
    library
}

fn titles(library: &Library) -> Vec<String> {
    library.items().into_iter().map(|item| library.title(item).to_string()).collect()
}

#[test]
fn a_fault_in_the_lessons_costs_only_its_own_lesson() {
    for (fault, place, cause) in [
        ("title = \"unclosed", ":6:", "no closing"),
        ("title = \"b\"\ntitel = 3", ":7:1:", "unknown field `titel`"),
        ("", ":4:1:", "missing field `title`"),
        ("title = \"b\"\ncase = 2", ":7:8:", "no case 2"),
        ("title = \"b\"\ncase = 0", ":7:8:", "count from 1"),
        ("title = \"b\"\nprune = \"party\"", ":7:9:", "not a rule"),
        ("title = \"b\"\ntime = -1", ":7:8:", "`-1`, expected a whole number"),
        ("title = \"b\"\nprune = 1", ":7:9:", ": expected rules, such as"),
        ("title = \"b\"\noverlay = 1", ":7:11:", ": expected a rule's name"),
        ("title = \"b\"\nstops = [1]", ":7:10:", "expected a stop, such as { step = 4,"),
        ("title = \"b\"\nas = \"tempter\"", ":7:6:", "no friend"),
        (
            "title = 'b'\nstops = [{ step = 0, ask = 'a', choices = [{ text = 'x' }, { text = 'y' }] }]",
            ":7:43:",
            "exactly one has `right",
        ),
        (
            "title = 'b'\nstops = [{ step = 0, ask = 'a', choices = ['x'] }]",
            ":7:44:",
            "a choice, such as",
        ),
        ("title = 'b'\nstops = [{ step = 0, ask = 'a', play = 'cuts' }]", ":7:40:", "queue"),
        (
            "title = 'b'\nstops = [{ step = 0, ask = 'a', play = true, beat = 3 }]",
            ":7:19:",
            "only one of",
        ),
        ("title = \"b\"\nstops = [{ step = 1 }]", ":7:10:", "missing field `say`"),
    ] {
        let lesson = |rest: &str| format!("[[lesson]]\nfile = \"m.txt\"\n{rest}\n");
        let text = lesson("title = \"a\"") + &lesson(fault) + &lesson("title = \"c\"");
        let library = library_of(&folder(&[("m.txt", "1 2\n.a"), (LESSONS_FILE, &text)]));
        assert_eq!(titles(&library)[..2], ["1. a", "2. c"], "{fault}");
        let [fault] = &library.faults[..] else { panic!("{:?}", library.faults) };
        let brief = fault.brief();
        assert!(brief.contains(place) && brief.contains(cause), "{brief}");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_lists_its_files_in_natural_order_whatever_they_hold() {
    let folder = folder(&[
        ("m10", "1 2 ra"),
        ("m2", "1 2 ra\n1 3 ra"),
        ("notes", "hello"),
        (".hidden", "1 2 ra"),
    ]);
    std::os::unix::fs::symlink("loop", folder.path().join("loop")).unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("here")).unwrap();
    let library = library_of(&folder);
    assert_eq!(titles(&library), ["loop", "m2  case 1/1", "m2", "m10", "notes"]);
    assert_eq!(
        library.files.iter().map(|file| file.fault().is_some()).collect::<Vec<_>>(),
        [true, true, false, true]
    );
}

#[test]
fn a_large_folder_is_listed_without_being_read() {
    let folder = folder(&[]);
    (0..2000).for_each(|number| {
        fs::write(folder.path().join(format!("{number}.txt")), "1 2 ra").unwrap()
    });
    let library = library_of(&folder);
    assert_eq!(library.items().len(), 2000);
    assert_eq!(
        library.files.iter().filter(|file| file.contents.is_some()).count(),
        FILES_READ_AT_ONCE
    );
}

#[test]
fn a_scan_reads_small_files_and_the_start_of_large_ones() {
    let large = |start: &str| start.to_owned() + &" ".repeat(1 << 20);
    let folder = folder(&[("binary", &large("PK\0")), ("text", &large("1 2 ra"))]);
    let utf16 = large("\u{feff}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(folder.path().join("utf16"), utf16).unwrap();
    let mut library = library_of(&folder);
    library.add_scanned(FolderScan::of(&library).read_batch());
    let known = library.files.iter().map(|file| file.contents.as_ref().map(|it| it.holds_no_maze));
    assert!(known.eq([Some(true), None, None]));
    assert!(library.files[0].fault().unwrap().brief().contains("binary data"));
    assert!(library.files[0].read_if_changed().is_none());
}

#[test]
fn a_path_is_kept_absolute_and_its_name_as_it_was_given() {
    let mut library = Library::default();
    library.add_path(Path::new("mazes/gap.txt"));
    library.add_path(Path::new("./mazes"));
    assert!(library.files.iter().all(|file| file.origin.path().unwrap().is_absolute()));
    let names = library.files.iter().map(|file| &file.name);
    assert!(names.filter(|name| name.contains("gap")).eq(["mazes/gap.txt"]));
}

#[test]
fn a_case_that_its_file_has_lost_has_no_number() {
    let folder = folder(&[("m", "1 2 ra 1 2 ar")]);
    let mut library = library_of(&folder);
    let title = |library: &Library, case| library.title(Item::Case { file: 0, case }).to_string();
    assert_eq!([1, 2].map(|case| title(&library, case)), ["m  case 2/2", "m"]);
    fs::remove_file(folder.path().join("m")).unwrap();
    library.files[0].contents = library.files[0].read_if_changed().map(Arc::new);
    assert_eq!(title(&library, 1), "m");
}

#[test]
fn a_file_over_the_viewers_limit_is_refused_unread() {
    let folder = folder(&[]);
    let path = folder.path().join("huge");
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(Contents::read("huge", &Origin::Path(path)).fault.unwrap().brief().contains("256 MiB"));
}

/// The files in `tests/courses/` are never changed: they are what users have stored.
fn stored_course(name: &str) -> Library {
    let mut library = Library::default();
    library.add_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/courses").join(name));
    assert_eq!(library.faults.iter().cloned().chain(library.steps_out_of_reach()).next(), None);
    assert!(library.warnings.is_empty(), "{:?}", library.warnings);
    library
}

#[test]
fn a_course_in_format_1_opens_whole() {
    let library = stored_course("format-1");
    let lessons = library.lessons.iter().map(|lesson| {
        let case = library.case(Item::Lesson(lesson.id)).unwrap();
        let method = lesson.opening.setup.overrides.resolve(case).unwrap();
        let stops: Vec<_> = lesson.stops.iter().map(|stop| (stop.step, stop.say.to_string())).collect();
        let (name, puzzle) = (crate::words::names::method(&method), method.puzzle());
        let Lesson { title, quiz, opening: Stop { say: note, step, setup, .. }, .. } = lesson;
        let overlay = setup.overlay;
        format!("{title} | {note} | {name} | step {step} | {overlay:?} | quiz {quiz}\n{stops:?}\n{puzzle}")
    });
    insta::assert_snapshot!(lessons.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_course_in_format_2_opens_whole() {
    let library = stored_course("format-2");
    let mut lines = Vec::new();
    for lesson in &library.lessons {
        let case = library.case(Item::Lesson(lesson.id)).unwrap();
        let both = |text: &Text| Lang::ALL.map(|lang| lang.during(|| text.to_string())).join(" / ");
        lines.push(both(&lesson.title));
        if let Some(trace) = lesson.opening.setup.overrides.replay.as_ref().map(|it| it.facts()) {
            let (name, printed, source) = (&trace.name, &trace.printed, trace.listing.len());
            let (answer, wrong) = (&trace.answer, trace.finding.step);
            lines.push(format!(
                "  {name}, {source} lines: {printed:?} for {answer}, wrong at {wrong:?}"
            ));
        }
        for Stop { step, setup, ask, say, .. } in [&lesson.opening].into_iter().chain(&lesson.stops)
        {
            let methods = setup.runs().into_iter().map(|run| run.resolve(case).unwrap());
            let runs = Vec::from_iter(methods.map(|it| (method_in_full(&it), it.puzzle().time())));
            let (overlay, panels) = (setup.overlay.map(|it| it.name()), setup.panels.names());
            lines.push(format!("  step {step} | {runs:?} | {overlay:?} | {panels:?}"));
            lines.extend(ask.iter().map(|ask| format!("    ask: {}", both(ask))));
            lines.extend((!say.is_empty()).then(|| format!("    say: {}", both(say))));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
