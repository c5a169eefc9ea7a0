//! The one table of keys. The footer, the help screen and the manual are all made from it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::action::Action::{self, *};
use crate::format::half_width;
use crate::maze::Block;
use crate::maze::Direction::{Down, Left, Right, Up};

/// Several modes are in force at once. The first that binds a key gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Browser,
    Viewer,
    Tempter,
    Rescue,
    Lesson,
    Comparing,
    Question,
    Editor,
    /// Every screen, but not the dialogs.
    Screen,
    /// A line of text is being typed.
    Typing,
    Picker,
    Helping,
    Overwriting,
    Unsaved,
    Always,
}

pub(crate) struct Binding {
    pub mode: Mode,
    /// Key names separated by spaces, and what they do.
    keys: &'static [(&'static str, Action)],
    pub help: &'static str,
    /// The footer's word for it. Hints with a lower rank are the last to be dropped.
    pub hint: Option<(u8, &'static str)>,
}

const fn bind(mode: Mode, keys: &'static [(&'static str, Action)], help: &'static str) -> Binding {
    Binding { mode, keys, help, hint: None }
}

impl Binding {
    const fn hint(self, rank: u8, word: &'static str) -> Self {
        Self { hint: Some((rank, word)), ..self }
    }

    /// "Right l PgDn / Left h PgUp", or with only the first key of each action, "Right/Left".
    pub(crate) fn key_names(&self, every_key: bool) -> String {
        let first_of = |names: &'static str| names.split(' ').next().unwrap_or(names);
        match self.keys {
            [(_, Answer(_)), ..] => "digits".into(),
            [(first, Switch(_)), .., (last, _)] => format!("{first}-{last}"),
            [_, _, _, _] => {
                let letters: String =
                    self.keys.iter().filter_map(|(names, _)| names.split(' ').nth(1)).collect();
                let arrows =
                    self.keys[0].0.split("Left").next().unwrap_or_default().to_owned() + "arrows";
                if every_key { format!("{arrows} {letters}") } else { arrows }
            }
            keys if every_key => {
                keys.iter().map(|(names, _)| *names).collect::<Vec<_>>().join(" / ")
            }
            keys => keys.iter().map(|(names, _)| first_of(names)).collect::<Vec<_>>().join("/"),
        }
    }
}

