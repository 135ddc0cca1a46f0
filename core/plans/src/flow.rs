//! A function's normal form: the paths through it, each with its conditions and its result.
//!
//! Invariant: every call takes exactly one path. Names, `where` and `let`, and the choice among `if`, guards, `case` and
//! clauses leave no trace but in the places.

use faultline_ids::{ConId, GlobalId};
use faultline_syntax::ast::Literal;
use faultline_syntax::{Name, Span};
use faultline_types::hir::{self, Binding, ExprId, ExprKind, Group, LocalId, Match, PatternId, PatternKind, Stmt};
use faultline_types::{Checked, Environment};
use rustc_hash::FxHashMap;

use crate::condition::{Condition, EQUAL, can_hold};
use crate::term::{Constructor, Head, Place, Term};

/// A function is passed over if it is longer than this in bytes, or takes more steps to normalise.
const LONGEST: usize = 4000;
const MOST_STEPS: usize = 6000;
/// Larger values keep their names, since copying them to every use could double the size with each `let`.
const LARGEST_INLINED: usize = 40;
const LONGEST_LIST: usize = 16;

/// A checked module and its text.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub env: &'a Environment,
    pub checked: &'a Checked,
    pub text: &'a str,
}

pub struct Flow<'a> {
    pub name: Name,
    pub binding: &'a Binding,
    pub paths: Vec<Path>,
    /// The paths of each `case` that is inside a result.
    pub inner: Vec<Path>,
    /// What guards test and `case`s look at, each with what is known there.
    pub tests: Vec<(Term, Known)>,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub known: Known,
    /// Without one, no clause of the match at this span applies.
    pub result: Result<Term, Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Known {
    pub conditions: Vec<Condition>,
    /// The variables in scope, and the wildcards, by the span that binds them.
    pub names: Vec<(Term, Span)>,
    /// The guarded right sides that lead here, outermost first.
    pub through: Vec<Span>,
}

/// The ways in which a test succeeds, and those in which it fails.
type Split = (Vec<Known>, Vec<Known>);

struct Normaliser<'a> {
    code: Code<'a>,
    hir: &'a hir::Module,
    own: LocalId,
    values: FxHashMap<LocalId, Term>,
    inner: Vec<Path>,
    tests: Vec<(Term, Known)>,
    steps: usize,
}

impl<'a> Code<'a> {
    pub fn slice(&self, span: Span) -> &'a str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn global(&self, id: GlobalId) -> Name {
        let (module, name) = (&self.env.module(id.module).name, &self.env.value(id).name);
        match module.strip_prefix("Faultline.Containers.").or(module.strip_prefix("Data.")) {
            Some(home) if home.contains("Map") || home.contains("Keyed") => format!("Map.{name}").into(),
            Some(home) if home.contains("Set") => format!("Set.{name}").into(),
            _ => name.clone(),
        }
    }
}

impl<'a> Flow<'a> {
    pub fn of(code: Code<'a>, binding: &'a Binding) -> Option<Self> {
        let hir = &code.checked.hir;
        let own = *binding.binds.first().filter(|_| binding.span.range().len() <= LONGEST)?;
        let (values, inner, tests) = Default::default();
        let mut normaliser = Normaliser { code, hir, own, values, inner, tests, steps: 0 };
        let parameters: Vec<_> = (0..binding.body.arity).map(|index| Term::leaf(Head::Parameter(index))).collect();
        let paths = normaliser.clauses(&binding.body, &parameters, Known::default());
        let Normaliser { inner, tests, steps, .. } = normaliser;
        (steps <= MOST_STEPS).then(|| Self { name: hir.locals[own].name.clone(), binding, paths, inner, tests })
    }

    pub fn arity(&self) -> usize {
        self.binding.body.arity
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.paths.iter().flat_map(|path| &path.known.conditions)
    }

    /// Every result and test, with what is known there.
    pub fn terms(&self) -> impl Iterator<Item = (&Term, &Known)> {
        let results = self.paths.iter().filter_map(|path| Some((path.result.as_ref().ok()?, &path.known)));
        results.chain(self.tests.iter().map(|(term, known)| (term, known)))
    }
}

