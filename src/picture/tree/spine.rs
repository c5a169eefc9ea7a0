//! A large tree: the present walk is a spine, and each branch beside it is a triangle.
//!
//! ```text
//!       ← left ╭────●
//! 155 searched /#\  ┃
//!                   ●────╮ ↓ down
//!                   ┃   /_\ 147 to come
//!                   × cut: no room
//!                  /x\ 139 skipped
//! ```

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::bands::{Band, Hung, Layout, widest};
use super::bar::{with_sign, with_word};
use super::triangle::{self, Triangle, reach};
use super::{colours, write};
use crate::catalogue::{forms, say};
use crate::picture::Tone;
use crate::picture::canvas::Canvas;
use crate::run::tree::{Branch, NodeId, NodeState, Totals, Tree};
use crate::text::width;
use crate::words;

struct Spine<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    tree: &'a Tree<'a>,
    area: Rect,
    x: u16,
    /// A triangle beside the spine takes at most so many lines.
    lines: u16,
    /// This is the size of the largest branch near the present node.
    largest: u64,
    ids: Vec<(Rect, NodeId)>,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, tree: &Tree<'_>) -> Vec<(Rect, NodeId)> {
    let lines = match area.height {
        ..7 => 1,
        26.. if area.width >= 56 => 3,
        _ => 2,
    };
    let near = tree.forks[tree.top..].iter().rev().take((area.height / (lines + 1) + 1).into());
    let sizes =
        near.flat_map(|fork| fork.passed.iter().chain(&fork.ahead)).map(|it| it.root().size());
    let largest = sizes.chain(tree.under_cut()).map(|it| it.value).max().unwrap_or(0);
    // What has been searched has more to say.
    let x = area.x + (area.width / 2 + (area.width / 12).min(3)).min(area.width - 1);
    let mut spine = Spine { canvas, tree, area, x, lines, largest, ids: Vec::new() };
    let roots = Vec::from_iter(tree.forks[0].passed.iter().chain(&tree.forks[0].ahead));
    match roots[..] {
        [&root] if tree.forks.len() == 1 => spine.lone(root),
        _ => spine.walk(),
    }
    spine.ids
}

impl Spine<'_, '_> {
    fn write(&mut self, x: i32, y: u16, line: impl Into<Line<'static>>) {
        write(self.canvas, self.area, x, y, line);
    }

    /// Returns the columns to the left of the spine, and those to its right.
    fn room(&self) -> [u16; 2] {
        [self.x - self.area.x, self.area.right() - self.x - 1]
    }

    /// Writes the first of `lines` that fits beside the spine, and at least `gap` columns from it.
    fn beside(&mut self, y: u16, gap: u16, lines: impl IntoIterator<Item = Line<'static>>) {
        let ([left, right], x) = (self.room(), i32::from(self.x));
        let fits = |line: &Line<'_>| line.width() as u16 + gap <= left.max(right);
        let Some(line) = lines.into_iter().find(fits) else { return };
        let cells = line.width() as u16 + gap;
        self.write(
            if cells <= right { x + 1 + i32::from(gap) } else { x - i32::from(cells) },
            y,
            line,
        );
    }

    /// Before the first step and after the last, the whole tree is one triangle.
    fn lone(&mut self, root: Branch<'_>) {
        let (area, triangle) = (self.area, Triangle::of(self.tree, root));
        let labels = triangle.labels(self.canvas, (area.height / 3).max(1));
        let label = labels.into_iter().find(|it| widest(it) <= area.width).unwrap_or_default();
        let spare = area.height.saturating_sub(label.len() as u16 + 1);
        let lines = spare.min(area.width / 4).min(2 * self.lines + 1);
        let height = if lines > 0 { triangle.height(0, lines) } else { 0 };
        let (x, top) = (i32::from(area.x + area.width / 2), area.y + (spare - lines) / 3);
        self.write(x, top, colours::sign(self.canvas.look, triangle.state));
        triangle.draw(self.canvas, area, x, top + 1, height);
        for (y, line) in (top + 1 + height.div_ceil(2)..).zip(label) {
            let left =
                (x - line.width() as i32 / 2).min(i32::from(area.right()) - line.width() as i32);
            self.write(left, y, line);
        }
        self.ids.push((area, triangle.id));
    }

