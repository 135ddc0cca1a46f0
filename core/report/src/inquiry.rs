//! Asking what happened in a run.
//!
//! Invariant: every view comes back as a `Panel`, so a shell draws them all with one renderer and keeps no state but
//! the latest `Inquiry`.

use serde::{Deserialize, Serialize};

use crate::{Region, TestLine};

/// A question about the latest job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    pub view: View,
    /// The test whose run it is about, by its index in the report.
    pub test: usize,
    /// A line and a column of the first file, for a view that is about a place.
    pub at: Option<(u32, u32)>,
    /// Where the user has got to, such as a step or the answers so far. Only the view reads it, and it starts empty.
    pub state: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// The values that the expression at a place took.
    Values,
    /// The tree of calls, opened along the chain that led to a crash or a loop.
    Calls,
    /// Guided debugging.
    Questions,
    /// Evaluation as equations.
    Steps,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    /// Few enough to draw at once. A link leads to any others.
    pub rows: Vec<Row>,
    /// What to highlight in the first file.
    pub marked: Option<Region>,
    /// What the user's answers amount to, to be added to the job's tests.
    pub tests: Vec<TestLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// How far it is indented.
    pub depth: u32,
    pub parts: Vec<Part>,
    /// The source in the first file that it is about.
    pub region: Option<Region>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Words(String),
    Code(String),
    /// Code that matters most just now, such as what the next step reduces.
    Focus(String),
    /// A button with this label. It keeps the keyboard's focus if the next panel has one with the same label.
    Link(String, Inquiry),
}

impl Inquiry {
    /// A button that leads to another state of the same view.
    pub fn link(&self, label: impl Into<String>, state: Vec<u32>) -> Part {
        Part::Link(label.into(), Self { state, ..*self })
    }
}

impl Panel {
    /// One sentence and nothing else.
    pub fn saying(words: impl Into<String>) -> Self {
        Self { rows: vec![Row::saying(words)], ..Self::default() }
    }
}

impl Row {
    /// A shell puts nothing between the parts, but for a space before a link.
    pub fn new(depth: u32, parts: Vec<Part>) -> Self {
        Self { depth, parts, region: None }
    }

    pub fn saying(words: impl Into<String>) -> Self {
        Self::new(0, vec![Part::Words(words.into())])
    }
}
