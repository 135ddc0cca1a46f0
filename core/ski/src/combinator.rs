//! Wide combinators: code without variables.
//!
//! Code is applied to a vector of values `v`, and each form below gives its equation. `S` hands one argument to both
//! sides of an application; these forms hand on the whole vector, and [`Route`] picks the part that a closure keeps.
//!
//! Invariant: in a lazy position (an argument, a field, the first half of `Extend`) stands only code that builds a
//! value without evaluating anything: `Pick`, `Constant`, `Route`, `Speculate`, `Construct`, and `Extend` or `Knot`
//! around one of these.

use std::sync::Arc;

use faultline_ids::{GlobalId, ProbeId};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::Primitive;
use crate::term::Constructor;

/// A place in the vector, counted back from its end.
pub type Position = u32;

/// `Combinator n c v x₁ … xₙ = c (v, x₁ … xₙ)`. With no parameters it is a thunk, evaluated at most once.
#[derive(Debug)]
pub struct Combinator {
    pub arity: u32,
    pub body: Code,
}

/// `Route [p₀ … pₖ] c v = c (v[pₖ] … v[p₀])`
#[derive(Debug)]
pub struct Route {
    pub positions: Vec<Position>,
    pub combinator: Combinator,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Constant {
    Global(GlobalId),
    /// One without fields, unless it heads a branch.
    Constructor(Constructor),
    Int(i64),
    Char(u32),
    Double(f64),
    Float(f32),
}

#[derive(Debug)]
pub enum Code {
    /// `Pick p v = v[p]`, the wide `I`.
    Pick(Position),
    /// `Constant k v = k`, the wide `K`. So are the next two.
    Constant(Constant),
    Big(BigInt),
    String(Arc<[u32]>),
    Route(Box<Route>),
    /// `Apply f [a₁ … aₙ] v = f v (a₁ v) … (aₙ v)`, the wide `S`.
    Apply(Box<Code>, Vec<Code>),
    /// `Primitive p [a₁ … aₙ] v = p (a₁ v) … (aₙ v)`, the wide `S'`. So are the next two.
    Primitive(Primitive, Vec<Code>),
    Construct(Constructor, Vec<Code>),
    /// Elements, then the tail.
    List(Vec<Code>),
    /// `Select i d v` is field `i` of `d v`.
    Select(u16, Box<Code>),
    /// `Extend a b v = b (v, a v)`
    Extend(Box<Code>, Box<Code>),
    /// `Knot [r₁ … rₙ] b v = b w` where `w = (v, r₁ w … rₙ w)`, the wide `Y`.
    Knot(Vec<Route>, Box<Code>),
    Case(Box<Case>),
    /// `Join n t b v = b v`, where a `Jump` in `b` with `n` values continues as `t (v, those values)`.
    Join(u32, Box<Code>, Box<Code>),
    /// To one of the `Join`s around it in this combinator, numbered from the outermost.
    Jump(usize, Vec<Code>),
    /// `Speculate c r v = r v`. `c` computes the same by arithmetic and taking fields, and is tried first: if what it
    /// needs is already evaluated, no thunk is built.
    Speculate(Box<Code>, Box<Route>),
    /// `Probe p c v = c v`, counted.
    Probe(ProbeId, Box<Code>),
    Halt(u32),
}

/// `Case s bs d v = b (v, x, fields of x)` for the branch `b` that matches `x = s v`, or else `d (v, x)`.
#[derive(Debug)]
pub struct Case {
    pub scrutinee: Code,
    pub branches: Vec<(Constant, Code)>,
    pub default: Option<Code>,
}
