//! Every verdict of a game is held to a plain brute force.

use super::*;
use crate::dice::Dice;
use crate::maze::{Block, Tempter};
use crate::play::decision::Idea;
use crate::search::{Bfs, Rule, Situation, Strategy};
use crate::testing::puzzle;
use crate::text::joined;

struct Learner(Practice, Worker);

impl Learner {
    fn on(puzzle: Puzzle) -> Self {
        let mut worker = Worker::in_background(None);
        let mut learner = Self(Practice::of(vec![puzzle], &mut worker).unwrap(), worker);
        learner.0.settle(&mut learner.1);
        learner
    }

    fn act(&mut self, inputs: &[Input]) -> String {
        for &input in inputs {
            self.0.act(input);
            self.0.settle(&mut self.1);
            assert!(self.1.jobs.is_empty());
        }
        let Remark { lead, text, .. } = self.0.board().remark;
        joined([lead, text])
    }

    fn is_won(&self) -> bool {
        self.0.stage() == Stage::Over { is_won: true }
    }
}

fn can_work(maze: &Tempter, walk: &mut Vec<Pos>) -> bool {
    let (dog, is_time_up) = (*walk.last().unwrap(), walk.len() as u64 > maze.time);
    if dog == maze.door || is_time_up {
        return dog == maze.door && is_time_up;
    }
    dog.neighbours().any(|next| {
        maze.grid.is_open(next) && !walk.contains(&next) && {
            walk.push(next);
            (can_work(maze, walk), walk.pop()).0
        }
    })
}

fn fresh(topic: Topic, count: usize) -> impl Iterator<Item = Tempter> {
    let mut mazes = FreshMazes::new(topic, 7);
    (0..count).map(move |number| match mazes.next(number % 12) {
        Puzzle::Tempter(maze) => maze,
        Puzzle::Rescue(_) => panic!(),
    })
}

#[test]
fn half_of_the_fresh_mazes_work_and_the_others_fail_for_the_reason_that_is_practised() {
    for topic in Topic::ALL.into_iter().take_while(|&it| it != Topic::Queue) {
        let mazes = Vec::from_iter(fresh(topic, 96));
        let area = |level: usize| {
            mazes[level..].iter().step_by(12).map(|it| it.grid.area()).sum::<usize>()
        };
        assert!(area(11) > 2 * area(0));
        let hopeless = Vec::from_iter(mazes.iter().filter(|it| !can_work(it, &mut vec![it.start])));
        assert_eq!(hopeless.len(), 48, "{topic:?}");
        let first_rule =
            |maze: &&Tempter| Situation::after(maze, &[], |now| Rules::ALL.first_to_cut(now));
        let mut rules = Vec::from_iter(hopeless.iter().map(first_rule));
        rules.sort_by_key(|it| it.map(Rule::key));
        rules.dedup();
        match topic {
            Topic::Cut(rule) => assert_eq!(rules, [Some(rule)]),
            Topic::Cuts => assert_eq!(rules, Rule::ALL.map(Some)),
            _ => assert_eq!(rules, [None, Some(Rule::Count), Some(Rule::Distance)]),
        }
    }
}

#[test]
fn a_reason_is_right_exactly_if_it_holds() {
    for maze in fresh(Topic::Cuts, 60) {
        let works = can_work(&maze, &mut vec![maze.start]);
        for digit in 1..=6 {
            let mut learner = Learner::on(Puzzle::Tempter(maze.clone()));
            let said = learner.act(&[Input::Impossible, Input::Digit(digit)]);
            let rule = Rule::ALL.get(usize::from(digit) - 1);
            let holds =
                rule.map_or(!works, |rule| Situation::after(&maze, &[], |now| rule.cuts(now)));
            assert_eq!((learner.is_won(), said.starts_with("Right.")), (holds, holds), "{said}");
            assert!(!(holds && works));
            assert!(
                holds
                    || said.contains(&format!("{} second", maze.time))
                    || said.contains("This walk is on time"),
                "{said}"
            );
        }
    }
}

