//! What the editor draws over one file.
//!
//! Invariant: it shows no more than the exercise's limit on help allows.

use faultline_exercise::Help;
use faultline_report::{Region, Source};
use serde::Serialize;

use crate::analysis::{Analysis, Pointer};
use crate::suspects::heat;
use crate::task::Task;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Marks {
    /// Each with its class.
    pub lines: Vec<(u32, &'static str)>,
    pub spans: Vec<Span>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Span {
    pub region: Region,
    pub class: &'static str,
    /// Shown under the pointer.
    pub note: String,
}

/// Suspects, locked definitions and, when nothing fails, what no test reaches.
pub fn findings(analysis: &Analysis, file: usize, group: Option<usize>, task: &Task) -> Marks {
    let help = task.help();
    let mut marks = Marks::default();
    let ranking = if help >= Help::Line { analysis.ranking(group) } else { &[] };
    for suspect in ranking.iter().filter(|suspect| suspect.at.file == file) {
        marks.lines.push((suspect.at.line, heat(ranking, suspect)));
        if suspect.rank == 1 && help >= Help::Expression {
            marks.spans.push(Span { region: first_line(suspect.expression), class: "suspect", note: String::new() });
        }
    }
    let text = analysis.submission.job.files.get(file).map_or("", |file| &file.text);
    marks.lines.extend(task.locks.lines(text).map(|line| (line, "locked")));
    if file == 0 {
        let unreached = |&region| Span { region, class: "unreached", note: "No test reaches this.".into() };
        marks.spans.extend(analysis.unreached().iter().map(unreached));
    }
    marks
}

/// An expression of many lines would bury the other suspects under its mark.
fn first_line(region: Region) -> Region {
    if region.end_line == region.line {
        region
    } else {
        Region { end_line: region.line, end_column: u32::MAX, ..region }
    }
}

pub fn problems(analysis: &Analysis, file: usize) -> Marks {
    let diagnostics = analysis.report.diagnostics.iter().filter(|diagnostic| diagnostic.source == Source::File(file));
    let spans = diagnostics.flat_map(|diagnostic| {
        let class = if diagnostic.is_error { "error" } else { "warning" };
        let labels = diagnostic.labels.iter().filter(|(region, _)| *region != diagnostic.region);
        let labels = labels.map(|(region, note)| Span { region: *region, class: "label", note: note.clone() });
        labels.chain([Span { region: diagnostic.region, class, note: diagnostic.message.clone() }])
    });
    Marks { lines: vec![], spans: spans.collect() }
}

/// The code that the panel of a run is about.
pub fn traced(region: Option<Region>) -> Marks {
    let span = |region| Span { region, class: "traced", note: String::new() };
    Marks { lines: vec![], spans: region.into_iter().map(span).collect() }
}

/// The lines that the pointer lights up.
pub fn spotlight(analysis: &Analysis, file: usize, pointer: Pointer) -> Marks {
    let lit = analysis.report.lines.iter().filter(|&&line| line.file == file && analysis.lights_line(pointer, line));
    Marks { lines: lit.map(|line| (line.line, "lit")).collect(), spans: vec![] }
}
