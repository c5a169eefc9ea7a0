use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::maze::{Block, Rescue, Tempter};
use crate::search::{
    BfsEvent, BfsKind, DfsKind, Entry, Method, Rank, Rules, Strategy as Queueing, Wave,
};
use crate::testing::{
    any_rules, events_of, least_time, rescue, rescues, seeded, tempter, tempters, time_of, walks,
};

fn walk(maze: &Tempter, rules: Rules) -> Method {
    Method::Dfs(maze.clone(), rules.into())
}

fn now(timeline: &Timeline) -> &WalkMoment {
    let Timeline::Walk(timeline) = timeline else { panic!() };
    timeline.now()
}

fn every_moment(method: &Method) -> Vec<WalkMoment> {
    let mut all = vec![WalkMoment::beginning(method.puzzle())];
    for event in events_of(method) {
        all.push(all[all.len() - 1].clone());
        all.last_mut().unwrap().apply(event);
    }
    all.last_mut().unwrap().is_last = true;
    all
}

fn seek(timeline: &mut Timeline, target: Target) -> Option<usize> {
    let found = timeline.seek(&target, &mut Budget::unlimited(), &mut |_| {}).unwrap();
    found.then(|| timeline.step() as usize)
}

/// Where a target lies, by scanning a list of every step.
fn scan(all: &[WalkMoment], from: usize, target: &Target) -> Option<usize> {
    let depth = |step: usize| all[step].walk.len();
    let last = all.len() - 1;
    match *target {
        Target::Step(step) => Some(last.min(step as usize)),
        Target::NextMark => (from + 1..=last).find(|&step| all[step].cut().is_some()),
        Target::PreviousMark => (0..from).rfind(|&step| all[step].cut().is_some()),
        Target::NextOn(block) => {
            (from + 1..=last).find(|&step| all[step].event.unwrap().block == block)
        }
        Target::Over { .. } if from == 0 => Some(1),
        Target::Over { at_most } => {
            let until = depth(from) + usize::from(all[from].kind() == Some(DfsKind::Back));
            let end = (from + 1..=last).find(|&step| depth(step) < until).unwrap_or(last);
            Some(end.min(at_most as usize))
        }
        Target::Out => {
            let parent = all[from].event.map_or(0, |event| event.depth as usize);
            (1..from)
                .rfind(|&step| all[step].kind() == Some(DfsKind::Enter) && depth(step) == parent)
                .or(Some(0))
        }
        Target::Position(_) => unreachable!(),
    }
}

fn built_in_wave(prison: &Rescue, strategy: Queueing) -> (Vec<Entry>, Vec<BfsEvent>) {
    let Search::Wave(_, source) =
        Method::Bfs(prison.clone(), strategy, Default::default()).search()
    else {
        panic!()
    };
    let Wave { starts: friends, events, .. } = source();
    (friends, events.collect())
}

/// Events that keep to the contract and to nothing else: any entry may leave, blocks are queued
/// twice, settled twice, and replaced for no reason.
fn wild_wave(prison: &Rescue, rolls: &[Index]) -> (Vec<Entry>, Vec<BfsEvent>) {
    let mut rolls = rolls.iter().cycle();
    let mut below = |bound: usize| rolls.next().unwrap().index(bound);
    let entry = |block, second: usize, rank: usize| Entry {
        block: prison.grid.pos_of(block),
        second: second as u32,
        rank: [Rank::Arrival, Rank::Second, Rank::Estimate(2)][rank],
    };
    let friends = vec![entry(0, 0, 0); 3];
    let (mut queue, mut events) = (friends.clone(), Vec::new());
    while !queue.is_empty() && events.len() < 60 {
        let kind = [BfsKind::Expand, BfsKind::Fight][below(2)];
        let mut event = BfsEvent::new(kind, queue.remove(below(queue.len())));
        if !queue.is_empty() && below(4) == 0 {
            event.replaced.push(queue.remove(below(queue.len())));
        }
        for _ in 0..below(5) {
            event.queued.push(entry(below(prison.grid.area()), below(4), below(3)));
        }
        queue.extend(&event.queued);
        events.push(event);
    }
    (friends, events)
}

