//! Typed rules, against a recursive search that is written out in full.

use proptest::prelude::*;

use crate::budget::Budget;
use crate::maze::{Pos, Tempter};
use crate::run::{Hidden, Hope, Needs, Overlay, Tally, WrongCuts, perfect};
use crate::search::{Formulas, Method, Pruning, Rules};
use crate::testing::{
    MOVES, any_rules, formula, formulas, runs_of, seeded, shown, tempter, tempters, time_of,
    walk_lengths,
};
use crate::words::narration;

fn can_work(maze: &Tempter, walk: &[Pos]) -> bool {
    let moves = walk.len() as u64 - 1;
    match walk.ends_with(&[maze.door]) {
        true => moves == maze.time,
        false => {
            moves < maze.time
                && walk_lengths(&maze.after(walk)).unwrap().contains(&(maze.time - moves))
        }
    }
}

fn oracle_search(maze: &Tempter, walk: &[Pos], entered: &mut u64) -> bool {
    *entered += 1;
    let dog = walk[walk.len() - 1];
    let mut tries =
        MOVES.into_iter().map(|way| dog.moved(way)).filter(|&next| maze.grid.is_open(next));
    can_work(maze, walk)
        && (dog == maze.door
            || tries.any(|next| {
                !walk.contains(&next) && oracle_search(maze, &[walk, &[next]].concat(), entered)
            }))
}

fn method(maze: &Tempter, rules: Rules, texts: &[&str]) -> Method {
    let typed = Formulas::of(texts.iter().map(|text| formula(text))).unwrap();
    Method::Dfs(maze.clone(), Pruning { typed, ..rules.into() })
}

fn entered(method: &Method) -> u64 {
    let mut tally = Tally::new(method);
    while tally.count_some(u64::MAX) {}
    tally.work().value
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_built_in_rule_can_be_typed(maze in tempters(2..=4, 2..=4, 0..=30)) {
        for (name, text) in [
            ("parity", "(secs - dist) % 2"),
            ("count", "standing < secs"),
            ("distance", "dist > secs"),
            ("route", "route > secs"),
            ("room", "room < secs"),
        ] {
            let built_in = method(&maze, Rules::parse(name).unwrap(), &[]);
            prop_assert_eq!(entered(&method(&maze, Rules::NONE, &[text])), entered(&built_in));
        }
    }

    #[test]
    fn perfect_is_what_an_all_knowing_rule_enters(maze in tempters(1..=4, 2..=4, 0..=30)) {
        let mut entered = 0;
        oracle_search(&maze, &[maze.start], &mut entered);
        prop_assert_eq!(perfect(&maze, crate::search::Order::Letters(MOVES), &mut Budget::unlimited()), Ok(entered));
    }

    #[test]
    fn every_claim_about_a_step_is_true(
        (maze, pick) in (tempters(2..=3, 2..=4, 0..=20), any::<prop::sample::Index>()),
        rules in any_rules(),
        typed in prop::collection::vec(formulas(), 1..3),
    ) {
        let times: Vec<u64> = walk_lengths(&maze).unwrap().into_iter().chain([maze.time]).collect();
        let maze = maze.with_time(*pick.get(&times));
        let method = Method::Dfs(maze.clone(), Pruning { typed: Formulas::of(typed).unwrap(), ..rules.into() });
        let (mut runs, mut wrong) = (runs_of(&method), Vec::new());
        while runs.advance() {
            let open = shown(&mut runs, Needs { overlay: Some(Overlay::Hopeless), ..Needs::default() });
            let step = open.run().walk().unwrap();
            let walk = if step.now.has_given_up() { vec![maze.start] } else { step.now.walk.clone() };
            let since = (0..walk.len()).find(|&last| !can_work(&maze, &walk[..=last]));
            match step.hope.unwrap() {
                Hope::Gone(second) => prop_assert!(*second == since && since.is_some()),
                Hope::Alive(rest) => prop_assert_eq!(time_of(&maze.grid, &[&walk[..], &rest.0[1..]].concat()), maze.time),
            }
            let is_cut = step.now.cut().is_some();
            wrong.extend((is_cut && since.is_none()).then_some(open.step));
            let is_mistake = since.is_none() && (is_cut || step.now.has_given_up());
            prop_assert_eq!(narration(open.run()).unwrap().starts_with("WRONG"), is_mistake);
            // What has been worked out for an open page must not show on a hidden one.
            let hidden = runs.shown(Hidden::Outcome, Some(Overlay::Hopeless));
            prop_assert!(!hidden.run().is_mistake());
            prop_assert!(!is_mistake || !narration(hidden.run()).unwrap().contains("no walk works"));
        }
        let cuts = WrongCuts::find(&method, u64::MAX, &mut Budget::unlimited(), &mut |_| {}).unwrap();
        prop_assert_eq!(cuts.found.iter().map(|cut| cut.step).collect::<Vec<_>>(), wrong);
    }
}

#[test]
fn the_reference_counts_are_reproduced() {
    let maze = tempter(include_str!("../../../mazes/five-rules.txt"));
    for (rules, text, blocks) in [
        (Rules::NONE, "room < secs", 173),
        (Rules::NONE, "route > secs", 345),
        (Rules::ALL, "room - ends < secs", 30),
        (Rules::ALL, "other < (secs + 1) / 2 || same < secs / 2", 135),
    ] {
        assert_eq!(entered(&method(&maze, rules, &[text])), blocks, "{text}");
    }
}
