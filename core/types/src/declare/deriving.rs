//! Deriving: choosing a strategy, and inferring each instance's context (Report 4.3.3 and chapter 11).

use std::sync::Arc;

use faultline_ids::{GlobalId, TypeId};
use faultline_syntax::ast::{self, DeclKind, Strategy, TypeKind};
use faultline_syntax::{Diagnostic, Extension, Span};

use super::instance::{self, Head};
use super::names::Entry;
use super::{InstanceBody, PendingInstance, Variables, derived_source};
use crate::context::Context;
use crate::instances::{self, Lookup};
use crate::{Origin, Predicate, Type, TypeShape};

/// How deep a chain of instances may be while simplifying a context.
const DEEPEST: usize = 100;

struct Derivation {
    span: Span,
    position: usize,
    head: Head,
    dictionary: GlobalId,
    body: InstanceBody<'static>,
    /// What the context must provide. Empty for a standalone declaration, which writes its own.
    needs: Vec<Predicate>,
}

pub fn derive(cx: &mut Context, module: &ast::Module, entries: &[(usize, Entry)]) -> Vec<PendingInstance<'static>> {
    let mut derivations = Vec::new();
    for (position, entry) in entries {
        let Entry::Data(id, data) = entry else { continue };
        cx.enter(Origin::Decl(*position));
        for (strategy, class) in &data.deriving {
            let head = clause_head(cx, *id, data, class);
            derivations.extend(head.and_then(|head| plan(cx, head, *strategy, class.span, *position)));
        }
    }
    for (position, decl) in module.decls.iter().enumerate() {
        let DeclKind::Deriving(strategy, ty) = &decl.kind else { continue };
        cx.enter(Origin::Decl(position));
        let planned = instance::head(cx, ty).and_then(|head| plan(cx, head, *strategy, ty.span, position));
        derivations.extend(planned.map(|derivation| Derivation { needs: Vec::new(), ..derivation }));
    }
    // Contexts only grow, over finitely many classes and variables, so this ends.
    while derivations.iter_mut().fold(false, |grew, derivation| grow_context(cx, derivation) | grew) {}
    let pending = |Derivation { span, position, head, dictionary, body, .. }| {
        let rigids: Vec<_> = head.variables.iter().map(|(_, rigid)| rigid.clone()).collect();
        let body = match body {
            InstanceBody::Inherited(from) => InstanceBody::Inherited(from.map(|ty| ty.bind(&rigids))),
            other => other,
        };
        PendingInstance { span, position, declared: Arc::new(head.close(dictionary, false)), body }
    };
    derivations.into_iter().map(pending).collect()
}

/// The instance that one class in a `deriving` clause stands for, without its context.
fn clause_head(cx: &mut Context, id: TypeId, data: &ast::Data, class: &ast::Type) -> Option<Head> {
    let info = cx.env.ty(id).clone();
    let name = |index| {
        data.params
            .get(index)
            .map_or_else(|| crate::display::variable_name(index), |param: &ast::TypeParam| param.name.name.clone())
    };
    let mut variables: Variables = (0..info.arity).map(name).map(|name| (name.clone(), cx.rigid(&name))).collect();
    let class = if let TypeKind::Forall(_, body) = &class.kind { body } else { class };
    let mut predicate = cx.predicate(&mut variables, class, 1)?;
    let wanted = cx.env.class(predicate.class).kinds.last()?.clone();
    let Some(kept) = info.arity.checked_sub(cx.table.arity(&wanted)) else {
        let message =
            format!("`{}` has no type parameter for `{}` to work on", info.name, cx.env.class(predicate.class).name);
        cx.report(Diagnostic::error("deriving", class.span, message));
        return None;
    };
    variables.truncate(kept);
    predicate.args.push(Type::Con(id).apply(variables.iter().map(|(_, rigid)| rigid.clone())));
    Some(Head { variables, context: Vec::new(), predicate })
}

fn plan(cx: &mut Context, head: Head, strategy: Option<Strategy>, span: Span, position: usize) -> Option<Derivation> {
    let class = cx.env.class(head.predicate.class).clone();
    if cx.env.base_class_name(head.predicate.class) == Some("Typeable") {
        return None;
    }
    let (body, mut needs) = choose(cx, &head.predicate, strategy).unwrap_or_else(|reason| {
        cx.report(Diagnostic::error("deriving", span, format!("`{}` cannot be derived here: {reason}", class.name)));
        (InstanceBody::Underivable, Vec::new())
    });
    // Run anyway keeps a newtype's constructor, so its representation's methods would not fit.
    // Derived enumerations call their own `toEnum`, which only types can find; looking at values does as well.
    let enumerates = matches!(cx.env.base_class_name(head.predicate.class), Some("Enum" | "Ix"));
    if cx.options.untyped && (enumerates || matches!(body, InstanceBody::Underivable)) {
        return None;
    }
    if !matches!(body, InstanceBody::Underivable) {
        needs.extend(instances::superclasses(cx.env, &head.predicate));
    }
    let dictionary = instance::register(cx, &head, span, false)?.dictionary;
    Some(Derivation { span, position, head, dictionary, body, needs })
}

