//! Counts the uses of each variable, and drops bindings that have none.
//!
//! Invariant: moving a binding whose use is `Once` to that use repeats no work.

use std::mem::replace;

use crate::expr::{Atom, Body, Expr};
use crate::term::Var;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Never,
    Once,
    /// Written once, in a function that may be called many times.
    OnceInLambda,
    Many,
}

impl Body {
    pub fn new(variables: u32, mut expr: Expr) -> Self {
        let count = variables as usize;
        let mut counter = Counter { uses: vec![Use::Never; count], depths: vec![0; count], depth: 0 };
        counter.visit(&mut expr);
        Self { variables, expr, uses: counter.uses }
    }
}

struct Counter {
    uses: Vec<Use>,
    /// How many lambdas enclose each variable's binding.
    depths: Vec<u32>,
    depth: u32,
}

impl Counter {
    fn bind(&mut self, vars: &[Var]) {
        vars.iter().for_each(|var| self.depths[var.0 as usize] = self.depth);
    }

    fn count(&mut self, Var(var): Var) {
        let var = var as usize;
        self.uses[var] = match self.uses[var] {
            Use::Never if self.depths[var] == self.depth => Use::Once,
            Use::Never => Use::OnceInLambda,
            _ => Use::Many,
        };
    }

    fn is_used(&self, var: Var) -> bool {
        self.uses[var.0 as usize] != Use::Never
    }

    fn visit_all(&mut self, exprs: &mut [Expr]) {
        exprs.iter_mut().for_each(|expr| self.visit(expr));
    }

    fn visit(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Atom(Atom::Var(var)) => self.count(*var),
            Expr::Atom(_) | Expr::Big(_) | Expr::String(_) | Expr::Halt(_) => {}
            Expr::Construct(_, parts) | Expr::List(parts) | Expr::Primitive(_, parts) => self.visit_all(parts),
            Expr::Select(_, body) | Expr::Probe(_, body) => self.visit(body),
            Expr::Apply(function, arguments) => {
                self.visit(function);
                self.visit_all(arguments);
            }
            Expr::Jump(label, arguments) => {
                self.count(*label);
                self.visit_all(arguments);
            }
            Expr::Lambda(parameters, body) => {
                self.depth += 1;
                self.bind(parameters);
                self.visit(body);
                self.depth -= 1;
            }
            Expr::Case(case) => {
                self.visit(&mut case.scrutinee);
                self.bind(&[case.binder]);
                for (pattern, body) in &mut case.branches {
                    self.bind(pattern.fields());
                    self.visit(body);
                }
                self.visit_all(case.default.as_mut_slice());
            }
            Expr::Let(var, value, body) => {
                self.bind(&[*var]);
                self.visit(body);
                if self.is_used(*var) { self.visit(value) } else { *expr = replace(body, Expr::UNIT) }
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, _)| self.bind(&[*var]));
                self.visit(body);
                if bindings.iter().any(|(var, _)| self.is_used(*var)) {
                    bindings.iter_mut().for_each(|(_, value)| self.visit(value));
                } else {
                    *expr = replace(body, Expr::UNIT);
                }
            }
            Expr::Join(join) => {
                self.bind(&[join.label]);
                self.bind(&join.parameters);
                self.visit(&mut join.body);
                if self.is_used(join.label) {
                    self.visit(&mut join.target);
                } else {
                    *expr = replace(&mut join.body, Expr::UNIT);
                }
            }
        }
    }
}
