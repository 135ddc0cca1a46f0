//! The columns and rows of the coverage matrix.
//!
//! Invariant: tests share a column only if nothing in the matrix would tell them apart.

use std::collections::HashMap;

use faultline_report::{Line, Suspect, Test};

use crate::analysis::Analysis;
use crate::rows::{Pane, verdict};
use crate::suspects::{heat, score};
use crate::wording::count;

/// Past `WIDE` columns, a `BLOCK` of blank cells is drawn as one, since sideways scrolling draws every row again. The
/// style sheet knows the block's width.
const WIDE: usize = 16;
const BLOCK: usize = 4;

/// Indices into the report's tests. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Column(pub Vec<usize>);

/// The tests that the ranking of `group` draws on, failing ones first.
///
/// While tests are being revealed, it is the first so many, each alone and in order, so that none moves.
pub fn columns(analysis: &Analysis, group: Option<usize>, revealed: Option<usize>) -> Vec<Column> {
    let tests = &analysis.report.tests;
    if let Some(revealed) = revealed {
        return (0..tests.len().min(revealed)).map(|test| Column(vec![test])).collect();
    }
    let is_in_group = |test: &Test| group.is_none_or(|group| test.group == group);
    let mut columns: Vec<Column> = Vec::new();
    let mut places = HashMap::new();
    for (index, test) in tests.iter().enumerate() {
        let pane = Pane::of(test.outcome);
        if pane == Pane::Passing || pane == Pane::Failing && is_in_group(test) {
            let lines: Vec<u32> = test.covered.iter().map(|&(line, _)| line).collect();
            let place = *places.entry((pane.class(), test.ranked, lines)).or_insert(columns.len());
            match columns.get_mut(place) {
                Some(column) => column.0.push(index),
                None => columns.push(Column(vec![index])),
            }
        }
    }
    let order = |test: &Test| usize::from(!test.outcome.is_failure()) * 2 + usize::from(!is_in_group(test));
    columns.sort_by_cached_key(|column| order(&tests[column.test()]));
    columns
}

impl Column {
    /// The test that stands for them all.
    pub fn test(&self) -> usize {
        self.0[0]
    }

    pub fn description(&self, analysis: &Analysis) -> String {
        let (index, test) = (self.test(), &analysis.report.tests[self.test()]);
        let others = if self.0.len() > 1 { format!(", and {} more like it", self.0.len() - 1) } else { String::new() };
        let counted = if test.ranked { "" } else { " (not counted)" };
        format!("Test {} {}{counted}: {}{others}", index + 1, verdict(test.outcome), analysis.test_name(index))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Among all the table's rows, from 1 for its head.
    pub index: usize,
    pub heat: &'static str,
    /// Its cells. A browser makes a thousand of them from markup several times sooner than one by one. Only numbers
    /// and fixed words go into it, never a user's text.
    pub html: String,
}

impl Row {
    /// `columns` are those from the place `first` on.
    pub fn new(analysis: &Analysis, ranking: &[Suspect], line: Line, first: usize, columns: &[Column]) -> Self {
        let suspect = ranking.iter().find(|suspect| suspect.at == line);
        // The list of suspects has the same buttons for the keyboard, without a stop on every line.
        let button = |it| format!(r#"<button type="button" tabindex="-1">{}</button>"#, score(it).replace('<', "&lt;"));
        let button = suspect.map(button).unwrap_or_default();
        let head = format!(r#"<th scope="row"><span class="unseen">Line {} </span>{button}</th>"#, line.line);
        let cells = columns.chunks(BLOCK).zip((first..).step_by(BLOCK)).map(|(block, start)| {
            let is_blank = block.iter().all(|column| analysis.times_run(column.test(), line).is_none());
            if is_blank && block.len() == BLOCK && first + columns.len() > WIDE {
                return format!(r#"<td aria-colindex="{}" colspan="{BLOCK}"></td>"#, start + 2);
            }
            block.iter().zip(start..).map(|(column, place)| cell(analysis, line, column.test(), place)).collect()
        });
        Self {
            index: analysis.report.lines.partition_point(|&other| other < line) + 2,
            heat: suspect.map_or("", |suspect| heat(ranking, suspect)),
            html: std::iter::once(head).chain(cells).collect(),
        }
    }
}

fn cell(analysis: &Analysis, line: Line, index: usize, place: usize) -> String {
    let start = format!(r#"<td aria-colindex="{}" data-test="{index}""#, place + 2);
    let Some(times) = analysis.times_run(index, line) else { return format!("{start}></td>") };
    let test = &analysis.report.tests[index];
    let (class, sign) = match Pane::of(test.outcome) {
        _ if !test.ranked => ("off", '○'),
        Pane::Failing => ("fail", '✕'),
        _ => ("pass", '●'),
    };
    let times = count(times as usize, "time");
    format!(r#"{start} class="{class}" title="Test {} ran this line {times}">{sign}</td>"#, index + 1)
}
