//! Checking an edited definition on its own, against the type that it had.
//!
//! Invariant: the revision takes the same dictionaries as the original, so it can stand in for it at run time.

use faultline_syntax::ast::{self, DeclKind};

use crate::context::Context;
use crate::hir::{BindingId, Methods};
use crate::infer::{self, Frozen};
use crate::scope::Source;
use crate::{Checked, Environment, Options, ValueSort, names};

/// The library module that a revision can reach under the qualifier `Faultline`.
const TRIAL: &str = "Faultline.Base.Trial";

/// A module that holds only the new `decl` for a top-level function or method, and its binding there.
pub fn revise(
    env: &mut Environment,
    original: &Checked,
    id: BindingId,
    decl: &ast::Decl,
) -> Option<(Checked, BindingId)> {
    let DeclKind::Function(name, clauses) = &decl.kind else { return None };
    let local = &original.hir.locals[*original.hir.bindings[id].binds.first()?];
    let frozen = frozen(env, original, id)?;
    let (module, untyped, extensions) = (original.module, original.untyped, original.extensions);
    let options = Options { untyped, ..Options::default() };
    let mut cx = Context::new(env, module, extensions, &options);
    cx.scope = original.scope.clone();
    let names = cx.env.module_named(TRIAL)?.exports.clone();
    cx.scope.sources.push(Source {
        module: TRIAL.into(),
        alias: "Faultline".into(),
        qualified: true,
        names,
        is_own: false,
        is_listed: false,
    });
    let (hir, revised) = names::resolve_function(&mut cx, name, clauses, local);
    let inference = if untyped {
        let mut inference = infer::dynamically(&mut cx, &hir);
        let parameters = inference.ignored(original.inference.binding_parameters.get(id).map_or(0, |ids| ids.len()));
        inference.binding_parameters.insert(revised, parameters);
        inference
    } else {
        infer::revised(&mut cx, &hir, revised, frozen)
    };
    let Context { scope, table, diagnostics, .. } = cx;
    Some((Checked { module, untyped, extensions, scope, hir, inference, table, diagnostics }, revised))
}

fn frozen<'a>(env: &Environment, original: &'a Checked, id: BindingId) -> Option<Frozen<'a>> {
    for instance in &original.hir.instances {
        if let Methods::Bound(methods) = &instance.methods
            && let Some(position) = methods.iter().position(|method| *method == id)
        {
            return Some(Frozen::Method(
                &instance.declared,
                env.class(instance.declared.head.class).methods[position].selector,
            ));
        }
    }
    let local = &original.hir.locals[original.hir.bindings[id].binds[0]];
    let value = env.module(original.module).values.get(local.global?.index as usize)?;
    let scoping = match value.sort {
        ValueSort::Default => value.ty.context().first().map_or(0, |class| class.args.len()),
        _ => local.signature.as_ref().map_or(0, infer::scoping),
    };
    Some(Frozen::Type(value.ty.clone(), scoping))
}
