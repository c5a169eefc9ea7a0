//! Bounds, memos, orders, the mirror, deepening, and waves from Angel.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::plain;
use crate::maze::Puzzle;
use crate::search::{
    Bfs, BfsKind, Dfs, DfsEvent, DfsKind, MemoNote, Method, Order, Origin, Rules, Setting,
    Strategy, ToGo,
};
use crate::testing::{
    events_of, least_time, method, rescue_walks, rescues, seeded, tempter_walks, walk_lengths,
    walks,
};

const RESCUE_SAMPLE: &str = include_str!("../../../mazes/rescue-sample.txt");
const FIVE_RULES: &str = include_str!("../../../mazes/five-rules.txt");
const OPEN: &str = "5 5 26 S.... ..... ..... ..... ....D";

fn outcome(events: impl Iterator<Item = DfsEvent>) -> (Option<u32>, u64) {
    events.fold((None, 0), |(best, nodes), event| match event.kind {
        DfsKind::Found => (best.into_iter().chain([event.second]).min(), nodes),
        kind => (best, nodes + u64::from(kind == DfsKind::Enter)),
    })
}

#[test]
fn the_known_mazes_take_their_known_numbers_of_nodes() {
    let known = [
        (RESCUE_SAMPLE, "strategy=dfs", Some(13), 15_506),
        (RESCUE_SAMPLE, "strategy=dfs bound=best", Some(13), 3_730),
        (RESCUE_SAMPLE, "strategy=dfs bound=estimate", Some(13), 684),
        (RESCUE_SAMPLE, "strategy=dfs bound=estimate order=nearest", Some(13), 179),
        (RESCUE_SAMPLE, "strategy=dfs bound=estimate order=nearest memo=soonest", Some(13), 120),
        (RESCUE_SAMPLE, "strategy=deepening", Some(13), 5_267),
        (RESCUE_SAMPLE, "strategy=deepening bound=estimate", Some(13), 446),
        (OPEN, "", None, 89_981),
        (OPEN, "mirror=true", None, 44_681),
        (OPEN, "memo=room", None, 21_243),
        (OPEN, "memo=room mirror=true", None, 12_010),
        (FIVE_RULES, "memo=second", None, 117),
    ];
    for (maze, settings, found, nodes) in known {
        let events = events_of(&method(maze, Rules::default(), settings));
        assert_eq!(outcome(events), (found, nodes), "{settings}");
    }
}

#[test]
fn a_choice_that_does_not_apply_changes_nothing() {
    let same = [
        (OPEN, "strategy=dfs from=angel bound=best memo=soonest", ""),
        (RESCUE_SAMPLE, "bound=best order=nearest memo=soonest mirror=true", ""),
        (RESCUE_SAMPLE, "strategy=dfs from=angel memo=room", "strategy=dfs"),
        (RESCUE_SAMPLE, "strategy=deepening bound=best", "strategy=deepening"),
    ];
    for (maze, with, without) in same {
        assert_eq!(method(maze, Rules::NONE, with), method(maze, Rules::NONE, without));
    }
}

#[test]
fn choices_are_read_as_they_are_written() {
    for setting in Setting::ALL {
        assert!(
            setting.every_choice().into_iter().all(|it| setting.parse(&it.to_string()) == Ok(it))
        );
    }
    assert_eq!(Order::parse("dulr").unwrap().to_string(), "dulr");
    assert_eq!(["", "lru", "lrudl", "llud", "lrux"].map(Order::parse), [None; 5]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_walk_searches_as_its_plain_recursion_and_is_right_unless_wrong_on_purpose(walk in walks()) {
        let (found, nodes) = outcome(events_of(&walk));
        prop_assert_eq!((found, nodes), plain::search(&walk));
        let exact = match walk.puzzle() {
            Puzzle::Tempter(maze) => walk_lengths(&maze).unwrap().get(&maze.time).map(|&it| it as u32),
            Puzzle::Rescue(prison) => least_time(&prison),
        };
        prop_assert!(found == exact || walk.is_wrong_on_purpose() && found.is_none());
    }

    #[test]
    fn with_no_memo_every_order_takes_the_same_nodes_for_a_no(walk in tempter_walks()) {
        let Method::Dfs(maze, mut pruning) = walk else { panic!() };
        pruning.memo = Default::default();
        let own = outcome(Dfs::with_pruning(&maze, pruning.clone()));
        pruning.order = Order::Letters(Order::TEMPTER);
        prop_assert!(own.0.is_some() || own == outcome(Dfs::with_pruning(&maze, pruning)));
    }

    #[test]
    fn a_memo_answers_alike_whichever_copy_has_filled_it_and_when_it_is_full(
        walk in tempter_walks(),
        states in 0..30usize,
        step in 0..200usize,
    ) {
        let Method::Dfs(maze, pruning) = &walk else { panic!() };
        let search = || Dfs::with_pruning(maze, pruning.clone()).with_memo_of(states);
        let (alone, mut behind) = (Vec::from_iter(search()), search());
        let mut events = Vec::from_iter(behind.by_ref().take(step));
        behind.clone().count();
        events.extend(behind);
        prop_assert_eq!(&events, &alone);
        let unlimited = Vec::from_iter(events_of(&walk));
        prop_assert!(events == unlimited || events.iter().any(|it| it.memo == MemoNote::Full));
        if !walk.is_wrong_on_purpose() {
            prop_assert_eq!(outcome(events.into_iter()).0, outcome(unlimited.into_iter()).0);
        }
    }

    #[test]
    fn a_memos_cut_names_a_step_that_entered_the_same_block_no_later(walk in walks()) {
        let events = Vec::from_iter(events_of(&walk));
        for (step, cut) in events.iter().enumerate().filter(|it| matches!(it.1.kind, DfsKind::Cut(rule) if rule.name() == "memo")) {
            let earlier = events[cut.earlier as usize - 1];
            prop_assert!((cut.earlier as usize) < step && earlier.kind == DfsKind::Enter && earlier.round == cut.round);
            prop_assert!(earlier.block == cut.block && earlier.second <= cut.second);
        }
    }

    #[test]
    fn a_node_is_a_repeat_if_an_earlier_round_has_entered_its_walk(method in rescue_walks()) {
        let (mut walk, mut walks) = (Vec::new(), BTreeSet::new());
        for event in events_of(&method).filter(|it| it.kind == DfsKind::Enter) {
            walk.truncate(event.depth as usize);
            walk.push(event.block);
            prop_assert_eq!(event.is_repeat, !walks.insert(walk.clone()));
        }
    }

    #[test]
    fn a_wave_from_angel_is_as_exact_as_one_from_the_friends(prison in rescues(1..=9, 1..=9)) {
        let found = |strategy| Bfs::start(&prison, strategy, Origin::Angel).0.find(|it| it.kind == BfsKind::Found).map(|it| it.second);
        let exact = least_time(&prison);
        prop_assert_eq!([Strategy::Delay, Strategy::Dijkstra, Strategy::AStar].map(found), [exact; 3]);
        prop_assert!(found(Strategy::Naive) >= exact && found(Strategy::Naive).is_some() == exact.is_some());
        let to_go = ToGo::new(&prison, Origin::Angel);
        for block in prison.grid.positions() {
            let nearest = prison.friends().map(|friend| friend.manhattan(block)).min();
            prop_assert!(nearest.is_none_or(|it| it == u32::from(to_go.from(block))));
        }
    }
}
