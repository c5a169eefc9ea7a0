use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::viewport::Scale;
use super::{Camera, Viewport, draw};
use crate::maze::{Block, Pos, Puzzle};
use crate::picture::canvas::Canvas;
use crate::picture::{self, Figure, Look, Role, Theme, rgb};
use crate::run::{Hidden, Needs, Overlay, Runs};
use crate::search::{Formulas, Method, Pruning, Rule, Rules};
use crate::testing::{
    SAMPLE, formula, rescues, runs_of, seeded, shown, tempter, tempters, with_tree,
};

const PANE: Rect = Rect::new(2, 2, 48, 17);

struct Painted {
    buffer: Buffer,
    viewport: Viewport,
}

fn paint(runs: &mut Runs, overlay: Option<Overlay>, look: Look, pane: Rect) -> Painted {
    let shown = shown(runs, Needs { tree: None, overlay, ..with_tree(Hidden::Nothing) });
    let mut buffer = Buffer::empty(Rect::new(0, 0, pane.right() + 2, pane.bottom() + 2));
    let mut canvas = Canvas { buffer: &mut buffer, look, zones: () };
    let scene = picture::of_step(shown.run(), overlay);
    let viewport = draw(&mut canvas, pane, &*scene, Camera::default(), None).unwrap();
    canvas.finish();
    Painted { buffer, viewport }
}

impl Painted {
    fn cells(&self, block: Pos) -> impl Iterator<Item = &Cell> {
        let places = self.viewport.picture.positions();
        places
            .filter(move |&at| self.viewport.block_at(at) == Some(block))
            .map(|at| &self.buffer[at])
    }

    /// The words and numbers on a block, which is counted from 1.
    fn text(&self, row: usize, col: usize) -> String {
        let text = String::from_iter(self.cells(Pos::new(row - 1, col - 1)).map(Cell::symbol));
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '+');
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    }

    /// The cells of a block that are not water.
    fn dry_cells(&self, row: usize, col: usize) -> usize {
        let water = Color::Indexed(Theme::Dark.block(Role::Sunk).fill);
        let is_dry = |cell: &&Cell| cell.bg != water || cell.symbol() == "▀";
        self.cells(Pos::new(row - 1, col - 1)).filter(is_dry).count()
    }
}

fn at_step(method: &Method, step: u64) -> Runs {
    let mut runs = runs_of(method);
    runs.count(step, 0);
    runs.go_to(step.min(runs.counted()));
    runs
}

fn walk(maze: &str, rules: Rules, step: u64) -> Runs {
    at_step(&Method::Dfs(tempter(maze), rules.into()), step)
}

fn still(runs: &mut Runs, overlay: Option<Overlay>) -> Painted {
    paint(runs, overlay, Look::default(), PANE)
}

#[test]
fn a_visited_block_is_gone_and_rises_again() {
    let sunk = still(&mut walk(SAMPLE, Rules::NONE, 3), None);
    assert_eq!((sunk.dry_cells(1, 2), sunk.text(1, 2)), (0, "1".into()));
    assert_eq!(sunk.text(2, 2), "dog 2s");
    let mut runs = walk("1 4 3 S.XD", Rules::NONE, 3);
    let risen = still(&mut runs, None);
    assert_eq!(risen.text(1, 2), "risen");
    assert!(risen.dry_cells(1, 2) > 0);
}

#[test]
fn a_block_sinks_by_degrees() {
    let mut runs = walk(SAMPLE, Rules::NONE, 3);
    let dry = [Some(0.6), Some(0.8), None].map(|moving| {
        paint(&mut runs, None, Look { moving, ..Look::default() }, PANE).dry_cells(1, 2)
    });
    assert!(dry[0] > dry[1] && dry[1] > dry[2], "{dry:?}");
}

#[test]
fn a_cut_by_distance_draws_the_line_to_the_door_with_its_seconds() {
    let cut = still(&mut walk("1 5 2 S...D", Rules::ALL, 2), Some(Overlay::Proof(Rule::Distance)));
    let texts = [1, 2, 3, 4, 5].map(|col| cut.text(1, col));
    assert_eq!(texts, ["cut", "1", "2", "3 late", "door 4s"]);
}

