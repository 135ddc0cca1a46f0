//! What is wrong with a function, in words.

use serde::{Deserialize, Serialize};

use crate::Region;

/// A near miss of a plan or a broken precondition, which running the program has borne out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// In the job's first file.
    pub region: Region,
    pub kind: Flaw,
    /// It does not give the fix's text away. Code in it stands between backticks.
    pub sentence: String,
    /// For a near miss, or a function that follows a plan: how the plan works, what it needs and what it gives.
    pub plan: Option<String>,
    /// A call that crashes or loops there, and was run. It is made up from the code, so it gives no test away.
    pub witness: Option<String>,
    /// The index of a failing test that backs it.
    pub test: usize,
    /// The whole first file, changed so that it keeps each passing test and passes that one. Others may still fail.
    pub fix: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    NearMiss,
    EndlessRecursion,
    PartialFunction,
    UncoveredCase,
    UnreachableCase,
    CircularValue,
    UnusedValue,
}
