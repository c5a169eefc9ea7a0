use std::fs;
use std::path::Path;

use super::folder;
use crate::files::{OutputError, OutputFile};

fn claim(path: &Path, force: bool) -> Result<OutputFile, OutputError> {
    OutputFile::claim(path, &[], force, |bytes| bytes.starts_with(b"ours"))
}

#[test]
fn only_our_own_or_an_empty_file_is_replaced_without_force() {
    let folder = folder(&[("ours", "ours 1"), ("empty", ""), ("theirs", "marks")]);
    for (name, force, existed) in [
        ("ours", false, true),
        ("empty", false, false),
        ("new", false, false),
        ("theirs", true, true),
    ] {
        let path = folder.path().join(name);
        assert_eq!(claim(&path, false).is_err(), force);
        let file = claim(&path, force).unwrap();
        assert_eq!(file.exists(), existed);
        file.write(b"first").and_then(|()| file.write(b"second")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        file.remove().and_then(|()| file.remove()).unwrap();
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_file_that_is_saved_during_the_work_is_neither_replaced_nor_removed() {
    let folder = folder(&[("ours", "ours")]);
    for path in ["ours", "new"].map(|name| folder.path().join(name)) {
        let file = claim(&path, false).unwrap();
        fs::write(&path, "marks").unwrap();
        assert!(file.write(b"ours").is_err() && file.remove().is_err());
        assert_eq!(fs::read(&path).unwrap(), b"marks");
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_refused_under_any_name_and_a_device_is_only_written_to() {
    let folder = folder(&[("in", "ours"), ("sub/other", "")]);
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("in", path("soft")).unwrap();
    fs::hard_link(path("in"), path("hard")).unwrap();
    for name in ["in", "sub/../in", "soft", "hard"] {
        let claimed = OutputFile::claim(&path(name), &[path("soft")], true, |_| true);
        assert!(
            matches!(claimed, Err(OutputError::Protected(why)) if why.contains("input")),
            "{name}"
        );
    }
    let socket = std::os::unix::net::UnixListener::bind(path("socket")).unwrap();
    claim(&path("socket"), false).unwrap().remove().unwrap();
    assert!(path("socket").exists());
    drop(socket);
    claim("/dev/null".as_ref(), false).unwrap().write(b"ours").unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_replaced_file_keeps_its_acl_and_attributes_and_gains_none_from_its_folder() {
    /// The owner may write, this user and the mask may read, and nobody else may do anything.
    fn acl(user: u32) -> Vec<u8> {
        let none = u32::MAX;
        let entries = [(1, 6, none), (2, 4, user), (4, 0, none), (16, 4, none), (32, 0, none)];
        let words = entries.into_iter().flat_map(|(tag, rights, id)| [tag | rights << 16, id]);
        [2].into_iter().chain(words).flat_map(u32::to_le_bytes).collect()
    }
    let folder = folder(&[("shared", "ours"), ("private", "ours")]);
    let [shared, private] = ["shared", "private"].map(|name| folder.path().join(name));
    xattr::set(&shared, "system.posix_acl_access", &acl(1234)).unwrap();
    xattr::set(&shared, "user.comment", b"week 3").unwrap();
    xattr::set(folder.path(), "system.posix_acl_default", &acl(5678)).unwrap();
    let access = |path: &Path| {
        let values = ["system.posix_acl_access", "user.comment"].map(|it| xattr::get(path, it));
        (values.map(Result::unwrap), path.metadata().unwrap().permissions())
    };
    for path in [shared, private] {
        let before = access(&path);
        claim(&path, false).unwrap().write(b"new").unwrap();
        assert_eq!((access(&path), fs::read(&path).unwrap()), (before, b"new".into()));
    }
}
