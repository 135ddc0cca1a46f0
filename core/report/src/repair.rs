//! What a search for fixes found.

use serde::{Deserialize, Serialize};

use crate::Region;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    /// Best first. No two of them behave alike on the generated inputs.
    pub fixes: Vec<Fix>,
    /// An input whose right value would tell the first two fixes apart.
    pub question: Option<Question>,
    /// At how many lines an elementary fault was found.
    pub density: u32,
    /// The fewest fault removals found that make every test pass.
    pub depth: Option<u32>,
    /// The graph of more-correct programs: how many tests each passes. The first is the job's own.
    pub programs: Vec<u32>,
    pub removals: Vec<Removal>,
    /// What the fixes were chosen from, for fitting the weights. The first stands for a fix that was not found.
    #[serde(skip)]
    pub candidates: Vec<Candidate>,
}

/// Programs that pass every test and behave alike: the likeliest, and the signs of each.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub source: String,
    pub signs: Vec<Vec<f32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The whole of the job's first file, repaired. It was compiled from this text, and every test was run on it.
    pub source: String,
    pub standing: Standing,
    /// Indices into `removals`, from the job's program to this one.
    pub steps: Vec<usize>,
    /// The tests that still fail, by index.
    pub failing: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// Every test passes, and nothing speaks against it.
    Complete,
    /// No test fails, but it may only fit the tests, for the reason in this sentence.
    Doubtful(String),
    /// It keeps every passing test and gains some, and others still fail.
    Partial,
}

/// An arc of the graph: changes that make one program strictly more correct, where fewer of them would not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removal {
    /// Indices into `programs`.
    pub from: usize,
    pub to: usize,
    /// Their number is the fault's multiplicity.
    pub changes: Vec<Change>,
}

/// One edit, as the shortest stretch of whole words that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// In the text as the changes before it left it.
    pub region: Region,
    pub old: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// An expression.
    pub input: String,
    /// Its value under each of `fixes`, absent where it crashes or does not finish.
    pub values: Vec<Option<String>>,
}
