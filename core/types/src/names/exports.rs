//! Export lists (Report 5.2).

use std::sync::Arc;

use faultline_syntax::ast::{self, Export, Ident, Item, Path};
use faultline_syntax::{Diagnostic, Name, Span};

use crate::context::Context;
use crate::{Names, Origin, Value};

pub fn export(cx: &mut Context, module: &ast::Module) {
    cx.enter(Origin::Header);
    // Run anyway overlooks a wrong export list, like every other mistake that need not stop a test.
    let exports = match &module.exports {
        Some(exports) if !cx.options.untyped => {
            let mut names = Names::default();
            for export in exports {
                match export {
                    Export::Item(item) => export_item(cx, item, &mut names),
                    Export::Module(alias) => export_module(cx, alias, &mut names),
                }
            }
            Arc::new(names)
        }
        _ => cx.env.module(cx.module).defined().clone(),
    };
    cx.interface().exports = exports;
}

fn add(cx: &mut Context, names: &mut Names, name: &Name, value: Value, span: Span) {
    if names.values.insert(name.clone(), value).is_some_and(|other| other != value) {
        cx.report(Diagnostic::error("duplicate", span, format!("two different things are exported as `{name}`")));
    }
}

fn export_item(cx: &mut Context, item: &Item, names: &mut Names) {
    match item {
        Item::Value(path) => {
            if let Some(value) = cx.value(path) {
                add(cx, names, &path.name, value, path.span);
            }
        }
        Item::Type { name, all, members } => {
            let Some(owner) = cx.type_name(name) else { return };
            names.types.insert(name.name.clone(), owner);
            let named = cx.env.members(owner).into_iter().map(|member| (cx.env.value_name(member).clone(), member));
            let in_scope: Vec<_> = named.filter(|(name, member)| cx.scope.has(name, *member)).collect();
            for (member_name, member) in &in_scope {
                if *all || members.iter().any(|ident| ident.name == *member_name) {
                    add(cx, names, member_name, *member, name.span);
                }
            }
            for stray in members.iter().filter(|ident| in_scope.iter().all(|(name, _)| *name != ident.name)) {
                let message = format!("`{}` does not belong to `{name}`", stray.name);
                cx.report(Diagnostic::error("unknown-name", stray.span, message));
            }
        }
    }
}

/// `module M` exports what is in scope both as `x` and as `M.x`.
fn export_module(cx: &mut Context, alias: &Ident, names: &mut Names) {
    let sources: Vec<_> = cx.scope.visible(Some(&alias.name)).map(|source| source.names.clone()).collect();
    if sources.is_empty() {
        let message = format!("`{}` is exported but not imported", alias.name);
        cx.report(Diagnostic::error("unknown-module", alias.span, message));
    }
    let plain = |name: &Name| Path { qualifier: None, name: name.clone(), span: alias.span };
    for source in sources {
        for (name, value) in &source.values {
            if cx.scope.values(&plain(name)).iter().any(|(other, _)| other == value) {
                add(cx, names, name, *value, alias.span);
            }
        }
        for (name, ty) in &source.types {
            if cx.scope.types(&plain(name)).iter().any(|(other, _)| other == ty) {
                names.types.insert(name.clone(), *ty);
            }
        }
    }
}
