//! One step as a 16:9 slide: the header, the maze, its tree, queue or legend, the counters and the narration.

use std::sync::{Arc, OnceLock};

use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH, text_width};
use super::{agenda, maze};
use crate::catalogue::say;
use crate::scene::{self, Scene, Theme, Tone};
use crate::search::Method;
use crate::teach::tree::{self, Survey, Tree};
use crate::teach::{Findings, Inquiry, Overlay, Revealed, Secrecy, Spared};
use crate::text::{clipped, wrapped};
use crate::timeline::Timeline;

const MARGIN: usize = 20;
const HEADER: usize = 36;
const NARRATION_LINES: usize = 3;
const LEGEND_WIDTH: usize = 300;
const QUEUE_WIDTH: usize = 380;
const TREE_WIDTH: usize = 540;

/// What every step of one run has in common.
pub(crate) struct Slide {
    pub title: String,
    pub method: Method,
    /// The judge's answer and the run's length. `None` is shown as `?`.
    pub answer: Option<String>,
    pub total: Option<u64>,
    pub theme: Theme,
    pub overlay: Option<Overlay>,
    pub secrecy: Secrecy,
    /// `Some` if the tree is drawn. Its shape is counted for the first step that needs it.
    pub tree: Option<OnceLock<Option<Arc<tree::Shape>>>>,
    /// A cut's saving is counted up to this many blocks.
    pub most_saved: u64,
}

impl Slide {
    /// The narration and the picture. Slow on a cut, whose saving has to be counted.
    pub(super) fn draw(&self, timeline: &Timeline) -> (String, Vec<Shape>) {
        let is_open = self.secrecy == Secrecy::None;
        let hope = is_open.then(|| Inquiry::answer_now(timeline, self.overlay)).flatten();
        let step = Revealed::of(&self.method, timeline, self.secrecy)
            .with(Findings { hope: hope.as_ref(), ..Findings::default() });
        let mut words = step.narration(Spared::count_now(&self.method, timeline, self.most_saved));
        if let Some(overlay) = self.overlay.filter(|overlay| overlay.narrates()) {
            words = say!("two-sentences", first = words, second = overlay.caption(&step));
        }
        let survey = || Survey::carry_out_now(&self.method, timeline, !is_open);
        let shape = match &self.tree {
            Some(known) if is_open => known.get_or_init(survey).clone(),
            Some(_) => survey(),
            None => None,
        };
        let tree = shape.as_ref().and_then(|shape| Tree::new(shape, &step, true));
        let shapes = self.shapes(&step, tree.as_ref(), timeline.step(), &words);
        (words, shapes)
    }

    fn shapes(
        &self,
        step: &Revealed<'_>,
        tree: Option<&Tree<'_>>,
        number: u64,
        narration: &str,
    ) -> Vec<Shape> {
        let (plain, scene) = (self.theme.tone(Tone::Plain), scene::of_step(step, self.overlay));
        let mut shapes = vec![Shape::Box {
            area: Area { x: 0, y: 0, width: WIDTH, height: HEIGHT },
            colour: plain.fill,
        }];
        shapes.extend(self.header());

        let words_top = HEIGHT - NARRATION_LINES * (LINE + 4) - 6;
        let (top, figures_top) = (HEADER + 12, words_top - LINE - 12);
        let side_width = match (tree, scene.is_tiled()) {
            (Some(_), _) => TREE_WIDTH,
            (None, true) => QUEUE_WIDTH,
            (None, false) => LEGEND_WIDTH,
        };
        let height = figures_top - top - 6;
        let side = Area { x: WIDTH - MARGIN - side_width, y: top, width: side_width, height };
        let room = Area { x: MARGIN, width: side.x - 2 * MARGIN, ..side };
        shapes.extend(maze::shapes(&*scene, room, self.theme));
        if let Some(tree) = tree {
            shapes.extend(agenda::tree(tree, side, self.theme));
        } else if scene.is_tiled() {
            let for_queue = height / 2;
            shapes.extend(agenda::queue(step, Area { height: for_queue, ..side }, self.theme));
            shapes.extend(self.legend(&*scene, Area { y: top + for_queue, ..side }, 2));
        } else {
            shapes.extend(self.legend(&*scene, Area { y: top + LINE, ..side }, 1));
        }
        shapes.extend(self.figures(step, number, figures_top));

        let ink = self.theme.tone(if step.is_mistake() { Tone::Bad } else { Tone::Plain });
        let cells = columns(WIDTH - 2 * MARGIN);
        let mut lines = wrapped(narration, cells);
        if lines.len() > NARRATION_LINES {
            let rest = lines.split_off(NARRATION_LINES - 1).join(" ");
            lines.push(clipped(&rest, cells));
        }
        for (line, y) in lines.iter().zip((words_top..).step_by(LINE + 4)) {
            shapes.push(Shape::text(MARGIN, y, line, ink.text));
        }
        shapes
    }

    fn legend(&self, scene: &dyn Scene, room: Area, abreast: usize) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (index, (role, symbol, meaning)) in scene.legend().into_iter().enumerate() {
            let x = room.x + index % abreast * room.width / abreast;
            let y = room.y + index / abreast * (LINE + 8);
            let (area, ink) =
                (Area { x, y: y - 2, width: LINE + 4, height: LINE + 4 }, self.theme.block(role));
            shapes.push(Shape::Box { area, colour: ink.fill });
            shapes.push(Shape::centred(area, LINE, symbol, ink.text));
            shapes.push(Shape::text(x + LINE + 12, y, &meaning, self.theme.tone(Tone::Plain).text));
        }
        shapes
    }

    /// The counters at the left, and the step at the right.
    fn figures(&self, step: &Revealed<'_>, number: u64, y: usize) -> [Shape; 2] {
        let total = self.total.map_or("?".into(), |total| total.to_string());
        let position = say!("step-of", step = number, total);
        let x = WIDTH - MARGIN - text_width(&position, LINE);
        let counters = step.counters().into_iter();
        let counters: Vec<_> =
            counters.map(|it| say!("counter", name = it.name, value = it.value)).collect();
        let counters = clipped(&counters.join("  "), columns(x - 2 * MARGIN));
        [
            Shape::text(MARGIN, y, &counters, self.theme.tone(Tone::Quiet).text),
            Shape::text(x, y, &position, self.theme.tone(Tone::Accent).text),
        ]
    }

    fn header(&self) -> [Shape; 3] {
        let bar = self.theme.tone(Tone::Bar);
        let judge = clipped(&say!("judge", answer = self.answer.as_deref().unwrap_or("?")), 31);
        let judge_x = WIDTH - MARGIN - text_width(&judge, LINE);
        let y = (HEADER - LINE) / 2;
        [
            Shape::Box {
                area: Area { x: 0, y: 0, width: WIDTH, height: HEADER },
                colour: bar.fill,
            },
            Shape::text(MARGIN, y, &clipped(&self.title, columns(judge_x - 2 * MARGIN)), bar.text),
            Shape::text(judge_x, y, &judge, bar.text),
        ]
    }
}

fn columns(width: usize) -> usize {
    2 * width / LINE
}
