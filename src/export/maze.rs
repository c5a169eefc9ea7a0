//! A scene as shapes.

use super::shape::{Area, LINE, SMALL_TEXT, Shape, text_width};
use crate::maze::{Direction, Grid, Pos};
use crate::picture::{Label, Miniature, Role, Scene, Theme, Tone};
use crate::text::width;

const LARGEST_BLOCK: usize = 120;
const SMALLEST_LABELLED_BLOCK: usize = 14;

/// For a picture that is scaled to fit a page, so that its labels are as large as they can be.
pub(super) fn snug_room(grid: &Grid) -> Area {
    const LARGEST: usize = 640;
    let pitch = (LARGEST / grid.rows().max(grid.cols())).min(64);
    let (width, height) = match pitch {
        SMALLEST_LABELLED_BLOCK.. => (pitch * grid.cols() + 2 * LINE, pitch * grid.rows() + LINE),
        _ => (LARGEST * 2 / 3, LARGEST * 2 / 3),
    };
    Area { x: LINE, y: LINE, width, height }
}

/// For paper: white blocks to write on, each with its letter in a corner.
pub(super) fn to_write_on(scene: &dyn Scene) -> Vec<Shape> {
    const PITCH: usize = 64;
    let (grid, theme) = (scene.grid(), Theme::Mono);
    let (paper, lines) = (theme.tone(Tone::Plain), theme.tone(Tone::Quiet).text);
    let area_of =
        |row, col| Area { x: (col + 1) * PITCH, y: (row + 1) * PITCH, width: PITCH, height: PITCH };
    let mut shapes = Vec::new();
    for block in grid.positions() {
        let area = area_of(block.row(), block.col());
        if scene.role(block) == Role::Wall {
            shapes.push(Shape::Box { area, colour: theme.block(Role::Rubble).fill });
        }
        shapes.push(Shape::text(
            area.x + 6,
            area.y + 4,
            scene.label(block).fitted(1, 1).0,
            paper.text,
        ));
    }
    let (width, height) = (grid.cols() * PITCH + 2, grid.rows() * PITCH + 2);
    let across = (0..=grid.rows()).map(|row| Area { width, height: 2, ..area_of(row, 0) });
    let down = (0..=grid.cols()).map(|col| Area { width: 2, height, ..area_of(0, col) });
    shapes.extend(across.chain(down).map(|area| Shape::Box { area, colour: lines }));
    let number = |area, index: usize| Shape::centred(area, LINE, &(index + 1).to_string(), lines);
    shapes.extend(
        (0..grid.cols())
            .map(|col| number(Area { y: PITCH - 24, height: LINE, ..area_of(0, col) }, col)),
    );
    shapes.extend(
        (0..grid.rows())
            .map(|row| number(Area { x: PITCH - 26, width: LINE, ..area_of(row, 0) }, row)),
    );
    shapes
}

/// Its numbers and marks may stand a little outside `room`.
pub(crate) fn shapes(scene: &dyn Scene, room: Area, theme: Theme) -> Vec<Shape> {
    let grid = scene.grid();
    let pitch = ((room.width - 2 * LINE) / grid.cols())
        .min((room.height - LINE) / grid.rows())
        .min(LARGEST_BLOCK);
    if pitch < SMALLEST_LABELLED_BLOCK {
        return pixels(scene, room, theme);
    }
    let left = room.x + (room.width - pitch * grid.cols()) / 2;
    let top = room.y + LINE + (room.height - LINE - pitch * grid.rows()) / 2;
    let side = if scene.is_tiled() { pitch } else { pitch - pitch / 5 };
    let area_of = |pos: Pos| Area {
        x: left + pos.col() * pitch,
        y: top + pos.row() * pitch,
        width: side,
        height: side,
    };
    let mut shapes = Vec::new();
    for pos in grid.positions() {
        let area = area_of(pos);
        let role = scene.role(pos);
        let ink = match scene.is_tiled() && pos.is_dark() {
            true => theme.alternate_block(role),
            false => theme.block(role),
        };
        shapes.push(Shape::Box { area, colour: ink.fill });
        shapes.extend(label(&scene.label(pos), area, ink.text));
        let gap = pitch - side;
        let (right, below) = (pos.moved(Direction::Right), pos.moved(Direction::Down));
        let wall = |blocks: &[Pos]| {
            let is_wall = |&block: &Pos| grid.contains(block) && scene.role(block) == Role::Wall;
            blocks.iter().all(is_wall).then_some(Role::Wall)
        };
        let (x, y) = (area.x + side, area.y + side);
        let bridges = [
            (Area { x, width: gap, ..area }, scene.link(pos, right).or(wall(&[pos, right]))),
            (Area { y, height: gap, ..area }, scene.link(pos, below).or(wall(&[pos, below]))),
            (
                Area { x, y, width: gap, height: gap },
                wall(&[pos, right, below, below.moved(Direction::Right)]),
            ),
        ];
        for (area, role) in bridges.into_iter().filter(|_| gap > 0) {
            shapes.extend(role.map(|role| Shape::Box { area, colour: theme.block(role).fill }));
        }
    }
    let (height, colour) =
        (if pitch >= 2 * LINE { LINE } else { SMALL_TEXT }, theme.tone(Tone::Quiet).text);
    let number =
        |area: Area, index: usize| Shape::centred(area, height, &(index + 1).to_string(), colour);
    shapes.extend((0..grid.cols()).map(|col| {
        number(Area { y: top - LINE - 2, height: LINE, ..area_of(Pos::new(0, col)) }, col)
    }));
    shapes.extend((0..grid.rows()).map(|row| {
        number(Area { x: left - LINE - 2, width: LINE, ..area_of(Pos::new(row, 0)) }, row)
    }));
    shapes
}

