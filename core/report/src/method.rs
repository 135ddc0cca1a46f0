//! The ways of scoring a suspect.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// Coverage, slices and trial edits together.
    #[default]
    Combined,
    Metallaxis,
    Muse,
    Ochiai,
    Tarantula,
    DStar2,
    DStar3,
    Optimal,
    OptimalP,
    Jaccard,
    Hamming,
    Rogot1,
    Barinel,
}

impl Method {
    pub const ALL: &[Self] = &[
        Self::Combined,
        Self::Metallaxis,
        Self::Muse,
        Self::Ochiai,
        Self::Tarantula,
        Self::DStar2,
        Self::DStar3,
        Self::Optimal,
        Self::OptimalP,
        Self::Jaccard,
        Self::Hamming,
        Self::Rogot1,
        Self::Barinel,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Combined => "Combined",
            Self::Metallaxis => "Metallaxis",
            Self::Muse => "MUSE",
            Self::Ochiai => "Ochiai",
            Self::Tarantula => "Tarantula",
            Self::DStar2 => "DStar2",
            Self::DStar3 => "DStar3",
            Self::Optimal => "Optimal",
            Self::OptimalP => "OptimalP",
            Self::Jaccard => "Jaccard",
            Self::Hamming => "Hamming",
            Self::Rogot1 => "Rogot1",
            Self::Barinel => "Barinel",
        }
    }

    /// Its score by coverage, as a numerator and a denominator, which may be empty. `f` of the `F` failing tests and `p` of
    /// the `P` passing ones evaluate the expression, and those letters mean nothing else here.
    pub fn formula(self) -> [&'static str; 2] {
        match self {
            Self::Ochiai | Self::Combined | Self::Metallaxis | Self::Muse => ["f", "√(F × (f + p))"],
            Self::Tarantula => ["f/F", "f/F + p/P"],
            Self::DStar2 => ["f²", "p + (F − f)"],
            Self::DStar3 => ["f³", "p + (F − f)"],
            Self::Optimal => ["−1 when f < F, else P − p", ""],
            Self::OptimalP => ["f − p/(P + 1)", ""],
            Self::Jaccard => ["f", "F + p"],
            Self::Hamming => ["f + (P − p)", ""],
            Self::Rogot1 => ["f/(F + f + p) + (P − p)/(2 × P − p + F − f)", "2"],
            Self::Barinel => ["f", "f + p"],
        }
    }

    /// Whether it tries edits. Its first ranking is then Ochiai's, and a later report refines it.
    pub fn tries_edits(self) -> bool {
        matches!(self, Self::Combined | Self::Metallaxis | Self::Muse)
    }

    /// The method with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|method| method.name().eq_ignore_ascii_case(name))
    }
}

/// What one suspect is. It scores as its most suspicious expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Line,
    Expression,
    /// A top-level definition or a method.
    Function,
}

impl Level {
    pub const ALL: &[Self] = &[Self::Line, Self::Expression, Self::Function];

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Expression => "expression",
            Self::Function => "function",
        }
    }
}

/// How many of the ranked tests evaluated an expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub failed: u32,
    pub passed: u32,
    pub total_failed: u32,
    pub total_passed: u32,
}
