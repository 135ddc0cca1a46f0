//! Whole numbers that are too large for the reducer's own arithmetic.

use std::borrow::Cow;

use faultline_ski::{Primitive, Scalar};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use crate::value::Value;
use crate::{Machine, Stop};

/// One operation cannot be paused, and on larger numbers than this it would take minutes. It is 20 million digits.
const MOST_WORDS: u64 = 1 << 20;
/// What any operation on big numbers costs besides, in words.
const OVERHEAD: u64 = 48;

impl Machine {
    pub(super) fn big(&self, value: Value) -> Result<Cow<'_, BigInt>, Stop> {
        self.heap.as_integer(value).ok_or_else(|| self.wrong_sort("a whole number", value))
    }

    pub(super) fn length(&self, value: Value) -> Result<u64, Stop> {
        Ok(if value.is_small() { 1 } else { self.big(value)?.bits() / 64 + 1 })
    }

    pub(super) fn charge_big(&mut self, steps: u64, result_words: u64) -> Result<(), Stop> {
        if result_words > MOST_WORDS { Err(Stop::HeapOverflow) } else { self.charge(OVERHEAD + steps, result_words) }
    }

    pub(super) fn integer_primitive(&mut self, primitive: Primitive, a: Value, b: Value) -> Result<Value, Stop> {
        use Primitive::*;
        if let (IntegerGcd, true, true) = (primitive, a.is_small(), b.is_small()) {
            return Ok(self.heap.scalar(Scalar::Int(a.as_small().gcd(&b.as_small()))));
        }
        let (m, n) = (self.length(a)?, self.length(b)?);
        let (steps, size) = match primitive {
            IntQuot | IntRem | IntDiv | IntMod | IntegerQuot | IntegerRem | IntegerDiv | IntegerMod
                if b == Value::small(0) =>
            {
                return Err(Stop::Fault("a number is divided by zero".into()));
            }
            IntegerMultiply => (multiplication(m, n), m + n),
            IntegerQuot | IntegerRem | IntegerDiv | IntegerMod => (m + 4 * multiplication(m.saturating_sub(n), n), m),
            IntegerGcd => (4 * multiplication(m, n) + 64 * m.min(n) * m.min(n), m),
            IntegerShift if a == Value::small(0) => return Ok(a),
            IntegerShift => {
                let size = m + self.int(b)?.max(0) as u64 / 64;
                (size, size)
            }
            IntegerBitLength | IntegerToInt => (0, 0),
            _ => (m.max(n), m.max(n)),
        };
        self.charge_big(steps, size)?;
        let (x, y) = (self.big(a)?, self.big(b)?);
        let (x, y) = (&*x, &*y);
        let result = match primitive {
            IntegerAdd => x + y,
            IntegerSubtract => x - y,
            IntegerMultiply => x * y,
            IntegerAnd => x & y,
            IntegerOr => x | y,
            IntegerXor => x ^ y,
            IntegerQuot => x / y,
            IntegerRem => x % y,
            IntegerDiv => x.div_floor(y),
            IntegerMod => x.mod_floor(y),
            IntegerGcd => gcd(x.abs(), y.abs()),
            IntegerShift if y.is_negative() => x >> self.int(b)?.unsigned_abs().min(x.bits()),
            IntegerShift => x << self.int(b)?,
            IntegerBitLength => x.bits().into(),
            IntegerPopCount => x.magnitude().count_ones().into(),
            IntegerToInt => {
                let low = x.iter_u64_digits().next().unwrap_or(0) as i64;
                (if x.is_negative() { low.wrapping_neg() } else { low }).into()
            }
            IntegerEqual => return Ok(Value::bool(x == y)),
            IntegerLess => return Ok(Value::bool(x < y)),
            IntegerLessOrEqual => return Ok(Value::bool(x <= y)),
            IntegerCompare => {
                let order = x.cmp(y);
                return Ok(self.heap.scalar(Scalar::Ordering(order)));
            }
            _ => return Err(Stop::Fault("a number is too large for an `Int`".into())),
        };
        Ok(self.heap.integer(result))
    }

    pub(super) fn show_integer(&mut self, number: Value, rest: Value) -> Result<Value, Stop> {
        /// Each word of a number is at most 20 digits, of two words each.
        const WORDS_OF_TEXT: u64 = 40;
        let length = self.length(number)?;
        self.charge(WORDS_OF_TEXT * length + 8 * multiplication(length, length), WORDS_OF_TEXT * length)?;
        let text = match self.heap.as_int(number) {
            Some(number) => number.to_string(),
            None => self.big(number)?.to_string(),
        };
        Ok(self.heap.string(&text, rest))
    }
}

/// About how many steps it takes to multiply numbers of these lengths: quadratic when short, and less when long.
pub fn multiplication(m: u64, n: u64) -> u64 {
    let (short, long) = (m.min(n), m.max(n));
    long * short.min(8 * short.isqrt())
}

/// The library's algorithm removes a bit at a time, so numbers of very different sizes are divided first.
fn gcd(a: BigInt, b: BigInt) -> BigInt {
    let (small, large) = if a < b { (a, b) } else { (b, a) };
    if small == BigInt::ZERO { large } else { small.gcd(&(large % &small)) }
}
