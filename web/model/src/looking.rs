//! Which run the user is looking into, and through which view.
//!
//! Invariant: a test is known by its name, since edits renumber tests, and a hidden one is never asked about.

use faultline_report::{Inquiry, Outcome, Suspect, TestLine, View};

use crate::analysis::Analysis;
use crate::work::Work;

pub const VIEWS: [(View, &str); 4] =
    [(View::Values, "Values"), (View::Calls, "Calls"), (View::Questions, "Guided debugging"), (View::Steps, "Steps")];

#[derive(Clone, Debug, PartialEq)]
pub struct Looking {
    pub view: View,
    pub test: String,
    /// As in an `Inquiry`.
    pub at: Option<(u32, u32)>,
    pub state: Vec<u32>,
}

impl Looking {
    pub fn at_test(analysis: &Analysis, test: usize) -> Option<Self> {
        let test = analysis.report.tests.get(test).filter(|_| !analysis.is_hidden(test))?;
        let has_stopped = matches!(test.outcome, Outcome::Crashed | Outcome::Looped | Outcome::DidNotFinish);
        let view = if has_stopped { View::Calls } else { View::Values };
        Some(Self { view, test: test.name.clone(), at: None, state: Vec::new() })
    }

    /// Its values in the first failing test that reaches it and may be shown.
    pub fn at_suspect(analysis: &Analysis, suspect: &Suspect) -> Option<Self> {
        let tests = &analysis.report.tests;
        let reaches =
            |&test: &usize| tests[test].outcome.is_failure() && analysis.times_run(test, suspect.at).is_some();
        let looking = (0..tests.len()).filter(reaches).find_map(|test| Self::at_test(analysis, test))?;
        let at = Some((suspect.expression.line, suspect.expression.column));
        (suspect.at.file == 0).then_some(Self { view: View::Values, at, ..looking })
    }

    /// Where a link leads.
    pub fn following(&self, analysis: &Analysis, link: Inquiry) -> Self {
        let test = Self::at_test(analysis, link.test).map_or_else(|| self.test.clone(), |it| it.test);
        Self { view: link.view, test, at: link.at, state: link.state }
    }

    /// Whether pointing at the code chooses what is shown.
    pub fn follows_pointer(&self) -> bool {
        self.view == View::Values
    }

    /// What to ask the engine, or what the user must do first.
    pub fn inquiry(&self, analysis: &Analysis) -> Result<Inquiry, &'static str> {
        let tests = &analysis.report.tests;
        let test = (0..tests.len()).find(|&test| tests[test].name == self.test && !analysis.is_hidden(test));
        let test = test.ok_or("Choose a test with the magnifier beside it.")?;
        if self.follows_pointer() && self.at.is_none() {
            return Err("Point at an expression, or put the cursor in it, to see its values.");
        }
        Ok(Inquiry { view: self.view, test, at: self.at, state: self.state.clone() })
    }
}

/// Makes an answer one of the user's tests, in the place of any earlier answer about the same expression.
pub fn record(work: &mut Work, answer: &TestLine) {
    match work.tests.iter_mut().find(|test| test.text == answer.text) {
        Some(test) => test.answer.clone_from(&answer.answer),
        None => drop(work.add_tests(&answer.text, &answer.answer)),
    }
}
