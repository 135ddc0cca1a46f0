//! The form of terms that the optimiser works on and that objects store.
//!
//! Invariant: within a body every variable and label is bound once, and a `Jump` stands in tail position of its `Join`.

use std::sync::Arc;

use faultline_ids::{ConId, GlobalId, ModuleId, ProbeId};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::Primitive;
use crate::combinator::Constant;
use crate::term::{Constructor, Pattern, Var};
use crate::usage::Use;

/// A value under more bindings than this is left in a thunk. Each level of a long block would otherwise walk them all.
pub(crate) const MOST_BUILT_BINDINGS: usize = 64;

/// One global's code.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    /// Every variable and label is below this.
    pub variables: u32,
    pub expr: Expr,
    /// Indexed by variable.
    #[serde(skip)]
    pub uses: Vec<Use>,
}

/// What may be copied freely.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Atom {
    Var(Var),
    Constant(Constant),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Expr {
    Atom(Atom),
    Big(BigInt),
    String(Arc<[u32]>),
    /// With at least one field.
    Construct(Constructor, Vec<Expr>),
    /// Many elements and then a tail, kept flat so that no pass recurses along them.
    List(Vec<Expr>),
    Primitive(Primitive, Vec<Expr>),
    Apply(Box<Expr>, Vec<Expr>),
    Lambda(Vec<Var>, Box<Expr>),
    Let(Var, Box<Expr>, Box<Expr>),
    LetRec(Vec<(Var, Expr)>, Box<Expr>),
    Case(Box<Case>),
    Join(Box<Join>),
    Jump(Var, Vec<Expr>),
    Select(u16, Box<Expr>),
    Probe(ProbeId, Box<Expr>),
    Halt(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub scrutinee: Expr,
    pub binder: Var,
    pub branches: Vec<(Pattern, Expr)>,
    pub default: Option<Expr>,
}

/// `body`, which may end by jumping to `target`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    pub label: Var,
    pub parameters: Vec<Var>,
    pub target: Expr,
    pub body: Expr,
}

impl Constructor {
    pub const FALSE: Self = Self { id: ConId::FALSE, tag: 0, siblings: 2, arity: 0 };
    pub const TRUE: Self = Self { id: ConId::TRUE, tag: 1, siblings: 2, arity: 0 };
    pub const NIL: Self = Self { id: ConId::NIL, tag: 0, siblings: 2, arity: 0 };
    pub const CONS: Self = Self { id: ConId::CONS, tag: 1, siblings: 2, arity: 2 };
    pub const LT: Self = Self { id: ConId::LT, tag: 0, siblings: 3, arity: 0 };
    pub const EQ: Self = Self { id: ConId::EQ, tag: 1, siblings: 3, arity: 0 };
    pub const GT: Self = Self { id: ConId::GT, tag: 2, siblings: 3, arity: 0 };
    pub const DONE: Self = Self { id: ConId::DONE, tag: 0, siblings: 1, arity: 1 };
    pub const UNIT: Self = Self::tuple(0);
    /// Dictionaries share one constructor, past the tuples.
    pub const DICTIONARY: ConId = ConId::new(ModuleId::BUILTIN, 127);

    pub const fn tuple(components: usize) -> Self {
        Self { id: ConId::tuple(components), tag: 0, siblings: 1, arity: components as u16 }
    }

    /// The first constructor of its type.
    pub fn eldest(self) -> ConId {
        ConId { index: self.id.index.wrapping_sub(self.tag.into()), ..self.id }
    }
}

impl Pattern {
    pub(crate) fn fields(&self) -> &[Var] {
        match self {
            Self::Constructor(_, fields) => fields,
            Self::Int(_) | Self::Char(_) => &[],
        }
    }

    /// The same test, binding other variables.
    pub(crate) fn with_fields(&self, fields: Vec<Var>) -> Self {
        match self {
            Self::Constructor(constructor, _) => Self::Constructor(*constructor, fields),
            literal => literal.clone(),
        }
    }

    /// The literal or constructor that it tests for.
    pub(crate) fn head(&self) -> Constant {
        match *self {
            Self::Constructor(constructor, _) => Constant::Constructor(constructor),
            Self::Int(number) => Constant::Int(number),
            Self::Char(character) => Constant::Char(character),
        }
    }
}

