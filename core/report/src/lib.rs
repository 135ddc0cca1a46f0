//! What is asked of the engine, and what it answers.
//!
//! Invariant: plain data, so the page can draw a report without linking the compiler.

mod job;
mod method;
mod report;
mod test_lines;

pub use job::*;
pub use method::*;
pub use report::*;
pub use test_lines::split_tests;
