//! The characters that are geometry and not letters: lines, parts of a block, and dots.

use std::sync::LazyLock;

use super::shape::{Area, Shape};

/// The lines that reach each side of a cell: the light ones, and then the heavy ones.
const LEFT: [&str; 2] = ["─┐┘┤┬┴┼╮╯╴╼┒┚┨┰┸╂", "━┓┛┫┳┻╋╸╾┑┙┥┯┷┿"];
const RIGHT: [&str; 2] = ["─┌└├┬┴┼╭╰╶╾┎┖┠┰┸╂", "━┏┗┣┳┻╋╺╼┍┕┝┯┷┿"];
const UP: [&str; 2] = ["│└┘├┤┴┼╰╯╵╽┕┙┝┥┷┿", "┃┗┛┣┫┻╋╹╿┖┚┠┨┸╂"];
const DOWN: [&str; 2] = ["│┌┐├┤┬┼╭╮╷╿┍┑┝┥┯┿", "┃┏┓┣┫┳╋╻╽┎┒┠┨┰╂"];

/// The arms of each box-drawing character in turn.
static ARMS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let weight = |sign, lines: [&str; 2]| {
        lines.iter().position(|it| it.contains(sign)).map_or(0, |index| index + 1)
    };
    ('─'..='╿').map(|sign| [LEFT, RIGHT, UP, DOWN].map(|lines| weight(sign, lines))).collect()
});

pub(super) fn is_sign(sign: char) -> bool {
    matches!(sign, '▁'..='▐' | '●' | '○' | '╎' | '╌') || arms(sign) != [0; 4]
}

/// To the left, right, top and bottom: 0 for no line, 1 for a light one and 2 for a heavy one.
fn arms(sign: char) -> [usize; 4] {
    ARMS.get((sign as usize).wrapping_sub('─' as usize)).copied().unwrap_or_default()
}

pub(super) fn shapes(sign: char, cell: Area, colour: u8) -> Vec<Shape> {
    let Area { x, y, width, height } = cell;
    let light = ((width + 2) / 5).max(1);
    let areas = match sign {
        '●' | '○' => {
            let side = width + 2 - (width + light) % 2;
            let area = cell.middle(side, side);
            return vec![Shape::Dot { area, colour, is_hollow: sign == '○' }];
        }
        '▁'..='█' => {
            let part = height * (sign as usize - '▀' as usize) / 8;
            vec![Area { y: y + height - part, height: part, ..cell }]
        }
        '▉'..='▏' => {
            vec![Area { width: (width * ('▐' as usize - sign as usize) / 8).max(1), ..cell }]
        }
        '▐' => vec![Area { x: x + width / 2, width: width - width / 2, ..cell }],
        '╌' => vec![cell.middle(width / 2, light)],
        '╎' => vec![cell.middle(light, height / 2)],
        _ => lines(arms(sign).map(|weight| weight * light), cell),
    };
    areas.into_iter().map(|area| Shape::Box { area, colour }).collect()
}

/// Each arm has the given thickness, and runs through the joint in the middle of the cell.
fn lines([left, right, up, down]: [usize; 4], cell: Area) -> Vec<Area> {
    let joint = cell.middle(up.max(down), left.max(right));
    let across = |thickness, x, end| Area { x, width: end - x, ..cell.middle(0, thickness) };
    let upright = |thickness, y, end| Area { y, height: end - y, ..cell.middle(thickness, 0) };
    let mut areas = match left == right {
        true => vec![across(left, cell.x, cell.right())],
        false => vec![across(left, cell.x, joint.right()), across(right, joint.x, cell.right())],
    };
    areas.extend(match up == down {
        true => vec![upright(up, cell.y, cell.bottom())],
        false => vec![upright(up, cell.y, joint.bottom()), upright(down, joint.y, cell.bottom())],
    });
    areas.retain(|area| area.width > 0 && area.height > 0);
    areas
}
