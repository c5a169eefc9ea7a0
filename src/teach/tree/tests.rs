use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::maze::Tempter;
use crate::search::{Formulas, Method, ORDER, Pruning, Rules};
use crate::teach::Secrecy;
use crate::testing::{any_rules, formula, formulas, seeded, tempter, tempters};
use crate::timeline::Timeline;

/// Every walk in the order of the search, up to the first that works. True if one does.
fn every_walk(maze: &Tempter, walk: &mut Vec<Pos>, all: &mut Vec<Vec<Pos>>) -> bool {
    all.push(walk.clone());
    let (dog, is_time_up) = (walk[walk.len() - 1], walk.len() as u64 > maze.time);
    if dog == maze.door || is_time_up {
        return dog == maze.door && is_time_up;
    }
    ORDER.into_iter().map(|way| dog.moved(way)).any(|next| {
        let is_free = maze.grid.is_open(next) && !walk.contains(&next);
        walk.push(next);
        let works = is_free && every_walk(maze, walk, all);
        walk.pop();
        works
    })
}

fn walk_to(shape: &Shape, spot: Spot) -> Vec<Pos> {
    shape.strands[spot.strand].knots[..=spot.second].iter().map(|knot| knot.block).collect()
}

/// Each node by its walk, with its loudest mark.
fn nodes(tree: &Tree<'_>) -> BTreeMap<Vec<Pos>, (Mark, Spot)> {
    let mut nodes = BTreeMap::new();
    for (strand, it) in tree.shape.strands.iter().enumerate() {
        for (second, mark) in tree.marks(it).enumerate() {
            let spot = Spot { strand, second };
            let known = nodes.entry(walk_to(tree.shape, spot)).or_insert((mark, spot));
            known.0 = std::cmp::max_by_key(known.0, mark, |mark| mark.loudness());
        }
    }
    nodes
}

fn walk_of(timeline: &Timeline) -> Vec<Pos> {
    let Timeline::Walk(timeline) = timeline else { panic!() };
    timeline.now().walk.clone()
}

