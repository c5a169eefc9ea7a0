use std::fs;

use tempfile::TempDir;

use crate::{Ran, run_in};

fn check(title: &[u8]) -> Ran {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("m"), "1 2 ra").unwrap();
    let text = [b"[[lesson]]\nfile = 'm'\ntitle = '", title, b"'\n"].concat();
    fs::write(folder.path().join("Lessons.TOML"), text).unwrap();
    run_in(folder.path(), ["lessons", "check", "."], "")
}

#[test]
fn a_lesson_opens_in_any_usual_encoding() {
    for title in [&b"\xc3\xd4\xb9\xac"[..], b"Un \xe9t\xe9", "да".as_bytes()] {
        let ran = check(title);
        assert_eq!(
            (ran.code, &*ran.out, &*ran.err),
            (0, "1 lesson can be opened; 0 faults.\n", "")
        );
    }
}
