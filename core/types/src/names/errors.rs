//! The wording of mistakes with names.

use faultline_syntax::ast::{Ident, Path};
use faultline_syntax::{Diagnostic, Name, Span, is_constructor, is_operator};

use crate::context::Context;
use crate::scope::Source;

/// "no arguments", "1 argument", "2 arguments".
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// A name as it is written on its own: an operator in brackets.
pub fn standalone(name: &str) -> String {
    if is_operator(name) { format!("({name})") } else { name.into() }
}

/// The candidate that `name` is very likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a Name>) -> Option<&'a Name> {
    let allowed = match name.chars().count() {
        0..=2 => 0,
        3..=5 => 1,
        _ => 2,
    };
    let folded = name.to_lowercase();
    let close = candidates.filter(|other| other.len().abs_diff(name.len()) <= 2 && *other != name);
    let distances = close.map(|other| (strsim::osa_distance(&folded, &other.to_lowercase()), other));
    distances.filter(|(distance, _)| *distance <= allowed).min().map(|(_, other)| other)
}

pub fn unknown_value(cx: &Context, path: &Path, locals: &[Name]) -> Diagnostic {
    let is_type = is_constructor(&path.name) && !cx.scope.types(path).is_empty();
    if is_type {
        return Diagnostic::error(
            "unknown-name",
            path.span,
            format!("`{path}` is a type or class, but a value belongs here"),
        )
        .help("a type's name is only a value if one of its constructors, after the `=`, has that name too");
    }
    let what = if is_constructor(&path.name) { "constructor " } else { "" };
    let error = Diagnostic::error("unknown-name", path.span, format!("{what}`{path}` is not defined"));
    let foreign = match path.name.as_str() {
        "!=" => Some("Haskell writes \"not equal\" as `/=`"),
        "=<" => Some("Haskell writes \"at most\" as `<=`"),
        "%" => Some("for a remainder use `mod`; for a fraction, `import Data.Ratio`"),
        "&" => Some("\"and\" is `&&`; the `&` that applies a function needs `import Data.Function`"),
        _ => None,
    };
    if let Some(help) = foreign {
        return error.help(help);
    }
    let visible = cx.scope.visible(path.qualifier.as_ref()).flat_map(|source| source.names.values.keys());
    let near = nearest(&path.name, visible.chain(locals.iter().filter(|_| path.qualifier.is_none())));
    let elsewhere = cx.scope.sources.iter().find(|source| source.names.values.contains_key(&path.name));
    suggest(cx, error, path, near, elsewhere)
}

pub fn unknown_type(cx: &Context, path: &Path) -> Diagnostic {
    if !cx.scope.values(path).is_empty() {
        return Diagnostic::error(
            "unknown-type",
            path.span,
            format!("`{path}` is a constructor, but a type belongs here"),
        )
        .help("write the name of its type, which comes after `data`");
    }
    let error = Diagnostic::error("unknown-type", path.span, format!("there is no type or class called `{path}`"));
    let near =
        nearest(&path.name, cx.scope.visible(path.qualifier.as_ref()).flat_map(|source| source.names.types.keys()));
    let elsewhere = cx.scope.sources.iter().find(|source| source.names.types.contains_key(&path.name));
    suggest(cx, error, path, near, elsewhere)
}

fn suggest(
    cx: &Context,
    error: Diagnostic,
    path: &Path,
    near: Option<&Name>,
    elsewhere: Option<&Source>,
) -> Diagnostic {
    let exporter = cx.env.exporters.get(&path.name).filter(|_| path.qualifier.is_none() && path.name.len() > 1);
    match (&path.qualifier, elsewhere, exporter, near) {
        (Some(qualifier), ..) if cx.scope.visible(Some(qualifier)).next().is_none() => {
            error.help(match qualifier.as_str() {
                "Map" | "Set" | "List" | "Char" | "Text" | "IntMap" => {
                    format!("add `import qualified Data.{qualifier} as {qualifier}`")
                }
                _ => format!("no module is imported as `{qualifier}`"),
            })
        }
        (None, Some(source), ..) => error.help(format!("it is imported qualified: write `{}.{path}`", source.alias)),
        (_, _, Some(module), Some(near)) => {
            error.help(format!("add `import {module} ({})`, unless you meant `{near}`", standalone(&path.name)))
        }
        (_, _, Some(module), None) => error.help(format!("add `import {module} ({})`", standalone(&path.name))),
        (_, _, None, Some(near)) => error.help(format!("did you mean `{near}`?")),
        _ => error,
    }
}

pub fn ambiguous(path: &Path, first: &Source, second: &Source) -> Diagnostic {
    let (one, other) = (&first.module, &second.module);
    let hide = format!("import {other} hiding ({})", standalone(&path.name));
    if first.is_own {
        Diagnostic::error(
            "ambiguous-name",
            path.span,
            format!("`{path}` could mean your own or the one from `{other}`"),
        )
        .help(format!("rename yours, or write `{hide}`"))
    } else {
        Diagnostic::error("ambiguous-name", path.span, format!("`{path}` could come from `{one}` or from `{other}`"))
            .help(format!("write `{}.{}`, or import one of the two `qualified`", first.alias, path.name))
    }
}

pub fn duplicate(name: &Ident, first: Span) -> Diagnostic {
    Diagnostic::error("duplicate", name.span, format!("`{}` is defined twice", name.name))
        .label(first, "first defined here")
}

pub fn repeated_variable(name: &Name, span: Span, first: Span) -> Diagnostic {
    Diagnostic::error("duplicate", span, format!("`{name}` is bound twice in these patterns"))
        .label(first, "first bound here")
        .help("to require equal values, use two names and a guard such as `| x == y`")
}

pub fn lonely(what: &str, name: &Ident, near: Option<&Name>) -> Diagnostic {
    let error =
        Diagnostic::error("no-definition", name.span, format!("`{}` has a {what} but no definition", name.name));
    match near {
        Some(near) => error.help(format!("there is a definition of `{near}`: is one of them misspelt?")),
        None => error,
    }
}

pub fn not_loaded(name: &str, span: Span) -> Diagnostic {
    Diagnostic::error("unsupported", span, format!("this needs the library's `{name}`, whose module is not imported"))
}
