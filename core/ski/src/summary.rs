//! What callers may know about a global without decoding its body.

use faultline_ids::GlobalId;
use serde::{Deserialize, Serialize};

use crate::Primitive;
use crate::combinator::Constant;
use crate::demand::{Demands, Summaries, demands};
use crate::expr::{Atom, Expr};
use crate::term::Constructor;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub kind: Kind,
    /// Zero for a constant.
    pub arity: u32,
    /// How many of the leading parameters are dictionaries.
    pub dictionaries: u8,
    /// Its number of nodes.
    pub size: u32,
    pub demands: Demands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// It may be patched, so callers assume nothing.
    Sealed,
    /// A constant whose evaluation is shared.
    Shared,
    /// A constant that is free to copy: an atom, or a function given some of its arguments as atoms.
    Alias,
    Function,
    /// A function that mentions itself.
    Recursive,
    /// Given all its arguments, it throws or halts.
    Diverging,
    /// A dictionary, or a function from dictionaries to one.
    Dictionary,
}

impl Summary {
    pub fn sealed(expr: &Expr) -> Self {
        let arity = expr.as_function().0.len() as u32;
        Self { kind: Kind::Sealed, arity, dictionaries: 0, size: 0, demands: Demands::new() }
    }

    pub fn of(id: GlobalId, dictionaries: usize, expr: &Expr, summaries: Summaries) -> Self {
        let (parameters, body) = expr.as_function();
        let (mut size, mut recursive) = (0, false);
        expr.walk(&mut |part| {
            size += if let Expr::String(text) = part { 1 + text.len() as u32 / 8 } else { 1 };
            recursive |= part.as_global() == Some(id);
        });
        let kind = match parameters {
            _ if is_dictionary(expr) => Kind::Dictionary,
            _ if diverges(body, summaries) => Kind::Diverging,
            [] if !recursive && is_alias(body, summaries) => Kind::Alias,
            [] => Kind::Shared,
            _ if recursive => Kind::Recursive,
            _ => Kind::Function,
        };
        let dictionaries = u8::try_from(dictionaries.min(parameters.len())).unwrap_or(0);
        Self { kind, arity: parameters.len() as u32, dictionaries, size, demands: demands(parameters, body, summaries) }
    }
}

pub fn is_dictionary(expr: &Expr) -> bool {
    matches!(
        expr.as_function().1,
        Expr::Construct(constructor, _) | Expr::Atom(Atom::Constant(Constant::Constructor(constructor)))
            if constructor.id == Constructor::DICTIONARY
    )
}

fn is_alias(expr: &Expr, summaries: Summaries) -> bool {
    let Expr::Apply(function, arguments) = expr else { return matches!(expr, Expr::Atom(_)) };
    arguments.iter().all(|argument| matches!(argument, Expr::Atom(_)))
        && function.as_global().and_then(summaries).is_some_and(|callee| callee.arity as usize > arguments.len())
}

/// Whether `expr` plainly has no value.
pub fn diverges(expr: &Expr, summaries: Summaries) -> bool {
    let calls = |function: &Expr, arguments: usize| {
        let callee = function.as_global().and_then(summaries);
        callee.is_some_and(|callee| callee.kind == Kind::Diverging && callee.arity as usize <= arguments)
    };
    match expr {
        Expr::Halt(_) | Expr::Primitive(Primitive::Throw, _) => true,
        Expr::Let(_, _, body) | Expr::LetRec(_, body) | Expr::Probe(_, body) => diverges(body, summaries),
        Expr::Apply(function, arguments) => calls(function, arguments.len()),
        _ => calls(expr, 0),
    }
}
