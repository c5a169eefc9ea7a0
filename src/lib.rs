//! Exact answers and stepped searches for two classic judge problems.

mod budget;
mod dice;
mod format;
mod maze;
mod scene;
mod search;
mod solve;
mod teach;
mod text;
mod timeline;
