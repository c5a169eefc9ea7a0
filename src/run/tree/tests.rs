use proptest::prelude::*;

use super::*;
use crate::maze::{Direction, Pos, Tempter};
use crate::run::{Count, Hidden, Needs, Runs};
use crate::search::{Choice, Dfs, DfsKind, Formulas, Method, Pruning, Rules};
use crate::testing::{
    MOVES, any_rules, events_of, formula, formulas, runs_of, seeded, shown, tempter, tempters,
    walks, with_tree,
};

/// Counts the walks that go on from this one, up to the first that works. True if one does.
fn walks_under(maze: &Tempter, walk: &mut Vec<Pos>, count: &mut u64) -> bool {
    let (dog, is_time_up) = (walk[walk.len() - 1], walk.len() as u64 > maze.time);
    if dog == maze.door || is_time_up {
        return dog == maze.door && is_time_up;
    }
    MOVES.into_iter().map(|way| dog.moved(way)).any(|next| {
        let is_free = maze.grid.is_open(next) && !walk.contains(&next);
        *count += u64::from(is_free);
        walk.push(next);
        let works = is_free && walks_under(maze, walk, count);
        walk.pop();
        works
    })
}

/// A node that the run enters.
struct Visit {
    walk: Vec<Pos>,
    step: u64,
    skipped: u64,
    is_wrong_cut: bool,
}

/// Returns every node of a run, and its number of steps.
fn visits(maze: &Tempter, pruning: &Pruning) -> (Vec<Visit>, u64) {
    let (mut visits, mut walk, mut step) = (Vec::<Visit>::new(), Vec::new(), 0);
    for event in Dfs::with_pruning(maze, pruning.clone()) {
        step += 1;
        if event.kind == DfsKind::Enter {
            walk.truncate(event.depth as usize);
            walk.push(event.block);
            visits.push(Visit { walk: walk.clone(), step, skipped: 0, is_wrong_cut: false });
        } else if let (DfsKind::Cut(_), Some(cut)) = (event.kind, visits.last_mut()) {
            cut.is_wrong_cut = walks_under(maze, &mut walk, &mut cut.skipped);
        }
    }
    (visits, step)
}

/// Holds every figure of the picture at this step to the plain count.
fn check(runs: &mut Runs, visits: &[Visit], needs: Needs) {
    let shown = shown(runs, needs);
    let (tree, is_hidden) = (Tree::of(shown.run()).unwrap(), needs.hidden.hides_outcome());
    let (now, step) = (tree.step.now, shown.step);
    let under = |walk: Vec<Pos>| visits.iter().filter(move |it| it.walk.starts_with(&walk));
    let is_true = |count: Count, truth: u64| match count.complete {
        true => count.value == truth,
        false => is_hidden && count.value <= truth,
    };
    for (level, fork) in tree.forks.iter().enumerate() {
        let (above, mut blocks) = (&now.walk[..level], Vec::new());
        assert!(fork.ahead.is_empty() || !is_hidden);
        for (index, branch) in fork.passed.iter().chain(&fork.ahead).enumerate() {
            let node = branch.root();
            let visits = Vec::from_iter(under([above, &[node.block]].concat()));
            assert_eq!(index < fork.passed.len(), visits[0].step <= step);
            assert_eq!(node.searched(), Count::exactly(visits.len() as u64));
            assert!(is_true(node.skipped, visits.iter().map(|it| it.skipped).sum()));
            assert!((visits[0].step..=visits[0].step + 1).contains(&node.id().0));
            let is_wrong = visits[0].step <= step && visits.iter().any(|it| it.is_wrong_cut);
            assert_eq!(tree.has_wrong_cut(node), is_wrong && !is_hidden);
            blocks.push(node.block);
        }
        let children = under(above.into()).filter(|it| it.walk.len() == level + 1);
        let beside = children.filter(|it| !now.walk.starts_with(&it.walk));
        assert!(
            beside.filter(|it| it.step <= step || !is_hidden).map(|it| it.walk[level]).eq(blocks)
        );
    }
    let all = || under(now.walk[..tree.top].into());
    let searched = all().filter(|it| it.step <= step).count() as u64;
    let skipped = all().filter(|it| it.step < step).map(|it| it.skipped).sum();
    let whole: u64 = all().map(|it| 1 + it.skipped).sum();
    let totals = tree.totals();
    assert!(is_true(totals.searched, searched) && is_true(totals.skipped, skipped), "{totals:?}");
    match is_hidden {
        true => assert_eq!(totals.to_come, Count::default()),
        false => assert_eq!(totals.to_come, Count::exactly(whole - searched - skipped)),
    }
}

