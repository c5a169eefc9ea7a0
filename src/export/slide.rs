//! One step as a 16:9 slide: the header, the maze, the legend, the counters and the narration.

use super::maze;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH, text_width};
use crate::catalogue::say;
use crate::scene::{self, Theme, Tone};
use crate::search::Method;
use crate::teach::{Findings, Inquiry, Overlay, Revealed, Secrecy, Spared};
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
        let shapes = self.shapes(&step, timeline.step(), &words);
        (words, shapes)
    }

    fn shapes(&self, step: &Revealed<'_>, number: u64, narration: &str) -> Vec<Shape> {
        let (plain, scene) = (self.theme.tone(Tone::Plain), scene::of_step(step, self.overlay));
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
        let mut figures = vec![(say!("step-of", step = number, total), Tone::Accent)];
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
