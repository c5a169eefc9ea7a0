//! What is on top of a block: a figure, a second, a word.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::blocks::Painter;
use crate::maze::Pos;
use crate::picture::canvas::Canvas;
use crate::picture::figure::Sprite;
use crate::picture::palette::darker;
use crate::picture::{Figure, Label, Movement, Role};
use crate::text::width;

impl Painter<'_> {
    pub(super) fn face(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (role, mut label) = (self.scene.role(block), self.scene.label(block));
        // A second of several digits would not fit, and some seconds without the rest would mislead.
        label.second = label.second.filter(|_| self.pitch.0 > 2);
        match (label.figure, self.movement(block)) {
            (Some(figure), _) => self.figure(canvas, block, figure, role, &label),
            (None, Some(Movement::Sinks | Movement::Rises)) => {}
            (None, _) if label == Label::default() => {}
            (None, _) => self.words(canvas, self.area(block), role, &label),
        }
    }

    fn words(&self, canvas: &mut Canvas<'_>, area: Rect, role: Role, label: &Label) {
        let (slab, style) = (self.slab(area), self.look.block(label.tint.unwrap_or(role)));
        // A second keeps to the middle line, so it needs a tall block to have a word under it.
        let has_two = area.height > if label.second.is_some() { 3 } else { 2 };
        // Where blocks touch, a column stays free so that their numbers do not.
        let [mut first, second] = label.lines((area.width - 1).into(), has_two);
        let is_plain = !self.look.has_colour() || area.height <= 3;
        if role == Role::Frontier && is_plain && width(&first) + 2 <= slab.width.into() {
            first = format!("[{}]", if first.is_empty() { " " } else { &first });
        }
        let y = self.middle(area).y - u16::from(area.height == 3 && !second.is_empty());
        let line = Rect { y, height: 1, ..slab };
        if area.height == 1 && role.is_sunk() {
            // The trail has the first cell, as no gap shows where it turns.
            canvas.write(Rect { x: area.x + 1, width: area.width - 1, ..line }, &first, style);
        } else if label.tint.is_some() && width(&first) + 2 <= slab.width.into() {
            centred(canvas, line, &format!(" {first} "), style);
        } else {
            centred(canvas, line, &first, style);
            centred(canvas, Rect { y: line.y + 1, ..line }, &second, style);
        }
    }

    fn figure(
        &self,
        canvas: &mut Canvas<'_>,
        block: Pos,
        figure: Figure,
        role: Role,
        label: &Label,
    ) {
        let area = self.area_on_the_way(block);
        // The caption takes the last line if it has to, which is otherwise the slab's side.
        let lines = area.height - u16::from(area.height > 4);
        let slab = Rect { height: lines, ..self.slab(area) };
        let sprite = figure.sprite(slab.width, 2 * (lines - 1)).filter(|_| self.look.has_halves());
        let style = self.look.block(if role.is_sunk() { Role::BeatenGuard } else { role });
        let Some(sprite) = sprite else { return self.named(canvas, area, role, style, label) };
        self.portrait(canvas, block, Rect { height: area.height, ..slab }, &sprite, role, label);
        let caption = label.caption(figure, area.width.into());
        plate(canvas, Rect { y: slab.bottom() - 1, height: 1, ..slab }, &caption, style);
    }

    /// A figure that has just moved is drawn part of the way from where it was.
    fn area_on_the_way(&self, block: Pos) -> Rect {
        let to = self.area(block);
        let Some(Movement::ComesFrom(from)) = self.movement(block) else { return to };
        let from = self.role(from).map_or(to, |_| self.area(from));
        let (x, y) = (self.look.between(from.x, to.x), self.look.between(from.y, to.y));
        Rect { x, y, ..to }
    }

    fn portrait(
        &self,
        canvas: &mut Canvas<'_>,
        block: Pos,
        slab: Rect,
        sprite: &Sprite,
        role: Role,
        label: &Label,
    ) {
        let theme = self.look.theme;
        let ground = if role.is_idle_figure() { Role::Floor } else { role };
        let ground = theme.block(label.tint.unwrap_or(ground)).fill;
        let fallen = match self.movement(block) {
            Some(Movement::Falls) => self.look.between(0, 2 * slab.height),
            _ => u16::MAX,
        };
        let feet = 2 * (slab.height - 1 - u16::from(slab.height > 4));
        let (left, top) = ((slab.width - sprite.width()) / 2, feet - sprite.height());
        canvas.pixels(slab, |x, y| {
            let ground = if y < fallen { ground } else { theme.block(Role::Current).fill };
            let own = || sprite.colour(x.checked_sub(left)?, y.checked_sub(top)?, theme);
            own().unwrap_or_else(|| self.slab_pixel(y, ground, darker(ground)))
        });
    }

    /// Where there is no room for its picture, a figure is its name or its letter.
    fn named(&self, canvas: &mut Canvas<'_>, area: Rect, role: Role, style: Style, label: &Label) {
        let slab = self.slab(area);
        let cells =
            area.width - u16::from(area.height == 1 && area.width > 2 && !role.stands_out());
        let [first, second] = label.lines(cells.into(), area.height > 1);
        if self.look.has_colour() || role.stands_out() {
            canvas.fill(slab, ' ', style);
        }
        let y = self.middle(area).y.min(area.bottom() - 1 - u16::from(!second.is_empty()));
        let is_outlined = !self.look.has_colour() && !role.stands_out() && area.height > 2;
        let line = Rect { y, height: 1, ..slab };
        let mut write = |line, text: &str, style| match is_outlined {
            true => centred(canvas, line, text, style),
            false => plate(canvas, line, text, style),
        };
        write(line, &first, style);
        if !second.is_empty() {
            let tint = label.tint.filter(|_| self.look.has_colour());
            write(Rect { y: y + 1, ..line }, &second, tint.map_or(style, |it| self.look.block(it)));
        }
    }
}

/// Fills a line and writes on it. A long name may take the gap to its right as well.
fn plate(canvas: &mut Canvas<'_>, line: Rect, text: &str, style: Style) {
    canvas.fill(line, ' ', style);
    centred(canvas, line, text, style);
}

pub(super) fn centred(canvas: &mut Canvas<'_>, line: Rect, text: &str, style: Style) {
    let cells = width(text) as u16;
    let x = line.x + line.width.saturating_sub(cells) / 2;
    canvas.write(Rect { x, width: cells, ..line }, text, style);
}
