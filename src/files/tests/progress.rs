//! The file of progress.

use super::*;
use crate::course::{Change, Deed};
use crate::maze::Problem;

fn file_in(folder: &TempDir) -> ProgressFile {
    ProgressFile(folder.path().join("state/progress.json"))
}

#[test]
fn two_windows_lose_nothing_of_each_other() {
    let (folder, lessons) = (folder(&[]), Library::built_in().lessons);
    let file = &file_in(&folder);
    std::thread::scope(|scope| {
        for half in lessons[..30].chunks(15) {
            scope.spawn(move || {
                half.iter().for_each(|it| drop(file.update(&[it.change(Deed::Finished)]).unwrap()))
            });
        }
    });
    let progress = file.read().unwrap();
    assert_eq!(lessons.iter().filter(|it| progress.is_done(it)).count(), 30);
}

#[test]
fn a_file_that_cannot_be_read_is_left_as_it_is() {
    for text in [
        "",
        "{\"version\":1,\"progress\":{\"cour",
        "{\"version\":2,\"progress\":{}}",
        "{\"version\":1,\"progress\":{\"stars\":3}}",
    ] {
        let folder = folder(&[("state/progress.json", text)]);
        let file = file_in(&folder);
        for change in [Change::Checked(Problem::Rescue), Change::Reset] {
            assert!(file.update(&[change]).unwrap_err().brief().contains("damaged"));
        }
        assert_eq!(fs::read_to_string(&file.0).unwrap(), text);
    }
}

/// This text is what users have stored, so it is never changed.
#[test]
fn progress_of_version_1_opens_whole() {
    let text = r#"{ "version": 1, "progress": { "checked": ["rescue"], "rules": ["room < secs"], "courses": { "": {
        "done": ["tempter", "write-tempter", "write-rescue"], "passed": { "dfs": [0] }, "place": ["dfs", 1] } } } }"#;
    let (folder, lessons) = (folder(&[("state/progress.json", text)]), Library::built_in().lessons);
    let progress = file_in(&folder).read().unwrap();
    let done = lessons.iter().filter(|it| progress.is_done(it)).map(|it| it.title.to_string());
    assert!(done.eq(["Tempter of the Bone", "Write Rescue"]));
    assert_eq!(
        (progress.left_in(&lessons[1]), progress.place_in(&lessons[1])),
        (vec![1], Some(Some(1)))
    );
    let reset = file_in(&folder).update(&[Change::Reset]).unwrap();
    assert!(!reset.is_done(&lessons[0]) && reset.formulas == ["room < secs"]);
}
