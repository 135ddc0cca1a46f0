//! Run anyway: what inference would have decided, without any types.
//!
//! Invariant: the module's own functions take no dictionaries, and every dictionary that anything else asks for is the
//! one that looks at values.

use smallvec::smallvec;

use super::{Dictionaries, Evidence, Inference, InstanceEvidence, TestShape};
use crate::context::Context;
use crate::hir::{self, ExprKind, Methods, PatternKind};
use crate::{Environment, Predicate};

pub fn dynamically(cx: &mut Context, hir: &hir::Module) -> Inference {
    let env = &*cx.env;
    let mut out = Inference::default();
    for (id, expr) in hir.exprs.iter() {
        let arguments = match &expr.kind {
            ExprKind::Global(global) => out.dynamic(env.value(*global).ty.context()),
            ExprKind::Con(con) => out.dynamic(&env.con(*con).scheme.context),
            ExprKind::Negate(_) => out.known(env, &["Num"]),
            ExprKind::Do(..) => out.known(env, &["Monad", "MonadFail"]),
            ExprKind::Test(_, form) => {
                out.tests.insert(
                    id,
                    if *form == hir::TestForm::Action { TestShape::UntypedAction } else { TestShape::Value },
                );
                out.known(env, &["Display"])
            }
            _ => continue,
        };
        out.arguments.insert(id, arguments);
    }
    for (id, pattern) in hir.patterns.iter() {
        let dictionaries = match &pattern.kind {
            PatternKind::Literal(_) => out.known(env, &["Eq"]),
            PatternKind::Con(con, _) => out.ignored(env.con(*con).scheme.context.len()),
            _ => continue,
        };
        out.patterns.insert(id, dictionaries);
    }
    for id in &hir.defaults {
        let global = hir.locals[hir.bindings[*id].binds[0]].global;
        let parameters = out.ignored(global.map_or(0, |global| env.value(global).ty.context().len()));
        out.binding_parameters.insert(*id, parameters);
    }
    for instance in &hir.instances {
        let class = env.class(instance.declared.head.class);
        let parameters = out.ignored(instance.declared.context.len());
        if let Methods::Bound(bindings) = &instance.methods {
            for (method, id) in class.methods.iter().zip(bindings) {
                let own = out.ignored(env.value(method.selector).ty.context().len().saturating_sub(1));
                out.binding_parameters.insert(*id, [&parameters[..], &own[..]].concat().into());
            }
        }
        let superclasses = out.dynamic(&class.superclasses);
        out.instances.push(InstanceEvidence { parameters, superclasses, inherited: None });
    }
    out
}

impl Inference {
    fn dynamic(&mut self, context: &[Predicate]) -> Dictionaries {
        context.iter().map(|predicate| self.evidence.alloc(Evidence::Dynamic(predicate.class))).collect()
    }

    fn known(&mut self, env: &Environment, classes: &[&str]) -> Dictionaries {
        let mut dictionaries = smallvec![];
        for name in classes {
            dictionaries.push(self.evidence.alloc(env.known_class(name).map_or(Evidence::Missing, Evidence::Dynamic)));
        }
        dictionaries
    }

    pub(crate) fn ignored(&mut self, count: usize) -> Dictionaries {
        (0..count).map(|_| self.evidence.alloc(Evidence::Parameter)).collect()
    }
}
