//! What happened in one test's run: the values, the calls, questions about them, and the steps.
//!
//! The user's modules are compiled again so that they signal what they do, and the test runs once on a machine of its
//! own. Every view then reads that one recording.
//!
//! Invariant: reading a trace evaluates nothing, so what laziness left alone stays so.

mod instrument;
mod log;
mod outline;
mod print;
mod record;
mod reference;
mod search;
mod steps;
mod trace;
mod views;

use faultline_program::{Library, Program};
use faultline_report::{Inquiry, Job, Outcome, Panel, Suspect};
use faultline_ski::Objects;
use faultline_suite::{Runner, Target};

use instrument::Point;
use outline::Outline;
use print::Qualifiers;
use record::Recording;
use reference::Solution;
use trace::{Index, Trace};
pub use views::questions::{Culprit, Debugging};

/// A job whose tests have run.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub library: &'a Library,
    pub job: &'a Job,
    pub program: &'a Program,
    pub runner: &'a Runner,
}

/// One job's code for tracing, and its latest trace.
pub struct Tracer {
    outline: Outline,
    qualifiers: Qualifiers,
    objects: Objects,
    points: Vec<Point>,
    solution: Option<Solution>,
    latest: Option<Latest>,
}

struct Latest {
    test: usize,
    opening: Option<u64>,
    recording: Recording,
    index: Index,
    steps: Option<steps::Steps>,
}

impl Tracer {
    pub fn new(subject: Subject) -> Self {
        let outline = Outline::of(subject.program);
        let (mut objects, points) = instrument::compile(subject.program, &outline);
        let solution = Solution::load(subject, &outline, &mut objects);
        let first = subject.job.files.first();
        let imports =
            first.map(|file| faultline_syntax::parse_module(&file.text, file.name.ends_with(".lhs")).0.imports);
        Self { outline, qualifiers: Qualifiers(imports.unwrap_or_default()), objects, points, solution, latest: None }
    }

    /// The values that the expression at the inquiry's place took.
    pub fn values(&mut self, subject: Subject, inquiry: &Inquiry) -> Panel {
        views::values::panel(self, subject, inquiry).unwrap_or_else(|refusal| refusal)
    }

    pub fn calls(&mut self, subject: Subject, inquiry: &Inquiry) -> Panel {
        views::calls::panel(self, subject, inquiry).unwrap_or_else(|refusal| refusal)
    }

    pub fn steps(&mut self, subject: Subject, inquiry: &Inquiry) -> Panel {
        views::steps::panel(self, subject, inquiry).unwrap_or_else(|refusal| refusal)
    }

    /// Guided debugging, taken as far as it can go without the user.
    pub fn questions(&mut self, subject: Subject, inquiry: &Inquiry, ranking: &[Suspect]) -> Debugging {
        views::questions::debug(self, subject, inquiry, ranking).unwrap_or_else(Debugging::refused)
    }

    /// Makes this the latest trace, unless it is already; or says why the test has no run.
    fn record(&mut self, subject: Subject, test: usize, opening: Option<u64>) -> Result<(), Panel> {
        let (case, run) = match (subject.runner.cases.get(test), subject.runner.runs.get(test)) {
            (Some(case), Some(run)) => (case, run),
            _ => return Err(Panel::saying("Choose a test first.")),
        };
        if let Target::Settled(_, reason) = &case.target {
            return Err(Panel::saying(format!("This test does not run. {reason}")));
        }
        if run.outcome == Outcome::Running {
            return Err(Panel::saying("This test is still running."));
        }
        if self.latest.take_if(|latest| (latest.test, latest.opening) != (test, opening)).is_some()
            || self.latest.is_none()
        {
            let recording =
                record::record((subject.program, &self.objects, &self.points), (&case.target, run.outcome), opening);
            let (program, outline, qualifiers) = (subject.program, &self.outline, &self.qualifiers);
            let index =
                Index::of(Trace { program, outline, qualifiers, recording: &recording, index: &Index::default() });
            self.latest = Some(Latest { test, opening, recording, index, steps: None });
        }
        Ok(())
    }

    fn latest(&self) -> &Latest {
        self.latest.as_ref().expect("a view records its test first")
    }

    fn latest_mut(&mut self) -> &mut Latest {
        self.latest.as_mut().expect("a view records its test first")
    }

    fn trace<'a>(&'a self, subject: Subject<'a>) -> Trace<'a> {
        let Latest { recording, index, .. } = self.latest();
        Trace { program: subject.program, outline: &self.outline, qualifiers: &self.qualifiers, recording, index }
    }
}
