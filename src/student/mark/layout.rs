//! Whose a file or folder is, by the name that a learning platform has given it.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::maze::Problem;

/// Each pattern has the student's `name`. It may have an `id` that tells namesakes apart, an
/// `attempt`, the `serial` number of an upload, and the name that the student gave the `file`.
const LAYOUTS: [(&str, &str); 3] = [
    (
        "Blackboard",
        r"^[^_]*_(?<name>.+?)_(?:attempt|尝试)_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$",
    ),
    ("Moodle", r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$"),
    (
        "Canvas",
        r"^(?<name>[^_]*)_(?:(?:LATE|late)_)?(?<id>\d{2,})_(?:(?<serial>\d{3,})_(?<file>.+)|text\.html|link\.html)$",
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
/// The two problems have these numbers on HDU and ZOJ.
const NUMBERS: [&str; 4] = ["1010", "2110", "1242", "1649"];
/// These are the names of a teacher's documents.
const DOCUMENTS: [&str; 8] =
    ["notes", "rubric", "instructions", "roster", "grades", "marks", "说明", "名单"];
/// These are for the folder of a whole class.
const CLASS: [&str; 9] =
    ["class", "hw", "homework", "assignment", "submissions", "download", "lab", "作业", "班"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Owner {
    pub name: String,
    pub id: String,
    /// Where this lies among the student's files. It is empty for the student's whole folder.
    pub path: Vec<String>,
    /// `None` unless the platform keeps a file that is handed in again beside the old one.
    pub upload: Option<Upload>,
}

/// A file or a zip as it was handed in. Later ones are greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Upload {
    pub attempt: String,
    serial: u64,
    pub name: String,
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
        let (attempt, serial) = (part("attempt"), part("serial").and_then(|it| it.parse().ok()));
        // Only Canvas has no word of its own, so `hdu_1010_2023001_ann.cpp` fits it by chance.
        let is_by_chance = serial.is_some() && names_work(&name);
        let upload = part("file").filter(|_| attempt.is_some() || serial.is_some()).map(|name| {
            Upload { attempt: attempt.unwrap_or_default(), serial: serial.unwrap_or(0), name }
        });
        (!is_by_chance).then_some(Self { name, id, path, upload })
    }

    /// A folder is a student, and so are the loose files with one stem. The problem's name is no
    /// part of the student's, and nor is its number if the class `has_numbers`.
    pub(super) fn by_stem(name: &str, is_folder: bool, has_numbers: bool) -> Self {
        let whole = if is_folder { name } else { stem(name) };
        let student = without_problem(whole, has_numbers).unwrap_or(whole.into());
        let path = if student == name && is_folder { Vec::new() } else { vec![name.into()] };
        Self { name: student, path, ..Self::default() }
    }
}

/// `oak_rescue`, `OakRescue` and `HDU1242 oak` give `oak` or `Oak`. `None` if it names no problem.
pub(super) fn without_problem(name: &str, has_numbers: bool) -> Option<String> {
    const SEPARATORS: [char; 5] = ['_', '-', ' ', '.', '+'];
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i:hdu|zoj)[-_ ]?(\d+)|[A-Z]?[a-z]+|[A-Z]+|\d+").expect("it is tested")
    });
    let problem = WORDS.captures_iter(name).find_map(|found| {
        let word = found.get(0)?;
        let is_problem = match found.get(1) {
            Some(number) => NUMBERS.contains(&number.as_str()),
            None => {
                Problem::ALL.iter().any(|it| it.name().eq_ignore_ascii_case(word.as_str()))
                    || has_numbers && NUMBERS.contains(&word.as_str())
            }
        };
        is_problem.then_some(word)
    })?;
    let rest =
        [name[..problem.start()].trim_end_matches(SEPARATORS), &name[problem.end()..]].concat();
    let rest = rest.trim_matches(SEPARATORS);
    (!rest.is_empty()).then(|| without_problem(rest, has_numbers).unwrap_or(rest.into()))
}

pub(super) fn stem(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// `HDU-1010.cpp` gives `hdu`.
fn letters(name: &str) -> String {
    stem(name).to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

pub(super) fn names_work(name: &str) -> bool {
    WORK.contains(&letters(name).as_str()) || NUMBERS.contains(&stem(name))
}

pub(super) fn names_class(name: &str) -> bool {
    CLASS.contains(&letters(name).as_str())
}

pub(super) fn names_teachers_document(name: &str) -> bool {
    DOCUMENTS.contains(&stem(name).to_lowercase().as_str())
        || name.to_lowercase().starts_with("readme")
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
            ("Ma In_12_assignsubmission_file_", "Ma In", ""),
            ("Lab 3_b_attempt_2026-03-01-10-00-59.txt", "b", "2026-03-01-10-00-59"),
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

    #[test]
    fn the_problem_is_no_part_of_a_name() {
        for (name, student) in [
            ("oak_rescue.cpp", "oak"),
            ("Tempter - oak.zip", "oak"),
            ("OakRescue.java", "Oak"),
            ("07_HDU1242_rescue_张三.c", "07_张三"),
            ("petrescuelena.c", "petrescuelena"),
            ("cs_1010.c", "cs_1010"),
            ("rescue.c", "rescue"),
        ] {
            assert_eq!(Owner::by_stem(name, false, false).name, student);
        }
    }
}
