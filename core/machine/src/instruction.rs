//! Combinators, flattened for the reducer. A combinator's vector is a frame of slots on the stack.
//!
//! Invariant: `top` is the frame's first free slot, and so is a `to` that has no `top` beside it. An instruction that
//! finds a thunk where it needs a value evaluates the thunk above `top`, and then runs again. Branches go forwards, and
//! only a `Jump` lowers `top` past a slot that was in use at a call; [`crate::roots`] relies on both.

use std::sync::Arc;

use faultline_ids::{GlobalId, ProbeId};
use faultline_ski::{Primitive, Scalar};
use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use crate::value::{Shape, Value, kind};

pub type Slot = u32;
/// An index into the program's code.
pub type Label = u32;
/// An index into the program's functions.
pub type FunctionId = u32;

/// A slot, or a value that is not on the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand(pub Value);

impl Operand {
    pub const fn slot(slot: Slot) -> Self {
        Self(Value::new(kind::SLOT, slot))
    }

    pub const fn as_slot(self) -> Option<Slot> {
        if self.0.kind() == kind::SLOT { Some(self.0.payload()) } else { None }
    }
}

/// Assignments to slots, made in order.
pub type Moves = Box<[(Slot, Operand)]>;

/// A primitive on two operands, or on one given twice. `to` is the frame's first free slot.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub primitive: Primitive,
    pub to: Slot,
    pub a: Operand,
    pub b: Operand,
}

impl Operation {
    pub fn new(primitive: Primitive, to: Slot, operands: &[Operand]) -> Self {
        Self { primitive, to, a: operands[0], b: operands[operands.len() - 1] }
    }
}

/// A constant that lives on the heap.
#[derive(Debug)]
pub enum Literal {
    Scalar(Scalar),
    Big(BigInt),
    String(Arc<[u32]>),
}

#[derive(Debug)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Instruction {
    Move { to: Slot, from: Operand },
    /// A top-level constant's thunk, made on first use.
    Global { to: Slot, function: FunctionId },
    Literal { to: Slot, literal: Box<Literal> },
    Construct { to: Slot, shape: Shape, fields: Box<[Operand]> },
    Pair { to: Slot, shape: Shape, fields: [Operand; 2] },
    /// A thunk or a closure. It is in its slot before the routed values are read, so it can be one of them.
    Close { kind: u8, to: Slot, function: FunctionId, routed: Box<[Slot]> },
    /// A pointer to what will be allocated `offset` words from now.
    Foresee { kind: u8, to: Slot, offset: u32 },

    Evaluate { slot: Slot, top: Slot },
    /// Copies the fields to `top`, if the value has this shape.
    Match { slot: Slot, top: Slot, shape: Shape, otherwise: Label },
    /// The same, where any other shape is a fault.
    Unpack { slot: Slot, top: Slot, shape: Shape },
    /// The same, for the constructors numbered from `first`. Goes on to the next instruction for any other value.
    Switch { slot: Slot, top: Slot, first: u32, targets: Box<[Label]> },
    Equals { slot: Slot, top: Slot, value: Value, otherwise: Label },
    /// Goes to the label of an equal value in a table, or else on to the next instruction.
    Search { slot: Slot, top: Slot, table: Box<FxHashMap<Value, Label>> },
    Field { to: Slot, slot: Slot, index: u32 },

    /// The next two are the same, for the commonest primitives on whole numbers.
    Arithmetic(Operation),
    Add(Operation),
    Subtract(Operation),
    /// A comparison, and where to go if it is false. The next two are the same, for whole numbers.
    Test(Label, Operation),
    Less(Label, Operation),
    Equal(Label, Operation),
    /// Any other primitive.
    Perform { primitive: Primitive, to: Slot, arguments: Box<[Operand]> },

    /// Arithmetic, if it needs no evaluation. On success it may skip one instruction.
    Try { skip: bool, otherwise: Label, operation: Operation },
    /// Puts a value that needs no evaluation at `top`, and its fields after it if a shape is asked for.
    TryMatch { top: Slot, otherwise: Label, shape: Option<Shape>, from: Operand },
    /// Moves, and skips one instruction.
    Succeed { to: Slot, from: Operand },

    /// The moves complete `count` arguments above `to`.
    Call { count: u16, to: Slot, function: Operand, moves: Moves },
    /// The moves put `count` arguments at the start of the frame.
    TailCall { count: u16, function: Operand, moves: Moves },
    /// A tail call of the running function, whose routed values, up to `height`, are still in place.
    Again { height: Slot, entry: Label, moves: Moves },
    Return { value: Operand },
    /// No slot from `ceiling` up keeps the value that it had at an earlier call.
    Jump { target: Label, ceiling: Slot },
    /// Does nothing. An exception looks for a call that returns here.
    Guard { handler: Operand },
    Probes(Box<[ProbeId]>),

    /// Stands before a function's code and is never run: its arguments and routed values fill `height` slots.
    Entry { height: Slot },
    /// The code of a global that has not been linked yet.
    Link(GlobalId),
    /// Applies the function that has just been returned to the arguments that wait for it.
    ApplyRest,
    Halt(u32),
    /// A value that is none of the literals of a case without a default.
    Unmatched,
    /// The code of a thunk that is being evaluated.
    Loop,
    Finish,
}

