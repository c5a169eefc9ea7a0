//! A maze whose blocks have room for labels: the blocks, what joins them, and the rulers.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::label::{self, centred, pattern};
use super::ribbon;
use super::viewport::{Spacing, Viewport};
use crate::maze::{Direction, Pos};
use crate::picture::canvas::Canvas;
use crate::picture::{Role, Scene, Tone};

struct Painter<'a> {
    viewport: &'a Viewport,
    scene: &'a dyn Scene,
    pitch: (u16, u16),
    gap: (u16, u16),
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    viewport: &Viewport,
    scene: &dyn Scene,
    pitch: (u16, u16),
    cursor: Option<Pos>,
) {
    let painter = Painter { viewport, scene, pitch, gap: viewport.spacing.gap(pitch) };
    for row in viewport.rows.clone() {
        for block in viewport.cols.clone().map(|col| Pos::new(row, col)) {
            painter.block(canvas, block, cursor == Some(block));
            match viewport.spacing {
                Spacing::Islands => painter.bridges(canvas, block),
                Spacing::Tiles if painter.gap.1 > 0 => painter.shared_lines(canvas, block),
                Spacing::Tiles => {}
            }
        }
    }
    if viewport.has_rulers {
        painter.rulers(canvas);
    }
    if let Some((place, role)) = scene.outside() {
        painter.beyond_the_edge(canvas, place, role);
    }
}

