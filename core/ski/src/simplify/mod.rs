//! The optimiser: partial evaluation of one body.
//!
//! A pass walks the old body with a stack of what will happen to the current expression's value, and writes a new body
//! with fresh variables. An argument that is used once waits, unsimplified, until that use is reached.
//!
//! Invariant: each piece of the input is simplified at most once per instantiation, so a pass takes linear time and
//! duplicates no work. Nothing is moved into a lambda but another lambda, and nothing is moved out of one.

mod call;
mod case;
mod scope;

use std::rc::Rc;

use faultline_ids::GlobalId;
use typed_arena::Arena;

use crate::combinator::Constant;
use crate::compile::Compiler;
use crate::expr::{Atom, Body, Case, Expr, Join};
use crate::summary::diverges;
use crate::term::{Constructor, Var};
use crate::usage::Use;
use crate::{Primitive, Scalar};
use scope::Float;

const MOST_PASSES: usize = 4;

/// Optimises `source` applied to `dictionaries`.
pub fn optimise(compiler: &Compiler, source: &Body, dictionaries: &[GlobalId]) -> Body {
    let mut fuel = 1_000 + 12 * source.expr.size();
    let (mut body, mut again) = pass(compiler, source, dictionaries, &mut fuel);
    for _ in 1..MOST_PASSES {
        if again {
            (body, again) = pass(compiler, &body, &[], &mut fuel);
        }
    }
    saturate(body)
}

/// `\a -> letrec go = \x -> e in go` becomes `\a x -> letrec go = \x -> e in go x`, which is called in one step.
fn saturate(Body { variables, expr, uses }: Body) -> Body {
    let (parameters, inner) = expr.as_function();
    if let Expr::LetRec(bindings, result) = inner
        && let [(function, Expr::Lambda(missing, _))] = bindings.as_slice()
        && result.as_var() == Some(*function)
    {
        let added: Vec<_> = (variables..).take(missing.len()).map(Var).collect();
        let call = Expr::apply(Expr::var(*function), added.iter().copied().map(Expr::var).collect());
        let inner = Expr::LetRec(bindings.clone(), Box::new(call));
        return Body::new(variables + added.len() as u32, Expr::lambda([parameters, &added].concat(), inner));
    }
    Body { variables, expr, uses }
}

/// The new body, and whether another pass could improve it.
fn pass(compiler: &Compiler, source: &Body, dictionaries: &[GlobalId], fuel: &mut usize) -> (Body, bool) {
    let templates = Arena::new();
    let mut simplifier = Simplifier {
        compiler,
        templates: &templates,
        slots: Vec::new(),
        known: Vec::new(),
        learned: Vec::new(),
        floats: Vec::new(),
        bound: Vec::new(),
        fuel: *fuel,
    };
    let arguments: Vec<_> = dictionaries.iter().map(|id| Argument::global(*id)).collect();
    let stack = if arguments.is_empty() { Vec::new() } else { vec![Frame::Apply(arguments)] };
    let root = simplifier.instantiate(source);
    let expr = simplifier.enclosed(root, stack);
    *fuel = simplifier.fuel;
    let body = Body::new(simplifier.known.len() as u32, expr);
    let movable = |&(var, is_lambda): &(Var, bool)| match body.uses[var.0 as usize] {
        Use::Once => true,
        Use::OnceInLambda => is_lambda,
        Use::Never | Use::Many => false,
    };
    let again = simplifier.bound.iter().any(movable);
    (body, again)
}

struct Simplifier<'a, 'unit> {
    compiler: &'a Compiler<'unit>,
    templates: &'a Arena<Expr>,
    /// The input's variables, and those of each body inlined into it.
    slots: Vec<Slot<'a>>,
    /// Indexed by output variable.
    known: Vec<Known>,
    /// What to restore in `known` on leaving a branch.
    learned: Vec<(Var, Known)>,
    /// Output that will be wrapped around the current expression, outermost first.
    floats: Vec<Float>,
    /// The output's `Let`s and `Join`s, and whether each binds a lambda.
    bound: Vec<(Var, bool)>,
    /// How many more nodes may be inlined.
    fuel: usize,
}

