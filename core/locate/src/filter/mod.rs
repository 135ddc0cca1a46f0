//! The spectrum with counts, types and identifiers, and which of its expressions a filter keeps.
//!
//! Invariant: its rows are the elements that some test evaluates, in the elements' order.

mod export;
mod measure;
mod selection;
mod types;

use faultline_program::Program;
use faultline_report::{Filter, TestKind};
use faultline_suite::{Case, Run};

use crate::{Element, Elements, Scene};
pub use selection::{Selection, Unit};

pub struct Table<'a> {
    program: &'a Program,
    elements: &'a Elements,
    tests: Vec<(&'a Case, &'a Run)>,
    rows: Vec<Row>,
}

struct Row {
    element: usize,
    /// Each test that evaluates it, ascending, and how often.
    counts: Vec<(usize, u32)>,
    /// The smallest row that holds it, which is an earlier one.
    parent: Option<usize>,
}

fn same_definition(one: &Element, other: &Element) -> bool {
    (one.module, one.definition) == (other.module, other.definition)
}

impl<'a> Table<'a> {
    /// Of the ranked tests.
    pub fn new(Scene { program, elements, tests }: Scene<'a>) -> Self {
        let ranked = tests.cases.iter().zip(tests.runs).zip(tests.ranked).filter(|(_, is_ranked)| **is_ranked);
        let tests: Vec<_> = ranked.map(|(test, _)| test).collect();
        let mut counts = vec![Vec::new(); elements.all.len()];
        for (test, (_, run)) in tests.iter().enumerate() {
            elements.covered(run).for_each(|(element, count)| counts[element].push((test, count)));
        }
        let mut rows: Vec<Row> = Vec::new();
        for (element, counts) in counts.into_iter().enumerate().filter(|(_, counts)| !counts.is_empty()) {
            let holds = |row: &usize| {
                let (outer, inner) = (&elements.all[rows[*row].element], &elements.all[element]);
                outer.module == inner.module && outer.span.contains(inner.span)
            };
            let parent = std::iter::successors(rows.len().checked_sub(1), |&row| rows[row].parent).find(holds);
            rows.push(Row { element, counts, parent });
        }
        Self { program, elements, tests, rows }
    }

    /// For each row.
    fn keeps(&self, filter: &Filter) -> Vec<bool> {
        let combine = |parts: &[Filter], neutral: bool| {
            parts.iter().fold(vec![neutral; self.rows.len()], |so_far, part| {
                so_far
                    .into_iter()
                    .zip(self.keeps(part))
                    .map(|(old, new)| if old == neutral { new } else { old })
                    .collect()
            })
        };
        match filter {
            Filter::Compare(measure, accepts, number) => {
                let accepted =
                    |value: f64| value.partial_cmp(number).is_some_and(|order| accepts[(order as i8 + 1) as usize]);
                self.measure(*measure).into_iter().map(accepted).collect()
            }
            Filter::Not(inner) => self.keeps(inner).into_iter().map(|kept| !kept).collect(),
            Filter::All(parts) => combine(parts, true),
            Filter::Any(parts) => combine(parts, false),
        }
    }

    fn element(&self, row: &Row) -> &'a Element {
        &self.elements.all[row.element]
    }

    fn fails(&self, test: usize) -> bool {
        self.tests[test].1.outcome.is_failure()
    }

    /// A bare expression that the user judged counts as a unit test.
    fn kind(&self, test: usize) -> TestKind {
        match self.tests[test].0.kind {
            TestKind::Value => TestKind::Unit,
            kind => kind,
        }
    }
}
