//! Class declarations (Report 4.3.1).

use std::sync::Arc;

use faultline_ids::ClassId;
use faultline_syntax::Diagnostic;
use faultline_syntax::ast::{self, DeclKind, Ident};

use super::Variables;
use super::names::Entry;
use crate::context::Context;
use crate::{Environment, Origin, Predicate};

pub fn declare(cx: &mut Context, id: ClassId, class: &ast::Class) {
    let info = cx.env.class(id).clone();
    let mut variables = Variables::new();
    for ((kind, assumed), param) in
        cx.parameters(&mut variables, &class.params).iter().zip(&info.kinds).zip(&class.params)
    {
        cx.expect_kind(param.name.span, &format!("`{}`", param.name.name), kind, assumed);
    }
    let rigids: Vec<_> = variables.iter().map(|(_, rigid)| rigid.clone()).collect();
    let superclasses = cx.predicates(&mut variables, &class.context);
    let positions = |names: &Vec<Ident>| {
        names.iter().filter_map(|name| variables.iter().position(|(other, _)| *other == name.name)).collect()
    };
    let settled = Arc::make_mut(&mut cx.interface().classes[id.index as usize]);
    settled.superclasses = superclasses.iter().map(|parent| parent.map(|ty| ty.bind(&rigids))).collect();
    settled.dependencies = class.dependencies.iter().map(|(from, to)| (positions(from), positions(to))).collect();

    // A default has its method's type, unless a default signature says otherwise.
    for for_default in [false, true] {
        for decl in &class.decls {
            let (names, written) = match &decl.kind {
                DeclKind::Signature(names, ty) if !for_default => (names, ty),
                DeclKind::DefaultSignature(names, ty) if for_default => (names, ty),
                _ => continue,
            };
            let own = cx.signature(&mut variables, written);
            if class.dependencies.is_empty()
                && !own.mentions(&crate::Type::Unknown)
                && let Some((name, _)) = variables.iter().find(|(_, rigid)| !own.mentions(rigid))
            {
                let message =
                    format!("this type does not mention `{name}`, so no use of the method could pick an instance");
                cx.report(Diagnostic::error("ambiguous-type", written.span, message));
            }
            let ty =
                cx.quantify(variables.clone(), vec![Predicate { class: id, args: rigids.clone() }], own).into_type();
            for method in &info.methods {
                if names.iter().any(|name| name.name == cx.env.value(method.selector).name) {
                    for global in method.default.into_iter().chain((!for_default).then_some(method.selector)) {
                        cx.interface().values[global.index as usize].ty = ty.clone();
                    }
                }
            }
        }
    }
}

/// Reports a class that is its own superclass, and takes its superclasses away so that searches end.
pub fn break_cycles(cx: &mut Context, entries: &[(usize, Entry)]) {
    for (position, entry) in entries {
        if let Entry::Class(id, class) = entry
            && reaches(cx.env, *id, *id, &mut Vec::new())
        {
            cx.enter(Origin::Decl(*position));
            cx.report(Diagnostic::error(
                "cycle",
                class.name.span,
                format!("`{}` is its own superclass", class.name.name),
            ));
            Arc::make_mut(&mut cx.interface().classes[id.index as usize]).superclasses.clear();
        }
    }
}

fn reaches(env: &Environment, from: ClassId, target: ClassId, seen: &mut Vec<ClassId>) -> bool {
    if seen.contains(&from) {
        return false;
    }
    seen.push(from);
    env.class(from).superclasses.iter().any(|parent| parent.class == target || reaches(env, parent.class, target, seen))
}
