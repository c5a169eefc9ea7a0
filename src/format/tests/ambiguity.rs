//! Mazes that can be read in two ways.

use super::{fault, is_refused, reads_as};

#[test]
fn two_readings_with_different_answers_are_both_named() {
    for (input, place, first, second) in [
        ("2 3\nrXa\n...", "2:2", "`X` as a guard the answer is 3", "`X` as a wall the answer is 4"),
        ("rXa\n.X.", "1:1", "`X` as a guard the answer is 3", "`X` as a wall there is no way"),
        (" A#\n ##\n B#", "1:2", "as road the answer is 4", "as a margin there is no way"),
        ("    A#\n    ##\n    B#", "1:5", "as a margin there is no way", "as road the answer is 4"),
        ("###\n  A #\n  ###\n  B #", "1:1", "as a margin there is no way", "as road the answer"),
        ("# A#\n# ##\n# B#", "1:1", "wall and road the answer is 4", "a comment there is no way"),
        ("# A maze\n# A#\n# ##\n# B#", "2:1", "a comment there is no way", "road the answer is 4"),
        ("A#B\n # \n  \n", "3:1", "a blank line there is no way", "a row the answer is 6"),
        ("A#B\n # \n   \nB#A\n # ", "3:1", "a blank line there is no way", "a row the answer is 6"),
        ("s = \"\"\"A#B\n # \n   \"\"\"", "3:1", "a blank line there", "a row the answer is 6"),
        ("# A\n### \n #B", "2:4", "a margin there is no way", "as road the answer is 4"),
        (
            "# # # # #\n# S     #\n# # #   #\n# T     #\n# # # # #",
            "1:1",
            "road the answer is 4",
            "blocks the answer is 6",
        ),
        ("A     B\n#  #  #", "1:1", "road the answer is 6", "blocks the answer is 2"),
        ("S # E\n  #\n     ", "1:1", "road the answer is 8", "blocks the answer is 6"),
        ("2 8\n#r#a#.#.\n…#…#", "3:1", "three dots there is no way", "as more the answer is 4"),
    ] {
        let fault = fault(input.as_bytes());
        let (head, tail) = fault.split_once(", but ").unwrap_or_else(|| panic!("{input}: {fault}"));
        assert!(
            head.starts_with(place) && head.contains(first) && tail.contains(second),
            "{input}: {fault}"
        );
    }
}

#[test]
fn two_readings_with_one_answer_get_a_warning() {
    for (input, clean, warning) in [
        ("2 3\nr.a\n.X.", "2 3 r.a .x.", "read with `X` as a guard"),
        (" A B\n # #", "2 4 .r.a .#.#", "read with the indent as road"),
        ("    A#\n    B#", "2 2 r# a#", "read with the indent as a margin"),
        ("# A#\n# B#", "2 4 #.r# #.a#", "as wall and road;"),
        ("# A maze\n# A#\n# B#", "2 2 r# a#", "as a comment;"),
        ("A B\n # \n  \n", "2 3 r.a .#.", "as a blank line;"),
        ("S # #\nE   #", "2 5 r.#.# a...#", "read with every space as road"),
        ("A B  \n###", "2 3 r.a ###", "after the row as a margin;"),
    ] {
        assert!(reads_as(input, &[clean]).contains(warning), "{input}");
    }
}

#[test]
fn a_reading_that_is_not_plausible_does_not_count() {
    for (input, clean) in [
        ("1 3\nRXA", "1 3 rxa"),
        ("2 3\nrXa\n###", "2 3 rxa ###"),
        ("1 4\nrXxa", "1 4 rxxa"),
        ("\tA#\n\t##\n\tB#", "3 2 r# ## a#"),
        ("s = \"A#\n     ##\n     B#\"", "3 2 r# ## a#"),
        (" A \n## \n#B ", "3 3 .r. ##. #a."),
        ("2 5\nS   E\n# # #", "2 5 r...a #.#.#"),
        ("S . E\n# # #", "2 3 r.a ###"),
        ("1 9\nr…x…a", "1 9 r...x...a"),
        ("2 8\n#r#a#..#\n…#…#", "2 8 #r#a#..# ...#...#"),
        ("2 7 9\nS..X..D\n…X…", "2 7 9 S..X..D ...X..."),
    ] {
        reads_as(input, &[clean]);
    }
    is_refused("2 7 9\nS.X.X.D\n…X…", "3:1: case 1: the row is ambiguous");
}

#[test]
fn doubts_that_matter_only_together_are_found() {
    let fault = fault(&b"    A##\n    ###\n    ##B\n     \n"[..]);
    assert!(fault.contains("as a row, the indent as road the answer is 8"), "{fault}");
}
