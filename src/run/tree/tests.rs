use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::maze::{Pos, Tempter};
use crate::run::Hidden;
use crate::run::timeline::Timeline;
use crate::search::{Formulas, Method, Pruning, Rule, Rules};
use crate::testing::{
    MOVES, any_rules, formula, formulas, runs_of, seeded, shown, tempter, tempters, with_tree,
};

fn sample_of(method: &Method) -> TreeSample {
    TreeSample::clone(
        shown(&mut runs_of(method), with_tree(Hidden::Nothing)).run().walk().unwrap().tree.unwrap(),
    )
}

/// Every walk in the order of the search, up to the first that works. True if one does.
fn every_walk(maze: &Tempter, walk: &mut Vec<Pos>, all: &mut Vec<Vec<Pos>>) -> bool {
    all.push(walk.clone());
    let (dog, is_time_up) = (walk[walk.len() - 1], walk.len() as u64 > maze.time);
    if dog == maze.door || is_time_up {
        return dog == maze.door && is_time_up;
    }
    MOVES.into_iter().map(|way| dog.moved(way)).any(|next| {
        let is_free = maze.grid.is_open(next) && !walk.contains(&next);
        walk.push(next);
        let works = is_free && every_walk(maze, walk, all);
        walk.pop();
        works
    })
}

fn walk_to(sample: &TreeSample, id: NodeId) -> Vec<Pos> {
    sample.leaves[id.leaf].path[..=id.depth].iter().map(|node| node.block).collect()
}

/// Each node by its walk, with its loudest state.
fn nodes(tree: &Tree<'_>) -> BTreeMap<Vec<Pos>, (NodeState, NodeId)> {
    let mut nodes = BTreeMap::new();
    for (leaf, it) in tree.sample.leaves.iter().enumerate() {
        for (depth, state) in tree.states(it).enumerate() {
            let id = NodeId { leaf, depth };
            let known = nodes.entry(walk_to(tree.sample, id)).or_insert((state, id));
            known.0 = std::cmp::max_by_key(known.0, state, |state| state.loudness());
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
            Method::Dfs(maze, Pruning { rules, typed: Formulas::of(typed).unwrap() })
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
        let method = Method::Dfs(maze, rules.into());
        let sample = sample_of(&method);
        prop_assert_eq!((sample.nodes, sample.extent), (all.len() as u64, Extent::Whole));
        for leaf in &sample.leaves {
            let walk: Vec<Pos> = leaf.path.iter().map(|node| node.block).collect();
            prop_assert!(walk.starts_with(&all[leaf.before as usize]));
            prop_assert!(all.contains(&walk));
        }
        let is_leaf = |pair: &&[Vec<Pos>]| pair[1].len() <= pair[0].len();
        let leaves = 1 + all.windows(2).filter(is_leaf).count();
        prop_assert_eq!(sample.has_every_leaf, sample.leaves.len() == leaves);
    }

    #[test]
    fn at_each_step_the_states_are_what_the_run_has_done(method in methods(), is_secret: bool) {
        let (mut runs, mut entered, mut cut) = (runs_of(&method), Vec::new(), BTreeMap::new());
        while runs.step() < 60 && runs.advance() {
            let shown = shown(&mut runs, with_tree(if is_secret { Hidden::Outcome } else { Hidden::LaterMistakes }));
            let tree = Tree::of(shown.run()).unwrap();
            let (now, sample) = (tree.step.now, tree.sample);
            entered.push(now.walk.clone());
            cut.extend(now.cut().map(|rule| (now.walk.clone(), rule)));
            for (walk, (state, _)) in nodes(&tree) {
                let is_spared = (1..walk.len()).any(|length| cut.contains_key(&walk[..length]));
                let is_right = match state {
                    NodeState::Entered => entered.contains(&walk) && !cut.contains_key(&walk),
                    NodeState::Cut(rule) => cut.get(&walk) == Some(&rule),
                    NodeState::WrongCut => !is_secret && matches!(cut.get(&walk), Some(Rule::Typed(_))),
                    NodeState::Spared => is_spared,
                    NodeState::Works => !is_secret || now.counters.best.is_some(),
                    NodeState::CutLater(_) => !is_secret && !cut.contains_key(&walk),
                    NodeState::ToCome | NodeState::SparedLater => !is_secret && !is_spared && !entered.contains(&walk),
                    NodeState::UnderWay | NodeState::Walk | NodeState::Current => false,
                };
                prop_assert!(is_right, "{:?} on {:?} at step {}", state, walk, shown.step);
            }
            if sample.has_every_leaf {
                prop_assert_eq!(tree.on_walk(&sample.leaves[tree.here()]), now.walk.len());
            }
        }
    }

    #[test]
    fn a_node_leads_to_its_step_or_to_the_cut_over_it(method in methods()) {
        let timeline = Timeline::new(method.search());
        let mut runs = runs_of(&method);
        let shown = shown(&mut runs, with_tree(Hidden::Nothing));
        let tree = Tree::of(shown.run()).unwrap();
        let sample = tree.sample;
        for (walk, (_, id)) in nodes(&tree).into_iter().take(40) {
            let mut arrived = timeline.clone();
            arrived.seek(&tree.target(id), &mut Budget::unlimited(), &mut |_| {}).unwrap();
            let length = sample.leaves[id.leaf].cut.map_or(usize::MAX, |cut| cut.depth + 1);
            prop_assert_eq!(walk_of(&arrived), &walk[..length.min(walk.len())]);
        }
    }
}

#[test]
fn a_run_that_loses_the_first_walk_goes_on_beyond_it() {
    let typed = Formulas::of([formula("door_exits == 0")]).unwrap();
    let method = Method::Dfs(tempter("3 3 4 S.. ..X ..D"), Pruning { rules: Rules::NONE, typed });
    let mut runs = runs_of(&method);
    let mut wrong_cuts = |hidden| {
        let shown = shown(&mut runs, with_tree(hidden));
        nodes(&Tree::of(shown.run()).unwrap())
            .values()
            .filter(|(state, _)| *state == NodeState::WrongCut)
            .count()
    };
    assert_eq!([wrong_cuts(Hidden::Nothing), wrong_cuts(Hidden::LaterMistakes)], [3, 0]);
    assert!(Tree::of(runs.shown(Hidden::Outcome, None).run()).is_none());
}

#[test]
fn a_large_tree_keeps_few_leaves_evenly_spaced_and_the_walk_that_works() {
    let method = Method::Dfs(tempter("5 5 24 S.... ..... ..D.. ..... ....."), Rules::NONE.into());
    let mut timeline = Timeline::new(method.search());
    timeline.go_to(u64::MAX);
    let no = Method::Dfs(tempter("5 5 23 S.... ..... ..... ..... ....D"), Rules::NONE.into());
    let sample = sample_of(&no);
    assert!(!sample.has_every_leaf && (200..=512).contains(&sample.leaves.len()));
    let widest = sample.leaves.windows(2).map(|pair| pair[1].before - pair[0].before).max();
    assert!(widest.unwrap() < sample.nodes / 100);
    let sample = sample_of(&method);
    let last = NodeId { leaf: sample.leaves.len() - 1, depth: 24 };
    assert_eq!(walk_to(&sample, last), walk_of(&timeline));
}
