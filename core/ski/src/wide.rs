//! Bracket abstraction of all variables at once.
//!
//! Invariant: a closure is routed exactly the values that its body mentions, so it keeps nothing else alive.

use faultline_ids::GlobalId;
use rustc_hash::FxHashMap;

use crate::combinator::{self, Code, Combinator, Position, Route};
use crate::demand::{Demands, Summaries, demands};
use crate::expr::{Atom, Body, Case, Expr, Join};
use crate::term::{Pattern, Var};
use crate::usage::Use;

/// The most operations that are tried in the hope of saving a thunk.
const MOST_SPECULATION: u32 = 8;

pub fn abstract_global(id: GlobalId, body: &Body, summaries: Summaries) -> Combinator {
    let (parameters, inner) = body.expr.as_function();
    let mut abstraction = Abstraction {
        summaries,
        uses: &body.uses,
        itself: (id, Callee::of(parameters, inner, summaries)),
        places: vec![Place::default(); body.variables as usize],
        local_functions: FxHashMap::default(),
        routed: FxHashMap::default(),
        scope: Scope::default(),
        scopes: 0,
    };
    abstraction.route(&body.expr).combinator
}

struct Abstraction<'a> {
    summaries: Summaries<'a>,
    uses: &'a [Use],
    itself: (GlobalId, Callee),
    /// Indexed by variable or label.
    places: Vec<Place>,
    local_functions: FxHashMap<Var, Callee>,
    /// For a scope's number and a variable from outside it: its index in that scope's `routed`.
    routed: FxHashMap<(u32, Var), u32>,
    scope: Scope,
    scopes: u32,
}

#[derive(Clone, Copy, Default)]
struct Place {
    scope: u32,
    index: u32,
}

/// The combinator being built. Its vector is `routed`, reversed, and then `length` values of its own.
#[derive(Default)]
struct Scope {
    number: u32,
    length: u32,
    joins: u32,
    routed: Vec<Var>,
}

#[derive(Clone)]
struct Callee {
    arity: usize,
    demands: Demands,
}

impl Callee {
    fn of(parameters: &[Var], body: &Expr, summaries: Summaries) -> Self {
        Self { arity: parameters.len(), demands: demands(parameters, body, summaries) }
    }
}

