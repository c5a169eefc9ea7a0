//! A maze whose blocks have room for more than a colour, painted from the ground up.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::face::centred;
use super::viewport::Viewport;
use crate::maze::{Block, Direction, Pos};
use crate::picture::canvas::Canvas;
use crate::picture::strokes::Strokes;
use crate::picture::{Figure, Look, Movement, Role, Scene, Tone};
use crate::search::Axis;
use crate::text::width;

pub(super) struct Painter<'a> {
    viewport: &'a Viewport,
    pub scene: &'a dyn Scene,
    pub look: Look,
    /// These are the cells and lines from one block to the next.
    pub pitch: (u16, u16),
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    viewport: &Viewport,
    scene: &dyn Scene,
    pitch: (u16, u16),
    cursor: Option<Pos>,
) {
    let painter = Painter { viewport, scene, look: canvas.look, pitch };
    let Viewport { rows, cols, .. } = viewport;
    let blocks = || rows.clone().flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    painter.shore(canvas);
    blocks().for_each(|block| painter.ground(canvas, block));
    // Between the numbers of a wave's touching blocks, a line would only be clutter.
    if scene.has_water() || painter.has_gaps() {
        blocks().for_each(|block| painter.trail(canvas, block));
    }
    blocks().for_each(|block| painter.axis(canvas, block));
    // The one who moves passes over the others, so he comes last.
    let focus = scene.focus().filter(|&block| painter.role(block).is_some());
    let others = blocks().filter(|&block| Some(block) != focus);
    others.chain(focus).for_each(|block| painter.face(canvas, block));
    if let Some(block) = cursor.filter(|&block| painter.role(block).is_some()) {
        painter.cursor(canvas, block);
    }
    if viewport.has_rulers {
        painter.rulers(canvas);
    }
    painter.letters_spelled_out(canvas);
    if let Some((place, role)) = scene.outside() {
        painter.beyond_the_edge(canvas, place, role);
    }
}

