//! Type synonyms and data declarations (Report 4.2).

use std::sync::Arc;

use faultline_ids::{ConId, TypeId};
use faultline_syntax::Diagnostic;
use faultline_syntax::ast::{self, Ident, TypeKind, TypeParam};
use petgraph::graphmap::DiGraphMap;

use super::convert::{Variables, walk};
use super::names::Entry;
use crate::context::Context;
use crate::{Origin, Scheme, Type, TypeName, TypeShape};

/// Expands the module's synonyms, each after those that it mentions.
pub fn synonyms(cx: &mut Context, entries: &[(usize, Entry)]) {
    let mut graph = DiGraphMap::<usize, (), rustc_hash::FxBuildHasher>::default();
    let index_of = |ty| entries.iter().position(|(_, entry)| matches!(entry, Entry::Synonym(id, ..) if *id == ty));
    for (index, (_, entry)) in entries.iter().enumerate() {
        match entry {
            Entry::Synonym(_, _, _, body) => {
                graph.add_node(index);
                walk(body, &mut Vec::new(), &mut |part, _| {
                    if let TypeKind::Con(path) = &part.kind
                        && let Some((TypeName::Type(ty), _)) = cx.scope.types(path).first()
                        && let Some(other) = index_of(*ty)
                    {
                        graph.add_edge(index, other, ());
                    }
                });
            }
            Entry::Data(id, data) => {
                let result = data.kind.as_ref().map_or(Type::STAR, |kind| cx.kind(kind));
                let kinds: Vec<_> = data.params.iter().map(|_| cx.table.fresh()).collect();
                Arc::make_mut(&mut cx.interface().types[id.index as usize]).kind =
                    Type::functions(kinds.into_iter(), result);
            }
            _ => {}
        }
    }
    for group in petgraph::algo::tarjan_scc(&graph) {
        let (position, Entry::Synonym(id, name, params, body)) = &entries[group[0]] else { continue };
        cx.enter(Origin::Decl(*position));
        if group.len() > 1 || graph.contains_edge(group[0], group[0]) {
            let error = Diagnostic::error("cycle", name.span, format!("the synonym `{}` stands for itself", name.name));
            cx.report(error.help("a recursive type needs `data` or `newtype`"));
            continue;
        }
        if is_constraint(cx, body) {
            cx.report(Diagnostic::unsupported(name.span, "constraint synonyms"));
            continue;
        }
        let result = cx.table.fresh();
        let mut variables = parameters(cx, *id, name, params, result.clone());
        let body = cx.convert(&mut variables, body, &result);
        let rigids: Vec<_> = variables.into_iter().map(|(_, rigid)| rigid).collect();
        Arc::make_mut(&mut cx.interface().types[id.index as usize]).shape = TypeShape::Synonym(body.bind(&rigids));
    }
}

/// Whether it is a class applied to types, or a tuple of those. A bare class, as in `(Num, Num)`, is a mistake instead.
fn is_constraint(cx: &Context, ty: &ast::Type) -> bool {
    match &ty.kind {
        TypeKind::Tuple(parts) => !parts.is_empty() && parts.iter().all(|part| is_constraint(cx, part)),
        TypeKind::App(head, _) => {
            matches!(&head.kind, TypeKind::Con(path) if matches!(cx.scope.types(path).first(), Some((TypeName::Class(_), _))))
        }
        _ => false,
    }
}

/// Brings a type's parameters into scope, and ties their kinds to the type's own.
fn parameters(cx: &mut Context, id: TypeId, name: &Ident, params: &[TypeParam], result: Type) -> Variables {
    let mut variables = Variables::new();
    let kind = Type::functions(cx.parameters(&mut variables, params).into_iter(), result);
    cx.expect_kind(name.span, &format!("`{}`", name.name), &kind, &cx.env.ty(id).kind.clone());
    variables
}

pub fn constructors(cx: &mut Context, id: TypeId, data: &ast::Data) {
    let result = cx.table.fresh();
    let variables = parameters(cx, id, &data.name, &data.params, result);
    for (con, constructor) in cx.env.ty(id).constructors().to_vec().into_iter().zip(&data.constructors) {
        let scheme = scheme(cx, id, &variables, constructor);
        let arguments = scheme.body.arrows().1.spine().1;
        let is_own_variable =
            |(index, ty): (usize, &&Type)| matches!(ty, Type::Bound { .. }) && !arguments[..index].contains(ty);
        let refines = !arguments.iter().enumerate().all(is_own_variable);
        let info = Arc::make_mut(&mut cx.interface().constructors[con.index as usize]);
        (info.scheme, info.refines) = (scheme, refines);
        selectors(cx, con, constructor);
    }
}

fn scheme(cx: &mut Context, owner: TypeId, parameters: &Variables, constructor: &ast::Constructor) -> Scheme {
    let mut variables = if constructor.result.is_some() { Variables::new() } else { parameters.clone() };
    cx.parameters(&mut variables, &constructor.forall);
    let plain = Type::Con(owner).apply(parameters.iter().map(|(_, rigid)| rigid.clone()));
    let result = match &constructor.result {
        None => plain,
        Some(written) => {
            let fields = constructor.fields.iter().map(|field| &field.ty);
            cx.introduce(
                &mut variables,
                [written].into_iter().chain(&constructor.context).chain(fields),
                Context::rigid,
            );
            let result = cx.convert(&mut variables, written, &Type::STAR);
            if cx.table.head_con(&result) == Some(owner) {
                result
            } else {
                let message = format!("a constructor of `{0}` must give a `{0}`", cx.env.ty(owner).name);
                cx.report(Diagnostic::error("constructor-result", written.span, message));
                Type::Con(owner).apply(vec![Type::Unknown; cx.env.ty(owner).arity])
            }
        }
    };
    let context = cx.predicates(&mut variables, &constructor.context);
    let fields: Vec<_> =
        constructor.fields.iter().map(|field| cx.convert(&mut variables, &field.ty, &Type::STAR)).collect();
    cx.quantify(variables, context, Type::functions(fields.into_iter(), result))
}

/// Gives each of a constructor's fields the type of its selector.
fn selectors(cx: &mut Context, con: ConId, constructor: &ast::Constructor) {
    let info = cx.env.con(con).clone();
    if info.fields.is_empty() {
        return;
    }
    let rigids = cx.table.rigids(&info.scheme.names);
    let (_, opened) = info.scheme.open(&rigids);
    let (fields, record) = opened.arrows();
    for ((selector, field), written) in info.fields.iter().zip(fields).zip(&constructor.fields) {
        let body = match field {
            Type::Forall(inner) => {
                Scheme { body: Type::function(record.clone(), inner.body.clone()), ..Scheme::clone(inner) }.into_type()
            }
            _ => Type::function(record.clone(), field.clone()),
        };
        let named = info.scheme.names.iter().cloned().zip(rigids.iter().cloned());
        let ty = cx.quantify(named.filter(|(_, rigid)| body.mentions(rigid)).collect(), Vec::new(), body).into_type();
        let earlier = std::mem::replace(&mut cx.interface().values[selector.index as usize].ty, ty.clone());
        if cx.table.unify(&earlier, &ty).is_err() {
            let message =
                format!("the field `{}` has different types in different constructors", cx.env.value(*selector).name);
            cx.report(Diagnostic::error("field-type", written.ty.span, message));
        }
    }
}
