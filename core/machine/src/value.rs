//! A value in one word.
//!
//! ```text
//! 63-bit integer                                      1
//! double with a middling exponent, rotated           10
//! address      constructor number, arity           1100
//! address                                    kind  0100    anything else on the heap
//! payload                                    kind   000    immediates, and words that are not values
//! ```
//!
//! Invariant: every word on the heap describes itself, so the collector needs no layouts; and a number has exactly one
//! form, the smallest that holds it.

use faultline_ski::Scalar;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value(pub u64);

/// The low byte of anything but a small number or a constructor.
pub mod kind {
    /// A header and the routed values; or, once the first word is not a header, whatever that word is.
    pub const THUNK: u8 = 0x04;
    /// A header and the routed values.
    pub const CLOSURE: u8 = 0x14;
    /// A header, a function, and too few arguments.
    pub const PARTIAL: u8 = 0x24;
    /// The length, then the elements.
    pub const ARRAY: u8 = 0x34;
    /// 63 bits on the heap, and the lowest in the pointer.
    pub const WIDE_INT: u8 = 0x44;
    pub const WIDE_DOUBLE: u8 = 0x54;

    /// In an instruction: the value in this slot of the frame.
    pub const SLOT: u8 = 0x00;
    pub const CHAR: u8 = 0x08;
    pub const FLOAT: u8 = 0x18;
    /// A function that is routed nothing.
    pub const FUNCTION: u8 = 0x28;
    /// An index into the heap's big integers.
    pub const BIG: u8 = 0x38;
    /// A function's number, and how many words follow.
    pub const HEADER: u8 = 0x48;
    /// During a collection: the object's new address.
    pub const MOVED: u8 = 0x58;
    /// A number that only whoever watches the run can read.
    pub const MARK: u8 = 0x68;
}

/// A constructor's number and arity: the low half of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u32);

impl Shape {
    pub const MOST_FIELDS: usize = (1 << 10) - 1;
    pub const MOST_CONSTRUCTORS: usize = 1 << 18;

    // The built-in types are numbered first, in the order of their ids.
    pub const FALSE: Self = Self::new(0, 0);
    pub const TRUE: Self = Self::new(1, 0);
    pub const NIL: Self = Self::new(2, 0);
    pub const CONS: Self = Self::new(3, 2);
    pub const EQ: Self = Self::new(5, 0);
    pub const DONE: Self = Self::new(7, 1);
    pub const UNIT: Self = Self::new(8, 0);
    pub const PAIR: Self = Self::new(9, 2);

    pub const fn new(number: u32, arity: u32) -> Self {
        Self(number << 14 | arity << 4 | 0b1100)
    }

    pub const fn number(self) -> u32 {
        self.0 >> 14
    }

    pub const fn arity(self) -> usize {
        (self.0 as usize >> 4) & Self::MOST_FIELDS
    }

    pub const fn at(self, address: usize) -> Value {
        Value((address as u64) << 32 | self.0 as u64)
    }
}

/// Adding this makes bits 61 and 60 read `10` for zero, infinity, and sizes from about 1e-38 to 1e38.
const DOUBLE_BIAS: u64 = 5 << 59;

impl Value {
    pub const NIL: Self = Shape::NIL.at(0);
    pub const UNIT: Self = Shape::UNIT.at(0);
    pub const TRUE: Self = Shape::TRUE.at(0);

    pub const fn new(kind: u8, payload: u32) -> Self {
        Self((payload as u64) << 32 | kind as u64)
    }

    pub const fn header(function: u32, size: usize) -> Self {
        Self(Self::new(kind::HEADER, function).0 | (size as u64) << 8)
    }

    /// Drops the top bit.
    pub const fn small(number: i64) -> Self {
        Self((number as u64) << 1 | 1)
    }

    pub const fn bool(truth: bool) -> Self {
        if truth { Shape::TRUE.at(0) } else { Shape::FALSE.at(0) }
    }

    /// The value, unless it needs the heap.
    #[inline(always)]
    pub fn immediate(scalar: Scalar) -> Option<Self> {
        match scalar {
            Scalar::Int(number) => Some(Self(number.checked_add(number)? as u64 | 1)),
            Scalar::Double(number) => {
                Some(Self(number.to_bits().wrapping_add(DOUBLE_BIAS).rotate_left(4))).filter(|value| value.is_double())
            }
            Scalar::Char(character) => Some(Self::new(kind::CHAR, character)),
            Scalar::Bool(truth) => Some(Self::bool(truth)),
            Scalar::Ordering(order) => Some(Shape::new(Shape::EQ.number().wrapping_add(order as u32), 0).at(0)),
        }
    }

    pub const fn kind(self) -> u8 {
        self.0 as u8
    }

    pub const fn payload(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub const fn address(self) -> usize {
        self.payload() as usize
    }

    pub const fn with_address(self, address: usize) -> Self {
        Shape(self.0 as u32).at(address)
    }

    /// Of a header: how many words follow it. Of a wide number: its lowest bit.
    pub const fn size(self) -> usize {
        (self.0 as u32 >> 8) as usize
    }

    pub const fn is_small(self) -> bool {
        self.0 & 1 == 1
    }

    pub const fn as_small(self) -> i64 {
        self.0 as i64 >> 1
    }

    pub const fn is_double(self) -> bool {
        self.0 & 3 == 2
    }

    pub const fn as_double(self) -> f64 {
        f64::from_bits(self.0.rotate_right(4).wrapping_sub(DOUBLE_BIAS))
    }

    pub const fn is_thunk(self) -> bool {
        self.kind() == kind::THUNK
    }

    pub const fn is_constructor(self) -> bool {
        self.0 & 0b1111 == 0b1100
    }

    /// Meaningful for a constructor, and otherwise equal to no constructor's.
    pub const fn shape(self) -> Shape {
        Shape(self.0 as u32)
    }

    /// Constructors without fields point to address 0, which is never used.
    pub const fn is_pointer(self) -> bool {
        self.0 & 0b111 == 0b100
    }
}
