//! What the tests share: seeded random mazes, and brute-force answers that use none of the code under test.

use std::any::Any;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::dice::Dice;
use crate::files::Library;
use crate::format::Reader;
use crate::generate::{Recipe, Style};
use crate::maze::{Block, Direction, Grid, Pos, Problem, Puzzle, Rescue, Tempter};
use crate::run::{Hidden, Needs, Overrides, Runs, Shown, Worker};
use crate::search::{
    CallStack, Choice, Choices, DfsEvent, DfsKind, Finding, Formula, Method, Name, Order, Replay,
    ReplayFacts, RescueStrategy, Rule, Rules, Search, SearchKind, Setting, WalkSource,
};
use crate::student::trace::read_trace;

pub(crate) const SAMPLE: &str = "3 4 5 S.X. ..X. ...D";

/// The manual promises that the depth-first search tries its moves in this order.
pub(crate) const MOVES: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1010),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn puzzle(text: &str) -> Puzzle {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

pub(crate) fn tempter(text: &str) -> Tempter {
    let Puzzle::Tempter(maze) = puzzle(text) else { panic!("not Tempter") };
    maze
}

pub(crate) fn rescue(text: &str) -> Rescue {
    let Puzzle::Rescue(prison) = puzzle(text) else { panic!("not Rescue") };
    prison
}

type Sizes = RangeInclusive<usize>;

fn drawn(
    problem: Problem,
    rows: Sizes,
    cols: Sizes,
    walls: Sizes,
) -> impl Strategy<Value = Puzzle> {
    let is_rescue = problem == Problem::Rescue;
    let (guards, starts) = if is_rescue { (0..=100usize, 0..=3usize) } else { (0..=0, 1..=1) };
    (rows, cols, walls, guards, starts, any::<bool>(), any::<u64>()).prop_filter_map(
        "the recipe must be possible",
        move |(rows, cols, walls, guards, starts, corridors, seed): (_, _, _, usize, _, _, _)| {
            let style = if corridors { Style::Corridors } else { Style::Scatter };
            let recipe = Recipe {
                problem,
                rows,
                cols,
                style,
                walls,
                guards: guards * (100 - walls) / 100,
                starts,
                time: None,
            };
            recipe.check().ok().map(|()| recipe.draw(&mut Dice::new(seed)))
        },
    )
}

pub(crate) fn tempters(rows: Sizes, cols: Sizes, walls: Sizes) -> impl Strategy<Value = Tempter> {
    drawn(Problem::Tempter, rows, cols, walls).prop_map(|maze| tempter(&maze.to_string()))
}

pub(crate) fn rescues(rows: Sizes, cols: Sizes) -> impl Strategy<Value = Rescue> {
    drawn(Problem::Rescue, rows, cols, 0..=50).prop_map(|prison| rescue(&prison.to_string()))
}

pub(crate) fn puzzles() -> impl Strategy<Value = Vec<Puzzle>> {
    let cases = |problem| {
        prop::collection::vec(drawn(problem, 1..=7, 1..=40.min(problem.max_side()), 0..=40), 1..4)
    };
    prop_oneof![cases(Problem::Tempter), cases(Problem::Rescue)]
}

pub(crate) fn rule_sets() -> impl Iterator<Item = Rules> {
    (0..32).map(|set| {
        Rule::ALL
            .into_iter()
            .filter(|&rule| set >> (rule.key() - 1) & 1 == 1)
            .fold(Rules::NONE, Rules::with)
    })
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(rule_sets().collect::<Vec<_>>())
}

/// Reads choices such as "strategy=dfs bound=best".
pub(crate) fn choices(text: &str) -> Choices {
    let choice = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        Setting::ALL.into_iter().find(|it| it.name() == name).unwrap().parse(value).unwrap()
    };
    text.split_whitespace().map(choice).collect()
}

pub(crate) fn method(maze: &str, rules: Rules, settings: &str) -> Method {
    Method::new(puzzle(maze), rules, Default::default(), choices(settings))
}

fn any_choices() -> impl Strategy<Value = Choices> {
    let each = Setting::ALL.map(|setting| prop::sample::select(setting.every_choice()));
    let letters = prop::option::weighted(0.3, Just(Direction::ALL.to_vec()).prop_shuffle());
    (each, letters).prop_map(|(choices, letters)| {
        let letters = letters.map(|ways| Choice::Order(Order::Letters(ways.try_into().unwrap())));
        choices.into_iter().chain(letters).collect()
    })
}

/// Few walls and a door in line with the start make mirrors and memos cut often.
pub(crate) fn tempter_walks() -> impl Strategy<Value = Method> {
    let mazes = prop_oneof![tempters(1..=4, 2..=4, 0..=25), tempters(3..=4, 3..=4, 0..=0)];
    (mazes, any_rules(), any::<bool>(), any_choices()).prop_map(
        |(maze, rules, is_plain, choices)| {
            let rules = if is_plain { Rules::NONE } else { rules };
            Method::new(Puzzle::Tempter(maze), rules, Default::default(), choices)
        },
    )
}

