//! Whose a file or folder is, by the name that a learning platform has given it.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Each pattern has the student's `name`. It may have an `id` that tells namesakes apart, an
/// `attempt`, and the name that the student gave the `file`.
const LAYOUTS: [(&str, &str); 3] = [
    (
        "Blackboard",
        r"^[^_]*_(?<name>.+?)_(?:attempt|尝试)_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$",
    ),
    ("Moodle", r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$"),
    (
        "Canvas",
        r"^(?<name>[^_]*)_(?:(?:LATE|late)_)?(?<id>\d{2,})_(?:\d{3,}_(?<file>.+)|text\.html|link\.html)$",
    ),
];

/// The names that people give to a program or its parts, and never to a student.
const WORK: [&str; 26] = [
    "a",
    "b",
    "hdu",
    "zoj",
    "main",
    "src",
    "source",
    "include",
    "code",
    "solution",
    "tempter",
    "rescue",
    "maze",
    "dfs",
    "bfs",
    "util",
    "utils",
    "helper",
    "stdafx",
    "pch",
    "targetver",
    "debug",
    "release",
    "test",
    "源",
    "代码",
];
/// The same for the folder of a whole class.
const CLASS: [&str; 9] =
    ["class", "hw", "homework", "assignment", "submissions", "download", "lab", "作业", "班"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Owner {
    pub name: String,
    pub id: String,
    /// Where this lies among the student's files. It is empty for the student's whole folder.
    pub path: Vec<String>,
}

impl Owner {
    /// `None` if no platform names things like this.
    pub(super) fn by_platform(name: &str) -> Option<Self> {
        static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
            LAYOUTS.map(|(_, pattern)| Regex::new(pattern).expect("it is tested"))
        });
        let found = PATTERNS.iter().find_map(|pattern| pattern.captures(name))?;
        let part = |part| found.name(part).map(|it| it.as_str().to_owned());
        let id = part("id").unwrap_or_default();
        // Canvas leaves out a name that has no Latin letters.
        let name = part("name").filter(|it| !it.is_empty()).unwrap_or(id.clone());
        let path = part("attempt").into_iter().chain(part("file")).collect();
        (!names_work(&name)).then_some(Self { name, id, path })
    }

    /// A folder is a student, and so are the loose files with one stem.
    pub(super) fn by_stem(name: &str, is_folder: bool) -> Self {
        match is_folder {
            true => Self { name: name.into(), ..Self::default() },
            false => Self { name: stem(name).into(), id: String::new(), path: vec![name.into()] },
        }
    }
}

fn stem(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// `HDU-1010.cpp` gives `hdu`.
fn letters(name: &str) -> String {
    stem(name).to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

pub(super) fn names_work(name: &str) -> bool {
    WORK.contains(&letters(name).as_str()) || ["1010", "2110", "1242", "1649"].contains(&stem(name))
}

pub(super) fn names_class(name: &str) -> bool {
    CLASS.contains(&letters(name).as_str())
}

#[cfg(test)]
mod tests {
    use super::Owner;

    #[test]
    fn each_platform_gives_the_student_and_the_original_name() {
        for (name, student, path) in [
            ("oakoz_LATE_77_9001_my_maze-1.cpp", "oakoz", "my_maze-1.cpp"),
            ("_4711_9001_a.py", "4711", "a.py"),
            ("oakoz_77_text.html", "oakoz", ""),
            ("Oz Oak_12_assignsubmission_file_", "Oz Oak", ""),
            ("Oz Oak_12_assignsubmission_file", "Oz Oak", ""),
            ("张三_12_assignsubmission_file_a_b.cpp", "张三", "a_b.cpp"),
            ("Lab 3_o_oak_attempt_2026-03-01-10-00-59_a.c", "o_oak", "2026-03-01-10-00-59/a.c"),
            ("Lab 3_oak_attempt_2026-03-01-10-00-59.txt", "oak", "2026-03-01-10-00-59"),
        ] {
            let owner = Owner::by_platform(name).unwrap();
            assert_eq!((owner.name.as_str(), owner.path.join("/").as_str()), (student, path));
        }
        for name in ["ann.cpp", "20231010_B.cpp", "hdu_1010_2023001_ann.cpp"] {
            assert_eq!(Owner::by_platform(name), None, "{name}");
        }
    }
}
