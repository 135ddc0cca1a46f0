//! The dictionaries that look at values, for run anyway and for showing what has no `Show` instance.
//!
//! Each is the library's instance for `Dynamic`, given dictionaries of the same sort. Under run anyway a method first
//! tries the user's own instances, by the type of the first argument that could tell them apart.

use std::sync::Arc;

use faultline_ids::{ClassId, GlobalId};
use faultline_ski::term::Term;
use faultline_types::{Instance, Type};

use crate::{Desugarer, Site, apply, lambda, string, variables};

/// Library types whose constructors are not their meaning, so their instances are tried like the user's.
const ABSTRACT: &[&str] = &[
    "Faultline.Containers.Balanced.Map",
    "Faultline.Containers.Finger.Seq",
    "Faultline.Array.Boxed.Array",
    "Faultline.Array.Slice.Vector",
];

impl Desugarer<'_> {
    pub(crate) fn dynamic(&mut self, class: ClassId) -> Term {
        self.dynamic.get(&class).cloned().unwrap_or_else(|| {
            let name = if self.is_alone { Term::Var(self.fresh()) } else { Term::Global(self.new_global()) };
            self.dynamic.insert(class, name.clone());
            self.dynamic_queue.push(class);
            name
        })
    }

    /// Defines the dictionaries that the module has asked for, and those that they ask for.
    pub(crate) fn dynamic_globals(&mut self) {
        while let Some(class) = self.dynamic_queue.pop() {
            if let Term::Global(id) = self.dynamic[&class] {
                self.define(id, &self.env.class(class).name, Site::Declaration, &[], |this| {
                    this.dynamic_dictionary(class)
                });
            }
        }
    }

    /// The same for a definition that stands alone, around its body.
    pub(crate) fn with_dynamic(&mut self, body: Term) -> Term {
        let mut bindings = Vec::new();
        while let Some(class) = self.dynamic_queue.pop() {
            if let Term::Var(name) = self.dynamic[&class] {
                bindings.push((name, self.dynamic_dictionary(class)));
            }
        }
        if bindings.is_empty() { body } else { Term::LetRec(bindings, Box::new(body)) }
    }

    fn dynamic_dictionary(&mut self, id: ClassId) -> Term {
        let (env, class) = (self.env, self.env.class(id));
        let is_for_any = |instance: &&Arc<Instance>| match instance.head.args.last().map(|ty| ty.spine().0) {
            Some(Type::Con(ty)) => env.is_base(ty.module) && env.ty(*ty).name.starts_with("Dynamic"),
            _ => true,
        };
        let general = env.instances(id).iter().find(is_for_any);
        let is_abstract = |instance: &Instance| match instance.head.args.last().map(|ty| ty.spine().0) {
            Some(Type::Con(ty)) => ABSTRACT.contains(&env.qualified_name(*ty).as_str()),
            _ => false,
        };
        let is_own = |instance: &&Arc<Instance>| {
            self.checked.untyped
                && (instance.dictionary.module >= self.options.first_user_module || is_abstract(instance))
        };
        let own: Vec<_> = env.instances(id).iter().filter(is_own).collect();
        if let Some(general) = general.filter(|_| own.is_empty()) {
            return self.dynamic_instance(general);
        }
        let mut entries: Vec<_> = class.superclasses.iter().map(|parent| self.dynamic(parent.class)).collect();
        entries.extend(class.methods.iter().map(|method| self.dispatch(method.selector, &own, general)));
        Term::Dictionary(entries)
    }

    fn dynamic_instance(&mut self, instance: &Instance) -> Term {
        apply(
            Term::Global(instance.dictionary),
            instance.context.iter().map(|given| self.dynamic(given.class)).collect(),
        )
    }

    fn dispatch(&mut self, selector: GlobalId, own: &[&Arc<Instance>], general: Option<&Arc<Instance>>) -> Term {
        let info = self.env.value(selector);
        let Type::Forall(scheme) = &info.ty else { return Term::Halt(self.scope.site) };
        let subject = Type::bound(scheme.context[0].args.len().saturating_sub(1));
        let position = scheme.body.arrows().0.iter().position(|ty| *ty.spine().0 == subject);
        let parameters = self.fresh_many(position.map_or(0, |position| scheme.context.len() + position));
        let call = |this: &mut Self, instance: &Instance| {
            let dictionary = this.dynamic_instance(instance);
            apply(this.global(selector, vec![dictionary]), variables(&parameters))
        };
        let only = if let ([only], None) = (own, position) { Some(*only) } else { None };
        let mut body = match general.or(only) {
            Some(instance) => call(self, instance),
            None => apply(
                self.known("error"),
                vec![string(&format!("without types, `{}` cannot tell which instance to use", info.name))],
            ),
        };
        for instance in own {
            if let (Some(Type::Con(ty)), Some(value)) =
                (instance.head.args.last().map(|ty| ty.spine().0), parameters.last())
            {
                let fits = apply(self.known("hasType"), vec![string(&self.env.qualified_name(*ty)), Term::Var(*value)]);
                let method = call(self, instance);
                body = self.branch(fits, method, body);
            }
        }
        lambda(parameters, body)
    }
}
