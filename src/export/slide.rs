//! One step as a 16:9 slide: the header, the maze, what stands beside it, the counters and the words.

use ratatui::text::Line;

use super::cells::Cells;
use super::shape::{Area, HEIGHT, LINE, Shape, WIDTH};
use super::still::{Beside, ExportedRuns, Still, StillOptions, judge_line};
use crate::picture::canvas::take_right;
use crate::picture::{Theme, Tone};
use crate::text::{clipped, joined, width, wrapped};
use crate::words::{self, Mood, names};

const MARGIN: usize = 20;
const HEADER: Area = Area { x: MARGIN, y: 10, width: WIDTH - 2 * MARGIN, height: LINE };
const TOP: usize = 38;
const FOOTER: Area = Area { y: HEIGHT - 22, height: 16, ..HEADER };
/// The lines that are kept for the words, at the least and at the most.
const SPOKEN_LINES: (usize, usize) = (2, 6);
const PITCH: usize = LINE + 4;
/// What is too long for its lines is set in smaller letters.
const SMALL_PITCH: usize = 18;

/// What every step of one run has in common.
pub(crate) struct Slide {
    pub title: String,
    pub exported: ExportedRuns,
    pub options: StillOptions,
    /// What a lesson says, by step.
    pub words: Vec<(u64, String)>,
    /// Among the slides of a lesson that asks, the answer could give a later one away.
    pub shows_judge: bool,
}

impl Slide {
    /// Returns the words and the picture of a step.
    pub(super) fn draw(&mut self, step: u64) -> (String, Vec<Shape>) {
        self.exported.runs.go_to(step);
        let (shown, theme) = (&self.exported.shown(self.options), self.options.theme);
        let area = Area::of_size(WIDTH, HEIGHT);
        let mut shapes = vec![Shape::Box { area, colour: theme.tone(Tone::Plain).fill }];
        let judge = if self.shows_judge { judge_line(shown) } else { String::new() };
        shapes.extend(row(HEADER, (&self.title, Tone::Accent), &judge, theme));

        // The longest words have room at every step, so that a GIF's maze keeps still.
        let lengths = self.words.iter().map(|it| wrapped(&it.1, 2 * HEADER.width / LINE).len());
        let lines = lengths.max().unwrap_or(0).clamp(SPOKEN_LINES.0, SPOKEN_LINES.1);
        let height = lines * PITCH + 6;
        let spoken = Area { y: FOOTER.y - height, height, ..HEADER };
        let lesson = joined(self.words.iter().filter(|it| it.0 == shown.step).map(|it| &it.1));
        shapes.extend(speech(spoken, (&lesson, Tone::Note), None, theme));

        let mut narrations = Vec::new();
        let width = (WIDTH - MARGIN) / shown.runs.len() - MARGIN;
        for (run, x) in shown.runs.iter().zip((MARGIN..).step_by(width + MARGIN)) {
            let still = &Still::of(shown, run, self.options);
            let room = Area { x, y: TOP, width, height: spoken.y - TOP - 6 };
            shapes.extend(match shown.is_comparing() {
                true => half(still, room, theme),
                false => whole(still, room),
            });
            if lesson.is_empty() {
                let narration = still.narration();
                let tone = if run.is_mistake() { Tone::Bad } else { Tone::Plain };
                let lead = words::lead(run).filter(|_| !run.is_mistake());
                let lead = lead.map(|lead| (lead, Mood::of(run).into()));
                shapes.extend(speech(Area { x, width, ..spoken }, (&narration, tone), lead, theme));
                narrations.push(narration);
            }
            let is_last = room.right() == FOOTER.right();
            let position = if is_last { words::position(shown) } else { String::new() };
            let counters = (&*still.counters(), Tone::Quiet);
            shapes.extend(row(Area { x, width, ..FOOTER }, counters, &position, theme));
        }
        (lesson + &joined(narrations), shapes)
    }
}

