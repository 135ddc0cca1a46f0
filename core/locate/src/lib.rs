//! From tests' verdicts and coverage to a ranking of suspects.
//!
//! Invariant: a line scores as its most suspicious expression. Library, test, derived and locked code is never a suspect.

mod combined;
mod elements;
mod experiment;
pub mod feature;
mod filter;
mod finding;
mod formula;
mod habits;
mod mutation;
mod reach;
mod search;
mod shape;
mod ways;
pub mod weighing;
mod weights;

use std::collections::BTreeMap;

use faultline_program::Program;
use faultline_report::{Method, Suspect, Tally};
use faultline_suite::Run;

pub use elements::{Element, Elements};
pub use filter::{Selection, Table};
pub use finding::{Effect, Finding};
pub use formula::score;
pub use reach::Tests;
pub use search::{Effort, Scene, Search};
pub use ways::{Way, ways};
pub use weights::WEIGHTS;

/// Scores closer than this are a tie.
const TIE: f64 = 1e-9;

/// How many of some tests evaluated each element.
pub struct Spectrum {
    hits: Vec<u32>,
    tests: u32,
}

impl Spectrum {
    pub fn of<'r>(elements: &Elements, runs: impl Iterator<Item = &'r Run>) -> Self {
        let mut spectrum = Self { hits: vec![0; elements.all.len()], tests: 0 };
        for run in runs {
            spectrum.tests += 1;
            elements.covered(run).for_each(|(index, _)| spectrum.hits[index] += 1);
        }
        spectrum
    }

    pub fn hits(&self, element: usize) -> u32 {
        self.hits[element]
    }

    /// An element's tally, where these are the failing tests.
    pub fn tally(&self, passing: &Self, element: usize) -> Tally {
        Tally {
            failed: self.hits[element],
            passed: passing.hits[element],
            total_failed: self.tests,
            total_passed: passing.tests,
        }
    }
}

/// Each selected line, expression or function that a failing test reaches, best first.
pub fn rank(
    program: &Program,
    elements: &Elements,
    failing: &Spectrum,
    passing: &Spectrum,
    method: Method,
    selection: &Selection,
) -> Vec<Suspect> {
    let mut best = BTreeMap::new();
    for (index, element) in elements.all.iter().enumerate().filter(|(index, _)| failing.hits[*index] > 0) {
        let Some(unit) = selection.unit(element.module, element.span) else { continue };
        let tally = failing.tally(passing, index);
        let score = score(method, tally);
        // Coverage cannot tell an expression from the parts that always run with it, so the whole stands for them.
        let is_better = |(other_score, other, _): (f64, &Element, Tally)| {
            score > other_score + TIE
                || score > other_score - TIE && element.span.range().len() > other.span.range().len()
        };
        if best.get(&unit).copied().is_none_or(is_better) {
            best.insert(unit, (score, element, tally));
        }
    }
    let suspect = |(score, element, tally): (f64, &Element, Tally)| {
        let at = elements.lines[element.line];
        Suspect {
            at,
            rank: 0,
            score,
            expression: program.texts[at.file].region(element.span),
            tally,
            evidence: evidence(tally),
            witness: None,
        }
    };
    order(best.into_values().map(suspect).collect())
}

/// The ranking of a method that tries edits, from one group's failing tests or from them all.
pub fn refined(
    scene: Scene,
    search: &Search,
    group: Option<usize>,
    failing: &Spectrum,
    passing: &Spectrum,
    method: Method,
    selection: &Selection,
) -> Vec<Suspect> {
    match method {
        Method::Combined => combined::rank(scene, search, group, selection),
        _ => mutation::rank(scene, search, method, failing, passing, selection),
    }
}

/// Sorts suspects by score, and numbers them.
fn order(mut ranking: Vec<Suspect>) -> Vec<Suspect> {
    ranking.sort_by_key(|suspect| (std::cmp::Reverse((suspect.score / TIE).round() as i64), suspect.at));
    for index in 0..ranking.len() {
        let ties = index > 0 && ranking[index - 1].score - ranking[index].score < TIE;
        ranking[index].rank = if ties { ranking[index - 1].rank } else { index as u32 + 1 };
    }
    ranking
}

fn evidence(tally: Tally) -> String {
    let share = |part: u32, whole: u32, kind: &str| match (part, whole) {
        (0, _) => format!("no {kind} test"),
        (_, 1) => format!("the {kind} test"),
        (2, 2) => format!("both {kind} tests"),
        _ if part == whole => format!("all {whole} {kind} tests"),
        _ => format!("{part} of {whole} {kind} tests"),
    };
    format!(
        "Run by {} and {}.",
        share(tally.failed, tally.total_failed, "failing"),
        share(tally.passed, tally.total_passed, "passing")
    )
}
