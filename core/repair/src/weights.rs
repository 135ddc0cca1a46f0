//! The weight of each feature. `cargo xtask fit` writes this file.

#[allow(clippy::approx_constant)]
#[rustfmt::skip]
pub const WEIGHTS: &[f32] = &[
    7.45, // Unfound
    0.56, // UnfoundFailing
    -1.85, // UnfoundPassing
    -1.08, // FurtherEdit
    -0.19, // Unsuspected
    0.76, // Cost
    0.95, // Kept
    0.11, // EditLowScore
    0.21, // IsToken
    0.05, // IsVariable
    0.02, // IsSwap
    -0.08, // IsReordering
    0.09, // IsRemoval
    1.15, // IsWrap
    -0.61, // IsReplacement
    0.01, // IsCheck
    -0.23, // IsBorrowed
    -0.60, // Familiar
    0.78, // LostFamiliar
    -0.02, // Growth
    0.95, // IsDegenerate
    1.17, // IsMagic
    -0.20, // NearUnused
    -0.71, // IsPlanned
    -0.24, // Rarity
    0.66, // Breaks
    3.91, // BrokenShare
    0.02, // Heals
    0.46, // Narrow
    0.74, // ChangedNearFailing
    0.26, // ChangedNearPassing
    0.10, // Flattens
    1.78, // DeadCode
    0.23, // Revives
    0.53, // Warnings
];
