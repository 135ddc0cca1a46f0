//! Checking classes' defaults and instances' methods against the types that the class gives them.

use faultline_ids::GlobalId;

use super::expr::scoping;
use super::{Dictionaries, Inferrer, InstanceEvidence, Reason};
use crate::hir::{self, BindingId, Methods};
use crate::{Predicate, Scheme, Type, instances};

impl Inferrer<'_, '_> {
    pub(super) fn default_method(&mut self, id: BindingId) {
        let local = self.hir.bindings[id].binds[0];
        let Some(global) = self.hir.locals[local].global else { return };
        let ty = self.cx.env.value(global).ty.clone();
        self.blame(id);
        self.out.locals.insert(local, ty.clone());
        self.signed(id, &ty, ty.context().first().map_or(0, |class| class.args.len()));
    }

    pub(super) fn instance(&mut self, instance: &hir::Instance) {
        self.cx.enter(instance.origin);
        let evidence = self.scoped(|this| {
            let (rigids, parameters, head) = this.assume_instance(&instance.declared);
            let parents = instances::superclasses(this.cx.env, &head).into_iter();
            let superclasses = parents.map(|parent| this.want(parent, instance.span, Reason::Superclass)).collect();
            let inherited = match &instance.methods {
                Methods::Inherited(from, _) => {
                    Some(this.want(from.substitute(&rigids), instance.span, Reason::Superclass))
                }
                Methods::Bound(bindings) => {
                    for (method, id) in this.cx.env.class(head.class).clone().methods.iter().zip(bindings) {
                        this.method(*id, method.selector, &head, &parameters);
                    }
                    None
                }
            };
            InstanceEvidence { parameters, superclasses, inherited }
        });
        self.out.instances.push(evidence);
    }

    /// Brings an instance's variables and context into scope, and gives them with its head.
    pub(super) fn assume_instance(&mut self, declared: &crate::Instance) -> (Vec<Type>, Dictionaries, Predicate) {
        self.cx.table.level += 1;
        let rigids = self.cx.table.rigids(&declared.names);
        self.variables.extend(declared.names.iter().cloned().zip(rigids.iter().cloned()));
        let parameters = self.assume(declared.context.iter().map(|given| given.substitute(&rigids)).collect());
        let head = declared.head.substitute(&rigids);
        (rigids, parameters, head)
    }

    pub(super) fn method(&mut self, id: BindingId, selector: GlobalId, head: &Predicate, instance: &Dictionaries) {
        let Type::Forall(scheme) = self.cx.env.value(selector).ty.clone() else { return };
        let local = self.hir.bindings[id].binds[0];
        self.blame(id);
        self.scoped(|this| {
            this.cx.table.level += 1;
            let own = this.cx.table.rigids(&scheme.names[head.args.len()..]);
            let (mut context, ty) = scheme.open(&[head.args.clone(), own].concat());
            context.remove(0);
            let parameters = instance.iter().copied().chain(this.assume(context)).collect();
            this.out.binding_parameters.insert(id, parameters);
            this.out.locals.insert(local, ty.clone());
            this.method_signature(local, &ty);
            this.equations(id, &ty);
        });
    }

    /// A method's own signature must cover the class's type, and names its variables.
    fn method_signature(&mut self, local: hir::LocalId, required: &Type) {
        let Some(written) = &self.hir.locals[local].signature else { return };
        let scheme = match self.cx.signature(&mut self.variables, written) {
            Type::Forall(scheme) => Scheme::clone(&scheme),
            body => Scheme { names: Vec::new(), context: Vec::new(), body },
        };
        let metas: Vec<_> = scheme.names.iter().map(|_| self.fresh()).collect();
        let ty = scheme.open(&metas).1;
        self.variables.extend(scheme.names.into_iter().zip(metas).take(scoping(written)));
        if self.cx.table.unify(&ty, required).is_err() {
            self.cx.report(self.wrong_method_signature(local, written.span, required));
        }
    }
}
