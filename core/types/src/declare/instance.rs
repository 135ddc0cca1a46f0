//! The heads of instance declarations (Report 4.3.2).

use std::sync::Arc;

use faultline_syntax::ast::{self, TypeKind};
use faultline_syntax::{Diagnostic, Span};

use super::{InstanceBody, PendingInstance, Variables};
use crate::context::Context;
use crate::{Instance, Predicate, Type};

/// An instance over rigid variables.
pub struct Head {
    pub variables: Variables,
    pub context: Vec<Predicate>,
    pub predicate: Predicate,
}

pub fn written<'m>(cx: &mut Context, position: usize, instance: &'m ast::Instance) -> Option<PendingInstance<'m>> {
    let span = instance.head.span;
    let head = head(cx, &instance.head)?;
    let declared = register(cx, &head, span, instance.overlaps)?;
    Some(PendingInstance { span, position, declared, body: InstanceBody::Written(&instance.decls) })
}

pub fn head(cx: &mut Context, mut ty: &ast::Type) -> Option<Head> {
    let mut context = &[][..];
    if let TypeKind::Forall(_, body) = &ty.kind {
        ty = body;
    }
    if let TypeKind::Qualified(constraints, body) = &ty.kind {
        (context, ty) = (constraints, body);
    }
    // The head's variables are numbered first, so that equal heads are equal values.
    let mut variables = Variables::new();
    cx.introduce(&mut variables, [ty].into_iter().chain(context), Context::rigid);
    let predicate =
        cx.predicate(&mut variables, ty, 0).filter(|head| !head.any_leaf(&mut |leaf| *leaf == Type::Unknown))?;
    Some(Head { context: cx.predicates(&mut variables, context), variables, predicate })
}

impl Head {
    pub fn close(&self, dictionary: faultline_ids::GlobalId, overlaps: bool) -> Instance {
        let (names, rigids): (Vec<_>, Vec<_>) = self.variables.iter().cloned().unzip();
        let close = |predicate: &Predicate| predicate.map(|ty| ty.bind(&rigids));
        Instance {
            names,
            context: self.context.iter().map(close).collect(),
            head: close(&self.predicate),
            dictionary,
            overlaps,
        }
    }
}

/// Adds an instance, unless there is one for the same types already.
pub fn register(cx: &mut Context, head: &Head, span: Span, overlaps: bool) -> Option<Arc<Instance>> {
    let instance = Arc::new(head.close(faultline_ids::GlobalId::new(cx.module, cx.globals), overlaps));
    let same =
        cx.env.candidates(instance.head.class, instance.last_constructor()).find(|other| other.head == instance.head);
    if let Some(other) = same {
        let place = if other.dictionary.module == cx.module { "this module" } else { "an imported module" };
        let message = format!("{place} has an instance `{}` already", cx.printer().predicate(&head.predicate));
        cx.report(Diagnostic::error("duplicate", span, message).help("an instance is either derived or written, once"));
        return None;
    }
    cx.new_global();
    cx.env.add_instance(&instance);
    Some(instance)
}
