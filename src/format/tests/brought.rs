//! Cases amid prose, code and markup, and mazes in other formats.

use proptest::prelude::*;

use super::{Chunked, fault, read};
use crate::dice::Dice;
use crate::format::Reader;
use crate::maze::{Block, Puzzle, Rescue};
use crate::testing::{puzzle, puzzles, rescues, seeded};

const PROSE: [&str; 17] = [
    "The first line has N, M and T (1 < N, M < 7; 0 < T < 50).",
    "The input is terminated with 0 0 0, which is not a case.",
    "int dx[] = {0, 0, 1, -1};",
    "int zero[3] = {0, 0, 0};",
    "{0, 0, 0},",
    "int ways[4][2] = {\n  0, 1,\n  1, 0,\n  -1, 0\n};",
    "    dfs(x, 1, 2, a, r);",
    "Posted 2019 05 12, 1,234 views",
    "// 0 1 2 3",
    "Sample Output\n13",
    "if (a.x == r.x || s.x == d.x) printf(\"%s %d\", s, d);\n",
    "The dog starts at S.\nThe door is D.",
    "In the row #.a#..r. the friend is near.\n\n",
    "puts(\"...\");",
    "etc\n...\nand so on",
    "#include <stdio.h>",
    "时间限制: 2000 1000 MS",
];

/// One case, in one of the ways that people quote it.
pub(super) fn dressed(case: &Puzzle, dice: &mut Dice) -> String {
    let text = case.to_string();
    let (header, rows) = text.split_once('\n').unwrap();
    let each = |before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    match dice.below(19) {
        0 => format!("/*{text}*/\n"),
        1 => format!("/*\n{}*/\n", text.trim_end()),
        2 => format!("/**\n{} */\n", each(" * ", "")),
        3 => each("// ", ""),
        4 => each("//", "\n//"),
        5 => each("> ", ""),
        6 => each("# ", ""),
        7 => format!("{{{{{{{}}}}}}}\n", text.trim_end()),
        8 => format!("**{}**\n", text.trim_end().replace('\n', "    ")),
        9 => format!("{header}\n\n```text\n{rows}```\n"),
        10 => format!("input = [\n{}]\n", each("  \"", "\",")),
        11 => format!("String input =\n{}\"\";\n", each("  \"", "\\n\" +")),
        12 => format!("feed({text:?});\n"),
        13 => format!("<pre>{}</pre>\n", text.replace('\n', "<br>")),
        14 => format!("{header}\n{}\n", rows.replace('\n', "")),
        15 => format!("{header}{}\n", rows.replace('\n', "")),
        16 => format!("|7|{}|4<br>3|\n", text.replace('\n', "<br>")),
        17 => format!("<td>{}</td><td>4 3</td>\n", text.replace('\n', "<br/>")),
        _ => format!("Case 2: {text}"),
    }
}

/// The rows of a prison, in letters for a friend, Angel, a guard, a wall and road.
fn drawn(prison: &Rescue, letters: &str) -> Vec<String> {
    let kinds = [Block::Start, Block::Goal, Block::Guard, Block::Wall, Block::Floor];
    let letter =
        |block: &Block| letters.chars().nth(kinds.iter().position(|it| it == block).unwrap());
    (0..prison.grid.rows())
        .map(|row| prison.grid.row(row).iter().flat_map(letter).collect())
        .collect()
}

fn prisons(has_guards: bool) -> impl Strategy<Value = Rescue> {
    let plain = move |prison: Rescue| {
        let text = Puzzle::Rescue(prison).to_string();
        crate::testing::rescue(&if has_guards { text } else { text.replace('x', ".") })
    };
    let is_usual = |prison: &Rescue| {
        prison.friends().count() == 1
            && prison.grid.count(Block::Floor) * prison.grid.count(Block::Wall) > 0
    };
    rescues(2..=7, 3..=9).prop_map(plain).prop_filter("one friend, walls and road", is_usual)
}

