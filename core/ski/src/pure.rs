//! The textbook translation to `S`, `K` and `I`, one variable at a time:
//!
//! ```text
//! [x] x     = I
//! [x] m     = K m                 if x does not occur in m
//! [x] (m n) = S ([x] m) ([x] n)
//! ```
//!
//! Primitives, constructors, case analysis and `Y` are constants.
//!
//! Invariant: a probe takes the innermost parameter as a dummy argument, so `K` never shares it between calls.

use std::fmt::{self, Write};

use faultline_ids::{ConId, GlobalId, ProbeId};

use crate::Primitive;
use crate::combinator::Constant;
use crate::expr::{Atom, Body, Case, Expr};
use crate::lower::lower;
use crate::term::{Constructor, Definition, Pattern, Var};
use crate::usage::Use;

const MOST_APPLICATIONS: u32 = 200_000;
const DEEPEST: u32 = 1_000;

/// Each variable can multiply the size of a term in this basis, so there is a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("this definition is too large to write with S, K and I alone")
    }
}

impl std::error::Error for TooLarge {}

/// A definition's translation as text.
pub fn translation(
    definition: &Definition,
    name: &dyn Fn(GlobalId) -> String,
    constructor: &dyn Fn(ConId) -> String,
) -> Result<String, TooLarge> {
    let body = lower(definition);
    let mut printer = Printer { name, constructor, text: String::new() };
    printer.tree(&translate(&body)?);
    Ok(printer.text)
}

/// The same translation as code, in which each constant is a closed lambda.
pub fn to_pure_basis(body: &Body) -> Result<Body, TooLarge> {
    let mut definer = Definer { variables: 0 };
    let expr = definer.tree(&translate(body)?);
    Ok(Body::new(definer.variables, expr))
}

fn translate(body: &Body) -> Result<Tree<'_>, TooLarge> {
    Translator { uses: &body.uses, parameter: None, variables: body.variables, applications: 0 }.expr(&body.expr)
}

enum Tree<'a> {
    Var(Var),
    Leaf(Leaf<'a>),
    Apply(Box<Application<'a>>),
}

struct Application<'a> {
    function: Tree<'a>,
    argument: Tree<'a>,
    depth: u32,
}

#[derive(Clone, Copy)]
enum Leaf<'a> {
    S,
    K,
    I,
    Y,
    /// A literal, a global or a halt.
    Closed(&'a Expr),
    Primitive(Primitive),
    Constructor(Constructor),
    /// Takes the scrutinee, and then each alternative as a function of its fields.
    Case(&'a Case),
    Select(u16),
    Probe(ProbeId),
}

impl Tree<'_> {
    fn depth(&self) -> u32 {
        if let Self::Apply(application) = self { application.depth } else { 0 }
    }
}

struct Translator<'a> {
    uses: &'a [Use],
    parameter: Option<Var>,
    variables: u32,
    applications: u32,
}

type Translated<'a> = Result<Tree<'a>, TooLarge>;

