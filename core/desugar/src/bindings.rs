//! Bindings, at the top level and in `let` and `where`.

use faultline_ski::term::{Term, Var};
use faultline_types::hir::{self, BindingId, Group, LocalId, PatternId, PatternKind};

use crate::matches::or;
use crate::{Desugarer, Site, lambda};

impl Desugarer<'_> {
    pub(crate) fn top_level(&mut self, id: BindingId) {
        let (hir, site) = (self.hir, Site::Binding(id));
        let binding = &hir.bindings[id];
        let is_broken = hir.broken.contains(&id) && !self.checked.untyped;
        let parameters =
            self.checked.inference.binding_parameters.get(id).filter(|_| !is_broken).map_or(&[][..], |ids| ids);
        let whole =
            |this: &mut Self| if is_broken { Term::Halt(this.scope.site) } else { this.function(&binding.body) };
        let mut globals = binding.binds.iter().filter_map(|local| Some((*local, hir.locals[*local].global?)));
        let Some(pattern) = binding.pattern else {
            return globals
                .next()
                .into_iter()
                .for_each(|(local, global)| self.define(global, &hir.locals[local].name, site, parameters, whole));
        };
        let value = self.new_global();
        self.define(value, "a pattern binding", site, &[], whole);
        for (local, global) in globals {
            self.define(global, &hir.locals[local].name, site, &[], |this| {
                if is_broken {
                    Term::Global(value)
                } else {
                    this.named(Term::Global(value), |this, value| this.select(pattern, value, local))
                }
            });
        }
    }

    pub(crate) fn block(&mut self, groups: &[Group], body: &mut dyn FnMut(&mut Self) -> Term) -> Term {
        self.specialise(groups);
        let mut strict = Vec::new();
        let bound: Vec<_> = groups.iter().map(|group| self.group(group, &mut strict)).collect();
        let body = body(self);
        let body = strict.into_iter().rev().fold(body, |body, check| self.case(check, Vec::new(), Some(body)));
        groups.iter().zip(bound).rev().fold(body, |body, (group, bindings)| match group.recursive {
            true => Term::LetRec(bindings, Box::new(body)),
            false => bindings
                .into_iter()
                .rev()
                .fold(body, |body, (name, value)| Term::Let(name, Box::new(value), Box::new(body))),
        })
    }

    /// A group's variables with their values. What its bang patterns force first goes in `strict`.
    fn group(&mut self, group: &Group, strict: &mut Vec<Term>) -> Vec<(Var, Term)> {
        let hir = self.hir;
        for local in group.bindings.iter().flat_map(|id| &hir.bindings[*id].binds) {
            let name = self.fresh();
            self.scope.locals.insert(*local, name);
        }
        let mut bound = Vec::new();
        for id in &group.bindings {
            let binding = &hir.bindings[*id];
            let parameters = self.checked.inference.binding_parameters.get(*id).map(|ids| self.parameters(ids));
            let value = lambda(parameters.unwrap_or_default(), self.function(&binding.body));
            let Some(pattern) = binding.pattern else {
                bound.push((self.scope.locals[&binding.binds[0]], value));
                continue;
            };
            let (inner, is_strict) = match hir.patterns[pattern].kind {
                PatternKind::Bang(inner) => (inner, true),
                _ => (pattern, false),
            };
            if let PatternKind::Var(local) = hir.patterns[inner].kind {
                bound.push((self.scope.locals[&local], value));
                strict.extend(is_strict.then(|| self.local(local)));
                continue;
            }
            let whole = self.fresh();
            bound.push((whole, value));
            bound.extend(
                binding
                    .binds
                    .iter()
                    .map(|local| (self.scope.locals[local], self.select(pattern, whole, *local)))
                    .collect::<Vec<_>>(),
            );
            strict.extend(is_strict.then(|| self.matched(pattern, whole, |this| this.nil())));
        }
        bound
    }

    /// Binds the variables of a lazy pattern, each to a match of the whole.
    pub(crate) fn lazy_variables(&mut self, pattern: PatternId, subject: Var) -> Vec<(Var, Term)> {
        let mut locals = Vec::new();
        pattern_variables(self.hir, pattern, &mut locals);
        let bind = |local: LocalId| {
            let (name, value) = (self.fresh(), self.select(pattern, subject, local));
            self.scope.locals.insert(local, name);
            (name, value)
        };
        locals.into_iter().map(bind).collect()
    }

    fn select(&mut self, pattern: PatternId, subject: Var, local: LocalId) -> Term {
        self.matched(pattern, subject, |this| this.local(local))
    }

    /// Matches a pattern that must fit. Its variables keep their outer meanings afterwards.
    fn matched(&mut self, pattern: PatternId, subject: Var, mut body: impl FnMut(&mut Self) -> Term) -> Term {
        let mut locals = Vec::new();
        pattern_variables(self.hir, pattern, &mut locals);
        let outer: Vec<_> = locals.iter().filter_map(|local| Some((*local, *self.scope.locals.get(local)?))).collect();
        let term = self.single(subject, pattern, &mut body);
        self.scope.locals.extend(outer);
        or(term, || self.failure(self.hir.patterns[pattern].span, "Non-exhaustive patterns in a pattern binding"))
    }
}

fn pattern_variables(hir: &hir::Module, id: PatternId, found: &mut Vec<LocalId>) {
    match &hir.patterns[id].kind {
        PatternKind::Wildcard | PatternKind::Literal(_) => {}
        PatternKind::Var(local) => found.push(*local),
        PatternKind::As(local, inner) => {
            found.push(*local);
            pattern_variables(hir, *inner, found);
        }
        PatternKind::Con(_, fields) | PatternKind::Error(fields) => {
            fields.iter().for_each(|field| pattern_variables(hir, *field, found))
        }
        PatternKind::Lazy(inner)
        | PatternKind::Bang(inner)
        | PatternKind::View(_, inner)
        | PatternKind::Annotated(inner, _) => {
            pattern_variables(hir, *inner, found);
        }
    }
}
