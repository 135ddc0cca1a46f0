//! A request to the engine.

use serde::{Deserialize, Serialize};

use crate::{Filter, Level, Method};

/// A program, its tests, and how to analyse them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// The first is the module under test. The others are modules that it or the tests may import.
    pub files: Vec<SourceFile>,
    pub tests: Vec<TestLine>,
    /// Whether to run the `prop_` functions and `>>>` comments inside the first file too.
    pub inner_tests: bool,
    /// Runs a module that does not check regardless.
    pub untyped: bool,
    pub method: Method,
    pub level: Level,
    /// Only the expressions that it keeps can be suspects.
    pub filter: Filter,
    /// Top-level names that are never suspects.
    pub locked: Vec<String>,
    /// When present, importing any other library module but the Prelude is an error.
    pub allowed_imports: Option<Vec<String>>,
    /// Names of tests that run but stay out of the ranking.
    pub switched_off: Vec<String>,
    /// How many times the user has asked unfinished tests to keep going. Each time multiplies their cap by ten.
    pub patience: u8,
    /// A solution to the first file. Inputs on which the two differ become failing tests, after the job's own lines.
    pub reference: Option<SourceFile>,
    /// An earlier report's generated tests, which stand in until this job's own are ready.
    pub generated: Vec<TestLine>,
    /// The texts that the user may not see. No input is made from them.
    pub hidden: Vec<crate::Source>,
    /// The most places that one fault may span in a search for fixes, which comes after the ranking. 0 asks for none.
    pub fix_sites: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceFile {
    /// For display. A name that ends in `.lhs` makes the text literate.
    pub name: String,
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The student's code, which can be a suspect.
    #[default]
    Module,
    /// A test module, whose `main` hands its tests to a test framework.
    Tests,
    /// A module that is only imported, and is never a suspect.
    Support,
}

/// One expression to run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestLine {
    pub text: String,
    pub answer: Answer,
    /// The question it belongs to. Without one it goes under the first of the student's functions that it names.
    pub group: Option<String>,
}

/// What the user has said of an expression's value.
///
/// An answer may record the value it was about. If a value marked right changes, the test fails; if one marked wrong
/// changes, the test is unanswered again. A crash or a loop fails whatever was said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A `Bool` or a property is judged by running it. Any other expression is unanswered.
    #[default]
    None,
    Right(Option<String>),
    Wrong(Option<String>),
}

/// A question about the program of the latest job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// The S, K, I translation of a top-level definition.
    Combinators { file: usize, name: String },
    /// The type of the smallest expression or variable at a position.
    TypeAt { file: usize, line: u32, column: u32 },
    /// The ranked tests' counts for the expressions that the filter keeps.
    Spectrum(Layout),
    /// The whole first file with one bug that a test notices. The number decides which. Every test must have passed.
    Bug(u64),
    /// A sentence on how many small changes the tests notice, and then a line for some of those that they miss. Every
    /// test must have passed.
    MissedBugs,
    /// Inputs for the student to judge, one a line: an expression, ` -- `, and why it is worth judging.
    SuggestedInputs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Csv,
    /// That of TastySpectrum.
    Tasty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The source that the reply is about.
    pub region: crate::Region,
    pub text: String,
}
