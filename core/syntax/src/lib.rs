//! Haskell text to a syntax tree.
//!
//! Invariant: parsing never panics and knows nothing of other modules. Every node keeps the bytes it came from.

pub mod ast;
mod diagnostic;
mod extension;
mod span;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use extension::{Extension, Extensions};
pub use span::Span;

pub type Name = smol_str::SmolStr;
