use proptest::prelude::*;
use ratatui::buffer::Buffer;

use super::*;
use crate::picture::{Look, Theme, rgb};
use crate::run::tree::NodeState::*;
use crate::run::{Hidden, Runs};
use crate::search::{Method, Rule, Rules};
use crate::testing::{
    TWO_FRIENDS, TWO_ROUNDS, any_rules, hand_written, runs_of, seeded, shown, tempter, tempters,
    with_tree,
};

/// Returns the pane's text, and checks that nothing is drawn around it.
fn drawn(runs: &mut Runs, width: u16, height: u16, look: Look) -> String {
    let (pane, shown) = (Rect::new(2, 2, width, height), shown(runs, with_tree(Hidden::Nothing)));
    let mut buffer = Buffer::empty(Rect::new(0, 0, width + 4, height + 4));
    let mut canvas = Canvas { buffer: &mut buffer, look, zones: () };
    let zone = draw(&mut canvas, pane, shown.run(), false);
    canvas.finish();
    assert!(buffer.area.positions().all(|at| pane.contains(at) || buffer[at].symbol() == " "));
    assert!(
        zone.iter().flat_map(|it| &it.ids).all(|(it, _)| it.is_empty() || pane.union(*it) == pane)
    );
    let line = |row: Rect| String::from_iter(row.positions().map(|at| buffer[at].symbol())) + "\n";
    pane.rows().map(line).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tree_keeps_to_any_pane(
        maze in tempters(2..=4, 2..=4, 0..=20),
        rules in any_rules(),
        (width, height, step, ascii) in (0..70u16, 0..30u16, 0..60u64, any::<bool>()),
    ) {
        let mut runs = runs_of(&Method::Dfs(maze, rules.into()));
        runs.go_to(step);
        let text = drawn(&mut runs, width, height, Look { ascii, ..Look::default() });
        prop_assert!(!text.contains('?'), "{}", text);
    }
}

#[test]
fn a_large_tree_names_its_cut_its_branches_and_what_is_left_out() {
    let maze = tempter("5 5 20 S.... .X... ...X. ..... X...D");
    let mut runs = runs_of(&Method::Dfs(maze, Rules::ALL.into()));
    runs.go_to(31);
    let text = drawn(&mut runs, 40, 17, Look::default());
    for words in
        ["cut: no room", "5 skipped", "→ right", "3 searched", "moves above", "632 to come"]
    {
        assert!(text.contains(words), "{words}\n{text}");
    }
}

#[test]
fn a_walk_with_several_roots_has_a_spine_too() {
    let mut runs = runs_of(&hand_written(TWO_FRIENDS, TWO_ROUNDS));
    for step in 0..=27 {
        runs.go_to(step);
        let text = drawn(&mut runs, 40, 4, Look::default());
        assert!(text.contains("to come"), "{text}");
    }
}

fn contrast(one: u8, other: u8) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = rgb(colour).map(|it| ((f32::from(it) + 14.0) / 269.0).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    (one / other).max(other / one)
}

#[test]
fn its_words_have_a_contrast_of_four_and_a_half() {
    for theme in Theme::ALL {
        let (look, paper) = (Look { theme, ..Look::default() }, theme.tone(Tone::Plain).fill);
        for state in [ToCome, Skipped, Searched, Walk, Works, Cut(Rule::Room)] {
            let chip = colours::chip_ink(look, state);
            assert!(contrast(chip.text, chip.fill) >= 4.5, "{theme:?} {state:?}");
            let text = colours::text_colour(look, state);
            assert!(contrast(text, paper) >= 4.5, "{theme:?} {state:?}");
        }
    }
}
