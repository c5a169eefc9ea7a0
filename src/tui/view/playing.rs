//! A game: the maze, the clock and the learner's own tree or the waiting blocks, and a remark.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, padded, take_bottom, take_left, take_top};
use super::{FULL_SIZE, clock, frame, messages};
use crate::catalogue::say;
use crate::files::Title;
use crate::maze::Pos;
use crate::picture::maze::{self, Camera};
use crate::picture::{Role, Tone, aside, queue, tree};
use crate::play::{Board, Practice, Side};
use crate::text::joined;
use crate::tui::action::Action;
use crate::tui::state::{App, Playing};
use crate::words;

const LINES_OF_WORDS: u16 = 4;
const LEAST_FOR_TREE: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, playing: &Playing) {
    let (practice, board) = (&playing.practice, playing.practice.board());
    let (title, mut facts) = match &playing.stop {
        Some((item, ..)) => (app.library.title(*item), vec![board.title.clone()]),
        None => (Title::new(board.title.clone()), Vec::new()),
    };
    let (number, won) = (practice.results.len() + 1, practice.won());
    facts.extend(match practice.total {
        Some(mazes) => (mazes > 1).then(|| say!("play-maze-of", number, mazes)),
        None => Some(say!("play-maze", number)),
    });
    let score = if practice.total == Some(1) { String::new() } else { say!("play-won", won) };
    frame::header_with(canvas, take_top(&mut area, 1), &title, &[facts], &score);
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let is_full = area.width >= FULL_SIZE.0;
    let mut area = padded(area);
    let lines = words(canvas, area.width, app, playing, &board);
    // A question also takes the gap above its words.
    let gap = u16::from(is_full && board.question.is_none());
    let height = (LINES_OF_WORDS - gap).max(lines.len() as u16).min(area.height / 2);
    let below = take_bottom(&mut area, height);
    messages::note_choices(canvas, below, &lines);
    canvas.paragraph(below, lines);
    take_bottom(&mut area, gap);
    let half = area.width.saturating_sub(2) / 2;
    let mut pane = take_left(&mut area, half);
    if let Side::Earlier(_) = board.side {
        pane = canvas.panel(pane, &say!("decide-present"), "");
    }
    canvas.maze(pane, &*board.scene, Camera::default(), board.cursor);
    take_left(&mut area, 2);
    side(canvas, area, &board);
}

/// A lesson's words stand until the first key.
fn words(
    canvas: &Canvas<'_>,
    cells: u16,
    app: &App,
    playing: &Playing,
    Board { remark, question, .. }: &Board<'_>,
) -> Vec<Line<'static>> {
    let Practice { is_untouched, .. } = playing.practice;
    let invitation = playing.stop.as_ref().filter(|_| is_untouched).map(|it| it.2.to_string());
    match (app.notice(), question) {
        (Some(notice), _) => canvas.wrapped(&notice, cells, Tone::Note),
        (None, Some((question, wrong))) => {
            messages::ask(canvas, cells, invitation, question, wrong)
        }
        (None, None) => {
            let text = joined([&remark.lead, invitation.as_ref().unwrap_or(&remark.text)]);
            messages::led(canvas, &text, &remark.lead, remark.mood.into(), cells)
        }
    }
}

fn side(canvas: &mut Canvas<'_>, whole: Rect, board: &Board<'_>) {
    let (mut area, gap) = (whole, u16::from(whole.height > 14));
    take_top(&mut area, gap);
    let seconds = words::problems::clock(&board.run);
    match &board.side {
        Side::ClockAndTree => {
            let lines = Vec::from_iter(
                seconds.iter().flat_map(|it| clock::parts(canvas, area.width, it)).flatten(),
            );
            canvas.paragraph(take_top(&mut area, lines.len() as u16), lines);
            take_top(&mut area, 1);
            if area.height >= LEAST_FOR_TREE {
                tree::draw_own(&mut canvas.cells(), area, &board.run);
            }
        }
        Side::Reasons(reasons) => {
            let mut area = canvas.panel(area, &say!("play-reasons"), "");
            for (digit, text) in reasons {
                take_top(&mut area, gap);
                let lines = canvas.wrapped(text, area.width.saturating_sub(2), Tone::Plain);
                let mut rows = take_top(&mut area, lines.len() as u16);
                canvas.zones.buttons.push((rows, Action::Answer(*digit)));
                canvas.text(take_left(&mut rows, 2), &digit.to_string(), Tone::Accent);
                canvas.lines(rows, lines);
            }
        }
        Side::Entry { waiting, entry, shows_queue } => {
            let lines = canvas.wrapped(entry, area.width, Tone::Plain);
            canvas.lines(
                take_top(&mut area, lines.len().max(1) as u16),
                lines.into_iter().map(Stylize::bold),
            );
            take_top(&mut area, 1);
            match shows_queue {
                true => queue::draw(&mut canvas.cells(), area, &board.run),
                false => waiting_blocks(canvas, area, waiting, board.cursor),
            }
        }
        Side::Law { aside, law } => {
            let lines = canvas.wrapped(law, area.width, Tone::Plain);
            if let Some(it) = aside {
                aside::draw(&mut canvas.cells(), &mut area, it, &board.run.method().puzzle());
                take_top(&mut area, gap);
            }
            let area = canvas.panel(area, &say!("decide-law"), "");
            canvas.paragraph(area, lines);
        }
        Side::Earlier(scene) => {
            let area = canvas.panel(whole, &say!("decide-earlier"), "");
            maze::draw(&mut canvas.cells(), area, &**scene, Camera::default(), None);
        }
    }
}

fn waiting_blocks(canvas: &mut Canvas<'_>, area: Rect, waiting: &[Pos], cursor: Option<Pos>) {
    let mut area = canvas.panel(area, &say!("play-waiting"), "");
    let chip = |&block: &Pos| match Some(block) == cursor {
        true => Line::from(Span::styled(format!(">{block}<"), canvas.look.block(Role::Current))),
        false => Line::from(Span::styled(format!(" {block} "), canvas.look.block(Role::Frontier))),
    };
    let lines = flowed(waiting.iter().map(chip), area.width, 1);
    canvas.paragraph(take_top(&mut area, 3), lines);
    for law in [say!("play-law-order"), say!("play-law-joining"), say!("play-law-guard")] {
        let lines = canvas.wrapped(&law, area.width, Tone::Quiet);
        if lines.len() <= area.height.into() {
            canvas.lines(take_top(&mut area, lines.len() as u16 + 1), lines);
        }
    }
}
