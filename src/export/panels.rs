//! The legend, the code and the savings as shapes.

use super::shape::{Area, LINE, Shape, text_width};
use super::structures::{ROW, heading};
use crate::picture::{Role, Scene, Theme, Tone};
use crate::text::{broken, clipped, wrapped};
use crate::words::BarScale;
use crate::words::code::Code;
use crate::words::costs::Bars;

pub(super) fn columns(width: usize) -> usize {
    2 * width / LINE
}

pub(super) fn legend(scene: &dyn Scene, room: Area, abreast: usize, theme: Theme) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (index, (role, symbol, meaning)) in scene.legend().into_iter().enumerate() {
        let x = room.x + index % abreast * room.width / abreast;
        let y = room.y + index / abreast * ROW;
        let (area, ink) =
            (Area { x, y: y - 2, width: LINE + 4, height: LINE + 4 }, theme.block(role));
        shapes.push(Shape::Box { area, colour: ink.fill });
        shapes.push(Shape::centred(area, LINE, symbol, ink.text));
        shapes.push(Shape::text(x + LINE + 12, y, &meaning, theme.tone(Tone::Plain).text));
    }
    shapes
}

/// The lines around the one that is running.
pub(super) fn code(code: &Code, mut room: Area, theme: Theme) -> Vec<Shape> {
    let mut shapes = heading(&mut room, (code.title.clone(), vec![code.values.clone()]), theme);
    let parts = |line| broken(line, columns(room.width) - 1);
    let lines = code.lines.iter().filter(|line| !line.is_off);
    let lines: Vec<_> =
        lines.flat_map(|line| parts(&line.text).into_iter().map(|it| (it, line.is_lit))).collect();
    let most = room.height / LINE;
    let lit = lines.iter().rposition(|&(_, is_lit)| is_lit).unwrap_or(0);
    let first = lit.saturating_sub(most * 2 / 3).min(lines.len().saturating_sub(most));
    for (index, y) in (first..lines.len().min(first + most)).zip((room.y..).step_by(LINE)) {
        let (text, is_lit) = &lines[index];
        let is_edge =
            index == first && first > 0 || index + 1 == first + most && index + 1 < lines.len();
        let ink = if *is_lit { theme.block(Role::Current) } else { theme.tone(Tone::Plain) };
        shapes.extend(
            is_lit
                .then_some(Shape::Box { area: Area { y, height: LINE, ..room }, colour: ink.fill }),
        );
        shapes.push(Shape::text(
            room.x + 4,
            y,
            if is_edge && !is_lit { "…" } else { text },
            ink.text,
        ));
    }
    shapes
}

pub(super) fn savings(title: String, bars: &Bars, mut room: Area, theme: Theme) -> Vec<Shape> {
    const LONGEST_NAME: usize = 16;
    let scale = BarScale::of(bars.rows.iter().map(|row| row.work.value));
    let mut shapes = heading(&mut room, (title, scale.remarks()), theme);
    let names: Vec<String> = bars.rows.iter().map(|row| clipped(&row.name, LONGEST_NAME)).collect();
    let left = room.x + names.iter().map(|it| text_width(it, LINE)).max().unwrap_or(0) + 10;
    let figures = bars.rows.iter().map(|it| text_width(&it.figure, LINE)).max().unwrap_or(0);
    let (right, pitch) = (room.x + room.width, ROW.min(room.height / (bars.rows.len() + 2)));
    let longest = right.saturating_sub(left + figures + 10);
    for ((row, name), y) in bars.rows.iter().zip(&names).zip((room.y..).step_by(pitch)) {
        let tone = match row.is_current {
            _ if row.is_wrong => Tone::Bad,
            true => Tone::Good,
            false => Tone::Accent,
        };
        let (colour, share) = (theme.tone(tone).text, scale.share(row.work.value));
        let width = ((share.unwrap_or(1.0) * longest as f64) as usize).max(2);
        let area = Area { x: left, y: y + 2, width, height: LINE - 4 };
        shapes.push(Shape::text(room.x, y, name, colour));
        shapes.push(Shape::Box { area, colour });
        if share.is_none() {
            let gap = Area { x: left + width * 3 / 4, width: LINE + 4, ..area };
            shapes.push(Shape::Box { area: gap, colour: theme.tone(Tone::Plain).fill });
            shapes.push(Shape::centred(gap, LINE, "//", colour));
        }
        shapes.push(Shape::text(right - text_width(&row.figure, LINE), y, &row.figure, colour));
    }
    let below = (room.y + pitch * bars.rows.len()..).step_by(LINE);
    for (line, y) in wrapped(&bars.conclusion, columns(room.width)).iter().zip(below) {
        shapes.push(Shape::text(room.x, y, line, theme.tone(Tone::Note).text));
    }
    shapes
}
