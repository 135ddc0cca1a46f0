//! The operations that Haskell cannot express. `Faultline.Primitive` in the library gives each one's type and meaning.
//!
//! Invariant: the arguments that a primitive evaluates come before those it leaves alone.

use serde::{Deserialize, Serialize};

macro_rules! primitives {
    ($(($arity:literal, $strict:literal): $($name:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Primitive {
            $($($name,)*)*
        }

        impl Primitive {
            /// Every primitive, with its name in upper camel case.
            const TABLE: &[(Self, &str)] = &[$($((Self::$name, stringify!($name)),)*)*];

            pub fn arity(self) -> usize {
                match self {
                    $($(Self::$name)|* => $arity,)*
                }
            }

            /// How many leading arguments it evaluates, left to right, before it does anything else.
            pub fn strict_arguments(self) -> usize {
                match self {
                    $($(Self::$name)|* => $strict,)*
                }
            }
        }
    };
}

// Grouped by (arity, strict arguments).
primitives! {
    (0, 0): World;
    (1, 0): Throw ReadChar;
    (1, 1): Coerce IntPopCount IntLeadingZeros IntTrailingZeros IntegerBitLength IntegerPopCount IntegerToInt
        DoubleNegate DoubleAbs DoubleSqrt DoubleExp DoubleLog DoubleSin DoubleCos DoubleTan DoubleAsin DoubleAcos
        DoubleAtan DoubleSinh DoubleCosh DoubleTanh DoubleAsinh DoubleAcosh DoubleAtanh DoubleTruncate DoubleFloor
        DoubleCeiling DoubleRound IntegerToDouble DoubleDecode DoubleDigits FloatToDouble DoubleToFloat FloatDigits
        CharToInt IntToChar CharCategory CharToUpper CharToLower CharToTitle SlotCount ConstructorTag Sort
        ConstructorName ConstructorTypeName ConstructorFields ConstructorFieldNames ConstructorPrecedence
        ConstructorSiblings;
    (2, 0): NewThread;
    (2, 1): Seq SwitchThread Signal IntegerShow;
    (2, 2): IntAdd IntSubtract IntMultiply IntAnd IntOr IntXor IntQuot IntRem IntDiv IntMod IntShiftLeft
        IntShiftRight IntShiftRightLogical IntEqual IntLess IntLessOrEqual IntCompare IntegerAdd IntegerSubtract
        IntegerMultiply IntegerAnd IntegerOr IntegerXor IntegerGcd IntegerQuot IntegerRem IntegerDiv IntegerMod
        IntegerShift IntegerEqual IntegerLess IntegerLessOrEqual IntegerCompare DoubleAdd DoubleSubtract
        DoubleMultiply DoubleDivide DoublePower DoubleAtan2 DoubleEqual DoubleLess DoubleLessOrEqual RatioToDouble
        DoubleEncode RatioToFloat CharEqual CharLess CharLessOrEqual IndexSlots SameSlots;
    (3, 0): Catch;
    (3, 1): NewSlots;
    (3, 2): Emit ReadSlot;
    (3, 3): Rebuild;
    (4, 2): WriteSlot;
    (6, 5): CopySlots;
}

impl Primitive {
    /// The primitive that `foreign import prim "name"` refers to.
    pub fn named(name: &str) -> Option<Self> {
        Self::TABLE.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(primitive, _)| primitive)
    }

    /// Whether it is named for an operation on a `Double`.
    pub fn takes_doubles(self) -> bool {
        Self::TABLE[self as usize].1.starts_with("Double")
    }

    /// The name that `foreign import prim` uses.
    pub fn name(self) -> String {
        let (initial, rest) = Self::TABLE[self as usize].1.split_at(1);
        initial.to_ascii_lowercase() + rest
    }
}
