//! The filter finds what searching each line's own text would.

use proptest::prelude::*;

use super::{folder, library_of};
use crate::files::{Item, LESSONS_FILE, Library};
use crate::maze::Puzzle;
use crate::testing::seeded;

fn text_of(library: &Library, item: Item) -> String {
    let summary = library.case(item).map(Puzzle::summary).unwrap_or_default();
    format!("{} {summary}", library.title(item)).to_lowercase()
}

#[test]
fn the_filter_matches_as_a_plain_search_does() {
    let timed = |case: u64| {
        ["1 2 T SD\n", "2 1 T S D\n"][case as usize % 2]
            .replace('T', &(case.pow(3) % 1011).to_string())
    };
    let library = library_of(&folder(&[
        ("Many 12", &(0..120).map(timed).collect::<String>()),
        ("1/迷宫ΟΣ", &"1 2 ra 1 3 r.a ".repeat(6)),
        ("1/10", "1 2 18446744073709551615 SD"),
        ("faulty", "1 2 ra\n1 3\nra"),
        ("notes", "hello"),
        (LESSONS_FILE, "[[lesson]]\nfile = 'Many 12'\ncase = 7\ntitle = 'Case 1/2'\n[[lesson]]"),
    ]));
    let lines: Vec<(Item, String)> =
        library.items().into_iter().map(|item| (item, text_of(&library, item))).collect();
    let piece_of_a_line =
        (0..lines.len(), 0..40usize, 1..9usize).prop_map(|(line, start, length)| {
            lines[line].1.chars().skip(start).take(length).collect::<String>()
        });
    let word = prop_oneof![piece_of_a_line, "(T=|=|x)?[0-2]{0,3}(/|/1|/12|x)?", "[0-9/T=xe ]{1,4}"];
    proptest!(seeded(2000), |(words in prop::collection::vec(word, 1..3))| {
        let filter = words.join(" ");
        let lower = filter.to_lowercase();
        let plain = lines.iter().filter(|(_, text)| lower.split_whitespace().all(|it| text.contains(it)));
        prop_assert_eq!(library.items_matching(&filter), plain.map(|line| line.0).collect::<Vec<_>>());
    });
}
