//! The untyped lazy lambda calculus that Haskell is translated to.
//!
//! Invariant: within a definition every variable is bound once. Classes are explicit dictionaries and newtypes are gone.
//! A term need not be well typed.

use faultline_ids::{ConId, GlobalId, ModuleId, ProbeId};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::Primitive;

/// One module's definitions. Positions in the vectors are the indices of its `GlobalId`s and `ConId`s.
#[derive(Clone, Debug)]
pub struct Unit {
    pub module: ModuleId,
    pub definitions: Vec<Definition>,
    pub constructors: Vec<ConstructorInfo>,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: SmolStr,
    /// How many leading parameters of `body`, then a `Lambda`, are dictionaries.
    pub dictionaries: usize,
    /// Every variable in `body` is below this.
    pub variables: u32,
    pub body: Term,
}

/// What a running program can ask about a constructor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConstructorInfo {
    pub name: SmolStr,
    /// The qualified name of its type.
    pub type_name: SmolStr,
    pub constructor: Constructor,
    /// Empty unless declared as a record.
    pub field_names: Vec<SmolStr>,
    /// Its precedence, when declared infix.
    pub infix: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Constructor {
    pub id: ConId,
    /// Its position among its type's constructors.
    pub tag: u16,
    /// How many constructors its type has.
    pub siblings: u16,
    pub arity: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Var(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// An `Int`, or an `Integer` that fits one: they are the same value.
    Int(i64),
    /// An `Integer` beyond 64 bits.
    Big(BigInt),
    Double(f64),
    Float(f32),
    Char(u32),
    /// A list of characters.
    String(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    Var(Var),
    Global(GlobalId),
    Literal(Literal),
    /// Saturated, and lazy in every field: strict fields are forced by a `Case` around it.
    Construct(Constructor, Vec<Term>),
    /// Saturated.
    Primitive(Primitive, Vec<Term>),
    Apply(Box<Term>, Vec<Term>),
    Lambda(Vec<Var>, Box<Term>),
    Let(Var, Box<Term>, Box<Term>),
    LetRec(Vec<(Var, Term)>, Box<Term>),
    Case(Box<Case>),
    /// The first term, unless it reaches its `Fail`; then the second. This is the fat bar of match compilation.
    Or(Box<Term>, Box<Term>),
    /// Goes to the second term of the nearest `Or` whose first term holds it. It stands only in tail position there:
    /// in the body of a `Let`, `LetRec` or `Probe`, a branch of a `Case`, or either side of an inner `Or`.
    Fail,
    /// Superclass dictionaries, then methods. An instance is a global whose body is this under its dictionary
    /// parameters, and each of its methods is a global applied to those parameters.
    Dictionary(Vec<Term>),
    /// One entry of a dictionary.
    Select(u16, Box<Term>),
    /// Counts each time evaluation of the term starts.
    Probe(ProbeId, Box<Term>),
    /// Ends the run, past any handler, and reports this number. Code that did not compile becomes this.
    Halt(u32),
}

/// Evaluates `scrutinee`, names its value `binder`, and takes the first branch that matches.
///
/// With no branches it is `seq`. Without a default the branches cover the type, and any other value is a fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub scrutinee: Term,
    pub binder: Var,
    /// All for distinct constructors of one type, or all for distinct `Int` or distinct `Char` literals.
    pub branches: Vec<(Pattern, Term)>,
    pub default: Option<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    Constructor(Constructor, Vec<Var>),
    /// Also tried against an `Integer` of any size.
    Int(i64),
    Char(u32),
}
