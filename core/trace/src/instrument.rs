//! Compiling the user's modules so that they signal what they do.
//!
//! An expression `e` becomes `let t = (signal (frame, t); e) in t`: one thunk, which says who it is when it is entered.
//! A function's body does the same with its arguments, and the signal's result names the frame for what is inside.
//!
//! Invariant: nothing is evaluated that was not before, or in another order, and a tail call stays one.

use std::mem::replace;
use std::sync::Arc;

use faultline_desugar::Site;
use faultline_ids::{GlobalId, ProbeId};
use faultline_program::Program;
use faultline_ski::term::{Case, Definition, Literal, Pattern, Term, Var};
use faultline_ski::{Objects, Options, Primitive};
use faultline_types::hir::{BindingId, ExprId, ExprKind, LocalId};
use rustc_hash::FxHashMap;

use crate::outline::{At, Outline, bodies};

/// A constructor's fields are limited, so a large `let` signals its variables in parts.
const MOST_SIGNALLED: usize = 500;
/// A signal holds a frame and a thunk, and then its values.
pub const FIRST_VALUE: usize = 2;

/// What a record is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Expression(At<ExprId>),
    Call(At<BindingId>),
    Lambda(At<ExprId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Enter(What),
    /// A function that the compiler wrote, such as the rest of a `do` block, starts a frame.
    Frame,
    /// The next call is made through this mention of its function.
    Through(At<ExprId>),
    /// The function that a call gave is applied. The signal's thunk is the result.
    Use,
    Bind,
}

/// A place that signals. The signal for the point at index `i` is `-1 - i`.
pub struct Point {
    pub event: Event,
    /// The variables that it binds, each with its position among the signal's values.
    pub binds: Vec<(LocalId, usize)>,
}

pub fn compile(program: &Program, outline: &Outline) -> (Objects, Vec<Point>) {
    let (mut objects, mut points) = (program.objects.clone(), Vec::new());
    for (index, module) in program.modules.iter().enumerate() {
        // Probes say where names and lambdas are, too.
        let mut marked = module.checked.clone();
        for (_, expr) in marked.hir.exprs.iter_mut() {
            expr.counted |= matches!(expr.kind, ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Lambda(_));
        }
        let mut unit = program.desugar(module, true, |options| faultline_desugar::unit(&program.env, &marked, options));
        let (module, points) = (At { module: index as u16, id: () }, &mut points);
        for (index, definition) in unit.definitions.iter_mut().enumerate() {
            let (variables, locals) = (definition.variables, FxHashMap::default());
            let binding = outline.definitions.get(&GlobalId::new(unit.module, index)).copied();
            Instrument { program, outline, module, points, variables, locals }.definition(definition, binding);
        }
        let options = Options { optimise: false, ..Options::default() };
        objects.insert(Arc::new(faultline_ski::compile(unit, &objects, options)));
    }
    (objects, points)
}

struct Instrument<'a> {
    program: &'a Program,
    outline: &'a Outline,
    module: At<()>,
    points: &'a mut Vec<Point>,
    variables: u32,
    /// The source's variables that each of the term's stands for.
    locals: FxHashMap<Var, Vec<LocalId>>,
}

const NO_FRAME: Term = Term::Literal(Literal::Int(0));

