//! The lazy combinator reducer: linked on demand, collected, budgeted, and with a stack of its own.
//!
//! Invariant: what a run does depends only on its code, limits and input, and on the runs since the last reset. It does
//! not depend on the platform, on what is already linked, or on where the run is paused. Every value says what sort it
//! is, so ill-typed code gets a [`Stop::Fault`] and nothing worse.

mod constants;
mod control;
mod heap;
mod inspect;
mod instruction;
mod link;
mod machine;
mod observer;
mod primitives;
mod reduce;
mod roots;
mod stack;
mod value;

use faultline_ids::GlobalId;

pub use inspect::{Look, Reference};
pub use machine::Machine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Global(GlobalId),
    Int(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// A unit is about one call or one thunk.
    pub work: u64,
    pub stack_bytes: usize,
    /// Of live data. Collecting it takes up to as much again.
    pub heap_bytes: usize,
    /// Over all channels.
    pub output_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The fuel is used up.
    Paused,
    /// The input is used up and not closed.
    NeedsInput,
    /// The program sent this signal, and goes on when resumed.
    Signalled(i64),
    Finished,
    Stopped(Stop),
}

/// Why a run ended early. Haskell cannot catch these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The run can go on after [`Machine::allow_work`].
    OutOfWork,
    StackOverflow,
    HeapOverflow,
    OutputLimit,
    /// A thunk needs its own value.
    Loop,
    Uncaught,
    Halted(u32),
    /// A bad operation in untyped code, in words for its author.
    Fault(String),
}