fn label(label: &Label, area: Area, colour: u8) -> Vec<Shape> {
    let (main_height, caption_height) = match area.height {
        84.. => (2 * LINE, LINE),
        40.. => (LINE, SMALL_TEXT),
        30.. => (LINE, 0),
        _ => (SMALL_TEXT, 0),
    };
    let columns = |height: usize| 2 * area.width / height;
    let (main, caption) = match caption_height {
        0 => label.fitted(columns(main_height), 1),
        _ => label.fitted(columns(caption_height), 2),
    };
    let main_height = if width(main) > columns(main_height) { caption_height } else { main_height };
    let caption = if text_width(caption, caption_height) > area.width { "" } else { caption };
    let caption_height = if caption.is_empty() { 0 } else { caption_height };
    // Hanzi fill their line to the top.
    let gap = if caption.is_ascii() { 0 } else { 3 };
    let top = area.y + (area.height - main_height - gap - caption_height) / 2;
    let lines = [(top, main_height, main), (top + main_height + gap, caption_height, caption)];
    let written = lines.into_iter().filter(|(.., text)| !text.is_empty());
    written
        .map(|(y, height, text)| Shape::centred(Area { y, height, ..area }, height, text, colour))
        .collect()
}

/// For a maze too large to label: a few pixels a block, or several blocks a pixel.
fn pixels(scene: &dyn Scene, room: Area, theme: Theme) -> Vec<Shape> {
    const SMALLEST_PIXEL: usize = 2;
    let (rows, cols) = (scene.grid().rows(), scene.grid().cols());
    let shrink = (SMALLEST_PIXEL * rows)
        .div_ceil(room.height)
        .max((SMALLEST_PIXEL * cols).div_ceil(room.width));
    let (width, height) = (cols.div_ceil(shrink), rows.div_ceil(shrink));
    let size = (room.width / width).min(room.height / height);
    let (left, top) =
        (room.x + (room.width - size * width) / 2, room.y + (room.height - size * height) / 2);
    let miniature = Miniature::new(scene, 0..rows, 0..cols, width, height);
    let (mut shapes, mut landmarks) = (Vec::new(), Vec::new());
    for y in 0..height {
        let roles: Vec<Role> =
            (0..width).filter_map(|x| miniature.pixel(y, x)).map(|(role, _)| role).collect();
        let mut x = left;
        for run in roles.chunk_by(|a, b| a == b) {
            let (area, ink) = (
                Area { x, y: top + y * size, width: run.len() * size, height: size },
                theme.block(run[0]),
            );
            shapes.push(Shape::Box { area, colour: ink.fill });
            if matches!(run[0], Role::Start | Role::Goal) {
                let area =
                    Area { x: area.x - 3, y: area.y - 3, width: area.width + 6, height: size + 6 };
                landmarks.push(Shape::Box { area, colour: ink.fill });
            }
            x += area.width;
        }
    }
    shapes.extend(landmarks);
    if let Some(block) = scene.focus()
        && let role @ (Role::Fighting | Role::Current) = scene.role(block)
        && let Some((y, x)) = miniature.place_of(block)
    {
        let (x, y) = (left + x * size + size / 2 - 7, top + y * size + size / 2 - 7);
        let (area, ink) = (Area { x, y, width: 14, height: 14 }, theme.block(role));
        shapes.push(Shape::Box { area, colour: ink.fill });
        shapes.push(Shape::centred(area, SMALL_TEXT, &role.pattern().to_string(), ink.text));
    }
    shapes
}
