//! The weight of each feature. `cargo xtask fit` writes this file.

#[allow(clippy::approx_constant)]
#[rustfmt::skip]
pub const WEIGHTS: &[f32] = &[
    7.08, // Unexplained
    3.51, // LowScore
    3.09, // EditLowScore
    -0.36, // DefinitionBest
    0.31, // DefinitionWorst
    0.85, // Cost
    2.42, // Partial
    0.86, // LeftHere
    2.21, // Breaks
    2.35, // BrokenShare
    -0.24, // Rarity
    0.05, // Kept
    0.29, // IsToken
    0.26, // IsVariable
    0.16, // IsSwap
    -0.19, // IsReordering
    0.48, // IsRemoval
    0.88, // IsWrap
    -0.38, // IsReplacement
    0.45, // IsBorrowed
    0.32, // Curable
    -1.06, // DefinitionCurable
    -0.53, // CallerCured
    0.15, // Familiar
    0.24, // LostFamiliar
    0.10, // Growth
    1.01, // IsDegenerate
    1.35, // IsMagic
    2.34, // OutsideSlice
    0.62, // EditOutsideSlice
    2.94, // OnlyChanged
    -0.43, // Closer
    0.01, // IsCheck
    0.95, // OnlyCaught
    1.50, // FellThrough
    0.32, // CalledByFailing
    0.40, // CalledByPassing
    -0.24, // Callers
    0.30, // DefinitionSize
    0.99, // InConstant
    -0.43, // InLocal
    -1.05, // NearUnused
    -0.17, // IsAtom
    -1.61, // IsCatchAll
];
