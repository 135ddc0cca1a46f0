//! `data` and `newtype` declarations (Report 4.2.1), in the ordinary and the GADT syntax.

use super::layout::Holds;
use super::names::unqualified;
use super::types::{constraints, declared_head, split_context};
use super::{Parsed, Parser};
use crate::ast::{Constructor, ConstructorForm, Data, Field, Ident, Strategy, Type};
use crate::token::Kind;
use crate::{Diagnostic, Extension, Span};

const CONSTRUCTOR: &str = "a constructor, whose name starts with a capital letter";

impl Parser<'_> {
    pub(super) fn data(&mut self) -> Parsed<Data> {
        let is_newtype = self.at(Kind::Newtype);
        self.type_keyword()?;
        let (context, head) = split_context(self.declaration_head()?);
        if let Some(first) = context.first() {
            let error = Diagnostic::error("datatype-context", first.span, "a data type cannot have a class constraint");
            return Err(error.help("put the constraint on the functions that need it").into());
        }
        let (name, params) = declared_head(head)?;
        let kind = self.after(Kind::DoubleColon, Self::ty)?;
        let constructors = if self.eat(Kind::Where) {
            self.block_of(Holds::Alternatives, Self::signed_constructors)?.concat()
        } else {
            self.after(Kind::Equals, |parser| parser.separated(Kind::Bar, Self::constructor))?.unwrap_or_default()
        };
        if is_newtype && !matches!(&constructors[..], [only] if only.fields.len() == 1) {
            let error =
                Diagnostic::error("newtype", name.span, "a `newtype` has exactly one constructor, with one field");
            return Err(error.help("use `data` for anything else").into());
        }
        if self.at(Kind::RightArrow) {
            let help = "put a function type in brackets, as in `Parser (String -> a)`";
            return Err(self.mistake("syntax", "a constructor's fields stand side by side, without `->`", help));
        }
        Ok(Data { is_newtype, name, params, kind, constructors, deriving: self.deriving_clauses()? })
    }

    /// The `forall` and the context that may open a constructor.
    fn quantified_constructor(&mut self, start: Span, name: Ident) -> Parsed<Constructor> {
        let forall = self.forall()?.unwrap_or_default();
        let ends = |kind| matches!(kind, Kind::Bar | Kind::Deriving | Kind::Semicolon | Kind::RightArrow);
        let mut context = Vec::new();
        while self.ahead().take_while(|(_, kind)| !ends(*kind)).any(|(_, kind)| kind == Kind::DoubleArrow) {
            context.extend(constraints(self.operator_type()?));
            self.expect(Kind::DoubleArrow, "`=>`")?;
        }
        let form = ConstructorForm::Prefix;
        Ok(Constructor { span: start, name, forall, context, form, fields: Vec::new(), result: None })
    }

    fn constructor(&mut self) -> Parsed<Constructor> {
        let start = self.token().span;
        let mut constructor = self.quantified_constructor(start, Ident { name: "".into(), span: start })?;
        if self.constructor_is_infix() {
            let left = self.wide_field()?;
            constructor.name = unqualified(self.operator()?)?;
            constructor.form = ConstructorForm::Infix;
            constructor.fields = vec![left, self.wide_field()?];
        } else {
            constructor.name = self.binder(Kind::ConId, CONSTRUCTOR)?;
            if self.at(Kind::OpenBrace) {
                constructor.form = ConstructorForm::Record;
                constructor.fields = self.record_fields()?;
            }
            while constructor.form == ConstructorForm::Prefix && self.peek().starts_atomic_pattern() {
                constructor.fields.push(self.field(Self::atomic_type)?);
            }
        }
        Ok(Constructor { span: self.since(start), ..constructor })
    }

    fn constructor_is_infix(&self) -> bool {
        let after_fields = self.ahead().find(|(_, kind)| !kind.starts_atomic_pattern());
        matches!(after_fields, Some((_, Kind::ConSym | Kind::Backtick)))
    }

    /// `A, B :: Int -> T`.
    fn signed_constructors(&mut self) -> Parsed<Vec<Constructor>> {
        let start = self.token().span;
        let names = self.separated(Kind::Comma, |parser| parser.binder(Kind::ConId, CONSTRUCTOR))?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let mut shared = self.quantified_constructor(start, names[0].clone())?;
        if self.at(Kind::OpenBrace) {
            shared.form = ConstructorForm::Record;
            shared.fields = self.record_fields()?;
            self.expect(Kind::RightArrow, "`->`")?;
            shared.result = Some(self.operator_type()?);
        } else {
            shared.fields = self.separated(Kind::RightArrow, |parser| parser.field(Self::operator_type))?;
            shared.result = shared.fields.pop().map(|last| last.ty);
        }
        shared.span = self.since(start);
        Ok(names.into_iter().map(|name| Constructor { name, ..shared.clone() }).collect())
    }

    fn field(&mut self, ty: fn(&mut Self) -> Parsed<Type>) -> Parsed<Field> {
        let strict_by_default = self.has(Extension::StrictData) && !self.eat(Kind::Tilde);
        Ok(Field { name: None, strict: self.eat(Kind::Bang) || strict_by_default, ty: ty(self)? })
    }

    /// One side of an infix constructor.
    fn wide_field(&mut self) -> Parsed<Field> {
        self.field(Self::applied_type)
    }

    fn record_fields(&mut self) -> Parsed<Vec<Field>> {
        let groups = self.bracketed(|parser| {
            let names = parser.separated(Kind::Comma, Self::variable)?;
            parser.expect(Kind::DoubleColon, "`::` and the field's type")?;
            let field = parser.field(Self::ty)?;
            if parser.at(Kind::DoubleColon) {
                let help = "put a comma between one field and the next";
                return Err(parser.mistake("missing-comma", "this field runs on from the one before it", help));
            }
            Ok(names.into_iter().map(move |name| Field { name: Some(name), ..field.clone() }))
        })?;
        Ok(groups.into_iter().flatten().collect())
    }

    fn deriving_clauses(&mut self) -> Parsed<Vec<(Option<Strategy>, Type)>> {
        let mut classes = Vec::new();
        while self.eat(Kind::Deriving) {
            let strategy = self.strategy()?;
            let listed = match self.peek() {
                Kind::OpenParen => self.bracketed(Self::ty)?,
                Kind::ConId => vec![self.atomic_type()?],
                _ => return Err(self.unexpected("the classes to derive, such as `(Eq, Show)`")),
            };
            classes.extend(listed.into_iter().map(|class| (strategy, class)));
            match self.peek() {
                Kind::VarId if self.at_word("via") => return Err(self.unsupported("`deriving via`")),
                Kind::Deriving => self.require(Extension::DerivingStrategies, "a second `deriving` clause")?,
                Kind::Comma | Kind::ConId if !self.token().starts_line => {
                    let message = "several derived classes go in brackets, with commas";
                    return Err(self.mistake("syntax", message, "write them like `deriving (Eq, Show)`"));
                }
                _ => {}
            }
        }
        Ok(classes)
    }

    pub(super) fn strategy(&mut self) -> Parsed<Option<Strategy>> {
        let strategy = match self.peek() {
            Kind::Newtype => Strategy::Newtype,
            _ if self.at_word("stock") => Strategy::Stock,
            _ if self.at_word("anyclass") => Strategy::AnyClass,
            _ => return Ok(None),
        };
        self.require(Extension::DerivingStrategies, "choosing how to derive")?;
        self.bump();
        Ok(Some(strategy))
    }
}
