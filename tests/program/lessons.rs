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
fn check_warns_only_if_the_encoding_was_a_guess() {
    for (title, warning) in [
        (&b"\xd0\xa1\xc3\xa8"[..], ""),
        ("Un été".as_bytes(), ""),
        ("да".as_bytes(), ":3: read as UTF-8, `да`, but it could be GBK, `写邪`"),
        (b"\xc3\xa8", ":3: read as GBK, `猫`, but it could be UTF-8, `è`"),
    ] {
        let ran = check(title);
        assert_eq!((ran.code, ran.out.as_str()), (0, "1 lesson can be opened; 0 faults.\n"));
        let is_as_expected = ran.err.contains(warning) && ran.err.is_empty() == warning.is_empty();
        assert!(is_as_expected, "{}", ran.err);
    }
}