impl Painter<'_> {
    fn area(&self, block: Pos) -> Rect {
        let Viewport { picture, rows, cols, .. } = self.viewport;
        Rect::new(
            picture.x + (block.col() - cols.start) as u16 * self.pitch.0,
            picture.y + (block.row() - rows.start) as u16 * self.pitch.1,
            self.pitch.0 - self.gap.0,
            self.pitch.1 - self.gap.1,
        )
    }

    /// `None` outside the view.
    fn role(&self, block: Pos) -> Option<Role> {
        let Viewport { rows, cols, .. } = self.viewport;
        (rows.contains(&block.row()) && cols.contains(&block.col())).then(|| self.scene.role(block))
    }

    /// Where blocks touch, every other one is a shade apart.
    fn is_alternate(&self, block: Pos) -> bool {
        self.gap.0 == 0 && block.is_dark()
    }

    fn block(&self, canvas: &mut Canvas<'_>, block: Pos, has_cursor: bool) {
        let (area, role) = (self.area(block), self.scene.role(block));
        let is_thin_island = self.viewport.spacing == Spacing::Islands && self.gap.1 == 0;
        if is_thin_island && ribbon::draw(canvas, area, self.scene, block) {
            return;
        }
        let style = match has_cursor {
            true if area.width < 3 => canvas.look.block(Role::Current),
            _ if self.is_alternate(block) => canvas.look.alternate_block(role),
            _ => canvas.look.block(role),
        };
        // Where blocks touch, a column is kept free so that numbers do not. Brackets need none.
        let is_set_off = matches!(role, Role::Frontier | Role::Current | Role::Fighting);
        let cells = area.width - u16::from(self.gap.0 == 0 && !(is_set_off && area.width > 2));
        label::block(canvas, area, (role, style), &self.scene.label(block), cells);
        if has_cursor && area.width >= 3 {
            let style = canvas.look.block(Role::Current);
            canvas.fill(Rect { width: 1, ..area }, '[', style);
            canvas.fill(Rect { x: area.right() - 1, width: 1, ..area }, ']', style);
        }
    }

    /// Fills the gaps to the right of a block and below it, where a walk crosses or a wall goes on.
    fn bridges(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (area, (gap_width, gap_height)) = (self.area(block), self.gap);
        let (right, below) = (block.moved(Direction::Right), block.moved(Direction::Down));
        let are_walls = |blocks: &[Pos]| blocks.iter().all(|&it| self.role(it) == Some(Role::Wall));
        let across = Rect { x: area.right(), width: gap_width, ..area };
        let down = Rect { y: area.bottom(), height: gap_height, ..area };
        // The ribbon is about as thick going down as going across.
        let inset = area.width.saturating_sub(2 * area.height) / 2;
        let narrow = Rect { x: down.x + inset, width: down.width - 2 * inset, ..down };
        let corner = Rect { x: area.right(), width: gap_width, ..down };
        let link = |to: Pos| self.role(to).and_then(|_| self.scene.link(block, to));
        let wall = |blocks: &[Pos]| are_walls(blocks).then_some(Role::Wall);
        for (area, role, stroke) in [
            (across, link(right).or(wall(&[block, right])), '-'),
            (narrow, link(below), '|'),
            (down, wall(&[block, below]), ' '),
            (corner, wall(&[block, right, below, below.moved(Direction::Right)]), ' '),
        ] {
            let Some(role) = role else { continue };
            let is_stroked = role != Role::Wall && !canvas.look.has_colour();
            let symbol = if is_stroked { stroke } else { pattern(canvas, role) };
            canvas.fill(area, symbol, canvas.look.block(role));
        }
    }

    /// Draws the line below a tile and, in the first row, the one above.
    fn shared_lines(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let area = self.area(block);
        let first = (block.row() == self.viewport.rows.start)
            .then(|| (area.y.saturating_sub(1), [block.moved(Direction::Up), block]));
        let look = canvas.look;
        for (y, pair) in
            first.into_iter().chain([(area.bottom(), [block, block.moved(Direction::Down)])])
        {
            let [upper, lower] = pair.map(|block| {
                let role = self.role(block)?;
                Some(match self.is_alternate(block) {
                    true => (role, look.theme.alternate_block(role).fill),
                    false => (role, look.theme.block(role).fill),
                })
            });
            let line = Rect { y, height: 1, ..area };
            if look.has_halves() {
                for x in line.left()..line.right() {
                    canvas.halves(x, y, upper.map(|it| it.1), lower.map(|it| it.1));
                }
            } else if let Some((role, fill)) = upper {
                // Without halves, the whole line goes to the upper tile.
                let style = if look.has_colour() {
                    look.block(role).bg(Color::Indexed(fill))
                } else {
                    look.block(role)
                };
                canvas.fill(line, pattern(canvas, role), style);
            }
        }
    }

    /// A mark beside the nearest block, over the ruler or the margin.
    fn beyond_the_edge(&self, canvas: &mut Canvas<'_>, place: Pos, role: Role) {
        let (row, col) = (place.row() as i16, place.col() as i16);
        let last = |length: usize| length as i16 - 1;
        let grid = self.scene.grid();
        let near = [row.clamp(0, last(grid.rows())), col.clamp(0, last(grid.cols()))];
        let block = Pos::new(near[0] as usize, near[1] as usize);
        if self.role(block).is_none() {
            return;
        }
        let area = self.area(block);
        let mark = match (row.cmp(&near[0]), col.cmp(&near[1])) {
            (Ordering::Less, _) => Rect { y: area.y.saturating_sub(1), height: 1, ..area },
            (Ordering::Greater, _) => Rect { y: area.bottom(), height: 1, ..area },
            (_, Ordering::Less) => Rect { x: area.x.saturating_sub(2), width: 2, ..area },
            _ => Rect { x: area.right(), width: 2, ..area },
        };
        canvas.fill(mark, if role == Role::Cut { '!' } else { '/' }, canvas.look.block(role));
    }

    fn rulers(&self, canvas: &mut Canvas<'_>) {
        let Viewport { picture, rows, cols, spacing, .. } = self.viewport;
        let style = canvas.look.tone(Tone::Quiet);
        // Where the numbers would touch, only every fifth is written.
        let every = if cols.end.to_string().len() < self.pitch.0.into() { 1 } else { 5 };
        let top = picture.y.saturating_sub(1 + spacing.margin(self.pitch));
        for col in cols.clone().filter(|col| (col + 1) % every == 0) {
            let (area, number) = (self.area(Pos::new(rows.start, col)), (col + 1).to_string());
            let room = Rect::new(area.x, top, area.width.max(number.len() as u16), 1);
            if room.right() <= picture.right() {
                centred(canvas, room, &number, style);
            }
        }
        for row in rows.clone() {
            let (area, number) = (self.area(Pos::new(row, cols.start)), (row + 1).to_string());
            let (cells, y) = (number.len() as u16, area.y + (area.height - 1) / 2);
            centred(canvas, Rect::new(picture.x - 1 - cells, y, cells, 1), &number, style);
        }
    }
}
