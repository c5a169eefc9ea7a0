//! A run: its settings, its timeline, what is known of it, and what may be shown.
//!
//! ```text
//! overrides --> method --> events --> timeline --> Run --> Runs --hidden--> Shown
//! ```

mod answer;
mod costs;
mod count;
mod difference;
mod hidden;
mod hope;
mod overlay;
mod overrides;
mod panels;
mod runs;
mod setup;
mod shown;
mod single;
mod skipped;
mod switch;
mod tally;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod timeline;
mod times;
pub(crate) mod tree;

pub(crate) use answer::{AnswerStatus, ExactAnswer};
pub(crate) use costs::Cost;
pub(crate) use count::Count;
pub(crate) use difference::first_difference;
pub(crate) use hidden::Hidden;
pub(crate) use hope::{Hope, HopeOfWalk, WrongCuts, perfect};
pub(crate) use overlay::Overlay;
pub(crate) use overrides::Overrides;
pub(crate) use panels::{CodeLanguage, Panel, Panels, Part};
pub(crate) use runs::{Needs, Runs};
pub(crate) use setup::Setup;
pub(crate) use shown::{Shown, ShownRun, ShownWalk, ShownWave};
pub(crate) use single::Run;
pub(crate) use switch::{MethodChange, Switched, Toggle};
pub(crate) use tally::{Counters, Tally};
pub(crate) use task::{Derived, Job, MOST_SAVED, Task, Worker};
#[cfg(test)]
pub(crate) use times::times_that_work;
