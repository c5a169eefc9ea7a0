//! A walk that no built-in search would make: nothing above `search` may assume one.

use crate::budget::Budget;
use crate::maze::Pos;
use crate::run::timeline::{MAX_STEPS, Target, Timeline};
use crate::run::tree::{NodeId, NodeState, Tree};
use crate::run::{Hidden, Tally};
use crate::search::Rule;
use crate::solve::Answer;
use crate::testing::{TWO_FRIENDS, TWO_ROUNDS, hand_written, runs_of, shown, with_tree};

fn timeline() -> Timeline {
    Timeline::new(hand_written(TWO_FRIENDS, TWO_ROUNDS).search())
}

fn seek(from: u64, target: &Target) -> Option<u64> {
    let mut timeline = timeline().at(from);
    timeline.seek(target, &mut Budget::unlimited(), &mut |_| {}).unwrap().then(|| timeline.step())
}

#[test]
fn it_goes_on_after_a_root_and_after_a_find() {
    let moment = |step| timeline().at(step).walk().unwrap().now().clone();
    assert!((0..=27).all(|step| !moment(step).has_given_up()));
    assert_eq!((moment(15).walk.len(), moment(15).second()), (2, 2));
    assert_eq!([17, 18, 21].map(|step| moment(step).shared_with_best), [3, 2, 0]);
    assert_eq!(moment(27).best_steps.as_deref(), Some(&[14, 15, 16, 17][..]));
    let mut tally = Tally::new(&hand_written(TWO_FRIENDS, TWO_ROUNDS));
    while tally.count_some(u64::MAX) {}
    assert_eq!((tally.work().value, tally.found()), (11, Some(Answer::Rescue(Some(3)))));
}

#[test]
fn every_seek_follows_its_own_order_and_depths() {
    let over = Target::Over { at_most: MAX_STEPS };
    assert_eq!([1, 2, 8, 13, 15].map(|from| seek(from, &over)), [8, 4, 13, 20, 19].map(Some));
    assert_eq!([16, 15, 14, 23].map(|from| seek(from, &Target::Out)), [15, 14, 0, 22].map(Some));
    assert_eq!(
        [0, 6, 11, 24].map(|from| seek(from, &Target::NextMark)),
        [Some(3), Some(11), Some(24), None]
    );
    assert_eq!([4, 19].map(|from| seek(from, &Target::NextOn(Pos::new(0, 1)))), [Some(15), None]);
}

#[test]
fn its_tree_has_four_roots_and_each_node_leads_to_its_step() {
    let mut runs = runs_of(&hand_written(TWO_FRIENDS, TWO_ROUNDS));
    runs.go_to(13);
    let shown = shown(&mut runs, with_tree(Hidden::Nothing));
    let tree = Tree::of(shown.run()).unwrap();
    let paths = tree
        .sample
        .leaves
        .iter()
        .map(|leaf| String::from_iter(leaf.path.iter().map(|it| it.block.to_string())));
    assert!(paths.eq([
        "(1,1)(1,2)",
        "(1,1)(2,1)",
        "(2,1)(2,2)",
        "(1,1)(1,2)(1,3)",
        "(2,1)(2,2)(2,3)"
    ]));
    assert!(
        tree.sample
            .leaves
            .array_windows()
            .map(|[one, next]| one.shares_with(next))
            .eq([1, 0, 0, 0])
    );
    let steps = (0..5).flat_map(|leaf| {
        let depths = 0..tree.sample.leaves[leaf].path.len();
        Vec::from_iter(depths.map(|depth| seek(27, &tree.target(NodeId { leaf, depth })).unwrap()))
    });
    assert_eq!(Vec::from_iter(steps), [1, 3, 1, 6, 9, 11, 14, 15, 17, 21, 22, 24]);
    let states = |leaf: usize| Vec::from_iter(tree.states(&tree.sample.leaves[leaf]));
    assert_eq!(states(2), [NodeState::Entered, NodeState::Cut(Rule::Distance)]);
    assert_eq!(states(3), [NodeState::Works; 3]);
    assert_eq!(
        states(4),
        [NodeState::ToCome, NodeState::ToCome, NodeState::CutLater(Rule::Distance)]
    );
}
