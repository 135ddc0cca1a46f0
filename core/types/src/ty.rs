//! Types, and kinds, which are types built from `Type`, `Constraint` and the arrow.
//!
//! Invariant: synonyms are expanded, and a `Forall` never stands to the right of an arrow. Whatever is substituted for
//! a bound variable has no free bound variables itself, so nothing is ever shifted.

use std::sync::Arc;

use faultline_ids::{ClassId, TypeId};
use faultline_syntax::Name;
use serde::{Deserialize, Serialize};

use crate::types;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    Con(TypeId),
    App(Arc<(Type, Type)>),
    /// Variable `index` of the binder that is `depth` binders out.
    Bound {
        depth: u16,
        index: u16,
    },
    Forall(Arc<Scheme>),
    /// A variable that inference may still decide.
    Meta(u32),
    /// A variable that stands for any type, such as one from a signature.
    Rigid(u32),
    /// The type of code with an error, and the kind of anything poly-kinded. It agrees with everything.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Scheme {
    pub names: Vec<Name>,
    pub context: Vec<Predicate>,
    pub body: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Predicate {
    pub class: ClassId,
    pub args: Vec<Type>,
}

impl Type {
    pub const STAR: Self = Self::Con(types::STAR);
    pub const BOOL: Self = Self::Con(types::BOOL);
    pub const CHAR: Self = Self::Con(types::CHAR);

    pub fn bound(index: usize) -> Self {
        Self::Bound { depth: 0, index: index as u16 }
    }

    pub fn app(self, argument: Self) -> Self {
        Self::App(Arc::new((self, argument)))
    }

    pub fn apply(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        arguments.into_iter().fold(self, Self::app)
    }

    pub fn function(from: Self, to: Self) -> Self {
        Self::Con(types::ARROW).app(from).app(to)
    }

    pub fn functions(parameters: impl DoubleEndedIterator<Item = Self>, result: Self) -> Self {
        parameters.rev().fold(result, |to, from| Self::function(from, to))
    }

    pub fn list(element: Self) -> Self {
        Self::Con(types::LIST).app(element)
    }

    pub fn tuple(components: Vec<Self>) -> Self {
        Self::Con(types::tuple(components.len())).apply(components)
    }

    /// The head of a type that has no decided metas, and its arguments.
    pub fn spine(&self) -> (&Self, Vec<&Self>) {
        let (mut head, mut arguments) = (self, Vec::new());
        while let Self::App(pair) = head {
            arguments.push(&pair.1);
            head = &pair.0;
        }
        arguments.reverse();
        (head, arguments)
    }

    /// The parameters and result of a function type that has no decided metas.
    pub fn arrows(&self) -> (Vec<&Self>, &Self) {
        let (mut parameters, mut result) = (Vec::new(), self);
        while let Self::App(outer) = result
            && let Self::App(inner) = &outer.0
            && inner.0 == Self::Con(types::ARROW)
        {
            parameters.push(&inner.1);
            result = &outer.1;
        }
        (parameters, result)
    }

    /// Rebuilds the type, offering each leaf and the number of binders above it to `replace`.
    pub fn map(&self, depth: u16, replace: &mut impl FnMut(&Self, u16) -> Option<Self>) -> Self {
        self.changed(depth, replace).unwrap_or_else(|| self.clone())
    }

    fn changed(&self, depth: u16, replace: &mut impl FnMut(&Self, u16) -> Option<Self>) -> Option<Self> {
        match self {
            Self::App(pair) => match (pair.0.changed(depth, replace), pair.1.changed(depth, replace)) {
                (None, None) => None,
                (head, tail) => {
                    Some(head.unwrap_or_else(|| pair.0.clone()).app(tail.unwrap_or_else(|| pair.1.clone())))
                }
            },
            Self::Forall(scheme) => Some(Self::Forall(Arc::new(Scheme {
                names: scheme.names.clone(),
                context: scheme.context.iter().map(|given| given.map(|ty| ty.map(depth + 1, replace))).collect(),
                body: scheme.body.map(depth + 1, replace),
            }))),
            leaf => replace(leaf, depth),
        }
    }

    /// Replaces the variables of the binder just outside this type.
    pub fn substitute(&self, arguments: &[Self]) -> Self {
        self.map(0, &mut |leaf, binders| match *leaf {
            Self::Bound { depth, index } if depth == binders => {
                Some(arguments.get(index as usize).cloned().unwrap_or(Self::Unknown))
            }
            _ => None,
        })
    }

    /// The reverse of `substitute`: turns each of `variables` into a variable of a new binder just outside.
    pub fn bind(&self, variables: &[Self]) -> Self {
        self.map(0, &mut |leaf, depth| {
            let index = variables.iter().position(|variable| variable == leaf)?;
            Some(Self::Bound { depth, index: index as u16 })
        })
    }

    pub fn any_leaf(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        match self {
            Self::App(pair) => pair.0.any_leaf(test) || pair.1.any_leaf(test),
            Self::Forall(scheme) => {
                scheme.body.any_leaf(test) || scheme.context.iter().any(|given| given.any_leaf(test))
            }
            leaf => test(leaf),
        }
    }

    pub fn mentions(&self, leaf: &Self) -> bool {
        self.any_leaf(&mut |other| other == leaf)
    }

    /// The constraints whose dictionaries a value of this type takes.
    pub fn context(&self) -> &[Predicate] {
        if let Self::Forall(scheme) = self { &scheme.context } else { &[] }
    }
}

impl Scheme {
    /// Quantifies over `variables`, which `names` names.
    pub fn over(variables: &[Type], names: Vec<Name>, context: &[Predicate], body: &Type) -> Self {
        let context = context.iter().map(|given| given.map(|ty| ty.bind(variables))).collect();
        Self { names, context, body: body.bind(variables) }
    }

    pub fn open(&self, arguments: &[Type]) -> (Vec<Predicate>, Type) {
        (self.context.iter().map(|given| given.substitute(arguments)).collect(), self.body.substitute(arguments))
    }

    pub fn into_type(self) -> Type {
        if self.names.is_empty() && self.context.is_empty() { self.body } else { Type::Forall(Arc::new(self)) }
    }
}

impl Predicate {
    pub fn map(&self, change: impl FnMut(&Type) -> Type) -> Self {
        Self { class: self.class, args: self.args.iter().map(change).collect() }
    }

    pub fn substitute(&self, arguments: &[Type]) -> Self {
        self.map(|ty| ty.substitute(arguments))
    }

    pub fn any_leaf(&self, test: &mut impl FnMut(&Type) -> bool) -> bool {
        self.args.iter().any(|ty| ty.any_leaf(test))
    }
}