impl Instrument<'_> {
    fn definition(mut self, definition: &mut Definition, binding: Option<At<BindingId>>) {
        let is_written = self.survey(&mut definition.body);
        let body = take(&mut definition.body);
        definition.body = match binding {
            Some(binding) if !matches!(body, Term::Halt(_)) => self.function(What::Call(binding), body, &NO_FRAME),
            _ if is_written => self.framed(Vec::new(), body, &NO_FRAME),
            _ => body,
        };
        definition.variables = self.variables;
    }

    /// Notes the variables' names, and gives whether any of the term was written by the user.
    fn survey(&mut self, term: &mut Term) -> bool {
        let mut is_written = false;
        if let Term::Probe(probe, inner) = term {
            let expr = &self.module.hir(self.program).exprs[self.expr(*probe).id];
            let function = if let Term::Apply(function, _) = &**inner { function } else { &*inner };
            if let (ExprKind::Local(local), Term::Var(var)) = (&expr.kind, &**function) {
                let locals = self.locals.entry(*var).or_default();
                locals.extend((!locals.contains(local)).then_some(*local));
            }
            is_written = expr.counted;
        }
        parts(term).into_iter().fold(is_written, |is_written, part| self.survey(part) | is_written)
    }

    fn expr(&self, probe: ProbeId) -> At<ExprId> {
        let (_, Site::Expr(id)) = self.program.site(probe.0) else { unreachable!("only expressions have probes") };
        self.module.to(id)
    }

    fn term(&mut self, term: Term, frame: &Term) -> Term {
        match term {
            Term::Probe(probe, inner) => self.expression(probe, *inner, frame),
            Term::Lambda(parameters, body) => {
                Term::Lambda(parameters.clone(), Box::new(self.framed(parameters, *body, frame)))
            }
            Term::Let(var, value, body) => {
                let (value, body) = (self.bound(var, *value, frame), self.binding(&[var], *body, frame));
                Term::Let(var, Box::new(value), Box::new(body))
            }
            Term::LetRec(bindings, body) => {
                let vars: Vec<_> = bindings.iter().map(|(var, _)| *var).collect();
                let bindings = bindings.into_iter().map(|(var, value)| (var, self.bound(var, value, frame))).collect();
                Term::LetRec(bindings, Box::new(self.binding(&vars, *body, frame)))
            }
            Term::Case(mut case) => {
                case.scrutinee = self.term(take(&mut case.scrutinee), frame);
                for (pattern, body) in &mut case.branches {
                    let fields = if let Pattern::Constructor(_, fields) = pattern { &fields[..] } else { &[] };
                    *body = self.binding(fields, take(body), frame);
                }
                case.default = case.default.take().map(|body| self.term(body, frame));
                Term::Case(case)
            }
            mut term => {
                parts(&mut term).into_iter().for_each(|part| *part = self.term(take(part), frame));
                term
            }
        }
    }

    fn expression(&mut self, probe: ProbeId, inner: Term, frame: &Term) -> Term {
        let (at, hir) = (self.expr(probe), self.module.hir(self.program));
        let term = match &hir.exprs[at.id].kind {
            ExprKind::Lambda(matching) if bodies(matching).all(|body| hir.exprs[body].counted) => {
                self.function(What::Lambda(at), inner, frame)
            }
            _ => self.term(inner, frame),
        };
        let applied = self.outline.applied.get(&at).copied().unwrap_or(0);
        let term = match self.outline.awaited(self.program, at) {
            Some(arity) if applied < arity => self.through(at, arity, term, frame),
            _ => term,
        };
        let is_atom = match &term {
            Term::Construct(_, fields) => fields.is_empty(),
            term => matches!(term, Term::Var(_) | Term::Literal(_)),
        };
        let is_recorded = hir.exprs[at.id].counted && (!is_atom || self.outline.forks.contains(&at));
        if !is_recorded && self.outline.constant_named(self.program, at).is_none() {
            return term;
        }
        let (own, reply) = (self.fresh(), self.fresh());
        let entered = self.signal(Event::Enter(What::Expression(at)), [frame, &Term::Var(own)], &[], reply, term);
        // The probe lets a thunk that is never entered be recognised.
        knot(own, Term::Probe(probe, Box::new(entered)))
    }

    /// A function that says where it was mentioned whenever it is called, even by the library.
    fn through(&mut self, mention: At<ExprId>, arity: usize, function: Term, frame: &Term) -> Term {
        let (binder, reply, parameters) = (self.fresh(), self.fresh(), self.fresh_many(arity));
        let call = Term::Apply(Box::new(Term::Var(binder)), parameters.iter().copied().map(Term::Var).collect());
        let call = self.signal(Event::Through(mention), [frame, frame], &[], reply, call);
        sequence(function, binder, Term::Lambda(parameters, Box::new(call)))
    }

    fn bound(&mut self, var: Var, value: Term, frame: &Term) -> Term {
        let mut locals = self.locals.get(&var).into_iter().flatten();
        let binding = locals.find_map(|local| self.outline.bindings.get(&self.module.to(*local)));
        match binding.map(|id| self.module.to(*id)) {
            Some(binding) if self.outline.arity(self.program, binding) > 0 => {
                self.function(What::Call(binding), value, frame)
            }
            _ => self.term(value, frame),
        }
    }

    fn function(&mut self, what: What, term: Term, frame: &Term) -> Term {
        let (mut parameters, mut body) = match term {
            Term::Lambda(parameters, body) => (parameters, *body),
            constant => (Vec::new(), constant),
        };
        if let What::Call(binding) = what
            && let Some(count) = self.outline.unwritten.get(&binding)
        {
            let more = self.fresh_many(*count);
            body = Term::Apply(Box::new(body), more.iter().copied().map(Term::Var).collect());
            parameters.extend(more);
        }
        let (own, inner) = (self.fresh(), self.fresh());
        let mut body = self.term(body, &Term::Var(inner));
        if matches!(what, What::Call(binding) if self.outline.gives_function(self.program, binding)) {
            body = self.watched(body, &Term::Var(inner));
        }
        let body = knot(own, self.signal(Event::Enter(what), [frame, &Term::Var(own)], &parameters, inner, body));
        if parameters.is_empty() { body } else { Term::Lambda(parameters, Box::new(body)) }
    }

    /// A function that signals each argument that it gets, with its result.
    fn watched(&mut self, function: Term, frame: &Term) -> Term {
        let [binder, argument, result, reply] = [(); 4].map(|()| self.fresh());
        let applied = Term::Apply(Box::new(Term::Var(binder)), vec![Term::Var(argument)]);
        let used = self.signal(Event::Use, [frame, &Term::Var(result)], &[argument], reply, Term::Var(result));
        let body = Term::Let(result, Box::new(applied), Box::new(used));
        sequence(function, binder, Term::Lambda(vec![argument], Box::new(body)))
    }

    fn framed(&mut self, parameters: Vec<Var>, body: Term, frame: &Term) -> Term {
        let inner = self.fresh();
        let body = self.term(body, &Term::Var(inner));
        self.signal(Event::Frame, [frame, frame], &parameters, inner, body)
    }

    fn binding(&mut self, vars: &[Var], body: Term, frame: &Term) -> Term {
        let named: Vec<_> = vars.iter().copied().filter(|var| self.locals.contains_key(var)).collect();
        let body = self.term(body, frame);
        named.chunks(MOST_SIGNALLED).fold(body, |body, vars| {
            let reply = self.fresh();
            self.signal(Event::Bind, [frame, frame], vars, reply, body)
        })
    }

    fn signal(&mut self, event: Event, first: [&Term; FIRST_VALUE], values: &[Var], reply: Var, then: Term) -> Term {
        let locals = |(position, var)| self.locals.get(var).into_iter().flatten().map(move |local| (*local, position));
        let binds = values.iter().enumerate().flat_map(locals).collect();
        self.points.push(Point { event, binds });
        let fields = first.into_iter().cloned().chain(values.iter().copied().map(Term::Var)).collect();
        let number = Term::Literal(Literal::Int(-(self.points.len() as i64)));
        sequence(Term::Primitive(Primitive::Signal, vec![number, Term::Dictionary(fields)]), reply, then)
    }

    fn fresh(&mut self) -> Var {
        self.variables += 1;
        Var(self.variables - 1)
    }

    fn fresh_many(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.fresh()).collect()
    }
}

