//! Types and contexts (Report 4.1).

use super::names::{built_in, unqualified};
use super::{Parsed, Parser};
use crate::ast::{Ident, Path, Type, TypeKind, TypeParam};
use crate::token::Kind;
use crate::{Diagnostic, Extension, Span};

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.nested(|parser| {
            let start = parser.token().span;
            let kind = if let Some(params) = parser.forall()? {
                TypeKind::Forall(params, parser.ty()?.into())
            } else {
                let left = parser.operator_type()?;
                if parser.eat(Kind::RightArrow) {
                    TypeKind::Function(left.into(), parser.ty()?.into())
                } else if parser.eat(Kind::DoubleArrow) {
                    TypeKind::Qualified(constraints(left), parser.ty()?.into())
                } else {
                    return Ok(left);
                }
            };
            Ok(Type { span: parser.since(start), kind })
        })
    }

    pub(super) fn kinded_type(&mut self) -> Parsed<Type> {
        let ty = self.ty()?;
        Ok(match self.after(Kind::DoubleColon, Self::ty)? {
            Some(kind) => Type { span: self.since(ty.span), kind: TypeKind::Kinded(ty.into(), kind.into()) },
            None => ty,
        })
    }

    /// What follows `data`, `type` or `class`: a name and its parameters, perhaps after a context.
    pub(super) fn declaration_head(&mut self) -> Parsed<Type> {
        if !matches!(self.peek(), Kind::ConId | Kind::VarId | Kind::OpenParen) {
            self.index -= 1;
            return Err(self.not_a_declaration());
        }
        self.ty()
    }

    pub(super) fn forall(&mut self) -> Parsed<Option<Vec<TypeParam>>> {
        if !(self.eat_word("forall") || (self.has(Extension::UnicodeSyntax) && self.eat_word("∀"))) {
            return Ok(None);
        }
        let mut params = Vec::new();
        while !self.eat_word(".") {
            if !matches!(self.peek(), Kind::VarId | Kind::OpenParen) {
                return Err(self.unexpected("a type variable or `.`"));
            }
            params.push(parameter(self.atomic_type()?)?);
        }
        Ok(Some(params))
    }

    pub(super) fn operator_type(&mut self) -> Parsed<Type> {
        let start = self.token().span;
        let left = self.applied_type()?;
        match (self.peek_operator(), self.text_at(self.index)) {
            (None, _) => return Ok(left),
            (_, "~") => return Err(self.unsupported("equality constraints")),
            (_, "→" | "⇒") => self.require(Extension::UnicodeSyntax, "a Unicode arrow")?,
            (_, "." | ":" | "-" | ">" | "-->" | "==") => return Err(self.operator_in_type()),
            _ => {}
        }
        let operator = self.operator()?;
        let head = match self.source(operator.span).strip_prefix('`') {
            Some(_) if !crate::is_constructor(&operator.name) => {
                Type { span: operator.span, kind: TypeKind::Var(operator.name) }
            }
            _ => constructor(operator),
        };
        let right = self.nested(Self::operator_type)?;
        Ok(apply(head, vec![left, right], self.since(start)))
    }

    pub(super) fn applied_type(&mut self) -> Parsed<Type> {
        let start = self.token().span;
        let head = self.atomic_type()?;
        let mut arguments = Vec::new();
        while self.peek().starts_atom() || self.at_star() {
            arguments.push(self.atomic_type()?);
        }
        Ok(apply(head, arguments, self.since(start)))
    }

    fn at_star(&self) -> bool {
        self.at_word("*") || (self.has(Extension::UnicodeSyntax) && self.at_word("★"))
    }

    pub(super) fn atomic_type(&mut self) -> Parsed<Type> {
        if let Some(path) = self.built_in_constructor() {
            let is_unit = path.name == "()";
            return Ok(if is_unit {
                Type { span: path.span, kind: TypeKind::Tuple(Vec::new()) }
            } else {
                constructor(path)
            });
        }
        let start = self.token().span;
        let kind = match (self.peek(), self.nth(1), self.nth(2)) {
            (Kind::VarId, ..) => TypeKind::Var(unqualified(self.path())?.name),
            (Kind::ConId, ..) | (Kind::OpenParen, Kind::VarSym | Kind::ConSym, Kind::CloseParen) => {
                TypeKind::Con(self.name())
            }
            (Kind::OpenParen, Kind::RightArrow, Kind::CloseParen) => {
                self.index += 3;
                TypeKind::Con(built_in("->", self.since(start)))
            }
            (Kind::OpenParen, ..) => match <[Type; 1]>::try_from(self.bracketed(Self::kinded_type)?) {
                Ok([only]) => return Ok(only),
                Err(components) => TypeKind::Tuple(components),
            },
            (Kind::OpenBracket, ..) => self.list_type()?,
            (Kind::Underscore, ..) => {
                self.bump();
                TypeKind::Wildcard
            }
            _ if self.at_star() => TypeKind::Con(built_in("*", self.bump())),
            _ => return Err(self.unexpected("a type")),
        };
        Ok(Type { span: self.since(start), kind })
    }

    fn list_type(&mut self) -> Parsed<TypeKind> {
        let opener = self.open();
        let element = self.kinded_type()?;
        if self.at(Kind::Comma) {
            let help = "a list of numbers is `[Int]`, and a list of pairs is `[(Int, Bool)]`";
            return Err(self.mistake("syntax", "a list type names just one type, that of all its elements", help));
        }
        self.close(opener)?;
        Ok(TypeKind::List(element.into()))
    }
}