/// Where road is spaces, an edge of road leaves no trace or may be a margin, and `# ` may be a comment.
fn shows_its_edges(prison: &Rescue) -> bool {
    let rows = drawn(prison, "ABx# ");
    let is_blank = |row: &String| row.trim().is_empty();
    !is_blank(&rows[0])
        && !is_blank(&rows[rows.len() - 1])
        && rows.iter().any(|row| !row.ends_with(' '))
        && rows[1..].iter().any(|row| !row.starts_with(' '))
        && rows.iter().any(|row| !is_blank(row) && !format!("{row} ").starts_with("# "))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn cases_are_found_amid_prose_code_and_markup(cases in puzzles(), seed: u64) {
        let (mut dice, mut page) = (Dice::new(seed), String::new());
        for case in &cases {
            for _ in 0..dice.below(4) {
                page += &format!("{}\n", dice.pick(&PROSE).unwrap());
            }
            page += &format!("\n{}\nThat is all.\n", dressed(case, &mut dice));
        }
        let whole = read(page.as_bytes());
        prop_assert_eq!(&whole.0, &cases.iter().cloned().map(Ok).collect::<Vec<_>>(), "{}", page);
        prop_assert!(whole.1 <= 2 * cases.len() as u64);
        prop_assert_eq!(read(Chunked(page.as_bytes(), dice)), whole);
    }

    /// A slip in one of three cases: they are not read as two, and the slip is not read at all.
    #[test]
    fn a_damaged_case_is_refused_however_it_is_dressed(prison in prisons(true), seed: u64) {
        let (mut dice, case) = (Dice::new(seed), Puzzle::Rescue(prison));
        let mut text = dressed(&case, &mut dice);
        let at = dice.pick(&text.match_indices(['.', '#']).map(|(at, _)| at).skip(usize::from(text.starts_with('#'))).collect::<Vec<_>>()).unwrap();
        let slip = dice.pick(&["", "..", "o", "*.", ".*", "?", ">.", "./"]).unwrap();
        prop_assume!(!text.starts_with('#') && !text[..at].ends_with(['*', '/', '>', ' ']) && !text[at + 1..].starts_with('*'));
        text.replace_range(at..=at, slip);
        let page = format!("1 2\nra\nFirst.\n{text}\nLast.\n1 2\nar\n");
        prop_assert!(read(page.as_bytes()).0[1].is_err(), "{}", page);
    }

    #[test]
    fn lettered_grids_are_read_with_or_without_a_header(
        prison in prisons(false),
        letters in prop::sample::select(&["rax#.", "SEx#.", "SGx#.", "sgx#.", "ABx#.", "STx#.", "sexX.", "SGxX."][..]),
        opening in prop::sample::select(&["", "N M\n", "Input\nN M\n", "My maze:\n\n", "```\n"][..]),
    ) {
        let header = format!("{} {}", prison.grid.rows(), prison.grid.cols());
        let text = opening.replace("N M", &header) + &drawn(&prison, letters).join("\n");
        prop_assert_eq!(read(text.as_bytes()).0, [Ok(Puzzle::Rescue(prison))], "{}", text);
    }

    #[test]
    fn other_judges_files_are_read_whole(prisons in prop::collection::vec(prisons(true), 1..4)) {
        let file = |letters: &str| -> String {
            let case = |it: &Rescue| format!("{} {}\n{}\n", it.grid.rows(), it.grid.cols(), drawn(it, letters).join("\n"));
            prisons.iter().map(case).collect()
        };
        let expected = (prisons.iter().cloned().map(|it| Ok(Puzzle::Rescue(it))).collect(), 1);
        for text in [format!("{}\n{}", prisons.len(), file("rax#@")), file("YTBSE") + "0 0\n", file("YTBRE")] {
            prop_assert_eq!(&read(text.as_bytes()), &expected, "{}", text);
        }
    }

    #[test]
    fn spaces_are_floor_and_short_lines_end_in_floor(prison in prisons(false).prop_filter("edges", shows_its_edges), is_pacman: bool) {
        let rows = drawn(&prison, if is_pacman { "P.x% " } else { "ABx# " });
        // With no two columns of symbols side by side, the spaces might only part the blocks.
        let is_used = |col: usize| rows.iter().any(|row| row.as_bytes()[col] != b' ');
        prop_assume!(rows[0].len() == 1 || (1..rows[0].len()).any(|col| is_used(col - 1) && is_used(col)));
        let lines: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        for text in [lines.join("\n"), rows.join("\r\n")] {
            prop_assert_eq!(read(text.as_bytes()).0, [Ok(Puzzle::Rescue(prison.clone()))], "{}", text);
        }
    }

    #[test]
    fn a_header_settles_where_a_maze_of_spaces_ends(
        prison in prisons(false),
        letters in prop::sample::select(&["rax# ", "SEx# ", "ABx# ", "STx# ", "sexX "][..]),
        margin in prop::sample::select(&["", "  ", "// ", "\t"][..]),
    ) {
        let header = format!("{} {}", prison.grid.rows(), prison.grid.cols());
        let lines = [header].into_iter().chain(drawn(&prison, letters));
        let text = lines.map(|line| format!("{margin}{line}\n")).collect::<String>().repeat(2);
        prop_assert_eq!(read(text.as_bytes()).0, vec![Ok(Puzzle::Rescue(prison)); 2], "{}", text);
    }

    #[test]
    fn a_damaged_row_of_a_maze_with_no_header_is_refused(prison in prisons(false), seed: u64) {
        let mut dice = Dice::new(seed);
        let mut rows = drawn(&prison, dice.pick(&["rax#.", "SEx#."]).unwrap());
        let (row, col) = (dice.below(rows.len()), dice.below(rows[0].len()));
        rows[row].replace_range(col..=col, dice.pick(&["", "..", "o", "?", "7", " ", "迷"]).unwrap());
        let text = format!("A title\n\n{}\n", rows.join("\n"));
        prop_assert!(read(text.as_bytes()).0[0].is_err(), "{}", text);
    }
}

