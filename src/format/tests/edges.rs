//! Where a case meets the text around it.

use super::{fault, is_refused, read, reads_as};
use crate::format::Reader;

#[test]
fn a_line_of_spaces_as_wide_as_the_maze_is_a_row() {
    for (input, clean) in [
        ("A#B\n   \n", "2 3 r#a ..."),
        ("   \r\n   \r\nS#E", "3 3 ... ... r#a"),
        ("Title\n   \nA#B\n #\n   ", "4 3 ... r#a .#. ..."),
        ("P%.\n   \n", "2 3 r#a ..."),
        ("// A#B\n//    \n", "2 3 r#a ..."),
        ("m = [\n \"A#B\",\n \"   \",\n]", "2 3 r#a ..."),
        ("m = ['   ',\n     'A#B']", "2 3 ... r#a"),
        ("S#E\n.#.\n   \n", "2 3 r#a .#."),
        ("```\nA#B\n # \n```\n", "2 3 r#a .#."),
    ] {
        assert!(!reads_as(input, &[clean]).contains("line of spaces"), "{input}");
    }
}

#[test]
fn a_row_glued_to_text_is_not_dropped() {
    for (input, start) in [
        ("地图是这样的：...\nS#E\n.#.", "1:1: case 1: `地`"),
        ("地图是这样的：…\nS#E\n.#.", "1:8: case 1: the row is ambiguous"),
        ("S#E\n.#.\n...（从这里绕过去）", "3:4: case 1: `(`"),
        ("S#E\n.#.\n...这一行全都是路", "3:4: case 1: `这`"),
        ("S # E\n. # .\n. . .这一行全都是路", "3:"),
        ("A# #B\n #\n#   #这一行是最后一行", "3:6: case 1: `这`"),
        ("Example:...\nS#E\n.#.", "1:"),
    ] {
        is_refused(input, start);
    }
    reads_as("迷宫如下。\nS#E\n...\n答案是四。", &["2 3 r#a ..."]);
}

#[test]
fn zeros_above_the_first_case_are_named() {
    for input in ["It ends with\n0 0 0\nSample\n1 2 1\nSD", "It ends with\n0 0 0\nSample\nS.\n.E"] {
        is_refused(input, "2:1: this `0 0 0` ends the input before its first case, on line 4");
    }
    for input in ["It ends with\n0 0 0\n1 2 1\nSD", "0 0 0\n1 2 1\nSD"] {
        let mut reader = Reader::new(input.as_bytes());
        reader.by_ref().for_each(drop);
        assert!(reader.met_a_maze(), "{input}");
    }
}

#[test]
fn rows_may_share_a_line_with_the_quotes_of_their_string() {
    let strings = [
        ("inp = \"\"\"", "\"\"\""),
        ("inp = '''", "'''.strip().split('\\n')"),
        ("solve(\"\"\"", "\"\"\".split(\"\\n\"))"),
        ("const A: &'static str = \"", "\";"),
        ("    static A: &str = r#\"", "\"#;"),
        ("s = \"\"\"", "\"\"\".replace(\"o\", \".\")"),
        ("const input = `", "`.trim();"),
        ("auto s = R\"(", ")\";"),
    ];
    for ((open, close), rows) in strings
        .iter()
        .flat_map(|it| ["...#\n#S.E\n#...", "   #\n#A B\n#   "].map(|rows| (it, rows)))
    {
        for (before, after) in [("", ""), ("\n", ""), ("", "\n"), ("\n", "\n")] {
            let input = format!("import it\n{open}{before}{rows}{after}{close}\nprint(1)\n");
            reads_as(&input, &["3 4 ...# #r.a #..."]);
        }
    }
    reads_as("a = `S.\n.E`\nb = `E#\n.S`", &["2 2 r. .a", "2 2 a# .r"]);
    is_refused("s = \"#o#\nS.E\n###\"", "1:7: case 1: `o`");
    is_refused("s = \"###\nS.E\n##\";", "3:1: case 1: the row has 2 blocks");
    is_refused("s = \"###\nS.E\n###\" + \"...\";", "1:");
}

