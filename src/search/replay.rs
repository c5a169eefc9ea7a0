//! A search that was made elsewhere, such as a student's program. It is one more source of events.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Rule, Search, SearchKind};
use crate::catalogue::Text;
use crate::maze::{Pos, Puzzle, Route};

/// Only its maker knows why it did what it did, so it brings its own words and its own code.
pub(crate) trait Replay: Any + Debug + Send + Sync {
    fn facts(&self) -> &ReplayFacts;

    fn search(self: Arc<Self>) -> Search;

    fn narration(&self, step: u64) -> String;

    /// Returns the line of the listing that a step runs, from 1, and the values of its call.
    fn running_line(&self, step: u64) -> Option<(usize, String)>;

    fn equals(&self, other: &dyn Any) -> bool;
}

impl PartialEq for dyn Replay {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other) || self.equals(other)
    }
}

impl Eq for dyn Replay {}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ReplayFacts {
    pub name: String,
    pub puzzle: Puzzle,
    pub kind: SearchKind,
    /// These are the lines of its source, if it has one.
    pub listing: Vec<String>,
    /// The judge prints `answer`, and the program has printed `printed`.
    pub answer: String,
    pub printed: Option<String>,
    pub finding: Finding,
    /// Its last step has gone back from every block, so this walk is drawn there, which gave its right answer.
    pub won: Option<(u64, Route)>,
    /// They say what to know before trusting the picture.
    pub remarks: Vec<Text>,
    /// The search went on for longer than it was recorded.
    pub is_truncated: bool,
    /// The order in which a heap gives its entries cannot be seen from outside.
    pub is_queue_order_known: bool,
    /// It begins at the goal, and looks for a start.
    pub is_reversed: bool,
}

/// What the exact solver makes of a replay.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Finding {
    /// This is the first wrong step, if one is to blame.
    pub step: Option<u64>,
    pub words: Text,
    /// This route is lost at that step.
    pub route: Option<Route>,
    /// The route is the program's own instead, which breaks a rule.
    pub is_route_wrong: bool,
    /// The program never lets these blocks rise, once it has returned from each at its step.
    pub left_marked: Vec<(u64, Pos)>,
    /// This rule would have saved the work.
    pub remedy: Option<Rule>,
}
