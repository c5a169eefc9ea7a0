//! One step as a 16:9 slide: the header, the maze, what stands beside it, the counters and the words.

use super::panels::columns;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH, text_width};
use super::still::{Beside, ExportedRuns, Still, StillOptions, judge_line};
use super::structures::heading;
use crate::picture::{Theme, Tone};
use crate::run::Shown;
use crate::text::{clipped, joined, wrapped};
use crate::words::{self, names};

const MARGIN: usize = 20;
const HEADER: usize = 36;
const NARRATION_LINES: usize = 3;
const MOST_LESSON_LINES: usize = 5;
const PITCH: usize = LINE + 4;

/// What every step of one run has in common.
pub(crate) struct Slide {
    pub title: String,
    pub exported: ExportedRuns,
    pub options: StillOptions,
    /// What a lesson says, by step.
    pub words: Vec<(u64, String)>,
}

impl Slide {
    /// Returns the words and the picture of a step.
    pub(super) fn draw(&mut self, step: u64) -> (String, Vec<Shape>) {
        self.exported.runs.go_to(step);
        let (shown, theme) = (&self.exported.shown(self.options), self.options.theme);
        let area = Area::of_size(WIDTH, HEIGHT);
        let mut shapes = vec![Shape::Box { area, colour: theme.tone(Tone::Plain).fill }];
        shapes.extend(header(&self.title, shown, theme));
        let mut words: Vec<String> =
            self.words.iter().filter(|it| it.0 == shown.step).map(|it| it.1.clone()).collect();
        let lesson = lines(&joined(&words), WIDTH - 2 * MARGIN, MOST_LESSON_LINES);
        let words_top = HEIGHT - (lesson.len() + NARRATION_LINES) * PITCH - 6;
        let narration_top = words_top + lesson.len() * PITCH;
        shapes.extend(written(&lesson, MARGIN, words_top, theme.tone(Tone::Note).text));
        let (top, figures_top) = (HEADER + 12, words_top - LINE - 12);
        let position = words::position(shown);
        let position_x = WIDTH - MARGIN - text_width(&position, LINE);
        shapes.push(Shape::text(position_x, figures_top, &position, theme.tone(Tone::Accent).text));

        let width = (WIDTH - MARGIN) / shown.runs.len() - MARGIN;
        for (run, x) in shown.runs.iter().zip((MARGIN..).step_by(width + MARGIN)) {
            let still = &Still::of(shown, run, self.options);
            let room = Area { x, y: top, width, height: figures_top - top - 6 };
            shapes.extend(if shown.is_comparing() {
                half(still, room, theme)
            } else {
                whole(still, room)
            });
            let cells = columns(width.min(position_x.saturating_sub(x + MARGIN)));
            let counters = clipped(&still.counters(), cells);
            shapes.push(Shape::text(x, figures_top, &counters, theme.tone(Tone::Quiet).text));
            let ink = theme.tone(if still.run.is_mistake() { Tone::Bad } else { Tone::Plain });
            let narration = lines(&still.narration(), width, NARRATION_LINES);
            shapes.extend(written(&narration, x, narration_top, ink.text));
            words.push(still.narration());
        }
        (joined(words), shapes)
    }
}

/// Draws one of two runs: its name, its maze, and its queue if it has one.
fn half(still: &Still<'_>, mut room: Area, theme: Theme) -> Vec<Shape> {
    let mut shapes = heading(&mut room, (names::method(still.run.method()), Vec::new()), theme);
    if still.what_is_beside() == Beside::Queue {
        let height = room.height / 2;
        room.height -= height;
        shapes.extend(still.queue(Area { y: room.y + room.height + 4, height, ..room }));
    }
    shapes.extend(still.maze(room));
    shapes
}

fn header(title: &str, shown: &Shown<'_>, theme: Theme) -> [Shape; 3] {
    let bar = theme.tone(Tone::Bar);
    let judge = clipped(&judge_line(shown), 31);
    let judge_x = WIDTH - MARGIN - text_width(&judge, LINE);
    let y = (HEADER - LINE) / 2;
    [
        Shape::Box { area: Area::of_size(WIDTH, HEADER), colour: bar.fill },
        Shape::text(MARGIN, y, &clipped(title, columns(judge_x - 2 * MARGIN)), bar.text),
        Shape::text(judge_x, y, &judge, bar.text),
    ]
}

fn whole(still: &Still<'_>, room: Area) -> Vec<Shape> {
    let width = match still.what_is_beside() {
        Beside::Legend => 300,
        Beside::Queue => 380,
        Beside::Tree | Beside::Code | Beside::Savings => 540,
    };
    let mut shapes = still.maze(Area { width: room.width - width - MARGIN, ..room });
    shapes.extend(still.beside(Area { x: room.x + room.width - width, width, ..room }));
    shapes
}

/// What does not fit is cut off at the end of the last line.
fn lines(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines = wrapped(text, columns(width));
    if lines.len() > most {
        let rest = joined(lines.split_off(most - 1));
        lines.push(clipped(&rest, columns(width)));
    }
    lines.retain(|line| !line.is_empty());
    lines
}

fn written(lines: &[String], x: usize, top: usize, colour: u8) -> Vec<Shape> {
    lines
        .iter()
        .zip((top..).step_by(PITCH))
        .map(|(line, y)| Shape::text(x, y, line, colour))
        .collect()
}
