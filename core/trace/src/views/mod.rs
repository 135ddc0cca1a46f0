//! Traces as panels.

pub mod calls;
pub mod questions;
pub mod steps;
pub mod values;

use faultline_machine::Stop;
use faultline_report::{Outcome, Part, Row};

use crate::Subject;
use crate::trace::Trace;

fn words(text: impl Into<String>) -> Part {
    Part::Words(text.into())
}

/// A sentence in which code stands between backticks.
fn sentence(text: &str) -> Vec<Part> {
    let part = |(index, text): (usize, &str)| if index % 2 == 0 { words(text) } else { Part::Code(text.into()) };
    text.split('`').enumerate().filter(|(_, text)| !text.is_empty()).map(part).collect()
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn never_ends(subject: Subject, test: usize) -> bool {
    matches!(subject.runner.runs[test].outcome, Outcome::Looped | Outcome::DidNotFinish)
}

/// Whether tracing ran out of something that the test itself did not.
fn is_cut_short(subject: Subject, trace: Trace, test: usize) -> bool {
    matches!(trace.recording.stop, Some(Stop::OutOfWork | Stop::StackOverflow | Stop::HeapOverflow))
        && !never_ends(subject, test)
}

/// What the marks in some rows mean, and what the trace leaves out.
fn notes(subject: Subject, trace: Trace, test: usize, marks: &crate::print::Printer) -> Vec<Row> {
    let notes = [
        (marks.has_blank, "`_` was never evaluated."),
        (marks.has_crash, "`⊥` crashed."),
        (marks.has_unfinished, "`?` did not finish."),
        (trace.recording.overflowed, "The run is long, so only a part of it is recorded."),
        (is_cut_short(subject, trace, test), "Tracing stopped before the test did."),
    ];
    let text: Vec<_> = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect();
    if text.is_empty() { Vec::new() } else { vec![Row::new(0, sentence(&text.join(" ")))] }
}
