//! Binding groups: signatures, generalisation and the monomorphism restriction (Report 4.5).

use faultline_syntax::{Extension, Name};

use super::errors::Because;
use super::expr::scoping;
use super::{Dictionaries, Inferrer, Wanted};
use crate::context::Owner;
use crate::hir::{BindingId, Group, LocalId};
use crate::instances::{self, Lookup};
use crate::names::components;
use crate::{Predicate, Scheme, Type};

impl Inferrer<'_, '_> {
    pub(super) fn block(&mut self, groups: &[Group]) {
        groups.iter().for_each(|group| self.group(group));
    }

    /// A signature cuts the dependencies on its variable, so one group may be inferred as several.
    pub(super) fn group(&mut self, group: &Group) {
        let hir = self.hir;
        for id in &group.bindings {
            self.blame(*id);
            for local in &hir.bindings[*id].binds {
                if let Some(written) = &hir.locals[*local].signature {
                    let ty = self.cx.signature(&mut self.variables, written);
                    self.check_unambiguous(&ty, written.span);
                    self.out.locals.insert(*local, ty);
                }
            }
        }
        let is_signed = |id: BindingId| {
            hir.bindings[id].pattern.is_none() && hir.locals[hir.bindings[id].binds[0]].signature.is_some()
        };
        for part in components(hir, &group.bindings, |local| hir.locals[local].signature.is_none()) {
            match part.bindings[..] {
                [id] if is_signed(id) => {
                    let local = hir.bindings[id].binds[0];
                    self.blame(id);
                    self.signed(
                        id,
                        &self.out.locals[local].clone(),
                        hir.locals[local].signature.as_ref().map_or(0, scoping),
                    );
                }
                _ => self.unsigned(&part.bindings),
            }
        }
    }

    /// Makes a top-level binding the owner of the errors that follow.
    pub(super) fn blame(&mut self, id: BindingId) {
        let binding = &self.hir.bindings[id];
        if binding.binds.first().is_some_and(|local| self.hir.locals[*local].global.is_some()) {
            self.cx.owner = Owner { origin: binding.origin, binding: Some(id) };
        }
    }

    /// Checks a function or variable against a known type.
    pub(super) fn signed(&mut self, id: BindingId, ty: &Type, scoping: usize) {
        self.scoped(|this| {
            let (parameters, body) = match ty {
                Type::Forall(scheme) => this.assume_scheme(scheme, scoping),
                _ => (Dictionaries::new(), ty.clone()),
            };
            this.out.binding_parameters.insert(id, parameters);
            this.equations(id, &body);
        });
    }

    pub(super) fn equations(&mut self, id: BindingId, ty: &Type) {
        let binding = &self.hir.bindings[id];
        let (parameters, result) = self.parameters(ty, binding.body.arity).unwrap_or_else(|| {
            self.cx.report(self.too_many_parameters(id, ty));
            (vec![Type::Unknown; binding.body.arity], Type::Unknown)
        });
        let because = binding
            .binds
            .first()
            .filter(|_| binding.pattern.is_none())
            .map_or(Because::Context, |local| Because::Result(*local));
        self.check_match(&binding.body, &parameters, &result, because);
    }

    fn unsigned(&mut self, bindings: &[BindingId]) {
        let hir = self.hir;
        let locals: Vec<LocalId> = bindings.iter().flat_map(|id| &hir.bindings[*id].binds).copied().collect();
        let start = self.wanted.len();
        let mut signed = Vec::new();
        self.scoped(|this| {
            this.cx.table.level += 1;
            for local in &locals {
                // A pattern's variable may have a signature. Inside the group it has one instance of that type.
                let declared = hir.locals[*local].signature.as_ref().map(|_| this.out.locals[*local].clone());
                let ty = match &declared {
                    Some(Type::Forall(scheme)) => scheme.open(&this.cx.table.rigids(&scheme.names)).1,
                    Some(ty) => ty.clone(),
                    None => this.fresh(),
                };
                signed.extend(declared.map(|ty| (*local, ty)));
                this.out.locals.insert(*local, ty);
                this.recursive.insert(*local, Vec::new());
            }
            for id in bindings {
                this.blame(*id);
                let ty = match hir.bindings[*id].pattern {
                    Some(pattern) => {
                        let ty = this.fresh();
                        this.scoped(|this| this.pattern(pattern, &ty));
                        ty
                    }
                    None => this.out.locals[hir.bindings[*id].binds[0]].clone(),
                };
                this.equations(*id, &ty);
            }
            this.solve(start);
        });
        self.generalise(bindings, &locals, start);
        for (local, ty) in signed {
            if !ty.context().is_empty() {
                self.cx.report(super::errors::overloaded_pattern(&hir.locals[local]));
            }
            self.out.locals.insert(local, ty);
        }
        // The type of a broken definition may be the mistake itself, so its users are not held to it.
        for id in bindings.iter().filter(|id| self.cx.broken.contains(id)) {
            for local in hir.bindings[*id].binds.iter().filter(|local| hir.locals[**local].signature.is_none()) {
                self.out.locals.insert(*local, Type::Unknown);
            }
        }
    }

