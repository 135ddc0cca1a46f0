//! The author's check of an exercise, as jobs to run and findings from their reports.

use faultline_report::{Job, Method, Outcome, Report, Source};

use crate::{Exercise, File, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// An error means that students cannot be marked rightly. Anything else is advice.
    pub is_error: bool,
    /// Code in it stands between backticks.
    pub message: String,
}

fn error(message: String) -> Finding {
    Finding { is_error: true, message }
}

fn advice(message: impl Into<String>) -> Finding {
    Finding { is_error: false, message: message.into() }
}

impl Exercise {
    pub fn starter_job(&self) -> Job {
        self.verdicts_job(&[])
    }

    pub fn reference_job(&self) -> Option<Job> {
        (!self.reference.is_empty()).then(|| self.verdicts_job(&self.reference))
    }

    /// A method that tries edits would only cost time here.
    fn verdicts_job(&self, work: &[File]) -> Job {
        Job { method: Method::Ochiai, ..self.job(work) }
    }

    /// Takes the finished reports of `starter_job` and `reference_job`. Errors come first.
    pub fn findings(&self, starter: &Report, reference: Option<&Report>) -> Vec<Finding> {
        let mut findings = self.starter_findings(starter);
        match reference {
            Some(report) => findings.extend(self.reference_findings(report)),
            None => findings.push(advice("there is no reference solution, so nothing shows that the tests can pass")),
        }
        findings.extend(self.question_findings(reference.unwrap_or(starter)));
        findings.sort_by_key(|finding| !finding.is_error);
        findings
    }

    fn starter_findings(&self, report: &Report) -> Vec<Finding> {
        // A starter with type errors can be the point of an exercise.
        let mut findings: Vec<_> =
            self.compile_errors("starter", report).map(|message| Finding { is_error: !report.ran, message }).collect();
        if !report.ran {
            return findings;
        }
        let failing = report.tests.iter().filter(|test| test.outcome.is_failure());
        match failing.map(|test| self.is_hidden(test.source)).min() {
            None if report.tests.is_empty() => {}
            None => findings.push(error("the starter fails no test, so there is nothing to do".into())),
            Some(true) => findings.push(advice("the starter fails only hidden tests, so a student sees no failure")),
            Some(false) => {}
        }
        // Types and classes, which start with a capital, are not among a report's definitions.
        let values = self.locked.iter().filter(|name| !name.starts_with(char::is_uppercase));
        let undefined = values.filter(|name| report.definitions.iter().all(|definition| definition.name != **name));
        findings.extend(undefined.map(|name| error(format!("`{name}` is locked, but the starter does not define it"))));
        findings
    }

    fn reference_findings(&self, report: &Report) -> Vec<Finding> {
        let failures = report.tests.iter().filter(|test| test.outcome.is_failure()).map(|test| {
            let actual = test.actual.as_ref().map(|value| format!("it gives `{value}`"));
            let why = test.detail.clone().or(actual).map_or(String::new(), |why| format!(": {why}"));
            format!("the reference fails `{}`{why}", test.name)
        });
        self.compile_errors("reference", report).chain(failures).map(error).collect()
    }

    fn question_findings(&self, report: &Report) -> Vec<Finding> {
        let mut findings = Vec::new();
        if report.ran && report.tests.is_empty() {
            findings.push(error("the exercise has no tests".into()));
        }
        for test in &report.tests {
            if test.outcome == Outcome::Unanswered {
                findings
                    .push(error(format!("`{}` is neither true nor false; compare it with its right value", test.name)));
            } else if let Some(Place { question: None, .. }) = self.place(report, test) {
                let group = &report.groups[test.group].name;
                findings
                    .push(advice(format!("the tests in `{group}` belong to no question; add `=== question {group}`")));
            }
        }
        findings.dedup();
        let untested =
            self.questions.iter().zip(self.marks(report).0).filter(|(_, mark)| report.ran && mark.tests == 0);
        findings.extend(untested.map(|(question, _)| error(format!("the question `{}` has no tests", question.name))));
        findings
    }

    fn compile_errors(&self, which: &str, report: &Report) -> impl Iterator<Item = String> {
        let job = self.starter_job();
        report.diagnostics.iter().filter(|diagnostic| diagnostic.is_error).map(move |diagnostic| {
            let place = match diagnostic.source {
                Source::File(index) => {
                    job.files.get(index).map(|file| format!("line {} of `{}`", diagnostic.region.line, file.name))
                }
                Source::TestLine(index) => job.tests.get(index).map(|test| format!("the test `{}`", test.text)),
            };
            format!("with the {which}, {} has an error: {}", place.unwrap_or_default(), diagnostic.message)
        })
    }
}
