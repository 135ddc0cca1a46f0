//! A report to marks.
//!
//! Invariant: a test that could not be run or finished is never counted as failed. It leaves its question undecided.

use faultline_report::{Outcome, Report};

use crate::{Exercise, Question};

/// One for each question, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks(pub Vec<Mark>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// While the question is undecided, the least that it is worth.
    pub earned: f64,
    pub available: f64,
    pub passed: u32,
    pub tests: u32,
    /// Whether every test that matters to the mark ran to a verdict.
    pub decided: bool,
}

impl Marks {
    pub fn earned(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, mark| sum + mark.earned)
    }

    pub fn available(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, mark| sum + mark.available)
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        if self.available() > 0.0 { self.earned() / self.available() } else { 0.0 }
    }

    pub fn decided(&self) -> bool {
        self.0.iter().all(|mark| mark.decided)
    }
}

impl Exercise {
    /// `report` answers a job from `job`.
    pub fn marks(&self, report: &Report) -> Marks {
        let mut outcomes = vec![Vec::new(); self.questions.len()];
        for test in report.tests.iter().filter(|test| test.outcome != Outcome::Skipped && !report.ran_untyped) {
            if let Some(question) = self.place(report, test).and_then(|place| place.question) {
                outcomes[question].push(test.outcome);
            }
        }
        Marks(self.questions.iter().zip(outcomes).map(|(question, outcomes)| mark(question, &outcomes)).collect())
    }
}

/// An overflow of the stack or heap may be Faultline's limit, so even `Looped` is no sure failure.
pub fn is_undecided(outcome: Outcome) -> bool {
    !matches!(outcome, Outcome::Pass | Outcome::Wrong | Outcome::Crashed | Outcome::NotWritten | Outcome::Skipped)
}

fn mark(question: &Question, outcomes: &[Outcome]) -> Mark {
    let count = |wanted: fn(Outcome) -> bool| outcomes.iter().filter(|&&outcome| wanted(outcome)).count() as u32;
    let (passed, tests) = (count(|outcome| outcome == Outcome::Pass), outcomes.len() as u32);
    let failed = tests - passed - count(is_undecided);
    let counted = if question.partial || passed == tests { passed } else { 0 };
    Mark {
        earned: question.marks * (f64::from(counted) / f64::from(tests.max(1))),
        available: question.marks,
        passed,
        tests,
        decided: tests > 0 && (passed + failed == tests || (failed > 0 && !question.partial)),
    }
}
