//! Variables: what the input's stand for, and where the output's are bound.

use faultline_ids::ProbeId;

use super::{Argument, Binding, Env, Known, Simplifier, Slot, Stack};
use crate::expr::{Atom, Body, Case, Expr, Join, MOST_BUILT_BINDINGS};
use crate::term::{Pattern, Var};
use crate::usage::Use;

/// An expression with a hole in tail position.
pub enum Float {
    Let(Var, Expr),
    LetRec(Vec<(Var, Expr)>),
    Join(Var, Vec<Var>, Expr),
    /// With one alternative.
    Case(Expr, Var, Option<Pattern>),
    Probe(ProbeId),
}

impl Float {
    fn around(self, body: Expr) -> Expr {
        match self {
            Self::Let(var, value) => match body {
                // The output never uses the binder of a case of a variable.
                Expr::Case(mut case) if case.scrutinee.as_var() == Some(var) && !value.is_built() => {
                    (case.scrutinee, case.binder) = (value, var);
                    Expr::Case(case)
                }
                body => Expr::Let(var, Box::new(value), Box::new(body)),
            },
            Self::LetRec(bindings) => Expr::LetRec(bindings, Box::new(body)),
            Self::Join(label, parameters, target) => Expr::Join(Box::new(Join { label, parameters, target, body })),
            Self::Probe(probe) => Expr::Probe(probe, Box::new(body)),
            Self::Case(scrutinee, binder, None) if body.as_var() == scrutinee.as_var().or(Some(binder)) => scrutinee,
            Self::Case(scrutinee, binder, pattern) => Expr::Case(Box::new(match pattern {
                Some(pattern) => Case { scrutinee, binder, branches: vec![(pattern, body)], default: None },
                None => Case { scrutinee, binder, branches: Vec::new(), default: Some(body) },
            })),
        }
    }
}

/// The lengths of `floats` and `learned` where a scope began.
#[derive(Clone, Copy)]
pub struct Mark(usize, usize);

impl<'a> Simplifier<'a, '_> {
    pub(super) fn instantiate(&mut self, body: &'a Body) -> Argument<'a> {
        let env = Env(self.slots.len());
        self.slots.extend(body.uses.iter().map(|&usage| Slot { usage, binding: Binding::Unbound }));
        self.argument(&body.expr, env)
    }

    pub(super) fn slot(&self, var: Var, env: Env) -> Slot<'a> {
        self.slots[env.0 + var.0 as usize]
    }

    pub(super) fn set(&mut self, var: Var, env: Env, binding: Binding<'a>) {
        self.slots[env.0 + var.0 as usize].binding = binding;
    }

    pub(super) fn fresh(&mut self) -> Var {
        self.known.push(Known::Nothing);
        Var(self.known.len() as u32 - 1)
    }

    /// Gives an input variable a new output variable.
    pub(super) fn rename(&mut self, var: Var, env: Env) -> Var {
        let renamed = self.fresh();
        self.set(var, env, Binding::Value(Argument::Atom(Atom::Var(renamed))));
        renamed
    }

    pub(super) fn rename_all(&mut self, vars: &[Var], env: Env) -> Vec<Var> {
        vars.iter().map(|var| self.rename(*var, env)).collect()
    }

    pub(super) fn argument(&self, expr: &'a Expr, env: Env) -> Argument<'a> {
        match expr {
            Expr::Atom(Atom::Var(var)) => match self.slot(*var, env).binding {
                Binding::Value(argument) => argument,
                _ => unreachable!("a variable is used outside its scope"),
            },
            Expr::Atom(atom) => Argument::Atom(*atom),
            _ => Argument::Waiting(expr, env),
        }
    }

    pub(super) fn arguments(&self, exprs: &'a [Expr], env: Env) -> Vec<Argument<'a>> {
        exprs.iter().map(|expr| self.argument(expr, env)).collect()
    }

    pub(super) fn bind(&mut self, var: Var, env: Env, value: Argument<'a>) {
        self.bind_used(var, env, value, self.slot(var, env).usage);
    }

    pub(super) fn bind_used(&mut self, var: Var, env: Env, value: Argument<'a>, usage: Use) {
        let value = match (usage, value) {
            (Use::Never | Use::Once, _) | (Use::OnceInLambda, Argument::Waiting(Expr::Lambda(..), _)) => value,
            _ => Argument::Atom(self.share(value)),
        };
        self.set(var, env, Binding::Value(value));
    }

    /// Moved into another thunk, a selection would keep the whole value alive. In its own, the collector can do it.
    pub(super) fn bind_selection(&mut self, var: Var, env: Env, value: Argument<'a>) {
        let bound = self.bound.len();
        let usage = if self.slot(var, env).usage == Use::Never { Use::Never } else { Use::Many };
        self.bind_used(var, env, value, usage);
        self.bound.truncate(bound);
    }

    /// An atom for `value`, which stays lazy.
    pub(super) fn share(&mut self, value: Argument<'a>) -> Atom {
        let mark = self.mark();
        let mut expr = self.simplify(value, Vec::new());
        let floats = &self.floats[mark.0..];
        let only_lets = floats.len() <= MOST_BUILT_BINDINGS
            && floats.iter().all(|float| matches!(float, Float::Let(..) | Float::LetRec(_)));
        if !(only_lets && expr.is_built()) {
            expr = self.close(mark, expr);
        }
        self.name(expr)
    }

    /// An atom for some output. The fields of a constructor are named too, so that a case can use them.
    pub(super) fn name(&mut self, expr: Expr) -> Atom {
        let (expr, known) = match expr {
            Expr::Atom(atom) => return atom,
            Expr::Construct(constructor, fields) => {
                let fields: Vec<_> = fields.into_iter().map(|field| self.field(field)).collect();
                let expr = Expr::Construct(constructor, fields.iter().copied().map(Expr::Atom).collect());
                (expr, Known::Constructed(constructor, fields.into()))
            }
            Expr::Lambda(..) => (expr, Known::Function),
            _ => (expr, Known::Nothing),
        };
        let var = self.fresh();
        self.bound.push((var, matches!(known, Known::Function)));
        self.known[var.0 as usize] = known;
        self.floats.push(Float::Let(var, expr));
        Atom::Var(var)
    }

    /// Another pass would only name the field again, so this binding does not call for one.
    fn field(&mut self, expr: Expr) -> Atom {
        let bound = self.bound.len();
        let atom = self.name(expr);
        self.bound.truncate(bound);
        atom
    }

    /// Records a fact until the current scope closes.
    pub(super) fn learn(&mut self, var: Var, fact: Known) {
        let before = std::mem::replace(&mut self.known[var.0 as usize], fact);
        self.learned.push((var, before));
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.floats.len(), self.learned.len())
    }

    pub(super) fn close(&mut self, mark: Mark, expr: Expr) -> Expr {
        for (var, before) in self.learned.drain(mark.1..).rev() {
            self.known[var.0 as usize] = before;
        }
        self.floats.drain(mark.0..).rfold(expr, |body, float| float.around(body))
    }

    /// Simplifies in a scope of its own.
    pub(super) fn enclosed(&mut self, start: Argument<'a>, stack: Stack<'a>) -> Expr {
        let mark = self.mark();
        let expr = self.simplify(start, stack);
        self.close(mark, expr)
    }
}
