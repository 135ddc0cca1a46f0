//! The primitives that take constant time, for both constant folding and the machine.
//!
//! Invariant: `None` means that the answer is not that simple: the operands are of another sort, the divisor is zero,
//! or an `Integer` needs more than 64 bits. A primitive of one argument ignores the second.

use std::cmp::Ordering;

use crate::Primitive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Int(i64),
    Double(f64),
    Char(u32),
    Bool(bool),
    Ordering(Ordering),
}

impl Primitive {
    #[inline(always)]
    pub fn on_ints(self, a: i64, b: i64) -> Option<Scalar> {
        use Primitive::*;
        Some(Scalar::Int(match self {
            IntAdd => a.wrapping_add(b),
            IntSubtract => a.wrapping_sub(b),
            IntMultiply => a.wrapping_mul(b),
            IntegerAdd => a.checked_add(b)?,
            IntegerSubtract => a.checked_sub(b)?,
            IntegerMultiply => a.checked_mul(b)?,
            IntAnd | IntegerAnd => a & b,
            IntOr | IntegerOr => a | b,
            IntXor | IntegerXor => a ^ b,
            IntQuot | IntDiv if b == -1 => a.wrapping_neg(),
            IntQuot | IntegerQuot => a.checked_div(b)?,
            IntDiv | IntegerDiv => a.checked_div(b)? - i64::from(a % b != 0 && (a ^ b) < 0),
            IntRem | IntegerRem | IntMod | IntegerMod if b == 0 => return None,
            IntRem | IntegerRem => a.wrapping_rem(b),
            IntMod | IntegerMod => match a.wrapping_rem(b) {
                remainder if remainder != 0 && (remainder ^ b) < 0 => remainder + b,
                remainder => remainder,
            },
            IntShiftLeft => a.wrapping_shl(b as u32),
            IntShiftRight => a.wrapping_shr(b as u32),
            IntShiftRightLogical => (a as u64).wrapping_shr(b as u32) as i64,
            IntPopCount => a.count_ones().into(),
            IntLeadingZeros => a.leading_zeros().into(),
            IntTrailingZeros => a.trailing_zeros().into(),
            IntegerToInt => a,
            IntEqual | IntegerEqual => return Some(Scalar::Bool(a == b)),
            IntLess | IntegerLess => return Some(Scalar::Bool(a < b)),
            IntLessOrEqual | IntegerLessOrEqual => return Some(Scalar::Bool(a <= b)),
            IntCompare | IntegerCompare => return Some(Scalar::Ordering(a.cmp(&b))),
            IntegerToDouble => return Some(Scalar::Double(a as f64)),
            IntToChar => return Some(Scalar::Char(a as u32)),
            _ => return None,
        }))
    }

    #[inline(always)]
    pub fn on_doubles(self, a: f64, b: f64) -> Option<Scalar> {
        use Primitive::*;
        Some(Scalar::Double(match self {
            DoubleAdd => a + b,
            DoubleSubtract => a - b,
            DoubleMultiply => a * b,
            DoubleDivide => a / b,
            DoubleNegate => -a,
            DoubleAbs => a.abs(),
            DoubleSqrt => a.sqrt(),
            DoubleEqual => return Some(Scalar::Bool(a == b)),
            DoubleLess => return Some(Scalar::Bool(a < b)),
            DoubleLessOrEqual => return Some(Scalar::Bool(a <= b)),
            _ => return None,
        }))
    }

    #[inline(always)]
    pub fn on_chars(self, a: u32, b: u32) -> Option<Scalar> {
        Some(match self {
            Self::CharEqual => Scalar::Bool(a == b),
            Self::CharLess => Scalar::Bool(a < b),
            Self::CharLessOrEqual => Scalar::Bool(a <= b),
            Self::CharToInt => Scalar::Int(a.into()),
            _ => return None,
        })
    }

    fn on_ones(self) -> Option<Scalar> {
        self.on_ints(1, 1).or(self.on_doubles(1.0, 1.0)).or(self.on_chars(1, 1))
    }

    /// Whether it is one of the primitives above.
    pub fn is_arithmetic(self) -> bool {
        self.on_ones().is_some()
    }

    /// Whether it is one of those that give a `Bool`.
    pub fn is_comparison(self) -> bool {
        matches!(self.on_ones(), Some(Scalar::Bool(_)))
    }
}
