//! What a block is made of: a slab, a wall of bricks, or the water into which it has sunk.

use ratatui::layout::Rect;

use super::blocks::Painter;
use crate::maze::{Direction, Pos};
use crate::picture::canvas::Canvas;
use crate::picture::look::inked;
use crate::picture::palette::darker;
use crate::picture::{Ink, Movement, Role, Tone};

impl Painter<'_> {
    /// Paints a block and the gaps to its right and below it.
    pub(super) fn ground(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (area, role) = (self.area(block), self.scene.role(block));
        if !self.look.has_colour() {
            return self.pattern(canvas, block, role);
        } else if role == Role::Wall {
            return self.bricks(canvas, block);
        }
        // The share of the slab's height that is under water.
        let (role, under) = match self.movement(block) {
            Some(Movement::Sinks) => (Role::Floor, self.look.progress()),
            Some(Movement::Rises) => (role, 1.0 - self.look.progress()),
            Some(Movement::ComesFrom(_)) => (Role::Floor, 0.0),
            _ if role.is_sunk() => (role, 1.0),
            _ => (role, 0.0),
        };
        let top = self.look.theme.block(role).fill;
        let (slab, is_flooded) = (self.slab(area), matches!(role, Role::Settled(_)));
        let lowered = (under * f32::from(2 * area.height)) as u16;
        canvas.pixels(area, |x, y| match x < slab.width && y >= lowered {
            true if is_flooded => self.slab_pixel(y, top, top),
            true => self.slab_pixel(y, top, darker(top)),
            false => self.backdrop(),
        });
        if under == 1.0 {
            self.ripples(canvas, block);
        } else if role == Role::Floor && !self.has_gaps() && under == 0.0 {
            // Where no gaps part the blocks, a dot on each lets them be counted.
            let dot = inked(Ink { text: darker(top), fill: top });
            canvas.put(area.x + (area.width - 1) / 2, area.y, '·', dot);
        }
    }

    /// Returns the colour of a slab's row of pixels. The last two are its side and the gap below.
    pub(super) fn slab_pixel(&self, y: u16, top: u8, side: u8) -> u8 {
        match 2 * self.pitch.1 - y {
            1 if self.has_gaps() => self.backdrop(),
            2 if self.has_gaps() => side,
            _ => top,
        }
    }

    /// Walls that touch are one wall, and their courses of bricks run on.
    fn bricks(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (area, ink) = (self.area(block), self.look.theme.block(Role::Wall));
        let [right, below, corner] = self.walls_beside(block);
        let (slab, last) = (self.slab(area), 2 * area.height - u16::from(self.has_gaps()));
        let (left, top) =
            (block.col() * usize::from(area.width), block.row() * usize::from(area.height));
        canvas.pixels(area, |x, y| {
            let is_wall = match (x < slab.width, y < last) {
                (true, true) => true,
                (false, true) => right,
                (true, false) => below,
                (false, false) => right && below && corner,
            };
            let is_joint = (left + usize::from(x) + 2 * (top + usize::from(y / 2))) % 4 == 3;
            match is_wall {
                false => self.backdrop(),
                true if area.width < 3 || y % 2 == 1 || is_joint || self.look.ascii => ink.fill,
                true => ink.text,
            }
        });
        if self.look.ascii {
            canvas.fill(Rect { height: area.height, ..slab }, '#', self.look.block(Role::Wall));
        }
    }

    /// Says whether there is a wall to the right, below, and at the corner between those.
    fn walls_beside(&self, block: Pos) -> [bool; 3] {
        let (right, below) = (block.moved(Direction::Right), block.moved(Direction::Down));
        [right, below, below.moved(Direction::Right)].map(|it| self.role(it) == Some(Role::Wall))
    }

    fn ripples(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (area, style) = (self.area(block), self.look.ripples());
        if area.height >= 3 {
            canvas.write(Rect { x: area.x + 1, width: 1, ..area }, "~", style);
            let (x, y) = (area.right() - 3, area.bottom() - 1 - u16::from(area.height > 3));
            canvas.write(Rect::new(x, y, 2, 1), "~~", style);
        }
    }

    /// With no colour, a slab is an outline or else dots, and a wall is hatched.
    fn pattern(&self, canvas: &mut Canvas<'_>, block: Pos, role: Role) {
        let (area, style) = (self.area(block), self.look.block(role));
        let slab = self.slab(area);
        match role {
            Role::Wall => canvas.fill(Rect { height: area.height, ..slab }, '#', style),
            _ if role.is_sunk() => self.ripples(canvas, block),
            _ if role.stands_out() => canvas.fill(slab, ' ', style),
            Role::Beyond => canvas.fill(slab, role.pattern(), self.look.tone(Tone::Faint)),
            Role::Settled(_) if area.width < 3 => canvas.fill(slab, ':', style),
            Role::Settled(_) | Role::BeatenGuard => {}
            _ if !self.has_gaps() => canvas.put(area.x + (area.width - 1) / 2, area.y, '·', style),
            _ if area.height < 3 => canvas.fill(slab, '·', self.look.block(Role::Floor)),
            _ => canvas.outline(Rect { height: area.height, ..slab }, self.look.block(Role::Floor)),
        }
    }
}
