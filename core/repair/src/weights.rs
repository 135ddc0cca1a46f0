//! The weight of each feature. `cargo xtask fit` writes this file.

#[allow(clippy::approx_constant)]
#[rustfmt::skip]
pub const WEIGHTS: &[f32] = &[
    9.00, // Unfound
    0.00, // UnfoundFailing
    0.00, // UnfoundPassing
    1.00, // FurtherEdit
    0.20, // Unsuspected
    1.30, // Cost
    0.00, // Kept
    0.00, // EditLowScore
    0.00, // IsToken
    0.00, // IsVariable
    0.00, // IsSwap
    0.00, // IsReordering
    0.00, // IsRemoval
    0.00, // IsWrap
    0.00, // IsReplacement
    0.00, // IsCheck
    0.00, // IsBorrowed
    0.00, // Familiar
    0.00, // LostFamiliar
    0.00, // Growth
    1.00, // IsDegenerate
    0.50, // IsMagic
    0.00, // NearUnused
    0.00, // IsPlanned
    0.00, // Rarity
    1.00, // Breaks
    4.00, // BrokenShare
    0.00, // Heals
    0.50, // Narrow
    0.00, // ChangedNearFailing
    0.00, // ChangedNearPassing
    0.00, // Flattens
    1.50, // DeadCode
    0.00, // Revives
    0.50, // Warnings
];
