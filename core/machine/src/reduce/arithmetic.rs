//! Arithmetic in the inner loop: first on immediate values, and only if that fails on thunks and 64-bit numbers.

use faultline_ski::Primitive;

use super::{Exit, Flow, Reducer, evaluated};
use crate::heap::Heap;
use crate::instruction::{Label, Operand, Operation};
use crate::value::{Value, kind};

#[inline(always)]
pub fn small(primitive: Primitive, a: Value, b: Value) -> Option<Value> {
    if a.is_small() && b.is_small() { Value::immediate(primitive.on_ints(a.as_small(), b.as_small())?) } else { None }
}

/// The result, if the operands and it are all immediate.
#[inline(always)]
pub fn immediate(primitive: Primitive, a: Value, b: Value) -> Option<Value> {
    if a.is_double() && b.is_double() {
        Value::immediate(primitive.on_doubles(a.as_double(), b.as_double())?)
    } else if a.kind() == kind::CHAR && b.kind() == kind::CHAR {
        Value::immediate(primitive.on_chars(a.payload(), b.payload())?)
    } else {
        small(primitive, a, b)
    }
}

/// The result, if the operands are evaluated, of the right sort, and like it within 64 bits.
#[inline(never)]
pub fn any_size(heap: &mut Heap, primitive: Primitive, a: Value, b: Value) -> Option<Value> {
    let result = match (heap.as_int(a), heap.as_double(a)) {
        (Some(a), _) => primitive.on_ints(a, heap.as_int(b)?),
        (_, Some(a)) => primitive.on_doubles(a, heap.as_double(b)?),
        _ if a.kind() == kind::CHAR && b.kind() == kind::CHAR => primitive.on_chars(a.payload(), b.payload()),
        _ => None,
    }?;
    Some(Value::immediate(result).unwrap_or_else(|| heap.scalar(result)))
}

impl Reducer<'_, '_> {
    #[inline(always)]
    pub(super) fn store(&mut self, operation: &Operation, result: Option<Value>) -> Flow {
        if let Some(value) = self.settle(operation, result)? {
            self.set(operation.to, value);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn test(&mut self, operation: &Operation, result: Option<Value>, otherwise: Label) -> Flow {
        if let Some(value) = self.settle(operation, result)? {
            self.branch(value == Value::TRUE, otherwise);
        }
        Ok(())
    }

    /// The result, or nothing if the instruction will run again because an operand was a thunk.
    #[inline(always)]
    fn settle(&mut self, operation: &Operation, result: Option<Value>) -> Result<Option<Value>, Exit> {
        if result.is_some() {
            return Ok(result);
        }
        std::hint::cold_path();
        let (a, b) = (self.read(operation.a), self.read(operation.b));
        if !a.is_thunk() && !b.is_thunk() {
            return any_size(self.heap, operation.primitive, a, b).ok_or(Exit::Instruction).map(Some);
        }
        let Operand(slot) = if a.is_thunk() { operation.a } else { operation.b };
        evaluated!(self, slot.payload(), operation.to, return Ok(None));
        self.go(self.label() - 1);
        Ok(None)
    }
}
