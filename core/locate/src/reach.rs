//! The ranked tests, and which of them an edit can affect.

use faultline_desugar::Site;
use faultline_edits::Anchor;
use faultline_report::{Method, Outcome, Tally, TestKind};
use faultline_suite::{Case, Run};
use faultline_syntax::Span;

use crate::search::Scene;

/// A test that takes more steps than this is too slow to run for every edit.
const HEAVIEST: u64 = 1_500_000;
/// An edited program gets this many steps, and three times what the original took, or ten times if that was short.
const ALLOWANCE: u64 = 3_000;
const SHORT: u64 = 5_000;
/// What it gets when the original crashed or looped, and so says little, is at least this.
const UNKNOWN_ALLOWANCE: u64 = 20_000;
/// A property that failed early has most of its trials still to come.
const PROPERTY_ALLOWANCE: u64 = 1_000_000;
const LONGEST_ATTEMPT: u64 = 3_000_000;

#[derive(Clone, Copy)]
pub struct Tests<'a> {
    pub cases: &'a [Case],
    pub runs: &'a [Run],
    /// Which tests the ranking counts.
    pub ranked: &'a [bool],
    /// Each test's group, numbered from 0.
    pub groups: &'a [usize],
}

impl Tests<'_> {
    pub fn failing(self) -> impl Iterator<Item = usize> {
        (0..self.runs.len()).filter(move |test| self.ranked[*test] && self.runs[*test].outcome.is_failure())
    }

    pub fn passing(self) -> impl Iterator<Item = usize> {
        (0..self.runs.len()).filter(move |test| self.ranked[*test] && !self.runs[*test].outcome.is_failure())
    }

    pub fn group_count(self) -> usize {
        self.groups.iter().max().map_or(0, |last| last + 1)
    }

    fn looped(self, test: usize) -> bool {
        matches!(self.runs[test].outcome, Outcome::Looped | Outcome::DidNotFinish)
    }

    /// The steps that an edited program gets for a test.
    pub fn budget(self, test: usize) -> u64 {
        let work = self.runs[test].work;
        let more = 3 * work + 7 * work.min(SHORT);
        let longest = || self.passing().take(20).map(|other| self.runs[other].work).max().unwrap_or(0);
        // A failing test stops at its first difference, so once it is right it may take as long as a passing one.
        let budget = match self.runs[test].outcome {
            Outcome::Pass => ALLOWANCE + more,
            _ if self.cases[test].kind == TestKind::Property => PROPERTY_ALLOWANCE,
            Outcome::Wrong => ALLOWANCE + more + longest().min(30 * work),
            _ if self.looped(test) => UNKNOWN_ALLOWANCE + 3 * longest(),
            _ => UNKNOWN_ALLOWANCE + (3 * longest()).max(more),
        };
        budget.min(LONGEST_ATTEMPT)
    }
}

/// The tests that come to one place, the quickest first.
pub struct Reach {
    pub failing: Vec<usize>,
    pub passing: Vec<usize>,
    /// The place's element, or the first inside it.
    pub element: Option<usize>,
    /// The place's Ochiai score.
    pub suspicion: f64,
    /// Whether every failing test comes here.
    pub is_everywhere: bool,
    /// Whether they come here by matching no clause.
    pub is_fall: bool,
}

impl Reach {
    pub fn of(scene: Scene, module: usize, anchor: Anchor) -> Self {
        let (tests, unit) = (scene.tests, &scene.program.modules[module]);
        let comes = |test: &usize| match anchor {
            Anchor::Expr(id) => {
                let site = unit.first_site + Site::Expr(id).number(&unit.checked.hir);
                tests.runs[*test].counts.binary_search_by_key(&site, |(site, _)| *site).is_ok()
            }
            Anchor::Match(span) => enters(scene, module, span, *test),
            Anchor::End(span) => falls_off(scene, module, span, *test),
        };
        let (mut failing, mut passing): (Vec<_>, Vec<_>) = (tests.failing().filter(comes).collect(), Vec::new());
        if !failing.is_empty() {
            passing.extend(tests.passing().filter(comes));
        }
        let [failed, passed, total_failed] =
            [failing.len(), passing.len(), tests.failing().count()].map(|count| count as u32);
        for list in [&mut failing, &mut passing] {
            list.retain(|test| tests.runs[*test].work <= HEAVIEST || tests.looped(*test));
            list.sort_by_key(|test| tests.runs[*test].work);
        }
        let suspicion = crate::score(Method::Ochiai, Tally { failed, passed, total_failed, total_passed: passed });
        let element = match anchor {
            Anchor::Expr(id) => scene
                .elements
                .among(&[(unit.first_site + Site::Expr(id).number(&unit.checked.hir), 1)])
                .next()
                .map(|(index, _)| index),
            Anchor::Match(span) | Anchor::End(span) => scene.elements.within(module, span).next(),
        };
        Self {
            failing,
            passing,
            element,
            suspicion,
            is_everywhere: failed == total_failed,
            is_fall: matches!(anchor, Anchor::End(_)),
        }
    }

    pub fn is_failing_in(scene: Scene, module: usize, span: Span) -> bool {
        scene.tests.failing().any(|test| enters(scene, module, span, test))
    }
}

fn enters(scene: Scene, module: usize, span: Span, test: usize) -> bool {
    let inside = scene.elements.within(module, span);
    scene.elements.covered(&scene.tests.runs[test]).any(|(element, _)| inside.contains(&element))
        || falls_off(scene, module, span, test)
}

/// Whether a test crashed because none of these clauses matched. The run-time error starts with their place.
fn falls_off(scene: Scene, module: usize, span: Span, test: usize) -> bool {
    let (run, file) = (&scene.tests.runs[test], scene.program.modules[module].file.unwrap_or_default());
    let rest = run
        .detail
        .as_deref()
        .filter(|_| run.outcome == Outcome::Crashed)
        .and_then(|detail| detail.strip_prefix(&scene.program.texts[file].place(span)));
    rest.is_some_and(|rest| rest.starts_with(": Non-exhaustive"))
}