#[rustfmt::skip]
pub(crate) const KEYMAP: &[Binding] = &[
    bind(Mode::Browser, &[("Up k", Move(Up)), ("Down j", Move(Down))], "Select").hint(1, "select"),
    bind(Mode::Browser, &[("PgUp", Page(Up)), ("PgDn", Page(Down))], "Select, ten at a time"),
    bind(Mode::Browser, &[("Home", First), ("End", Last)], "Select the first / last"),
    bind(Mode::Browser, &[("Enter Right l", Confirm)], "Open").hint(0, "open"),
    bind(Mode::Browser, &[("/", Filter)], "Filter the list").hint(2, "filter"),
    bind(Mode::Browser, &[("p", PickProblem)], "Open, and pick the problem").hint(5, "problem"),
    bind(Mode::Browser, &[("e", Edit)], "Edit the maze").hint(6, "edit"),
    bind(Mode::Browser, &[("a", Ask)], "Ask: hide the answers").hint(4, "ask"),
    bind(Mode::Browser, &[("Esc", Back)], "Clear the filter"),

    bind(Mode::Question, &[("0", Answer(0)), ("1", Answer(1)), ("2", Answer(2)), ("3", Answer(3)), ("4", Answer(4)), ("5", Answer(5))], "Answer the question").hint(0, "answer"),
    bind(Mode::Question, &[("Right l PgDn", Forward)], "Reveal the answer, without scoring").hint(0, "reveal"),
    bind(Mode::Question, &[("a", Ask)], "Stop asking").hint(1, "stop asking"),

    bind(Mode::Viewer, &[("Left h PgUp", Backward), ("Right l PgDn", Forward)], "A step back / forward").hint(0, "step"),
    bind(Mode::Viewer, &[("Space", Play)], "Play or pause").hint(2, "play"),
    bind(Mode::Comparing, &[("Tab", OtherSide)], "Pick the side that the digits change").hint(1, "side"),
    bind(Mode::Comparing, &[("d", Difference)], "Go to the first difference").hint(1, "difference"),
    bind(Mode::Lesson, &[("Tab", NextStop)], "The lesson's next stop").hint(1, "next stop"),
    bind(Mode::Tempter, &[("Down j", Over), ("Up k", Out)], "Step over this branch / back to its parent"),
    bind(Mode::Tempter, &[("n", NextMark)], "Next cut").hint(5, "cut"),
    bind(Mode::Tempter, &[("N", PreviousMark)], "Previous cut"),
    bind(Mode::Tempter, &[("1", Switch(1)), ("2", Switch(2)), ("3", Switch(3)), ("4", Switch(4)), ("5", Switch(5))], "Switch a rule on or off").hint(3, "rules"),
    bind(Mode::Tempter, &[("[", TimeDown), ("]", TimeUp)], "T down / up").hint(8, "T"),
    bind(Mode::Tempter, &[("o", Overlay)], "Overlay: each rule's proof in turn").hint(9, "overlay"),
    bind(Mode::Tempter, &[("t", Tree)], "The search tree").hint(10, "tree"),
    bind(Mode::Rescue, &[("Down j", Over), ("Up k", Out)], "Next / previous second").hint(8, "second"),
    bind(Mode::Rescue, &[("n", NextMark)], "Next fight (naive: queue out of order)").hint(5, "fight"),
    bind(Mode::Rescue, &[("N", PreviousMark)], "Previous fight"),
    bind(Mode::Rescue, &[("1", Switch(1)), ("2", Switch(2)), ("3", Switch(3)), ("4", Switch(4))], "Pick a strategy").hint(3, "strategy"),
    bind(Mode::Rescue, &[("o", Overlay)], "Overlay: distances to Angel"),
    bind(Mode::Viewer, &[("+ =", Faster), ("-", Slower)], "Faster / slower").hint(13, "speed"),
    bind(Mode::Viewer, &[("Home", First), ("End", Last)], "First / last step"),
    bind(Mode::Viewer, &[("g", GoTo)], "Go to a step by number"),
    bind(Mode::Viewer, &[("s", Savings)], "Savings: what each rule or strategy costs").hint(6, "savings"),
    bind(Mode::Viewer, &[("c", Compare)], "Compare two runs side by side").hint(11, "compare"),
    bind(Mode::Viewer, &[("a", Ask)], "Ask: hide the answer, and predict").hint(12, "ask"),
    bind(Mode::Viewer, &[("p", PickProblem)], "Pick the problem").hint(7, "problem"),
    bind(Mode::Viewer, &[("<", PreviousCase), (">", NextCase)], "Previous / next case or lesson"),
    bind(Mode::Viewer, &[("z", ZoomIn), ("Z", ZoomOut)], "Zoom in / out"),
    bind(Mode::Viewer, &[("Shift-Left H", Pan(Left)), ("Shift-Down J", Pan(Down)), ("Shift-Up K", Pan(Up)), ("Shift-Right L", Pan(Right))], "Pan; a step key follows the action again"),
    bind(Mode::Viewer, &[("f", Projector)], "Projector: the maze as large as can be"),
    bind(Mode::Viewer, &[("e", Edit)], "Edit the maze"),
    bind(Mode::Viewer, &[("Esc", Back)], "Cancel a jump, close a view, or go back").hint(4, "back"),

    bind(Mode::Editor, &[("Left h", Move(Left)), ("Down j", Move(Down)), ("Up k", Move(Up)), ("Right l", Move(Right))], "Move the cursor"),
    bind(Mode::Editor, &[("# X Space", Place(Block::Wall))], "Place a wall, or take it away").hint(1, "wall"),
    bind(Mode::Editor, &[(". Backspace Delete", Place(Block::Floor))], "Place floor").hint(6, "floor"),
    bind(Mode::Editor, &[("x", Place(Block::Guard))], "Place a guard (Tempter: a wall)"),
    bind(Mode::Editor, &[("s S r", Place(Block::Start))], "Move the start, or place a friend").hint(3, "start"),
    bind(Mode::Editor, &[("d D a", Place(Block::Goal))], "Move the door or Angel").hint(3, "goal"),
    bind(Mode::Editor, &[("Shift-Left H", Resize(Left)), ("Shift-Down J", Resize(Down)), ("Shift-Up K", Resize(Up)), ("Shift-Right L", Resize(Right))], "Resize: move the right or bottom edge"),
    bind(Mode::Editor, &[("[", TimeDown), ("]", TimeUp)], "T down / up"),
    bind(Mode::Editor, &[("u", Undo), ("U", Redo)], "Undo / redo").hint(4, "undo"),
    bind(Mode::Editor, &[("z", ZoomIn), ("Z", ZoomOut)], "Zoom in / out"),
    bind(Mode::Editor, &[("Enter", Confirm)], "Watch the search on this maze").hint(5, "watch"),
    bind(Mode::Editor, &[("w Ctrl-S", Save)], "Save").hint(0, "save"),
    bind(Mode::Editor, &[("W", SaveAs)], "Save as a new file"),
    bind(Mode::Editor, &[("Esc", Back)], "Leave the editor").hint(2, "leave"),

    bind(Mode::Screen, &[("q", Quit)], "Quit").hint(8, "quit"),
    bind(Mode::Screen, &[("?", Help)], "Help").hint(0, "help"),

    bind(Mode::Typing, &[("Enter", Confirm)], "Accept").hint(0, "accept"),
    bind(Mode::Typing, &[("Backspace", Erase)], "Erase").hint(1, "erase"),
    bind(Mode::Typing, &[("Up", Move(Up)), ("Down", Move(Down))], "Select, while filtering"),
    bind(Mode::Typing, &[("Esc", Back)], "Cancel").hint(0, "cancel"),
    bind(Mode::Picker, &[("Up k Left", Move(Up)), ("Down j Right", Move(Down))], "Select").hint(1, "select"),
    bind(Mode::Picker, &[("1 t", Choose(0)), ("2 r", Choose(1))], "Tempter / Rescue"),
    bind(Mode::Picker, &[("Enter", Confirm)], "Pick").hint(0, "pick"),
    bind(Mode::Picker, &[("Esc p", Back)], "Cancel").hint(0, "cancel"),
    bind(Mode::Picker, &[("q", Quit)], "Quit"),
    bind(Mode::Helping, &[("Up k", Move(Up)), ("Down j", Move(Down))], "Scroll").hint(1, "scroll"),
    bind(Mode::Helping, &[("PgUp", Page(Up)), ("PgDn Space", Page(Down))], "Scroll further"),
    bind(Mode::Helping, &[("Esc ? Enter", Back)], "Close").hint(0, "close"),
    bind(Mode::Helping, &[("q", Quit)], "Quit").hint(2, "quit"),
    bind(Mode::Overwriting, &[("y", Confirm)], "Overwrite the file").hint(0, "overwrite"),
    bind(Mode::Overwriting, &[("W", SaveAs)], "Save as a new file").hint(1, "save as a new file"),
    bind(Mode::Overwriting, &[("n Esc", Back)], "Cancel").hint(0, "cancel"),
    bind(Mode::Unsaved, &[("w s Ctrl-S", Save)], "Save the edits").hint(0, "save"),
    bind(Mode::Unsaved, &[("d", Discard)], "Discard the edits").hint(0, "discard"),
    bind(Mode::Unsaved, &[("Esc n", Back)], "Keep editing").hint(0, "keep editing"),

    bind(Mode::Always, &[("Ctrl-C", Quit)], "Quit"),
    bind(Mode::Always, &[("Ctrl-Z", Suspend)], "Suspend; `fg` resumes"),
];

