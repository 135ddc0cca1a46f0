//! Top-level declarations, classes and instances (Report 4.2, 4.3).

use super::binding::push_merged;
use super::layout::Holds;
use super::types::{declared_head, split_context};
use super::{Parsed, Parser};
use crate::Extension;
use crate::ast::{Class, Decl, DeclKind, Ident, Instance};
use crate::token::Kind;

impl Parser<'_> {
    /// Gives nothing for a standalone kind signature, which only repeats what is inferred.
    pub(super) fn top_declaration(&mut self) -> Parsed<Option<Decl>> {
        let start = self.token().span;
        let kind = self.nested(|parser| match parser.peek() {
            Kind::Type => parser.synonym(),
            _ => parser.top_declaration_kind().map(Some),
        })?;
        Ok(kind.map(|kind| Decl { span: self.since(start), kind }))
    }

    fn top_declaration_kind(&mut self) -> Parsed<DeclKind> {
        match self.peek() {
            Kind::Data | Kind::Newtype => self.data().map(DeclKind::Data),
            Kind::Class => self.class().map(DeclKind::Class),
            Kind::Instance => self.instance().map(DeclKind::Instance),
            Kind::Deriving if self.nth(1) == Kind::Instance || self.nth(2) == Kind::Instance => {
                self.bump();
                let strategy = self.strategy()?;
                self.expect(Kind::Instance, "`instance`")?;
                self.eat(Kind::Overlap);
                Ok(DeclKind::Deriving(strategy, self.ty()?))
            }
            Kind::Default if self.nth(1) == Kind::OpenParen => {
                self.bump();
                self.bracketed(Self::ty).map(DeclKind::Default)
            }
            Kind::Foreign => self.foreign(),
            kind if kind.starts_atomic_pattern() || kind == Kind::Infix => self.binding().map(|decl| decl.kind),
            _ => Err(self.not_a_declaration()),
        }
    }

    /// Takes `type`, `data` or `newtype`, unless it starts something about type families.
    pub(super) fn type_keyword(&mut self) -> Parsed<()> {
        if self.nth(1) == Kind::Instance || (self.text_at(self.index + 1) == "family" && self.nth(2) == Kind::ConId) {
            return Err(self.unsupported("type families"));
        }
        self.bump();
        Ok(())
    }

    fn synonym(&mut self) -> Parsed<Option<DeclKind>> {
        self.type_keyword()?;
        let (name, params) = declared_head(self.declaration_head()?)?;
        if params.is_empty() && self.after(Kind::DoubleColon, Self::ty)?.is_some() {
            return Ok(None);
        }
        self.expect(Kind::Equals, "`=`")?;
        let body = self.kinded_type()?;
        if self.at(Kind::Bar) || self.at(Kind::Deriving) || self.at(Kind::OpenBrace) {
            let message = "`type` only gives another name to a type that exists";
            return Err(self.mistake("syntax", message, "to make a new type with its own constructors, use `data`"));
        }
        Ok(Some(DeclKind::Synonym { name, params, body }))
    }

    fn class(&mut self) -> Parsed<Class> {
        self.bump();
        let (context, head) = split_context(self.declaration_head()?);
        let (name, params) = declared_head(head)?;
        if self.at(Kind::Bar) {
            self.require(Extension::FunctionalDependencies, "a functional dependency")?;
        }
        let dependencies = self.after(Kind::Bar, |parser| parser.separated(Kind::Comma, Self::dependency))?;
        Ok(Class { context, name, params, dependencies: dependencies.unwrap_or_default(), decls: self.methods(true)? })
    }

    fn dependency(&mut self) -> Parsed<(Vec<Ident>, Vec<Ident>)> {
        let variables = |parser: &mut Self| -> Parsed<Vec<Ident>> {
            std::iter::from_fn(|| parser.at(Kind::VarId).then(|| parser.variable())).collect()
        };
        let from = variables(self)?;
        self.expect(Kind::RightArrow, "`->`")?;
        Ok((from, variables(self)?))
    }

    fn instance(&mut self) -> Parsed<Instance> {
        self.bump();
        Ok(Instance { overlaps: self.eat(Kind::Overlap), head: self.ty()?, decls: self.methods(false)? })
    }

    fn methods(&mut self, in_class: bool) -> Parsed<Vec<Decl>> {
        let mut decls = Vec::new();
        if self.eat(Kind::Where) {
            self.block(Holds::Declarations, &mut |parser| {
                parser.method(in_class).map(|decl| push_merged(&mut decls, Some(decl)))
            })?;
        } else if !self.peek().ends_item() && !self.at_own_brace() {
            return Err(self.methods_without_where());
        }
        Ok(decls)
    }

    fn method(&mut self, in_class: bool) -> Parsed<Decl> {
        match self.peek() {
            Kind::Type | Kind::Data | Kind::Newtype => Err(self.unsupported("associated types")),
            Kind::Default if in_class => {
                self.require(Extension::DefaultSignatures, "a `default` signature")?;
                let start = self.bump();
                let (names, ty) = self.signature()?;
                Ok(Decl { span: self.since(start), kind: DeclKind::DefaultSignature(names, ty) })
            }
            _ => self.binding(),
        }
    }

    fn foreign(&mut self) -> Parsed<DeclKind> {
        if self.nth(1) != Kind::Import && self.text_at(self.index + 1) != "export" {
            return Err(self.not_a_declaration());
        }
        if self.nth(1) != Kind::Import || self.text_at(self.index + 2) != "prim" {
            return Err(self.unsupported("the foreign function interface"));
        }
        self.index += 2;
        let convention = self.variable()?;
        let entity = self.string().ok_or_else(|| self.unexpected("a string"))?;
        let name = self.variable()?;
        self.expect(Kind::DoubleColon, "`::`")?;
        Ok(DeclKind::Foreign { convention, entity, name, ty: self.ty()? })
    }
}
