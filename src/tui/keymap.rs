//! The one table of keys. The footer, the help screen and the manual are all made from it.

use crossterm::event::{KeyEvent, KeyEventKind};

use super::action::Action::{self, *};
use super::keystroke::{name, typed_character};
use crate::catalogue::{Sentence, say, sentence};
use crate::maze::Block;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::platform::Platform;
use crate::search::SearchKind;

/// Several modes are in force at once. The first that binds a key gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Browser,
    Viewer,
    /// The viewer shows this kind of search.
    Search(SearchKind),
    /// The problem has a T, or it has none.
    Timed,
    Untimed,
    /// The step is a memo's cut.
    Repeating,
    /// A setting that is wrong on purpose makes cuts.
    Doubtful,
    /// A lesson is open.
    Course,
    /// It has stops.
    Lesson,
    /// The run has a formula that the user has typed.
    Formulas,
    /// The run is of somebody's own program.
    Traced,
    /// The keys act on that run, and not on one beside it.
    OnTrace,
    Comparing,
    /// The tree has the most room.
    Climbing,
    /// A choice is selected in the menu of settings.
    Menu,
    /// A question has choices.
    Choosing,
    /// Ask mode wants a prediction.
    Question,
    /// A stop wants a formula to be typed.
    Challenged,
    /// The run's outcome is hidden, so the keys that look ahead are not offered.
    Hiding,
    /// A stop has put its question.
    Holding,
    /// The page keys run the class.
    Presenting,
    /// The learner does the search, and is at one of these stages.
    Game,
    Walking,
    GivingReason,
    Queueing,
    Deciding,
    GameOver,
    /// The file that is open or selected is a source.
    Program,
    /// A program's report is shown. It may lead to these places.
    Report,
    WithSearch,
    WithLesson,
    WithBrowser,
    /// The viewer shows the search of a program that has a report.
    Watched,
    Editor,
    /// It holds on every screen, but not in the dialogs.
    Screen,
    /// A line of text is being typed.
    Typing,
    /// That line has a cursor.
    Line,
    /// It is a formula, or the words of a stop.
    Composing,
    Recording,
    Creating,
    Picker,
    Helping,
    Overwriting,
    Unsaved,
    /// The platform lets a program be suspended.
    JobControl,
    Always,
}

pub(super) const WALK: Mode = Mode::Search(SearchKind::Walk);
pub(super) const WAVE: Mode = Mode::Search(SearchKind::Wave);

pub(crate) struct Binding {
    pub mode: Mode,
    /// Each action has the names of its keys, with spaces between them.
    keys: &'static [(&'static str, Action)],
    pub help: Sentence<'static>,
    /// Only an everyday key has a rank, and so a hint in the footer. Hints with a lower rank are the last to be dropped.
    pub rank: Option<u8>,
}

const fn bind(
    mode: Mode,
    keys: &'static [(&'static str, Action)],
    help: Sentence<'static>,
) -> Binding {
    Binding { mode, keys, help, rank: None }
}

impl Binding {
    const fn hint(self, rank: u8) -> Self {
        Self { rank: Some(rank), ..self }
    }

    /// Returns the footer's word for it, which is the short form of its help.
    pub(crate) fn footer_word(&self) -> String {
        self.help.forms_with(&[]).pop().unwrap_or_default()
    }

    /// The actions of one binding are alike, so the first stands for all.
    pub(crate) fn action(&self) -> Action {
        self.keys[0].1
    }

