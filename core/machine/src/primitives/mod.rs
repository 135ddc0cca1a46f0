//! The primitives, as `Faultline.Primitive` describes them.
//!
//! Invariant: each checks the sort of its arguments, and pays for anything large before doing it.

mod array;
mod character;
mod elementary;
mod floating;
mod integer;
mod reflect;

use faultline_ski::Primitive;
use faultline_ski::term::Constructor;

use crate::heap::Heap;
use crate::value::{Shape, Value, kind};
use crate::{Machine, Stop};
pub use reflect::{Sort, sort};

/// The primitives that the reducer performs without leaving its loop. Nothing, for any other or for bad arguments.
#[inline(never)]
pub fn momentary(
    heap: &mut Heap,
    constructors: &[Constructor],
    primitive: Primitive,
    [a, b, c]: [Value; 3],
) -> Option<Value> {
    let element = |heap: &Heap| Some(heap.elements(a, heap.as_int(b)?, 1)?.start);
    let character = || (a.kind() == kind::CHAR).then_some(a.payload());
    Some(match primitive {
        Primitive::IndexSlots => heap.words[element(heap)?],
        Primitive::ReadSlot => heap.construct(Shape::DONE, &[heap.words[element(heap)?]]),
        Primitive::WriteSlot => {
            heap.write(element(heap)?, c);
            heap.construct(Shape::DONE, &[Value::UNIT])
        }
        Primitive::SlotCount => Value::small(heap.length(a)?),
        Primitive::ConstructorTag if a.is_constructor() => {
            Value::small(constructors[a.shape().number() as usize].tag.into())
        }
        Primitive::CharCategory => Value::small(character::category(character()?)),
        Primitive::CharToUpper => Value::new(kind::CHAR, character::upper(character()?)),
        Primitive::CharToLower => Value::new(kind::CHAR, character::lower(character()?)),
        Primitive::CharToTitle => Value::new(kind::CHAR, character::title(character()?)),
        Primitive::Sort => Value::small(reflect::sort(a) as i64),
        _ => return None,
    })
}

impl Machine {
    /// Performs, or explains, what the reducer could not. The strict arguments are evaluated.
    pub(crate) fn primitive(&mut self, primitive: Primitive, arguments: &[Value]) -> Result<Value, Stop> {
        use Primitive::*;
        let (a, b) = (arguments[0], arguments[arguments.len().min(2) - 1]);
        match primitive {
            Emit => self.emit(a, b),
            NewSlots => self.new_array(a, b),
            CopySlots => self.copy_array(arguments),
            SameSlots if a.kind() == kind::ARRAY => Ok(Value::bool(a == b)),
            ReadSlot | WriteSlot | IndexSlots | SlotCount | SameSlots => Err(self.bad_access(a)),
            ConstructorTag | ConstructorSiblings | ConstructorFields => self.structure(primitive, a),
            ConstructorName | ConstructorTypeName | ConstructorFieldNames | ConstructorPrecedence => {
                self.declaration(primitive, a)
            }
            Rebuild => self.rebuild(a, b, arguments[2]),
            CharCategory | CharToUpper | CharToLower | CharToTitle | CharToInt | CharEqual | CharLess
            | CharLessOrEqual => Err(self.wrong_sort("a character", if a.kind() == kind::CHAR { b } else { a })),
            IntegerShow => self.show_integer(a, b),
            IntegerToDouble | RatioToDouble | RatioToFloat | DoubleEncode => self.round_to_floating(primitive, a, b),
            FloatToDouble | FloatDigits => self.float_primitive(primitive, a),
            _ if primitive.takes_doubles() => self.double_primitive(primitive, a, b),
            _ => self.integer_primitive(primitive, a, b),
        }
    }

    fn emit(&mut self, channel: Value, character: Value) -> Result<Value, Stop> {
        let character = char::from_u32(self.char(character)?).unwrap_or(char::REPLACEMENT_CHARACTER);
        let channel = usize::try_from(self.int(channel)?).ok().and_then(|channel| self.output.get_mut(channel));
        let channel = channel.ok_or_else(|| Stop::Fault("there is no such output channel".into()))?;
        self.written = self.written.saturating_add(character.len_utf8());
        if self.written > self.limits.output_bytes {
            return Err(Stop::OutputLimit);
        }
        channel.push(character);
        Ok(self.done(Value::UNIT))
    }

    pub(crate) fn int(&self, value: Value) -> Result<i64, Stop> {
        self.heap.as_int(value).ok_or_else(|| match value.kind() {
            kind::BIG => Stop::Fault("a number is too large for an `Int`".into()),
            _ => self.wrong_sort("a whole number", value),
        })
    }

    fn char(&self, value: Value) -> Result<u32, Stop> {
        if value.kind() == kind::CHAR { Ok(value.payload()) } else { Err(self.wrong_sort("a character", value)) }
    }
}