pub(crate) fn rescue_walks() -> impl Strategy<Value = Method> {
    let strategies = prop::sample::select(vec![RescueStrategy::Dfs, RescueStrategy::Deepening]);
    (rescues(1..=4, 2..=4), strategies, any_choices()).prop_map(|(prison, strategy, choices)| {
        let choices = choices.with(Choice::Strategy(strategy));
        Method::new(Puzzle::Rescue(prison), Rules::NONE, Default::default(), choices)
    })
}

/// It is a depth-first search of either problem, with any settings.
pub(crate) fn walks() -> impl Strategy<Value = Method> {
    prop_oneof![tempter_walks(), rescue_walks()]
}

pub(crate) fn events_of(method: &Method) -> Box<dyn WalkSource> {
    let Search::Walk(_, events) = method.search() else { panic!("not a walk") };
    events
}

pub(crate) fn formula(text: &str) -> Arc<Formula> {
    Formula::parse(text).unwrap().into()
}

/// Rules as learners might try them. Most are unsafe, and some divide by zero.
pub(crate) fn formulas() -> impl Strategy<Value = Arc<Formula>> {
    let name = || prop::sample::select(Name::ALL.map(Name::word).to_vec());
    let signs = |signs: &'static str| prop::sample::select(signs.split(' ').collect::<Vec<_>>());
    (name(), signs("+ - / %"), name(), signs("< > =="), name(), 0..3).prop_map(
        |(a, sign, b, comparison, c, extra)| {
            formula(&format!("{a} {sign} {b} {comparison} {c} + {extra}"))
        },
    )
}

/// A name's value at the start, block by block, as the manual defines it.
pub(crate) fn plain_measure(maze: &Tempter, name: &str) -> u64 {
    let Tempter { grid, start, door, time } = maze;
    let mut reached = vec![(*start, 0)];
    for index in 0.. {
        let Some(&(from, moves)) = reached.get(index) else { break };
        for next in grid.open_neighbours(from).filter(|_| from != *door) {
            if reached.iter().all(|&(block, _)| block != next) {
                reached.push((next, moves + 1));
            }
        }
    }
    let in_room = |test: &dyn Fn(Pos) -> bool| reached[1..].iter().filter(|it| test(it.0)).count();
    (match name {
        "secs" => return *time,
        "dist" => start.manhattan(*door) as usize,
        "route" => reached.iter().find(|it| it.0 == *door).map_or(9999, |it| it.1),
        "standing" => grid.count(Block::Floor) + 1,
        "room" => in_room(&|_| true),
        "exits" => grid.open_neighbours(*start).count(),
        "door_exits" => grid.open_neighbours(*door).filter(|next| next != start).count(),
        "ends" => in_room(&|block| block != *door && grid.open_neighbours(block).count() < 2),
        "same" => in_room(&|block| block.manhattan(*start) % 2 == 0),
        "other" => in_room(&|block| block.manhattan(*start) % 2 == 1),
        "rows" => grid.rows(),
        "cols" => grid.cols(),
        _ => panic!("{name}"),
    }) as u64
}

/// The length of every walk to the door, by trying them all. `None` if there are too many.
pub(crate) fn walk_lengths(maze: &Tempter) -> Option<BTreeSet<u64>> {
    fn walk(
        grid: &mut Grid,
        at: Pos,
        length: u64,
        lengths: &mut BTreeSet<u64>,
        patience: &mut u32,
    ) -> Option<()> {
        *patience = patience.checked_sub(1)?;
        if grid[at] == Block::Goal {
            lengths.insert(length);
            return Some(());
        }
        grid[at] = Block::Wall;
        for next in grid.open_neighbours(at).collect::<Vec<_>>() {
            walk(grid, next, length + 1, lengths, patience)?;
        }
        grid[at] = Block::Floor;
        Some(())
    }
    let mut lengths = BTreeSet::new();
    walk(&mut Grid::clone(&maze.grid), maze.start, 0, &mut lengths, &mut 60_000).map(|()| lengths)
}

/// Rescue's answer, by improving every block's time until nothing changes.
pub(crate) fn least_time(prison: &Rescue) -> Option<u32> {
    let grid = &prison.grid;
    let mut times: Vec<Option<u32>> =
        grid.positions().map(|pos| (grid[pos] == Block::Start).then_some(0)).collect();
    let mut order: Vec<Pos> = grid.positions().filter(|&pos| grid.is_open(pos)).collect();
    loop {
        let before = times.clone();
        for &pos in &order {
            let cost = if grid[pos] == Block::Guard { 2 } else { 1 };
            let arrivals = grid
                .open_neighbours(pos)
                .filter_map(|from| Some(times[grid.index_of(from)]? + cost));
            times[grid.index_of(pos)] = arrivals.chain(times[grid.index_of(pos)]).min();
        }
        if times == before {
            return times[grid.index_of(prison.angel)];
        }
        order.reverse();
    }
}

