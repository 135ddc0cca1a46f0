//! Lambda terms to combinators.
//!
//! [`compile`] lowers a unit's terms, optimises them and keeps them in an [`Object`]. A global's variables are
//! abstracted away when the machine first runs it, so code that is never reached costs neither time nor bytes.
//!
//! Invariant: no pass changes what is evaluated or in which order, apart from arithmetic that cannot fail. Results,
//! errors and probe counts are therefore the same under every choice of [`Options`].

mod arithmetic;
pub mod combinator;
mod compile;
mod demand;
mod expr;
mod lower;
mod object;
mod primitive;
mod pure;
mod simplify;
mod summary;
pub mod term;
mod usage;
mod wide;

pub use arithmetic::Scalar;
pub use compile::{Basis, Options, compile, compile_patch};
pub use object::{Damaged, Object, Objects, Patch};
pub use primitive::Primitive;
pub use pure::{TooLarge, translation};
