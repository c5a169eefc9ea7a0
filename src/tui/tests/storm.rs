//! Random input at random sizes.

use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::Driver;
use crate::catalogue::Lang;
use crate::dice::Dice;
use crate::files::Library;
use crate::picture::{Look, Theme};
use crate::testing::SAMPLE;
use crate::text::has_ambiguous_width;
use crate::tui::action::Action;
use crate::tui::state::{Dialog, Launch};

/// Every key but those that save.
const KEYS: &str = "Left Right Right Right Up Down Home End Enter Enter Esc Tab Shift-Tab PgDn PgDn PgUp P m T Backspace Space n N + - g 0 1 2 3 4 5 5 6 6 7 b \
                    [ ] < > p z z Z H J K L f o O s t t v i y c a d e u U x x h r # . / ? 迷";

fn assert_only_safe_characters(driver: &mut Driver) {
    let (screen, is_english) = (driver.screen(), Lang::current() == Lang::English);
    let is_ascii = |c: char| c.is_ascii() || !is_english && !has_ambiguous_width(&c.to_string());
    assert!(
        screen.chars().all(|c| c == '\n' || !c.is_control() && (is_ascii(c) || !driver.look.ascii)),
        "{screen}"
    );
}

fn random_input(driver: &mut Driver, dice: &mut Dice) {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let [x, y] =
        [driver.size.0, driver.size.1].map(|side| dice.below(usize::from(side) + 2) as u16);
    match dice.below(17) {
        0..3 => driver.click((x, y)),
        3 => driver.mouse(MouseEventKind::Drag(MouseButton::Left), (x, y)),
        4 => driver.mouse(MouseEventKind::ScrollDown, (x, y)),
        5 => driver.act(Action::Tick),
        6 if x % 4 == 0 => driver.send(Event::Paste("\x1b[2J\n1 2 ra 1 2 ar".into())),
        6 if x % 4 == 1 && driver.app.screen.viewer().is_some() && driver.app.dialog.is_none() => {
            driver.type_keys("r");
            driver.send(Event::Paste(["exits < 2", "4 / (secs - 2)"][usize::from(y % 2)].into()));
            driver.type_keys("Enter w");
        }
        6 => driver.send(Event::Paste("\x1b[2J\u{202e}7".into())),
        // Saving would write into the checkout.
        _ if matches!(driver.app.dialog, Some(Dialog::SaveAs(_))) => driver.type_keys("Esc"),
        _ => driver.type_keys(dice.pick(&keys).unwrap()),
    }
}

#[test]
fn random_keys_clicks_bursts_and_resizes_never_panic() {
    let thin = format!("1 700 r{}a\n300 1 r {}a\n1 1 a", "x".repeat(698), ". ".repeat(298));
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let library = match seed % 4 {
            0 => Driver::library_of("迷宫.txt", &thin),
            1 => Driver::library_of("odd", "1 2 0 SD 1 3 18446744073709551615 SXD"),
            _ => Library::built_in(),
        };
        // Long work is left undone, which also tries every screen in its waiting state.
        let mut driver = Driver::new(library, Launch::default(), seed % 4 > 1);
        driver.look = Look {
            theme: dice.pick(&Theme::ALL).unwrap(),
            ascii: dice.below(3) == 0,
            ..Look::default()
        };
        (0..dice.below(20)).for_each(|_| drop(driver.press("Down")));
        for _ in 0..250 {
            match dice.below(20) {
                0 => driver.size = (dice.below(130) as u16, dice.below(50) as u16),
                1 => driver.size = (dice.below(12) as u16, dice.below(8) as u16),
                2 => driver.size = (80, 24),
                3..8 => driver.burst(|driver| (0..4).for_each(|_| random_input(driver, dice))),
                _ => random_input(&mut driver, dice),
            }
            assert_only_safe_characters(&mut driver);
        }
    }
}

/// Whatever one or two keys lead to, a click anywhere in the frame before them is harmless.
#[test]
fn a_click_after_keys_in_one_burst_never_panics() {
    let starts = ["", "Enter", "Enter p", "Enter c", "Enter e", "Enter e Enter"];
    let bursts = [">", "<", "Esc", "Enter", "p", "p 1", "e", "K K", "K K H Enter", "/ z Enter"];
    for (start, keys) in starts.into_iter().flat_map(|start| bursts.map(|keys| (start, keys))) {
        for place in (0..80).step_by(9).flat_map(|x| (0..24).step_by(2).map(move |y| (x, y))) {
            let library = Driver::library_of("m", "3 3 ra. ... .x.  1 2 ra  1 2 ar");
            let mut driver = Driver::new(library, Launch::default(), false);
            driver.is_in_burst = true;
            driver.type_keys(start);
            driver.burst(|driver| {
                driver.type_keys(keys);
                driver.click(place);
            });
            assert_only_safe_characters(&mut driver);
        }
    }
}

#[test]
fn every_screen_survives_every_size() {
    let tempter = [
        "Esc",
        "Esc /",
        "x Right Right",
        "x x 2",
        "n",
        "n s",
        "n t",
        "n t z",
        "n c t",
        "n v",
        "n i",
        "n c",
        "a Right",
        "g",
        "Esc n",
        "p",
        "?",
        "e",
        "e L q",
        "r ( 迷 Enter",
        "r 1 Enter w O s",
        "r 1 Enter w c",
    ]
    .map(|keys| (Driver::maze(SAMPLE), keys));
    let rescue = ["x 0 Enter", "n", "n v", "n z z z z", "c End", "e"]
        .map(|keys| (Driver::lesson("Rescue"), keys));
    for (mut driver, keys) in tempter.into_iter().chain(rescue) {
        driver.press(keys);
        for width in (0..=44).chain([59, 60, 79, 80, 81]) {
            for height in (0..=14).chain([23, 24, 36]) {
                driver.size = (width, height);
                assert_only_safe_characters(&mut driver);
            }
        }
    }
}
