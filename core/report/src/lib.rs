//! What is asked of the engine, and what it answers.
//!
//! Invariant: plain data, so the page can draw a report without linking the compiler.

mod explanation;
mod filter;
mod inquiry;
mod job;
mod method;
mod repair;
mod report;
mod seed;
mod test_lines;
mod text;

pub use explanation::*;
pub use filter::*;
pub use inquiry::*;
pub use job::*;
pub use method::*;
pub use repair::*;
pub use report::*;
pub use seed::Seed;
pub use test_lines::split_tests;
pub use text::*;