#[test]
fn every_block_has_one_of_the_two_colours() {
    let parity = still(&mut walk(SAMPLE, Rules::NONE, 3), Some(Overlay::Proof(Rule::Parity)));
    let grid = tempter(SAMPLE).grid;
    for block in grid.positions().filter(|&block| grid.is_open(block)) {
        let role = if (block.row() + block.col()) % 2 == 0 { Role::Even } else { Role::Odd };
        let colour = Color::Indexed(Theme::Dark.block(role).fill);
        assert!(parity.cells(block).any(|cell| cell.bg == colour), "{block}");
    }
}

#[test]
fn a_typed_rule_on_dead_ends_shows_them() {
    let formulas = Formulas::of([formula("room - ends < secs")]).unwrap();
    let pruning = Pruning { typed: formulas, ..Rules::NONE.into() };
    let cut = still(&mut at_step(&Method::Dfs(tempter("2 3 3 S.D X.X"), pruning), 2), None);
    assert_eq!([cut.text(1, 2), cut.text(2, 2)], ["+", "dead end"]);
}

#[test]
fn true_colour_is_used_only_where_the_terminal_has_it() {
    let mut runs = walk(SAMPLE, Rules::NONE, 3);
    let water = Theme::Dark.block(Role::Sunk).fill;
    for (has_true_colour, colour) in [(false, Color::Indexed(water)), (true, rgb(water).into())] {
        let painted = paint(&mut runs, None, Look { has_true_colour, ..Look::default() }, PANE);
        assert!(painted.cells(Pos::new(0, 1)).all(|cell| cell.bg == colour));
    }
}

fn methods() -> impl Strategy<Value = Method> {
    let walks = (tempters(2..=5, 2..=5, 0..=3), any::<bool>()).prop_map(|(maze, cuts)| {
        Method::Dfs(maze, if cuts { Rules::ALL } else { Rules::NONE }.into())
    });
    let waves = (rescues(2..=5, 2..=5), prop::sample::select(&crate::search::Strategy::ALL[..]))
        .prop_map(|(prison, strategy)| Method::Bfs(prison, strategy, Default::default()));
    let from_angel =
        (rescues(2..=5, 2..=5), prop::sample::select(&crate::search::Strategy::ALL[..])).prop_map(
            |(prison, strategy)| Method::Bfs(prison, strategy, crate::search::Origin::Angel),
        );
    prop_oneof![walks, waves, from_angel, crate::testing::tempter_walks()]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nobody_vanishes_and_nothing_leaves_the_pane(
        method in methods(),
        step in 0..40u64,
        overlay in prop::option::of(prop::sample::select(&Overlay::NAMED[..])),
        theme in prop::sample::select(&Theme::ALL[..]),
        (width, height) in (10..70u16, 5..30u16),
        progress in 0.0..1.0f32,
    ) {
        let (mut runs, pane) = (at_step(&method, step), Rect { width, height, ..PANE });
        let moving = paint(&mut runs, overlay, Look { theme, moving: Some(progress), ..Look::default() }, pane);
        for at in moving.buffer.area.positions().filter(|&at| !pane.contains(at)) {
            prop_assert_eq!(&moving.buffer[at], &Cell::EMPTY);
        }
        // In ASCII there are no pictures, so each figure is there in writing.
        let painted = paint(&mut runs, overlay, Look { theme, ascii: true, ..Look::default() }, pane);
        prop_assume!(matches!(painted.viewport.scale, Scale::Pitch(..)));
        let puzzle = runs.puzzle();
        let dog = runs.first().timeline.walk().map(|it| it.now().dog());
        let has_left = |block| matches!(puzzle, Puzzle::Tempter(_)) && puzzle.grid()[block] == Block::Start;
        let stayers = puzzle.grid().positions().filter(|&block| !has_left(block));
        let stayers = stayers.filter_map(|it| Some((it, Figure::on(puzzle.problem(), puzzle.grid()[it])?)));
        for (block, figure) in stayers.chain(dog.map(|block| (block, Figure::Dog))) {
            let text = painted.text(block.row() + 1, block.col() + 1);
            prop_assert!(text.contains(&figure.name()) || text.contains(figure.letter()), "{figure:?}: {text}");
        }
    }
}
