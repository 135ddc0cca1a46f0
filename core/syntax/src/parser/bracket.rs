//! Expressions in brackets: sections, tuples, lists, ranges, comprehensions and records (Report 3.5 to 3.11, 3.15).

use super::{Parsed, Parser};
use crate::ast::{Expr, ExprKind, Fields};
use crate::token::Kind;
use crate::{Diagnostic, Extension};

impl Parser<'_> {
    pub(super) fn bracketed_expression(&mut self) -> Parsed<ExprKind> {
        if let Some(path) = self.built_in_constructor() {
            return Ok(ExprKind::Con(path));
        }
        let is_list = self.at(Kind::OpenBracket);
        let opener = self.open();
        let kind = if is_list { self.list() } else { self.parenthesised() }?;
        self.close(opener)?;
        Ok(kind)
    }

    fn parenthesised(&mut self) -> Parsed<ExprKind> {
        let negates = self.at_word("-") && (self.at_tight_minus() || !self.has(Extension::LexicalNegation));
        if self.peek_operator().is_some() && !negates {
            let operator = self.operator()?;
            return Ok(ExprKind::RightSection(operator, self.nested(Self::operator_sequence)?.into()));
        }
        match self.component()? {
            Some(operand) if self.at_closing_operator() => Ok(ExprKind::LeftSection(operand.into(), self.operator()?)),
            Some(only) if !self.at(Kind::Comma) => Ok(ExprKind::Paren(only.into())),
            first => {
                let mut components = vec![first];
                while self.eat(Kind::Comma) {
                    components.push(self.component()?);
                }
                Ok(ExprKind::Tuple(components))
            }
        }
    }

    fn component(&mut self) -> Parsed<Option<Expr>> {
        if matches!(self.peek(), Kind::Comma | Kind::CloseParen) { Ok(None) } else { self.expression().map(Some) }
    }

    fn list(&mut self) -> Parsed<ExprKind> {
        let mut elements = self.separated(Kind::Comma, Self::expression)?;
        match (self.peek(), elements.len()) {
            (Kind::DotDot, 1 | 2) => {
                self.bump();
                let from = elements.remove(0).into();
                let to = if self.at(Kind::CloseBracket) { None } else { Some(self.expression()?.into()) };
                Ok(ExprKind::Range { from, then: elements.pop().map(Box::new), to })
            }
            (Kind::DotDot, _) => Err(self.mistake(
                "syntax",
                "a range has at most two elements before `..`",
                "the first two set the step, as in `[1, 3 .. 9]`",
            )),
            (Kind::Bar, 1) => self.comprehension(elements.remove(0)),
            _ => Ok(ExprKind::List(elements)),
        }
    }

    fn comprehension(&mut self, element: Expr) -> Parsed<ExprKind> {
        let mut branches = Vec::new();
        while self.eat(Kind::Bar) {
            branches.push(self.separated(Kind::Comma, Self::statement)?);
            if self.at(Kind::Bar) && !self.has(Extension::ParallelListComp) {
                let help = "separate generators and conditions with commas; to zip them, turn on `ParallelListComp`";
                return Err(self.mistake("needs-extension", "a list comprehension has only one `|`", help));
            }
        }
        Ok(ExprKind::Comprehension(element.into(), branches))
    }

    /// The braces after a constructor or a record.
    pub(super) fn record(&mut self, base: Expr) -> Parsed<Expr> {
        let start = base.span;
        let fields = self.fields(Self::expression)?;
        let kind = match base.kind {
            ExprKind::Con(path) => ExprKind::Construct(path, fields),
            _ if fields.fields.is_empty() || fields.wildcard.is_some() => {
                let message = "a record update must name each field that it changes";
                return Err(Diagnostic::error("record-update", self.since(start), message).into());
            }
            _ => ExprKind::Update(base.into(), fields),
        };
        Ok(self.expr(start, kind))
    }

    pub(super) fn fields<T>(&mut self, value: fn(&mut Self) -> Parsed<T>) -> Parsed<Fields<T>> {
        let mut wildcard = None;
        let fields = self.bracketed(|parser| match parser.peek_name() {
            Kind::DotDot if parser.nth(1) == Kind::CloseBrace => {
                parser.require(Extension::RecordWildCards, "`..` in a record")?;
                wildcard = Some(parser.bump());
                Ok(None)
            }
            Kind::VarId => Ok(Some((parser.name(), parser.after(Kind::Equals, value)?))),
            _ => Err(parser.unexpected("the name of a record's field")),
        })?;
        Ok(Fields { fields: fields.into_iter().flatten().collect(), wildcard })
    }
}