type Plan = (InstanceBody<'static>, Vec<Predicate>);

fn choose(cx: &mut Context, predicate: &Predicate, strategy: Option<Strategy>) -> Result<Plan, String> {
    let (Type::Con(ty), given) = predicate.args.last().ok_or("it has no type to derive for")?.spine() else {
        return Err("only a `data` or `newtype` can derive".into());
    };
    let dropped: Vec<_> = (given.len()..cx.env.ty(*ty).arity).map(|_| cx.rigid(&"a".into())).collect();
    let arguments: Vec<_> = given.into_iter().cloned().chain(dropped.iter().cloned()).collect();
    let name = cx.env.base_class_name(predicate.class).unwrap_or_default();
    let inherited = || inherit(cx, predicate, *ty, &arguments, &dropped);
    let stock = || {
        let (source, needs) = derived_source::generate(cx.env, name, *ty, &arguments)?;
        let needs = needs.into_iter().map(|ty| Predicate { class: predicate.class, args: vec![ty] });
        Ok((InstanceBody::Derived(*ty, source), needs.collect()))
    };
    let any_class = || {
        let defaults = cx.env.class(predicate.class).methods.iter().filter_map(|method| method.default);
        let needs = defaults.flat_map(|default| cx.env.value(default).ty.context().iter().skip(1));
        let needs = needs.map(|need| need.substitute(&predicate.args));
        Ok((
            InstanceBody::Written(&[]),
            needs.filter(|need| !need.any_leaf(&mut |leaf| *leaf == Type::Unknown)).collect(),
        ))
    };
    let is_newtype = matches!(cx.env.ty(*ty).shape, TypeShape::Newtype(_));
    match strategy {
        Some(Strategy::Stock) => stock(),
        Some(Strategy::Newtype) => inherited(),
        Some(Strategy::AnyClass) => any_class(),
        None if is_newtype && ["Enum", "Functor", "Foldable"].contains(&name) => inherited().or_else(|_| stock()),
        None if derived_source::CLASSES.contains(&name) => stock(),
        None if name == "Generic" || cx.has(Extension::DeriveAnyClass) => any_class(),
        None if is_newtype => inherited(),
        None => stock(),
    }
}

/// A newtype takes its representation's instance, if the parameters that the class leaves out come last in both.
fn inherit(
    cx: &Context,
    predicate: &Predicate,
    ty: TypeId,
    arguments: &[Type],
    dropped: &[Type],
) -> Result<Plan, String> {
    let TypeShape::Newtype(con) = cx.env.ty(ty).shape else {
        return Err("only a `newtype` can take over an instance".into());
    };
    let mut representation = derived_source::field_types(cx.env, con, arguments).remove(0);
    for parameter in dropped.iter().rev() {
        representation = match representation {
            Type::App(pair) if pair.1 == *parameter && !pair.0.mentions(parameter) => pair.0.clone(),
            _ => return Err("the wrapped type must end with the newtype's last parameter".into()),
        };
    }
    let mut from = predicate.clone();
    from.args.pop();
    from.args.push(representation);
    Ok((InstanceBody::Inherited(from.clone()), vec![from]))
}

/// Adds to an instance's context what it needs under the other instances as they now stand.
fn grow_context(cx: &mut Context, derivation: &mut Derivation) -> bool {
    let before = derivation.head.context.len();
    let mut queue: Vec<_> = derivation.needs.iter().rev().map(|need| (need.clone(), 0)).collect();
    while let Some((need, depth)) = queue.pop() {
        if need.any_leaf(&mut |leaf| *leaf == Type::Unknown) || derivation.head.context.contains(&need) {
            continue;
        }
        // `Typeable` has no instances: every type constructor has it, and an application does if both parts do.
        if cx.env.base_class_name(need.class) == Some("Typeable") {
            let part = |ty: &Type| (Predicate { class: need.class, args: vec![ty.clone()] }, depth);
            match &need.args[0] {
                Type::Con(_) => continue,
                Type::App(pair) => {
                    queue.extend([part(&pair.0), part(&pair.1)]);
                    continue;
                }
                _ => {}
            }
        }
        match instances::find(cx.env, &cx.table, &need) {
            Lookup::Found(instance, types) if depth < DEEPEST => {
                let types: Vec<_> = types.into_iter().map(|ty| ty.unwrap_or(Type::Unknown)).collect();
                queue.extend(instance.context.iter().map(|inner| (inner.substitute(&types), depth + 1)));
            }
            _ if need.args.last().is_some_and(is_distinct_variables) => derivation.head.context.push(need),
            _ => {
                cx.enter(Origin::Decl(derivation.position));
                cx.report(cannot_derive(cx, derivation, &need));
                (derivation.body, derivation.needs) = (InstanceBody::Underivable, Vec::new());
                break;
            }
        }
    }
    let grew = derivation.head.context.len() > before;
    if grew {
        cx.env.set_instance(derivation.head.close(derivation.dictionary, false));
    }
    grew
}

/// What GHC will put in a derived context: `a` or `f (g a)`, but not `f Int` or `f a a`.
fn is_distinct_variables(ty: &Type) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    !ty.any_leaf(&mut |leaf| !matches!(leaf, Type::Rigid(_)) || !seen.insert(leaf.clone()))
}

fn cannot_derive(cx: &Context, derivation: &Derivation, need: &Predicate) -> Diagnostic {
    let mut printer = cx.printer();
    let (wanted, missing) = (printer.predicate(&derivation.head.predicate), printer.predicate(need));
    let error = Diagnostic::error(
        "deriving",
        derivation.span,
        format!("deriving `{wanted}` needs `{missing}`, and there is no such instance"),
    );
    crate::infer::deriving_help(cx, need).into_iter().fold(error, Diagnostic::help)
}