    /// Returns the height of the triangle under the present node, in half lines.
    fn height_under_cut(&self) -> u16 {
        let Some(count) = self.tree.under_cut().filter(|it| it.value > 0 || !it.complete) else {
            return 0;
        };
        let is_loudest = count.value == self.largest && self.area.height >= 12;
        triangle::height(count.value, self.largest, self.lines + u16::from(is_loudest))
    }

    fn walk(&mut self) {
        let (tree, area, under) = (self.tree, self.area, self.height_under_cut());
        let room = area.height.saturating_sub(under.div_ceil(2));
        let left_out =
            |bands: &[Band]| bands.last().map_or(0, |it| it.level.saturating_sub(tree.top.max(1)));
        let Self { lines, largest, .. } = *self;
        let layout = Layout { canvas: self.canvas, tree, room: self.room(), lines, largest };
        let bands = Some(layout.bands(room, false))
            .filter(|bands| left_out(bands) == 0)
            .unwrap_or_else(|| layout.bands(room, true));
        let mut spare = room.saturating_sub(bands.iter().map(Band::lines).sum());
        let mut y = area.y;
        if left_out(&bands) > 0 && spare > 0 {
            self.gap(y, forms!("tree-earlier", moves = left_out(&bands)));
            (y, spare) = (y + 1, spare - 1);
            if spare > 0 && self.sums_above(y, tree.top.max(1) + left_out(&bands)) {
                (y, spare) = (y + 1, spare - 1);
            }
        }
        // Spare lines go to the edges of the spine that have none, and then to the others.
        let mut lines = Vec::from_iter(bands.iter().map(Band::lines));
        let mut order = Vec::from_iter(1..bands.len());
        order.sort_by_key(|&index| lines[index] > 1);
        order.into_iter().take(spare.into()).for_each(|index| lines[index] += 1);
        for (band, lines) in bands.iter().zip(lines).rev() {
            self.draw_band(band, y, lines);
            y += lines;
        }
        if let Some(count) = tree.under_cut().filter(|_| under > 0) {
            let is_made = tree.step.now.cut().is_some();
            let state = if is_made { NodeState::Skipped } else { NodeState::ToCome };
            triangle::fill(self.canvas, area, (self.x.into(), y), under, |_| state);
            let labels =
                [with_word(self.canvas, state, count), with_sign(self.canvas.look, state, count)];
            let line = (under.div_ceil(2) - 1) / 2;
            self.beside(y + line, reach(under).min(2 * line + 2) + 1, labels);
            let zone =
                Rect::new(self.x.saturating_sub(reach(under)), y, 2 * under, under.div_ceil(2));
            let cut = tree.forks.last().and_then(|fork| fork.branch);
            self.ids.extend(cut.map(|it| (zone.intersection(area), it.root().id())));
        }
    }

    /// Stands for levels that are not drawn.
    fn gap(&mut self, y: u16, words: Vec<String>) {
        let style = colours::edge(self.canvas.look, NodeState::Walk);
        self.write(self.x.into(), y, Line::styled("╎", style));
        let words =
            Vec::from_iter(words.into_iter().map(|it| self.canvas.span(it, Tone::Quiet).into()));
        self.beside(y, 1, words);
    }

    /// Says what hangs from the levels above this one. Returns false if nothing does.
    fn sums_above(&mut self, y: u16, level: usize) -> bool {
        let Totals { searched, to_come, .. } = self.tree.totals_beside(self.tree.top..level);
        let sums = [(NodeState::Searched, searched), (NodeState::ToCome, to_come)];
        let lines =
            sums.map(|(state, sum)| (sum.value > 0).then(|| with_word(self.canvas, state, sum)));
        let fits = lines.iter().zip(self.room()).all(|(line, room)| widest(line.as_slice()) < room);
        if !fits || lines == [None, None] {
            return false;
        }
        let (x, [left, right]) = (i32::from(self.x), lines.map(Option::unwrap_or_default));
        self.gap(y, Vec::new());
        self.write(x - 1 - left.width() as i32, y, left);
        self.write(x + 2, y, right);
        true
    }

