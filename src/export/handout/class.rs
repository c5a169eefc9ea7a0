//! The page of a class. Its script, `class.js`, only shows the frames that are written here.

use maud::{PreEscaped, html};

use super::Handout;
use super::frames::LessonFrames;
use crate::catalogue::say;

impl Handout<'_> {
    pub(crate) fn class(&self) -> String {
        let reels = self.each_lesson(|_, lesson, case| {
            let json =
                serde_json::to_string(&LessonFrames::of(self, lesson, case)).unwrap_or_default();
            // Nothing in it can then end its element, or begin a comment.
            json.replace("</", "<\\/").replace("<!", "\\u003c!")
        });
        let buttons = [
            ("previous-stop", "«", say!("page-previous-stop")),
            ("back", "‹", say!("page-back")),
            ("forward", "›", say!("page-forward")),
            ("next-stop", "»", say!("page-next-stop")),
        ];
        let body = html! {
            nav #list {
                h1 { (self.title) }
                p { (say!("page-advice")) }
                noscript { p.mistake { (say!("page-needs-script")) } }
                @for (number, (title, lesson, case)) in (1..).zip(&self.lessons) {
                    a href={ "#" (number) } {
                        b { (title) }
                        small { (lesson.opening.setup.overrides.puzzle(case).map(|it| it.summary()).unwrap_or_default()) }
                        @if !lesson.quiz && !self.quiz { span { (lesson.opening.say) } }
                    }
                }
            }
            main #lesson hidden {
                header {
                    a href="#" { (say!("page-lessons")) }
                    h2 #title tabindex="-1" {}
                    span #judge {}
                }
                p #facts {}
                div #sides {}
                div #words aria-live="polite" tabindex="-1" {}
                footer {
                    p #sample {}
                    div #stops role="group" aria-label=(say!("page-stops")) { small { (say!("page-stops")) } span {} }
                    input #slider type="range" min="0" aria-label=(say!("page-slider"));
                    span #position {}
                    div #buttons {
                        @for (id, sign, name) in buttons {
                            button id=(id) type="button" { b aria-hidden="true" { (sign) } span { (name) } }
                        }
                    }
                }
            }
            @for reel in &reels {
                script.reel type="application/json" { (PreEscaped(reel)) }
            }
            script type="module" { (PreEscaped(include_str!("class.js"))) }
        };
        self.page(include_str!("class.css"), body)
    }
}
