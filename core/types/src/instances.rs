//! Finding the instance that a predicate calls for.
//!
//! Invariant: looking decides no type variable, and an answer stays right however the undecided ones turn out.

use std::sync::Arc;

use faultline_ids::TypeId;

use crate::{Environment, Instance, Predicate, Table, Type};

pub enum Lookup {
    /// The instance, and the types of those of its variables that its head mentions.
    Found(Arc<Instance>, Vec<Option<Type>>),
    /// It depends on variables that are not decided yet.
    Stuck,
    Missing,
    Overlapping,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Perhaps,
    Yes,
}

impl Instance {
    pub(crate) fn last_constructor(&self) -> Option<TypeId> {
        if let Type::Con(id) = self.head.args.last()?.spine().0 { Some(*id) } else { None }
    }
}

pub fn find(env: &Environment, table: &Table, wanted: &Predicate) -> Lookup {
    let mut found = Vec::new();
    let mut undecided = false;
    for instance in env.candidates(wanted.class, wanted.args.last().and_then(|ty| table.head_con(ty))) {
        let mut variables = vec![None; instance.names.len()];
        match fit_all(table, instance.head.args.iter().zip(&wanted.args), &mut variables) {
            Fit::Yes => found.push((instance.clone(), variables)),
            Fit::Perhaps => undecided = true,
            Fit::No => {}
        }
    }
    if undecided {
        return Lookup::Stuck;
    }
    let overrides = |specific: &Instance, general: &Instance| {
        let pairs = general.head.args.iter().zip(&specific.head.args);
        specific.dictionary == general.dictionary
            || (specific.overlaps || general.overlaps)
                && fit_all(table, pairs, &mut vec![None; general.names.len()]) == Fit::Yes
    };
    match found.iter().position(|(candidate, _)| found.iter().all(|(other, _)| overrides(candidate, other))) {
        Some(best) => {
            let (instance, variables) = found.swap_remove(best);
            Lookup::Found(instance, variables)
        }
        None if found.is_empty() => Lookup::Missing,
        None => Lookup::Overlapping,
    }
}

/// Whether each type has the form of its pattern, filling in the patterns' bound variables.
pub fn fit_all<'a>(
    table: &Table,
    pairs: impl Iterator<Item = (&'a Type, &'a Type)>,
    variables: &mut [Option<Type>],
) -> Fit {
    pairs.map(|(pattern, ty)| fit(table, pattern, ty, variables)).min().unwrap_or(Fit::Yes)
}

fn fit(table: &Table, pattern: &Type, ty: &Type, variables: &mut [Option<Type>]) -> Fit {
    match (pattern, table.shallow(ty)) {
        (Type::Bound { index, .. }, ty) => match &variables[*index as usize] {
            Some(earlier) => equal(table, earlier, ty),
            None => {
                variables[*index as usize] = Some(ty.clone());
                Fit::Yes
            }
        },
        (Type::App(pattern), Type::App(ty)) => match fit(table, &pattern.0, &ty.0, variables) {
            Fit::No => Fit::No,
            head => head.min(fit(table, &pattern.1, &ty.1, variables)),
        },
        (_, Type::Meta(_)) => Fit::Perhaps,
        (pattern, ty) if pattern == ty => Fit::Yes,
        _ => Fit::No,
    }
}

pub fn equal(table: &Table, left: &Type, right: &Type) -> Fit {
    match (table.shallow(left), table.shallow(right)) {
        (Type::App(left), Type::App(right)) => match equal(table, &left.0, &right.0) {
            Fit::No => Fit::No,
            head => head.min(equal(table, &left.1, &right.1)),
        },
        (left, right) if left == right => Fit::Yes,
        (Type::Meta(_), _) | (_, Type::Meta(_)) => Fit::Perhaps,
        _ => Fit::No,
    }
}

pub fn same(table: &Table, left: &Predicate, right: &Predicate) -> bool {
    left.class == right.class
        && left.args.iter().zip(&right.args).all(|(one, other)| equal(table, one, other) == Fit::Yes)
}

/// The direct superclasses of a predicate, in the order of their dictionaries.
pub fn superclasses(env: &Environment, predicate: &Predicate) -> Vec<Predicate> {
    env.class(predicate.class).superclasses.iter().map(|parent| parent.substitute(&predicate.args)).collect()
}

/// Whether `wanted` is a superclass of `given`, at any remove.
pub fn implies(env: &Environment, table: &Table, given: &Predicate, wanted: &Predicate) -> bool {
    superclasses(env, given).iter().any(|parent| same(table, parent, wanted) || implies(env, table, parent, wanted))
}