const _: () = assert!(size_of::<Instruction>() <= 32);

/// What fills the first `count` slots: a slot that no move sets is already in place.
fn sources(moves: &Moves, count: Slot) -> impl Iterator<Item = Operand> {
    let in_place = (0..count).filter(|slot| moves.iter().all(|(to, _)| to != slot));
    moves.iter().map(|(_, from)| *from).chain(in_place.map(Operand::slot))
}

impl Instruction {
    pub fn construct(to: Slot, shape: Shape, fields: Vec<Operand>) -> Self {
        match fields[..] {
            [first, second] => Self::Pair { to, shape, fields: [first, second] },
            _ => Self::Construct { to, shape, fields: fields.into() },
        }
    }

    pub fn arithmetic(operation: Operation) -> Self {
        match operation.primitive {
            Primitive::IntAdd | Primitive::IntegerAdd => Self::Add(operation),
            Primitive::IntSubtract | Primitive::IntegerSubtract => Self::Subtract(operation),
            _ => Self::Arithmetic(operation),
        }
    }

    /// Its target is for [`Self::aim`] to set.
    pub fn test(operation: Operation) -> Self {
        match operation.primitive {
            Primitive::IntLess | Primitive::IntegerLess => Self::Less(0, operation),
            Primitive::IntEqual | Primitive::IntegerEqual => Self::Equal(0, operation),
            _ => Self::Test(0, operation),
        }
    }

    /// Calls `visit` with each value that this instruction reads.
    pub fn operands(&self, mut visit: impl FnMut(Operand)) {
        use Instruction::*;
        match self {
            Move { from, .. } | Succeed { from, .. } | TryMatch { from, .. } => visit(*from),
            Return { value: one } | Guard { handler: one } => visit(*one),
            Construct { fields: all, .. } | Perform { arguments: all, .. } => all.iter().copied().for_each(visit),
            Pair { fields, .. } => fields.iter().copied().for_each(visit),
            Close { routed, .. } => routed.iter().copied().map(Operand::slot).for_each(visit),
            Evaluate { slot, .. }
            | Match { slot, .. }
            | Unpack { slot, .. }
            | Switch { slot, .. }
            | Equals { slot, .. }
            | Search { slot, .. }
            | Field { slot, .. } => visit(Operand::slot(*slot)),
            Arithmetic(operation)
            | Add(operation)
            | Subtract(operation)
            | Try { operation, .. }
            | Test(_, operation)
            | Less(_, operation)
            | Equal(_, operation) => [operation.a, operation.b].into_iter().for_each(visit),
            Call { function, moves, .. } => moves.iter().map(|(_, from)| *from).chain([*function]).for_each(visit),
            TailCall { count, function, moves } => sources(moves, (*count).into()).chain([*function]).for_each(visit),
            Again { height, moves, .. } => sources(moves, *height).for_each(visit),
            Global { .. } | Literal { .. } | Foresee { .. } | Jump { .. } | Probes(_) | Entry { .. } => {}
            Link(_) | ApplyRest | Halt(_) | Unmatched | Loop | Finish => {}
        }
    }

    /// Calls `visit` with each instruction that may run after this one, which is at `here`.
    pub fn successors(&self, here: Label, mut visit: impl FnMut(Label)) {
        use Instruction::*;
        match self {
            TailCall { .. }
            | Again { .. }
            | Return { .. }
            | Link(_)
            | ApplyRest
            | Halt(_)
            | Unmatched
            | Loop
            | Finish => return,
            Perform { primitive: Primitive::Throw, .. } => return,
            Jump { target, .. } => return visit(*target),
            Switch { targets, .. } => targets.iter().for_each(|target| visit(*target)),
            Search { table, .. } => table.iter().for_each(|(_, target)| visit(*target)),
            Match { otherwise, .. }
            | Equals { otherwise, .. }
            | Test(otherwise, _)
            | Less(otherwise, _)
            | Equal(otherwise, _) => visit(*otherwise),
            // The other speculative instructions lead only to where the next instruction does.
            _ => {}
        }
        visit(here + 1);
    }

    /// Points a branch at its target, once that is known.
    pub fn aim(&mut self, label: Label) {
        use Instruction::*;
        match self {
            Match { otherwise, .. }
            | Equals { otherwise, .. }
            | Test(otherwise, _)
            | Less(otherwise, _)
            | Equal(otherwise, _) => *otherwise = label,
            Try { otherwise, .. } | TryMatch { otherwise, .. } | Jump { target: otherwise, .. } => *otherwise = label,
            _ => unreachable!("only a branch has a target"),
        }
    }
}
