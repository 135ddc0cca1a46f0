//! The globals that declarations stand for: selectors, primitives and instances.

use faultline_ids::{ConId, GlobalId, ModuleId, TypeId};
use faultline_ski::Primitive;
use faultline_ski::term::{Constructor, ConstructorInfo, Pattern, Term};
use faultline_syntax::ast::ConstructorForm;
use faultline_types::hir::Methods;
use faultline_types::{Environment, TypeShape, ValueSort};

use crate::{Desugarer, Site, apply, lambda, string, variables};

pub fn constructor(env: &Environment, id: ConId) -> Constructor {
    let info = env.con(id);
    Constructor {
        id,
        tag: info.tag,
        siblings: env.siblings(id).len() as u16,
        arity: (info.scheme.context.len() + info.arity()) as u16,
    }
}

/// What the machine needs to know of a module's constructors.
pub fn constructors(env: &Environment, module: ModuleId) -> Vec<ConstructorInfo> {
    let describe = |(index, info): (usize, &std::sync::Arc<faultline_types::ConInfo>)| ConstructorInfo {
        name: info.name.clone(),
        type_name: env.qualified_name(info.owner).into(),
        constructor: constructor(env, ConId::new(module, index)),
        field_names: info.fields.iter().map(|field| env.value(*field).name.clone()).collect(),
        infix: (info.form == ConstructorForm::Infix).then(|| info.fixity.unwrap_or_default().precedence),
    };
    env.module(module).constructors.iter().enumerate().map(describe).collect()
}

impl Desugarer<'_> {
    pub(crate) fn selectors_and_primitives(&mut self) {
        let interface = self.env.module(self.checked.module);
        for (index, value) in interface.values.iter().enumerate() {
            let id = GlobalId::new(interface.id, index);
            match value.sort {
                ValueSort::Field(owner) => {
                    self.define(id, &value.name, Site::Declaration, &[], |this| this.field_selector(id, owner))
                }
                ValueSort::Method(_) => self.define(id, &value.name, Site::Declaration, &[], |this| {
                    let dictionary = this.fresh();
                    lambda(vec![dictionary], this.global(id, vec![Term::Var(dictionary)]))
                }),
                ValueSort::Plain | ValueSort::Default => {}
            }
        }
        for (id, name) in &self.hir.primitives {
            let primitive =
                Primitive::named(name).unwrap_or_else(|| panic!("the library imports `{name}`, which is no primitive"));
            self.define(*id, &self.env.value(*id).name, Site::Declaration, &[], |this| {
                let arguments = this.fresh_many(primitive.arity());
                lambda(arguments.clone(), Term::Primitive(primitive, variables(&arguments)))
            });
        }
    }

    fn field_selector(&mut self, field: GlobalId, owner: TypeId) -> Term {
        let (env, record) = (self.env, self.fresh());
        let TypeShape::Data(constructors) = &env.ty(owner).shape else {
            return lambda(vec![record], Term::Var(record));
        };
        let branch = |con: &ConId| {
            let position =
                env.con(*con).scheme.context.len() + env.con(*con).fields.iter().position(|other| *other == field)?;
            let fields = self.fresh_many(constructor(env, *con).arity as usize);
            Some((Pattern::Constructor(constructor(env, *con), fields.clone()), Term::Var(fields[position])))
        };
        let branches: Vec<_> = constructors.iter().filter_map(branch).collect();
        let message = format!("No match in record selector {}", env.value(field).name);
        let default =
            (branches.len() < constructors.len()).then(|| apply(self.known("patternFailure"), vec![string(&message)]));
        lambda(vec![record], self.case(Term::Var(record), branches, default))
    }

    pub(crate) fn instances(&mut self) {
        let hir = self.hir;
        for (instance, evidence) in hir.instances.iter().zip(&self.checked.inference.instances) {
            let class = self.env.class(instance.declared.head.class);
            let methods: Vec<GlobalId> = match &instance.methods {
                Methods::Bound(bindings) => {
                    bindings.iter().filter_map(|id| hir.locals[hir.bindings[*id].binds[0]].global).collect()
                }
                Methods::Inherited(_, globals) => globals.clone(),
            };
            if let Some(inherited) = evidence.inherited {
                for (global, method) in methods.iter().zip(&class.methods) {
                    self.define(
                        *global,
                        &self.env.value(method.selector).name,
                        Site::Declaration,
                        &evidence.parameters,
                        |this| {
                            let dictionary = this.evidence(inherited);
                            this.global(method.selector, vec![dictionary])
                        },
                    );
                }
            }
            self.define(instance.declared.dictionary, &class.name, Site::Declaration, &evidence.parameters, |this| {
                let (mut entries, context) =
                    (this.each_evidence(&evidence.superclasses), this.each_evidence(&evidence.parameters));
                entries.extend(methods.iter().map(|method| apply(Term::Global(*method), context.clone())));
                Term::Dictionary(entries)
            });
        }
    }
}
