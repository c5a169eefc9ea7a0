//! The screens show events, and know nothing of the search that made them.

use std::sync::Arc;

use insta::assert_snapshot;

use super::Driver;
use crate::files::{Item, Library};
use crate::maze::Pos;
use crate::picture::Theme;
use crate::search::{BfsEvent, BfsKind, Entry, Rank, Search, Wave};
use crate::testing::{
    TWO_FRIENDS, TWO_ROUNDS, hand_written, overrides_for, puzzle, rescue, walk_events,
};
use crate::tui::Launch;

fn playing(maze: &str, search: Search) -> Driver {
    let mut driver = Driver::maze(maze);
    driver.look.theme = Theme::Mono;
    driver.app.screen.viewer_mut().unwrap().player.play(search);
    driver
}

fn walk(maze: &str, script: &str) -> Driver {
    playing(maze, Search::Walk(puzzle(maze), Box::new(walk_events(script).into_iter())))
}

type Listed = (usize, usize, u32);

/// Each step is its kind, the entry taken, and those queued. The friend is on (1,1).
fn wave(prison: &str, steps: &[(BfsKind, Listed, &[Listed])]) -> Driver {
    let entry = |(row, col, second): Listed| Entry {
        block: Pos::new(row - 1, col - 1),
        second,
        rank: Rank::Arrival,
    };
    let event = |&(kind, taken, queued): &(_, _, &[Listed])| {
        let mut event = BfsEvent::new(kind, entry(taken));
        event.queued.extend(queued.iter().copied().map(entry));
        event
    };
    let events: Vec<BfsEvent> = steps.iter().map(event).collect();
    let source = Arc::new(move || Wave {
        starts: vec![entry((1, 1, 0))],
        events: Box::new(events.clone().into_iter()),
        checked_from: None,
    });
    playing(prison, Search::Wave(rescue(prison), source))
}

const MAZE: &str = "3 3 4 S.. .X. ..D";
const PRISON: &str = "2 4 r.x. ...a";

/// It goes down first, uses a block twice, and cuts.
const ODD_START: &str = "1,1@0 2,1@1 1,1@2 1,2@3 cut back back";

/// It takes from the back, queues a block twice, settles one twice, and fights for three seconds.
const ODD_WAVE: [(BfsKind, Listed, &[Listed]); 8] = [
    (BfsKind::Expand, (1, 1, 0), &[(2, 1, 1), (1, 2, 1)]),
    (BfsKind::Expand, (1, 2, 1), &[(2, 2, 2), (1, 3, 2)]),
    (BfsKind::Fight, (1, 3, 2), &[(1, 3, 5)]),
    (BfsKind::Expand, (2, 1, 1), &[(2, 2, 2), (1, 1, 2)]),
    (BfsKind::Expand, (1, 1, 2), &[]),
    (BfsKind::Expand, (1, 3, 5), &[(1, 4, 6)]),
    (BfsKind::Expand, (1, 4, 6), &[(2, 4, 7)]),
    (BfsKind::Found, (2, 4, 7), &[]),
];

#[test]
fn a_walk_with_a_guard_two_roots_and_two_rounds() {
    let mut library = Library::default();
    let file = library.add_text("prison".into(), TWO_FRIENDS).unwrap();
    let flags = overrides_for(&hand_written(TWO_FRIENDS, TWO_ROUNDS));
    let launch = Launch { open: Some(Item::Case { file, case: 0 }), flags, ..Launch::default() };
    let mut driver = Driver::new(library, launch, false);
    driver.look.theme = Theme::Mono;
    driver.expect("n", "Cut(Distance) (1,2) at 2.");
    driver.expect("t L", "Cut(Distance) (2,1) at 1.");
    driver.expect("L L J", "Found (1,3) at 3.");
    assert_snapshot!("two_rounds", driver.screen());
    driver.expect("K K H", "Enter (2,1) at 0.");
}

#[test]
fn a_wave_that_no_built_in_search_would_make() {
    let mut driver = wave(PRISON, &ODD_WAVE);
    driver.expect("Right Right", "Second 1: (1,2) queues (2,2) at 2 and (1,3) at 2 (a guard).");
    driver.expect("n", "goes to the back of the queue, for second 5.");
    assert_snapshot!("odd_wave", driver.press("Right"));
    driver.expect("End", "Angel is reached at second 7: 4 moves + 1 guard");
    driver.expect("Left", "second 2 2,2 2,2");
}

/// Whatever panel is added, it cannot give the ending away without failing here.
#[test]
fn in_ask_mode_runs_that_differ_only_later_look_alike() {
    let running_out: [(_, _, &[Listed]); 1] = [(BfsKind::Expand, (2, 2, 2), &[])];
    let pairs = [
        (
            6,
            ["2,2@2 2,3@3 3,3@4 found", "back back"]
                .map(|end| walk(MAZE, &format!("{ODD_START} {end}"))),
        ),
        (4, [wave(PRISON, &ODD_WAVE), wave(PRISON, &[&ODD_WAVE[..5], &running_out].concat())]),
    ];
    for (shared_steps, pair) in pairs {
        let mut pair = pair.map(|driver| driver.sized(160, 45));
        pair.iter_mut().for_each(|driver| driver.look.theme = Theme::Light);
        let mut press = |keys: &str| {
            let [one, other] = pair.each_mut().map(|driver| (driver.press(keys), driver.buffer()));
            assert_eq!(one, other, "{keys}");
            pair[0].step()
        };
        press("a");
        while press("Right") < shared_steps {
            ["t", "z", "t", "y", "v", "i", "i", "s", "o", "f", "f", "n"]
                .into_iter()
                .for_each(|key| _ = press(key));
        }
    }
}