fn constructor(path: Path) -> Type {
    Type { span: path.span, kind: TypeKind::Con(path) }
}

fn apply(head: Type, arguments: Vec<Type>, span: Span) -> Type {
    if arguments.is_empty() {
        return head;
    }
    let kind = match head.kind {
        TypeKind::App(inner, mut earlier) => {
            earlier.extend(arguments);
            TypeKind::App(inner, earlier)
        }
        _ => TypeKind::App(head.into(), arguments),
    };
    Type { span, kind }
}

/// The constraints of what stands before `=>`.
pub(super) fn constraints(context: Type) -> Vec<Type> {
    match context.kind {
        TypeKind::Tuple(components) => components.into_iter().flat_map(constraints).collect(),
        _ => vec![context],
    }
}

pub(super) fn split_context(ty: Type) -> (Vec<Type>, Type) {
    match ty.kind {
        TypeKind::Qualified(context, body) => (context, *body),
        _ => (Vec::new(), ty),
    }
}

/// Reads `T a (f :: k)` as the name and parameters being declared.
pub(super) fn declared_head(head: Type) -> Parsed<(Ident, Vec<TypeParam>)> {
    let (head, arguments) = match head.kind {
        TypeKind::App(head, arguments) => (*head, arguments),
        _ => (head, Vec::new()),
    };
    let TypeKind::Con(path) = head.kind else {
        let message = "the name of a new type or class goes here, and starts with a capital letter";
        return Err(Diagnostic::error("syntax", head.span, message).into());
    };
    Ok((unqualified(path)?, arguments.into_iter().map(parameter).collect::<Parsed<_>>()?))
}

fn parameter(ty: Type) -> Parsed<TypeParam> {
    match ty.kind {
        TypeKind::Var(name) => Ok(TypeParam { name: Ident { name, span: ty.span }, kind: None }),
        TypeKind::Kinded(variable, kind) => Ok(TypeParam { kind: Some(*kind), ..parameter(*variable)? }),
        _ => Err(Diagnostic::error("syntax", ty.span, "a parameter here must be a type variable, such as `a`")
            .help("the name being declared is followed only by its parameters; constructors and fields come after `=`")
            .into()),
    }
}
