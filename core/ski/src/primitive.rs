//! The operations that Haskell cannot express. `Faultline.Primitive` in the library gives each one's type and meaning.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Primitive {
    IntAdd,
}

impl Primitive {
    /// The primitive that `foreign import prim "name"` refers to.
    pub fn named(name: &str) -> Option<Self> {
        (name == "intAdd").then_some(Self::IntAdd)
    }

    pub fn arity(self) -> usize {
        2
    }
}
