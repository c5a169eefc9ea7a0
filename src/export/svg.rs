//! Writing a slide as SVG.

use std::io::{self, Write};

use super::Slide;
use super::shape::{Area, HEIGHT, Shape, WIDTH};
use crate::scene::rgb;
use crate::text::printable;
use crate::timeline::Timeline;

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

pub(crate) fn write_svg(out: &mut dyn Write, slide: &Slide, timeline: &Timeline) -> io::Result<()> {
    let (narration, shapes) = slide.draw(timeline);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{FONTS}" shape-rendering="crispEdges" xml:space="preserve">"#
    )?;
    writeln!(
        out,
        "<title>{}</title>\n<desc>{}</desc>",
        escaped(&slide.title),
        escaped(&narration)
    )?;
    for shape in shapes {
        match shape {
            Shape::Box { area: Area { x, y, width, height }, colour } => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                    hex(colour)
                )?;
            }
            Shape::Text { x, y, height, text, colour } => {
                // A monospace character is 0.6 of the font size wide, and ours are half their height.
                let (size, baseline) = (height as f32 / 1.2, y + height * 4 / 5);
                writeln!(
                    out,
                    r#"<text x="{x}" y="{baseline}" font-size="{size:.1}" fill="{}">{}</text>"#,
                    hex(colour),
                    escaped(&text)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}

fn hex(colour: u8) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
