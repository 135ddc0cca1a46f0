//! Putting the hunches of `core/plans` to the test.
//!
//! Invariant: each explanation accounts for a failing test that no earlier one does. Either its fix makes that test pass
//! and breaks none, or the test crashes or loops at its very place.

use std::collections::BTreeMap;

use faultline_desugar::Site;
use faultline_locate::Tests;
use faultline_plans::{Hunch, Symptom, TRAPPED};
use faultline_program::{Program, Text};
use faultline_report::{Explanation, Job, Outcome};
use faultline_suite::LOOPING;
use faultline_suite::Run;
use faultline_syntax::Span;

use crate::lab::{Behaviour, Lab, file_errors};
use crate::tidy::tidy;
use crate::version::Problem;

/// No more hunches are tried after this much work.
const BUDGET: u64 = 8_000_000;
/// A test gets this many steps, and so many times those of the slowest that finished, as most wrong fixes loop.
const LEAST_CAP: u64 = 100_000;
const SLOWDOWN: u64 = 4;
const MOST_EXPLANATIONS: usize = 3;

pub struct Inquest {
    problem: Problem,
    text: Text,
    errors: usize,
    passed: Vec<bool>,
    /// Each with the failing tests that show its symptom.
    hunches: Vec<(Hunch, Vec<usize>)>,
}

/// A hunch that has been borne out, and the failing tests that it accounts for.
struct Backed {
    hunch: Hunch,
    tests: Vec<usize>,
}

/// For each expression that a failing test evaluates, those tests and how many passing ones do.
struct Suspicion(BTreeMap<Span, (Vec<usize>, u32)>);

impl Suspicion {
    fn of(program: &Program, tests: Tests, failing: &[(usize, Vec<(Span, u32)>)]) -> Self {
        let mut all = BTreeMap::<_, (Vec<_>, _)>::new();
        for (test, seen) in failing {
            seen.iter().for_each(|(span, _)| all.entry(*span).or_default().0.push(*test));
        }
        for (span, _) in tests.passing().flat_map(|test| evaluated(program, &tests.runs[test])) {
            all.entry(span).and_modify(|(_, passing)| *passing += 1);
        }
        Self(all)
    }

    fn score(&self, spans: &[Span]) -> f32 {
        spans.iter().filter_map(|span| self.0.get(span)).map(ochiai).fold(0.0, f32::max)
    }

    /// Whether another expression lies on the way of these failing tests and more, and Ochiai's formula suspects it more.
    /// A small change here is then likely only to hide a fault there.
    fn is_outdone(&self, spans: &[Span], tests: &[usize]) -> bool {
        let own = self.score(spans);
        let is_wider = |failing: &[usize]| failing.len() > tests.len() && tests.iter().all(|it| failing.contains(it));
        self.0.values().any(|other| is_wider(&other.0) && ochiai(other) > own)
    }
}

