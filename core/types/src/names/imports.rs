//! Import declarations (Report 5.3).

use std::sync::Arc;

use faultline_syntax::ast::{self, Item};
use faultline_syntax::{Diagnostic, Extension, Name, Span};

use super::errors;
use crate::context::Context;
use crate::scope::Source;
use crate::{Interface, Names, Origin};

pub fn import(cx: &mut Context, module: &ast::Module) {
    if let Some(prompt) = &cx.options.prompt {
        cx.scope = prompt.inside.clone();
    } else if cx.has(Extension::ImplicitPrelude)
        && module.imports.iter().all(|import| import.module.name != "Prelude")
        && let Some(prelude) = cx.env.module_named("Prelude")
    {
        let (name, names) = (prelude.name.clone(), prelude.exports.clone());
        cx.scope.sources.push(Source {
            module: name.clone(),
            alias: name,
            qualified: false,
            names,
            is_own: false,
            is_listed: false,
        });
    }
    for (position, import) in module.imports.iter().enumerate() {
        cx.enter(Origin::Import(position));
        let name = &import.module.name;
        let Some(interface) = cx.env.module_named(name).filter(|found| found.id != cx.module).cloned() else {
            cx.report(Diagnostic::error("unknown-module", import.module.span, format!("there is no module `{name}`")));
            continue;
        };
        let names = match &import.items {
            None => interface.exports.clone(),
            Some(items) if import.hiding => Arc::new(hide(cx, &interface, items)),
            Some(items) => Arc::new(select(cx, &interface, items, true)),
        };
        let alias = import.alias.as_ref().map_or(name, |alias| &alias.name).clone();
        cx.scope.sources.push(Source {
            module: name.clone(),
            alias,
            qualified: import.qualified,
            names,
            is_own: false,
            is_listed: import.items.is_some() && !import.hiding,
        });
    }
}

fn hide(cx: &mut Context, from: &Interface, items: &[Item]) -> Names {
    let hidden = select(cx, from, items, false);
    let mut names = Names::clone(&from.exports);
    names.values.retain(|name, _| !hidden.values.contains_key(name));
    names.types.retain(|name, _| !hidden.types.contains_key(name));
    // In a hiding list a capitalised name hides a constructor too.
    for item in items {
        if let Item::Type { name, .. } = item {
            names.values.remove(&name.name);
        }
    }
    names
}

fn select(cx: &mut Context, from: &Interface, items: &[Item], must_exist: bool) -> Names {
    let mut names = Names::default();
    let mut missing: Vec<(&Name, Span)> = Vec::new();
    for item in items {
        match item {
            Item::Value(path) => match from.exports.values.get(&path.name) {
                Some(value) => names.values.extend([(path.name.clone(), *value)]),
                None => missing.push((&path.name, path.span)),
            },
            Item::Type { name, all, members } => {
                let Some(&owner) = from.exports.types.get(&name.name) else {
                    missing.push((&name.name, name.span));
                    continue;
                };
                names.types.insert(name.name.clone(), owner);
                for member in cx.env.members(owner) {
                    let name = cx.env.value_name(member);
                    let wanted = *all || members.iter().any(|ident| ident.name == *name);
                    if wanted && from.exports.values.get(name) == Some(&member) {
                        names.values.insert(name.clone(), member);
                    }
                }
                let absent = members.iter().filter(|ident| !names.values.contains_key(&ident.name));
                missing.extend(absent.map(|ident| (&ident.name, ident.span)));
            }
        }
    }
    for (name, span) in missing.into_iter().filter(|_| must_exist) {
        let error = Diagnostic::error("not-exported", span, format!("`{}` does not export `{name}`", from.name));
        let near = errors::nearest(name, from.exports.values.keys().chain(from.exports.types.keys()));
        cx.report(match (from.exports.values.get(name), near) {
            (Some(crate::Value::Con(con)), _) => error.help(format!(
                "a constructor is imported with its type: `{}({name})`",
                cx.env.ty(cx.env.con(*con).owner).name
            )),
            _ if from.defined().values.contains_key(name) => {
                error.help(format!("add it to the list after `module {}`", from.name))
            }
            (_, Some(near)) => error.help(format!("did you mean `{near}`?")),
            _ => error,
        });
    }
    names
}
