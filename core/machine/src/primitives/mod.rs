//! The primitives, as `Faultline.Primitive` describes them.
//!
//! Invariant: each checks the sort of its arguments, and pays for anything large before doing it.

mod array;
mod character;
mod floating;
mod integer;
mod reflect;

use faultline_ski::{Primitive, Scalar};

use crate::value::{Value, kind};
use crate::{Machine, Stop};

impl Machine {
    /// The strict arguments are evaluated.
    pub(crate) fn primitive(&mut self, primitive: Primitive, arguments: &[Value]) -> Result<Value, Stop> {
        use Primitive::*;
        let (a, b) = (arguments[0], arguments[arguments.len().min(2) - 1]);
        match primitive {
            Emit => self.emit(a, b),
            NewSlots | ReadSlot | WriteSlot | CopySlots | IndexSlots | SlotCount | SameSlots => {
                self.array_primitive(primitive, arguments)
            }
            Sort => Ok(Value::small(reflect::sort(a) as i64)),
            ConstructorTag | ConstructorSiblings | ConstructorFields => self.structure(primitive, a),
            ConstructorName | ConstructorTypeName | ConstructorFieldNames | ConstructorPrecedence => {
                self.declaration(primitive, a)
            }
            Rebuild => self.rebuild(a, b, arguments[2]),
            CharCategory => Ok(Value::small(character::category(self.char(a)?))),
            CharToUpper => Ok(Value::new(kind::CHAR, character::upper(self.char(a)?))),
            CharToLower => Ok(Value::new(kind::CHAR, character::lower(self.char(a)?))),
            CharToTitle => Ok(Value::new(kind::CHAR, character::title(self.char(a)?))),
            IntegerShow => self.show_integer(a, b),
            IntegerToDouble | RatioToDouble | RatioToFloat | DoubleEncode => self.round_to_floating(primitive, a, b),
            FloatToDouble | FloatDigits => self.float_primitive(primitive, a),
            _ if primitive.on_chars(0, 0).is_some() => {
                let result = primitive.on_chars(self.char(a)?, self.char(b)?);
                Ok(self.heap.scalar(result.unwrap_or(Scalar::Bool(false))))
            }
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
