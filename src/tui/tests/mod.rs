//! The screens, driven by keys without a terminal.

mod asking;
mod authoring;
mod behaviour;
mod chinese;
mod course;
mod events;
mod folders;
mod formulas;
mod keys;
mod layout;
mod manual;
mod menu;
mod pasting;
mod pictures;
mod screens;
mod settings;
mod stops;
mod storm;

use std::sync::Arc;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::action::Action;
use super::state::Effects;
use super::state::{App, Launch};
use super::view;
use crate::catalogue::Lang;
use crate::files::{Contents, Item, Library, Origin};
use crate::format::Reader;
use crate::picture::Look;
use crate::platform::Platform;
use crate::run::Job;
use crate::run::Overrides;

struct Driver {
    app: App,
    look: Look,
    size: (u16, u16),
    /// While this is `Some`, background work piles up in it and is never done.
    stalled: Option<Vec<Job>>,
    /// While this is set, no frame is drawn between one event and the next.
    is_in_burst: bool,
    has_quit: bool,
}

impl Driver {
    fn new(library: Library, launch: Launch, stalled: bool) -> Self {
        let (app, effects) = App::new(library, launch, Ok(Default::default()));
        Self::of(app, effects, stalled)
    }

    fn of(mut app: App, effects: Effects, stalled: bool) -> Self {
        // The snapshots are the same wherever the tests run.
        app.platform = Platform::Linux;
        let mut driver = Self {
            app,
            look: Look::default(),
            size: (80, 24),
            stalled: stalled.then(Vec::new),
            is_in_burst: false,
            has_quit: false,
        };
        driver.carry_out(effects);
        driver
    }

    fn home() -> Self {
        Self::new(Library::built_in(), Launch::default(), false)
    }

    fn stalled_home() -> Self {
        Self::new(Library::built_in(), Launch::default(), true)
    }

    fn browser() -> Self {
        Self::new(Library::open_questions(), Launch::default(), false)
    }

    fn lesson(title: &str) -> Self {
        Self::lesson_under(Overrides::default(), title)
    }

    fn lesson_under(flags: Overrides, title: &str) -> Self {
        let library = Library::open_questions();
        let open = library
            .lessons
            .iter()
            .find(|lesson| Lang::English.during(|| lesson.title.to_string()).starts_with(title))
            .map(|lesson| Item::Lesson(lesson.id));
        Self::new(library, Launch { open: Some(open.unwrap()), flags, ..Launch::default() }, false)
    }

    fn library_of(name: &str, text: &str) -> Library {
        let mut library = Library::default();
        let file = library.add_file(name.into(), Origin::Stdin);
        let cases = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        library.files[file].contents = Some(Arc::new(Contents { cases, ..Contents::default() }));
        library
    }

    fn maze(text: &str) -> Self {
        let launch = Launch { open: Some(Item::Case { file: 0, case: 0 }), ..Launch::default() };
        Self::new(Self::library_of("maze.txt", text), launch, false)
    }

    fn sized(self, width: u16, height: u16) -> Self {
        Self { size: (width, height), ..self }
    }

    fn carry_out(&mut self, effects: Effects) {
        self.has_quit |= effects.quit;
        if let Some(waiting) = &mut self.stalled {
            waiting.extend(effects.jobs);
        } else if !effects.jobs.is_empty() {
            effects.jobs.into_iter().for_each(|job| job(&|| {}));
            self.act(Action::Wake);
        }
    }

    fn act(&mut self, action: Action) {
        let effects = self.app.update(action);
        self.carry_out(effects);
    }

    fn send(&mut self, event: Event) {
        if !self.is_in_burst {
            self.buffer();
        }
        let effects = self.app.receive(&event);
        self.carry_out(effects);
    }

    /// All that `input` sends arrives after one frame, and before any background work is done.
    fn burst(&mut self, input: impl FnOnce(&mut Self)) {
        self.buffer();
        let before = self.stalled.replace(Vec::new());
        self.is_in_burst = true;
        input(self);
        self.is_in_burst = false;
        let jobs = std::mem::replace(&mut self.stalled, before).unwrap();
        self.carry_out(Effects { jobs, ..Effects::default() });
    }

    fn step(&self) -> u64 {
        self.app.screen.viewer().unwrap().page().shown.step
    }

    /// Presses keys named with spaces between them, and returns the screen.
    fn press(&mut self, keys: &str) -> String {
        self.type_keys(keys);
        self.screen()
    }

    fn type_keys(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            let code = match name {
                "Left" => KeyCode::Left,
                "Right" => KeyCode::Right,
                "Up" => KeyCode::Up,
                "Down" => KeyCode::Down,
                "Home" => KeyCode::Home,
                "End" => KeyCode::End,
                "Enter" => KeyCode::Enter,
                "F5" => KeyCode::F(5),
                "Esc" => KeyCode::Esc,
                "Tab" => KeyCode::Tab,
                "PgDn" => KeyCode::PageDown,
                "PgUp" => KeyCode::PageUp,
                "Shift-Tab" => KeyCode::BackTab,
                "Backspace" => KeyCode::Backspace,
                "Space" => KeyCode::Char(' '),
                _ => KeyCode::Char(name.parse().unwrap()),
            };
            self.send(Event::Key(code.into()));
        }
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| self.send(Event::Key(KeyCode::Char(c).into())));
    }

    /// The screen on one line, with single spaces.
    fn words(&mut self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The screen after the keys must hold `text`, though it may be wrapped.
    #[track_caller]
    fn expect(&mut self, keys: &str, text: &str) {
        let screen = self.press(keys);
        assert!(self.words().contains(text), "no {text:?} after {keys:?}:\n{screen}");
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    fn click_on(&mut self, text: &str) {
        let place = self.place_of(text);
        self.click(place);
    }

    fn click(&mut self, place: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), place);
    }

    fn place_of(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place = screen.lines().enumerate().find_map(|(row, line)| {
            Some((line[..line.find(text)?].chars().count() as u16, row as u16))
        });
        place.unwrap()
    }

    /// Returns where the first maze is drawn.
    fn maze_area(&self) -> Option<Rect> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        view::draw(&self.app, self.look, &mut buffer).mazes.first().map(|maze| maze.picture)
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let zones = view::draw(&self.app, self.look, &mut buffer);
        self.app.note_frame(zones);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let lines = buffer.content.chunks(self.size.0.max(1).into());
        let text_of = |cells: &[Cell]| {
            let is_covered = |x: usize| x > 0 && crate::text::width(cells[x - 1].symbol()) > 1;
            let seen = (0..cells.len()).filter(|&x| !is_covered(x)).map(|x| cells[x].symbol());
            seen.collect::<String>().trim_end().to_owned() + "\n"
        };
        lines.map(text_of).collect()
    }
}