#[test]
fn drawings_mean_what_they_say() {
    for (drawn, clean) in [
        ("r.a", &["1 3 r.a"][..]),
        ("XXXX\nS  T", &["2 4 #### r..a"]),
        ("r . x\n# . a", &["2 3 r.x #.a"]),
        ("r.x\n\n#.a\n", &["2 3 r.x #.a"]),
        ("r.\n.a\n\nS#\n.E\nAnd one more:\n#AB\n#..", &["2 2 r. .a", "2 2 r# .a", "2 3 #ra #.."]),
        ("maze = [\"S.#\",\n        \"..G\"]", &["2 3 r.# ..a"]),
        ("m[0] = \"r.#\";\nm[1] = \"..a\";", &["2 3 r.# ..a"]),
        ("// #A #\n//  # B", &["2 4 #r.# .#.a"]),
        ("lines = [\n  \"# A\",\n  \" B \",\n]", &["2 3 #.r .a."]),
        ("1 2\nra1 2\nar", &["1 2 ra", "1 2 ar"]),
        ("1 3 2S.D1 3 1D.S0 0 0", &["1 3 2 S.D", "1 3 1 D.S"]),
        ("2\n1 2\nra\n1 3\nr@a", &["1 2 ra", "1 3 r.a"]),
    ] {
        let cases: Vec<_> = clean.iter().map(|text| Ok(puzzle(text))).collect();
        assert_eq!(read(drawn.as_bytes()).0, cases, "{drawn}");
    }
}

