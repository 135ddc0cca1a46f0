//! Calls: beta reduction, inlining, and specialising on constant dictionaries.

use faultline_ids::GlobalId;

use super::{Argument, Env, Frame, Known, Simplifier, Stack, Step};
use crate::combinator::Constant;
use crate::compile::DEEPEST_DICTIONARY;
use crate::expr::{Atom, Expr};
use crate::summary::{Kind, Summary};
use crate::term::Var;
use crate::usage::Use;

/// The largest function that is inlined at any call, at one that tells it something, and at one given a function.
const TINY: u32 = 12;
const SMALL: u32 = 32;
const MEDIUM: u32 = 60;

impl<'a> Simplifier<'a, '_> {
    pub(super) fn lambda(&mut self, parameters: &[Var], body: &'a Expr, env: Env, stack: &mut Stack<'a>) -> Step<'a> {
        let mut arguments = match stack.pop_if(|frame| matches!(frame, Frame::Apply(_))) {
            Some(Frame::Apply(arguments)) => arguments,
            _ => Vec::new(),
        };
        let (given, missing) = parameters.split_at(arguments.len().min(parameters.len()));
        for (parameter, argument) in given.iter().zip(arguments.drain(..given.len())) {
            let usage = match self.slot(*parameter, env).usage {
                Use::Once if !missing.is_empty() => Use::OnceInLambda,
                usage => usage,
            };
            self.bind_used(*parameter, env, argument, usage);
        }
        if !missing.is_empty() {
            let parameters = self.rename_all(missing, env);
            return Step::Rebuild(Expr::lambda(parameters, self.enclosed(self.argument(body, env), Vec::new())));
        }
        if !arguments.is_empty() {
            stack.push(Frame::Apply(arguments));
        }
        Step::Simplify(self.argument(body, env))
    }

    /// Inlines or specialises a global, if that is worth it.
    pub(super) fn global(&mut self, id: GlobalId, stack: &mut Stack<'a>) -> Option<Step<'a>> {
        let summary = self.compiler.summary(id)?;
        let (arguments, after) = match stack.as_slice() {
            [rest @ .., Frame::Apply(arguments)] => (arguments.as_slice(), rest.last()),
            rest => (&[][..], rest.last()),
        };
        let inline = match summary.kind {
            Kind::Alias => summary.size == 1 || !arguments.is_empty(),
            Kind::Dictionary => arguments.len() == summary.arity as usize && matches!(after, Some(Frame::Select(_))),
            Kind::Function => self.is_worth_inlining(&summary, arguments, after),
            Kind::Recursive => false,
            Kind::Sealed | Kind::Shared | Kind::Diverging => return None,
        };
        let cost = if summary.kind == Kind::Dictionary { 1 } else { summary.size as usize };
        if inline && cost <= self.fuel {
            self.fuel -= cost;
            return Some(Step::Simplify(self.instantiate(self.compiler.body(id)?)));
        }
        let copy = self.specialise(id, &summary, arguments)?;
        if let Some(Frame::Apply(arguments)) = stack.last_mut() {
            arguments.drain(..usize::from(summary.dictionaries));
        }
        stack.pop_if(|frame| matches!(frame, Frame::Apply(arguments) if arguments.is_empty()));
        Some(Step::Simplify(Argument::global(copy)))
    }

    fn is_worth_inlining(&self, summary: &Summary, arguments: &[Argument<'a>], after: Option<&Frame>) -> bool {
        let values = arguments.get(usize::from(summary.dictionaries)..).unwrap_or_default();
        let takes_function = || values.iter().any(|argument| self.is_function(*argument));
        if arguments.len() < summary.arity as usize {
            return !values.is_empty() && (summary.size <= TINY || summary.size <= SMALL && takes_function());
        }
        let informed = || after.is_some() || values.iter().any(|argument| self.is_data(*argument));
        summary.size <= TINY || summary.size <= SMALL && informed() || summary.size <= MEDIUM && takes_function()
    }

    fn is_function(&self, argument: Argument<'a>) -> bool {
        match argument {
            // A method of a known instance nearly always is one.
            Argument::Waiting(Expr::Select(..), _) => self.is_constant(argument, 0),
            Argument::Waiting(expr, _) => matches!(expr, Expr::Lambda(..)),
            Argument::Atom(Atom::Var(var)) => matches!(self.known[var.0 as usize], Known::Function),
            Argument::Atom(Atom::Constant(Constant::Global(id))) => {
                self.compiler.summary(id).is_some_and(|summary| summary.arity > 0)
            }
            Argument::Atom(_) => false,
        }
    }

    fn is_data(&self, argument: Argument) -> bool {
        match argument {
            Argument::Waiting(expr, _) => matches!(expr, Expr::Construct(..)),
            Argument::Atom(Atom::Var(var)) => matches!(self.known[var.0 as usize], Known::Constructed(..)),
            Argument::Atom(Atom::Constant(constant)) => !matches!(constant, Constant::Global(_)),
        }
    }

    fn specialise(&mut self, id: GlobalId, summary: &Summary, arguments: &[Argument<'a>]) -> Option<GlobalId> {
        let dictionaries = arguments.get(..usize::from(summary.dictionaries)).filter(|given| !given.is_empty())?;
        let dictionaries = dictionaries.iter().map(|argument| self.dictionary(*argument)).collect::<Option<_>>()?;
        self.compiler.specialise(id, summary, dictionaries)
    }

    /// The global that a dictionary expression equals. Such an expression binds nothing, so it may be visited twice.
    fn dictionary(&mut self, argument: Argument<'a>) -> Option<GlobalId> {
        if !self.is_constant(argument, 0) {
            return None;
        }
        let id = self.enclosed(argument, Vec::new()).as_global()?;
        self.compiler.summary(id).filter(|summary| summary.kind == Kind::Dictionary).map(|_| id)
    }

    /// Too deep a dictionary does not count: it cannot be specialised, and each failed try would double the visits.
    fn is_constant(&self, argument: Argument<'a>, depth: u32) -> bool {
        match argument {
            Argument::Atom(atom) => matches!(atom, Atom::Constant(Constant::Global(_))),
            Argument::Waiting(Expr::Select(_, dictionary), env) => {
                self.is_constant(self.argument(dictionary, env), depth)
            }
            Argument::Waiting(Expr::Apply(function, arguments), env) => {
                let mut parts = arguments.iter().chain([&**function]);
                depth < DEEPEST_DICTIONARY && parts.all(|part| self.is_constant(self.argument(part, env), depth + 1))
            }
            Argument::Waiting(..) => false,
        }
    }
}
