//! All that can happen to the program.

use crate::maze::{Block, Direction, Pos};
use crate::picture::maze::CameraMove;
use crate::run::tree::NodeId;
use crate::search::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Quit,
    /// Twice in a row, Ctrl-C quits even with unsaved edits.
    Interrupt,
    Suspend,
    Help,
    OtherLanguage,
    /// Close, cancel, or go back towards the browser.
    Back,
    /// Open, accept or agree.
    Confirm,
    /// Leave without saving, or clear a line.
    Discard,

    // Lists and text
    Move(Direction),
    Page(Direction),
    First,
    Last,
    Filter,
    Type(char),
    Erase,
    EraseNext,
    /// An earlier formula comes back.
    Recall,
    /// This line of a list is clicked, or picked by its digit.
    Choose(usize),

    // Time
    Forward,
    Backward,
    Over,
    Out,
    NextMark,
    PreviousMark,
    NextWrongCut,
    Play,
    Faster,
    Slower,
    GoTo,
    NextStop,
    PreviousStop,
    /// Down goes to a class's next page, and up to the one before.
    TurnPage(Direction),
    /// The timeline is clicked this far along, from 0 to 1.
    Scrub(f64),
    /// A block is clicked.
    Point(Pos),
    /// A node of the tree is clicked.
    Node(NodeId),
    /// Goes to the tree's next node in this direction.
    Climb(Direction),
    WinningWalk,
    /// Goes to the walk that a memo's cut repeats.
    Earlier,

    // The run
    /// Flips the switch that has this key.
    Switch(u8),
    Set(Choice),
    /// Opens the prompt for a formula.
    Compose,
    /// Shows whether the formulas are safe.
    Verdict,
    Answer(u8),
    TimeDown,
    TimeUp,
    PreviousCase,
    NextCase,
    PickProblem,

    // What is shown
    ZoomIn,
    ZoomOut,
    Pan(Direction),
    Projector,
    Overlay,
    Hopeless,
    /// Opens or closes the menu of settings.
    Savings,
    /// Moves the selection in that menu.
    Select(Direction),
    /// Selects this item of that menu, whose group is folded.
    Unfold(usize),
    Tree,
    TreeIn,
    TreeOut,
    Code,
    Details,
    Compare,
    OtherSide,
    Difference,
    Ask,
    Present,

    /// A clicker's F5 begins the class, and never ends it.
    BeginClass,

    // Doing the search oneself
    Try,
    Walk(Direction),
    Hint,
    Impossible,

    // Somebody's program
    Check,
    /// Goes from its search to its report.
    Report,

    // Editing
    New,
    Edit,
    /// Makes the step a stop of a lesson.
    Record,
    Place(Block),
    /// Picks what the mouse places.
    Brush(Block),
    /// The mouse is dragged over a block.
    Paint(Pos),
    Resize(Direction),
    Undo,
    Redo,
    Save,
    SaveAs,

    // Not from the user
    /// It is time to play on.
    Tick,
    /// Background work has something to report.
    Wake,
    FileChanged,
    CourseChanged,
    ProgramChanged,
}

impl Action {
    /// Returns where it moves the selection of a list, which may be past the end.
    pub(crate) fn line_after(self, line: usize, page: usize) -> usize {
        match self {
            Self::Move(Direction::Up) => line.saturating_sub(1),
            Self::Move(_) => line + 1,
            Self::Page(Direction::Up) => line.saturating_sub(page),
            Self::Page(_) => line + page,
            Self::First => 0,
            Self::Last => usize::MAX,
            Self::Choose(chosen) => chosen,
            _ => line,
        }
    }
}

impl Action {
    pub(crate) fn camera_move(self) -> Option<CameraMove> {
        match self {
            Self::ZoomIn => Some(CameraMove::ZoomIn),
            Self::ZoomOut => Some(CameraMove::ZoomOut),
            Self::Pan(direction) => Some(CameraMove::Pan(direction)),
            _ => None,
        }
    }
}
