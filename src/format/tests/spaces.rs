//! Rows under a header whose road is spaces.

use super::{is_refused, reads_as};
use crate::format::splice;
use crate::testing::puzzle;

#[test]
fn the_header_tells_road_from_margin_and_spacing() {
    for (input, clean) in [
        ("1 5\nr x a", "1 5 r.x.a"),
        ("1 3\nr x a", "1 3 rxa"),
        ("2 3 3\nS X\nX D\n0 0 0", "2 3 3 S.X X.D"),
        ("2 4\n    # S#\n    #E #", "2 4 #.r# #a.#"),
        ("3 4\nS  #\n\n#E\nThe answer is 3.", "3 4 r..# .... #a.."),
        ("2 3\n\nA B\n\n# #\n\n", "2 3 r.a #.#"),
        ("2 3\n```\nA\u{a0}B\n# #\n```", "2 3 r.a #.#"),
        ("2 3<br>\nA&nbsp;B<br>\n#<br>", "2 3 r.a #.."),
        ("2 3\n[\"A B\",\n \" #\"]", "2 3 r.a .#."),
    ] {
        reads_as(input, &[clean]);
    }
    assert!(reads_as("1 3\nS E", &["1 3 r.a"]).contains("a space road"));
    assert!(reads_as("1 3\nr a", &["1 3 r.a"]).contains("spaces in the rows are read as road"));
}

#[test]
fn damage_is_not_taken_for_road() {
    for (input, start) in [
        ("3 6\n######\n#S E#\n######", "3:1: case 1: the row has 5 blocks, not 6"),
        ("2 3\nS  E\n###", "2:1: case 1: the row has 4 blocks, not 3"),
        ("2 5\nS E\n# #", "2:1: case 1: the row has 3 blocks, not 5"),
        ("3 3\nS E\n# #\n\n", "1:1: case 1: the input ends after 2 of 3"),
        ("2 3\nS E\n# #\n# #", "4:1: case 1: a row too many"),
        ("2 3\nr a\n..#", "2:1: case 1: the row has 2 blocks"),
        ("2 3\nr # a\n# #", "3:1: case 1: the row has 2 blocks"),
        ("1 3\nr.a\n1 3\nr a", "4:1: case 2: the row has 2 blocks"),
    ] {
        is_refused(input, start);
    }
}

#[test]
fn a_fault_at_a_wide_space_can_be_shown() {
    let fault = super::read("2 4\nYBRE\n\u{a0}BET".as_bytes()).0.remove(0).unwrap_err();
    assert!(fault.render("f").contains("f:3:1"));
}

#[test]
fn an_edit_is_not_put_back_among_spaces() {
    assert_eq!(splice(b"2 3\nr a\n   \n", 0, &puzzle("2 3 r.a .#.")), None);
}
