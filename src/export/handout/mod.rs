//! A course as one web page: a class to step through, or a worksheet to print.

mod blank;
mod class;
mod frames;
mod sprites;
mod worksheet;

use std::time::Duration;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

pub(crate) use worksheet::Sheets;

use super::still::ExportedRuns;
use super::svg::hex;
use crate::catalogue::say;
use crate::course::Lesson;
use crate::maze::Puzzle;
use crate::picture::{Theme, Tone};
use crate::run::{MOST_SAVED, Setup};

/// Nothing is fetched, whatever a page may hold.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub(crate) struct Handout<'a> {
    pub title: String,
    /// Each lesson, with its heading and its case.
    pub lessons: Vec<(String, &'a Lesson, &'a Puzzle)>,
    pub theme: Theme,
    /// Every lesson is a quiz.
    pub quiz: bool,
    pub timeout: Duration,
}

impl Handout<'_> {
    fn runs(&self, setup: &Setup, case: &Puzzle) -> ExportedRuns {
        ExportedRuns::of_setup(setup, case, self.timeout, MOST_SAVED / 200)
    }

    fn each_lesson<T: Send>(&self, work: impl Fn(&str, &Lesson, &Puzzle) -> T + Sync) -> Vec<T> {
        let lessons = self.lessons.par_iter().with_max_len(1);
        lessons.map(|(title, lesson, case)| work(title, lesson, case)).collect()
    }

    fn page(&self, style: &str, body: Markup) -> String {
        let tones = [
            ("plain", Tone::Plain),
            ("quiet", Tone::Quiet),
            ("accent", Tone::Accent),
            ("good", Tone::Good),
            ("bad", Tone::Bad),
            ("note", Tone::Note),
        ];
        let inks = tones.map(|(name, tone)| (name, self.theme.tone(tone).text));
        let fills = [("paper", Tone::Plain), ("bar", Tone::Bar)]
            .map(|(name, it)| (name, self.theme.tone(it).fill));
        let colours =
            inks.into_iter().chain(fills).map(|(name, it)| format!("--{name}:{};", hex(it)));
        let page = html! {
            (DOCTYPE)
            html lang=(say!("language-tag")) style=(String::from_iter(colours)) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("common.css"))) (PreEscaped(style)) }
                }
                body { (body) }
            }
        };
        page.into_string()
    }
}
