//! Values that do not flow where they should: one that is named and never used, or one that is worked out from another
//! which is then used in its place.

use faultline_edits::splice;
use faultline_report::Flaw;
use faultline_syntax::Span;
use faultline_types::hir::{ExprKind, LocalId};
use rustc_hash::FxHashSet;

use crate::flow::Code;
use crate::{Hunch, Symptom};

/// The most places at which one value is tried.
const MOST_PLACES: usize = 6;

pub fn unused_values(code: Code, definition: Span) -> Vec<Hunch> {
    let (hir, checked) = (&code.checked.hir, code.checked);
    let exprs = || hir.exprs.values().filter(|expr| definition.contains(expr.span));
    let uses: Vec<_> = exprs()
        .filter_map(|expr| if let ExprKind::Local(id) = expr.kind { Some((id, expr.span)) } else { None })
        .collect();
    let used: FxHashSet<_> = uses.iter().map(|(id, _)| *id).collect();
    let blocks = exprs().flat_map(|expr| match &expr.kind {
        ExprKind::Case(_, body) | ExprKind::Lambda(body) => body.clauses.iter().map(|clause| clause.span).collect(),
        ExprKind::Let(..) | ExprKind::Do(..) | ExprKind::Comprehension(..) => vec![expr.span],
        _ => Vec::new(),
    });
    let bindings = || hir.bindings.values().filter(|binding| definition.contains(binding.span));
    let functions = bindings().filter(|binding| binding.body.arity > 0 || binding.span == definition);
    let scopes: Vec<_> = blocks.chain(functions.flat_map(|it| &it.body.clauses).map(|clause| clause.span)).collect();
    let type_of = |id: LocalId| checked.inference.locals.get(id).map(|ty| checked.table.resolve(ty));
    let mut hunches = Vec::new();
    for (id, local) in hir.locals.iter().filter(|(_, local)| definition.contains(local.span)) {
        let scope = scopes.iter().filter(|scope| scope.contains(local.span)).min_by_key(|scope| scope.range().len());
        let (Some(scope), None, false) = (scope, local.global, local.name.starts_with('_')) else { continue };
        let own = bindings().find(|binding| binding.binds.contains(&id)).map_or(local.span, |binding| binding.span);
        let is_source = |other: &LocalId| uses.iter().any(|(it, span)| it == other && own.contains(*span));
        let places = uses.iter().filter(|(other, span)| {
            scope.contains(*span)
                && !own.contains(*span)
                && *other != id
                && (!used.contains(&id) || is_source(other))
                && code.slice(*span) == hir.locals[*other].name
                && type_of(*other) == type_of(id)
        });
        for (other, span) in places.take(MOST_PLACES) {
            let (name, other) = (&local.name, &hir.locals[*other].name);
            let (sentence, strength) = match used.contains(&id) {
                true => (format!("`{name}` is worked out from `{other}`, but this goes back to the old value."), 1),
                false => (
                    format!("`{name}` is named but never used, and `{other}` is not the value that is needed here."),
                    3,
                ),
            };
            let fix = splice(code.text, Span::new(0, code.text.len()), vec![(*span, name.to_string())]);
            hunches.push(Hunch {
                fix: Some(fix),
                strength,
                ..Hunch::new(Flaw::UnusedValue, *span, sentence, Symptom::Failure)
            });
        }
    }
    hunches
}