/// A line of text as high as `room`, with a quiet remark at its right end.
fn row(room: Area, (text, tone): (&str, Tone), remark: &str, theme: Theme) -> Vec<Shape> {
    const LONGEST_REMARK: usize = 31;
    Cells::new(room, room.height / 2).paint(theme, |canvas, mut pane| {
        if !remark.is_empty() {
            let remark = clipped(remark, LONGEST_REMARK);
            let place = take_right(&mut pane, width(&remark) as u16 + 2);
            canvas.line(place, Line::from(canvas.span(remark, Tone::Quiet)).right_aligned());
        }
        canvas.text(pane, text, tone);
    })
}

/// `text` begins with `lead`, which stands out. What does not fit ends the last line, cut off.
fn speech(
    room: Area,
    (text, tone): (&str, Tone),
    lead: Option<(String, Tone)>,
    theme: Theme,
) -> Vec<Shape> {
    let large = Cells { room, width: LINE / 2, height: PITCH };
    let fits = wrapped(text, large.pane().width.into()).len() <= large.pane().height.into();
    let cells = if fits { large } else { Cells { room, width: 8, height: SMALL_PITCH } };
    cells.paint(theme, |canvas, pane| {
        let mut lines = wrapped(text, pane.width.into());
        let rest = joined(lines.split_off(lines.len().min(usize::from(pane.height) - 1)));
        lines.push(rest);
        pane.rows().zip(&lines).for_each(|(row, line)| canvas.text(row, line, tone));
        if let Some((lead, tone)) = lead {
            canvas.write(pane, &lead, canvas.look.tone(tone).bold());
        }
    })
}

/// Draws one of two runs: its name, its maze, and its queue if it has one.
fn half(still: &Still<'_>, room: Area, theme: Theme) -> Vec<Shape> {
    const QUEUE_HEIGHT: usize = 5 * SMALL_PITCH;
    let name = names::method(still.run.method());
    let mut shapes = row(Area { height: LINE, ..room }, (&name, Tone::Accent), "", theme);
    let mut room = Area { y: room.y + PITCH, height: room.height - PITCH, ..room };
    if let Some(queue) = still.what_is_beside() {
        room.height -= QUEUE_HEIGHT + 4;
        let room = Area { y: room.bottom() + 4, height: QUEUE_HEIGHT, ..room };
        shapes.extend(still.beside(queue, Cells { room, width: 8, height: SMALL_PITCH }));
    }
    shapes.extend(still.maze(room));
    shapes
}

fn whole(still: &Still<'_>, room: Area) -> Vec<Shape> {
    const QUEUE_OVER_CODE: usize = 7 * PITCH;
    let Some(what) = still.what_is_beside() else { return still.maze(room) };
    let has_code_below = what == Beside::Queue && still.has_room_for_code();
    let (least, (cell_width, cell_height)) = match what {
        Beside::Queue => (if has_code_below { 400 } else { 300 }, (10, PITCH)),
        Beside::Tree => (440, (8, SMALL_PITCH)),
        Beside::Code => (468, (9, LINE)),
        Beside::Menu => (468, (9, PITCH)),
    };
    // The maze takes the width that its shape can use.
    let grid = still.shown.puzzle.grid();
    let wanted = room.height * grid.cols() / grid.rows() + 2 * MARGIN;
    let width = wanted.clamp(room.width / 3, room.width - MARGIN - least);
    let mut shapes = still.maze(Area { width, ..room });
    let mut side = Area { x: room.x + width + MARGIN, width: room.width - width - MARGIN, ..room };
    if has_code_below {
        let height = std::mem::replace(&mut side.height, QUEUE_OVER_CODE) - QUEUE_OVER_CODE;
        let below = Area { y: side.bottom(), height, ..side };
        shapes.extend(still.beside(Beside::Code, Cells { room: below, width: 8, height: LINE }));
    }
    shapes.extend(still.beside(what, Cells { room: side, width: cell_width, height: cell_height }));
    shapes
}