#[test]
fn a_loss_names_the_first_hopeless_second() {
    let (mut dice, mut named) = (Dice::new(1), 0);
    for maze in fresh(Topic::Cuts, 200) {
        let (mut learner, mut walk) =
            (Learner::on(Puzzle::Tempter(maze.clone())), vec![maze.start]);
        let mut said = String::new();
        while walk.len() as u64 <= maze.time && !walk.ends_with(&[maze.door]) {
            let free =
                maze.grid.open_neighbours(*walk.last().unwrap()).filter(|it| !walk.contains(it));
            let Some(next) = dice.pick(&Vec::from_iter(free)) else { break };
            walk.push(next);
            said = learner.act(&[Input::Click(next)]);
        }
        let first = (0..walk.len()).find(|&second| !can_work(&maze, &mut walk[..=second].to_vec()));
        assert_eq!(learner.is_won(), first.is_none());
        let expected = match first {
            None => "On time!".into(),
            Some(0) => "hopeless from the start".into(),
            Some(second) if walk[second] == maze.door => "still shut".into(),
            Some(second) => format!("hopeless since second {second}."),
        };
        assert!(said.contains(&expected), "{expected}: {said}");
        named += usize::from(expected.contains("since"));
    }
    assert!(named > 20);
}

#[test]
fn the_last_hint_always_leads_to_a_win() {
    for maze in fresh(Topic::Cuts, 40) {
        let mut learner = Learner::on(Puzzle::Tempter(maze.clone()));
        learner.act(&[Input::Hint, Input::Hint]);
        for _ in 0..maze.time {
            let said = learner.act(&[Input::Hint]);
            let way = Direction::ALL
                .into_iter()
                .find(|it| said.contains(&format!("Go {it:?}.").to_lowercase()[1..]));
            let rule = Rule::ALL.into_iter().find(|it| said.contains(&format!("({})", it.name())));
            learner.act(&Vec::from_iter(way.map(Input::Arrow)));
            rule.map(|it| learner.act(&[Input::Impossible, Input::Digit(it.key())]));
        }
        assert!(learner.is_won(), "{}", Puzzle::Tempter(maze));
    }
}

#[test]
fn a_move_that_cannot_be_made_says_why_and_one_that_is_taken_back_lets_its_block_rise() {
    use Direction::*;
    let mut learner = Learner::on(puzzle("2 3 3 S.X ..D"));
    for (input, words) in [
        (Input::Arrow(Up), "The maze ends there"),
        (Input::Click(Pos::new(1, 1)), "one block at a time"),
        (Input::Arrow(Right), "2 seconds to go"),
        (Input::Arrow(Right), "That is a wall"),
        (Input::Arrow(Left), "has sunk"),
        (Input::Click(Pos::new(0, 0)), "back at second 0"),
        (Input::TakeBack, "back at second 0"),
        (Input::Enter, "This walk is on time"),
        (Input::TakeBack, "back at second 0"),
        (Input::Arrow(Right), "2 seconds to go"),
    ] {
        let said = learner.act(&[input]);
        assert!(said.contains(words), "{input:?}: {said}");
    }
    assert!(Learner::on(puzzle("1 2 0 SD")).act(&[]).contains("hopeless from the start"));
}

#[test]
fn only_the_entry_that_the_wave_takes_is_accepted() {
    let mut mazes = FreshMazes::new(Topic::Queue, 3);
    let prisons = Vec::from_iter((0..48).map(|level| mazes.next(level % 12)));
    let mut routes = 0;
    for puzzle in prisons {
        let Puzzle::Rescue(prison) = &puzzle else { panic!() };
        let mut learner = Learner::on(puzzle.clone());
        let name = |learner: &mut Learner, block, second: u32| {
            let digits =
                Vec::from_iter(second.to_string().bytes().map(|it| Input::Digit(it - b'0')));
            learner.act(&[&[Input::Click(block)][..], &digits, &[Input::Enter]].concat())
        };
        for event in Bfs::new(prison, Strategy::Delay) {
            let Side::Entry { waiting, .. } = learner.0.board().side else { panic!() };
            for block in waiting.into_iter().filter(|&it| it != event.block) {
                assert!(name(&mut learner, block, event.second).contains("waited longer"));
            }
            assert!(name(&mut learner, event.block, event.second + 1).contains("is next"));
            assert!(name(&mut learner, event.block, event.second).starts_with("Right."));
        }
        assert!(learner.is_won() && prison.grid.count(Block::Guard) > 0);
        routes += usize::from(learner.act(&[]).contains("that is the answer"));
        let mut idler = Learner::on(puzzle.clone());
        idler.act(&[Input::Enter; 20]);
        assert_eq!(idler.0.stage(), Stage::Over { is_won: false });
    }
    assert_eq!(routes, 24);
}