impl Painter<'_> {
    /// It includes the gaps to the block's right and below it.
    pub(super) fn area(&self, block: Pos) -> Rect {
        let Viewport { picture, rows, cols, .. } = self.viewport;
        let (width, height) = self.pitch;
        let x = picture.x + (block.col() - cols.start) as u16 * width;
        Rect::new(x, picture.y + (block.row() - rows.start) as u16 * height, width, height)
    }

    /// Small blocks touch. Water needs gaps sooner than a wave does, as it shows only in them.
    pub(super) fn has_gaps(&self) -> bool {
        self.pitch.1 > 2 || self.pitch.1 == 2 && self.scene.has_water()
    }

    /// Returns the whole cells of a block's top.
    pub(super) fn slab(&self, area: Rect) -> Rect {
        let gap = u16::from(self.has_gaps());
        Rect { width: area.width - gap, height: area.height - gap, ..area }
    }

    /// The trail passes through this cell.
    pub(super) fn middle(&self, area: Rect) -> Position {
        let across = if area.height == 1 { 0 } else { (area.width - 2) / 2 };
        Position::new(area.x + across, area.y + (area.height - 1) / 2)
    }

    /// Returns `None` outside the view.
    pub(super) fn role(&self, block: Pos) -> Option<Role> {
        let Viewport { rows, cols, .. } = self.viewport;
        (rows.contains(&block.row()) && cols.contains(&block.col())).then(|| self.scene.role(block))
    }

    pub(super) fn movement(&self, block: Pos) -> Option<Movement> {
        self.look.moving.and_then(|_| self.scene.movement(block))
    }

    /// Returns the colour between the slabs.
    pub(super) fn backdrop(&self) -> u8 {
        match self.scene.has_water() {
            true => self.look.theme.block(Role::Sunk).fill,
            false => self.look.theme.tone(Tone::Plain).fill,
        }
    }

    /// Each block has water to its right and below it, so this adds the other two sides.
    fn shore(&self, canvas: &mut Canvas<'_>) {
        let Viewport { picture, shore, .. } = *self.viewport;
        if self.look.has_colour() {
            let paper = self.look.theme.tone(Tone::Plain).fill;
            let is_dry = |y| y == 0 && shore.y < picture.y;
            canvas.pixels(shore, |_, y| if is_dry(y) { paper } else { self.backdrop() });
        }
    }

    /// Draws the lines from the block's middle to each neighbour that it is linked with.
    fn trail(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (area, middle) = (self.area(block), self.middle(self.area(block)));
        let links =
            Direction::ALL.map(|way| Some((way, self.scene.link(block, block.moved(way))?)));
        let links = || links.iter().flatten().copied();
        let Some(loudest) = links().map(|(_, role)| role).max() else { return };
        let mut stroke = |at: Position, ways: Strokes, role: Role| {
            let symbol = if matches!(role, Role::Proof | Role::WrongRoute) {
                ways.light()
            } else {
                ways.heavy()
            };
            let style = self.look.trail(role, canvas.fill_at(at));
            canvas.put(at.x, at.y, symbol, style);
        };
        for (way, role) in links() {
            let (down, right) = way.offset();
            let next = |at: &Position| {
                let x = at.x.checked_add_signed(right as i16)?;
                Some(Position::new(x, at.y.checked_add_signed(down as i16)?))
            };
            let along = match down {
                0 => [Direction::Left, Direction::Right],
                _ => [Direction::Up, Direction::Down],
            };
            for at in std::iter::successors(next(&middle), next).take_while(|&at| area.contains(at))
            {
                stroke(at, along.into_iter().collect(), role);
            }
        }
        stroke(middle, links().map(|(way, _)| way).collect(), loudest);
    }

    fn axis(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let Some(axis) = self.scene.axis_through(block) else { return };
        let (area, middle) = (self.area(block), self.middle(self.area(block)));
        for at in area.positions() {
            let along = (2 * (at.y - area.y) + 1) * area.width / (2 * area.height);
            let symbol = match axis {
                Axis::Horizontal if at.y == middle.y => '-',
                Axis::Vertical if at.x == middle.x => '|',
                Axis::Falling if at.x == area.x + along => '\\',
                Axis::Rising if at.x + along + 1 == area.right() => '/',
                _ => continue,
            };
            canvas.put(at.x, at.y, symbol, self.look.block(Role::Noted).bold());
        }
    }

    fn cursor(&self, canvas: &mut Canvas<'_>, block: Pos) {
        let (mut slab, style) = (self.slab(self.area(block)), self.look.block(Role::Current));
        if slab.width < 3 {
            return canvas.buffer.set_style(slab, style);
        }
        let letter = self.scene.label(block).figure.map(|figure| figure.letter());
        // The brackets would leave only the middle of a name.
        let is_drawn = self.pitch.1 >= 3 && self.look.has_halves();
        if letter.is_some() && is_drawn {
            slab.height -= 1;
        } else if let Some(letter) = letter {
            let style = self.look.block(self.scene.role(block));
            canvas.fill(Rect { width: self.pitch.0, ..slab }, ' ', style);
            canvas.put(
                slab.x + (slab.width - 1) / 2,
                self.middle(self.area(block)).y,
                letter,
                style,
            );
        }
        canvas.fill(Rect { width: 1, ..slab }, '[', style);
        canvas.fill(Rect { x: slab.right() - 1, width: 1, ..slab }, ']', style);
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

    /// Where figures are only letters, a spare line under the maze has their names.
    fn letters_spelled_out(&self, canvas: &mut Canvas<'_>) {
        let (Viewport { pane, picture, .. }, problem) = (self.viewport, self.scene.problem());
        let mut line = Line::default();
        for (block, role) in
            [(Block::Start, Role::Start), (Block::Goal, Role::Goal), (Block::Guard, Role::Guard)]
        {
            let figure = Figure::on(problem, block).filter(|_| problem.blocks().contains(&block));
            if let Some(figure) = figure.filter(|it| width(&it.name()) > self.pitch.0.into()) {
                line.push_span(Span::styled(
                    format!(" {} ", figure.letter()),
                    self.look.block(role),
                ));
                line.push_span(canvas.span(format!(" {}  ", figure.name()), Tone::Quiet));
            }
        }
        let room = Rect { y: picture.bottom(), height: 1, ..*pane }.intersection(*pane);
        if line.width() <= room.width.into() {
            canvas.line(room, line.centered());
        }
    }

    fn rulers(&self, canvas: &mut Canvas<'_>) {
        let Viewport { picture, shore, rows, cols, .. } = self.viewport;
        let style = canvas.look.tone(Tone::Faint);
        // Where the numbers would touch, only every fifth is written.
        let every = if cols.end.to_string().len() < self.pitch.0.into() { 1 } else { 5 };
        let top = shore.y.saturating_sub(1);
        for col in cols.clone().filter(|col| (col + 1) % every == 0) {
            let (area, number) =
                (self.slab(self.area(Pos::new(rows.start, col))), (col + 1).to_string());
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
