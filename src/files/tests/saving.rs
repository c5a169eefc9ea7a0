use std::fs;
use std::path::Path;

use super::folder;
use crate::files::{LastSeen, SaveError, SavePlan};
use crate::maze::Puzzle;
use crate::testing::puzzle;

fn seen(index: usize, case: &Puzzle) -> LastSeen {
    LastSeen { case: case.clone(), index, stamp: None, had_twin: false }
}

/// Saves `new` in place of `old`, which was the file's second case when it was opened.
fn save(path: &Path, old: &str, new: &str) -> Result<usize, String> {
    let plan = SavePlan::in_place("m".into(), path.into(), puzzle(new), seen(1, &puzzle(old)));
    plan.and_then(|plan| plan.carry_out().map(|_| plan.index)).map_err(|refusal| match refusal {
        SaveError::NeedsNewFile(why) => why,
        SaveError::Failed(error) => panic!("{error}"),
    })
}

#[test]
fn the_edited_case_is_found_by_its_content() {
    for (now, after) in [
        ("1 2 ra\n1 3 r.a\n1 2 ar\n", Ok((1, "1 2 ra\n1 3 rxa\n1 2 ar\n"))),
        ("1 1 a\n1 2 ra\n1 3 r.a\n", Ok((2, "1 1 a\n1 2 ra\n1 3 rxa\n"))),
        ("1 3 r.a\n1 2 ar\n", Ok((0, "1 3 rxa\n1 2 ar\n"))),
        ("1 3 r.a\n1 3 r.a\n1 3 r.a\n", Err("an identical one")),
        ("1 2 ra\n1 3 r.a\n1 3 r.a\n", Err("an identical one")),
        ("1 2 ra\n1 2 ra\n1 3 r.a\n", Ok((2, "1 2 ra\n1 2 ra\n1 3 rxa\n"))),
        ("1 3 r.a\n1 2 r\nbroken", Ok((0, "1 3 rxa\n1 2 r\nbroken"))),
        ("1 2 ra\n1 3 r#a\n", Err("no longer in it")),
        ("1 3 1 S.D\n", Err("no longer in it")),
        ("1 3\nS.E\n", Err("in its format")),
        ("r.a\n", Err("in its format")),
    ] {
        let folder = folder(&[("m", now)]);
        let path = folder.path().join("m");
        match (save(&path, "1 3 r.a", "1 3 rxa"), after) {
            (Ok(index), Ok(after)) => {
                assert_eq!((index, &*fs::read_to_string(path).unwrap()), after)
            }
            (Err(why), Err(cause)) => {
                assert!(why.contains(cause), "{why}");
                assert_eq!(fs::read_to_string(path).unwrap(), now);
            }
            (outcome, _) => panic!("{now}: {outcome:?}"),
        }
    }
}

#[test]
fn a_file_that_changes_after_the_question_is_left_alone() {
    let folder = folder(&[("m", "1 2 ra")]);
    let path = folder.path().join("m");
    let plan =
        SavePlan::in_place("m".into(), path.clone(), puzzle("1 2 ar"), seen(0, &puzzle("1 2 ra")));
    fs::write(&path, "1 3 r.a").unwrap();
    assert!(plan.unwrap().carry_out().is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "1 3 r.a");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    #[test]
    fn links_are_followed_and_the_permissions_and_the_owner_are_kept() {
        let folder = folder(&[("m", "1 2 ra")]);
        let [file, link, dangling] = ["m", "link", "dangling"].map(|name| folder.path().join(name));
        symlink("m", &link).unwrap();
        symlink("new", &dangling).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        // Only an administrator can give a file away. For anyone else it stays their own.
        let _ = chown(&file, Some(4321), Some(4321));
        let about = || file.metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
        let before = about();
        save(&link, "1 2 ra", "1 2 ar").unwrap();
        save(&dangling, "1 2 ra", "1 2 ar").unwrap();
        assert!(link.is_symlink() && dangling.is_symlink());
        assert_eq!((about(), fs::read_to_string(&file).unwrap()), (before, "1 2 ar".into()));
        assert_eq!(fs::read_to_string(folder.path().join("new")).unwrap(), "1 2\nar\n");
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    }

    #[test]
    fn a_read_only_file_or_one_with_hard_links_is_not_replaced() {
        let folder = folder(&[("locked", "1 2 ra"), ("linked", "1 2 ra")]);
        let [locked, linked, twin] =
            ["locked", "linked", "twin"].map(|name| folder.path().join(name));
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
        fs::hard_link(&linked, &twin).unwrap();
        for (path, cause) in [(&locked, "may not write"), (&linked, "hard links")] {
            assert!(save(path, "1 2 ra", "1 2 ar").unwrap_err().contains(cause));
            assert_eq!(fs::read_to_string(path).unwrap(), "1 2 ra");
        }
        let claim = |path| crate::files::OutputFile::claim(path, &[], true, |_| true);
        assert!(claim(&locked).is_err());
        claim(&linked).unwrap().write(b"picture").unwrap();
        assert_eq!(fs::read(twin).unwrap(), b"picture");
    }
}