    fn draw_band(&mut self, band: &Band, y: u16, lines: u16) {
        let (tree, look, x) = (self.tree, self.canvas.look, i32::from(self.x));
        let is_tip = band.level + 1 == tree.forks.len();
        for (side, way) in band.sides.iter().zip([-1, 1]) {
            side.iter().rev().for_each(|hung| self.draw_hung(hung, y, way));
        }
        let state = tree.state_on_walk(band.level);
        let onward =
            if band.level < tree.step.now.shared_with_best { state } else { NodeState::Walk };
        for y in (y + 1..y + lines).filter(|_| !is_tip) {
            self.write(x, y, Line::styled("┃", colours::edge(look, onward)));
        }
        let Some(step) = band.level.checked_sub(1).and_then(|it| tree.step.now.entry_step(it))
        else {
            return self.write(x, y, Line::styled("┬", colours::edge(look, NodeState::ToCome)));
        };
        let zone = Rect::new(self.x.saturating_sub(1), y, 3, lines);
        self.ids.push((zone.intersection(self.area), NodeId(step)));
        if band.levels > 1 {
            return self.gap(y, vec![say!("n-moves", moves = band.levels)]);
        } else if !is_tip {
            return self.write(x, y, colours::sign(look, state));
        }
        let name = match words::tree::reason(state) {
            Some(_) => colours::sign(look, state).content.into(),
            None => words::tree::present(tree),
        };
        let chip = colours::chip(look, state, format!(" {name} "));
        let reach = chip.width() as u16 / 2;
        self.write(x - i32::from(reach), y, chip);
        if band.is_bare() {
            let verdict = words::tree::verdict(tree).into_iter();
            self.beside(
                y,
                reach + 1,
                verdict.map(|it| colours::text(look, state, it).bold().into()),
            );
        }
    }

    /// `way` is -1 to the left of the spine, and 1 to its right.
    fn draw_hung(&mut self, hung: &Hung, y: u16, way: i32) {
        let Hung { triangle, height, label, name, offset, is_outermost } = hung;
        let (spine, offset, reach) =
            (i32::from(self.x), i32::from(*offset), i32::from(reach(*height)));
        let (x, style) = (spine + way * offset, colours::edge(self.canvas.look, triangle.state));
        let corner = match (is_outermost, way) {
            (false, _) => "┬",
            (true, -1) => "╭",
            (true, _) => "╮",
        };
        for at in 1..=offset {
            self.write(
                spine + way * at,
                y,
                Line::styled(if at == offset { corner } else { "─" }, style),
            );
        }
        // Text ends towards the spine, and begins `gap` columns beyond the tip.
        let start =
            |gap: i32, cells: usize| if way < 0 { x - gap - cells as i32 } else { x + gap + 1 };
        if !name.is_empty() {
            let name = format!(" {name} ");
            let name = match (is_outermost, way) {
                (false, _) => &name,
                (true, -1) => name.trim_start(),
                (true, _) => name.trim_end(),
            };
            self.write(start(0, width(name)), y, self.canvas.span(name, Tone::Quiet));
        }
        let top = y + u16::from(hung.has_sign_below());
        if triangle.has_sign() {
            self.write(x, top, colours::sign(self.canvas.look, triangle.state));
        }
        triangle.draw(self.canvas, self.area, x, top + 1, *height);
        for (y, line) in (y + 1..).zip(label) {
            self.write(start(reach + 1, line.width()), y, line.clone());
        }
        let cells = (2 * reach + 2) as usize + usize::from(widest(label));
        let zone =
            Rect::new(start(-reach - 1, cells).max(0) as u16, y, cells.max(3) as u16, hung.lines());
        self.ids.push((zone.intersection(self.area), triangle.id));
    }
}
