//! One step as a 16:9 slide: the header, the maze, the legend, the counters and the narration.

use super::maze;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH, text_width};
use crate::catalogue::say;
use crate::scene::{self, Theme, Tone};
use crate::search::Method;
use crate::teach::{Overlay, Revealed, Secrecy, Spared};
use crate::text::{clipped, wrapped};
use crate::timeline::Timeline;

const MARGIN: usize = 20;
const HEADER: usize = 36;
const NARRATION_LINES: usize = 3;
const SIDE: usize = 210;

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
    /// A cut's saving is counted up to this many blocks.
    pub most_saved: u64,
}

impl Slide {
    /// Slow on a cut, whose saving has to be counted.
    pub(super) fn narration(&self, timeline: &Timeline) -> String {
        let saved = Spared::count_now(&self.method, timeline, self.most_saved);
        Revealed::of(&self.method, timeline, self.secrecy).narration(saved)
    }

    pub(super) fn shapes(&self, timeline: &Timeline, narration: &str) -> Vec<Shape> {
        let step = Revealed::of(&self.method, timeline, self.secrecy);
        let (plain, scene) = (self.theme.tone(Tone::Plain), scene::of_step(&step, self.overlay));
        let mut shapes = vec![Shape::Box {
            area: Area { x: 0, y: 0, width: WIDTH, height: HEIGHT },
            colour: plain.fill,
        }];
        shapes.extend(self.header());

        let words_top = HEIGHT - NARRATION_LINES * (LINE + 4) - 6;
        let room = Area {
            x: MARGIN,
            y: HEADER + 12,
            width: WIDTH - 2 * MARGIN - SIDE,
            height: words_top - HEADER - 22,
        };
        shapes.extend(maze::shapes(&*scene, room, self.theme));

        let x = WIDTH - SIDE;
        let mut lines = (room.y + LINE..).step_by(LINE + 8);
        for ((role, symbol, meaning), y) in scene.legend().into_iter().zip(&mut lines) {
            let (area, ink) =
                (Area { x, y: y - 2, width: LINE + 4, height: LINE + 4 }, self.theme.block(role));
            shapes.push(Shape::Box { area, colour: ink.fill });
            shapes.push(Shape::centred(area, LINE, symbol, ink.text));
            shapes.push(Shape::text(x + LINE + 14, y, &meaning, plain.text));
        }
        let total = self.total.map_or("?".into(), |total| total.to_string());
        let mut figures = vec![(say!("step-of", step = timeline.step(), total), Tone::Accent)];
        for counter in step.counters() {
            figures
                .push((say!("counter", name = counter.name, value = counter.value), Tone::Quiet));
        }
        for ((text, tone), y) in
            figures.iter().rev().zip((0..words_top - 2 * LINE).rev().step_by(LINE + 4))
        {
            let x = x.min(WIDTH - 4 - text_width(text, LINE));
            shapes.push(Shape::text(x, y, text, self.theme.tone(*tone).text));
        }

        for (line, y) in wrapped(narration, columns(WIDTH - 2 * MARGIN))
            .iter()
            .zip((words_top..).step_by(LINE + 4))
        {
            shapes.push(Shape::text(MARGIN, y, line, plain.text));
        }
        shapes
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