impl Inquest {
    pub fn new(job: &Job, program: &Program, tests: Tests) -> Self {
        let mut problem = Problem::new(job, program, tests);
        problem.inputs.clear();
        let finished = tests.runs.iter().filter(|run| !is_endless(run));
        problem.cap = problem.cap.min(LEAST_CAP + SLOWDOWN * finished.map(|run| run.work).max().unwrap_or(0));
        let failing = tests.failing().filter(|test| problem.wanted[*test]);
        let failing: Vec<_> = failing.map(|test| (test, evaluated(program, &tests.runs[test]))).collect();
        // A call that matches no clause evaluates nothing of its function.
        let is_wanted = |definition: Span| {
            failing.iter().any(|(test, seen)| {
                tests.runs[*test].outcome == Outcome::Crashed || seen.iter().any(|(span, _)| definition.contains(*span))
            })
        };
        let suspicion = Suspicion::of(program, tests, &failing);
        let hunches = faultline_plans::hunches(program, &job.locked, &is_wanted).into_iter().filter_map(|hunch| {
            let spans = witnessing(program, hunch.span);
            let showing = failing.iter().filter(|(test, seen)| {
                let most = |spans: &[Span]| {
                    seen.iter().filter(|(span, _)| spans.contains(span)).map(|(_, count)| *count).max().unwrap_or(0)
                };
                shows(&hunch.symptom, &tests.runs[*test], most(&spans), &most)
            });
            let showing: Vec<_> = showing.map(|(test, _)| *test).collect();
            let is_masking = hunch.fix.is_some() && !hunch.is_telling() && suspicion.is_outdone(&spans, &showing);
            (!showing.is_empty() && !is_masking).then(|| (suspicion.score(&spans), (hunch, showing)))
        });
        // Slips are small enough to fit the tests in more than one place, so the likeliest place goes first.
        let mut hunches: Vec<_> = hunches.collect();
        let order = |(score, (hunch, _)): &(f32, (Hunch, _))| match hunch.fix {
            Some(_) if hunch.is_slight() => *score,
            None if hunch.is_slight() => 0.0,
            _ => f32::MAX,
        };
        hunches.sort_by(|one, other| order(other).total_cmp(&order(one)));
        let passed =
            tests.runs.iter().zip(&problem.wanted).map(|(run, wanted)| *wanted && run.outcome == Outcome::Pass);
        Self {
            text: program.texts[0].clone(),
            errors: file_errors(program).count(),
            passed: passed.collect(),
            hunches: hunches.into_iter().map(|(_, hunch)| hunch).collect(),
            problem,
        }
    }

    pub async fn explanations(self, lab: &mut Lab) -> Vec<Explanation> {
        let mut backed: Vec<Backed> = Vec::new();
        for (hunch, showing) in &self.hunches {
            let is_explained = showing.iter().all(|test| backed.iter().any(|other| other.tests.contains(test)));
            if is_explained || backed.len() == MOST_EXPLANATIONS {
                continue;
            }
            let tests = match (&hunch.fix, &hunch.symptom) {
                (Some(_), _) if lab.work > BUDGET => continue,
                (Some(fix), _) => self.cured(lab, hunch, fix, showing).await,
                (None, Symptom::Crash { trap: Some(_), .. }) if lab.work > 2 * BUDGET => continue,
                (None, Symptom::Crash { trap: Some(trap), .. }) => self.trapped(lab, trap, showing).await,
                (None, _) => showing.clone(),
            };
            if tests.iter().any(|test| backed.iter().all(|other| !other.tests.contains(test))) {
                backed.retain(|other| !other.tests.iter().all(|test| tests.contains(test)));
                backed.push(Backed { hunch: hunch.clone(), tests });
            }
        }
        let mut explanations = Vec::new();
        for Backed { hunch, tests } in backed {
            let fix = match hunch.fix.clone() {
                Some(fix) => tidy(lab, &self.problem.job, &self.text.content, fix).await,
                None => None,
            };
            // A near miss borrows the witness of the precondition that it breaks.
            let mut sharing = self.hunches.iter().filter(|(other, showing)| {
                other.witness.is_some() && other.span.contains(hunch.span) && showing.contains(&tests[0])
            });
            let witnessed = sharing.next().filter(|_| hunch.fix.is_some()).map_or(&hunch, |(other, _)| other);
            explanations.push(Explanation {
                region: self.text.region(hunch.span),
                kind: hunch.kind,
                plan: hunch.plan.map(|plan| plan.description()),
                witness: self.witness(lab, witnessed).await,
                sentence: hunch.sentence,
                test: tests[0],
                fix,
            });
        }
        explanations
    }

    /// The tests that a fix gains, or none if it breaks one. A small change can gain a test by luck, so it has to put
    /// right every failing test that comes its way.
    async fn cured(&self, lab: &mut Lab, hunch: &Hunch, fix: &str, showing: &[usize]) -> Vec<usize> {
        let Some(version) = self.problem.version(lab, fix).await else { return Vec::new() };
        let passes = |test: usize| version.runner.runs[test].outcome == Outcome::Pass;
        let gained: Vec<_> = showing.iter().copied().filter(|test| passes(*test)).collect();
        let is_sound = file_errors(&version.program).count() <= self.errors
            && (0..self.passed.len()).all(|test| passes(test) || !self.passed[test])
            && (gained.len() == showing.len() || hunch.is_telling());
        if is_sound { gained } else { Vec::new() }
    }

