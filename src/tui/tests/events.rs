//! The screens show events, and know nothing of the search that made them.

use std::sync::Arc;

use insta::assert_snapshot;

use super::Driver;
use crate::maze::Pos;
use crate::picture::Theme;
use crate::search::{
    BfsKind, Cutter, Entry, Rank, Rule, Search, WalkEvent, WalkKind, WalkSource, Wave, WaveEvent,
};
use crate::testing::{rescue, tempter};

impl WalkSource for std::vec::IntoIter<WalkEvent> {
    fn fork(&self) -> Box<dyn WalkSource> {
        Box::new(self.clone())
    }
}

fn playing(maze: &str, search: Search) -> Driver {
    let mut driver = Driver::maze(maze);
    driver.look.theme = Theme::Mono;
    driver.app.screen.viewer_mut().unwrap().play(search);
    driver
}

/// Rows and columns count from 1, as on screen.
fn walk(maze: &str, steps: &[(WalkKind, usize, usize, u32)]) -> Driver {
    let event = |&(kind, row, col, second)| WalkEvent {
        kind,
        block: Pos::new(row - 1, col - 1),
        second,
        glitched: Default::default(),
    };
    let events: Vec<WalkEvent> = steps.iter().map(event).collect();
    playing(maze, Search::Walk(tempter(maze), Box::new(events.into_iter())))
}

type Listed = (usize, usize, u32);

/// Each step is its kind, the entry taken, and those queued. The friend is on (1,1).
fn wave(prison: &str, steps: &[(BfsKind, Listed, &[Listed])]) -> Driver {
    let entry = |(row, col, second): Listed| Entry {
        block: Pos::new(row - 1, col - 1),
        second,
        rank: Rank::Arrival,
    };
    let event = |&(kind, taken, queued): &(_, _, &[Listed])| WaveEvent {
        queued: queued.iter().copied().map(entry).collect(),
        ..WaveEvent::new(kind, entry(taken))
    };
    let events: Vec<WaveEvent> = steps.iter().map(event).collect();
    let source = Arc::new(move || Wave {
        friends: vec![entry((1, 1, 0))],
        events: Box::new(events.clone().into_iter()),
        is_exact: true,
    });
    playing(prison, Search::Wave(rescue(prison), source))
}

const MAZE: &str = "3 3 4 S.. .X. ..D";
const PRISON: &str = "2 4 r.x. ...a";

/// It goes down first, steps into the wall, uses a block twice, and cuts by a rule that is off.
const ODD_WALK: [(WalkKind, usize, usize, u32); 11] = [
    (WalkKind::Enter, 1, 1, 0),
    (WalkKind::Enter, 2, 1, 1),
    (WalkKind::Enter, 1, 1, 2),
    (WalkKind::Enter, 1, 2, 3),
    (WalkKind::Cut(Cutter::Rule(Rule::Route)), 1, 2, 3),
    (WalkKind::Back, 1, 2, 3),
    (WalkKind::Back, 1, 1, 2),
    (WalkKind::Enter, 2, 2, 2),
    (WalkKind::Enter, 2, 3, 3),
    (WalkKind::Enter, 3, 3, 4),
    (WalkKind::Found, 3, 3, 4),
];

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
fn a_walk_that_no_built_in_search_would_make() {
    let mut driver = walk(MAZE, &ODD_WALK);
    driver.expect("Right Right Right", "The dog enters (1,1) at second 2");
    driver.expect("n", "Cut by route: from (1,2)");
    driver.expect("Right Right t", "Search tree");
    driver.expect("Down", "step 11/11");
    assert_snapshot!("odd_walk", driver.screen());
    driver.expect("Up Up", "The dog enters (2,2) at second 2");
}

#[test]
fn a_wave_that_no_built_in_search_would_make() {
    let mut driver = wave(PRISON, &ODD_WAVE);
    driver.expect("Right Right", "Second 1: (1,2) queues (2,2) at 2 and (1,3) at 2 (a guard).");
    driver.expect("n", "at second 2 it goes to the back, for second 5.");
    assert_snapshot!("odd_wave", driver.press("Right"));
    driver.expect("End", "Angel is reached at second 7: 4 moves + 1 guard");
    driver.expect("Left", "second 2 2,2 2,2");
}

/// Whatever panel is added, it cannot give the ending away without failing here.
#[test]
fn in_ask_mode_runs_that_differ_only_later_look_alike() {
    let giving_up = [(WalkKind::Back, 2, 1, 1), (WalkKind::Back, 1, 1, 0)];
    let running_out: [(_, _, &[Listed]); 1] = [(BfsKind::Expand, (2, 2, 2), &[])];
    let pairs = [
        (6, [walk(MAZE, &ODD_WALK), walk(MAZE, &[&ODD_WALK[..7], &giving_up].concat())]),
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