    fn generalise(&mut self, bindings: &[BindingId], locals: &[LocalId], start: usize) {
        let restricts = self.cx.has(Extension::MonomorphismRestriction);
        let is_restricted = bindings
            .iter()
            .map(|id| &self.hir.bindings[*id])
            .any(|binding| binding.pattern.is_some() || restricts && binding.body.arity == 0);
        let mut variables = Vec::new();
        locals.iter().for_each(|local| self.cx.table.collect_metas(&self.out.locals[*local], &mut variables));
        variables.retain(|meta| self.cx.table.is_inner(meta));
        let quantified = if is_restricted { Vec::new() } else { self.take_quantifiable(start, &mut variables) };

        // What the remaining constraints mention is decided further out, or by defaulting.
        for ty in self.wanted[start..].iter().flat_map(|wanted| &wanted.predicate.args) {
            let mut held = Vec::new();
            self.cx.table.collect_metas(ty, &mut held);
            held.iter().for_each(|meta| self.cx.table.pin(meta));
        }
        variables.retain(|meta| self.cx.table.is_inner(meta));

        self.cx.table.level += 1;
        let names: Vec<Name> = (0..variables.len()).map(crate::display::variable_name).collect();
        let rigids = self.cx.table.rigids(&names);
        self.cx.table.level -= 1;
        variables.iter().zip(&rigids).for_each(|(meta, rigid)| self.cx.table.assign(meta, rigid.clone()));
        let (context, parameters) = self.abstract_over(quantified);
        for local in locals {
            let ty = self.cx.table.resolve(&self.out.locals[*local]);
            let is_used = |rigid: &Type| {
                ty.mentions(rigid) || context.iter().any(|given| given.any_leaf(&mut |leaf| leaf == rigid))
            };
            let (rigids, names): (Vec<_>, Vec<_>) =
                rigids.iter().cloned().zip(names.iter().cloned()).filter(|(rigid, _)| is_used(rigid)).unzip();
            self.out.locals.insert(*local, Scheme::over(&rigids, names, &context, &ty).into_type());
            for mention in self.recursive.remove(local).unwrap_or_default() {
                self.out.arguments.insert(mention, parameters.clone());
            }
        }
        for id in bindings {
            self.out.binding_parameters.insert(*id, parameters.clone());
        }
    }

    /// Removes the constraints that bear on `variables`, and adds the other inner metas that they mention.
    fn take_quantifiable(&mut self, start: usize, variables: &mut Vec<Type>) -> Vec<Wanted> {
        let mut taken = Vec::new();
        loop {
            let (env, table) = (&*self.cx.env, &self.cx.table);
            let bears = |wanted: &mut Wanted| {
                let predicate = table.resolve_predicate(&wanted.predicate);
                predicate.any_leaf(&mut |leaf| variables.contains(leaf))
                    && !predicate.any_leaf(&mut |leaf| matches!(leaf, Type::Rigid(_)) && table.is_inner(leaf))
                    && (predicate.args.len() > 1
                        || table.head_con(&predicate.args[0]).is_none()
                        || matches!(instances::find(env, table, &predicate), Lookup::Stuck))
            };
            let found: Vec<_> = self.wanted.extract_if(start.., bears).collect();
            if found.is_empty() {
                return taken;
            }
            found.iter().flat_map(|wanted| &wanted.predicate.args).for_each(|ty| table.collect_metas(ty, variables));
            variables.retain(|meta| table.is_inner(meta));
            taken.extend(found);
        }
    }

    /// Turns constraints into the fewest parameters that provide them all.
    fn abstract_over(&mut self, mut wanted: Vec<Wanted>) -> (Vec<Predicate>, Dictionaries) {
        let (env, table) = (&*self.cx.env, &self.cx.table);
        let mut distinct: Vec<Predicate> = Vec::new();
        for predicate in wanted.iter().map(|wanted| table.resolve_predicate(&wanted.predicate)) {
            if !distinct.contains(&predicate) {
                distinct.push(predicate);
            }
        }
        let is_needed = |one: &&Predicate| !distinct.iter().any(|other| instances::implies(env, table, other, one));
        let context: Vec<_> = distinct.iter().filter(is_needed).cloned().collect();
        let parameters = self.scoped(|this| {
            let parameters = this.assume(context.clone());
            wanted.iter_mut().for_each(|wanted| wanted.givens = this.givens.clone());
            parameters
        });
        let start = self.wanted.len();
        self.wanted.append(&mut wanted);
        self.solve(start);
        (context, parameters)
    }
}