/// Returns whether a plain reading of the picture says to cut, or for an order the block that comes first.
fn by_eye(idea: Idea, board: &Board<'_>, earlier: &[Pos]) -> Result<bool, Pos> {
    let now = board.run.walk().unwrap().now;
    let (grid, dog, walk) = (now.puzzle.grid(), now.dog(), &now.walk);
    let goal = grid.find(Block::Goal).next().unwrap();
    let stands = |walk: &[Pos], block| grid.is_open(block) && !walk.contains(&block);
    let room = |walk: &[Pos]| {
        let mut room = vec![dog];
        while let Some(new) = room
            .iter()
            .filter(|&&it| it != goal)
            .flat_map(|it| it.neighbours())
            .find(|&it| stands(walk, it) && !room.contains(&it))
        {
            room.push(new);
        }
        room.sort();
        room
    };
    match idea {
        Idea::Bound => Ok(now.second() + dog.manhattan(goal) >= now.counters.best.unwrap()),
        Idea::Limit => Ok(now.second() + dog.manhattan(goal) > now.round().unwrap().limit),
        Idea::Soonest => {
            let block = board.cursor.unwrap();
            assert_eq!(block.manhattan(dog), 1);
            Ok(now.second() + 1 + u32::from(grid[block] == Block::Guard)
                >= now.soonest(block).unwrap())
        }
        Idea::State => {
            assert!(earlier != walk && (earlier.len(), earlier.last()) == (walk.len(), Some(&dog)));
            Ok(room(earlier) == room(walk))
        }
        Idea::Order => {
            let ways_on = |block: Pos| block.neighbours().filter(move |&it| stands(walk, it));
            Err(ways_on(dog).min_by_key(|&it| ways_on(it).count()).unwrap())
        }
        Idea::Mirror => {
            let (maze, stem) = (now.maze().unwrap(), &walk[..walk.len() - 1]);
            Ok(crate::search::Axis::of(maze).iter().any(|axis| {
                let flip = |block| axis.flip(block, maze);
                flip(dog) != dog
                    && [goal, stem[stem.len() - 1]].iter().all(|&it| flip(it) == it)
                    && grid.positions().all(|it| stands(stem, it) == stands(stem, flip(it)))
            }))
        }
    }
}

#[test]
fn a_decision_is_what_its_picture_says_and_only_a_first_try_solves_it() {
    for topic in Topic::ALL {
        let Topic::Deciding(idea) = topic else { continue };
        let (mut mazes, mut worker, mut cuts) =
            (FreshMazes::new(topic, 5), Worker::in_background(None), 0);
        for level in (0..48).map(|it| it % 6) {
            let (maze, decision) = mazes.next_decision(idea, level);
            let timeline =
                crate::run::timeline::Timeline::new(idea.overrides().method(maze.clone()).search());
            let earlier =
                timeline.at(decision.earlier.unwrap_or(0)).walk().unwrap().now().walk.clone();
            let game = Game::Search(SearchGame::new(idea, &maze, decision, &mut worker).into());
            let mut learner = Learner(Practice::starting(game), Worker::in_background(None));
            let board = learner.0.board();
            let (choices, dog) =
                (board.question.clone().unwrap().0.choices, board.run.walk().unwrap().now.dog());
            assert!(board.run.walk().unwrap().ranked_moves().is_empty());
            let expected = match by_eye(idea, &board, &earlier) {
                Ok(is_cut) => ["Go on", "Cut"][usize::from(is_cut)].into(),
                Err(first) => crate::words::tree::move_between(dog, first).unwrap().1,
            };
            drop(board);
            let (right, wrong): (Vec<_>, Vec<_>) =
                choices.iter().partition(|it| it.why_not.is_none());
            assert_eq!(Vec::from_iter(right.iter().map(|it| &it.text)), [&expected], "{maze}");
            cuts += usize::from(right[0].key > 1);
            let errs = level % 2 == 1;
            let tries = wrong.iter().filter(|_| errs).chain(&right).map(|it| Input::Digit(it.key));
            assert!(learner.act(&Vec::from_iter(tries)).starts_with("Right."));
            assert_eq!(learner.0.stage(), Stage::Over { is_won: !errs });
        }
        assert_eq!(cuts, 24, "{idea:?}");
    }
}