impl<'a> Translator<'a> {
    fn apply(&mut self, function: Tree<'a>, argument: Tree<'a>) -> Translated<'a> {
        self.applications += 1;
        let depth = 1 + function.depth().max(argument.depth());
        if self.applications > MOST_APPLICATIONS || depth > DEEPEST {
            return Err(TooLarge);
        }
        Ok(Tree::Apply(Box::new(Application { function, argument, depth })))
    }

    fn call(&mut self, function: Tree<'a>, arguments: impl IntoIterator<Item = &'a Expr>) -> Translated<'a> {
        arguments.into_iter().try_fold(function, |function, argument| {
            let argument = self.expr(argument)?;
            self.apply(function, argument)
        })
    }

    /// `[var] tree` and `true`, or `tree` itself and `false` if `var` does not occur in it.
    fn remove(&mut self, var: Var, tree: Tree<'a>) -> Result<(Tree<'a>, bool), TooLarge> {
        let Application { function, argument, .. } = match tree {
            Tree::Var(found) if found == var => return Ok((Tree::Leaf(Leaf::I), true)),
            Tree::Apply(application) => *application,
            _ => return Ok((tree, false)),
        };
        let (function, argument) = (self.remove(var, function)?, self.remove(var, argument)?);
        if !function.1 && !argument.1 {
            return Ok((self.apply(function.0, argument.0)?, false));
        }
        let (function, argument) = (self.ignoring(function)?, self.ignoring(argument)?);
        let half = self.apply(Tree::Leaf(Leaf::S), function)?;
        Ok((self.apply(half, argument)?, true))
    }

    fn ignoring(&mut self, (tree, occurs): (Tree<'a>, bool)) -> Translated<'a> {
        if occurs { Ok(tree) } else { self.apply(Tree::Leaf(Leaf::K), tree) }
    }

    fn bracket(&mut self, vars: &[Var], tree: Tree<'a>) -> Translated<'a> {
        vars.iter().rev().try_fold(tree, |tree, var| {
            let removed = self.remove(*var, tree)?;
            self.ignoring(removed)
        })
    }

    fn function(&mut self, vars: &[Var], body: &'a Expr) -> Translated<'a> {
        let body = self.expr(body)?;
        self.bracket(vars, body)
    }

    fn bind(&mut self, var: Var, value: Tree<'a>, body: Tree<'a>) -> Translated<'a> {
        let function = self.bracket(&[var], body)?;
        self.apply(function, value)
    }

    fn expr(&mut self, expr: &'a Expr) -> Translated<'a> {
        match expr {
            Expr::Atom(Atom::Var(var)) => Ok(Tree::Var(*var)),
            Expr::Atom(_) | Expr::Big(_) | Expr::String(_) | Expr::Halt(_) => Ok(Tree::Leaf(Leaf::Closed(expr))),
            Expr::Construct(constructor, fields) => self.call(Tree::Leaf(Leaf::Constructor(*constructor)), fields),
            Expr::Primitive(primitive, arguments) => self.call(Tree::Leaf(Leaf::Primitive(*primitive)), arguments),
            Expr::Select(index, dictionary) => self.call(Tree::Leaf(Leaf::Select(*index)), [&**dictionary]),
            Expr::Jump(label, arguments) => self.call(Tree::Var(*label), arguments),
            Expr::List(parts) => {
                let (elements, tail) = parts.split_at(parts.len() - 1);
                elements.iter().rev().try_fold(self.expr(&tail[0])?, |tail, element| {
                    let half = self.call(Tree::Leaf(Leaf::Constructor(Constructor::CONS)), [element])?;
                    self.apply(half, tail)
                })
            }
            Expr::Apply(function, arguments) => {
                let function = self.expr(function)?;
                self.call(function, arguments)
            }
            Expr::Lambda(parameters, body) => {
                let outer = std::mem::replace(&mut self.parameter, parameters.last().copied());
                let function = self.function(parameters, body);
                self.parameter = outer;
                function
            }
            Expr::Let(var, value, body) => {
                let (value, body) = (self.expr(value)?, self.expr(body)?);
                self.bind(*var, value, body)
            }
            Expr::Join(join) => {
                let (target, body) = (self.function(&join.parameters, &join.target)?, self.expr(&join.body)?);
                self.bind(join.label, target, body)
            }
            Expr::LetRec(bindings, body) => self.recursive(bindings, body),
            Expr::Case(case) => self.case(case),
            Expr::Probe(probe, body) => {
                let dummy = self.parameter.map_or(Tree::Leaf(Leaf::I), Tree::Var);
                let counter = self.apply(Tree::Leaf(Leaf::Probe(*probe)), dummy)?;
                self.call(counter, [&**body])
            }
        }
    }

    fn case(&mut self, case: &'a Case) -> Translated<'a> {
        let scrutinee = self.expr(&case.scrutinee)?;
        let (subject, named) = match self.uses[case.binder.0 as usize] {
            Use::Never => (scrutinee, None),
            _ => (Tree::Var(case.binder), Some(scrutinee)),
        };
        let mut tree = self.apply(Tree::Leaf(Leaf::Case(case)), subject)?;
        for (pattern, body) in case.alternatives() {
            let alternative = self.function(pattern.map_or(&[], Pattern::fields), body)?;
            tree = self.apply(tree, alternative)?;
        }
        if let Some(scrutinee) = named { self.bind(case.binder, scrutinee, tree) } else { Ok(tree) }
    }

    /// Several bindings become the fixed point of their tuple.
    fn recursive(&mut self, bindings: &'a [(Var, Expr)], body: &'a Expr) -> Translated<'a> {
        let body = self.expr(body)?;
        let (var, value, body) = if let [(var, value)] = bindings {
            (*var, self.expr(value)?, body)
        } else {
            let whole = Var(self.variables);
            self.variables += 1;
            let tuple = Constructor { id: Constructor::DICTIONARY, ..Constructor::tuple(bindings.len()) };
            let value = self.call(Tree::Leaf(Leaf::Constructor(tuple)), bindings.iter().map(|(_, value)| value))?;
            (whole, self.unpack(bindings, whole, value)?, self.unpack(bindings, whole, body)?)
        };
        let step = self.bracket(&[var], value)?;
        let fixed = self.apply(Tree::Leaf(Leaf::Y), step)?;
        self.bind(var, fixed, body)
    }

    fn unpack(&mut self, bindings: &[(Var, Expr)], whole: Var, body: Tree<'a>) -> Translated<'a> {
        bindings.iter().enumerate().try_fold(body, |body, (index, (var, _))| {
            let part = self.apply(Tree::Leaf(Leaf::Select(index as u16)), Tree::Var(whole))?;
            self.bind(*var, part, body)
        })
    }
}

/// Gives each constant its defining equation.
struct Definer {
    variables: u32,
}

impl Definer {
    fn fresh(&mut self, count: usize) -> Vec<Var> {
        let first = self.variables;
        self.variables += count as u32;
        (first..self.variables).map(Var).collect()
    }

    fn equation(&mut self, arity: usize, body: impl FnOnce(&mut Self, Vec<Expr>) -> Expr) -> Expr {
        let parameters = self.fresh(arity);
        let body = body(self, parameters.iter().copied().map(Expr::var).collect());
        Expr::lambda(parameters, body)
    }

    fn tree(&mut self, tree: &Tree) -> Expr {
        match tree {
            Tree::Var(_) => unreachable!("every variable has been abstracted"),
            Tree::Leaf(leaf) => self.leaf(*leaf),
            Tree::Apply(parts) => Expr::apply(self.tree(&parts.function), vec![self.tree(&parts.argument)]),
        }
    }

    fn leaf(&mut self, leaf: Leaf) -> Expr {
        let apply = |function: &Expr, argument: &Expr| Expr::apply(function.clone(), vec![argument.clone()]);
        match leaf {
            Leaf::S => self.equation(3, |_, x| apply(&apply(&x[0], &x[2]), &apply(&x[1], &x[2]))),
            Leaf::K => self.equation(2, |_, mut x| x.remove(0)),
            Leaf::I => self.equation(1, |_, mut x| x.remove(0)),
            Leaf::Y => self.equation(1, |this, x| {
                let fixed = this.fresh(1)[0];
                Expr::LetRec(vec![(fixed, apply(&x[0], &Expr::var(fixed)))], Box::new(Expr::var(fixed)))
            }),
            Leaf::Closed(expr) => expr.clone(),
            Leaf::Primitive(primitive) => self.equation(primitive.arity(), |_, x| Expr::Primitive(primitive, x)),
            Leaf::Constructor(made) => self.equation(made.arity.into(), |_, x| Expr::construct(made, x)),
            Leaf::Select(index) => self.equation(1, |_, mut x| Expr::Select(index, Box::new(x.remove(0)))),
            Leaf::Probe(probe) => self.equation(2, |_, mut x| Expr::Probe(probe, Box::new(x.remove(1)))),
            Leaf::Case(case) => self.equation(1 + case.alternatives().count(), |this, x| this.case(case, x)),
        }
    }

    fn case(&mut self, case: &Case, mut arguments: Vec<Expr>) -> Expr {
        let default = arguments.pop_if(|_| case.default.is_some());
        let scrutinee = arguments.remove(0);
        let branch = |((pattern, _), function): (&(Pattern, Expr), Expr)| {
            let fields = self.fresh(pattern.fields().len());
            let body = Expr::apply(function, fields.iter().copied().map(Expr::var).collect());
            (pattern.with_fields(fields), body)
        };
        let branches = case.branches.iter().zip(arguments).map(branch).collect();
        Expr::Case(Box::new(Case { scrutinee, binder: self.fresh(1)[0], branches, default }))
    }
}

struct Printer<'a> {
    name: &'a dyn Fn(GlobalId) -> String,
    constructor: &'a dyn Fn(ConId) -> String,
    text: String,
}

impl Printer<'_> {
    fn tree(&mut self, tree: &Tree) {
        match tree {
            Tree::Var(_) => unreachable!("every variable has been abstracted"),
            Tree::Leaf(leaf) => self.text += &self.leaf(*leaf),
            Tree::Apply(parts) => {
                let nested = matches!(parts.argument, Tree::Apply(_));
                self.tree(&parts.function);
                self.text += if nested { " (" } else { " " };
                self.tree(&parts.argument);
                self.text += if nested { ")" } else { "" };
            }
        }
    }

    fn leaf(&self, leaf: Leaf) -> String {
        match leaf {
            Leaf::S => "S".into(),
            Leaf::K => "K".into(),
            Leaf::I => "I".into(),
            Leaf::Y => "Y".into(),
            Leaf::Closed(Expr::Atom(Atom::Constant(constant))) => prefix(self.constant(*constant)),
            Leaf::Closed(Expr::Big(number)) => prefix(number.to_string()),
            Leaf::Closed(Expr::String(text)) => quoted(text, '"'),
            Leaf::Closed(_) => "halt".into(),
            Leaf::Primitive(primitive) => primitive.name(),
            Leaf::Constructor(constructor) => prefix(self.constant(Constant::Constructor(constructor))),
            Leaf::Select(index) => format!("select{index}"),
            Leaf::Probe(_) => "probe".into(),
            Leaf::Case(case) if case.branches.is_empty() => "seq".into(),
            Leaf::Case(case) => {
                let head =
                    |(pattern, _): (Option<&Pattern>, _)| pattern.map_or("_".into(), |p| self.constant(p.head()));
                format!("case{{{}}}", case.alternatives().map(head).collect::<Vec<_>>().join("|"))
            }
        }
    }

    fn constant(&self, constant: Constant) -> String {
        match constant {
            Constant::Global(id) => (self.name)(id),
            Constant::Constructor(Constructor { id: Constructor::DICTIONARY, arity, .. }) => format!("tuple{arity}"),
            Constant::Constructor(constructor) => (self.constructor)(constructor.id),
            Constant::Int(number) => number.to_string(),
            Constant::Char(character) => quoted(&[character], '\''),
            Constant::Double(number) => format!("{number:?}"),
            Constant::Float(number) => format!("{number:?}"),
        }
    }
}

/// Puts an operator or a negative number in parentheses.
fn prefix(name: String) -> String {
    let bare = name.starts_with(|first: char| first.is_alphanumeric() || "_(['".contains(first));
    if bare { name } else { format!("({name})") }
}

fn quoted(text: &[u32], quote: char) -> String {
    let mut quoted = String::from(quote);
    for &code in text {
        let _ = match char::from_u32(code) {
            Some('\n') => write!(quoted, "\\n"),
            Some(special) if special == quote || special == '\\' => write!(quoted, "\\{special}"),
            Some(plain) if !plain.is_control() => write!(quoted, "{plain}"),
            _ => write!(quoted, "\\{code}{}", if quote == '"' { "\\&" } else { "" }),
        };
    }
    quoted.push(quote);
    quoted
}
