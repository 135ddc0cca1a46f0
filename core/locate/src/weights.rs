//! The weight of each feature. `cargo xtask fit` writes this file.

pub const WEIGHTS: [f32; crate::feature::COUNT] = [
    8.5, // Unexplained
    4.0, // LowScore
    0.0, // Missed
    0.5, // EditLowScore
    0.0, // NoPassingTest
    0.0, // Hot
    2.0, // OutsideSlice
    0.5, // EditOutsideSlice
    0.0, // CalledByFailing
    0.0, // CalledByPassing
    0.0, // InConstant
    0.0, // InRecursion
    0.0, // InLeaf
    0.0, // NearUnused
    0.0, // IsAtom
    0.0, // IsCondition
    0.0, // IsCatchAll
    1.0, // Cost
    0.0, // Losses
    2.2, // Partial
    2.0, // LeftHere
    4.0, // Breaks
    3.0, // BrokenShare
    0.0, // Rarity
    0.0, // Kept
    0.0, // IsToken
    0.0, // IsVariable
    0.0, // IsSwap
    0.0, // IsReordering
    0.0, // IsRemoval
    0.0, // IsWrap
    0.0, // IsReplacement
    0.0, // Curable
    0.0, // EditCurable
    0.0, // Inert
    5.0, // OnlyCloser
    0.0, // IsCheck
    4.5, // OnlyCaught
    2.0, // FellThrough
];