/// Folds the events into plain lists, and compares with seeking and with advancing at every step.
fn assert_moments_are_the_fold(prison: &Rescue, (friends, events): (Vec<Entry>, Vec<BfsEvent>)) {
    let (mut queue, mut settled, mut counters) = (friends.clone(), vec![], WaveCounters::default());
    let listed = events.clone();
    let source = Arc::new(move || Wave {
        starts: friends.clone(),
        events: Box::new(listed.clone().into_iter()),
        checked_from: None,
    });
    let mut advancing = Timeline::new(Search::Wave(prison.clone(), source));
    advancing.go_to(0);
    let mut seeking = advancing.clone();
    for step in 0..=events.len() {
        let mut in_order = queue.clone();
        in_order.sort_by_key(|entry| entry.priority());
        seeking.go_to(step as u64);
        for timeline in [&seeking, &advancing] {
            let Timeline::Wave(timeline) = timeline else { panic!() };
            let now = timeline.now().unwrap();
            assert_eq!(now.queue().map(|waiting| waiting.entry).collect::<Vec<_>>(), in_order);
            assert_eq!(now.counters, counters);
            assert_eq!(timeline.upcoming(), events.get(step).map(|event| event.taken()));
            if let Some(event) = step.checked_sub(1).map(|last| &events[last]) {
                assert_eq!(now.event(), Some((event.kind, event.taken())));
                assert!(now.queued().eq(event.queued.clone()));
                assert!(now.replaced().eq(event.replaced.clone()));
            }
            for block in prison.grid.positions() {
                let last_on = |list: &[Entry]| list.iter().rfind(|it| it.block == block).copied();
                assert_eq!(now.settled(block), last_on(&settled).map(|entry| entry.second));
                assert_eq!(now.waiting_on(block).map(|waiting| waiting.entry), last_on(&queue));
            }
        }
        assert_eq!(advancing.advance(), step < events.len());
        let Some(event) = events.get(step) else { break };
        counters.note(event.kind, event.taken().second);
        for gone in [&event.taken()].into_iter().chain(&event.replaced) {
            queue.remove(queue.iter().position(|entry| entry == gone).unwrap());
        }
        queue.extend(&event.queued);
        settled.extend((event.kind != BfsKind::Fight).then_some(event.taken()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Some runs are long enough to thin the checkpoints, and some are only partly counted.
    #[test]
    fn seeking_equals_stepping(
        method in prop_oneof![4 => walks(), 1 => tempters(4..=4, 5..=5, 0..=5).prop_map(|it| walk(&it, Rules::NONE))],
        counted in prop_oneof![Just(u64::MAX), 0..50_000u64],
        moves in prop::collection::vec((0..9, any::<Index>()), 24),
    ) {
        let (all, grid) = (every_moment(&method), method.puzzle().grid().clone());
        prop_assume!(all.len() > 1);
        let mut timeline = Timeline::new(method.search());
        let _ = timeline.count(&mut Budget::units(counted), &mut |_| {});
        for (kind, index) in moves {
            let from = timeline.step();
            let target = match kind {
                0 => Target::NextMark,
                1 => Target::PreviousMark,
                2 => Target::Over { at_most: MAX_STEPS },
                3 => Target::Over { at_most: from + 1 + index.index(9) as u64 },
                4 => Target::Out,
                5 => Target::NextOn(grid.pos_of(index.index(grid.area()))),
                6 => Target::Step(from.saturating_sub(1)),
                _ => Target::Step(index.index(all.len() + 2) as u64),
            };
            let expected = scan(&all, from as usize, &target);
            prop_assert_eq!(seek(&mut timeline, target.clone()), expected, "{:?} from {}", target, from);
            prop_assert_eq!(now(&timeline), &all[expected.unwrap_or(from as usize)]);
        }
    }

    #[test]
    fn switching_rules_keeps_the_walk_or_stops_at_the_ancestor_now_cut(
        maze in tempters(2..=4, 2..=4, 0..=30), before in any_rules(), after in any_rules(), index: Index,
    ) {
        let old = index.get(&every_moment(&walk(&maze, before))).clone();
        for rules in [before, after] {
            let mut timeline = Timeline::new(walk(&maze, rules).search());
            seek(&mut timeline, Target::Position(TreePosition::of(&old))).unwrap();
            let new = now(&timeline);
            prop_assert!(new.walk == old.walk || new.cut().is_some() && old.walk.starts_with(&new.walk));
            prop_assert!(rules != before || *new == old);
        }
    }

    #[test]
    fn a_waves_moment_is_the_fold_of_any_events(
        prison in rescues(1..=7, 1..=7),
        strategy in prop::sample::select(&Queueing::ALL[..]),
        rolls in prop::collection::vec(any::<Index>(), 211),
    ) {
        assert_moments_are_the_fold(&prison, built_in_wave(&prison, strategy));
        assert_moments_are_the_fold(&prison, wild_wave(&prison, &rolls));
    }

    #[test]
    fn a_wave_knows_its_delays_its_disorder_and_its_routes(
        prison in rescues(1..=9, 1..=9), strategy in prop::sample::select(&Queueing::ALL[..]),
    ) {
        let mut timeline = Timeline::new(Method::Bfs(prison.clone(), strategy, Default::default()).search());
        timeline.go_to(0);
        for event in built_in_wave(&prison, strategy).1 {
            let Timeline::Wave(wave) = &timeline else { panic!() };
            let front = wave.now().unwrap().queue().next().unwrap();
            let is_beaten = prison.grid[event.taken().block] == Block::Guard && event.kind == BfsKind::Expand;
            prop_assert_eq!((front.entry, front.is_delayed), (event.taken(), is_beaten));
            timeline.advance();
            let Timeline::Wave(wave) = &timeline else { panic!() };
            let queue: Vec<Entry> = wave.now().unwrap().queue().map(|waiting| waiting.entry).collect();
            let disorder = queue.windows(2).find(|pair| strategy == Queueing::Naive && pair[0].second > pair[1].second);
            prop_assert_eq!(wave.now().unwrap().disorder().map(Vec::from), disorder.map(Vec::from));
            if strategy == Queueing::Naive {
                prop_assert_eq!(timeline.marks_in(timeline.step() - 1, timeline.step()), u64::from(disorder.is_some()));
            }
        }
        let Timeline::Wave(wave) = &timeline else { panic!() };
        let (end, best) = (wave.now().unwrap(), &wave.outcome().unwrap().best_route);
        prop_assert_eq!(end.route().map(|route| time_of(&prison.grid, &route.0)), end.counters.found.map(u64::from));
        if strategy == Queueing::Naive {
            prop_assert_eq!(best.as_ref().map(|route| time_of(&prison.grid, &route.0)), least_time(&prison).map(u64::from));
        }
    }
}

#[test]
fn a_wave_moves_by_fight_by_second_and_by_block() {
    let mut timeline = Timeline::new(
        Method::Bfs(rescue("2 3 r.x x.a"), Queueing::Delay, Default::default()).search(),
    );
    let mut go = |target| seek(&mut timeline, target);
    assert_eq!(
        [Target::NextMark, Target::NextMark, Target::NextMark].map(&mut go),
        [Some(3), Some(4), None]
    );
    let over = |at_most| Target::Over { at_most };
    assert_eq!(
        [over(5), over(MAX_STEPS), Target::Out, Target::Out].map(&mut go),
        [Some(5), Some(7), Some(4), Some(2)]
    );
    let guard = || Target::NextOn(Pos::new(1, 0));
    assert_eq!([guard(), guard(), guard()].map(&mut go), [Some(3), Some(6), None]);
    assert_eq!(go(Target::NextOn(Pos::new(40, 40))), None);
}

#[test]
fn a_seek_that_runs_out_of_budget_does_not_move() {
    let mut timeline =
        Timeline::new(walk(&tempter("4 4 99 S... .... .... ...D"), Rules::NONE).search());
    assert!(timeline.seek(&Target::Step(900), &mut Budget::units(100), &mut |_| {}).is_err());
    assert_eq!(timeline.step(), 0);
}