    async fn trapped(&self, lab: &mut Lab, trap: &str, showing: &[usize]) -> Vec<usize> {
        let Some(version) = self.problem.version(lab, trap).await else { return Vec::new() };
        showing.iter().copied().filter(|test| says(&version.runner.runs[*test], TRAPPED)).collect()
    }

    /// The hunch's witness, if running it shows the symptom.
    async fn witness(&self, lab: &mut Lab, hunch: &Hunch) -> Option<String> {
        let witness = hunch.witness.clone()?;
        let (source, message) = match &hunch.symptom {
            Symptom::Crash { trap: Some(trap), .. } => (trap.as_str(), TRAPPED),
            Symptom::Crash { message, .. } => (&*self.text.content, message.as_str()),
            _ => {
                let (job, budget) = (&self.problem.job, self.problem.input_budget);
                let behaviours = lab.behaviours(job, std::slice::from_ref(&witness), budget).await?;
                return (behaviours == [Behaviour::Endless]).then_some(witness);
            }
        };
        let mut job = crate::lab::with_source(&self.problem.job, source);
        job.files.retain(|file| file.role != faultline_report::Role::Tests);
        job.tests = vec![faultline_report::TestLine { text: witness.clone(), ..Default::default() }];
        job.inner_tests = false;
        let built = lab.build(&job, &[]).await?;
        let runner = lab.test(&built.program, built.plan, self.problem.input_budget).await;
        says(runner.runs.first()?, message).then_some(witness)
    }
}

/// It orders expressions as Ochiai's formula does.
fn ochiai((failing, passing): &(Vec<usize>, u32)) -> f32 {
    (failing.len() as f32).powi(2) / (failing.len() as f32 + *passing as f32)
}

fn is_endless(run: &Run) -> bool {
    matches!(run.outcome, Outcome::Looped | Outcome::DidNotFinish)
}

fn says(run: &Run, message: &str) -> bool {
    run.detail.as_ref().is_some_and(|detail| detail.contains(message))
}

/// `count` is how often the run evaluated the hunch's place, and `most` tells that of others.
fn shows(symptom: &Symptom, run: &Run, count: u32, most: &dyn Fn(&[Span]) -> u32) -> bool {
    match symptom {
        Symptom::Failure => count > 0,
        Symptom::Gap => true,
        Symptom::Crash { message, trap } => says(run, message) && (count > 0 || trap.is_none()),
        Symptom::Loop { exits } => is_endless(run) && count >= LOOPING && most(exits) < LOOPING,
        Symptom::Knot => run.outcome == Outcome::Looped && count > 0,
    }
}

/// The expressions of the first file that a run evaluated, and how often.
fn evaluated(program: &Program, run: &Run) -> Vec<(Span, u32)> {
    let place = |(site, count): &(u32, u32)| match program.site(*site) {
        (module, Site::Expr(id)) if module.file == Some(0) => Some((module.checked.hir.exprs[id].span, *count)),
        _ => None,
    };
    run.counts.iter().filter_map(place).collect()
}

/// The expressions whose counts tell of a span: those in it, or else the smallest around it, or else, for a pattern,
/// those of its definition.
fn witnessing(program: &Program, span: Span) -> Vec<Span> {
    let Some(hir) = program.module_of(0).map(|module| &module.checked.hir) else { return Vec::new() };
    let counted = || hir.exprs.values().filter(|expr| expr.counted).map(|expr| expr.span);
    let around = || counted().filter(|other| other.contains(span)).min_by_key(|other| other.range().len());
    let whole = Some(span)
        .filter(|_| counted().any(|other| span.contains(other)))
        .or_else(around)
        .or_else(|| hir.definition_at(span).map(|id| hir.bindings[id].span));
    counted().filter(|other| whole.is_some_and(|whole| whole.contains(*other))).collect()
}