/// Where the variables of one instantiation start in `slots`.
#[derive(Clone, Copy)]
struct Env(usize);

#[derive(Clone, Copy)]
struct Slot<'a> {
    usage: Use,
    binding: Binding<'a>,
}

#[derive(Clone, Copy)]
enum Binding<'a> {
    Unbound,
    Value(Argument<'a>),
    /// A join point in the output.
    Label(Var),
    /// A join point with one jump, where it is inlined.
    Inlined(&'a Join),
    /// A join point whose output is no larger than a jump.
    Copied(&'a Expr),
}

#[derive(Clone, Copy)]
enum Argument<'a> {
    /// Output.
    Atom(Atom),
    /// Input that is not an atom.
    Waiting(&'a Expr, Env),
}

impl Argument<'_> {
    fn global(id: GlobalId) -> Self {
        Self::Atom(Atom::Constant(Constant::Global(id)))
    }
}

#[derive(Clone)]
enum Known {
    Nothing,
    Evaluated,
    Function,
    Constant(Constant),
    Constructed(Constructor, Rc<[Atom]>),
}

#[derive(Clone)]
enum Frame<'a> {
    Apply(Vec<Argument<'a>>),
    Select(u16),
    Case(&'a Case, Env),
    /// A case whose alternatives only jump, so that it can be copied into branches.
    Jumps(&'a Case, Env),
}

/// What will be done with the current value, the next thing last.
type Stack<'a> = Vec<Frame<'a>>;

enum Step<'a> {
    Simplify(Argument<'a>),
    /// Output that cannot interact with the stack.
    Rebuild(Expr),
    /// Output that has consumed the stack.
    Done(Expr),
}

impl<'a> Simplifier<'a, '_> {
    /// The output for `start` under `stack`, less the floats that it adds.
    fn simplify(&mut self, start: Argument<'a>, mut stack: Stack<'a>) -> Expr {
        let mut step = Step::Simplify(start);
        loop {
            step = match step {
                Step::Simplify(Argument::Waiting(expr, env)) => self.expr(expr, env, &mut stack),
                Step::Simplify(Argument::Atom(atom)) => self.atom(atom, &mut stack),
                Step::Rebuild(expr) => self.rebuild(expr, &mut stack),
                Step::Done(expr) => return expr,
            }
        }
    }

    fn expr(&mut self, expr: &'a Expr, env: Env, stack: &mut Stack<'a>) -> Step<'a> {
        let next = match expr {
            Expr::Atom(_) => expr,
            Expr::Big(_) | Expr::String(_) | Expr::Halt(_) => return Step::Rebuild(expr.clone()),
            Expr::List(parts) => return Step::Rebuild(Expr::List(self.all(parts, env))),
            Expr::Construct(constructor, fields) => return self.construct(*constructor, fields, env, stack),
            Expr::Primitive(primitive, arguments) => return fold(*primitive, self.all(arguments, env)),
            Expr::Lambda(parameters, body) => return self.lambda(parameters, body, env, stack),
            Expr::Jump(label, arguments) => return self.jump(*label, arguments, env),
            Expr::Apply(function, arguments) => {
                let mut arguments = self.arguments(arguments, env);
                if let Some(Frame::Apply(later)) = stack.pop_if(|frame| matches!(frame, Frame::Apply(_))) {
                    arguments.extend(later);
                }
                stack.push(Frame::Apply(arguments));
                function
            }
            Expr::Select(index, dictionary) => {
                stack.push(Frame::Select(*index));
                dictionary
            }
            Expr::Case(case) => {
                stack.push(Frame::Case(case, env));
                &case.scrutinee
            }
            Expr::Let(var, value, body) if value.is_selection() => {
                self.bind_selection(*var, env, self.argument(value, env));
                body
            }
            Expr::Let(var, value, body) => {
                self.bind(*var, env, self.argument(value, env));
                body
            }
            Expr::LetRec(bindings, body) => {
                self.recursive(bindings, env);
                body
            }
            Expr::Join(join) => {
                self.join(join, env, stack);
                &join.body
            }
            Expr::Probe(probe, body) => {
                self.floats.push(Float::Probe(*probe));
                body
            }
        };
        Step::Simplify(self.argument(next, env))
    }

    fn atom(&mut self, atom: Atom, stack: &mut Stack<'a>) -> Step<'a> {
        let step = match atom {
            Atom::Constant(Constant::Global(id)) => self.global(id, stack),
            Atom::Constant(constant) => self.inspect(constant, &[], Some(atom), stack),
            Atom::Var(var) => match self.known[var.0 as usize].clone() {
                Known::Constant(constant) => Some(Step::Simplify(Argument::Atom(Atom::Constant(constant)))),
                Known::Constructed(constructor, fields) if !stack.is_empty() => {
                    let fields: Vec<_> = fields.iter().copied().map(Argument::Atom).collect();
                    self.inspect(Constant::Constructor(constructor), &fields, Some(atom), stack)
                }
                _ => None,
            },
        };
        step.unwrap_or(Step::Rebuild(Expr::Atom(atom)))
    }

    fn rebuild(&mut self, expr: Expr, stack: &mut Stack<'a>) -> Step<'a> {
        match stack.pop() {
            None => Step::Done(expr),
            Some(_) if self.diverges(&expr) => Step::Done(expr),
            Some(Frame::Apply(arguments)) => {
                let arguments = arguments.into_iter().map(|argument| self.enclosed(argument, Vec::new()));
                Step::Rebuild(Expr::apply(expr, arguments.collect()))
            }
            Some(Frame::Select(index)) => Step::Rebuild(Expr::Select(index, Box::new(expr))),
            Some(Frame::Case(case, env) | Frame::Jumps(case, env)) => self.rebuild_case(expr, case, env, stack),
        }
    }

    fn diverges(&self, expr: &Expr) -> bool {
        diverges(expr, &|id| self.compiler.summary(id))
    }

    fn all(&mut self, exprs: &'a [Expr], env: Env) -> Vec<Expr> {
        exprs.iter().map(|expr| self.enclosed(self.argument(expr, env), Vec::new())).collect()
    }

    fn recursive(&mut self, bindings: &'a [(Var, Expr)], env: Env) {
        let vars: Vec<_> = bindings.iter().map(|(var, _)| self.rename(*var, env)).collect();
        for (var, (_, value)) in vars.iter().zip(bindings) {
            if let Expr::Lambda(..) = value {
                self.known[var.0 as usize] = Known::Function;
            }
        }
        let values = bindings.iter().map(|(_, value)| self.enclosed(self.argument(value, env), Vec::new()));
        let bindings = vars.into_iter().zip(values).collect();
        self.floats.push(Float::LetRec(bindings));
    }
}

/// Does arithmetic on constants.
fn fold<'a>(primitive: Primitive, arguments: Vec<Expr>) -> Step<'a> {
    let constant = |expr: Option<&Expr>| match expr {
        Some(Expr::Atom(Atom::Constant(constant))) => Some(*constant),
        _ => None,
    };
    let result = match (constant(arguments.first()), constant(arguments.last())) {
        (Some(Constant::Int(a)), Some(Constant::Int(b))) => primitive.on_ints(a, b),
        (Some(Constant::Double(a)), Some(Constant::Double(b))) => primitive.on_doubles(a, b),
        (Some(Constant::Char(a)), Some(Constant::Char(b))) => primitive.on_chars(a, b),
        _ => None,
    };
    let folded = match result {
        None => return Step::Rebuild(Expr::Primitive(primitive, arguments)),
        Some(Scalar::Int(number)) => Constant::Int(number),
        Some(Scalar::Double(number)) => Constant::Double(number),
        Some(Scalar::Char(character)) => Constant::Char(character),
        Some(Scalar::Bool(truth)) => Constant::Constructor(if truth { Constructor::TRUE } else { Constructor::FALSE }),
        Some(Scalar::Ordering(order)) => {
            Constant::Constructor([Constructor::LT, Constructor::EQ, Constructor::GT][(order as i8 + 1) as usize])
        }
    };
    Step::Simplify(Argument::Atom(Atom::Constant(folded)))
}