impl Case {
    pub fn alternatives(&self) -> impl Iterator<Item = (Option<&Pattern>, &Expr)> {
        let branches = self.branches.iter().map(|(pattern, body)| (Some(pattern), body));
        branches.chain(self.default.iter().map(|body| (None, body)))
    }

    pub fn only_alternative(&self) -> Option<(Option<&Pattern>, &Expr)> {
        self.alternatives().next().filter(|_| self.branches.len() + usize::from(self.default.is_some()) == 1)
    }
}

impl Expr {
    pub const UNIT: Self = Self::constant(Constant::Constructor(Constructor::UNIT));

    pub const fn constant(constant: Constant) -> Self {
        Self::Atom(Atom::Constant(constant))
    }

    pub fn var(var: Var) -> Self {
        Self::Atom(Atom::Var(var))
    }

    pub fn global(id: GlobalId) -> Self {
        Self::constant(Constant::Global(id))
    }

    pub fn construct(constructor: Constructor, fields: Vec<Self>) -> Self {
        if fields.is_empty() {
            return Self::constant(Constant::Constructor(constructor));
        }
        Self::Construct(constructor, fields)
    }

    pub fn apply(function: Self, mut arguments: Vec<Self>) -> Self {
        match function {
            _ if arguments.is_empty() => function,
            Self::Apply(function, mut earlier) => {
                earlier.append(&mut arguments);
                Self::Apply(function, earlier)
            }
            _ => Self::Apply(Box::new(function), arguments),
        }
    }

    pub fn lambda(mut parameters: Vec<Var>, body: Self) -> Self {
        match body {
            _ if parameters.is_empty() => body,
            Self::Lambda(mut later, body) => {
                parameters.append(&mut later);
                Self::Lambda(parameters, body)
            }
            _ => Self::Lambda(parameters, Box::new(body)),
        }
    }

    pub fn as_var(&self) -> Option<Var> {
        if let Self::Atom(Atom::Var(var)) = self { Some(*var) } else { None }
    }

    pub fn as_global(&self) -> Option<GlobalId> {
        if let Self::Atom(Atom::Constant(Constant::Global(id))) = self { Some(*id) } else { None }
    }

    /// Its parameters, if any, and what is under them.
    pub fn as_function(&self) -> (&[Var], &Self) {
        if let Self::Lambda(parameters, body) = self { (parameters, body) } else { (&[], self) }
    }

    /// Whether it can be built without evaluating anything.
    pub fn is_built(&self) -> bool {
        let mut expr = self;
        for _ in 0..MOST_BUILT_BINDINGS {
            match expr {
                Self::Let(_, _, body) | Self::LetRec(_, body) => expr = body,
                _ => break,
            }
        }
        matches!(expr, Self::Atom(_) | Self::Construct(..) | Self::Lambda(..))
    }

    /// Whether it only takes a field from a variable, as the variables of a pattern binding do.
    pub fn is_selection(&self) -> bool {
        let Self::Case(case) = self else { return false };
        case.scrutinee.as_var().is_some()
            && matches!(case.only_alternative(), Some((Some(pattern), Self::Atom(Atom::Var(var)))) if pattern.fields().contains(var))
    }

    /// Visits it and everything in it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Atom(_) | Self::Big(_) | Self::String(_) | Self::Halt(_) => {}
            Self::Construct(_, parts) | Self::List(parts) | Self::Primitive(_, parts) | Self::Jump(_, parts) => {
                parts.iter().for_each(|part| part.walk(visit));
            }
            Self::Apply(function, arguments) => {
                function.walk(visit);
                arguments.iter().for_each(|argument| argument.walk(visit));
            }
            Self::Lambda(_, body) | Self::Select(_, body) | Self::Probe(_, body) => body.walk(visit),
            Self::Let(_, value, body) => {
                value.walk(visit);
                body.walk(visit);
            }
            Self::LetRec(bindings, body) => {
                bindings.iter().for_each(|(_, value)| value.walk(visit));
                body.walk(visit);
            }
            Self::Case(case) => {
                case.scrutinee.walk(visit);
                case.alternatives().for_each(|(_, body)| body.walk(visit));
            }
            Self::Join(join) => {
                join.target.walk(visit);
                join.body.walk(visit);
            }
        }
    }

    /// Its number of nodes.
    pub fn size(&self) -> usize {
        let mut size = 0;
        self.walk(&mut |_| size += 1);
        size
    }
}
