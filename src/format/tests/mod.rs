mod ambiguity;
mod brought;
mod edges;
mod encodings;
mod spaces;
mod splicing;
mod tables;

use std::fs;
use std::io::{self, Read};

use proptest::prelude::*;

use super::{Diagnostic, Reader, TextLines, judge_input};
use crate::dice::Dice;
use crate::maze::{Problem, Puzzle};
use crate::testing::{puzzle, puzzles, seeded};

/// Hands out its bytes a few at a time.
struct Chunked<'a>(&'a [u8], Dice);

impl Read for Chunked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.pick(&[1, 2, 3, 7, 64]).unwrap().min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn read(input: impl Read) -> (Vec<Result<Puzzle, Diagnostic>>, u64) {
    let mut reader = Reader::new(input);
    (reader.by_ref().collect(), reader.warning_count())
}

fn fault(input: impl Read) -> String {
    read(input).0.pop().unwrap().unwrap_err().to_string()
}

/// The cases in a random mix of the spellings that are read without comment.
fn respelled(cases: &[Puzzle], dice: &mut Dice) -> Vec<u8> {
    let mut pick = |choices: &[&'static str]| dice.pick(choices).unwrap();
    let newline = pick(&["\n", "\r\n", "\r", " \n\n", "\t\r\n", "\u{3000}\n,,\n", " "]);
    let (indent, quote) = (pick(&["", "", "  ", "\t", "\u{a0}"]), pick(&["", "", "\""]));
    let between = pick(&["", "", "", " ", "\t", ",", ";", ", ", "\u{3000}"]);
    let (letters, width) = (pick(&["same", "lower", "upper"]), pick(&["half", "half", "full"]));
    let wall = pick(&["X", "#"]);
    let mut text = String::new();
    for case in cases {
        for (number, line) in case.to_string().lines().enumerate() {
            let line = if case.problem() == Problem::Tempter {
                line.replace('X', wall)
            } else {
                line.into()
            };
            let cells: Vec<String> = match number {
                0 => line.split(' ').map(String::from).collect(),
                _ if between.is_empty() => vec![line],
                _ => line.chars().map(String::from).collect(),
            };
            let cells: Vec<String> =
                cells.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
            text += &format!(
                "{indent}{}{newline}",
                cells.join(if between.is_empty() { " " } else { between })
            );
        }
        if case.problem() == Problem::Rescue && pick(&["", "0 0"]) == "0 0" {
            text += &format!("0 0{newline}");
        }
    }
    text +=
        if cases[0].problem() == Problem::Tempter { pick(&["", "0 0 0", "0 0 0\n"]) } else { "" };
    text += pick(&["", "\x1a"]);
    let text: String = text
        .chars()
        .map(|c| match letters {
            "lower" => c.to_ascii_lowercase(),
            "upper" => c.to_ascii_uppercase(),
            _ => c,
        })
        .map(|c| {
            if width == "full" && c.is_ascii_graphic() {
                char::from_u32(c as u32 + 0xfee0).unwrap()
            } else {
                c
            }
        })
        .collect();
    let marked = format!("\u{feff}{text}");
    match pick(&["utf8", "utf8", "bom", "le", "be"]) {
        "utf8" => text.into(),
        "bom" => marked.into(),
        "le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn nearly_a_maze() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "1", "2", "3", "0", "-", " ", " ", "\n", "\n", "\r", "S", "D", "a", "r", ".", "x", "X",
        "#", "…", ",", "Ｓ", "\u{feff}", "1 2\n", "2 2 1\n",
    ];
    let piece = prop_oneof![20 => prop::sample::select(pieces.to_vec()).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn writing_then_reading_is_the_identity(cases in puzzles()) {
        prop_assert_eq!(read(judge_input(&cases).as_bytes()), (cases.into_iter().map(Ok).collect(), 0));
    }

    #[test]
    fn any_accepted_spelling_in_any_chunks_gives_the_clean_puzzles(cases in puzzles(), seed: u64) {
        let bytes = respelled(&cases, &mut Dice::new(seed));
        let expected = (cases.into_iter().map(Ok).collect(), 0);
        prop_assert_eq!(&read(&bytes[..]), &expected, "{:?}", String::from_utf8_lossy(&bytes));
        prop_assert_eq!(&read(Chunked(&bytes, Dice::new(seed))), &expected);
    }

    #[test]
    fn utf8_reads_alike_in_any_chunks_and_faults_are_printable(bytes in prop_oneof![any::<Vec<u8>>(), nearly_a_maze()], seed: u64) {
        let whole = read(&bytes[..]);
        let chunked = read(Chunked(&bytes, Dice::new(seed)));
        // Another encoding is guessed from as much as has arrived.
        prop_assert!(chunked == whole || str::from_utf8(&bytes).is_err());
        if let Some(Err(fault)) = whole.0.last() {
            prop_assert!(fault.render("f").chars().all(|c| c == '\n' || !c.is_control()));
        }
    }

    #[test]
    fn a_lost_or_doubled_row_or_block_is_never_read(cases in puzzles(), seed: u64) {
        let mut dice = Dice::new(seed);
        let mut lines: Vec<String> = judge_input(&cases).lines().map(String::from).collect();
        let row = dice.between(1, cases[0].grid().rows());
        match dice.below(4) {
            0 => drop(lines.remove(row)),
            1 => lines.insert(row, lines[row].clone()),
            2 => lines[row].push('.'),
            _ => drop(lines[row].pop()),
        }
        prop_assert!(read(lines.join("\n").as_bytes()).0[0].is_err());
    }
}

#[test]
fn untidy_inputs_mean_what_they_say() {
    for (untidy, clean, warnings) in [
        ("Case 1: 1 2\nra", "1 2 ra", 1),
        ("Input 2 4 r… …a Output 4", "2 4 r... ...a", 3),
        ("输入：1 2 1\nSD", "1 2 1 SD", 1),
        ("<pre>1 2\nra", "1 2 ra", 0),
        ("At 12:30 2024\n1\t2\nr\t\ta", "1 2 ra", 1),
        ("1 2 1 SD 0 0 0\n输入：1 2\nra", "1 2 1 SD", 1),
        ("1 2 1 SD 0 0 0\nint d[] = {0, 1, 0, -1};", "1 2 1 SD", 0),
        ("Views: 1,234\nA title\n\nMore\n1 2\nra", "1 2 ra", 1),
        ("2 2 1\nSD ..\n", "2 2 1 SD ..", 0),
        ("2 2 1\nSD\n.. 0 0 0", "2 2 1 SD ..", 0),
        ("1 3\n,r,。,a,,\n", "1 3 r.a", 0),
        ("1 4\nr…a", "1 4 r..a", 1),
        ("1 4 3\nS#XD", "1 4 3 SXXD", 1),
        ("2 3\nrxa\n.X.", "2 3 rxa .x.", 1),
        ("1 6\nr....a\n\n# Case x\n", "1 6 r....a", 1),
    ] {
        assert_eq!(read(untidy.as_bytes()), (vec![Ok(puzzle(clean))], warnings), "{untidy}");
    }
    assert_eq!(read(&b"\xdcbung\n1\xa02\nra"[..]), (vec![Ok(puzzle("1 2 ra"))], 1));
    assert_eq!(read(&b"1\xa04\xa03\nS\x85D"[..]), (vec![Ok(puzzle("1 4 3 S..D"))], 1));
    assert_eq!(read(" \n\n".as_bytes()), (vec![], 0));
}

#[test]
fn ambiguous_inputs_are_refused_where_they_go_wrong() {
    for (input, start) in [
        ("4 2\nr . . .\n. . . a", "2:1: case 1: the row has 4 blocks, not 2"),
        ("4 1\nr .\n. a", "2:1: case 1: the row has 2 blocks, not 1"),
        ("2 3 r. ..a", "1:5: case 1: the row has 2 blocks, not 3"),
        ("1 2 1 SD .. 0 0 0", "1:10: case 1: a row too many"),
        ("1 3\n\nr.a\n\n..o\n", "5:1: case 1: a row too many"),
        ("1 3\nr…a", "2:2: case 1: the row is ambiguous"),
        ("1 2 3 4\nra", "1:1: case 1: a header has two or three"),
        ("1 2 -1\nSD", "1:1: case 1: T must not be negative"),
        ("1 2 99999999999999999999999999999999999999999\nSD", "1:1: case 1: T is over the limit"),
        ("33 2 1\n", "1:1: case 1: a side is over the limit of 32"),
        ("1 2 1\nra", "2:1: case 1: `r` is a Rescue symbol"),
        ("１ ３\nｒ迷ａ", "2:2: case 1: `迷` (U+8FF7) is not a Rescue symbol"),
        ("1\t3\na\t\t.\tr", "2:2: case 1: an empty cell"),
        ("1\t3\na\t\tr", "2:2: case 1: an empty cell"),
        ("2,3\n,a,#,r\n.,.,.,", "3:1: case 1: an empty cell"),
        ("2 2 3\n,SX\nD.\n", "3:1: case 1: an empty cell"),
        ("2 2 3\nSX\n,D.\n", "3:2: case 1: an empty cell"),
        ("1 2 1.5\nSD", "1:1: case 1: what follows these two numbers"),
        ("1,234\n1 2\nra", "1:1: case 1: these numbers are read as a header"),
        ("title\n0 0 0\n", "1:1: found no maze"),
    ] {
        assert!(
            fault(input.as_bytes()).starts_with(start),
            "{input:?}: {}",
            fault(input.as_bytes())
        );
    }
}

#[test]
fn endless_input_is_refused() {
    assert!(fault(io::repeat(0)).contains("binary"));
    assert!(fault(io::repeat(b'.')).contains("32 MiB"));
    assert!(fault(io::repeat(b'\n')).contains("goes on and on"));
    assert_eq!(
        read("1 2 1 SD 0 0 0".as_bytes().chain(io::repeat(b'\n'))).0,
        [Ok(puzzle("1 2 1 SD"))]
    );
}

#[test]
fn every_character_is_placed_as_counting_from_the_start_would() {
    let text = format!("a\r\n\n{}\né\n", "迷x".repeat(700));
    let lines = TextLines::new(text.clone());
    for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
        let before: Vec<&str> = text[..offset].split('\n').collect();
        let found = Diagnostic::in_text(&lines, offset..offset + 1, "", "");
        assert_eq!(
            (found.line(), found.column()),
            (before.len() as u64, before[before.len() - 1].chars().count() + 1)
        );
    }
}

#[test]
fn no_two_files_depend_on_each_other() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/format");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut left: Vec<(String, String)> = files
        .filter_map(|it| Some((it.file_stem()?.to_str()?.into(), fs::read_to_string(it).ok()?)))
        .collect();
    assert!(left.len() > 20);
    let imports = |code: &str, name: &str| {
        let mut paths = code.lines().filter_map(|line| line.strip_prefix("use super::"));
        paths.any(|path| {
            path.split("::").next().unwrap().split(['{', '}', ',', ' ', ';']).any(|it| it == name)
        })
    };
    while let Some(lowest) =
        left.iter().position(|(_, code)| !left.iter().any(|it| imports(code, &it.0)))
    {
        left.remove(lowest);
    }
    assert_eq!(left.iter().map(|it| &*it.0).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_long_line_is_clipped_around_the_caret() {
    let input = format!("1 201\nr{}\x1b{}a", ".".repeat(99), ".".repeat(99));
    insta::assert_snapshot!(read(input.as_bytes()).0[0].clone().unwrap_err().render("a\x07.txt"));
}

/// The input is these cases. Returns its warnings.
#[track_caller]
fn reads_as(input: &str, clean: &[&str]) -> String {
    let mut reader = Reader::new(input.as_bytes());
    let cases: Vec<_> = clean.iter().map(|text| Ok(puzzle(text))).collect();
    assert_eq!(reader.by_ref().collect::<Vec<_>>(), cases, "{input}");
    reader.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

#[track_caller]
fn is_refused(input: &str, start: &str) {
    let last = read(input.as_bytes()).0.pop().unwrap();
    assert!(last.as_ref().is_err_and(|it| it.to_string().starts_with(start)), "{input}: {last:?}");
}
