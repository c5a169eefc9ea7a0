use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::maze::{Block, Tempter};
use crate::search::{Bfs, BfsKind, DfsKind, Entry, Strategy as Queueing};
use crate::testing::{any_rules, least_time, rescue, rescues, seeded, tempter, tempters, time_of};

fn every_moment(maze: &Tempter, rules: Rules) -> Vec<Moment> {
    let mut moment = Moment::beginning(maze, rules);
    std::iter::once(moment.clone())
        .chain(std::iter::from_fn(|| moment.advance().map(|_| moment.clone())))
        .collect()
}

fn seek(timeline: &mut TempterTimeline, target: Target) -> Option<usize> {
    let found = timeline.seek(&target, &mut Budget::unlimited(), &mut |_| {}).unwrap();
    found.then(|| timeline.now().counters.steps as usize)
}

fn walk_of(moment: &Moment) -> Vec<Pos> {
    moment.search.walk().iter().map(|visit| visit.block).collect()
}

/// Where a target lies, by scanning a list of every step.
fn scan(all: &[Moment], from: usize, target: &Target) -> Option<usize> {
    let depth = |step: usize| all[step].search.walk().len();
    let last = all.len() - 1;
    match *target {
        Target::Step(step) => Some(last.min(step as usize)),
        Target::NextMark => (from + 1..=last).find(|&step| all[step].cut().is_some()),
        Target::PreviousMark => (0..from).rfind(|&step| all[step].cut().is_some()),
        Target::NextOn(block) => {
            (from + 1..=last).find(|&step| all[step].event.unwrap().block == block)
        }
        Target::Over if from == 0 => Some(1),
        Target::Over => {
            let until = depth(from) + usize::from(all[from].kind() == Some(DfsKind::Back));
            (from + 1..=last).find(|&step| depth(step) < until).or(Some(last))
        }
        Target::Out => {
            let parent = all[from].event.map_or(0, |event| event.second as usize);
            (1..from)
                .rfind(|&step| all[step].kind() == Some(DfsKind::Enter) && depth(step) == parent)
                .or(Some(0))
        }
        Target::Walk(_) => unreachable!(),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Some runs are long enough to thin the checkpoints, and some are only partly counted.
    #[test]
    fn seeking_equals_stepping(
        maze in prop_oneof![tempters(1..=4, 2..=4, 0..=30), tempters(4..=4, 5..=5, 0..=5)],
        rules in prop_oneof![any_rules(), Just(Rules::NONE)],
        counted in prop_oneof![Just(u64::MAX), 0..50_000u64],
        moves in prop::collection::vec((0..8, any::<Index>()), 24),
    ) {
        let all = every_moment(&maze, rules);
        let mut timeline = TempterTimeline::new(&maze, rules);
        let _ = timeline.count(&mut Budget::units(counted), |_| {});
        for (kind, index) in moves {
            let target = match kind {
                0 => Target::NextMark,
                1 => Target::PreviousMark,
                2 => Target::Over,
                3 => Target::Out,
                4 => Target::NextOn(maze.grid.pos_of(index.index(maze.grid.area()))),
                5 => Target::Step(timeline.now().counters.steps.saturating_sub(1)),
                _ => Target::Step(index.index(all.len() + 2) as u64),
            };
            let from = timeline.now().counters.steps as usize;
            let expected = scan(&all, from, &target);
            prop_assert_eq!(seek(&mut timeline, target.clone()), expected, "{:?} from {}", target, from);
            prop_assert_eq!(timeline.now(), &all[expected.unwrap_or(from)]);
        }
    }

    #[test]
    fn switching_rules_keeps_the_walk_or_stops_at_the_ancestor_now_cut(
        maze in tempters(2..=4, 2..=4, 0..=30), before in any_rules(), after in any_rules(), index: Index,
    ) {
        let old = index.get(&every_moment(&maze, before)).clone();
        let mut timeline = TempterTimeline::new(&maze, after);
        seek(&mut timeline, Target::Walk(old.place_under(after))).unwrap();
        let new = timeline.now();
        prop_assert!(walk_of(new) == walk_of(&old) || new.cut().is_some() && walk_of(&old).starts_with(&walk_of(new)));
        prop_assert!(before != after || *new == old);
    }

    #[test]
    fn a_recording_shows_the_live_search_at_every_step(prison in rescues(1..=9, 1..=9), strategy in prop::sample::select(&Queueing::ALL[..])) {
        let run = Recording::of(&prison, strategy, &mut Budget::unlimited()).unwrap();
        let mut search = Bfs::new(&prison, strategy);
        let (mut queue, mut counters) = (search.just_queued().to_vec(), BfsCounters::default());
        for step in 0.. {
            queue.sort_by_key(|entry| strategy.priority(entry.second, entry.block.manhattan(prison.angel)));
            prop_assert_eq!(&run.queue(step).iter().map(|waiting| waiting.entry).collect::<Vec<_>>(), &queue);
            prop_assert_eq!(run.counters(step), counters);
            let disorder = queue.windows(2).find(|pair| strategy == Queueing::Naive && pair[0].second > pair[1].second);
            prop_assert_eq!(run.disorder(step).map(Vec::from), disorder.map(Vec::from));
            let event = search.next();
            prop_assert_eq!(run.event(step + 1), event);
            let Some(event) = event else { break };
            counters.note(event);
            prop_assert_eq!(queue.remove(0), Entry { block: event.block, second: event.second });
            let was_fighting = prison.grid[event.block] == Block::Guard && event.kind == BfsKind::Expand;
            prop_assert_eq!(run.queue(step)[0].fighting, was_fighting);
            queue.retain(|entry| !search.just_replaced().contains(entry));
            queue.extend(search.just_queued());
            prop_assert!(event.kind == BfsKind::Fight || run.queued_by(step + 1) == search.just_queued());
        }
        prop_assert_eq!(run.route.as_ref().map(|route| time_of(&prison.grid, &route.0)), counters.found.map(u64::from));
        if strategy == Queueing::Naive {
            prop_assert_eq!(run.best_route.as_ref().map(|route| time_of(&prison.grid, &route.0)), least_time(&prison).map(u64::from));
        }
    }
}

#[test]
fn rescue_moves_by_fight_by_second_and_by_block() {
    let mut timeline = RescueTimeline::new(&rescue("2 3 r.x x.a"), Queueing::Delay);
    let mut go =
        |target| timeline.seek(&target, &mut Budget::unlimited()).unwrap().then(|| timeline.step());
    assert_eq!(
        [Target::NextMark, Target::NextMark, Target::NextMark].map(&mut go),
        [Some(3), Some(4), None]
    );
    assert_eq!([Target::Over, Target::Out, Target::Out].map(&mut go), [Some(7), Some(4), Some(2)]);
    let guard = || Target::NextOn(Pos::new(1, 0));
    assert_eq!([guard(), guard(), guard()].map(&mut go), [Some(3), Some(6), None]);
}

#[test]
fn a_seek_that_runs_out_of_budget_does_not_move() {
    let mut timeline = TempterTimeline::new(&tempter("4 4 99 S... .... .... ...D"), Rules::NONE);
    assert!(timeline.seek(&Target::Step(900), &mut Budget::units(100), &mut |_| {}).is_err());
    assert_eq!(timeline.now().counters.steps, 0);
}
