//! Views of what happened in a run.

use faultline_report::{Inquiry, Panel, View};

use crate::Engine;

pub const CANNOT_RUN: &str = "Nothing can run until the errors are fixed.";

impl Engine {
    /// Answers a question about the latest job, whose tests must have run.
    pub fn inquire(&mut self, inquiry: &Inquiry) -> Panel {
        let crate::first::State::Analysing(_analysis) = &self.first.state else { return Panel::saying(CANNOT_RUN) };
        match inquiry.view {
            View::Values | View::Calls | View::Questions | View::Steps => self.traced(inquiry).0,
            View::Reductions | View::Pipeline => Panel::default(),
            View::Contracts | View::Signatures => Panel::default(),
        }
    }
}
