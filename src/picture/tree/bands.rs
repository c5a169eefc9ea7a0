//! Finding a place for each triangle beside the spine.

use ratatui::text::Line;

use super::triangle::{Triangle, reach};
use crate::picture::canvas::Canvas;
use crate::run::tree::{Branch, Tree};
use crate::text::width;
use crate::words;

/// The present node takes up to so many columns to each side of the spine.
const CHIP_REACH: u16 = 3;
/// A branch needs no more columns than this, however wide the pane is.
const WIDEST_SLOT: u16 = 34;

/// A triangle that has found its place beside the spine.
pub(super) struct Hung {
    pub triangle: Triangle,
    pub height: u16,
    pub label: Vec<Line<'static>>,
    /// It says which move it is.
    pub name: String,
    /// Its tip is so many columns from the spine.
    pub offset: u16,
    /// The edge from the spine ends here.
    pub is_outermost: bool,
}

impl Hung {
    /// A sign stands on the edge only at its end. Elsewhere it would look like the next one's parent.
    pub(super) fn has_sign_below(&self) -> bool {
        self.triangle.has_sign() && !self.is_outermost
    }

    pub(super) fn lines(&self) -> u16 {
        1 + (u16::from(self.has_sign_below()) + self.height.div_ceil(2))
            .max(self.label.len() as u16)
    }
}

/// One level of the walk with its branches, or several that have none.
pub(super) struct Band {
    pub level: usize,
    pub levels: usize,
    /// The searched branches, then those to come, each from the spine outwards.
    pub sides: [Vec<Hung>; 2],
}

impl Band {
    pub(super) fn is_bare(&self) -> bool {
        self.sides.iter().all(Vec::is_empty)
    }

    pub(super) fn lines(&self) -> u16 {
        self.sides.iter().flatten().map(Hung::lines).max().unwrap_or(1)
    }
}

pub(super) struct Layout<'a, 'b> {
    pub canvas: &'a Canvas<'b>,
    pub tree: &'a Tree<'a>,
    /// These are the columns to the left of the spine, and those to its right.
    pub room: [u16; 2],
    /// A triangle takes at most so many lines, which the `largest` branch fills.
    pub lines: u16,
    pub largest: u64,
}

pub(super) fn widest(label: &[Line<'_>]) -> u16 {
    label.iter().map(Line::width).max().unwrap_or(0) as u16
}

impl Layout<'_, '_> {
    /// Sets branches side by side, or returns `None` if their figures would not fit.
    fn hang(&self, branches: &[(Triangle, [String; 2])], room: u16, gap: u16) -> Option<Vec<Hung>> {
        let (mut hung, mut used) = (Vec::new(), gap);
        let column = 2 * self.lines + room / 12;
        for (index, (triangle, names)) in branches.iter().enumerate() {
            let (later, free) = (&branches[index + 1..], room.checked_sub(used)?);
            // A lone node has no figure, so it leaves most of its share to the others.
            let weight = |it: &Triangle| if it.is_bare() { 2 } else { 5 };
            let weights = weight(triangle) + later.iter().map(|it| weight(&it.0)).sum::<u16>();
            let slot = (free * weight(triangle) / weights).min(WIDEST_SLOT);
            let cells = slot.checked_sub((!later.is_empty()).into())?;
            let full = triangle.height(self.largest, self.lines);
            let needs = |label: &[Line<'_>], height| 2 * reach(height) + 2 + widest(label);
            let labels = triangle.labels(self.canvas, self.lines);
            let fitting = |least: u16| labels.iter().find(|it| needs(it, full.min(least)) <= cells);
            let label = [full.max(4) - 1, 3, 2].into_iter().find_map(fitting)?.clone();
            let height = (0..=full).rfind(|&height| needs(&label, height) <= cells)?;
            // Where there is room, the tips of all levels stand in one column.
            let taken = needs(&label, height).max(reach(height) + 3 + width(&names[0]) as u16);
            let inset = cells.saturating_sub(taken).min(column - reach(height));
            let tip = inset + reach(height) + 1;
            let name = names.iter().find(|name| width(name) < (cells - tip).into());
            let name = name.cloned().unwrap_or_default();
            let (triangle, offset, is_outermost) = (*triangle, used + tip, later.is_empty());
            hung.push(Hung { triangle, height, label, name, offset, is_outermost });
            used += slot.min(inset + taken + 1);
        }
        Some(hung)
    }

    fn band(&self, level: usize) -> Band {
        let (fork, now) = (&self.tree.forks[level], self.tree.step.now);
        let named = |branch: &Branch<'_>| {
            let (from, to) = (level.checked_sub(1).map(|it| now.walk[it]), branch.root().block);
            let names = match from.and_then(|from| words::tree::move_between(from, to)) {
                Some((arrow, name)) => [format!("{arrow} {name}"), arrow.into()],
                None => [to.to_string(), to.to_string()],
            };
            (Triangle::of(self.tree, *branch), names)
        };
        let sides = [
            Vec::from_iter(fork.passed.iter().rev().map(named)),
            Vec::from_iter(fork.ahead.iter().map(named)),
        ];
        let gap = if level + 1 == self.tree.forks.len() { CHIP_REACH } else { 1 };
        let side = |index: usize| {
            let (branches, room) = (&sides[index], self.room[index]);
            let apart = (branches.len() <= room.into()).then(|| self.hang(branches, room, gap));
            apart.flatten().unwrap_or_else(|| {
                let all = branches.iter().map(|it| it.0).reduce(Triangle::merged);
                let arrows = Vec::from_iter(branches.iter().map(|it| it.1[1].as_str()));
                let all = Vec::from_iter(all.map(|it| (it, [arrows.join(" "), arrows.concat()])));
                self.hang(&all, room, gap).unwrap_or_else(|| {
                    // The figure is left to the bar.
                    let bare = |(triangle, [_, name]): (Triangle, [String; 2])| {
                        let height = triangle.height(self.largest, 1);
                        Hung {
                            triangle,
                            height,
                            label: Vec::new(),
                            name,
                            offset: gap + 2,
                            is_outermost: true,
                        }
                    };
                    all.into_iter().map(bare).collect()
                })
            })
        };
        Band { level, levels: 1, sides: [side(0), side(1)] }
    }

    /// Returns as many bands as fit, from the present node upwards.
    pub(super) fn bands(&self, room: u16, joins_bare: bool) -> Vec<Band> {
        let (tree, mut bands, mut used) = (self.tree, Vec::<Band>::new(), 0);
        for level in (tree.top..tree.forks.len()).rev() {
            let band = self.band(level);
            let joins = joins_bare && band.is_bare() && bands.len() > 1;
            match bands.last_mut() {
                _ if level == 0 && band.is_bare() => {}
                Some(last) if joins && last.is_bare() => {
                    (last.level, last.levels) = (level, last.levels + 1);
                }
                // The last line is for saying what is left out.
                Some(_) if used + band.lines() + u16::from(level > tree.top.max(1)) > room => break,
                _ => {
                    used += band.lines();
                    bands.push(band);
                }
            }
        }
        // Levels with no branch, just under those that are left out, are left out with them.
        if bands.len() > 1 && joins_bare {
            bands.pop_if(|it| it.levels > 1 && it.level > tree.top.max(1));
        }
        bands
    }
}