#[test]
fn a_comment_may_follow_a_header() {
    for remark in
        ["// case 1", "(easy)", "# easy", "#1", "/* first */", "-- two", "（样例）", "rows"]
    {
        let input = format!("1 3 2 {remark}\nS.D\n2 2 1 {remark}\nSD\n..");
        if remark != "rows" {
            assert!(reads_as(&input, &["1 3 2 S.D", "2 2 1 SD .."]).contains("skipped"));
        }
        reads_as(&format!("1 5 {remark}\nS...E"), &["1 5 r...a"]);
    }
    reads_as("2 3 # . a\nr..", &["2 3 #.a r.."]);
    is_refused("1 3 r.o\nr.a", "1:7: case 1: `o`");
    is_refused("1 3 9 // or 1 3 2\nS.D", "1:7: case 1: `/`");
    is_refused("1 2\nra\n1 3 // two\nr.", "4:1: case 2: the row has 2 blocks");
}

#[test]
fn numbers_before_a_string_are_not_of_its_header() {
    reads_as(r#"check(1, "1 3 2\nS.D\n");"#, &["1 3 2 S.D"]);
    reads_as("t(1, '1 3\\nr.a')\nt(2, 7, '1 2\\nar')", &["1 3 r.a", "1 2 ar"]);
    reads_as(r#"["1", "3", "2", "S.D"]"#, &["1 3 2 S.D"]);
}

#[test]
fn the_count_is_checked_whichever_case_shows_the_format() {
    let warnings = |input| reads_as(input, &["1 2 ra", "1 3 r.a"]);
    assert!(warnings("3\n1 2\nra\n1 3\nr@a").contains("1:1: the input announces 3"));
    assert!(!warnings("2\n1 2\nra\n1 3\nr@a").contains("announces"));
    assert!(!warnings("3\n1 2\nra\n1 3\nr.a").contains("announces"));
}

#[test]
fn a_missing_end_is_named() {
    assert_eq!(fault(&b"S.\n.E\n\nS.\n.#"[..]), "4:1: case 2: the maze has no `E`");
    assert_eq!(fault(&b"S.\n.G\n\nS.\n.#"[..]), "4:1: case 2: the maze has no `G`");
    assert_eq!(fault(&b"A.\n.B\n\n#.\n.B"[..]), "4:1: case 2: the maze has no `A`");
}

#[test]
fn a_message_quotes_the_line_as_it_was_written() {
    for (input, line) in [("f(\"x\", [y]) `z`", 0), ("s = f(\"#o#\nS.E\")", 0), ("S.E\n`.o.`", 1)] {
        let message = read(input.as_bytes()).0.remove(0).unwrap_err().render("f");
        assert!(message.contains(input.lines().nth(line).unwrap()), "{message}");
    }
}

#[test]
fn a_sound_symbol_is_not_blamed_for_another_fault() {
    for (input, start) in [
        ("3 3\nS..\nxx.\nT..", "3:1: case 1: `x` is not a symbol of a lettered grid"),
        ("3 3\nxx.\nS..\nT..", "2:1: case 1: `x` is not a symbol of a lettered grid"),
        ("S.X.T\n..X..\n..... <- way round", "3:7: case 1: this text shares its line"),
        ("S.X.D (start and door)\n..X..\n.....", "1:7: case 1: this text shares its line"),
        ("S.#.T\n..#..\nroad: .....", "3:1: case 1: this text shares its line"),
        ("S.#.T\n..#..\n.....(around)", "3:6: case 1: `(`"),
        ("S # T\n. # .\n. . . <- way", "3:7: case 1: this text shares its line"),
        ("#####\n#S T# <- here\n#####", "2:7: case 1: this text shares its line"),
        ("2 3\nr.S\n..a", "2:3: case 1: `S` is not a Rescue symbol"),
        ("S.o\n..D", "1:1: case 1: a header is due"),
        ("r.S\n..a", "1:3: case 1: `S` is not a Rescue symbol"),
    ] {
        is_refused(input, start);
    }
}
