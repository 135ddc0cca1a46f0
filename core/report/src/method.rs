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
}

impl Method {
    pub const ALL: &[Self] = &[Self::Combined, Self::Metallaxis, Self::Muse, Self::Ochiai, Self::Tarantula];

    pub fn name(self) -> &'static str {
        match self {
            Self::Combined => "Combined",
            Self::Metallaxis => "Metallaxis",
            Self::Muse => "MUSE",
            Self::Ochiai => "Ochiai",
            Self::Tarantula => "Tarantula",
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

/// How many of the ranked tests evaluated an expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub failed: u32,
    pub passed: u32,
    pub total_failed: u32,
    pub total_passed: u32,
}
