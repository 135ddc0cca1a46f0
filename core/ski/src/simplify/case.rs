//! Case analysis: of a known value, of another case, and the join points that keep branches from being copied.

use std::mem::take;

use super::scope::Float;
use super::{Argument, Binding, Env, Frame, Known, Simplifier, Slot, Stack, Step};
use crate::combinator::Constant;
use crate::expr::{Atom, Case, Expr, Join};
use crate::term::{Constructor, Pattern, Var};
use crate::usage::Use;

/// How many recent facts are searched for a value that is about to be built again.
const RECENT: usize = 6;
/// Merging compares every pair of branches.
const MOST_MERGED: usize = 256;

impl<'a> Simplifier<'a, '_> {
    pub(super) fn construct(
        &mut self,
        constructor: Constructor,
        fields: &'a [Expr],
        env: Env,
        stack: &mut Stack<'a>,
    ) -> Step<'a> {
        if !stack.is_empty()
            && let Some(step) =
                self.inspect(Constant::Constructor(constructor), &self.arguments(fields, env), None, stack)
        {
            return step;
        }
        let fields = self.all(fields, env);
        let is_same = |var: &Var| match &self.known[var.0 as usize] {
            Known::Constructed(known, atoms) if *known == constructor => {
                atoms.iter().zip(&fields).all(|(atom, field)| field.as_var().map(Atom::Var) == Some(*atom))
            }
            _ => false,
        };
        let existing = self.learned.iter().rev().take(RECENT).map(|(var, _)| *var).find(is_same);
        Step::Rebuild(existing.map_or(Expr::Construct(constructor, fields), Expr::var))
    }

    /// Takes apart a value whose head is known, if the stack asks for that. `whole` names it, if anything does.
    pub(super) fn inspect(
        &mut self,
        head: Constant,
        fields: &[Argument<'a>],
        whole: Option<Atom>,
        stack: &mut Stack<'a>,
    ) -> Option<Step<'a>> {
        let (case, env) = match *stack.last()? {
            Frame::Apply(_) => return None,
            Frame::Case(case, env) | Frame::Jumps(case, env) => (case, env),
            Frame::Select(index) => {
                let entry = *fields.get(usize::from(index))?;
                stack.pop();
                return Some(Step::Simplify(entry));
            }
        };
        let matches = |(pattern, _): &(Option<&Pattern>, _)| pattern.is_none_or(|pattern| pattern.head() == head);
        let (pattern, body) = case.alternatives().find(matches)?;
        stack.pop();
        let mut fields = fields.to_vec();
        let whole = match head {
            Constant::Constructor(constructor) if whole.is_none() && self.is_used(case.binder, env) => {
                let atoms: Vec<_> = fields.iter().map(|field| self.share(*field)).collect();
                fields = atoms.iter().copied().map(Argument::Atom).collect();
                Some(self.name(Expr::Construct(constructor, atoms.into_iter().map(Expr::Atom).collect())))
            }
            _ => whole,
        };
        if let Some(whole) = whole {
            self.bind(case.binder, env, Argument::Atom(whole));
        }
        for (var, field) in pattern.map_or(&[][..], Pattern::fields).iter().zip(fields) {
            self.bind(*var, env, field);
        }
        Some(Step::Simplify(self.argument(body, env)))
    }

    fn is_used(&self, var: Var, env: Env) -> bool {
        self.slot(var, env).usage != Use::Never
    }

    pub(super) fn rebuild_case(
        &mut self,
        scrutinee: Expr,
        case: &'a Case,
        env: Env,
        stack: &mut Stack<'a>,
    ) -> Step<'a> {
        let evaluated = match scrutinee {
            Expr::Atom(Atom::Var(var)) => !matches!(self.known[var.0 as usize], Known::Nothing),
            Expr::Lambda(..) | Expr::Construct(..) => true,
            _ => false,
        };
        if evaluated && let Some((None, body)) = case.only_alternative() {
            let value = self.name(scrutinee);
            self.bind(case.binder, env, Argument::Atom(value));
            return Step::Simplify(self.argument(body, env));
        }
        let binder = self.fresh();
        let subject = scrutinee.as_var().unwrap_or(binder);
        self.bind(case.binder, env, Argument::Atom(Atom::Var(subject)));
        if let Some((pattern, body)) = case.only_alternative() {
            let pattern = self.assume(subject, pattern, env);
            self.floats.push(Float::Case(scrutinee, binder, pattern));
            return Step::Simplify(self.argument(body, env));
        }
        self.make_copyable(stack);
        let mut built = Case { scrutinee, binder, branches: Vec::new(), default: None };
        for (pattern, body) in case.alternatives() {
            let mark = self.mark();
            let pattern = self.assume(subject, pattern, env);
            let body = self.simplify(self.argument(body, env), stack.clone());
            built.add(pattern, self.close(mark, body));
        }
        self.merge_default(&mut built, subject);
        Step::Done(Expr::Case(Box::new(built)))
    }

    /// Enters an alternative, and gives its pattern for the output.
    fn assume(&mut self, subject: Var, pattern: Option<&Pattern>, env: Env) -> Option<Pattern> {
        let Some(pattern) = pattern else {
            if let Known::Nothing = self.known[subject.0 as usize] {
                self.learn(subject, Known::Evaluated);
            }
            return None;
        };
        let fields = self.rename_all(pattern.fields(), env);
        let fact = match pattern.head() {
            Constant::Constructor(constructor) if !fields.is_empty() => {
                Known::Constructed(constructor, fields.iter().copied().map(Atom::Var).collect())
            }
            constant => Known::Constant(constant),
        };
        self.learn(subject, fact);
        Some(pattern.with_fields(fields))
    }

    /// Clauses that each test the same value become one case, without the error for when none matches if one must.
    fn merge_default(&self, case: &mut Case, subject: Var) {
        let continues = |default: &mut Expr| {
            matches!(default, Expr::Case(inner) if inner.scrutinee.as_var() == Some(subject)
                && inner.branches.len() <= MOST_MERGED
                && case.branches.len() <= MOST_MERGED
                && inner.branches.iter().take(1).all(|(pattern, _)| is_same_type(pattern, &case.branches[0].0)))
        };
        if let Some(Expr::Case(inner)) = case.default.take_if(continues) {
            let is_new = |(new, _): &(Pattern, _)| case.branches.iter().all(|(old, _)| old.head() != new.head());
            let added: Vec<_> = inner.branches.into_iter().filter(is_new).collect();
            case.branches.extend(added);
            case.default = inner.default;
        }
        if let Some((Pattern::Constructor(constructor, _), _)) = case.branches.first()
            && usize::from(constructor.siblings) == case.branches.len()
        {
            case.default.take_if(|default| self.diverges(default));
        }
    }

    /// Rewrites the stack so that copying it copies no code.
    fn make_copyable(&mut self, stack: &mut Stack<'a>) {
        for index in (0..stack.len()).rev() {
            match &mut stack[index] {
                Frame::Apply(arguments) => {
                    arguments.iter_mut().for_each(|argument| *argument = Argument::Atom(self.share(*argument)));
                }
                Frame::Select(_) => {}
                Frame::Jumps(..) => return,
                &mut Frame::Case(case, env) => {
                    let above = stack.split_off(index + 1);
                    stack.pop();
                    let jumps = self.jumps_for(case, env, take(stack));
                    stack.push(jumps);
                    return stack.extend(above);
                }
            }
        }
    }

    /// Moves each alternative, under `rest`, to a join point.
    fn jumps_for(&mut self, case: &'a Case, env: Env, mut rest: Stack<'a>) -> Frame<'a> {
        if case.only_alternative().is_none() {
            self.make_copyable(&mut rest);
        }
        let usage = if self.is_used(case.binder, env) { Use::Once } else { Use::Never };
        let mut slots = vec![Slot { usage, binding: Binding::Unbound }];
        let mut jumps = Case { scrutinee: Expr::UNIT, binder: Var(0), branches: Vec::new(), default: None };
        for (pattern, body) in case.alternatives() {
            let fields = pattern.map_or(&[][..], Pattern::fields);
            let copies: Vec<_> = (slots.len()..).take(fields.len()).map(|index| Var(index as u32)).collect();
            slots.extend(fields.iter().map(|_| Slot { usage: Use::Once, binding: Binding::Unbound }));
            let pairs = fields.iter().zip(&copies).chain([(&case.binder, &jumps.binder)]);
            let (parameters, arguments): (Vec<_>, Vec<_>) =
                pairs.filter(|(var, _)| self.is_used(**var, env)).map(|(var, copy)| (*var, Expr::var(*copy))).unzip();
            let label = Var(slots.len() as u32);
            slots.push(Slot { usage: Use::Many, binding: self.join_point(&parameters, body, env, rest.clone()) });
            jumps.add(pattern.map(|pattern| pattern.with_fields(copies)), Expr::Jump(label, arguments));
        }
        let env = Env(self.slots.len());
        self.slots.append(&mut slots);
        match self.templates.alloc(Expr::Case(Box::new(jumps))) {
            Expr::Case(jumps) => Frame::Jumps(jumps, env),
            _ => unreachable!("a case was just allocated"),
        }
    }

    fn join_point(&mut self, parameters: &[Var], target: &'a Expr, env: Env, stack: Stack<'a>) -> Binding<'a> {
        let parameters = self.rename_all(parameters, env);
        let target = self.enclosed(self.argument(target, env), stack);
        let trivial = match &target {
            Expr::Jump(_, arguments) => arguments.is_empty(),
            target => matches!(target, Expr::Atom(_) | Expr::Halt(_)),
        };
        if trivial && parameters.is_empty() {
            return Binding::Copied(self.templates.alloc(target));
        }
        let label = self.fresh();
        self.bound.push((label, false));
        self.floats.push(Float::Join(label, parameters, target));
        Binding::Label(label)
    }

    pub(super) fn join(&mut self, join: &'a Join, env: Env, stack: &mut Stack<'a>) {
        let binding = if self.slot(join.label, env).usage == Use::Once {
            Binding::Inlined(join)
        } else {
            self.make_copyable(stack);
            self.join_point(&join.parameters, &join.target, env, stack.clone())
        };
        self.set(join.label, env, binding);
    }

    /// The stack here is the one that the join point had, so a target that is already output has consumed it.
    pub(super) fn jump(&mut self, label: Var, arguments: &'a [Expr], env: Env) -> Step<'a> {
        match self.slot(label, env).binding {
            Binding::Label(label) => Step::Done(Expr::Jump(label, self.all(arguments, env))),
            Binding::Copied(target) => Step::Done(target.clone()),
            Binding::Inlined(join) => {
                for (parameter, argument) in join.parameters.iter().zip(arguments) {
                    self.bind(*parameter, env, self.argument(argument, env));
                }
                Step::Simplify(self.argument(&join.target, env))
            }
            Binding::Unbound | Binding::Value(_) => unreachable!("a jump is outside its join point"),
        }
    }
}

impl Case {
    fn add(&mut self, pattern: Option<Pattern>, body: Expr) {
        match pattern {
            Some(pattern) => self.branches.push((pattern, body)),
            None => self.default = Some(body),
        }
    }
}

fn is_same_type(first: &Pattern, second: &Pattern) -> bool {
    match (first, second) {
        (Pattern::Constructor(first, _), Pattern::Constructor(second, _)) => first.eldest() == second.eldest(),
        _ => std::mem::discriminant(first) == std::mem::discriminant(second),
    }
}
