//! Type variables and unification.
//!
//! Invariant: a meta's level is the outermost binding whose type it is part of. It is generalised only inside that
//! level, and never takes a type that mentions a rigid variable from further in.

use faultline_ids::TypeId;
use faultline_syntax::Name;

use crate::{Predicate, Type, types};

/// The most parts a type may have. A few nested pairs can otherwise describe more than fits in memory.
pub const LARGEST_TYPE: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Table {
    metas: Vec<Variable>,
    rigids: Vec<Rigid>,
    pub(crate) level: u32,
    /// How many metas have been decided, so that a solver can tell whether it made progress.
    pub(crate) decided: usize,
    /// The rigid variables that the enclosing GADT patterns have given a value.
    refined: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Variable {
    value: Option<Type>,
    level: u32,
}

#[derive(Clone, Debug)]
struct Rigid {
    variable: Variable,
    name: Name,
    kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Different,
    Infinite,
    Escapes,
    TooLarge,
}

impl Table {
    pub(crate) fn fresh(&mut self) -> Type {
        self.metas.push(Variable { value: None, level: self.level });
        Type::Meta(self.metas.len() as u32 - 1)
    }

    pub(crate) fn rigid(&mut self, name: Name, kind: Type) -> Type {
        self.rigids.push(Rigid { variable: Variable { value: None, level: self.level }, name, kind });
        Type::Rigid(self.rigids.len() as u32 - 1)
    }

    pub(crate) fn rigids(&mut self, names: &[Name]) -> Vec<Type> {
        names.iter().map(|name| self.rigid(name.clone(), Type::Unknown)).collect()
    }

    pub(crate) fn name(&self, variable: &Type) -> Option<&Name> {
        if let Type::Rigid(id) = variable { Some(&self.rigids[*id as usize].name) } else { None }
    }

    pub(crate) fn kind(&self, variable: &Type) -> Type {
        if let Type::Rigid(id) = variable { self.rigids[*id as usize].kind.clone() } else { Type::Unknown }
    }

    fn variable(&self, ty: &Type) -> Option<&Variable> {
        match ty {
            Type::Meta(id) => Some(&self.metas[*id as usize]),
            Type::Rigid(id) => Some(&self.rigids[*id as usize].variable),
            _ => None,
        }
    }

    /// Whether this is a variable made further in than the current level.
    pub(crate) fn is_inner(&self, ty: &Type) -> bool {
        self.variable(ty).is_some_and(|variable| variable.level > self.level)
    }

    /// Follows decided variables at the top of a type.
    pub fn shallow<'a>(&'a self, mut ty: &'a Type) -> &'a Type {
        while let Some(Variable { value: Some(next), .. }) = self.variable(ty) {
            ty = next;
        }
        ty
    }

    /// Follows decided variables everywhere. What lies past the limit on size becomes `Unknown`.
    pub fn resolve(&self, ty: &Type) -> Type {
        self.resolve_within(ty, &mut { LARGEST_TYPE })
    }

    fn resolve_within(&self, ty: &Type, room: &mut usize) -> Type {
        ty.map(0, &mut |leaf, _| {
            let Some(left) = room.checked_sub(1) else { return Some(Type::Unknown) };
            *room = left;
            self.variable(leaf)?.value.as_ref().map(|value| self.resolve_within(self.shallow(value), room))
        })
    }

    pub(crate) fn resolve_predicate(&self, predicate: &Predicate) -> Predicate {
        predicate.map(|ty| self.resolve(ty))
    }

    /// What a type applies to its arguments.
    pub fn head<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match self.shallow(ty) {
            Type::App(pair) => self.head(&pair.0),
            head => head,
        }
    }

    pub fn head_con(&self, ty: &Type) -> Option<TypeId> {
        if let Type::Con(id) = self.head(ty) { Some(*id) } else { None }
    }

    pub fn as_function(&self, ty: &Type) -> Option<(Type, Type)> {
        let Type::App(outer) = self.shallow(ty) else { return None };
        let Type::App(inner) = self.shallow(&outer.0) else { return None };
        (*self.shallow(&inner.0) == Type::Con(types::ARROW)).then(|| (inner.1.clone(), outer.1.clone()))
    }

    pub fn as_list(&self, ty: &Type) -> Option<Type> {
        let Type::App(pair) = self.shallow(ty) else { return None };
        (*self.shallow(&pair.0) == Type::Con(types::LIST)).then(|| pair.1.clone())
    }

    /// How many arguments a function of this type is known to take.
    pub fn arity(&self, ty: &Type) -> usize {
        self.as_function(ty).map_or(0, |(_, result)| 1 + self.arity(&result))
    }

    /// The parameter and result of a type that is a function's or can become one.
    pub(crate) fn split_function(&mut self, ty: &Type) -> Option<(Type, Type)> {
        self.as_function(ty).or_else(|| {
            let (from, to) = (self.fresh(), self.fresh());
            self.unify(ty, &Type::function(from.clone(), to.clone())).ok().map(|()| (from, to))
        })
    }

    /// Adds the undecided metas of a type to `found`, each once, in order of appearance.
    pub(crate) fn collect_metas(&self, ty: &Type, found: &mut Vec<Type>) {
        self.resolve(ty).any_leaf(&mut |leaf| {
            if matches!(leaf, Type::Meta(_)) && !found.contains(leaf) {
                found.push(leaf.clone());
            }
            false
        });
    }

    /// Keeps a meta from being generalised at the current level.
    pub(crate) fn pin(&mut self, meta: &Type) {
        if let Type::Meta(id) = meta {
            let level = &mut self.metas[*id as usize].level;
            *level = self.level.min(*level);
        }
    }

    /// Decides a meta without any check.
    pub(crate) fn assign(&mut self, meta: &Type, value: Type) {
        if let Type::Meta(id) = meta {
            self.metas[*id as usize].value = Some(value);
            self.decided += 1;
        }
    }

    pub(crate) fn unify(&mut self, left: &Type, right: &Type) -> Result<(), Clash> {
        self.unify_within(left, right, false, &mut { LARGEST_TYPE })
    }

    /// Unifies as a GADT pattern does: rigid variables, the left ones first, take values until `forget_refinements`.
    pub(crate) fn refine(&mut self, left: &Type, right: &Type) -> Result<(), Clash> {
        self.unify_within(left, right, true, &mut { LARGEST_TYPE })
    }

    pub(crate) fn refinements(&self) -> usize {
        self.refined.len()
    }

    pub(crate) fn forget_refinements(&mut self, keep: usize) {
        for id in self.refined.drain(keep..) {
            self.rigids[id as usize].variable.value = None;
        }
    }

    fn unify_within(&mut self, left: &Type, right: &Type, refine: bool, room: &mut usize) -> Result<(), Clash> {
        *room = room.checked_sub(1).ok_or(Clash::TooLarge)?;
        match (self.shallow(left).clone(), self.shallow(right).clone()) {
            (Type::App(left), Type::App(right)) => {
                if !std::sync::Arc::ptr_eq(&left, &right) {
                    self.unify_within(&left.0, &right.0, refine, room)?;
                    self.unify_within(&left.1, &right.1, refine, room)?;
                }
                Ok(())
            }
            (Type::Forall(left), Type::Forall(right))
                if left.names.len() == right.names.len() && left.context.len() == right.context.len() =>
            {
                let shared = self.rigids(&left.names);
                let (left, right) = (left.open(&shared), right.open(&shared));
                if left.0 != right.0 {
                    return Err(Clash::Different);
                }
                self.unify_within(&left.1, &right.1, refine, room)
            }
            (left, right) if left == right => Ok(()),
            (Type::Rigid(id), other) if refine => self.give_rigid(id, other),
            // The newer meta points at the older, which keeps chains short when many are unified with one.
            (Type::Meta(left), Type::Meta(right)) => self.decide(left.max(right), Type::Meta(left.min(right))),
            (Type::Meta(id), other) | (other, Type::Meta(id)) => self.decide(id, other),
            (Type::Unknown, other) | (other, Type::Unknown) => {
                self.poison(&other);
                Ok(())
            }
            (other, Type::Rigid(id)) if refine => self.give_rigid(id, other),
            _ => Err(Clash::Different),
        }
    }

    /// Gives up on the undecided parts of a type, so that one mistake is not reported again as an ambiguity.
    pub(crate) fn poison(&mut self, ty: &Type) {
        let mut metas = Vec::new();
        self.collect_metas(ty, &mut metas);
        metas.iter().for_each(|meta| self.assign(meta, Type::Unknown));
    }

    fn give_rigid(&mut self, id: u32, value: Type) -> Result<(), Clash> {
        if self.resolve(&value).mentions(&Type::Rigid(id)) {
            return Err(Clash::Infinite);
        }
        self.rigids[id as usize].variable.value = Some(value);
        self.refined.push(id);
        Ok(())
    }

    fn decide(&mut self, id: u32, value: Type) -> Result<(), Clash> {
        self.admit(id, self.metas[id as usize].level, &value, &mut { LARGEST_TYPE })?;
        self.assign(&Type::Meta(id), value);
        Ok(())
    }

    /// Checks that `meta` may take this value, and lowers the value's metas to its level.
    fn admit(&mut self, meta: u32, level: u32, value: &Type, room: &mut usize) -> Result<(), Clash> {
        *room = room.checked_sub(1).ok_or(Clash::TooLarge)?;
        match self.shallow(value).clone() {
            Type::Meta(id) if id == meta => Err(Clash::Infinite),
            Type::Meta(id) => {
                let other = &mut self.metas[id as usize].level;
                *other = level.min(*other);
                Ok(())
            }
            Type::Rigid(id) if self.rigids[id as usize].variable.level > level => Err(Clash::Escapes),
            Type::App(pair) => {
                self.admit(meta, level, &pair.0, room)?;
                self.admit(meta, level, &pair.1, room)
            }
            Type::Forall(scheme) => self.admit(meta, level, &scheme.body, room),
            _ => Ok(()),
        }
    }
}
