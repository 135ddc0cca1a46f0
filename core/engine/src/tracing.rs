//! The views that read a trace, and the tests that a user's answers become.

use faultline_machine::Machine;
use faultline_program::Library;
use faultline_report::{Answer, Inquiry, Job, Outcome, Panel, Role, Source, TestLine, View};
use faultline_trace::{Culprit, Subject, Tracer};

use crate::Engine;
use crate::analysis::{Analysis, Stage};
use crate::first::State;

impl Engine {
    /// Answers a question about the latest job, whose tests must have run.
    pub fn inquire(&mut self, inquiry: &Inquiry) -> Panel {
        self.traced(inquiry).0
    }

    /// Guided debugging's first panel, and where it ends if that needs no answer from the user.
    pub fn debug(&mut self, test: usize) -> (Panel, Option<Culprit>) {
        self.traced(&Inquiry { view: View::Questions, test, at: None, state: Vec::new() })
    }

    fn traced(&mut self, inquiry: &Inquiry) -> (Panel, Option<Culprit>) {
        let State::Analysing(analysis) = &self.first.state else {
            return (Panel::saying("Nothing can run until the errors are fixed."), None);
        };
        let Analysis { job, program, runner, .. } = &**analysis;
        let subject = Subject { library: &self.first.library, job, program, runner };
        let tracer = self.tracer.get_or_insert_with(|| Tracer::new(subject));
        match inquiry.view {
            View::Values => (tracer.values(subject, inquiry), None),
            View::Calls => (tracer.calls(subject, inquiry), None),
            View::Steps => (tracer.steps(subject, inquiry), None),
            View::Questions => {
                let debugging = tracer.questions(subject, inquiry, &crate::report::full(analysis).ranking);
                let tests = with_values(subject.library, job, debugging.answers);
                (Panel { tests, ..debugging.panel }, debugging.culprit)
            }
        }
    }
}

/// Runs the calls that were judged, so that each answer records the value that it is about and lapses when that changes.
/// A call that cannot be written as a test, or is one already, is left out.
fn with_values(library: &Library, job: &Job, mut answers: Vec<TestLine>) -> Vec<TestLine> {
    answers.retain(|answer| job.tests.iter().all(|test| test.text != answer.text));
    if answers.is_empty() {
        return answers;
    }
    let is_definition = |line: &&TestLine| matches!(line.text.split_whitespace().next(), Some("let" | "import"));
    let trial = Job {
        files: job.files.iter().filter(|file| file.role != Role::Tests).cloned().collect(),
        tests: answers.iter().chain(job.tests.iter().filter(is_definition)).cloned().collect(),
        untyped: job.untyped,
        ..Job::default()
    };
    let mut machine = Machine::new(Default::default());
    let Ok(Ok(mut analysis)) = Analysis::start(library, &mut machine, &trial) else { return Vec::new() };
    while matches!(analysis.stage, Stage::Testing) {
        analysis.test(&mut machine, u64::MAX);
    }
    let recorded = |(index, line): (usize, TestLine)| {
        let place = analysis.runner.cases.iter().position(|case| case.source == Source::TestLine(index))?;
        let run = &analysis.runner.runs[place];
        let answer = match (&line.answer, run.outcome) {
            (Answer::Right(_), Outcome::Pass) => Answer::Right(run.actual.clone()),
            (Answer::Wrong(_), Outcome::Wrong) => Answer::Wrong(run.actual.clone()),
            // It fails by itself until it is mended, unless all that it trips on is an argument that was never needed.
            (Answer::Wrong(_), Outcome::Crashed | Outcome::Looped | Outcome::DidNotFinish)
                if !line.text.contains("undefined") =>
            {
                Answer::Wrong(Some(String::new()))
            }
            _ => return None,
        };
        Some(TestLine { answer, ..line })
    };
    answers.into_iter().enumerate().filter_map(recorded).collect()
}
