//! Mutable arrays.

use std::ops::Range;

use crate::heap::Heap;
use crate::value::{Value, kind};
use crate::{Machine, Stop};

impl Heap {
    #[inline]
    pub(super) fn length(&self, array: Value) -> Option<i64> {
        (array.kind() == kind::ARRAY).then(|| self.words[array.address()].as_small())
    }

    /// The addresses of `count` elements from `index`, if the array has them.
    #[inline]
    pub(super) fn elements(&self, array: Value, index: i64, count: i64) -> Option<Range<usize>> {
        let is_inside = index >= 0 && count >= 0 && index <= self.length(array)? - count;
        is_inside.then(|| array.address() + 1 + index as usize).map(|start| start..start + count as usize)
    }
}

impl Machine {
    pub(super) fn new_array(&mut self, length: Value, element: Value) -> Result<Value, Stop> {
        let length = u64::try_from(self.int(length)?).map_err(|_| Stop::Fault("an array's size is negative".into()))?;
        self.charge(length, length)?;
        let address = self.heap.words.len();
        self.heap.words.push(Value::small(length as i64));
        self.heap.words.resize(address + 1 + length as usize, element);
        Ok(self.done(Value::new(kind::ARRAY, address as u32)))
    }

    pub(super) fn copy_array(&mut self, arguments: &[Value]) -> Result<Value, Stop> {
        let count = self.int(arguments[4])?;
        let part =
            |array, index| self.heap.elements(array, self.int(index)?, count).ok_or_else(|| self.bad_access(array));
        let (source, target) = (part(arguments[0], arguments[1])?, part(arguments[2], arguments[3])?);
        self.charge(2 * count as u64, 0)?;
        let elements = self.heap.words[source].to_vec();
        target.zip(elements).for_each(|(address, element)| self.heap.write(address, element));
        Ok(self.done(Value::UNIT))
    }

    pub(super) fn bad_access(&self, array: Value) -> Stop {
        match self.heap.length(array) {
            Some(length) => Stop::Fault(format!("an index is outside an array of {length} elements")),
            None => self.wrong_sort("an array", array),
        }
    }
}
