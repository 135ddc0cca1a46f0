//! Matching a function against a plan, path by path, and its expressions against known slips.
//!
//! Two paths are compared if some call could take both, so the order of clauses and how they split the cases do not
//! matter.
//!
//! Invariant: a near miss differs from its plan in one part, one test or one missing path.

use faultline_report::Flaw;
use faultline_syntax::Span;

use crate::compare::{Bindings, Difference, Setting, weight};
use crate::condition::{Condition, EQUAL, TRUE, can_hold, implies};
use crate::flow::{Code, Flow, Path};
use crate::library::{Plan, Variant};
use crate::print::Printer;
use crate::slips::slips;
use crate::term::{Head, Term};
use crate::{Hunch, Symptom};

const MOST_PARAMETERS: usize = 5;
const MOST_PATHS: usize = 24;
/// The most ways that are tried of pairing a plan's tests with a function's.
const MOST_PAIRINGS: usize = 8;
/// With fewer of a plan's fixed parts than this, a likeness is chance.
const LEAST_AGREED: i32 = 3;

/// A variant in terms of one function's parameters, constructors and tests.
#[derive(Clone)]
struct Fitted {
    paths: Vec<(Vec<Condition>, Term)>,
    parameters: Vec<usize>,
    bindings: Bindings,
}

/// How a function's paths compare with a plan's.
#[derive(Default)]
struct Verdict {
    agreed: i32,
    /// By the plan's path and the function's. There is no difference where the function has no result.
    faults: Vec<(usize, usize, Option<Difference>)>,
    bindings: Bindings,
}

pub struct Matcher<'a> {
    pub code: Code<'a>,
    pub flow: &'a Flow<'a>,
    pub plan: &'static Plan,
}

