//! Types as Haskell text.
//!
//! Invariant: one printer names each undecided variable the same way throughout, with a letter that nothing else in
//! what it has printed uses.

use faultline_syntax::{Name, is_operator};

use crate::{Environment, Predicate, Table, Type, types};

pub struct Printer<'a> {
    environment: &'a Environment,
    table: &'a Table,
    metas: Vec<(u32, Name)>,
    taken: Vec<Name>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Place {
    Top,
    LeftOfArrow,
    Argument,
}

/// `a` to `z`, then `a1` and so on.
pub fn variable_name(index: usize) -> Name {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { std::iter::once(letter).collect() } else { format!("{letter}{}", index / 26).into() }
}

impl<'a> Printer<'a> {
    pub fn new(environment: &'a Environment, table: &'a Table) -> Self {
        Self { environment, table, metas: Vec::new(), taken: Vec::new() }
    }

    /// Keeps the names of a type's rigid variables from being given to undecided ones.
    pub fn reserve(&mut self, ty: &Type) -> Type {
        let ty = self.table.resolve(ty);
        ty.any_leaf(&mut |leaf| {
            self.taken.extend(self.table.name(leaf).cloned());
            false
        });
        ty
    }

    pub fn ty(&mut self, ty: &Type) -> String {
        let ty = self.reserve(ty);
        self.at(&ty, Place::Top, &[])
    }

    pub fn predicate(&mut self, predicate: &Predicate) -> String {
        let predicate = predicate.map(|ty| self.reserve(ty));
        self.constraint(&predicate, &[])
    }

    fn constraint(&mut self, predicate: &Predicate, binders: &[&[Name]]) -> String {
        let name = self.environment.class(predicate.class).name.to_string();
        predicate.args.iter().fold(name, |text, ty| format!("{text} {}", self.at(ty, Place::Argument, binders)))
    }

    fn at(&mut self, ty: &Type, place: Place, binders: &[&[Name]]) -> String {
        let bracket = |needed: bool, text: String| if needed { format!("({text})") } else { text };
        match ty.spine() {
            (Type::Con(types::ARROW), arguments) if arguments.len() == 2 => {
                let from = self.at(arguments[0], Place::LeftOfArrow, binders);
                bracket(place > Place::Top, format!("{from} -> {}", self.at(arguments[1], Place::Top, binders)))
            }
            (Type::Con(types::LIST), arguments) if arguments == [&Type::CHAR] => "String".into(),
            (Type::Con(types::LIST), arguments) if arguments.len() == 1 => {
                format!("[{}]", self.at(arguments[0], Place::Top, binders))
            }
            (Type::Con(id), arguments) if types::is_tuple(*id) && arguments.len() == self.environment.ty(*id).arity => {
                let parts: Vec<_> = arguments.iter().map(|ty| self.at(ty, Place::Top, binders)).collect();
                format!("({})", parts.join(", "))
            }
            (Type::Forall(scheme), _) => {
                self.taken.extend(scheme.names.iter().cloned());
                let binders = [binders, &[&scheme.names[..]]].concat();
                let context: Vec<_> = scheme.context.iter().map(|given| self.constraint(given, &binders)).collect();
                let mut text = String::new();
                if place > Place::Top {
                    text = format!("forall {}. ", scheme.names.join(" "));
                }
                if !context.is_empty() {
                    text += &(bracket(context.len() > 1, context.join(", ")) + " => ");
                }
                bracket(place > Place::Top, text + &self.at(&scheme.body, Place::Top, &binders))
            }
            (head, arguments) => {
                let head = self.leaf(head, binders);
                let needed = place == Place::Argument && !arguments.is_empty();
                let add = |text, ty: &&Type| format!("{text} {}", self.at(ty, Place::Argument, binders));
                bracket(needed, arguments.iter().fold(head, add))
            }
        }
    }

    fn leaf(&mut self, leaf: &Type, binders: &[&[Name]]) -> String {
        match leaf {
            Type::Con(id) => match &self.environment.ty(*id).name {
                name if is_operator(name) => format!("({name})"),
                name => name.to_string(),
            },
            Type::Bound { depth, index } => {
                let name = binders.iter().rev().nth(*depth as usize).and_then(|names| names.get(*index as usize));
                name.cloned().unwrap_or_else(|| variable_name(*index as usize)).into()
            }
            Type::Meta(id) => self.meta(*id).into(),
            _ => self.table.name(leaf).map_or("_".into(), Name::to_string),
        }
    }

    fn meta(&mut self, id: u32) -> Name {
        if let Some((_, name)) = self.metas.iter().find(|(other, _)| *other == id) {
            return name.clone();
        }
        let name = (self.metas.len()..).map(variable_name).find(|name| !self.taken.contains(name)).unwrap_or_default();
        self.taken.push(name.clone());
        self.metas.push((id, name.clone()));
        name
    }
}
