//! Random programs that use every form of term, and terminate unless they are asked to be ill typed.

use fastrand::Rng;
use faultline_ids::ProbeId;
use faultline_ski::Primitive::*;
use faultline_ski::term::{Case, Constructor, Definition, Pattern, Term, Var};

use crate::terms::*;

#[derive(Clone, PartialEq)]
enum Type {
    Int,
    Bool,
    Ordering,
    List,
    Pair(Box<Type>),
    /// Of an `Int` and this.
    Dictionary(Box<Type>),
    Function(Box<Type>, Box<Type>),
}

pub struct Generator {
    random: Rng,
    /// Terms that are variables or globals.
    scope: Vec<(Term, Type)>,
    probes: Option<u32>,
    ill_typed: bool,
}

impl Generator {
    pub fn new(seed: u64, probed: bool, ill_typed: bool) -> Self {
        Self { random: Rng::with_seed(seed), scope: Vec::new(), probes: probed.then_some(0), ill_typed }
    }

    /// The last definition prints some integers, each of which may be an exception's.
    pub fn program(mut self) -> Vec<Definition> {
        let mut definitions = Vec::new();
        for index in 0..4 {
            let ty = self.any_type(3);
            definitions.push(define(self.term(&ty, 4)));
            self.scope.push((global(index), ty));
        }
        let rest = (0..3).fold(done(nil()), |rest, _| {
            let (action, handler) = (lambda(|[_]| print(self.term(&Type::Int, 5))), lambda(|[e, _]| print(e)));
            then(prim(Catch, [action, handler, world()]), |_| rest)
        });
        definitions.push(define(lambda(|[_]| rest)));
        definitions
    }

    fn any_type(&mut self, depth: u32) -> Type {
        match self.random.u32(0..if depth == 0 { 5 } else { 10 }) {
            0..=2 => Type::Int,
            3 => Type::Bool,
            4 => Type::List,
            5 => Type::Pair(Box::new(self.any_type(depth - 1))),
            6 => Type::Dictionary(Box::new(self.any_type(depth - 1))),
            _ => Type::Function(Box::new(self.any_type(depth - 1)), Box::new(self.any_type(depth - 1))),
        }
    }

    fn with(&mut self, bound: &[(Var, &Type)], body: impl FnOnce(&mut Self) -> Term) -> Term {
        self.scope.extend(bound.iter().map(|(var, ty)| (Term::Var(*var), (*ty).clone())));
        let body = body(self);
        self.scope.truncate(self.scope.len() - bound.len());
        body
    }

    fn term(&mut self, ty: &Type, depth: u32) -> Term {
        let ty = &if self.ill_typed && self.random.u32(0..20) == 0 { self.any_type(1) } else { ty.clone() };
        let term = match self.random.u32(0..if depth == 0 { 4 } else { 12 }) {
            0..=2 => self.named(ty, depth).unwrap_or_else(|| self.introduce(ty, depth.saturating_sub(1))),
            3..=5 => self.introduce(ty, depth.saturating_sub(1)),
            _ => self.eliminate(ty, depth - 1),
        };
        match &mut self.probes {
            Some(probes) if self.random.bool() => {
                *probes += 1;
                Term::Probe(ProbeId(*probes), Box::new(term))
            }
            _ => term,
        }
    }

    /// Something in scope, applied to as many arguments as it takes to have the type.
    fn named(&mut self, wanted: &Type, depth: u32) -> Option<Term> {
        let parameters = |mut ty: &Type| {
            let mut parameters = Vec::new();
            while ty != wanted {
                let (Type::Function(parameter, result), 1..) = (ty, depth) else { return None };
                parameters.push((**parameter).clone());
                ty = result;
            }
            Some(parameters)
        };
        let fitting: Vec<_> =
            self.scope.iter().filter_map(|(term, ty)| Some((term.clone(), parameters(ty)?))).collect();
        let (function, parameters) = self.random.choice(fitting)?;
        Some(parameters.iter().fold(function, |function, ty| call(function, [self.term(ty, depth - 1)])))
    }

    fn introduce(&mut self, ty: &Type, depth: u32) -> Term {
        let binary = |this: &mut Self, choices: &[_]| {
            prim(*this.random.choice(choices).unwrap(), [this.term(&Type::Int, depth), this.term(&Type::Int, depth)])
        };
        match ty {
            Type::Int if depth == 0 => int(self.random.choice([0, 1, 2, 3, -1, 7, i64::MAX, 1 << 62]).unwrap()),
            Type::Int => binary(self, &[IntAdd, IntSubtract, IntMultiply, IntXor]),
            Type::Bool if depth == 0 => {
                Term::Construct(self.random.choice([Constructor::TRUE, Constructor::FALSE]).unwrap(), Vec::new())
            }
            Type::Bool => binary(self, &[IntLess, IntEqual, IntegerLessOrEqual]),
            Type::Ordering => binary(self, &[IntCompare]),
            Type::List if depth == 0 && self.random.bool() => nil(),
            Type::List if depth == 1 && self.random.bool() => (0..10).fold(nil(), |rest, n| cons(int(n), rest)),
            Type::List => cons(self.term(&Type::Int, depth), self.term(ty, depth)),
            Type::Pair(second) => {
                Term::Construct(Constructor::tuple(2), vec![self.term(&Type::Int, depth), self.term(second, depth)])
            }
            Type::Dictionary(second) => Term::Dictionary(vec![self.term(&Type::Int, depth), self.term(second, depth)]),
            Type::Function(parameter, result) => {
                let var = fresh();
                Term::Lambda(vec![var], Box::new(self.with(&[(var, parameter)], |this| this.term(result, depth))))
            }
        }
    }

