//! What there is to say about a run: narration, panels, questions, and the searches as code.
//!
//! Each is made from what is `Shown`, and given as plain data, so whatever draws it knows no search.

pub(crate) mod aside;
mod bar_scale;
pub(crate) mod code;
mod counters;
pub(crate) mod draft;
pub(crate) mod menu;
mod mood;
pub(crate) mod names;
mod narration;
pub(crate) mod problems;
mod question;
pub(crate) mod queue;
mod reasons;
mod routes;
pub(crate) mod rules;
pub(crate) mod switches;
pub(crate) mod tree;
mod walk;
mod wave;

pub(crate) use bar_scale::BarScale;
pub(crate) use counters::{Counter, counters, cuts_of_each};
pub(crate) use mood::Mood;
pub(crate) use narration::{
    comparison, lead, memo_is_full, narration, overlay_caption, position, running_caption,
    why_missed,
};
pub(crate) use question::{Question, Reply, why_not_next};