fn methods() -> impl Strategy<Value = Method> {
    (tempters(2..=4, 2..=4, 0..=25), any_rules(), prop::option::of(formulas())).prop_map(
        |(maze, rules, typed)| {
            Method::Walk(maze, Pruning { rules, typed: Formulas::of(typed).unwrap() })
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn under_safe_rules_the_tree_is_every_walk_and_never_moves(
        maze in tempters(2..=4, 2..=4, 10..=30),
        rules in any_rules(),
    ) {
        let mut all = Vec::new();
        every_walk(&maze, &mut vec![maze.start], &mut all);
        let method = Method::Walk(maze, rules.into());
        let timeline = Timeline::new(method.search());
        let shape = Survey::carry_out_now(&method, &timeline, false).unwrap();
        prop_assert_eq!((shape.blocks, shape.extent), (all.len() as u64, Extent::Whole));
        for strand in &shape.strands {
            let walk: Vec<Pos> = strand.knots.iter().map(|knot| knot.block).collect();
            prop_assert!(walk.starts_with(&all[strand.before as usize]));
            prop_assert!(all.contains(&walk));
        }
        let is_leaf = |pair: &&[Vec<Pos>]| pair[1].len() <= pair[0].len();
        let leaves = 1 + all.windows(2).filter(is_leaf).count();
        prop_assert_eq!(shape.has_every_leaf, shape.strands.len() == leaves);
    }

    #[test]
    fn at_each_step_the_marks_are_what_the_run_has_done(method in methods(), is_secret: bool) {
        let mut timeline = Timeline::new(method.search());
        let secrecy = if is_secret { Secrecy::Future } else { Secrecy::None };
        let mut shape = Survey::carry_out_now(&method, &timeline, is_secret).unwrap();
        let (mut entered, mut cut) = (Vec::new(), BTreeMap::new());
        while timeline.step() < 60 && timeline.advance() {
            if is_secret {
                shape = Survey::carry_out_now(&method, &timeline, true).unwrap();
            }
            let step = Revealed::of(&method, &timeline, secrecy);
            let Revealed::Walk(RevealedWalk { now, .. }) = &step else { panic!() };
            entered.push(now.walk.clone());
            cut.extend(now.cut().map(|cutter| (now.walk.clone(), cutter)));
            let tree = Tree::new(&shape, &step, false).unwrap();
            for (walk, (mark, _)) in nodes(&tree) {
                let is_spared = (1..walk.len()).any(|length| cut.contains_key(&walk[..length]));
                let is_right = match mark {
                    Mark::Entered => entered.contains(&walk) && !cut.contains_key(&walk),
                    Mark::Cut(cutter) => cut.get(&walk) == Some(&cutter),
                    Mark::WrongCut => !is_secret && matches!(cut.get(&walk), Some(Cutter::Typed(_))),
                    Mark::Spared => is_spared,
                    Mark::Works => !is_secret || now.counters.found,
                    Mark::CutLater(_) => !is_secret && !cut.contains_key(&walk),
                    Mark::ToCome | Mark::SparedLater => !is_secret && !is_spared && !entered.contains(&walk),
                    Mark::UnderWay | Mark::Walk | Mark::Current => false,
                };
                prop_assert!(is_right, "{:?} on {:?} at step {}", mark, walk, timeline.step());
            }
            if shape.has_every_leaf {
                prop_assert_eq!(tree.on_walk(&shape.strands[tree.here()]), now.walk.len());
            }
        }
    }

    #[test]
    fn a_node_leads_to_its_step_or_to_the_cut_over_it(method in methods()) {
        let timeline = Timeline::new(method.search());
        let shape = Survey::carry_out_now(&method, &timeline, false).unwrap();
        let step = Revealed::of(&method, &timeline, Secrecy::None);
        let tree = Tree::new(&shape, &step, true).unwrap();
        for (walk, (_, spot)) in nodes(&tree).into_iter().take(40) {
            let mut arrived = timeline.clone();
            arrived.seek(&tree.target(spot), &mut Budget::unlimited(), &mut |_| {}).unwrap();
            let length = shape.strands[spot.strand].cut.map_or(usize::MAX, |cut| cut.second + 1);
            prop_assert_eq!(walk_of(&arrived), &walk[..length.min(walk.len())]);
        }
    }
}

#[test]
fn a_run_that_loses_the_first_walk_goes_on_beyond_it() {
    let typed = Formulas::of([formula("door_exits == 0")]).unwrap();
    let method = Method::Walk(tempter("3 3 4 S.. ..X ..D"), Pruning { rules: Rules::NONE, typed });
    let timeline = Timeline::new(method.search());
    let shape = Survey::carry_out_now(&method, &timeline, false).unwrap();
    let step = Revealed::of(&method, &timeline, Secrecy::None);
    let wrong_cuts = |foretells| {
        let tree = Tree::new(&shape, &step, foretells).unwrap();
        nodes(&tree).values().filter(|(mark, _)| *mark == Mark::WrongCut).count()
    };
    assert_eq!([wrong_cuts(true), wrong_cuts(false)], [3, 0]);
    assert!(Tree::new(&shape, &Revealed::of(&method, &timeline, Secrecy::Future), true).is_none());
}

#[test]
fn a_large_tree_keeps_few_strands_evenly_spaced_and_the_walk_that_works() {
    let method = Method::Walk(tempter("5 5 24 S.... ..... ..D.. ..... ....."), Rules::NONE.into());
    let mut timeline = Timeline::new(method.search());
    timeline.go_to(u64::MAX);
    let no = Method::Walk(tempter("5 5 23 S.... ..... ..... ..... ....D"), Rules::NONE.into());
    let shape = Survey::carry_out_now(&no, &Timeline::new(no.search()), false).unwrap();
    assert!(!shape.has_every_leaf && (200..=512).contains(&shape.strands.len()));
    let widest = shape.strands.windows(2).map(|pair| pair[1].before - pair[0].before).max();
    assert!(widest.unwrap() < shape.blocks / 100);
    let shape = Survey::carry_out_now(&method, &timeline, false).unwrap();
    let last = Spot { strand: shape.strands.len() - 1, second: 24 };
    assert_eq!(walk_to(&shape, last), walk_of(&timeline));
}
