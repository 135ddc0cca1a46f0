//! Names, operators and literals, in the forms that every part of the grammar shares.

use super::{Parsed, Parser};
use crate::ast::{Ident, Literal, Path};
use crate::token::Kind;
use crate::{Diagnostic, Name, Span};

impl Parser<'_> {
    /// Takes the next token as a name.
    pub(super) fn path(&mut self) -> Path {
        let token = self.token();
        let (qualifier, name) = self.source(token.span).split_at(token.detail as usize);
        Path { qualifier: qualifier.strip_suffix('.').map(Name::new), name: Name::new(name), span: self.bump() }
    }

    /// The kind of name that is next, counting `(+)` as a `VarId` and `(:+)` as a `ConId`.
    pub(super) fn peek_name(&self) -> Kind {
        match (self.peek(), self.nth(1), self.nth(2)) {
            (Kind::OpenParen, Kind::VarSym, Kind::CloseParen) => Kind::VarId,
            (Kind::OpenParen, Kind::ConSym, Kind::CloseParen) => Kind::ConId,
            (kind, ..) => kind,
        }
    }

    /// How many tokens the name that is next takes.
    pub(super) fn name_length(&self) -> usize {
        if self.at(Kind::OpenParen) { 3 } else { 1 }
    }

    /// Takes the name that `peek_name` saw.
    pub(super) fn name(&mut self) -> Path {
        if self.at(Kind::OpenParen) { self.enclosed_name() } else { self.path() }
    }

    fn enclosed_name(&mut self) -> Path {
        let start = self.bump();
        let path = self.path();
        Path { span: start.to(self.bump()), ..path }
    }

    /// An unqualified name of the given kind.
    pub(super) fn binder(&mut self, kind: Kind, expected: &str) -> Parsed<Ident> {
        if self.peek_name() != kind {
            return Err(self.unexpected(expected));
        }
        unqualified(self.name())
    }

    pub(super) fn variable(&mut self) -> Parsed<Ident> {
        self.binder(Kind::VarId, "a name that starts with a small letter")
    }

    /// The kind of operator that is next, counting `` `f` `` as a `VarSym` and `` `C` `` as a `ConSym`.
    pub(super) fn peek_operator(&self) -> Option<Kind> {
        match (self.peek(), self.nth(1)) {
            (Kind::ConSym, _) | (Kind::Backtick, Kind::ConId) => Some(Kind::ConSym),
            (Kind::VarSym | Kind::Backtick, _) => Some(Kind::VarSym),
            _ => None,
        }
    }

    pub(super) fn operator(&mut self) -> Parsed<Path> {
        match (self.peek(), self.nth(1), self.nth(2)) {
            (Kind::VarSym | Kind::ConSym, ..) => Ok(self.path()),
            (Kind::Backtick, Kind::VarId | Kind::ConId, Kind::Backtick) => Ok(self.enclosed_name()),
            (Kind::Backtick, ..) => Err(self.mistake(
                "backtick",
                "this backtick needs one name and then a second backtick",
                "backticks make one function an operator, as `div` or `mod` between two numbers",
            )),
            _ => Err(self.unexpected("an operator")),
        }
    }

    /// Takes `[]`, `()`, `(,)` or a longer tuple's constructor, if one is next.
    pub(super) fn built_in_constructor(&mut self) -> Option<Path> {
        let opener = self.peek();
        let commas =
            (1..).take_while(|&distance| opener == Kind::OpenParen && self.nth(distance) == Kind::Comma).count();
        let name = match (opener, self.nth(commas + 1)) {
            (Kind::OpenParen, Kind::CloseParen) => format!("({})", ",".repeat(commas)),
            (Kind::OpenBracket, Kind::CloseBracket) => "[]".to_owned(),
            _ => return None,
        };
        let start = self.token().span;
        self.index += commas + 2;
        Some(built_in(&name, self.since(start)))
    }

    pub(super) fn peek_literal(&self) -> Option<&Literal> {
        self.at(Kind::Literal).then(|| &self.lexed.literals[self.token().detail as usize])
    }

    pub(super) fn literal(&mut self) -> Literal {
        let literal = self.lexed.literals[self.token().detail as usize].clone();
        self.bump();
        literal
    }

    /// Whether the token after the next is a number.
    pub(super) fn number_follows(&self) -> bool {
        self.text_at(self.index + 1).starts_with(|first: char| first.is_ascii_digit()) && self.nth(1) == Kind::Literal
    }

    /// Takes a string literal, if one is next.
    pub(super) fn string(&mut self) -> Option<String> {
        let Literal::String(codes) = self.peek_literal()? else { return None };
        let text = codes.iter().filter_map(|&code| char::from_u32(code)).collect();
        self.bump();
        Some(text)
    }
}

pub(super) fn built_in(name: &str, span: Span) -> Path {
    Path { qualifier: None, name: Name::new(name), span }
}

pub(super) fn unqualified(path: Path) -> Parsed<Ident> {
    if path.qualifier.is_some() {
        let message = format!("`{path}` has a module's name in front, so it cannot be defined here");
        return Err(Diagnostic::error("qualified-binder", path.span, message)
            .help(format!("write `{}`", path.name))
            .into());
    }
    Ok(Ident { name: path.name, span: path.span })
}