impl Matcher<'_> {
    pub fn is_exact(&self) -> bool {
        self.fittings().iter().map(|fitted| judge(fitted, &self.flow.paths)).any(|it| it.is_exact())
    }

    pub fn near_misses(&self) -> Vec<Hunch> {
        let mut hunches = Vec::new();
        for fitted in self.fittings() {
            let verdict = judge(&fitted, &self.flow.paths);
            if !verdict.faults.is_empty() && verdict.agreed > 0 {
                hunches.extend(self.other_part(&verdict));
                hunches.extend(self.other_test(&fitted));
                hunches.extend(self.missing_path(&fitted, &verdict));
            }
        }
        for (term, known) in self.flow.terms() {
            for slip in &self.plan.slips {
                for difference in slips(self.flow, slip, term) {
                    let mended = Printer::new(self.code, self.flow, known).mend(&difference, slip.is_about_recursion());
                    let strength = weight(&slip.wrong);
                    hunches.extend(mended.map(|(span, fix)| self.hunch("This", span, slip.role, fix, strength)));
                }
            }
        }
        hunches
    }

    fn hunch(&self, subject: &str, span: Span, role: &str, fix: String, strength: i32) -> Hunch {
        let sentence = format!("{subject} looks like {}, but {role}.", self.plan.name);
        let hunch = Hunch::new(Flaw::NearMiss, span, sentence, Symptom::Failure);
        Hunch { plan: Some(self.plan), fix: Some(fix), strength, ..hunch }
    }

    fn of_function(&self, span: Span, role: &str, fix: String, strength: i32) -> Hunch {
        self.hunch(&format!("`{}`", self.flow.name), span, role, fix, strength)
    }

    fn fittings(&self) -> Vec<Fitted> {
        let flow = self.flow;
        if flow.arity() > MOST_PARAMETERS || !(2..=MOST_PATHS).contains(&flow.paths.len()) {
            return Vec::new();
        }
        let mut all = Vec::new();
        for variant in &self.plan.variants {
            let mut choices = vec![Vec::new()];
            for parameter in 0..variant.arity {
                let longer = |chosen: &Vec<usize>| -> Vec<_> {
                    let free =
                        (0..flow.arity()).filter(|it| !chosen.contains(it) && self.suits(variant, parameter, *it));
                    free.map(|next| [&chosen[..], &[next]].concat()).collect()
                };
                choices = choices.iter().flat_map(longer).collect();
            }
            all.extend(choices.into_iter().flat_map(|parameters| self.pairings(self.adapted(variant, parameters))));
        }
        all
    }

    /// Whether the function takes a parameter apart if the plan does, and as the same type.
    fn suits(&self, variant: &Variant, theirs: usize, ours: usize) -> bool {
        let is_about = |it: &Condition, index| it.subject == Term::leaf(Head::Parameter(index));
        let wanted = variant.paths.iter().flat_map(|(conditions, _)| conditions).find(|it| is_about(it, theirs));
        wanted.is_none_or(|wanted| self.flow.conditions().any(|it| is_about(it, ours) && it.family == wanted.family))
    }

    fn adapted(&self, variant: &Variant, parameters: Vec<usize>) -> Fitted {
        let condition = |it: &Condition| {
            let family =
                self.flow.conditions().find(|own| own.family == it.family).map_or(&it.family, |own| &own.family);
            Condition { subject: self.adapt(&it.subject, &parameters), family: family.clone(), ..it.clone() }
        };
        let path = |(conditions, result): &(Vec<_>, _)| {
            (conditions.iter().map(condition).collect(), self.adapt(result, &parameters))
        };
        Fitted { paths: variant.paths.iter().map(path).collect(), parameters, bindings: Bindings::default() }
    }

    fn adapt(&self, term: &Term, parameters: &[usize]) -> Term {
        let mut arguments: Vec<_> = term.arguments.iter().map(|part| self.adapt(part, parameters)).collect();
        let head = match &term.head {
            Head::Parameter(index) => Head::Parameter(parameters[*index]),
            Head::Con(con) => {
                let mut own = self.flow.conditions().flat_map(|it| it.family.iter());
                Head::Con(own.find(|own| *own == con).unwrap_or(con).clone())
            }
            Head::Recur if arguments.len() == parameters.len() => {
                // The plan has nothing to say of the function's other parameters.
                let argument = |ours: usize| match parameters.iter().position(|it| *it == ours) {
                    Some(theirs) => arguments[theirs].clone(),
                    None => Term { role: term.role, ..Term::leaf(spare(ours)) },
                };
                arguments = (0..self.flow.arity()).map(argument).collect();
                Head::Recur
            }
            other => other.clone(),
        };
        Term { role: term.role, ..Term::new(head, arguments) }
    }

    /// The ways to bind the holes in a plan's tests, by finding those tests in the function.
    fn pairings(&self, fitted: Fitted) -> Vec<Fitted> {
        let mut conditions = fitted.paths.iter().flat_map(|(conditions, _)| conditions);
        let Some(open) = conditions.find(|it| it.subject.has_holes()) else { return vec![fitted] };
        let mut own: Vec<Condition> = Vec::new();
        for it in
            self.flow.conditions().filter(|it| !it.is_structural()).flat_map(|it| [Some(it.clone()), it.mirrored()])
        {
            let is_new =
                |it: &Condition| own.iter().all(|seen| (&seen.subject, seen.allowed) != (&it.subject, it.allowed));
            own.extend(it.filter(is_new));
        }
        let is_any_test = matches!(open.subject.head, Head::Hole(_)) && open.family[0].key == "False";
        let (mut all, mut tried) = (Vec::new(), Vec::new());
        for test in own.iter().filter(|it| is_any_test || it.family == open.family) {
            let setting = Setting { known: &[], parameters: &fitted.parameters };
            let found = setting.compare(&open.subject, &test.subject, &fitted.bindings);
            if found.difference.is_some() || !is_any_test && tried.contains(&&test.subject) {
                continue;
            }
            tried.push(&test.subject);
            let mut next = Fitted { bindings: found.bindings, ..fitted.clone() };
            for it in next.paths.iter_mut().flat_map(|path| &mut path.0).filter(|it| it.subject == open.subject) {
                let paired = match (is_any_test, it.allowed) {
                    (true, TRUE) => test.clone(),
                    (true, _) => test.opposite(),
                    (false, allowed) => Condition { allowed, ..test.clone() },
                };
                *it = Condition { role: it.role, ..paired };
            }
            all.extend(self.pairings(next));
        }
        all.truncate(MOST_PAIRINGS);
        all
    }

    fn other_part(&self, verdict: &Verdict) -> Option<Hunch> {
        let mut differences = verdict.faults.iter().filter_map(|(_, path, it)| Some((*path, it.as_ref()?)));
        let (path, first) = differences.next()?;
        let place = |it: &Difference| (it.found.place.alias, it.found.place.whole, it.found.place.function);
        if verdict.agreed < LEAST_AGREED || differences.any(|(_, other)| place(other) != place(first)) {
            return None;
        }
        let printer = Printer::new(self.code, self.flow, &self.flow.paths[path].known);
        let (span, fix) = printer.mend(first, true)?;
        Some(self.of_function(span, first.role, fix, verdict.agreed))
    }

    /// The comparisons that would make the function match, if they were one of the plan's.
    fn other_test(&self, fitted: &Fitted) -> Vec<Hunch> {
        let (mut hunches, mut tried) = (Vec::new(), Vec::new());
        let wanted = fitted.paths.iter().flat_map(|path| &path.0).filter(|it| it.sides().is_some());
        let wanted: Vec<_> = wanted.flat_map(|it| [Some(it.clone()), it.mirrored()]).flatten().collect();
        for (path, own) in
            self.flow.paths.iter().flat_map(|path| path.known.conditions.iter().map(move |it| (path, it)))
        {
            let (Some((span, true)), Some((left, _))) = (own.written, own.sides()) else { continue };
            for test in wanted.iter().filter(|it| it.subject.arguments[0] == *left) {
                if tried.contains(&(span, &test.subject, test.allowed)) {
                    continue;
                }
                tried.push((span, &test.subject, test.allowed));
                let verdict = judge(fitted, &with_test(&self.flow.paths, span, test));
                let mut printer = Printer::new(self.code, self.flow, &path.known);
                let text = match self.code.slice(span).parse::<u64>() {
                    Ok(_) => printer.term(&test.subject.arguments[1]).filter(|_| test.allowed == EQUAL),
                    Err(_) => printer.condition(test),
                };
                let fix = text.filter(|_| verdict.is_exact()).map(|text| printer.source(span, text));
                hunches.extend(fix.map(|fix| self.of_function(span, test.role, fix, verdict.agreed)));
            }
        }
        hunches
    }

    fn missing_path(&self, fitted: &Fitted, verdict: &Verdict) -> Option<Hunch> {
        let (missing, taken, _) = *verdict.faults.first()?;
        let ((conditions, result), instead) = (&fitted.paths[missing], &self.flow.paths[taken]);
        let known = &instead.known;
        let untested: Vec<_> = conditions.iter().filter(|it| !implies(&known.conditions, it)).cloned().collect();
        if verdict.agreed < LEAST_AGREED
            || verdict.faults.iter().any(|fault| fault.0 != missing)
            || untested.is_empty() && instead.result.is_ok()
        {
            return None;
        }
        let (printer, clauses) = (Printer::new(self.code, self.flow, known), &self.flow.binding.body.clauses);
        let (guard, filled) = (known.through.first(), fill(&verdict.bindings, result));
        let clause =
            clauses.iter().find(|it| guard.is_some_and(|guard| it.span.contains(*guard))).or(clauses.first())?;
        let (span, fix) = match guard.filter(|it| self.code.slice(**it).starts_with('|')) {
            Some(guard) if !untested.iter().any(Condition::is_structural) => {
                (*guard, printer.add_guard(*guard, &untested, &filled)?)
            }
            _ => (clause.span, printer.add_clause(clause.span, conditions, &filled)?),
        };
        let span = if instead.result.is_ok() { span } else { self.flow.binding.span };
        let hunch = self.of_function(span, &format!("a case is missing, so {}", result.role), fix, verdict.agreed - 1);
        Some(Hunch { symptom: if instead.result.is_ok() { Symptom::Failure } else { Symptom::Gap }, ..hunch })
    }
}

