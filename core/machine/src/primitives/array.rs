//! Mutable arrays.

use std::ops::Range;

use faultline_ski::Primitive;

use crate::value::{Value, kind};
use crate::{Machine, Stop};

impl Machine {
    pub(super) fn array_primitive(&mut self, primitive: Primitive, arguments: &[Value]) -> Result<Value, Stop> {
        let result = match (primitive, arguments) {
            (Primitive::SlotCount, &[array]) => return Ok(Value::small(self.elements(array)?.len() as i64)),
            (Primitive::SameSlots, &[a, b]) => return Ok(Value::bool(self.elements(a)? == self.elements(b)?)),
            (Primitive::IndexSlots, &[array, index]) => return Ok(self.heap.words[self.part(array, index, 1)?.start]),
            (Primitive::ReadSlot, &[array, index, _]) => self.heap.words[self.part(array, index, 1)?.start],
            (Primitive::NewSlots, &[length, element, _]) => self.new_array(length, element)?,
            (Primitive::WriteSlot, &[array, index, element, _]) => {
                self.heap.write(self.part(array, index, 1)?.start, element);
                Value::UNIT
            }
            (Primitive::CopySlots, &[source, from, target, to, count, _]) => {
                let count = self.int(count)?;
                let (source, target) = (self.part(source, from, count)?, self.part(target, to, count)?);
                self.charge(2 * count as u64, 0)?;
                let elements = self.heap.words[source].to_vec();
                target.zip(elements).for_each(|(address, element)| self.heap.write(address, element));
                Value::UNIT
            }
            _ => unreachable!("{primitive:?} is saturated, and about arrays"),
        };
        Ok(self.done(result))
    }

    fn new_array(&mut self, length: Value, element: Value) -> Result<Value, Stop> {
        let length = u64::try_from(self.int(length)?).map_err(|_| Stop::Fault("an array's size is negative".into()))?;
        self.charge(length, length)?;
        let address = self.heap.words.len();
        self.heap.words.push(Value::small(length as i64));
        self.heap.words.resize(address + 1 + length as usize, element);
        Ok(Value::new(kind::ARRAY, address as u32))
    }

    /// The addresses of an array's elements.
    fn elements(&self, array: Value) -> Result<Range<usize>, Stop> {
        if array.kind() != kind::ARRAY {
            return Err(self.wrong_sort("an array", array));
        }
        let start = array.address() + 1;
        Ok(start..start + self.heap.words[array.address()].as_small() as usize)
    }

    /// The addresses of `count` elements from `index`.
    fn part(&self, array: Value, index: Value, count: i64) -> Result<Range<usize>, Stop> {
        let (elements, index) = (self.elements(array)?, self.int(index)?);
        if index < 0 || count < 0 || index.saturating_add(count) > elements.len() as i64 {
            return Err(Stop::Fault(format!("index {index} is outside an array of {} elements", elements.len())));
        }
        let start = elements.start + index as usize;
        Ok(start..start + count as usize)
    }
}