fn take(term: &mut Term) -> Term {
    replace(term, Term::Fail)
}

fn knot(own: Var, value: Term) -> Term {
    Term::LetRec(vec![(own, value)], Box::new(Term::Var(own)))
}

fn sequence(scrutinee: Term, binder: Var, then: Term) -> Term {
    Term::Case(Box::new(Case { scrutinee, binder, branches: Vec::new(), default: Some(then) }))
}

/// The terms directly inside a term.
pub fn parts(term: &mut Term) -> Vec<&mut Term> {
    match term {
        Term::Var(_) | Term::Global(_) | Term::Literal(_) | Term::Fail | Term::Halt(_) => Vec::new(),
        Term::Construct(_, parts) | Term::Primitive(_, parts) | Term::Dictionary(parts) => parts.iter_mut().collect(),
        Term::Apply(function, arguments) => [&mut **function].into_iter().chain(arguments).collect(),
        Term::Lambda(_, inner) | Term::Select(_, inner) | Term::Probe(_, inner) => vec![inner],
        Term::Let(_, first, second) | Term::Or(first, second) => vec![first, second],
        Term::LetRec(bindings, body) => bindings.iter_mut().map(|(_, value)| value).chain([&mut **body]).collect(),
        Term::Case(case) => {
            let branches = case.branches.iter_mut().map(|(_, body)| body);
            [&mut case.scrutinee].into_iter().chain(branches).chain(&mut case.default).collect()
        }
    }
}
