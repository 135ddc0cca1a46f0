//! Dictionaries.

use faultline_ski::term::{Term, Var};
use faultline_types::hir::{ExprId, Group};
use faultline_types::{Evidence, EvidenceId};

use crate::{Desugarer, apply, lambda, string};

impl Desugarer<'_> {
    /// Names dictionary parameters.
    pub(crate) fn parameters(&mut self, parameters: &[EvidenceId]) -> Vec<Var> {
        let passed: Vec<_> =
            parameters.iter().filter(|id| !self.is_plain && !self.scope.fixed.contains_key(id)).collect();
        let names = self.fresh_many(passed.len());
        self.scope.dictionaries.extend(passed.into_iter().copied().zip(names.iter().copied()));
        names
    }

    pub(crate) fn dictionaries(&mut self, id: ExprId) -> Vec<Term> {
        self.checked.inference.arguments.get(id).map(|ids| self.each_evidence(ids)).unwrap_or_default()
    }

    pub(crate) fn each_evidence(&mut self, ids: &[EvidenceId]) -> Vec<Term> {
        if self.is_plain { Vec::new() } else { ids.iter().map(|id| self.evidence(*id)).collect() }
    }

    pub(crate) fn evidence(&mut self, id: EvidenceId) -> Term {
        let id = self.follow(id);
        match &self.checked.inference.evidence[id] {
            Evidence::Missing | Evidence::Same(_) => Term::Halt(self.scope.site),
            Evidence::Parameter => {
                self.scope.dictionaries.get(&id).map_or(Term::Halt(self.scope.site), |name| Term::Var(*name))
            }
            Evidence::Instance(dictionary, context) => apply(Term::Global(*dictionary), self.each_evidence(context)),
            Evidence::Superclass(of, index) => Term::Select(*index as u16, Box::new(self.evidence(*of))),
            Evidence::Wrapped(inner) => Term::Dictionary(vec![self.evidence(*inner)]),
            Evidence::Dynamic(class) => self.dynamic(*class),
            Evidence::TypeCon(ty) => {
                self.typeable(apply(self.known("typeRepConstructor"), vec![string(&self.env.qualified_name(*ty))]))
            }
            Evidence::TypeApp(function, argument) => {
                let parts = [function, argument]
                    .map(|part| apply(Term::Select(0, Box::new(self.evidence(*part))), vec![self.nil()]));
                self.typeable(apply(self.known("typeRepApply"), parts.into()))
            }
        }
    }

    fn typeable(&mut self, representation: Term) -> Term {
        Term::Dictionary(vec![lambda(vec![self.fresh()], representation)])
    }

    fn follow(&self, id: EvidenceId) -> EvidenceId {
        match (&self.checked.inference.evidence[id], self.scope.fixed.get(&id)) {
            (Evidence::Same(next), _) | (_, Some(next)) => self.follow(*next),
            _ => id,
        }
    }

    /// Stops passing dictionaries to the local functions that always get the same ones.
    ///
    /// Helpers without signatures are overloaded far more often than they need to be. Later groups go first, since
    /// fixing theirs may fix what they pass on.
    pub(crate) fn specialise(&mut self, groups: &[Group]) {
        let (hir, inference) = (self.hir, &self.checked.inference);
        for group in groups.iter().rev() {
            for id in &group.bindings {
                let Some(parameters) =
                    inference.binding_parameters.get(*id).filter(|parameters| !parameters.is_empty())
                else {
                    continue;
                };
                // Bindings that call each other share their parameters, which the first of them has already fixed.
                if self.scope.fixed.contains_key(&parameters[0]) {
                    continue;
                }
                let sharing = || {
                    group.bindings.iter().filter(|other| inference.binding_parameters.get(**other) == Some(parameters))
                };
                let locals = || sharing().flat_map(|other| &hir.bindings[*other].binds);
                let is_recursive =
                    |given: &[EvidenceId]| given.iter().map(|id| self.follow(*id)).eq(parameters.iter().copied());
                let mut calls =
                    locals().flat_map(|local| self.mentions.get(local)).flatten().filter(|given| !is_recursive(given));
                // Without parameters a binding is evaluated once for each use, and must stay so.
                if let Some(&first) = calls.next()
                    && sharing().all(|other| hir.bindings[*other].body.arity > 0)
                    && self.all_available(first, first)
                    && calls.all(|other| self.all_available(first, other))
                {
                    self.scope.fixed.extend(parameters.iter().copied().zip(first.iter().copied()));
                    self.scope.specialised.extend(locals());
                }
            }
        }
    }

    fn all_available(&self, left: &[EvidenceId], right: &[EvidenceId]) -> bool {
        left.iter().zip(right).all(|(left, right)| self.available(*left, *right))
    }

    /// Whether two dictionaries are the same one, and can be built here.
    fn available(&self, left: EvidenceId, right: EvidenceId) -> bool {
        let (left, right, evidence) = (self.follow(left), self.follow(right), &self.checked.inference.evidence);
        match (&evidence[left], &evidence[right]) {
            (Evidence::Parameter, _) => left == right && self.scope.dictionaries.contains_key(&left),
            (Evidence::Instance(one, left), Evidence::Instance(other, right)) => {
                one == other && self.all_available(left, right)
            }
            (Evidence::Superclass(left, one), Evidence::Superclass(right, other)) => {
                one == other && self.available(*left, *right)
            }
            _ => false,
        }
    }
}