#[test]
fn what_is_not_read_is_named() {
    for (input, start) in [
        ("1 2\nra\nCase 2: 1 3\nr.o\n1 2\nra", "4:3: case 2: `o` is not"),
        ("1 2\nra\nNext\n1 3\nno rows here", "5:1: case 2: `n` is not"),
        ("1 2\nra\nNext\nr.\n.a", "4:1: case 2: a header is due"),
        ("1 2 ra\nCase 2: 1 3 ra", "2:13: case 2: the row has 2 blocks"),
        ("r.\n.a\n1 2\nra", "1:1: case 1: a header is due"),
        ("1 3\nr.a\n1 3\nr@a", "4:2: case 2: `@` is not a Rescue symbol"),
        ("1 3\nS.E\n1 3\nr.a", "4:1: case 2: `r` is not a symbol of a lettered grid"),
        ("1 3\nS.E\n1 3\n..E", "3:1: case 2: the maze has no `S`"),
        ("1 3\n*r.a", "2:1: case 1: the rows do not all start with the same prefix"),
        ("r.\n.a\n\nr.\n..", "4:1: case 2: the maze has no `a`"),
        ("#S.E\n#..#\nwhat is this line\n####", "4:1: case 2: the maze has no start and no goal"),
        ("S.E\n..E", "2:3: case 1: a second `E`"),
        ("#..\n.#.", "1:1: the maze has no start and no goal"),
        ("2 3\n#..\n.#.", "1:1: case 1: the maze has no start and no goal"),
        ("0 0 0 1\n1 1 0 0", "1:1: a matrix of 0 and 1"),
        ("0 0 0\n0 1 0\n0 0 0", "1:1: a matrix of 0 and 1"),
        ("0010\n1000", "1:1: a matrix of 0 and 1"),
        ("2 4\n0010\n1000", "2:1: case 1: a matrix of 0 and 1"),
        ("2413\n3215", "1:1: a grid of digits"),
        ("0110\n0101\n2113", "1:1: a grid of digits"),
        ("0 1 1 0\n0 1 0 1\n0 0 0 1\n2 1 1 3", "1:1: a grid of digits"),
        ("3 4\n0 1 1 0\n0 1 0 1\n2 1 1 3", "2:1: case 1: a grid of digits"),
        ("1 3\nr1a", "2:2: case 1: `1` is not a maze symbol"),
        ("# - # #\n# - - #\n# # - #", "1:1: the maze has no start and no goal"),
        ("*****\n*S.E*\n*****", "1:1: this looks like a maze, but no known format"),
        ("#####\n#M.F#\n#####", "1:1: this looks like a maze"),
        ("#M\n#.\n#F", "1:2: `M` is not"),
        ("1 3\nS.F", "2:3: case 1: `F` is not a symbol of a lettered grid"),
        ("1 3\nS.#", "1:1: case 1: the maze has no `E`"),
        ("1 3\nS.D", "2:1: case 1: `S` is a Tempter symbol"),
        ("|In|Out|\n|---|---|\n|   |   |", "1:1: found no maze"),
        ("+--+--+\n|S    |\n+--+ E+", "1:1: walls drawn between blocks"),
        ("1 2\n+-+-+\n|   |", "2:1: case 1: walls drawn between blocks"),
        ("%%%%%\n%P..%\n%%%%%", "1:1: case 1: this Pacman layout is a game"),
        ("%%%%%\n%P.G%\n%%%%%", "1:1: case 1: this Pacman layout is a game"),
    ] {
        let fault = fault(input.as_bytes());
        assert!(fault.starts_with(start), "{input:?}: {fault}");
    }
}

#[test]
fn other_files_are_told_from_faulty_mazes() {
    let met_a_maze = |text: &str| {
        let mut reader = Reader::new(text.as_bytes());
        assert!(reader.by_ref().last().unwrap().is_err(), "{text}");
        reader.met_a_maze()
    };
    for other in [&PROSE.join("\n"), "\x7fELF\0", "5 3\n10 20 30 40 50", "1 2 3 4 5 6", "a.r;\nend"]
    {
        assert!(!met_a_maze(other), "{other}");
    }
    for faulty in ["1 3\nr.o", "-1 2\nra", "S.\n.D", "0010\n1000", "2 2\nra"] {
        assert!(met_a_maze(faulty), "{faulty}");
    }
}
