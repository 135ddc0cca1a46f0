//! What is asked of the engine, and what it answers.
//!
//! Invariant: plain data, so the page can draw a report without linking the compiler.

mod job;
mod method;
mod report;

pub use job::*;
pub use method::*;
pub use report::*;