    fn eliminate(&mut self, ty: &Type, depth: u32) -> Term {
        let (var, other) = (fresh(), self.any_type(2));
        match self.random.u32(0..30) {
            0..=4 => {
                let value = Box::new(self.term(&other, depth));
                Term::Let(var, value, Box::new(self.with(&[(var, &other)], |this| this.term(ty, depth))))
            }
            5..=9 => {
                let function = self.term(&Type::Function(Box::new(other.clone()), Box::new(ty.clone())), depth);
                call(function, [self.term(&other, depth)])
            }
            10..=20 => self.matching(ty, depth + 1, false),
            21 | 22 => Term::Select(1, Box::new(self.term(&Type::Dictionary(Box::new(ty.clone())), depth))),
            23 => prim(Seq, [self.term(&other, depth), self.term(ty, depth)]),
            24 => prim(Throw, [int(self.random.i64(100..200))]),
            25 | 26 => {
                let pair = self.term(&Type::Pair(Box::new(ty.clone())), depth.min(1));
                case(pair, vec![branch(Constructor::tuple(2), |[_, second]| second)], None)
            }
            _ => self.folding(ty, depth),
        }
    }

    /// A term that may end in `Fail` if `may_fail`.
    fn matching(&mut self, ty: &Type, depth: u32, may_fail: bool) -> Term {
        match self.random.u32(0..8) {
            0 | 1 if may_fail => return Term::Fail,
            _ if depth == 0 => return self.term(ty, 0),
            2 => return self.term(ty, depth - 1),
            3 | 4 => {
                let first = self.matching(ty, depth - 1, true);
                return Term::Or(Box::new(first), Box::new(self.matching(ty, depth - 1, may_fail)));
            }
            _ => {}
        }
        let (a, b, second) = (fresh(), fresh(), self.any_type(1));
        let plain = |constructor| Pattern::Constructor(constructor, Vec::new());
        let (examined, mut patterns) = match self.random.u32(0..6) {
            0 => (Type::Int, [0, 1, 1 << 62, 3, 2].map(Pattern::Int).to_vec()),
            1 => (Type::Ordering, [Constructor::LT, Constructor::EQ, Constructor::GT].map(plain).to_vec()),
            2 => (Type::List, vec![plain(Constructor::NIL), Pattern::Constructor(Constructor::CONS, vec![a, b])]),
            3 => (Type::Pair(Box::new(second.clone())), vec![Pattern::Constructor(Constructor::tuple(2), vec![a, b])]),
            _ => (Type::Bool, [Constructor::FALSE, Constructor::TRUE].map(plain).to_vec()),
        };
        let (partial, binder) = (examined == Type::Int || self.random.bool(), fresh());
        patterns.retain(|_| !partial || self.random.u32(0..3) > 0);
        let scrutinee = self.term(&examined, depth - 1);
        self.with(&[(binder, &examined)], |this| {
            let branch = |pattern: Pattern| {
                let fields = [(a, &Type::Int), (b, if examined == Type::List { &examined } else { &second })];
                let count = if let Pattern::Constructor(_, vars) = &pattern { vars.len() } else { 0 };
                (pattern, this.with(&fields[..count], |this| this.matching(ty, depth - 1, may_fail)))
            };
            let branches = patterns.into_iter().map(branch).collect();
            let default = partial.then(|| this.matching(ty, depth - 1, may_fail));
            Term::Case(Box::new(Case { scrutinee, binder, branches, default }))
        })
    }

    /// Two functions that call each other along a list, with an accumulator.
    fn folding(&mut self, ty: &Type, depth: u32) -> Term {
        let names = [fresh(), fresh()];
        let bindings = [0, 1].map(|index| {
            let [list, accumulator, head, tail, result] = [(); 5].map(|()| fresh());
            let next = Term::Var(names[self.random.usize(0..2)]);
            let step = self.with(&[(accumulator, ty), (head, &Type::Int)], |this| {
                let rest = call(next, [Term::Var(tail), this.term(ty, depth.min(2))]);
                if this.random.bool() {
                    return rest;
                }
                Term::Let(result, Box::new(rest), Box::new(this.with(&[(result, ty)], |this| this.term(ty, 1))))
            });
            let branches = vec![(Pattern::Constructor(Constructor::CONS, vec![head, tail]), step)];
            let body = case(Term::Var(list), branches, Some(Term::Var(accumulator)));
            (names[index], Term::Lambda(vec![list, accumulator], Box::new(body)))
        });
        let start = call(Term::Var(names[0]), [self.term(&Type::List, 2), self.term(ty, depth)]);
        Term::LetRec(bindings.into(), Box::new(start))
    }
}
