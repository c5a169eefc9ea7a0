//! `mark` finds every student and every program, however the class was downloaded.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::sources::{TEMPTER_IN_JAVA, changed};
use crate::{Ran, run_in, tools};

/// A folder with these files in its subfolder `class`.
pub(crate) fn class(files: &[(&str, &dyn AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn zipped(files: &[(&str, &dyn AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// On a kernel without Landlock, the tests that are not about confinement still run.
pub(crate) fn mark(folder: &Path, arguments: &str) -> Ran {
    let ran = run_in(folder, format!("mark {arguments}").split(' '), "");
    if ran.err.contains("no Landlock") {
        mark(folder, &format!("{arguments} --unconfined"))
    } else {
        ran
    }
}

pub(crate) fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn brief(ran: &Ran, fields: &[&str]) -> Vec<String> {
    let brief = |row: &Value| Vec::from_iter(fields.iter().map(|it| row[it].to_string())).join(" ");
    rows(ran).iter().map(|row| brief(row).replace('"', "")).collect()
}

/// These are quick to test, as they fail on the sample.
const ALWAYS_NO: &str = "print('NO')";
const NO_ROUTE: &str = "print('Poor ANGEL has to stay in the prison all his life.')";

fn students(files: &[(&str, &dyn AsRef<[u8]>)], path: &str) -> Vec<String> {
    let ran = mark(class(files).path(), &format!("tempter {path} --json"));
    assert_eq!(ran.code, 0, "{}", ran.err);
    brief(&ran, &["name", "verdict", "file"])
}

#[test]
fn each_platform_gives_one_row_for_each_student() {
    if !tools::has("python3") {
        return;
    }
    let (no, zip) =
        (&ALWAYS_NO, &zipped(&[("hw/main.py", &ALWAYS_NO), ("__MACOSX/._main.py", &"")]));
    let canvas = students(
        &[
            ("oakoz_11_901_a.py", no),
            ("oakoz_11_902_b.py", &NO_ROUTE),
            ("oakoz_12_903_hw.zip", zip),
            ("yewyu_LATE_13_904_main-1.py", &"import util"),
            ("yewyu_LATE_13_905_util-1.py", no),
            ("zed_14_906_essay.pdf", &""),
        ],
        "class",
    );
    assert_eq!(
        canvas,
        [
            "oakoz (11) wrong oakoz_11_901_a.py",
            "oakoz (12) wrong oakoz_12_903_hw.zip/hw/main.py",
            "yewyu wrong yewyu_LATE_13_904_main-1.py",
            "zed null zed_14_906_essay.pdf",
        ]
    );
    let moodle = students(
        &[
            ("Oz Oak_7_assignsubmission_file_/hw.zip", zip),
            ("Oz Oak_7_assignsubmission_onlinetext_/onlinetext.html", &"Sorry"),
        ],
        "class",
    );
    assert_eq!(moodle, ["Oz Oak wrong Oz Oak_7_assignsubmission_file_/hw.zip/hw/main.py"]);
    let blackboard = students(
        &[
            ("L3_oak_attempt_2026-03-01-10-00-00.txt", &"Name: Oz Oak"),
            ("L3_oak_attempt_2026-03-01-10-00-00_a.py", no),
            ("L3_oak_attempt_2026-03-02-10-00-00_a.py", no),
            ("L3_yew_attempt_2026-03-01-11-00-00.txt", &"Name: Yu Yew"),
        ],
        "class",
    );
    assert_eq!(
        blackboard,
        [
            "oak wrong L3_oak_attempt_2026-03-02-10-00-00_a.py",
            "yew null L3_yew_attempt_2026-03-01-11-00-00.txt"
        ]
    );
    let alike = students(&[("cs_2026_001_oz.py", no), ("cs_2026_002_yu.py", no)], "class");
    assert_eq!(alike.len(), 2, "{alike:?}");
}

#[test]
fn a_class_is_found_inside_wrappers_and_a_lone_student_is_not_taken_for_one() {
    if !tools::has("python3") {
        return;
    }
    let no = &ALWAYS_NO;
    let zip = &zipped(&[("week 3\\oz.py", no), ("week 3/yu.zip", &zipped(&[("a.py", no)]))]);
    assert_eq!(
        students(&[("all.zip", zip)], "class/all.zip"),
        ["oz wrong week 3/oz.py", "yu wrong week 3/yu.zip/a.py"]
    );
    assert_eq!(students(&[("all.zip", zip)], "class").len(), 2);
    assert_eq!(
        students(&[("oz/tempter.py", no), ("oz/second.py", &NO_ROUTE)], "class"),
        ["oz wrong oz/tempter.py"]
    );
    assert_eq!(students(&[("homework/oz.py", no)], "class"), ["oz wrong homework/oz.py"]);
    let stems = students(
        &[("oz.py", no), ("oz.pdf", &""), ("Oz.py", no), ("yu.docx", &""), ("grades.csv", &"")],
        "class",
    );
    assert_eq!(stems, ["oz wrong oz.py", "Oz (2) wrong Oz.py", "yu null yu.docx"]);
}

#[test]
fn names_in_gbk_are_read_in_a_zip_and_on_disk() {
    use std::os::unix::ffi::OsStrExt;
    let gbk = b"\xd5\xc5\xc8\xfd.doc";
    let mut zip = zipped(&[("NAME.doc", &"")]);
    while let Some(at) = zip.windows(8).position(|it| it == b"NAME.doc") {
        zip[at..at + 8].copy_from_slice(gbk);
    }
    assert_eq!(students(&[("all.zip", &zip)], "class/all.zip"), ["张三 null 张三.doc"]);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(gbk)), "").unwrap();
    assert_eq!(brief(&mark(folder.path(), "tempter . --json"), &["name"]), ["张三"]);
}

#[test]
fn a_bad_zip_costs_only_its_own_student_and_writes_nothing_outside() {
    if !tools::has("python3") {
        return;
    }
    let deep = (0..5).fold(zipped(&[("a.py", &ALWAYS_NO)]), |zip, _| zipped(&[("in.zip", &zip)]));
    let outside = TempDir::with_prefix("outside").unwrap();
    let escapes = [
        format!("{}/a.py", outside.path().display()),
        format!("../../../..{}/b.py", outside.path().display()),
    ];
    let folder = class(&[
        ("damaged.zip", &"PK"),
        ("deep.zip", &deep),
        ("huge.zip", &zipped(&[("a.py", &vec![b' '; 5 << 20])])),
        ("other.rar", &""),
        ("slip.zip", &zipped(&[(&escapes[0], &ALWAYS_NO), (&escapes[1], &ALWAYS_NO)])),
    ]);
    let ran = mark(folder.path(), "tempter class --json");
    let details = brief(&ran, &["name", "verdict", "detail"]);
    for (row, sign) in details.iter().zip(["damaged or locked", "4 zips", "over 4 MB", "only zips"])
    {
        assert!(row.contains(" null ") && row.contains(sign), "{row}");
    }
    assert!(
        details[4].starts_with("slip wrong") && outside.path().read_dir().unwrap().count() == 0
    );
}

#[test]
fn the_problem_is_found_by_running_and_doubt_gives_no_verdict() {
    if !tools::has("python3") {
        return;
    }
    let right = &changed("tempter --language python --prune parity,count,distance", &[]);
    let (broken, broken_rescue) = (&"def (", &"def ('Poor ANGEL')");
    let folder = class(&[
        ("both/1010.py", &NO_ROUTE),
        ("both/rescue.py", right),
        ("both/generator.py", &"print('2 2 1')"),
        ("broken.py", broken),
        ("differ/again.py", &ALWAYS_NO),
        ("differ/tempter.py", right),
        ("half/a.py", &ALWAYS_NO),
        ("half/b.py", broken_rescue),
        ("other.py", &NO_ROUTE),
        ("silent.py", &"pass"),
        ("unsure/a.py", &ALWAYS_NO),
        ("unsure/b.py", broken),
    ]);
    let ran = mark(folder.path(), "tempter class --json --timeout 20");
    assert_eq!(
        brief(&ran, &["name", "verdict", "file"]),
        [
            "both pass both/rescue.py",
            "broken compile-error broken.py",
            "differ null differ",
            "half wrong half/a.py",
            "other null other.py",
            "silent wrong silent.py",
            "unsure null unsure",
        ]
    );
    assert!(ran.code == 0 && ran.out.contains("differ/again.py: wrong; differ/tempter.py: pass"));
    fs::remove_dir_all(folder.path().join("class/differ")).unwrap();
    let both = brief(
        &mark(folder.path(), "class --json --timeout 20 --csv marks.csv"),
        &["name", "problem", "verdict"],
    );
    assert_eq!(
        both[..4],
        ["both tempter pass", "both rescue wrong", "broken tempter null", "broken rescue null"]
    );
    let sheet = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(
        sheet.lines().count() == 7
            && sheet.contains("\"tempter verdict\"")
            && sheet.contains("\"rescue verdict\"")
    );
}

#[test]
fn projects_of_several_files_are_built() {
    if !tools::has("g++") || !tools::has("javac") {
        return;
    }
    let says_no = "#include <cstdio>\nvoid answer() { puts(\"NO\"); }";
    let utf16 = Vec::from_iter(
        "\u{feff}#include <tchar.h>\n#include <SDKDDKVer.h>"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let studio = "#include \"StdAfx.h\"\nint _tmain(int, _TCHAR**) { int n, t; char row[9];\n\
        scanf_s(\"%d%*d%d %s %d\", &n, &t, row, 9, &n); printf_s(row[0] == 'S' && t == 5 ? \"NO\" : \"\"); }";
    let (dog, _) = TEMPTER_IN_JAVA.split_once("  static char").unwrap();
    let folder = class(&[
        ("headers/src/main.cpp", &"#include \"answer.h\"\nint main() { answer(); }"),
        ("headers/include/answer-1.h", &"void answer();"),
        ("headers/lib/answer.cpp", &says_no),
        ("included/main.cpp", &"#include \"part.cpp\"\nint main() { answer(); }"),
        ("included/part.cpp", &says_no),
        ("included/scratch.cpp", &"not code at all"),
        (
            "java/src/homework/Dog.java",
            &format!("{dog} public static void main(String[] a) {{ Says.no(); }} }}"),
        ),
        (
            "java/src/homework/Other.java",
            &"package homework; class Says { static void no() { System.out.println(\"NO\"); } }",
        ),
        ("studio/main.cpp", &studio),
        ("studio/stdafx.cpp", &"#include \"stdafx.h\""),
        ("studio/stdafx.h", &utf16),
    ]);
    // With no problem given, a verdict shows that the program was built and printed its answer.
    let rows = brief(&mark(folder.path(), "class --json --timeout 20"), &["verdict", "file"]);
    assert_eq!(
        Vec::from_iter(rows.iter().step_by(2)),
        [
            "wrong headers/src/main.cpp",
            "wrong included/main.cpp",
            "wrong java/src/homework/Dog.java",
            "wrong studio/main.cpp"
        ]
    );
}

#[test]
fn a_resubmission_is_built_from_the_newest_version_of_each_file() {
    if !tools::has("python3") || !tools::has("g++") {
        return;
    }
    let (imports, crashes) = (&"import maze", &"print('NO')\nexit(3)");
    let main = &"#include <cstdio>\n#include \"end.h\"\nint main() { puts(\"NO\"); return END; }";
    let (ends_well, ends_badly) = (&"#define END 0", &"#define END 3");
    let folder = class(&[
        ("cy_11_901_main.py", imports),
        ("cy_11_902_maze.py", crashes),
        ("cy_11_903_maze-1.py", &ALWAYS_NO),
        ("di_12_904_main-1.cpp", main),
        ("di_12_905_end.h", ends_badly),
        ("di_LATE_12_1001_end-1.h", ends_well),
        ("di_LATE_12_1002_main-2.cpp", main),
        ("ed_13_906_tempter.py", &ALWAYS_NO),
        ("ed_13_907_rescue.py", &NO_ROUTE),
        ("ed_13_908_rescue-1.py", &NO_ROUTE),
        ("fi_14_909_main.cpp", &main.replace("end.h", "part-1.h\"\n#include \"part-2.h")),
        ("fi_14_910_part-1.h", &""),
        ("fi_14_911_part-2.h", ends_well),
        ("L3_gil_attempt_2026-03-01-10-00-00_main.py", imports),
        ("L3_gil_attempt_2026-03-01-10-00-00_maze.py", &ALWAYS_NO),
        ("L3_gil_attempt_2026-03-02-10-00-00_maze.py", crashes),
    ]);
    let ran = mark(folder.path(), "tempter class --json --timeout 20");
    assert_eq!(
        brief(&ran, &["name", "verdict"]),
        ["cy null", "di null", "ed wrong", "fi wrong", "gil null"]
    );
    for part in [
        "main.py: crash; with cy_11_903_maze-1.py: wrong",
        "main-1.cpp: crash",
        "main-2.cpp: wrong",
        r#""ed_13_906_tempter.py","outcome":"wrong""#,
        "main.py: wrong; with L3_gil_attempt_2026-03-02-10-00-00_maze.py: crash",
    ] {
        assert!(ran.out.contains(part), "{part}: {}", ran.out);
    }
}

#[test]
fn a_folder_that_may_hold_several_students_names_them_and_says_what_to_do() {
    if !tools::has("python3") {
        return;
    }
    let folder = class(&[
        ("oak/main.py", &ALWAYS_NO),
        ("late/ash/main.py", &ALWAYS_NO),
        ("late/fir/main.py", &ALWAYS_NO),
        ("2班/王五.py", &ALWAYS_NO),
        ("2班/赵六.py", &"print('NO')\nexit(3)"),
    ]);
    let table = mark(folder.path(), "tempter class --csv marks.csv").out;
    for text in [table, fs::read_to_string(folder.path().join("marks.csv")).unwrap()] {
        for part in [
            "late/ash/main.py: wrong",
            "late/fir/main.py: wrong",
            "mark late by itself",
            "2班/赵六.py: crash",
            "mark 2班 by itself",
        ] {
            assert!(text.contains(part) && !text.contains("mark oak"), "{part}: {text}");
        }
    }
}

#[test]
fn files_named_after_a_student_and_a_problem_make_one_row() {
    if !tools::has("python3") {
        return;
    }
    for [tempter, rescue] in [["tempter", "rescue"], ["1010", "1242"]] {
        let folder = class(&[
            (&format!("elm_{tempter}/main.py"), &"import maze"),
            (&format!("elm_{tempter}/maze.py"), &ALWAYS_NO),
            (&format!("elm_{rescue}/main.py"), &"import maze"),
            (&format!("elm_{rescue}/maze.py"), &NO_ROUTE),
            (&format!("oak_{tempter}.py"), &ALWAYS_NO),
            (&format!("oak_{rescue}.py"), &NO_ROUTE),
            ("notes.txt", &""),
        ]);
        let ran = mark(folder.path(), "class --json");
        assert_eq!(
            brief(&ran, &["name", "verdict"]),
            ["elm wrong", "elm wrong", "oak wrong", "oak wrong"]
        );
        assert!(ran.err.contains("notes.txt is taken for no student's file"));
    }
    let numbered = students(&[("s_1010.py", &""), ("s_1011.py", &""), ("s_1012.py", &"")], "class");
    assert!(numbered[0].starts_with("s_1010 "), "{numbered:?}");
}
