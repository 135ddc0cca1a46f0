//! Lambda terms to combinators.

mod primitive;
pub mod term;

pub use primitive::Primitive;
