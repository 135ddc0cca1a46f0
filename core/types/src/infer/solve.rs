//! Solving class constraints from givens and instances.

use super::{Evidence, Given, Inferrer, Reason, Wanted};
use crate::instances::{self, Fit, Lookup};
use crate::{Predicate, Type};

/// The longest chain of instances that may answer one constraint, as in GHC.
pub(super) const DEEPEST: u32 = 200;

impl Inferrer<'_, '_> {
    /// Solves what can be solved of the constraints from `start` on, and leaves the rest.
    pub(super) fn solve(&mut self, start: usize) {
        while self.wanted.len() > start {
            let decided = self.cx.table.decided;
            let mut queue = self.wanted.split_off(start);
            queue.reverse();
            while let Some(wanted) = queue.pop() {
                self.improve(&wanted, start);
                match self.step(&wanted, &mut queue) {
                    Some(evidence) => self.out.evidence[wanted.slot] = evidence,
                    None => self.wanted.push(wanted),
                }
            }
            if self.cx.table.decided == decided {
                return;
            }
        }
    }

    /// The evidence for one constraint, after queueing what that needs in turn.
    fn step(&mut self, wanted: &Wanted, queue: &mut Vec<Wanted>) -> Option<Evidence> {
        let (env, table) = (&*self.cx.env, &self.cx.table);
        let predicate = &wanted.predicate;
        if let Some(given) = givens(wanted).find(|given| instances::same(table, &given.predicate, predicate)) {
            return Some(Evidence::Same(given.evidence));
        }
        if predicate.args.iter().any(|ty| *table.head(ty) == Type::Unknown) {
            return Some(if wanted.reason == Reason::Display {
                Evidence::Dynamic(predicate.class)
            } else {
                Evidence::Missing
            });
        }
        if wanted.depth > DEEPEST
            || matches!(&predicate.args[..], [only] if matches!(table.shallow(only), Type::Meta(_)))
        {
            return None;
        }
        let mut need = |predicate| {
            let slot = self.out.evidence.alloc(Evidence::Missing);
            queue.push(Wanted { predicate, slot, depth: wanted.depth + 1, ..wanted.clone() });
            slot
        };
        if env.base_class_name(predicate.class) == Some("Typeable") {
            let mut part = |ty: &Type| need(Predicate { class: predicate.class, args: vec![ty.clone()] });
            return match table.shallow(&predicate.args[0]) {
                Type::Con(id) => Some(Evidence::TypeCon(*id)),
                Type::App(pair) => Some(Evidence::TypeApp(part(&pair.0), part(&pair.1))),
                _ => None,
            };
        }
        let Lookup::Found(instance, types) = instances::find(env, table, predicate) else { return None };
        let types: Vec<_> = types.into_iter().map(|ty| ty.unwrap_or_else(|| self.cx.table.fresh())).collect();
        Some(Evidence::Instance(
            instance.dictionary,
            instance.context.iter().map(|inner| need(inner.substitute(&types))).collect(),
        ))
    }

    /// Uses a class's functional dependencies to decide more of a constraint's types.
    fn improve(&mut self, wanted: &Wanted, start: usize) {
        let predicate = &wanted.predicate;
        if predicate.args.len() < 2 {
            return;
        }
        for (from, to) in &self.cx.env.class(predicate.class).clone().dependencies {
            let table = &mut self.cx.table;
            let others = givens(wanted)
                .map(|given| &given.predicate)
                .chain(self.wanted[start..].iter().map(|other| &other.predicate));
            let agrees = |other: &&Predicate| {
                other.class == predicate.class
                    && from.iter().all(|i| instances::equal(table, &other.args[*i], &predicate.args[*i]) == Fit::Yes)
            };
            let known = { others }.find(agrees).cloned().or_else(|| {
                self.cx.env.instances(predicate.class).iter().find_map(|instance| {
                    let mut types = vec![None; instance.names.len()];
                    let pairs = from.iter().map(|i| (&instance.head.args[*i], &predicate.args[*i]));
                    if instances::fit_all(table, pairs, &mut types) != Fit::Yes {
                        return None;
                    }
                    let everything = instance.head.args.iter().zip(&predicate.args);
                    if instances::fit_all(table, everything, &mut types.clone()) == Fit::Yes {
                        return Some(predicate.clone());
                    }
                    Some(instance.head.substitute(
                        &types.into_iter().map(|ty| ty.unwrap_or_else(|| table.fresh())).collect::<Vec<_>>(),
                    ))
                })
            });
            // A clash leaves the constraint unsolved, and is reported as a missing instance.
            let decided = table.decided;
            if known.is_some_and(|known| to.iter().any(|i| table.unify(&known.args[*i], &predicate.args[*i]).is_err()))
            {
                table.decided = decided;
            }
        }
    }
}

fn givens(wanted: &Wanted) -> impl Iterator<Item = &Given> {
    std::iter::successors(wanted.givens.as_deref(), |given| given.outer.as_deref())
}
