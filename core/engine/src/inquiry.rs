//! Views of what happened in a run.

use faultline_report::{Inquiry, Panel, View};

use crate::Engine;
use crate::first::State;

impl Engine {
    /// Answers a question about the latest job, whose tests must have run.
    pub fn inquire(&mut self, inquiry: &Inquiry) -> Panel {
        let State::Analysing(_analysis) = &self.first.state else {
            return Panel::saying("Nothing can run until the errors are fixed.");
        };
        match inquiry.view {
            View::Values | View::Calls | View::Questions | View::Steps => Panel::default(),
            View::Reductions | View::Pipeline => Panel::default(),
            View::Contracts | View::Signatures => Panel::default(),
        }
    }
}
