//! Tracing somebody's program, unedited, and finding its first wrong step.
//!
//! ```text
//! source --probes--> tracer --reports--> fields --> recorder --record--> blame --> replay, json
//! ```
//!
//! The rest of the program sees a trace only as a `Replay`.

mod blame;
mod cases;
mod fields;
mod job;
mod json;
mod point;
mod probes;
mod record;
mod recorder;
mod replay;
mod solution;
#[cfg(test)]
mod tests;
mod tracer;

pub(super) use cases::ChosenCases;
pub(crate) use json::{read as read_trace, write as write_trace};
pub(crate) use replay::Trace;
pub(super) use solution::trace;
pub(super) use tracer::Tracer;