fn lookup(modes: &[Mode], name: &str) -> Option<(&'static Binding, Action)> {
    modes.iter().find_map(|&mode| {
        KEYMAP.iter().filter(|binding| binding.mode == mode).find_map(|binding| {
            let found =
                binding.keys.iter().find(|(names, _)| names.split(' ').any(|each| each == name));
            found.map(|&(_, action)| (binding, action))
        })
    })
}

pub(crate) fn action(modes: &[Mode], key: KeyEvent) -> Option<Action> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    match key.code {
        KeyCode::Char(c)
            if modes.contains(&Mode::Typing) && !key.modifiers.contains(KeyModifiers::CONTROL) =>
        {
            Some(Type(c))
        }
        _ => lookup(modes, &name(key)).map(|(_, action)| action),
    }
}

/// The bindings that work in these modes: none of their keys is taken by an earlier mode.
pub(crate) fn bindings(modes: &[Mode]) -> impl Iterator<Item = &'static Binding> {
    KEYMAP.iter().filter(|&binding| {
        let mut names = binding.keys.iter().flat_map(|(names, _)| names.split(' '));
        names.all(|name| lookup(modes, name).is_some_and(|(owner, _)| owner.mode == binding.mode))
    })
}

fn name(key: KeyEvent) -> String {
    match key.code {
        KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", c.to_ascii_uppercase())
        }
        KeyCode::Char(' ' | '\u{3000}') => "Space".into(),
        KeyCode::Char('【') => "[".into(),
        KeyCode::Char('】') => "]".into(),
        KeyCode::Char('《') => "<".into(),
        KeyCode::Char('》') => ">".into(),
        KeyCode::Char('、') => "/".into(),
        KeyCode::Char(c) => half_width(c).into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        code if key.modifiers.contains(KeyModifiers::SHIFT) => format!("Shift-{code:?}"),
        code => format!("{code:?}"),
    }
}

/// The manual's tables: a heading, and under it the keys with what they do.
pub(crate) fn key_tables() -> Vec<(&'static str, Vec<(String, &'static str)>)> {
    let sections: [(&str, &[Mode]); 10] = [
        ("Everywhere", &[Mode::Screen, Mode::Always]),
        ("Browser", &[Mode::Browser]),
        ("Viewer", &[Mode::Viewer, Mode::Lesson]),
        ("Viewer, on Tempter", &[Mode::Tempter]),
        ("Viewer, on Rescue", &[Mode::Rescue]),
        ("Comparing", &[Mode::Comparing]),
        ("At a question", &[Mode::Question]),
        ("Picking the problem", &[Mode::Picker]),
        ("Editor", &[Mode::Editor]),
        ("Leaving with unsaved edits", &[Mode::Unsaved]),
    ];
    let rows =
        |modes| bindings(modes).map(|binding| (binding.key_names(true), binding.help)).collect();
    sections.map(|(heading, modes)| (heading, rows(modes))).into()
}
