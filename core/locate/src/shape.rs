//! What the form of the code says of each expression, before any edit is tried.

use faultline_program::Program;
use faultline_suite::Target;
use faultline_syntax::Span;
use faultline_types::hir::{self, ExprKind, Match};
use faultline_types::{Checked, Type};
use rustc_hash::FxHashSet;

use crate::feature::{Feature, Features};
use crate::search::Scene;

/// The features of the code for each element.
pub fn features(scene: Scene) -> Vec<Features> {
    let Scene { program, elements, tests } = scene;
    let called = |tests: &mut dyn Iterator<Item = usize>| -> FxHashSet<_> {
        tests.flat_map(|test| named_by(program, &scene.tests.cases[test].target)).collect()
    };
    let (by_failing, by_passing) = (called(&mut tests.failing()), called(&mut tests.passing()));
    let mut all = Vec::with_capacity(elements.all.len());
    for run in elements.all.chunk_by(|one, other| one.module == other.module) {
        let checked = &program.modules[run[0].module].checked;
        let hir = &checked.hir;
        let recursive: FxHashSet<_> =
            hir.top.iter().filter(|group| group.recursive).flat_map(|group| &group.bindings).collect();
        let (unused, catch_alls) = (clauses_with_unused(hir), catch_alls(hir));
        all.extend(run.iter().map(|element| {
            let binding = &hir.bindings[element.definition];
            let global = binding.binds.first().and_then(|local| hir.locals[*local].global);
            let mut features = Features::default();
            features.set(Feature::CalledByFailing, global.is_some_and(|global| by_failing.contains(&global)));
            features.set(Feature::CalledByPassing, global.is_some_and(|global| by_passing.contains(&global)));
            features.set(Feature::InConstant, is_constant(checked, binding));
            features.set(Feature::InRecursion, recursive.contains(&element.definition));
            features.set(Feature::InLeaf, binding.uses.iter().all(|used| binding.binds.contains(used)));
            features.set(Feature::NearUnused, unused.iter().any(|clause| clause.contains(element.span)));
            let is_atom = matches!(
                hir.exprs[element.expr].kind,
                ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) | ExprKind::Literal(_)
            );
            features.set(Feature::IsAtom, is_atom);
            features.set(
                Feature::IsCondition,
                checked.inference.types.get(element.expr).is_some_and(|ty| *checked.table.shallow(ty) == Type::BOOL),
            );
            features.set(Feature::IsCatchAll, catch_alls.contains(&element.expr));
            features
        }));
    }
    all
}

/// The globals that a test line mentions.
fn named_by(program: &Program, target: &Target) -> Vec<faultline_ids::GlobalId> {
    let Target::Line(test) = target else { return Vec::new() };
    let Some(module) = program.modules.iter().find(|module| module.checked.module == test.module) else {
        return Vec::new();
    };
    let hir = &module.checked.hir;
    // A test's expressions lie together in the arena, and its root is the last of them.
    let root = |binding: &hir::Binding| binding.body.clauses[0].bodies[0].body.into_raw().into_u32();
    let own = hir
        .bindings
        .values()
        .find(|binding| binding.binds.first().is_some_and(|local| hir.locals[*local].global == Some(*test)))
        .map_or(0, root);
    let tests = hir.top.iter().flat_map(|group| &group.bindings).map(|id| root(&hir.bindings[*id]));
    let first = tests.filter(|other| *other < own).max().map_or(0, |before| before + 1);
    let global = |index: u32| {
        if let ExprKind::Global(id) = hir.exprs[hir::ExprId::from_raw(index.into())].kind { Some(id) } else { None }
    };
    (first..own).filter_map(global).collect()
}

fn is_constant(checked: &Checked, binding: &hir::Binding) -> bool {
    let is_function = |ty: &Type| matches!(ty, Type::Forall(_)) || checked.table.arity(ty) > 0;
    binding.body.arity == 0
        && !binding.binds.iter().filter_map(|local| checked.inference.locals.get(*local)).any(is_function)
}

fn matches(hir: &hir::Module) -> impl Iterator<Item = &Match> {
    let nested = hir.exprs.values().filter_map(|expr| match &expr.kind {
        ExprKind::Case(_, matching) | ExprKind::Lambda(matching) if expr.counted => Some(matching),
        _ => None,
    });
    hir.bindings.values().filter(|binding| !binding.is_generated).map(|binding| &binding.body).chain(nested)
}

/// The innermost clause round each variable that is bound and never used, unless it is a clause without a body to speak of.
fn clauses_with_unused(hir: &hir::Module) -> Vec<Span> {
    let used: FxHashSet<_> = hir
        .exprs
        .values()
        .filter_map(|expr| if let ExprKind::Local(local) = expr.kind { Some(local) } else { None })
        .collect();
    let is_unused = |(id, local): &(_, &hir::Local)| {
        !used.contains(id) && local.global.is_none() && local.span.range().len() == local.name.len()
    };
    let clauses: Vec<_> = matches(hir)
        .flat_map(|matching| &matching.clauses)
        .filter(|clause| !clause.patterns.is_empty())
        .map(|clause| clause.span)
        .collect();
    let innermost = |span: Span| {
        clauses
            .iter()
            .filter(|clause| clause.contains(span) && clause.start != span.start)
            .min_by_key(|clause| clause.range().len())
            .copied()
    };
    hir.locals.iter().filter(is_unused).take(200).filter_map(|(_, local)| innermost(local.span)).collect()
}

fn catch_alls(hir: &hir::Module) -> FxHashSet<hir::ExprId> {
    let last = |matching: &Match| {
        let clause = matching.clauses.last()?;
        (matching.clauses.len() > 1 || clause.bodies.len() > 1).then(|| clause.bodies[clause.bodies.len() - 1].body)
    };
    matches(hir).filter_map(last).collect()
}
