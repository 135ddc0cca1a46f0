//! Haskell in, readable text out.

mod grammar;
mod outline;
mod robustness;
mod text;
