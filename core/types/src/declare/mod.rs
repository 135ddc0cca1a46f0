//! A module's types, classes and instance heads, which are settled before any expression is looked at.
//!
//! Invariant: afterwards every name of the module has its id, and every type and class its kind.

mod class;
mod convert;
mod data;
mod derived_source;
mod deriving;
mod instance;
mod names;

use std::sync::Arc;

use faultline_ids::{GlobalId, TypeId};
use faultline_syntax::Span;
use faultline_syntax::ast::{self, DeclKind};

pub use convert::Variables;

use crate::context::Context;
use crate::{Instance, Origin, Predicate, Type};
use names::Entry;

pub struct Declared<'m> {
    pub instances: Vec<PendingInstance<'m>>,
    pub primitives: Vec<(GlobalId, String)>,
    pub default_types: Option<Vec<Type>>,
}

/// An instance whose methods are still to be resolved.
pub struct PendingInstance<'m> {
    pub span: Span,
    pub position: usize,
    pub declared: Arc<Instance>,
    pub body: InstanceBody<'m>,
}

pub enum InstanceBody<'m> {
    Written(&'m [ast::Decl]),
    /// The source of the methods for this type.
    Derived(TypeId, String),
    Inherited(Predicate),
    /// Deriving failed, and has been reported.
    Underivable,
}

pub fn declare<'m>(cx: &mut Context, module: &'m ast::Module) -> Declared<'m> {
    let entries = names::allocate(cx, module);
    data::synonyms(cx, &entries);
    let mut declared = Declared { instances: Vec::new(), primitives: Vec::new(), default_types: None };
    for (position, entry) in &entries {
        cx.enter(Origin::Decl(*position));
        match entry {
            Entry::Data(id, data) => data::constructors(cx, *id, data),
            Entry::Class(id, class) => class::declare(cx, *id, class),
            Entry::Primitive(id, entity, ty) => {
                cx.interface().values[id.index as usize].ty = cx.signature(&mut Variables::new(), ty);
                declared.primitives.push((*id, entity.to_string()));
            }
            Entry::Synonym(..) => {}
        }
    }
    class::break_cycles(cx, &entries);
    settle_kinds(cx);
    for (position, decl) in module.decls.iter().enumerate() {
        cx.enter(Origin::Decl(position));
        match &decl.kind {
            DeclKind::Instance(written) => declared.instances.extend(instance::written(cx, position, written)),
            DeclKind::Default(types) => {
                let convert = |ty| cx.convert(&mut Variables::new(), ty, &Type::STAR);
                declared.default_types = Some(types.iter().map(convert).collect());
            }
            _ => {}
        }
    }
    declared.instances.extend(deriving::derive(cx, module, &entries));
    declared
}

/// A kind that nothing has decided is polymorphic, as under GHC2021.
fn settle_kinds(cx: &mut Context) {
    let Context { env, table, module, .. } = cx;
    let mut settle = |kind: &mut Type| {
        table.poison(kind);
        *kind = table.resolve(kind);
    };
    let interface = env.module_mut(*module);
    interface.types.iter_mut().for_each(|ty| settle(&mut Arc::make_mut(ty).kind));
    interface.classes.iter_mut().flat_map(|class| &mut Arc::make_mut(class).kinds).for_each(settle);
}