impl Abstraction<'_> {
    fn bind(&mut self, var: Var) {
        self.places[var.0 as usize] = Place { scope: self.scope.number, index: self.scope.length };
        self.scope.length += 1;
    }

    fn position(&mut self, var: Var) -> Position {
        let (place, scope) = (self.places[var.0 as usize], &mut self.scope);
        if place.scope == scope.number {
            return scope.length - 1 - place.index;
        }
        let index = self.routed.entry((scope.number, var)).or_insert_with(|| {
            scope.routed.push(var);
            scope.routed.len() as u32 - 1
        });
        scope.length + *index
    }

    /// Runs `build` on the vector extended by `vars`.
    fn extended<T>(&mut self, vars: &[Var], build: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.scope.length;
        vars.iter().for_each(|var| self.bind(*var));
        let built = build(self);
        self.scope.length = length;
        built
    }

    /// A closure for a lambda, and otherwise a thunk.
    fn route(&mut self, expr: &Expr) -> Route {
        let (parameters, body) = expr.as_function();
        self.scopes += 1;
        let outer = std::mem::replace(&mut self.scope, Scope { number: self.scopes, ..Scope::default() });
        let body = self.extended(parameters, |this| this.strict(body));
        let inner = std::mem::replace(&mut self.scope, outer);
        let positions = inner.routed.into_iter().map(|var| self.position(var)).collect();
        Route { positions, combinator: Combinator { arity: parameters.len() as u32, body } }
    }

    fn lazy(&mut self, expr: &Expr) -> Code {
        match expr {
            Expr::Let(var, value, body) if body.is_built() => self.extend(*var, value, body),
            _ if expr.is_built() => self.strict(expr),
            _ if is_cheap(expr, &mut 0) => Code::Speculate(Box::new(self.strict(expr)), Box::new(self.route(expr))),
            _ => Code::Route(Box::new(self.route(expr))),
        }
    }

    fn lazy_all(&mut self, exprs: &[Expr]) -> Vec<Code> {
        exprs.iter().map(|expr| self.lazy(expr)).collect()
    }

    fn strict(&mut self, expr: &Expr) -> Code {
        match expr {
            Expr::Atom(Atom::Var(var)) => Code::Pick(self.position(*var)),
            Expr::Atom(Atom::Constant(constant)) => Code::Constant(*constant),
            Expr::Big(number) => Code::Big(number.clone()),
            Expr::String(text) => Code::String(text.clone()),
            Expr::Lambda(..) => Code::Route(Box::new(self.route(expr))),
            Expr::Construct(constructor, fields) => Code::Construct(*constructor, self.lazy_all(fields)),
            Expr::List(parts) => Code::List(self.lazy_all(parts)),
            Expr::Primitive(primitive, arguments) => {
                let (strict, lazy) = arguments.split_at(primitive.strict_arguments());
                let mut codes: Vec<_> = strict.iter().map(|argument| self.strict(argument)).collect();
                codes.append(&mut self.lazy_all(lazy));
                Code::Primitive(*primitive, codes)
            }
            Expr::Apply(function, arguments) => self.apply(function, arguments),
            Expr::Let(var, value, body) if self.is_needed_at_once(*var, value, body) => {
                let value = self.strict(value);
                sequence(value, self.extended(&[*var], |this| this.strict(body)))
            }
            Expr::Let(var, value, body) => self.extend(*var, value, body),
            Expr::LetRec(bindings, body) => self.knot(bindings, body),
            Expr::Case(case) => self.case(case),
            Expr::Join(join) => self.join(join),
            Expr::Jump(label, arguments) => {
                Code::Jump(self.places[label.0 as usize].index as usize, self.lazy_all(arguments))
            }
            Expr::Select(index, dictionary) => Code::Select(*index, Box::new(self.strict(dictionary))),
            Expr::Probe(probe, body) => Code::Probe(*probe, Box::new(self.strict(body))),
            Expr::Halt(reason) => Code::Halt(*reason),
        }
    }

    fn is_needed_at_once(&self, var: Var, value: &Expr, body: &Expr) -> bool {
        !value.is_built() && !body.is_built() && !demands(&[var], body, self.summaries).is_empty()
    }

    fn note_function(&mut self, var: Var, value: &Expr) {
        if let Expr::Lambda(parameters, body) = value {
            self.local_functions.insert(var, Callee::of(parameters, body, self.summaries));
        }
    }

    fn extend(&mut self, var: Var, value: &Expr, body: &Expr) -> Code {
        self.note_function(var, value);
        let value = self.lazy(value);
        Code::Extend(Box::new(value), Box::new(self.extended(&[var], |this| this.strict(body))))
    }

    fn knot(&mut self, bindings: &[(Var, Expr)], body: &Expr) -> Code {
        let vars: Vec<_> = bindings.iter().map(|(var, _)| *var).collect();
        bindings.iter().for_each(|(var, value)| self.note_function(*var, value));
        self.extended(&vars, |this| {
            let routes = bindings.iter().map(|(_, value)| this.route(value)).collect();
            Code::Knot(routes, Box::new(this.strict(body)))
        })
    }

    fn case(&mut self, case: &Case) -> Code {
        // A `seq` adds nothing if what follows starts by evaluating the same variable.
        if let (Some(var), Some((None, body))) = (case.scrutinee.as_var(), case.only_alternative())
            && self.uses[case.binder.0 as usize] == Use::Never
            && !demands(&[var], body, self.summaries).is_empty()
        {
            return self.strict(body);
        }
        let scrutinee = self.strict(&case.scrutinee);
        self.extended(&[case.binder], |this| {
            let branch = |(pattern, body): &(Pattern, Expr)| {
                (pattern.head(), this.extended(pattern.fields(), |this| this.strict(body)))
            };
            let branches = case.branches.iter().map(branch).collect();
            let default = case.default.as_ref().map(|body| this.strict(body));
            Code::Case(Box::new(combinator::Case { scrutinee, branches, default }))
        })
    }

    fn join(&mut self, join: &Join) -> Code {
        self.places[join.label.0 as usize].index = self.scope.joins;
        self.scope.joins += 1;
        let body = self.strict(&join.body);
        self.scope.joins -= 1;
        let target = self.extended(&join.parameters, |this| this.strict(&join.target));
        Code::Join(join.parameters.len() as u32, Box::new(target), Box::new(body))
    }

    fn callee(&self, function: &Expr) -> Option<Callee> {
        match function.as_global() {
            Some(id) if id == self.itself.0 => Some(self.itself.1.clone()),
            Some(id) => {
                (self.summaries)(id).map(|known| Callee { arity: known.arity as usize, demands: known.demands })
            }
            None => self.local_functions.get(&function.as_var()?).cloned(),
        }
    }

    /// Arguments that the function starts by evaluating are evaluated here, in the same order, instead of in thunks.
    fn apply(&mut self, function: &Expr, arguments: &[Expr]) -> Code {
        let callee = self.callee(function).filter(|callee| callee.arity <= arguments.len());
        let mut early = callee.map(|callee| callee.demands).unwrap_or_default();
        while early.last().is_some_and(|&position| arguments[usize::from(position)].is_built()) {
            early.pop();
        }
        let mut evaluated = Vec::new();
        for &position in &early {
            evaluated.push(self.strict(&arguments[usize::from(position)]));
            self.scope.length += 1;
        }
        let function = self.strict(function);
        let argument = |(position, argument)| match early.iter().rev().position(|&at| usize::from(at) == position) {
            Some(from_end) => Code::Pick(from_end as Position),
            None => self.lazy(argument),
        };
        let call = Code::Apply(Box::new(function), arguments.iter().enumerate().map(argument).collect());
        self.scope.length -= early.len() as u32;
        evaluated.into_iter().rfold(call, |rest, value| sequence(value, rest))
    }
}

fn sequence(scrutinee: Code, rest: Code) -> Code {
    Code::Case(Box::new(combinator::Case { scrutinee, branches: Vec::new(), default: Some(rest) }))
}

/// Whether `expr` only does a little arithmetic and takes values apart.
fn is_cheap(expr: &Expr, operations: &mut u32) -> bool {
    *operations += u32::from(!matches!(expr, Expr::Atom(_)));
    match expr {
        _ if *operations > MOST_SPECULATION => false,
        Expr::Atom(_) => expr.as_global().is_none(),
        Expr::Primitive(primitive, arguments) => {
            primitive.is_arithmetic() && arguments.iter().all(|argument| is_cheap(argument, operations))
        }
        Expr::Case(case) => {
            is_cheap(&case.scrutinee, operations)
                && matches!(case.only_alternative(), Some((None | Some(Pattern::Constructor(..)), body))
                    if is_cheap(body, operations))
        }
        _ => false,
    }
}
