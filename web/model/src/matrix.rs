//! The columns of the coverage matrix.
//!
//! Invariant: tests share a column only if nothing in the matrix would tell them apart.

use std::collections::HashMap;

use faultline_report::Test;

use crate::analysis::Analysis;
use crate::rows::{Pane, verdict};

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