/// The seconds that a route takes. Panics unless it is a legal one from a start to the goal.
pub(crate) fn time_of(grid: &Grid, route: &[Pos]) -> u64 {
    assert_eq!((grid[route[0]], grid[route[route.len() - 1]]), (Block::Start, Block::Goal));
    assert!(route.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1 && grid.is_open(pair[1])));
    assert_eq!(route.iter().collect::<BTreeSet<_>>().len(), route.len());
    (route.len() - 1 + route.iter().filter(|&&pos| grid[pos] == Block::Guard).count()) as u64
}

impl Default for Library {
    fn default() -> Self {
        Self::new(read_trace)
    }
}

impl Library {
    pub(crate) fn built_in() -> Self {
        Self::default().with_built_in()
    }

    pub(crate) fn open_questions() -> Self {
        Self::default()
            .with_course_on_built_in_mazes(include_str!("../tests/courses/open-questions.toml"))
    }
}

pub(crate) fn overrides_for(method: &Method) -> Overrides {
    let replay = if let Method::Replay(replay) = method { Some(replay.clone()) } else { None };
    let (rules, typed) = method.pruning().map(|it| (it.rules, it.typed.clone())).unzip();
    Overrides { replay, rules, typed, choices: method.choices(), ..Overrides::default() }
}

/// A run as a command has it.
pub(crate) fn runs_of(method: &Method) -> Runs {
    Runs::new(&method.puzzle(), vec![overrides_for(method)], &mut Worker::awaited(None, 0))
}

pub(crate) fn shown(runs: &mut Runs, needs: Needs) -> Shown<'_> {
    runs.prepare(needs, &mut Worker::awaited(None, u64::MAX));
    runs.shown(needs.hidden, needs.overlay)
}

pub(crate) fn with_tree(hidden: Hidden) -> Needs {
    Needs { hidden, tree: Some(0), ..Needs::default() }
}

/// Reads a walk such as "1,1@0 2,1@1 cut back": a block is entered at a second, counting from 1.
pub(crate) fn walk_events(script: &str) -> Vec<DfsEvent> {
    let mut stack = CallStack::default();
    let event = |word: &str| match word {
        "back" => stack.back().unwrap(),
        "found" => stack.judge(DfsKind::Found).unwrap(),
        "cut" => stack.judge(DfsKind::Cut(Rule::Distance)).unwrap(),
        _ => {
            let numbers =
                Vec::from_iter(word.split([',', '@']).map(|it| it.parse::<usize>().unwrap()));
            stack.enter(Pos::new(numbers[0] - 1, numbers[1] - 1), numbers[2] as u32)
        }
    };
    script.split_whitespace().map(event).collect()
}

#[derive(Debug, PartialEq)]
struct HandWritten(ReplayFacts, Vec<DfsEvent>);

pub(crate) fn hand_written(maze: &str, script: &str) -> Method {
    let facts = ReplayFacts {
        won: None,
        name: "by hand".into(),
        puzzle: puzzle(maze),
        kind: SearchKind::Walk,
        listing: Vec::new(),
        answer: "?".into(),
        printed: None,
        finding: Finding::default(),
        remarks: Vec::new(),
        is_truncated: false,
        is_queue_order_known: false,
        is_reversed: false,
    };
    Method::Replay(Arc::new(HandWritten(facts, walk_events(script))))
}

impl Replay for HandWritten {
    fn facts(&self) -> &ReplayFacts {
        &self.0
    }

    fn search(self: Arc<Self>) -> Search {
        Search::Walk(self.0.puzzle.clone(), Box::new(self.1.clone().into_iter()))
    }

    fn narration(&self, step: u64) -> String {
        let event = step.checked_sub(1).map(|index| self.1[index as usize]);
        event.map_or(String::new(), |it| format!("{:?} {} at {}.", it.kind, it.block, it.second))
    }

    fn running_line(&self, _: u64) -> Option<(usize, String)> {
        None
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// It has two friends, and a guard between the first and Angel.
pub(crate) const TWO_FRIENDS: &str = "2 3 rxa r..";

/// It deepens in two rounds over two roots, tries right before down, and goes on after a find.
pub(crate) const TWO_ROUNDS: &str = "
    1,1@0 1,2@2 cut back 2,1@1 cut back back
    2,1@0 2,2@1 cut back back
    1,1@0 1,2@2 1,3@3 found back back back
    2,1@0 2,2@1 2,3@2 cut back back back";