fn prunings() -> impl Strategy<Value = Pruning> {
    (any_rules(), prop::option::of(formulas()))
        .prop_map(|(rules, typed)| Pruning { typed: Formulas::of(typed).unwrap(), ..rules.into() })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_figure_is_that_of_a_plain_count(
        maze in tempters(2..=4, 2..=4, 0..=25),
        pruning in prunings(),
        places in prop::collection::vec((0..=100u64, 0..4usize, any::<bool>()), 12),
    ) {
        let (visits, steps) = visits(&maze, &pruning);
        let mut runs = runs_of(&Method::Dfs(maze, pruning));
        for (share, top, is_hidden) in places {
            runs.go_to(steps * share / 100);
            let hidden = if is_hidden { Hidden::Outcome } else { Hidden::Nothing };
            check(&mut runs, &visits, Needs { tree: Some(top), ..with_tree(hidden) });
        }
    }

    #[test]
    fn a_safe_rule_does_not_change_the_size_of_the_tree(
        maze in tempters(2..=4, 2..=4, 10..=30),
        rules in any_rules(),
    ) {
        let mut nodes = 1;
        walks_under(&maze, &mut vec![maze.start], &mut nodes);
        let mut runs = runs_of(&Method::Dfs(maze, rules.into()));
        let shown = shown(&mut runs, with_tree(Hidden::Nothing));
        prop_assert_eq!(Tree::of(shown.run()).unwrap().totals().to_come, Count::exactly(nodes));
    }

    #[test]
    fn nor_does_a_bound_a_safe_memo_or_the_mirror_and_each_round_has_its_own(walk in walks()) {
        prop_assume!(!walk.is_wrong_on_purpose());
        let events = Vec::from_iter(events_of(&walk));
        let mut runs = runs_of(&walk);
        runs.go_to(events.len() as u64);
        let shown = shown(&mut runs, with_tree(Hidden::Nothing));
        let totals = Tree::of(shown.run()).unwrap().totals();
        let whole: Vec<_> = match walk.bounding().is_some_and(|it| it.deepens) {
            true => events.iter().copied().filter(|it| it.round == events[events.len() - 1].round).collect(),
            false => {
                let only_order = walk.choices().iter().filter(|it| matches!(it, Choice::Order(_) | Choice::Strategy(_)));
                events_of(&Method::new(walk.puzzle(), Rules::NONE, Formulas::default(), only_order.collect())).collect()
            }
        };
        let nodes = whole.iter().filter(|it| it.kind == DfsKind::Enter).count() as u64;
        prop_assert_eq!((totals.searched + totals.skipped + totals.to_come).value, nodes);
    }

    #[test]
    fn a_neighbour_is_the_next_node_of_its_level(
        maze in tempters(2..=3, 2..=4, 0..=25),
        pruning in prunings(),
        place in any::<prop::sample::Index>(),
    ) {
        let (visits, _) = visits(&maze, &pruning);
        let (mut runs, here) = (runs_of(&Method::Dfs(maze, pruning)), place.get(&visits));
        runs.go_to(here.step);
        let shown = shown(&mut runs, with_tree(Hidden::Nothing));
        let tree = Tree::of(shown.run()).unwrap();
        let reached = |way| {
            let NodeId(step) = tree.neighbour(way)?;
            visits.iter().rfind(|it| it.step <= step).map(|it| it.step)
        };
        let level = || visits.iter().filter(|it| it.walk.len() == here.walk.len()).map(|it| it.step);
        prop_assert_eq!(reached(Direction::Left), level().rfind(|&step| step < here.step));
        prop_assert_eq!(reached(Direction::Right), level().find(|&step| step > here.step));
    }
}

#[test]
fn the_figures_stay_exact_where_branches_are_folded() {
    let maze = tempter("5 5 19 S.... ..... ..... ..... ....D");
    for rules in [Rules::NONE, Rules::NONE.toggled(crate::search::Rule::Distance)] {
        let (visits, steps) = visits(&maze, &rules.into());
        assert!(visits.len() > 30_000);
        let mut runs = runs_of(&Method::Dfs(maze.clone(), rules.into()));
        for share in [5, 9, 2, 10, 7] {
            runs.go_to(steps * share / 10);
            let hidden = if share == 7 { Hidden::Outcome } else { Hidden::Nothing };
            check(&mut runs, &visits, with_tree(hidden));
        }
    }
}

#[test]
fn a_count_of_the_whole_run_is_not_shown_at_a_question() {
    let typed = Formulas::of([formula("door_exits == 0")]).unwrap();
    let method = Method::Dfs(tempter("3 3 4 S.. ..X ..D"), Pruning { typed, ..Rules::NONE.into() });
    let mut runs = runs_of(&method);
    assert!(
        Tree::of(shown(&mut runs, with_tree(Hidden::Nothing)).run()).unwrap().whole().is_some()
    );
    assert!(Tree::of(runs.shown(Hidden::Outcome, None).run()).unwrap().whole().is_none());
}
