//! What an expression evaluates first.
//!
//! Invariant: a variable is reported only if nothing that can be observed (a probe, an effect, an error, a call)
//! happens before it is evaluated. So evaluating it a moment earlier, without a thunk, changes nothing.

use faultline_ids::GlobalId;
use smallvec::SmallVec;

use crate::combinator::Constant;
use crate::expr::{Atom, Expr};
use crate::summary::Summary;
use crate::term::{Pattern, Var};

/// Looking no further than this keeps each question to constant time.
const MOST_STEPS: u32 = 40;

/// The positions of the parameters that a function starts by evaluating, in that order.
pub type Demands = SmallVec<[u8; 8]>;

pub type Summaries<'a> = &'a dyn Fn(GlobalId) -> Option<Summary>;

pub fn demands(parameters: &[Var], body: &Expr, summaries: Summaries) -> Demands {
    let mut search = Search { parameters, summaries, found: Demands::new(), steps: 0 };
    search.passes(body);
    search.found
}

struct Search<'a> {
    parameters: &'a [Var],
    summaries: Summaries<'a>,
    found: Demands,
    steps: u32,
}

impl Search<'_> {
    /// Whether evaluating `expr` does nothing observable but evaluate parameters.
    fn passes(&mut self, expr: &Expr) -> bool {
        self.steps += 1;
        match expr {
            _ if self.steps > MOST_STEPS => false,
            Expr::Atom(Atom::Var(var)) => self.evaluates(*var),
            Expr::Atom(Atom::Constant(constant)) => !matches!(constant, Constant::Global(_)),
            Expr::Big(_) | Expr::String(_) | Expr::Construct(..) | Expr::List(_) | Expr::Lambda(..) => true,
            Expr::Primitive(primitive, arguments) => {
                let mut strict = arguments.iter().take(primitive.strict_arguments());
                strict.all(|argument| self.passes(argument)) && primitive.is_arithmetic()
            }
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.passes(body),
            Expr::Join(join) => self.passes(&join.body),
            Expr::Case(case) => {
                self.passes(&case.scrutinee)
                    && matches!(case.only_alternative(), Some((None | Some(Pattern::Constructor(..)), body))
                        if self.passes(body))
            }
            Expr::Apply(function, arguments) => {
                self.call(function, arguments);
                false
            }
            Expr::Select(_, dictionary) => {
                self.passes(dictionary);
                false
            }
            Expr::Jump(..) | Expr::Probe(..) | Expr::Halt(_) => false,
        }
    }

    fn call(&mut self, function: &Expr, arguments: &[Expr]) -> bool {
        let Some(id) = function.as_global() else { return self.passes(function) };
        (self.summaries)(id).is_some_and(|callee| {
            arguments.len() >= callee.arity as usize
                && callee.demands.iter().all(|&position| self.passes(&arguments[usize::from(position)]))
        })
    }

    fn evaluates(&mut self, var: Var) -> bool {
        let Some(position) = (0..=u8::MAX).zip(self.parameters).find(|(_, parameter)| **parameter == var) else {
            return false;
        };
        if !self.found.contains(&position.0) {
            self.found.push(position.0);
        }
        true
    }
}
