//! A walk that no built-in search would make: nothing above `search` may assume one.

use crate::budget::Budget;
use crate::maze::Pos;
use crate::run::Count;
use crate::run::timeline::{MAX_STEPS, Target, Timeline};
use crate::run::tree::NodeState::{Cut, Searched, ToCome};
use crate::run::tree::{Branch, Tree};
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
    assert_eq!(moment(27).best.unwrap().steps, [14, 15, 16, 17]);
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
    let roots = Vec::from_iter(tree.whole().unwrap().children());
    let line = |root| {
        let nodes = std::iter::successors(Some(root), |it: &Branch<'_>| it.children().last());
        Vec::from_iter(nodes.map(|it| (it.root().id().0, tree.state(it.root()))))
    };
    let cut = Cut(Rule::Distance);
    assert_eq!(
        Vec::from_iter(roots.into_iter().map(line)),
        [
            vec![(1, Searched), (6, cut)],
            vec![(9, Searched), (11, cut)],
            vec![(14, ToCome), (15, ToCome), (17, ToCome)],
            vec![(21, ToCome), (22, ToCome), (24, ToCome)],
        ]
    );
    let totals = tree.totals();
    assert_eq!([totals.searched, totals.to_come], [5, 6].map(Count::exactly));
}
