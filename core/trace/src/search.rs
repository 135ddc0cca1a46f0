//! Algorithmic debugging: which call to ask about next, and when one equation is left.
//!
//! Invariant: if a call is wrong and all the calls that its body made are right, its equation is at fault. So the fault
//! is always among the calls under the latest wrong one that are not under a right one.

use faultline_report::Suspect;
use faultline_types::hir::BindingId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::log::RecordId;
use crate::outline::At;
use crate::trace::{Equation, Trace};

/// The chance that one use of a faulty equation gives a wrong result.
const SHOWS: f64 = 0.5;
/// The suspicion of an equation that the ranking does not name, where its first line has 1.
const LEAST_SUSPICION: f64 = 0.01;
/// What halving the calls that are left is worth, where halving the equations is worth 1.
const WEIGHT_OF_SIZE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    Right,
    Unknown,
    /// Its function is not at fault, though what that calls may be.
    Trusted,
}

#[derive(Default)]
pub struct Search {
    /// The latest wrong call. At first only the test is known to be wrong.
    pub wrong: Option<RecordId>,
    verdicts: FxHashMap<RecordId, Verdict>,
    trusted: FxHashSet<At<BindingId>>,
}

/// The calls that may still be at fault, each after its parent.
pub struct Suspects {
    calls: Vec<Call>,
    /// Their equations, each with its suspicion.
    pub equations: Vec<(Equation, f64)>,
}

struct Call {
    id: RecordId,
    parent: Option<usize>,
    equation: usize,
}

impl Search {
    pub fn learn(&mut self, trace: Trace, call: RecordId, verdict: Verdict) {
        self.trusted.extend(trace.function(call).filter(|_| verdict == Verdict::Trusted));
        self.verdicts.insert(call, verdict);
        if verdict == Verdict::Wrong {
            self.wrong = Some(call);
        }
    }

    pub fn suspects(&self, trace: Trace, ranking: &[Suspect]) -> Suspects {
        let (mut calls, mut equations) = (Vec::new(), Vec::new());
        let (mut seen, mut places) = (FxHashSet::default(), FxHashMap::default());
        let roots = if self.wrong.is_some() { self.wrong.as_slice() } else { trace.children(None) };
        let mut waiting: Vec<_> = roots.iter().rev().map(|root| (*root, None)).collect();
        while let Some((id, parent)) = waiting.pop() {
            let is_suspect = self.verdicts.get(&id) != Some(&Verdict::Right) && seen.insert(id);
            let Some(equation) = trace.equation(id).filter(|_| is_suspect) else { continue };
            // The window may close on a call before it has chosen its equation.
            let is_unrecorded =
                equation.choice.is_none() && trace.recording.overflowed && trace.log().finished(id).is_none();
            if is_unrecorded || self.trusted.contains(&equation.function) {
                waiting.extend(trace.children(Some(id)).iter().rev().map(|child| (*child, parent)));
                continue;
            }
            let equation = *places.entry(equation).or_insert_with(|| {
                equations.push((equation, suspicion(trace, equation, ranking)));
                equations.len() - 1
            });
            waiting.extend(trace.children(Some(id)).iter().rev().map(|child| (*child, Some(calls.len()))));
            calls.push(Call { id, parent, equation });
        }
        Suspects { calls, equations }
    }

    /// The calls not yet asked about, the one whose answer is expected to leave least to do first.
    pub fn candidates(&self, suspects: &Suspects) -> Vec<RecordId> {
        let count = suspects.calls.len();
        let sizes = suspects.under_each(|_| true);
        let mut outcomes = vec![[Remainder::default(); 2]; count];
        for (equation, (_, suspicion)) in suspects.equations.iter().enumerate() {
            let uses = suspects.under_each(|call| call.equation == equation);
            let total = suspects.calls.iter().filter(|call| call.equation == equation).count() as u32;
            let shows = |uses: u32| 1.0 - (1.0 - SHOWS).powi(uses as i32);
            for ([wrong, right], uses) in outcomes.iter_mut().zip(uses) {
                wrong.add(uses, suspicion * shows(uses));
                right.add(total - uses, suspicion * (1.0 - shows(uses)) * shows(total - uses));
            }
        }
        let cost = |place: usize| {
            let ([wrong, right], size) = (outcomes[place], sizes[place]);
            (wrong.cost(size) + right.cost(count as u32 - size)) / (wrong.weight + right.weight)
        };
        let open = (0..count).filter(|place| !self.verdicts.contains_key(&suspects.calls[*place].id));
        let mut costs: Vec<_> = open.map(|place| (cost(place), suspects.calls[place].id)).collect();
        costs.sort_by(|one, other| one.0.total_cmp(&other.0));
        costs.into_iter().map(|(_, id)| id).collect()
    }
}

impl Suspects {
    /// For each call, how many of it and those under it count.
    fn under_each(&self, counts: impl Fn(&Call) -> bool) -> Vec<u32> {
        let mut totals = vec![0; self.calls.len()];
        for (place, call) in self.calls.iter().enumerate().rev() {
            totals[place] += u32::from(counts(call));
            if let Some(parent) = call.parent {
                totals[parent] += totals[place];
            }
        }
        totals
    }

    pub fn ids(&self) -> impl Iterator<Item = RecordId> {
        self.calls.iter().map(|call| call.id)
    }

    pub fn likeliest(&self) -> Option<Equation> {
        self.equations.iter().rev().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(equation, _)| *equation)
    }
}

/// The equations that one answer would leave.
#[derive(Clone, Copy, Default)]
struct Remainder {
    equations: u32,
    weight: f64,
    weighted_logs: f64,
}

impl Remainder {
    fn add(&mut self, uses: u32, weight: f64) {
        self.equations += u32::from(uses > 0);
        if weight > 0.0 {
            self.weight += weight;
            self.weighted_logs += weight * weight.log2();
        }
    }

    /// How likely the answer is, times the questions that it leaves: to find the equation, and to rule out the others.
    fn cost(self, calls: u32) -> f64 {
        if self.equations <= 1 || self.weight == 0.0 {
            return 0.0;
        }
        let entropy = self.weight.log2() - self.weighted_logs / self.weight;
        self.weight * (entropy + f64::from(self.equations).log2() + WEIGHT_OF_SIZE * f64::from(calls).log2())
    }
}

fn suspicion(trace: Trace, equation: Equation, ranking: &[Suspect]) -> f64 {
    let Some(file) = equation.function.file(trace.program) else { return LEAST_SUSPICION };
    let (text, clauses) =
        (&trace.program.texts[file], &equation.function.hir(trace.program).bindings[equation.function.id].body.clauses);
    let lines = |span: faultline_syntax::Span| text.line(span.start)..=text.line(span.end);
    let own = lines(equation.span(trace.program));
    // An equation also answers for its clause's patterns, earlier guards and `where`, which it shares.
    let (shared, sharers) =
        equation.choice.map_or((own.clone(), 1), |(it, _)| (lines(clauses[it].span), clauses[it].bodies.len()));
    let weight = |suspect: &Suspect| {
        let share = if own.contains(&suspect.at.line) { 1.0 } else { 0.5 / sharers as f64 };
        share / f64::from(suspect.rank).powi(2)
    };
    LEAST_SUSPICION
        + ranking.iter().filter(|it| it.at.file == file && shared.contains(&it.at.line)).map(weight).sum::<f64>()
}
