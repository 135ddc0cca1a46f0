//! Values as data flow: expressions over a function's parameters, with its own names gone.
//!
//! Invariant: two terms are equal whatever their places and roles.

use std::sync::Arc;

use faultline_ids::ConId;
use faultline_syntax::{Name, Span};
use faultline_types::Environment;

#[derive(Clone, Debug)]
pub struct Term {
    pub head: Head,
    pub arguments: Vec<Term>,
    pub place: Place,
    /// In a plan, what to say when this part is different.
    pub role: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Head {
    Parameter(usize),
    /// Anything defined elsewhere. The functions of maps and sets are `Map.name` and `Set.name`, however imported.
    Name(Name),
    /// The function itself.
    Recur,
    Number(i64),
    /// Any other literal, as it is written.
    Literal(Name),
    Con(Constructor),
    /// A field of the first argument, by its constructor's key.
    Field(Name, usize),
    /// A composition or a section: the function that gives its argument, in which `Input` stands once.
    Chain,
    Input,
    /// Syntax that is not looked into. The arguments are the expressions inside it.
    Opaque(Span),
    /// In a plan, a part that is up to the author.
    Hole(Name),
}

/// Where a term is written. Normalising makes some terms that are written nowhere.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub whole: Option<Span>,
    /// The name of the function that it applies.
    pub function: Option<Span>,
    /// The variable through which it came here from a `where` or a `let`.
    pub alias: Option<Span>,
}

/// The constructors of all binary trees have the same keys, and a node's fields count as left, value, right.
#[derive(Clone, Debug)]
pub struct Constructor {
    pub key: Name,
    pub name: Name,
    /// For each field as it is written, its index among a term's arguments.
    pub order: Vec<usize>,
}

/// The constructors of one type.
pub type Family = Arc<[Constructor]>;

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.head == other.head && self.arguments == other.arguments
    }
}

impl PartialEq for Constructor {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Constructor {
    pub fn plain(name: &str, arity: usize) -> Self {
        Self { key: name.into(), name: name.into(), order: (0..arity).collect() }
    }

    /// A constructor's family, and its position there.
    pub fn family(env: &Environment, id: ConId) -> (Family, usize) {
        let siblings = env.siblings(id);
        let position = siblings.iter().position(|other| *other == id).unwrap_or_default();
        let is_subtree = |id: &ConId| {
            let (fields, result) = env.con(*id).scheme.body.arrows();
            fields.into_iter().map(|field| field == result).collect::<Vec<_>>()
        };
        if let [one, other] = siblings
            && let Some(leaf) = [one, other].iter().position(|id| env.con(**id).arity() == 0)
            && let fields = is_subtree(&siblings[1 - leaf])
            && let (3, Some(value)) = (fields.len(), fields.iter().position(|is_subtree| !is_subtree))
            && fields.iter().filter(|is_subtree| **is_subtree).count() == 2
        {
            let mut order = vec![0, 2];
            order.insert(value, 1);
            let named = |key: &str, id: ConId, order| Self { key: key.into(), name: env.con(id).name.clone(), order };
            let family = [named("a leaf", siblings[leaf], Vec::new()), named("a node", siblings[1 - leaf], order)];
            return (family.into(), usize::from(position != leaf));
        }
        let plain = |id: &ConId| match (*id, env.con(*id)) {
            (id, con) if con.arity() > 1 && id == ConId::tuple(con.arity()) => Self::tuple(con.arity()),
            (_, con) => Self::plain(&con.name, con.arity()),
        };
        (siblings.iter().map(plain).collect(), position)
    }

    pub fn tuple(size: usize) -> Self {
        Self::plain(&format!("({})", ",".repeat(size - 1)), size)
    }

    /// The constructor applied to fields in their written order.
    pub fn of(&self, written: Vec<Term>) -> Term {
        let mut fields: Vec<_> = written.into_iter().enumerate().collect();
        if fields.len() == self.order.len() {
            fields.sort_by_key(|(position, _)| self.order[*position]);
        }
        Term::new(Head::Con(self.clone()), fields.into_iter().map(|(_, field)| field).collect())
    }

    /// A value known to have this constructor, spelt out.
    pub fn opened(&self, value: &Term) -> Term {
        let fields = (0..self.order.len()).map(|index| value.clone().field(&self.key, index));
        Term::new(Head::Con(self.clone()), fields.collect())
    }
}

impl Term {
    pub fn new(head: Head, arguments: Vec<Self>) -> Self {
        Self { head, arguments, place: Place::default(), role: "" }
    }