impl Verdict {
    fn is_exact(&self) -> bool {
        self.faults.is_empty() && self.agreed >= LEAST_AGREED
    }
}

/// The hole for a parameter that the plan does not have.
fn spare(parameter: usize) -> Head {
    Head::Hole(format!("_ {parameter}").into())
}

/// Fills the holes. A parameter that the plan does not have is passed on as it came.
fn fill(bindings: &Bindings, term: &Term) -> Term {
    bindings.fill(term).rewritten(&mut |part| {
        (0..MOST_PARAMETERS).find(|index| part.head == spare(*index)).map(|index| Term::leaf(Head::Parameter(index)))
    })
}

fn judge(fitted: &Fitted, paths: &[Path]) -> Verdict {
    let mut verdict = Verdict::default();
    for (index, (conditions, result)) in fitted.paths.iter().enumerate() {
        let mut most = 0;
        for (own, path) in paths.iter().enumerate() {
            let known = [&conditions[..], &path.known.conditions].concat();
            if !can_hold(&known) {
                continue;
            }
            let Ok(found) = &path.result else {
                verdict.faults.push((index, own, None));
                continue;
            };
            let it = Setting { known: &known, parameters: &fitted.parameters }.compare(result, found, &fitted.bindings);
            most = most.max(it.agreed + i32::from(it.difference.is_none()));
            let filled =
                |difference: Difference| Difference { wanted: it.bindings.fill(&difference.wanted), ..difference };
            verdict.faults.extend(it.difference.map(|difference| (index, own, Some(filled(difference)))));
            verdict.bindings.0.extend(it.bindings.0);
        }
        verdict.agreed += most;
    }
    for difference in verdict.faults.iter_mut().filter_map(|fault| fault.2.as_mut()) {
        difference.wanted = fill(&verdict.bindings, &difference.wanted);
    }
    verdict
}

/// The paths as they would be with another test at a span.
fn with_test(paths: &[Path], span: Span, test: &Condition) -> Vec<Path> {
    let mut paths = paths.to_vec();
    for condition in paths.iter_mut().flat_map(|path| &mut path.known.conditions) {
        if let Some((_, succeeded)) = condition.written.filter(|written| written.0 == span) {
            *condition = if succeeded { test.clone() } else { test.opposite() };
        }
    }
    paths
}
