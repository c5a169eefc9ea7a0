//! Numbers and letters that can be read from the back row, five pixels high.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::picture::canvas::Canvas;

const HEIGHT: u16 = 5;

#[rustfmt::skip]
fn glyph(c: char) -> Option<[&'static str; HEIGHT as usize]> {
    Some(match c {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", " ##", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        'S' => [" ####", "#    ", " ### ", "    #", "#### "],
        'D' => ["#### ", "#   #", "#   #", "#   #", "#### "],
        'a' => [" ### ", "#   #", "#####", "#   #", "#   #"],
        'r' => ["# ## ", "##  #", "#    ", "#    ", "#    "],
        'x' => ["#   #", " # # ", "  #  ", " # # ", "#   #"],
        _ => return None,
    })
}

/// Draws `text` as large as fits in `area`. Returns the lines that it took, or `None` if it cannot.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: Style) -> Option<Rect> {
    let glyphs: Vec<_> = text.chars().map(glyph).collect::<Option<_>>()?;
    let rows: Vec<String> = (0..HEIGHT.into())
        .map(|row| glyphs.iter().map(|glyph: &[&str; 5]| glyph[row]).collect::<Vec<_>>().join(" "))
        .collect();
    let width = rows[0].len() as u16;
    // Two digits must fit, so that numbers keep one size as they grow.
    let scale = (area.width / width.max(7)).min(2 * area.height / (HEIGHT + 1)).min(2);
    if scale == 0 || width == 0 {
        return None;
    }
    let lines = (HEIGHT * scale).div_ceil(2);
    let taken = Rect::new(
        area.x + (area.width - width * scale) / 2,
        area.y + (area.height - lines).div_ceil(2),
        width * scale,
        lines,
    );
    let spare = 2 * lines - HEIGHT * scale;
    let is_set = |x: u16, y: u16| {
        y >= spare
            && rows[usize::from((y - spare) / scale)].as_bytes()[usize::from(x / scale)] == b'#'
    };
    for at in taken.positions() {
        let (x, y) = (at.x - taken.x, 2 * (at.y - taken.y));
        let symbol =
            [' ', '▀', '▄', '█'][usize::from(is_set(x, y)) + 2 * usize::from(is_set(x, y + 1))];
        canvas.put(at.x, at.y, symbol, style);
    }
    Some(taken)
}
