//! A course as one web page: a class to step through, or a worksheet to print.

mod class;
mod reel;
mod sprites;
mod worksheet;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::run::Run;
use super::svg::hex;
use crate::catalogue::say;
use crate::course::Lesson;
use crate::maze::Puzzle;
use crate::picture::{Theme, Tone};
use crate::teach::{MOST_SAVED, Setting};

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
    fn runs(&self, setting: &Setting, case: &Puzzle) -> Vec<Run> {
        let methods = setting.runs().into_iter().flat_map(|run| run.resolve(case));
        methods.map(|method| Run::judged(method, self.timeout, MOST_SAVED / 200)).collect()
    }

    /// Works on the lessons side by side, and gives the results in their order.
    fn each_lesson<T: Send>(&self, work: impl Fn(&str, &Lesson, &Puzzle) -> T + Sync) -> Vec<T> {
        let (next, threads) =
            (AtomicUsize::new(0), thread::available_parallelism().map_or(1, usize::from));
        let worker = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let lessons = numbers.map_while(|number| Some((number, self.lessons.get(number)?)));
            Vec::from_iter(
                lessons.map(|(number, (title, lesson, case))| (number, work(title, lesson, case))),
            )
        };
        let mut done: Vec<(usize, T)> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        done.sort_by_key(|&(number, _)| number);
        done.into_iter().map(|(_, result)| result).collect()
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
