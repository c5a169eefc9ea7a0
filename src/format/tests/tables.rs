//! Cases in the cells of a table, and rows in text that hides their header.

use super::{is_refused, reads_as};

#[test]
fn a_cell_holds_cases_and_its_neighbours_hold_none() {
    for line in [
        "|1 3<br>r.a<br>1 2<br>ar|2<br>1|",
        "| 1 3<br/>r.a<br/>1 2<br/>ar<br/> | 2<br/>1<br/>Poor ANGEL has to stay | 说明😀 |",
        "| 1 | `1 3`<br>`r.a` | 2 |\n| 2 | 1 2 ar | 1 |",
        "1 3<br>r.a | 1 2<br>ar",
        "<tr><td>1 3<br>r.a<br>1 2<br>ar</td><td>2<br>1</td></tr>",
    ] {
        reads_as(&format!("|In|Out|\n|---|---|\n{line}\n"), &["1 3 r.a", "1 2 ar"]);
    }
    reads_as("|1 2 1<br>SD<br>0 0 0|YES|", &["1 2 1 SD"]);
    reads_as("|1<br>1 3<br>r@a|2|", &["1 3 r.a"]);
    is_refused("|样例|2 3<br>r?a<br>...|2|", "1:13: case 1: `?`");
    is_refused("|2 3<br>r.a|2<br>1|", "1:2: case 1: the input ends after 1 of 2");
}

#[test]
fn rows_are_never_skipped_while_other_cases_are_answered() {
    for hidden in [
        "[2 3 r#a ...]",
        "(1 3 r.a)",
        "|1 3|\n|rxa|",
        "n=2 m=3 r#a ...",
        "2 3&lt;br&gt;r#a&lt;br&gt;...",
        "row 1 is S.#\nrow 2 is ..E",
        "|r|.|#|\n|-|-|-|\n|.|.|a|",
        "|In|S.#<br>..E|",
        "grid = {{'S','.','X'},{'.','.','D'}}",
        "the rest is .#.. and ..#.",
    ] {
        for other in ["1 2\nra\n", "S.\n.E\n"] {
            for page in
                [format!("{other}\nNext\n\n{hidden}\n"), format!("{hidden}\n\nNext\n\n{other}")]
            {
                let last = super::read(page.as_bytes()).0.pop().unwrap();
                assert!(last.is_err(), "{page}");
            }
        }
    }
    is_refused("See [S.#, ..E]", "1:6: these look like rows");
    reads_as("S#\n.E\n\nAnd then\n\nS...E", &["2 2 r# .a", "1 5 r...a"]);
}

#[test]
fn a_table_of_single_blocks_is_named() {
    let table = "| S |   |   |\n|---|---|---|\n| # | # |   |\n| T |   |   |\n";
    is_refused(table, "1:1: a table with a block in each cell");
    is_refused(&format!("1 2\nra\nNext\n\n{table}"), "5:1: case 2: a table with a block");
    is_refused("| |0|1|\n|-|-|-|\n|0|S| |\n|1|#|E|", "1:1: a table with a block");
    reads_as("| A | B |\n|---|---|\n| 0 | 1 |\n\n1 2\nra", &["1 2 ra"]);
}
