//! The weight of each feature. `cargo xtask fit` writes this file.

#[allow(clippy::approx_constant)]
pub const WEIGHTS: [f32; crate::feature::COUNT] = [
    // Unexplained
    8.22,  // LowScore
    4.09,  // EditLowScore
    2.11,  // DefinitionBest
    0.17,  // DefinitionWorst
    0.69,  // Cost
    1.57,  // Partial
    2.39,  // LeftHere
    1.47,  // Breaks
    3.05,  // BrokenShare
    1.91,  // Rarity
    -0.24, // Kept
    0.24,  // IsToken
    0.29,  // IsVariable
    0.26,  // IsSwap
    -0.33, // IsReordering
    -0.32, // IsRemoval
    -0.01, // IsWrap
    0.21,  // IsReplacement
    -0.11, // Curable
    -0.51, // DefinitionCurable
    -0.39, // CallerCured
    -0.60, // OutsideSlice
    2.09,  // EditOutsideSlice
    0.62,  // OnlyChanged
    3.19,  // Closer
    -0.49, // IsCheck
    0.30,  // OnlyCaught
    0.81,  // FellThrough
    1.50,  // CalledByFailing
    0.43,  // Callers
    -0.43, // DefinitionSize
    0.27,  // InConstant
    0.61,  // InLocal
    -0.89, // NearUnused
    -0.41, // IsAtom
    0.03,  // IsCatchAll
    -0.68,
];