    /// Gives "Right l PgDn / Left h PgUp", or with only the first key of each action, "Right/Left".
    pub(crate) fn key_names(&self, every_key: bool) -> String {
        let first_of = |names: &'static str| names.split(' ').next().unwrap_or(names);
        match self.keys {
            [(_, Answer(_)), ..] => say!("keys-digits"),
            [(first, Switch(_) | Choose(_)), _, .., (last, _)] => format!("{first}-{last}"),
            [_, _, _, _] => {
                let letters: String =
                    self.keys.iter().filter_map(|(names, _)| names.split(' ').nth(1)).collect();
                let arrows = self.keys[0].0.split("Left").next().unwrap_or_default().to_owned()
                    + &say!("keys-arrows");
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
const DIGITS: &[(&str, Action)] = &[("0", Answer(0)), ("1", Answer(1)), ("2", Answer(2)), ("3", Answer(3)), ("4", Answer(4)), ("5", Answer(5)), ("6", Answer(6)), ("7", Answer(7)), ("8", Answer(8)), ("9", Answer(9))];
#[rustfmt::skip]
const ARROWS: &[(&str, Action)] = &[("Left a", Walk(Left)), ("Down s", Walk(Down)), ("Up w", Walk(Up)), ("Right d", Walk(Right))];

#[rustfmt::skip]
pub(crate) const KEYMAP: &[Binding] = &[
    bind(Mode::Program, &[("C", Check)], sentence!("key-check-program")).hint(0),
    bind(Mode::WithSearch, &[("Enter", Confirm)], sentence!("key-own-search")).hint(0),
    bind(Mode::WithLesson, &[("l", Hint)], sentence!("key-its-lesson")).hint(1),
    bind(Mode::Report, &[("C r", Check)], sentence!("key-check-again")).hint(2),
    bind(Mode::Report, &[("Up k", Move(Up)), ("Down j", Move(Down))], sentence!("key-scroll")),
    bind(Mode::WithBrowser, &[("Esc", Back)], sentence!("key-back")).hint(5),
    bind(Mode::Watched, &[("Enter", Report)], sentence!("key-report")).hint(0),

    bind(Mode::Browser, &[("Up k", Move(Up)), ("Down j", Move(Down))], sentence!("key-select")).hint(1),
    bind(Mode::Browser, &[("PgUp", Page(Up)), ("PgDn", Page(Down))], sentence!("key-select-page")),
    bind(Mode::Browser, &[("Home", First), ("End", Last)], sentence!("key-select-end")),
    bind(Mode::Browser, &[("Enter Right l", Confirm)], sentence!("key-open")).hint(0),
    bind(Mode::Browser, &[("Left h", Out)], sentence!("key-close-folder")),
    bind(Mode::Browser, &[("/", Filter)], sentence!("key-filter")),
    bind(Mode::Browser, &[("p", PickProblem)], sentence!("key-open-and-pick")),
    bind(Mode::Browser, &[("e", Edit)], sentence!("key-edit")),
    bind(Mode::Browser, &[("n", New)], sentence!("key-new")),
    bind(Mode::Browser, &[("x", Try)], sentence!("key-try")),
    bind(Mode::Browser, &[("P", Present)], sentence!("key-present")).hint(3),
    bind(Mode::Browser, &[("F5", BeginClass)], sentence!("key-begin-class")),
    bind(Mode::Browser, &[("a", Ask)], sentence!("key-ask-everywhere")),
    bind(Mode::Browser, &[("Esc", Back)], sentence!("key-clear-filter")),

    bind(Mode::Presenting, &[("PgUp", TurnPage(Up)), ("PgDn", TurnPage(Down))], sentence!("key-turn-page")).hint(0),
    bind(Mode::Choosing, DIGITS, sentence!("key-answer")).hint(0),
    bind(Mode::Challenged, &[("r", Compose)], sentence!("key-compose")).hint(0),
    bind(Mode::Holding, &[("Enter Tab Right l PgDn Space", Forward)], sentence!("key-show-answer")).hint(0),
    bind(Mode::Question, &[("Right l PgDn Enter", Forward)], sentence!("key-reveal")).hint(0),
    bind(Mode::Question, &[("a", Ask)], sentence!("key-stop-asking")).hint(1),

    bind(Mode::Menu, &[("Up k", Select(Up)), ("Down j", Select(Down))], sentence!("key-menu-choose")).hint(0),
    bind(Mode::Menu, &[("Enter", Confirm)], sentence!("key-menu-switch")).hint(0),
    bind(Mode::Menu, &[("Esc s", Savings)], sentence!("key-close")).hint(0),

    bind(Mode::Course, &[("Enter", TurnPage(Down))], sentence!("key-go-on")).hint(0),
    bind(Mode::Course, &[("Backspace", TurnPage(Up))], sentence!("key-go-back")).hint(2),
    bind(Mode::Viewer, &[("Left h", Backward), ("Right l", Forward)], sentence!("key-step")).hint(0),
    bind(Mode::Viewer, &[("PgUp", Backward), ("PgDn", Forward)], sentence!("key-step-by-page")),
    bind(Mode::Viewer, &[("Space", Play)], sentence!("key-play")).hint(2),
    bind(Mode::Comparing, &[("Tab", OtherSide)], sentence!("key-side")).hint(1),
    bind(Mode::Comparing, &[("d", Difference)], sentence!("key-difference")).hint(1),
    bind(Mode::Lesson, &[("Tab", NextStop)], sentence!("key-next-stop")),
    bind(Mode::Lesson, &[("Shift-Tab", PreviousStop)], sentence!("key-previous-stop")),
    bind(Mode::Traced, &[("w", NextWrongCut)], sentence!("key-wrong-step")).hint(0),
    bind(Mode::Traced, &[("c", Compare)], sentence!("key-compare-yours")).hint(1),
    bind(Mode::Climbing, &[("Shift-Left H", Climb(Left)), ("Shift-Down J", Climb(Down)), ("Shift-Up K", Climb(Up)), ("Shift-Right L", Climb(Right))], sentence!("key-tree-move")).hint(1),
    bind(Mode::Climbing, &[("z", TreeIn), ("Z", TreeOut)], sentence!("key-tree-zoom")).hint(1),
    bind(Mode::Repeating, &[("b", Earlier)], sentence!("key-earlier")).hint(1),
    bind(WALK, &[("Down j", Over), ("Up k", Out)], sentence!("key-walk-over")),
    bind(WALK, &[("n", NextMark)], sentence!("key-walk-next-mark")).hint(3),
    bind(WALK, &[("N", PreviousMark)], sentence!("key-walk-previous-mark")),
    bind(Mode::Timed, &[("1", Switch(1)), ("2", Switch(2)), ("3", Switch(3)), ("4", Switch(4)), ("5", Switch(5))], sentence!("key-walk-switch")),
    bind(Mode::Timed, &[("r", Compose)], sentence!("key-compose")),
    bind(Mode::Formulas, &[("6", Switch(6)), ("7", Switch(7)), ("8", Switch(8)), ("9", Switch(9))], sentence!("key-switch-typed")),
    bind(Mode::Formulas, &[("u", Verdict)], sentence!("key-verdict")).hint(2),
    bind(Mode::Formulas, &[("w", NextWrongCut)], sentence!("key-next-wrong-cut")).hint(2),
    bind(Mode::Doubtful, &[("w", NextWrongCut)], sentence!("key-next-wrong-cut")).hint(2),
    bind(Mode::Timed, &[("[", TimeDown), ("]", TimeUp)], sentence!("key-time")),
    bind(Mode::Timed, &[("o", Overlay)], sentence!("key-walk-overlay")),
    bind(Mode::Timed, &[("O", Hopeless)], sentence!("key-hopeless")),
    bind(WALK, &[("t", Tree)], sentence!("key-tree")),
    bind(WALK, &[("y", WinningWalk)], sentence!("key-winning-walk")),
    bind(WAVE, &[("Down j", Over), ("Up k", Out)], sentence!("key-wave-over")),
    bind(WAVE, &[("n", NextMark)], sentence!("key-wave-next-mark")).hint(3),
    bind(WAVE, &[("N", PreviousMark)], sentence!("key-wave-previous-mark")),
    bind(Mode::Untimed, &[("1", Switch(1)), ("2", Switch(2)), ("3", Switch(3)), ("4", Switch(4)), ("5", Switch(5)), ("6", Switch(6))], sentence!("key-wave-switch")),
    bind(Mode::Untimed, &[("o", Overlay)], sentence!("key-wave-overlay")),
    bind(Mode::Viewer, &[("+ =", Faster), ("-", Slower)], sentence!("key-speed")),
    bind(Mode::Viewer, &[("Home", First), ("End", Last)], sentence!("key-first-last")),
    bind(Mode::Viewer, &[("g", GoTo)], sentence!("key-go-to")),
    bind(Mode::Viewer, &[("v", Code)], sentence!("key-code")).hint(6),
    bind(Mode::Viewer, &[("i", Details)], sentence!("key-details")),
    bind(Mode::Viewer, &[("s", Savings)], sentence!("key-savings")).hint(4),
    bind(Mode::Viewer, &[("c", Compare)], sentence!("key-compare")),
    bind(Mode::Viewer, &[("a", Ask)], sentence!("key-ask")),
    bind(Mode::Viewer, &[("p", PickProblem)], sentence!("key-problem")),
    bind(Mode::Viewer, &[("<", PreviousCase), (">", NextCase)], sentence!("key-case")),
    bind(Mode::Viewer, &[("z", ZoomIn), ("Z", ZoomOut)], sentence!("key-zoom")),
    bind(Mode::Viewer, &[("Shift-Left H", Pan(Left)), ("Shift-Down J", Pan(Down)), ("Shift-Up K", Pan(Up)), ("Shift-Right L", Pan(Right))], sentence!("key-pan")),
    bind(Mode::Viewer, &[("f", Projector)], sentence!("key-projector")),
    bind(Mode::Viewer, &[("x", Try)], sentence!("key-try")),
    bind(Mode::Viewer, &[("P", Present)], sentence!("key-present")),
    bind(Mode::Viewer, &[("F5", BeginClass)], sentence!("key-begin-class")),
    bind(Mode::Viewer, &[("m", Record)], sentence!("key-record")),
    bind(Mode::Viewer, &[("e", Edit)], sentence!("key-edit")),
    bind(Mode::Viewer, &[("Esc", Back)], sentence!("key-back")).hint(5),

    bind(Mode::Walking, ARROWS, sentence!("key-walk")).hint(0),
    bind(Mode::Walking, &[("u Backspace", Undo)], sentence!("key-take-back")).hint(1),
    bind(Mode::Walking, &[("h", Hint)], sentence!("key-hint")).hint(2),
    bind(Mode::Walking, &[("x", Impossible)], sentence!("key-impossible")).hint(1),
    bind(Mode::Walking, &[("Enter", Confirm)], sentence!("key-show-answer")).hint(3),
    bind(Mode::GivingReason, DIGITS, sentence!("key-give-reason")).hint(0),
    bind(Mode::GivingReason, &[("x Esc u Backspace", Impossible)], sentence!("key-walk-on")).hint(0),
    bind(Mode::GivingReason, &[("h", Hint)], sentence!("key-hint")).hint(2),
    bind(Mode::GivingReason, &[("Enter", Confirm)], sentence!("key-show-answer")).hint(3),
    bind(Mode::Queueing, ARROWS, sentence!("key-choose-block")).hint(0),
    bind(Mode::Queueing, DIGITS, sentence!("key-type-second")).hint(0),
    bind(Mode::Queueing, &[("Backspace", Undo)], sentence!("key-erase")),
    bind(Mode::Queueing, &[("Enter", Confirm)], sentence!("key-hand-in")).hint(0),
    bind(Mode::Queueing, &[("h", Hint)], sentence!("key-hint")).hint(2),
    bind(Mode::Deciding, DIGITS, sentence!("key-answer")).hint(0),
    bind(Mode::Deciding, &[("Enter", Confirm)], sentence!("key-show-answer")).hint(3),
    bind(Mode::GameOver, &[("Enter", Confirm)], sentence!("key-go-on")).hint(0),
    bind(Mode::GameOver, &[("u", Undo)], sentence!("key-try-again")),
    bind(Mode::Game, &[("PgUp Shift-Tab", TurnPage(Up)), ("PgDn Tab", TurnPage(Down))], sentence!("key-skip-game")),
    bind(Mode::Game, &[("P", Present)], sentence!("key-present")),
    bind(Mode::Game, &[("F5", BeginClass)], sentence!("key-begin-class")),
    bind(Mode::Game, &[("Esc", Back)], sentence!("key-back")).hint(5),

    bind(Mode::Editor, &[("Left h", Move(Left)), ("Down j", Move(Down)), ("Up k", Move(Up)), ("Right l", Move(Right))], sentence!("key-cursor")),
    bind(Mode::Editor, &[("# X Space", Place(Block::Wall))], sentence!("key-wall")).hint(1),
    bind(Mode::Editor, &[(". Backspace Delete", Place(Block::Floor))], sentence!("key-floor")),
    bind(Mode::Editor, &[("x", Place(Block::Guard))], sentence!("key-guard")),
    bind(Mode::Editor, &[("s S r", Place(Block::Start))], sentence!("key-start")),
    bind(Mode::Editor, &[("d D a", Place(Block::Goal))], sentence!("key-goal")),
    bind(Mode::Editor, &[("Shift-Left H", Resize(Left)), ("Shift-Down J", Resize(Down)), ("Shift-Up K", Resize(Up)), ("Shift-Right L", Resize(Right))], sentence!("key-resize")),
    bind(Mode::Editor, &[("[", TimeDown), ("]", TimeUp)], sentence!("key-time")),
    bind(Mode::Editor, &[("g", New)], sentence!("key-generate")),
    bind(Mode::Editor, &[("u", Undo), ("U", Redo)], sentence!("key-undo")).hint(4),
    bind(Mode::Editor, &[("z", ZoomIn), ("Z", ZoomOut)], sentence!("key-zoom")),
    bind(Mode::Editor, &[("Enter", Confirm)], sentence!("key-watch")).hint(2),
    bind(Mode::Editor, &[("w Ctrl-S", Save)], sentence!("key-save")).hint(0),
    bind(Mode::Editor, &[("W", SaveAs)], sentence!("key-save-as")),
    bind(Mode::Editor, &[("Esc", Back)], sentence!("key-leave")).hint(4),

    bind(Mode::Screen, &[("T F2", OtherLanguage)], sentence!("key-language")).hint(7),
    bind(Mode::Screen, &[("q", Quit)], sentence!("key-quit")).hint(8),
    bind(Mode::Screen, &[("?", Help)], sentence!("key-help")).hint(0),

    bind(Mode::Typing, &[("Enter", Confirm)], sentence!("key-accept")).hint(0),
    bind(Mode::Typing, &[("Backspace", Erase)], sentence!("key-erase")).hint(1),
    bind(Mode::Typing, &[("Up", Move(Up)), ("Down", Move(Down))], sentence!("key-select-filtering")),
    bind(Mode::Typing, &[("Esc", Back)], sentence!("key-cancel")).hint(0),
    bind(Mode::Composing, &[("Up", Move(Up)), ("Down", Move(Down))], sentence!("key-other-formula")).hint(1),
    bind(Mode::Composing, &[("Tab", Recall)], sentence!("key-recall")).hint(2),
    bind(Mode::Line, &[("Left", Move(Left)), ("Right", Move(Right))], sentence!("key-cursor")),
    bind(Mode::Line, &[("Home Ctrl-A", First), ("End Ctrl-E", Last)], sentence!("key-cursor-to-end")),
    bind(Mode::Line, &[("Backspace", Erase), ("Delete", EraseNext)], sentence!("key-erase-either")),
    bind(Mode::Line, &[("Ctrl-U", Discard)], sentence!("key-clear-line")).hint(1),
    bind(Mode::Recording, &[("Up Shift-Tab", Move(Up)), ("Down Tab", Move(Down))], sentence!("key-other-field")).hint(0),
    bind(Mode::Creating, &[("Up k", Move(Up)), ("Down j", Move(Down))], sentence!("key-select")).hint(1),
    bind(Mode::Creating, &[("1", Choose(0)), ("2", Choose(1)), ("3", Choose(2)), ("4", Choose(3))], sentence!("key-choose-new")),
    bind(Mode::Creating, &[("Enter", Confirm)], sentence!("key-pick")).hint(0),
    bind(Mode::Creating, &[("Esc q", Back)], sentence!("key-cancel")).hint(0),
    bind(Mode::Picker, &[("Up k Left", Move(Up)), ("Down j Right", Move(Down))], sentence!("key-select")).hint(1),
    bind(Mode::Picker, &[("1 t", Choose(0)), ("2 r", Choose(1))], sentence!("key-choose-problem")),
    bind(Mode::Picker, &[("Enter", Confirm)], sentence!("key-pick")).hint(0),
    bind(Mode::Picker, &[("Esc p", Back)], sentence!("key-cancel")).hint(0),
    bind(Mode::Picker, &[("q", Quit)], sentence!("key-quit")),
    bind(Mode::Helping, &[("Up k", Move(Up)), ("Down j", Move(Down))], sentence!("key-scroll")).hint(1),
    bind(Mode::Helping, &[("PgUp", Page(Up)), ("PgDn Space", Page(Down))], sentence!("key-scroll-page")),
    bind(Mode::Helping, &[("Esc ? Enter", Back)], sentence!("key-close")).hint(0),
    bind(Mode::Helping, &[("q", Quit)], sentence!("key-quit")).hint(2),
    bind(Mode::Overwriting, &[("y", Confirm)], sentence!("key-overwrite")).hint(0),
    bind(Mode::Overwriting, &[("W", SaveAs)], sentence!("key-save-as")).hint(1),
    bind(Mode::Overwriting, &[("n Esc", Back)], sentence!("key-cancel")).hint(0),
    bind(Mode::Unsaved, &[("w s Ctrl-S", Save)], sentence!("key-save-edits")).hint(0),
    bind(Mode::Unsaved, &[("d", Discard)], sentence!("key-discard")).hint(0),
    bind(Mode::Unsaved, &[("Esc n", Back)], sentence!("key-keep-editing")).hint(0),

    bind(Mode::Always, &[("Ctrl-C", Interrupt)], sentence!("key-quit")),
    bind(Mode::JobControl, &[("Ctrl-Z", Suspend)], sentence!("key-suspend")),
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
    let typed = typed_character(Platform::CURRENT, key).filter(|_| modes.contains(&Mode::Typing));
    typed.map(Type).or_else(|| lookup(modes, &name(key)).map(|(_, action)| action))
}

/// These modes are in force whatever is on screen.
pub(crate) fn lasting_modes(platform: Platform) -> &'static [Mode] {
    if platform.can_suspend() { &[Mode::Always, Mode::JobControl] } else { &[Mode::Always] }
}

/// A recording cannot be run anew, so the actions that need that are refused on it.
pub(crate) fn is_refused(modes: &[Mode], action: Action) -> bool {
    match action {
        TimeDown | TimeUp | Ask | PickProblem | Edit => modes.contains(&Mode::Traced),
        Switch(_) | Compose | Savings | Details | WinningWalk => modes.contains(&Mode::OnTrace),
        _ => false,
    }
}

/// Returns the bindings that work in these modes: none of their keys is taken by an earlier mode.
pub(crate) fn bindings(modes: &[Mode]) -> impl Iterator<Item = &'static Binding> {
    KEYMAP
        .iter()
        .filter(|&binding| {
            let mut names = binding.keys.iter().flat_map(|(names, _)| names.split(' '));
            names.all(|name| {
                lookup(modes, name).is_some_and(|(owner, _)| owner.mode == binding.mode)
            })
        })
        .filter(|binding| !is_refused(modes, binding.action()))
}
