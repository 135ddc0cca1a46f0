//! Identifiers shared by every stage of the compiler.
//!
//! Invariant: an id is a module and an index in it. Library modules get their numbers when the project is built, and
//! the user's modules follow them, so a snapshot loads without relocation.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ModuleId(pub u16);

impl ModuleId {
    /// The module of the types that syntax and the machine know: lists, tuples, `Bool` and the primitive types.
    pub const BUILTIN: Self = Self(0);
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name {
            pub module: ModuleId,
            pub index: u32,
        }

        impl $name {
            pub const fn new(module: ModuleId, index: usize) -> Self {
                Self { module, index: index as u32 }
            }
        }
    )*};
}

ids! {
    /// A top-level value: a definition, a method, a field selector or an instance's dictionary.
    GlobalId,
    /// A data constructor. The constructors of one type have consecutive indices, in declaration order.
    ConId,
    /// A type constructor or synonym.
    TypeId,
    ClassId,
}

/// The most components a tuple may have, as in GHC 9.0.
pub const LARGEST_TUPLE: usize = 62;

impl ConId {
    pub const FALSE: Self = Self::new(ModuleId::BUILTIN, 0);
    pub const TRUE: Self = Self::new(ModuleId::BUILTIN, 1);
    pub const NIL: Self = Self::new(ModuleId::BUILTIN, 2);
    pub const CONS: Self = Self::new(ModuleId::BUILTIN, 3);
    pub const LT: Self = Self::new(ModuleId::BUILTIN, 4);
    pub const EQ: Self = Self::new(ModuleId::BUILTIN, 5);
    pub const GT: Self = Self::new(ModuleId::BUILTIN, 6);
    /// `data Done a = Done a`: an effect has happened, and this is its result.
    pub const DONE: Self = Self::new(ModuleId::BUILTIN, 7);
    pub const UNIT: Self = Self::new(ModuleId::BUILTIN, 8);

    /// The tuple constructor of 0, or 2 to [`LARGEST_TUPLE`], components.
    pub const fn tuple(components: usize) -> Self {
        Self::new(ModuleId::BUILTIN, 8 + components.saturating_sub(1))
    }
}

/// A counter of how often one expression was evaluated. Probes are numbered from 0 across a whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProbeId(pub u32);