    pub fn leaf(head: Head) -> Self {
        Self::new(head, Vec::new())
    }

    pub fn call(name: &str, arguments: Vec<Self>) -> Self {
        Self::new(Head::Name(name.into()), arguments)
    }

    pub fn list(elements: Vec<Self>) -> Self {
        let nil = Constructor::plain("[]", 0).of(Vec::new());
        elements.into_iter().rev().fold(nil, |rest, first| Constructor::plain(":", 2).of(vec![first, rest]))
    }

    pub fn field(mut self, key: &str, index: usize) -> Self {
        if self.is_con(key) && index < self.arguments.len() {
            return self.arguments.swap_remove(index);
        }
        Self::new(Head::Field(key.into(), index), vec![self])
    }

    pub fn is_con(&self, key: &str) -> bool {
        matches!(&self.head, Head::Con(con) if con.key == key)
    }

    /// The name that it applies, or nothing.
    pub fn name(&self) -> &str {
        if let Head::Name(name) = &self.head { name } else { "" }
    }

    pub fn number(&self) -> Option<i64> {
        if let Head::Number(value) = self.head { Some(value) } else { None }
    }

    /// Itself and every term inside it, outermost first.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|term| waiting.extend(term.arguments.iter().rev())))
    }

    pub fn has_holes(&self) -> bool {
        self.parts().any(|part| matches!(part.head, Head::Hole(_)))
    }

    /// The same head on other arguments, which is written nowhere if they differ.
    pub fn with(&self, arguments: Vec<Self>) -> Self {
        let place = if arguments == self.arguments {
            self.place
        } else {
            Place { function: self.place.function, ..Place::default() }
        };
        Self { head: self.head.clone(), arguments, place, role: self.role }
    }

    /// Replaces the outermost parts for which `replacement` has an answer.
    pub fn rewritten(&self, replacement: &mut dyn FnMut(&Self) -> Option<Self>) -> Self {
        replacement(self)
            .unwrap_or_else(|| self.with(self.arguments.iter().map(|part| part.rewritten(replacement)).collect()))
    }

    /// Applies a function to one more argument, and puts the result in normal form.
    pub fn applied(mut self, argument: Self) -> Self {
        match &self.head {
            Head::Chain => {
                return self.arguments[0].rewritten(&mut |part| match part.head {
                    Head::Input => Some(argument.clone()),
                    Head::Chain => Some(part.clone()),
                    _ => None,
                });
            }
            Head::Opaque(_) | Head::Field(..) => return Self::call("$", vec![self, argument]),
            _ => self.arguments.push(argument),
        }
        self.place = Place { function: self.place.function, ..Place::default() };
        self.normal()
    }

    fn normal(mut self) -> Self {
        let place = self.place;
        let selector = match (self.name(), self.arguments.len()) {
            ("head", 1) => Some((":", 0)),
            ("tail", 1) => Some((":", 1)),
            ("fst", 1) => Some(("(,)", 0)),
            ("snd", 1) => Some(("(,)", 1)),
            _ => None,
        };
        if let Some((key, index)) = selector {
            return Self { place, ..Self::new(Head::Field(key.into(), index), self.arguments) };
        }
        match (&self.head, &self.arguments[..]) {
            (Head::Name(name), [outer, inner]) if name == "." => {
                Self::new(Head::Chain, vec![outer.clone().applied(inner.clone().applied(Self::leaf(Head::Input)))])
            }
            (Head::Name(name), [single, rest])
                if name == "++" && single.is_con(":") && single.arguments.get(1).is_some_and(|it| it.is_con("[]")) =>
            {
                Constructor::plain(":", 2).of(vec![single.arguments[0].clone(), rest.clone()])
            }
            (Head::Con(con), fields) if fields.len() == con.order.len() => {
                let (con, fields) = (con.clone(), std::mem::take(&mut self.arguments));
                let built = Self { place, ..con.of(fields) };
                match built.arguments[0].arguments.first() {
                    Some(whole) if con.opened(whole) == built => Self { place: Place::default(), ..whole.clone() },
                    _ => built,
                }
            }
            _ => self,
        }
    }
}
