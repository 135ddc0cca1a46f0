//! What the form of the code says of each expression, before any edit is tried.

use faultline_program::Program;
use faultline_suite::Target;
use faultline_syntax::Span;
use faultline_types::hir::{self, BindingId, ExprKind, LocalId, Match};
use faultline_types::{Checked, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Spectrum;
use crate::feature::Feature;
use crate::search::Scene;
use crate::weighing::Features;

/// How many failing tests, or callers, are looked at.
const MOST_READ: usize = 50;

/// A definition, with its module's position in the program.
pub type Definition = (usize, BindingId);

pub struct Shapes {
    /// For each element.
    pub features: Vec<Features>,
    /// The definitions of its own module that call each one, at any remove. Only those that failing tests enter are here.
    pub callers: FxHashMap<Definition, Vec<BindingId>>,
}

pub fn shapes(scene: Scene) -> Shapes {
    let Scene { program, elements, tests } = scene;
    let called: FxHashSet<_> =
        tests.failing().take(MOST_READ).flat_map(|test| named_by(program, &tests.cases[test].target)).collect();
    let trusted: FxHashSet<_> =
        tests.passing().take(MOST_READ).flat_map(|test| named_by(program, &tests.cases[test].target)).collect();
    let failing = Spectrum::of(elements, tests.failing().map(|test| &tests.runs[test]));
    let mut shapes = Shapes { features: vec![Features::default(); elements.all.len()], callers: FxHashMap::default() };
    for (index, module) in program.modules.iter().enumerate().filter(|(_, module)| module.is_subject) {
        let (checked, hir) = (&module.checked, &module.checked.hir);
        let (unused, catch_alls, users) = (clauses_with_unused(hir), catch_alls(hir), users(hir));
        let is_local = |binding: &&hir::Binding| binding.binds.iter().all(|local| hir.locals[*local].global.is_none());
        let locals: Vec<_> = hir.bindings.values().filter(is_local).map(|binding| binding.span).collect();
        let reached = elements
            .all
            .iter()
            .zip(&mut shapes.features)
            .enumerate()
            .filter(|(place, (element, _))| element.module == index && failing.hits(*place) > 0);
        for (_, (element, features)) in reached {
            let binding = &hir.bindings[element.definition];
            let global = binding.binds.first().and_then(|local| hir.locals[*local].global);
            let callers = shapes
                .callers
                .entry((index, element.definition))
                .or_insert_with(|| callers(hir, &users, element.definition));
            let is_atom = matches!(
                hir.exprs[element.expr].kind,
                ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) | ExprKind::Literal(_)
            );
            features.set(Feature::CalledByFailing, global.is_some_and(|global| called.contains(&global)));
            features.set(Feature::CalledByPassing, global.is_some_and(|global| trusted.contains(&global)));
            features.set(Feature::Callers, (callers.len() as f32).ln_1p());
            features.set(Feature::InConstant, is_constant(checked, binding));
            features.set(Feature::InLocal, locals.iter().any(|local| local.contains(element.span)));
            features.set(Feature::NearUnused, unused.iter().any(|clause| clause.contains(element.span)));
            features.set(Feature::IsAtom, is_atom);
            features.set(Feature::IsCatchAll, catch_alls.contains(&element.expr));
        }
    }
    shapes
}

/// The top-level bindings that mention each top-level variable.
fn users(hir: &hir::Module) -> FxHashMap<LocalId, Vec<BindingId>> {
    let mut users = FxHashMap::<_, Vec<_>>::default();
    for id in hir.top.iter().flat_map(|group| &group.bindings) {
        hir.bindings[*id].uses.iter().for_each(|used| users.entry(*used).or_default().push(*id));
    }
    users
}

fn callers(hir: &hir::Module, users: &FxHashMap<LocalId, Vec<BindingId>>, of: BindingId) -> Vec<BindingId> {
    let (mut found, mut next) = (vec![of], 0);
    while let Some(&callee) = found.get(next).filter(|_| found.len() < MOST_READ) {
        for user in hir.bindings[callee].binds.iter().filter_map(|local| users.get(local)).flatten() {
            if !found.contains(user) {
                found.push(*user);
            }
        }
        next += 1;
    }
    found.split_off(1)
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

/// The innermost clause round each variable that is bound and never used.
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