impl Known {
    /// Impossible comparisons are kept, as a near miss may be one comparison away from making them possible.
    fn split(self, condition: Condition) -> Split {
        if let Head::Con(con) = &condition.subject.head {
            let position = condition.family.iter().position(|other| other == con).unwrap_or_default();
            return if condition.allowed >> position & 1 == 1 { (vec![self], vec![]) } else { (vec![], vec![self]) };
        }
        let [yes, no] = [condition.clone(), condition.opposite()].map(|condition| {
            let (mut known, is_kept) = (self.clone(), condition.sides().is_some_and(|_| self.conditions.len() < 4));
            known.conditions.push(condition);
            Vec::from_iter((is_kept || can_hold(&known.conditions)).then_some(known))
        });
        (yes, no)
    }
}

impl Normaliser<'_> {
    fn is_spent(&mut self) -> bool {
        self.steps += 1;
        self.steps > MOST_STEPS
    }

    fn clauses(&mut self, body: &Match, values: &[Term], known: Known) -> Vec<Path> {
        let (outer_names, mut waiting, mut paths) = (known.names.len(), vec![known], Vec::new());
        for clause in &body.clauses {
            let (mut matched, mut failed) = (waiting, Vec::new());
            for (pattern, value) in clause.patterns.iter().zip(values) {
                matched = self.each(matched, &mut failed, |this, known| this.pattern(*pattern, value, known));
            }
            matched.iter_mut().for_each(|known| self.bind(&clause.wheres, known));
            for guarded in &clause.bodies {
                let mut passed = std::mem::take(&mut matched);
                for guard in &guarded.guards {
                    passed = self.each(passed, &mut matched, |this, known| this.guard(guard, known));
                }
                for mut known in passed {
                    known.through.push(guarded.span);
                    paths.extend(self.paths(guarded.body, known));
                }
            }
            waiting = failed.into_iter().chain(matched).collect();
            waiting.iter_mut().for_each(|known| known.names.truncate(outer_names));
        }
        paths.extend(waiting.into_iter().map(|known| Path { known, result: Err(body.span) }));
        paths
    }

    /// Puts every way so far through one more test, and gives those that pass.
    fn each(
        &mut self,
        ways: Vec<Known>,
        failed: &mut Vec<Known>,
        mut test: impl FnMut(&mut Self, Known) -> Split,
    ) -> Vec<Known> {
        let mut passed = Vec::new();
        for known in ways {
            if !self.is_spent() {
                let (yes, no) = test(self, known);
                passed.extend(yes);
                failed.extend(no);
            }
        }
        passed
    }

    fn pattern(&mut self, id: PatternId, value: &Term, mut known: Known) -> Split {
        let hir::Pattern { span, kind } = &self.hir.patterns[id];
        let written = Some((*span, true));
        match kind {
            PatternKind::Wildcard => known.names.push((value.clone(), *span)),
            PatternKind::Var(local) => self.name(*local, value.clone(), &mut known),
            PatternKind::Literal(literal) => {
                let literal = self.term(*literal, &known);
                return known.split(Condition { written, ..Condition::comparing(value, &literal, EQUAL) });
            }
            PatternKind::Con(con, fields) => {
                let (family, position) = Constructor::family(self.code.env, *con);
                let (mut passed, mut failed) = match family.len() {
                    2..=64 => known.split(Condition::new(value.clone(), family.clone(), 1 << position)),
                    _ => (vec![known], Vec::new()),
                };
                for (field, index) in fields.iter().zip(&family[position].order) {
                    let part = value.clone().field(&family[position].key, *index);
                    passed = self.each(passed, &mut failed, |this, known| this.pattern(*field, &part, known));
                }
                return (passed, failed);
            }
            PatternKind::As(local, inner) => {
                self.name(*local, value.clone(), &mut known);
                return self.pattern(*inner, value, known);
            }
            PatternKind::Lazy(inner) => self.assume(*inner, value, &mut known),
            PatternKind::Bang(inner) | PatternKind::Annotated(inner, _) => return self.pattern(*inner, value, known),
            PatternKind::View(view, inner) => {
                let seen = self.term(*view, &known).applied(value.clone());
                return self.pattern(*inner, &seen, known);
            }
            PatternKind::Error(_) => {}
        }
        (vec![known], Vec::new())
    }

    /// Binds a pattern's variables without testing it.
    fn assume(&mut self, pattern: PatternId, value: &Term, known: &mut Known) {
        let (passed, _) = self.pattern(pattern, value, Known::default());
        known.names.extend(passed.into_iter().take(1).flat_map(|way| way.names));
    }

    fn name(&mut self, local: LocalId, value: Term, known: &mut Known) {
        if value.parts().nth(LARGEST_INLINED).is_none() {
            known.names.push((value.clone(), self.hir.locals[local].span));
            self.values.insert(local, value);
        }
    }

    fn bind(&mut self, groups: &[Group], known: &mut Known) {
        let hir = self.hir;
        let bindings = groups.iter().filter(|group| !group.recursive).flat_map(|group| &group.bindings);
        for binding in bindings.map(|id| &hir.bindings[*id]).filter(|binding| binding.body.arity == 0) {
            let value = match &binding.body.clauses[..] {
                [only] if only.wheres.is_empty() && only.bodies[0].guards.is_empty() => {
                    self.term(only.bodies[0].body, known)
                }
                _ => self.nested(&binding.body, &[], known),
            };
            match binding.pattern {
                Some(pattern) => self.assume(pattern, &value, known),
                None => self.name(binding.binds[0], value, known),
            }
        }
    }

    fn guard(&mut self, guard: &Stmt, mut known: Known) -> Split {
        match guard {
            Stmt::Let(groups) => {
                self.bind(groups, &mut known);
                (vec![known], Vec::new())
            }
            Stmt::Bind(pattern, source) => {
                let value = self.tested(*source, &known);
                self.pattern(*pattern, &value, known)
            }
            Stmt::Expr(test) => {
                let test = self.tested(*test, &known);
                self.decide(&test, known)
            }
        }
    }

    fn tested(&mut self, id: ExprId, known: &Known) -> Term {
        let term = self.term(id, known);
        self.tests.push((term.clone(), known.clone()));
        term
    }

    fn decide(&mut self, test: &Term, known: Known) -> Split {
        match (test.name(), &test.arguments[..]) {
            ("otherwise", []) => (vec![known], Vec::new()),
            ("&&", [first, second]) => {
                let (passed, mut failed) = self.decide(first, known);
                (self.each(passed, &mut failed, |this, known| this.decide(second, known)), failed)
            }
            ("||", [first, second]) => {
                let (mut passed, failed) = self.decide(first, known);
                let swapped = |(yes, no)| (no, yes);
                let failed = self.each(failed, &mut passed, |this, known| swapped(this.decide(second, known)));
                (passed, failed)
            }
            _ => known.split(Condition { written: test.place.whole.map(|span| (span, true)), ..Condition::of(test) }),
        }
    }

    fn paths(&mut self, id: ExprId, mut known: Known) -> Vec<Path> {
        match &self.hir.exprs[self.hir.bare(id)].kind {
            _ if self.is_spent() => Vec::new(),
            ExprKind::If(test, yes, no) => {
                let test = self.tested(*test, &known);
                let (passed, failed) = self.decide(&test, known);
                let ways = passed.into_iter().map(|way| (yes, way)).chain(failed.into_iter().map(|way| (no, way)));
                ways.flat_map(|(branch, known)| self.paths(*branch, known)).collect()
            }
            ExprKind::Case(values, body) => {
                let values: Vec<_> = values.iter().map(|value| self.tested(*value, &known)).collect();
                self.clauses(body, &values, known)
            }
            ExprKind::Let(groups, body) => {
                self.bind(groups, &mut known);
                self.paths(*body, known)
            }
            _ => vec![Path { result: Ok(self.term(id, &known)), known }],
        }
    }

    /// A match that is not the last thing that the function does.
    fn nested(&mut self, body: &Match, values: &[Term], known: &Known) -> Term {
        let paths = self.clauses(body, values, known.clone());
        let results = paths.iter().filter_map(|path| path.result.clone().ok()).collect();
        self.inner.extend(paths);
        Term::new(Head::Opaque(body.span), results)
    }

    fn terms(&mut self, ids: &[ExprId], known: &Known) -> Vec<Term> {
        ids.iter().map(|id| self.term(*id, known)).collect()
    }

    fn term(&mut self, id: ExprId, known: &Known) -> Term {
        let hir::Expr { span, kind, .. } = &self.hir.exprs[id];
        let (span, text) = (*span, self.code.slice(*span));
        let named = |head| Term { place: Place { function: Some(span), ..Place::default() }, ..Term::leaf(head) };
        let opaque = |inside| Term::new(Head::Opaque(span), inside);
        let mut term = match kind {
            _ if self.is_spent() => opaque(Vec::new()),
            ExprKind::Paren(inner) | ExprKind::Annotated(inner, _) | ExprKind::TypeApp(inner, _) => {
                return self.term(*inner, known);
            }
            ExprKind::Local(local) if *local == self.own => named(Head::Recur),
            ExprKind::Local(local) => match self.values.get(local).cloned() {
                Some(value) if value.place.whole.is_some() && !matches!(value.head, Head::Parameter(_)) => {
                    return Term { place: Place { alias: Some(span), ..value.place }, ..value };
                }
                Some(value) => value,
                None => named(Head::Name(self.hir.locals[*local].name.clone())),
            },
            ExprKind::Global(global) => named(Head::Name(self.code.global(*global))),
            ExprKind::Con(con) => named(Head::Con(self.constructor(*con))),
            ExprKind::Hole | ExprKind::Error if text.starts_with('_') => named(Head::Hole(text.into())),
            ExprKind::Error => named(Head::Name(text.trim_matches('`').into())),
            ExprKind::Literal(Literal::String(characters)) if characters.is_empty() => Term::list(Vec::new()),
            ExprKind::Literal(Literal::Integer(value)) if let Ok(value) = value.try_into() => {
                Term::leaf(Head::Number(value))
            }
            ExprKind::Literal(_) => Term::leaf(Head::Literal(text.into())),
            ExprKind::Negate(inner) => match self.term(*inner, known) {
                Term { head: Head::Number(value), .. } => Term::leaf(Head::Number(-value)),
                inner => Term::call("negate", vec![inner]),
            },
            ExprKind::App(function, arguments) => {
                let mut function = self.term(*function, known);
                // The function of a range has the span of the whole range.
                function.place.function.take_if(|name| *name == span);
                self.terms(arguments, known).into_iter().fold(function, Term::applied)
            }
            ExprKind::RightSection(operator, right) => {
                let body = self.term(*operator, known).applied(Term::leaf(Head::Input));
                Term::new(Head::Chain, vec![body.applied(self.term(*right, known))])
            }
            ExprKind::Tuple(parts) if parts.len() > 1 => {
                let tuple = Term::leaf(Head::Con(Constructor::tuple(parts.len())));
                self.terms(parts, known).into_iter().fold(tuple, Term::applied)
            }
            ExprKind::List(elements) if elements.len() <= LONGEST_LIST => Term::list(self.terms(elements, known)),
            ExprKind::List(parts) | ExprKind::Tuple(parts) => opaque(self.terms(parts, known)),
            ExprKind::If(test, yes, no) => opaque(self.terms(&[*test, *yes, *no], known)),
            ExprKind::Let(groups, body) => {
                let mut known = known.clone();
                self.bind(groups, &mut known);
                opaque(vec![self.term(*body, &known)])
            }
            ExprKind::Case(values, body) => {
                let values: Vec<_> = values.iter().map(|value| self.tested(*value, known)).collect();
                self.nested(body, &values, known)
            }
            ExprKind::Lambda(body) => {
                let unknown = |pattern: &PatternId| Term::leaf(Head::Opaque(self.hir.patterns[*pattern].span));
                let values: Vec<_> = body.clauses.iter().take(1).flat_map(|it| &it.patterns).map(unknown).collect();
                self.nested(body, &values, known)
            }
            ExprKind::Do(statements, last) | ExprKind::Comprehension(statements, last) => {
                let (mut known, mut inside) = (known.clone(), Vec::new());
                for statement in statements {
                    match statement {
                        Stmt::Bind(_, part) | Stmt::Expr(part) => inside.push(self.term(*part, &known)),
                        Stmt::Let(groups) => self.bind(groups, &mut known),
                    }
                }
                inside.push(self.term(*last, &known));
                opaque(inside)
            }
            ExprKind::Test(..) | ExprKind::Failure(_) | ExprKind::Hole => opaque(Vec::new()),
        };
        (term.place.whole, term.place.alias) = (Some(span), None);
        term
    }

    fn constructor(&self, id: ConId) -> Constructor {
        let (family, position) = Constructor::family(self.code.env, id);
        family[position].clone()
    }
}
