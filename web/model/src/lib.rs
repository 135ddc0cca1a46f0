//! What the page keeps and shows, as plain data.
//!
//! Invariant: nothing here touches the browser, so all of it can be tested without one.

pub mod analysis;
pub mod authoring;
pub mod diff;
pub mod export;
pub mod fixes;
pub mod link;
pub mod locks;
pub mod looking;
pub mod marks;
pub mod matrix;
pub mod opening;
pub mod rows;
mod secrets;
pub mod suspects;
pub mod task;
pub mod wording;
pub mod work;
